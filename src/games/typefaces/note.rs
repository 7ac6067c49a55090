//! The note beside the table: the task, or what the last pair taught.

use super::lesson::Giveaway;
use super::overlay;
use super::rules::{Latest, Pairs};
use crate::scene::{Face, Point, Rect, Scene, TextStyle, Tone};
use crate::ui::theme::{BAD, BODY, CAPTION, GOOD, INK, LEAD, SMALL, TITLE};
use crate::ui::widgets::{icons, panel};

pub const NOTE: Rect = Rect::new(544, 88, 232, 388);

/// `price` puts the points of a right or a wrong pair in words.
pub fn note(
    scene: &mut Scene,
    pairs: &Pairs,
    heading: &str,
    price: impl Fn(Option<i32>) -> String,
) {
    panel(scene, NOTE);
    scene.passage(Tone::News, |scene| match pairs.latest {
        Latest::Nothing => task(scene, heading),
        Latest::Right {
            giveaway,
            points,
            was_hinted,
        } => {
            let words = if was_hinted {
                "A pair, with help"
            } else {
                "A pair"
            };
            verdict(scene, NOTE, true, words, &price(Some(points)));
            what_gave_it_away(scene, giveaway);
        }
        Latest::Wrong {
            lesson, is_repeat, ..
        } => {
            if is_repeat {
                verdict(scene, NOTE, false, "Tried before", "free");
            } else {
                verdict(scene, NOTE, false, "Two faces", &price(None));
            }
            overlay::lesson(scene, NOTE.part(12, 40, NOTE.w - 20, 344), lesson);
        }
    });
}

/// A tick or a cross at the top of a panel, with words and a figure.
pub fn verdict(scene: &mut Scene, note: Rect, is_right: bool, words: &str, figure: &str) {
    if is_right {
        icons::right_badge(scene, note.at(24, 24), 10);
    } else {
        icons::wrong_badge(scene, note.at(24, 24), 10);
    }
    let style = BODY.bold().color(if is_right { GOOD } else { BAD });
    scene.text(words, note.at(42, 24), style);
    scene.text(figure, note.at(note.w - 14, 24), style.right());
}

fn task(scene: &mut Scene, heading: &str) {
    scene.text(heading, NOTE.at(14, 24), CAPTION);
    scene.text("Read the face", NOTE.at(14, 58), TITLE);
    let task = "Four typefaces appear twice, each as two different letters. The other cards have no partner.";
    let below = scene.paragraph(task, NOTE.at(14, 102), NOTE.w - 28, BODY);
    let advice = "Connect a pair by two clicks or a drag. Compare serifs, thick and thin strokes, and how the strokes end.";
    scene.paragraph(
        advice,
        Point::new(NOTE.x + 14, below + 12),
        NOTE.w - 28,
        CAPTION,
    );
}

fn what_gave_it_away(scene: &mut Scene, giveaway: Giveaway) {
    let face = giveaway.tells[0].card.face;
    scene.text(face.name(), NOTE.at(14, 60), LEAD);
    for (tell, x) in giveaway.tells.into_iter().zip([12, 118]) {
        overlay::alone(
            scene,
            NOTE.part(x, 80, 102, 116),
            tell.card,
            tell.feature,
            INK,
        );
    }
    scene.text(
        giveaway.feature.cue().label(),
        NOTE.at(14, 212),
        SMALL.bold(),
    );
    scene.paragraph(&giveaway.sentence(), NOTE.at(14, 232), NOTE.w - 28, SMALL);
    specimen(scene, "QGRagefy", NOTE.at(NOTE.w / 2, 346), face, 22);
}

/// Letters that are there for their shapes, and so are not read aloud.
pub fn specimen(scene: &mut Scene, letters: &str, centre: Point, face: Face, cap_height: i32) {
    scene.silently(|scene| {
        scene.text(
            letters,
            centre,
            TextStyle::with_cap_height(face, cap_height, INK),
        )
    });
}

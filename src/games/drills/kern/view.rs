//! The word being spaced, and then the face's own spacing over it with the gaps as areas.

use super::{Letter, PASS, Word};
use crate::games::drills::moves::{DONE, GIVE_UP, LETTER, NUDGE_LEFT, NUDGE_RIGHT};
use crate::games::typefaces::note::verdict;
use crate::games::typefaces::targets::CONTINUE;
use crate::scene::text::{Lettering, signed};
use crate::scene::{Color, Direction, Figure, Pen, Point, Rect, Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{
    BLUE, BODY, CAPTION, CARD, EDGE, GOLD, HAIRLINE, INK, MUTED, SMALL, VERMILION,
};
use crate::ui::widgets::{Look, button, icon_button, icons, panel};

const PAGE: Rect = Rect::new(24, 88, 752, 400);
const FOOT: Rect = Rect::new(24, 500, 752, 76);
const BUTTON: Rect = Rect::new(600, 532, 176, 44);
/// The eye does not count space deeper inside a letter than this, in percent of cap height.
const DEEPEST: i32 = 22;

fn shape(word: &Word, letter: Letter, origin: Point) -> Figure {
    word.lettering
        .trace(Pen::new(), letter.character, 0.0, 1.0)
        .at(origin.shifted(letter.x(), 0))
}

fn origin_at(word: &Word, baseline: i32) -> Point {
    Point::new(PAGE.centre().x - word.width / 2, baseline)
}

fn baseline(scene: &mut Scene, y: i32) {
    scene.rect(Rect::new(PAGE.x + 16, y, PAGE.w - 32, 1), HAIRLINE);
}

pub fn draw(scene: &mut Scene, ui: &Ui, word: &Word) {
    panel(scene, PAGE);
    scene.text(
        word.lettering.face.name(),
        PAGE.at(PAGE.w - 16, 20),
        CAPTION.right(),
    );
    if word.is_handed_in {
        answer(scene, ui, word);
    } else {
        question(scene, ui, word);
    }
}

fn question(scene: &mut Scene, ui: &Ui, word: &Word) {
    let origin = origin_at(word, PAGE.centre().y + word.lettering.cap_height / 2 - 16);
    let mut letters = word.letters.clone();
    let carried = ui
        .drag
        .and_then(|drag| Some((LETTER.number_of(drag.from)?, drag.offset.x)));
    let carried = carried.filter(|(place, _)| word.movable().contains(place));
    if let Some((place, dx)) = carried {
        letters[place].astray = word.astray_after(place, dx);
    }
    let chosen = carried.map_or(word.chosen, |(place, _)| place);
    for place in word.movable() {
        let [before, here, after] =
            [place - 1, place, place + 1].map(|place| letters[place].middle());
        let (left, right) = (
            before.midpoint(here).min(here - 12),
            here.midpoint(after).max(here + 12),
        );
        let target = LETTER.number(place);
        scene
            .rect(
                Rect::new(origin.x + left, origin.y - 140, right - left, 230),
                CARD,
            )
            .target(target);
        let label = format_args!(
            "Letter {} of {}: {}",
            place + 1,
            word.text,
            letters[place].character
        );
        scene.name(
            target,
            Role::Choice {
                is_chosen: place == chosen,
            },
            label,
        );
    }
    baseline(scene, origin.y);
    for (place, &letter) in letters.iter().enumerate() {
        // All in one ink, since a lighter letter would seem to stand further off.
        scene.fill(shape(word, letter, origin), INK);
        let handle = origin.shifted(letter.middle(), 68);
        if place == chosen {
            scene.round(Rect::around(handle, 36, 20), 10, VERMILION);
            icons::arrow(
                scene,
                handle.shifted(-8, 0),
                4.0,
                Direction::Left,
                Color::WHITE,
            );
            icons::arrow(
                scene,
                handle.shifted(8, 0),
                4.0,
                Direction::Right,
                Color::WHITE,
            );
        } else if word.movable().contains(&place) {
            let is_pointed = ui.hover == Some(LETTER.number(place));
            scene.disc(handle, 5, if is_pointed { VERMILION } else { EDGE });
        }
    }
    scene.text("Space the word evenly", FOOT.at(0, 12), BODY.bold());
    let advice = "Drag the inner letters, or choose one and nudge it, until the gaps seem to hold equal amounts of white.";
    scene.paragraph(advice, FOOT.at(0, 38), 320, CAPTION);
    icon_button(
        scene,
        ui,
        Rect::new(360, 532, 48, 44),
        ("←", "Nudge left"),
        NUDGE_LEFT,
    );
    icon_button(
        scene,
        ui,
        Rect::new(416, 532, 48, 44),
        ("→", "Nudge right"),
        NUDGE_RIGHT,
    );
    button(
        scene,
        ui,
        Rect::new(488, 532, 104, 44),
        "Give up",
        GIVE_UP,
        Look::Plain,
    );
    button(scene, ui, BUTTON, "Done", DONE, Look::Filled(VERMILION));
    scene.default_target = Some(DONE);
}

fn answer(scene: &mut Scene, ui: &Ui, word: &Word) {
    let at_home: Vec<Letter> = word
        .letters
        .iter()
        .map(|&letter| Letter {
            astray: 0,
            ..letter
        })
        .collect();
    let (upper, lower) = (origin_at(word, PAGE.y + 148), origin_at(word, PAGE.y + 354));
    scene.text(
        "Yours, under the face’s own in blue",
        PAGE.at(16, 20),
        SMALL.bold(),
    );
    scene.text("The face’s own", PAGE.at(16, 228), SMALL.bold().color(BLUE));
    for (letters, origin) in [(&word.letters, upper), (&at_home, lower)] {
        baseline(scene, origin.y);
        for (pair, tint) in letters.windows(2).zip([35, 60].into_iter().cycle()) {
            scene.fill(
                gap(word.lettering, [pair[0], pair[1]], origin),
                GOLD.lighter(tint),
            );
        }
    }
    for &letter in &word.letters {
        scene.fill(shape(word, letter, upper), MUTED.lighter(35));
        scene.fill(
            shape(
                word,
                Letter {
                    astray: 0,
                    ..letter
                },
                lower,
            ),
            INK,
        );
    }
    for &letter in &word.letters {
        let astray = (letter.astray as f32 * (1.0 - ui.eased(word.reveal))).round() as i32;
        scene.fill(
            shape(word, Letter { astray, ..letter }, upper),
            BLUE.with_alpha(150),
        );
    }
    let errors = word.gap_errors();
    scene.silently(|scene| {
        for (pair, &error) in at_home.windows(2).zip(&errors) {
            let at = upper.shifted(pair[0].middle().midpoint(pair[1].middle()), 52);
            scene.text(&signed(error), at, SMALL.centred());
        }
    });
    scene.passage(Tone::News, |scene| {
        let words = match word.mended() {
            _ if !word.is_touched() => "Untouched, so it earns nothing".to_owned(),
            0 => "No nearer than it was dealt".to_owned(),
            mended if word.is_given_up => {
                format!("Given up, with {mended}% of the error taken out")
            }
            mended => format!("{mended}% of the error taken out; {PASS}% passes"),
        };
        verdict(scene, FOOT.shifted(-14, -12), word.is_right(), &words, "");
        scene.paragraph(&worst_gap(word, &errors), FOOT.at(0, 40), 380, SMALL);
    });
    // Not where Done was, so that a double click does not skip the answer.
    button(
        scene,
        ui,
        Rect::new(416, 532, 176, 44),
        "Go on",
        CONTINUE,
        Look::Filled(VERMILION),
    );
    scene.default_target = Some(CONTINUE);
}

fn worst_gap(word: &Word, errors: &[i32]) -> String {
    match errors
        .iter()
        .enumerate()
        .max_by_key(|(_, error)| error.abs())
    {
        Some((place, &error)) if error != 0 => {
            let way = if error > 0 { "loose" } else { "tight" };
            let pair = &word.text[place..place + 2];
            format!(
                "Furthest out is {pair}, {} px too {way}. The figures give each gap’s error, and the gold its area.",
                error.abs()
            )
        }
        _ => "Every gap is just as the face’s designer made it.".to_owned(),
    }
}

/// The white between two letters, from the baseline up to the shorter one's height.
fn gap(lettering: Lettering, [first, second]: [Letter; 2], origin: Point) -> Figure {
    let is_small = first.character.is_lowercase() || second.character.is_lowercase();
    let height = -lettering.extent(if is_small { 'x' } else { 'H' }).top;
    let depth = (lettering.cap_height * DEEPEST / 100) as f32;
    let levels: Vec<f32> = (0..=32)
        .map(|step| -0.5 - (height - 1.0) * step as f32 / 32.0)
        .collect();
    let shift = (second.x() - first.x()) as f32;
    let floor = lettering.extent(first.character).right - depth;
    let ceiling = lettering.extent(second.character).left + depth;
    let lefts = lettering
        .spans(first.character, &levels)
        .into_iter()
        .map(|span| span.map_or(floor, |(_, right)| right.max(floor)));
    let rights = lettering
        .spans(second.character, &levels)
        .into_iter()
        .map(|span| shift + span.map_or(ceiling, |(left, _)| left.min(ceiling)));
    let rows: Vec<(f32, f32, f32)> = lefts
        .zip(rights)
        .zip(levels)
        .map(|((left, right), y)| (left, right.max(left), y))
        .collect();
    let up = rows.iter().map(|&(left, _, y)| (left, y));
    let down = rows.iter().rev().map(|&(_, right, y)| (right, y));
    Pen::new()
        .through(up.chain(down))
        .close()
        .at(origin.shifted(first.x(), 0))
}

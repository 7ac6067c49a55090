//! The right section in play: three figures, and a word on the latest answer.

use super::figures::figure;
use super::lesson;
use super::wider::{Slip, Written};
use crate::game::Pace;
use crate::games::board::sections::SIDE;
use crate::games::unicode::notation::Notation;
use crate::scene::text::{clock, signed};
use crate::scene::{Point, Rect, SECOND, Scene, Tone};
use crate::ui::theme::{BAD, BODY, CAPTION, GOOD, LEAD, PAPER, SMALL};
use crate::ui::widgets::icons;

pub const SCORE: Point = SIDE.at(40, 102);
/// The panel for answers, where nothing else shares the section.
pub const PANEL: Rect = SIDE.part(0, 140, SIDE.w, 266);

pub fn figures(scene: &mut Scene, named: [(&str, String); 2], pace: Pace, ticks: i32) {
    let time = if pace == Pace::Relaxed {
        "–".to_owned()
    } else {
        clock(ticks / SECOND * SECOND)
    };
    for ((label, figure), x) in named
        .into_iter()
        .chain([("Time", time)])
        .zip([40, 124, 208])
    {
        scene.passage(Tone::Text, |scene| {
            scene.text(label, SIDE.at(x, 81), CAPTION.centred());
            scene.text(&figure, SIDE.at(x, 102), LEAD.centred());
        });
    }
}

pub fn prompt(scene: &mut Scene, panel: Rect, words: &str) {
    scene.round(panel, 8, PAPER);
    scene.middled_paragraph(words, panel.centre(), panel.w - 40, BODY.centred());
}

fn headline(scene: &mut Scene, panel: Rect, words: &str, points: i32) {
    let color = if points < 0 { BAD } else { GOOD };
    scene.round(panel, 8, PAPER);
    scene.fitted(
        words,
        panel.at(10, 18),
        panel.w - 68,
        BODY.bold().color(color),
    );
    scene.text(
        &signed(points),
        panel.at(panel.w - 10, 18),
        BODY.bold().color(color).right(),
    );
}

pub fn right_answer(
    scene: &mut Scene,
    panel: Rect,
    (words, points): (&str, i32),
    parts: &str,
    letter: char,
    notation: Notation,
) {
    headline(scene, panel, words, points);
    let below = scene.paragraph(parts, panel.at(10, 42), panel.w - 16, SMALL);
    icons::right_badge(scene, Point::new(panel.x + 19, below + 22), 9);
    figure(
        scene,
        Point::new(panel.x + 38, below),
        &Written::Character(letter),
        notation,
        GOOD,
    );
}

/// The letter's own code, over the one that was picked for it.
pub fn wrong_answer(
    scene: &mut Scene,
    panel: Rect,
    (words, points): (&str, i32),
    picks: (char, &Written),
    notation: Notation,
    slips: &[Slip],
) {
    let (letter, picked) = picks;
    headline(scene, panel, words, points);
    let sentences = format!(
        "{}. {}",
        lesson::working(letter, notation),
        lesson::mistake(letter, picked, notation, slips)
    );
    let mut y = scene.paragraph(&sentences, panel.at(10, 40), panel.w - 16, SMALL) - 6;
    icons::right_badge(scene, Point::new(panel.x + 19, y + 22), 9);
    y = figure(
        scene,
        Point::new(panel.x + 38, y),
        &Written::Character(letter),
        notation,
        GOOD,
    ) + 4;
    icons::wrong_badge(scene, Point::new(panel.x + 19, y + 22), 9);
    figure(scene, Point::new(panel.x + 38, y), picked, notation, BAD);
}

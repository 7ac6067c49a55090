//! The map of what the player knows: each idea, and each character.

use super::ABOUT;
use super::idea::Idea;
use super::rules::lesson_of;
use super::wider::pool;
use crate::game::Level;
use crate::game::mastery::Mastery;
use crate::games::unicode::character::{called, sign};
use crate::scene::{Color, Figure, Rect, Scene, Tone};
use crate::ui::theme::{BAD, CAPTION, GOOD, HAIRLINE, SMALL};
use crate::ui::widgets::{meter, panel};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const CELL: i32 = 21;
const ACROSS: usize = 23;

/// All that the game can ask for.
pub static CHARACTERS: LazyLock<BTreeSet<char>> = LazyLock::new(|| {
    let later = [Idea::Punctuation, Idea::Scripts, Idea::Utf8]
        .into_iter()
        .flat_map(pool);
    ('0'..='9')
        .chain('A'..='Z')
        .chain('a'..='z')
        .chain(later)
        .collect()
});

pub fn map(scene: &mut Scene, area: Rect, mastery: &Mastery) {
    for (description, number) in ABOUT.levels.iter().zip(1..) {
        let row = area.part(0, 36 * (i32::from(number) - 1), 204, 36);
        let percent = mastery.percent_at(Level(number));
        scene.passage(Tone::Text, |scene| {
            scene.text(description, row.at(0, 9), SMALL);
            meter(
                scene,
                row.part(0, 22, 164, 6),
                percent.unwrap_or(0),
                100,
                ABOUT.accent,
            );
            scene.text(
                &percent.map_or("–".to_owned(), |percent| format!("{percent}%")),
                row.at(row.w, 26),
                SMALL.bold().right(),
            );
        });
    }
    let chart = area.part(221, 0, 499, area.h);
    panel(scene, chart);
    let characters = &*CHARACTERS;
    for (place, &character) in characters.iter().enumerate() {
        let at = chart.part(
            8 + (place % ACROSS) as i32 * CELL,
            8 + (place / ACROSS) as i32 * (CELL - 1),
            CELL - 1,
            CELL - 2,
        );
        cell(
            scene,
            at,
            &sign(character),
            mastery.percent_of(&lesson_of(character)),
        );
    }
    let mut x = 10;
    for (percent, meaning) in [
        (None, "Untested"),
        (Some(0), "Missed"),
        (Some(50), "Learning"),
        (Some(100), "Known"),
    ] {
        let key = chart.part(x, chart.h - 27, CELL - 1, CELL - 2);
        cell(scene, key, "A", percent);
        x = scene
            .silently(|scene| scene.text(meaning, key.at(26, 9), CAPTION))
            .right()
            + 20
            - chart.x;
    }
    let with = |wanted: i32| {
        characters
            .iter()
            .copied()
            .filter(move |&character| mastery.percent_of(&lesson_of(character)) == Some(wanted))
    };
    let missed = std::fmt::from_fn(|formatter| {
        with(0).try_for_each(|character| write!(formatter, " {}", called(character)))
    });
    scene.say(
        Tone::Text,
        chart,
        format_args!(
            "{} of {} characters known. Missed:{missed}",
            with(100).count(),
            characters.len()
        ),
    );
}

/// A bar along the foot shows how far it has come, so that colour is not needed.
fn cell(scene: &mut Scene, area: Rect, sign: &str, percent: Option<i32>) {
    let style = match percent {
        None => CAPTION,
        Some(0) => {
            scene.stroke(Figure::rect(area), 1.0, BAD);
            SMALL.bold().color(BAD)
        }
        Some(100) => {
            scene.rect(area, GOOD);
            SMALL.bold().color(Color::WHITE)
        }
        Some(percent) => {
            scene.rect(area, GOOD.lighter(82));
            scene.rect(area.part(0, area.h - 2, area.w, 2), HAIRLINE);
            scene.rect(area.part(0, area.h - 2, area.w * percent / 100, 2), GOOD);
            SMALL.bold()
        }
    };
    scene.silently(|scene| scene.text(sign, area.centre(), style.centred()));
}

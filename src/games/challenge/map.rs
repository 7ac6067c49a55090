//! The map of what the player knows: each idea, and each character.

use super::ABOUT;
use super::idea::Idea;
use super::rules::lesson_of;
use super::wider::pool;
use crate::game::Level;
use crate::game::mastery::Mastery;
use crate::games::unicode::character::{called, sign};
use crate::scene::{Align, Color, Figure, Point, Tone};
use crate::ui::theme::{BAD, CAPTION, GOOD, HAIRLINE, SMALL};
use crate::ui::{Arrange, View, art, caption, column, meter, row, small};
use crate::words::{List, Message, msg};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const CELL: Point = Point::new(20, 19);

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

pub fn map(mastery: &Mastery) -> View<'_> {
    let level = |(description, number): (&Message, u8)| {
        let percent = mastery.percent_at(Level(number));
        let figure = percent.map_or("–".into(), |percent| msg!("ui-percent", percent).text());
        let bar = meter(percent.unwrap_or(0), 100, ABOUT.accent);
        column![row![small(description).grow(), small(figure).bold()], bar]
            .gap(0)
            .read_as(Tone::Text)
    };
    let ideas =
        column![caption(msg!("challenge-map-ideas"))].all(ABOUT.levels.iter().zip(1..).map(level));
    let percent_of = |character: char| mastery.percent_of(&lesson_of(character));
    let with = |wanted| {
        CHARACTERS
            .iter()
            .copied()
            .filter(move |&character| percent_of(character) == Some(wanted))
    };
    let known = msg!(
        "challenge-map-known",
        count = with(100).count(),
        all = CHARACTERS.len()
    );
    let missed = List::of(with(0).map(called));
    let spoken = if missed.is_empty() {
        known
    } else {
        known.and(msg!("challenge-still-missed", names = missed))
    };
    let cells = row![].all(
        CHARACTERS
            .iter()
            .map(|&character| cell(character, percent_of(character))),
    );
    let keys = [
        (None, msg!("challenge-map-untested")),
        (Some(0), msg!("challenge-map-missed")),
        (Some(50), msg!("challenge-map-learning")),
        (Some(100), msg!("challenge-map-learnt")),
    ];
    let keys = row![]
        .all(keys.map(|(percent, meaning)| row![cell('A', percent), caption(meaning)].gap(4)))
        .gap(12);
    let chart = column![
        cells
            .gap(1)
            .wrapping(Align::Left)
            .described(spoken)
            .scrolling("page"),
        keys.wrapping(Align::Left).silent()
    ];
    row![
        ideas.gap(7).scrolling("ideas").share(3),
        chart.card().share(7)
    ]
    .gap(16)
    .view()
}

/// A bar along the foot shows how far it has come, so that colour is not needed.
fn cell<'a>(character: char, percent: Option<i32>) -> View<'a> {
    art(CELL.x, CELL.y, move |scene, _, area| {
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
        scene.text(&sign(character), area.centre(), style.centred());
    })
}

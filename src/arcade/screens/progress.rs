//! The Progress screen: one game's stars, best scores and trend, what is known and missed, and what to try.

use super::{Overview, footer, trend};
use crate::arcade::actions::InProgress;
use crate::arcade::next;
use crate::game::history::Best;
use crate::game::review::Charted;
use crate::game::{About, Category, History, Level, Pace};
use crate::scene::{Color, Scene, Tone};
use crate::ui::theme::{BAD, GOOD, INK};
use crate::ui::{
    Arrange, Stack, Ui, View, button, caption, column, figures, heading, icons, page, row, small,
    spacer, table, tabs,
};
use crate::words::{Message, msg};

pub fn progress(scene: &mut Scene, ui: &Ui, overview: Overview, name: &str) {
    let Overview { shelf, profile, .. } = overview;
    let Some((about, review)) = shelf
        .find(name)
        .and_then(|about| Some((about, next::review(shelf.game(about), profile)?)))
    else {
        return;
    };
    let history = profile.history(name);
    let tab = |other: &'static About| {
        let history = profile.history(other.name);
        let earned = match other.kind {
            Category::Scored => msg!(
                "ui-stars",
                earned = history.stars(other.top_level()),
                all = 3 * other.levels.len()
            ),
            _ => msg!("arcade-finished", count = history.finished),
        };
        (
            button(&other.title, InProgress::Show(other.name)).detail(small(earned)),
            other.name == name,
        )
    };
    let own = (!review.figures.is_empty()).then(|| figures(review.figures));
    let bests = column![about.has_levels().then(|| levels(about, history)), own];
    let results = match review.charted {
        Charted::Scores => column![bests, spacer(), scores(about, history)].view(),
        Charted::Own(charts) => charts,
    };
    let results = results.scrolling("scores");
    let lesson = |name: Message, color: Color, words: Message| {
        column![small(name).bold().color(color), small(words)]
            .gap(2)
            .read_as(Tone::Text)
    };
    let suggestion = review
        .suggestion
        .unwrap_or_else(|| next::suggested_level(about, history));
    let next = column![
        small(suggestion.reason).bold(),
        button(suggestion.label, InProgress::Suggestion).filled(about.accent)
    ];
    let lessons = column![
        lesson(msg!("arcade-known"), GOOD, review.known),
        lesson(
            msg!("arcade-missed"),
            BAD,
            review.missed.unwrap_or(msg!("arcade-nothing-missed"))
        ),
        spacer(),
        next.padded(10, 10).on(about.accent.lighter(90))
    ];
    let body = column![
        tabs(about.accent, next::reviewed(shelf).map(tab)),
        row![results.card(), lessons.scrolling("lessons").card()]
            .gap(16)
            .grow()
    ];
    let foot = footer(scene, ui, INK, None);
    page(
        scene,
        ui,
        heading(
            INK,
            caption(overview.player).shortened(),
            msg!("arcade-progress"),
        ),
        body.gap(12),
        foot,
    );
}

/// In columns of five.
fn levels<'a>(about: &About, history: &History) -> View<'a> {
    let level_row = |level: &Level| {
        let best = match history.best_at(*level) {
            None => "–".to_owned(),
            Some(best) if best.pace == Pace::Relaxed || best.revision != about.revision => {
                format!("({})", best.score)
            }
            Some(best) => best.score.to_string(),
        };
        let number = small(level.to_string())
            .bold()
            .right()
            .described(msg!("arcade-level", level));
        vec![
            number,
            icons::stars(7, history.mastery.stars_at(*level)),
            small(best).bold().right().breaking_words().view(),
        ]
    };
    let all: Vec<Level> = (1..=about.top_level().0).map(Level).collect();
    let is_aside = |best: Best| best.pace == Pace::Relaxed || best.revision != about.revision;
    let key = all
        .iter()
        .filter_map(|&level| history.best_at(level))
        .any(is_aside)
        .then(|| caption(msg!("arcade-brackets")));
    let columns = row![].gap(32).all(
        all.chunks(5)
            .map(|five| table(2, five.iter().map(level_row)).grow()),
    );
    column![small(msg!("arcade-bests")).bold(), columns, key]
        .gap(4)
        .view()
}

/// Under the latest rules that have been played.
fn scores<'a>(about: &About, history: &'a History) -> Stack<'a> {
    let mut recent = Vec::from_iter(&history.recent);
    let latest = recent.iter().map(|record| record.revision).max();
    recent.retain(|record| Some(record.revision) == latest);
    column![
        trend::bars(recent, about.accent),
        caption(msg!("arcade-games-played", count = history.finished))
    ]
    .gap(4)
}

//! What is said after a game, and what a player's results say of Bits & Bytes.

use super::diagnosis::{self, diagnose};
use super::rules::{Figures, Round, in_full};
use super::sprites::{SPRITES, Sprite};
use super::{display, view, working};
use crate::game::mastery::Mastery;
use crate::game::mistake::Mistake;
use crate::game::review::{Charted, commonest};
use crate::game::{History, Report, Review};
use crate::scene::Tone;
use crate::ui::{Arrange, View, caption, column, grid, icons, row, small, text};
use crate::words::{List, Message, msg};
use strum::IntoEnumIterator;

fn collected(mastery: &Mastery) -> Message {
    let count = SPRITES
        .iter()
        .filter(|sprite| mastery.times_met(sprite.key) > 0)
        .count();
    msg!("bits-collected", count, all = SPRITES.len())
}

pub fn review(history: &History) -> Review {
    let figures = || {
        history
            .recent
            .iter()
            .filter_map(|record| record.figures::<Figures>())
    };
    let (right, answers) = figures().fold((0, 0), |sums, game| {
        (sums.0 + game.right, sums.1 + game.answers)
    });
    let known = match answers {
        0 => msg!("bits-nothing-yet"),
        _ => msg!("bits-recent-answers", answers, right).and(collected(&history.mastery)),
    };
    let usual =
        Mistake::iter().filter(|mistake| !matches!(mistake, Mistake::Other | Mistake::GaveUp));
    let mistakes = commonest(usual, |mistake| history.misses_of(mistake.into()));
    let names = List::of(
        mistakes
            .into_iter()
            .take(3)
            .map(|mistake| mistake.words().0),
    );
    Review {
        known,
        missed: (!names.is_empty()).then(|| msg!("bits-usual-mistakes", names)),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: None,
    }
}

pub fn gallery(mastery: &Mastery) -> View<'_> {
    let tile = |sprite: &'static Sprite| {
        let is_lit = mastery.times_met(sprite.key) > 0;
        let name = if is_lit {
            small((sprite.name)())
        } else {
            caption(msg!("bits-not-lit"))
        };
        column![
            display::thumbnail(sprite, if is_lit { 8 } else { 0 }, 9),
            name.centred()
        ]
        .gap(2)
    };
    column![
        text(collected(mastery)),
        grid(7, 8, SPRITES.iter().map(tile)).top().scrolling("page")
    ]
    .view()
}

pub fn report(round: &Round) -> Report<'_> {
    let made = Vec::from_iter(round.mistakes());
    let most = commonest(made.iter().copied(), |mistake| {
        made.iter().filter(|&&other| other == mistake).count()
    });
    let cause = round
        .turns()
        .filter_map(|(question, reply)| diagnose(question, reply))
        .find(|(mistake, _)| Some(mistake) == most.first());
    let advice = match cause {
        None => msg!("bits-advice-perfect"),
        Some((Mistake::WrongCase, _)) => msg!("bits-advice-case"),
        Some((Mistake::BitsForBytes, _)) => msg!("bits-advice-unit"),
        Some((Mistake::MissedSpaces, _)) => msg!("bits-advice-spaces"),
        Some((Mistake::OffByOne | Mistake::WrongBit, _)) => msg!("bits-advice-check"),
        Some(_) => msg!("bits-advice-steps"),
    };
    let missed = round
        .turns()
        .filter(|&(question, reply)| diagnose(question, reply).is_some())
        .map(|(question, reply)| {
            let yours = diagnosis::written(question, reply)
                .map(|typed| caption(msg!("bits-you-answered", typed)).breaking_words());
            let words = column![
                small(in_full(question)).bold().breaking_words(),
                yours,
                view::numbered(working::steps(question), true)
            ];
            row![icons::badge(false, 9).top(), words.gap(2).grow()].read_as(Tone::Text)
        });
    let (right, answers) = (round.right(), round.replies.len());
    let picture = display::thumbnail(round.sprite(), right, if made.is_empty() { 24 } else { 8 });
    let summary = text(msg!("bits-summary", answers, right)).bold();
    let top = if made.is_empty() {
        column![picture, summary.centred()].middle().grow()
    } else {
        row![picture, summary.grow()].gap(12).view()
    };
    Report {
        advice,
        details: column![top].all(missed).gap(12).view(),
    }
}

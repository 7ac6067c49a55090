//! What a player's results say of the drills, and what to try after one.

use super::NAME;
use super::course::Sitting;
use super::drill::{Drill, Topic, difficulty};
use super::plan::{COURSE, results, stalest, thresholds};
use super::report::plot;
use super::run::Run;
use super::staircase::Size;
use crate::game::review::{Charted, Review, Suggestion, commonest};
use crate::game::{History, Level};
use crate::games::typefaces::{Cue, Misses};
use crate::scene::Tone;
use crate::ui::theme::VERMILION;
use crate::ui::{Arrange, View, art, caption, column, row, small};
use crate::words::{List, Message, msg};
use strum::IntoEnumIterator;

fn names(topics: impl Iterator<Item = Topic>) -> Option<List> {
    Some(List::of(topics.take(3).map(Topic::label))).filter(|names| !names.is_empty())
}

/// A line that climbs as the player gets better, with its first and latest values in words.
fn trend(name: Message, values: Vec<(i32, Message)>) -> Option<View<'static>> {
    let words = match &values[..] {
        [] => return None,
        [(_, now)] => msg!("drills-review-now", now),
        [(_, first), .., (_, now)] => msg!("drills-review-change", first, now),
    };
    let values = Vec::from_iter(values.into_iter().map(|(value, _)| value));
    let line = art(96, 36, move |scene, _, area| {
        let plot = plot(area.inset(4), values.len());
        plot.grid(scene);
        plot.dots(scene, &values, VERMILION);
    });
    Some(
        row![
            column![small(name).bold(), caption(words)]
                .gap(0)
                .read_as(Tone::Text)
                .grow(),
            line.wide(96)
        ]
        .view(),
    )
}

fn trends(history: &History) -> View<'static> {
    let limits = |mode: &str, describe: &dyn Fn(Size) -> Message| {
        Vec::from_iter(
            thresholds(history, mode)
                .into_iter()
                .map(|size| (size.fineness(), describe(size))),
        )
    };
    let of_drill = |drill: Drill| {
        let scores =
            results(history, drill.into()).filter_map(|results| Some(results.quality?.get()));
        let values = match drill {
            Drill::Compose => scores
                .map(|score| (score, msg!("drills-review-score", score)))
                .collect(),
            _ => limits(drill.into(), &|size| drill.describe(size)),
        };
        trend(drill.title(), values)
    };
    let rows = Vec::from_iter(
        trend(msg!("drills-course"), limits(COURSE, &difficulty))
            .into_iter()
            .chain(Drill::iter().filter_map(of_drill)),
    );
    let note = if rows.is_empty() {
        msg!("drills-review-empty")
    } else {
        msg!("drills-review-rising")
    };
    column![small(note), rows].gap(6).view()
}

pub fn review(history: &History) -> Review {
    // A miss is put right by right answers in two later games.
    let is_open = |key: &&str| history.mastery.percent_of(key) < Some(50);
    let misses_of = |topic: Topic| {
        topic
            .key()
            .filter(is_open)
            .map_or(0, |key| history.misses_of(key))
    };
    let is_known = |&topic: &Topic| {
        misses_of(topic) == 0
            && topic.key().and_then(|key| history.mastery.percent_of(key)) > Some(0)
    };
    let missed = names(commonest(Topic::all(), misses_of).into_iter());
    let (reason, label, start) = match (Sitting::due(history), stalest(history)) {
        (Some(sitting), _) => (
            msg!("drills-report-next", title = sitting.words().0),
            msg!("drills-start-sitting", number = sitting.number()),
            sitting.target(),
        ),
        (None, drill) => (
            msg!("drills-review-reason"),
            msg!("drills-play", drill = drill.title()),
            drill.target(),
        ),
    };
    Review {
        charted: Charted::Own(trends(history)),
        known: names(Topic::all().filter(is_known))
            .map_or(msg!("drills-review-none-known"), |topics| {
                msg!("drills-review-known", topics)
            }),
        missed: missed
            .map(|topics| msg!("drills-review-missed", topics))
            .or_else(|| Misses::default().and(history).describe()),
        figures: Vec::new(),
        suggestion: Some(Suggestion {
            reason,
            label,
            game: NAME,
            level: Level::FIRST,
            start: Some(start),
        }),
    }
}

pub fn advice(run: &Run) -> Message {
    let missed = run.lessons().missed;
    let times = |key: &str| missed.iter().filter(|&lesson| lesson == key).count();
    match (
        commonest(Topic::all(), |topic| topic.key().map_or(0, times)).first(),
        commonest(Cue::iter(), |cue| times(cue.key())).first(),
    ) {
        (Some(&topic @ (Topic::Flaw(_) | Topic::Compare(_))), _) => {
            msg!("drills-advice-most-missed", topic = topic.label()).and(topic.advice())
        }
        (Some(topic), _) => topic.advice(),
        (None, Some(cue)) => cue.advice(),
        (None, None) => match run.topic {
            topic @ (Topic::Flaw(_) | Topic::Compare(_)) if run.plan.sitting().is_some() => {
                topic.advice()
            }
            Topic::Flaw(_) => msg!("drills-advice-flaw"),
            Topic::Compare(_) => msg!("drills-advice-compare"),
            topic => run.question.advice().unwrap_or_else(|| topic.advice()),
        },
    }
}

//! What a player's results say of the drills, and what to try after one.

use super::NAME;
use super::course::{Brief, Course, Drill};
use super::flaw::Kind;
use crate::game::review::{Charted, Review, Suggestion, commonest};
use crate::game::{History, Level};
use crate::games::typefaces::{Cue, Misses};
use crate::random::Seed;
use crate::ui::Command;
use crate::words::{List, Message, msg};
use strum::IntoEnumIterator;

fn names(kinds: impl Iterator<Item = Kind>) -> Option<List> {
    Some(List::of(kinds.take(3).map(Kind::label))).filter(|names| !names.is_empty())
}

pub fn review(history: &History) -> Review {
    let misses_of = |kind: Kind| history.misses_of(kind.into());
    let is_known =
        |&kind: &Kind| misses_of(kind) == 0 && history.mastery.percent_of(kind.into()) > Some(0);
    let flaws = names(commonest(Kind::iter(), misses_of).into_iter());
    let figure = |drill: Drill| {
        let finest = drill.thresholds(history).into_iter().min();
        (
            drill.title(),
            finest.map_or(msg!("drills-review-no-limit"), |size| {
                msg!("drills-review-best", limit = drill.describe(size))
            }),
        )
    };
    let next = Brief::new(Command::Start.into(), Seed(0), history, Misses::default()).drill;
    let latest = history.recent_modes.iter().rev().find_map(|record| {
        Drill::iter().find(|&drill| record.mode.as_deref() == Some(drill.into()))
    });
    Review {
        charted: latest.map_or(Charted::Scores, |drill| Charted::Mode {
            mode: drill.into(),
            title: drill.title(),
        }),
        known: names(Kind::iter().filter(is_known))
            .map_or(msg!("drills-review-none-known"), |kinds| {
                msg!("drills-review-known", kinds)
            }),
        missed: flaws
            .map(|kinds| msg!("drills-review-missed", kinds))
            .or_else(|| Misses::default().and(history).describe()),
        figures: Drill::iter().map(figure).collect(),
        suggestion: Some(Suggestion {
            reason: msg!("drills-review-reason"),
            label: msg!("drills-play", drill = next.title()),
            game: NAME,
            level: Level::FIRST,
            start: Some(next.target()),
        }),
    }
}

pub fn advice(course: &Course) -> Message {
    let missed = course.lessons().missed;
    let times = |key: &str| missed.iter().filter(|&lesson| lesson == key).count();
    if let Some(kind) = commonest(Kind::iter(), |kind| times(kind.into())).first() {
        return msg!("drills-advice-most-missed", kind = kind.label()).and(kind.advice());
    }
    if let Some(cue) = commonest(Cue::iter(), |cue| times(cue.key())).first() {
        return cue.advice();
    }
    general_advice(course.brief.drill)
}

pub fn general_advice(drill: Drill) -> Message {
    match drill {
        Drill::Kern => msg!("drills-advice-kern"),
        Drill::Flaw => msg!("drills-advice-flaw"),
        Drill::Pairs => msg!("drills-advice-pairs"),
    }
}

//! What a player's results say of the drills, and what to try after one.

use super::NAME;
use super::course::{Brief, Course, Drill};
use super::flaw::Kind;
use crate::game::review::{Charted, Review, Suggestion, commonest};
use crate::game::{History, Level};
use crate::games::typefaces::{Cue, Misses};
use crate::random::Seed;
use crate::scene::Target;
use crate::scene::text::listed;
use strum::IntoEnumIterator;

fn names(kinds: impl Iterator<Item = Kind>) -> Option<String> {
    listed(kinds.take(3).map(|kind| kind.label().to_lowercase()))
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
            finest.map_or("–".to_owned(), |size| {
                format!("best: {}", drill.describe(size))
            }),
        )
    };
    let next = Brief::new(Target::START, Seed(0), history, Misses::default()).drill;
    let latest = history.recent_modes.iter().rev().find_map(|record| {
        Drill::iter().find(|&drill| record.mode.as_deref() == Some(drill.into()))
    });
    Review {
        charted: latest.map_or(Charted::Scores, |drill| Charted::Mode {
            mode: drill.into(),
            title: drill.title(),
        }),
        known: names(Kind::iter().filter(is_known))
            .map_or("No kind of flaw is sure yet.".to_owned(), |kinds| {
                format!("You spot {kinds}.")
            }),
        missed: flaws
            .map(|kinds| format!("Most often: {kinds}."))
            .or_else(|| Misses::default().and(history).describe()),
        figures: Drill::iter().map(figure).collect(),
        suggestion: Some(Suggestion {
            reason: "Two minutes, on the drill that has waited longest.".to_owned(),
            label: format!("Begin {}", next.title()),
            game: NAME,
            level: Level::FIRST,
            start: Some(next.target()),
        }),
    }
}

pub fn advice(course: &Course) -> String {
    let missed = course.lessons().missed;
    let times = |key: &str| missed.iter().filter(|&lesson| lesson == key).count();
    if let Some(kind) = commonest(Kind::iter(), |kind| times(kind.into())).first() {
        return format!(
            "Look first for {}. That is the flaw that you missed most.",
            kind.label().to_lowercase()
        );
    }
    if let Some(cue) = commonest(Cue::iter(), |cue| times(cue.key())).first() {
        return cue.advice();
    }
    let advice = match course.brief.drill {
        Drill::Kern => {
            "Look at three letters at a time, and ask whether the middle one sits in the middle."
        }
        Drill::Flaw => "Follow each edge down the sheet before you read a word of it.",
        Drill::Pairs => {
            "Sort the cards into serif and sans first, and then compare the ends of their strokes."
        }
    };
    advice.to_owned()
}

//! What a player's results say of their eye for type.

use crate::game::review::{Charted, Review, Suggestion, commonest};
use crate::game::{History, Level};
use crate::games::typefaces::{Cue, Misses};
use crate::scene::target::Suffix;
use crate::scene::{Face, Target};
use crate::words::{List, msg};
use strum::IntoEnumIterator;

/// A cue that has been missed this often is worth a drill.
const OFTEN: u16 = 2;

pub fn review(history: &History, drills: &History) -> Review {
    let both = [history, drills];
    let is_met = |face: &&Face| {
        both.iter()
            .any(|history| history.mastery.times_met(face.name()) > 0)
    };
    let faces = Face::FAMILIES.iter().filter(is_met).count();
    let misses = Misses::default().and(history).and(drills);
    let is_known = |cue: &Cue| {
        misses.of(*cue) == 0
            && both
                .iter()
                .any(|history| history.mastery.percent_of(cue.key()) > Some(0))
    };
    let cues = List::of(Cue::iter().filter(is_known).map(Cue::label));
    let mut known = msg!(
        "puzzle-review-collected",
        count = faces,
        all = Face::FAMILIES.len()
    );
    if !cues.is_empty() {
        known = known.and(msg!("puzzle-review-known", differences = cues));
    }
    let worst = commonest(Cue::iter(), |cue| misses.of(cue).into())
        .first()
        .copied();
    Review {
        known,
        missed: misses.describe(),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: worst
            .filter(|&cue| misses.of(cue) >= OFTEN)
            .map(|cue| Suggestion {
                reason: cue.meaning(),
                label: msg!("puzzle-review-play-pairs"),
                game: "drills",
                level: Level::FIRST,
                start: Some(Target {
                    stem: "drill",
                    suffix: Suffix::Word("pairs"),
                }),
            }),
    }
}

//! What a player's results say of their eye for type.

use crate::game::review::{Charted, Review, Suggestion, commonest};
use crate::game::{History, Level};
use crate::games::typefaces::{Cue, Misses};
use crate::scene::text::listed;
use crate::scene::{Face, Series};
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
    let cues = listed(
        Cue::iter()
            .filter(is_known)
            .map(|cue| cue.label().to_lowercase()),
    );
    let cues = cues.map(|cues| format!(" You tell them apart by {cues}."));
    let worst = commonest(Cue::iter(), |cue| misses.of(cue).into())
        .first()
        .copied();
    Review {
        known: format!(
            "You have met {faces} of the {} typefaces.{}",
            Face::FAMILIES.len(),
            cues.unwrap_or_default()
        ),
        missed: misses.describe(),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: worst
            .filter(|&cue| misses.of(cue) >= OFTEN)
            .map(|cue| Suggestion {
                reason: cue.meaning().to_owned(),
                label: "Look for it in the Pairs drill".to_owned(),
                game: "drills",
                level: Level::FIRST,
                start: Some(Series("drill").word("pairs")),
            }),
    }
}

//! What each level, the practice and the check put on the road.

use super::course::Piece::{self, Barriers, Choice, Decoy, Spark, Target};
use crate::stage::SECOND;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Endless,
    Practice,
    /// Picking alone, then picking with steering, at one pace.
    Check,
}

pub struct Recipe {
    pub floor: i32,
    pub mix: &'static [Piece],
    pub largest_number: i32,
    /// The chance, in percent, that the target changes after a gate.
    pub change_chance: i32,
}

const GENTLE: &[Piece] = &[
    Target, Target, Target, Choice, Decoy, Decoy, Barriers, Barriers, Barriers, Spark,
];
const BUSY: &[Piece] = &[
    Target, Choice, Choice, Choice, Decoy, Decoy, Barriers, Barriers, Barriers, Spark,
];

pub const RECIPES: [Recipe; 5] = [
    Recipe {
        floor: 0,
        mix: GENTLE,
        largest_number: 7,
        change_chance: 0,
    },
    Recipe {
        floor: 12,
        mix: BUSY,
        largest_number: 9,
        change_chance: 0,
    },
    Recipe {
        floor: 24,
        mix: BUSY,
        largest_number: 14,
        change_chance: 50,
    },
    Recipe {
        floor: 36,
        mix: BUSY,
        largest_number: 24,
        change_chance: 75,
    },
    Recipe {
        floor: 50,
        mix: BUSY,
        largest_number: 40,
        change_chance: 100,
    },
];

pub const DESCRIPTIONS: [&str; RECIPES.len()] = [
    "A gentle start, with small sums",
    "Quicker, with decoys beside the targets",
    "The target changes in mid-run",
    "Faster, with larger numbers",
    "A new target after every gate",
];

pub const CHECK_PACE: i32 = 45;
pub const CHECK_HALF: i32 = 90 * SECOND;
pub const CHECK_MIX: &[Piece] = &[
    Target, Target, Target, Decoy, Decoy, Decoy, Barriers, Barriers, Barriers,
];

/// The practice brings in one thing for each stretch of road of this length.
pub const LESSON_LENGTH: i64 = 24_000;

/// `{action}` stands for the action key.
pub const LESSONS: [(&str, &[Piece]); 5] = [
    (
        "Change lane with ← and →, or by clicking one. Run over the green sparks.",
        &[Spark],
    ),
    ("Steer round the barriers.", &[Barriers]),
    (
        "Get in line with your item. Press {action} while it is inside the lit zone.",
        &[Target],
    ),
    (
        "Take only your own item. Let the look-alikes pass.",
        &[Target, Decoy, Choice],
    ),
    (
        "Keep the answer in mind, and run through its gate.",
        &[Spark, Target],
    ),
];

/// The lesson that a stretch of road belongs to. The first is longer, since it begins with empty road.
pub fn lesson_at(position: i64) -> usize {
    ((position - 8000).max(0) / LESSON_LENGTH).min(LESSONS.len() as i64 - 1) as usize
}

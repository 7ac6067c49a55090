//! What each level, the practice and the check put on the road.

use super::course::Piece::{self, Barriers, Choice, Decoy, Spark, Target};
use super::demand::Demand;
use super::stages::{Road, Stage};
use super::verdict::Verdict;
use crate::game::Level;
use crate::scene::SECOND;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Endless,
    Practice,
    /// One stage of one demand, with nothing at stake.
    Drill(Demand),
    /// Picking alone, then picking with steering, at one pace.
    Check,
}

/// From this level the reminder of the rule goes away.
pub const FIRST_WITHOUT_REMINDER: Level = Level(3);

pub fn largest_number(level: Level) -> i32 {
    *level.of(&[7, 9, 14, 24, 40])
}

/// The least pace in a stage. It stops well short of the top, which only good play reaches.
pub fn floor(level: Level, stage: &Stage) -> i32 {
    let hardship = if stage.road == Road::Hard { 20 } else { 0 };
    level.of(&[0, 12, 24, 34, 44]) + (3 * (stage.number - 1)).min(24) + hardship
}

pub fn mix(stage: &Stage) -> Vec<Piece> {
    let twists = stage
        .twists
        .iter()
        .flat_map(|&twist| Piece::of_twist(twist));
    Piece::USUAL.iter().chain(twists).copied().collect()
}

pub const CHECK_PACE: i32 = 40;
pub const CHECK_HALF: i32 = 90 * SECOND;
pub const CHECK_MIX: &[Piece] = &[
    Target, Target, Target, Decoy, Decoy, Decoy, Barriers, Barriers, Barriers,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Steer,
    Dodge,
    Hit,
    Choose,
    Answer,
}

impl Lesson {
    pub const ALL: [Self; 5] = [
        Self::Steer,
        Self::Dodge,
        Self::Hit,
        Self::Choose,
        Self::Answer,
    ];

    /// `None` for the lesson that is a question.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Steer => Some(Spark),
            Self::Dodge => Some(Barriers),
            Self::Hit => Some(Target),
            Self::Choose => Some(Choice),
            Self::Answer => None,
        }
    }

    pub fn is_passed_by(self, verdict: Verdict) -> bool {
        match self {
            Self::Steer => verdict == Verdict::Spark,
            Self::Dodge => verdict == Verdict::Dodged,
            Self::Hit | Self::Choose => matches!(verdict, Verdict::Taken | Verdict::Perfect),
            Self::Answer => verdict == Verdict::RightGate,
        }
    }
}

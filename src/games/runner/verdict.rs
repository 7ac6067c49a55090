//! What can happen to the runner.

use super::item::Kind;
use super::question::Answer;
use serde::{Deserialize, Serialize};

/// The energy that each kind of mistake costs.
pub const EMPTY_PRESS_COST: i32 = 2;
pub const MISS_COST: i32 = 6;
/// A wrong item costs the same as a crash.
pub const CRASH_COST: i32 = 8;
pub const WRONG_GATE_COST: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Taken,
    /// Taken in the middle of the zone.
    Perfect,
    Flash,
    Spark,
    Dodged,
    /// A stop signal was heeded.
    Held,
    RightGate,
    Missed(Kind),
    WrongItem(Kind),
    RanTheStop,
    EmptyPress,
    Crashed,
    RanIntoClosure,
    /// With the true answer.
    WrongGate(Answer),
}

impl Verdict {
    /// The energy that it costs. Each wrong gate after the first in a row costs more.
    pub fn cost(self) -> i32 {
        match self {
            Self::Taken
            | Self::Perfect
            | Self::Flash
            | Self::Spark
            | Self::Dodged
            | Self::Held
            | Self::RightGate => 0,
            Self::EmptyPress => EMPTY_PRESS_COST,
            Self::Missed(_) => MISS_COST,
            Self::WrongItem(_) | Self::RanTheStop | Self::Crashed | Self::RanIntoClosure => {
                CRASH_COST
            }
            Self::WrongGate(_) => WRONG_GATE_COST,
        }
    }

    pub fn is_fault(self) -> bool {
        self.cost() > 0
    }

    pub fn points(self) -> i32 {
        match self {
            Self::Taken => 30,
            Self::Perfect | Self::Flash => 60,
            Self::Spark => 25,
            Self::RightGate => 150,
            _ => 0,
        }
    }

    /// Whether it takes an act, and so builds the multiplier and mends the meter.
    pub fn is_clean_play(self) -> bool {
        matches!(
            self,
            Self::Taken | Self::Perfect | Self::Dodged | Self::RightGate
        )
    }
}

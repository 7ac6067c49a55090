//! What can happen to the runner.

use super::item::Kind;
use super::question::Answer;
use serde::{Deserialize, Serialize};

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
    /// What it takes from the meter. Each wrong gate after the first in a row takes more.
    pub fn cost(self) -> i32 {
        match self {
            Self::Taken
            | Self::Perfect
            | Self::Flash
            | Self::Spark
            | Self::Dodged
            | Self::Held
            | Self::RightGate => 0,
            Self::EmptyPress => 2,
            Self::Missed(_) => 6,
            Self::WrongItem(_) | Self::RanTheStop | Self::Crashed | Self::RanIntoClosure => 8,
            Self::WrongGate(_) => 10,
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

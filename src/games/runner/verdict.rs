//! What can happen to the runner, and what each thing does to the meter and the score.

use super::item::Kind;
use serde::{Deserialize, Serialize};

/// The meter recovers only from this many clean actions in a row.
const CLEAN_STREAK: i32 = 3;
const LONGEST_PAID_STREAK: i32 = 20;
const STREAK_POINTS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Taken,
    Spark,
    Dodged,
    RightGate,
    Missed,
    WrongItem(Kind),
    EmptyPress,
    Crashed,
    /// With the true answer.
    WrongGate(i32),
}

impl Verdict {
    pub fn cost(self) -> i32 {
        match self {
            Self::Taken | Self::Spark | Self::Dodged | Self::RightGate => 0,
            Self::EmptyPress => 2,
            Self::Missed => 6,
            Self::WrongItem(_) | Self::Crashed => 8,
            Self::WrongGate(_) => 10,
        }
    }

    pub fn recovery(self, streak: i32) -> i32 {
        match self {
            Self::Taken | Self::Dodged | Self::RightGate if streak >= CLEAN_STREAK => 2,
            _ => 0,
        }
    }

    pub fn points(self) -> i32 {
        match self {
            Self::Taken => 50,
            Self::Spark => 25,
            Self::RightGate => 150,
            _ => 0,
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Taken => "Got it".to_owned(),
            Self::Spark => "Spark".to_owned(),
            Self::Dodged => "Clear".to_owned(),
            Self::RightGate => "Right gate".to_owned(),
            Self::Missed => "Missed your item".to_owned(),
            Self::WrongItem(kind) => format!("Wrong item: a {}", kind.name()),
            Self::EmptyPress => "Nothing in the zone".to_owned(),
            Self::Crashed => "Hit a barrier".to_owned(),
            Self::WrongGate(truth) => format!("Wrong gate: it was {truth}"),
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Points {
    pub items: i32,
    pub gates: i32,
    pub sparks: i32,
    pub streaks: i32,
}

impl Points {
    pub fn add(&mut self, verdict: Verdict, streak: i32) {
        match verdict {
            Verdict::Taken => self.items += verdict.points(),
            Verdict::RightGate => self.gates += verdict.points(),
            Verdict::Spark => return self.sparks += verdict.points(),
            _ => {}
        }
        self.streaks += STREAK_POINTS * (streak - 1).clamp(0, LONGEST_PAID_STREAK);
    }
}

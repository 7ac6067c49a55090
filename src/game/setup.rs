//! What decides a game.

use crate::random::Seed;
use crate::words::{ToValue, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u8);

impl Level {
    pub const FIRST: Self = Self(1);

    /// This level's row of a table with one row a level.
    pub fn of<T>(self, table: &[T]) -> &T {
        &table[usize::from(self.0).clamp(1, table.len()) - 1]
    }

    pub fn up(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn down(self) -> Self {
        Self(self.0.saturating_sub(1).max(1))
    }
}

impl ToValue for Level {
    fn to_value(&self) -> Value {
        self.0.to_value()
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pace {
    #[default]
    Normal,
    /// No time limits, and slower real-time games.
    Relaxed,
}

/// Counts the changes to a game's rules. Scores compete only within one revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u32);

impl Revision {
    pub const FIRST: Self = Self(1);
}

impl Default for Revision {
    fn default() -> Self {
        Self::FIRST
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    pub level: Level,
    pub pace: Pace,
}

#[cfg(test)]
impl Setup {
    pub fn new(seed: u64, level: u8) -> Self {
        Self {
            seed: Seed(seed),
            level: Level(level),
            pace: Pace::Normal,
        }
    }
}

//! How a game ended, and the record that is kept of it.

use super::{Level, Pace, Revision};
use crate::random::Seed;
use crate::words::{Message, msg};
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The mode of a result on a game that the player had seen before. It earns no stars, best or mastery.
pub const REPEAT: &str = "repeat";
/// The mode of a record that keeps the misses of a game which was left for a new one.
pub const ABANDONED: &str = "abandoned";
/// Among such a record's details, the side activity that was left.
pub const LEFT_MODE: &str = "left";

/// What a game hands to the arcade when it ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub won: bool,
    pub headline: Message,
    /// Stands under the score, where a comparison with the best would not fit the game.
    pub verdict: Option<Message>,
    /// Where the points came from. Penalties are negative.
    pub lines: Vec<(Message, i32)>,
    /// Up to three, in games that rate a result.
    pub stars: Option<u8>,
    /// Set for a side activity, whose score does not compete with those of the game proper.
    pub mode: Option<&'static str>,
    /// The side activity has a best score of its own.
    pub has_own_best: bool,
    /// The code of this game's [`Ghost`](super::ghost::Ghost).
    pub ghost: Option<String>,
    pub lessons: Lessons,
    /// The game's own figures, saved with the result.
    pub details: Map<String, Value>,
}

impl Default for Outcome {
    fn default() -> Self {
        Self {
            won: false,
            headline: msg!("game-over"),
            verdict: None,
            lines: Vec::new(),
            stars: None,
            mode: None,
            has_own_best: false,
            ghost: None,
            lessons: Lessons::default(),
            details: Map::new(),
        }
    }
}

impl Outcome {
    pub fn sum(&self) -> i32 {
        self.lines.iter().map(|(_, points)| points).sum()
    }

    pub fn score(&self) -> i32 {
        self.sum().max(0)
    }

    pub fn is_side_activity(&self) -> bool {
        self.mode.is_some_and(|mode| mode != REPEAT)
    }

    pub fn into_repeat(self) -> Self {
        Self {
            mode: Some(REPEAT),
            stars: None,
            lessons: Lessons::default(),
            ..self
        }
    }
}

/// What the player got wrong and right, by names that the game chooses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lessons {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<String>,
    /// What the player came across, which is only counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub met: Vec<String>,
}

/// A finished game, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    pub level: Level,
    pub seed: Seed,
    pub score: i32,
    pub won: bool,
    pub pace: Pace,
    /// When it ended, in RFC 3339.
    pub time: String,
    #[serde(default)]
    pub revision: Revision,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    /// Set if this was that day's game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// Tells this game from every other, however many copies of the program carried it on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<u64>,
    /// The code of its ghost, if this was the best result for its game number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<String>,
    #[serde(flatten)]
    pub lessons: Lessons,
    #[serde(default)]
    pub details: Map<String, Value>,
}

impl Record {
    /// The game's own figures as its own struct, or `None` if they do not have that form.
    pub fn figures<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.details).ok()
    }
}

/// The fields of a struct or of a JSON object.
pub fn fields(object: impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(object) {
        Ok(Value::Object(map)) => map,
        _ => Map::new(),
    }
}

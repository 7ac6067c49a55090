//! What each level brings.

use super::floor::Venue;
use crate::stage::Level;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub struct Recipe {
    level: Level,
    pub venue: Venue,
    pub seconds: i32,
    /// How long the studying takes at full focus, settled in and with no drink.
    pub study_seconds: i32,
    pub money: i32,
    /// How hard noise drains focus, in percent. The first level leaves a newcomer time to read the room.
    pub drain: i32,
    /// Mean seconds between parties.
    pub arrival_gap: i32,
    /// Seconds between the noisy parties that take a fancy to the student's part of the room.
    pub neighbour_gap: i32,
    pub event_gap: i32,
}

/// A save names a recipe by its level.
impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.level.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Level::deserialize(deserializer)?.of(&RECIPES))
    }
}

pub const RECIPES: [Recipe; 5] = [
    Recipe {
        level: Level(1),
        venue: Venue::CornerCafe,
        seconds: 180,
        study_seconds: 118,
        money: 10,
        drain: 50,
        arrival_gap: 16,
        neighbour_gap: 45,
        event_gap: 45,
    },
    Recipe {
        level: Level(2),
        venue: Venue::ReadingRoom,
        seconds: 175,
        study_seconds: 116,
        money: 8,
        drain: 100,
        arrival_gap: 12,
        neighbour_gap: 27,
        event_gap: 32,
    },
    Recipe {
        level: Level(3),
        venue: Venue::StationBar,
        seconds: 175,
        study_seconds: 116,
        money: 7,
        drain: 100,
        arrival_gap: 9,
        neighbour_gap: 24,
        event_gap: 26,
    },
    Recipe {
        level: Level(4),
        venue: Venue::CornerCafe,
        seconds: 175,
        study_seconds: 116,
        money: 7,
        drain: 100,
        arrival_gap: 9,
        neighbour_gap: 28,
        event_gap: 28,
    },
    Recipe {
        level: Level(5),
        venue: Venue::ReadingRoom,
        seconds: 175,
        study_seconds: 116,
        money: 7,
        drain: 100,
        arrival_gap: 8,
        neighbour_gap: 26,
        event_gap: 24,
    },
];

pub const DESCRIPTIONS: [&str; RECIPES.len()] = [
    "The corner café on a slow morning",
    "The reading room: no seat stays quiet",
    "The station bar, on less money",
    "The corner café at lunchtime",
    "The reading room in exam week",
];

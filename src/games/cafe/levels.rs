//! What each level brings.

use super::floor::{CORNER_CAFE, Drawing, READING_ROOM, STATION_BAR};

pub struct Recipe {
    pub drawing: &'static Drawing,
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

const fn recipe(drawing: &'static Drawing, seconds: i32, study_seconds: i32, money: i32, gaps: [i32; 3]) -> Recipe {
    Recipe {
        drawing,
        seconds,
        study_seconds,
        money,
        drain: 100,
        arrival_gap: gaps[0],
        neighbour_gap: gaps[1],
        event_gap: gaps[2],
    }
}

pub const RECIPES: [Recipe; 5] = [
    Recipe { drain: 50, ..recipe(&CORNER_CAFE, 180, 118, 10, [16, 45, 45]) },
    recipe(&READING_ROOM, 175, 116, 8, [12, 27, 32]),
    recipe(&STATION_BAR, 175, 116, 7, [9, 24, 26]),
    recipe(&CORNER_CAFE, 175, 116, 7, [9, 28, 28]),
    recipe(&READING_ROOM, 175, 116, 7, [8, 26, 24]),
];

pub const DESCRIPTIONS: [&str; RECIPES.len()] = [
    "The corner café on a slow morning",
    "The reading room: no seat stays quiet",
    "The station bar, on less money",
    "The corner café at lunchtime",
    "The reading room in exam week",
];

//! The game of a day, which follows from its date alone.

use super::{Level, Pace};
use crate::random::Seed;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// A seed reads as its date, a digit for the game, and three from which the game may choose.
/// No two days or games share one, and the arcade makes up none so long by itself.
const CHOICES: u64 = 1000;
const SLOTS: u64 = 10;

/// A game's place in the daily games. Changing it would change past days.
#[derive(Clone, Copy)]
pub struct Daily {
    /// A digit that no other game has.
    pub slot: u8,
    /// From Monday to Sunday.
    pub levels: [u8; 7],
}

impl Daily {
    pub fn level(self, day: Date) -> Level {
        Level(self.levels[day.weekday().to_monday_zero_offset() as usize])
    }

    pub fn seeds(self, day: Date) -> Vec<Seed> {
        let year = u64::from(day.year().unsigned_abs());
        let digits = year * 10_000 + day.month() as u64 * 100 + day.day() as u64;
        let first = (digits * SLOTS + u64::from(self.slot)) * CHOICES;
        (first..first + CHOICES).map(Seed).collect()
    }
}

/// The day that a seed would belong to.
pub fn day_of(seed: Seed) -> Option<Date> {
    let digits = seed.0 / CHOICES / SLOTS;
    let year = i16::try_from(digits / 10_000).ok()?;
    Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()
}

/// How the first try at a day's game went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstTry {
    /// `None` if it was left for another try.
    pub score: Option<i32>,
    pub stars: u8,
    pub pace: Pace,
}

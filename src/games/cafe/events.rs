//! The room's own noises, and the events that turn them up. Every event is signalled before it begins.

use super::floor::Floor;
use super::noise::{Cause, Source};
use crate::stage::{Rng, SECOND};
use serde::{Deserialize, Serialize};

pub const WARNING_TICKS: i32 = 5 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Grinding,
    LoudMusic,
    Rush,
}

impl Happening {
    pub const ALL: [Self; 3] = [Self::Grinding, Self::LoudMusic, Self::Rush];

    /// The fixture that it turns up, at rest or at full strength.
    pub fn source(self, floor: &Floor, is_on: bool) -> Source {
        let (cause, at, resting, raised) = match self {
            Self::Grinding => (Cause::Grinder, floor.grinder, (44, 240), (120, 380)),
            Self::LoudMusic => (Cause::Music, floor.speaker, (44, 200), (100, 380)),
            Self::Rush => (Cause::Door, floor.door, (40, 180), (85, 300)),
        };
        let (loudness, reach) = if is_on { raised } else { resting };
        Source {
            cause,
            at,
            loudness,
            reach,
        }
    }

    pub fn warning(self) -> &'static str {
        match self {
            Self::Grinding => "The grinder starts",
            Self::LoudMusic => "The music goes up",
            Self::Rush => "The lunch rush begins",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Schedule {
    rng: Rng,
    gap: i32,
    next: Happening,
    starts: i32,
    ends: i32,
}

impl Schedule {
    pub fn new(mut rng: Rng, gap_seconds: i32) -> Self {
        let next = rng.pick(&Happening::ALL);
        let mut schedule = Self {
            rng,
            gap: gap_seconds * SECOND,
            next,
            starts: 0,
            ends: 0,
        };
        schedule.tick(0);
        schedule
    }

    pub fn tick(&mut self, now: i32) {
        if now >= self.ends {
            self.next = self
                .rng
                .pick_any(
                    Happening::ALL
                        .into_iter()
                        .filter(|&other| other != self.next),
                )
                .unwrap_or(self.next);
            self.starts = now + self.rng.range(self.gap / 2..=self.gap).max(WARNING_TICKS);
            self.ends = self.starts + self.rng.range(10 * SECOND..=14 * SECOND);
        }
    }

    pub fn current(&self, now: i32) -> Option<Happening> {
        (now >= self.starts).then_some(self.next)
    }

    /// What is about to happen, and in how many ticks.
    pub fn coming(&self, now: i32) -> Option<(Happening, i32)> {
        (1..=WARNING_TICKS)
            .contains(&(self.starts - now))
            .then_some((self.next, self.starts - now))
    }
}

//! What happens to the whole room. Every event is signalled before it begins.

use super::noise::{Cause, Source};
use super::venue::{SeatId, Venue};
use crate::random::Rng;
use crate::scene::SECOND;
use serde::{Deserialize, Serialize};

pub const WARNING_TICKS: i32 = 4 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Grinding,
    LoudMusic,
    Rush,
    Busker,
    Cloud,
    PowerCut,
    Lull,
    Sunshine,
    HappyHour,
}

impl Happening {
    pub const ALL: [Self; 9] = [
        Self::Grinding,
        Self::LoudMusic,
        Self::Rush,
        Self::Busker,
        Self::Cloud,
        Self::PowerCut,
        Self::Lull,
        Self::Sunshine,
        Self::HappyHour,
    ];

    pub fn is_good_news(self) -> bool {
        matches!(self, Self::Lull | Self::Sunshine | Self::HappyHour)
    }

    fn seconds(self) -> i32 {
        match self {
            Self::Grinding => 5,
            Self::PowerCut | Self::LoudMusic => 8,
            Self::HappyHour => 16,
            _ => 12,
        }
    }

    pub fn source(self, venue: Venue) -> Option<Source> {
        let (cause, at, loudness, reach) = match self {
            Self::Grinding => (Cause::Counter, venue.grinder(), 110, 480),
            Self::LoudMusic => (Cause::Music, venue.speaker(), 80, 420),
            Self::Rush => (Cause::Door, venue.door(), 70, 380),
            Self::Busker => (
                Cause::Street,
                venue.seat(SeatId(1)).at.shifted(0, -110),
                90,
                380,
            ),
            _ => return None,
        };
        Some(Source {
            cause,
            at,
            loudness,
            reach,
        })
    }
}

/// What the room sounds like with nobody in it.
pub fn background(venue: Venue) -> [Source; 2] {
    [
        Source {
            cause: Cause::Counter,
            at: venue.queue(1),
            loudness: 48,
            reach: 300,
        },
        Source {
            cause: Cause::Music,
            at: venue.speaker(),
            loudness: 14,
            reach: 220,
        },
    ]
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Schedule {
    rng: Rng,
    /// Drawn from the end, so none comes twice until all have come.
    to_come: Vec<Happening>,
    next: Happening,
    starts: i32,
    ends: i32,
}

impl Schedule {
    pub fn new(rng: Rng) -> Self {
        Self {
            rng,
            to_come: Vec::new(),
            next: Happening::Lull,
            starts: i32::MAX,
            ends: 0,
        }
    }

    pub fn tick(&mut self, now: i32, gap_seconds: i32) {
        if now < self.ends {
            return;
        }
        if self.to_come.is_empty() {
            self.to_come = self.rng.shuffled(Happening::ALL);
        }
        self.next = self.to_come.pop().unwrap_or(self.next);
        self.starts = now
            + WARNING_TICKS
            + self
                .rng
                .range(gap_seconds * SECOND / 2..=gap_seconds * SECOND);
        self.ends = self.starts + self.next.seconds() * SECOND;
    }

    pub fn current(&self, now: i32) -> Option<Happening> {
        (now >= self.starts).then_some(self.next)
    }

    pub fn ticks_left(&self, now: i32) -> i32 {
        self.ends - now
    }

    /// What is about to happen, and in how many ticks.
    pub fn coming(&self, now: i32) -> Option<(Happening, i32)> {
        let ticks = self.starts.saturating_sub(now);
        (1..=WARNING_TICKS)
            .contains(&ticks)
            .then_some((self.next, ticks))
    }
}

//! What each level brings. The days of exam week follow the same five.

use super::task::Work::{self, Call, Cards, Reading, Typing};
use super::venue::Venue;
use crate::words::{Message, msg};

pub struct Recipe {
    pub venue: Venue,
    pub seconds: i32,
    /// With the seconds that each takes at the plain rate.
    pub tasks: &'static [(Work, i32)],
    pub money: i32,
    /// How hard a poor seat drains focus, in percent.
    pub drain: i32,
    /// The most that sit at once.
    pub customers: usize,
    /// The percentage of them who make a noise.
    pub noisy_share: i32,
    /// Mean seconds between customers, between those who take a fancy to the student's corner, and between events.
    pub arrival_gap: i32,
    pub neighbour_gap: i32,
    pub event_gap: i32,
}

pub const RECIPES: [Recipe; 5] = [
    Recipe {
        venue: Venue::CornerCafe,
        seconds: 150,
        tasks: &[(Reading, 48), (Typing, 34), (Reading, 30)],
        money: 8,
        drain: 60,
        customers: 4,
        noisy_share: 20,
        arrival_gap: 12,
        neighbour_gap: 32,
        event_gap: 40,
    },
    Recipe {
        venue: Venue::ReadingRoom,
        seconds: 170,
        tasks: &[(Reading, 42), (Typing, 40), (Cards, 24)],
        money: 8,
        drain: 65,
        customers: 5,
        noisy_share: 35,
        arrival_gap: 9,
        neighbour_gap: 26,
        event_gap: 24,
    },
    Recipe {
        venue: Venue::StationBar,
        seconds: 180,
        tasks: &[(Reading, 36), (Typing, 36), (Cards, 22), (Call, 14)],
        money: 8,
        drain: 70,
        customers: 6,
        noisy_share: 45,
        arrival_gap: 7,
        neighbour_gap: 22,
        event_gap: 18,
    },
    Recipe {
        venue: Venue::Glasshouse,
        seconds: 180,
        tasks: &[(Reading, 36), (Typing, 36), (Cards, 22), (Call, 14)],
        money: 8,
        drain: 72,
        customers: 6,
        noisy_share: 50,
        arrival_gap: 6,
        neighbour_gap: 20,
        event_gap: 14,
    },
    Recipe {
        venue: Venue::Cellar,
        seconds: 180,
        tasks: &[(Reading, 36), (Typing, 36), (Cards, 22), (Call, 14)],
        money: 7,
        drain: 72,
        customers: 6,
        noisy_share: 55,
        arrival_gap: 6,
        neighbour_gap: 18,
        event_gap: 12,
    },
];

pub fn descriptions() -> [Message; RECIPES.len()] {
    [
        msg!("cafe-level-1"),
        msg!("cafe-level-2"),
        msg!("cafe-level-3"),
        msg!("cafe-level-4"),
        msg!("cafe-level-5"),
    ]
}

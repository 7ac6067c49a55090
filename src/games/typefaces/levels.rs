//! What each level asks.

use crate::words::{Message, msg};

pub const PAIRS: usize = 4;

pub struct Recipe {
    pub side: usize,
    /// Par is this, or up to two more.
    pub least_par: usize,
    /// How many inks a poster has beside its ground. With fewer, its fragments look more alike.
    pub inks: usize,
    pub preview_seconds: i32,
    /// `None` where the reference stays on show.
    pub peeks: Option<u8>,
    pub tile_seconds: i32,
    pub distractors: usize,
    /// No two families on the board are nearer than this, in tenths of a percent of cap height.
    pub least_distance: u16,
    /// How many distractors are chosen for being as like a pair as that allows.
    pub look_alikes: usize,
    pub pair_seconds: i32,
    pub mistakes_allowed: i32,
    /// The score that earns three stars.
    pub target: i32,
}

pub const RECIPES: [Recipe; 8] = [
    Recipe {
        side: 3,
        least_par: 10,
        inks: 4,
        preview_seconds: 12,
        peeks: None,
        tile_seconds: 210,
        distractors: 1,
        least_distance: 85,
        look_alikes: 0,
        pair_seconds: 150,
        mistakes_allowed: 5,
        target: 2200,
    },
    Recipe {
        side: 3,
        least_par: 14,
        inks: 4,
        preview_seconds: 11,
        peeks: None,
        tile_seconds: 200,
        distractors: 2,
        least_distance: 75,
        look_alikes: 0,
        pair_seconds: 140,
        mistakes_allowed: 5,
        target: 2200,
    },
    Recipe {
        side: 3,
        least_par: 18,
        inks: 3,
        preview_seconds: 10,
        peeks: None,
        tile_seconds: 190,
        distractors: 3,
        least_distance: 65,
        look_alikes: 1,
        pair_seconds: 130,
        mistakes_allowed: 4,
        target: 2200,
    },
    Recipe {
        side: 3,
        least_par: 22,
        inks: 3,
        preview_seconds: 9,
        peeks: None,
        tile_seconds: 180,
        distractors: 4,
        least_distance: 58,
        look_alikes: 2,
        pair_seconds: 120,
        mistakes_allowed: 4,
        target: 2200,
    },
    Recipe {
        side: 4,
        least_par: 22,
        inks: 3,
        preview_seconds: 8,
        peeks: Some(8),
        tile_seconds: 360,
        distractors: 5,
        least_distance: 52,
        look_alikes: 2,
        pair_seconds: 115,
        mistakes_allowed: 4,
        target: 2400,
    },
    Recipe {
        side: 4,
        least_par: 26,
        inks: 3,
        preview_seconds: 7,
        peeks: Some(6),
        tile_seconds: 340,
        distractors: 6,
        least_distance: 46,
        look_alikes: 3,
        pair_seconds: 110,
        mistakes_allowed: 3,
        target: 2400,
    },
    Recipe {
        side: 4,
        least_par: 30,
        inks: 2,
        preview_seconds: 6,
        peeks: Some(5),
        tile_seconds: 320,
        distractors: 7,
        least_distance: 42,
        look_alikes: 4,
        pair_seconds: 105,
        mistakes_allowed: 3,
        target: 2400,
    },
    Recipe {
        side: 4,
        least_par: 34,
        inks: 2,
        preview_seconds: 5,
        peeks: Some(4),
        tile_seconds: 300,
        distractors: 8,
        least_distance: 37,
        look_alikes: 4,
        pair_seconds: 100,
        mistakes_allowed: 3,
        target: 2400,
    },
];

pub fn descriptions() -> Vec<Message> {
    let describe = |(index, recipe): (usize, &Recipe)| {
        let (side, cards) = (recipe.side, 2 * PAIRS + recipe.distractors);
        match index {
            0 => msg!("typefaces-level-1", side),
            1 => msg!("typefaces-level-2", cards, side),
            2 => msg!("typefaces-level-3", cards, side),
            3 => msg!("typefaces-level-4", cards, side),
            4 => msg!("typefaces-level-5", side),
            5 => msg!("typefaces-level-6", side),
            6 => msg!("typefaces-level-7", cards, side),
            _ => msg!("typefaces-level-8", side),
        }
    };
    RECIPES.iter().enumerate().map(describe).collect()
}

//! What each level asks.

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

const fn recipe(
    tiles: (usize, usize, usize, i32, Option<u8>, i32),
    pairs: (usize, u16, usize, i32, i32),
    target: i32,
) -> Recipe {
    let (side, least_par, inks, preview_seconds, peeks, tile_seconds) = tiles;
    let (distractors, least_distance, look_alikes, pair_seconds, mistakes_allowed) = pairs;
    Recipe {
        side,
        least_par,
        inks,
        preview_seconds,
        peeks,
        tile_seconds,
        distractors,
        least_distance,
        look_alikes,
        pair_seconds,
        mistakes_allowed,
        target,
    }
}

pub const RECIPES: [Recipe; 8] = [
    recipe((3, 10, 4, 12, None, 210), (1, 85, 0, 150, 5), 2200),
    recipe((3, 14, 4, 11, None, 200), (2, 75, 0, 140, 5), 2200),
    recipe((3, 18, 3, 10, None, 190), (3, 65, 1, 130, 4), 2200),
    recipe((3, 22, 3, 9, None, 180), (4, 58, 2, 120, 4), 2200),
    recipe((4, 22, 3, 8, Some(8), 360), (5, 52, 2, 115, 4), 2400),
    recipe((4, 26, 3, 7, Some(6), 340), (6, 46, 3, 110, 3), 2400),
    recipe((4, 30, 2, 6, Some(5), 320), (7, 42, 4, 105, 3), 2400),
    recipe((4, 34, 2, 5, Some(4), 300), (8, 37, 4, 100, 3), 2400),
];

pub const DESCRIPTIONS: [&str; RECIPES.len()] = [
    "3 by 3, then the most distinct faces",
    "3 by 3, shuffled further; two distractors",
    "3 by 3 in fewer inks; the first look-alike face",
    "3 by 3, fully shuffled; four distractors",
    "4 by 4, with the picture only by peeks",
    "4 by 4; faces from the same school",
    "4 by 4 in two inks; seven distractors",
    "4 by 4 in two inks; the closest faces of all",
];

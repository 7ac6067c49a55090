//! Where the puzzle's points come from.

use super::pairs::Pairs;
use super::tiles::Sliding;

pub const HINT_COST: i32 = 40;
pub const PAIR_HINT_COST: i32 = 120;
pub const WRONG_COST: i32 = 75;
pub const PAIR_POINTS: i32 = 100;
const ROUND_POINTS: i32 = 500;
const POINTS_A_SECOND: i32 = 2;
const EXCESS_MOVE_COST: i32 = 4;
/// However long the way was, finishing a picture is worth more than giving up.
const MOST_EXCESS_COST: i32 = 400;

pub fn free_moves(par: i32) -> i32 {
    2 * par
}

/// `spare_seconds` has an entry for each round that has been cleared.
pub fn lines(sliding: &Sliding, pairs: &Pairs, spare_seconds: &[i32]) -> Vec<(String, i32)> {
    let tiles = &sliding.tiles;
    let excess = (tiles.moves - free_moves(tiles.par)).max(0);
    let lines = [
        ("Rounds cleared", ROUND_POINTS * spare_seconds.len() as i32),
        ("Typeface pairs", PAIR_POINTS * pairs.found.len() as i32),
        ("Fast matches", pairs.speed_points),
        ("Streaks", tiles.streak_points + pairs.streak_points),
        ("Time left", POINTS_A_SECOND * spare_seconds.iter().sum::<i32>()),
        ("Wrong pairs", -WRONG_COST * pairs.misses.len() as i32),
        ("Hints", -HINT_COST * tiles.hints_taken - PAIR_HINT_COST * pairs.hints_taken),
        ("Moves well over par", -(EXCESS_MOVE_COST * excess).min(MOST_EXCESS_COST)),
    ];
    lines.map(|(label, points)| (label.to_owned(), points)).into()
}

pub fn stars(score: i32, target: i32) -> u8 {
    1 + u8::from(4 * score >= 3 * target) + u8::from(score >= target)
}

//! Where the puzzle's points come from.

use super::tiles::Sliding;
use crate::games::typefaces::Pairs;

use crate::games::typefaces::points::{
    EXCESS_MOVE_COST, HINT_COST, MOST_EXCESS_COST, PAIR_HINT_COST, PAIR_POINTS, POINTS_A_SECOND,
    ROUND_POINTS, WRONG_COST, free_moves,
};

/// `spare_seconds` has an entry for each round that has been cleared.
pub fn lines(sliding: &Sliding, pairs: &Pairs, spare_seconds: &[i32]) -> Vec<(String, i32)> {
    let tiles = &sliding.tiles;
    let excess = (tiles.moves - free_moves(tiles.par)).max(0);
    let lines = [
        ("Rounds cleared", ROUND_POINTS * spare_seconds.len() as i32),
        ("Typeface pairs", PAIR_POINTS * pairs.found.len() as i32),
        ("Fast matches", pairs.speed_points),
        ("Streaks", tiles.streak_points + pairs.streak_points),
        (
            "Time left",
            POINTS_A_SECOND * spare_seconds.iter().sum::<i32>(),
        ),
        ("Wrong pairs", -WRONG_COST * pairs.misses.len() as i32),
        (
            "Hints",
            -HINT_COST * tiles.hints_taken - PAIR_HINT_COST * pairs.hinted.len() as i32,
        ),
        (
            "Moves well over par",
            -(EXCESS_MOVE_COST * excess).min(MOST_EXCESS_COST),
        ),
    ];
    lines
        .map(|(label, points)| (label.to_owned(), points))
        .into()
}

/// A hinted pair proves nothing, so each of the first two takes a star out of reach.
pub fn stars(score: i32, target: i32, hinted_pairs: usize) -> u8 {
    let earned = 1 + u8::from(4 * score >= 3 * target) + u8::from(score >= target);
    earned.min(3 - hinted_pairs.min(2) as u8)
}

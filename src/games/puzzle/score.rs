//! Where the puzzle's points come from.

use super::tiles::Sliding;
use crate::games::typefaces::Pairs;
use crate::games::typefaces::points::{
    EXCESS_MOVE_COST, HINT_COST, MOST_EXCESS_COST, PAIR_HINT_COST, PAIR_POINTS, POINTS_A_SECOND,
    ROUND_POINTS, WRONG_COST, free_moves,
};
use crate::words::{Message, msg};

/// `spare_seconds` has an entry for each round that has been cleared.
pub fn lines(sliding: &Sliding, pairs: &Pairs, spare_seconds: &[i32]) -> Vec<(Message, i32)> {
    let tiles = &sliding.tiles;
    let excess = (tiles.moves - free_moves(tiles.par)).max(0);
    vec![
        (
            msg!("puzzle-score-rounds"),
            ROUND_POINTS * spare_seconds.len() as i32,
        ),
        (
            msg!("puzzle-score-pairs"),
            PAIR_POINTS * pairs.found.len() as i32,
        ),
        (msg!("puzzle-score-speed"), pairs.speed_points),
        (
            msg!("puzzle-score-streaks"),
            tiles.streak_points + pairs.streak_points,
        ),
        (
            msg!("puzzle-score-time"),
            POINTS_A_SECOND * spare_seconds.iter().sum::<i32>(),
        ),
        (
            msg!("puzzle-score-wrong"),
            -WRONG_COST * pairs.misses.len() as i32,
        ),
        (
            msg!("puzzle-score-hints"),
            -HINT_COST * tiles.hints_taken - PAIR_HINT_COST * pairs.hinted.len() as i32,
        ),
        (
            msg!("puzzle-score-moves"),
            -(EXCESS_MOVE_COST * excess).min(MOST_EXCESS_COST),
        ),
    ]
}

/// A hinted pair proves nothing, so each of the first two takes a star out of reach.
pub fn stars(score: i32, target: i32, hinted_pairs: usize) -> u8 {
    let earned = 1 + u8::from(4 * score >= 3 * target) + u8::from(score >= target);
    earned.min(3 - hinted_pairs.min(2) as u8)
}

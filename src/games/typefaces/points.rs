//! What each thing in the puzzle earns or costs.

pub const HINT_COST: i32 = 40;
pub const PAIR_HINT_COST: i32 = 120;
pub const WRONG_COST: i32 = 75;
pub const PAIR_POINTS: i32 = 100;
pub const ROUND_POINTS: i32 = 500;
pub const POINTS_A_SECOND: i32 = 2;
pub const EXCESS_MOVE_COST: i32 = 4;
/// However long the way was, finishing a picture is worth more than giving up.
pub const MOST_EXCESS_COST: i32 = 400;
/// Moves cost nothing up to this many times the fewest possible.
pub const FREE_MOVES_FACTOR: i32 = 2;

pub fn free_moves(par: i32) -> i32 {
    FREE_MOVES_FACTOR * par
}

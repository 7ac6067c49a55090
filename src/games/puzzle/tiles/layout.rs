//! The measures and targets of round 1, which the hand and the view share.

use super::board::Board;
use crate::games::puzzle::artwork::SIZE;
use crate::stage::{Direction, Point, Series, Target};

pub const TILE: Series = Series("tile");
pub const PEEK: Target = Target::named("peek");

pub fn cell_size(board: &Board) -> i32 {
    SIZE / board.side() as i32
}

pub fn towards(way: Direction, pixels: i32) -> Point {
    Point::new(way.step().x * pixels, way.step().y * pixels)
}

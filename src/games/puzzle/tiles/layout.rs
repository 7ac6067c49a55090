//! The measures of round 1, which the hand and the view share.

use crate::games::puzzle::artwork::SIZE;
use crate::games::puzzle::board::Board;
use crate::stage::{Direction, Point};

pub fn cell_size(board: &Board) -> i32 {
    SIZE / board.side() as i32
}

pub fn towards(way: Direction, pixels: i32) -> Point {
    Point::new(way.step().x * pixels, way.step().y * pixels)
}

//! The measures of round 1, which its input and its view share.

use crate::games::puzzle::artwork::SIZE;
use crate::games::puzzle::board::Board;

pub fn cell_size(board: &Board) -> i32 {
    SIZE / board.side() as i32
}

//! The layout of the pattern databases, shared by the solver and by the build script, which makes them.
//!
//! A key holds the cell of each of a pattern's tiles in four bits. Its entry is two bits: how many pairs of
//! moves the pattern needs beyond its tiles' Manhattan distances, up to three.

/// The home cells of the top left six tiles. Mirrored, the same table serves the top right six.
pub const BLOCK: [u8; 6] = [0, 1, 4, 5, 8, 9];
/// The home cells of the bottom row's tiles.
pub const ROW: [u8; 3] = [12, 13, 14];
/// Where the row's entries begin, after the block's.
pub const ROW_OFFSET: u32 = 1 << (4 * BLOCK.len());

/// The Manhattan distance between two cells.
pub const fn steps(side: u8, from: u8, to: u8) -> u8 {
    (from % side).abs_diff(to % side) + (from / side).abs_diff(to / side)
}

//! The lanes of the road.

pub const LANES: usize = 5;
pub const MIDDLE_LANE: usize = LANES / 2;
/// At a fork, this lane and those to its right lead to the hard road.
pub const FIRST_HARD_LANE: usize = MIDDLE_LANE + 1;

//! The lanes of the road.

pub const LANES: usize = 5;
pub const MIDDLE_LANE: usize = LANES / 2;

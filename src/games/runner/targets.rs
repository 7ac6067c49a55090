//! What can be pressed in the runner.

use crate::stage::{Series, Target};

pub const HIT: Target = Target::named("hit");
pub const LANE: Series = Series("lane");
pub const PRACTICE: Target = Target::named("practice");
pub const CHECK: Target = Target::named("check");

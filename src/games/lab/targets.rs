//! What can be pressed in the Lab.

use crate::scene::{Series, Target};

pub const TEXT: Target = Target::named("text");
pub const QUERY: Target = Target::named("query");
pub const CLEAR: Target = Target::named("clear");
pub const STEP_UP: Target = Target::named("step-up");
pub const STEP_DOWN: Target = Target::named("step-down");
pub const CHARACTER: Series = Series("character");
pub const BIT: Series = Series("bit");
pub const PAGE: Series = Series("page");
pub const COPY: Series = Series("copy");
pub const USE: Series = Series("use");
pub const FOUND: Series = Series("found");
pub const EXAMPLE: Series = Series("example");

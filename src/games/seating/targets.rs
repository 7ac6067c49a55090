//! What can be pressed in the studio.

use crate::stage::{Series, Target};

pub const TO_STUDIO: Target = Target::named("studio");
pub const TO_LOBBY: Target = Target::named("lobby");
pub const ROW: Series = Series("row");

pub const RESET: Target = Target::named("reset");

pub const PREVIOUS_PAGE: Target = Target::PREVIOUS_PAGE;
pub const NEXT_PAGE: Target = Target::NEXT_PAGE;
pub const NEXT_PROBLEM: Target = Target::named("next-problem");

//! What can be pressed in the puzzle.

use crate::scene::{Series, Target};

pub const CONTINUE: Target = Target::named("continue");
pub const HINT: Target = Target::named("hint");
pub const PEEK: Target = Target::named("peek");
pub const STUDY: Target = Target::named("study");
pub const TILE: Series = Series("tile");
pub const CARDS: Series = Series("card");
pub const SHOW: Series = Series("show");

//! Round 2: typeface pairs.

mod cue;
mod deal;
mod distance;
mod rules;
mod traits;
pub mod view;

pub use cue::Cue;
pub use rules::Pairs;

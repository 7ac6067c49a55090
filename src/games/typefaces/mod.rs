//! Typeface pairs: round 2 of the puzzle, and one of the drills.

mod anatomy;
pub mod book;
mod cue;
pub mod deal;
pub mod distance;
pub mod fairness;
mod lesson;
pub mod levels;
pub mod note;
pub mod overlay;
pub mod palette;
pub mod points;
mod rules;
pub mod table;
pub mod targets;
pub mod view;

pub use cue::{Cue, Misses};
pub use rules::{Pairs, Played};

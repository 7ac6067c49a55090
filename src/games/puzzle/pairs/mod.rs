//! Typeface pairs: round 2 of the puzzle, and one of the drills.

mod anatomy;
pub mod book;
mod cue;
mod deal;
pub mod distance;
pub mod fairness;
mod lesson;
pub mod note;
pub mod overlay;
mod rules;
pub mod table;
pub mod view;

pub use cue::{Cue, Misses};
pub use rules::{Pairs, Played};

//! The games. Each is a folder and one line in [`all`]. `board`, `typefaces` and `unicode` hold what several share.

mod board;
mod cafe;
mod challenge;
mod codes;
mod drills;

#[cfg(test)]
pub mod example;
mod lab;
pub mod puzzle;
mod runner;
mod typefaces;
mod unicode;

use crate::game::{Game, OnShelf};

/// Every game, in shelf order. The first opens by default.
pub fn all() -> Vec<Box<dyn Game>> {
    vec![
        Box::new(codes::Codes),
        Box::new(challenge::Challenge),
        Box::new(OnShelf(lab::Lab)),
        Box::new(puzzle::GraphicPuzzle::default()),
        Box::new(drills::Drills::default()),
        Box::new(runner::NeuroRunner),
        Box::new(cafe::CafeStudy),
    ]
}

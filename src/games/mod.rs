//! The games. Each is a folder and one line in [`cabinets`].

mod cafe;
mod codes;
pub mod puzzle;
mod runner;
pub mod seating;

use crate::stage::Cabinet;

/// Every game, in shelf order. The first opens by default.
pub fn cabinets() -> Vec<Box<dyn Cabinet>> {
    vec![
        Box::new(codes::CodesCabinet),
        Box::new(codes::ChallengeCabinet),
        Box::new(codes::LabCabinet),
        Box::new(puzzle::PuzzleCabinet::default()),
        Box::new(puzzle::DrillsCabinet::default()),
        Box::new(runner::RunnerCabinet),
        Box::new(cafe::CafeCabinet),
        Box::new(seating::SeatingCabinet::default()),
    ]
}

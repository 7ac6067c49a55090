//! The games. Each is a folder and one line in [`cabinets`].

mod board;
mod cafe;
mod challenge;
mod codes;
mod drills;
mod lab;
pub mod puzzle;
mod runner;
mod typefaces;
mod unicode;

use crate::game::Cabinet;

/// Every game, in shelf order. The first opens by default.
pub fn cabinets() -> Vec<Box<dyn Cabinet>> {
    vec![
        Box::new(codes::CodesCabinet),
        Box::new(challenge::ChallengeCabinet),
        Box::new(lab::LabCabinet),
        Box::new(puzzle::PuzzleCabinet::default()),
        Box::new(drills::DrillsCabinet::default()),
        Box::new(runner::RunnerCabinet),
        Box::new(cafe::CafeCabinet),
        Box::new(crate::planner::SeatingCabinet::default()),
    ]
}

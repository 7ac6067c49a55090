//! Round 1: the sliding composition.

mod board;
mod guide;
mod hand;
pub mod layout;
mod rules;
pub mod view;

pub use board::{Board, BoardError};
pub use hand::Sliding;

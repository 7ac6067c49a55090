//! Round 1: the sliding composition.

pub mod critique;
mod guide;
mod hand;
mod layout;
mod rules;
pub mod view;

pub use hand::Sliding;

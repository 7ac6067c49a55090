//! Round 1: the sliding composition.

pub mod critique;
mod guide;
mod layout;
mod rules;
mod sliding;
pub mod view;

pub use sliding::Sliding;

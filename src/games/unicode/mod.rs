//! Characters, their codes and their bits, for the games about text.

pub mod bits;
pub mod character;
pub mod notation;

//! What the window and scripts share: an arcade with its renderer, and the desktop behind them.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod host;
mod options;

pub(crate) use host::{Host, fresh_chance, today};
pub use options::Options;

/// What went wrong, in words for the player.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn of(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

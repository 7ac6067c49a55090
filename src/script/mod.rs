//! Play without a window: the steps of a script, the session that runs them, and recording.

mod dump;
mod files;
mod record;
mod session;
mod step;

pub(crate) use files::read_limited;
pub(crate) use record::Recorder;
pub(crate) use session::GameFile;
pub use session::{Options, Session};
pub(crate) use step::{LONGEST_LINE, Step};

/// What went wrong, in words for the player.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

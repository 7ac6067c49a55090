//! Play without a window: the steps of a script, the session that runs them, and recording.

mod dump;
mod record;
mod session;
mod soundtrack;
mod step;

pub(crate) use record::{RECORDING, Recorder};
pub use session::Session;
pub(crate) use step::{LONGEST_LINE, Step};

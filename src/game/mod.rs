//! The contracts between the arcade and what it runs, and the parts that games share.

pub mod about;
pub mod contract;
pub mod daily;
pub mod effects;
pub mod mastery;
pub mod outcome;
pub mod picker;
pub mod review;
pub mod setup;
pub mod snapshot;
pub mod walker;

pub use about::{About, FileKind, Instruction, Shortcut, Tempo};
pub use contract::{Cabinet, Game};
pub use effects::{Chore, Effects, Export, Request};
pub use outcome::{History, Outcome};
pub use setup::{Level, Pace, Revision, Setup};
pub use snapshot::{Attachment, Snapshot, Unreadable, Worth};

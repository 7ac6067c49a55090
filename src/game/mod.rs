//! The contracts between the arcade and what it runs, and the parts that games share.

mod about;
pub mod card;
mod contract;
pub mod daily;
pub mod effects;
pub mod ghost;
pub mod history;
pub mod library;
pub mod mastery;
pub mod mistake;
pub mod outcome;
pub mod people;
pub mod picker;
pub mod review;
mod setup;
pub mod snapshot;
pub mod teaching;
pub mod walker;

pub use about::{About, Category, FileKind, Instruction, Shortcut, SideGame, Tempo};
pub use card::Card;
pub use contract::{
    Arrival, Game, OnShelf, Past, ReadsFiles, Refused, Report, Scores, Screen, Status, Steering,
    Tool,
};
pub use daily::Daily;
pub use effects::{Effects, Export, Preload};
pub use history::History;
pub use outcome::Outcome;
pub use review::Review;
pub use setup::{Level, Pace, Revision, Setup};
pub use snapshot::{Attachment, Importance, Snapshot, Unreadable};

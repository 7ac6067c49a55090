//! What every game stands on: geometry, the Scene, text, input, widgets and the contract with the
//! arcade.

pub mod about;
pub mod color;
mod contrast;
pub mod cue;
pub mod daily;
pub mod device;
pub mod effects;
pub mod field;
pub mod game;
pub mod geometry;
mod hit;
pub mod image;
pub mod input;
pub mod keyboard;
pub mod keys;
pub mod mastery;
pub mod motion;
pub mod outcome;
pub mod picker;
pub mod picture;
pub mod primitive;
mod reach;
pub mod review;
pub mod rng;
pub mod scene;
pub mod setup;
pub mod shape;
pub mod snapshot;
pub mod speech;
pub mod target;
pub mod text;
pub mod theme;
pub mod ui;
pub mod walker;
pub mod widgets;

pub use about::{About, FileKind, Instruction, Shortcut, Tempo};
pub use color::Color;
pub use cue::{Cue, Loop, Pan, Sound, Tune};
pub use device::Device;
pub use effects::{Answer, Chore, Effects, Export, Page, Request};
pub use game::{Cabinet, Game, UserFile};
pub use geometry::{Direction, FRAME, Point, Rect};
pub use image::Image;
pub use input::{Event, Held, Input};
pub use keyboard::{Control, ShortcutKey};
pub use keys::{Chord, Key};
pub use outcome::{History, Outcome};
pub use picture::Picture;
pub use rng::{Rng, Seed};
pub use scene::Scene;
pub use setup::{Level, Pace, Revision, Setup};
pub use shape::{Figure, Pen};
pub use snapshot::{Attachment, Snapshot, Unreadable, Worth};
pub use speech::{Role, Tone};
pub use target::{Series, Target};
pub use text::{Face, TextStyle};
pub use ui::{Motion, Ui};

/// Rules advance in fixed ticks, this many to a second.
pub const SECOND: i32 = 60;

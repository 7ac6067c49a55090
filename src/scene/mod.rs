//! The Scene: shapes, text and pictures to paint, the hit test over them, and what is said and heard.

pub mod backdrop;
pub mod color;
pub mod cue;
pub mod hit;
pub mod image;
pub mod items;
pub mod picture;
mod placed;
pub mod primitive;
mod reach;
pub mod scrolled;
pub mod shape;
pub mod speech;
pub mod target;
pub mod text;

pub use crate::geometry::{Direction, FRAME, Point, Rect};
pub use color::Color;
pub use cue::{Cue, Loop, Pan, Sound, Tune};
pub use image::Image;
pub use items::{PrintedPage, Scene};
pub use picture::Picture;
pub use shape::{Figure, Pen};
pub use speech::{Role, Tone};
pub(crate) use target::actions;
pub use target::{Handling, Named, Target};
pub use text::{Align, Face, TextStyle};

/// Rules advance in fixed ticks, this many to a second.
pub const SECOND: i32 = 60;

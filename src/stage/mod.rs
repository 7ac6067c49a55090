//! What every game stands on: geometry, the Scene, text, input, widgets and the contract with the arcade.

pub mod color;
pub mod game;
pub mod geometry;
mod hit;
pub mod image;
pub mod input;
pub mod motion;
pub mod outcome;
pub mod primitive;
pub mod rng;
pub mod scene;
pub mod shape;
pub mod target;
pub mod text;
pub mod theme;
pub mod walker;
pub mod widgets;

pub use color::Color;
pub use game::{About, Cabinet, Export, Game, Level, Pace, Phase, Request, Setup, Ui, UserFile};
pub use geometry::{FRAME, Point, Rect};
pub use image::Image;
pub use input::{Control, Direction, Event, Held, Input, Key};
pub use outcome::{History, Outcome};
pub use rng::{Rng, Seed};
pub use scene::Scene;
pub use shape::{Figure, Pen};
pub use target::{Series, Target};
pub use text::{Face, TextStyle};

/// Rules advance in fixed ticks, this many to a second.
pub const SECOND: i32 = 60;

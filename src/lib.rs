//! Glyphcade is a desktop arcade of five small games, drawn in software on one 800x600 stage.
//!
//! The library plays it without a window, by the same steps as `glyphcade headless`:
//!
//! ```
//! use glyphcade::{Options, Session};
//!
//! let mut session = Session::open(Options::new("codes").seed(7))?;
//! session.run("click start")?;
//! session.run("click match")?;
//! assert_eq!(session.frame().rgba().len(), 800 * 600 * 4);
//! # Ok::<(), glyphcade::Error>(())
//! ```

#![warn(missing_docs)]

mod arcade;
mod cli;
mod games;
mod plain;
mod progress;
mod raster;
mod roster;
mod script;
mod stage;
mod window;

#[cfg(fuzzing)]
pub mod fuzzing;

pub use cli::main;
pub use games::puzzle::{BoardError, solve};
pub use raster::Renderer;
pub use script::{Error, Options, Session};
pub use stage::primitive::Primitive;
pub use stage::shape::Segment;
pub use stage::{Image, Point, Rect, Scene};

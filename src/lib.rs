//! Glyphcade is a set of small games and a seating planner, drawn in software on one 800x600 stage.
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
// Parts of the core serve only the command line.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod arcade;
mod classes;
mod game;
mod games;
mod geometry;
mod plain;
mod planner;
mod planning;
mod random;
mod raster;
mod scene;
mod sound;
mod store;
mod ui;
mod words;

#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod script;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(target_family = "wasm")]
mod web;

#[cfg(fuzzing)]
pub mod fuzzing;

#[cfg(not(target_family = "wasm"))]
pub use {
    cli::main,
    desktop::{Error, Options},
    script::Session,
};

pub use games::puzzle::{BoardError, solve};
pub use geometry::{Point, Rect};
pub use raster::Renderer;
pub use scene::primitive::Primitive;
pub use scene::shape::Segment;
pub use scene::{Image, Scene};

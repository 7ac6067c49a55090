//! Layout, widgets, the theme and input.

pub mod context;
mod contrast;
pub mod device;
pub mod field;
pub mod input;
pub mod keyboard;
pub mod keys;
pub mod motion;
pub mod theme;
pub mod widgets;

pub use context::{Motion, Ui};
pub use device::Device;
pub use input::{Answer, Event, Held, Input};
pub use keyboard::{Control, ShortcutKey};
pub use keys::{Chord, Key};

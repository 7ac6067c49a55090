//! The toolkit that screens are made with: layout, widgets, the theme, input and the focus.

mod command;
pub mod context;
mod contrast;
pub mod device;
pub mod field;
pub mod focus;
pub mod input;
pub mod keyboard;
pub mod keys;
pub mod layout;
pub mod motion;
pub mod theme;
mod widgets;

pub use crate::scene::Named;
pub use command::Command;
pub use context::{Motion, TextSize, Ui};
pub use device::Device;
pub use input::{Answer, Event, Held, Input};
pub use keyboard::{Control, ShortcutKey};
pub use keys::{Chord, Key};
pub use layout::{Arrange, Stack, View, Widget, art, grid, headed_list, spacer};
pub(crate) use layout::{column, row};
pub use widgets::*;

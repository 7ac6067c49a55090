//! The desktop's files: its data folder, the player's inputs and outputs, and the system's fonts.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod data_folder;
pub mod export;
pub mod fonts;
pub mod language;
pub mod placement;
mod replacing;
#[cfg(test)]
mod tests;
pub mod user_files;

pub use data_folder::{DataFolder, Writing};

/// The platform's data folder for this program.
pub fn default_folder() -> Option<std::path::PathBuf> {
    directories::ProjectDirs::from("", "", "glyphcade").map(|folders| folders.data_dir().to_owned())
}

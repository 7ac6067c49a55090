//! The desktop's files: its `Store`, the player's inputs and outputs, and the system's fonts.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod export;
mod files;
pub mod fonts;
mod home;
mod journal;
pub mod placement;
mod saves;
mod settings;
mod store;
mod summary;
#[cfg(test)]
mod tests;
pub mod user_files;
mod writer;

pub use home::Home;
pub use journal::read_all;
pub use store::{Folder, Reading};
pub use writer::Writing;

/// The platform's data folder for this program.
pub fn default_folder() -> Option<std::path::PathBuf> {
    directories::ProjectDirs::from("", "", "glyphcade").map(|folders| folders.data_dir().to_owned())
}

#[cfg(fuzzing)]
pub fn parse_everything(bytes: &[u8]) {
    use crate::store::journal;
    let reading = crate::store::settings_text::Reading::of(bytes);
    reading.rewritten(&Default::default(), &Default::default());
    let _ = crate::store::Save::from_bytes(bytes);
    let mut summary = serde_json::from_slice::<summary::Summary>(bytes).unwrap_or_default();
    let _ = journal::scan(bytes, &mut journal::Position::default(), |record| {
        summary.add(record)
    });
}

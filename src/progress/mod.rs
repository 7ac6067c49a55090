//! Settings and results, kept in one folder. No failure here stops a game: it becomes a notice.

mod files;
mod journal;
mod settings;
mod summary;
#[cfg(test)]
mod tests;

pub use journal::read_all;
pub use settings::{CONTROLS, Settings};

use crate::stage::History;
use crate::stage::outcome::Record;
use std::path::{Path, PathBuf};
use summary::Summary;

/// The platform's data folder for this program.
pub fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "glyphcade").map(|folders| folders.data_dir().to_owned())
}

#[derive(Clone, Debug, Default)]
pub enum Storage {
    /// Nothing is read or written.
    #[default]
    None,
    Folder(PathBuf),
    /// Default settings and no history, so that a recording can be replayed. New results are still saved.
    ResultsOnly(PathBuf),
}

#[derive(Default)]
pub struct Profile {
    storage: Storage,
    settings: Settings,
    /// What the results file holds.
    summary: Summary,
    /// The same with the results that are not in it.
    shown: Summary,
    /// Results that could not be written. They are tried again with the next one.
    unsaved: Vec<Record>,
    notices: Vec<String>,
    has_warned: bool,
}

impl Profile {
    pub fn open(storage: Storage) -> Self {
        let mut profile = Self { storage: storage.clone(), ..Self::default() };
        if let Storage::Folder(folder) = &storage {
            profile.settings = settings::load(folder, &mut profile.notices);
            profile.summary = Summary::load(folder, &mut profile.notices);
            profile.catch_up(folder);
        }
        profile
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn history(&self, game: &str) -> &History {
        self.shown.games.get(game).unwrap_or(History::EMPTY)
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        if let Storage::Folder(folder) = &self.storage
            && let Err(error) = settings::save(folder, &self.settings)
        {
            self.warn_once(&settings::path(folder), &error);
        }
    }

    /// When this returns the result is on disk, or a notice says that it is not.
    pub fn add_result(&mut self, record: Record) {
        self.shown.add(record.clone());
        let (Storage::Folder(folder) | Storage::ResultsOnly(folder)) = self.storage.clone() else { return };
        self.unsaved.push(record);
        match journal::append(&folder, &self.unsaved) {
            Err(error) => self.warn_once(&journal::path(&folder), &error),
            Ok(()) => {
                self.unsaved.clear();
                if matches!(self.storage, Storage::Folder(_)) {
                    self.catch_up(&folder);
                }
            }
        }
    }

    /// Messages for the player that have not been shown yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Reads the results added since the summary was made, by this copy of the program or another.
    fn catch_up(&mut self, folder: &Path) {
        match self.summary.catch_up(folder) {
            Ok(damage) => self.notices.extend(damage),
            Err(error) => self.warn_once(&journal::path(folder), &error),
        }
        self.shown = self.summary.clone();
    }

    fn warn_once(&mut self, file: &Path, error: &std::io::Error) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notices.push(format!("Nothing is being saved. {}: {error}", file.display()));
        }
    }
}

#[cfg(fuzzing)]
pub fn parse_everything(bytes: &[u8]) {
    settings::parse(bytes);
    let mut summary = serde_json::from_slice::<Summary>(bytes).unwrap_or_default();
    let _ = journal::scan(bytes, &mut journal::Position::default(), |record| summary.add(record));
}

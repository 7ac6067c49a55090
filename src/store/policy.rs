//! How one player's settings, results and saves are kept, on a disk and in a browser alike. No failure stops a game:
//! it becomes a notice.

use super::error::StoreError;
use super::files::Folder;
use super::save::{Refusal, Save};
use super::settings::Settings;
use super::settings_text::{Condition, SettingsFile};
use super::summary::{Histories, Summary};
use super::writer::{Change, Writer};
use super::{names, results};
use crate::game::outcome::Record;
use crate::words::{Message, msg};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Recall {
    #[default]
    Everything,
    /// Default settings and no past, so that a recording can be replayed. Games are still saved.
    Nothing,
}

/// Each of these is reported when it begins to fail, and again only if it has worked in between.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Settings,
    Results,
    Saves,
    Storage,
}

pub struct Store {
    folder: Folder,
    recall: Recall,
    /// What the results file holds, once that has been asked for.
    summary: Option<Summary>,
    /// Results that could not be written. They are tried again with each later result or save, and on quitting.
    unsaved: Vec<Record>,
    writer: Writer,
    failing: HashSet<Part>,
    notices: Vec<Message>,
    /// Files are read again and again, and each trouble with one is reported once.
    reported: Vec<Message>,
}

impl Store {
    pub fn new(folder: Folder, recall: Recall) -> Self {
        Self {
            writer: Writer::new(folder.clone()),
            folder,
            recall,
            summary: None,
            unsaved: Vec::new(),
            failing: HashSet::new(),
            notices: Vec::new(),
            reported: Vec::new(),
        }
    }

    fn report(&mut self, notice: Message) {
        if !self.reported.contains(&notice) {
            self.reported.push(notice.clone());
            self.notices.push(notice);
        }
    }

    fn watch(&mut self, part: Part, failure: Option<StoreError>) {
        match failure {
            None => _ = self.failing.remove(&part),
            Some(_) if !self.failing.insert(part) => {}
            Some(cause) if part == Part::Saves => {
                self.notices.push(msg!("store-game-not-kept", cause))
            }
            Some(_)
                if self
                    .failing
                    .iter()
                    .any(|other| ![part, Part::Saves].contains(other)) => {}
            Some(cause) => self.notices.push(msg!("store-nothing-saved", cause)),
        }
    }

    fn settings_file(&self) -> Result<SettingsFile, StoreError> {
        let file = SettingsFile::of(&self.folder.read(names::SETTINGS)?.unwrap_or_default());
        match file.condition {
            Condition::Newer => Err(StoreError::Newer {
                path: self.folder.describe(names::SETTINGS),
            }),
            _ => Ok(file),
        }
    }

    pub fn settings(&mut self) -> Settings {
        if self.recall == Recall::Nothing {
            return Settings::default();
        }
        let Ok(file) = self
            .settings_file()
            .map_err(|error| self.report(error.into()))
        else {
            return Settings::default();
        };
        if let Condition::Damaged { line } = file.condition {
            self.report(msg!(
                "store-damaged-settings",
                line,
                path = self.folder.describe(names::SETTINGS)
            ));
        }
        file.settings
    }

    /// Stores only what differs between the two, since another copy may have changed the rest. Returns whether it could.
    pub fn keep_settings(&mut self, old: &Settings, new: &Settings) -> bool {
        let write = || {
            let file = self.settings_file()?;
            if file.condition != Condition::Whole {
                self.folder.copy_aside(names::SETTINGS)?;
            }
            self.folder
                .replace(names::SETTINGS, file.rewritten(old, new).as_bytes())
        };
        let failure = if self.recall == Recall::Nothing {
            None
        } else {
            write().err()
        };
        self.watch(Part::Settings, failure);
        !self.failing.contains(&Part::Settings)
    }

    /// All results so far, from any copy of the program. `None` if nothing is recalled.
    pub fn histories(&mut self) -> Option<Histories> {
        if self.recall == Recall::Nothing {
            return None;
        }
        let summary = self
            .summary
            .get_or_insert_with(|| Summary::load(&self.folder, &mut self.notices));
        let caught_up = summary.catch_up(&self.folder);
        let mut games = summary.games.clone();
        for record in &self.unsaved {
            games
                .entry(record.game.clone())
                .or_default()
                .add(record.clone());
        }
        match caught_up {
            Ok(damage) => self.notices.extend(damage),
            Err(error) => self.watch(Part::Results, Some(error)),
        }
        Some(games)
    }

    fn write_results(&mut self) -> Result<(), StoreError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let written = results::append(&self.folder, &self.unsaved).map(|()| self.unsaved.clear());
        self.watch(Part::Results, written.clone().err());
        written
    }

    pub fn add_results(&mut self, records: &[Record]) {
        self.unsaved.extend_from_slice(records);
        // A failure has become a notice.
        let _ = self.write_results();
    }

    /// Every save that can be read, without its attachment.
    pub fn saves(&mut self) -> Vec<Save> {
        let mut saves = Vec::new();
        let names = if self.recall == Recall::Nothing {
            Vec::new()
        } else {
            self.folder.names()
        };
        for name in names.into_iter().filter(|name| names::is_save(name)) {
            match self
                .folder
                .read(&name)
                .map(|bytes| Some(Save::from_bytes(&bytes?)))
            {
                Ok(Some(Ok(save))) if name == names::of_save(&save) => saves.push(save),
                Ok(Some(Err(refusal))) => self.refuse_save(&name, refusal),
                // Another copy has just finished that game, or this is the player's backup under another name.
                Ok(_) => {}
                Err(cause) => self.report(msg!("store-unreadable-save", cause)),
            }
        }
        saves
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// `replaced` is removed only once `kept` is safe.
    pub fn change_saves(&mut self, kept: Option<&Save>, replaced: Option<&Save>) {
        self.add_results(&[]);
        self.writer.submit(Change {
            kept: kept.cloned(),
            removed: Vec::from_iter(replaced.map(names::of_save)),
        });
    }

    /// Reports a save that cannot be opened, and keeps it.
    pub fn refuse_save(&mut self, name: &str, refusal: Refusal) {
        let path = self.folder.describe(name);
        self.report(match refusal {
            Refusal::Newer => StoreError::Newer { path }.into(),
            Refusal::Damaged => match self.folder.move_aside(name) {
                Ok(copy) => msg!("store-damaged-save", copy, path),
                Err(_) => msg!("store-damaged-save-left", path),
            },
        });
    }

    fn late_failure(&self) -> Option<StoreError> {
        self.folder
            .files
            .late_failure()
            .map(|cause| StoreError::Storage { cause })
    }

    /// Waits until the saves and results are stored, trying again any that failed, and says why if some are not.
    pub fn confirm(&mut self) -> Result<(), StoreError> {
        let results = self.write_results();
        self.writer.wait();
        // The caller reports it.
        self.failing
            .extend(self.writer.failure().map(|_| Part::Saves));
        results.and(
            self.writer
                .failure()
                .or(self.late_failure())
                .map_or(Ok(()), Err),
        )
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        self.watch(Part::Saves, self.writer.failure());
        self.watch(Part::Storage, self.late_failure());
        std::mem::take(&mut self.notices)
    }
}

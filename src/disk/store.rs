//! Settings, results and saves in one folder.

use super::saves::{self, Change};
use super::summary::Summary;
use super::writer::{Writer, Writing};
use super::{journal, settings};
use crate::game::Attachment;
use crate::game::outcome::Record;
use crate::store::{Histories, Notices, Refusal, Save, Settings, Store};

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Everything,
    /// Default settings and no past, so that a recording can be replayed. Games are still saved.
    Nothing,
}

pub struct Folder {
    path: PathBuf,
    reading: Reading,
    /// What the results file holds, once that has been asked for.
    summary: Option<Summary>,
    /// Results that could not be written. They are tried again with each later result or save, and on quitting.
    unsaved: Vec<Record>,
    writer: Writer,
    notices: Notices,
    has_warned: bool,
    has_warned_of_saves: bool,
}

impl Folder {
    pub fn new(path: PathBuf, reading: Reading, writing: Writing) -> Self {
        Self {
            writer: Writer::new(saves::folder(&path), writing),
            path,
            reading,
            summary: None,
            unsaved: Vec::new(),
            notices: Notices::default(),
            has_warned: false,
            has_warned_of_saves: false,
        }
    }

    fn write_results(&mut self) -> std::io::Result<()> {
        if !self.unsaved.is_empty() {
            journal::append(&self.path, &self.unsaved)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    fn warn_once(&mut self, file: &Path, error: &std::io::Error) {
        if !self.has_warned {
            self.has_warned = true;
            self.notices.waiting.push(format!(
                "Nothing is being saved. {}: {error}",
                file.display()
            ));
        }
    }
}

impl Store for Folder {
    fn settings(&mut self) -> Settings {
        match self.reading {
            Reading::Everything => settings::load(&self.path, &mut self.notices.waiting),
            Reading::Nothing => Settings::default(),
        }
    }

    fn keep_settings(&mut self, old: &Settings, new: &Settings) -> bool {
        if self.reading == Reading::Nothing {
            return true;
        }
        let saved = settings::save(&self.path, old, new);
        saved
            .inspect_err(|error| self.warn_once(&settings::path(&self.path), error))
            .is_ok()
    }

    fn histories(&mut self) -> Option<Histories> {
        if self.reading == Reading::Nothing {
            return None;
        }
        let summary = self
            .summary
            .get_or_insert_with(|| Summary::load(&self.path, &mut self.notices.waiting));
        let caught_up = summary.catch_up(&self.path);
        let mut shown = summary.clone();
        self.unsaved
            .iter()
            .for_each(|record| shown.add(record.clone()));
        match caught_up {
            Ok(damage) => self.notices.waiting.extend(damage),
            Err(error) => self.warn_once(&journal::path(&self.path), &error),
        }
        Some(shown.games)
    }

    fn add_results(&mut self, records: &[Record]) {
        self.unsaved.extend_from_slice(records);
        if let Err(error) = self.write_results() {
            self.warn_once(&journal::path(&self.path), &error);
        }
    }

    fn saves(&mut self) -> Vec<Save> {
        if self.reading == Reading::Nothing {
            return Vec::new();
        }
        let (saves, notices) = saves::list(&saves::folder(&self.path));
        notices
            .into_iter()
            .for_each(|notice| self.notices.add_once(notice));
        saves
    }

    fn attachment(&mut self, save: &Save) -> Option<Attachment> {
        saves::attachment(&saves::folder(&self.path), save)
    }

    fn keep_save(&mut self, save: &Save, replaced: Option<&Save>) {
        // A failure has been reported already.
        let _ = self.write_results();
        self.writer.submit(Change::keep(save, replaced));
    }

    fn drop_save(&mut self, save: &Save) {
        self.writer.submit(Change::drop(save));
    }

    fn refuse_save(&mut self, save: &Save, refusal: Refusal) {
        let file = saves::path(&saves::folder(&self.path), save);
        self.notices.add_once(saves::refuse(&file, refusal));
    }

    fn confirm_saves(&mut self) -> Result<(), String> {
        let results = self.write_results();
        self.writer.wait();
        let failure = self.writer.failure();
        self.has_warned_of_saves |= failure.is_some();
        results.map_err(|error| format!("{}: {error}", journal::path(&self.path).display()))?;
        failure.map_or(Ok(()), Err)
    }

    fn take_notices(&mut self) -> Vec<String> {
        if !self.has_warned_of_saves
            && let Some(failure) = self.writer.failure()
        {
            self.has_warned_of_saves = true;
            self.notices
                .waiting
                .push(format!("This game cannot be kept for later. {failure}"));
        }
        self.notices.take()
    }
}

//! One player's `Store` within a [`Memory`].

use super::journal::{self, Position};
use super::names::{self, ATTACHMENT_EXTENSION, SAVE_EXTENSION};
use super::settings_text::{Condition, Reading};
use super::{FROM_NEWER_VERSION, Histories, Memory, Notices, Refusal, Save, Settings, Store};
use crate::game::Attachment;
use crate::game::outcome::Record;

pub struct Drawer {
    memory: Memory,
    folder: String,
    /// How many pieces of the results the arcade has been told of.
    pieces_known: Option<usize>,
    notices: Notices,
    /// Storage that fails, recovers and fails again is reported both times.
    reported_failure: Option<String>,
}

impl Drawer {
    pub fn new(memory: Memory, folder: String) -> Self {
        Self {
            memory,
            folder,
            pieces_known: None,
            notices: Notices::default(),
            reported_failure: None,
        }
    }

    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.folder)
    }

    fn path_of(&self, save: &Save, extension: &str) -> String {
        self.path(&format!(
            "{}/{}.{extension}",
            names::SAVES,
            names::of_save(save)
        ))
    }

    fn read_settings(&self) -> Reading {
        Reading::of(
            &self
                .memory
                .read(&self.path(names::SETTINGS))
                .unwrap_or_default(),
        )
    }

    fn pieces(&self) -> usize {
        self.memory.paths(&self.path(names::RESULTS)).len()
    }

    /// Beside any copies that were set aside before.
    fn copy_aside(&self, path: &str) {
        let earlier = self.memory.paths(&format!("{path}.damaged")).len();
        let copy = format!("{path}.damaged-{}", earlier + 1);
        self.memory.change(&copy, self.memory.read(path).as_deref());
    }

    fn refuse(&mut self, path: &str, refusal: Refusal) {
        let trouble = match refusal {
            Refusal::Newer => FROM_NEWER_VERSION,
            Refusal::Damaged => {
                self.copy_aside(path);
                self.memory.change(path, None);
                "it is damaged, and has been set aside"
            }
        };
        self.notices.add_once(format!(
            "The saved game {path} cannot be opened: {trouble}."
        ));
    }
}

impl Store for Drawer {
    fn settings(&mut self) -> Settings {
        let reading = self.read_settings();
        if let Some(problem) = reading.problem() {
            self.notices
                .add_once(format!("{}: {problem}", names::SETTINGS));
        }
        reading.settings
    }

    fn keep_settings(&mut self, old: &Settings, new: &Settings) -> bool {
        let reading = self.read_settings();
        let path = self.path(names::SETTINGS);
        match reading.condition {
            Condition::Newer => return false,
            Condition::Damaged { .. } | Condition::Irregular => self.copy_aside(&path),
            Condition::Whole => {}
        }
        let text = reading.rewritten(old, new);
        self.memory.change(&path, Some(text.as_bytes()));
        true
    }

    fn histories(&mut self) -> Option<Histories> {
        let pieces = self.pieces();
        if self.pieces_known.replace(pieces) == Some(pieces) {
            return None;
        }
        let mut histories = Histories::new();
        let take = |record: Record| {
            histories
                .entry(record.game.clone())
                .or_default()
                .add(record)
        };
        let text = self.memory.results(&self.folder);
        let damaged = journal::scan(&*text, &mut Position::default(), take).unwrap_or_default();
        if let Some(damage) = journal::describe_damage(names::RESULTS, &damaged) {
            self.notices.add_once(damage);
        }
        Some(histories)
    }

    fn add_results(&mut self, records: &[Record]) {
        let name = format!(
            "{}/{:08}-{:016x}",
            names::RESULTS,
            self.pieces(),
            self.memory.writer
        );
        let lines = String::from_iter(records.iter().map(journal::line));
        self.memory
            .change(&self.path(&name), Some(lines.as_bytes()));
        self.pieces_known = self.pieces_known.map(|known| known + 1);
    }

    fn saves(&mut self) -> Vec<Save> {
        let mut saves = Vec::new();
        let paths = self.memory.paths(&self.path(names::SAVES));
        for path in paths.iter().filter(|path| path.ends_with(SAVE_EXTENSION)) {
            match Save::from_bytes(&self.memory.read(path).unwrap_or_default()) {
                // A copy under another name is the player's backup.
                Ok(save) if *path != self.path_of(&save, SAVE_EXTENSION) => {}
                Ok(save) => saves.push(save),
                Err(refusal) => self.refuse(path, refusal),
            }
        }
        saves
    }

    fn attachment(&mut self, save: &Save) -> Option<Attachment> {
        let bytes = self
            .memory
            .read(&self.path_of(save, ATTACHMENT_EXTENSION))?;
        Some(Attachment::new(bytes.to_vec()))
    }

    fn keep_save(&mut self, save: &Save, replaced: Option<&Save>) {
        let beside = self.path_of(save, ATTACHMENT_EXTENSION);
        if let Some(attachment) = &save.snapshot.attachment
            && self.memory.read(&beside).is_none()
        {
            self.memory.change(&beside, Some(attachment.bytes()));
        }
        let text = save.to_text().expect("a save is plain data");
        self.memory
            .change(&self.path_of(save, SAVE_EXTENSION), Some(text.as_bytes()));
        if let Some(replaced) = replaced {
            self.drop_save(replaced);
        }
    }

    fn drop_save(&mut self, save: &Save) {
        for extension in [SAVE_EXTENSION, ATTACHMENT_EXTENSION] {
            self.memory.change(&self.path_of(save, extension), None);
        }
    }

    fn refuse_save(&mut self, save: &Save, refusal: Refusal) {
        self.refuse(&self.path_of(save, SAVE_EXTENSION), refusal);
    }

    fn confirm_saves(&mut self) -> Result<(), String> {
        self.memory.failure().map_or(Ok(()), Err)
    }

    fn take_notices(&mut self) -> Vec<String> {
        let failure = self.memory.failure();
        if failure != self.reported_failure {
            let notice = failure
                .as_ref()
                .map(|failure| format!("Nothing is being saved. {failure}"));
            self.notices.waiting.extend(notice);
            self.reported_failure = failure;
        }
        self.notices.take()
    }
}

//! Where a host keeps what the arcade remembers. No failure stops a game: it becomes a notice.

use super::{Refusal, Save, Settings};
use crate::stage::outcome::Record;
use crate::stage::{Attachment, History};
use std::collections::BTreeMap;

/// By the name of the game.
pub type Histories = BTreeMap<String, History>;

/// Each method's default is that of a store which keeps nothing.
pub trait Store {
    fn settings(&mut self) -> Settings {
        Settings::default()
    }

    fn keep_settings(&mut self, _settings: &Settings) {}

    /// All results so far, from any copy of the program. `None` if this store does not read them.
    fn histories(&mut self) -> Option<Histories> {
        None
    }

    fn add_result(&mut self, _record: &Record) {}

    /// Every save that can be read, without its attachment.
    fn saves(&mut self) -> Vec<Save> {
        Vec::new()
    }

    fn attachment(&mut self, _save: &Save) -> Option<Attachment> {
        None
    }

    /// `replaced` is removed only once `save` is safe.
    fn keep_save(&mut self, _save: &Save, _replaced: Option<&Save>) {}

    fn drop_save(&mut self, _save: &Save) {}

    /// Reports a save that cannot be opened, and keeps it.
    fn refuse_save(&mut self, _save: &Save, _refusal: Refusal) {}

    /// Waits until the saves are stored, and says why if the last one is not.
    fn confirm_saves(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }
}

pub struct Nowhere;

impl Store for Nowhere {}

//! Where a host keeps what the arcade remembers. No failure stops a game: it becomes a notice.

use super::{Refusal, Save, Settings};
use crate::game::outcome::Record;
use crate::game::{Attachment, History};
use std::collections::BTreeMap;

/// By the name of the game.
pub type Histories = BTreeMap<String, History>;

pub trait Store {
    fn settings(&mut self) -> Settings;

    /// Stores only what differs between the two, since another copy may have changed the rest. Returns whether it could.
    fn keep_settings(&mut self, old: &Settings, new: &Settings) -> bool;

    /// All results so far, from any copy of the program. It may be `None` if there are no others
    /// than it last gave and has since been given.
    fn histories(&mut self) -> Option<Histories>;

    fn add_results(&mut self, records: &[Record]);

    /// Every save that can be read, without its attachment.
    fn saves(&mut self) -> Vec<Save>;

    fn attachment(&mut self, save: &Save) -> Option<Attachment>;

    /// `replaced` is removed only once `save` is safe.
    fn keep_save(&mut self, save: &Save, replaced: Option<&Save>);

    fn drop_save(&mut self, save: &Save);

    /// Reports a save that cannot be opened, and keeps it.
    fn refuse_save(&mut self, save: &Save, refusal: Refusal);

    /// Waits until the saves and results are stored, trying again any that failed, and says why if some are not.
    fn confirm_saves(&mut self) -> Result<(), String>;

    fn take_notices(&mut self) -> Vec<String>;
}

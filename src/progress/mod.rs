//! What the arcade remembers of a player: settings, results and games in progress.

mod save;
mod saves;
mod settings;
pub mod settings_text;
mod store;

pub use save::{Moment, Refusal, Save, SaveId};
pub use settings::{Audio, Contrast, Settings, Sharpness};
pub use store::{Histories, Nowhere, Store};

use crate::stage::History;
use crate::stage::outcome::Record;
use saves::Saves;

pub struct Profile {
    store: Box<dyn Store>,
    settings: Settings,
    histories: Histories,
    saves: Saves,
}

impl Profile {
    pub fn open(mut store: Box<dyn Store>) -> Self {
        Self {
            settings: store.settings(),
            histories: store.histories().unwrap_or_default(),
            saves: Saves::default(),
            store,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.keep_settings(&self.settings);
    }

    pub fn history(&self, game: &str) -> &History {
        self.histories.get(game).unwrap_or(History::EMPTY)
    }

    /// When this returns the result is stored, or a notice says that it is not.
    pub fn add_result(&mut self, record: Record) {
        self.store.add_result(&record);
        match self.store.histories() {
            Some(histories) => self.histories = histories,
            None => self
                .histories
                .entry(record.game.clone())
                .or_default()
                .add(record),
        }
    }

    /// Messages for the player that have not been shown yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.store.take_notices()
    }
}

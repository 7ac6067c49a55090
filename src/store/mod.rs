//! What the arcade remembers of its players: their settings, results and games in progress.

pub mod archive;
mod card;
mod drawer;
mod household;
pub mod journal;
mod memory;
mod merge;
pub mod names;
mod notices;
mod players;
mod save;
mod saves;
mod settings;
pub mod settings_text;
mod store;
#[cfg(test)]
mod tests;

pub use card::LONGEST_NAME;
pub use household::{Erasure, Files, Household, PlayerId};
pub use memory::Memory;
pub use notices::Notices;
pub use players::{Arrival, Players};
pub use save::{Moment, Refusal, Save, SaveId};
pub use settings::{Audio, Contrast, Settings, Sharpness};
pub use store::{Histories, Store};

use crate::game::History;
use crate::game::outcome::Record;
use saves::Saves;

pub const FROM_NEWER_VERSION: &str =
    "it is from a newer version of Glyphcade, and is left as it is";

pub struct Profile {
    store: Box<dyn Store>,
    settings: Settings,
    /// As they were when they were last read or stored.
    stored_settings: Settings,
    histories: Histories,
    saves: Saves,
    /// The games that have had a result in this run, the latest last.
    played: Vec<String>,
}

impl Profile {
    pub fn open(mut store: Box<dyn Store>) -> Self {
        let settings = store.settings();
        Self {
            stored_settings: settings.clone(),
            settings,
            histories: store.histories().unwrap_or_default(),
            saves: Saves::default(),
            played: Vec::new(),
            store,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.write_settings();
    }

    fn write_settings(&mut self) {
        if self.settings != self.stored_settings
            && self
                .store
                .keep_settings(&self.stored_settings, &self.settings)
        {
            self.stored_settings = self.settings.clone();
        }
    }

    pub fn history(&self, game: &str) -> &History {
        self.histories.get(game).unwrap_or(History::EMPTY)
    }

    /// Greater for a game that was played more lately. Times are in whole seconds and a replay is quicker
    /// than that, so this run's own order comes first.
    pub fn recency(&self, game: &str) -> (Option<usize>, Option<&str>) {
        let history = self.history(game);
        let latest = history
            .recent
            .last()
            .into_iter()
            .chain(history.recent_modes.last());
        let place = self.played.iter().position(|played| played == game);
        (place, latest.map(|record| record.time.as_str()).max())
    }

    /// Learns what other copies of the program have finished meanwhile.
    pub fn refresh_histories(&mut self) {
        if let Some(histories) = self.store.histories() {
            self.histories = histories;
        }
    }

    /// When this returns the result is stored, or a notice says that it is not.
    pub fn add_result(&mut self, record: Record) {
        self.played.retain(|game| *game != record.game);
        self.played.push(record.game.clone());
        self.store.add_results(std::slice::from_ref(&record));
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

//! The games in progress, and which of them are let go when there are too many.
//!
//! This run's saves and those of other runs are counted apart, so however many games one copy of
//! the program begins, it never crowds out those of another.

use super::error::StoreError;
use super::{Moment, Profile, Refusal, Save, SaveId, names};
use crate::game::{Attachment, Snapshot};
use std::cmp::Reverse;
use std::collections::HashSet;

/// Of one game, beside any that only the player may discard.
const MOST_KEPT: usize = 8;
/// The game in play and the one that it displaced stay, whatever they are worth.
const NEWEST_ALWAYS_KEPT: usize = 2;

#[derive(Default)]
pub struct Saves {
    own: Vec<Save>,
    others: Vec<Save>,
    /// Saves that this run made or removed, of which it knows more than the store does.
    handled: HashSet<SaveId>,
}

impl Saves {
    fn all(&self) -> impl Iterator<Item = &Save> {
        self.own.iter().chain(&self.others)
    }

    fn take(&mut self, id: SaveId) -> Option<Save> {
        self.handled.insert(id);
        [&mut self.own, &mut self.others]
            .into_iter()
            .find_map(|list| {
                let place = list.iter().position(|save| save.id == id)?;
                Some(list.remove(place))
            })
    }
}

impl Profile {
    /// Whether this is a day's game whose first try has no result yet.
    pub fn is_first_try(&self, save: &Save) -> bool {
        let is_open = |day| !self.history(&save.game).days.contains_key(&day);
        save.date.is_some_and(is_open) && !save.is_repeat && !save.snapshot.is_unseen
    }

    /// Whether only the player may discard it.
    pub fn matters(&self, save: &Save) -> bool {
        save.snapshot.is_lasting || self.is_first_try(save)
    }

    /// The save of `game` to let go next, if there are too many.
    fn surplus(&self, saves: &[Save], game: &str) -> Option<SaveId> {
        let mut rivals = Vec::from_iter(
            saves
                .iter()
                .filter(|save| save.game == game && !self.matters(save)),
        );
        if rivals.len() <= MOST_KEPT {
            return None;
        }
        rivals.sort_by_key(|save| Reverse(save.time));
        let older = rivals[NEWEST_ALWAYS_KEPT..].iter();
        older
            .min_by_key(|save| (save.snapshot.worth, save.time))
            .map(|save| save.id)
    }

    /// Learns what other copies of the program have saved meanwhile.
    pub fn refresh_saves(&mut self) {
        self.saves.others = self.store.saves();
        self.saves
            .others
            .retain(|save| !self.saves.handled.contains(&save.id));
    }

    /// Newest first.
    pub fn saves(&self, game: &str) -> Vec<&Save> {
        let mut saves: Vec<&Save> = self.saves.all().filter(|save| save.game == game).collect();
        saves.sort_by_key(|save| Reverse(save.time));
        saves
    }

    /// A save's game with its attachment, or `None` if that is missing or damaged.
    pub fn whole_snapshot(&self, save: &Save) -> Option<Snapshot> {
        let mut snapshot = save.snapshot.clone();
        if save.attachment_checksum.is_some() && snapshot.attachment.is_none() {
            snapshot.attachment = Some(self.attachment_reader(save)()?);
        }
        Some(snapshot)
    }

    /// Reads a save's attachment when it is wanted, which may be never.
    pub fn attachment_reader(&self, save: &Save) -> impl Fn() -> Option<Attachment> + use<> {
        let (folder, name) = (
            self.store.folder().clone(),
            names::attachment_of(&names::of_save(save)),
        );
        let checksum = save.attachment_checksum;
        move || {
            Some(Attachment::new(folder.read(&name).ok()??))
                .filter(|read| Some(read.checksum()) == checksum)
        }
    }

    pub fn keep_save(&mut self, mut save: Save, replaces: Option<SaveId>) {
        // The latest save must be the newest even if the clock has been set back.
        let after_all = self
            .saves
            .all()
            .map(|other| Moment(other.time.0.saturating_add(1)))
            .max();
        save.time = save.time.max(after_all.unwrap_or_default());
        let replaced = replaces.and_then(|id| self.saves.take(id));
        self.store.change_saves(Some(&save), replaced.as_ref());
        let game = save.game.clone();
        self.saves.take(save.id);
        self.saves.own.push(save);
        while let Some(id) = (self.surplus(&self.saves.own, &game))
            .or_else(|| self.surplus(&self.saves.others, &game))
        {
            self.drop_save(id);
        }
    }

    pub fn drop_save(&mut self, id: SaveId) {
        if let Some(save) = self.saves.take(id) {
            self.store.change_saves(None, Some(&save));
        }
    }

    /// Removes a finished game's save, and those of this run's earlier tries at the same game.
    /// Another run's try may still be in play.
    pub fn finish_save(&mut self, id: SaveId) {
        let Some(finished) = self.saves.all().find(|save| save.id == id) else {
            return;
        };
        let is_same_deal = |save: &&Save| {
            (&save.game, &save.start) == (&finished.game, &finished.start)
                && (save.setup, save.attachment_checksum)
                    == (finished.setup, finished.attachment_checksum)
        };
        let tries: Vec<SaveId> = self
            .saves
            .own
            .iter()
            .filter(is_same_deal)
            .filter(|save| save.id == id || !save.snapshot.is_lasting)
            .map(|save| save.id)
            .collect();
        for id in tries {
            self.drop_save(id);
        }
    }

    pub fn refuse_save(&mut self, id: SaveId, refusal: Refusal) {
        if let Some(save) = self.saves.take(id) {
            self.store.refuse_save(&names::of_save(&save), refusal);
        }
    }

    /// Writes whatever is still waiting, and says why if some of it cannot be.
    pub fn confirm_saves(&mut self) -> Result<(), StoreError> {
        self.write_settings();
        self.store.confirm()
    }
}

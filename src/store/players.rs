//! Everyone who plays on this computer, and whose turn it is.

use super::archive::{self, Bundle};
use super::card::{self, LONGEST_NAME, Player};
use super::error::StoreError;
use super::files::{Files, Folder};
use super::policy::{Recall, Store};
use super::{Moment, PlayerId, Profile, merge, migrate, names};
use crate::plain::safe::quoted;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    /// Results and unfinished games. The name and the settings stay.
    Progress,
    Everything,
}

pub struct Players {
    files: Arc<dyn Files>,
    pub current: Player,
    /// By name, with the current one.
    pub all: Vec<Player>,
}

/// An exported player, on the way in.
pub struct ImportedPlayer {
    pub player: Player,
    files: Bundle,
    /// Whoever here has the same name, or some of the same results.
    pub twin: Option<Player>,
    /// The twin has no result and no game, so there is nothing to ask about.
    pub is_twin_blank: bool,
}

impl Players {
    /// Whoever was chosen last is the current player.
    pub fn open(files: Arc<dyn Files>) -> Self {
        let mut players = Self {
            files,
            current: Player::read(PlayerId::FIRST, b""),
            all: Vec::new(),
        };
        players.return_to_latest();
        players
    }

    pub fn folder_of(&self, player: PlayerId) -> Folder {
        Folder::of(&self.files, player)
    }

    /// Everyone who has files here.
    fn listed(&self) -> Vec<Player> {
        let others = self
            .files
            .list(names::PLAYERS)
            .into_iter()
            .filter_map(|name| names::owner_of(&name));
        let read = |id: PlayerId| {
            let folder = self.folder_of(id);
            let card = folder.read(names::CARD).ok().flatten();
            let is_here =
                card.is_some() || folder.names().iter().any(|name| names::is_players(name));
            is_here.then(|| Player::read(id, &card.unwrap_or_default()))
        };
        others.chain([PlayerId::FIRST]).filter_map(read).collect()
    }

    fn files_of(&self, player: PlayerId) -> Result<Bundle, StoreError> {
        let (folder, mut files) = (self.folder_of(player), Bundle::new());
        for name in folder
            .names()
            .into_iter()
            .filter(|name| names::is_players(name))
        {
            files.extend(folder.read(&name)?.map(|bytes| (name, bytes)));
        }
        if let Some(results) = files.remove(names::RESULTS) {
            files.insert(
                names::RESULTS.to_owned(),
                migrate::browser::with_header(results),
            );
        }
        Ok(files)
    }

    /// Only files that the program writes are removed, since `--data-dir` may name any folder.
    fn remove_files(&self, player: PlayerId, erasure: Erasure) -> Result<(), StoreError> {
        let folder = self.folder_of(player);
        for name in folder.names() {
            let original = name
                .split_once(names::DAMAGED)
                .map_or(&*name, |(original, _)| original);
            let is_spared =
                erasure == Erasure::Progress && [names::CARD, names::SETTINGS].contains(&original);
            if original == names::SUMMARY || names::is_players(original) && !is_spared {
                folder.remove(&name)?;
            }
        }
        // A folder that still holds something of the player's own stays.
        let _ = folder.remove(names::SAVES);
        if player != PlayerId::FIRST {
            let _ = folder.remove("");
        }
        Ok(())
    }

    fn return_to_latest(&mut self) {
        let latest = self
            .listed()
            .into_iter()
            .max_by_key(|player| player.chosen_at);
        self.current = latest.unwrap_or_else(|| Player::read(PlayerId::FIRST, b""));
        self.refresh();
    }

    /// Learns what other copies of the program have changed.
    pub fn refresh(&mut self) {
        self.restore_card();
        self.all = self.listed();
        match self.all.iter().find(|player| player.id == self.current.id) {
            Some(current) => self.current = current.clone(),
            None => self.all.push(self.current.clone()),
        }
        self.all.sort_by_key(|player| {
            (
                player.name.to_lowercase().nfd().collect::<String>(),
                player.id,
            )
        });
    }

    /// A player who goes on playing after another copy has removed them has files again, which need their name.
    pub fn restore_card(&mut self) {
        let is_bare = |listed: &Player| listed.id == self.current.id && !listed.has_card();
        if self.current.has_card() && self.listed().iter().any(is_bare) {
            // A disk that refuses this has refused their results too, and that is reported.
            let _ = self.keep(&self.current.clone());
        }
    }

    /// For this run only.
    pub fn prefer(&mut self, name: &str) -> Result<(), StoreError> {
        let Some(player) = self.all.iter().find(|player| player.is_called(name)) else {
            let names: Vec<&str> = self.all.iter().map(|player| &*player.name).collect();
            return Err(StoreError::NoSuchPlayer {
                name: quoted(name),
                names: names.join(", "),
            });
        };
        self.current = player.clone();
        Ok(())
    }

    /// A tab goes back to its own player, unless they have been removed.
    #[cfg(target_family = "wasm")]
    pub fn resume(&mut self, id: PlayerId) {
        if let Some(player) = self.all.iter().find(|player| player.id == id) {
            self.current = player.clone();
        }
    }

    pub fn profile(&self) -> Profile {
        Profile::open(Store::new(
            self.folder_of(self.current.id),
            Recall::Everything,
        ))
    }

    fn keep(&mut self, player: &Player) -> Result<(), StoreError> {
        self.folder_of(player.id)
            .replace(names::CARD, player.card().as_bytes())
    }

    /// As their card is now, since another copy of the program may have changed it.
    fn latest(&self, player: &Player) -> Player {
        let mut listed = self.listed().into_iter();
        listed
            .find(|listed| listed.id == player.id && listed.has_card())
            .unwrap_or_else(|| player.clone())
    }

    /// The player becomes the current one even if that cannot be written down.
    pub fn choose(&mut self, player: Player, now: Moment) -> Result<(), StoreError> {
        self.refresh();
        // The latest choice must be the newest even if the clock has been set back.
        let after_all = self.all.iter().map(|other| Moment(other.chosen_at.0 + 1));
        let chosen_at = after_all.fold(now, Moment::max);
        self.current = self.latest(&player);
        self.current.chosen_at = chosen_at;
        let kept = self.keep(&self.current.clone());
        self.refresh();
        kept
    }

    fn free_name(&mut self, typed: &str, owner: PlayerId) -> Result<String, StoreError> {
        self.refresh();
        let name = card::tidied(typed).ok_or(StoreError::NoName)?;
        if self
            .all
            .iter()
            .any(|other| other.id != owner && other.is_called(&name))
        {
            return Err(StoreError::NameTaken {
                name: quoted(&name),
            });
        }
        Ok(name)
    }

    /// The first player may have no files yet, and must not vanish when a second comes.
    fn admit(&mut self, player: Player, now: Moment) -> Result<(), StoreError> {
        self.keep(&self.latest(&self.current))?;
        self.keep(&player)?;
        self.choose(player, now)
    }

    pub fn add(&mut self, id: PlayerId, typed: &str, now: Moment) -> Result<(), StoreError> {
        let mut player = Player::read(id, b"");
        player.name = self.free_name(typed, id)?;
        self.admit(player, now)
    }

    pub fn rename(&mut self, typed: &str) -> Result<(), StoreError> {
        let name = self.free_name(typed, self.current.id)?;
        let mut renamed = self.current.clone();
        renamed.name = name;
        self.keep(&renamed)?;
        self.refresh();
        Ok(())
    }

    /// If nobody is left, a new player with the id `next` begins. The old id may still be in use in another copy.
    pub fn erase(
        &mut self,
        erasure: Erasure,
        next: PlayerId,
        now: Moment,
    ) -> Result<(), StoreError> {
        if erasure == Erasure::Progress {
            self.keep(&self.latest(&self.current))?;
        }
        self.remove_files(self.current.id, erasure)?;
        if erasure == Erasure::Progress {
            return Ok(());
        } else if self.listed().is_empty() {
            let mut player = Player::read(next, b"");
            (player.name, player.chosen_at) = (card::made_up_name("1"), now);
            self.keep(&player)?;
        }
        self.return_to_latest();
        Ok(())
    }

    /// `is_wanted` is asked of each unfinished game, by its game's name and whether it holds a file of the player's.
    pub fn export(
        &self,
        mut is_wanted: impl FnMut(&str, bool) -> bool,
    ) -> Result<Vec<u8>, StoreError> {
        let mut files = self.files_of(self.current.id)?;
        let attached =
            Vec::from_iter(files.keys().filter_map(|name| {
                Some(name.strip_suffix(names::ATTACHMENT_EXTENSION)?.to_owned())
            }));
        files.retain(|name, _| {
            let has_file = attached.iter().any(|stem| name.starts_with(stem));
            names::game_of(name).is_none_or(|game| is_wanted(game, has_file))
        });
        files.insert(
            names::CARD.to_owned(),
            self.latest(&self.current).card().into(),
        );
        archive::pack(&files).map_err(|error| StoreError::Storage {
            cause: error.to_string(),
        })
    }

    /// `id` is theirs if they become a player of their own.
    pub fn unpack(&mut self, id: PlayerId, bytes: &[u8]) -> Result<ImportedPlayer, StoreError> {
        self.refresh();
        let mut files = archive::unpack(bytes)?;
        let card = files.remove(names::CARD).unwrap_or_default();
        let player = Player::read(id, &card);
        let results = merge::records_in(&files);
        let files_of = |other: &Player| self.files_of(other.id).unwrap_or_default();
        let twin = self.all.iter().find(|other| other.is_called(&player.name));
        let twin = twin.or_else(|| {
            self.all
                .iter()
                .find(|other| merge::shares_a_result(&files_of(other), &results))
        });
        let is_blank = |files: Bundle| {
            merge::records_in(&files).is_empty()
                && files.keys().all(|name| names::game_of(name).is_none())
        };
        Ok(ImportedPlayer {
            is_twin_blank: twin.map(files_of).is_some_and(is_blank),
            twin: twin.cloned(),
            player,
            files,
        })
    }

    /// The twin keeps their name, and their settings if they have any. Returns how many results were new.
    pub fn merge(
        &mut self,
        imported: &ImportedPlayer,
        twin: Player,
        now: Moment,
    ) -> Result<usize, StoreError> {
        let here = self.files_of(twin.id)?;
        let mut wanted = merge::new_saves(&here, &imported.files);
        wanted.extend((!here.contains_key(names::SETTINGS)).then(|| names::SETTINGS.to_owned()));
        for (name, bytes) in wanted
            .iter()
            .filter_map(|name| imported.files.get_key_value(name))
        {
            self.folder_of(twin.id).replace(name, bytes)?;
        }
        let results = merge::new_results(&here, &imported.files);
        if !results.is_empty() {
            let mut store = Store::new(self.folder_of(twin.id), Recall::Everything);
            store.add_results(&results);
            store.confirm()?;
        }
        self.admit(self.latest(&twin), now).map(|()| results.len())
    }

    /// They become a player of their own, with a number after their name if it is taken.
    pub fn import(&mut self, imported: &ImportedPlayer, now: Moment) -> Result<(), StoreError> {
        let (mut player, files) = (imported.player.clone(), &imported.files);
        let id = player.id;
        let stem: String = player.name.chars().take(LONGEST_NAME - 5).collect();
        let mut copy = 1;
        while self.free_name(&player.name, id).is_err() {
            copy += 1;
            player.name = format!("{stem} ({copy})");
        }
        let written = files
            .iter()
            .try_for_each(|(name, bytes)| self.folder_of(id).replace(name, bytes));
        let admitted = written.and_then(|()| self.admit(player, now));
        if admitted.is_err() && self.current.id != id {
            // Half of a player would pass for a whole one.
            let _ = self.remove_files(id, Erasure::Everything);
        }
        admitted
    }
}

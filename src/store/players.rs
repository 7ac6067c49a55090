//! Everyone who plays on this computer, and whose turn it is.

use super::card::{self, LONGEST_NAME, Player};
use super::{Erasure, Files, Household, Moment, PlayerId, Profile, archive, merge, names};
use crate::plain::safe::quoted;
use unicode_normalization::UnicodeNormalization;

pub struct Players {
    household: Box<dyn Household>,
    pub current: Player,
    /// By name, with the current one.
    pub all: Vec<Player>,
}

/// An exported player, on the way in.
pub struct Arrival {
    pub player: Player,
    files: Files,
    /// Whoever here has the same name, or some of the same results.
    pub twin: Option<Player>,
    /// The twin has no result and no game, so there is nothing to ask about.
    pub is_twin_blank: bool,
}

impl Players {
    /// Whoever was chosen last is the current player.
    pub fn open(household: Box<dyn Household>) -> Self {
        let mut players = Self {
            household,
            current: Player::read(PlayerId::FIRST, b""),
            all: Vec::new(),
        };
        players.return_to_latest();
        players
    }

    fn listed(&self) -> Vec<Player> {
        let cards = self.household.cards();
        cards
            .iter()
            .map(|(id, card)| Player::read(*id, card))
            .collect()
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
    pub fn prefer(&mut self, name: &str) -> Result<(), String> {
        let Some(player) = self.all.iter().find(|player| player.is_called(name)) else {
            let names: Vec<&str> = self.all.iter().map(|player| &*player.name).collect();
            return Err(format!(
                "there is no player {}; choose from {}",
                quoted(name),
                names.join(", ")
            ));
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
        Profile::open(self.household.store(self.current.id))
    }

    fn keep(&mut self, player: &Player) -> Result<(), String> {
        self.household
            .write(player.id, names::CARD, player.card().as_bytes())
    }

    /// As their card is now, since another copy of the program may have changed it.
    fn latest(&self, player: &Player) -> Player {
        let mut listed = self.listed().into_iter();
        listed
            .find(|listed| listed.id == player.id && listed.has_card())
            .unwrap_or_else(|| player.clone())
    }

    /// The player becomes the current one even if that cannot be written down.
    pub fn choose(&mut self, player: Player, now: Moment) -> Result<(), String> {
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

    fn free_name(&mut self, typed: &str, owner: PlayerId) -> Result<String, String> {
        self.refresh();
        let name = card::tidied(typed).ok_or("Type a name first.")?;
        if self
            .all
            .iter()
            .any(|other| other.id != owner && other.is_called(&name))
        {
            return Err(format!(
                "There is already a player called {}.",
                quoted(&name)
            ));
        }
        Ok(name)
    }

    /// The first player may have no files yet, and must not vanish when a second comes.
    fn admit(&mut self, player: Player, now: Moment) -> Result<(), String> {
        self.keep(&self.latest(&self.current))?;
        self.keep(&player)?;
        self.choose(player, now)
    }

    pub fn add(&mut self, id: PlayerId, typed: &str, now: Moment) -> Result<(), String> {
        let mut player = Player::read(id, b"");
        player.name = self.free_name(typed, id)?;
        self.admit(player, now)
    }

    pub fn rename(&mut self, typed: &str) -> Result<(), String> {
        let name = self.free_name(typed, self.current.id)?;
        let mut renamed = self.current.clone();
        renamed.name = name;
        self.keep(&renamed)?;
        self.refresh();
        Ok(())
    }

    /// If nobody is left, a new player with the id `next` begins. The old id may still be in use in another copy.
    pub fn erase(&mut self, erasure: Erasure, next: PlayerId, now: Moment) -> Result<(), String> {
        if erasure == Erasure::Progress {
            self.keep(&self.latest(&self.current))?;
        }
        self.household.erase(self.current.id, erasure)?;
        if erasure == Erasure::Progress {
            return Ok(());
        } else if self.listed().is_empty() {
            let mut player = Player::read(next, b"");
            (player.name, player.chosen_at) = (card::FIRST_NAME.to_owned(), now);
            self.keep(&player)?;
        }
        self.return_to_latest();
        Ok(())
    }

    /// `is_wanted` is asked of each unfinished game, by its game's name and whether it holds a file of the player's.
    pub fn export(&self, mut is_wanted: impl FnMut(&str, bool) -> bool) -> Result<Vec<u8>, String> {
        let mut files = self.household.files(self.current.id)?;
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
        archive::pack(&files).map_err(|error| error.to_string())
    }

    /// `id` is theirs if they become a player of their own.
    pub fn unpack(&mut self, id: PlayerId, bytes: &[u8]) -> Result<Arrival, String> {
        self.refresh();
        let mut files = archive::unpack(bytes)?;
        let card = files.remove(names::CARD).unwrap_or_default();
        let player = Player::read(id, &card);
        let results = merge::results(&files);
        let files_of = |other: &Player| self.household.files(other.id).unwrap_or_default();
        let twin = self.all.iter().find(|other| other.is_called(&player.name));
        let twin = twin.or_else(|| {
            self.all
                .iter()
                .find(|other| merge::shares_a_result(&files_of(other), &results))
        });
        let is_blank = |files: Files| {
            merge::results(&files).is_empty()
                && files.keys().all(|name| names::game_of(name).is_none())
        };
        Ok(Arrival {
            is_twin_blank: twin.map(files_of).is_some_and(is_blank),
            twin: twin.cloned(),
            player,
            files,
        })
    }

    /// The twin keeps their name, and their settings if they have any. Returns how many results were new.
    pub fn merge(&mut self, arrival: &Arrival, twin: Player, now: Moment) -> Result<usize, String> {
        let here = self.household.files(twin.id)?;
        let mut wanted = merge::new_saves(&here, &arrival.files);
        wanted.extend((!here.contains_key(names::SETTINGS)).then(|| names::SETTINGS.to_owned()));
        for (name, bytes) in wanted
            .iter()
            .filter_map(|name| arrival.files.get_key_value(name))
        {
            self.household.write(twin.id, name, bytes)?;
        }
        let results = merge::new_results(&here, &arrival.files);
        if !results.is_empty() {
            let mut store = self.household.store(twin.id);
            store.add_results(&results);
            store.confirm_saves()?;
        }
        self.admit(self.latest(&twin), now).map(|()| results.len())
    }

    /// They become a player of their own, with a number after their name if it is taken.
    pub fn import(&mut self, arrival: &Arrival, now: Moment) -> Result<(), String> {
        let (mut player, files) = (arrival.player.clone(), &arrival.files);
        let id = player.id;
        let stem: String = player.name.chars().take(LONGEST_NAME - 5).collect();
        let mut copy = 1;
        while self.free_name(&player.name, id).is_err() {
            copy += 1;
            player.name = format!("{stem} ({copy})");
        }
        let written = files
            .iter()
            .try_for_each(|(name, bytes)| self.household.write(id, name, bytes));
        let admitted = written.and_then(|()| self.admit(player, now));
        if admitted.is_err() && self.current.id != id {
            // Half of a player would pass for a whole one.
            let _ = self.household.erase(id, Erasure::Everything);
        }
        admitted
    }
}

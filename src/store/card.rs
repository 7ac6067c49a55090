//! `player.toml`: a player's name, and when they were last chosen.

use super::{Moment, PlayerId};
use crate::plain::encoding;
use crate::scene::text::is_invisible;
use crate::words::msg;
use toml_edit::{DocumentMut, Item, value};
use unicode_normalization::UnicodeNormalization;

const VERSION: i64 = 1;
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub chosen_at: Moment,
    /// As it was read, so that keys from a later release are kept.
    card: DocumentMut,
}

/// A name on one line with single spaces, or `None` if nothing of it can be seen.
pub fn tidied(name: &str) -> Option<String> {
    let name: String = name.nfc().collect();
    let words = name.split(|character: char| character.is_whitespace() || character.is_control());
    let name = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    let is_seen = name
        .chars()
        .any(|character| character != ' ' && !is_invisible(character));
    is_seen.then(|| name.chars().take(LONGEST_NAME).collect())
}

pub fn made_up_name(number: &str) -> String {
    msg!("store-made-up-name", number).to_string()
}

impl Player {
    /// A card that is missing or damaged costs the name, and never the player.
    pub fn read(id: PlayerId, card: &[u8]) -> Self {
        let text = encoding::decode(card).unwrap_or_default();
        let card: DocumentMut = text.parse().unwrap_or_default();
        let name = card.get("name").and_then(Item::as_str).and_then(tidied);
        let chosen_at = card.get("chosen_at").and_then(Item::as_integer);
        let nameless = match id {
            PlayerId::FIRST => made_up_name("1"),
            PlayerId(number) => made_up_name(&format!("{:04X}", number >> 48)),
        };
        Self {
            id,
            name: name.unwrap_or(nameless),
            chosen_at: Moment(chosen_at.unwrap_or(0).max(0) as u64),
            card,
        }
    }

    pub fn has_card(&self) -> bool {
        !self.card.is_empty()
    }

    pub fn card(&self) -> String {
        let mut card = self.card.clone();
        card.entry("version").or_insert(value(VERSION));
        card["name"] = value(&self.name);
        card["chosen_at"] = value(i64::try_from(self.chosen_at.0).unwrap_or(i64::MAX));
        card.to_string()
    }

    pub fn is_called(&self, name: &str) -> bool {
        tidied(name).is_some_and(|name| name.to_lowercase() == self.name.to_lowercase())
    }
}

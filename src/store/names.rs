//! What a player's files are called, on a disk, in a browser and in an exported archive alike.

use super::Save;

pub const CARD: &str = "player.toml";
pub const SETTINGS: &str = "settings.toml";
pub const RESULTS: &str = "results.jsonl";
pub const SUMMARY: &str = "summary.json";
pub const SAVES: &str = "saves/";
pub const PLAYERS: &str = "players/";
pub const SAVE_EXTENSION: &str = "jsonl";
pub const ATTACHMENT_EXTENSION: &str = "data";

/// A damaged file is kept under its name, this and a number.
pub const DAMAGED: &str = ".damaged-";

/// Drawn at random, so that two copies of the program never make the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u64);

impl PlayerId {
    pub const FIRST: Self = Self(0);
}

/// It is empty for the first player, whose files lie at the top.
pub fn folder_of(player: PlayerId) -> String {
    match player {
        PlayerId::FIRST => String::new(),
        PlayerId(number) => format!("{PLAYERS}{number:016x}/"),
    }
}

/// The player whose folder in [`PLAYERS`] has this name.
pub fn owner_of(folder: &str) -> Option<PlayerId> {
    let player = PlayerId(u64::from_str_radix(folder, 16).ok()?);
    (folder_of(player) == format!("{PLAYERS}{folder}/")).then_some(player)
}

pub fn of_save(save: &Save) -> String {
    let game = save
        .game
        .replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    format!("{SAVES}{game}-{:016x}.{SAVE_EXTENSION}", save.id.0)
}

pub fn attachment_of(save: &str) -> String {
    format!(
        "{}{ATTACHMENT_EXTENSION}",
        save.trim_end_matches(SAVE_EXTENSION)
    )
}

/// macOS leaves hidden companions of the same extension on shared disks.
pub fn is_save(name: &str) -> bool {
    let file = name
        .strip_prefix(SAVES)
        .and_then(|file| file.rsplit_once('.'));
    file.is_some_and(|(stem, extension)| extension == SAVE_EXTENSION && !stem.starts_with('.'))
}

/// The game that a save or its attachment belongs to, or `None` for any other file.
pub fn game_of(name: &str) -> Option<&str> {
    let file = name.strip_prefix(SAVES)?;
    Some(file.split_once('-')?.0)
}

/// Whether this is one of a player's files. No such name can lead out of their folder.
pub fn is_players(name: &str) -> bool {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    let is_save = |file: &str| {
        file.split_once('.').is_some_and(|(stem, extension)| {
            let is_known = [SAVE_EXTENSION, ATTACHMENT_EXTENSION].contains(&extension);
            is_known && stem.contains('-') && stem.chars().all(is_plain)
        })
    };
    match name.strip_prefix(SAVES) {
        Some(file) => is_save(file),
        None => [CARD, SETTINGS, RESULTS].contains(&name),
    }
}

//! The data folder, with a folder for each player.

use super::{Folder, Reading, Writing, files, journal, summary};
use crate::store::{Erasure, Files, Household, PlayerId, Store, names};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub struct Home {
    pub root: PathBuf,
    pub writing: Writing,
}

fn entries(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

fn failure(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Only files that the program writes are removed, since `--data-dir` may name any folder.
fn remove_with_damaged_copies(
    folder: &Path,
    is_doomed: impl Fn(&str) -> bool,
) -> Result<(), String> {
    for name in entries(folder) {
        let original = name
            .split_once(".damaged-")
            .map_or(&*name, |(original, _)| original);
        if is_doomed(original) {
            let path = folder.join(&name);
            fs::remove_file(&path).map_err(failure(&path))?;
        }
    }
    Ok(())
}

impl Home {
    pub fn folder_of(&self, player: PlayerId) -> PathBuf {
        let folder = names::folder_of(player);
        folder
            .split_terminator('/')
            .fold(self.root.clone(), |path, part| path.join(part))
    }
}

impl Household for Home {
    fn cards(&self) -> Vec<(PlayerId, Vec<u8>)> {
        let has_files = |player: &PlayerId| {
            let signs = [names::CARD, names::RESULTS, names::SETTINGS, names::SAVES];
            signs
                .iter()
                .any(|name| self.folder_of(*player).join(name).exists())
        };
        let card = |player: PlayerId| {
            let card = files::read_small(&self.folder_of(player).join(names::CARD));
            (player, card.ok().flatten().unwrap_or_default())
        };
        let others =
            entries(&self.root.join(names::PLAYERS)).filter_map(|name| names::owner_of(&name));
        others
            .chain([PlayerId::FIRST])
            .filter(has_files)
            .map(card)
            .collect()
    }

    fn store(&self, player: PlayerId) -> Box<dyn Store> {
        Box::new(Folder::new(
            self.folder_of(player),
            Reading::Everything,
            self.writing,
        ))
    }

    fn files(&self, player: PlayerId) -> Result<Files, String> {
        let folder = self.folder_of(player);
        let saves =
            entries(&folder.join(names::SAVES)).map(|name| format!("{}/{name}", names::SAVES));
        let mut found = Files::new();
        for name in entries(&folder)
            .chain(saves)
            .filter(|name| names::is_players(name))
        {
            let path = folder.join(&name);
            let file = match &*name {
                names::RESULTS => journal::open(&folder),
                _ => files::open_if_there(&path),
            };
            if let Some(mut file) = file.map_err(failure(&path))? {
                file.read_to_end(found.entry(name).or_default())
                    .map_err(failure(&path))?;
            }
        }
        Ok(found)
    }

    fn write(&mut self, player: PlayerId, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.folder_of(player).join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| files::replace(&path, bytes))
            .map_err(failure(&path))
    }

    fn erase(&mut self, player: PlayerId, erasure: Erasure) -> Result<(), String> {
        let folder = self.folder_of(player);
        let saves = folder.join(names::SAVES);
        remove_with_damaged_copies(&saves, |name| {
            names::is_players(&format!("{}/{name}", names::SAVES))
        })?;
        remove_with_damaged_copies(&folder, |name| match erasure {
            _ if name == summary::NAME => true,
            Erasure::Progress => name == names::RESULTS,
            Erasure::Everything => names::is_players(name),
        })?;
        // A folder that still holds something of the player's own stays.
        let _ = fs::remove_dir(saves);
        if player != PlayerId::FIRST {
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

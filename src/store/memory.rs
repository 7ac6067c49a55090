//! Files in memory, laid out as in the desktop's data folder. A browser copies each change to its
//! own storage, and a script with no data folder lets them go.
//!
//! Each result is a file of its own, whose name begins with that of the results file. Two tabs
//! therefore never write the same one.

use super::drawer::Drawer;
use super::{Erasure, Files, Household, PlayerId, Store, journal, names};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Rc<[u8]>>,
    changed: BTreeSet<String>,
    failure: Option<String>,
}

/// A clone is another handle on the same files.
#[derive(Clone, Default)]
pub struct Memory {
    contents: Rc<RefCell<Contents>>,
    /// Tells this tab's results from those of another.
    pub(super) writer: u64,
}

/// What a browser needs to keep its storage in step.
#[cfg(any(test, target_family = "wasm"))]
impl Memory {
    pub fn written_by(writer: u64) -> Self {
        Self {
            writer,
            ..Self::default()
        }
    }

    /// The paths that have been written or removed since this was last called.
    pub fn take_changed(&self) -> BTreeSet<String> {
        std::mem::take(&mut self.contents.borrow_mut().changed)
    }

    /// Why changes are not being stored, or `None` once they are again.
    pub fn set_failure(&self, failure: Option<String>) {
        self.contents.borrow_mut().failure = failure;
    }
}

impl Memory {
    /// Takes in a file that is stored already, or with `None` its removal.
    pub fn recall(&self, path: &str, bytes: Option<&[u8]>) {
        let files = &mut self.contents.borrow_mut().files;
        match bytes {
            Some(bytes) => files.insert(path.to_owned(), bytes.into()),
            None => files.remove(path),
        };
    }

    pub(super) fn change(&self, path: &str, bytes: Option<&[u8]>) {
        self.recall(path, bytes);
        self.contents.borrow_mut().changed.insert(path.to_owned());
    }

    pub fn read(&self, path: &str) -> Option<Rc<[u8]>> {
        self.contents.borrow().files.get(path).cloned()
    }

    /// The paths that begin with `start`, in order.
    pub(super) fn paths(&self, start: &str) -> Vec<String> {
        let files = &self.contents.borrow().files;
        let later = files.range(start.to_owned()..).map(|(path, _)| path);
        later
            .take_while(|path| path.starts_with(start))
            .cloned()
            .collect()
    }

    pub(super) fn failure(&self) -> Option<String> {
        self.contents.borrow().failure.clone()
    }

    /// All results in a folder, as the one file that the desktop has.
    pub(super) fn results(&self, folder: &str) -> Vec<u8> {
        let whole = folder.to_owned() + names::RESULTS;
        let mut text = Vec::new();
        if self.read(&whole).is_none() {
            text.extend(journal::header().bytes());
        }
        for piece in self.paths(&whole).iter().filter_map(|path| self.read(path)) {
            text.extend_from_slice(&piece);
            if !text.ends_with(b"\n") {
                text.push(b'\n');
            }
        }
        text
    }
}

impl Household for Memory {
    fn cards(&self) -> Vec<(PlayerId, Vec<u8>)> {
        let owner = |path: &String| match path.split('/').collect::<Vec<_>>()[..] {
            [names::PLAYERS, folder, ..] => names::owner_of(folder),
            _ => Some(PlayerId::FIRST),
        };
        let owners: BTreeSet<PlayerId> = self.paths("").iter().filter_map(owner).collect();
        let card = |player| self.read(&(names::folder_of(player) + names::CARD));
        owners
            .into_iter()
            .map(|player| (player, card(player).unwrap_or_default().to_vec()))
            .collect()
    }

    fn store(&self, player: PlayerId) -> Box<dyn Store> {
        Box::new(Drawer::new(self.clone(), names::folder_of(player)))
    }

    fn files(&self, player: PlayerId) -> Result<Files, String> {
        let folder = names::folder_of(player);
        let mut files = Files::new();
        for path in self.paths(&folder) {
            let name = &path[folder.len()..];
            if names::is_players(name) {
                files.insert(
                    name.to_owned(),
                    self.read(&path).unwrap_or_default().to_vec(),
                );
            }
        }
        files.insert(names::RESULTS.to_owned(), self.results(&folder));
        Ok(files)
    }

    fn write(&mut self, player: PlayerId, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.change(&(names::folder_of(player) + name), Some(bytes));
        Ok(())
    }

    fn erase(&mut self, player: PlayerId, erasure: Erasure) -> Result<(), String> {
        let doomed: &[&str] = match erasure {
            Erasure::Progress => &[names::RESULTS, names::SAVES],
            Erasure::Everything => &[names::RESULTS, names::SAVES, names::SETTINGS, names::CARD],
        };
        for name in doomed {
            for path in self.paths(&(names::folder_of(player) + name)) {
                self.change(&path, None);
            }
        }
        Ok(())
    }
}

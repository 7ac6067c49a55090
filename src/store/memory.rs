//! Files in memory. A browser copies each change to its own storage, and a script with no data folder lets them go.
//!
//! Whatever is appended to a file becomes an entry of its own, under the file's path. Two tabs therefore never write
//! the same entry.

use super::files::{Addition, Contents, Files};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Entries {
    pub stored: BTreeMap<String, Vec<u8>>,
    /// The paths that have been written or removed, and not yet copied.
    pub changed: BTreeSet<String>,
    /// Why changes are not being stored.
    pub failure: Option<String>,
}

impl Entries {
    fn starting<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> {
        self.stored
            .range(start.to_owned()..)
            .take_while(move |(path, _)| path.starts_with(start))
    }

    /// A file's own entry, and then those that were appended.
    fn pieces<'a>(&'a self, file: &'a str) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> {
        self.starting(file).filter(move |(path, _)| {
            path.len() == file.len() || path[file.len()..].starts_with('/')
        })
    }
}

#[derive(Default)]
pub struct Memory {
    entries: Mutex<Entries>,
    /// Tells this tab's entries from those of another.
    pub writer: u64,
}

impl Memory {
    pub fn entries(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn written_by(writer: u64) -> Self {
        Self {
            writer,
            ..Self::default()
        }
    }
}

impl Files for Memory {
    fn list(&self, folder: &str) -> Vec<String> {
        let name =
            |(path, _): (&String, _)| path[folder.len()..].split('/').next().map(str::to_owned);
        Vec::from_iter(
            self.entries()
                .starting(folder)
                .filter_map(name)
                .collect::<BTreeSet<_>>(),
        )
    }

    fn open(&self, path: &str) -> io::Result<Option<Box<dyn Contents>>> {
        let entries = self.entries();
        let pieces: Vec<&[u8]> = entries.pieces(path).map(|(_, bytes)| &bytes[..]).collect();
        Ok((!pieces.is_empty()).then(|| Box::new(io::Cursor::new(pieces.concat())) as _))
    }

    fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.remove(path)?;
        let mut entries = self.entries();
        entries.stored.insert(path.to_owned(), bytes.to_vec());
        entries.changed.insert(path.to_owned());
        Ok(())
    }

    fn append(&self, path: &str, addition: Addition) -> io::Result<()> {
        let bytes = addition(&mut *self.open(path)?.unwrap_or_else(|| Box::new(io::empty())))?;
        let count = self.entries().pieces(path).count();
        self.replace(&format!("{path}/{count:08}-{:016x}", self.writer), &bytes)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let mut entries = self.entries();
        for piece in Vec::from_iter(entries.pieces(path).map(|(piece, _)| piece.clone())) {
            entries.stored.remove(&piece);
            entries.changed.insert(piece);
        }
        Ok(())
    }

    fn late_failure(&self) -> Option<String> {
        self.entries().failure.clone()
    }
}

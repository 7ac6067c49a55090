//! The little that the store needs of a disk or of a browser's storage.

use super::error::StoreError;
use super::names::{self, PlayerId};
use crate::words::cause_of;
use std::io::{self, Read, Seek};
use std::sync::Arc;

pub trait Contents: Read + Seek {}

impl<T: Read + Seek> Contents for T {}

/// Decides what to add to a file, given what it holds.
pub type Addition<'a> = &'a dyn Fn(&mut dyn Contents) -> io::Result<Vec<u8>>;

/// Paths are relative, with `/` between their parts. A folder's path is empty or ends in `/`.
pub trait Files: Send + Sync {
    /// The names of the files and folders in a folder.
    fn list(&self, folder: &str) -> Vec<String>;

    /// `None` if there is no such file. Nothing that is being appended is seen half written.
    fn open(&self, path: &str) -> io::Result<Option<Box<dyn Contents>>>;

    /// A reader, or a crash, sees the old file or the new one and never a part.
    fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds all of the bytes or none, and loses nothing that another copy of the program adds.
    fn append(&self, path: &str, addition: Addition) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// How a message to the player names the path.
    fn describe(&self, path: &str) -> String {
        path.to_owned()
    }

    /// Runs slow work where it cannot hold up a frame, if there is such a place.
    fn run_aside(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }

    /// Why changes that seemed to succeed have not been stored. A browser reports that later.
    fn late_failure(&self) -> Option<String> {
        None
    }
}

/// One folder of some [`Files`].
#[derive(Clone)]
pub struct Folder {
    pub files: Arc<dyn Files>,
    pub path: String,
}

impl Folder {
    /// Well above what the largest list of people gives.
    const LARGEST_FILE: u64 = 1 << 30;

    pub fn of(files: &Arc<dyn Files>, player: PlayerId) -> Self {
        Self {
            files: Arc::clone(files),
            path: names::folder_of(player),
        }
    }

    fn path_of(&self, name: &str) -> String {
        format!("{}{name}", self.path)
    }

    pub fn describe(&self, name: &str) -> String {
        self.files.describe(&self.path_of(name))
    }

    fn named<T>(&self, name: &str, result: io::Result<T>) -> Result<T, StoreError> {
        result.map_err(|error| StoreError::File {
            path: self.describe(name),
            cause: cause_of(&error).to_string(),
        })
    }

    /// The names of what is in this folder and in its folder of saves.
    pub fn names(&self) -> Vec<String> {
        let saves = self.files.list(&self.path_of(names::SAVES)).into_iter();
        self.files
            .list(&self.path)
            .into_iter()
            .chain(saves.map(|name| format!("{}{name}", names::SAVES)))
            .collect()
    }

    /// `None` if there is no such file.
    pub fn scan<T>(
        &self,
        name: &str,
        read: impl FnOnce(&mut dyn Contents) -> io::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        let file = self.files.open(&self.path_of(name));
        self.named(
            name,
            file.and_then(|file| file.map(|mut file| read(&mut *file)).transpose()),
        )
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let mut bytes = Vec::new();
        Ok(self
            .scan(name, |file| {
                file.take(Self::LARGEST_FILE).read_to_end(&mut bytes)
            })?
            .map(|_| bytes))
    }

    pub fn has(&self, name: &str) -> bool {
        matches!(self.scan(name, |_| Ok(())), Ok(Some(())))
    }

    pub fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.named(name, self.files.replace(&self.path_of(name), bytes))
    }

    pub fn append(&self, name: &str, addition: Addition) -> Result<(), StoreError> {
        self.named(name, self.files.append(&self.path_of(name), addition))
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.named(name, self.files.remove(&self.path_of(name)))
    }

    /// Copies a damaged file to a free name beside it, and returns that name.
    pub fn copy_aside(&self, name: &str) -> Result<String, StoreError> {
        let mut copies = (1..).map(|number| format!("{name}{}{number}", names::DAMAGED));
        let copy = copies.find(|copy| !self.has(copy)).unwrap_or_default();
        self.replace(&copy, &self.read(name)?.unwrap_or_default())
            .map(|()| copy)
    }

    pub fn move_aside(&self, name: &str) -> Result<String, StoreError> {
        let copy = self.copy_aside(name)?;
        self.remove(name).map(|()| copy)
    }
}

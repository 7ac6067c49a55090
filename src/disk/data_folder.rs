//! The store's files in a folder of the disk.

use super::replacing::{self, sync};
use crate::store::files::{Addition, Contents, Files};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Writing {
    #[default]
    AtOnce,
    /// Saves are written on another thread, where a slow disk cannot hold up a frame.
    InBackground,
}

pub struct DataFolder {
    pub root: PathBuf,
    pub writing: Writing,
}

impl DataFolder {
    fn locate(&self, path: &str) -> PathBuf {
        path.split_terminator('/')
            .fold(self.root.clone(), |path, part| path.join(part))
    }

    fn make_room_for(&self, path: &str) -> io::Result<PathBuf> {
        let path = self.locate(path);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .map(|()| path)
    }
}

impl Files for DataFolder {
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.locate(folder))
            .into_iter()
            .flatten()
            .flatten();
        entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn open(&self, path: &str) -> io::Result<Option<Box<dyn Contents>>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let file = match File::open(self.locate(path)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            opened => opened?,
        };
        // Some network folders have no locks. Appending one short line is safe enough there.
        let _ = file.lock_shared();
        Ok(Some(Box::new(file)))
    }

    fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        replacing::replace(&self.make_room_for(path)?, bytes)
    }

    fn append(&self, path: &str, addition: Addition) -> io::Result<()> {
        let path = self.make_room_for(path)?;
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&path)?;
        let _ = file.lock();
        let (length, bytes) = (file.metadata()?.len(), addition(&mut file)?);
        if let Err(error) = file.write_all(&bytes).and_then(|()| sync(&file)) {
            // A full disk may take half of the bytes. Taking them back lets the same ones be tried again.
            // Windows shortens a file only through a handle that does not append.
            let _ = File::options()
                .write(true)
                .open(&path)
                .and_then(|file| file.set_len(length));
            return Err(error);
        }
        if let Some(folder) = path.parent().filter(|_| length == 0) {
            // A new file survives a power cut only once its folder is synced. Windows has no such call.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        if path.ends_with('/') {
            fs::remove_dir(self.locate(path))
        } else {
            fs::remove_file(self.locate(path))
        }
    }

    fn describe(&self, path: &str) -> String {
        self.locate(path).display().to_string()
    }

    fn run_aside(&self, work: Box<dyn FnOnce() + Send>) {
        match self.writing {
            Writing::AtOnce => work(),
            // If no thread can be had, the work waits for the next save or for quitting.
            Writing::InBackground => _ = std::thread::Builder::new().spawn(work),
        }
    }
}

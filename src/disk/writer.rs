//! Writes saves in order, either at once or on a thread, where a slow disk cannot hold up a frame.

use super::saves::Change;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Writing {
    #[default]
    AtOnce,
    InBackground,
}

struct Destination {
    folder: PathBuf,
    /// The changes that could not be carried out, each with its cause. They are tried again until there is room.
    failed: Mutex<Vec<(Change, String)>>,
}

impl Destination {
    fn failed(&self) -> MutexGuard<'_, Vec<(Change, String)>> {
        self.failed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A disk that has fallen behind skips to the latest state of each game.
    fn carry_out(&self, changes: impl IntoIterator<Item = Change>) {
        // The lock is not held while the disk works, since frames ask for the failure.
        let mut waiting = Vec::from_iter(self.failed().iter().map(|(change, _)| change.clone()));
        for mut change in changes {
            waiting.retain(|earlier| !change.absorb(earlier));
            waiting.push(change);
        }
        let failed = waiting.into_iter().filter_map(|change| {
            let error = change.carry_out(&self.folder).err()?;
            Some((change, format!("{}: {error}", self.folder.display())))
        });
        let failed = failed.collect();
        *self.failed() = failed;
    }

    fn serve(&self, changes: &Receiver<Change>) {
        while let Ok(change) = changes.recv() {
            self.carry_out([change].into_iter().chain(changes.try_iter()));
        }
    }
}

pub struct Writer {
    destination: Arc<Destination>,
    writing: Writing,
    worker: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Writer {
    pub fn new(folder: PathBuf, writing: Writing) -> Self {
        let destination = Arc::new(Destination {
            folder,
            failed: Mutex::default(),
        });
        Self {
            destination,
            writing,
            worker: None,
        }
    }

    pub fn submit(&mut self, change: Change) {
        if self.writing == Writing::InBackground && self.worker.is_none() {
            let (sender, changes) = mpsc::channel();
            let destination = Arc::clone(&self.destination);
            let thread = thread::Builder::new().spawn(move || destination.serve(&changes));
            self.worker = thread.ok().map(|thread| (sender, thread));
        }
        let unsent = match &self.worker {
            Some((sender, _)) => sender.send(change).err().map(|error| error.0),
            None => Some(change),
        };
        if let Some(change) = unsent {
            self.destination.carry_out([change]);
        }
    }

    fn join(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }

    /// Returns once everything submitted has been carried out, or has failed once more.
    pub fn wait(&mut self) {
        self.join();
        self.destination.carry_out([]);
    }

    pub fn failure(&self) -> Option<String> {
        let failed = self.destination.failed();
        failed.last().map(|(_, cause)| cause.clone())
    }
}

/// What has failed is not tried again here, since its player may have been erased.
impl Drop for Writer {
    fn drop(&mut self) {
        self.join();
    }
}

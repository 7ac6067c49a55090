//! Writes saves in order, either at once or on a thread, where a slow disk cannot hold up a frame.

use super::saves::Change;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Writing {
    #[default]
    AtOnce,
    InBackground,
}

struct Destination {
    folder: PathBuf,
    /// Why the latest save was not written.
    failure: Mutex<Option<String>>,
}

impl Destination {
    fn carry_out(&self, change: &Change) {
        let failure = change.carry_out(&self.folder).err();
        if change.keeps_a_save() {
            let failure = failure.map(|error| format!("{}: {error}", self.folder.display()));
            *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = failure;
        }
    }

    fn serve(&self, changes: &Receiver<Change>) {
        while let Ok(mut change) = changes.recv() {
            // A disk that has fallen behind skips to the latest state of a game.
            for later in changes.try_iter() {
                if !change.is_outdated_by(&later) {
                    self.carry_out(&change);
                }
                change = later;
            }
            self.carry_out(&change);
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
            failure: Mutex::default(),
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
            self.destination.carry_out(&change);
        }
    }

    /// Returns once everything submitted has been carried out.
    pub fn wait(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }

    pub fn failure(&self) -> Option<String> {
        self.destination
            .failure
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait();
    }
}

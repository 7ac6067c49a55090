//! Writes saves in order, and tries again those that a full disk refused.

use super::error::StoreError;
use super::files::Folder;
use super::names;
use super::save::Save;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A save to keep, and then the names of those to remove.
pub struct Change {
    pub kept: Option<Save>,
    pub removed: Vec<String>,
}

impl Change {
    /// Takes the place of an earlier change whose save this one writes again or removes. Returns whether it does.
    fn absorb(&mut self, earlier: &Self) -> bool {
        let is_outdated = |name: String| {
            self.removed.contains(&name) || self.kept.as_ref().map(names::of_save) == Some(name)
        };
        let is_absorbed = earlier
            .kept
            .as_ref()
            .map(names::of_save)
            .is_some_and(is_outdated);
        if is_absorbed {
            self.removed.extend_from_slice(&earlier.removed);
        }
        is_absorbed
    }

    fn carry_out(&self, folder: &Folder) -> Result<(), StoreError> {
        if let Some(save) = &self.kept {
            let name = names::of_save(save);
            let beside = names::attachment_of(&name);
            if let Some(attachment) = save
                .snapshot
                .attachment
                .as_ref()
                .filter(|_| !folder.has(&beside))
            {
                folder.replace(&beside, attachment.bytes())?;
            }
            folder.replace(&name, save.to_text().as_bytes())?;
        }
        for name in &self.removed {
            // A save that cannot be removed is offered again, and that loses nothing.
            let _ = folder
                .remove(name)
                .and_then(|()| folder.remove(&names::attachment_of(name)));
        }
        Ok(())
    }
}

#[derive(Default)]
struct Queue {
    fresh: Mutex<Vec<Change>>,
    /// It is locked while files are written, so frames never wait for it.
    refused: Mutex<Vec<Change>>,
    failure: Mutex<Option<StoreError>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Queue {
    /// A disk that has fallen behind skips to the latest state of each game.
    fn write(&self, folder: &Folder, is_retry: bool) {
        let mut waiting = locked(&self.refused);
        let fresh = std::mem::take(&mut *locked(&self.fresh));
        if fresh.is_empty() && !is_retry {
            return;
        }
        for mut change in fresh {
            waiting.retain(|earlier| !change.absorb(earlier));
            waiting.push(change);
        }
        let mut failure = None;
        waiting.retain(|change| {
            change
                .carry_out(folder)
                .map_err(|error| failure = Some(error))
                .is_err()
        });
        *locked(&self.failure) = failure;
    }
}

pub struct Writer {
    folder: Folder,
    queue: Arc<Queue>,
}

impl Writer {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            queue: Arc::default(),
        }
    }

    pub fn submit(&self, change: Change) {
        locked(&self.queue.fresh).push(change);
        let (queue, folder) = (Arc::clone(&self.queue), self.folder.clone());
        self.folder
            .files
            .run_aside(Box::new(move || queue.write(&folder, false)));
    }

    /// Returns once everything submitted has been written, or has failed once more.
    pub fn wait(&self) {
        self.queue.write(&self.folder, true);
    }

    pub fn failure(&self) -> Option<StoreError> {
        locked(&self.queue.failure).clone()
    }
}

/// What has failed is not tried again here, since its player may have been erased.
impl Drop for Writer {
    fn drop(&mut self) {
        self.queue.write(&self.folder, false);
    }
}

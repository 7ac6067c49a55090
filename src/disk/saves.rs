//! The `saves` folder: a `.jsonl` file for each game in progress, and beside it any attachment.

use super::files;
use crate::game::Attachment;
use crate::store::names::{self, ATTACHMENT_EXTENSION, SAVE_EXTENSION};
use crate::store::{Refusal, Save};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// Well above what the largest roster gives.
const LARGEST_FILE: u64 = 1 << 30;

pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join(names::SAVES)
}

fn file_name(save: &Save) -> String {
    format!("{}.{SAVE_EXTENSION}", names::of_save(save))
}

pub fn path(folder: &Path, save: &Save) -> PathBuf {
    folder.join(file_name(save))
}

/// The saves that can be read, and a message for each that cannot.
pub fn list(folder: &Path) -> (Vec<Save>, Vec<String>) {
    let mut saves = Vec::new();
    let mut notices = Vec::new();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for file in entries
        .map(|entry| entry.path())
        .filter(|file| is_save(file))
    {
        match files::read_up_to(&file, LARGEST_FILE) {
            // Another copy has just finished that game.
            Ok(None) => {}
            Ok(Some(bytes)) => match Save::from_bytes(&bytes) {
                // A copy under another name, as a sync service leaves, is the player's backup.
                Ok(save) if file != path(folder, &save) => {}
                Ok(save) => saves.push(save),
                Err(refusal) => notices.push(refuse(&file, refusal)),
            },
            Err(error) => notices.push(format!(
                "The saved game {} cannot be read: {error}",
                file.display()
            )),
        }
    }
    (saves, notices)
}

/// macOS leaves hidden companions of the same extension on shared disks.
fn is_save(file: &Path) -> bool {
    let is_hidden = file
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    file.extension()
        .is_some_and(|extension| extension == SAVE_EXTENSION)
        && !is_hidden
        && file.is_file()
}

/// Keeps a save that cannot be opened, and returns what to tell the player.
pub fn refuse(file: &Path, refusal: Refusal) -> String {
    let trouble = match refusal {
        Refusal::Newer => "is from a newer version of Glyphcade, and is left as it is.".to_owned(),
        Refusal::Damaged => match files::set_aside(file) {
            Ok(kept) => format!(
                "is damaged. It is kept as {}.",
                kept.file_name().unwrap_or_default().display()
            ),
            Err(_) => "is damaged, and is left as it is.".to_owned(),
        },
    };
    format!("The saved game {} {trouble}", file.display())
}

pub fn attachment(folder: &Path, save: &Save) -> Option<Attachment> {
    let file = path(folder, save).with_extension(ATTACHMENT_EXTENSION);
    files::read_up_to(&file, LARGEST_FILE)
        .ok()?
        .map(Attachment::new)
}

/// One step for the writer: a save to keep, then the names of those to remove.
#[derive(Clone)]
pub struct Change {
    kept: Option<Save>,
    removed: Vec<String>,
}

impl Change {
    pub fn keep(save: &Save, replaced: Option<&Save>) -> Self {
        Self {
            kept: Some(save.clone()),
            removed: Vec::from_iter(replaced.map(file_name)),
        }
    }

    pub fn drop(save: &Save) -> Self {
        Self {
            kept: None,
            removed: vec![file_name(save)],
        }
    }

    /// Takes the place of an earlier change whose save this one writes again or removes. Returns whether it does.
    pub fn absorb(&mut self, earlier: &Self) -> bool {
        let name = earlier.kept.as_ref().map(file_name);
        let is_outdated = name.is_some_and(|name| {
            self.removed.contains(&name) || self.kept.as_ref().map(file_name) == Some(name)
        });
        if is_outdated {
            self.removed.extend_from_slice(&earlier.removed);
        }
        is_outdated
    }

    pub fn carry_out(&self, folder: &Path) -> io::Result<()> {
        if let Some(save) = &self.kept {
            write(folder, save)?;
        }
        for name in &self.removed {
            // A save that cannot be removed is offered again, and that loses nothing.
            let file = folder.join(name);
            if fs::remove_file(&file).is_ok() {
                let _ = fs::remove_file(file.with_extension(ATTACHMENT_EXTENSION));
            }
        }
        Ok(())
    }
}

fn write(folder: &Path, save: &Save) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let file = path(folder, save);
    let beside = file.with_extension(ATTACHMENT_EXTENSION);
    if let Some(attachment) = save
        .snapshot
        .attachment
        .as_ref()
        .filter(|_| !beside.exists())
    {
        files::replace(&beside, attachment.bytes())?;
    }
    files::replace(&file, save.to_text()?.as_bytes())
}

//! Saves a game's export under a name that nothing has yet.

use super::user_files::DiskError;
use crate::words::{List, Message, cause_of, msg};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// One file of an export.
pub struct Part<'a> {
    pub extension: &'static str,
    pub bytes: &'a [u8],
    pub is_private: bool,
}

/// Without a chosen folder it tries the current one, then the documents and home folders. Returns what to tell the player.
pub fn save(stem: &str, parts: &[Part], chosen: Option<&Path>) -> Result<Message, DiskError> {
    let mut failure = DiskError::NoFolder;
    for folder in chosen.map_or_else(usual_folders, |folder| vec![folder.to_owned()]) {
        let path = folder.display().to_string();
        match write_new(&folder, stem, parts) {
            Ok(names) => return Ok(msg!("store-exported", path, names = List::of(names))),
            Err(error) => {
                failure = DiskError::File {
                    path,
                    cause: cause_of(&error).to_string(),
                }
            }
        }
    }
    Err(failure)
}

fn usual_folders() -> Vec<PathBuf> {
    let user = directories::UserDirs::new();
    let fallbacks = user
        .iter()
        .flat_map(|user| [user.document_dir(), Some(user.home_dir())])
        .flatten();
    std::env::current_dir()
        .into_iter()
        .chain(fallbacks.map(Path::to_owned))
        .collect()
}

fn write_new(folder: &Path, stem: &str, parts: &[Part]) -> io::Result<Vec<String>> {
    fs::create_dir_all(folder)?;
    let names_for = |number: u32| -> Vec<String> {
        let suffix = if number == 1 {
            String::new()
        } else {
            format!("-{number}")
        };
        parts
            .iter()
            .map(|part| format!("{stem}{suffix}.{}", part.extension))
            .collect()
    };
    let is_free = |names: &Vec<String>| {
        names
            .iter()
            .all(|name| folder.join(name).symlink_metadata().is_err())
    };
    let names = (1..100_000)
        .map(names_for)
        .find(is_free)
        .ok_or_else(|| io::Error::other("every name is taken"))?;
    let mut created = Vec::new();
    let written = names.iter().zip(parts).try_for_each(|(name, part)| {
        let mut file = super::replacing::create_new(&folder.join(name), part.is_private)?;
        created.push(folder.join(name));
        file.write_all(part.bytes)?;
        super::replacing::sync(&file)
    });
    if written.is_err() {
        // Half of an export would pass for a whole one.
        created.iter().for_each(|path| _ = fs::remove_file(path));
    }
    written.map(|()| names)
}

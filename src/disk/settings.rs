//! `settings.toml` on disk.

use super::files;
use crate::store::settings_text::{Condition, Reading};
use crate::store::{Settings, names};
use std::io;
use std::path::{Path, PathBuf};

pub fn path(folder: &Path) -> PathBuf {
    folder.join(names::SETTINGS)
}

fn read(path: &Path) -> io::Result<Reading> {
    Ok(Reading::of(&files::read_small(path)?.unwrap_or_default()))
}

pub fn load(folder: &Path, notices: &mut Vec<String>) -> Settings {
    let path = path(folder);
    let reading = read(&path);
    let problem = match &reading {
        Ok(reading) => reading.problem(),
        Err(error) => Some(error.to_string()),
    };
    notices.extend(problem.map(|problem| format!("{}: {problem}", path.display())));
    reading.map(|reading| reading.settings).unwrap_or_default()
}

pub fn save(folder: &Path, old: &Settings, new: &Settings) -> io::Result<()> {
    let path = path(folder);
    std::fs::create_dir_all(folder)?;
    let reading = read(&path)?;
    match reading.condition {
        Condition::Newer => return Err(files::from_newer_version()),
        Condition::Damaged { .. } | Condition::Irregular => files::copy_aside(&path)?,
        Condition::Whole => {}
    }
    files::replace(&path, reading.rewritten(old, new).as_bytes())
}

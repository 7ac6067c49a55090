//! `settings.toml` on disk.

use super::files;
use crate::progress::Settings;
use crate::progress::settings_text::{Condition, Reading};
use std::io;
use std::path::{Path, PathBuf};

pub fn path(folder: &Path) -> PathBuf {
    folder.join("settings.toml")
}

fn read(path: &Path) -> io::Result<Reading> {
    Ok(Reading::of(&files::read_small(path)?.unwrap_or_default()))
}

pub fn load(folder: &Path, notices: &mut Vec<String>) -> Settings {
    let path = path(folder);
    let reading = read(&path);
    let problem = match reading.as_ref().map(|reading| &reading.condition) {
        Ok(Condition::Whole | Condition::Irregular) => None,
        Ok(Condition::Newer) => Some(files::from_newer_version().to_string()),
        Ok(Condition::Damaged { line }) => Some(format!(
            "line {line} is damaged. The file is kept and the rest of it is used."
        )),
        Err(error) => Some(error.to_string()),
    };
    notices.extend(problem.map(|problem| format!("{}: {problem}", path.display())));
    reading.map(|reading| reading.settings).unwrap_or_default()
}

pub fn save(folder: &Path, settings: &Settings) -> io::Result<()> {
    let path = path(folder);
    std::fs::create_dir_all(folder)?;
    let reading = read(&path)?;
    match reading.condition {
        Condition::Newer => return Err(files::from_newer_version()),
        Condition::Damaged { .. } | Condition::Irregular => files::copy_aside(&path)?,
        Condition::Whole => {}
    }
    files::replace(&path, reading.rewritten(settings).as_bytes())
}

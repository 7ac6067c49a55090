//! `window.toml`: the window's size, and whether it filled the screen.
//!
//! It is apart from the settings because those may be shared between computers, and this may not.

use super::replacing;
use super::user_files::read_limited;
use crate::plain::encoding;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

const VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// In the desktop's logical pixels, when not full screen.
    pub width: u32,
    pub height: u32,
    #[serde(default)]
    pub full_screen: bool,
}

fn path(folder: &Path) -> PathBuf {
    folder.join("window.toml")
}

fn read(folder: &Path) -> Option<toml::Table> {
    let bytes = read_limited(&path(folder), 1 << 20).ok()?.bytes;
    encoding::decode(&bytes).ok()?.parse().ok()
}

fn is_newer(table: &toml::Table) -> bool {
    table.get("version").and_then(toml::Value::as_integer) > Some(VERSION)
}

/// `None` if there is none that can be used, and the window then opens as on a first run.
pub fn load(folder: &Path) -> Option<Placement> {
    read(folder)
        .filter(|table| !is_newer(table))?
        .try_into()
        .ok()
}

pub fn save(folder: &Path, placement: Placement) -> io::Result<()> {
    if read(folder).is_some_and(|table| is_newer(&table)) {
        return Ok(());
    }
    let fields = toml::to_string(&placement).map_err(io::Error::other)?;
    std::fs::create_dir_all(folder)?;
    replacing::replace(
        &path(folder),
        format!("version = {}\n{fields}", VERSION).as_bytes(),
    )
}

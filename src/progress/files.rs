//! Careful ways to change a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The version of every format that this program writes.
pub const VERSION: i64 = 1;

/// Settings and summaries are a few kilobytes, so reading stops here.
const LARGEST_SMALL_FILE: u64 = 16 << 20;

pub fn from_newer_version() -> io::Error {
    io::Error::other("it is from a newer version of Glyphcade, and is left as it is")
}

/// The file's bytes, or `None` if there is no such file.
pub fn read_small(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open_if_there(path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(LARGEST_SMALL_FILE).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub fn open_if_there(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        opened => opened.map(Some),
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Replaces a file in one step, so that a reader or a crash sees the old one or the new, never a part.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = with_suffix(path, &format!(".{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Moves a damaged file to a free name beside it.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or_else(|| io::Error::other("too many damaged copies"))?;
    fs::rename(path, &free).map(|()| free)
}

//! `results.jsonl`: a header line, then one result a line. It is only ever appended to, under a file lock, so
//! neither a crash nor a second copy of the program can lose a line that was written.

use super::files::{self, VERSION};
use crate::stage::outcome::Record;
use crate::stage::text::counted;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// A result is under 2 kB, so a longer line is damage and is not held in memory.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    version: i64,
}

/// How much of the file has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub bytes: u64,
    pub lines: u64,
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join("results.jsonl")
}

/// An editor may have put a byte-order mark first.
fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{FEFF}".as_bytes())
        .unwrap_or(line)
        .trim_ascii()
}

fn refuse_if_newer(mut file: &File) -> io::Result<()> {
    let mut first = Vec::new();
    BufReader::new(file.take(LONGEST_LINE)).read_until(b'\n', &mut first)?;
    match serde_json::from_slice::<Header>(trimmed(&first)) {
        Ok(header) if header.version > VERSION => Err(files::from_newer_version()),
        _ => file.rewind(),
    }
}

/// Opens the file so that no line is seen half written. `None` means that there are no results yet.
pub fn open(folder: &Path) -> io::Result<Option<File>> {
    let Some(file) = files::open_if_there(&path(folder))? else {
        return Ok(None);
    };
    // Some network folders have no locks. Appending one short line is safe enough there.
    let _ = file.lock_shared();
    refuse_if_newer(&file).map(|()| Some(file))
}

pub fn append(folder: &Path, records: &[Record]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path(folder))?;
    let _ = file.lock();
    refuse_if_newer(&file)?;
    let length = file.metadata()?.len();
    let mut text = String::new();
    if length == 0 {
        text += &(serde_json::to_string(&Header {
            format: "glyphcade-results".to_owned(),
            version: VERSION,
        })? + "\n");
    } else if last_byte(&file)? != b'\n' {
        // A line torn by a crash must not swallow the next one.
        text.push('\n');
    }
    for record in records {
        text += &(serde_json::to_string(record)? + "\n");
    }
    if let Err(error) = file
        .write_all(text.as_bytes())
        .and_then(|()| files::sync(&file))
    {
        // A full disk may take half of the text. Taking it back lets the same results be tried
        // again. Windows shortens a file only through a handle that does not append.
        let _ = File::options()
            .write(true)
            .open(path(folder))
            .and_then(|file| file.set_len(length));
        return Err(error);
    }
    if length == 0 {
        // A new file survives a power cut only once its folder is synced. Windows has no such call.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

fn last_byte(mut file: &File) -> io::Result<u8> {
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte).map(|()| byte[0])
}

/// Hands over each result from `position` on, and returns the numbers of the lines that could not be read.
pub fn scan(
    mut reader: impl BufRead,
    position: &mut Position,
    mut take: impl FnMut(Record),
) -> io::Result<Vec<u64>> {
    let (mut damaged, mut line) = (Vec::new(), Vec::new());
    loop {
        line.clear();
        let length = reader
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(damaged);
        }
        let text = trimmed(&line);
        match serde_json::from_slice::<Record>(text) {
            Ok(record) => take(record),
            Err(_) if text.is_empty() || serde_json::from_slice::<Header>(text).is_ok() => {}
            Err(_) => damaged.push(position.lines + 1),
        }
        position.bytes += length as u64;
        position.lines += u64::from(line.ends_with(b"\n"));
    }
}

pub fn describe_damage(folder: &Path, lines: &[u64]) -> Option<String> {
    let (first, count) = (lines.first()?, counted(lines.len(), "damaged line"));
    Some(format!(
        "{} has {count}, from line {first}. The file is kept and the rest of it is used.",
        path(folder).display()
    ))
}

/// Every result, oldest first, and a message if some lines were damaged.
pub fn read_all(folder: &Path) -> io::Result<(Vec<Record>, Option<String>)> {
    let named = |error: io::Error| {
        io::Error::new(error.kind(), format!("{}: {error}", path(folder).display()))
    };
    let mut records = Vec::new();
    let Some(file) = open(folder).map_err(named)? else {
        return Ok((records, None));
    };
    let damaged = scan(BufReader::new(file), &mut Position::default(), |record| {
        records.push(record)
    })
    .map_err(named)?;
    Ok((records, describe_damage(folder, &damaged)))
}

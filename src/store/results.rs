//! `results.jsonl`: a header line, then one result a line. It is only ever appended to, so neither a crash nor a
//! second copy of the program can lose a line that was written.

use super::error::StoreError;
use super::files::{Contents, Folder};
use super::names;
use crate::game::outcome::Record;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader, Read, SeekFrom};

const VERSION: i64 = 1;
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

pub fn header() -> String {
    format!("{{\"format\":\"glyphcade-results\",\"version\":{VERSION}}}\n")
}

pub fn line(record: &Record) -> String {
    serde_json::to_string(record).expect("a result is plain data") + "\n"
}

/// An editor may have put a byte-order mark first.
fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{FEFF}".as_bytes())
        .unwrap_or(line)
        .trim_ascii()
}

pub fn is_newer(reader: impl BufRead) -> io::Result<bool> {
    let mut first = Vec::new();
    reader.take(LONGEST_LINE).read_until(b'\n', &mut first)?;
    let header = serde_json::from_slice::<Header>(trimmed(&first));
    Ok(header.is_ok_and(|header| header.version > VERSION))
}

/// Hands over each result and its line from `position` on, and returns the numbers of the lines that could not be read.
pub fn scan(
    mut reader: impl BufRead,
    position: &mut Position,
    mut take: impl FnMut(Record, &[u8]),
) -> io::Result<Vec<u64>> {
    let mut damaged = Vec::new();
    let mut line = Vec::new();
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
            Ok(record) => take(record, text),
            Err(_) if text.is_empty() || serde_json::from_slice::<Header>(text).is_ok() => {}
            Err(_) => damaged.push(position.lines + 1),
        }
        position.bytes += length as u64;
        position.lines += u64::from(line.ends_with(b"\n"));
    }
}

pub fn describe_damage(folder: &Folder, lines: &[u64]) -> Option<Message> {
    let (path, count, first) = (folder.describe(names::RESULTS), lines.len(), lines.first()?);
    Some(msg!("store-damaged-results", count, first, path))
}

fn newer(folder: &Folder) -> StoreError {
    StoreError::Newer {
        path: folder.describe(names::RESULTS),
    }
}

/// Gives the file to `reader` from its beginning. `None` means that there are no results yet.
pub fn read<T>(
    folder: &Folder,
    reader: impl FnOnce(&mut dyn Contents) -> io::Result<T>,
) -> Result<Option<T>, StoreError> {
    let read = folder.scan(names::RESULTS, |file| {
        if is_newer(BufReader::new(&mut *file))? {
            return Ok(None);
        }
        file.rewind()?;
        reader(file).map(Some)
    })?;
    read.map(|read| read.ok_or_else(|| newer(folder)))
        .transpose()
}

/// Every result in the order of adding, and a message if some lines were damaged.
pub fn read_all(folder: &Folder) -> Result<(Vec<Record>, Option<Message>), StoreError> {
    let mut records = Vec::new();
    let damaged = read(folder, |file| {
        scan(
            BufReader::new(file),
            &mut Position::default(),
            |record, _| records.push(record),
        )
    })?;
    Ok((
        records,
        describe_damage(folder, &damaged.unwrap_or_default()),
    ))
}

pub fn append(folder: &Folder, records: &[Record]) -> Result<(), StoreError> {
    read(folder, |_| Ok(()))?;
    folder.append(names::RESULTS, &|file| {
        let mut last = [b'\n'];
        let mut text = if file.seek(SeekFrom::End(0))? == 0 {
            header()
        } else {
            String::new()
        };
        if text.is_empty() {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A line torn by a crash must not swallow the next one.
        text.extend((last != [b'\n']).then_some('\n'));
        text.extend(records.iter().map(line));
        Ok(text.into_bytes())
    })
}

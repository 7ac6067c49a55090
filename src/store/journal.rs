//! The text of `results.jsonl`: a header line, then one result a line.

use crate::game::outcome::Record;
use crate::scene::text::counted;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, Read};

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

/// Hands over each result from `position` on, and returns the numbers of the lines that could not be read.
pub fn scan(
    mut reader: impl BufRead,
    position: &mut Position,
    mut take: impl FnMut(Record),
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
            Ok(record) => take(record),
            Err(_) if text.is_empty() || serde_json::from_slice::<Header>(text).is_ok() => {}
            Err(_) => damaged.push(position.lines + 1),
        }
        position.bytes += length as u64;
        position.lines += u64::from(line.ends_with(b"\n"));
    }
}

pub fn describe_damage(file: impl std::fmt::Display, lines: &[u64]) -> Option<String> {
    let first = lines.first()?;
    let count = counted(lines.len(), "damaged line");
    Some(format!(
        "{file} has {count}, from line {first}. The file is kept and the rest of it is used."
    ))
}

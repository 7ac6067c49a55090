//! A text file as a table. Each way of splitting its first lines is tried, and the one that finds most wins.

use super::extent::{header_strength, looks_like_a_person};
use super::table::MOST_CELLS;
use super::{Roster, RosterError, Table, people, typed};
use crate::plain::encoding;
use crate::plain::safe::quoted;

const SAMPLE_BYTES: usize = 32 << 10;

#[derive(Clone, Copy)]
enum Syntax {
    Separated(u8),
    Typed,
}

/// In order of preference. The comma is last because it also appears inside numbers and names.
const SYNTAXES: [Syntax; 5] = [
    Syntax::Separated(b'\t'),
    Syntax::Separated(b';'),
    Syntax::Separated(b'|'),
    Syntax::Typed,
    Syntax::Separated(b','),
];

pub fn read(bytes: &[u8]) -> Result<Roster, RosterError> {
    let text = encoding::decode(bytes).map_err(|error| RosterError::Whole(error.to_string()))?;
    let mut roster = people::read(table(&text)?)?;
    let is_legacy = !bytes.contains(&0) && str::from_utf8(bytes).is_err();
    let garbled = roster
        .people
        .iter()
        .find(|person| is_legacy && looks_garbled(&person.name));
    roster.notes.extend(garbled.map(|person| {
        format!(
            "{} (line {}) may be garbled; if so, save the file as CSV UTF-8",
            quoted(&person.name),
            person.line
        )
    }));
    Ok(roster)
}

/// Other one-byte encodings, read as Windows-1252, give symbols, long runs of accents, or a capital in mid-word.
fn looks_garbled(name: &str) -> bool {
    let letters: Vec<char> = name.chars().collect();
    letters
        .iter()
        .any(|c| !c.is_ascii() && !c.is_alphabetic() && !"‘’“”–—´".contains(*c))
        || letters
            .windows(4)
            .any(|run| !run.iter().any(char::is_ascii))
        || letters
            .windows(2)
            .any(|pair| pair[0].is_lowercase() && pair[1].is_uppercase() && !pair[1].is_ascii())
}

fn table(text: &str) -> Result<Table, RosterError> {
    // Excel's way of naming the separator. Its line end is kept, so that lines keep their numbers.
    if let [b's', b'e', b'p', b'=', separator @ 0..0x80, b'\n', ..] = text.as_bytes() {
        return separated(&text[5..], *separator);
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let merit = |syntax: Syntax| {
        let lines = match syntax {
            Syntax::Typed => typed::read(sample),
            Syntax::Separated(separator) => split(&align_quotes(sample, separator).0, separator),
        };
        let lines = lines.map(|table| table.lines).unwrap_or_default();
        let has_header = matches!(syntax, Syntax::Separated(_))
            && lines.iter().take(20).any(|line| header_strength(line) == 2);
        let people = lines
            .iter()
            .filter(|line| looks_like_a_person(line))
            .count();
        (has_header && people > 0, people, has_header)
    };
    match SYNTAXES
        .into_iter()
        .min_by_key(|&syntax| std::cmp::Reverse(merit(syntax)))
    {
        Some(Syntax::Separated(separator)) => separated(text, separator),
        _ => typed::read(text),
    }
}

fn separated(text: &str, separator: u8) -> Result<Table, RosterError> {
    match align_quotes(text, separator) {
        // The csv crate would take everything after it as one cell, and so lose those people without a word.
        (_, Some(line)) => Err(RosterError::AtLine(
            line,
            "a quotation mark is opened and never properly closed".to_owned(),
        )),
        (aligned, None) => split(&aligned, separator),
    }
}

/// Drops the spaces before a cell's opening quote, which would make it an ordinary character. Also gives the line
/// of a quoted cell that runs over a line end and does not close at the end of a cell.
fn align_quotes(text: &str, separator: u8) -> (Vec<u8>, Option<usize>) {
    let (mut aligned, mut bytes) = (Vec::with_capacity(text.len()), text.bytes().peekable());
    let (mut line, mut opened_on, mut padding) = (1, None, Some(0));
    while let Some(byte) = bytes.next() {
        match (byte, opened_on, padding) {
            (b'"', Some(_), _) if bytes.peek() == Some(&b'"') => aligned.extend(bytes.next()),
            (b'"', Some(first), _)
                if first < line
                    && bytes
                        .peek()
                        .is_some_and(|next| ![separator, b'\n', b' '].contains(next)) =>
            {
                break;
            }
            (b'"', Some(_), _) => opened_on = None,
            (b'"', None, Some(spaces)) => {
                aligned.truncate(aligned.len() - spaces);
                (opened_on, padding) = (Some(line), None);
            }
            (_, Some(_), _) => {}
            _ if byte == separator || byte == b'\n' => padding = Some(0),
            _ => padding = padding.filter(|_| byte == b' ').map(|spaces| spaces + 1),
        }
        line += usize::from(byte == b'\n');
        aligned.push(byte);
    }
    (aligned, opened_on)
}

fn split(text: &[u8], separator: u8) -> Result<Table, RosterError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text);
    let (mut table, mut record) = (Table::default(), csv::StringRecord::new());
    while reader
        .read_record(&mut record)
        .map_err(|error| RosterError::Whole(error.to_string()))?
    {
        // A record's position is that of the empty lines before it.
        let (byte, line) = record.position().map_or((0, 1), |position| {
            (position.byte() as usize, position.line() as usize)
        });
        let skipped = text[byte..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        table.push(
            line + skipped,
            &record.iter().take(MOST_CELLS + 1).collect::<Vec<_>>(),
        )?;
    }
    Ok(table)
}

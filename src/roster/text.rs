//! A text file as a table. Each way of splitting its first lines is tried, and the one that finds most wins.

use super::extent::{header_strength, looks_like_a_person};
use super::table::{Line, MOST_CELLS, Table};
use super::{Roster, RosterError, listed, sift, typed};
use crate::plain::encoding;
use crate::plain::hints::Hints;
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

pub fn read(bytes: &[u8], hints: &Hints) -> Result<Roster, RosterError> {
    let (text, encoding) = encoding::decode_as(bytes, hints.encoding)
        .map_err(|error| RosterError::Whole(error.to_string()))?;
    let mut roster = sift::roster(table(&text)?, hints)?;
    // Only Unicode's own encodings are written out as UTF-8, and those are never in doubt.
    roster.encoding = Some(encoding).filter(|used| used.output_encoding() != encoding_rs::UTF_8);
    if roster.encoding.is_some() && hints.encoding.is_none() {
        let names = roster.lines.iter().map(|line| roster.name(line));
        let cells = roster
            .lines
            .iter()
            .flat_map(|line| line.cells.iter().cloned());
        let sample = names.chain(cells).find(|text| !text.is_ascii());
        roster.notes.extend(sample.map(|sample| {
            format!(
                "the file was read as {}, which gives {}; if that is wrong, choose another in Columns or with --encoding",
                encoding.name(),
                quoted(&sample)
            )
        }));
    }
    Ok(roster)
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
        let divided = lines.iter().filter(|line| line.cells.len() > 1).count();
        let is_table = match syntax {
            Syntax::Separated(separator) => {
                2 * divided > lines.len() || is_sparse_table(sample, &lines, separator)
            }
            Syntax::Typed => false,
        };
        let has_header = is_table && lines.iter().take(20).any(|line| header_strength(line) > 1);
        let people = lines
            .iter()
            .filter(|line| looks_like_a_person(line))
            .count();
        // With no heading or figure to say otherwise, "Lee, Anna" is one name.
        let is_prose = matches!(syntax, Syntax::Separated(b',')) && sample.contains(", ");
        let is_plain_list = people == 0 && matches!(syntax, Syntax::Typed);
        (
            has_header,
            people,
            people == 0 && is_table && !is_prose,
            is_plain_list,
        )
    };
    match SYNTAXES
        .into_iter()
        .min_by_key(|&syntax| std::cmp::Reverse(merit(syntax)))
    {
        Some(Syntax::Separated(separator)) => separated(text, separator),
        _ => typed::read(text),
    }
}

/// Most lines may have only a name, as when the other column is a leaving date. Under a header,
/// those lines end in the separator, or else the header has none of a typed title's spaces after it.
fn is_sparse_table(sample: &str, lines: &[Line], separator: u8) -> bool {
    let separator = char::from(separator);
    let header = lines.iter().take(20).find(|line| header_strength(line) > 1);
    let Some(header) = header.and_then(|header| sample.lines().nth(header.number - 1)) else {
        return false;
    };
    let unfilled = sample
        .lines()
        .filter(|line| line.trim_end().ends_with(separator));
    !header.contains(&format!("{separator} ")) || 2 * unfilled.count() >= lines.len()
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
    let mut table = Table::default();
    let mut record = csv::StringRecord::new();
    let mut swallowed = Vec::new();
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
        let first = line + skipped;
        let is_record =
            |part: &str| part.matches(char::from(separator)).count() + 1 >= record.len();
        if record
            .iter()
            .any(|cell| cell.split('\n').skip(1).any(is_record))
        {
            let last = first + record.as_slice().matches('\n').count();
            swallowed.push(format!("lines {first} to {last}"));
        }
        table.push(
            first,
            &record.iter().take(MOST_CELLS + 1).collect::<Vec<_>>(),
        )?;
    }
    if !swallowed.is_empty() {
        table.notes.push(format!(
            "quotation marks make one person of {}; if there are more, remove the marks",
            listed(swallowed.into_iter())
        ));
    }
    Ok(table)
}

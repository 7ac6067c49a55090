//! A text file as a sheet. Each way of splitting its first lines is tried, and the one that finds most wins.

use super::header::find_header;
use super::shape::{Shape, profile, shape};
use super::table::{Line, MOST_CELLS, Sheet};
use super::{LineError, RosterError, listed, markup, typed};
use crate::plain::encoding;
use crate::plain::hints::Hints;
use crate::words::msg;
use encoding_rs::{Encoding, UTF_8};

const SAMPLE_BYTES: usize = 32 << 10;
/// In order of preference, with `None` for a typed list. The comma is last because numbers and names have it too.
const SEPARATORS: [Option<u8>; 5] = [Some(b'\t'), Some(b';'), Some(b'|'), None, Some(b',')];

/// The sheets, and the encoding unless it is one of Unicode's own, which are never in doubt.
pub fn read(
    bytes: &[u8],
    hints: &Hints,
) -> Result<(Vec<Sheet>, Option<&'static Encoding>), RosterError> {
    let (text, encoding) = encoding::decode_as(bytes, hints.encoding)?;
    let sheets = match text.as_bytes() {
        _ if markup::is_markup(&text) => markup::read(&text)?,
        // Excel's way of naming the separator. Its line end is kept, so that lines keep their numbers.
        [b's', b'e', b'p', b'=', separator @ 0..0x80, b'\n', ..] => {
            vec![separated(&text[5..], *separator)?]
        }
        _ => {
            let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
            let best = SEPARATORS
                .into_iter()
                .rev()
                .max_by_key(|&separator| merit(sample, separator));
            vec![best.flatten().map_or_else(
                || typed::read(&text),
                |separator| separated(&text, separator),
            )?]
        }
    };
    Ok((
        sheets,
        Some(encoding).filter(|used| used.output_encoding() != UTF_8),
    ))
}

/// Whether it gives a table under headings, how many lines it gives a name and a value, and whether it fits at all.
fn merit(sample: &str, separator: Option<u8>) -> (bool, usize, u8) {
    let sheet = separator.map_or_else(
        || typed::read(sample),
        |separator| split(&align_quotes(sample, separator).0, separator),
    );
    let lines = sheet.map(|sheet| sheet.lines).unwrap_or_default();
    let is_record = |line: &&Line| {
        let texts = line.filled().filter(|cell| shape(cell) == Shape::Text);
        let is_value = |cell: &str| match shape(cell) {
            Shape::Text => false,
            Shape::Code => cell.len() > 1 && !cell.contains(' '),
            Shape::Figure | Shape::Address => true,
        };
        texts.count() > 0 && line.filled().any(is_value)
    };
    let records = lines.iter().filter(is_record).count();
    let Some(separator) = separator.map(char::from) else {
        return (false, records, u8::from(records == 0));
    };
    let divided = sample.lines().filter(|line| line.contains(separator));
    let is_spaced = divided
        .clone()
        .all(|line| line.contains(&format!("{separator} ")));
    let header =
        find_header(&lines, &Hints::default()).filter(|header| !lines[header.at].is_lone());
    // Most lines may have only a name, as when the other column is a leaving date.
    let is_table = 2 * divided.count() > lines.len() || header.is_some() && !is_spaced;
    // With nothing to say otherwise, "Lee, Anna" is one name.
    let columns = profile(&lines);
    let is_prose = is_spaced
        && (separator == ',' && columns.len() == 2 && columns[1].is_varied() || lines.len() == 1);
    let is_quoted = sample
        .lines()
        .any(|line| line.starts_with('"') && line.ends_with('"'));
    let has_headings = is_table && header.is_some_and(|header| header.is_known);
    (
        has_headings,
        records,
        2 * u8::from(records == 0 && (is_table && !is_prose || is_quoted && separator == ',')),
    )
}

fn separated(text: &str, separator: u8) -> Result<Sheet, RosterError> {
    match align_quotes(text, separator) {
        // The csv crate would take everything after it as one cell, and so lose those people without a word.
        (_, Some(line)) => Err(LineError::OpenQuote.at(line)),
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

fn split(text: &[u8], separator: u8) -> Result<Sheet, RosterError> {
    let mut builder = csv::ReaderBuilder::new();
    let builder = builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let (mut sheet, mut swallowed) = (Sheet::default(), Vec::new());
    for record in builder.from_reader(text).records() {
        let record = record.map_err(|error| RosterError::NotCsv {
            cause: error.to_string(),
        })?;
        // A record's position is that of the empty lines before it.
        let first = record.position().map_or(1, |position| {
            let rest = text[position.byte() as usize..].iter();
            position.line() as usize + rest.take_while(|&&byte| byte == b'\n').count()
        });
        let is_record =
            |part: &str| part.matches(char::from(separator)).count() + 1 >= record.len();
        if record
            .iter()
            .any(|cell| cell.split('\n').skip(1).any(is_record))
        {
            let last = first + record.as_slice().matches('\n').count();
            swallowed.push(msg!("list-line-range", first, last));
        }
        let cells = Vec::from_iter(record.iter().take(MOST_CELLS + 1));
        sheet.push(first, &cells, Vec::new())?;
    }
    if !swallowed.is_empty() {
        let note = msg!("list-joined-lines", lines = listed(swallowed.iter()));
        sheet.notes.push(note.to_string());
    }
    Ok(sheet)
}

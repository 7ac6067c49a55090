//! Staff lists, read as people really save them.
//!
//! A file becomes a table of cells (`text`, `workbook`), the table's header and columns are worked out
//! (`layout`), and each line below becomes a person. What is ambiguous or wrong is an error with its line.

mod layout;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod words;
mod workbook;
mod years;

pub use years::{Years, number};

use crate::stage::text::safe::{from_spreadsheet, quoted};
use layout::Layout;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub const MOST_PEOPLE: usize = 100_000;
pub const LARGEST_FILE: u64 = 50_000_000;
pub const MOST_ROWS: usize = 200;
const LONGEST_NAME: usize = 200;
/// Keeps a file that is nearly all separators from filling the memory.
const MOST_CELLS: usize = 5_000_000;
/// Room for titles and headers beside the people.
const SPARE_LINES: usize = 100;

/// The first columns of a saved chart. A roster that begins with these keeps its arrangement.
pub const SAVED_COLUMNS: [&str; 5] = ["Row", "Desk", "Name", "Years", "Seating note"];

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub name: String,
    pub years: Years,
    pub line: usize,
    /// For the roster's other columns, as far as the last that is filled in.
    pub details: Vec<String>,
    /// Row and desk from 0, in a saved chart.
    pub saved_place: Option<(usize, usize)>,
}

impl Person {
    /// Letters as a reader counts them: an accent belongs to its letter, and spaces and punctuation are not letters.
    pub fn letters(&self) -> usize {
        // Unicode classes these three apostrophes as letters.
        let is_letter = |c: char| c.is_alphabetic() && !matches!(c, '\u{2B9}' | '\u{2BB}' | '\u{2BC}');
        self.name.graphemes(true).filter(|cluster| cluster.starts_with(is_letter)).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub people: Vec<Person>,
    /// What the file called its name and years columns.
    pub main_columns: [String; 2],
    pub other_columns: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("no staff were found: each person needs a line with a name and a number of years")]
    NoStaff,
    #[error("line {0}: {1}")]
    AtLine(usize, String),
    #[error("{0}")]
    Whole(String),
}

/// A line that is not empty, with its cells tidied and no empty cell at its end.
#[derive(Clone, Debug)]
struct Line {
    number: usize,
    cells: Vec<String>,
}

impl Line {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn error(&self, cause: impl Into<String>) -> RosterError {
        RosterError::AtLine(self.number, cause.into())
    }
}

#[derive(Default)]
struct Table {
    lines: Vec<Line>,
    cells: usize,
}

fn too_many_people() -> RosterError {
    RosterError::Whole("the roster is longer than the limit of 100,000 people".to_owned())
}

/// Composed, with runs of any kind of space made single, and without the marks that pasting leaves behind.
fn tidy(cell: &str) -> String {
    let words = cell
        .split(|c: char| c.is_whitespace())
        .map(|word| word.trim_matches(['\u{FEFF}', '\u{200B}', '\u{200E}', '\u{200F}']));
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if joined.is_ascii() { joined } else { joined.nfc().collect() }
}

impl Table {
    fn push<S: AsRef<str>>(&mut self, number: usize, cells: &[S]) -> Result<(), RosterError> {
        let used = cells.iter().rposition(|cell| !cell.as_ref().trim().is_empty()).map_or(0, |last| last + 1);
        self.cells += used;
        if self.cells > MOST_CELLS {
            return Err(RosterError::Whole("the roster has more than the limit of 5,000,000 cells".to_owned()));
        }
        let line = Line {
            number,
            cells: cells[..used].iter().map(|cell| from_spreadsheet(&tidy(cell.as_ref())).to_owned()).collect(),
        };
        if line.filled().next().is_some() {
            self.lines.push(line);
        }
        if self.lines.len() > MOST_PEOPLE + SPARE_LINES { Err(too_many_people()) } else { Ok(()) }
    }

    fn roster(&self) -> Result<Roster, RosterError> {
        let layout = Layout::find(&self.lines)?;
        let body = layout.body(&self.lines);
        let width = body
            .clone()
            .map(|line| line.cells.len())
            .max()
            .unwrap_or(0)
            .max(layout.header.map_or(0, |header| header.cells.len()));
        let others: Vec<usize> = (0..width).filter(|&column| !layout.uses(column)).collect();
        let people = body.map(|line| person(line, &layout, &others)).collect::<Result<Vec<_>, _>>()?;
        match people.len() {
            0 => Err(RosterError::NoStaff),
            count if count > MOST_PEOPLE => Err(too_many_people()),
            _ => Ok(Roster {
                people,
                main_columns: [layout.name[0], layout.years].map(|column| layout.title(column)),
                other_columns: others.iter().map(|&column| layout.title(column)).collect(),
            }),
        }
    }
}

fn person(line: &Line, layout: &Layout, others: &[usize]) -> Result<Person, RosterError> {
    let parts: Vec<&str> =
        layout.name.iter().map(|&column| line.cell(column)).filter(|part| !part.is_empty()).collect();
    let name = parts.join(" ");
    if name.is_empty() {
        return Err(line.error("the name is missing"));
    } else if name.chars().count() > LONGEST_NAME {
        return Err(line.error(format!("the name is longer than the limit of {LONGEST_NAME} characters")));
    }
    // "Anna,2,5" under two headings is 2.5 years with its comma unquoted, or 2 years and something else.
    let is_overrun = layout
        .header
        .is_some_and(|header| header.cells.len() == layout.years + 1 && line.cells.len() > header.cells.len());
    if is_overrun && number(line.cell(layout.years + 1)).is_some() {
        return Err(
            line.error("there are more cells than headings; put quotes round a name or number that has a comma")
        );
    }
    let years =
        Years::parse(line.cell(layout.years)).map_err(|cause| line.error(format!("{} {cause}", quoted(&name))))?;
    let place = |column: usize, most: usize| {
        let counted = line.cell(column).parse::<usize>().ok().filter(|number| (1..=most).contains(number));
        let cause = || {
            format!("{} must be a number from 1 to {most}, not {}", SAVED_COLUMNS[column], quoted(line.cell(column)))
        };
        counted.map(|number| number - 1).ok_or_else(|| line.error(cause()))
    };
    // Someone added to a saved chart with no row is seated by the rules.
    let saved_place = if layout.is_saved_chart && !line.cell(0).is_empty() {
        Some((place(0, MOST_ROWS)?, place(1, MOST_PEOPLE)?))
    } else {
        None
    };
    let kept = others.iter().take_while(|&&column| column < line.cells.len());
    Ok(Person {
        name,
        years,
        line: line.number,
        details: kept.map(|&column| line.cell(column).to_owned()).collect(),
        saved_place,
    })
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => {
                Err(RosterError::Whole("this is an old .xls or a locked workbook; save it as .xlsx or CSV".to_owned()))
            }
            _ => text::read(bytes)?.roster(),
        }
    }

    pub fn studio() -> Self {
        Self::read(include_bytes!("../studio/staff.csv")).expect("the studio's own roster is valid")
    }
}

//! Staff lists, read as people really save them.
//!
//! A file becomes a `table` of cells (`text`, `workbook`). Its header and the lines that hold
//! people are found (`extent`), and its `columns` are guessed where the headings leave no doubt.
//! The result is a [`Roster`], which keeps every cell, so that the user can overrule any guess.

mod columns;
mod dates;
mod extent;
mod guess;
mod people;
mod sift;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod words;
mod workbook;
mod years;

pub use columns::{Columns, Measure, Service};
pub use people::{Person, SavedPlace, letters};
pub use table::{Line, tidy};
pub use years::{may_be_thousands, number};

use crate::plain::hints::{DateOrder, Hints};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub const MOST_PEOPLE: usize = 100_000;
pub const LARGEST_FILE: u64 = 50_000_000;
pub const MOST_ROWS: usize = 200;
pub const LONGEST_NAME: usize = 200;
/// Room for titles and headers beside the people.
const SPARE_LINES: usize = 100;
/// How many columns are searched for the names and the years.
const MOST_COLUMNS: usize = 256;
/// How many items a message lists before it only counts them.
const MOST_LISTED: usize = 5;

/// The first columns of a saved chart.
pub const SAVED_COLUMNS: [&str; 5] = ["Row", "Desk", "Name", "Years", "Seating note"];
/// Begins the heading that holds a saved chart's rules. No sorting or deleting of lines loses it.
pub const SAVED_RULES: &str = "Seating rules ";
/// Ends the heading of a saved chart's column that has the numbers behind the one before it.
pub const SAVED_VALUES: &str = " (value)";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// One for each column. It is empty where the file has none.
    pub headings: Vec<String>,
    /// One for each person, leavers included.
    pub lines: Vec<Line>,
    pub columns: Columns,
    /// The day up to which service is counted.
    pub today: Date,
    /// What the reader did that its user should know of, such as passing over a line.
    pub notes: Vec<String>,
    /// The encoding, if it had to be guessed or given.
    #[serde(skip)]
    pub encoding: Option<&'static encoding_rs::Encoding>,
    #[serde(skip)]
    pub saved_rules: Option<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("no staff were found: each person needs a line with a name")]
    NoStaff,
    #[error("line {0}: {1}")]
    AtLine(usize, String),
    #[error("{0}")]
    Whole(String),
}

fn too_many_people() -> RosterError {
    RosterError::Whole("the roster is longer than the limit of 100,000 people".to_owned())
}

/// The first few items, and how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items
        .len()
        .checked_sub(MOST_LISTED + 1)
        .map(|more| format!("and {} more", more + 1));
    items
        .take(MOST_LISTED)
        .chain(more)
        .collect::<Vec<_>>()
        .join(", ")
}

impl Roster {
    pub fn read(bytes: &[u8], hints: &Hints) -> Result<Self, RosterError> {
        match bytes {
            [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => workbook::read(bytes, hints),
            _ => text::read(bytes, hints),
        }
    }

    /// A list to type names into.
    pub fn empty() -> Self {
        Self {
            headings: vec!["Name".to_owned()],
            columns: Columns {
                name: vec![0],
                ..Columns::default()
            },
            ..Self::default()
        }
    }

    pub fn title(&self, column: usize) -> String {
        match self.headings.get(column) {
            Some(heading) if !heading.is_empty() => heading.clone(),
            _ => format!("column {}", column + 1),
        }
    }

    pub fn column_titled(&self, title: &str) -> Option<usize> {
        let wanted = tidy(title).to_lowercase();
        (0..self.headings.len()).find(|&column| self.title(column).to_lowercase() == wanted)
    }

    pub fn has_header(&self) -> bool {
        self.headings.iter().any(|heading| !heading.is_empty())
    }

    /// Takes the first line for the headings, or the headings for a person.
    pub fn toggle_header(&mut self) {
        let width = self.headings.len();
        if self.has_header() {
            let number = self
                .lines
                .first()
                .map_or(1, |line| line.number.saturating_sub(1));
            self.lines
                .insert(0, Line::new(number, std::mem::take(&mut self.headings)));
        } else if !self.lines.is_empty() {
            self.headings = self.lines.remove(0).cells;
        }
        self.headings.resize(width, String::new());
    }

    /// The cell as a number or a day that can be put in order.
    pub fn ordinal(&self, line: &Line, column: usize) -> Option<f64> {
        line.value(column).or_else(|| {
            dates::ordinal(
                line.cell(column),
                self.columns.dates.unwrap_or(DateOrder::Dmy),
                self.today,
            )
        })
    }
}

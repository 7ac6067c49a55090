//! Staff lists, read as people really save them.
//!
//! A file becomes a `table` of cells (`text`, `workbook`), its lines and columns are worked out (`extent`, `layout`),
//! and each line becomes one of the `people`. What is ambiguous or wrong is an error with its line.

mod extent;
mod layout;
mod people;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod words;
mod workbook;
mod years;

pub use years::{Years, may_be_thousands, number};

use serde::{Deserialize, Serialize};
use table::{Line, Table};
use unicode_segmentation::UnicodeSegmentation;

pub const MOST_PEOPLE: usize = 100_000;
pub const LARGEST_FILE: u64 = 50_000_000;
pub const MOST_ROWS: usize = 200;
/// Room for titles and headers beside the people.
const SPARE_LINES: usize = 100;
/// How many columns are searched for the names and the years.
const MOST_COLUMNS: usize = 256;

/// The first columns of a saved chart.
pub const SAVED_COLUMNS: [&str; 5] = ["Row", "Desk", "Name", "Years", "Seating note"];

/// Where a saved chart puts someone, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SavedPlace {
    pub row: usize,
    pub desk: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub years: Years,
    pub line: usize,
    /// For the roster's other columns, as far as the last that is filled in.
    pub details: Vec<String>,
    pub saved_place: Option<SavedPlace>,
}

impl Person {
    /// Letters as a reader counts them: an accent belongs to its letter, and spaces and punctuation are not letters.
    pub fn letters(&self) -> usize {
        // Unicode classes these three apostrophes as letters.
        let is_letter =
            |c: char| c.is_alphabetic() && !matches!(c, '\u{2B9}' | '\u{2BB}' | '\u{2BC}');
        self.name
            .graphemes(true)
            .filter(|cluster| cluster.starts_with(is_letter))
            .count()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub people: Vec<Person>,
    /// What the file called its name and years columns.
    pub main_columns: [String; 2],
    pub other_columns: Vec<String>,
    /// What the reader decided that its user should know of, such as a line that it passed over.
    pub notes: Vec<String>,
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

fn too_many_people() -> RosterError {
    RosterError::Whole("the roster is longer than the limit of 100,000 people".to_owned())
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(RosterError::Whole(
                "this is an old .xls or a locked workbook; save it as .xlsx or CSV".to_owned(),
            )),
            _ => text::read(bytes),
        }
    }
}

//! Lists of people, read as schools and offices really save them.
//!
//! A file becomes sheets of cells (`text`, `markup`, `workbook`), and a sheet is cut into tables (`layout`), each
//! under its `header`. The `shape` of the cells decides first, and heading `words` second, so that any language
//! works. The `columns` are then guessed, and each line is taken for a person or left out with a reason (`sift`).
//! The result is a [`Roster`], which keeps every line, so that the user can overrule any guess.

mod charts;
mod classes;
mod columns;
mod dates;
mod errors;
mod filter;
mod header;
mod layout;
mod left_out;
mod markup;
mod names;
mod people;
mod repeats;
mod shape;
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
pub use errors::{LineError, RosterError};
pub use left_out::{LeftOut, Reason};
pub use people::{Person, SavedPlace, letters};
pub use shape::{amount, without_remark};
pub use table::{Line, PersonKey, tidy};
pub use years::{may_be_thousands, number};

use crate::plain::hints::Hints;
use crate::plain::safe::quoted;
use crate::words::{List, msg};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub const MOST_PEOPLE: usize = 100_000;
pub const LARGEST_FILE: u64 = 50_000_000;
pub const MOST_ROWS: usize = 200;
pub const LONGEST_NAME: usize = 200;
/// How many items a message lists before it only counts them.
const MOST_LISTED: usize = 5;

/// The first columns of an export, and the next two of a chart that an earlier release saved.
pub const SAVED_COLUMNS: [&str; 5] = ["Row", "Desk", "Name", "Years", "Seating note"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// One for each column. It is empty where the file has none.
    pub headings: Vec<String>,
    /// One for each person, leavers included.
    pub lines: Vec<Line>,
    /// Every other line that has text in it, but for the headings.
    #[serde(default)]
    pub left_out: Vec<LeftOut>,
    pub columns: Columns,
    /// The day up to which service is counted.
    pub today: Date,
    /// What the user should know about how the file was read. These are saved, so they are text.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub origin: Origin,
}

/// Where in its file a roster was found, and what else the file offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// The encoding, if it had to be guessed or given.
    pub encoding: Option<&'static encoding_rs::Encoding>,
    pub sheets: Choice,
    pub tables: Choice,
    pub hidden_columns: usize,
    /// The rules in the last heading of a chart that an earlier release saved.
    pub saved_rules: Option<String>,
    /// The desks of a list that was laid out as its room is.
    pub floor: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub titles: Vec<String>,
    pub taken: usize,
    /// Another would do as well, so the user must be asked.
    pub is_open: bool,
}

/// The first few items, and how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item = impl ToString>) -> List {
    let count = items.len().saturating_sub(MOST_LISTED);
    let more = (count > 0).then(|| msg!("list-more", count).to_string());
    let first = items.take(MOST_LISTED).map(|item| item.to_string());
    List::of(first.chain(more))
}

impl Roster {
    pub fn read(bytes: &[u8], hints: &Hints) -> Result<Self, RosterError> {
        let (sheets, encoding) = match bytes {
            [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => (workbook::read(bytes)?, None),
            _ => text::read(bytes, hints)?,
        };
        let mut roster = layout::best_sheet(sheets, hints)?;
        roster.origin.encoding = encoding;
        if let Some(encoding) = encoding.filter(|_| hints.encoding.is_none()) {
            let mut names = roster.lines.iter().map(|line| roster.name(line));
            let sample = names.find(|name| !name.is_ascii());
            let encoding = encoding.name();
            let note = match sample {
                Some(name) => msg!("list-encoding-sample", encoding, name = quoted(&name)),
                None => msg!("list-encoding", encoding),
            };
            roster.notes.push(note.to_string());
        }
        roster.take_answers(hints)?;
        Ok(roster)
    }

    /// A list to type names into.
    pub fn empty(today: Date) -> Self {
        let mut roster = Self {
            today,
            ..Self::default()
        };
        roster.headings.push("Name".to_owned());
        roster.columns.name.push(0);
        roster
    }

    pub fn title(&self, column: usize) -> String {
        match self.headings.get(column) {
            Some(heading) if !heading.is_empty() => heading.clone(),
            _ => format!("column {}", column + 1),
        }
    }

    pub fn column_titled(&self, title: &str) -> Option<usize> {
        let wanted = tidy(title).to_lowercase();
        let mut columns = 0..self.headings.len();
        let numbered = (columns.clone()).find(|column| format!("column {}", column + 1) == wanted);
        (columns.find(|&column| self.headings[column].to_lowercase() == wanted)).or(numbered)
    }

    pub fn record_of(&self, key: PersonKey) -> Option<usize> {
        self.lines.iter().position(|line| line.key == Some(key))
    }

    /// The lines of its people, and those that were left out.
    pub fn all_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines
            .iter()
            .chain(self.left_out.iter().map(|left| &left.line))
    }

    /// Whether a column holds part of the name, or a saved chart's row or desk.
    pub fn is_name_or_place(&self, column: usize) -> bool {
        let columns = &self.columns;
        columns.name.contains(&column)
            || columns.preferred.contains(&Some(column))
            || columns.place.is_some_and(|place| place.contains(&column))
    }

    /// Whether a list that may have been edited by hand refers only to columns that it has.
    pub fn is_sound(&self) -> bool {
        let columns = &self.columns;
        let services = columns.service.iter().chain(&columns.rival_service);
        let mut used = (columns.name.iter().chain(&columns.rival_names))
            .chain(columns.preferred.iter().flatten())
            .chain(columns.place.iter().flatten())
            .chain(&columns.note)
            .chain(&columns.exported)
            .chain(services.map(|service| &service.column));
        used.all(|&column| column < self.headings.len()) && self.lines.len() <= MOST_PEOPLE
    }

    pub fn has_header(&self) -> bool {
        self.headings.iter().any(|heading| !heading.is_empty())
    }
}

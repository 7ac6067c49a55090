//! A sheet as lines of tidied cells, whatever kind of file it was in.

use super::years::number;
use super::{LineError, MOST_PEOPLE, RosterError};
use crate::plain::safe::from_spreadsheet;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

/// Keeps a file that is nearly all separators from filling the memory.
pub const MOST_CELLS: usize = 5_000_000;
/// Room for titles and headings beside the people.
const SPARE_LINES: usize = 100;
/// Stands for a formula in a workbook that a program wrote and no spreadsheet has worked out.
pub const UNCALCULATED: &str = "(formula with no value)";

/// What a workbook keeps behind the text that a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub column: usize,
    pub number: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
}

/// A person's identity in one plan. It survives a new name, a new order and a namesake.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct PersonKey(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// From 1. Someone added on screen has 0.
    pub number: usize,
    pub cells: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stored: Vec<Stored>,
    /// The user wants the remark in the name cell to be part of the name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_remark: bool,
    /// Only the people of a plan have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<PersonKey>,
    /// They need no desk for now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_away: bool,
    /// The name in the last list, if the user has changed it since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<String>,
    /// The columns in which the user has typed over what the list said.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edited: Vec<usize>,
}

impl Line {
    pub fn new(number: usize, cells: Vec<String>) -> Self {
        Self {
            number,
            cells,
            ..Self::default()
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn set(&mut self, column: usize, text: &str) {
        let width = self.cells.len().max(column + 1);
        self.cells.resize(width, String::new());
        text.clone_into(&mut self.cells[column]);
    }

    /// Takes a cell from another line, with the number behind it.
    pub fn copy_cell(&mut self, column: usize, from: &Self, its_column: usize) {
        self.set(column, from.cell(its_column));
        self.edited.retain(|&edited| edited != column);
        self.stored.retain(|stored| stored.column != column);
        self.stored.extend(
            from.stored(its_column)
                .map(|&stored| Stored { column, ..stored }),
        );
    }

    /// Takes what the user has typed in a cell.
    pub fn edit(&mut self, column: usize, text: &str) {
        self.copy_cell(column, &Self::new(0, vec![tidy(text)]), 0);
        self.edited.push(column);
    }

    pub fn is_added_by_hand(&self) -> bool {
        self.number == 0
    }

    pub fn remove_column(&mut self, column: usize) {
        self.edited.retain(|&edited| edited != column);
        for edited in &mut self.edited {
            *edited -= usize::from(*edited > column);
        }
        if column < self.cells.len() {
            self.cells.remove(column);
        }
        self.stored.retain(|stored| stored.column != column);
        for stored in &mut self.stored {
            stored.column -= usize::from(stored.column > column);
        }
    }

    pub(super) fn stored(&self, column: usize) -> Option<&Stored> {
        self.stored.iter().find(|stored| stored.column == column)
    }

    pub fn stored_number(&self, column: usize) -> Option<f64> {
        Some(self.stored(column)?.number)
    }

    pub fn value(&self, column: usize) -> Option<f64> {
        (self.stored_number(column)).or_else(|| number(self.cell(column)))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    /// Why a cell that is needed cannot be used, if the spreadsheet failed to fill it.
    pub fn failure(&self, column: usize) -> Option<LineError> {
        let cell = self.cell(column);
        if cell == UNCALCULATED {
            return Some(LineError::Uncalculated);
        }
        is_error(cell).then(|| LineError::ErrorCell {
            code: cell.to_owned(),
        })
    }
}

/// "#N/A", "#REF!", "#NAME?" and their like, in any language.
pub fn is_error(cell: &str) -> bool {
    let is_code = cell.ends_with(['!', '?']) || ["#N/A", "#NV", "#N/D", "#N/B"].contains(&cell);
    cell.starts_with('#') && is_code && !cell.contains(|c: char| c == ' ' || c.is_lowercase())
}

/// Cells that show as one, and have their value in the first.
#[derive(Clone)]
pub struct Merge {
    pub lines: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    /// None is empty.
    pub lines: Vec<Line>,
    pub merges: Vec<Merge>,
    pub hidden_lines: BTreeSet<usize>,
    pub hidden_columns: BTreeSet<usize>,
    pub notes: Vec<String>,
    pub cells: usize,
}

/// Composed, with runs of any kind of space made single, and without the marks that pasting leaves.
pub fn tidy(cell: &str) -> String {
    let words = cell
        .split_whitespace()
        .map(|word| word.trim_matches(['\u{FEFF}', '\u{200B}', '\u{200E}', '\u{200F}']));
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    if joined.is_ascii() {
        joined
    } else {
        joined.nfc().collect()
    }
}

impl Sheet {
    pub fn push<S: AsRef<str>>(
        &mut self,
        number: usize,
        cells: &[S],
        stored: Vec<Stored>,
    ) -> Result<(), RosterError> {
        let is_filled = |cell: &S| !cell.as_ref().trim().is_empty();
        let used = cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        self.count(used)?;
        let tidied = |cell: &S| from_spreadsheet(&tidy(cell.as_ref())).to_owned();
        let mut line = Line::new(number, cells[..used].iter().map(tidied).collect());
        line.stored = stored;
        let is_ruling =
            |cell: &str| cell.len() >= 3 && cell.bytes().all(|byte| b"-=_:+| ".contains(&byte));
        if !line.filled().all(is_ruling) {
            self.lines.push(line);
        }
        if self.lines.len() > MOST_PEOPLE + SPARE_LINES {
            return Err(RosterError::TOO_LONG);
        }
        Ok(())
    }

    pub fn count(&mut self, cells: usize) -> Result<(), RosterError> {
        self.cells += cells;
        if self.cells > MOST_CELLS {
            return Err(RosterError::TooManyCells {
                millions: MOST_CELLS / 1_000_000,
            });
        }
        Ok(())
    }

    /// Repeats a value that is merged down a column, such as a team's name, on each of its lines.
    pub fn fill_down(&mut self, is_shared: impl Fn(&Merge) -> bool) -> Result<(), RosterError> {
        for merge in self.merges.clone().into_iter().filter(is_shared) {
            let column = *merge.columns.start();
            let top = merge.lines.start();
            let Ok(first) = self.lines.binary_search_by_key(top, |line| line.number) else {
                continue;
            };
            let value = self.lines[first].cell(column).to_owned();
            let count =
                self.lines[first..].partition_point(|line| merge.lines.contains(&line.number));
            self.count(count * (column + 1 + value.len() / 16))?;
            for line in &mut self.lines[first..first + count] {
                line.set(column, &value);
            }
        }
        Ok(())
    }
}

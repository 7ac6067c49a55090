//! A file as lines of tidied cells, whatever kind of file it was.

use super::years::number;
use super::{MOST_PEOPLE, RosterError, SPARE_LINES, too_many_people};
use crate::plain::safe::from_spreadsheet;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

/// Keeps a file that is nearly all separators from filling the memory.
pub const MOST_CELLS: usize = 5_000_000;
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

/// A line with its cells tidied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// From 1. Someone added on screen has 0.
    pub number: usize,
    pub cells: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stored: Vec<Stored>,
}

impl Line {
    pub fn new(number: usize, cells: Vec<String>) -> Self {
        Self {
            number,
            cells,
            stored: Vec::new(),
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn set(&mut self, column: usize, text: &str) {
        self.cells
            .resize(self.cells.len().max(column + 1), String::new());
        text.clone_into(&mut self.cells[column]);
    }

    pub(super) fn stored(&self, column: usize) -> Option<Stored> {
        self.stored
            .iter()
            .find(|stored| stored.column == column)
            .copied()
    }

    pub fn stored_number(&self, column: usize) -> Option<f64> {
        Some(self.stored(column)?.number)
    }

    pub fn value(&self, column: usize) -> Option<f64> {
        self.stored_number(column)
            .or_else(|| number(self.cell(column)))
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// Why a cell that is needed cannot be used, if the spreadsheet failed to fill it.
    pub fn failure(&self, column: usize) -> Option<String> {
        let cell = self.cell(column);
        if cell == UNCALCULATED {
            let advice = "open the workbook in a spreadsheet and save it again";
            return Some(format!("its formulas were never calculated; {advice}"));
        }
        is_error(cell).then(|| format!("a cell holds the spreadsheet error {cell}"))
    }
}

/// "#N/A", "#REF!", "#NAME?" and their like, in any language.
pub fn is_error(cell: &str) -> bool {
    let is_code = cell.ends_with(['!', '?']) || ["#N/A", "#NV", "#N/D", "#N/B"].contains(&cell);
    cell.starts_with('#') && is_code && !cell.contains(|c: char| c == ' ' || c.is_lowercase())
}

/// Cells of a workbook that show as one, and have their value in the first.
pub struct Merge {
    pub lines: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

#[derive(Default)]
pub struct Table {
    /// None is empty, or ends in an empty cell.
    pub lines: Vec<Line>,
    pub merges: Vec<Merge>,
    pub notes: Vec<String>,
    cells: usize,
}

/// Composed, with runs of any kind of space made single, and without the marks that pasting leaves.
pub fn tidy(cell: &str) -> String {
    let words = cell
        .split(|c: char| c.is_whitespace())
        .map(|word| word.trim_matches(['\u{FEFF}', '\u{200B}', '\u{200E}', '\u{200F}']));
    let joined = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    if joined.is_ascii() {
        joined
    } else {
        joined.nfc().collect()
    }
}

impl Table {
    pub fn push<S: AsRef<str>>(&mut self, number: usize, cells: &[S]) -> Result<(), RosterError> {
        self.push_stored(number, cells, Vec::new())
    }

    pub fn push_stored<S: AsRef<str>>(
        &mut self,
        number: usize,
        cells: &[S],
        stored: Vec<Stored>,
    ) -> Result<(), RosterError> {
        let used = cells
            .iter()
            .rposition(|cell| !cell.as_ref().trim().is_empty())
            .map_or(0, |last| last + 1);
        self.count(used)?;
        let cells = cells[..used]
            .iter()
            .map(|cell| from_spreadsheet(&tidy(cell.as_ref())).to_owned());
        let line = Line {
            number,
            cells: cells.collect(),
            stored,
        };
        let is_ruling = line
            .filled()
            .all(|cell| cell.len() >= 3 && cell.bytes().all(|byte| b"-=_:+| ".contains(&byte)));
        if !is_ruling {
            self.lines.push(line);
        }
        if self.lines.len() > MOST_PEOPLE + SPARE_LINES {
            Err(too_many_people())
        } else {
            Ok(())
        }
    }

    fn count(&mut self, cells: usize) -> Result<(), RosterError> {
        self.cells += cells;
        if self.cells > MOST_CELLS {
            let cause = "the roster has more than the limit of 5,000,000 cells";
            return Err(RosterError::Whole(cause.to_owned()));
        }
        Ok(())
    }

    /// Repeats a value that is merged down a column, such as a team's name, on each of its lines.
    pub fn fill_down(&mut self, is_shared: impl Fn(usize) -> bool) -> Result<(), RosterError> {
        for merge in std::mem::take(&mut self.merges) {
            let column = *merge.columns.start();
            let first = self
                .lines
                .binary_search_by_key(merge.lines.start(), |line| line.number);
            let (Ok(first), true) = (first, is_shared(column)) else {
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

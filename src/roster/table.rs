//! A file as lines of tidied cells, whatever kind of file it was.

use super::{MOST_PEOPLE, RosterError, SPARE_LINES, too_many_people};
use crate::plain::safe::from_spreadsheet;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

/// Keeps a file that is nearly all separators from filling the memory.
pub const MOST_CELLS: usize = 5_000_000;

/// Stands for a formula in a workbook that a program wrote and no spreadsheet has worked out.
pub const UNCALCULATED: &str = "(formula with no value)";

/// A line that is not empty, with its cells tidied and no empty cell at its end.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Line {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    pub fn error(&self, cause: impl Into<String>) -> RosterError {
        RosterError::AtLine(self.number, cause.into())
    }
}

/// Cells of a workbook that show as one, and have their value in the first.
pub struct Merge {
    pub lines: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

#[derive(Default)]
pub struct Table {
    pub lines: Vec<Line>,
    pub merges: Vec<Merge>,
    cells: usize,
}

/// Composed, with runs of any kind of space made single, and without the marks that pasting leaves behind.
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
        let used = cells
            .iter()
            .rposition(|cell| !cell.as_ref().trim().is_empty())
            .map_or(0, |last| last + 1);
        self.count(used)?;
        let line = Line {
            number,
            cells: cells[..used]
                .iter()
                .map(|cell| from_spreadsheet(&tidy(cell.as_ref())).to_owned())
                .collect(),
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
        let refusal = || {
            RosterError::Whole("the roster has more than the limit of 5,000,000 cells".to_owned())
        };
        if self.cells > MOST_CELLS {
            Err(refusal())
        } else {
            Ok(())
        }
    }

    /// Repeats a value that is merged down one of `columns`, such as a team's name, on each of its lines.
    pub fn fill_down(&mut self, columns: &[usize]) -> Result<(), RosterError> {
        for merge in std::mem::take(&mut self.merges) {
            let column = *merge.columns.start();
            let first = self
                .lines
                .binary_search_by_key(merge.lines.start(), |line| line.number);
            let (Ok(first), Ok(_)) = (first, columns.binary_search(&column)) else {
                continue;
            };
            let value = self.lines[first].cell(column).to_owned();
            let count =
                self.lines[first..].partition_point(|line| merge.lines.contains(&line.number));
            self.count(count * (column + 1 + value.len() / 16))?;
            for Line { cells, .. } in &mut self.lines[first..first + count] {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column].clone_from(&value);
            }
        }
        Ok(())
    }
}

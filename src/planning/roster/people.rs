//! A line of a roster as a person.

use super::columns::{Columns, Measure};
use super::years::{Years, number};
use super::{
    LONGEST_NAME, Line, LineError, MOST_PEOPLE, MOST_ROWS, Roster, dates, tidy, without_remark,
    words,
};
use crate::plain::hints::DateOrder;
use crate::plain::safe::{for_terminal, quoted};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// Where a saved chart puts someone, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SavedPlace {
    pub row: usize,
    pub desk: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub name: String,
    pub years: Option<Years>,
    /// Their place among the roster's lines.
    pub record: usize,
    pub saved_place: Option<SavedPlace>,
}

/// Letters as a reader counts them: an accent belongs to its letter, and punctuation is none.
pub fn letters(name: &str) -> usize {
    // Unicode classes these three apostrophes as letters.
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, '\u{2B9}' | '\u{2BB}' | '\u{2BC}');
    name.graphemes(true)
        .filter(|cluster| cluster.starts_with(is_letter))
        .count()
}

impl Roster {
    fn name_cells<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = &'a str> {
        self.columns.name.iter().map(|&column| line.cell(column))
    }

    /// It is empty unless given names have a column of their own.
    pub fn given_names<'a>(&self, line: &'a Line) -> &'a str {
        match self.columns.name[..] {
            [given, _, ..] => line.cell(given),
            _ => "",
        }
    }

    /// The name cells as they stand, with any remark.
    pub fn written_name(&self, line: &Line) -> String {
        tidy(&Vec::from_iter(self.name_cells(line)).join(" "))
    }

    /// What was remarked in the name cells, such as "(nut allergy)". It is private unless the line shows it.
    pub fn remark(&self, line: &Line) -> String {
        let preferred = self.columns.preferred.iter().flatten();
        let cells = self
            .name_cells(line)
            .chain(preferred.map(|&column| line.cell(column)));
        tidy(&Vec::from_iter(cells.map(|cell| without_remark(cell).1)).join(" "))
    }

    /// What someone is called on the wall.
    pub fn name(&self, line: &Line) -> String {
        let mut parts = Vec::from_iter(self.name_cells(line).map(|cell| without_remark(cell).0));
        let preferred = self
            .columns
            .preferred
            .map(|column| without_remark(line.cell(column?)).0.into());
        let [given, family] = preferred.map(|name: Option<String>| {
            name.filter(|name| {
                name.contains(char::is_alphabetic) && !words::stands_for_a_value(name)
            })
        });
        if let (Some(family), [_, .., last]) = (family, &mut parts[..]) {
            *last = family;
        }
        match (given, &mut parts[..]) {
            (Some(given), [_, .., last]) if given.ends_with(&format!(" {last}")) => {
                parts = vec![given]
            }
            (Some(given), [first, _, ..]) => *first = given,
            (Some(given), [whole]) => {
                *whole = match (whole.split_once(", "), whole.split_once(' ')) {
                    (Some((family, _)), _) if !given.contains(family) => {
                        format!("{family}, {given}")
                    }
                    (None, Some((_, rest))) if !given.contains(' ') => format!("{given} {rest}"),
                    _ => given,
                }
            }
            _ => {}
        }
        parts.extend(line.shows_remark.then(|| self.remark(line)));
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    /// Where names are in two columns, the last word goes in the second. A private remark stays with its person.
    pub fn rename(&mut self, record: usize, name: &str) {
        let line = &self.lines[record];
        let (name, typed) = without_remark(name);
        let remark = if typed.is_empty() && !line.shows_remark {
            self.remark(line)
        } else {
            typed
        };
        let mut parts = match (self.columns.name.len(), name.rsplit_once(' ')) {
            (2.., Some((given, family))) => vec![given.to_owned(), format!("{family} {remark}")],
            _ => vec![format!("{name} {remark}")],
        };
        let columns = self
            .columns
            .name
            .iter()
            .chain(self.columns.preferred.iter().flatten());
        parts.resize(columns.clone().count(), String::new());
        for (&column, part) in columns.zip(parts) {
            self.lines[record].set(column, part.trim());
        }
    }

    /// Years that cannot be read are an error only if they are needed.
    pub fn person(&self, record: usize, needs_years: bool) -> Result<Person, LineError> {
        let line = &self.lines[record];
        let name = self.name(line);
        if let Some(failure) = self
            .columns
            .name
            .iter()
            .find_map(|&column| line.failure(column))
        {
            return Err(failure);
        } else if name.is_empty() {
            return Err(LineError::NoName);
        } else if for_terminal(&name).chars().count() > LONGEST_NAME {
            // Counted as it is exported, so that a saved chart always opens.
            return Err(LineError::LongName {
                limit: LONGEST_NAME,
            });
        }
        // Someone added on screen has no years, and their saved chart must still open.
        let may_lack_years = line.is_added_by_hand() || self.columns.place.is_some();
        let years = match self.years(line, &self.columns) {
            Ok(None) if needs_years && !may_lack_years => Err(LineError::NoYears {
                name: quoted(&name),
            }),
            Err(_) if !needs_years => Ok(None),
            years => years,
        };
        Ok(Person {
            years: years?,
            name,
            record,
            saved_place: self.saved_place(line)?,
        })
    }

    pub fn years(&self, line: &Line, columns: &Columns) -> Result<Option<Years>, LineError> {
        let Some(service) = columns.service else {
            return Ok(None);
        };
        let name = || quoted(&self.name(line));
        let text = line.cell(service.column);
        let stored = line.stored(service.column);
        if let Some(failure) = line.failure(service.column) {
            return Err(LineError::FailedYears {
                name: name(),
                cause: failure.into(),
            });
        } else if text.is_empty() {
            return Ok(None);
        } else if service.measure != Measure::Start {
            return Years::parse(
                text,
                stored.map(|stored| stored.number),
                service.measure,
                name,
            )
            .map(Some);
        }
        let order = columns.dates.unwrap_or(DateOrder::Dmy);
        let start = self.day(line, service.column, order);
        let start = start.ok_or_else(|| LineError::StartNotADate { name: name() })?;
        let years = dates::completed_years(start, self.today).into();
        Years::parse("", Some(years), Measure::Years, name).map(Some)
    }

    pub fn day(&self, line: &Line, column: usize, order: DateOrder) -> Option<Date> {
        let stored = line.stored(column).and_then(|stored| stored.day);
        stored.or_else(|| dates::parse(line.cell(column), order, self.today))
    }

    fn saved_place(&self, line: &Line) -> Result<Option<SavedPlace>, LineError> {
        let Some([row, desk]) = self.columns.place else {
            return Ok(None);
        };
        let place =
            |column: usize, most: usize| match (line.cell(column), number(line.cell(column))) {
                ("", _) => Ok(None),
                (_, Some(value))
                    if value.fract() == 0.0 && (1.0..=most as f64).contains(&value) =>
                {
                    Ok(Some(value as usize - 1))
                }
                _ => Err(LineError::BadPlace {
                    column: self.title(column),
                    limit: most,
                }),
            };
        let desk = place(desk, MOST_PEOPLE)?;
        Ok(place(row, MOST_ROWS)?.map(|row| SavedPlace { row, desk }))
    }
}

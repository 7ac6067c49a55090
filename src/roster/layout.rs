//! Works out which columns of a table hold the names and the years.

use super::extent::{Extent, is_text};
use super::words::{Heading, heading};
use super::years::{Unit, is_plausible, number};
use super::{Line, MOST_COLUMNS, RosterError, SAVED_COLUMNS};
use crate::plain::safe::quoted;
use std::collections::HashSet;

/// How many people are looked at to tell what a column holds.
const SAMPLE: usize = 500;

/// The columns that only a saved chart has.
#[derive(Clone, Copy)]
pub struct SavedColumns {
    pub row: usize,
    pub desk: usize,
    note: Option<usize>,
}

pub struct Layout<'a> {
    pub header: Option<&'a Line>,
    /// One column, or given and family names.
    pub name: Vec<usize>,
    pub years: usize,
    pub saved: Option<SavedColumns>,
}

/// Any roster might list present rows and desks, so a saved chart must also have its note or begin with them.
fn saved_columns(header: &Line) -> Option<SavedColumns> {
    let [row, desk, _, _, note] = SAVED_COLUMNS.map(|title| {
        header
            .cells
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case(title))
    });
    Some(SavedColumns {
        row: row?,
        desk: desk?,
        note,
    })
    .filter(|_| note.is_some() || (row, desk) == (Some(0), Some(1)))
}

fn is_date(cell: &str) -> bool {
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ']).take(3).collect();
    parts.len() == 3
        && [parts[0], parts[2]]
            .iter()
            .all(|part| part.parse::<u16>().is_ok())
}

impl<'a> Layout<'a> {
    pub fn find(extent: Extent<'a>) -> Result<Self, RosterError> {
        let (header, sample) = (
            extent.header,
            extent.body().take(SAMPLE).collect::<Vec<_>>(),
        );
        let place = header.unwrap_or(sample.first().ok_or(RosterError::NoStaff)?);
        let mut layout = Self {
            header,
            name: Vec::new(),
            years: 0,
            saved: header.and_then(saved_columns),
        };
        // A saved chart keeps the roster's other columns, whose headings must not compete with its own.
        let own = |title: &str| {
            place
                .cells
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(title))
        };
        if let (Some(_), Some(name), Some(years)) =
            (layout.saved, own(SAVED_COLUMNS[2]), own(SAVED_COLUMNS[3]))
        {
            return Ok(Self {
                name: vec![name],
                years,
                ..layout
            });
        }
        layout.years = layout
            .years_column(&sample)
            .map_err(|cause| place.error(cause))?;
        layout.name = layout
            .name_columns(&sample)
            .map_err(|cause| place.error(cause))?;
        Ok(layout)
    }

    pub fn uses(&self, column: usize) -> bool {
        let is_saved = |saved: SavedColumns| {
            [Some(saved.row), Some(saved.desk), saved.note].contains(&Some(column))
        };
        column == self.years || self.name.contains(&column) || self.saved.is_some_and(is_saved)
    }

    /// What the heading of the years says that they are counted in, if it says so.
    pub fn unit(&self) -> Option<Unit> {
        match heading(self.header?.cell(self.years)) {
            Heading::Service(unit) => Some(unit),
            _ => None,
        }
    }

    pub fn title(&self, column: usize) -> String {
        let written = self
            .header
            .map(|header| header.cell(column))
            .filter(|title| !title.is_empty());
        written.map_or_else(|| format!("column {}", column + 1), str::to_owned)
    }

    fn columns(&self, sample: &[&Line], wanted: Heading) -> Vec<usize> {
        let width = sample
            .iter()
            .chain(&self.header)
            .map(|line| line.cells.len())
            .max()
            .unwrap_or(0)
            .min(MOST_COLUMNS);
        (0..width)
            .filter(|&column| {
                self.header
                    .map_or(Heading::Unknown, |header| heading(header.cell(column)))
                    == wanted
            })
            .collect()
    }

    fn only(&self, columns: &[usize], what: &str, heading: &str) -> Result<usize, String> {
        match *columns {
            [column] => Ok(column),
            [] => Err(format!(
                "no column holds the {what}; head one \"{heading}\""
            )),
            [first, second, ..] => {
                let (first, second) = (quoted(&self.title(first)), quoted(&self.title(second)));
                Err(format!(
                    "two columns could be the {what}, {first} and {second}; keep one, or head only that one \"{heading}\""
                ))
            }
        }
    }

    fn years_column(&self, sample: &[&Line]) -> Result<usize, String> {
        let holding_years = |columns: &[usize]| keep_where_most(columns, sample, is_plausible);
        let [years, months, mut unheaded] = [
            Heading::Service(Unit::Years),
            Heading::Service(Unit::Months),
            Heading::Unknown,
        ]
        .map(|wanted| self.columns(sample, wanted));
        // Where there are dates, service is probably told by those, and an unknown heading is about something else.
        let has_dates =
            self.header.is_some() && sample.iter().any(|line| line.filled().any(is_date));
        unheaded.retain(|_| !has_dates);
        // A headed column is the years even when its cells are wrong, so that they are reported and not passed over.
        let choices = [
            holding_years(&years),
            years,
            keep_where_any(&months, sample, |cell| {
                number(cell).is_some() || is_plausible(cell)
            }),
            holding_years(&unheaded),
            keep_where_any(&unheaded, sample, is_plausible),
        ];
        match choices.into_iter().find(|columns| !columns.is_empty()) {
            None if has_dates => Err(
                "no column holds the years, and dates are not counted; add one headed \"Years\""
                    .into(),
            ),
            columns => self.only(&columns.unwrap_or_default(), "years", "Years"),
        }
    }

    fn name_columns(&self, sample: &[&Line]) -> Result<Vec<usize>, String> {
        let headed = |wanted| {
            self.columns(sample, wanted)
                .into_iter()
                .filter(|&column| column != self.years)
                .collect::<Vec<_>>()
        };
        let [name, given, family] = [Heading::Name, Heading::Given, Heading::Family].map(headed);
        // "Name" beside a given or family name is the other half, unless it already holds both.
        let holds = |whole: usize, part: usize| {
            let mut pairs = sample
                .iter()
                .map(|line| (line.cell(whole), line.cell(part)));
            pairs.clone().all(|(whole, part)| whole.contains(part))
                && pairs.any(|(whole, part)| whole != part)
        };
        match (&name[..], &given[..], &family[..]) {
            (&[whole], &[part], []) | (&[whole], [], &[part, ..]) if holds(whole, part) => {
                return Ok(name);
            }
            (&[family], &[given], []) => return Ok(vec![given, family]),
            ([], &[given], [_, ..]) | (&[given], [], [_, ..]) => {
                return Ok([&[given], &family[..]].concat());
            }
            _ => {}
        }
        let is_wordy = |cell: &str| {
            is_text(cell)
                && cell.contains(char::is_alphabetic)
                && !cell[cell.ceil_char_boundary(1)..].contains('@')
        };
        let [person, mut unheaded] = [Heading::Person, Heading::Unknown]
            .map(|wanted| keep_where_most(&headed(wanted), sample, is_wordy));
        // Teams and job titles repeat, and names hardly do.
        let is_varied = |&column: &usize| {
            4 * sample
                .iter()
                .map(|line| line.cell(column))
                .collect::<HashSet<_>>()
                .len()
                > 3 * sample.len()
        };
        if unheaded.iter().filter(|column| is_varied(column)).count() == 1 {
            unheaded.retain(is_varied);
        }
        let any_text = keep_where_any(&headed(Heading::Unknown), sample, is_text);
        let choices = [name, person, given, family, unheaded, any_text];
        self.only(
            &choices
                .into_iter()
                .find(|columns| !columns.is_empty())
                .unwrap_or_default(),
            "names",
            "Name",
        )
        .map(|column| vec![column])
    }
}

fn keep_where_most(columns: &[usize], sample: &[&Line], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    columns
        .iter()
        .copied()
        .filter(|&column| {
            2 * sample.iter().filter(|line| fits(line.cell(column))).count() >= sample.len()
        })
        .collect()
}

fn keep_where_any(columns: &[usize], sample: &[&Line], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    columns
        .iter()
        .copied()
        .filter(|&column| sample.iter().any(|line| fits(line.cell(column))))
        .collect()
}

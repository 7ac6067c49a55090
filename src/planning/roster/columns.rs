//! What each column of a roster is taken for.

use super::shape::{Column, profile};
use super::table::UNCALCULATED;
use super::words::{Heading, heading};
use super::years::{is_plausible, number};
use super::{Roster, RosterError, SAVED_COLUMNS, dates, listed, names};
use crate::plain::hints::{DateOrder, Hints};
use crate::plain::safe::quoted;
use crate::words::msg;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Years,
    Months,
    Start,
}

/// Where the length of someone's service is told, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Service {
    pub column: usize,
    pub measure: Measure,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Columns {
    /// One column, or given and family names. With none, the user must be asked.
    pub name: Vec<usize>,
    /// The given and the family name that someone goes by, which win where they are filled in.
    pub preferred: [Option<usize>; 2],
    /// The columns that could each be the names, when there are several.
    pub rival_names: Vec<usize>,
    pub service: Option<Service>,
    /// Another column that could as well tell the service.
    pub rival_service: Option<Service>,
    /// `None` while both orders fit.
    pub dates: Option<DateOrder>,
    /// A saved chart's row and desk.
    pub place: Option<[usize; 2]>,
    pub note: Option<usize>,
    /// Those that the user has chosen to put in exports.
    pub exported: Vec<usize>,
    /// Notes on what was guessed about the years. These are saved, so they are text.
    pub guesses: Vec<String>,
}

impl Columns {
    pub fn uses(&self, column: usize) -> bool {
        self.name.contains(&column)
            || self.service.is_some_and(|service| service.column == column)
            || self.place.is_some_and(|place| place.contains(&column))
            || self.note == Some(column)
    }
}

impl Roster {
    pub fn asked_column(&self, title: &str) -> Result<usize, RosterError> {
        self.column_titled(title).ok_or_else(|| {
            let known = (0..self.headings.len()).map(|column| quoted(&self.title(column)));
            RosterError::NoColumn {
                column: quoted(title),
                columns: listed(known),
            }
        })
    }

    pub(super) fn guess_columns(&mut self, hints: &Hints) -> Result<(), RosterError> {
        let [row, desk, name, years, note] = SAVED_COLUMNS.map(|title| self.column_titled(title));
        // Any list might give present rows and desks, so a saved chart has its note or begins with them.
        let is_saved = note.is_some() || (row, desk) == (Some(0), Some(1));
        self.columns.place = row.zip(desk).filter(|_| is_saved).map(<[usize; 2]>::from);
        self.columns.note = note;
        let asked = hints
            .name_columns
            .iter()
            .map(|title| self.asked_column(title));
        self.columns.name = asked.collect::<Result<_, _>>()?;
        let service = |column, measure| Some(Service { column, measure });
        match (
            &hints.years_column,
            &hints.start_column,
            years.filter(|_| is_saved),
        ) {
            (Some(title), ..) if heading(title) == Heading::Months => {
                self.columns.service = service(self.asked_column(title)?, Measure::Months)
            }
            (Some(title), ..) => {
                self.columns.service = service(self.asked_column(title)?, Measure::Years)
            }
            (_, Some(title), _) => {
                self.columns.service = service(self.asked_column(title)?, Measure::Start)
            }
            // A saved chart keeps the list's other columns, which must not compete with its own.
            (.., Some(years)) if self.lines.iter().all(|line| line.cell(years).is_empty()) => {}
            (.., Some(years)) => self.columns.service = service(years, Measure::Years),
            _ => self.find_service(false),
        }
        if self.columns.name.is_empty() {
            self.columns.name.extend(name.filter(|_| is_saved));
        }
        if self.columns.name.is_empty() {
            let headings = Vec::from_iter(self.headings.iter().map(|text| heading(text)));
            names::find(
                &mut self.columns,
                &headings,
                &profile(&self.lines),
                &self.lines,
            );
        }
        Ok(())
    }

    /// A column of bare numbers could be marks or ages, so it is taken for years only if a rule needs them.
    pub fn find_service(&mut self, is_needed: bool) {
        let columns = profile(&self.lines);
        let holds_years =
            |column: &Column| column.most(|cell| is_plausible(cell) || cell == UNCALCULATED);
        let says_years =
            |column: &Column| column.most(|cell| is_plausible(cell) && number(cell).is_none());
        let has_dates = |column: &Column| column.cells.iter().any(|cell| dates::is_date(cell));
        let is_plain = is_needed && (!self.has_header() || self.headings.len() <= 3);
        type Fits<'a> = &'a dyn Fn(&Column) -> bool;
        let choices: [(Heading, Measure, Fits); 7] = [
            (Heading::Years, Measure::Years, &holds_years),
            (Heading::Months, Measure::Months, &|column| {
                !column.cells.is_empty()
            }),
            (Heading::Start, Measure::Start, &has_dates),
            // A plain heading counts even over wrong cells, so that they are reported.
            (Heading::Years, Measure::Years, &|_| true),
            (Heading::Unknown, Measure::Years, &says_years),
            (Heading::VagueYears, Measure::Years, &|column| {
                is_needed && holds_years(column)
            }),
            (Heading::Unknown, Measure::Years, &|column| {
                is_plain && column.cells.iter().any(|cell| is_plausible(cell))
            }),
        ];
        for (wanted, measure, fits) in choices {
            let is_fit = |&at: &usize| {
                self.headings
                    .get(at)
                    .is_some_and(|text| heading(text) == wanted)
                    && !self.columns.uses(at)
                    && fits(&columns[at])
            };
            let mut found = (0..columns.len())
                .filter(is_fit)
                .map(|column| Service { column, measure });
            let (Some(first), rival) = (found.next(), found.next()) else {
                continue;
            };
            (self.columns.service, self.columns.rival_service) = (Some(first), rival);
            let years = self
                .headings
                .iter()
                .filter(|text| text.to_lowercase().contains("year"));
            if self.has_header() && (wanted != Heading::Years || years.count() > 1) {
                let title = quoted(&self.title(first.column));
                let note = msg!("list-years-guessed", title);
                self.columns.guesses = vec![note.to_string()];
            }
            return;
        }
    }

    /// The start dates show which comes first, day or month. Failing those, other dates may.
    pub(super) fn date_order(&self) -> Option<DateOrder> {
        let start = self
            .columns
            .service
            .filter(|service| service.measure == Measure::Start);
        let own =
            (start.iter()).flat_map(|start| self.lines.iter().map(|line| line.cell(start.column)));
        let others = self
            .lines
            .iter()
            .take(super::shape::SAMPLE)
            .flat_map(super::Line::filled);
        dates::order_of(own).or_else(|| dates::order_of(others))
    }

    /// Whether the name, the years or the place already say all that this column does.
    pub fn is_spent(&self, column: usize) -> bool {
        let columns = &self.columns;
        let is_part_of_name = columns.name.len() > 1 && columns.name.contains(&column);
        let measure = Measure::Start;
        let is_start = columns.service == Some(Service { column, measure });
        let is_saved_years =
            columns.note.is_some() && self.column_titled(SAVED_COLUMNS[3]) == Some(column);
        is_saved_years || columns.uses(column) && !is_part_of_name && !is_start
    }
}

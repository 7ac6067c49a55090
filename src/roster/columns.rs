//! What each column of a roster is taken for.

use super::{Line, Roster, SAVED_COLUMNS, dates};
use crate::plain::hints::{DateOrder, Hints};
use crate::plain::safe::quoted;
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
pub struct Columns {
    /// One column, or given and family names. With none, the user must be asked.
    pub name: Vec<usize>,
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
    /// What was taken on trust.
    pub guesses: Vec<String>,
}

impl Columns {
    pub fn uses(&self, column: usize) -> bool {
        self.name.contains(&column)
            || self.service.is_some_and(|service| service.column == column)
            || self.place.is_some_and(|place| place.contains(&column))
            || self.note == Some(column)
    }

    /// The start dates show which comes first, day or month. Failing those, other dates may.
    pub(super) fn settle_dates(&mut self, lines: &[Line], hints: &Hints) {
        let starts = self
            .service
            .filter(|service| service.measure == Measure::Start);
        let own = starts
            .iter()
            .flat_map(|start| lines.iter().map(|line| line.cell(start.column)));
        let others = lines
            .iter()
            .take(super::guess::SAMPLE)
            .flat_map(Line::filled);
        self.dates = hints
            .dates
            .or_else(|| dates::order_of(own))
            .or_else(|| dates::order_of(others));
    }
}

impl Roster {
    /// Whether a saved chart's own first columns say all that this one does.
    pub fn is_spent(&self, column: usize) -> bool {
        let columns = &self.columns;
        let is_part_of_name = columns.name.len() > 1 && columns.name.contains(&column);
        let is_start = columns.service
            == Some(Service {
                column,
                measure: Measure::Start,
            });
        let is_saved_years =
            columns.place.is_some() && self.column_titled(SAVED_COLUMNS[3]) == Some(column);
        is_saved_years || columns.uses(column) && !is_part_of_name && !is_start
    }

    /// What must be settled before anyone can be seated.
    pub fn question(&self) -> Option<String> {
        let advice = "say which in Columns, or with --name-column";
        match self.columns.rival_names[..] {
            _ if !self.columns.name.is_empty() => None,
            [first, second, ..] => Some(format!(
                "two columns could be the names, {}; {advice}",
                self.both(first, second)
            )),
            _ => Some(format!(
                "no column is headed as people's names; if one holds them, {advice}"
            )),
        }
    }

    fn both(&self, first: usize, second: usize) -> String {
        format!(
            "{} and {}",
            quoted(&self.title(first)),
            quoted(&self.title(second))
        )
    }

    /// Other ways to count service that fit the file as well, each with the question to ask if
    /// it would give another chart.
    pub fn other_readings(&self) -> Vec<(Columns, String)> {
        let columns = &self.columns;
        let Some(service) = columns.service else {
            return Vec::new();
        };
        let mut readings = Vec::new();
        if let Some(rival) = columns.rival_service {
            let flag = if service.measure == Measure::Start {
                "--start-column"
            } else {
                "--years-column"
            };
            let both = self.both(service.column, rival.column);
            readings.push((
                Columns {
                    service: Some(rival),
                    ..columns.clone()
                },
                format!(
                    "two columns could be the years, {both}; say which in Columns, or with {flag}"
                ),
            ));
        }
        if service.measure == Measure::Start && columns.dates.is_none() {
            readings.push((
                Columns { dates: Some(DateOrder::Mdy), ..columns.clone() },
                format!(
                    "the dates in {} could have the day or the month first, and the charts differ; say which in Columns, or with --dates dmy or --dates mdy",
                    quoted(&self.title(service.column))
                ),
            ));
        }
        readings
    }
}

//! Takes columns for the names and the years where the headings leave no doubt.

use super::extent::is_text;
use super::table::UNCALCULATED;
use super::words::{Heading, heading};
use super::years::{is_plausible, number};
use super::{Columns, MOST_COLUMNS, Measure, Roster, SAVED_COLUMNS, Service, dates, listed};
use crate::plain::hints::Hints;
use crate::plain::safe::quoted;
use std::collections::HashSet;

/// How many people are looked at to tell what a column holds.
pub const SAMPLE: usize = 500;
/// In a wider table, a column of small numbers under an unknown heading could be anything.
const WIDEST_PLAIN_LIST: usize = 4;

struct Survey<'a> {
    roster: &'a Roster,
    headings: Vec<Heading>,
}

pub fn columns(roster: &Roster, hints: &Hints) -> Result<Columns, String> {
    let headings = roster
        .headings
        .iter()
        .take(MOST_COLUMNS)
        .map(|text| heading(text));
    let survey = Survey {
        roster,
        headings: headings.collect(),
    };
    let [row, desk, name, years, note] = SAVED_COLUMNS.map(|title| roster.column_titled(title));
    // Any roster might list present rows and desks, so a saved chart has its note or begins with them.
    let is_saved = note.is_some() || (row, desk) == (Some(0), Some(1));
    let place = row.zip(desk).filter(|_| is_saved).map(<[usize; 2]>::from);
    let mut columns = Columns {
        place,
        note,
        ..Columns::default()
    };

    let asked = |title: &String| {
        roster.column_titled(title).ok_or_else(|| {
            let known = (0..roster.headings.len()).map(|column| quoted(&roster.title(column)));
            format!(
                "there is no column {}; the roster has {}",
                quoted(title),
                listed(known)
            )
        })
    };
    columns.name = hints
        .name_columns
        .iter()
        .map(asked)
        .collect::<Result<_, _>>()?;
    if let Some(title) = &hints.years_column {
        let measure = if heading(title) == Heading::Months {
            Measure::Months
        } else {
            Measure::Years
        };
        columns.service = Some(Service {
            column: asked(title)?,
            measure,
        });
    } else if let Some(title) = &hints.start_column {
        columns.service = Some(Service {
            column: asked(title)?,
            measure: Measure::Start,
        });
    } else if let (Some(_), Some(column)) = (place, years) {
        // A saved chart keeps the roster's other columns, which must not compete with its own.
        let service = Service {
            column,
            measure: Measure::Years,
        };
        columns.service = survey.any(column, |_| true).then_some(service);
    } else {
        survey.find_service(&mut columns);
    }
    match (place, name) {
        _ if !columns.name.is_empty() => {}
        (Some(_), Some(column)) => columns.name = vec![column],
        _ => survey.find_names(&mut columns),
    }
    Ok(columns)
}

fn could_be_a_name(cell: &str) -> bool {
    let is_address = cell.chars().skip(1).any(|c| c == '@');
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_ascii_digit())
        && !is_address
}

impl Survey<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.roster
            .lines
            .iter()
            .map(move |line| line.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    fn any(&self, column: usize, fits: impl Fn(&str) -> bool) -> bool {
        self.cells(column).any(fits)
    }

    fn most(&self, column: usize, fits: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| fits(cell)).count() >= self.roster.lines.len()
    }

    /// Teams and job titles repeat, and names hardly do.
    fn is_varied(&self, column: usize) -> bool {
        4 * self.cells(column).collect::<HashSet<_>>().len() > 3 * self.roster.lines.len()
    }

    fn headed(&self, wanted: Heading, is_fit: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.headings.len())
            .filter(|&column| self.headings[column] == wanted && is_fit(column))
            .collect()
    }

    fn find_service(&self, columns: &mut Columns) {
        let holds_years =
            |column| self.most(column, |cell| is_plausible(cell) || cell == UNCALCULATED);
        let holds_dates = |column| {
            let is_stored = self.roster.lines.iter().any(|line| {
                line.stored(column)
                    .is_some_and(|stored| stored.day.is_some())
            });
            is_stored || self.most(column, dates::is_date)
        };
        let has_header = self.roster.has_header();
        let is_plain_list = !has_header || self.headings.len() <= WIDEST_PLAIN_LIST;
        let is_free = |column| !columns.uses(column) && is_plain_list;
        let holds_months =
            |column| self.any(column, |cell| number(cell).is_some() || is_plausible(cell));
        let choices = [
            (Measure::Years, self.headed(Heading::Years, holds_years)),
            (Measure::Months, self.headed(Heading::Months, holds_months)),
            (Measure::Start, self.headed(Heading::Start, holds_dates)),
            // A plain heading counts even over wrong cells, so that they are reported.
            (Measure::Years, self.headed(Heading::Years, |_| true)),
            (
                Measure::Start,
                self.headed(Heading::Start, |column| self.any(column, dates::is_date)),
            ),
            (
                Measure::Years,
                self.headed(Heading::VagueYears, holds_years),
            ),
            (
                Measure::Years,
                self.headed(Heading::Unknown, |column| {
                    is_free(column) && holds_years(column)
                }),
            ),
            (
                Measure::Years,
                self.headed(Heading::Unknown, |column| {
                    !has_header && self.any(column, is_plausible)
                }),
            ),
        ];
        let Some((measure, found)) = choices.into_iter().find(|(_, found)| !found.is_empty())
        else {
            return columns
                .guesses
                .push("no years of service were found".to_owned());
        };
        let mut services = found.iter().map(|&column| Service { column, measure });
        columns.service = services.next();
        columns.rival_service = services.next();

        let says_years = |heading: &&String| heading.to_lowercase().contains("year");
        let is_only_one =
            found.len() == 1 && self.roster.headings.iter().filter(says_years).count() < 2;
        let is_obvious = self.headings[found[0]] == Heading::Years && is_only_one;
        if !is_obvious && (has_header || self.headings.len() > 2) {
            let reading = match measure {
                Measure::Years => "years of service",
                Measure::Months => "months of service",
                Measure::Start => "the day on which service began",
            };
            columns.guesses.push(format!(
                "{} was read as {reading}",
                quoted(&self.roster.title(found[0]))
            ));
        }
    }

    /// "Name" beside a given or family name is the other half, unless it already holds both.
    fn join_halves(&self, name: &[usize], given: &[usize], family: &[usize]) -> Option<Vec<usize>> {
        let holds = |whole: usize, part: usize| {
            let mut pairs = self
                .roster
                .lines
                .iter()
                .map(|line| (line.cell(whole), line.cell(part)));
            let is_full = self.roster.title(whole).contains(' ')
                || self.most(whole, |cell| cell.contains(' '));
            let has_part = pairs.clone().all(|(whole, part)| whole.contains(part));
            has_part && pairs.any(|(whole, part)| whole != part)
                || is_full && self.roster.title(whole).len() > 6
        };
        match (name, given, family) {
            (&[whole], &[part], []) | (&[whole], [], &[part, ..]) if holds(whole, part) => None,
            (&[family], &[given], []) => Some(vec![given, family]),
            ([], &[given], [_, ..]) | (&[given], [], [_, ..]) => Some([&[given], family].concat()),
            _ => None,
        }
    }

    fn find_names(&self, columns: &mut Columns) {
        let is_free = |column| !columns.uses(column);
        let is_wordy = |column| is_free(column) && self.most(column, could_be_a_name);
        let has_text = |column| is_free(column) && self.any(column, is_text);
        let [name, given, family] = [Heading::Name, Heading::Given, Heading::Family]
            .map(|wanted| self.headed(wanted, has_text));
        if let Some(halves) = self.join_halves(&name, &given, &family) {
            return columns.name = halves;
        }
        let has_header = self.roster.has_header();
        let first_wordy = (0..self.headings.len()).find(|&column| is_wordy(column));
        let is_likely = |column| is_wordy(column) && self.is_varied(column);
        let is_lone = |column| self.headings.len() <= 2 && has_text(column);
        let choices = [
            name,
            self.headed(Heading::Person, |column| {
                is_wordy(column) || is_lone(column)
            }),
            given,
            family,
            self.headed(Heading::Unknown, |column| {
                is_likely(column) && (!has_header || Some(column) == first_wordy)
            }),
            self.headed(Heading::Unknown, |column| !has_header && is_wordy(column)),
            self.headed(Heading::Unknown, |column| !has_header && has_text(column)),
        ];
        let found = choices
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default();
        let &[column] = &found[..] else {
            return columns.rival_names = found;
        };
        if has_header && self.headings[column] == Heading::Unknown {
            columns.guesses.push(format!(
                "{} was read as the names",
                quoted(&self.roster.title(column))
            ));
        }
        columns.name = found;
    }
}

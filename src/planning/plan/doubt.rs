//! What the user must be asked before anyone is seated.

use crate::plain::hints::DateOrder;
use crate::plain::safe::quoted;
use crate::planning::roster::{Choice, Columns, Measure, Reason, Roster, listed};

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    Sheet(Vec<String>),
    Table(Vec<String>),
    /// The headings of the columns that could hold the names.
    Names(Vec<String>),
    Heading {
        line: usize,
        text: String,
    },
    Repeat {
        name: String,
        lines: usize,
    },
    Years([String; 2], Measure),
    Dates(String),
}

impl Doubt {
    /// The first thing that the reader left open.
    pub fn about(roster: &Roster) -> Option<Self> {
        let open = |choice: &Choice| choice.is_open.then(|| choice.titles.clone());
        let names = || {
            let rivals = roster.columns.rival_names.iter();
            let titles = rivals.map(|&column| roster.title(column));
            roster.columns.name.is_empty().then(|| titles.collect())
        };
        let line = || {
            let left = roster
                .left_out
                .iter()
                .find(|left| left.reason.is_question())?;
            let text = roster.public_label(left);
            let repeats = roster.left_out.iter().filter(|other| {
                other.reason == Reason::MaybeRepeat && roster.public_label(other) == text
            });
            Some(match left.reason {
                Reason::MaybeRepeat => Self::Repeat {
                    lines: repeats.count() + 1,
                    name: text,
                },
                _ => Self::Heading {
                    line: left.line.number,
                    text,
                },
            })
        };
        (open(&roster.origin.sheets).map(Self::Sheet))
            .or_else(|| open(&roster.origin.tables).map(Self::Table))
            .or_else(|| names().map(Self::Names))
            .or_else(line)
    }

    /// Other ways to count service that fit the file as well. Each is a doubt only if it would give another chart.
    pub fn other_readings(roster: &Roster) -> Vec<(Columns, Self)> {
        let columns = &roster.columns;
        let Some(service) = columns.service else {
            return Vec::new();
        };
        let title = roster.title(service.column);
        let mut readings = Vec::new();
        if let Some(rival) = columns.rival_service {
            let both = [title.clone(), roster.title(rival.column)];
            let other = Columns {
                service: Some(rival),
                ..columns.clone()
            };
            readings.push((other, Self::Years(both, service.measure)));
        }
        if service.measure == Measure::Start && columns.dates.is_none() {
            let other = Columns {
                dates: Some(DateOrder::Mdy),
                ..columns.clone()
            };
            readings.push((other, Self::Dates(title)));
        }
        readings
    }

    pub fn question(&self) -> String {
        match self {
            Self::Sheet(names) => {
                let names = Vec::from_iter(names.iter().map(|name| quoted(name)));
                format!(
                    "Which sheet holds the list? The file has {}.",
                    names.join(", ")
                )
            }
            Self::Table(titles) => {
                let titles = titles.iter().zip(1..);
                let titles = Vec::from_iter(
                    titles.map(|(title, number)| format!("table {number} ({})", quoted(title))),
                );
                format!(
                    "Which table holds the list? The file has {}.",
                    titles.join(", ")
                )
            }
            Self::Names(titles) if titles.is_empty() => {
                "No column is headed as people's names. Which one holds them?".to_owned()
            }
            Self::Names(titles) => {
                let titles = listed(titles.iter().map(|title| quoted(title)));
                format!("Several columns could be the names: {titles}. Which are they?")
            }
            Self::Heading { line, text } => {
                format!("Is {} on line {line} a person or a heading?", quoted(text))
            }
            Self::Repeat { name, lines } => format!(
                "{} is on {lines} lines. Is that one person, or {lines}?",
                quoted(name)
            ),
            Self::Years([first, second], _) => format!(
                "Two columns could be the years, {} and {}. Which is it?",
                quoted(first),
                quoted(second)
            ),
            Self::Dates(title) => format!(
                "Does the day or the month come first in the dates under {}?",
                quoted(title)
            ),
        }
    }

    /// How it is answered on the command line.
    pub fn flags(&self) -> String {
        match self {
            Self::Sheet(_) => "--sheet NAME".to_owned(),
            Self::Table(_) => "--table NUMBER".to_owned(),
            Self::Names(titles) if titles.is_empty() => "--name-column HEADING".to_owned(),
            Self::Names(_) => {
                "--name-column HEADING, or --grid if every cell is a person at a desk".to_owned()
            }
            Self::Heading { line, .. } => format!("--seat-line {line} or --skip-line {line}"),
            Self::Repeat { .. } => "--repeated once or --repeated each".to_owned(),
            Self::Years(_, Measure::Start) => "--start-column HEADING".to_owned(),
            Self::Years(..) => "--years-column HEADING".to_owned(),
            Self::Dates(_) => "--dates dmy or --dates mdy".to_owned(),
        }
    }
}

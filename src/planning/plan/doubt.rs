//! What the user must be asked before anyone is seated.

use crate::plain::hints::DateOrder;
use crate::plain::safe::quoted;
use crate::planning::roster::{Choice, Columns, Measure, Reason, Roster, listed};
use crate::words::{List, Message, msg};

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

    pub fn question(&self) -> Message {
        match self {
            Self::Sheet(names) => {
                let sheets = List::of(names.iter().map(|name| quoted(name)));
                msg!("planning-ask-sheet", sheets)
            }
            Self::Table(titles) => {
                let tables = titles
                    .iter()
                    .zip(1_usize..)
                    .map(|(title, number)| msg!("planning-table", number, title = quoted(title)));
                msg!("planning-ask-table", tables = List::of(tables))
            }
            Self::Names(titles) if titles.is_empty() => {
                msg!("planning-ask-names")
            }
            Self::Names(titles) => {
                let columns = listed(titles.iter().map(|title| quoted(title)));
                msg!("planning-ask-names-among", columns)
            }
            Self::Heading { line, text } => msg!("planning-ask-heading", line, text = quoted(text)),
            Self::Repeat { name, lines } => msg!("planning-ask-repeat", lines, name = quoted(name)),
            Self::Years([first, second], _) => msg!(
                "planning-ask-years",
                first = quoted(first),
                second = quoted(second)
            ),
            Self::Dates(title) => msg!("planning-ask-dates", column = quoted(title)),
        }
    }

    /// How to answer it on the command line.
    pub fn flags(&self) -> Message {
        match self {
            Self::Sheet(_) => msg!("planning-answer-sheet"),
            Self::Table(_) => msg!("planning-answer-table"),
            Self::Names(titles) if titles.is_empty() => msg!("planning-answer-names"),
            Self::Names(_) => msg!("planning-answer-names-or-grid"),
            Self::Heading { line, .. } => msg!("planning-answer-heading", line),
            Self::Repeat { .. } => msg!("planning-answer-repeat"),
            Self::Years(_, Measure::Start) => msg!("planning-answer-start"),
            Self::Years(..) => msg!("planning-answer-years"),
            Self::Dates(_) => msg!("planning-answer-dates"),
        }
    }
}

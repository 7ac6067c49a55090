//! What rules measure in a person, and the one comparison behind them all.

use super::roster::{Columns, Line, LineError, Measure, Roster, letters, may_be_thousands, number};
use super::rules::{Few, Rule, RulesError, Word};
use crate::plain::safe::quoted;
use crate::words::List;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    Years,
    Letters,
    Name,
    Column(usize),
}

/// A quantity as it is shown, and as a number if it is one.
pub struct Shown<'a> {
    pub text: Cow<'a, str>,
    pub value: Option<f64>,
    /// The number was worked out or stored, so its text cannot be misread.
    is_exact: bool,
}

impl Quantity {
    pub fn named(title: &str, roster: &Roster) -> Result<Self, RulesError> {
        let columns = &roster.columns;
        let column = roster.column_titled(title);
        let counted = columns
            .service
            .filter(|service| service.measure != Measure::Start);
        match (title.to_lowercase().as_str(), column) {
            ("years", _) if columns.service.is_some() => Ok(Self::Years),
            ("letters", _) => Ok(Self::Letters),
            ("name", _) => Ok(Self::Name),
            (_, Some(column)) if counted.is_some_and(|service| service.column == column) => {
                Ok(Self::Years)
            }
            (_, Some(column)) => Ok(Self::Column(column)),
            ("years", None) => Err(RulesError::NoYears),
            (_, None) => {
                let known = Self::titles(roster)
                    .into_iter()
                    .take(24)
                    .map(|title| quoted(&title));
                Err(RulesError::NoColumn {
                    column: quoted(title),
                    columns: List::of(known),
                })
            }
        }
    }

    /// What a rule may name.
    pub fn titles(roster: &Roster) -> Vec<String> {
        let columns = &roster.columns;
        let own = columns
            .service
            .map(|_| "years")
            .into_iter()
            .chain(["letters", "name"]);
        let others = (0..roster.headings.len()).filter(|&column| !roster.is_spent(column));
        own.map(str::to_owned)
            .chain(others.map(|column| roster.title(column)))
            .collect()
    }

    pub fn read<'a>(self, roster: &Roster, columns: &Columns, line: &'a Line) -> Shown<'a> {
        let exact = |value: Option<f64>| Shown {
            text: value
                .map(|value| value.to_string())
                .unwrap_or_default()
                .into(),
            value,
            is_exact: true,
        };
        match self {
            Self::Years => exact(
                roster
                    .years(line, columns)
                    .ok()
                    .flatten()
                    .map(|years| years.0),
            ),
            Self::Letters => exact(Some(letters(&roster.name(line)) as f64)),
            Self::Name => Shown {
                text: roster.name(line).into(),
                value: None,
                is_exact: false,
            },
            Self::Column(column) => Shown {
                text: line.cell(column).into(),
                value: line.value(column),
                is_exact: line.stored_number(column).is_some(),
            },
        }
    }
}

impl Shown<'_> {
    fn is_one_of(&self, wanted: &Few<Word>) -> bool {
        wanted
            .all()
            .iter()
            .any(|Word(wanted)| match self.value.zip(number(wanted)) {
                Some((value, wanted)) => value == wanted,
                None => self.text.to_lowercase() == wanted.to_lowercase(),
            })
    }

    /// An empty cell meets no number. The error says how a cell that should be a number is not.
    pub fn meets(&self, rule: &Rule) -> Result<bool, LineError> {
        let column = || quoted(rule.when.as_ref().map_or("", |when| when.0.as_str()));
        let is_wanted = rule.is.as_ref().is_none_or(|wanted| self.is_one_of(wanted))
            && !rule
                .is_not
                .as_ref()
                .is_some_and(|unwanted| self.is_one_of(unwanted));
        let has_limit = rule
            .less_than
            .or(rule.at_most)
            .or(rule.at_least)
            .or(rule.more_than)
            .is_some();
        match self.value {
            _ if !has_limit => Ok(is_wanted),
            None if self.text.is_empty() => Ok(false),
            None => Err(LineError::NotANumber { column: column() }),
            Some(_) if !self.is_exact && may_be_thousands(&self.text) => {
                Err(LineError::UnclearNumber { column: column() })
            }
            Some(value) => Ok(is_wanted
                && rule.less_than.is_none_or(|limit| value < limit)
                && rule.at_most.is_none_or(|limit| value <= limit)
                && rule.at_least.is_none_or(|limit| value >= limit)
                && rule.more_than.is_none_or(|limit| value > limit)),
        }
    }
}

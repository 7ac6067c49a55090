//! Seating rules, and the TOML file that holds them.

use crate::plain::encoding;
use crate::plain::safe::quoted;
use crate::roster::{MOST_PEOPLE, MOST_ROWS, Person, Roster, may_be_thousands, number};
use serde::{Deserialize, Serialize};
use toml::Spanned;

pub const LARGEST_FILE: u64 = 1_000_000;
const MOST_RULES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    rows: Spanned<usize>,
    desks_per_row: Option<Spanned<toml::Value>>,
    alphabetical: Option<bool>,
    #[serde(default, alias = "rules")]
    rule: Vec<Spanned<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    row: usize,
    when: String,
    less_than: Option<f64>,
    at_most: Option<f64>,
    at_least: Option<f64>,
    more_than: Option<f64>,
    is: Option<toml::Value>,
    is_not: Option<toml::Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Threshold {
    LessThan(f64),
    AtMost(f64),
    AtLeast(f64),
    MoreThan(f64),
    Is(String),
    IsNot(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Years,
    Letters,
    Name,
    Column(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// From 0.
    pub row: usize,
    when: String,
    /// All must hold, so two make a range.
    pub thresholds: Vec<Threshold>,
    line: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub rows: usize,
    /// One for each row, or none if rows can be any length.
    pub desks: Vec<usize>,
    pub alphabetical: bool,
    pub rules: Vec<Rule>,
}

/// The one comparison behind every rule: `row`, if this person's `quantity` meets `threshold`. An empty cell meets
/// no number. The error is for a cell that should be a number and is not.
pub fn claim(
    person: &Person,
    row: usize,
    quantity: Quantity,
    threshold: &Threshold,
) -> Result<Option<usize>, String> {
    let (text, value) = match quantity {
        Quantity::Years => ("", Some(person.years.0)),
        Quantity::Letters => ("", Some(person.letters() as f64)),
        Quantity::Name => (person.name.as_str(), None),
        Quantity::Column(column) => {
            let cell = person.details.get(column).map_or("", String::as_str);
            (cell, number(cell))
        }
    };
    let equals = |wanted: &str| {
        value.zip(number(wanted)).map_or_else(
            || text.to_lowercase() == wanted.to_lowercase(),
            |(a, b)| a == b,
        )
    };
    let is_met = match (threshold, value) {
        (Threshold::Is(wanted), _) => equals(wanted),
        (Threshold::IsNot(wanted), _) => !equals(wanted),
        (_, None) if text.is_empty() => false,
        (_, None) => return Err(format!("{} is not a number", quoted(text))),
        _ if may_be_thousands(text) => {
            return Err(format!(
                "{} could be thousands or decimals, and is not a plain number",
                quoted(text)
            ));
        }
        (Threshold::LessThan(limit), Some(value)) => value < *limit,
        (Threshold::AtMost(limit), Some(value)) => value <= *limit,
        (Threshold::AtLeast(limit), Some(value)) => value >= *limit,
        (Threshold::MoreThan(limit), Some(value)) => value > *limit,
    };
    Ok(is_met.then_some(row))
}

impl Rule {
    /// What the rule measures in this roster.
    pub fn quantity(&self, roster: &Roster) -> Result<Quantity, String> {
        let is_meant = |title: &str| title.to_lowercase() == self.when.to_lowercase();
        match roster
            .other_columns
            .iter()
            .position(|title| is_meant(title))
        {
            _ if is_meant("years") || is_meant(&roster.main_columns[1]) => Ok(Quantity::Years),
            _ if is_meant("letters") => Ok(Quantity::Letters),
            _ if is_meant("name") || is_meant(&roster.main_columns[0]) => Ok(Quantity::Name),
            Some(column) => Ok(Quantity::Column(column)),
            None => {
                let known: String = roster
                    .other_columns
                    .iter()
                    .take(20)
                    .map(|title| format!(", {}", quoted(title)))
                    .collect();
                Err(format!(
                    "line {}: the roster has no column {}; use \"years\", \"letters\", \"name\"{known}",
                    self.line,
                    quoted(&self.when)
                ))
            }
        }
    }

    /// "fewer than 3 years: row 1".
    pub fn describe(&self) -> String {
        let (when, is_counted) = (
            &self.when,
            ["years", "letters"].contains(&self.when.as_str()),
        );
        let parts = self.thresholds.iter().map(|threshold| match threshold {
            Threshold::LessThan(limit) if is_counted => format!("fewer than {limit}"),
            Threshold::LessThan(limit) => format!("under {limit}"),
            Threshold::AtMost(limit) => format!("at most {limit}"),
            Threshold::AtLeast(limit) => format!("{limit} or more"),
            Threshold::MoreThan(limit) => format!("more than {limit}"),
            Threshold::Is(wanted) => wanted.clone(),
            Threshold::IsNot(wanted) => format!("not {wanted}"),
        });
        let condition = parts.collect::<Vec<_>>().join(" and ");
        if is_counted {
            format!("{condition} {when}: row {}", self.row + 1)
        } else {
            format!("{when} is {condition}: row {}", self.row + 1)
        }
    }
}

impl Rules {
    pub fn studio() -> Self {
        Self::read(include_bytes!("studio/rules.toml")).expect("the studio's own rules are valid")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() as u64 > LARGEST_FILE {
            return Err("the file is larger than the limit of 1 MB for rules".to_owned());
        }
        let text = encoding::decode(bytes).map_err(|error| error.to_string())?;
        let line_of = |span: std::ops::Range<usize>| {
            text.bytes()
                .take(span.start)
                .filter(|&byte| byte == b'\n')
                .count()
                + 1
        };
        let file: File = toml::from_str(&text).map_err(|error| {
            format!(
                "line {}: {}",
                error.span().map_or(1, line_of),
                in_plain_words(error.message())
            )
        })?;
        let rows = *file.rows.get_ref();
        if !(1..=MOST_ROWS).contains(&rows) {
            return Err(format!(
                "line {}: rows must be from 1 to the limit of {MOST_ROWS}",
                line_of(file.rows.span())
            ));
        } else if file.rule.len() > MOST_RULES {
            return Err(format!(
                "there are more than the limit of {MOST_RULES} rules"
            ));
        }
        let desks = file.desks_per_row.map_or(Ok(Vec::new()), |desks| {
            desk_counts(desks.get_ref(), rows).ok_or_else(|| {
                format!(
                    "line {}: desks_per_row must be a number from 1 to {MOST_PEOPLE}, or a list of {rows} such",
                    line_of(desks.span())
                )
            })
        })?;
        let rules = file.rule.iter().map(|written| {
            let line = line_of(written.span());
            written
                .get_ref()
                .checked(rows, line)
                .map_err(|cause| format!("line {line}: {cause}"))
        });
        Ok(Self {
            rows,
            desks,
            alphabetical: file.alphabetical.unwrap_or(true),
            rules: rules.collect::<Result<_, _>>()?,
        })
    }

    /// Rules are numbered as they are listed on screen, where alphabetical order comes first.
    pub fn number_of(&self, index: usize) -> usize {
        index + 1 + usize::from(self.alphabetical)
    }

    /// "rule 2 (fewer than 3 years: row 1)".
    pub fn cite(&self, index: usize) -> String {
        format!(
            "rule {} ({})",
            self.number_of(index),
            self.rules[index].describe()
        )
    }
}

/// The parser speaks of Rust's types, which mean nothing to someone writing rules.
fn in_plain_words(message: &str) -> String {
    let misplaced = |key: &&str| message.starts_with(&format!("unknown field `{key}`"));
    match (
        message.rsplit_once("expected "),
        ["rows", "desks_per_row", "alphabetical"]
            .into_iter()
            .find(misplaced),
    ) {
        (_, Some(key)) => format!("{key} must stand above the first [[rule]]"),
        (Some((_, "f64")), _) => "this must be a number, with no quotes".to_owned(),
        (Some((_, "usize")), _) => "this must be a whole number, with no quotes".to_owned(),
        (Some((_, "a sequence")), _) => {
            "each rule begins with [[rule]], in double brackets".to_owned()
        }
        _ => message.to_owned(),
    }
}

fn desk_counts(written: &toml::Value, rows: usize) -> Option<Vec<usize>> {
    let count = |value: &toml::Value| {
        usize::try_from(value.as_integer()?)
            .ok()
            .filter(|count| (1..=MOST_PEOPLE).contains(count))
    };
    match written.as_array() {
        Some(list) => list
            .iter()
            .map(count)
            .collect::<Option<Vec<_>>>()
            .filter(|list| list.len() == rows),
        None => Some(vec![count(written)?; rows]),
    }
}

impl Written {
    fn is_empty_range(&self) -> bool {
        let least = self
            .at_least
            .into_iter()
            .chain(self.more_than.map(f64::next_up));
        let most = || {
            self.at_most
                .into_iter()
                .chain(self.less_than.map(f64::next_down))
        };
        least
            .into_iter()
            .any(|least| most().any(|most| least > most))
    }

    fn checked(&self, rows: usize, line: usize) -> Result<Rule, String> {
        use unicode_normalization::UnicodeNormalization;
        let composed = |text: &str| text.trim().nfc().collect::<String>();
        let words =
            |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), composed);
        let thresholds = [
            self.at_least.map(Threshold::AtLeast),
            self.more_than.map(Threshold::MoreThan),
            self.less_than.map(Threshold::LessThan),
            self.at_most.map(Threshold::AtMost),
            self.is.as_ref().map(words).map(Threshold::Is),
            self.is_not.as_ref().map(words).map(Threshold::IsNot),
        ];
        let thresholds: Vec<Threshold> = thresholds.into_iter().flatten().collect();
        if !(1..=rows).contains(&self.row) {
            Err(format!("there is no row {}: rows = {rows}", self.row))
        } else if thresholds.is_empty() {
            Err(
                "a rule needs one of less_than, at_most, at_least, more_than, is and is_not"
                    .to_owned(),
            )
        } else if [self.at_least, self.more_than, self.less_than, self.at_most]
            .into_iter()
            .flatten()
            .any(|limit| !limit.is_finite())
        {
            Err("a threshold must be an ordinary number".to_owned())
        } else if self.is_empty_range() {
            Err("no number is within both limits; write a rule for each end".to_owned())
        } else if self
            .is
            .iter()
            .chain(&self.is_not)
            .any(|value| value.is_array() || value.is_table())
        {
            Err("is and is_not take one value; write a rule for each".to_owned())
        } else {
            Ok(Rule {
                row: self.row - 1,
                when: composed(&self.when),
                thresholds,
                line,
            })
        }
    }
}

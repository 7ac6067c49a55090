//! The TOML file that holds rules, and what makes them unsound.

use super::{Few, Rule, Rules};
use crate::plain::encoding;
use crate::plain::safe::quoted;
use crate::planning::floor::MOST_DESKS;
use crate::planning::roster::{MOST_PEOPLE, MOST_ROWS};
use std::collections::BTreeMap;
use std::ops::Range;
use toml::de::DeTable;

const LARGEST_FILE: u64 = 1_000_000;
const MOST_ROW_RULES: usize = 100;
const TOP_KEYS: [&str; 8] = [
    "rows",
    "desks_per_row",
    "floor",
    "alphabetical",
    "order_by",
    "language",
    "id",
    "only",
];

/// The line of each key of a file, or of each table under it.
#[derive(Clone, Debug, Default)]
pub struct Lines(BTreeMap<String, Vec<usize>>);

/// Where rules were written is no part of what they say.
impl PartialEq for Lines {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Lines {
    pub fn blame(&self, key: &str, index: usize, cause: impl std::fmt::Display) -> String {
        match self.0.get(key).and_then(|lines| lines.get(index)) {
            Some(line) => format!("line {line}: {cause}"),
            None => cause.to_string(),
        }
    }
}

/// The parser speaks of Rust's types, which mean nothing to someone writing rules.
fn in_plain_words(message: &str) -> String {
    let misplaced = TOP_KEYS
        .into_iter()
        .find(|key| message.starts_with(&format!("unknown field `{key}`")));
    match (
        misplaced,
        message.rsplit_once("expected ").map(|(_, wanted)| wanted),
    ) {
        (Some(key), _) => format!("{key} must stand above the first [[rule]] or other table"),
        (_, Some("f64")) => "this must be a number, with no quotes".to_owned(),
        (_, Some("usize")) => "this must be a whole number, with no quotes".to_owned(),
        (_, Some("a sequence")) if message.contains("map") => {
            "each rule begins with its kind in double brackets, as [[rule]] does".to_owned()
        }
        (_, Some("a sequence")) => "this must be a list, in square brackets".to_owned(),
        _ => message.to_owned(),
    }
}

impl Rules {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() as u64 > LARGEST_FILE {
            return Err("the file is larger than the limit of 1 MB for rules".to_owned());
        }
        let text = encoding::decode(bytes).map_err(|error| error.to_string())?;
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_of = |span: Range<usize>| ends.partition_point(|&end| end < span.start) + 1;
        let explain = |error: toml::de::Error| {
            format!(
                "line {}: {}",
                error.span().map_or(1, line_of),
                in_plain_words(error.message())
            )
        };
        let mut rules: Self = toml::from_str(&text).map_err(explain)?;
        for (key, value) in DeTable::parse(&text).map_err(explain)?.get_ref() {
            let lines = match value.get_ref().as_array() {
                Some(items) if !items.is_empty() => {
                    items.iter().map(|item| line_of(item.span())).collect()
                }
                _ => vec![line_of(key.span())],
            };
            rules
                .lines
                .0
                .insert(key.get_ref().replace("rules", "rule"), lines);
        }
        rules.check()?;
        Ok(rules)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string_pretty(self).expect("rules are plain data")
    }

    /// On one line.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("rules are plain data")
    }

    pub fn from_json(text: &str) -> Result<Self, String> {
        // A spreadsheet may have changed the case of the headings. Names and values match in any case.
        let read =
            serde_json::from_str(text).or_else(|_| serde_json::from_str(&text.to_lowercase()));
        read.map_err(|error| {
            format!(
                "the rules in its last heading are damaged, at character {}",
                error.column()
            )
        })
    }

    /// The rows that are asked for, if any are.
    pub fn stated_rows(&self) -> Option<usize> {
        let listed = match &self.desks_per_row {
            Some(Few::Many(counts)) => Some(counts.len()),
            _ => None,
        };
        self.floor.as_ref().map(Vec::len).or(self.rows).or(listed)
    }

    /// All that can be judged without a roster.
    pub fn check(&self) -> Result<(), String> {
        let refuse =
            |key: &str, index: usize, cause: String| Err(self.lines.blame(key, index, cause));
        let rows = self.stated_rows().unwrap_or(MOST_ROWS);
        if let Some(floor) = &self.floor {
            if self.desks_per_row.is_some() || self.rows.is_some_and(|stated| stated != rows) {
                return refuse(
                    "floor",
                    0,
                    "floor stands instead of rows and desks_per_row".to_owned(),
                );
            }
            if let Err(cause) = crate::planning::floor::Floor::read(floor) {
                return refuse("floor", 0, cause);
            }
        }
        if !(1..=MOST_ROWS).contains(&rows) {
            return refuse(
                "rows",
                0,
                format!("rows must be from 1 to the limit of {MOST_ROWS}"),
            );
        } else if self.rule.len() > MOST_ROW_RULES {
            return Err(format!(
                "there are more than the limit of {MOST_ROW_RULES} rules"
            ));
        } else if self.ids().count() > MOST_DESKS {
            return Err(format!(
                "there are more than the limit of {MOST_DESKS} rules of all kinds"
            ));
        }
        if let Some(counts) = &self.desks_per_row {
            let is_whole = matches!(counts, Few::One(_)) || counts.all().len() == rows;
            if !is_whole
                || counts
                    .all()
                    .iter()
                    .any(|count| !(1..=MOST_PEOPLE).contains(count))
            {
                let cause = format!(
                    "desks_per_row must be a number from 1 to {MOST_PEOPLE}, or a list of {rows} such"
                );
                return refuse("desks_per_row", 0, cause);
            }
        }
        if let Some(language) = self.language.as_ref().filter(|_| self.locale().is_none()) {
            return refuse(
                "language",
                0,
                format!(
                    "{} is not a language's code, such as \"sv\"",
                    quoted(language)
                ),
            );
        }
        if let Some(only) = &self.only {
            let is_filter = only.row.is_none() && only.when.is_some();
            let cause = if is_filter {
                only.fault()
            } else {
                Some("only needs a column, as when = \"Status\", and no row")
            };
            cause.map_or(Ok(()), |cause| refuse("only", 0, cause.to_owned()))?;
        }
        let check_row = |key: &str, index: usize, row: usize| {
            if (1..=rows).contains(&row) {
                Ok(())
            } else {
                refuse(key, index, format!("there is no row {row}: rows = {rows}"))
            }
        };
        for (index, rule) in self.rule.iter().enumerate() {
            let wanted = rule.row.as_ref().map_or(&[][..], Few::all);
            wanted
                .iter()
                .try_for_each(|&row| check_row("rule", index, row))?;
            let cause = if wanted.is_empty() {
                Some("a rule needs a row")
            } else {
                rule.fault()
            };
            cause.map_or(Ok(()), |cause| refuse("rule", index, cause.to_owned()))?;
        }
        for (key, groups) in [("together", &self.together), ("apart", &self.apart)] {
            let is_sound = |group: &super::Group| {
                if group.by.is_some() {
                    group.people.is_empty()
                } else {
                    group.people.len() > 1
                }
            };
            if let Some(index) = groups.iter().position(|group| !is_sound(group)) {
                return refuse(
                    key,
                    index,
                    format!("{key} needs either a column in by, or two or more people"),
                );
            }
        }
        for (index, fixed) in self.fixed.iter().enumerate() {
            check_row("fixed", index, fixed.row)?;
            if fixed.desk == 0 {
                return refuse("fixed", index, "desks are numbered from 1".to_owned());
            }
        }
        Ok(())
    }

    pub fn locale(&self) -> Option<icu_locale_core::Locale> {
        let locale: icu_locale_core::Locale =
            self.language.as_ref()?.replace('_', "-").parse().ok()?;
        Some(locale)
    }
}

impl Rule {
    fn fault(&self) -> Option<&'static str> {
        let limits = [self.at_least, self.more_than, self.less_than, self.at_most];
        let has_test =
            limits.iter().any(Option::is_some) || self.is.is_some() || self.is_not.is_some();
        let least = self
            .at_least
            .into_iter()
            .chain(self.more_than.map(f64::next_up))
            .reduce(f64::max);
        let most = self
            .at_most
            .into_iter()
            .chain(self.less_than.map(f64::next_down))
            .reduce(f64::min);
        if self.when.is_some() != self.people.is_empty() || has_test && self.when.is_none() {
            Some("a rule needs either a column in when, or people")
        } else if self.when.is_some() && !has_test {
            Some("a rule needs one of less_than, at_most, at_least, more_than, is and is_not")
        } else if limits.into_iter().flatten().any(|limit| !limit.is_finite()) {
            Some("a threshold must be an ordinary number")
        } else if least.zip(most).is_some_and(|(least, most)| least > most) {
            Some("no number is within both limits; write a rule for each end")
        } else {
            None
        }
    }
}

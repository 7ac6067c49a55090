//! The TOML file that holds rules, and what makes them unsound.

use super::preference::MOST_PREFERENCES;
use super::{Few, Rule, Rules, RulesError};
use crate::plain::encoding;
use crate::plain::safe::quoted;
use crate::planning::floor::{MOST_DESKS, WIDEST};
use crate::planning::roster::{MOST_PEOPLE, MOST_ROWS};
use crate::words::List;
use std::collections::BTreeMap;
use std::ops::Range;
use toml::de::DeTable;

const LARGEST_FILE: u64 = 1_000_000;
const MOST_ROW_RULES: usize = 100;
const TOP_KEYS: [&str; 10] = [
    "rows",
    "desks_per_row",
    "floor",
    "alphabetical",
    "order_by",
    "language",
    "id",
    "only",
    "needs",
    "days",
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
    pub fn blame(&self, key: &str, index: usize, cause: RulesError) -> RulesError {
        match self.0.get(key).and_then(|lines| lines.get(index)) {
            Some(&line) => cause.at(line),
            None => cause,
        }
    }
}

/// The parser speaks of Rust's types, which mean nothing to someone writing rules.
fn in_plain_words(message: &str) -> RulesError {
    let (found, wanted) = message.rsplit_once("expected ").unwrap_or((message, ""));
    let key_after = |start: &str| Some(found.strip_prefix(start)?.rsplit_once('`')?.0);
    if let Some(key) = key_after("unknown field `") {
        return match TOP_KEYS.into_iter().find(|&top| top == key) {
            Some(key) => RulesError::MisplacedKey { key },
            None => RulesError::UnknownKey {
                key: quoted(key),
                keys: List::of(wanted.split('`').skip(1).step_by(2)),
            },
        };
    } else if let Some(key) = key_after("missing field `") {
        return RulesError::MissingKey { key: quoted(key) };
    }
    match wanted {
        "one preference" => RulesError::NotOnePreference,
        _ if found.starts_with("unknown variant") => RulesError::UnknownChoice {
            choices: List::of(wanted.split('`').skip(1).step_by(2)),
        },
        "f64" => RulesError::NotANumber,
        "usize" => RulesError::NotWhole,
        // `Few` says this.
        "whole numbers" => RulesError::NotWholeNumbers,
        "a sequence" if message.contains("map") => RulesError::SingleBrackets,
        "a sequence" => RulesError::NotAList,
        _ => RulesError::Unreadable {
            cause: message.to_owned(),
        },
    }
}

impl Rules {
    pub fn read(bytes: &[u8]) -> Result<Self, RulesError> {
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(RulesError::TooLarge {
                limit: LARGEST_FILE / 1_000_000,
            });
        }
        let text = encoding::decode(bytes)?;
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_of = |span: Range<usize>| ends.partition_point(|&end| end < span.start) + 1;
        let explain = |error: toml::de::Error| {
            in_plain_words(error.message()).at(error.span().map_or(1, line_of))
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

    pub fn from_json(text: &str) -> Result<Self, RulesError> {
        // A spreadsheet may have changed the case of the headings. Names and values match in any case.
        let read =
            serde_json::from_str(text).or_else(|_| serde_json::from_str(&text.to_lowercase()));
        read.map_err(|error| RulesError::DamagedHeading {
            character: error.column(),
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
    pub fn check(&self) -> Result<(), RulesError> {
        let refuse =
            |key: &str, index: usize, cause: RulesError| Err(self.lines.blame(key, index, cause));
        let rows = self.stated_rows().unwrap_or(MOST_ROWS);
        if let Some(floor) = &self.floor {
            if self.desks_per_row.is_some() || self.rows.is_some_and(|stated| stated != rows) {
                return refuse("floor", 0, RulesError::TwoRooms);
            }
            if let Err(cause) = crate::planning::floor::Floor::read(floor) {
                return refuse("floor", 0, cause.into());
            }
        }
        if !(1..=MOST_ROWS).contains(&rows) {
            return refuse("rows", 0, RulesError::RowCount { limit: MOST_ROWS });
        } else if self.rule.len() > MOST_ROW_RULES {
            return Err(RulesError::TooManyRowRules {
                limit: MOST_ROW_RULES,
            });
        } else if self.ids().count() > MOST_DESKS {
            return Err(RulesError::TooManyRules { limit: MOST_DESKS });
        }
        if let Some(counts) = &self.desks_per_row {
            let is_whole = matches!(counts, Few::One(_)) || counts.all().len() == rows;
            if !is_whole
                || counts
                    .all()
                    .iter()
                    .any(|count| !(1..=MOST_PEOPLE).contains(count))
            {
                let cause = RulesError::DeskCounts {
                    limit: MOST_PEOPLE,
                    rows,
                };
                return refuse("desks_per_row", 0, cause);
            }
        }
        if let Some(language) = self.language.as_ref().filter(|_| self.locale().is_none()) {
            return refuse(
                "language",
                0,
                RulesError::NotALanguage {
                    language: quoted(language),
                },
            );
        }
        if let Some(only) = &self.only {
            let is_filter = only.row.is_none() && only.when.is_some();
            let cause = if is_filter {
                only.mistake()
            } else {
                Some(RulesError::NotAFilter)
            };
            cause.map_or(Ok(()), |cause| refuse("only", 0, cause))?;
        }
        let check_row = |key: &str, index: usize, row: usize| {
            if (1..=rows).contains(&row) {
                Ok(())
            } else {
                refuse(key, index, RulesError::NoSuchRow { row, rows })
            }
        };
        for (index, rule) in self.rule.iter().enumerate() {
            let wanted = rule.row.as_ref().map_or(&[][..], Few::all);
            wanted
                .iter()
                .try_for_each(|&row| check_row("rule", index, row))?;
            let cause = if wanted.is_empty() {
                Some(RulesError::NeedsRow)
            } else {
                rule.mistake()
            };
            cause.map_or(Ok(()), |cause| refuse("rule", index, cause))?;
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
                return refuse(key, index, RulesError::NeedsGroup { key });
            }
            let is_odd = |distance: usize| key != "apart" || !(2..=WIDEST).contains(&distance);
            if let Some(index) = groups
                .iter()
                .position(|group| group.distance.is_some_and(is_odd))
            {
                return refuse(key, index, RulesError::BadDistance { limit: WIDEST });
            }
        }
        for (index, fixed) in self.fixed.iter().enumerate() {
            check_row("fixed", index, fixed.row)?;
            if fixed.desk == 0 {
                return refuse("fixed", index, RulesError::DeskZero);
            }
        }
        if self.prefer.len() > MOST_PREFERENCES {
            return Err(RulesError::TooManyPreferences {
                limit: MOST_PREFERENCES,
            });
        }
        self.check_fittings(rows)
    }

    pub fn locale(&self) -> Option<icu_locale_core::Locale> {
        let locale: icu_locale_core::Locale =
            self.language.as_ref()?.replace('_', "-").parse().ok()?;
        Some(locale)
    }
}

impl Rule {
    fn mistake(&self) -> Option<RulesError> {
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
            Some(RulesError::NeedsPeople)
        } else if self.when.is_some() && !has_test {
            Some(RulesError::NeedsTest)
        } else if limits.into_iter().flatten().any(|limit| !limit.is_finite()) {
            Some(RulesError::NotFinite)
        } else if least.zip(most).is_some_and(|(least, most)| least > most) {
            Some(RulesError::EmptyRange)
        } else {
            None
        }
    }
}

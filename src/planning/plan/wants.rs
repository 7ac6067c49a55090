//! Reads what people ask for from their cells: needs, days and preferences.

use super::Mismatch;
use super::binding::Binder;
use super::friends::Friends;
use crate::plain::safe::quoted;
use crate::planning::chart::PersonId;
use crate::planning::days::Days;
use crate::planning::roster::{Line, LineError, listed};
use crate::planning::rules::fittings::{feature_key, features_in};
use crate::planning::rules::{Near, Preference, Word};
use crate::words::{Message, msg};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A preference, with the people whom it is about.
pub enum Want {
    /// The people who have each value.
    Mix(Vec<Vec<PersonId>>),
    NewNeighbours,
    Wishes {
        /// For each person, those whom they named.
        wishes: Vec<Vec<PersonId>>,
        /// Those who gave a name that could not be matched.
        unclear: Vec<PersonId>,
    },
    /// The people of each set are to sit near each other.
    Near(Vec<Vec<PersonId>>),
}

impl<'a> Binder<'a> {
    fn cells(
        &self,
        title: &Word,
        key: &str,
        index: usize,
    ) -> Result<Vec<(&'a Line, Cow<'a, str>)>, Mismatch> {
        let quantity = self.quantity(title, key, index)?;
        Ok(self
            .lines
            .iter()
            .map(|&line| {
                (
                    line,
                    quantity.read(self.roster, &self.roster.columns, line).text,
                )
            })
            .collect())
    }

    pub(super) fn needs(&self) -> Result<Vec<Vec<String>>, Mismatch> {
        let Some(title) = &self.rules.needs else {
            return Ok(Vec::new());
        };
        let needs = |(_, cell): (_, Cow<str>)| {
            Vec::from_iter(BTreeSet::from_iter(features_in(&cell).map(feature_key)))
        };
        Ok(self
            .cells(title, "needs", 0)?
            .into_iter()
            .map(needs)
            .collect())
    }

    pub(super) fn days(&self) -> Result<Vec<Days>, Mismatch> {
        let Some(title) = &self.rules.days else {
            return Ok(Vec::new());
        };
        let read = Vec::from_iter(
            self.cells(title, "days", 0)?
                .into_iter()
                .map(|(line, cell)| Days::read(&cell).ok_or(line)),
        );
        let unclear = Vec::from_iter(read.iter().filter_map(|days| days.err()));
        let Some(first) = unclear.first() else {
            return Ok(read.into_iter().flatten().collect());
        };
        let names = listed(unclear.iter().map(|line| quoted(&self.roster.name(line))));
        Err(Mismatch::Roster(
            LineError::NotDays {
                column: quoted(&title.0),
                names,
            }
            .at(first.number),
        ))
    }

    fn wishes(
        &self,
        columns: &[Word],
        index: usize,
        notes: &mut Vec<Message>,
    ) -> Result<Want, Mismatch> {
        let friends = Friends::among(self.roster, self.rules, &self.lines);
        let (mut wishes, mut puzzled) = (vec![BTreeSet::new(); self.lines.len()], BTreeSet::new());
        for column in columns {
            for (place, (line, cell)) in
                self.cells(column, "prefer", index)?.into_iter().enumerate()
            {
                let (named, is_clear) = friends.named_in(&cell, PersonId(place));
                wishes[place].extend(named);
                puzzled.extend(
                    (!is_clear)
                        .then_some(place)
                        .map(|place| (line.number, place)),
                );
            }
        }
        if !puzzled.is_empty() {
            let names = listed(
                puzzled
                    .iter()
                    .map(|&(_, place)| quoted(&self.roster.name(self.lines[place]))),
            );
            notes.push(msg!("planning-unclear-wishes", names));
        }
        Ok(Want::Wishes {
            wishes: wishes.into_iter().map(Vec::from_iter).collect(),
            unclear: puzzled
                .into_iter()
                .map(|(_, place)| PersonId(place))
                .collect(),
        })
    }

    fn near(
        &self,
        Near { by, values }: &Near,
        index: usize,
        notes: &mut Vec<Message>,
    ) -> Result<Want, Mismatch> {
        let sets = self.sets_by(by, "prefer", index)?;
        if values.is_empty() {
            return Ok(Want::Near(
                sets.into_values().filter(|set| set.len() > 1).collect(),
            ));
        }
        let named = Vec::from_iter(
            values
                .iter()
                .filter_map(|Word(value)| sets.get(&value.to_lowercase())),
        );
        if named.len() < values.len() {
            notes.push(msg!("planning-near-matches-nobody", number = index + 1));
        }
        let everyone = Vec::from_iter(BTreeSet::from_iter(named.into_iter().flatten().copied()));
        Ok(Want::Near(Vec::from_iter(
            (everyone.len() > 1).then_some(everyone),
        )))
    }

    pub(super) fn wants(&self, notes: &mut Vec<Message>) -> Result<Vec<Want>, Mismatch> {
        let want = |(index, preference): (usize, &Preference)| match preference {
            Preference::Mix(column) => Ok(Want::Mix(
                self.sets_by(column, "prefer", index)?
                    .into_values()
                    .collect(),
            )),
            Preference::NewNeighbours => Ok(Want::NewNeighbours),
            Preference::Wishes(columns) => self.wishes(columns, index, notes),
            Preference::Near(near) => self.near(near, index, notes),
        };
        self.rules.prefer.iter().enumerate().map(want).collect()
    }
}

/// How many of `seated` people at a table should have a value that `holders` of `everyone` have.
pub fn share(seated: usize, holders: usize, everyone: usize) -> RangeInclusive<usize> {
    let exact = seated * holders;
    exact / everyone..=exact.div_ceil(everyone)
}

//! Who sits where.

use crate::words::{Message, ToValue, Value, msg};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// A place in a plan's people. Namesakes have different ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub usize);

/// Row and desk, from 0. Gaps are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Desk {
    pub row: usize,
    pub place: usize,
}

impl From<Desk> for Message {
    fn from(desk: Desk) -> Self {
        msg!("planning-desk", row = desk.row + 1, desk = desk.place + 1)
    }
}

impl ToValue for Desk {
    fn to_value(&self) -> Value {
        Value::Message((*self).into())
    }
}

impl fmt::Display for Desk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Message::from(*self), formatter)
    }
}

/// A desk as people know it: by its label, if it has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub desk: Desk,
    pub label: Option<String>,
}

impl From<Desk> for Place {
    fn from(desk: Desk) -> Self {
        Self { desk, label: None }
    }
}

impl ToValue for Place {
    fn to_value(&self) -> Value {
        Value::Message(self.label.as_ref().map_or_else(
            || self.desk.into(),
            |label| msg!("planning-labelled-desk", label),
        ))
    }
}

impl Place {
    pub fn capitalised(&self) -> Message {
        match &self.label {
            Some(label) => msg!("planning-labelled-desk-label", label),
            None => msg!(
                "planning-desk-label",
                row = self.desk.row + 1,
                desk = self.desk.place + 1
            ),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Chart {
    /// Each row from left to right. On a floor it has every desk; plain rows have no empty ones.
    pub places: Vec<Vec<Option<PersonId>>>,
    /// At each shared desk, everyone but the first. The files that hold a chart are older than shared desks.
    #[serde(skip)]
    sharers: BTreeMap<Desk, Vec<PersonId>>,
}

impl Chart {
    pub fn new(places: Vec<Vec<Option<PersonId>>>) -> Self {
        Self {
            places,
            sharers: BTreeMap::new(),
        }
    }

    pub fn of_rows(rows: Vec<Vec<PersonId>>) -> Self {
        Self::new(
            rows.into_iter()
                .map(|row| row.into_iter().map(Some).collect())
                .collect(),
        )
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = PersonId> {
        (0..self.places.get(row).map_or(0, Vec::len))
            .flat_map(move |place| self.all_at(Desk { row, place }))
    }

    pub fn rows(&self) -> Vec<Vec<PersonId>> {
        (0..self.places.len())
            .map(|row| self.row(row).collect())
            .collect()
    }

    /// The first person at a desk.
    pub fn at(&self, desk: Desk) -> Option<PersonId> {
        *self.places.get(desk.row)?.get(desk.place)?
    }

    pub fn all_at(&self, desk: Desk) -> impl Iterator<Item = PersonId> + Clone {
        self.at(desk)
            .into_iter()
            .chain(self.sharers.get(&desk).into_iter().flatten().copied())
    }

    pub fn has_sharers(&self) -> bool {
        !self.sharers.is_empty()
    }

    pub fn has(&self, desk: Desk) -> bool {
        self.places
            .get(desk.row)
            .is_some_and(|row| desk.place < row.len())
    }

    /// Gives a desk to these people alone, and makes the chart large enough to hold it.
    pub fn put(&mut self, desk: Desk, people: impl IntoIterator<Item = PersonId>) {
        let mut people = Vec::from_iter(people);
        people.sort_unstable();
        self.places
            .resize(self.places.len().max(desk.row + 1), Vec::new());
        let row = &mut self.places[desk.row];
        row.resize(row.len().max(desk.place + 1), None);
        row[desk.place] = people.first().copied();
        if people.len() > 1 {
            self.sharers.insert(desk, people.split_off(1));
        } else {
            self.sharers.remove(&desk);
        }
    }

    /// Seats someone with whoever is at the desk already.
    pub fn add(&mut self, desk: Desk, person: PersonId) {
        self.put(desk, Vec::from_iter(self.all_at(desk).chain([person])));
    }

    pub fn swap(&mut self, first: Desk, second: Desk) {
        let [was_first, was_second] = [first, second].map(|desk| Vec::from_iter(self.all_at(desk)));
        self.put(first, was_second);
        self.put(second, was_first);
    }

    pub fn seated(&self) -> impl Iterator<Item = (Desk, PersonId)> {
        let desks = self
            .places
            .iter()
            .enumerate()
            .flat_map(|(row, people)| (0..people.len()).map(move |place| Desk { row, place }));
        desks.flat_map(|desk| self.all_at(desk).map(move |person| (desk, person)))
    }

    /// The same desks, with only some of their people.
    pub fn keeping(&self, is_kept: impl Fn(PersonId) -> bool) -> Self {
        let mut chart = self.clone();
        for (desk, _) in self.seated().filter(|&(_, person)| !is_kept(person)) {
            chart.put(desk, self.all_at(desk).filter(|&person| is_kept(person)));
        }
        chart
    }

    pub fn desk_of(&self, person: PersonId) -> Option<Desk> {
        self.seated()
            .find(|&(_, other)| other == person)
            .map(|(desk, _)| desk)
    }

    /// Where each of so many people sits.
    pub fn desks(&self, people: usize) -> Vec<Option<Desk>> {
        let mut desks = vec![None; people];
        for (desk, person) in self.seated() {
            desks[person.0] = Some(desk);
        }
        desks
    }
}

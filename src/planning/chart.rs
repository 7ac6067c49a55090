//! Who sits where.

use crate::words::{Message, ToValue, Value, msg};
use serde::{Deserialize, Serialize};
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

impl Desk {
    pub fn capitalised(self) -> Message {
        msg!(
            "planning-desk-label",
            row = self.row + 1,
            desk = self.place + 1
        )
    }
}

/// Each row from left to right. On a floor it has every desk; plain rows have no empty ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart(pub Vec<Vec<Option<PersonId>>>);

impl Chart {
    pub fn of_rows(rows: Vec<Vec<PersonId>>) -> Self {
        Self(
            rows.into_iter()
                .map(|row| row.into_iter().map(Some).collect())
                .collect(),
        )
    }

    pub fn row(&self, row: usize) -> impl DoubleEndedIterator<Item = PersonId> {
        self.0.get(row).into_iter().flatten().flatten().copied()
    }

    pub fn rows(&self) -> Vec<Vec<PersonId>> {
        (0..self.0.len())
            .map(|row| self.row(row).collect())
            .collect()
    }

    pub fn at(&self, desk: Desk) -> Option<PersonId> {
        *self.0.get(desk.row)?.get(desk.place)?
    }

    pub fn has(&self, desk: Desk) -> bool {
        self.0
            .get(desk.row)
            .is_some_and(|row| desk.place < row.len())
    }

    /// Seats someone, and makes the chart large enough to hold them.
    pub fn put(&mut self, desk: Desk, person: Option<PersonId>) {
        self.0.resize(self.0.len().max(desk.row + 1), Vec::new());
        let row = &mut self.0[desk.row];
        row.resize(row.len().max(desk.place + 1), None);
        row[desk.place] = person;
    }

    pub fn swap(&mut self, first: Desk, second: Desk) {
        let [was_first, was_second] = [first, second].map(|desk| self.at(desk));
        self.put(first, was_second);
        self.put(second, was_first);
    }

    pub fn seated(&self) -> impl Iterator<Item = (Desk, PersonId)> {
        self.0.iter().enumerate().flat_map(|(row, people)| {
            let places = people.iter().enumerate();
            places.filter_map(move |(place, &person)| Some((Desk { row, place }, person?)))
        })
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

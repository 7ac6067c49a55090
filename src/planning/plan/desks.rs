//! What a plan knows about each desk: its label, its features, and who could use it.

use super::Plan;
use crate::planning::chart::{Desk, PersonId, Place};
use crate::planning::days::Days;
use crate::planning::floor::{Floor, Seat};
use crate::planning::rules::fittings::{DeskDetails, Facing, FixtureKind, feature_key};
use crate::planning::rules::{Rules, Word};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Furnishing {
    /// Places in the rules' list of desks.
    details: BTreeMap<Desk, usize>,
    /// The seats that have each feature. An area's name is a feature of the desks in it.
    features: BTreeMap<String, BTreeSet<Seat>>,
}

impl Furnishing {
    pub fn of(rules: &Rules, floor: &Floor) -> Self {
        let mut furnishing = Self::default();
        for (index, details) in rules.desk.iter().enumerate() {
            furnishing.details.insert(details.place(), index);
            for Word(feature) in &details.has {
                furnishing
                    .features
                    .entry(feature_key(feature))
                    .or_default()
                    .extend(floor.seat(details.place()));
            }
        }
        for area in rules
            .fixture
            .iter()
            .filter(|fixture| fixture.kind == FixtureKind::Area)
        {
            let inside =
                (0..floor.cells.len()).filter(|&seat| area.cells().contains(floor.cells[seat]));
            furnishing
                .features
                .entry(feature_key(&area.title()))
                .or_default()
                .extend(inside);
        }
        furnishing
    }
}

impl Plan {
    pub fn details(&self, desk: Desk) -> Option<&DeskDetails> {
        Some(&self.rules.desk[*self.furnishing.details.get(&desk)?])
    }

    pub fn label(&self, desk: Desk) -> Option<&str> {
        Some(&self.details(desk)?.label.as_ref()?.0)
    }

    pub fn has_labels(&self) -> bool {
        self.rules
            .desk
            .iter()
            .any(|details| details.label.is_some())
    }

    pub fn place(&self, desk: Desk) -> Place {
        Place {
            desk,
            label: self.label(desk).map(str::to_owned),
        }
    }

    pub fn facing(&self, desk: Desk) -> Facing {
        let usual = || {
            self.floor
                .as_ref()
                .and_then(|floor| Some(Facing::usual(floor, floor.seat(desk)?)))
        };
        self.details(desk)
            .and_then(|details| details.faces)
            .or_else(usual)
            .unwrap_or_default()
    }

    /// The features that someone needs, as [`feature_key`] gives them.
    pub fn needs(&self, id: PersonId) -> &[String] {
        self.needs.get(id.0).map_or(&[], Vec::as_slice)
    }

    pub fn has_what_they_need(&self, id: PersonId, seat: Seat) -> bool {
        self.needs(id).iter().all(|need| {
            self.furnishing
                .features
                .get(need)
                .is_some_and(|seats| seats.contains(&seat))
        })
    }

    /// What someone needs and no desk has.
    pub fn missing_features(&self) -> Vec<&str> {
        let is_missing = |need: &&String| {
            self.furnishing
                .features
                .get(*need)
                .is_none_or(BTreeSet::is_empty)
        };
        Vec::from_iter(BTreeSet::from_iter(
            self.needs
                .iter()
                .flatten()
                .filter(is_missing)
                .map(String::as_str),
        ))
    }

    pub fn days(&self, id: PersonId) -> Days {
        self.days.get(id.0).copied().unwrap_or(Days::ALL)
    }

    pub fn can_share(&self, one: PersonId, other: PersonId) -> bool {
        !self.days(one).overlap(self.days(other))
    }
}

//! The part of the rules that describes the room, and what makes it unsound.

use super::{Rules, RulesError};
use crate::plain::safe::quoted;
use crate::planning::floor::Floor;
use crate::planning::rules::fittings::{FixtureKind, LONGEST_LABEL, MOST_FIXTURES};
use std::collections::BTreeSet;

impl Rules {
    pub fn lay_out(&mut self, floor: &Floor) {
        self.floor = Some(floor.written());
        self.rows = None;
        self.desks_per_row = None;
    }

    /// Takes the floor of `other`, with its labels and furniture.
    pub fn take_room(&mut self, other: &Self) {
        self.floor.clone_from(&other.floor);
        if self.desk.is_empty() {
            self.desk.clone_from(&other.desk);
        }
        if self.fixture.is_empty() {
            self.fixture.clone_from(&other.fixture);
        }
    }

    /// `rows` is the most that the room can have.
    pub(super) fn check_fittings(&self, rows: usize) -> Result<(), RulesError> {
        let (mut places, mut labels) = (BTreeSet::new(), BTreeSet::new());
        for (index, details) in self.desk.iter().enumerate() {
            let label = details.label.as_ref().map(|label| &label.0);
            let cause = match label {
                _ if !(1..=rows).contains(&details.row) => RulesError::NoSuchRow {
                    row: details.row,
                    rows,
                },
                _ if details.desk == 0 => RulesError::DeskZero,
                _ if !places.insert(details.place()) => RulesError::RepeatedDesk {
                    desk: details.place(),
                },
                Some(label) if !(1..=LONGEST_LABEL).contains(&label.chars().count()) => {
                    RulesError::LabelLength {
                        limit: LONGEST_LABEL,
                    }
                }
                Some(label) if !labels.insert(label.to_lowercase()) => RulesError::RepeatedLabel {
                    label: quoted(label),
                },
                _ => continue,
            };
            return Err(self.lines.blame("desk", index, cause));
        }
        if self.fixture.len() > MOST_FIXTURES {
            return Err(RulesError::TooManyFixtures {
                limit: MOST_FIXTURES,
            });
        }
        match self
            .fixture
            .iter()
            .position(|fixture| !fixture.is_in_range())
        {
            Some(index) => Err(self
                .lines
                .blame("fixture", index, RulesError::FixtureOutside)),
            None => Ok(()),
        }
    }

    /// Whether the desks that are described exist, and stand clear of walls and furniture.
    pub fn check_against(&self, floor: &Floor) -> Result<(), RulesError> {
        if let Some(index) = self
            .desk
            .iter()
            .position(|details| floor.seat(details.place()).is_none())
        {
            let cause = RulesError::NoSuchDesk {
                desk: self.desk[index].place(),
            };
            return Err(self.lines.blame("desk", index, cause));
        }
        let solid = self
            .fixture
            .iter()
            .enumerate()
            .filter(|(_, fixture)| fixture.kind != FixtureKind::Area);
        for (index, fixture) in solid {
            let cells = fixture.cells();
            if let Some(seat) = floor.cells.iter().position(|&cell| cells.contains(cell)) {
                return Err(self.lines.blame(
                    "fixture",
                    index,
                    RulesError::FixtureOnDesk {
                        desk: floor.desk(seat),
                    },
                ));
            }
        }
        Ok(())
    }
}

//! Changing a plan's desks. People and pins stay with their desks.

use super::error::PlanError;
use super::{SeatingPlan, Spot};
use crate::geometry::Point;
use crate::planning::document::{Document, Names};
use crate::planning::floor::{Floor, FloorError, LARGEST_TABLE};
use crate::planning::layouts::Layout;
use crate::planning::rules::fittings::{DeskDetails, Fixture};
use crate::planning::rules::{Fixed, Rule, RuleId, Rules};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A plain row has at least this many desks, unless the rules give a number.
pub const SHORTEST_ROW: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub name: String,
    pub floor: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub desks: Vec<DeskDetails>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixtures: Vec<Fixture>,
}

impl SavedRoom {
    /// Whether these rules have just this room.
    pub fn is_in(&self, rules: &Rules) -> bool {
        Some(&self.floor) == rules.floor.as_ref()
            && self.desks == rules.desk
            && self.fixtures == rules.fixture
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomOrigin {
    /// Nobody has arranged it, so it grows with the list.
    #[default]
    Automatic,
    Own,
    /// As the saved room was when the plan last took it or saved it.
    Saved(SavedRoom),
}

impl SeatingPlan {
    pub fn floor(&self) -> Result<Floor, FloorError> {
        Floor::read(self.rules.floor.as_deref().unwrap_or_default())
    }

    pub fn saved_room(&self) -> Option<&SavedRoom> {
        if let RoomOrigin::Saved(room) = &self.room {
            Some(room)
        } else {
            None
        }
    }

    /// Turns plain rows, which close up when someone leaves, into desks that stay where they are.
    pub fn fix_desks_in_place(&mut self) -> Result<(), PlanError> {
        if self.rules.floor.is_some() {
            return Ok(());
        }
        let plan = self.bind()?;
        let rows = self
            .seats
            .values()
            .map(|spot| spot.0 as usize + 1)
            .fold(plan.rows, usize::max);
        let used = |row: usize| {
            self.seats
                .values()
                .filter(|spot| spot.0 as usize == row)
                .map(|spot| spot.1 as usize + 1)
                .max()
                .unwrap_or(0)
        };
        let widest = (0..rows).map(used).fold(SHORTEST_ROW, usize::max);
        let lengths = Vec::from_iter(
            (0..rows).map(|row| plan.desks_in(row).unwrap_or(widest).max(used(row))),
        );
        self.rules.lay_out(&Floor::of_rows(&lengths)?);
        Ok(())
    }

    /// Adds desks to a room that nobody has arranged, until everyone who is present can have one.
    pub fn grow_room(&mut self) -> Result<(), PlanError> {
        let desks = self
            .rules
            .floor
            .iter()
            .flatten()
            .map(|row| row.matches('x').count())
            .sum::<usize>();
        // In a room that is one table, nobody could sit apart.
        let least = if self.rules.apart.is_empty() {
            0
        } else {
            LARGEST_TABLE + 1
        };
        if self.room != RoomOrigin::Automatic
            || self.rules.floor.is_none()
            || desks >= self.list.lines.len().max(least)
        {
            return Ok(());
        }
        let people = self.desks_needed(&self.bind()?).max(least);
        if desks < people {
            let mut cells = BTreeSet::from_iter(self.floor()?.cells);
            let more = Layout::Rows.floor(people)?.cells;
            // Whole rows are added, from the front.
            for row in more.chunk_by(|one, next| one.y == next.y) {
                if cells.len() < people {
                    cells.extend(row);
                }
            }
            self.refit(cells.into_iter().collect(), Some)?;
            self.room = RoomOrigin::Automatic;
        }
        Ok(())
    }

    /// Puts the plan on a floor with these desks. `moved` says where each old desk has gone. A pin with no desk goes.
    pub fn refit(
        &mut self,
        cells: Vec<Point>,
        moved: impl Fn(Point) -> Option<Point>,
    ) -> Result<(), PlanError> {
        let least_rows = self
            .rules
            .rule
            .iter()
            .flat_map(Rule::rows)
            .max()
            .map_or(0, |row| row + 1);
        let (old, floor) = (self.floor(), Floor::of_cells(cells, least_rows)?);
        let after = |cell: Point| moved(cell).filter(|&cell| floor.seat_at(cell).is_some());
        let renumbered = |desk| {
            old.as_ref()
                .ok()
                .and_then(|old| floor.desk_at(after(old.cells[old.seat(desk)?])?))
        };
        let details = std::mem::take(&mut self.rules.desk).into_iter();
        self.rules.desk = details
            .filter_map(|details| renumbered(details.place()).map(|desk| details.at(desk)))
            .collect();
        self.rules.desk.sort_by_key(DeskDetails::place);
        self.rules.fixed.retain_mut(|fixed| {
            renumbered(fixed.place())
                .map(|desk| *fixed = Fixed::at(fixed.person.clone(), desk))
                .is_some()
        });
        for seats in [&mut self.seats, &mut self.kept_seats] {
            seats.retain(|_, spot| {
                after(spot.cell())
                    .map(|cell| *spot = Spot::of(cell))
                    .is_some()
            });
        }
        self.rules.lay_out(&floor);
        self.make_room_own();
        Ok(())
    }

    /// Adds or removes the desk at `from`, or takes it to `to` with whoever sits at it.
    pub fn change_desk(&mut self, from: Point, to: Option<Point>) -> Result<(), PlanError> {
        let old = self.floor()?;
        let after = |cell: Point| match to {
            _ if cell == from => to,
            Some(to) if cell == to => Some(from),
            _ => Some(cell),
        };
        let added = Some(from).filter(|&from| old.seat_at(from).is_none());
        self.refit(
            old.cells
                .iter()
                .filter_map(|&cell| after(cell))
                .chain(added)
                .collect(),
            after,
        )
    }

    /// Removes the walls and furniture that stand where another floor has desks.
    pub(super) fn clear_the_way(&mut self, floor: &Floor) {
        self.rules
            .fixture
            .retain(|fixture| !floor.cells.iter().any(|&cell| fixture.blocks(cell)));
    }

    /// Takes a room from a file or a saved room, with its labels and furniture.
    pub fn adopt_room(
        &mut self,
        floor: &Floor,
        desks: &[DeskDetails],
        fixtures: &[Fixture],
    ) -> Result<(), PlanError> {
        self.adopt_floor(floor)?;
        (self.rules.desk, self.rules.fixture) = (desks.to_vec(), fixtures.to_vec());
        Ok(())
    }

    /// Moves to a different floor. Desks are paired off in reading order, without the empty ones if it is smaller.
    pub fn move_to(&mut self, floor: &Floor) -> Result<(), PlanError> {
        let mut old = self.floor()?.cells;
        if old.len() > floor.cells.len() {
            let taken: BTreeSet<Point> = self.seats.values().map(|spot| spot.cell()).collect();
            old.retain(|cell| taken.contains(cell));
        }
        let pairs: BTreeMap<Point, Point> =
            old.into_iter().zip(floor.cells.iter().copied()).collect();
        self.refit(floor.cells.clone(), |cell| pairs.get(&cell).copied())
    }

    /// If most desks are where they were, their people stay at them.
    fn adopt_floor(&mut self, floor: &Floor) -> Result<(), PlanError> {
        let staying = self
            .seats
            .values()
            .filter(|spot| floor.seat_at(spot.cell()).is_some())
            .count();
        if 4 * staying >= 3 * self.seats.len() {
            self.refit(floor.cells.clone(), Some)
        } else {
            self.move_to(floor)
        }
    }

    /// Takes what a rules file has: its room, its rules, or both. Whatever it does not mention stays as it is.
    pub fn take_rules(&mut self, file: &Rules) -> Result<(), PlanError> {
        let has_rules = file.order_by.is_some()
            || file.alphabetical == Some(true)
            || !file.prefer.is_empty()
            || file.ids().any(|id| id != RuleId::Order);
        let mut rules = Rules {
            id: file.id.clone().or(self.rules.id.take()),
            only: file.only.clone().or(self.rules.only.take()),
            language: file.language.clone().or(self.rules.language.take()),
            alphabetical: Some(file.is_ordered()),
            ..file.clone()
        };
        if !file.has_room() || file.floor == self.rules.floor {
            rules.take_room(&self.rules);
        }
        let document = Document::open(Names::default(), Rc::clone(&self.list), rules, None)?;
        let mut own = Self::default().holding(&document.plan, &document.chart);
        own.fix_desks_in_place()?;
        if has_rules {
            self.rules = std::mem::take(&mut self.rules).without_seating_rules();
        }
        if file.has_room() {
            self.adopt_floor(&own.floor()?)?;
            self.room = RoomOrigin::Own;
        }
        self.rules.desk.clone_from(&own.rules.desk);
        self.rules.fixture.clone_from(&own.rules.fixture);
        let Rules {
            id, only, language, ..
        } = own.rules.clone();
        self.rules = if has_rules {
            own.rules
        } else {
            Rules {
                id,
                only,
                language,
                ..std::mem::take(&mut self.rules)
            }
        };
        Ok(())
    }
}

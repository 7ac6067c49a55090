//! Dated arrangements that a plan keeps, and who has moved since the last of them.

use super::error::PlanError;
use super::{SeatingPlan, Seats, Spot};
use crate::planning::chart::Desk;
use crate::planning::document::{Before, Document};
use crate::planning::floor::Floor;
use crate::planning::plan::Plan;
use crate::planning::roster::PersonKey;
use crate::planning::rules::Preference;
use crate::planning::solver::Goal;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::rc::Rc;

/// New neighbours are new since so many seatings. After many more, everyone has sat with everyone.
const MOST_RECALLED: usize = 5;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Earlier {
    /// The day on which it was made.
    pub date: Date,
    pub floor: Vec<String>,
    pub seats: Seats,
}

impl SeatingPlan {
    /// Whether the present seats are among the earlier arrangements.
    pub fn is_arrangement_kept(&self) -> bool {
        self.earlier
            .last()
            .is_some_and(|last| last.seats == self.seats)
    }

    /// Tells a document of this plan who were neighbours lately. The present seating counts only if it is to be replaced.
    pub fn recall_neighbours(&self, document: &mut Document) {
        let plan = Rc::clone(&document.plan);
        if !plan.rules.prefer.contains(&Preference::NewNeighbours) {
            return;
        }
        let is_present = self.is_arrangement_kept() && document.goal != Some(Goal::Afresh);
        for earlier in self
            .earlier
            .iter()
            .rev()
            .skip(usize::from(is_present))
            .take(MOST_RECALLED)
        {
            if let Ok(floor) = Floor::read(&earlier.floor) {
                let seat_of = |id| {
                    Some((
                        floor.seat_at(earlier.seats.get(&plan.key_of(id)?)?.cell())?,
                        id,
                    ))
                };
                document.recall(&floor, plan.everyone().filter_map(seat_of));
            }
        }
    }

    /// Adds the arrangement that `old` has, unless it is empty or is the last one already.
    pub fn keep_arrangement(&mut self, old: &Self, today: Date) {
        let is_new = self
            .earlier
            .last()
            .is_none_or(|last| last.seats != old.seats);
        if let Some(floor) = old
            .rules
            .floor
            .clone()
            .filter(|_| is_new && !old.seats.is_empty())
        {
            self.earlier.push(Rc::new(Earlier {
                date: old.seated_on.unwrap_or(today),
                floor,
                seats: old.seats.clone(),
            }));
            self.remember_names(old);
        }
    }

    /// Dates a change of seats. The first change of a day keeps the arrangement that it replaces.
    pub fn date_seats(&mut self, old: &Self, today: Date) {
        if old.seated_on != Some(today) {
            self.keep_arrangement(old, today);
        }
        self.seated_on = Some(today);
    }

    pub fn forget_arrangement(&mut self, index: usize) {
        self.earlier.remove(index);
        self.moves_from = self
            .moves_from
            .filter(|&chosen| chosen != index)
            .map(|chosen| chosen - usize::from(chosen > index));
        self.remember_names(&self.clone());
    }

    /// Keeps the names of those who are gone only while an earlier arrangement shows them.
    pub(super) fn remember_names(&mut self, old: &Self) {
        let present: BTreeSet<PersonKey> =
            self.list.all_lines().filter_map(|line| line.key).collect();
        let gone = old.list.all_lines().filter_map(|line| {
            Some((
                line.key.filter(|key| !present.contains(key))?,
                old.list.name(line),
            ))
        });
        self.former.extend(gone);
        self.former.retain(|key, _| {
            !present.contains(key)
                && self
                    .earlier
                    .iter()
                    .any(|earlier| earlier.seats.contains_key(key))
        });
    }

    /// Brings back the desks and seats of an earlier arrangement. Whoever has joined since keeps their desk if it is free.
    pub fn restore(&mut self, index: usize, today: Date) -> Result<(), PlanError> {
        let (old, earlier) = (self.clone(), Rc::clone(&self.earlier[index]));
        self.keep_arrangement(&old, today);
        if self.rules.floor.as_ref() != Some(&earlier.floor) {
            let floor = Floor::read(&earlier.floor)?;
            self.clear_the_way(&floor);
            self.refit(floor.cells, Some)?;
        }
        let present: BTreeSet<PersonKey> =
            self.list.lines.iter().filter_map(|line| line.key).collect();
        let mut seats = earlier.seats.clone();
        seats.retain(|key, _| present.contains(key));
        let taken = BTreeSet::from_iter(seats.values().copied());
        for (&key, &spot) in self.seats.iter().filter(|(_, spot)| !taken.contains(spot)) {
            seats.entry(key).or_insert(spot);
        }
        self.seats = seats;
        Ok(())
    }

    /// The arrangement that moves are listed from.
    pub fn moves_start(&self) -> Option<&Rc<Earlier>> {
        self.moves_from
            .and_then(|index| self.earlier.get(index))
            .or(self.earlier.last())
    }

    /// Where people sat in that arrangement. A desk that has only been renumbered is the same desk.
    pub fn before(&self, plan: &Plan) -> Option<Before> {
        let (earlier, floor) = (self.moves_start()?, plan.floor.as_ref()?);
        // A desk that has gone keeps the number that it had.
        let old_number = |Spot(row, column): Spot| {
            let signs = earlier
                .floor
                .get(row as usize)
                .map_or("", String::as_str)
                .chars();
            Desk {
                row: row as usize,
                place: signs
                    .take(column as usize)
                    .filter(|sign| sign.eq_ignore_ascii_case(&'x'))
                    .count(),
            }
        };
        let desk = |&spot: &Spot| {
            floor
                .desk_at(spot.cell())
                .unwrap_or_else(|| old_number(spot))
        };
        let present: BTreeSet<PersonKey> =
            plan.everyone().filter_map(|id| plan.key_of(id)).collect();
        let names = LazyCell::new(|| self.names());
        let gone = earlier
            .seats
            .iter()
            .filter(|(key, _)| !present.contains(key));
        Some(Before {
            desks: plan
                .everyone()
                .map(|id| earlier.seats.get(&plan.key_of(id)?).map(desk))
                .collect(),
            leavers: gone
                .filter_map(|(key, spot)| Some((names.get(key)?.clone(), desk(spot))))
                .collect(),
            notes: Vec::new(),
        })
    }
}

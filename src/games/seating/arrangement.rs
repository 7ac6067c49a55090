//! The manager's changes to a chart, with undo and a check that is always up to date.

use super::check::{Problem, check};
use super::plan::{Chart, PersonId, Plan};
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

/// Each step back is a whole chart, so a very large roster gets fewer.
const MOST_REMEMBERED_SEATS: usize = 2_000_000;
const MOST_UNDOS: usize = 1000;

/// Row and desk, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Desk {
    pub row: usize,
    pub place: usize,
}

pub struct Arrangement {
    pub plan: Rc<Plan>,
    pub chart: Chart,
    pub problems: Vec<Problem>,
    pub flagged: BTreeSet<PersonId>,
    earlier: VecDeque<Chart>,
}

impl Arrangement {
    pub fn new(plan: Rc<Plan>) -> Self {
        let mut arrangement = Self {
            chart: plan.opening_chart(),
            plan,
            problems: Vec::new(),
            flagged: BTreeSet::new(),
            earlier: VecDeque::new(),
        };
        arrangement.recheck();
        arrangement
    }

    pub fn occupant(&self, desk: Desk) -> Option<PersonId> {
        self.chart.0.get(desk.row)?.get(desk.place).copied()
    }

    pub fn desk_of(&self, person: PersonId) -> Option<Desk> {
        let mut rows = self.chart.0.iter().enumerate();
        rows.find_map(|(row, people)| Some(Desk { row, place: people.iter().position(|&other| other == person)? }))
    }

    /// Swaps with whoever is at `to`. If it is empty, the person joins the end of that row.
    pub fn put(&mut self, from: Desk, to: Desk) {
        let (Some(person), mut rows) = (self.occupant(from), self.chart.0.clone()) else { return };
        match self.occupant(to) {
            Some(other) => (rows[from.row][from.place], rows[to.row][to.place]) = (other, person),
            None => {
                rows[from.row].remove(from.place);
                rows[to.row].push(person);
            }
        }
        self.change_to(Chart(rows));
    }

    /// Moves someone to their alphabetical place in a row.
    pub fn file_in(&mut self, from: Desk, row: usize) {
        let (Some(person), mut rows) = (self.occupant(from), self.chart.0.clone()) else { return };
        rows[from.row].remove(from.place);
        let place = self.plan.place_for(person, &rows[row]);
        rows[row].insert(place, person);
        self.change_to(Chart(rows));
    }

    /// Returns whether anything changed.
    pub fn reset(&mut self) -> bool {
        self.change_to(self.plan.computed())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(chart) = self.earlier.pop_back() {
            self.chart = chart;
            self.recheck();
        }
    }

    fn change_to(&mut self, chart: Chart) -> bool {
        let is_change = chart != self.chart;
        if is_change {
            if self.earlier.len() >= (MOST_REMEMBERED_SEATS / self.plan.roster.people.len()).min(MOST_UNDOS) {
                self.earlier.pop_front();
            }
            self.earlier.push_back(std::mem::replace(&mut self.chart, chart));
            self.recheck();
        }
        is_change
    }

    fn recheck(&mut self) {
        self.problems = check(&self.plan, &self.chart);
        self.flagged = self.problems.iter().filter_map(|problem| problem.person()).collect();
    }
}

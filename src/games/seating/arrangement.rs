//! The manager's changes to a chart, with undo, redo and a check that is always up to date.

use super::check::{Problem, check};
use super::plan::{Chart, PersonId, Plan};
use crate::stage::Unreadable;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

/// A reset is remembered as a whole chart, so a very large roster can undo fewer of them.
const MOST_REMEMBERED_SEATS: usize = 500_000;
const MOST_UNDOS: usize = 1000;

/// Row and desk, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    pub row: usize,
    pub place: usize,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Edit {
    Swap(Desk, Desk),
    /// Someone leaves a row, which closes up, and is put in at a place.
    Shift {
        from: Desk,
        to: Desk,
    },
    Replace(Chart),
}

impl Edit {
    /// Returns the edit that takes this one back, or `None` if this one does not fit the chart.
    fn apply(self, chart: &mut Chart) -> Option<Self> {
        match self {
            Self::Swap(first, second) => {
                let people = [occupant(chart, first)?, occupant(chart, second)?];
                chart.0[first.row][first.place] = people[1];
                chart.0[second.row][second.place] = people[0];
                Some(self)
            }
            Self::Shift { from, to } => {
                let person = occupant(chart, from)?;
                chart.0.get(to.row)?;
                chart.0[from.row].remove(from.place);
                let place = to.place.min(chart.0[to.row].len());
                chart.0[to.row].insert(place, person);
                Some(Self::Shift {
                    from: Desk { place, ..to },
                    to: from,
                })
            }
            Self::Replace(other) => Some(Self::Replace(std::mem::replace(chart, other))),
        }
    }

    fn whole_chart(&self) -> Option<&Chart> {
        if let Self::Replace(chart) = self {
            Some(chart)
        } else {
            None
        }
    }
}

fn occupant(chart: &Chart, desk: Desk) -> Option<PersonId> {
    chart.0.get(desk.row)?.get(desk.place).copied()
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Edits {
    undoable: VecDeque<Edit>,
    redoable: Vec<Edit>,
}

pub struct Arrangement {
    pub plan: Rc<Plan>,
    pub chart: Chart,
    pub problems: Vec<Problem>,
    pub flagged: BTreeSet<PersonId>,
    pub edits: Edits,
    /// Goes up whenever the chart changes.
    pub changes: u64,
}

impl Arrangement {
    pub fn new(plan: Rc<Plan>) -> Self {
        let chart = plan.opening_chart();
        Self::of(plan, chart, Edits::default())
    }

    pub fn restored(plan: Rc<Plan>, chart: Chart, edits: Edits) -> Result<Self, Unreadable> {
        let remembered = edits
            .undoable
            .iter()
            .chain(&edits.redoable)
            .filter_map(Edit::whole_chart);
        Unreadable::unless(remembered.chain([&chart]).all(|chart| plan.fits(chart)))?;
        Ok(Self::of(plan, chart, edits))
    }

    fn of(plan: Rc<Plan>, chart: Chart, edits: Edits) -> Self {
        let mut arrangement = Self {
            plan,
            chart,
            problems: Vec::new(),
            flagged: BTreeSet::new(),
            edits,
            changes: 0,
        };
        arrangement.recheck();
        arrangement
    }

    pub fn occupant(&self, desk: Desk) -> Option<PersonId> {
        occupant(&self.chart, desk)
    }

    pub fn desk_of(&self, person: PersonId) -> Option<Desk> {
        let mut rows = self.chart.0.iter().enumerate();
        rows.find_map(|(row, people)| {
            Some(Desk {
                row,
                place: people.iter().position(|&other| other == person)?,
            })
        })
    }

    /// Swaps with whoever is at `to`. If it is empty, the person joins the end of that row.
    pub fn put(&mut self, from: Desk, to: Desk) {
        match self.occupant(to) {
            Some(_) => self.edit(Edit::Swap(from, to)),
            None => self.edit(Edit::Shift { from, to }),
        };
    }

    /// Moves someone to their alphabetical place in a row.
    pub fn file_in(&mut self, from: Desk, row: usize) {
        let Some(person) = self.occupant(from) else {
            return;
        };
        let mut others = self.chart.0[row].clone();
        others.retain(|&other| other != person);
        let place = self.plan.place_for(person, &others);
        self.edit(Edit::Shift {
            from,
            to: Desk { row, place },
        });
    }

    /// Returns whether anything changed.
    pub fn reset(&mut self) -> bool {
        self.edit(Edit::Replace(self.plan.computed()))
    }

    pub fn can_undo(&self) -> bool {
        !self.edits.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.edits.redoable.is_empty()
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(edit) = self.edits.undoable.pop_back() else {
            return false;
        };
        self.edits.redoable.extend(edit.apply(&mut self.chart));
        self.recheck();
        true
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(edit) = self.edits.redoable.pop() else {
            return false;
        };
        self.edits.undoable.extend(edit.apply(&mut self.chart));
        self.recheck();
        true
    }

    fn edit(&mut self, edit: Edit) -> bool {
        let before = self.chart.clone();
        let inverse = edit.apply(&mut self.chart);
        if self.chart == before {
            return false;
        }
        self.edits.redoable.clear();
        self.edits.undoable.extend(inverse);
        let most_charts = MOST_REMEMBERED_SEATS / self.plan.roster.people.len();
        let undoable = &mut self.edits.undoable;
        while undoable.len() > MOST_UNDOS
            || undoable.iter().filter_map(Edit::whole_chart).count() > most_charts
        {
            undoable.pop_front();
        }
        self.recheck();
        true
    }

    fn recheck(&mut self) {
        self.changes += 1;
        self.problems = check(&self.plan, &self.chart);
        self.flagged = self
            .problems
            .iter()
            .filter_map(|problem| problem.person())
            .collect();
    }
}

//! The manager's changes to a document, with undo, redo and a check that is always up to date.

use super::chart::{Chart, Desk, PersonId};
use super::check::{Problem, check};
use super::document::Document;
use super::export::Report;
use super::rows;
use super::solver::{Goal, Solver};
use crate::random::Seed;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

const MOST_UNDOS: usize = 1000;
/// Some edits are remembered as a whole chart or roster, so fewer of those can be undone.
const MOST_WHOLE_UNDOS: usize = 50;
const MOST_REMEMBERED_SEATS: usize = 500_000;
const MOST_REMEMBERED_CELLS: usize = 200_000;
/// The solver's work in one tick: about a fifth of it.
const SLICE: u64 = 150_000;

/// `D` is a document, in whatever form it is kept.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit<D> {
    Swap(Desk, Desk),
    /// Someone leaves a plain row, which closes up, and is put in at a place.
    Shift {
        from: Desk,
        to: Desk,
    },
    Replace(Chart),
    Revise(Box<D>),
}

impl Edit<Document> {
    /// Returns the edit that takes this one back, or `None` if this one does not fit.
    fn apply(self, document: &mut Document) -> Option<Self> {
        let chart = &mut document.chart;
        match self {
            Self::Swap(first, second) if chart.has(first) && chart.has(second) => {
                chart.swap(first, second);
                Some(self)
            }
            Self::Shift { from, to }
                if chart.has(from) && to.row < chart.0.len() && document.plan.floor.is_none() =>
            {
                let person = chart.0[from.row].remove(from.place);
                let place = to.place.min(chart.0[to.row].len());
                chart.0[to.row].insert(place, person);
                Some(Self::Shift {
                    from: Desk { place, ..to },
                    to: from,
                })
            }
            Self::Replace(other) if document.plan.fits(&other) => {
                Some(Self::Replace(std::mem::replace(chart, other)))
            }
            Self::Revise(other) => {
                Some(Self::Revise(Box::new(std::mem::replace(document, *other))))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Edits<D> {
    undoable: VecDeque<Edit<D>>,
    redoable: Vec<Edit<D>>,
}

impl<D> Edits<D> {
    /// The same edits with each document in another form.
    pub fn convert<E, Error>(
        &self,
        mut convert: impl FnMut(&D) -> Result<E, Error>,
    ) -> Result<Edits<E>, Error> {
        let mut each = |edit: &Edit<D>| {
            Ok(match edit {
                &Edit::Swap(first, second) => Edit::Swap(first, second),
                &Edit::Shift { from, to } => Edit::Shift { from, to },
                Edit::Replace(chart) => Edit::Replace(chart.clone()),
                Edit::Revise(document) => Edit::Revise(Box::new(convert(document)?)),
            })
        };
        Ok(Edits {
            undoable: self
                .undoable
                .iter()
                .map(&mut each)
                .collect::<Result<_, _>>()?,
            redoable: self
                .redoable
                .iter()
                .map(&mut each)
                .collect::<Result<_, _>>()?,
        })
    }
}

impl Default for Edits<Document> {
    fn default() -> Self {
        Self {
            undoable: VecDeque::new(),
            redoable: Vec::new(),
        }
    }
}

/// A search under way. Its seed and slices are enough to take it up again from a save.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Progress {
    pub seed: Seed,
    pub slices: u32,
}

pub struct Arrangement {
    pub document: Document,
    pub problems: Vec<Problem>,
    pub flagged: BTreeSet<PersonId>,
    /// Why the solver could do no better, until anything changes. It is saved, so it is text.
    pub failure: Option<String>,
    pub edits: Edits<Document>,
    pub progress: Progress,
    /// Goes up whenever the document changes.
    pub changes: u64,
    solver: Option<Solver>,
}

impl Arrangement {
    pub fn new(document: Document, edits: Edits<Document>, progress: Progress) -> Self {
        let mut arrangement = Self {
            document,
            problems: Vec::new(),
            flagged: BTreeSet::new(),
            failure: None,
            edits,
            progress,
            changes: 0,
            solver: None,
        };
        arrangement.recheck();
        for _ in 1..progress.slices {
            arrangement.search();
        }
        arrangement
    }

    /// With any search run to its end.
    pub fn solved(document: Document, seed: Seed) -> Self {
        let mut arrangement = Self::new(document, Edits::default(), Progress { seed, slices: 0 });
        while arrangement.is_searching() {
            arrangement.search();
        }
        arrangement
    }

    pub fn report(&self) -> Report<'_> {
        Report {
            document: &self.document,
            problems: &self.problems,
            failure: self.failure.as_deref(),
        }
    }

    pub fn is_searching(&self) -> bool {
        self.solver.is_some()
    }

    pub fn search(&mut self) {
        if let Some(solver) = &mut self.solver {
            self.progress.slices += 1;
            if solver.advance(SLICE) {
                self.stop();
            }
        }
    }

    /// Ends the search with the best that it has found.
    pub fn stop(&mut self) {
        if let Some(solver) = self.solver.take() {
            let failure = self.document.conclude(&solver);
            self.recheck();
            self.failure = failure.map(|why| why.to_string());
        }
    }

    /// Swaps with whoever is at `to`. Past the end of a plain row, the person joins that end.
    pub fn put(&mut self, person: PersonId, to: Desk) {
        let chart = &self.document.chart;
        let edit = match chart.desk_of(person) {
            Some(from) if chart.has(to) => Edit::Swap(from, to),
            Some(from) => Edit::Shift { from, to },
            None => {
                let mut chart = chart.clone();
                chart.put(to, Some(person));
                Edit::Replace(chart)
            }
        };
        self.edit(edit);
    }

    /// Moves someone to their place in a row's order, or on a floor to its first empty desk.
    /// Returns whether there was room.
    pub fn file_in(&mut self, person: PersonId, row: usize) -> bool {
        let Document { plan, chart, .. } = &self.document;
        if plan.floor.is_some() {
            let place = chart.0[row].iter().position(Option::is_none);
            return place
                .map(|place| self.put(person, Desk { row, place }))
                .is_some();
        }
        let others: Vec<PersonId> = chart.row(row).filter(|&other| other != person).collect();
        let to = Desk {
            row,
            place: rows::place_for(plan, person, &others),
        };
        chart
            .desk_of(person)
            .map(|from| self.edit(Edit::Shift { from, to }))
            .is_some()
    }

    /// Returns whether anything changed, or may yet.
    pub fn pursue(&mut self, goal: Goal, seed: Seed) -> bool {
        let Document {
            names,
            plan,
            chart,
            before,
            ..
        } = &self.document;
        let desks = chart.desks(plan.people.len());
        let next = Document::starting_from(names.clone(), Rc::clone(plan), &desks, goal);
        if next.goal.is_none() {
            return self.edit(Edit::Replace(next.chart));
        }
        let (old, before) = (chart.clone(), before.clone());
        self.progress.seed = seed;
        self.revise(Document { before, ..next });
        let is_same = !self.is_searching() && self.document.chart == old;
        if is_same {
            self.edits.undoable.pop_back();
        }
        !is_same
    }

    /// Returns whether there is another.
    pub fn another(&mut self) -> bool {
        let seed = self.progress.seed.next();
        self.progress.seed = seed;
        match self.document.plan.floor {
            Some(_) => self.pursue(Goal::Afresh, seed),
            None => self.edit(Edit::Replace(rows::afresh(
                &self.document.plan,
                Some(seed.stream("seating")),
            ))),
        }
    }

    pub fn revise(&mut self, document: Document) {
        self.edit(Edit::Revise(Box::new(document)));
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
        self.edits.redoable.extend(edit.apply(&mut self.document));
        self.recheck();
        true
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(edit) = self.edits.redoable.pop() else {
            return false;
        };
        self.edits.undoable.extend(edit.apply(&mut self.document));
        self.recheck();
        true
    }

    fn edit(&mut self, edit: Edit<Document>) -> bool {
        let before = self.document.chart.clone();
        let inverse = edit.apply(&mut self.document);
        if self.document.chart == before && !matches!(inverse, Some(Edit::Revise(_))) {
            return false;
        }
        self.edits.redoable.clear();
        self.edits.undoable.extend(inverse);
        self.forget_oldest();
        self.recheck();
        true
    }

    fn forget_oldest(&mut self) {
        let mut whole = 0;
        let mut cells = 0;
        let mut roster = &self.document.plan.roster;
        let most_whole =
            MOST_WHOLE_UNDOS.min(MOST_REMEMBERED_SEATS / self.document.plan.people.len().max(1));
        let affordable = self
            .edits
            .undoable
            .iter()
            .rev()
            .take(MOST_UNDOS)
            .take_while(|edit| {
                whole += usize::from(matches!(edit, Edit::Replace(_) | Edit::Revise(_)));
                if let Edit::Revise(document) = edit
                    && !Rc::ptr_eq(roster, &document.plan.roster)
                {
                    roster = &document.plan.roster;
                    cells += roster.lines.len() * roster.headings.len();
                }
                whole <= most_whole && cells <= MOST_REMEMBERED_CELLS
            });
        let surplus = self
            .edits
            .undoable
            .len()
            .saturating_sub(affordable.count().max(1));
        self.edits.undoable.drain(..surplus);
    }

    fn recheck(&mut self) {
        self.changes += 1;
        self.failure = None;
        self.problems = check(&self.document.plan, &self.document.chart);
        self.flagged = self
            .problems
            .iter()
            .flat_map(|problem| problem.people())
            .collect();
        self.solver = self.document.solver(self.progress.seed);
        self.progress.slices = 0;
        // Most searches are over in their first slice.
        self.search();
    }
}

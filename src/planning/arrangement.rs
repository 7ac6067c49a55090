//! A chart with its check, and the search for a better one.

use super::chart::PersonId;
use super::check::{Problem, check};
use super::document::Document;
use super::export::Report;
use super::solver::Solver;
use crate::random::Seed;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The solver's work in one tick: about a fifth of it.
const SLICE: u64 = 150_000;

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
    /// Why the solver could do no better. It is saved, so it is text.
    pub failure: Option<String>,
    pub progress: Progress,
    solver: Option<Solver>,
}

impl Arrangement {
    /// Searches for so many slices, and for at least one, since most searches are over in their first.
    pub fn new(document: Document, Progress { seed, slices }: Progress) -> Self {
        let solver = document.solver(seed);
        let mut arrangement = Self {
            document,
            problems: Vec::new(),
            flagged: BTreeSet::new(),
            failure: None,
            progress: Progress { seed, slices: 0 },
            solver,
        };
        arrangement.check();
        for _ in 0..slices.max(1) {
            arrangement.search();
        }
        arrangement
    }

    /// With any search run to its end.
    pub fn solved(document: Document, seed: Seed) -> Self {
        let mut arrangement = Self::new(document, Progress { seed, slices: 0 });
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
            self.failure = self.document.conclude(&solver).map(|why| why.to_string());
            self.progress.slices = 0;
            self.check();
        }
    }

    fn check(&mut self) {
        self.problems = check(&self.document.plan, &self.document.chart);
        self.flagged = self
            .problems
            .iter()
            .flat_map(|problem| problem.people())
            .collect();
    }
}

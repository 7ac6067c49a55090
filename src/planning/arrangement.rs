//! A chart with its check, and the search for a better one.

use super::chart::PersonId;
use super::check::{Problem, check};
use super::document::Document;
use super::export::Report;
use super::outcome::{Outcome, outcomes};
use super::rules::RuleId;
use super::solver::{Solver, Verdict};
use crate::random::Seed;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The solver's work in one tick: about a third of it.
const SLICE: u64 = 300_000;
/// A search that is taken up from a save does at most so much again at once. The rest is done tick by tick.
const MOST_REPEATED_SLICES: u32 = 20;

/// A search under way. Its seed and slices are enough to take it up again from a save.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Progress {
    pub seed: Seed,
    pub slices: u32,
    /// It never goes down, though the solver's guess may.
    #[serde(default)]
    pub percent: u8,
}

impl Progress {
    pub const fn new(seed: Seed) -> Self {
        Self {
            seed,
            slices: 0,
            percent: 0,
        }
    }
}

pub struct Arrangement {
    pub document: Document,
    pub problems: Vec<Problem>,
    pub flagged: BTreeSet<PersonId>,
    /// Why the solver could do no better. It is saved, so it is text.
    pub failure: Option<String>,
    /// The rules that the last search proved cannot all be kept.
    pub conflict: Vec<RuleId>,
    /// One for each preference.
    pub outcomes: Vec<Outcome>,
    pub progress: Progress,
    solver: Option<Solver>,
}

impl Arrangement {
    /// Searches for so many slices, and for at least one, since most searches are over in their first.
    pub fn new(
        document: Document,
        Progress {
            seed,
            slices,
            percent,
        }: Progress,
    ) -> Self {
        let solver = document.solver(seed);
        let mut arrangement = Self {
            document,
            problems: Vec::new(),
            flagged: BTreeSet::new(),
            failure: None,
            conflict: Vec::new(),
            outcomes: Vec::new(),
            progress: Progress {
                percent,
                ..Progress::new(seed)
            },
            solver,
        };
        arrangement.check();
        for _ in 0..slices.clamp(1, MOST_REPEATED_SLICES) {
            arrangement.search();
        }
        arrangement
    }

    /// With any search run to its end.
    pub fn solved(document: Document, seed: Seed) -> Self {
        let mut arrangement = Self::new(document, Progress::new(seed));
        while arrangement.is_searching() {
            arrangement.search();
        }
        arrangement
    }

    pub fn report(&self) -> Report<'_> {
        Report {
            document: &self.document,
            problems: &self.problems,
            outcomes: &self.outcomes,
            day: None,
            failure: self.failure.as_deref(),
        }
    }

    pub fn is_searching(&self) -> bool {
        self.solver.is_some()
    }

    pub fn search(&mut self) {
        if let Some(solver) = &mut self.solver {
            self.progress.slices += 1;
            let is_over = solver.advance(SLICE);
            self.progress.percent = self.progress.percent.max(solver.percent());
            if is_over {
                self.stop();
            }
        }
    }

    /// Ends the search with the best that it has found.
    pub fn stop(&mut self) {
        if let Some(solver) = self.solver.take() {
            let verdict = self.document.conclude(&solver);
            let why = verdict
                .as_ref()
                .and_then(|verdict| verdict.explain(&self.document.plan));
            self.failure = why.map(|why| why.to_string());
            if let Some(Verdict::Impossible(rules, _)) = verdict {
                self.conflict = rules.into_iter().collect();
            }
            self.progress = Progress::new(self.progress.seed);
            self.check();
        }
    }

    fn check(&mut self) {
        self.outcomes = outcomes(&self.document);
        self.problems = check(&self.document.plan, &self.document.chart);
        self.flagged = self
            .problems
            .iter()
            .flat_map(|problem| problem.people())
            .collect();
    }
}

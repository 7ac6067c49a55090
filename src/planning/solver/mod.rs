//! Finds a chart on a floor that keeps every rule, a slice of work at a time.
//!
//! A local search (`repair`) finds nearly every chart that there is. When it does not, an
//! exhaustive one (`exact`) is set on the rules near those still broken and then on them all; a
//! set that it proves impossible is cut down to the rules that matter. Effort is counted in steps
//! and never in time, so a seed gives the same chart everywhere.

mod board;
mod exact;
mod growth;

mod repair;
mod task;

pub use task::Goal;

use super::chart::{Chart, PersonId};
use super::floor::Floor;
use super::plan::Plan;
use super::roster::listed;
use super::rules::RuleId;
use crate::random::Seed;
use crate::words::{Message, msg};
use exact::{Exact, Finding};
use repair::Repair;
use std::collections::BTreeSet;
use task::Task;

/// Work for each person: before proofs are tried, after them, and to move fewer people.
const FIRST_EFFORT: u64 = 60_000;
const LAST_EFFORT: u64 = 1_000_000;
const POLISH_EFFORT: u64 = 150_000;
/// A larger floor gets no more effort than one with this many people.
const MOST_PEOPLE_PAID_FOR: u64 = 400;
/// Work for an exhaustive search of some rules, of all rules, and for all of them together.
const PART_EFFORT: u64 = 300_000;
const WHOLE_EFFORT: u64 = 10_000_000;
const PROOF_EFFORT: u64 = 30_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    TooFewDesks,
    /// No chart on this floor keeps these rules for these people.
    Impossible(BTreeSet<RuleId>, BTreeSet<PersonId>),
    NotFound,
}

enum Phase {
    /// Until so much work is done. Proofs follow, if they have not been tried.
    Repairing {
        until: u64,
        may_prove: bool,
    },
    /// Sets of demands that may be impossible wait behind the one in hand.
    Proving {
        search: Box<Exact>,
        suspects: Vec<Vec<usize>>,
    },
    /// The conflict is searched without its demand at `left_out`.
    Shrinking {
        search: Box<Exact>,
        left_out: usize,
    },
    Polishing {
        until: u64,
    },
    /// An exhaustive search for fewer moves.
    Bettering(Box<Exact>),
    Done,
}

pub struct Solver {
    task: Task,
    repair: Repair,
    phase: Phase,
    /// Demands that are proved not to be met together.
    conflict: Option<Vec<usize>>,
    is_short_of_desks: bool,
    proof_work: u64,
}

impl Solver {
    pub fn new(plan: &Plan, floor: &Floor, chart: &Chart, goal: Goal, seed: Seed) -> Self {
        let task = Task::new(plan, floor, chart, goal);
        let is_short_of_desks = task.people.len() < plan.people.len();
        let conflict = task.crowding();
        let mut solver = Self {
            repair: Repair::new(&task, goal, seed.stream("seating")),
            phase: Phase::Done,
            task,
            is_short_of_desks,
            conflict,
            proof_work: 0,
        };
        let may_prove = goal != Goal::Around && !is_short_of_desks && solver.conflict.is_none();
        let effort = if goal == Goal::Around {
            FIRST_EFFORT / 10
        } else {
            FIRST_EFFORT
        };
        solver.phase = Phase::Repairing {
            until: solver.after(effort),
            may_prove,
        };
        solver
    }

    fn after(&self, effort: u64) -> u64 {
        self.repair.board.work + effort * (self.task.people.len() as u64).min(MOST_PEOPLE_PAID_FOR)
    }

    /// Does about so much work. Returns whether the search is over.
    pub fn advance(&mut self, work: u64) -> bool {
        let until = (self.repair.board.work + self.proof_work).saturating_add(work);
        while self.repair.board.work + self.proof_work < until && !matches!(self.phase, Phase::Done)
        {
            let phase = std::mem::replace(&mut self.phase, Phase::Done);
            self.phase = self.step(phase);
        }
        matches!(self.phase, Phase::Done)
    }

    fn step(&mut self, phase: Phase) -> Phase {
        let work = self.repair.board.work;
        let has_moved_least =
            |solver: &Self| solver.repair.merit.2 <= solver.repair.least_moves(&solver.task);
        match phase {
            Phase::Repairing { .. } if self.repair.is_solved() => Phase::Polishing {
                until: self.after(POLISH_EFFORT),
            },
            Phase::Repairing { until, .. } if work < until => {
                self.repair.step(&self.task);
                phase
            }
            Phase::Repairing {
                may_prove: true, ..
            } => {
                let suspects = self.suspects();
                self.prove(suspects)
            }
            Phase::Proving {
                mut search,
                suspects,
            } => {
                let effort = if suspects.is_empty() {
                    WHOLE_EFFORT
                } else {
                    PART_EFFORT
                };
                match self.search(&mut search) {
                    Some(Finding::Exhausted) => {
                        let left_out = search.demands.len();
                        self.conflict = Some(search.demands);
                        self.shrink(left_out)
                    }
                    Some(Finding::Seating(seats)) if suspects.is_empty() => {
                        self.adopt(seats);
                        self.prove(suspects)
                    }
                    None if search.work < effort => Phase::Proving { search, suspects },
                    _ => self.prove(suspects),
                }
            }
            Phase::Shrinking {
                mut search,
                left_out,
            } => match self.search(&mut search) {
                Some(Finding::Exhausted) => {
                    self.conflict = Some(search.demands);
                    self.shrink(left_out)
                }
                None if search.work < PART_EFFORT => Phase::Shrinking { search, left_out },
                _ => self.shrink(left_out),
            },
            Phase::Polishing { .. } if has_moved_least(self) => Phase::Done,
            Phase::Polishing { until } if work < until => {
                self.repair.polish(&self.task);
                phase
            }
            Phase::Polishing { .. } => {
                Phase::Bettering(self.exact(self.all_demands(), self.repair.merit.2))
            }
            Phase::Bettering(mut search) => match self.search(&mut search) {
                Some(Finding::Seating(seats)) => {
                    self.adopt(seats);
                    search.bound = self.repair.merit.2;
                    Phase::Bettering(search)
                }
                None if search.work < WHOLE_EFFORT => Phase::Bettering(search),
                _ => Phase::Done,
            },
            Phase::Repairing { .. } | Phase::Done => Phase::Done,
        }
    }

    fn exact(&mut self, demands: Vec<usize>, bound: usize) -> Box<Exact> {
        let search = Exact::new(&self.task, demands, bound);
        self.proof_work += search.work;
        Box::new(search)
    }

    fn search(&mut self, search: &mut Exact) -> Option<Finding> {
        let before = search.work;
        let finding = (0..1000).find_map(|_| search.step(&self.task));
        self.proof_work += search.work - before;
        finding
    }

    fn adopt(&mut self, seats: Vec<Option<usize>>) {
        let everyone: Vec<usize> = (0..seats.len()).collect();
        self.repair
            .adopt(&self.task, &self.task.complete(seats, &everyone));
    }

    fn all_demands(&self) -> Vec<usize> {
        (0..self.task.demands.len()).collect()
    }

    /// Sets of demands to be tried from the last: each broken one with its members' own limits,
    /// then with all that binds its members, and at the end every demand.
    fn suspects(&mut self) -> Vec<Vec<usize>> {
        let task = &self.task;
        self.repair.board.reset(task, &self.repair.best);
        let with_limits = |demands: BTreeSet<usize>| {
            let members = demands
                .iter()
                .flat_map(|&demand| &task.demands[demand].members);
            let limits = members
                .flat_map(|&member| task.limits_of(member))
                .map(|(limit, _)| limit);
            Vec::from_iter(
                limits
                    .chain(demands.iter().copied())
                    .collect::<BTreeSet<_>>(),
            )
        };
        let neighbours = |demand: usize| {
            let members = task.demands[demand].members.iter();
            members
                .flat_map(|&member| task.demands_of[member].iter().copied())
                .chain([demand])
                .collect()
        };
        let broken: Vec<usize> = self.repair.board.broken().take(12).collect();
        let mut suspects = vec![self.all_demands()];
        suspects.extend(broken.iter().map(|&demand| with_limits(neighbours(demand))));
        suspects.extend(broken.iter().map(|&demand| with_limits([demand].into())));
        suspects
    }

    fn prove(&mut self, mut suspects: Vec<Vec<usize>>) -> Phase {
        match suspects.pop() {
            Some(demands) => Phase::Proving {
                search: self.exact(demands, usize::MAX),
                suspects,
            },
            None => Phase::Repairing {
                until: self.after(LAST_EFFORT),
                may_prove: false,
            },
        }
    }

    /// Tries the conflict without the demand before `left_out`.
    fn shrink(&mut self, left_out: usize) -> Phase {
        let mut demands = self.conflict.clone().unwrap_or_default();
        if left_out == 0 || self.proof_work > PROOF_EFFORT {
            return Phase::Done;
        }
        demands.remove(left_out - 1);
        Phase::Shrinking {
            search: self.exact(demands, usize::MAX),
            left_out: left_out - 1,
        }
    }

    /// The best so far.
    pub fn chart(&self) -> Chart {
        self.task.chart(&self.repair.best)
    }

    pub fn verdict(&self) -> Verdict {
        match &self.conflict {
            _ if self.is_short_of_desks => Verdict::TooFewDesks,
            _ if self.repair.is_solved() => Verdict::Solved,
            None => Verdict::NotFound,
            Some(conflict) => {
                let demands = conflict.iter().map(|&index| &self.task.demands[index]);
                let people = demands
                    .clone()
                    .flat_map(|demand| &demand.members)
                    .map(|&member| self.task.people[member]);
                Verdict::Impossible(
                    demands.map(|demand| demand.rule).collect(),
                    people.collect(),
                )
            }
        }
    }
}

impl Verdict {
    /// Why the chart breaks rules, if it does.
    pub fn explain(&self, plan: &Plan) -> Option<Message> {
        let desks = plan.floor.as_ref().map_or(0, |floor| floor.cells.len());
        // A floor that the rules leave open might have been larger.
        let is_floor_given = plan.rules.floor.is_some() || plan.rules.desks_per_row.is_some();
        Some(match self {
            Self::Solved => return None,
            Self::TooFewDesks => msg!("planning-too-few-desks", desks, people = plan.people.len()),
            Self::Impossible(rules, people) => {
                let rules = listed(rules.iter().map(|&rule| plan.cite(rule)));
                let names = listed(people.iter().map(|&id| plan.distinct_name(id)));
                let rows = plan.rows;
                match (is_floor_given, people.is_empty()) {
                    (true, true) => msg!("planning-impossible", rules),
                    (true, false) => msg!("planning-impossible-for", names, rules),
                    (false, true) => msg!("planning-conflict", desks, rows, rules),
                    (false, false) => msg!("planning-conflict-for", desks, names, rows, rules),
                }
            }
            Self::NotFound => msg!("planning-not-found"),
        })
    }
}

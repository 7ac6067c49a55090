//! Finds the best chart on a floor, a slice of work at a time.
//!
//! Teams are first laid along the tables (`packing`). A local search (`repair`) then keeps every rule, in nearly every
//! case where that can be done. When it does not, an exhaustive one (`proof`) looks for the rules that conflict. Last, the
//! chart is made compact and the preferences are met (`anneal`). Effort is counted in steps and never in time, so a seed

//! gives the same chart everywhere.

mod aims;
mod anneal;
mod board;
mod brief;
mod counting;
mod exact;
mod growth;
mod limits;
mod packing;
mod proof;
mod repair;
mod sharing;

mod task;
mod verdict;

pub use brief::{Brief, Goal};
pub use verdict::Verdict;

use super::chart::Chart;
use super::floor::{Floor, Seat};
use super::plan::Want;
use crate::random::{Rng, Seed};
use aims::Aim;
use anneal::Anneal;
use exact::{Exact, Finding};
use proof::{Ending, Proof, WHOLE_EFFORT};
use repair::Repair;
use task::Task;

/// Work for each person: before proofs are tried, after them, and to move fewer people.
const FIRST_EFFORT: u64 = 60_000;
const LAST_EFFORT: u64 = 1_000_000;
const POLISH_EFFORT: u64 = 150_000;

/// No phase of the search for a lawful chart gets more work than this, however large the floor is.
const MOST_EFFORT: u64 = 150_000_000;

enum Phase {
    /// Until so much work is done. Proofs follow, if they have not been tried.
    Repairing {
        until: u64,
        may_prove: bool,
    },
    Proving(Box<Proof>),
    Polishing {
        until: u64,
    },
    /// An exhaustive search for fewer moves.
    Bettering(Box<Exact>),
    Annealing(Box<Anneal>),
    Done,
}

/// One way to share the desks, with the search on it.
struct Attempt {
    task: Task,
    repair: Repair,
    /// Demands that are proved not to be met together.
    conflict: Option<Vec<usize>>,
}

impl Attempt {
    fn new(brief: &Brief, floor: &Floor, goal: Goal, number: usize, rng: &mut Rng) -> Self {
        let task = Task::new(&brief.plan, floor, &brief.chart, goal, number, rng);
        let sets = brief.plan.wants.iter().flat_map(|want| {
            if let Want::Near(sets) = want {
                sets.as_slice()
            } else {
                &[]
            }
        });
        let circles = Vec::from_iter(sets.map(|set| task.numbers_of(set)));
        Self {
            repair: Repair::new(&task, goal, &circles, Seed(rng.bits()).stream("repair")),
            conflict: counting::conflict(&task),
            task,
        }
    }

    /// Less is better.
    fn flaws(&self) -> impl Ord + use<> {
        (
            self.task
                .numbers
                .iter()
                .filter(|number| number.is_none())
                .count(),
            self.repair.merit,
        )
    }
}

pub struct Solver {
    brief: Brief,
    goal: Goal,
    attempt: Attempt,
    /// The best of the earlier attempts, and how many there were.
    earlier: Option<Attempt>,
    attempts: usize,
    phase: Phase,
    rng: Rng,
    /// All that is not the present attempt's repair.
    other_work: u64,
}

impl Solver {
    pub fn new(brief: Brief, floor: &Floor, goal: Goal, seed: Seed) -> Self {
        let mut rng = seed.stream("seating");
        let attempt = Attempt::new(&brief, floor, goal, 0, &mut rng);
        let mut solver = Self {
            brief,
            goal,
            attempt,
            earlier: None,
            attempts: 1,
            phase: Phase::Done,
            rng,
            other_work: 0,
        };
        solver.phase = solver.first_repair();
        solver
    }

    fn first_repair(&self) -> Phase {
        let effort = if self.goal == Goal::Around {
            FIRST_EFFORT / 10
        } else {
            FIRST_EFFORT
        };
        Phase::Repairing {
            until: self.after(effort),
            may_prove: self.goal != Goal::Around,
        }
    }

    fn after(&self, effort: u64) -> u64 {
        self.attempt.repair.board.work
            + (effort * self.attempt.task.people.len() as u64).min(MOST_EFFORT)
    }

    fn work(&self) -> u64 {
        self.attempt.repair.board.work + self.other_work
    }

    /// Does about so much work. Returns whether the search is over.
    pub fn advance(&mut self, work: u64) -> bool {
        let until = self.work().saturating_add(work);
        while self.work() < until && !matches!(self.phase, Phase::Done) {
            let phase = std::mem::replace(&mut self.phase, Phase::Done);
            self.phase = self.step(phase);
        }
        matches!(self.phase, Phase::Done)
    }

    /// A guess at how far the search has come, in hundredths. Most searches spend their time in the last phase.
    pub fn percent(&self) -> u8 {
        let spent = self.work() * 100
            / (self.work() + self.after(FIRST_EFFORT * 2) - self.attempt.repair.board.work).max(1);
        match &self.phase {
            Phase::Annealing(anneal) => anneal.percent() as u8,
            Phase::Done => 100,
            _ => (spent * 9 / 10) as u8,
        }
    }

    fn step(&mut self, phase: Phase) -> Phase {
        let Attempt {
            task,
            repair,
            conflict,
        } = &mut self.attempt;
        let work = repair.board.work;
        match phase {
            Phase::Repairing { .. } if repair.is_solved() && !task.is_short_of_desks() => {
                Phase::Polishing {
                    until: self.after(POLISH_EFFORT),
                }
            }
            Phase::Repairing { until, .. } if work < until && !repair.is_solved() => {
                repair.step(task);
                phase
            }
            Phase::Repairing {
                may_prove: true, ..
            } => self.try_again_or_prove(),
            Phase::Repairing { .. } => self.anneal(),
            Phase::Proving(mut proof) => {
                let before = proof.work;
                let ending = proof.step(task);
                self.other_work += proof.work - before;
                conflict.clone_from(&proof.conflict);
                match ending {
                    None => return Phase::Proving(proof),
                    Some(Ending::Seating(seats)) => self.adopt(seats),
                    Some(Ending::Over) if conflict.is_some() => return self.anneal(),
                    Some(Ending::Over) => {}
                }
                Phase::Repairing {
                    until: self.after(LAST_EFFORT),
                    may_prove: false,
                }
            }
            Phase::Polishing { .. } if repair.merit.2 <= repair.least_moves => self.anneal(),
            Phase::Polishing { until } if work < until => {
                repair.polish(task);
                phase
            }
            Phase::Polishing { .. } => Phase::Bettering(Box::new(Exact::new(
                task,
                Vec::from_iter(0..task.demands.len()),
                repair.merit.2,
            ))),
            Phase::Bettering(mut search) => {
                let before = search.work;
                let finding = search.advance(task);
                self.other_work += search.work - before;
                match finding {
                    Some(Finding::Seating(seats)) => {
                        self.adopt(seats);
                        search.bound = self.attempt.repair.merit.2;
                        Phase::Bettering(search)
                    }
                    None if search.work < WHOLE_EFFORT => Phase::Bettering(search),
                    _ => self.anneal(),
                }
            }
            Phase::Annealing(mut anneal) => {
                let before = anneal.work();
                let is_over = anneal.step(task);
                self.other_work += anneal.work() - before;
                if !is_over {
                    return Phase::Annealing(anneal);
                }
                repair.replace_best(task, &anneal.best);
                Phase::Done
            }
            Phase::Done => Phase::Done,
        }
    }

    fn change_attempt(&mut self, next: Attempt) -> Attempt {
        self.other_work += self.attempt.repair.board.work;
        std::mem::replace(&mut self.attempt, next)
    }

    fn try_again_or_prove(&mut self) -> Phase {
        if self.brief.plan.rules.days.is_some() && self.attempts < sharing::EAGERNESS.len() {
            let next = Attempt::new(
                &self.brief,
                &self.attempt.task.floor,
                self.goal,
                self.attempts,
                &mut self.rng,
            );
            let last = self.change_attempt(next);
            self.earlier = self
                .earlier
                .take()
                .into_iter()
                .chain([last])
                .min_by_key(Attempt::flaws);
            self.attempts += 1;
            return self.first_repair();
        }
        if let Some(earlier) = self
            .earlier
            .take()
            .filter(|earlier| earlier.flaws() <= self.attempt.flaws())
        {
            self.change_attempt(earlier);
        }
        let Attempt {
            task,
            repair,
            conflict,
        } = &mut self.attempt;
        if conflict.is_some() || task.is_short_of_desks() {
            return self.anneal();
        }
        repair.board.reset(task, &repair.best);
        Phase::Proving(Box::new(Proof::new(task, repair.board.broken())))
    }

    fn anneal(&mut self) -> Phase {
        let Attempt { task, repair, .. } = &self.attempt;
        let anneal = Anneal::new(
            task,
            Aim::all(task, &self.brief),
            &repair.best,
            self.goal,
            self.rng.clone(),
        );
        anneal.map_or(Phase::Done, |anneal| Phase::Annealing(Box::new(anneal)))
    }

    fn adopt(&mut self, seats: Vec<Option<Seat>>) {
        let Attempt { task, repair, .. } = &mut self.attempt;
        let everyone = Vec::from_iter(0..seats.len());
        repair.adopt(task, &task.complete(seats, &everyone));
    }

    fn best_attempt(&self) -> &Attempt {
        self.earlier
            .as_ref()
            .filter(|earlier| earlier.flaws() < self.attempt.flaws())
            .unwrap_or(&self.attempt)
    }

    /// The best so far.
    pub fn chart(&self) -> Chart {
        match (&self.phase, self.best_attempt()) {
            (Phase::Annealing(anneal), _) => self.attempt.task.chart(&anneal.best),
            (_, Attempt { task, repair, .. }) => task.chart(&repair.best),
        }
    }

    pub fn verdict(&self) -> Verdict {
        let Attempt {
            task,
            repair,
            conflict,
        } = self.best_attempt();
        match conflict {
            _ if task.is_short_of_desks() => Verdict::TooFewDesks,
            _ if repair.is_solved() => Verdict::Solved,
            None => Verdict::NotFound,
            Some(conflict) => Verdict::of_conflict(&self.brief.plan, task, conflict),
        }
    }
}

//! Makes a seating better by simulated annealing, one aim after another. No swap may break a rule.
//!
//! While one aim is worked on, the earlier ones must keep the best that they reached. In a small room they may
//! slip for a while, at a price that rises until they recover, since that opens ways which are otherwise shut.

use super::aims::{Aim, Measure, UNIT};
use super::board::{Board, Swaps};
use super::brief::Goal;
use super::task::Task;
use crate::planning::floor::Seat;
use crate::random::Rng;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// With more people than this, an aim that slips somewhere would always be slipping somewhere else too.
const SMALL_ROOM: usize = 60;

/// Weights are in 256ths, and a weight of 1 makes a swap that adds one unit of strain e times less likely.
const ONE: i64 = 256;
const LONGEST_CHAIN: usize = 4;

const STEPS_TO_A_REVIEW: u32 = 64;

/// The price of slipping stays within these weights. At a higher one, the search would stick with an aim unmet.
const SLIP_WEIGHTS: RangeInclusive<i64> = ONE..=6 * ONE;
/// The work of one round in a small room, which is enough to find the best of a class more often than not.
const ROUND: u64 = 3_000_000;

/// How much weighted strain a swap may add, drawn from an exponential distribution.
static ALLOWANCES: LazyLock<Vec<i64>> = LazyLock::new(|| {
    (0..4096)
        .map(|index| (-libm::log((f64::from(index) + 0.5) / 4096.0) * (ONE * UNIT) as f64) as i64)
        .collect()
});

/// The search for one aim: so many rounds of so much work, in each of which the aim's weight rises.
#[derive(Clone, Copy)]
struct Stage {
    rounds: u64,
    work: u64,
    weights: [i64; 2],
}

impl Stage {
    fn of(aim: &Aim, people: u64, goal: Goal, rounds: u64) -> Self {
        let weights = match aim.measure {
            Measure::Islands | Measure::Strangers(_) => [2 * ONE, 9 * ONE],
            Measure::Spread => [ONE / 2, 4 * ONE],
            _ => [6 * ONE / 5, 7 * ONE / 2],
        };
        // With many people, the last few to be pleased are found only by a search that has all but frozen.
        let weights = if people > SMALL_ROOM as u64 {
            [weights[0], weights[1].max(8 * ONE)]
        } else {
            weights
        };
        let (rounds, work) = match goal {
            Goal::Afresh if matches!(aim.measure, Measure::Strangers(_)) => (1, people * 10_000),
            Goal::Afresh if matches!(aim.measure, Measure::Islands) => {
                ((200 / people).clamp(1, 4), people * 40_000)
            }
            Goal::Afresh if aim.gathers() => (1, people * 30_000),
            Goal::Afresh if people > SMALL_ROOM as u64 => (1, (people * 150_000).min(100 * ROUND)),
            Goal::Afresh => (rounds, (people.pow(3) * 100).min(ROUND)),
            Goal::Nearest | Goal::Around => (1, people * 10_000),
        };
        Self {
            rounds,
            work,
            weights,
        }
    }
}

pub struct Anneal {
    pub best: Vec<Seat>,
    board: Board,
    aims: Vec<Aim>,
    stages: Vec<Stage>,
    /// The aim that is being worked on, and the work that was done before it.
    stage: usize,
    began: u64,
    weights: Vec<i64>,
    /// Of the best seating: how it breaks the rules, and the value of each aim so far.
    record: ((usize, i64), Vec<i64>),
    /// Those who may sit elsewhere than in `best`. Copying only these keeps a step as cheap on a large floor as on a small one.
    strayed: Vec<usize>,
    is_held: Vec<bool>,
    movers: Vec<usize>,
    swaps: Swaps,
    rng: Rng,
}

impl Anneal {
    /// `None` if there is nothing to improve. Pinned people stay, and so does anyone who has kept their desk.
    pub fn new(task: &Task, aims: Vec<Aim>, seats: &[Seat], goal: Goal, rng: Rng) -> Option<Self> {
        let stays =
            |person: usize| [task.homes[person], task.pins[person]].contains(&Some(seats[person]));
        let is_held = Vec::from_iter((0..seats.len()).map(stays));
        let movers = Vec::from_iter((0..seats.len()).filter(|&person| !is_held[person]));
        if aims.is_empty() || movers.is_empty() {
            return None;
        }
        let last = aims.iter().rposition(|aim| !aim.gathers());
        // More neighbours make more ways to go wrong.
        let is_crowded = task
            .floor
            .neighbours
            .iter()
            .any(|neighbours| neighbours.len() > 3);
        let rounds =
            |index: usize| if Some(index) == last { 5 } else { 2 } * if is_crowded { 2 } else { 1 };
        let stage_of = |(index, aim)| Stage::of(aim, movers.len() as u64, goal, rounds(index));

        let mut anneal = Self {
            best: seats.to_vec(),
            board: Board::new(task, seats),
            stages: aims.iter().enumerate().map(stage_of).collect(),
            stage: 0,
            began: 0,
            weights: vec![4 * ONE; aims.len()],
            record: Default::default(),
            swaps: Vec::new(),
            strayed: Vec::new(),
            aims,
            is_held,
            movers,
            rng,
        };
        anneal.begin_stage(task);
        Some(anneal)
    }

    /// Steps on a large floor are slower, so they count triple. That shortens each tick and leaves the result alone.
    pub fn work(&self) -> u64 {
        let weight = if self.best.len() > SMALL_ROOM { 3 } else { 1 };
        weight * self.board.work
    }

    /// How much of the work is done, in hundredths.
    pub fn percent(&self) -> u64 {
        let work = |stages: &[Stage]| {
            stages
                .iter()
                .map(|stage| stage.rounds * stage.work)
                .sum::<u64>()
        };
        (100 * (work(&self.stages[..self.stage]) + self.board.work - self.began)
            / work(&self.stages))
        .min(100)
    }

    fn begin_stage(&mut self, task: &Task) {
        self.board.reset(task, &self.best);
        let aims = self.aims.iter_mut().take(self.stage + 1);
        let values = aims.map(|aim| {
            aim.reset(task, &mut self.board);
            aim.total.value
        });
        let values = values.collect();
        self.record = (self.board.breaches(), values);
        self.began = self.board.work;
    }

    /// Someone, and a seat to try for them.
    fn some_move(&mut self, task: &Task) -> Option<[Seat; 2]> {
        let Self { board, rng, .. } = self;
        let slipped =
            (0..self.stage).rfind(|&index| self.aims[index].total.value > self.record.1[index]);
        let aim = &self.aims[slipped.filter(|_| rng.chance(85)).unwrap_or(self.stage)];
        if !rng.chance(70) || self.movers.len() * 4 < task.people.len() {
            return Some([board.seats[rng.pick(&self.movers)], rng.index(task.seats())]);
        }
        let mut terms = [(); 3].map(|()| rng.index(aim.terms.len())).into_iter();
        let term = &aim.terms[terms
            .clone()
            .find(|&term| aim.costs[term].value > 0)
            .or(terms.next())?];
        let [mover, host] = match aim.measure {
            Measure::Mix(_) | Measure::Strangers(_) => {
                return Some([rng.pick(term), rng.index(task.seats())]);
            }
            Measure::Met => return Some([board.seats[rng.pick(term)], rng.index(task.seats())]),
            Measure::Wish if rng.chance(50) => [term[0], rng.pick(&term[1..])],
            Measure::Wish => [rng.pick(&term[1..]), term[0]],
            Measure::Islands | Measure::Spread => [rng.pick(term), rng.pick(term)],
        };
        let near = if aim.gathers() && rng.chance(50) {
            task.floor.joins(usize::MAX)
        } else {
            &task.floor.neighbours
        };
        let near = &near[board.seats[host]];
        Some([
            board.seats[mover],
            if near.is_empty() {
                rng.index(task.seats())
            } else {
                rng.pick(near)
            },
        ])
    }

    /// Whoever loses their seat would be stranded at `from`, so they may take one beside their own team, and so on.
    fn pass_on(&mut self, task: &Task, from: Seat, mut to: Seat) {
        let Self {
            board, rng, swaps, ..
        } = self;
        while swaps.len() < LONGEST_CHAIN && rng.chance(70) {
            let team = board.sitters[to].and_then(|ousted| task.team_of(ousted));
            let near = team.map(|team| &task.floor.joins(team.len())[board.seats[rng.pick(team)]]);
            let Some(near) = near.filter(|near| !near.is_empty()) else {
                return;
            };
            to = rng.pick(near);
            if swaps.iter().flatten().any(|&seat| seat == to) {
                return;
            }
            swaps.push([from, to]);
        }
    }

    /// Chooses the next swaps. Returns whether they may be tried.
    fn propose(&mut self, task: &Task) -> bool {
        self.swaps.clear();
        let Some([from, to]) = self.some_move(task).filter(|[from, to]| from != to) else {
            return false;
        };
        let floor = &task.floor;
        let [own, other] = [from, to].map(|seat| &floor.islands[floor.island_of[seat]]);
        let are_two_tables =
            floor.is_at_a_table(from) && own.len() == other.len() && own[0] != other[0];
        if self.aims[self.stage].gathers() && are_two_tables && self.rng.chance(10) {
            self.swaps
                .extend(own.iter().zip(other).map(|(&own, &other)| [own, other]));
        } else {
            self.swaps.push([from, to]);
            if self.aims[self.stage].gathers() {
                self.pass_on(task, from, to);
            }
        }
        self.swaps
            .iter()
            .flatten()
            .all(|&seat| self.board.sitters[seat].is_none_or(|sitter| !self.is_held[sitter]))
    }

    fn try_swaps(&mut self, task: &Task) {
        let Self { board, swaps, .. } = self;
        board.shuffle(task, swaps);
        let may_slip = self.movers.len() <= SMALL_ROOM && task.people.len() <= SMALL_ROOM;
        let (mut strain, mut is_barred) = (0, false);
        for (index, aim) in self.aims.iter_mut().enumerate().take(self.stage + 1) {
            let change = aim.weigh(task, board, swaps);
            let is_fixed = index < self.stage && (!may_slip || aim.gathers());
            strain += if is_fixed {
                0
            } else {
                self.weights[index] * change.strain
            };
            is_barred |= is_fixed && change.value > 0;
        }
        let is_wanted = !is_barred && strain <= self.rng.pick(&ALLOWANCES);
        // The rules take longest to check, so they come last. A swap that mends one is always taken.
        let change = (is_wanted || board.touches_a_breach()).then(|| board.weigh_breaches(task));
        if !change.is_some_and(|change| change < (0, 0) || change == (0, 0) && is_wanted) {
            return board.take_back(task, swaps);
        }
        board.keep_weighed();
        // A list as long as the floor is full, and then everyone is copied.
        if self.strayed.len() < board.seats.len() {
            self.strayed.extend(
                swaps
                    .iter()
                    .flatten()
                    .filter_map(|&seat| board.sitters[seat]),
            );
        }
        let aims = &mut self.aims[..=self.stage];
        aims.iter_mut().for_each(Aim::keep);
        let values = aims.iter().map(|aim| aim.total.value);
        let (breaches, record) = &mut self.record;
        if board
            .breaches()
            .cmp(breaches)
            .then_with(|| values.clone().cmp(record.iter().copied()))
            .is_lt()
        {
            (*breaches, *record) = (board.breaches(), values.collect());
            if self.strayed.len() >= board.seats.len() {
                self.best.clone_from(&board.seats);
            }
            for person in self.strayed.drain(..) {
                self.best[person] = board.seats[person];
            }
        }
    }

    /// Does a little work. Returns whether the search is over.
    pub fn step(&mut self, task: &Task) -> bool {
        let Stage {
            rounds,
            work,
            weights: [first, last],
        } = self.stages[self.stage];
        let done = self.board.work - self.began;
        if self.record.1[self.stage] == 0 || done >= rounds * work {
            if self.stage + 1 == self.aims.len() {
                return true;
            }
            self.stage += 1;
            self.begin_stage(task);
            return false;
        }
        self.weights[self.stage] = first + (last - first) * (done % work) as i64 / work as i64;
        for (index, weight) in self.weights.iter_mut().enumerate().take(self.stage) {
            let has_slipped = self.aims[index].total.value > self.record.1[index];
            let next = if has_slipped {
                *weight + *weight / 32
            } else {
                *weight - *weight / 64
            };
            *weight = next.clamp(*SLIP_WEIGHTS.start(), *SLIP_WEIGHTS.end());
        }
        for _ in 0..STEPS_TO_A_REVIEW {
            self.board.work += 2;
            if self.propose(task) {
                self.try_swaps(task);
            }
        }
        false
    }
}

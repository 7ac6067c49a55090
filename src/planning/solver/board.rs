//! Everyone at some seat, with how badly each demand is broken and how much that weighs.

use super::task::{Kind, Task};
use crate::planning::floor::Seat;

/// Breaking a demand at all costs more than breaking it further, so whole groups are kept whole.
pub const BREACH: i64 = 6;
pub const FAULT: i64 = 2;
/// What it costs to take someone from their desk, beside a demand that weighs 1.
pub const MOVE: i64 = 10;

/// Seats that exchange whoever sits at them, one pair after another.
pub type Swaps = Vec<[Seat; 2]>;

pub struct Board {
    pub seats: Vec<Seat>,
    pub sitters: Vec<Option<usize>>,
    pub faults: Vec<i64>,
    pub weights: Vec<i64>,
    /// Counts small steps, so that effort is the same on every machine.
    pub work: u64,
    visits: Vec<u64>,
    trail: Vec<Seat>,
    touched: Vec<usize>,
}

fn cost(fault: i64) -> i64 {
    if fault == 0 {
        0
    } else {
        BREACH + FAULT * fault
    }
}

impl Board {
    pub fn new(task: &Task, seats: &[Seat]) -> Self {
        let mut board = Self {
            seats: Vec::new(),
            sitters: Vec::new(),
            faults: Vec::new(),
            weights: Vec::new(),
            work: 0,
            visits: vec![0; task.seats()],
            trail: Vec::new(),
            touched: Vec::new(),
        };
        board.reset(task, seats);
        board
    }

    pub fn reset(&mut self, task: &Task, seats: &[Seat]) {
        self.seats = seats.to_vec();
        self.sitters = vec![None; task.seats()];
        for (person, &seat) in seats.iter().enumerate() {
            self.sitters[seat] = Some(person);
        }
        self.weights = vec![1; task.demands.len()];
        self.faults = (0..task.demands.len())
            .map(|demand| self.fault(task, demand))
            .collect();
    }

    pub fn is_member(&self, task: &Task, seat: Seat, demand: usize) -> bool {
        self.sitters[seat].is_some_and(|sitter| task.demands_of[sitter].contains(&demand))
    }

    pub fn members_touching(&self, task: &Task, seat: Seat, demand: usize) -> usize {
        task.floor.around[seat]
            .iter()
            .filter(|&&other| self.is_member(task, other, demand))
            .count()
    }

    fn parts(&mut self, task: &Task, demand: usize) -> usize {
        let members = &task.demands[demand].members;
        let joins = task.floor.joins(members.len());
        // The count of work has just gone up, so it marks this search's visits alone.
        let mark = self.work;
        let mut parts = 0;
        for &member in members {
            if self.visits[self.seats[member]] == mark {
                continue;
            }
            parts += 1;
            self.visits[self.seats[member]] = mark;
            self.trail.push(self.seats[member]);
            while let Some(seat) = self.trail.pop() {
                for &next in &joins[seat] {
                    if self.visits[next] != mark && self.is_member(task, next, demand) {
                        self.visits[next] = mark;
                        self.trail.push(next);
                    }
                }
            }
        }
        parts
    }

    fn fault(&mut self, task: &Task, demand: usize) -> i64 {
        let members = &task.demands[demand].members;
        self.work += 1 + members.len() as u64;
        let fault = match &task.demands[demand].kind {
            Kind::Within(seats) => usize::from(!seats[self.seats[members[0]]]),
            Kind::Together => self.parts(task, demand) - 1,
            Kind::Apart => {
                members
                    .iter()
                    .map(|&member| self.members_touching(task, self.seats[member], demand))
                    .sum::<usize>()
                    / 2
            }
            &Kind::Ordered(row) => {
                let row = &self.sitters[task.floor.rows[row].clone()];
                self.work += row.len() as u64 / 4;
                let ranks = row.iter().flatten().map(|&person| task.ranks[person]);
                ranks
                    .clone()
                    .zip(ranks.skip(1))
                    .filter(|(one, next)| one > next)
                    .count()
            }
        };
        fault as i64
    }

    /// Returns how many more people are away from home.
    pub fn swap(&mut self, task: &Task, [first, second]: [Seat; 2]) -> i64 {
        self.sitters.swap(first, second);
        let mut away = 0;
        for (seat, old) in [(first, second), (second, first)] {
            if let Some(person) = self.sitters[seat] {
                self.seats[person] = seat;
                away +=
                    i64::from(task.is_away(person, seat)) - i64::from(task.is_away(person, old));
            }
        }
        away
    }

    pub fn take_back(&mut self, task: &Task, swaps: &[[Seat; 2]]) {
        swaps
            .iter()
            .rev()
            .for_each(|&pair| _ = self.swap(task, pair));
    }

    /// Makes the swaps, and lists the demands that they may have changed.
    fn shuffle(&mut self, task: &Task, swaps: &[[Seat; 2]]) -> i64 {
        let away = swaps.iter().map(|&pair| self.swap(task, pair)).sum();
        self.touched.clear();
        for &seat in swaps.iter().flatten() {
            self.touched.extend(
                self.sitters[seat]
                    .iter()
                    .flat_map(|&person| &task.demands_of[person]),
            );
            self.touched
                .extend(task.order_of.get(task.floor.cells[seat].y as usize));
        }
        self.touched.sort_unstable();
        self.touched.dedup();
        self.work += 2 * swaps.len() as u64;
        away
    }

    /// What the swaps would add to the cost of the whole.
    pub fn weigh(&mut self, task: &Task, swaps: &[[Seat; 2]]) -> i64 {
        let mut change = MOVE * self.shuffle(task, swaps);
        for index in 0..self.touched.len() {
            let demand = self.touched[index];
            change +=
                self.weights[demand] * (cost(self.fault(task, demand)) - cost(self.faults[demand]));
        }
        self.take_back(task, swaps);
        change
    }

    pub fn apply(&mut self, task: &Task, swaps: &[[Seat; 2]]) {
        self.shuffle(task, swaps);
        for index in 0..self.touched.len() {
            let demand = self.touched[index];
            self.faults[demand] = self.fault(task, demand);
        }
    }

    pub fn broken(&self) -> impl Iterator<Item = usize> {
        (0..self.faults.len()).filter(|&demand| self.faults[demand] > 0)
    }
}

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

    /// The demands that are broken, with the place of each demand among them.
    broken: Vec<usize>,
    places: Vec<usize>,
    total_fault: i64,
    /// How many are not at home.
    pub away: usize,
    /// The faults of the touched demands, as they were last weighed.
    weighed: Vec<i64>,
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
            broken: Vec::new(),
            places: vec![0; task.demands.len()],
            total_fault: 0,
            away: 0,
            weighed: Vec::new(),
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
        self.faults = vec![0; task.demands.len()];
        (self.broken, self.total_fault, self.away) = (Vec::new(), 0, task.moves(seats));
        for demand in 0..task.demands.len() {
            let fault = self.fault(task, demand);
            self.set_fault(demand, fault);
        }
    }

    fn set_fault(&mut self, demand: usize, fault: i64) {
        let old = std::mem::replace(&mut self.faults[demand], fault);
        self.total_fault += fault - old;
        if old == 0 && fault > 0 {
            self.places[demand] = self.broken.len();
            self.broken.push(demand);
        } else if old > 0 && fault == 0 {
            let place = self.places[demand];
            self.broken.swap_remove(place);
            if let Some(&moved) = self.broken.get(place) {
                self.places[moved] = place;
            }
        }
    }

    pub fn is_member(&self, task: &Task, seat: Seat, demand: usize) -> bool {
        self.sitters[seat].is_some_and(|sitter| task.demands_of[sitter].contains(&demand))
    }

    /// How many other members of a demand sit too close to this seat.
    pub fn members_touching(&self, task: &Task, seat: Seat, demand: usize, distance: i32) -> usize {
        let (members, neighbours) = (&task.demands[demand].members, &task.floor.neighbours[seat]);
        if distance <= 2 && members.len() > neighbours.len() {
            return neighbours
                .iter()
                .filter(|&&other| self.is_member(task, other, demand))
                .count();
        }
        members
            .iter()
            .map(|&member| self.seats[member])
            .filter(|&other| other != seat && task.floor.are_too_close(seat, other, distance))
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
            Kind::Within(seats) => {
                usize::from(seats.binary_search(&self.seats[members[0]]).is_err())
            }
            Kind::Together => self.parts(task, demand) - 1,
            &Kind::Apart(distance) => {
                self.work += if distance > 2 {
                    members.len().pow(2) as u64 / 4
                } else {
                    0
                };
                members
                    .iter()
                    .map(|&member| {
                        self.members_touching(task, self.seats[member], demand, distance)
                    })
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
        self.away = self.away.wrapping_add_signed(away as isize);
        away
    }

    pub fn take_back(&mut self, task: &Task, swaps: &[[Seat; 2]]) {
        swaps
            .iter()
            .rev()
            .for_each(|&pair| _ = self.swap(task, pair));
    }

    /// Makes the swaps, and lists the demands that they may have changed.
    pub fn shuffle(&mut self, task: &Task, swaps: &[[Seat; 2]]) -> i64 {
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
        self.weigh_breaches(task);
        self.keep_weighed();
    }

    pub fn touches_a_breach(&self) -> bool {
        !self.broken.is_empty() && self.touched.iter().any(|&demand| self.faults[demand] > 0)
    }

    /// What the swaps that were just made add to the broken demands, and to their faults.
    pub fn weigh_breaches(&mut self, task: &Task) -> (i64, i64) {
        self.weighed.clear();
        let mut change = (0, 0);
        for index in 0..self.touched.len() {
            let demand = self.touched[index];
            let (old, fault) = (self.faults[demand], self.fault(task, demand));
            change = (
                change.0 + fault.signum() - old.signum(),
                change.1 + fault - old,
            );
            self.weighed.push(fault);
        }
        change
    }

    pub fn keep_weighed(&mut self) {
        for index in 0..self.touched.len() {
            self.set_fault(self.touched[index], self.weighed[index]);
        }
    }

    pub fn broken(&self) -> &[usize] {
        &self.broken
    }

    /// How many demands are broken, and how badly.
    pub fn breaches(&self) -> (usize, i64) {
        (self.broken.len(), self.total_fault)
    }
}

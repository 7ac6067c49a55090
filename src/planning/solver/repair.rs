//! Mends a chart one broken demand at a time.
//!
//! Each step picks a broken demand, weighs many ways to mend it, and takes the cheapest. A demand
//! that stays broken grows heavier, until it is worth breaking others for; those are then mended
//! in their turn. So the search never sticks, and the awkward groups end up choosing first.

use super::board::{Board, Swaps};
use super::brief::Goal;
use super::growth::Growth;
use super::packing::pack;
use super::task::{Kind, Task};
use crate::planning::floor::Seat;
use rustc_hash::FxHashSet;

use crate::random::Rng;

const SWAPS_TRIED: usize = 40;

const PATCHES_TRIED: usize = 16;
/// One person's desk must often outweigh several teams, so an unmet limit gains weight faster.
const LIMIT_GAIN: i64 = 6;
/// Old quarrels are half forgotten after this many steps for each demand.
const MEMORY: usize = 20;

/// Broken demands, how badly they are broken, and people moved. Less is better.
pub type Merit = (usize, i64, usize);

pub struct Repair {
    pub board: Board,
    pub best: Vec<Seat>,
    pub merit: Merit,
    /// How many must move whatever is done, or fewer.
    pub least_moves: usize,
    start: Vec<Seat>,
    /// These people never move.
    is_held: Vec<bool>,
    rng: Rng,
    steps: usize,
    /// Steps left for the present try at moving fewer people.
    patience: usize,
}

impl Repair {
    /// The people of each of `circles` are to sit near each other.
    pub fn new(task: &Task, goal: Goal, circles: &[Vec<usize>], mut rng: Rng) -> Self {
        let people = task.people.len();
        let mut seats = if goal == Goal::Around {
            task.homes.clone()
        } else {
            vec![None; people]
        };
        let mut taken = FxHashSet::from_iter(seats.iter().flatten().copied());
        for (seat, pin) in seats.iter_mut().zip(&task.pins) {
            *seat = seat.or_else(|| pin.filter(|&pin| taken.insert(pin)));
        }
        let is_held = seats.iter().map(Option::is_some).collect();
        if goal == Goal::Afresh {
            pack(task, circles, &mut seats, &mut rng);
        }
        let start = task.complete(seats, &rng.shuffled(0..people));
        let mut repair = Self {
            board: Board::new(task, &start),
            best: start.clone(),
            merit: (usize::MAX, 0, 0),
            least_moves: task.moves(&start),
            start,
            is_held,
            rng,
            steps: 0,
            patience: 0,
        };
        repair.keep_if_best();
        repair
    }

    pub fn is_solved(&self) -> bool {
        self.merit.0 == 0
    }

    /// Takes a seating that is better in other ways, whatever its merit.
    pub fn replace_best(&mut self, task: &Task, seats: &[Seat]) {
        self.merit.0 = usize::MAX;
        self.adopt(task, seats);
    }

    pub fn adopt(&mut self, task: &Task, seats: &[Seat]) {
        self.board.reset(task, seats);
        self.keep_if_best();
    }

    fn keep_if_best(&mut self) {
        let (broken, faults) = self.board.breaches();
        let merit = (broken, faults, self.board.away);
        self.board.work += 1;
        if merit <= self.merit {
            self.merit = merit;
            self.best.clone_from(&self.board.seats);
        }
    }

    fn is_movable(&self, seat: Seat) -> bool {
        self.board.sitters[seat].is_none_or(|sitter| !self.is_held[sitter])
    }

    /// Someone who is party to a broken demand, and a seat that might mend it.
    fn some_swap(&mut self, task: &Task, index: usize) -> Option<[Seat; 2]> {
        let demand = &task.demands[index];
        let Self { board, rng, .. } = self;
        let anywhere = rng.index(task.seats());
        let pair = match &demand.kind {
            Kind::Within(seats) => {
                let member = demand.members[0];
                // Changing places with a team-mate keeps the team as it is.
                let own = &task.demands[rng.pick(&task.demands_of[member])];
                let mate = board.seats[rng.pick(&own.members)];
                let draws = [(); 3].map(|()| seats.get(rng.index(seats.len().max(1))).copied());
                let nearest = draws
                    .into_iter()
                    .flatten()
                    .min_by_key(|&seat| task.floor.places_between(seat, mate))?;
                let wanted = if seats.binary_search(&mate).is_ok() {
                    mate
                } else {
                    nearest
                };
                [board.seats[member], wanted]
            }
            Kind::Together => {
                let mate = board.seats[rng.pick(&demand.members)];
                let beside = &task.floor.joins(demand.members.len())[mate];
                [
                    board.seats[rng.pick(&demand.members)],
                    *beside.get(anywhere % 4)?,
                ]
            }
            &Kind::Apart(distance) => {
                let seats = demand.members.iter().map(|&member| board.seats[member]);
                let seat = rng.pick_any(
                    seats.filter(|&seat| board.members_touching(task, seat, index, distance) > 0),
                )?;
                // Changing places with a team-mate keeps the team as it is.
                let own = &task.demands[rng.pick(&task.demands_of[board.sitters[seat]?])];
                board.work += demand.members.len() as u64;
                [
                    seat,
                    if rng.chance(30) {
                        board.seats[rng.pick(&own.members)]
                    } else {
                        anywhere
                    },
                ]
            }
            &Kind::Ordered(row) => [rng.pick_any(task.floor.rows[row].clone())?, anywhere],
        };
        (pair[0] != pair[1] && pair.iter().all(|&seat| self.is_movable(seat))).then_some(pair)
    }

    /// Puts a row's people in order among the desks that they have.
    fn sorting(&mut self, task: &Task, row: usize) -> Swaps {
        let seats: Vec<Seat> = task.floor.rows[row]
            .clone()
            .filter(|&seat| self.board.sitters[seat].is_some() && self.is_movable(seat))
            .collect();
        let mut people: Vec<usize> = seats
            .iter()
            .filter_map(|&seat| self.board.sitters[seat])
            .collect();
        people.sort_by_key(|&person| task.ranks[person]);
        let mut swaps = Vec::new();
        for (person, seat) in people.into_iter().zip(seats) {
            let pair = [self.board.seats[person], seat];
            self.board.swap(task, pair);
            swaps.push(pair);
        }
        self.board.take_back(task, &swaps);
        swaps
    }

    fn ways_to_mend(&mut self, task: &Task, demand: usize) -> Vec<Swaps> {
        let mut ways: Vec<Swaps> = (0..SWAPS_TRIED)
            .filter_map(|_| Some(vec![self.some_swap(task, demand)?]))
            .collect();
        let is_group = |index: &usize| matches!(task.demands[*index].kind, Kind::Together);
        let group = match task.demands[demand].kind {
            Kind::Together => Some(demand),
            Kind::Ordered(row) => {
                ways.push(self.sorting(task, row));
                None
            }
            // Someone may be able to move only if their whole group does.
            Kind::Within(_) | Kind::Apart(_) => {
                let member = self.rng.pick(&task.demands[demand].members);
                self.rng
                    .pick_any(task.demands_of[member].iter().copied().filter(is_group))
            }
        };
        if let Some(group) = group {
            let growth = Growth::new(task, &mut self.board, group, &self.is_held, &mut self.rng);
            ways.extend(
                (0..PATCHES_TRIED).filter_map(|_| growth.attempt(&mut self.board, &mut self.rng)),
            );
        }
        self.board.work += 4 * SWAPS_TRIED as u64;
        ways
    }

    pub fn step(&mut self, task: &Task) {
        if self.board.broken().is_empty() {
            return self.board.work += 1;
        }
        let demand = self.rng.pick(self.board.broken());
        let ways = self.ways_to_mend(task, demand);
        let weighed = ways
            .into_iter()
            .map(|swaps| (self.board.weigh(task, &swaps), swaps));
        if let Some((..=0, swaps)) = weighed.min_by_key(|&(change, _)| change) {
            self.board.apply(task, &swaps);
            self.keep_if_best();
        }
        if self.board.faults[demand] > 0 {
            let is_limit = matches!(task.demands[demand].kind, Kind::Within(_));
            self.board.weights[demand] += if is_limit { LIMIT_GAIN } else { 1 };
        }
        self.steps += 1;
        if self.steps.is_multiple_of(MEMORY * task.demands.len()) {
            self.board
                .weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight + 1) / 2);
        }
    }

    /// With every rule kept, sends a few of those who moved back home and mends the chart another way.
    pub fn polish(&mut self, task: &Task) {
        if self.patience > 0 && !self.board.broken().is_empty() {
            self.patience -= 1;
            return self.step(task);
        }
        let is_fresh = self.rng.chance(10);
        self.board
            .reset(task, if is_fresh { &self.start } else { &self.best });
        self.patience = if is_fresh { 20 * self.merit.2 } else { 30 };
        for _ in 0..self.rng.range(1..=4) {
            let is_away = |&person: &usize| {
                task.is_away(person, self.board.seats[person]) && !self.is_held[person]
            };
            let person = self.rng.pick_any((0..task.people.len()).filter(is_away));
            let pair =
                person.and_then(|person| Some([self.board.seats[person], task.homes[person]?]));
            if let Some(pair) = pair.filter(|&[_, home]| self.is_movable(home)) {
                self.board.apply(task, &[pair]);
            }
        }
        self.keep_if_best();
    }
}

//! Tries every way to meet some of the demands. Only this can show that there is none.
//!
//! It seats one person after another, and backs up as soon as a demand can no longer be met or too
//! many have moved. It keeps its own stack, so that it can stop and go on at any step.

use super::task::{Kind, Task};
use crate::planning::floor::Seat;
use std::collections::VecDeque;

pub enum Finding {
    /// The demands are met. Those whom they do not touch have no seat.
    Seating(Vec<Option<Seat>>),
    /// There is no other.
    Exhausted,
}

pub struct Exact {
    pub demands: Vec<usize>,
    pub work: u64,
    /// Only seatings with fewer moves than this count.
    pub bound: usize,
    is_active: Vec<bool>,
    order: Vec<usize>,
    /// For each of `order`, whether nothing tells them from the one before.
    is_twin: Vec<bool>,
    /// For each who is seated and the next, how many seats have been tried and the moves before.
    stack: Vec<(usize, usize)>,
    seats: Vec<Option<Seat>>,
    sitters: Vec<Option<usize>>,
    residents: Vec<Option<usize>>,
}

impl Exact {
    pub fn new(task: &Task, demands: Vec<usize>, bound: usize) -> Self {
        let mut is_active = vec![false; task.demands.len()];
        demands.iter().for_each(|&demand| is_active[demand] = true);
        let is_ordered = task.order_of.iter().any(|&demand| is_active[demand]);
        let own = |person: usize| {
            task.demands_of[person]
                .iter()
                .copied()
                .filter(|&demand| is_active[demand])
                .collect::<Vec<_>>()
        };
        let group_of = |person| {
            own(person)
                .into_iter()
                .find(|&demand| !matches!(task.demands[demand].kind, Kind::Within(_)))
        };
        let is_pinned = |person| {
            task.limits_of(person)
                .any(|(demand, seats)| is_active[demand] && seats.len() < 2)
        };
        let mut order: Vec<usize> = (0..task.people.len())
            .filter(|&person| is_ordered || !own(person).is_empty())
            .collect();
        order.sort_by_cached_key(|&person| {
            (
                !is_pinned(person),
                group_of(person).unwrap_or(usize::MAX),
                own(person),
                task.ranks[person],
            )
        });
        let are_alike =
            |pair: &[usize]| !is_ordered && bound == usize::MAX && own(pair[0]) == own(pair[1]);
        let is_twin = [false]
            .into_iter()
            .chain(order.windows(2).map(are_alike))
            .collect();
        let mut residents = vec![None; task.seats()];
        for (person, home) in task.homes.iter().enumerate() {
            home.iter().for_each(|&home| residents[home] = Some(person));
        }
        Self {
            work: (task.people.len() + task.seats()) as u64,
            stack: vec![(0, 0)],
            seats: vec![None; task.people.len()],
            sitters: vec![None; task.seats()],
            demands,
            bound,
            is_active,
            order,
            is_twin,
            residents,
        }
    }

    /// Whether the members yet to be seated could join up those who are.
    fn may_join_up(&mut self, task: &Task, demand: usize, from: Seat) -> bool {
        let members = &task.demands[demand].members;
        let joins = task.floor.joins(members.len());
        let left = members
            .iter()
            .filter(|&&member| self.seats[member].is_none())
            .count();
        let mut is_seen = vec![false; task.seats()];
        self.work += task.seats() as u64 / 256;
        is_seen[from] = true;
        let mut queue = VecDeque::from([(from, 0)]);
        let mut members_found = 0;
        let mut free_found = 0;
        while let Some((seat, spent)) = queue.pop_front() {
            self.work += 2;
            members_found += usize::from(self.sitters[seat].is_some());
            free_found += usize::from(self.sitters[seat].is_none());
            for &next in &joins[seat] {
                match self.sitters[next] {
                    _ if is_seen[next] => continue,
                    Some(sitter) if members.binary_search(&sitter).is_ok() => {
                        queue.push_front((next, spent))
                    }
                    None if spent < left => queue.push_back((next, spent + 1)),
                    _ => continue,
                }
                is_seen[next] = true;
            }
        }
        members_found + left == members.len() && free_found >= left
    }

    /// Whether every demand can still be met, now that `person` sits at `seat`.
    fn is_hopeful(&mut self, task: &Task, person: usize, seat: Seat) -> bool {
        let order = task.order_of.get(task.floor.cells[seat].y as usize);
        task.demands_of[person].iter().chain(order).all(|&index| {
            let demand = &task.demands[index];
            match &demand.kind {
                _ if !self.is_active[index] => true,
                Kind::Within(seats) => seats.binary_search(&seat).is_ok(),
                Kind::Together => self.may_join_up(task, index, seat),
                &Kind::Apart(distance) => {
                    self.work += demand.members.len() as u64 / 8;
                    let mut others = demand
                        .members
                        .iter()
                        .filter_map(|&member| self.seats[member]);
                    others.all(|other| {
                        other == seat || !task.floor.are_too_close(seat, other, distance)
                    })
                }
                &Kind::Ordered(row) => {
                    self.work += task.floor.rows[row].len() as u64 / 4;
                    self.sitters[task.floor.rows[row].clone()]
                        .iter()
                        .flatten()
                        .is_sorted_by_key(|&other| task.ranks[other])
                }
            }
        })
    }

    /// Someone counts as moved when they take another seat or another takes theirs, whichever is first.
    fn moves_made(&self, task: &Task, person: usize, seat: Seat) -> usize {
        let leaves =
            task.homes[person].is_some_and(|home| home != seat && self.sitters[home].is_none());
        let ousts = self.residents[seat]
            .is_some_and(|resident| resident != person && self.seats[resident].is_none());
        usize::from(leaves) + usize::from(ousts)
    }

    /// Does a little of the search.
    pub fn advance(&mut self, task: &Task) -> Option<Finding> {
        (0..200).find_map(|_| self.step(task))
    }

    /// Tries one more seat for one person.
    fn step(&mut self, task: &Task) -> Option<Finding> {
        self.work += 1;
        let Some(&(tried, moves)) = self.stack.last() else {
            return Some(Finding::Exhausted);
        };
        let depth = self.stack.len() - 1;
        let Some(&person) = self.order.get(depth) else {
            self.stack.pop();
            return Some(Finding::Seating(self.seats.clone()));
        };
        if let Some(seat) = self.seats[person].take() {
            self.sitters[seat] = None;
        }
        if tried == task.seats() {
            self.stack.pop();
            return None;
        }
        self.stack[depth].0 += 1;
        let seat = (tried + task.homes[person].unwrap_or(0)) % task.seats();
        let is_repeat = self.is_twin[depth] && self.seats[self.order[depth - 1]] > Some(seat);
        let moves = moves + self.moves_made(task, person, seat);
        if self.sitters[seat].is_none() && !is_repeat && moves < self.bound {
            self.seats[person] = Some(seat);
            self.sitters[seat] = Some(person);
            if self.is_hopeful(task, person, seat) {
                self.stack.push((0, moves));
            }
        }
        None
    }
}

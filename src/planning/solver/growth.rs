//! Finds a group a new patch of desks that join up.
//!
//! A patch grows from one seat, a neighbour at a time. It first heads for the seats that its
//! members are bound to. Otherwise it takes what costs others least, and hugs whatever is in its
//! way, so that the desks it leaves stay in one piece.

use super::board::{BREACH, Board, FAULT, MOVE, Swaps};
use super::task::{Kind, Task};
use crate::planning::floor::Seat;
use crate::random::Rng;
use std::collections::VecDeque;

const FAR: i64 = 1 << 40;
/// A step towards a seat that must be reached outweighs any other cost.
const STEP: i64 = 1 << 24;

/// A member who cannot sit just anywhere, with how far each seat is from one that will do.
struct Anchor {
    member: usize,
    distances: Vec<i64>,
    goals: Vec<Seat>,
}

pub struct Growth<'a> {
    task: &'a Task,
    demand: usize,
    joins: &'a [Vec<Seat>],
    is_blocked: Vec<bool>,
    anchors: Vec<Anchor>,
}

impl<'a> Growth<'a> {
    pub fn new(
        task: &'a Task,
        board: &mut Board,
        demand: usize,
        is_held: &[bool],
        rng: &mut Rng,
    ) -> Self {
        let members = &task.demands[demand].members;
        let is_blocked = (0..task.seats())
            .map(|seat| {
                board.sitters[seat].is_some_and(|sitter| is_held[sitter])
                    && !board.is_member(task, seat, demand)
            })
            .collect();
        let mut growth = Self {
            task,
            demand,
            joins: task.floor.joins(members.len()),
            is_blocked,
            anchors: Vec::new(),
        };
        for member in rng.shuffled(members.iter().copied()) {
            // Someone who also belongs to another group may be the place where the two meet.
            let is_shared = growth.whole_groups(board, member).next().is_some() && rng.chance(50);
            let goals: Vec<Seat> = if is_held[member] || is_shared {
                vec![board.seats[member]]
            } else if task.limits_of(member).next().is_some() {
                (0..task.seats())
                    .filter(|&seat| task.allows(member, seat) && !growth.is_blocked[seat])
                    .collect()
            } else {
                continue;
            };
            if !goals.is_empty() {
                growth.anchors.push(Anchor {
                    member,
                    distances: growth.distances(&goals),
                    goals,
                });
            }
        }
        growth.anchors.sort_by_key(|anchor| anchor.goals.len());
        board.work += (task.seats() * (1 + 2 * growth.anchors.len())) as u64 / 4;
        growth
    }

    fn distances(&self, goals: &[Seat]) -> Vec<i64> {
        let mut distances = vec![FAR; self.task.seats()];
        goals.iter().for_each(|&goal| distances[goal] = 0);
        let mut queue = VecDeque::from_iter(goals.iter().copied());
        while let Some(seat) = queue.pop_front() {
            for &next in &self.joins[seat] {
                if distances[next] == FAR && !self.is_blocked[next] {
                    distances[next] = distances[seat] + STEP;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Someone's other groups that sit together just now.
    fn whole_groups(&self, board: &Board, person: usize) -> impl Iterator<Item = usize> {
        let is_whole = move |&other: &usize| {
            other != self.demand
                && matches!(self.task.demands[other].kind, Kind::Together)
                && board.faults[other] == 0
        };
        self.task.demands_of[person]
            .iter()
            .copied()
            .filter(is_whole)
    }

    /// What taking a seat costs, once the groups in `upset` have been broken up anyway.
    fn price(&self, board: &Board, seat: Seat, upset: &[usize]) -> i64 {
        let Some(sitter) = board.sitters[seat] else {
            return 0;
        };
        let home = if self.task.homes[sitter] == Some(seat) {
            MOVE
        } else {
            0
        };
        if board.is_member(self.task, seat, self.demand) {
            return -home;
        }
        let groups = self
            .whole_groups(board, sitter)
            .filter(|group| !upset.contains(group));
        home + groups
            .map(|group| board.weights[group] * (BREACH + FAULT))
            .sum::<i64>()
    }

    fn first_seat(&self, board: &Board, rng: &mut Rng) -> Seat {
        let members = &self.task.demands[self.demand].members;
        if let Some(anchor) = self.anchors.first() {
            return rng.pick(&anchor.goals);
        } else if rng.chance(25) {
            let member = rng.pick(members);
            return self.task.homes[member].unwrap_or(board.seats[member]);
        }
        let draws = [(); 3].map(|()| rng.index(self.task.seats()));
        draws
            .into_iter()
            .min_by_key(|&seat| self.price(board, seat, &[]))
            .unwrap_or(0)
    }

    /// Each seat of a new patch, with the anchored member who needs it.
    fn patch(&self, board: &mut Board, rng: &mut Rng) -> Option<Vec<(Seat, Option<usize>)>> {
        let size = self.task.demands[self.demand].members.len();
        let mut patch: Vec<(Seat, Option<usize>)> = Vec::with_capacity(size);
        let mut waiting: Vec<&Anchor> = self.anchors.iter().collect();
        let mut upset = Vec::new();
        let mut is_seen = self.is_blocked.clone();
        let first = Some(self.first_seat(board, rng)).filter(|&seat| !is_seen[seat])?;
        is_seen[first] = true;
        let mut edge = vec![first];
        while patch.len() < size {
            board.work += 3 * edge.len() as u64;
            let pull = waiting.first();
            let merit = |seat: Seat| {
                let open = self.joins[seat]
                    .iter()
                    .filter(|&&next| !is_seen[next] && self.price(board, next, &upset) <= 0);
                pull.map_or(0, |anchor| anchor.distances[seat])
                    + 4 * self.price(board, seat, &upset)
                    + 2 * open.count() as i64
            };
            let best = (0..edge.len())
                .min_by_key(|&index| merit(edge[index]) + (rng.bits() % 4) as i64)?;
            let seat = edge.remove(best);
            let anchor = waiting
                .iter()
                .position(|anchor| anchor.distances[seat] == 0);
            patch.push((seat, anchor.map(|index| waiting.remove(index).member)));
            upset.extend(
                board.sitters[seat]
                    .into_iter()
                    .flat_map(|sitter| self.whole_groups(board, sitter)),
            );
            for &next in &self.joins[seat] {
                if !std::mem::replace(&mut is_seen[next], true) {
                    edge.push(next);
                }
            }
        }
        waiting
            .iter()
            .all(|anchor| anchor.goals.len() > 1)
            .then_some(patch)
    }

    /// The swaps that bring the group to a new patch. Whoever sat there gets the desks that it leaves.
    pub fn attempt(&self, board: &mut Board, rng: &mut Rng) -> Option<Swaps> {
        let mut patch = self.patch(board, rng)?;
        let mut rest = rng.shuffled(self.task.demands[self.demand].members.iter().copied());
        rest.retain(|&member| patch.iter().all(|&(_, owner)| owner != Some(member)));
        for (seat, owner) in patch.iter_mut().filter(|(_, owner)| owner.is_none()) {
            let resident = rest
                .iter()
                .position(|&member| self.task.homes[member] == Some(*seat));
            *owner = resident.map(|index| rest.remove(index));
        }
        let mut swaps = Vec::new();
        for (seat, owner) in patch {
            let pair = [board.seats[owner.or_else(|| rest.pop())?], seat];
            board.swap(self.task, pair);
            swaps.push(pair);
        }
        board.take_back(self.task, &swaps);
        Some(swaps)
    }
}

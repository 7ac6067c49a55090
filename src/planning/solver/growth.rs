//! Finds a group a new patch of desks that join up.
//!
//! A patch grows from one seat, a neighbour at a time. It first heads for the seats that its
//! members are bound to. Otherwise it takes what costs others least, and hugs whatever is in its
//! way, so that the desks it leaves stay in one piece.

use super::board::{BREACH, Board, FAULT, MOVE, Swaps};
use super::limits::Seats;
use super::task::{Kind, Task};
use crate::geometry::{Point, Rect};
use crate::planning::floor::Seat;
use crate::random::Rng;

/// What a step towards a seat that must be reached is worth. Only a group that has long been in trouble is walked round.
const STEP: i64 = 100;
/// A seat that someone needs is first looked for within so many rows.
const NEARBY: i32 = 6;
/// What it costs to reach one more island, so that whole tables are taken first.
const NEW_ISLAND: i64 = 40;
const PATIENCE: i64 = 3;

/// A member who cannot sit just anywhere, with the seats that will do.
struct Anchor {
    member: usize,
    goals: Seats,
}

pub struct Growth<'a> {
    task: &'a Task,
    demand: usize,
    joins: &'a [Vec<Seat>],
    is_held: &'a [bool],
    anchors: Vec<Anchor>,
}

impl<'a> Growth<'a> {
    pub fn new(
        task: &'a Task,
        board: &mut Board,
        demand: usize,
        is_held: &'a [bool],
        rng: &mut Rng,
    ) -> Self {
        let members = &task.demands[demand].members;
        let mut growth = Self {
            task,
            demand,
            joins: task.floor.joins(members.len()),
            is_held,
            anchors: Vec::new(),
        };
        for member in rng.shuffled(members.iter().copied()) {
            // Someone who also belongs to another group may be the place where the two meet.
            let is_shared = growth.whole_groups(board, member).next().is_some() && rng.chance(50);
            let goals = if is_held[member] || is_shared {
                Some([board.seats[member]].into())
            } else {
                task.people[member].seats.clone()
            };
            growth.anchors.extend(
                goals
                    .filter(|goals| !goals.is_empty())
                    .map(|goals| Anchor { member, goals }),
            );
        }
        growth.anchors.sort_by_key(|anchor| anchor.goals.len());
        growth
    }

    fn is_blocked(&self, board: &Board, seat: Seat) -> bool {
        board.sitters[seat].is_some_and(|sitter| self.is_held[sitter])
            && !board.is_member(self.task, seat, self.demand)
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
            return -home - 1;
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

    /// Where to head next: a seat near the patch that would do for someone who is still waiting for one.
    fn nearest_goal(
        &self,
        board: &mut Board,
        waiting: &[&Anchor],
        patch: &[(Seat, Option<usize>)],
        bounds: Rect,
        rng: &mut Rng,
    ) -> Option<Point> {
        let goals = &waiting.first()?.goals;
        let cells = &self.task.floor.cells;
        // Only nearby rows are searched, so that a step costs little more on a large floor.
        let first_in = |row: i32| goals.partition_point(|&seat| cells[seat].y < row);
        let nearby = Some(&goals[first_in(bounds.y - NEARBY)..first_in(bounds.bottom() + NEARBY)])
            .filter(|nearby| !nearby.is_empty());
        let goals = nearby.unwrap_or(goals);
        board.work += goals.len() as u64 / 4;
        let is_open =
            |seat: Seat| !self.is_blocked(board, seat) && patch.iter().all(|&(own, _)| own != seat);
        let steps = |cell: Point| {
            (bounds.x - cell.x).max(cell.x + 1 - bounds.right()).max(0)
                + (bounds.y - cell.y).max(cell.y + 1 - bounds.bottom()).max(0)
        };
        let (mut best, mut least) = (None, i32::MAX);
        for &seat in goals.iter() {
            let cell = cells[seat];
            if steps(cell) >= least {
                continue;
            }
            let far = steps(cell) + (rng.bits() % 3) as i32;
            if far < least && is_open(seat) {
                (best, least) = (Some(cell), far);
            }
        }
        best
    }

    /// Each seat of a new patch, with the anchored member who needs it.
    fn patch(&self, board: &mut Board, rng: &mut Rng) -> Option<Vec<(Seat, Option<usize>)>> {
        let size = self.task.demands[self.demand].members.len();
        let mut patch: Vec<(Seat, Option<usize>)> = Vec::with_capacity(size);
        let mut waiting: Vec<&Anchor> = self.anchors.iter().collect();
        // A group that has long been broken takes whatever shape will do.
        let new_island = if board.weights[self.demand] <= PATIENCE {
            NEW_ISLAND
        } else {
            0
        };
        let mut upset = Vec::new();
        let (island_of, mut islands) = (&self.task.floor.island_of, Vec::new());
        let mut is_seen = vec![false; self.task.seats()];
        let first =
            Some(self.first_seat(board, rng)).filter(|&seat| !self.is_blocked(board, seat))?;
        is_seen[first] = true;
        let mut edge = vec![first];
        let cells = &self.task.floor.cells;
        let (mut bounds, mut pull) = (Rect::around(cells[first], 1, 1), None);
        while patch.len() < size {
            board.work += 3 * edge.len() as u64;
            if pull.is_none() && !patch.is_empty() {
                pull = self.nearest_goal(board, &waiting, &patch, bounds, rng);
            }
            let merit = |seat: Seat| {
                let open = self.joins[seat].iter().filter(|&&next| {
                    !is_seen[next]
                        && !self.is_blocked(board, next)
                        && self.price(board, next, &upset) <= 0
                });
                pull.map_or(0, |goal: Point| {
                    STEP * i64::from(
                        (goal.x - cells[seat].x).abs() + (goal.y - cells[seat].y).abs(),
                    )
                }) + 4 * self.price(board, seat, &upset)
                    + 2 * open.count() as i64
                    + if islands.contains(&island_of[seat]) {
                        0
                    } else {
                        new_island
                    }
            };
            let best = (0..edge.len())
                .min_by_key(|&index| merit(edge[index]) + (rng.bits() % 4) as i64)?;
            let seat = edge.remove(best);
            islands.extend((!islands.contains(&island_of[seat])).then_some(island_of[seat]));
            let anchor = waiting
                .iter()
                .position(|anchor| anchor.goals.binary_search(&seat).is_ok());
            bounds = bounds.union(Rect::around(cells[seat], 1, 1));
            pull = pull.filter(|_| anchor.is_none());
            patch.push((seat, anchor.map(|index| waiting.remove(index).member)));
            upset.extend(
                board.sitters[seat]
                    .into_iter()
                    .flat_map(|sitter| self.whole_groups(board, sitter)),
            );
            for &next in &self.joins[seat] {
                if !std::mem::replace(&mut is_seen[next], true) && !self.is_blocked(board, next) {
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

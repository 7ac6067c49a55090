//! A first seating in which teams take whole tables: they are laid one after another along a path through the room.

use super::task::Task;
use crate::planning::floor::{Floor, LARGEST_TABLE, Seat};
use crate::random::Rng;
use std::collections::VecDeque;

const TRIES: usize = 24;

/// How many of the waiting teams are looked at for each place.
const CHOICES: usize = 10;

/// The islands from the front, to the right and back again, each with its seats in the same way.
fn path(floor: &Floor) -> Vec<Vec<Seat>> {
    let mut islands = floor.islands.to_vec();
    islands.sort();
    let mut path = Vec::new();
    for (index, band) in islands
        .chunk_by(|one, next| floor.cells[one[0]].y == floor.cells[next[0]].y)
        .enumerate()
    {
        let way = if index % 2 == 0 { 1 } else { -1 };
        let mut band = band.to_vec();
        band.sort_by_key(|island| way * floor.cells[island[0]].x);
        for island in &mut band {
            // A deep island is taken in strips of two rows.
            let top = floor.cells[island[0]].y;
            island.sort_by_key(|&seat| {
                let cell = floor.cells[seat];
                let strip = (cell.y - top) / 2;
                (
                    strip,
                    if strip % 2 == 0 { way } else { -way } * cell.x,
                    if cell.x % 2 == 0 { cell.y } else { -cell.y },
                )
            });
        }
        path.extend(band);
    }
    path
}

struct Team {
    members: Vec<usize>,
    /// The set of people whom it is to sit near.
    circle: Option<usize>,
}

/// One way to lay the teams out, with how many teams were cut and how many islands all of them reach.
struct Laying {
    seats: Vec<(usize, Seat)>,
    flaws: (usize, usize),
}

fn lay(
    teams: &[Team],
    path: &[Vec<Seat>],
    largest: usize,
    mut spare: usize,
    rng: &mut Rng,
) -> Laying {
    let wanted: usize = teams
        .iter()
        .map(|team| team.members.len().next_multiple_of(largest) - team.members.len())
        .sum();
    let is_generous = largest <= LARGEST_TABLE
        && wanted <= spare
        && teams.iter().all(|team| team.members.len() > 2);
    let mut order = rng.shuffled(0..teams.len());
    order.sort_by_key(|&team| teams[team].circle.unwrap_or(usize::MAX));
    let mut waiting = VecDeque::from_iter(order.into_iter().map(|team| &teams[team]));
    let mut free = VecDeque::from_iter(
        path.iter()
            .filter(|island| !island.is_empty())
            .map(Vec::as_slice),
    );
    let mut laying = Laying {
        seats: Vec::new(),
        flaws: (0, 0),
    };
    while let (Some(room), Some(circle)) = (
        free.front().map(|seats| seats.len()),
        waiting.front().map(|team| team.circle),
    ) {
        // Whether a team that began here would reach an island too many, and the desks that it would leave in its last.
        let fit = |team: &Team| {
            let size = team.members.len();
            let more = size.saturating_sub(room).div_ceil(largest);
            (
                more >= size.div_ceil(largest),
                size <= largest,
                room + more * largest - size,
            )
        };
        let choices =
            (0..waiting.len().min(CHOICES)).filter(|&index| waiting[index].circle == circle);
        let choice = choices.min_by_key(|&index| {
            let (is_wasteful, is_small, left) = fit(waiting[index]);
            (is_wasteful, is_wasteful && is_small, left > 0)
        });
        let Some(team) = choice.and_then(|index| waiting.remove(index)) else {
            break;
        };
        let (is_wasteful, is_small, _) = fit(team);
        // With desks to spare, each team begins at a table of its own.
        let is_shared = room < largest && is_generous && free.len() > 1;
        if (is_wasteful || is_shared) && room <= spare {
            spare -= room;
            free.pop_front();
            waiting.push_front(team);
            continue;
        }
        laying.flaws.0 += usize::from(is_wasteful && is_small);
        let mut members = team.members.as_slice();
        while let Some(seats) = free.pop_front() {
            let count = members.len().min(seats.len());
            laying
                .seats
                .extend(members.iter().copied().zip(seats.iter().copied()));
            laying.flaws.1 += 1;
            members = &members[count..];
            if count < seats.len() {
                free.push_front(&seats[count..]);
            }
            if members.is_empty() {
                break;
            }
        }
    }
    laying
}

/// Seats the teams around those who have a seat already. The people of each of `circles` come one after another.
pub fn pack(task: &Task, circles: &[Vec<usize>], seats: &mut [Option<Seat>], rng: &mut Rng) {
    let mut circle_of = vec![None; seats.len()];
    for (circle, members) in circles.iter().enumerate().rev() {
        members
            .iter()
            .for_each(|&member| circle_of[member] = Some(circle));
    }
    let mut is_placed = Vec::from_iter(seats.iter().map(Option::is_some));
    let mut teams = Vec::new();
    for members in task.teams().chain(circles.iter().map(Vec::as_slice)) {
        let members = Vec::from_iter(
            members
                .iter()
                .copied()
                .filter(|&member| !std::mem::replace(&mut is_placed[member], true)),
        );
        if let Some(&first) = members.first() {
            teams.push(Team {
                members: rng.shuffled(members),
                circle: circle_of[first],
            });
        }
    }
    if teams.is_empty() {
        return;
    }
    let mut is_taken = vec![false; task.seats()];
    seats
        .iter()
        .flatten()
        .for_each(|&seat| is_taken[seat] = true);
    let mut path = path(&task.floor);
    path.iter_mut()
        .for_each(|island| island.retain(|&seat| !is_taken[seat]));
    let spare = task.seats() - is_placed.iter().filter(|&&is_placed| is_placed).count();
    let layings = (0..TRIES).map(|_| lay(&teams, &path, task.floor.largest_island, spare, rng));
    for (member, seat) in layings
        .min_by_key(|laying| laying.flaws)
        .into_iter()
        .flat_map(|laying| laying.seats)
    {
        seats[member] = Some(seat);
    }
}

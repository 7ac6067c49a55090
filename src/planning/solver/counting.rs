//! Conflicts that can be proved by counting desks, with no search.

use super::limits::Seats;
use super::task::{Kind, Task};
use crate::planning::floor::Seat;
use crate::planning::rules::RuleId;
use std::collections::BTreeSet;

/// The demands of some people who want fewer seats than they are, under the rules that count.
fn crowd(task: &Task, counts: &impl Fn(RuleId) -> bool) -> Option<Vec<usize>> {
    let limits = |person: usize| {
        task.limits_of(person)
            .filter(|&(index, _)| counts(task.demands[index].rule))
    };
    let allowed = |person: usize| {
        let lists: Vec<&Seats> = limits(person).map(|(_, seats)| seats).collect();
        let shortest = lists
            .iter()
            .min_by_key(|seats| seats.len())
            .map_or(&[][..], |seats| seats);
        shortest
            .iter()
            .copied()
            .filter(move |seat| lists.iter().all(|seats| seats.binary_search(seat).is_ok()))
    };
    let mut holders: Vec<Option<usize>> = vec![None; task.seats()];
    // For each seat, who last searched it, and the seat of the one who would move there.
    let mut came_from: Vec<(usize, Option<Seat>)> = vec![(usize::MAX, None); task.seats()];
    for person in (0..task.people.len()).filter(|&person| limits(person).next().is_some()) {
        // A search for a chain of people who can each make way for the one before.
        let (mut queue, mut next, mut free) = (vec![(person, None)], 0, None);
        while let (Some(&(seeker, own)), None) = (queue.get(next), free) {
            next += 1;
            free = allowed(seeker).find(|&seat| {
                if came_from[seat].0 != person {
                    came_from[seat] = (person, own);
                    queue.extend(holders[seat].map(|holder| (holder, Some(seat))));
                }
                holders[seat].is_none()
            });
        }
        let Some(mut seat) = free else {
            return Some(
                queue
                    .iter()
                    .flat_map(|&(seeker, _)| limits(seeker))
                    .map(|(index, _)| index)
                    .collect(),
            );
        };
        while let Some(earlier) = came_from[seat].1 {
            holders[seat] = holders[earlier];
            seat = earlier;
        }
        holders[seat] = Some(person);
    }
    None
}

/// A crowd that needs every one of its rules.
fn smallest_crowd(task: &Task) -> Option<Vec<usize>> {
    /// Each rule that is tried costs a search of the whole crowd.
    const MOST_TRIED: usize = 12;
    let rules_of = |demands: &[usize]| {
        BTreeSet::from_iter(demands.iter().map(|&index| task.demands[index].rule))
    };
    let mut demands = crowd(task, &|_| true)?;
    for spare in rules_of(&demands).into_iter().take(MOST_TRIED) {
        let rules = rules_of(&demands);
        demands = crowd(task, &|rule| rule != spare && rules.contains(&rule)).unwrap_or(demands);
    }
    Some(demands)
}

pub fn conflict(task: &Task) -> Option<Vec<usize>> {
    // Of a group that sits apart, each table takes only one.
    let floor = &task.floor;
    let places: usize = floor
        .islands
        .iter()
        .map(|island| {
            if floor.is_at_a_table(island[0]) {
                1
            } else {
                island.len()
            }
        })
        .sum();
    let too_many = task
        .demands
        .iter()
        .position(|demand| matches!(demand.kind, Kind::Apart(_)) && demand.members.len() > places);
    too_many
        .map(|index| vec![index])
        .or_else(|| smallest_crowd(task))
}

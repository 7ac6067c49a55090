//! Seats people in plain rows, which have no gaps. Each goes straight to a row, and any row that is then too
//! full passes people on.

use super::chart::{Chart, Desk, PersonId};
use super::plan::Plan;
use crate::random::Rng;
use pathfinding::prelude::bfs;
use std::collections::BTreeMap;

/// Past this many comparisons, joiners are seated without counting whom they would shift.
const MOST_WEIGHED: usize = 5_000_000;

/// Someone whom rules claim for different rows sits by the first.
fn choices(plan: &Plan, id: PersonId) -> Vec<usize> {
    let rows = plan.rows_for(id);
    if rows.is_empty() {
        plan.rules.rule[plan.claims(id)[0]].rows().collect()
    } else {
        rows
    }
}

fn is_full(plan: &Plan, row: usize, people: usize) -> bool {
    plan.desks_in(row).is_some_and(|desks| people >= desks)
}

fn emptiest(plan: &Plan, id: PersonId, people_in: impl Fn(usize) -> usize) -> usize {
    let rows = choices(plan, id).into_iter();
    rows.min_by_key(|&row| (is_full(plan, row, people_in(row)), people_in(row)))
        .unwrap_or(0)
}

/// Those with the least choice come first.
fn unseated(plan: &Plan, chart: &Chart) -> Vec<PersonId> {
    let desks = chart.desks(plan.people.len());
    let mut people: Vec<PersonId> = plan.everyone().filter(|id| desks[id.0].is_none()).collect();
    people.sort_by_cached_key(|&id| (freedom(plan, id), plan.sort_key(id)));
    people
}

fn freedom(plan: &Plan, id: PersonId) -> usize {
    if plan.claims(id).is_empty() {
        usize::MAX
    } else {
        choices(plan, id).len()
    }
}

/// Where someone belongs in a row.
pub fn place_for(plan: &Plan, id: PersonId, row: &[PersonId]) -> usize {
    if plan.rules.is_ordered() {
        row.partition_point(|&other| plan.rank(other) <= plan.rank(id))
    } else {
        row.len()
    }
}

/// Moves people out of rows that are too full, along the shortest chain of rows that ends in a free desk.
/// A row stays too full only if no seating of those who may move could help it.
fn make_room(plan: &Plan, chart: Chart, may_move: impl Fn(PersonId) -> bool) -> Chart {
    let mut rows = chart.rows();
    let spare = |rows: &[Vec<PersonId>], row: usize| {
        plan.desks_in(row).map_or(isize::MAX, |desks| {
            desks as isize - rows[row].len() as isize
        })
    };
    let mut reach: BTreeMap<&[usize], Vec<usize>> = BTreeMap::new();
    let mut has_moved = false;
    for full in 0..rows.len().min(plan.rows) {
        while spare(&rows, full) < 0 && (0..plan.rows).any(|row| spare(&rows, row) > 0) {
            let onward = |&row: &usize| {
                let people = rows[row].iter().filter(|&&id| may_move(id));
                let kinds = BTreeMap::from_iter(people.map(|&id| (plan.claims(id), id)));
                let rows = kinds.into_iter().flat_map(|(kind, id)| {
                    reach
                        .entry(kind)
                        .or_insert_with(|| choices(plan, id))
                        .clone()
                });
                Vec::from_iter(rows)
            };
            let Some(chain) = bfs(&full, onward, |&row| spare(&rows, row) > 0) else {
                break;
            };
            let can_go = |id: PersonId, to: usize| {
                may_move(id)
                    && reach
                        .get(plan.claims(id))
                        .is_some_and(|rows| rows.contains(&to))
            };
            let able = chain.windows(2).map(|step| {
                rows[step[0]]
                    .iter()
                    .filter(|&&id| can_go(id, step[1]))
                    .count()
            });
            let wanted = (-spare(&rows, full)).min(spare(&rows, chain[chain.len() - 1])) as usize;
            let count = able.fold(wanted, usize::min);
            for step in chain.windows(2).rev() {
                let (from, to) = (step[0], step[1]);
                let places = (0..rows[from].len())
                    .rev()
                    .filter(|&place| can_go(rows[from][place], to));
                for place in Vec::from_iter(places.take(count)) {
                    let id = rows[from].swap_remove(place);
                    rows[to].push(id);
                }
            }
            has_moved = true;
        }
    }
    if has_moved && plan.rules.is_ordered() {
        for (row, old) in rows.iter_mut().zip(chart.rows()) {
            if *row != old {
                row.sort_by_cached_key(|&id| plan.sort_key(id));
            }
        }
    }
    Chart::of_rows(rows)
}

/// The chart by the rules alone. With `chance`, what they leave open is drawn by lot.
pub fn afresh(plan: &Plan, mut chance: Option<Rng>) -> Chart {
    let mut people = unseated(plan, &Chart::default());
    if let Some(chance) = &mut chance {
        chance.shuffle(&mut people);
        people.sort_by_cached_key(|&id| freedom(plan, id));
    }
    let mut rows = vec![Vec::new(); plan.rows];
    for id in people {
        let row = emptiest(plan, id, |row| rows[row].len());
        rows[row].push(id);
    }
    for row in &mut rows {
        match &mut chance {
            _ if plan.rules.is_ordered() => row.sort_by_cached_key(|&id| plan.sort_key(id)),
            Some(chance) => chance.shuffle(row),
            None => row.sort_unstable(),
        }
    }
    make_room(plan, Chart::of_rows(rows), |_| true)
}

/// Seats the rest, and leaves everyone else in their row and their order.
pub fn around(plan: &Plan, chart: &Chart) -> Chart {
    let mut rows = chart.rows();
    rows.resize(rows.len().max(plan.rows), Vec::new());
    for id in unseated(plan, chart) {
        let row = emptiest(plan, id, |row| rows[row].len());
        let place = place_for(plan, id, &rows[row]);
        rows[row].insert(place, id);
    }
    let desks = chart.desks(plan.people.len());
    make_room(plan, Chart::of_rows(rows), |id| desks[id.0].is_none())
}

/// Keeps the rules while few change desk. The chart may have gaps where people have left.
pub fn nearest(plan: &Plan, chart: &Chart) -> Chart {
    let mut kept = plan.empty_chart();
    for (desk, id) in chart.seated() {
        if choices(plan, id).contains(&desk.row) && !is_full(plan, desk.row, desk.place) {
            kept.put(desk, Some(id));
        }
    }
    let desks = kept.desks(plan.people.len());
    let chart = if plan.rules.is_ordered() {
        file_in(plan, &kept)
    } else {
        fill_gaps(plan, kept)
    };
    // Those who keep their row are moved only if the others cannot make room.
    let chart = make_room(plan, chart, |id| desks[id.0].is_none());
    make_room(plan, chart, |_| true)
}

fn file_in(plan: &Plan, kept: &Chart) -> Chart {
    let homes = kept.desks(plan.people.len());
    let mut rows = kept.rows();
    rows.iter_mut()
        .for_each(|row| row.sort_by_key(|&id| plan.rank(id)));
    let joiners = unseated(plan, kept);
    let weighed = MOST_WEIGHED / joiners.len().max(1) / plan.rows;
    for id in joiners {
        let shifted = |row: usize| -> isize {
            let is_home =
                |other: PersonId, place| isize::from(homes[other.0] == Some(Desk { row, place }));
            let behind = rows[row]
                .iter()
                .enumerate()
                .skip(place_for(plan, id, &rows[row]));
            behind
                .take(weighed)
                .map(|(place, &other)| is_home(other, place) - is_home(other, place + 1))
                .sum()
        };
        let cost = |&row: &usize| {
            (
                is_full(plan, row, rows[row].len()),
                shifted(row),
                rows[row].len(),
            )
        };
        let row = choices(plan, id).into_iter().min_by_key(cost).unwrap_or(0);
        let place = place_for(plan, id, &rows[row]);
        rows[row].insert(place, id);
    }
    Chart::of_rows(rows)
}

/// Joiners take leavers' desks, and the last in a row takes any that is still empty.
fn fill_gaps(plan: &Plan, mut chart: Chart) -> Chart {
    let gaps_in = |row: &Vec<Option<PersonId>>| {
        (0..row.len())
            .rev()
            .filter(|&place| row[place].is_none())
            .collect()
    };
    let mut gaps: Vec<Vec<usize>> = chart.places.iter().map(gaps_in).collect();
    for id in unseated(plan, &chart) {
        let gap = choices(plan, id).into_iter().find_map(|row| {
            Some(Desk {
                row,
                place: gaps[row].pop()?,
            })
        });
        let desk = gap.unwrap_or_else(|| {
            let row = emptiest(plan, id, |row| chart.places[row].len());
            Desk {
                row,
                place: chart.places[row].len(),
            }
        });
        chart.put(desk, Some(id));
    }
    for (row, gaps) in chart.places.iter_mut().zip(gaps) {
        for place in gaps {
            row.swap_remove(place);
        }
    }
    chart
}

//! A plan on a floor as the solver sees it: numbered people and seats, and demands on them.

use crate::planning::chart::{Chart, PersonId};
use crate::planning::floor::{Floor, Seat};
use crate::planning::plan::Plan;
use crate::planning::rules::RuleId;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What is to become of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Seat everyone anew.
    Afresh,
    /// Keep the rules, and move as few as possible.
    Nearest,
    /// Move nobody, and seat the rest as well as can be.
    Around,
}

pub enum Kind {
    /// The one member sits at a seat that is marked.
    Within(Rc<[bool]>),
    Together,
    Apart,
    /// Whoever sits in this row is in order. It has no members.
    Ordered(usize),
}

pub struct Demand {
    pub rule: RuleId,
    pub kind: Kind,
    pub members: Vec<usize>,
}

pub struct Task {
    pub floor: Floor,
    /// Those who get a desk, when there are too few for all.
    pub people: Vec<PersonId>,
    pub ranks: Vec<usize>,
    pub demands: Vec<Demand>,
    pub demands_of: Vec<Vec<usize>>,
    /// The demand for order in each row, if there is one.
    pub order_of: Vec<usize>,
    /// Where each sat, if that counts.
    pub homes: Vec<Option<Seat>>,
}

impl Task {
    pub fn new(plan: &Plan, floor: &Floor, chart: &Chart, goal: Goal) -> Self {
        let desks = chart.desks(plan.people.len());
        let home_of = |id: PersonId| {
            desks[id.0]
                .and_then(|desk| floor.seat(desk))
                .filter(|_| goal != Goal::Afresh)
        };
        let mut people: Vec<PersonId> = plan.everyone().collect();
        people.sort_by_cached_key(|&id| {
            (
                home_of(id).is_none(),
                plan.pins_of(id).next().is_none(),
                plan.is_free(id),
                plan.sort_key(id),
            )
        });
        people.truncate(floor.cells.len());
        let mut numbers = vec![None; plan.people.len()];
        for (number, id) in people.iter().enumerate() {
            numbers[id.0] = Some(number);
        }

        let seats = 0..floor.cells.len();
        let mut demands = Vec::new();
        for pin in &plan.pins {
            let only = seats
                .clone()
                .map(|seat| floor.desk(seat) == pin.desk)
                .collect();
            let members = Vec::from_iter(numbers[pin.person.0]);
            demands.push(Demand {
                rule: pin.rule,
                kind: Kind::Within(only),
                members,
            });
        }
        for (index, rule) in plan.rules.rule.iter().enumerate() {
            let rows: Rc<[bool]> = seats
                .clone()
                .map(|seat| rule.rows().any(|row| row == floor.desk(seat).row))
                .collect();
            let claimed =
                (0..people.len()).filter(|&person| plan.claims(people[person]).contains(&index));
            demands.extend(claimed.map(|person| Demand {
                rule: RuleId::Row(index),
                kind: Kind::Within(Rc::clone(&rows)),
                members: vec![person],
            }));
        }
        for bond in &plan.bonds {
            let kind = if let RuleId::Together(_) = bond.rule {
                Kind::Together
            } else {
                Kind::Apart
            };
            let mut members: Vec<usize> = bond
                .members
                .iter()
                .filter_map(|member| numbers[member.0])
                .collect();
            members.sort_unstable();
            demands.push(Demand {
                rule: bond.rule,
                kind,
                members,
            });
        }
        demands.retain(|demand| !demand.members.is_empty());
        let mut demands_of = vec![Vec::new(); people.len()];
        for (index, demand) in demands.iter().enumerate() {
            demand
                .members
                .iter()
                .for_each(|&member| demands_of[member].push(index));
        }
        let mut order_of = Vec::new();
        for row in (0..floor.rows.len()).filter(|_| plan.rules.is_ordered()) {
            order_of.push(demands.len());
            demands.push(Demand {
                rule: RuleId::Order,
                kind: Kind::Ordered(row),
                members: Vec::new(),
            });
        }
        Self {
            floor: floor.clone(),
            ranks: people.iter().map(|&id| plan.rank(id)).collect(),
            homes: people.iter().map(|&id| home_of(id)).collect(),
            people,
            demands,
            demands_of,
            order_of,
        }
    }

    pub fn seats(&self) -> usize {
        self.floor.cells.len()
    }

    pub fn limits_of(&self, person: usize) -> impl Iterator<Item = (usize, &[bool])> {
        self.demands_of[person]
            .iter()
            .filter_map(|&index| match &self.demands[index].kind {
                Kind::Within(seats) => Some((index, &**seats)),
                _ => None,
            })
    }

    pub fn allows(&self, person: usize, seat: Seat) -> bool {
        self.limits_of(person).all(|(_, seats)| seats[seat])
    }

    pub fn is_away(&self, person: usize, seat: Seat) -> bool {
        self.homes[person].is_some_and(|home| home != seat)
    }

    pub fn moves(&self, seats: &[Seat]) -> usize {
        seats
            .iter()
            .enumerate()
            .filter(|&(person, &seat)| self.is_away(person, seat))
            .count()
    }

    /// Seats whoever has no seat: at home if that is free, and else at the first that is.
    pub fn complete(&self, mut seats: Vec<Option<Seat>>, order: &[usize]) -> Vec<Seat> {
        let mut is_taken = vec![false; self.seats()];
        seats
            .iter()
            .flatten()
            .for_each(|&seat| is_taken[seat] = true);
        for (seat, home) in seats.iter_mut().zip(&self.homes) {
            if let (None, &Some(home)) = (*seat, home)
                && !is_taken[home]
            {
                is_taken[home] = true;
                *seat = Some(home);
            }
        }
        let mut free = (0..self.seats()).filter(|&seat| !is_taken[seat]);
        for &person in order {
            seats[person] = seats[person].or_else(|| free.next());
        }
        seats.into_iter().flatten().collect()
    }

    pub fn chart(&self, seats: &[Seat]) -> Chart {
        let mut chart = self.floor.empty_chart();
        for (&id, &seat) in self.people.iter().zip(seats) {
            chart.put(self.floor.desk(seat), Some(id));
        }
        chart
    }

    /// The demands of some people who want fewer seats than they are, if there are such.
    pub fn crowding(&self) -> Option<Vec<usize>> {
        let mut holders: Vec<Option<usize>> = vec![None; self.seats()];
        for person in
            (0..self.people.len()).filter(|&person| self.limits_of(person).next().is_some())
        {
            // A search for a chain of people who can each make way for the one before.
            let mut came_from: Vec<Option<Option<Seat>>> = vec![None; self.seats()];
            let mut queue = vec![(person, None)];
            let mut next = 0;
            let mut free = None;
            while let (Some(&(seeker, own)), None) = (queue.get(next), free) {
                next += 1;
                for seat in (0..self.seats()).filter(|&seat| self.allows(seeker, seat)) {
                    if came_from[seat].is_none() {
                        came_from[seat] = Some(own);
                        match holders[seat] {
                            Some(holder) => queue.push((holder, Some(seat))),
                            None => free = free.or(Some(seat)),
                        }
                    }
                }
            }
            let Some(mut seat) = free else {
                return Some(
                    queue
                        .iter()
                        .flat_map(|&(seeker, _)| self.limits_of(seeker))
                        .map(|(index, _)| index)
                        .collect(),
                );
            };
            while let Some(Some(earlier)) = came_from[seat] {
                holders[seat] = holders[earlier];
                seat = earlier;
            }
            holders[seat] = Some(person);
        }
        None
    }
}

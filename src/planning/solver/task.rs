//! A plan on a floor as the solver sees it: numbered people and seats, and demands on them.
//!
//! People who share a desk are one party, and the search treats each party as one person.

use super::brief::Goal;
use super::limits::{Limits, Seats};
use super::sharing::{Party, Sharing};
use crate::planning::chart::{Chart, PersonId};
use crate::planning::floor::{Floor, Seat};
use crate::planning::plan::Plan;
use crate::planning::rules::RuleId;
use crate::random::Rng;

use std::rc::Rc;

pub enum Kind {
    /// The one member sits at one of these seats.
    Within(Seats),
    Together,
    /// No two members are neighbours, or fewer than so many places apart.
    Apart(i32),
    /// Whoever sits in this row is in order. It has no members.
    Ordered(usize),
}

pub struct Demand {
    pub rule: RuleId,
    pub kind: Kind,
    pub members: Vec<usize>,
    /// Those of the members' people whom the rule is about.
    pub people: Vec<PersonId>,
}

pub struct Task {
    pub floor: Floor,
    /// Those who get a desk, when there are too few for all.
    pub people: Vec<Party>,
    /// For each of the plan's people, their place among those.
    pub numbers: Vec<Option<usize>>,
    pub ranks: Vec<usize>,
    pub demands: Vec<Demand>,
    pub demands_of: Vec<Vec<usize>>,
    /// The demand for order in each row, if there is one.
    pub order_of: Vec<usize>,
    /// Where each sat, if that counts.
    pub homes: Vec<Option<Seat>>,
    pub pins: Vec<Option<Seat>>,
}

impl Task {
    pub fn new(
        plan: &Plan,
        floor: &Floor,
        chart: &Chart,
        goal: Goal,
        attempt: usize,
        rng: &mut Rng,
    ) -> Self {
        let desks = chart.desks(plan.people.len()).into_iter();
        let homes =
            Vec::from_iter(desks.map(|desk| floor.seat(desk?).filter(|_| goal != Goal::Afresh)));
        let limits = Limits::of_everyone(plan, floor);
        let mut people = Sharing {
            plan,
            limits: &limits,
            homes: &homes,
            desks: floor.cells.len(),
            largest_island: floor.largest_island,
            goal,
            attempt,
        }
        .parties(rng);
        let pin_of = |party: &Party| party.people.iter().find_map(|id| limits[id.0].pin());
        people.sort_by_cached_key(|party| {
            let first = party.people[0];
            let is_free = party.seats.is_none() && plan.bonds_of(first).is_empty();
            (
                party.home.is_none(),
                pin_of(party).is_none(),
                is_free,
                plan.sort_key(first),
            )
        });
        people.truncate(floor.cells.len());
        let mut numbers = vec![None; plan.people.len()];
        let mut demands = Vec::new();
        for (number, party) in people.iter().enumerate() {
            for &id in &party.people {
                numbers[id.0] = Some(number);
                demands.extend(limits[id.0].by_rule.iter().map(|(rule, seats)| Demand {
                    rule: *rule,
                    kind: Kind::Within(Rc::clone(seats)),
                    members: vec![number],
                    people: vec![id],
                }));
            }
        }
        let mut task = Self {
            floor: floor.clone(),
            ranks: people
                .iter()
                .map(|party| plan.rank(party.people[0]))
                .collect(),
            homes: people.iter().map(|party| party.home).collect(),
            pins: people.iter().map(pin_of).collect(),
            demands_of: vec![Vec::new(); people.len()],
            order_of: Vec::new(),

            people,
            numbers,
            demands,
        };
        task.add_bonds(plan);
        for row in (0..floor.rows.len()).filter(|_| plan.rules.is_ordered()) {
            task.order_of.push(task.demands.len());
            task.demands.push(Demand {
                rule: RuleId::Order,
                kind: Kind::Ordered(row),
                members: Vec::new(),
                people: Vec::new(),
            });
        }
        for (index, demand) in task.demands.iter().enumerate() {
            demand
                .members
                .iter()
                .for_each(|&member| task.demands_of[member].push(index));
        }
        task
    }

    fn add_bonds(&mut self, plan: &Plan) {
        for bond in &plan.bonds {
            let kind = match bond.rule {
                RuleId::Together(_) => Kind::Together,
                rule => Kind::Apart(plan.rules.distance_of(rule)),
            };
            let members = self.numbers_of(&bond.members);
            if !members.is_empty() {
                self.demands.push(Demand {
                    rule: bond.rule,
                    kind,
                    members,
                    people: bond.members.clone(),
                });
            }
        }
    }

    /// In order, and each once.
    pub fn numbers_of(&self, people: &[PersonId]) -> Vec<usize> {
        let mut numbers = Vec::from_iter(people.iter().filter_map(|id| self.numbers[id.0]));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    pub fn seats(&self) -> usize {
        self.floor.cells.len()
    }

    pub fn is_short_of_desks(&self) -> bool {
        self.numbers.contains(&None)
    }

    pub fn teams(&self) -> impl Iterator<Item = &[usize]> {
        self.demands
            .iter()
            .filter(|demand| matches!(demand.kind, Kind::Together))
            .map(|demand| demand.members.as_slice())
    }

    /// The members of someone's first team.
    pub fn team_of(&self, person: usize) -> Option<&[usize]> {
        let mut demands = self.demands_of[person]
            .iter()
            .map(|&index| &self.demands[index]);
        Some(
            &demands
                .find(|demand| matches!(demand.kind, Kind::Together))?
                .members,
        )
    }

    pub fn limits_of(&self, person: usize) -> impl Iterator<Item = (usize, &Seats)> {
        self.demands_of[person]
            .iter()
            .filter_map(|&index| match &self.demands[index].kind {
                Kind::Within(seats) => Some((index, seats)),
                _ => None,
            })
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
        for (party, &seat) in self.people.iter().zip(seats) {
            chart.put(self.floor.desk(seat), party.people.iter().copied());
        }
        chart
    }
}

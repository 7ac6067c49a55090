//! The seats to which pins, rows and needs limit each person.

use crate::planning::chart::PersonId;
use crate::planning::floor::{Floor, Seat};
use crate::planning::plan::Plan;
use crate::planning::rules::{Rule, RuleId};
use rustc_hash::FxHashMap;

use std::rc::Rc;

/// In order.
pub type Seats = Rc<[Seat]>;

pub fn common(one: &Seats, other: &Seats) -> Seats {
    if Rc::ptr_eq(one, other) {
        return Rc::clone(one);
    }
    one.iter()
        .copied()
        .filter(|seat| other.binary_search(seat).is_ok())
        .collect()
}

#[derive(Clone, Default)]
pub struct Limits {
    /// What each rule allows.
    pub by_rule: Vec<(RuleId, Seats)>,
    /// What they all allow. People with the same limits share one list.
    pub seats: Option<Seats>,
}

impl Limits {
    /// For each person.
    pub fn of_everyone(plan: &Plan, floor: &Floor) -> Vec<Self> {
        let all = 0..floor.cells.len();
        let rows_of = |rule: &Rule| -> Seats {
            all.clone()
                .filter(|&seat| rule.rows().any(|row| row == floor.desk(seat).row))
                .collect()
        };
        let rows = Vec::from_iter(plan.rules.rule.iter().map(rows_of));
        let mut known = FxHashMap::default();
        let limits_of = |id: PersonId| {
            let shared = known
                .entry((plan.claims(id), plan.needs(id)))
                .or_insert_with(|| {
                    let mut limits = Self::default();
                    for &rule in plan.claims(id) {
                        limits.add(RuleId::Row(rule), Rc::clone(&rows[rule]));
                    }
                    if !plan.needs(id).is_empty() {
                        limits.add(
                            RuleId::Needs,
                            all.clone()
                                .filter(|&seat| plan.has_what_they_need(id, seat))
                                .collect(),
                        );
                    }
                    limits
                });
            shared.clone()
        };
        let mut limits = Vec::from_iter(plan.everyone().map(limits_of));
        for pin in &plan.pins {
            limits[pin.person.0].add(pin.rule, floor.seat(pin.desk).into_iter().collect());
        }
        limits
    }

    fn add(&mut self, rule: RuleId, seats: Seats) {
        self.seats = Some(common(&seats, self.seats.as_ref().unwrap_or(&seats)));
        self.by_rule.push((rule, seats));
    }

    pub fn pin(&self) -> Option<Seat> {
        let (_, seats) = self
            .by_rule
            .iter()
            .find(|(rule, _)| matches!(rule, RuleId::Fixed(_)))?;
        seats.first().copied()
    }
}

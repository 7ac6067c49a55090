//! How a search ended, and why its chart breaks rules if it does.

use super::task::Task;
use crate::planning::chart::PersonId;
use crate::planning::days::Day;
use crate::planning::plan::Plan;
use crate::planning::roster::listed;
use crate::planning::rules::RuleId;
use crate::words::{Message, msg};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    TooFewDesks,
    /// No chart on this floor keeps these rules for these people.
    Impossible(BTreeSet<RuleId>, BTreeSet<PersonId>),
    NotFound,
}

impl Verdict {
    /// For demands that the task's parties cannot meet together. If their people could share desks in another way, that
    /// proves nothing.
    pub(super) fn of_conflict(plan: &Plan, task: &Task, conflict: &[usize]) -> Self {
        let demands = conflict.iter().map(|&index| &task.demands[index]);
        let people = BTreeSet::from_iter(
            demands
                .clone()
                .flat_map(|demand| demand.people.iter().copied()),
        );
        let rules = BTreeSet::from_iter(demands.clone().map(|demand| demand.rule));
        let all_quarrel = conflict.len() == 1 && matches!(rules.first(), Some(RuleId::Apart(_)));
        let everyone = if rules.contains(&RuleId::Order) {
            plan.everyone().collect()
        } else {
            people.clone()
        };
        let days = BTreeSet::from_iter(everyone.iter().map(|&id| plan.days(id)));
        let could_share = days
            .iter()
            .any(|&one| days.iter().any(|&other| !one.overlap(other)));
        if could_share && !all_quarrel {
            Self::NotFound
        } else {
            Self::Impossible(rules, people)
        }
    }

    fn too_few_desks(plan: &Plan, desks: usize) -> Message {
        if plan.rules.days.is_none() {
            return msg!("planning-too-few-desks", desks, people = plan.people.len());
        }
        let mut counts = Day::iter().map(|day| {
            (
                day,
                plan.everyone().filter(|&id| plan.days(id).has(day)).count(),
            )
        });
        match counts.find(|&(_, people)| people > desks) {
            Some((day, people)) => msg!(
                "planning-too-few-desks-on",
                desks,
                people,
                day = day.label()
            ),
            None => msg!("planning-too-few-to-share"),
        }
    }

    /// Why the chart breaks rules, if it does.
    pub fn explain(&self, plan: &Plan) -> Option<Message> {
        let desks = plan.floor.as_ref().map_or(0, |floor| floor.cells.len());
        // A floor that the rules leave open might have been larger.
        let is_floor_given = plan.rules.floor.is_some() || plan.rules.desks_per_row.is_some();
        Some(match self {
            Self::Solved => return None,
            Self::TooFewDesks => Self::too_few_desks(plan, desks),
            Self::Impossible(rules, people) => {
                let rules = listed(rules.iter().map(|&rule| plan.cite(rule)));
                let names = listed(people.iter().map(|&id| plan.distinct_name(id)));
                let rows = plan.rows;
                match (is_floor_given, people.is_empty()) {
                    (true, true) => msg!("planning-impossible", rules),
                    (true, false) => msg!("planning-impossible-for", names, rules),
                    (false, true) => msg!("planning-conflict", desks, rows, rules),
                    (false, false) => msg!("planning-conflict-for", desks, names, rows, rules),
                }
            }
            Self::NotFound => msg!("planning-not-found"),
        })
    }
}

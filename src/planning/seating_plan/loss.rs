//! What a change to a plan would take away, so that the user can be asked first.

use super::SeatingPlan;
use crate::planning::roster::PersonKey;
use crate::planning::rules::{RuleId, Rules};
use rustc_hash::FxHashSet;
use serde_json::json;
use std::rc::Rc;

#[derive(Default)]
pub struct Losses {
    pub people: Vec<PersonKey>,
    /// The old plan's rules that would go, or lose someone.
    pub rules: Vec<RuleId>,
    /// Places among the old plan's preferences.
    pub preferences: Vec<usize>,
}

/// What a rule asks for. A pin is the same rule when its desk is moved or renumbered.
fn essence(rules: &Rules, id: RuleId) -> String {
    let json = match id {
        RuleId::Order => json!({ "order": rules.order_by }),
        RuleId::Row(index) => json!({ "row": rules.rule[index] }),
        RuleId::Together(index) => json!({ "together": rules.together[index] }),
        RuleId::Apart(index) => json!({ "apart": rules.apart[index] }),
        RuleId::Needs => json!({ "needs": rules.needs }),
        RuleId::Days => json!({ "days": rules.days }),
        RuleId::Fixed(index) => json!({ "fixed": rules.fixed[index].person }),
    };
    json.to_string()
}

impl Losses {
    pub fn between(old: &SeatingPlan, new: &SeatingPlan) -> Self {
        let mut losses = Self::default();
        if !Rc::ptr_eq(&old.list, &new.list) {
            let staying = FxHashSet::from_iter(new.list.all_lines().filter_map(|line| line.key));
            losses.people.extend(
                old.list
                    .lines
                    .iter()
                    .filter_map(|line| line.key)
                    .filter(|key| !staying.contains(key)),
            );
        }
        if old.rules != new.rules {
            let staying = FxHashSet::from_iter(new.rules.ids().map(|id| essence(&new.rules, id)));
            losses.preferences.extend(
                (0..old.rules.prefer.len())
                    .filter(|&index| !new.rules.prefer.contains(&old.rules.prefer[index])),
            );
            losses.rules.extend(
                old.rules
                    .ids()
                    .filter(|&id| !staying.contains(&essence(&old.rules, id))),
            );
        }
        losses
    }
}

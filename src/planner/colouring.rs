//! People told apart by one of their columns.

use crate::planning::chart::PersonId;
use crate::planning::order;
use crate::planning::plan::Plan;
use crate::planning::quantity::Quantity;

pub struct Colouring {
    pub values: Vec<String>,
    /// For each person, which of those is theirs.
    pub shades: Vec<Option<usize>>,
}

impl Colouring {
    /// `None` if the plan has no such column.
    pub fn of(plan: &Plan, title: &str) -> Option<Self> {
        let quantity = Quantity::named(title, &plan.roster).ok()?;
        let lines: Vec<_> = plan.everyone().map(|id| plan.line(id)).collect();
        let ranks = order::of(
            quantity,
            &lines,
            &plan.roster,
            &plan.roster.columns,
            &plan.rules,
        );
        let mut people: Vec<PersonId> = plan
            .everyone()
            .filter(|&id| !plan.read(quantity, id).text.is_empty())
            .collect();
        people.sort_by_key(|id| ranks[id.0]);
        let mut colouring = Self {
            values: Vec::new(),
            shades: vec![None; plan.people.len()],
        };
        for alike in people.chunk_by(|one, next| ranks[one.0] == ranks[next.0]) {
            for id in alike {
                colouring.shades[id.0] = Some(colouring.values.len());
            }
            colouring
                .values
                .push(plan.read(quantity, alike[0]).text.into_owned());
        }
        Some(colouring)
    }
}

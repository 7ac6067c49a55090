//! Holds any chart against the rules. It knows nothing of how the chart was made.

use super::plan::{Chart, PersonId, Plan};
use crate::stage::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Seated this many times, which is not once.
    NotOnce(PersonId, usize),
    /// Rules that want different rows claim this person, who sits in `row`.
    Conflict {
        person: PersonId,
        row: usize,
    },
    WrongRow {
        person: PersonId,
        row: usize,
    },
    OutOfOrder {
        person: PersonId,
        after: PersonId,
    },
    Overfull {
        row: usize,
        people: usize,
    },
}

pub fn check(plan: &Plan, chart: &Chart) -> Vec<Problem> {
    let (mut problems, mut seatings) = (Vec::new(), vec![0; plan.roster.people.len()]);
    for (row, people) in chart.0.iter().enumerate() {
        let desks = if row < plan.rules.rows {
            plan.rules.desks.get(row).copied()
        } else {
            Some(0)
        };
        problems.extend(
            desks
                .filter(|&desks| people.len() > desks)
                .map(|_| Problem::Overfull {
                    row,
                    people: people.len(),
                }),
        );
        for (place, &person) in people.iter().enumerate() {
            seatings[person.0] += 1;
            let mut wanted = plan
                .claims(person)
                .iter()
                .map(|&rule| plan.rules.rules[rule].row);
            match wanted.next() {
                Some(first) if wanted.any(|other| other != first) => {
                    problems.push(Problem::Conflict { person, row })
                }
                Some(first) if first != row => problems.push(Problem::WrongRow { person, row }),
                _ => {}
            }
            let after = people[..place]
                .last()
                .filter(|&&after| plan.rules.alphabetical && plan.rank(after) > plan.rank(person));
            problems.extend(after.map(|&after| Problem::OutOfOrder { person, after }));
        }
    }
    problems.extend(
        plan.everyone()
            .zip(seatings)
            .filter(|&(_, times)| times != 1)
            .map(|(person, times)| Problem::NotOnce(person, times)),
    );
    problems
}

impl Problem {
    pub fn person(self) -> Option<PersonId> {
        match self {
            Self::NotOnce(person, _)
            | Self::Conflict { person, .. }
            | Self::WrongRow { person, .. }
            | Self::OutOfOrder { person, .. } => Some(person),
            Self::Overfull { .. } => None,
        }
    }

    /// The name of the person, or of the row.
    pub fn subject(self, plan: &Plan) -> String {
        match self {
            Self::Overfull { row, .. } => format!("Row {}", row + 1),
            _ => self
                .person()
                .map(|person| plan.person(person).name.clone())
                .unwrap_or_default(),
        }
    }

    pub fn reason(self, plan: &Plan) -> String {
        let rules_for = |person: PersonId| {
            let named = plan
                .claims(person)
                .iter()
                .map(|&rule| plan.rules.cite(rule));
            named.collect::<Vec<_>>().join(" and ")
        };
        match self {
            Self::NotOnce(_, times) => format!("is seated {}", counted(times, "time")),
            Self::Conflict { person, row } => {
                format!(
                    "is claimed by {}, and sits in row {}",
                    rules_for(person),
                    row + 1
                )
            }
            Self::WrongRow { person, row } => {
                format!("sits in row {}, against {}", row + 1, rules_for(person))
            }
            Self::OutOfOrder { after, .. } => {
                format!(
                    "sits after {}, against rule 1 (alphabetical order)",
                    plan.person(after).name
                )
            }
            Self::Overfull { row, people } => {
                format!(
                    "is overfull: {people} seated at {}",
                    counted(plan.rules.desks.get(row).copied().unwrap_or(0), "desk")
                )
            }
        }
    }

    pub fn sentence(self, plan: &Plan) -> String {
        let subject = self
            .person()
            .map_or_else(|| self.subject(plan), |person| plan.distinct_name(person));
        format!("{subject} {}.", self.reason(plan))
    }
}

//! Holds any chart against the rules. It knows nothing of how the chart was made.

use super::chart::{Chart, Desk, PersonId};
use super::floor::Seat;
use super::moving;
use super::plan::{Bond, Plan};
use super::rules::RuleId;
use crate::words::{List, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Unseated(PersonId),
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
    /// Cut off from the largest part of their group, where `other` sits.
    Astray {
        person: PersonId,
        other: PersonId,
        rule: RuleId,
    },
    Touching {
        person: PersonId,
        other: PersonId,
        rule: RuleId,
    },
    Unfixed {
        person: PersonId,
        desk: Desk,
        rule: RuleId,
    },
    /// Their desk lacks a feature that they need.
    Unsuited(PersonId),
    /// They share a desk, and come in on the same day.
    Clash {
        person: PersonId,
        other: PersonId,
    },
}

struct Judge<'a> {
    plan: &'a Plan,
    chart: &'a Chart,
    desks: &'a [Option<Desk>],
}

impl Judge<'_> {
    /// What is wrong with where one person sits, leaving their groups aside.
    fn person(&self, person: PersonId, problems: &mut Vec<Problem>) {
        let plan = self.plan;
        let Some(desk @ Desk { row, place }) = self.desks[person.0] else {
            return problems.push(Problem::Unseated(person));
        };
        if !plan.may_sit_in(person, row) {
            let is_torn = plan.rows_for(person).is_empty();
            problems.push(if is_torn {
                Problem::Conflict { person, row }
            } else {
                Problem::WrongRow { person, row }
            });
        }
        let before = self.chart.places[row][..place]
            .iter()
            .rev()
            .flatten()
            .next();
        // A shared desk is in order if its first person is.
        let is_ordered = plan.rules.is_ordered() && self.chart.at(desk) == Some(person);
        if let Some(&after) =
            before.filter(|&&after| is_ordered && plan.rank(after) > plan.rank(person))
        {
            problems.push(Problem::OutOfOrder { person, after });
        }
        let seat = plan.floor.as_ref().and_then(|floor| floor.seat(desk));
        problems.extend(
            seat.filter(|&seat| !plan.has_what_they_need(person, seat))
                .map(|_| Problem::Unsuited(person)),
        );
        let clashing = self
            .chart
            .all_at(desk)
            .filter(|&other| other < person && !plan.can_share(person, other));
        problems.extend(clashing.map(|other| Problem::Clash { person, other }));
        let missed = plan.pins_of(person).filter(|pin| pin.desk != desk);
        problems.extend(missed.map(|pin| Problem::Unfixed {
            person,
            desk,
            rule: pin.rule,
        }));
    }

    fn bond(&self, &Bond { rule, ref members }: &Bond, problems: &mut Vec<Problem>) {
        let Some(floor) = &self.plan.floor else {
            return;
        };
        let seated = Vec::from_iter(
            members
                .iter()
                .filter_map(|&member| Some((member, floor.seat(self.desks[member.0]?)?))),
        );
        let members_at = |&seat: &Seat| {
            self.chart
                .all_at(floor.desk(seat))
                .filter(|id| members.binary_search(id).is_ok())
        };
        if let RuleId::Together(_) = rule {
            let parts = floor.parts_of(seated.iter().map(|&(_, seat)| seat).collect());
            if let Some(other) = parts.iter().flatten().flat_map(members_at).next() {
                let astray = parts[1..].iter().flatten().flat_map(members_at);
                problems.extend(astray.map(|person| Problem::Astray {
                    person,
                    other,
                    rule,
                }));
            }
            return;
        }
        let distance = self.plan.rules.distance_of(rule);
        for &(person, seat) in &seated {
            let close: Vec<PersonId> = if distance > 2 {
                seated
                    .iter()
                    .filter(|&&(_, other)| floor.are_too_close(seat, other, distance))
                    .map(|&(other, _)| other)
                    .collect()
            } else {
                floor.neighbours[seat]
                    .iter()
                    .chain([&seat])
                    .flat_map(members_at)
                    .collect()
            };
            problems.extend(
                close
                    .into_iter()
                    .filter(|&other| other > person)
                    .map(|other| Problem::Touching {
                        person,
                        other,
                        rule,
                    }),
            );
        }
    }

    /// All that could depend on where these people sit.
    fn about(&self, people: &[PersonId]) -> Vec<Problem> {
        let mut problems = Vec::new();
        for &person in people {
            self.person(person, &mut problems);
            let next = self.desks[person.0].and_then(|desk| {
                self.chart.places[desk.row][desk.place + 1..]
                    .iter()
                    .flatten()
                    .next()
            });
            if let Some(&next) = next {
                self.person(next, &mut problems);
            }
            self.plan
                .bonds_of(person)
                .iter()
                .for_each(|&bond| self.bond(&self.plan.bonds[bond], &mut problems));
        }
        problems
    }
}

pub fn check(plan: &Plan, chart: &Chart) -> Vec<Problem> {
    let desks = chart.desks(plan.people.len());
    let judge = Judge {
        plan,
        chart,
        desks: &desks,
    };
    let mut problems = Vec::new();
    for row in 0..chart.places.len() {
        let people = chart.places[row].len();
        if plan.desks_in(row).is_some_and(|desks| people > desks) {
            problems.push(Problem::Overfull { row, people });
        }
        chart
            .row(row)
            .for_each(|person| judge.person(person, &mut problems));
    }
    plan.bonds
        .iter()
        .for_each(|bond| judge.bond(bond, &mut problems));
    problems.extend(
        plan.everyone()
            .filter(|id| desks[id.0].is_none())
            .map(Problem::Unseated),
    );
    problems
}

/// Those of `choices` where `mover` would break a rule, or make someone else break one.
pub fn bad_desks(
    plan: &Plan,
    chart: &Chart,
    mover: PersonId,
    choices: impl Iterator<Item = Desk>,
) -> Vec<Desk> {
    let mut chart = chart.clone();
    let mut desks = chart.desks(plan.people.len());
    let from = desks[mover.0];
    let mut is_bad = |choice: Desk| {
        // Past the end of a plain row, someone joins that end.
        let length = chart.places[choice.row].len();
        let to = Desk {
            place: choice.place.min(length),
            ..choice
        };
        let people = Vec::from_iter(chart.all_at(to).chain([mover]));
        let before = Judge {
            plan,
            chart: &chart,
            desks: &desks,
        }
        .about(&people);
        let old = Vec::from_iter(
            from.into_iter()
                .chain([to])
                .map(|desk| (desk, Vec::from_iter(chart.all_at(desk)))),
        );
        let old_desks = Vec::from_iter(people.iter().map(|id| desks[id.0]));
        for ousted in moving::exchange(plan, &mut chart, mover, from, to) {
            desks[ousted.0] = from;
        }
        desks[mover.0] = Some(to);
        let after = Judge {
            plan,
            chart: &chart,
            desks: &desks,
        }
        .about(&people);
        old.into_iter()
            .for_each(|(desk, people)| chart.put(desk, people));
        people
            .iter()
            .zip(old_desks)
            .for_each(|(id, desk)| desks[id.0] = desk);
        chart.places[to.row].truncate(length);
        let is_movers = |problem: &Problem| problem.people().any(|person| person == mover);
        after.iter().any(is_movers) || after.len() > before.len()
    };
    choices
        .filter(|&choice| Some(choice) != from && is_bad(choice))
        .collect()
}

impl Problem {
    pub fn person(self) -> Option<PersonId> {
        match self {
            Self::Unseated(person)
            | Self::Unsuited(person)
            | Self::Clash { person, .. }
            | Self::Conflict { person, .. }
            | Self::WrongRow { person, .. }
            | Self::OutOfOrder { person, .. }
            | Self::Astray { person, .. }
            | Self::Touching { person, .. }
            | Self::Unfixed { person, .. } => Some(person),
            Self::Overfull { .. } => None,
        }
    }

    pub fn breaks(self, plan: &Plan, id: RuleId) -> bool {
        match (self, id) {
            (
                Self::Astray { rule, .. }
                | Self::Touching { rule, .. }
                | Self::Unfixed { rule, .. },
                _,
            ) => rule == id,
            (
                Self::WrongRow { person, row } | Self::Conflict { person, row },
                RuleId::Row(index),
            ) => {
                plan.claims(person).contains(&index)
                    && plan.rules.rule[index].rows().all(|own| own != row)
            }
            (Self::OutOfOrder { .. }, RuleId::Order)
            | (Self::Unsuited(_), RuleId::Needs)
            | (Self::Clash { .. }, RuleId::Days) => true,
            _ => false,
        }
    }

    /// Everyone who breaks the rule.
    pub fn people(self) -> impl Iterator<Item = PersonId> {
        let other = if let Self::Touching { other, .. } | Self::Clash { other, .. } = self {
            Some(other)
        } else {
            None
        };
        self.person().into_iter().chain(other)
    }

    /// The name of the person, or of the row.
    pub fn subject(self, plan: &Plan) -> String {
        match self {
            Self::Overfull { row, .. } => msg!("planning-row", row = row + 1).to_string(),
            _ => self
                .person()
                .map(|person| plan.name(person).to_owned())
                .unwrap_or_default(),
        }
    }

    /// A whole sentence, which calls the person `name`.
    pub fn citing(self, name: &str, plan: &Plan, citation: impl Fn(RuleId) -> String) -> Message {
        let cite = |&rule: &usize| citation(RuleId::Row(rule));
        match self {
            Self::Unseated(_) => msg!("planning-problem-no-desk", name),
            Self::Conflict { person, row } => {
                let rules = List::of(plan.claims(person).iter().map(cite));
                msg!("planning-problem-conflict", name, rules, row = row + 1)
            }
            Self::WrongRow { person, row } => {
                let is_broken =
                    |rule: &&usize| plan.rules.rule[**rule].rows().all(|own| own != row);
                let rules = List::of(plan.claims(person).iter().filter(is_broken).map(cite));
                msg!("planning-problem-wrong-row", name, rules, row = row + 1)
            }
            Self::OutOfOrder { after, .. } => msg!(
                "planning-problem-order",
                name,
                other = plan.name(after),
                rule = citation(RuleId::Order)
            ),
            Self::Overfull { row, people } => msg!(
                "planning-problem-too-full",
                people,
                row = row + 1,
                desks = plan.desks_in(row).unwrap_or(0)
            ),
            Self::Astray { other, rule, .. } => msg!(
                "planning-problem-away",
                name,
                other = plan.distinct_name(other),
                rule = citation(rule)
            ),
            Self::Unsuited(_) => msg!(
                "planning-problem-unsuited",
                name,
                rule = citation(RuleId::Needs)
            ),
            Self::Clash { other, .. } => msg!(
                "planning-problem-clash",
                name,
                other = plan.distinct_name(other),
                rule = citation(RuleId::Days)
            ),
            Self::Touching { other, rule, .. } if plan.rules.distance_of(rule) > 0 => msg!(
                "planning-problem-too-close",
                name,
                other = plan.distinct_name(other),
                rule = citation(rule)
            ),
            Self::Touching { other, rule, .. } => msg!(
                "planning-problem-next-to",
                name,
                other = plan.distinct_name(other),
                rule = citation(rule)
            ),
            Self::Unfixed { desk, rule, .. } => msg!(
                "planning-problem-wrong-desk",
                desk = plan.place(desk),
                name,
                rule = citation(rule)
            ),
        }
    }

    fn about(self, name: &str, plan: &Plan) -> Message {
        self.citing(name, plan, |rule| plan.cite(rule).to_owned())
    }

    /// A whole sentence, with the person's name as it is on the chart.
    pub fn reason(self, plan: &Plan) -> Message {
        self.about(&self.subject(plan), plan)
    }

    /// The same, but it tells people with the same name apart.
    pub fn sentence(self, plan: &Plan) -> Message {
        let name = self.person().map(|person| plan.distinct_name(person));
        self.about(&name.unwrap_or_default(), plan)
    }
}

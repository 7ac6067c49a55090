//! Makes a plan: finds the columns and the people that rules name.

use super::desks::Furnishing;
use super::directory::Directory;
use super::{Bond, Doubt, Mismatch, Pin, Plan};
use crate::plain::hints::DateOrder;
use crate::plain::safe::quoted;
use crate::planning::chart::{Desk, PersonId};
use crate::planning::order;
use crate::planning::quantity::Quantity;
use crate::planning::roster::{
    Columns, Line, LineError, Person, PersonKey, Roster, RosterError, listed, without_remark,
};
use crate::planning::rules::{Group, Rule, RuleId, Rules, RulesError, Who, Word};
use crate::words::msg;
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub(super) struct Binder<'a> {
    pub roster: &'a Roster,
    pub rules: &'a Rules,
    /// The lines of those who are to be seated.
    pub lines: Vec<&'a Line>,
    directory: OnceCell<Directory<'a>>,
    everyone: OnceCell<Directory<'a>>,
    places: OnceCell<FxHashMap<PersonKey, PersonId>>,
}

impl<'a> Binder<'a> {
    fn of(roster: &'a Roster, rules: &'a Rules, lines: Vec<&'a Line>) -> Self {
        Self {
            roster,
            rules,
            lines,
            directory: OnceCell::new(),
            everyone: OnceCell::new(),
            places: OnceCell::new(),
        }
    }

    fn refusal(&self, key: &str, index: usize, cause: RulesError) -> Mismatch {
        Mismatch::Rules(self.rules.lines.blame(key, index, cause))
    }

    pub fn quantity(&self, title: &Word, key: &str, index: usize) -> Result<Quantity, Mismatch> {
        let quantity = Quantity::named(&title.0, self.roster)
            .map_err(|cause| self.refusal(key, index, cause))?;
        if let Quantity::Column(column) = quantity
            && let Some((line, failure)) = self
                .lines
                .iter()
                .find_map(|line| Some((line.number, line.failure(column)?)))
        {
            let cause = LineError::NeededCell {
                column: quoted(&title.0),
                cause: failure.into(),
            };
            return Err(Mismatch::Roster(cause.at(line)));
        }
        Ok(quantity)
    }

    /// `None` for someone who is away or filtered out. Their rules wait for them.
    fn person(&self, who: &Who, key: &str, index: usize) -> Result<Option<PersonId>, Mismatch> {
        let name = match who {
            Who::Named(name) => name,
            Who::Person { key } => {
                let places = self.places.get_or_init(|| {
                    (self.lines.iter().enumerate())
                        .filter_map(|(place, line)| Some((line.key?, PersonId(place))))
                        .collect()
                });
                return Ok(places.get(key).copied());
            }
        };
        let seated = self
            .directory
            .get_or_init(|| Directory::of(self.roster, self.rules, self.lines.iter().copied()));
        let everyone = || {
            self.everyone
                .get_or_init(|| Directory::of(self.roster, self.rules, self.roster.lines.iter()))
        };
        let shown = || quoted(&without_remark(&name.0).0);
        let cause = match seated.places_of(&name.0) {
            &[place] => return Ok(Some(PersonId(place))),
            [] if !everyone().places_of(&name.0).is_empty() => return Ok(None),
            [] => RulesError::NotListed { name: shown() },
            _ => RulesError::SharedName { name: shown() },
        };
        Err(self.refusal(key, index, cause))
    }

    /// For each line, whether the rule holds for it.
    fn holds(
        &self,
        rule: &Rule,
        columns: &Columns,
        key: &str,
        index: usize,
    ) -> Result<Vec<bool>, Mismatch> {
        let Some(when) = &rule.when else {
            let mut holds = vec![false; self.lines.len()];
            for name in &rule.people {
                if let Some(person) = self.person(name, key, index)? {
                    holds[person.0] = true;
                }
            }
            return Ok(holds);
        };
        let quantity = self.quantity(when, key, index)?;
        let meets = |line: &&Line| {
            quantity
                .read(self.roster, columns, line)
                .meets(rule)
                .map_err(|cause| Mismatch::Roster(cause.at(line.number)))
        };
        self.lines.iter().map(meets).collect()
    }

    fn claims(&self, columns: &Columns) -> Result<Vec<Vec<usize>>, Mismatch> {
        let mut claims = vec![Vec::new(); self.lines.len()];
        for (index, rule) in self.rules.rule.iter().enumerate() {
            for (claims, holds) in claims
                .iter_mut()
                .zip(self.holds(rule, columns, "rule", index)?)
            {
                claims.extend(holds.then_some(index));
            }
        }
        Ok(claims)
    }

    fn ranks(&self, columns: &Columns) -> Result<Option<Vec<usize>>, Mismatch> {
        let Some(title) = &self.rules.order_by else {
            return Ok(None);
        };
        let quantity = self.quantity(title, "order_by", 0)?;
        Ok(Some(order::of(
            quantity,
            &self.lines,
            self.roster,
            columns,
            self.rules,
        )))
    }

    fn members(
        &self,
        group: &Group,
        key: &str,
        index: usize,
    ) -> Result<Vec<Vec<PersonId>>, Mismatch> {
        let Some(title) = &group.by else {
            let members = group
                .people
                .iter()
                .filter_map(|name| self.person(name, key, index).transpose());
            return Ok(vec![Vec::from_iter(
                members.collect::<Result<BTreeSet<_>, _>>()?,
            )]);
        };
        Ok(self.sets_by(title, key, index)?.into_values().collect())
    }

    /// The people who have each value of a column, by that value in lower case.
    pub fn sets_by(
        &self,
        title: &Word,
        key: &str,
        index: usize,
    ) -> Result<BTreeMap<String, Vec<PersonId>>, Mismatch> {
        let quantity = self.quantity(title, key, index)?;
        let mut sets: BTreeMap<String, Vec<PersonId>> = BTreeMap::new();
        for (place, line) in self.lines.iter().enumerate() {
            let value = quantity
                .read(self.roster, &self.roster.columns, line)
                .text
                .to_lowercase();
            sets.entry(value).or_default().push(PersonId(place));
        }
        sets.remove("");
        Ok(sets)
    }

    fn bonds(&self) -> Result<Vec<Bond>, Mismatch> {
        let mut bonds = Vec::new();
        for rule in self.rules.ids() {
            let sets = match rule {
                RuleId::Together(index) => {
                    self.members(&self.rules.together[index], "together", index)?
                }
                RuleId::Apart(index) => self.members(&self.rules.apart[index], "apart", index)?,
                _ => continue,
            };
            let sets = sets.into_iter().filter(|members| members.len() > 1);
            bonds.extend(sets.map(|members| Bond { rule, members }));
        }
        Ok(bonds)
    }

    fn pins(&self) -> Result<Vec<Pin>, Mismatch> {
        let mut pins = Vec::new();
        for (index, fixed) in self.rules.fixed.iter().enumerate() {
            pins.extend(
                self.person(&fixed.person, "fixed", index)?
                    .map(|person| Pin {
                        rule: RuleId::Fixed(index),
                        person,
                        desk: fixed.place(),
                    }),
            );
        }
        Ok(pins)
    }

    fn check_ids(&self) -> Result<(), Mismatch> {
        let Some(title) = &self.rules.id else {
            return Ok(());
        };
        let quantity = self.quantity(title, "id", 0)?;
        let mut seen = FxHashMap::default();
        for line in &self.lines {
            let id = quantity.read(self.roster, &self.roster.columns, line).text;
            if let Some(first) = seen
                .insert(id.to_lowercase(), line.number)
                .filter(|_| !id.is_empty())
            {
                let cause = LineError::RepeatedId { first }.at(line.number);
                return Err(Mismatch::Roster(cause));
            }
        }
        Ok(())
    }
}

/// The first error, with the lines of the others, so that a file can be fixed in one go.
fn people(roster: &Roster, records: &[usize], needs_years: bool) -> Result<Vec<Person>, Mismatch> {
    let mut read = records.iter().map(|&record| {
        roster
            .person(record, needs_years)
            .map_err(|cause| (roster.lines[record].number, cause))
    });
    let people: Result<_, _> = read.by_ref().collect();
    people.map_err(|(line, cause)| {
        let others: Vec<usize> = read.filter_map(Result::err).map(|(line, _)| line).collect();
        Mismatch::Roster(if others.is_empty() {
            RosterError::AtLine { line, cause }
        } else {
            RosterError::AtLines {
                line,
                cause,
                count: others.len(),
                others: listed(others.iter()),
            }
        })
    })
}

/// The records of those who are not away, and whom `only` lets through.
fn filtered(roster: &Roster, rules: &Rules) -> Result<Vec<usize>, Mismatch> {
    let present = (0..roster.lines.len()).filter(|&record| !roster.lines[record].is_away);
    let Some(only) = &rules.only else {
        return Ok(present.collect());
    };
    let binder = Binder::of(roster, rules, roster.lines.iter().collect());
    let holds = binder.holds(only, &roster.columns, "only", 0)?;
    if !holds.is_empty() && !holds.contains(&true) {
        return Err(binder.refusal("only", 0, RulesError::EmptyFilter));
    }
    Ok(present.filter(|&record| holds[record]).collect())
}

impl Plan {
    /// Where the rules leave the room open, it reaches at least as far as the desk `farthest`.
    pub fn new(mut roster: Rc<Roster>, rules: Rules, farthest: Desk) -> Result<Self, Mismatch> {
        rules.check().map_err(Mismatch::Rules)?;
        if let Some(doubt) = Doubt::about(&roster) {
            return Err(Mismatch::Doubt(doubt));
        }
        let is_years = |title: &Word| title.0.eq_ignore_ascii_case("years");
        if roster.columns.service.is_none() && rules.columns().any(is_years) {
            Rc::make_mut(&mut roster).find_service(true);
        }
        let records = filtered(&roster, &rules)?;
        let line_of = |&record: &usize| &roster.lines[record];

        let needs_years = rules
            .columns()
            .any(|title| Quantity::named(&title.0, &roster) == Ok(Quantity::Years));
        let people = people(&roster, &records, needs_years)?;

        let lines = records.iter().map(line_of).collect();
        let binder = Binder::of(&roster, &rules, lines);
        binder.check_ids()?;
        let claims = binder.claims(&roster.columns)?;
        let ranks = binder.ranks(&roster.columns)?;
        for (columns, doubt) in Doubt::other_readings(&roster) {
            if needs_years
                && (binder.claims(&columns)? != claims || binder.ranks(&columns)? != ranks)
            {
                return Err(Mismatch::Doubt(doubt));
            }
        }
        if let Some(title) = rules
            .order_by
            .as_ref()
            .filter(|_| roster.columns.dates.is_none())
        {
            let month_first = Columns {
                dates: Some(DateOrder::Mdy),
                ..roster.columns.clone()
            };
            if binder.ranks(&month_first)? != ranks {
                return Err(Mismatch::Doubt(Doubt::Dates(title.0.clone())));
            }
        }
        let bonds = binder.bonds()?;
        let pins = binder.pins()?;
        let mut notes = Vec::new();
        let (needs, days, wants) = (binder.needs()?, binder.days()?, binder.wants(&mut notes)?);
        let mut bonds_of = vec![Vec::new(); people.len()];
        for (index, bond) in bonds.iter().enumerate() {
            bond.members
                .iter()
                .for_each(|member| bonds_of[member.0].push(index));
        }
        let name_ranks = order::of_names(&people, &rules);
        let mut namesakes = vec![0; people.len()];
        name_ranks.iter().for_each(|&rank| namesakes[rank] += 1);

        let mut plan = Self {
            citations: rules
                .ids()
                .zip(1_usize..)
                .map(|(id, number)| {
                    let citation = msg!("planning-citation", number, outline = rules.outline(id));
                    (id, citation.to_string())
                })
                .collect(),
            rows: 0,
            floor: None,
            notes: Vec::new(),
            furnishing: Furnishing::default(),
            needs,
            days,
            wants,
            ranks: ranks.unwrap_or_else(|| name_ranks.clone()),
            roster,
            rules,
            people,
            bonds,
            pins,
            claims,
            bonds_of,
            name_ranks,
            namesakes,
        };
        plan.furnish(farthest).map_err(Mismatch::Rules)?;
        plan.notes = [plan.all_notes(needs_years), notes].concat();
        Ok(plan)
    }
}

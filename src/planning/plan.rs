//! A roster and rules together: who is to be seated, and what holds for each of them.

mod binding;
mod desks;
mod directory;
mod doubt;
mod friends;
mod notes;
mod room;
mod wants;

pub use doubt::Doubt;
pub use wants::{Want, share};

use super::chart::{Chart, Desk, PersonId};
use super::days::Days;
use super::floor::Floor;
use super::quantity::{Quantity, Shown};
use super::roster::{Line, Person, PersonKey, Roster, RosterError};
use super::rules::{RuleId, Rules, RulesError};
use super::short_names::{Called, called_with_given};
use crate::plain::hints::Hints;
use crate::words::{Message, ToValue, Value, msg};
use desks::Furnishing;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

/// People who must sit together or apart, as their rule says.
pub struct Bond {
    pub rule: RuleId,
    pub members: Vec<PersonId>,
}

pub struct Pin {
    pub rule: RuleId,
    pub person: PersonId,
    pub desk: Desk,
}

pub struct Plan {
    pub roster: Rc<Roster>,
    pub rules: Rules,
    /// Those whom `only` lets through.
    pub people: Vec<Person>,
    pub rows: usize,
    /// `None` in plain rows, which close up.
    pub floor: Option<Floor>,
    pub bonds: Vec<Bond>,
    pub pins: Vec<Pin>,
    /// One for each preference.
    pub wants: Vec<Want>,
    /// These two are for each person, and are empty if no rule reads them.
    needs: Vec<Vec<String>>,
    days: Vec<Days>,
    furnishing: Furnishing,
    /// What was left out or guessed.
    pub notes: Vec<Message>,
    /// For each person, the row rules that claim them, in order.
    claims: Vec<Vec<usize>>,
    bonds_of: Vec<Vec<usize>>,
    /// For each person, their place in the order of a row.
    ranks: Vec<usize>,
    name_ranks: Vec<usize>,
    /// How many people have each of those.
    namesakes: Vec<usize>,
    /// Written once, since any number of problems may cite a rule.
    citations: BTreeMap<RuleId, String>,
}

/// Which file a [`Plan`] could not be made from, and why.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    Rules(RulesError),
    Roster(RosterError),
    Doubt(Doubt),
}

impl Mismatch {
    /// Without the file's name.
    pub fn sentence(&self) -> Message {
        match self {
            Self::Rules(cause) => cause.into(),
            Self::Roster(cause) => cause.into(),
            Self::Doubt(doubt) => doubt.question(),
        }
    }
}

impl From<Mismatch> for Message {
    fn from(mismatch: Mismatch) -> Self {
        mismatch.sentence()
    }
}

impl ToValue for Mismatch {
    fn to_value(&self) -> Value {
        Value::Message(self.sentence())
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.sentence(), formatter)
    }
}

/// A note that is kept as text, because it is saved.
pub fn saved_note(note: &str) -> Message {
    msg!("planning-text", text = super::migrate::sentence(note))
}

impl Plan {
    pub fn studio() -> Self {
        let roster = Roster::read(include_bytes!("studio/staff.csv"), &Hints::default());
        let roster = roster.expect("the studio's own roster is valid");
        Self::new(Rc::new(roster), Rules::studio(), Desk::default())
            .expect("the studio's rules fit its roster")
    }

    pub fn everyone(&self) -> impl DoubleEndedIterator<Item = PersonId> + use<> {
        (0..self.people.len()).map(PersonId)
    }

    pub fn person(&self, id: PersonId) -> &Person {
        &self.people[id.0]
    }

    /// What each person is called on their desk.
    pub fn called(&self) -> Vec<Called> {
        called_with_given(
            self.everyone()
                .map(|id| (self.name(id), self.roster.given_names(self.line(id)))),
        )
    }

    pub fn name(&self, id: PersonId) -> &str {
        &self.person(id).name
    }

    pub fn line(&self, id: PersonId) -> &Line {
        &self.roster.lines[self.person(id).record]
    }

    pub fn read(&self, quantity: Quantity, id: PersonId) -> Shown<'_> {
        quantity.read(&self.roster, &self.roster.columns, self.line(id))
    }

    pub fn id_of(&self, id: PersonId) -> Option<&str> {
        let column = self.roster.column_titled(&self.rules.id.as_ref()?.0)?;
        Some(self.line(id).cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn has_namesake(&self, id: PersonId) -> bool {
        self.namesakes[self.name_ranks[id.0]] > 1
    }

    /// The name, with an id, a number or a line of the list if someone else has it too.
    pub fn distinct_name(&self, id: PersonId) -> String {
        let name = self.name(id);
        if !self.has_namesake(id) {
            return name.to_owned();
        }
        match self.id_of(id) {
            Some(own) => format!("{name} ({own})"),
            None if self.key_of(id).is_some() => {
                let earlier = &self.name_ranks[..id.0];
                format!(
                    "{name} ({})",
                    1 + earlier
                        .iter()
                        .filter(|&&rank| rank == self.name_ranks[id.0])
                        .count()
                )
            }
            None => msg!("planning-name-and-line", name, line = self.line(id).number).to_string(),
        }
    }

    pub fn key_of(&self, id: PersonId) -> Option<PersonKey> {
        self.line(id).key
    }

    /// `None` if they are away or filtered out.
    pub fn person_with(&self, key: PersonKey) -> Option<PersonId> {
        self.everyone().find(|&id| self.key_of(id) == Some(key))
    }

    /// The rules that say where someone sits.
    pub fn rules_of(&self, id: PersonId) -> impl Iterator<Item = RuleId> {
        let rows = self.claims(id).iter().map(|&rule| RuleId::Row(rule));
        rows.chain(self.bonds_of(id).iter().map(|&bond| self.bonds[bond].rule))
            .chain(self.pins_of(id).map(|pin| pin.rule))
            .chain((!self.needs(id).is_empty()).then_some(RuleId::Needs))
    }

    pub fn by_name(&self) -> Vec<PersonId> {
        let mut people: Vec<PersonId> = self.everyone().collect();
        people.sort_by_key(|id| self.name_ranks[id.0]);
        people
    }

    /// "rule 2 (fewer than 3 years of service: row 1)", or "rule 3 (sit apart)" for one whose terms are private.
    pub fn cite(&self, rule: RuleId) -> &str {
        self.citations.get(&rule).map_or("", String::as_str)
    }

    pub fn claims(&self, id: PersonId) -> &[usize] {
        &self.claims[id.0]
    }

    pub fn bonds_of(&self, id: PersonId) -> &[usize] {
        &self.bonds_of[id.0]
    }

    pub fn pins_of(&self, id: PersonId) -> impl Iterator<Item = &Pin> {
        self.pins.iter().filter(move |pin| pin.person == id)
    }

    /// Whether no rule says where they sit.
    pub fn is_free(&self, id: PersonId) -> bool {
        self.rules_of(id).next().is_none()
    }

    pub fn may_sit_in(&self, id: PersonId, row: usize) -> bool {
        self.claims(id)
            .iter()
            .all(|&rule| self.rules.rule[rule].rows().any(|wanted| wanted == row))
    }

    /// The rows that suit every rule which claims someone. If none does, there are none.
    pub fn rows_for(&self, id: PersonId) -> Vec<usize> {
        match self.claims(id).first() {
            Some(&first) => self.rules.rule[first]
                .rows()
                .filter(|&row| self.may_sit_in(id, row))
                .collect(),
            None => (0..self.rows).collect(),
        }
    }

    pub fn rank(&self, id: PersonId) -> usize {
        self.ranks[id.0]
    }

    /// The order of a row with its ties broken, so that a chart does not depend on the order of the file.
    pub fn sort_key(&self, id: PersonId) -> impl Ord {
        let Person { name, years, .. } = self.person(id);
        (
            self.rank(id),
            self.name_ranks[id.0],
            name,
            years.map(|years| years.0.to_bits()),
            id,
        )
    }

    /// How many desks a row has, unless it can be any length.
    pub fn desks_in(&self, row: usize) -> Option<usize> {
        if row >= self.rows {
            return Some(0);
        } else if let Some(floor) = &self.floor {
            return Some(floor.rows[row].len());
        }
        let counts = self.rules.desks_per_row.as_ref()?.all();
        counts.get(row).or(counts.first()).copied()
    }

    pub fn empty_chart(&self) -> Chart {
        self.floor.as_ref().map_or_else(
            || Chart::new(vec![Vec::new(); self.rows]),
            Floor::empty_chart,
        )
    }

    /// Whether a chart from a save has the plan's desks, and seats nobody twice.
    pub fn fits(&self, chart: &Chart) -> bool {
        let mut seated: Vec<PersonId> = chart.seated().map(|(_, person)| person).collect();
        seated.sort_unstable();
        let Some(floor) = &self.floor else {
            let has_gaps = chart.places.iter().flatten().any(Option::is_none);
            return chart.places.len() >= self.rows
                && !has_gaps
                && seated.into_iter().eq(self.everyone());
        };
        chart
            .places
            .iter()
            .map(Vec::len)
            .eq(floor.rows.iter().map(ExactSizeIterator::len))
            && seated.is_sorted_by(|one, next| one < next)
            && seated.last().is_none_or(|last| last.0 < self.people.len())
    }

    /// The rules with what was left open written down, so that they give the same room again.
    pub fn settled_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        rules.alphabetical = Some(rules.is_ordered());
        if let Some(floor) = &self.floor {
            rules.lay_out(floor);
        } else {
            rules.rows = Some(self.rows);
        }
        rules
    }

    pub fn names(&self, chart: &Chart) -> Vec<Vec<&str>> {
        (0..chart.places.len())
            .map(|row| chart.row(row).map(|id| self.name(id)).collect())
            .collect()
    }
}

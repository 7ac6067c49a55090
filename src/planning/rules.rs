//! Seating rules, in the form in which they are written, saved and edited.

mod errors;
mod file;
pub mod fittings;
mod labels;
mod preference;
mod relaxing;
mod room;

pub use errors::RulesError;
pub use file::Lines;
pub use preference::{Near, Preference};
pub use relaxing::Relaxation;

use super::chart::Desk;
use super::roster::{PersonKey, tidy};
use fittings::{DeskDetails, Fixture};
use serde::{Deserialize, Serialize};

/// One value, or a list of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected whole numbers")]
pub enum Few<T> {
    Many(Vec<T>),
    One(T),
}

impl<T> Few<T> {
    pub fn of(mut items: Vec<T>) -> Self {
        match items.pop() {
            Some(only) if items.is_empty() => Self::One(only),
            last => Self::Many(items.into_iter().chain(last).collect()),
        }
    }

    pub fn all(&self) -> &[T] {
        match self {
            Self::Many(items) => items,
            Self::One(item) => std::slice::from_ref(item),
        }
    }
}

/// A name, a heading or a value, which may have been written as a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "toml::Value")]
pub struct Word(pub String);

impl From<toml::Value> for Word {
    fn from(value: toml::Value) -> Self {
        Self(value.as_str().map_or_else(|| value.to_string(), tidy))
    }
}

/// Someone whom a rule is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Who {
    /// A person of a plan, whatever they are called.
    Person { key: PersonKey },
    /// A name or an id, as a rules file gives it.
    Named(Word),
}

/// Whom something holds for: those listed, or those whose `when` meets every test.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Rule {
    /// From 1. Any of them will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<Few<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Who>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub less_than: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more_than: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is: Option<Few<Word>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_not: Option<Few<Word>>,
}

/// Those listed, or each set of people who share a value in a column.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Group {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Word>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Who>,
    /// For those who sit apart: the fewest places from one to another, where not being neighbours is not enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixed {
    pub person: Who,
    pub row: usize,
    pub desk: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Rules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desks_per_row: Option<Few<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphabetical: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order_by: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Word>,
    /// The column with the features that each person's desk must have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Word>,
    /// The column with the days on which each person comes in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Rule>,
    #[serde(alias = "rules", skip_serializing_if = "Vec::is_empty")]
    pub rule: Vec<Rule>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub together: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fixed: Vec<Fixed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prefer: Vec<Preference>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub desk: Vec<DeskDetails>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fixture: Vec<Fixture>,
    #[serde(skip)]
    pub lines: Lines,
}

/// In the order in which rules are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleId {
    Order,
    Row(usize),
    Together(usize),
    Apart(usize),
    Fixed(usize),
    Needs,
    Days,
}

impl Fixed {
    pub fn at(person: Who, desk: Desk) -> Self {
        Self {
            person,
            row: desk.row + 1,
            desk: desk.place + 1,
        }
    }

    pub fn place(&self) -> Desk {
        Desk {
            row: self.row - 1,
            place: self.desk - 1,
        }
    }
}

impl Rule {
    /// From 0.
    pub fn rows(&self) -> impl Iterator<Item = usize> + Clone {
        self.row.iter().flat_map(Few::all).map(|row| row - 1)
    }
}

impl Rules {
    pub fn studio() -> Self {
        Self::read(include_bytes!("studio/rules.toml")).expect("the studio's own rules are valid")
    }

    /// Nothing to keep to, not even an order.
    pub fn none() -> Self {
        Self {
            alphabetical: Some(false),
            ..Self::default()
        }
    }

    /// Whether a desk's number is a place on a floor, and not only a turn in its row.
    pub fn has_places(&self) -> bool {
        self.floor.is_some()
            || self.ids_of_places().next().is_some()
            || self.prefer.len() + self.desk.len() + self.fixture.len() > 0
    }

    /// The rules that mean nothing in plain rows.
    fn ids_of_places(&self) -> impl Iterator<Item = RuleId> {
        (0..self.together.len())
            .map(RuleId::Together)
            .chain((0..self.apart.len()).map(RuleId::Apart))
            .chain((0..self.fixed.len()).map(RuleId::Fixed))
            .chain(self.needs.as_ref().map(|_| RuleId::Needs))
            .chain(self.days.as_ref().map(|_| RuleId::Days))
    }

    /// Whether any rule or preference says who sits where.
    pub fn has_a_say(&self) -> bool {
        self.ids().next().is_some() || !self.prefer.is_empty()
    }

    /// The fewest places between those whom a rule keeps apart, or 0 if it gives no distance.
    pub fn distance_of(&self, id: RuleId) -> i32 {
        match id {
            RuleId::Apart(index) => self.apart[index].distance.unwrap_or(0) as i32,
            _ => 0,
        }
    }

    pub fn is_ordered(&self) -> bool {
        self.alphabetical
            .unwrap_or(!self.has_places() || self.order_by.is_some())
    }

    pub fn ids(&self) -> impl Iterator<Item = RuleId> {
        (self.is_ordered().then_some(RuleId::Order).into_iter())
            .chain((0..self.rule.len()).map(RuleId::Row))
            .chain(self.ids_of_places())
    }

    pub fn number_of(&self, id: RuleId) -> usize {
        self.ids().take_while(|&earlier| earlier < id).count() + 1
    }

    pub fn remove(&mut self, id: RuleId) {
        match id {
            RuleId::Order => self.alphabetical = Some(false),
            RuleId::Row(index) => _ = self.rule.remove(index),
            RuleId::Together(index) => _ = self.together.remove(index),
            RuleId::Apart(index) => _ = self.apart.remove(index),
            RuleId::Fixed(index) => _ = self.fixed.remove(index),
            RuleId::Needs => self.needs = None,
            RuleId::Days => self.days = None,
        }
    }

    /// The people whom a rule lists.
    pub fn people_of(&self, id: RuleId) -> &[Who] {
        match id {
            RuleId::Order | RuleId::Needs | RuleId::Days => &[],
            RuleId::Row(index) => &self.rule[index].people,
            RuleId::Together(index) => &self.together[index].people,
            RuleId::Apart(index) => &self.apart[index].people,
            RuleId::Fixed(index) => std::slice::from_ref(&self.fixed[index].person),
        }
    }

    /// Whether these say how many rows or desks there are.
    pub fn has_room(&self) -> bool {
        self.stated_rows().is_some() || self.desks_per_row.is_some()
    }

    /// The room and the way that the list is read, with no rule about who sits where.
    pub fn without_seating_rules(self) -> Self {
        let Self {
            rows,
            desks_per_row,
            floor,
            language,
            id,
            only,
            desk,
            fixture,
            ..
        } = self;
        Self {
            rows,
            desks_per_row,
            floor,
            language,
            id,
            only,
            desk,
            fixture,
            ..Self::none()
        }
    }

    /// Every heading that a rule reads.
    pub fn columns(&self) -> impl Iterator<Item = &Word> {
        let conditions = self.rule.iter().chain(&self.only).map(|rule| &rule.when);
        let groups = self
            .together
            .iter()
            .chain(&self.apart)
            .map(|group| &group.by);
        conditions
            .chain(groups)
            .chain([&self.order_by, &self.id, &self.needs, &self.days])
            .flatten()
            .chain(self.prefer.iter().flat_map(Preference::columns))
    }

    /// Calls each person named by what `rename` gives. A rule that is left with nobody goes.
    pub fn rename(&mut self, mut rename: impl FnMut(&Who) -> Option<Who>) {
        let mut renamed = |people: &mut Vec<Who>| {
            *people = people.iter().filter_map(&mut rename).collect();
            people.len()
        };
        let before = self.ids().count();
        self.rule
            .retain_mut(|rule| rule.when.is_some() || renamed(&mut rule.people) > 0);
        for groups in [&mut self.together, &mut self.apart] {
            groups.retain_mut(|group| group.by.is_some() || renamed(&mut group.people) > 1);
        }
        self.fixed.retain_mut(|fixed| {
            rename(&fixed.person)
                .map(|name| fixed.person = name)
                .is_some()
        });
        if self.ids().count() != before {
            self.lines = Lines::default();
        }
    }
}

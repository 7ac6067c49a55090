//! The questions that make a rule or a setting, one after another.

use crate::planning::rules::{Rule, Word};
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum RuleKind {
    Together,
    Apart,
    Rows,
    Fixed,
    Order,
}

/// The rule being made, and its place among its kind if it replaces one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub kind: RuleKind,
    pub index: Option<usize>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    #[strum(to_string = "is")]
    Is,
    #[strum(to_string = "is not")]
    IsNot,
    #[strum(to_string = "is under")]
    LessThan,
    #[strum(to_string = "is at most")]
    AtMost,
    #[strum(to_string = "is at least")]
    AtLeast,
    #[strum(to_string = "is more than")]
    MoreThan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The People sheet.
    People,
    Find,
    Colour,
    Order,
    Language,
    Encoding,
    Sheet,
    Table,
    /// Which values of a column are seated.
    Only(Word),
    Basis(Slot),
    Members(Slot),
    Test(Slot, Word),
    Value(Slot, Word, Test),
    Rows(Slot, Box<Rule>),
    Whom(Slot),
    Where(Slot, Word),
}

impl Question {
    pub fn about(slot: Slot) -> Self {
        match slot.kind {
            RuleKind::Order => Self::Order,
            RuleKind::Fixed => Self::Whom(slot),
            _ => Self::Basis(slot),
        }
    }

    pub fn takes_several(&self) -> bool {
        matches!(
            self,
            Self::Only(_)
                | Self::Members(_)
                | Self::Rows(..)
                | Self::Value(_, _, Test::Is | Test::IsNot)
        )
    }

    pub fn takes_a_number(&self) -> bool {
        matches!(self, Self::Value(..)) && !self.takes_several()
    }

    pub fn words(&self) -> String {
        let how = |slot: &Slot| match slot.kind {
            RuleKind::Together => "sit together",
            RuleKind::Apart => "sit apart",
            _ => "sit in certain rows",
        };
        match self {
            Self::People => "People".to_owned(),
            Self::Find => "Find someone".to_owned(),
            Self::Colour => "Colour people by which column?".to_owned(),
            Self::Order => "Put each row in what order?".to_owned(),
            Self::Language => "Use which language's alphabet?".to_owned(),
            Self::Encoding => "Read the file in which encoding?".to_owned(),
            Self::Sheet => "Which sheet holds the list?".to_owned(),
            Self::Table => "Which table holds the list?".to_owned(),
            Self::Only(Word(column)) => format!("Seat only those whose {column} is…"),
            Self::Basis(slot) => format!("Who must {}?", how(slot)),
            Self::Members(slot) => format!("Choose the people who must {}", how(slot)),
            Self::Test(_, Word(column)) => format!("Those whose {column}…"),
            Self::Value(_, Word(column), test) => format!("Those whose {column} {test}…"),
            Self::Rows(_, rule) => format!("Which rows will do for {}?", rule.condition()),
            Self::Whom(_) => "Who has a fixed desk?".to_owned(),
            Self::Where(_, Word(person)) => format!("Which desk is for {person}?"),
        }
    }
}

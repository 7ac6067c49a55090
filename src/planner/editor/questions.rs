//! The questions that make a rule or a setting, one after another.

use crate::planning::rules::{Rule, Who, Word};
use crate::scene::Named;
use crate::words::{Message, msg};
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
    Needs,
    Days,
}

impl Named for RuleKind {}

/// The rule being made, and its place among its kind if it replaces one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub kind: RuleKind,
    pub index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    Is,
    IsNot,
    LessThan,
    AtMost,
    AtLeast,
    MoreThan,
}

impl Test {
    pub fn label(self) -> Message {
        match self {
            Self::Is => msg!("planner-test-is"),
            Self::IsNot => msg!("planner-test-is-not"),
            Self::LessThan => msg!("planner-test-less-than"),
            Self::AtMost => msg!("planner-test-at-most"),
            Self::AtLeast => msg!("planner-test-at-least"),
            Self::MoreThan => msg!("planner-test-more-than"),
        }
    }

    fn question(self, column: &str) -> Message {
        match self {
            Self::Is => msg!("planner-ask-is", column),
            Self::IsNot => msg!("planner-ask-is-not", column),
            Self::LessThan => msg!("planner-ask-less-than", column),
            Self::AtMost => msg!("planner-ask-at-most", column),
            Self::AtLeast => msg!("planner-ask-at-least", column),
            Self::MoreThan => msg!("planner-ask-more-than", column),
        }
    }
}

/// A column's heading, or the label of one of the three values that a rules file names by a keyword.
pub fn column_label(title: &str) -> String {
    match title {
        "years" => msg!("planner-years").to_string(),
        "letters" => msg!("planner-name-length").to_string(),
        "name" => msg!("planner-name").to_string(),
        _ => title.to_owned(),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Find,
    Colour,
    PrintColour,
    PrintColumns,
    Marks,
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
    Where(Slot, Who),
    Needs,
    Days,
    /// For this rule among those that keep people apart.
    Distance(usize),
    /// These four have the place of the preference that they replace.
    Mix(Option<usize>),
    Wishes(Option<usize>),
    NearBy(Option<usize>),
    NearValues(Option<usize>, Word),
    Day,
    Features,
    Labels,
}

impl Question {
    pub fn about(slot: Slot) -> Self {
        match slot.kind {
            RuleKind::Order => Self::Order,
            RuleKind::Fixed => Self::Whom(slot),
            RuleKind::Needs => Self::Needs,
            RuleKind::Days => Self::Days,
            _ => Self::Basis(slot),
        }
    }

    pub fn takes_several(&self) -> bool {
        matches!(
            self,
            Self::Only(_)
                | Self::PrintColumns
                | Self::Marks
                | Self::Wishes(_)
                | Self::NearValues(..)
                | Self::Features
                | Self::Members(_)
                | Self::Rows(..)
                | Self::Value(_, _, Test::Is | Test::IsNot)
        )
    }

    /// Whether choosing nothing is an answer too.
    pub fn takes_none(&self) -> bool {
        matches!(
            self,
            Self::Only(_)
                | Self::PrintColumns
                | Self::Marks
                | Self::NearValues(..)
                | Self::Features
        )
    }

    pub fn takes_a_number(&self) -> bool {
        matches!(self, Self::Value(..)) && !self.takes_several()
    }

    pub fn words(&self) -> Message {
        match self {
            Self::PrintColour => msg!("planner-ask-print-colour"),
            Self::PrintColumns => msg!("planner-ask-print-columns"),
            Self::Marks => msg!("planner-ask-marks"),
            Self::Find => msg!("planner-find"),
            Self::Colour => msg!("planner-ask-colour"),
            Self::Order => msg!("planner-ask-order"),
            Self::Language => msg!("planner-ask-language"),
            Self::Encoding => msg!("planner-ask-encoding"),
            Self::Sheet => msg!("planner-ask-sheet"),
            Self::Table => msg!("planner-ask-table"),
            Self::Only(Word(column)) => msg!("planner-ask-filter", column),
            Self::Basis(slot) => match slot.kind {
                RuleKind::Together => msg!("planner-ask-together"),
                RuleKind::Apart => msg!("planner-ask-apart"),
                _ => msg!("planner-ask-in-rows"),
            },
            Self::Members(slot) => match slot.kind {
                RuleKind::Together => msg!("planner-choose-together"),
                RuleKind::Apart => msg!("planner-choose-apart"),
                _ => msg!("planner-choose-in-rows"),
            },
            Self::Test(_, Word(column)) => msg!("planner-ask-test", column = column_label(column)),
            Self::Value(_, Word(column), test) => test.question(&column_label(column)),
            Self::Rows(..) => msg!("planner-ask-rows"),
            Self::Needs => msg!("planner-ask-needs"),
            Self::Days => msg!("planner-ask-days"),
            Self::Distance(_) => msg!("planner-ask-distance"),
            Self::Mix(_) => msg!("planner-ask-mix"),
            Self::Wishes(_) => msg!("planner-ask-wishes"),
            Self::NearBy(_) => msg!("planner-ask-near-by"),
            Self::NearValues(..) => msg!("planner-ask-near-values"),
            Self::Day => msg!("planner-ask-day"),
            Self::Features => msg!("planner-ask-features"),
            Self::Labels => msg!("planner-ask-labels"),
            Self::Whom(_) => msg!("planner-ask-pinned"),
            Self::Where(..) => msg!("planner-ask-desk"),
        }
    }
}

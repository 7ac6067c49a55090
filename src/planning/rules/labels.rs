//! Rules in a few words, for lists and for problems.

use super::{Few, Fixed, Rule, RuleId, Rules, Word};
use crate::words::{List, Message, ToValue, Value, msg};

/// A number in a rule. If it is whole, it can choose between singular and plural.
#[derive(Clone, Copy)]
struct Limit(f64);

impl ToValue for Limit {
    fn to_value(&self) -> Value {
        let text = self.0.to_string();
        text.parse::<i32>()
            .map_or(Value::Text(text), |whole| Value::Number(whole.into()))
    }
}

enum Test {
    AtLeast(Limit),
    MoreThan(Limit),
    LessThan(Limit),
    AtMost(Limit),
    Is(String),
    IsNot(String),
}

impl Test {
    fn label(self, column: &str) -> Message {
        match (column, self) {
            ("years", Self::AtLeast(limit)) => msg!("planning-years-at-least", limit),
            ("years", Self::MoreThan(limit)) => msg!("planning-years-more-than", limit),
            ("years", Self::LessThan(limit)) => msg!("planning-years-less-than", limit),
            ("years", Self::AtMost(limit)) => msg!("planning-years-at-most", limit),
            ("years", Self::Is(values)) => msg!("planning-years-is", values),
            ("years", Self::IsNot(values)) => msg!("planning-years-is-not", values),
            ("letters", Self::AtLeast(limit)) => msg!("planning-letters-at-least", limit),
            ("letters", Self::MoreThan(limit)) => msg!("planning-letters-more-than", limit),
            ("letters", Self::LessThan(limit)) => msg!("planning-letters-less-than", limit),
            ("letters", Self::AtMost(limit)) => msg!("planning-letters-at-most", limit),
            ("letters", Self::Is(values)) => msg!("planning-letters-is", values),
            ("letters", Self::IsNot(values)) => msg!("planning-letters-is-not", values),
            (_, Self::AtLeast(limit)) => msg!("planning-column-at-least", column, limit),
            (_, Self::MoreThan(limit)) => msg!("planning-column-more-than", column, limit),
            (_, Self::LessThan(limit)) => msg!("planning-column-less-than", column, limit),
            (_, Self::AtMost(limit)) => msg!("planning-column-at-most", column, limit),
            (_, Self::Is(values)) => msg!("planning-column-is", column, values),
            (_, Self::IsNot(values)) => msg!("planning-column-is-not", column, values),
        }
    }
}

/// "a, b or c".
fn either(mut choices: Vec<String>) -> String {
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() {
        return last;
    }
    msg!("planning-either", last, first = choices.join(", ")).to_string()
}

fn values(wanted: &Few<Word>) -> String {
    let shown = |Word(value): &Word| {
        if value.is_empty() {
            msg!("planning-empty-value").to_string()
        } else {
            value.clone()
        }
    };
    either(wanted.all().iter().map(shown).collect())
}

impl Rule {
    /// What it tests, such as "fewer than 3 years of service". A rule that lists its people tests nothing.
    pub fn condition(&self) -> Message {
        let column = self.when.as_ref().map_or("", |when| &when.0);
        let tests = [
            self.at_least.map(Limit).map(Test::AtLeast),
            self.more_than.map(Limit).map(Test::MoreThan),
            self.less_than.map(Limit).map(Test::LessThan),
            self.at_most.map(Limit).map(Test::AtMost),
            self.is.as_ref().map(values).map(Test::Is),
            self.is_not.as_ref().map(values).map(Test::IsNot),
        ];
        let labels = tests.into_iter().flatten().map(|test| test.label(column));
        msg!("planning-text", text = List::of(labels))
    }

    /// Whether it tests the years of service or the length of a name, which are not private.
    pub fn is_counted(&self) -> bool {
        self.when
            .as_ref()
            .is_some_and(|Word(when)| ["years", "letters"].contains(&when.as_str()))
    }

    pub fn place(&self) -> Message {
        let rows = self.row.as_ref().map_or(&[][..], Few::all);
        match *rows {
            [first, _, .., last] if rows.iter().copied().eq(first..=last) => {
                msg!("planning-row-range", first, last)
            }
            _ => msg!(
                "planning-row-choice",
                rows = either(rows.iter().map(usize::to_string).collect())
            ),
        }
    }
}

impl Rules {
    /// For a message that others may read. It names no person, column or value, except the studio's years and letters.
    pub fn outline(&self, id: RuleId) -> Message {
        match id {
            RuleId::Order if self.order_by.is_some() => msg!("planning-outline-order"),
            RuleId::Order => msg!("planning-rule-alphabetical"),
            RuleId::Row(index) if self.rule[index].is_counted() => {
                let rule = &self.rule[index];
                msg!(
                    "planning-rule-row",
                    people = rule.condition(),
                    rows = rule.place()
                )
            }
            RuleId::Row(index) => self.rule[index].place(),
            RuleId::Together(_) => msg!("planning-outline-together"),
            RuleId::Apart(_) => msg!("planning-outline-apart"),
            RuleId::Needs => msg!("planning-outline-needs"),
            RuleId::Days => msg!("planning-outline-days"),
            RuleId::Fixed(index) => {
                let Fixed { row, desk, .. } = &self.fixed[index];
                msg!("planning-outline-pinned", desk, row)
            }
        }
    }
}

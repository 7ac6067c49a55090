//! Which items are to be hit.

use super::demand::Demand;
use super::item::{Form, Kind, Pattern};
use crate::random::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Shape(Form),
    Pattern(Pattern),
    Both(Kind),
    AllButShape(Form),
    AllButPattern(Pattern),
    Either(Form, Pattern),
    /// The same shape as the item before.
    SameAsLast,
}

impl Rule {
    /// A rule of this demand that is not `last`.
    pub fn draw(demand: Demand, last: Option<Self>, rng: &mut Rng) -> Self {
        loop {
            let kind = Kind::any(rng);
            let rule = match demand {
                Demand::ByPattern => Self::Pattern(kind.pattern),
                Demand::Both => Self::Both(kind),
                Demand::AllBut if rng.chance(50) => Self::AllButShape(kind.form),
                Demand::AllBut => Self::AllButPattern(kind.pattern),
                Demand::Either => Self::Either(kind.form, kind.pattern),
                Demand::SameAsLast => return Self::SameAsLast,
                _ => Self::Shape(kind.form),
            };
            if Some(rule) != last {
                return rule;
            }
        }
    }

    pub fn demand(self) -> Demand {
        match self {
            Self::Shape(_) => Demand::ByShape,
            Self::Pattern(_) => Demand::ByPattern,
            Self::Both(_) => Demand::Both,
            Self::AllButShape(_) | Self::AllButPattern(_) => Demand::AllBut,
            Self::Either(..) => Demand::Either,
            Self::SameAsLast => Demand::SameAsLast,
        }
    }

    pub fn wants(self, kind: Kind, last: Option<Kind>) -> bool {
        match self {
            Self::Shape(form) => kind.form == form,
            Self::Pattern(pattern) => kind.pattern == pattern,
            Self::Both(wanted) => kind == wanted,
            Self::AllButShape(form) => kind.form != form,
            Self::AllButPattern(pattern) => kind.pattern != pattern,
            Self::Either(form, pattern) => kind.form == form || kind.pattern == pattern,
            Self::SameAsLast => last.is_some_and(|last| last.form == kind.form),
        }
    }

    /// The kinds to hit, or to leave. Under `Both`, one to leave is always half right.
    pub fn kinds(self, is_wanted: bool, last: Option<Kind>) -> impl Iterator<Item = Kind> {
        Kind::all().filter(move |&kind| {
            let is_near = !matches!(self, Self::Both(wanted) if wanted.form != kind.form && wanted.pattern != kind.pattern);
            self.wants(kind, last) == is_wanted && is_near
        })
    }

    /// The value of `state.rule`, which is never translated: "Hit any striped star".
    pub fn order(self) -> String {
        let article = if matches!(self, Self::Both(_)) {
            "any "
        } else {
            ""
        };
        format!("Hit {article}{}", self.words())
    }

    /// The value of `state.target`, which is never translated: "striped star", "anything but a circle".
    pub fn words(self) -> String {
        match self {
            Self::Shape(form) => format!("any {form}"),
            Self::Pattern(pattern) => format!("anything {pattern}"),
            Self::Both(kind) => kind.name(),
            Self::AllButShape(form) => format!("anything but a {form}"),
            Self::AllButPattern(pattern) => format!("anything but {pattern}"),
            Self::Either(form, pattern) => format!("a {form}, or anything {pattern}"),
            Self::SameAsLast => "the same shape as the last".to_owned(),
        }
    }
}

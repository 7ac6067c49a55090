//! The kinds of thing that fall onto the road.

use crate::stage::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Circle,
    Square,
    Triangle,
    Diamond,
    Star,
}

/// Each pattern has a colour of its own, so colour alone never tells two kinds apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Pattern {
    Solid,
    Hollow,
    Striped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub form: Form,
    pub pattern: Pattern,
}

impl Kind {
    fn all() -> impl Iterator<Item = Self> {
        let forms = [
            Form::Circle,
            Form::Square,
            Form::Triangle,
            Form::Diamond,
            Form::Star,
        ];
        forms.into_iter().flat_map(|form| {
            [Pattern::Solid, Pattern::Hollow, Pattern::Striped]
                .map(|pattern| Self { form, pattern })
        })
    }

    pub fn any(rng: &mut Rng) -> Self {
        rng.pick(&Self::all().collect::<Vec<_>>())
    }

    /// A kind that shares this one's form or its pattern, each as often, and not both.
    pub fn decoy(self, rng: &mut Rng) -> Self {
        let shares_form = rng.chance(50);
        let near = Self::all().filter(|kind| {
            (kind.form == self.form, kind.pattern == self.pattern) == (shares_form, !shares_form)
        });
        rng.pick(&near.collect::<Vec<_>>())
    }

    /// "striped star".
    pub fn name(self) -> String {
        format!("{} {}", self.pattern, self.form)
    }
}

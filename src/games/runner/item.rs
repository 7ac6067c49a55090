//! The kinds of thing that fall onto the road.

use crate::random::Rng;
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

impl Form {
    pub const ALL: [Self; 5] = [
        Self::Circle,
        Self::Square,
        Self::Triangle,
        Self::Diamond,
        Self::Star,
    ];
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Solid, Self::Hollow, Self::Striped];
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        Form::ALL
            .into_iter()
            .flat_map(|form| Pattern::ALL.map(|pattern| Self { form, pattern }))
    }

    pub fn any(rng: &mut Rng) -> Self {
        Self {
            form: rng.pick(&Form::ALL),
            pattern: rng.pick(&Pattern::ALL),
        }
    }

    /// Its name in `state`, which is never translated: "striped star".
    pub fn name(self) -> String {
        format!("{} {}", self.pattern, self.form)
    }
}

//! What the seating should also do, as far as the rules allow. An earlier preference outranks every later one.

use super::{Few, Word};
use serde::{Deserialize, Serialize};

pub const MOST_PREFERENCES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Near {
    pub by: Word,
    /// With none, the people of each value sit near each other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub enum Preference {
    /// Each table has its share of each value of this column.
    Mix(Word),
    NewNeighbours,
    /// The columns in which people name those whom they would like as neighbours.
    Wishes(Vec<Word>),
    Near(Near),
}

/// A `[[prefer]]` table, which has exactly one of these keys.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    mix: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_neighbours: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wishes: Option<Few<Word>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    near: Option<Near>,
}

impl TryFrom<Written> for Preference {
    type Error = &'static str;

    fn try_from(
        Written {
            mix,
            new_neighbours,
            wishes,
            near,
        }: Written,
    ) -> Result<Self, Self::Error> {
        match (mix, new_neighbours, wishes, near) {
            (Some(column), None, None, None) => Ok(Self::Mix(column)),
            (None, Some(true), None, None) => Ok(Self::NewNeighbours),
            (None, None, Some(columns), None) if !columns.all().is_empty() => {
                Ok(Self::Wishes(columns.all().to_vec()))
            }
            (None, None, None, Some(near)) => Ok(Self::Near(near)),
            _ => Err("expected one preference"),
        }
    }
}

impl From<Preference> for Written {
    fn from(preference: Preference) -> Self {
        let mut written = Self::default();
        match preference {
            Preference::Mix(column) => written.mix = Some(column),
            Preference::NewNeighbours => written.new_neighbours = Some(true),
            Preference::Wishes(columns) => written.wishes = Some(Few::Many(columns)),
            Preference::Near(near) => written.near = Some(near),
        }
        written
    }
}

impl Preference {
    /// Its key in a rules file.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Mix(_) => "mix",
            Self::NewNeighbours => "new_neighbours",
            Self::Wishes(_) => "wishes",
            Self::Near(_) => "near",
        }
    }

    pub fn columns(&self) -> &[Word] {
        match self {
            Self::Mix(column) | Self::Near(Near { by: column, .. }) => std::slice::from_ref(column),
            Self::NewNeighbours => &[],
            Self::Wishes(columns) => columns,
        }
    }
}

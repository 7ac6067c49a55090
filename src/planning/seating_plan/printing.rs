//! How a plan is to be printed.

use crate::geometry::Point;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Viewpoint {
    #[default]
    Back,
    /// The teacher's place.
    Front,
}

impl Viewpoint {
    pub fn other(self) -> Self {
        if self == Self::Back {
            Self::Front
        } else {
            Self::Back
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Paper {
    #[default]
    A4,
    A3,
    Letter,
    Tabloid,
}

impl Paper {
    /// On its side, in points.
    pub fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(842, 595),
            Self::A3 => Point::new(1191, 842),
            Self::Letter => Point::new(792, 612),
            Self::Tabloid => Point::new(1224, 792),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PageKind {
    Room,
    Names,
    Moves,
    Cards,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PrintOptions {
    /// Without one, the plan's name is the title.
    pub title: Option<String>,
    pub has_date: bool,
    pub paper: Paper,
    pub viewpoint: Viewpoint,
    pub pages: BTreeSet<PageKind>,
    /// A heading. The colours on screen never reach the paper by themselves.
    pub colour_by: Option<String>,
    /// The same for the private copy, whose colours must not pass to the public one.
    pub private_colour_by: Option<String>,
    /// The headings of the columns that a private copy shows under each name.
    pub marks: Vec<String>,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            title: None,
            has_date: true,
            paper: Paper::default(),
            viewpoint: Viewpoint::default(),
            pages: [PageKind::Room, PageKind::Names, PageKind::Moves].into(),
            colour_by: None,
            private_colour_by: None,
            marks: Vec::new(),
        }
    }
}

//! What a room has beside the places of its desks: their labels and features, and walls, furniture and areas.

use super::Word;
use crate::geometry::{Direction, Point, Rect};
use crate::planning::chart::Desk;
use crate::planning::floor::{Floor, Seat, WIDEST};
use crate::planning::folding::folded;
use crate::planning::roster::{MOST_ROWS, without_remark};
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

/// The heading of the desks' labels in a CSV.
pub const LABEL_COLUMN: &str = "Desk label";
pub const MOST_FIXTURES: usize = 1000;
pub const LONGEST_LABEL: usize = 60;

/// What people write in a cell to say that they need nothing.
const NO_NEED: &[&str] = &[
    "", "none", "no", "n/a", "na", "nothing", "any", "ninguno", "ninguna", "nada", "aucun",
    "aucune", "non", "rien", "kein", "keine", "keiner", "nein", "nichts",
];

/// "Standing desk" is the feature "standing", and "quiet" is the area "Quiet zone".
const FILLERS: [&str; 3] = ["desk", "zone", "area"];

/// Capitals, accents, hyphens, a remark in brackets and the spelling of a small number do not tell features apart.
pub fn feature_key(feature: &str) -> String {
    let text = folded(&without_remark(feature).0);
    let words = Vec::from_iter(
        text.split([' ', '-', '_', '‑', '–'])
            .filter(|word| !word.is_empty())
            .map(|word| match word {
                "2" => "two",
                "3" => "three",
                word => word,
            }),
    );
    match &words[..] {
        [telling @ .., last] if !telling.is_empty() && FILLERS.contains(last) => telling.join(" "),
        all => all.join(" "),
    }
}

/// The features that a cell names, as they are written.
pub fn features_in(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';'])
        .map(str::trim)
        .filter(|feature| !NO_NEED.contains(&feature_key(feature).as_str()))
}

/// The way in which someone at a desk looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    #[default]
    Front,
    Right,
    Back,
    Left,
}

impl Facing {
    pub fn usual(floor: &Floor, seat: Seat) -> Self {
        if floor.faces_back(seat) {
            Self::Back
        } else {
            Self::Front
        }
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        match self {
            Self::Front => Self::Right,
            Self::Right => Self::Back,
            Self::Back => Self::Left,
            Self::Left => Self::Front,
        }
    }

    /// The side of the desk that has the chair, seen from the back of the room.
    pub fn chair(self) -> Direction {
        match self {
            Self::Front => Direction::Down,
            Self::Right => Direction::Left,
            Self::Back => Direction::Up,
            Self::Left => Direction::Right,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeskDetails {
    /// From 1.
    pub row: usize,
    pub desk: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<Word>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub has: Vec<Word>,
    /// Without it, people at a table face each other, and everyone else faces the front.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faces: Option<Facing>,
}

impl DeskDetails {
    pub fn place(&self) -> Desk {
        Desk {
            row: self.row - 1,
            place: self.desk - 1,
        }
    }

    pub fn at(self, desk: Desk) -> Self {
        Self {
            row: desk.row + 1,
            desk: desk.place + 1,
            ..self
        }
    }

    pub fn is_plain(&self) -> bool {
        self.label.is_none() && self.has.is_empty() && self.faces.is_none()
    }
}

/// In the order in which they are drawn.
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
pub enum FixtureKind {
    Area,
    Wall,
    Window,
    Door,
    Board,
    Teacher,
}

impl FixtureKind {
    pub fn label(self) -> Message {
        match self {
            Self::Area => msg!("planning-fixture-area"),
            Self::Wall => msg!("planning-fixture-wall"),
            Self::Window => msg!("planning-fixture-window"),
            Self::Door => msg!("planning-fixture-door"),
            Self::Board => msg!("planning-fixture-board"),
            Self::Teacher => msg!("planning-fixture-teacher"),
        }
    }

    /// Whether it is part of a wall, which a group does not reach across.
    pub fn divides(self) -> bool {
        matches!(self, Self::Wall | Self::Window | Self::Door)
    }
}

fn one() -> usize {
    1
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub kind: FixtureKind,
    /// From 1, with gaps counted. Row 0 is in front of the desks, and column 0 is to their left.
    pub row: usize,
    pub column: usize,
    #[serde(default = "one")]
    pub rows: usize,
    #[serde(default = "one")]
    pub columns: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Word>,
}

impl Fixture {
    pub fn over(kind: FixtureKind, cells: Rect) -> Self {
        Self {
            kind,
            row: (cells.y + 1) as usize,
            column: (cells.x + 1) as usize,
            rows: cells.h as usize,
            columns: cells.w as usize,
            name: None,
        }
    }

    pub fn cells(&self) -> Rect {
        Rect::new(
            self.column as i32 - 1,
            self.row as i32 - 1,
            self.columns as i32,
            self.rows as i32,
        )
    }

    /// Whether it takes up this cell, so that no desk can.
    pub fn blocks(&self, cell: Point) -> bool {
        self.kind != FixtureKind::Area && self.cells().contains(cell)
    }

    /// Whether it has a size, and lies within the largest room and the walls around that.
    pub fn is_in_range(&self) -> bool {
        self.rows.min(self.columns) > 0
            && self.row.saturating_add(self.rows) <= MOST_ROWS + 2
            && self.column.saturating_add(self.columns) <= WIDEST + 2
    }

    pub fn title(&self) -> String {
        self.name
            .as_ref()
            .map_or_else(|| self.kind.label().to_string(), |name| name.0.clone())
    }
}

/// The cells of each wall, window and door.
pub fn walls(fixtures: &[Fixture]) -> Vec<Rect> {
    fixtures
        .iter()
        .filter(|fixture| fixture.kind.divides())
        .map(Fixture::cells)
        .collect()
}

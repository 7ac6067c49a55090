//! The printed chart. It shows names and desks only: no rule, problem or other column.

mod floor;
mod lists;

use crate::plain::safe::quoted;
use crate::planning::document::Document;
use crate::planning::plan::Plan;
use crate::planning::roster::listed;
use crate::scene::text::lacks_font;
use crate::scene::{Point, PrintedPage, Scene};
use crate::words::{Message, messages, msg};
use serde::{Deserialize, Serialize};

/// Past this the picture would be too large to print or to open.
const MOST_PEOPLE: usize = 2000;
const MOST_MEGAPIXELS: i64 = 64;
/// A4 on its side, in points.
const A4: Point = Point::new(842, 595);
/// A name on the floor is 15 pixels high, and this keeps it to at least 7 points.
const MOST_PIXELS_A_POINT: i32 = 2;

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

messages! {
    pub enum PrintError {
        TooManyPeople { count: usize, limit: usize } = "planner-too-many-to-print",
        TooLarge { limit: i64 } = "planner-too-large-to-print",
    }
}

impl Viewpoint {
    pub fn label(self) -> Message {
        match self {
            Self::Back => msg!("planner-from-back"),
            Self::Front => msg!("planner-from-front"),
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Back {
            Self::Front
        } else {
            Self::Back
        }
    }
}

pub fn font_warning(plan: &Plan) -> Option<Message> {
    let names: Vec<&str> = plan
        .everyone()
        .map(|id| plan.name(id))
        .filter(|name| lacks_font(name))
        .collect();
    let first_few = listed(names.iter().map(|name| quoted(name)));
    (!names.is_empty()).then(|| msg!("planner-no-font", names = first_few))
}

fn floor_plan(document: &Document, viewpoint: Viewpoint) -> Result<Scene, PrintError> {
    let count = document.plan.people.len();
    if count > MOST_PEOPLE {
        return Err(PrintError::TooManyPeople {
            count,
            limit: MOST_PEOPLE,
        });
    }
    Ok(floor::draw(document, viewpoint))
}

pub fn picture(document: &Document, viewpoint: Viewpoint) -> Result<Scene, PrintError> {
    let scene = floor_plan(document, viewpoint)?;
    if i64::from(scene.area.w) * i64::from(scene.area.h) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PrintError::TooLarge {
            limit: MOST_MEGAPIXELS,
        });
    }
    Ok(scene)
}

/// The floor, on the smallest A size that keeps it legible; then the index, the moves and the cards.
pub fn pages(document: &Document, viewpoint: Viewpoint) -> Result<Vec<PrintedPage>, PrintError> {
    let scene = floor_plan(document, viewpoint)?;
    let mut size = if scene.area.h > scene.area.w {
        Point::new(A4.y, A4.x)
    } else {
        A4
    };
    while scene.area.w > MOST_PIXELS_A_POINT * size.x || scene.area.h > MOST_PIXELS_A_POINT * size.y
    {
        size = Point::new(size.x * 1414 / 1000, size.y * 1414 / 1000);
    }
    let lists = [
        lists::index(document),
        lists::moves(document),
        lists::cards(document),
    ]
    .concat();
    Ok([PrintedPage { scene, size }]
        .into_iter()
        .chain(
            lists
                .into_iter()
                .map(|scene| PrintedPage { scene, size: A4 }),
        )
        .collect())
}

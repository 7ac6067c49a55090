//! What is made for the wall. It shows names and desks only: no rule, problem or other column.

mod floor;
mod lists;

use crate::plain::safe::quoted;
use crate::planning::document::Document;
use crate::planning::plan::Plan;
use crate::planning::roster::listed;
use crate::scene::text::lacks_font;
use crate::scene::{Page, Point, Scene};
use serde::{Deserialize, Serialize};

/// Past this the picture would be too large to print or to open.
const MOST_PEOPLE: usize = 2000;
const MOST_PIXELS: i64 = 64_000_000;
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

impl Viewpoint {
    pub fn other(self) -> Self {
        if self == Self::Back {
            Self::Front
        } else {
            Self::Back
        }
    }
}

pub fn font_warning(plan: &Plan) -> Option<String> {
    let names: Vec<&str> = plan
        .everyone()
        .map(|id| plan.name(id))
        .filter(|name| lacks_font(name))
        .collect();
    let first_few = listed(names.iter().map(|name| quoted(name)));
    (!names.is_empty()).then(|| {
        format!("no font on this computer has the letters of {first_few}, which show as boxes")
    })
}

fn floor_plan(document: &Document, viewpoint: Viewpoint) -> Result<Scene, String> {
    let count = document.plan.people.len();
    if count > MOST_PEOPLE {
        return Err(format!(
            "{count} people are past the limit of {MOST_PEOPLE} for one picture"
        ));
    }
    Ok(floor::draw(document, viewpoint))
}

pub fn picture(document: &Document, viewpoint: Viewpoint) -> Result<Scene, String> {
    let scene = floor_plan(document, viewpoint)?;
    if i64::from(scene.area.w) * i64::from(scene.area.h) > MOST_PIXELS {
        return Err("the floor is past the limit of 64 megapixels for one picture".to_owned());
    }
    Ok(scene)
}

/// The floor, on the smallest A size that keeps it legible; then the index, the moves and the cards.
pub fn pages(document: &Document, viewpoint: Viewpoint) -> Result<Vec<Page>, String> {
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
    Ok([Page { scene, size }]
        .into_iter()
        .chain(lists.into_iter().map(|scene| Page { scene, size: A4 }))
        .collect())
}

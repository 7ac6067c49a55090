//! One desk seen from above, in as much detail as its size allows.

use super::marks::{DeskStatus, badge, shade_colour, swatch};
use crate::planner::name_plate::NameStyle;
use crate::planning::chart::Desk;
use crate::planning::plan::Plan;
use crate::planning::rules::fittings::Facing;
use crate::planning::seating_plan::Viewpoint;
use crate::planning::short_names::{self, Called};
use crate::scene::{Color, Direction, Point, Rect, Scene};
use crate::ui::theme::{BAD, BLUE, CARD, GOLD, INK, MUTED, SMALL};
use crate::words::msg;

pub const OAK: Color = Color::hex(0xD9B07C);
const CHAIR: Color = Color::hex(0x7C8F96);

/// A desk that is at least this deep has room kept for its chair. A smaller one has it drawn in the aisle.
const WITH_A_CHAIR: i32 = 52;
const CHAIR_DEPTH: i32 = 8;
const LABEL_HEIGHT: i32 = 15;

/// What is drawn of a desk, whoever sits at it.
#[derive(Clone, Copy)]
pub struct DeskLook<'a> {
    pub chair: Direction,
    pub label: Option<&'a str>,
    pub has_features: bool,
    /// In a room with walls, even a small desk has its chair.
    pub is_furnished: bool,
}

impl<'a> DeskLook<'a> {
    pub fn facing(facing: Facing, viewpoint: Viewpoint) -> Self {
        let seen = if viewpoint == Viewpoint::Front {
            facing.turned().turned()
        } else {
            facing
        };
        Self {
            chair: seen.chair(),
            label: None,
            has_features: false,
            is_furnished: false,
        }
    }

    pub fn of(plan: &'a Plan, desk: Desk, viewpoint: Viewpoint) -> Self {
        let has_features = plan
            .details(desk)
            .is_some_and(|details| !details.has.is_empty());
        Self {
            label: plan.label(desk),
            is_furnished: !plan.rules.fixture.is_empty(),
            has_features,
            ..Self::facing(plan.facing(desk), viewpoint)
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Occupant<'a> {
    /// `None` if it would be cut off.
    pub name: Option<&'a Called>,
    /// Those who have the desk on other days.
    pub sharers: &'a [&'a Called],
    pub style: NameStyle,
    pub status: DeskStatus,
    pub shade: Option<usize>,
    pub is_lifted: bool,
    /// They were searched for, or picked at random.
    pub is_found: bool,
}

impl Occupant<'_> {
    pub fn ground(self) -> Color {
        match self.status {
            _ if self.is_lifted => INK,
            _ if self.is_found => GOLD.lighter(35),
            DeskStatus::Flagged => BAD.lighter(86),
            _ => self
                .shade
                .map_or(CARD, |shade| shade_colour(shade).lighter(78)),
        }
    }

    pub fn write_name(self, scene: &mut Scene, area: Rect) {
        if let Some(name) = self.name {
            self.style.write_sharing(
                scene,
                area,
                name,
                self.sharers,
                if self.is_lifted { Color::WHITE } else { INK },
            );
        }
    }
}

fn top_of(area: Rect, chair: Direction) -> Rect {
    let depth = if area.h >= WITH_A_CHAIR && matches!(chair, Direction::Up | Direction::Down) {
        CHAIR_DEPTH
    } else {
        0
    };
    area.part(
        1,
        1 + if chair == Direction::Up { depth } else { 0 },
        (area.w - 2).max(1),
        (area.h - 2 - depth).max(1),
    )
}

/// The width of the strip that shows someone's colour and pattern. On a narrow desk the name matters more.
fn strip_on(top: Rect) -> i32 {
    if top.w >= 64 { 9 } else { 3 }
}

fn plate_on(top: Rect, has_shade: bool) -> Rect {
    let (strip, margin) = (
        if has_shade { strip_on(top) } else { 0 },
        if top.w >= 72 { 4 } else { 1 },
    );
    top.part(strip + margin, 0, top.w - strip - 2 * margin, top.h)
}

/// The room for a name on a desk that is drawn in `area`.
pub fn plate_in(area: Rect, has_shade: bool) -> Rect {
    plate_on(top_of(area, Direction::Down), has_shade)
}

/// Writes on an empty desk that its person is away.
pub fn waits_for(scene: &mut Scene, area: Rect, chair: Direction, style: NameStyle, name: &str) {
    let addition = msg!("planner-is-away").to_string();
    let given = short_names::called([name].into_iter()).remove(0).given;
    let name = Called {
        full: format!("{given} {addition}"),
        given,
        addition,
    };
    NameStyle {
        size: style.smallest,
        ..style
    }
    .write(scene, plate_on(top_of(area, chair), false), &name, INK);
}

/// It is tucked under the desk, so it is drawn first.
pub fn chair(scene: &mut Scene, top: Rect, side: Direction, colour: Color) {
    let (step, depth) = (
        side.step(),
        if top.h >= 40 { 2 * CHAIR_DEPTH - 4 } else { 8 },
    );
    let edge = top.centre() + Point::new(step.x * top.w / 2, step.y * top.h / 2);
    let (w, h) = if step.x == 0 {
        ((top.w * 2 / 5).min(56), depth)
    } else {
        (depth, top.h / 2)
    };
    scene.round(Rect::around(edge, w, h), depth / 2 - 1, colour);
}

/// As much of the end of a label as fits, since that is where labels differ.
fn label_within(label: &str, width: i32) -> Option<String> {
    let ends = label
        .char_indices()
        .skip(1)
        .map(|(at, _)| format!("…{}", &label[at..]));
    [label.to_owned()]
        .into_iter()
        .chain(ends)
        .find(|text| SMALL.width(text) <= width)
}

pub fn plain_desk(scene: &mut Scene, area: Rect, look: DeskLook, occupant: Option<Occupant>) {
    let top = top_of(area, look.chair);
    let feature_mark = |scene: &mut Scene| {
        if look.has_features && top.w.min(top.h) >= 12 {
            scene.disc(top.at(top.w - 5, top.h - 5), 4, CARD);
            scene.disc(top.at(top.w - 5, top.h - 5), 3, BLUE);
        }
    };
    if top.w < 30 || top.h < 18 {
        let colour = occupant.map_or(OAK.lighter(40), |occupant| match occupant.status {
            DeskStatus::Flagged => BAD,
            _ if occupant.is_lifted => INK,
            _ => OAK.darker(30),
        });
        match occupant.and_then(|occupant| {
            occupant
                .shade
                .filter(|_| occupant.status != DeskStatus::Flagged)
        }) {
            Some(shade) => swatch(scene, top, shade),
            None => _ = scene.rect(top, colour),
        }
        return feature_mark(scene);
    }
    if area.h >= WITH_A_CHAIR || look.is_furnished || look.chair != Direction::Down {
        chair(
            scene,
            top,
            look.chair,
            if occupant.is_some() {
                CHAIR
            } else {
                CHAIR.lighter(55)
            },
        );
    }
    scene.round(top, 4, OAK.darker(if occupant.is_some() { 30 } else { 10 }));
    scene.round(
        top.inset(1),
        3,
        occupant.map_or(OAK.lighter(40), Occupant::ground),
    );
    let mut plate = plate_on(
        top,
        occupant.is_some_and(|occupant| occupant.shade.is_some()),
    );
    // On a small desk, the name matters more.
    let lines = occupant.map_or(0, |occupant| 1 + occupant.sharers.len() as i32);
    if let Some(label) = look
        .label
        .filter(|_| plate.h >= LABEL_HEIGHT + 2 + 17 * lines)
        .and_then(|label| label_within(label, plate.w))
    {
        let line = if occupant.is_some() {
            Rect {
                y: plate.y + 1,
                h: LABEL_HEIGHT,
                ..plate
            }
        } else {
            plate
        };
        let ink = match occupant {
            Some(occupant) if occupant.is_lifted => Color::WHITE,
            Some(occupant) if occupant.ground() == CARD => MUTED,
            _ => INK,
        };
        scene.silently(|scene| scene.text(&label, line.centre(), SMALL.color(ink).centred()));
        plate = plate.part(0, LABEL_HEIGHT, plate.w, plate.h - LABEL_HEIGHT);
    }
    feature_mark(scene);
    let Some(occupant) = occupant else { return };
    if let Some(shade) = occupant.shade {
        swatch(scene, top.part(1, 1, strip_on(top), top.h - 2), shade);
    }
    occupant.write_name(scene, plate);
    badge(scene, top.at(top.w - 4, 2), occupant.status);
}

//! One desk seen from above, in as much detail as its size allows.

use super::marks::{DeskStatus, badge, shade_colour, swatch};
use crate::planner::name_plate::NameStyle;
use crate::planning::seating_plan::Viewpoint;
use crate::planning::short_names;
use crate::planning::short_names::Called;
use crate::scene::{Color, Point, Rect, Scene};
use crate::ui::theme::GOLD;
use crate::ui::theme::{BAD, CARD, INK};
use crate::words::msg;

pub const OAK: Color = Color::hex(0xD9B07C);
const CHAIR: Color = Color::hex(0x7C8F96);

/// A desk that is at least this deep has its chair drawn.
const WITH_A_CHAIR: i32 = 52;
const CHAIR_DEPTH: i32 = 8;

#[derive(Clone, Copy, Default)]
pub struct Occupant<'a> {
    /// `None` if it would be cut off.
    pub name: Option<&'a Called>,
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
            self.style.write(
                scene,
                area,
                name,
                if self.is_lifted { Color::WHITE } else { INK },
            );
        }
    }
}

fn top_of(area: Rect, viewpoint: Viewpoint) -> Rect {
    let chair = if area.h >= WITH_A_CHAIR {
        CHAIR_DEPTH
    } else {
        0
    };
    area.part(
        1,
        1 + if viewpoint == Viewpoint::Front {
            chair
        } else {
            0
        },
        (area.w - 2).max(1),
        (area.h - 2 - chair).max(1),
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
    plate_on(top_of(area, Viewpoint::Back), has_shade)
}

/// Writes on an empty desk that its person is away.
pub fn waits_for(scene: &mut Scene, area: Rect, style: NameStyle, name: &str) {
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
    .write(scene, plate_in(area, false), &name, INK);
}

/// Its chair is on the side that is away from the front.
pub fn plain_desk(scene: &mut Scene, area: Rect, viewpoint: Viewpoint, occupant: Option<Occupant>) {
    let top = top_of(area, viewpoint);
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
        return;
    }
    if area.h >= WITH_A_CHAIR {
        let edge = if viewpoint == Viewpoint::Front {
            top.y
        } else {
            top.bottom()
        };
        scene.round(
            Rect::around(
                Point::new(top.centre().x, edge),
                (top.w * 2 / 5).min(56),
                2 * CHAIR_DEPTH - 4,
            ),
            5,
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
    let Some(occupant) = occupant else { return };
    if let Some(shade) = occupant.shade {
        swatch(scene, top.part(1, 1, strip_on(top), top.h - 2), shade);
    }
    occupant.write_name(scene, plate_on(top, occupant.shade.is_some()));
    badge(scene, top.at(top.w - 4, 2), occupant.status);
}

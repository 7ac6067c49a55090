//! The studio's desks, which are drawn from the front with their chairs and screens.

use super::characters::{Mood, bust};
use crate::game::people::{Looks, cup};
use crate::planner::view::shade_colour;
use crate::planner::view::{DeskStatus, OAK, Occupant, badge, swatch};
use crate::scene::{Color, Rect, Scene};

const CHAIR: Color = Color::hex(0x5C7078);
const SCREEN: Color = Color::hex(0x34424A);

/// A smaller desk is drawn as the planner draws it.
pub fn is_furnished(area: Rect) -> bool {
    area.h >= 64 && area.w >= 64
}

fn top_of(area: Rect) -> Rect {
    area.part(2, 28, area.w - 4, area.h - 29)
}

pub fn plate_in(area: Rect, has_shade: bool) -> Rect {
    let top = top_of(area);
    if is_furnished(area) {
        top.part(6, 11, top.w - 12, top.h - 13)
    } else {
        crate::planner::view::plate_in(area, has_shade)
    }
}

/// `looks` are only for a made-up person.
pub fn furnished(scene: &mut Scene, area: Rect, occupant: Option<Occupant>, looks: Option<Looks>) {
    let (top, head) = (top_of(area), 10);
    let edge = top.at(top.w / 2, 0);
    scene.round(
        Rect::new(edge.x - 2 * head, edge.y - 2 * head + 2, 4 * head, 3 * head),
        head - 2,
        CHAIR,
    );
    if let Some((occupant, looks)) = occupant.zip(looks) {
        let mood = if occupant.status == DeskStatus::Flagged {
            Mood::Worried
        } else {
            Mood::Content
        };
        bust(
            scene,
            edge,
            Looks {
                head,
                shirt: occupant.shade.map_or(looks.shirt, shade_colour),
                ..looks
            },
            mood,
        );
    }
    scene.round(top, 4, OAK.darker(22));
    scene.round(
        Rect {
            h: top.h - 3,
            ..top
        },
        4,
        OAK,
    );
    scene.rect(top.part(15, -6, 4, 10), SCREEN);
    scene.round(top.part(5, -17, 24, 16), 2, SCREEN);
    let Some(occupant) = occupant else {
        scene.round(
            Rect::around(edge.shifted(0, head + 2), 3 * head, head),
            2,
            OAK.lighter(55),
        );
        return;
    };
    match occupant.shade {
        Some(shade) => swatch(scene, top.part(3, 1, top.w - 6, 10), shade),
        None => cup(scene, top.at(top.w - 22, 4)),
    }
    scene.round(top.part(3, 11, top.w - 6, top.h - 13), 3, occupant.ground());
    occupant.write_name(scene, plate_in(area, false));
    badge(scene, top.at(top.w - 10, -9), occupant.status);
}

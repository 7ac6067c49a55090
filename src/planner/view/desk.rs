//! One desk, in as much detail as its size allows.

use super::characters::{Mood, bust};
use super::marks::{DeskStatus, badge, shade_colour, swatch};
use crate::game::people::{Looks, cup};
use crate::planner::ABOUT;
use crate::planner::name_plate::name_lines;
use crate::scene::{Color, Handling, Rect, Scene, Target};
use crate::ui::theme::{BAD, CARD, INK, SMALL};

pub const OAK: Color = Color::hex(0xD9B07C);
const CHAIR: Color = Color::hex(0x5C7078);
const SCREEN: Color = Color::hex(0x34424A);

#[derive(Clone, Copy)]
pub struct Occupant<'a> {
    /// Empty if it would be cut off.
    pub name: &'a str,
    pub looks: Looks,
    pub status: DeskStatus,
    pub shade: Option<usize>,
    pub is_lifted: bool,
}

impl<'a> Occupant<'a> {
    pub fn plain(name: &'a str, looks: Looks) -> Self {
        Self {
            name,
            looks,
            status: DeskStatus::Ruled,
            shade: None,
            is_lifted: false,
        }
    }

    fn ground(self) -> Color {
        match self.status {
            _ if self.is_lifted => INK,
            DeskStatus::Flagged => BAD.lighter(86),
            _ => self
                .shade
                .map_or(CARD, |shade| shade_colour(shade).lighter(80)),
        }
    }

    pub fn plate(self, scene: &mut Scene, area: Rect) {
        scene.round(area, 3, self.ground());
        let style = if area.w < 70 { SMALL } else { SMALL.bold() };
        name_lines(
            scene,
            area,
            self.name,
            style.color(if self.is_lifted { Color::WHITE } else { INK }),
        );
    }
}

/// A desk with a chair behind it, and whoever sits there.
fn furnished(scene: &mut Scene, area: Rect, occupant: Option<Occupant>) {
    let is_roomy = area.h >= 64;
    let head = if is_roomy { 10 } else { 6 };
    let above = if is_roomy { 28 } else { 16 };
    let top = area.part(2, above, area.w - 4, area.h - above - 1);
    let edge = top.at(top.w / 2, 0);
    scene.round(
        Rect::new(edge.x - 2 * head, edge.y - 2 * head + 2, 4 * head, 3 * head),
        head - 2,
        CHAIR,
    );
    if let Some(occupant) = occupant {
        let shirt = occupant.shade.map_or(occupant.looks.shirt, shade_colour);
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
                shirt,
                ..occupant.looks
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
    if is_roomy {
        scene.rect(top.part(15, -6, 4, 10), SCREEN);
        scene.round(top.part(5, -17, 24, 16), 2, SCREEN);
    }
    let Some(occupant) = occupant else {
        scene.round(
            Rect::around(edge.shifted(0, head + 2), 3 * head, head),
            2,
            OAK.lighter(55),
        );
        return;
    };
    let strip = if is_roomy { 10 } else { 0 };
    match occupant.shade {
        Some(shade) if is_roomy => swatch(scene, top.part(3, 1, top.w - 6, strip), shade),
        Some(shade) => swatch(scene, top.part(2, -10, top.w / 2 - 2 * head - 4, 10), shade),
        None if is_roomy => cup(scene, top.at(top.w - 22, 4)),
        None => {}
    }
    occupant.plate(scene, top.part(3, strip + 1, top.w - 6, top.h - strip - 3));
    badge(scene, top.at(top.w - 10, -9), occupant.status);
}

/// A plate with a name, or if even that is too large, a tile.
fn flat(scene: &mut Scene, area: Rect, occupant: Option<Occupant>) {
    let top = Rect {
        w: (area.w - 2).max(1),
        h: (area.h - 2).max(1),
        ..area.shifted(1, 1)
    };
    let has_name = top.h >= 18 && top.w >= 26;
    let Some(occupant) = occupant else {
        scene.rect(top, OAK.lighter(45));
        return;
    };
    match occupant.shade {
        Some(shade) => swatch(scene, top, shade),
        None if has_name => _ = scene.rect(top, OAK.darker(22)),
        None => {
            _ = scene.rect(
                top,
                if occupant.status == DeskStatus::Flagged {
                    BAD
                } else {
                    ABOUT.accent
                },
            )
        }
    }
    if has_name {
        let strip = if occupant.shade.is_some() {
            top.w / 5
        } else {
            0
        };
        occupant.plate(scene, top.part(strip + 1, 1, top.w - strip - 2, top.h - 2));
    }
    if top.h >= 10 && occupant.status != DeskStatus::Free {
        badge(scene, top.at(top.w - 4, 3), occupant.status);
    }
}

pub fn desk(scene: &mut Scene, area: Rect, target: Option<Target>, occupant: Option<Occupant>) {
    if let Some(target) = target {
        scene.rect(area, Color::WHITE.with_alpha(0)).target(target);
        if occupant.is_some() {
            scene.handle(target, Handling::Drag);
        }
    }
    if area.h >= 46 && area.w >= 64 {
        furnished(scene, area, occupant)
    } else {
        flat(scene, area, occupant)
    }
}

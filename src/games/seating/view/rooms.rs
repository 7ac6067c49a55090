//! The lobby and the studio from above, with their desks, the robot and the cat.

use super::plate::{Standing, plate};
use super::{CHECK, RULES};
use crate::games::seating::ABOUT;
use crate::games::seating::office::{
    BENCHES, LOBBY, LOW_TABLE, PLANTS, RECEPTION, SOFA, STUDIO, TRIGGER, WALLS,
};
use crate::games::seating::targets::{ROW, TO_LOBBY, TO_STUDIO};
use crate::games::seating::visit::Visit;
use crate::stage::motion::swing;
use crate::stage::theme::{CARD, GOLD, INK, SMALL};
use crate::stage::walker::Walker;
use crate::stage::widgets::figures::{self, Looks, Pose};
use crate::stage::widgets::{Look, button, icons};
use crate::stage::{Color, Direction, Figure, Point, Rect, Role, Scene, Target, Ui};

pub const LIT_FLOOR: Color = Color::hex(0xDDEDEA);
const DARK_FLOOR: Color = Color::hex(0xB4C4C4);
const OAK: Color = Color::hex(0xD9B889);
const SLATE: Color = Color::hex(0x3B4A52);

/// While the chart is on, panels cover the sides, and only the floor between them can be clicked.
pub fn lobby(scene: &mut Scene, is_chart_on: bool) {
    let stone = Color::hex(0xEADFCB);
    scene.name(TO_LOBBY, Role::Button, "Walk to the lobby");
    scene
        .rect(LOBBY, stone)
        .target((!is_chart_on).then_some(TO_LOBBY));
    if is_chart_on {
        scene
            .rect(
                Rect {
                    x: RULES.right(),
                    w: CHECK.x - RULES.right(),
                    ..LOBBY
                },
                stone,
            )
            .target(TO_LOBBY);
    }
    (0..LOBBY.w)
        .step_by(44)
        .for_each(|x| _ = scene.rect(LOBBY.part(x + 4, 0, 1, LOBBY.h), stone.darker(5)));
    (44..LOBBY.h)
        .step_by(44)
        .for_each(|y| _ = scene.rect(LOBBY.part(0, y, LOBBY.w, 1), stone.darker(5)));
    scene.rect(
        Rect::new(364, LOBBY.y, 72, LOBBY.h),
        ABOUT.accent.lighter(55),
    );
    [452, 476]
        .into_iter()
        .for_each(|y| icons::arrow(scene, Point::new(400, y), 10.0, Direction::Up, CARD));
    PLANTS
        .into_iter()
        .for_each(|plant| figures::plant(scene, plant));
}

/// What stands at the lobby's sides, where the chart's panels go while it is on.
pub fn lobby_furniture(scene: &mut Scene) {
    let cloth = Color::hex(0xD0694F);
    scene.round(SOFA, 12, cloth.darker(18));
    (0..3).for_each(|cushion| _ = scene.round(SOFA.part(11 + cushion * 49, 12, 47, 34), 6, cloth));
    scene.round(LOW_TABLE, 20, OAK);
    scene.rect(LOW_TABLE.part(18, 11, 24, 18), Color::hex(0x4E79A7));
    figures::cup(scene, LOW_TABLE.at(62, 20));
    let clerk = Pose {
        at: RECEPTION.at(88, 16),
        facing: Direction::Down,
    };
    scene.round(RECEPTION, 10, OAK.darker(12));
    scene.round(RECEPTION.part(28, -2, 120, 38), 8, Color::hex(0xEADFCB));
    figures::chair(scene, clerk, SLATE.lighter(30));
    figures::laptop(scene, clerk, 32);
    figures::plant(scene, RECEPTION.at(152, 50));
}

pub fn studio(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let is_on = visit.is_chart_on();
    scene
        .rect(STUDIO, if is_on { LIT_FLOOR } else { DARK_FLOOR })
        .target(TO_STUDIO);
    scene.name(TO_STUDIO, Role::Button, "Walk into the studio");
    for x in (0..TRIGGER.w).step_by(20) {
        [0, TRIGGER.h - 2]
            .into_iter()
            .for_each(|y| _ = scene.rect(TRIGGER.part(x, y, 10, 2), ABOUT.accent));
    }
    for y in (0..TRIGGER.h - 10).step_by(20) {
        [0, TRIGGER.w - 2]
            .into_iter()
            .for_each(|x| _ = scene.rect(TRIGGER.part(x, y, 2, 10), ABOUT.accent));
    }
    WALLS
        .into_iter()
        .for_each(|wall| _ = scene.rect(wall, SLATE));
    let chart = &visit.arrangement.chart;
    let first_row = visit.pages.corner(chart).row;
    for (bench, row) in BENCHES.into_iter().zip(first_row..) {
        if row >= chart.0.len() {
            planter(scene, bench);
            continue;
        }
        if visit.pages.is_dense() {
            scene.round(bench.inset(-2), 6, OAK);
        }
        let label = Rect::new(14, bench.y + 22, 62, 32);
        if is_on {
            button(
                scene,
                ui,
                label,
                &format!("Row {}", row + 1),
                ROW.number(row + 1),
                Look::available(visit.picked.is_some() || ui.drag.is_some()),
            );
        }
    }
    for (desk, target, area) in visit.pages.desks(chart) {
        let exists = visit
            .arrangement
            .plan
            .rules
            .desks
            .get(desk.row)
            .is_none_or(|&desks| desk.place < desks);
        let person = visit.seen_at(desk);
        if !exists && person.is_none() {
            if !visit.pages.is_dense() {
                planter(scene, area);
            }
            continue;
        }
        let is_lifted = person.is_some()
            && (visit.picked == person || ui.drag.is_some_and(|drag| drag.from == target));
        let looks = person.map(|id| Looks::numbered(id.0 * 3 + 1));
        let plate_area = self::desk(
            scene,
            area,
            is_on.then_some(target),
            looks,
            visit.pages.is_dense(),
        );
        let place = format_args!("Row {}, desk {}", desk.row + 1, desk.place + 1);
        scene.name(target, Role::Button, format_args!("{place}: empty"));
        if let Some(id) = person {
            let plan = &visit.arrangement.plan;
            let standing = Standing::of(
                visit.is_checked() && visit.arrangement.flagged.contains(&id),
                plan.is_free(id),
            );
            let name = &plan.person(id).name;
            let style = SMALL
                .bold()
                .color(if is_lifted { Color::WHITE } else { INK });
            plate(scene, plate_area, name, standing, style);
            let state = match standing {
                _ if is_lifted => ", picked",
                Standing::Ruled => "",
                Standing::Free => ", free to move",
                Standing::Flagged => ", breaks a rule",
            };
            scene.name(target, Role::Button, format_args!("{place}: {name}{state}"));
        }
        if is_on && ui.hover == Some(target) {
            scene.stroke(Figure::round(area.inset(-2), 6), 2.0, ABOUT.accent);
        }
    }
}

fn planter(scene: &mut Scene, area: Rect) {
    scene.round(area.inset(4), 14, Color::hex(0x8A6A4B));
    (area.x + 30..area.right() - 20)
        .step_by(46)
        .for_each(|x| figures::plant(scene, Point::new(x, area.centre().y)));
}

/// A desk with its chair and whoever sits there, or in a dense row only a place for a plate. Returns that place.
pub fn desk(
    scene: &mut Scene,
    area: Rect,
    target: Option<Target>,
    sitter: Option<Looks>,
    is_dense: bool,
) -> Rect {
    if is_dense {
        scene.round(area, 4, OAK.darker(10)).target(target);
        return area;
    }
    let pose = Pose {
        at: area.at(area.w / 2, 16),
        facing: Direction::Down,
    };
    scene.round(area, 8, SLATE.with_alpha(24)).target(target);
    figures::chair(scene, pose, SLATE.lighter(45));
    scene.round(area.part(0, 28, area.w, 48), 6, OAK);
    if let Some(looks) = sitter {
        figures::person(scene, pose, looks, None);
        figures::cup(scene, area.at(area.w - 20, 34));
    } else {
        figures::laptop(scene, pose, 30);
    }
    area.part(3, 40, area.w - 6, 34)
}

pub fn robot(scene: &mut Scene, pose: Pose) {
    [-12, 12]
        .into_iter()
        .for_each(|side| _ = scene.round(pose.area(0, side, 6, 22), 3, INK));
    scene.round(pose.area(0, 0, 22, 26), 8, INK);
    scene.round(pose.area(0, 0, 19, 23), 7, Color::WHITE);
    scene.round(pose.area(6, 0, 16, 8), 4, SLATE.darker(40));
    [-4, 4]
        .into_iter()
        .for_each(|side| _ = scene.disc(pose.point(6, side), 2, Color::hex(0x6FF0E0)));
    scene.disc(pose.point(-5, 0), 4, GOLD);
}

pub fn cat(scene: &mut Scene, ui: &Ui, walker: &Walker) {
    let (pose, fur) = (
        Pose {
            at: walker.at(),
            facing: walker.facing,
        },
        Color::hex(0xE08A3C),
    );
    let flick = (swing(ui.ambient(walker.stride), 48) * 5.0) as i32;
    scene.stroke(
        Figure::through(&[
            pose.point(-9, 0),
            pose.point(-16, flick / 2),
            pose.point(-21, flick),
        ]),
        3.5,
        fur.darker(15),
    );
    scene.ellipse(pose.area(-1, 0, 14, 24), fur);
    [-6, -1]
        .into_iter()
        .for_each(|along| _ = scene.rect(pose.area(along, 0, 10, 2), fur.darker(25)));
    for side in [-1, 1] {
        scene.fill(
            Figure::through(&[
                pose.point(14, 2 * side),
                pose.point(13, 10 * side),
                pose.point(7, 4 * side),
            ]),
            fur.darker(25),
        );
    }
    scene.disc(pose.point(12, 0), 6, fur.lighter(12));
}

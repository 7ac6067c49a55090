//! The lobby, and the studio's floor and walls.

use super::characters::{Mood, bust};
use super::office::{LOBBY, LOW_TABLE, PLANTS, RECEPTION, SOFA, STUDIO, TRIGGER, WALLS};
use crate::game::people::{self, Looks};
use crate::planner::ACCENT;
use crate::planner::actions::InStudio;
use crate::planner::view::OAK;
use crate::scene::{Color, Direction, Figure, Point, Rect, Role, Scene};
use crate::ui::icons;
use crate::ui::theme::{CARD, INK, SMALL};
use crate::words::msg;

pub const LIT_FLOOR: Color = Color::hex(0xDDEDEA);
const DARK_FLOOR: Color = Color::hex(0xB4C4C4);
const STONE: Color = Color::hex(0xEADFCB);
const SLATE: Color = Color::hex(0x3B4A52);
const DOORWAY: Rect = Rect::new(
    WALLS[0].right(),
    LOBBY.y,
    WALLS[1].x - WALLS[0].right(),
    LOBBY.h,
);

/// Painted floorboards.
pub fn boards(scene: &mut Scene, area: Rect, color: Color) {
    scene.rect(area, color);
    for (y, board) in (0..area.h).step_by(24).zip(0..) {
        scene.rect(area.part(0, y, area.w, 1), color.darker(5));
        for x in (board * 97 % 240..area.w).step_by(240) {
            scene.rect(area.part(x, y, 1, 24.min(area.h - y)), color.darker(5));
        }
    }
}

/// While the chart is on, panels cover the sides, and only the floor between them can be clicked.
pub fn lobby(scene: &mut Scene, is_chart_on: bool) {
    scene.name(InStudio::Lobby, Role::Button, msg!("planner-to-lobby"));
    scene.rect(LOBBY, STONE).target = (!is_chart_on).then_some(InStudio::Lobby.into());
    scene
        .rect(DOORWAY, ACCENT.lighter(30))
        .target(InStudio::Lobby);
    scene.rect(
        DOORWAY.part(6, 0, DOORWAY.w - 12, DOORWAY.h),
        ACCENT.lighter(62),
    );
    scene.silently(|scene| {
        scene.text(
            &msg!("planner-door").text(),
            DOORWAY.at(DOORWAY.w / 2, 12),
            SMALL.bold().centred(),
        )
    });
    [48, 72].into_iter().for_each(|y| {
        icons::arrow(
            scene,
            DOORWAY.at(DOORWAY.w / 2, y),
            10.0,
            Direction::Up,
            CARD,
        )
    });
    if !is_chart_on {
        furniture(scene);
    }
}

fn furniture(scene: &mut Scene) {
    let cloth = Color::hex(0xD0694F);
    scene.round(Rect::new(44, 470, 208, 110), 16, STONE.darker(8));
    scene.round(SOFA, 12, cloth.darker(18));
    (0..3).for_each(|cushion| _ = scene.round(SOFA.part(11 + cushion * 49, 12, 47, 34), 6, cloth));
    scene.round(LOW_TABLE.shifted(0, 3), 20, OAK.darker(22));
    scene.round(LOW_TABLE, 20, OAK);
    scene.rect(LOW_TABLE.part(18, 11, 24, 18), Color::hex(0x4E79A7));
    people::cup(scene, LOW_TABLE.at(62, 20));
    let counter = RECEPTION.part(0, 30, RECEPTION.w, RECEPTION.h - 30);
    bust(
        scene,
        counter.at(72, 0),
        Looks {
            head: 11,
            ..Looks::numbered(2)
        },
        Mood::Content,
    );
    scene.round(counter, 8, ACCENT);
    scene.round(counter.part(-4, 0, counter.w + 8, 12), 5, OAK);
    scene.silently(|scene| {
        scene.text(
            &msg!("planner-reception").text(),
            counter.at(counter.w / 2, 27),
            SMALL.bold().color(CARD).centred(),
        )
    });
    people::plant(scene, counter.at(148, -8));
    for plant in PLANTS {
        people::plant(scene, plant);
    }
}

pub fn studio(scene: &mut Scene, is_on: bool) {
    let floor = if is_on { LIT_FLOOR } else { DARK_FLOOR };
    scene
        .rect(STUDIO, floor.with_alpha(0))
        .target(InStudio::Studio);
    scene.name(InStudio::Studio, Role::Button, msg!("planner-to-studio"));
    boards(scene, STUDIO, floor);
    let sides = [
        STUDIO.part(0, 0, 6, STUDIO.h),
        STUDIO.part(STUDIO.w - 6, 0, 6, STUDIO.h),
    ];
    for wall in WALLS
        .into_iter()
        .chain(sides)
        .chain([STUDIO.part(0, 0, STUDIO.w, 6)])
    {
        scene.rect(wall, SLATE);
    }
    for y in [36, 146, 256] {
        for side in sides {
            scene.rect(side.part(1, y, 4, 64), Color::hex(0xA9D8F0));
        }
    }
    for x in (DOORWAY.x + 4..DOORWAY.right()).step_by(14) {
        scene.rect(Rect::new(x, TRIGGER.bottom(), 8, 3), ACCENT);
    }
}

/// The board on the front wall, which stands up into the bar.
pub fn front(scene: &mut Scene) {
    let board = Rect::around(Point::new(400, 63), 160, 20);
    scene.round(board, 3, Color::WHITE);
    scene.stroke(Figure::round(board, 3), 2.0, SLATE);
    scene.silently(|scene| {
        scene.text(
            &msg!("planner-front").text(),
            board.centre(),
            SMALL.bold().color(INK).centred(),
        )
    });
}

pub fn planter(scene: &mut Scene, area: Rect) {
    scene.round(area.inset(area.h / 8), area.h / 5, Color::hex(0x8A6A4B));
    for x in (area.x + 32..area.right() - 20)
        .step_by(46)
        .filter(|_| area.h >= 36)
    {
        people::plant(scene, Point::new(x, area.centre().y));
    }
}

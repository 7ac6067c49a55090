//! The Room sheet: the floor as a grid of places for desks.

use super::desk::OAK;

use super::rooms::LIT_FLOOR;
use super::{SHEET, Toolbar};
use crate::planner::ABOUT;
use crate::planner::name_plate::name_lines;
use crate::planner::targets::{CELL, LAYOUT, SCROLL, TOOL};
use crate::planner::visit::{Tool, Visit, desk_at_cell, extent};
use crate::planning::floor::{Layout, WIDEST};
use crate::scene::text::counted;
use crate::scene::{Color, Direction, Figure, Point, Rect, Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, CAPTION, CARD, EDGE, INK, SMALL};
use crate::ui::widgets::{Look, icon_button, icons};
use strum::IntoEnumIterator;

const BOARD: Rect = Rect::new(56, 146, 704, 375);
const SMALLEST_CELL: i32 = 25;

fn cell(scene: &mut Scene, ui: &Ui, visit: &Visit, at: Point, area: Rect) {
    let number = at.y as usize * WIDEST + at.x as usize;
    let target = CELL.number(number);
    let desk = desk_at_cell(visit.document(), at);
    let person = desk.and_then(|desk| visit.document().chart.at(desk));
    let is_lifted = visit.attention.room.picked == Some(number)
        || ui.drag.is_some_and(|drag| drag.from == target);
    scene.rect(area, Color::WHITE.with_alpha(0)).target(target);
    let top = area.inset(1);
    match desk {
        Some(desk) => {
            let ground = if is_lifted {
                INK
            } else if person.is_some() {
                OAK.lighter(30)
            } else {
                CARD
            };
            scene.round(top, 4, OAK.darker(35));
            scene.round(top.inset(1), 3, ground);
            let name = person.map_or("empty", |id| visit.plan().name(id));
            if person.is_some() {
                name_lines(
                    scene,
                    top,
                    name,
                    SMALL.color(if is_lifted { CARD } else { INK }),
                );
            }
            scene.name(
                target,
                Role::Button,
                format_args!("{}: {name}", desk.capitalised()),
            );
        }
        None => {
            scene.rect(Rect::around(area.centre(), 3, 3), EDGE);
            scene.name(
                target,
                Role::Button,
                format_args!("Row {}, place {}: no desk", at.y + 1, at.x + 1),
            );
        }
    }
    if ui.hover == Some(target) {
        scene.stroke(Figure::round(area, 4), 2.0, ABOUT.accent);
    }
}

/// Returns whether some of the floor is out of view.
fn board(scene: &mut Scene, ui: &Ui, visit: &Visit) -> bool {
    let extent = extent(visit.document());
    let size = Point::new(
        (BOARD.w / extent.x).clamp(SMALLEST_CELL, 88),
        (BOARD.h / extent.y).clamp(SMALLEST_CELL, 54),
    );
    let count = Point::new(BOARD.w / size.x, BOARD.h / size.y);
    let [left, top] = visit.attention.room.corner;
    let shown = Rect::new(
        left.min(extent.x - count.x).max(0),
        top.min(extent.y - count.y).max(0),
        count.x,
        count.y,
    );
    let room = Rect::new(SHEET.x, BOARD.y - 18, SHEET.w, BOARD.h + 34);
    scene.round(room, 8, LIT_FLOOR);
    scene.stroke(Figure::round(room, 8), 2.0, INK);
    for (label, y) in [("Front", room.y), ("Door", room.bottom())] {
        let sign = Rect::around(Point::new(400, y), 96, 20);
        scene.round(sign, 3, INK);
        scene
            .silently(|scene| scene.text(label, sign.centre(), SMALL.bold().color(CARD).centred()));
    }
    for at in shown.points() {
        let area = BOARD.part(
            (at.x - shown.x) * size.x,
            (at.y - shown.y) * size.y,
            size.x,
            size.y,
        );
        if at.x == shown.x {
            scene.silently(|scene| {
                scene.text(
                    &(at.y + 1).to_string(),
                    area.at(-4, size.y / 2),
                    SMALL.right(),
                )
            });
        }
        cell(scene, ui, visit, at, area);
    }
    extent.x > count.x || extent.y > count.y
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    scene.text("Start from", SHEET.at(0, 12), SMALL.bold());
    let mut bar = Toolbar::at(SHEET.at(74, -4), 32);
    for layout in Layout::iter() {
        bar.button(
            scene,
            ui,
            layout.label(),
            LAYOUT.word(layout.into()),
            Look::Plain,
        );
    }
    scene.text("A click", SHEET.at(486, 12), SMALL.bold());
    let mut bar = Toolbar::at(SHEET.at(540, -4), 32);
    for (tool, label) in [(Tool::Place, "Adds or removes"), (Tool::Move, "Moves")] {
        bar.choice(
            scene,
            ui,
            label,
            TOOL.word(tool.into()),
            visit.attention.room.tool == tool,
        );
    }
    let is_cut_off = board(scene, ui, visit);

    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 28), 32);
    bar.undo(scene, ui, visit);
    let plan = visit.plan();
    let people = counted(plan.people.len(), "name");
    let (status, style) = match plan.floor.as_ref().map(|floor| floor.cells.len()) {
        Some(desks) if desks < plan.people.len() => (
            format!("Only {} for {people}.", counted(desks, "desk")),
            SMALL.bold().color(BAD),
        ),
        Some(desks) => (
            format!(
                "{} for {people}. Drag a desk to move it with its owner.",
                counted(desks, "desk")
            ),
            CAPTION,
        ),
        None => (
            "These rows close up. Change a desk, and each keeps its place.".to_owned(),
            CAPTION,
        ),
    };
    scene.passage(Tone::News, |scene| {
        scene.text(&status, bar.next.shifted(6, 16), style)
    });
    for (way, index) in Direction::ALL.into_iter().zip(0..).filter(|_| is_cut_off) {
        let area = SHEET.part(SHEET.w - 140 + index * 36, SHEET.h - 28, 32, 32);
        icon_button(
            scene,
            ui,
            area,
            ("", &format!("Scroll {way}")),
            SCROLL.word(way.into()),
        );
        icons::arrow(scene, area.centre(), 6.0, way, INK);
    }
}

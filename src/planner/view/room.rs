//! The Room sheet: the floor as a grid of places for desks.

use super::desk::OAK;
use super::placed::icon_button;
use super::rooms::LIT_FLOOR;
use super::{SHEET, Toolbar};
use crate::planner::ABOUT;
use crate::planner::editor::{Editor, Tool, desk_at_cell, extent};
use crate::planner::name_plate::name_lines;
use crate::planner::targets::{CELL, LAYOUT, SCROLL, TOOL};
use crate::planning::floor::{Layout, WIDEST};
use crate::scene::{Color, Direction, Figure, Handling, Point, Rect, Role, Scene, Tone};
use crate::ui::theme::{BAD, CAPTION, CARD, EDGE, INK, SMALL};
use crate::ui::{Look, Ui, icons};
use crate::words::{Message, msg};
use strum::IntoEnumIterator;

const BOARD: Rect = Rect::new(56, 146, 704, 375);
const SMALLEST_CELL: i32 = 25;

fn cell(scene: &mut Scene, ui: &Ui, editor: &Editor, at: Point, area: Rect) {
    let number = at.y as usize * WIDEST + at.x as usize;
    let target = CELL.number(number);
    let desk = desk_at_cell(editor.document(), at);
    let person = desk.and_then(|desk| editor.document().chart.at(desk));
    let is_lifted = editor.view_state.room.picked == Some(number)
        || ui.drag.is_some_and(|drag| drag.from == target);
    scene.rect(area, Color::WHITE.with_alpha(0)).target(target);
    if desk.is_some() {
        scene.handle(target, Handling::Drag);
    }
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
            let name = person.map_or_else(
                || msg!("planner-empty").to_string(),
                |id| editor.plan().name(id).to_owned(),
            );
            if person.is_some() {
                name_lines(
                    scene,
                    top,
                    &name,
                    SMALL.color(if is_lifted { CARD } else { INK }),
                );
            }
            scene.name(
                target,
                Role::Button,
                msg!(
                    "planner-desk",
                    name,
                    row = desk.row + 1,
                    desk = desk.place + 1
                ),
            );
        }
        None => {
            scene.rect(Rect::around(area.centre(), 3, 3), EDGE);
            scene.name(
                target,
                Role::Button,
                msg!("planner-no-desk-here", row = at.y + 1, place = at.x + 1),
            );
        }
    }
    if ui.hover == Some(target) {
        scene.stroke(Figure::round(area, 4), 2.0, ABOUT.accent);
    }
}

/// Returns whether some of the floor is out of view.
fn board(scene: &mut Scene, ui: &Ui, editor: &Editor) -> bool {
    let extent = extent(editor.document());
    let size = Point::new(
        (BOARD.w / extent.x).clamp(SMALLEST_CELL, 88),
        (BOARD.h / extent.y).clamp(SMALLEST_CELL, 54),
    );
    let count = Point::new(BOARD.w / size.x, BOARD.h / size.y);
    let [left, top] = editor.view_state.room.corner;
    let shown = Rect::new(
        left.min(extent.x - count.x).max(0),
        top.min(extent.y - count.y).max(0),
        count.x,
        count.y,
    );
    let room = Rect::new(SHEET.x, BOARD.y - 18, SHEET.w, BOARD.h + 34);
    scene.round(room, 8, LIT_FLOOR);
    scene.stroke(Figure::round(room, 8), 2.0, INK);
    for (label, y) in [
        (msg!("planner-front"), room.y),
        (msg!("planner-door"), room.bottom()),
    ] {
        let sign = Rect::around(Point::new(400, y), 96, 20);
        scene.round(sign, 3, INK);
        scene.silently(|scene| {
            scene.text(
                &label.text(),
                sign.centre(),
                SMALL.bold().color(CARD).centred(),
            )
        });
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
        cell(scene, ui, editor, at, area);
    }
    extent.x > count.x || extent.y > count.y
}

fn scroll_label(way: Direction) -> Message {
    match way {
        Direction::Left => msg!("planner-scroll-left"),
        Direction::Right => msg!("planner-scroll-right"),
        Direction::Up => msg!("planner-scroll-up"),
        Direction::Down => msg!("planner-scroll-down"),
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    scene.text(
        &msg!("planner-new-layout").text(),
        SHEET.at(0, 12),
        SMALL.bold(),
    );
    let mut bar = Toolbar::at(SHEET.at(82, -4), 32);
    for layout in Layout::iter() {
        bar.button(
            scene,
            ui,
            &layout.label(),
            LAYOUT.word(layout.into()),
            Look::Plain,
        );
    }
    scene.text(
        &msg!("planner-tool").text(),
        SHEET.at(464, 12),
        SMALL.bold(),
    );
    let mut bar = Toolbar::at(SHEET.at(500, -4), 32);
    for (tool, label) in [
        (Tool::Place, msg!("planner-tool-place")),
        (Tool::Move, msg!("planner-tool-move")),
    ] {
        bar.choice(
            scene,
            ui,
            &label,
            TOOL.word(tool.into()),
            editor.view_state.room.tool == tool,
        );
    }
    let is_cut_off = board(scene, ui, editor);

    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 28), 32);
    bar.undo(scene, ui, editor);
    let plan = editor.plan();
    let people = plan.people.len();
    let (status, style) = match plan.floor.as_ref().map(|floor| floor.cells.len()) {
        Some(desks) if desks < people => (
            msg!("planner-too-few-desks", desks, people),
            SMALL.bold().color(BAD),
        ),
        Some(desks) => (
            msg!("planner-desk-count", desks, people).and(msg!("planner-drag-desk")),
            CAPTION,
        ),
        None => (msg!("planner-plain-rows"), CAPTION),
    };
    scene.passage(Tone::News, |scene| {
        scene.text(&status.text(), bar.next.shifted(6, 16), style)
    });
    for (way, index) in Direction::ALL.into_iter().zip(0..).filter(|_| is_cut_off) {
        let area = SHEET.part(SHEET.w - 140 + index * 36, SHEET.h - 28, 32, 32);
        icon_button(
            scene,
            ui,
            area,
            ("", &scroll_label(way).text()),
            SCROLL.word(way.into()),
        );
        icons::arrow(scene, area.centre(), 6.0, way, INK);
    }
}

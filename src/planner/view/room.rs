//! The Room step: the floor as a grid of places for desks, and the saved rooms.

use super::desk::{Occupant, plain_desk, plate_in};
use super::parts::{arrow_button, cancel, gap, news, next_step, small_button};
use super::{SHEET, floor};
use crate::game::library::DocumentId;
use crate::planner::ACCENT;
use crate::planner::actions::{InQuestion, InRoom};
use crate::planner::editor::{DeskTool, Editor, extent};
use crate::planner::name_plate::NameStyle;
use crate::planner::plans::small_room;
use crate::planner::sentences::{brief, people_count, room_has_changed};
use crate::planning::chart::Desk;
use crate::planning::floor::Layout;
use crate::planning::floor::{Floor, WIDEST};
use crate::planning::seating_plan::{SavedRoom, Viewpoint};
use crate::scene::{Color, Direction, Figure, Handling, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::theme::{BAD, CAPTION, EDGE, INK};
use crate::ui::{
    Arrange, Look, Ui, View, art, caption, column, page, row, small, spacer, text, title,
};
use crate::words::{Message, msg};
use strum::IntoEnumIterator;

const SMALLEST_CELL: i32 = 25;
const LARGEST_CELL: Point = Point::new(88, 54);

fn cell(
    scene: &mut Scene,
    ui: &Ui,
    editor: &Editor,
    (at, desk): (Point, Option<Desk>),
    area: Rect,
    style: NameStyle,
) {
    let target = Target::from(InRoom::Cell(at.y as usize * WIDEST + at.x as usize));
    scene.rect(area, Color::WHITE.with_alpha(0)).target(target);
    if let Some(desk) = desk {
        let name = editor
            .document()
            .chart
            .at(desk)
            .map(|id| &editor.derived.called[id.0]);
        let is_lifted =
            editor.view.room.picked == Some(at) || ui.drag.is_some_and(|drag| drag.from == target);
        scene.handle(target, Handling::Drag);
        plain_desk(
            scene,
            area,
            Viewpoint::Back,
            (name.is_some() || is_lifted).then_some(Occupant {
                name,
                style,
                is_lifted,
                ..Occupant::default()
            }),
        );
        scene.name(target, Role::Button, floor::spoken_desk(desk, name));
    } else {
        scene.rect(Rect::around(area.centre(), 3, 3), EDGE);
        scene.name(
            target,
            Role::Button,
            msg!("planner-no-desk-here", row = at.y + 1, place = at.x + 1),
        );
    }
    if ui.hover == Some(target) {
        scene.stroke(Figure::round(area, 4), 2.0, ACCENT);
    }
}

fn cell_size(extent: Point, board: Point) -> Point {
    Point::new(
        (board.x / extent.x).clamp(SMALLEST_CELL, LARGEST_CELL.x),
        (board.y / extent.y).clamp(SMALLEST_CELL, LARGEST_CELL.y),
    )
}

fn board(scene: &mut Scene, ui: &Ui, editor: &Editor, floor: &Floor, room: Rect) {
    let (extent, board) = (extent(floor), room.part(34, 24, room.w - 42, room.h - 28));
    let size = cell_size(extent, Point::new(board.w, board.h));
    let (count, corner) = (
        Point::new(board.w / size.x, board.h / size.y),
        editor.view.room.corner,
    );
    let shown = Rect::new(
        corner.x.min(extent.x - count.x).max(0),
        corner.y.min(extent.y - count.y).max(0),
        count.x,
        count.y,
    );
    let plate = plate_in(Rect::new(0, 0, size.x, size.y), false);
    let style = NameStyle::for_all(
        &editor.derived.called,
        Point::new(plate.w, plate.h),
        13..=13,
        false,
    );
    floor::ground(scene, room, Viewpoint::Back);
    for at in shown.points() {
        let area = board.part(
            (at.x - shown.x) * size.x,
            (at.y - shown.y) * size.y,
            size.x,
            size.y,
        );
        if at.x == shown.x {
            scene.silently(|scene| {
                scene.text(
                    &(at.y + 1).to_string(),
                    area.at(-6, size.y / 2),
                    CAPTION.right(),
                )
            });
        }
        cell(scene, ui, editor, (at, floor.desk_at(at)), area, style);
    }
}

fn scroll_label(way: Direction) -> Message {
    match way {
        Direction::Left => msg!("planner-scroll-left"),
        Direction::Right => msg!("planner-scroll-right"),
        Direction::Up => msg!("planner-scroll-up"),
        Direction::Down => msg!("planner-scroll-down"),
    }
}

fn status<'a>(editor: &Editor, desks: usize) -> View<'a> {
    let needed = editor.plan.desks_needed(editor.bound());
    let people = people_count(needed);
    if let Some(room) = editor.changed_room() {
        return row![
            news(room_has_changed(&room.name), false).grow(),
            small_button(msg!("planner-update-room"), InRoom::TakeChanges).middle()
        ]
        .view();
    } else if desks < needed {
        return news(msg!("planner-too-few-desks", desks, people), false);
    }
    let saved = editor
        .plan
        .saved_room()
        .map(|room| match brief(&room.name) {
            name if Some(&room.floor) == editor.plan.rules.floor.as_ref() => {
                msg!("planner-room-is", name)
            }
            name => msg!("planner-room-differs", name),
        });
    let help = match editor.view.room.tool {
        DeskTool::Place => msg!("planner-place-help"),
        DeskTool::Move => msg!("planner-move-help"),
    };
    let count = msg!("planner-desk-count", desks, people);
    caption(
        saved
            .map_or(count.clone(), |saved| saved.and(count))
            .and(help),
    )
    .breaking_words()
    .read_as(Tone::News)
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let Some(floor) = &editor.bound().floor else {
        return;
    };
    let layouts = Layout::iter().map(|layout| small_button(layout.label(), InRoom::Layout(layout)));
    let top = row![small(msg!("planner-start-from")).bold()]
        .all(layouts)
        .with(spacer())
        .with(small_button(msg!("planner-saved-rooms"), InRoom::Saved))
        .with(small_button(msg!("planner-save-room"), InRoom::Save));
    let tool = |tool: DeskTool, label: Message| {
        small_button(label, InRoom::Tool(tool)).choice(editor.view.room.tool == tool, INK)
    };
    // The board is never smaller than this, whatever the size of the text.
    let is_cut_off =
        extent(floor).x * SMALLEST_CELL > SHEET.w - 42 || extent(floor).y * SMALLEST_CELL > 320;
    let arrows = Direction::ALL
        .into_iter()
        .filter(|_| is_cut_off)
        .map(|way| arrow_button(way, scroll_label(way), InRoom::Scroll(way)).wide(32));
    let bottom = row![
        tool(DeskTool::Place, msg!("planner-tool-place")),
        tool(DeskTool::Move, msg!("planner-tool-move")),
        gap()
    ]
    .all(arrows)
    .with(spacer())
    .with(next_step(editor));
    let board = art(0, 0, |scene, ui, area| {
        board(scene, ui, editor, floor, area)
    });
    column![
        top.gap(6),
        board.grow(),
        status(editor, floor.cells.len()),
        bottom.gap(6)
    ]
    .gap(6)
    .show(scene, ui, SHEET);
}

/// `doomed` is the room whose Delete has been pressed once.
pub fn saved_rooms(scene: &mut Scene, ui: &Ui, editor: &Editor, doomed: Option<usize>) {
    let stock = editor.stock.borrow();
    let one = |((room, _), number): (&(SavedRoom, DocumentId), usize)| {
        let (name, desks) = (
            &room.name,
            room.floor
                .iter()
                .map(|row| row.matches('x').count())
                .sum::<usize>(),
        );
        let detail = if doomed == Some(number) {
            news(msg!("planner-delete-room-warning"), false)
        } else {
            caption(msg!("planner-desks", desks)).view()
        };
        let picture = small_room(room.floor.clone()).high(64).wide(112);
        row![
            picture,
            column![text(name.clone()).bold().shortened(), detail]
                .gap(0)
                .middle()
                .grow(),
            small_button(msg!("planner-use-room"), InRoom::Use(number))
                .filled(ACCENT)
                .spoken(msg!("planner-use-room-spoken", name))
                .middle(),
            small_button(msg!("planner-delete"), InRoom::Delete(number))
                .look(Look::chosen(doomed == Some(number), BAD))
                .spoken(msg!("planner-delete-spoken", name))
                .middle()
        ]
        .gap(16)
        .card()
    };
    let none = stock
        .rooms
        .is_empty()
        .then(|| text(msg!("planner-no-rooms")));
    let list = column![none]
        .all(stock.rooms.iter().zip(1..).map(one))
        .scrolling("page");
    page(
        scene,
        ui,
        title(msg!("planner-saved-rooms"), 28),
        list,
        row![cancel()],
    );
    scene.suggest(InQuestion::Cancel);
}

//! The floor as a grid of places, in which desks and walls are arranged.

use super::desk::{DeskLook, Occupant, plain_desk, plate_in};
use super::floor;
use super::parts::arrow_button;
use crate::planner::ACCENT;
use crate::planner::actions::InRoom;
use crate::planner::editor::{DeskTool, Editor, between, cell_of, extent, target_of};
use crate::planner::name_plate::NameStyle;
use crate::planner::pieces::pieces;
use crate::planning::floor::{Floor, WIDEST};
use crate::planning::roster::MOST_ROWS;
use crate::planning::rules::fittings::FixtureKind;
use crate::planning::seating_plan::{Viewpoint, bounds_of};
use crate::scene::Direction;
use crate::scene::{Color, Figure, Handling, Point, Rect, Role, Scene};
use crate::ui::Arrange;
use crate::ui::Ui;
use crate::ui::theme::{BLUE, CAPTION, EDGE};
use crate::words::{Message, msg};

const SMALLEST_CELL: i32 = 25;
const LARGEST_CELL: Point = Point::new(88, 54);

/// What is at a cell, in words.
pub fn cell_words(editor: &Editor, floor: &Floor, at: Point) -> Message {
    if let Some(desk) = floor.desk_at(at) {
        return floor::spoken_desk(
            editor,
            desk,
            editor
                .document()
                .chart
                .all_at(desk)
                .map(|id| &editor.derived.called[id.0]),
        );
    }
    let (row, place) = (at.y + 1, at.x + 1);
    match editor
        .plan
        .rules
        .fixture
        .iter()
        .filter(|fixture| fixture.cells().contains(at))
        .max_by_key(|fixture| fixture.kind)
    {
        Some(fixture) => msg!("planner-fixture-here", place, row, title = fixture.title()),
        None => msg!("planner-no-desk-here", row, place),
    }
}

fn cell(
    scene: &mut Scene,
    ui: &Ui,
    editor: &Editor,
    (floor, at): (&Floor, Point),
    area: Rect,
    style: NameStyle,
) {
    let (target, room) = (target_of(at), &editor.view.room);
    scene.rect(area, Color::WHITE.with_alpha(0)).target(target);
    scene.handle(target, Handling::Drag);
    let is_selected = room.selected.contains(&at);
    if let Some(desk) = floor.desk_at(at) {
        let look = DeskLook::of(editor.bound(), desk, Viewpoint::Back);
        // Labels are what is being worked on here, so they take the place of names.
        let name = editor
            .document()
            .chart
            .at(desk)
            .filter(|_| look.label.is_none())
            .map(|id| &editor.derived.called[id.0]);
        let is_moving = room.picked == Some(at) || ui.drag.is_some_and(|drag| drag.from == target);
        let is_lifted = is_moving && matches!(room.tool, DeskTool::Place | DeskTool::Move);
        plain_desk(
            scene,
            area,
            look,
            (name.is_some() || is_lifted).then_some(Occupant {
                name,
                style,
                is_lifted,
                ..Occupant::default()
            }),
        );
        if is_selected {
            scene.stroke(Figure::round(area.inset(1), 4), 3.0, BLUE);
        }
    } else if !editor
        .plan
        .rules
        .fixture
        .iter()
        .any(|fixture| fixture.blocks(at))
    {
        scene.rect(
            Rect::around(area.centre(), 3, 3),
            if at.x.min(at.y) < 0 && room.tool != DeskTool::Draw {
                EDGE.lighter(60)
            } else {
                EDGE
            },
        );
    }
    if scene.is_spoken() {
        let role = if room.tool == DeskTool::Select && floor.seat_at(at).is_some() {
            Role::Choice {
                is_chosen: is_selected,
            }
        } else {
            Role::Button
        };
        scene.name(target, role, cell_words(editor, floor, at));
    }
    if ui.hover == Some(target) {
        scene.stroke(Figure::round(area, 4), 2.0, ACCENT);
    }
}

/// The cells that a drag, or the first of two presses, is about to change.
fn outline(
    ui: &Ui,
    editor: &Editor,
    floor: &Floor,
    cell_under: impl Fn(Point) -> Point,
) -> Option<Rect> {
    let room = &editor.view.room;
    let Some(drag) = ui.drag else {
        let first = room.picked.filter(|_| room.tool == DeskTool::Draw)?;
        return Some(between(
            first,
            ui.pointed().and_then(cell_of).unwrap_or(first),
        ));
    };
    let (from, to) = (cell_of(drag.from)?, cell_under(drag.pointer));
    match room.tool {
        DeskTool::Select if room.selected.contains(&from) => {
            Some(bounds_of(&room.selected) + (to - from))
        }
        DeskTool::Place | DeskTool::Move if floor.seat_at(from).is_some() => Some(between(to, to)),
        _ => Some(between(from, to)),
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, floor: &Floor, room: Rect) {
    let fixtures = &editor.plan.rules.fixture;
    let (extent, board) = (
        extent(floor, fixtures),
        room.part(28, 20, room.w - 32, room.h - 22),
    );
    let is_cut_off = extent.w * SMALLEST_CELL > board.w || extent.h * SMALLEST_CELL > board.h;
    let board = Rect {
        w: board.w - if is_cut_off { 36 } else { 0 },
        ..board
    };
    // The strips to the front and the left are as narrow as they can be.
    let strip = Point::new(SMALLEST_CELL, SMALLEST_CELL);
    let size = Point::new(
        ((board.w - strip.x) / (extent.w - 1)).clamp(SMALLEST_CELL, LARGEST_CELL.x),
        ((board.h - strip.y) / (extent.h - 1)).clamp(SMALLEST_CELL, LARGEST_CELL.y),
    );
    let (count, corner) = (
        Point::new(
            (board.w - strip.x) / size.x + 1,
            (board.h - strip.y) / size.y + 1,
        ),
        editor.view.room.corner,
    );
    let shown = Rect::new(
        corner.x.min(extent.w - count.x).max(0) - 1,
        corner.y.min(extent.h - count.y).max(0) - 1,
        count.x,
        count.y,
    );
    let origin = board.at(strip.x - size.x, strip.y - size.y);
    let area_of = |at: Point| {
        let area = Rect::new(
            origin.x + (at.x - shown.x) * size.x,
            origin.y + (at.y - shown.y) * size.y,
            size.x,
            size.y,
        );
        let cut = Point::new(
            if at.x == shown.x { size.x - strip.x } else { 0 },
            if at.y == shown.y { size.y - strip.y } else { 0 },
        );
        area.part(cut.x, cut.y, area.w - cut.x, area.h - cut.y)
    };
    let plate = plate_in(Rect::new(0, 0, size.x, size.y), false);
    let style = NameStyle::for_all(
        &editor.derived.called,
        Point::new(plate.w, plate.h),
        13..=13,
        false,
    );
    let has_board = fixtures
        .iter()
        .any(|fixture| fixture.kind == FixtureKind::Board);
    floor::ground(scene, room, (!has_board).then_some(Viewpoint::Back));
    for (way, place) in Direction::ALL.into_iter().zip(0..).filter(|_| is_cut_off) {
        let slot = Rect::new(room.right() - 36, room.y + 6 + 34 * place, 30, 30);
        arrow_button(way, scroll_label(way), InRoom::Scroll(way)).show(
            scene,
            &Ui { zoom: 100, ..*ui },
            slot,
        );
    }
    let largest_room = Rect::new(-1, -1, WIDEST as i32 + 1, MOST_ROWS as i32 + 1);
    let pieces = pieces(fixtures, floor.width(), area_of);
    scene.clipped(board, |scene| {
        pieces
            .iter()
            .for_each(|piece| piece.paint(scene, piece.area))
    });
    for at in shown.points().filter(|at| largest_room.contains(*at)) {
        let area = area_of(at);
        if at.x == shown.x && at.y >= 0 {
            scene.silently(|scene| {
                scene.text(
                    &(at.y + 1).to_string(),
                    area.at(-3, area.h / 2),
                    CAPTION.right(),
                )
            });
        }
        cell(scene, ui, editor, (floor, at), area, style);
    }
    scene.clipped(board, |scene| {
        pieces
            .iter()
            .for_each(|piece| piece.paint_name(scene, piece.area));
        let cell_under = |at: Point| {
            shown.at(
                (at.x - origin.x).div_euclid(size.x),
                (at.y - origin.y).div_euclid(size.y),
            )
        };
        if let Some(cells) = outline(ui, editor, floor, cell_under) {
            let area = area_of(cells.origin()).union(area_of(cells.at(cells.w - 1, cells.h - 1)));
            scene.stroke(Figure::round(area.inset(1), 4), 2.0, BLUE);
        }
    });
}

fn scroll_label(way: Direction) -> Message {
    match way {
        Direction::Left => msg!("planner-scroll-left"),
        Direction::Right => msg!("planner-scroll-right"),
        Direction::Up => msg!("planner-scroll-up"),
        Direction::Down => msg!("planner-scroll-down"),
    }
}

//! The floor as one picture, with its front and its door.

use super::Viewpoint;
use crate::planner::ABOUT;
use crate::planner::grid::Grid;
use crate::planner::name_plate::name_lines;
use crate::planning::document::Document;
use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::ui::theme::{BODY, CAPTION, DISPLAY, EDGE, HAIRLINE, INK, MUTED, PAPER};
use crate::words::msg;

const MARGIN: i32 = 56;
const HEADING: i32 = 160;
/// Between the walls and the desks. Rows are labelled there.
const WALKWAY: Point = Point::new(96, 72);
const NARROWEST: i32 = 720;

fn walls(scene: &mut Scene, room: Rect, viewpoint: Viewpoint) {
    scene.stroke(Figure::rect(room), 4.0, INK);
    let (front, back, inward) = match viewpoint {
        Viewpoint::Back => (room.y, room.bottom(), 1),
        Viewpoint::Front => (room.bottom(), room.y, -1),
    };
    let middle = room.centre().x;
    let board = Rect::around(Point::new(middle, front + 18 * inward), 280, 32);
    scene.round(board, 4, ABOUT.accent);
    scene.text(
        &msg!("planner-front").text(),
        board.centre(),
        BODY.bold().color(Color::WHITE).centred(),
    );
    scene.rect(Rect::around(Point::new(middle, back), 96, 12), Color::WHITE);
    for side in [-48, 48] {
        scene.rect(
            Rect::around(Point::new(middle + side, back - 2 * inward), 4, 20),
            INK,
        );
    }
    scene.text(
        &msg!("planner-door").text(),
        Point::new(middle, back - 2 * inward),
        BODY.bold().centred(),
    );
}

pub fn draw(document: &Document, viewpoint: Viewpoint) -> Scene {
    let Document { plan, chart, .. } = document;
    let mut grid = Grid::new(plan, chart, 1);
    if plan.floor.is_none() {
        grid.desks
            .retain(|&(desk, _)| chart.has(desk) || plan.desks_in(desk.row).is_some());
    }
    // Desks are drawn larger than on screen, to give names room.
    let enlarged = |area: Rect| {
        Rect::new(
            area.x * 13 / 11,
            area.y * 5 / 4,
            area.w * 13 / 11,
            area.h * 5 / 4,
        )
    };
    let width = grid
        .desks
        .iter()
        .map(|&(_, area)| enlarged(area).right())
        .max()
        .unwrap_or(0);
    let depth = grid.rows.last().map_or(0, |&row| enlarged(row).bottom());
    let room = Rect::new(
        MARGIN,
        HEADING,
        (width + 2 * WALKWAY.x).max(NARROWEST),
        depth + 2 * WALKWAY.y,
    );
    let desks = Rect::around(room.centre(), width, depth);
    let placed = |area: Rect| match viewpoint {
        Viewpoint::Back => area + desks.origin(),
        Viewpoint::Front => Rect::new(
            desks.right() - area.right(),
            desks.bottom() - area.bottom(),
            area.w,
            area.h,
        ),
    };

    let mut scene = Scene::sized(room.right() + MARGIN, room.bottom() + MARGIN);
    scene.rect(scene.area, Color::WHITE);
    scene.rect(Rect::new(MARGIN, 44, 48, 6), ABOUT.accent);
    scene.text(
        &msg!("planner-print-title").text(),
        Point::new(MARGIN, 92),
        DISPLAY,
    );
    scene.text(
        &viewpoint.label().text(),
        Point::new(room.right(), 100),
        BODY.color(MUTED).right(),
    );
    walls(&mut scene, room, viewpoint);
    for (row, &band) in grid
        .rows
        .iter()
        .enumerate()
        .filter(|&(row, _)| plan.desks_in(row) != Some(0) || !chart.0[row].is_empty())
    {
        let at = Point::new(desks.x - 14, placed(enlarged(band)).centre().y);
        scene.text(
            &msg!("planner-row", row = row + 1).text(),
            at,
            BODY.bold().color(ABOUT.accent).right(),
        );
    }
    for &(desk, area) in &grid.desks {
        let area = placed(enlarged(area)).inset(3);
        let person = chart.at(desk);
        scene.round(
            area,
            6,
            if person.is_some() {
                PAPER
            } else {
                Color::WHITE
            },
        );
        scene.stroke(
            Figure::round(area, 6),
            1.0,
            if person.is_some() { EDGE } else { HAIRLINE },
        );
        scene.text(&(desk.place + 1).to_string(), area.at(7, 11), CAPTION);
        if let Some(id) = person {
            name_lines(
                &mut scene,
                area.part(0, 14, area.w, area.h - 16),
                plan.name(id),
                BODY.bold(),
            );
        }
    }
    scene
}

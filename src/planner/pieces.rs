//! Walls, furniture and areas as they are drawn, on screen and on paper.

use super::ACCENT;
use super::view::OAK;
use crate::planning::rules::fittings::{Fixture, FixtureKind, walls};
use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::ui::theme::{BLUE, CARD, COFFEE, GOLD, GREEN, INK, SMALL, VERMILION, VIOLET};

const WALL: Color = Color::hex(0x56636A);
const GLASS: Color = Color::hex(0x8CCBEF);
const AREAS: [Color; 5] = [BLUE, VIOLET, GREEN, VERMILION, GOLD];

/// How thick a wall is, in the pixels that it is measured in.
const THICKNESS: i32 = 6;

#[derive(Clone)]
pub struct Piece {
    pub kind: FixtureKind,
    pub title: String,
    pub area: Rect,
    /// Its place among the fixtures of its kind.
    number: usize,
}

/// A wall runs through the middle of its cells, and stops in the middle of one where it meets another wall.
fn wall_in(
    cells: Rect,
    area_of: &impl Fn(Point) -> Rect,
    is_wall: impl Fn(Point) -> bool,
    columns: i32,
) -> Rect {
    let (first, last) = (cells.origin(), cells.at(cells.w - 1, cells.h - 1));
    let goes_on = |cell: Point, step: Point| is_wall(cell + step) || is_wall(cell - step);
    let (right, down) = (Point::new(1, 0), Point::new(0, 1));
    let is_upright = if cells.w == cells.h {
        !goes_on(first, right) && (goes_on(first, down) || first.x < 0 || first.x >= columns)
    } else {
        cells.h > cells.w
    };
    let (along, across) = if is_upright {
        (down, right)
    } else {
        (right, down)
    };
    let [from, to] = [(first, first - along), (last, last + along)].map(|(cell, beyond)| {
        let area = area_of(cell);
        let is_corner = goes_on(cell, across) && !is_wall(beyond);
        let (w, h) = match (is_corner, is_upright) {
            (true, _) => (THICKNESS, THICKNESS),
            (false, true) => (THICKNESS, area.h),
            (false, false) => (area.w, THICKNESS),
        };
        Rect::around(area.centre(), w, h)
    });
    from.union(to)
}

/// In the order of drawing. `area_of` gives the pixels of a cell, and `columns` is the width of the floor.
pub fn pieces(fixtures: &[Fixture], columns: usize, area_of: impl Fn(Point) -> Rect) -> Vec<Piece> {
    let walls = walls(fixtures);
    let piece = |fixture: &Fixture| {
        let cells = fixture.cells();
        let area = if fixture.kind.divides() {
            wall_in(
                cells,
                &area_of,
                |cell| walls.iter().any(|wall| wall.contains(cell)),
                columns as i32,
            )
        } else {
            area_of(cells.origin()).union(area_of(cells.at(cells.w - 1, cells.h - 1)))
        };
        Piece {
            kind: fixture.kind,
            title: fixture.title(),
            area,
            number: 0,
        }
    };
    let mut pieces = Vec::from_iter(fixtures.iter().map(piece));
    pieces.sort_by_key(|piece| piece.kind);
    for alike in pieces.chunk_by_mut(|one, next| one.kind == next.kind) {
        alike
            .iter_mut()
            .zip(0..)
            .for_each(|(piece, number)| piece.number = number);
    }
    pieces
}

/// The same line with another thickness.
fn thickened(line: Rect, thickness: i32) -> Rect {
    if line.w >= line.h {
        Rect {
            y: line.centre().y - thickness / 2,
            h: thickness,
            ..line
        }
    } else {
        Rect {
            x: line.centre().x - thickness / 2,
            w: thickness,
            ..line
        }
    }
}

impl Piece {
    /// The title goes on only if it fits whole in the part that shows.
    fn write(&self, scene: &mut Scene, area: Rect, ink: Color) {
        let (area, style) = (
            area.intersection(scene.visible()),
            SMALL.bold().color(ink).centred(),
        );
        if area.h >= 16 && style.width(&self.title) + 4 <= area.w {
            scene.silently(|scene| scene.text(&self.title, area.centre(), style));
        }
    }

    /// A leaf that stands ajar, with the arc that it swings through.
    fn door(scene: &mut Scene, line: Rect) {
        let gap = thickened(line, 8);
        scene.rect(gap, COFFEE.lighter(70));
        let (hinge, latch) = if line.w >= line.h {
            (line.at(2, line.h / 2), line.at(line.w - 4, line.h / 2 - 11))
        } else {
            (line.at(line.w / 2, 2), line.at(line.w / 2 - 11, line.h - 4))
        };
        let shut = if line.w >= line.h {
            line.at(line.w - 1, line.h / 2)
        } else {
            line.at(line.w / 2, line.h - 1)
        };
        scene.line(latch, shut, 1.0, COFFEE);
        scene.line(hinge, latch, 4.0, COFFEE);
    }

    /// Draws it in `area`, under the desks.
    pub fn paint(&self, scene: &mut Scene, area: Rect) {
        match self.kind {
            FixtureKind::Area => {
                let colour = AREAS[self.number % AREAS.len()];
                scene.round(area.inset(-4), 6, colour.lighter(76));
                scene.stroke(Figure::round(area.inset(-4), 6), 1.5, colour);
            }
            FixtureKind::Wall => _ = scene.rect(thickened(area, 5), WALL),
            FixtureKind::Window => {
                let frame = thickened(area, 9);
                scene.rect(frame, WALL);
                scene.rect(frame.inset(1), GLASS);
                scene.rect(thickened(frame.inset(1), 1), CARD);
            }
            FixtureKind::Door => Self::door(scene, area),
            FixtureKind::Board => {
                let board = thickened(area.inset(1), area.w.min(area.h).min(20));
                scene.round(board, 3, ACCENT.darker(20));
                self.write(scene, board, CARD);
            }
            FixtureKind::Teacher => {
                let top = area.inset(if area.h >= 30 { 3 } else { 1 });
                scene.round(top, 4, OAK.darker(55));
                self.write(scene, top, CARD);
            }
        }
    }

    /// Writes an area's name along its top edge, over the desks.
    pub fn paint_name(&self, scene: &mut Scene, area: Rect) {
        if self.kind == FixtureKind::Area && area.w >= 40 {
            let style = SMALL.bold().color(INK).centred();
            let name = style.fit(&self.title, area.w - 4);
            let tag = Rect::new(area.x - 4, area.y - 17, style.width(&name) + 12, 16);
            scene.round(tag, 4, AREAS[self.number % AREAS.len()].lighter(62));
            scene.silently(|scene| scene.text(&name, tag.centre(), style));
        }
    }
}

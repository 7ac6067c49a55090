//! A name plate, in the room and on the wall chart.

use crate::stage::theme::{BAD, CARD, EDGE, INK, TEAL};
use crate::stage::widgets::icons;
use crate::stage::{Color, Direction, Figure, Point, Rect, Scene, TextStyle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Ruled,
    /// No rule claims them.
    Free,
    Flagged,
}

impl Standing {
    pub fn of(is_flagged: bool, is_free: bool) -> Self {
        match (is_flagged, is_free) {
            (true, _) => Self::Flagged,
            (_, true) => Self::Free,
            _ => Self::Ruled,
        }
    }
}

/// A cross for a problem, and arrows both ways for someone who is free to move.
pub fn badge(scene: &mut Scene, at: Point, standing: Standing) {
    match standing {
        Standing::Ruled => {}
        Standing::Flagged => icons::wrong_badge(scene, at, 7),
        Standing::Free => {
            icons::arrow(scene, at.shifted(-4, 0), 4.0, Direction::Left, TEAL);
            icons::arrow(scene, at.shifted(4, 0), 4.0, Direction::Right, TEAL);
        }
    }
}

/// The name gets as many lines as the plate has room for, and is cut short past that.
pub fn plate(scene: &mut Scene, area: Rect, name: &str, standing: Standing, style: TextStyle) {
    let (ground, edge) = if standing == Standing::Flagged { (BAD.lighter(86), BAD) } else { (CARD, EDGE) };
    scene.round(area, 4, if style.color == Color::WHITE { INK } else { ground });
    scene.stroke(Figure::round(area, 4), 1.0, edge);
    let room = Rect { w: area.w - if standing == Standing::Ruled { 0 } else { 14 }, ..area };
    let pitch = i32::from(style.size) + 2;
    let lines = style.wrap_within(name, room.w - 8, ((area.h - 4) / pitch).max(1) as usize);
    for (line, index) in lines.iter().zip(0..) {
        scene.text(
            line,
            room.centre().shifted(0, index * pitch - (lines.len() as i32 - 1) * pitch / 2),
            style.centred(),
        );
    }
    badge(scene, Point::new(area.right() - 11, area.centre().y), standing);
}

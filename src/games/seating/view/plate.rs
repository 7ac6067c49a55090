//! A name plate, in the room and on the wall chart.

use crate::stage::theme::{BAD, CARD, EDGE, INK, TEAL};
use crate::stage::widgets::icons;
use crate::stage::{Color, Direction, Figure, Point, Rect, Scene, TextStyle};
use unicode_segmentation::UnicodeSegmentation;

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

/// "C. Johnston" or "Johnston, C.", since family names tell people apart better than the start of a given name.
fn with_initial(name: &str) -> String {
    let initial = |given: &str| given.graphemes(true).next().unwrap_or_default().to_owned();
    match (name.split_once(", "), name.rsplit_once(' ')) {
        (Some((family, given)), _) => format!("{family}, {}.", initial(given)),
        (_, Some((given, family))) => format!("{}. {family}", initial(given)),
        _ => name.to_owned(),
    }
}

/// The name gets as many lines as the plate has room for. Past that it gets an initial, and then is cut short.
pub fn plate(scene: &mut Scene, area: Rect, name: &str, standing: Standing, style: TextStyle) {
    let (ground, edge) = if standing == Standing::Flagged {
        (BAD.lighter(86), BAD)
    } else {
        (CARD, EDGE)
    };
    scene.round(
        area,
        4,
        if style.color == Color::WHITE {
            INK
        } else {
            ground
        },
    );
    scene.stroke(Figure::round(area, 4), 1.0, edge);
    let room = Rect {
        w: area.w - if standing == Standing::Ruled { 0 } else { 14 },
        ..area
    };
    let pitch = i32::from(style.size) + 2;
    let (width, most) = (room.w - 8, ((area.h - 4) / pitch).max(1) as usize);
    let shortened = (style.wrap(name, width).len() > most).then(|| with_initial(name));
    let lines = style.wrap_within(shortened.as_deref().unwrap_or(name), width, most);
    let first = room
        .centre()
        .shifted(0, -(lines.len() as i32 - 1) * pitch / 2);
    scene.silently(|scene| scene.lines(name, &lines, first, pitch, style.centred()));
    badge(
        scene,
        Point::new(area.right() - 11, area.centre().y),
        standing,
    );
}

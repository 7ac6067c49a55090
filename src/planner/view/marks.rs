//! The marks on a desk: how someone stands with the rules, and their colour and pattern.

use crate::scene::{Color, Direction, Figure, Pen, Point, Rect, Scene};
use crate::ui::icons;
use crate::ui::theme::{BAD, CARD, GOLD, INK, TEAL};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const SHADES: [u32; 12] = [
    0x4E79A7, 0xE1812C, 0x4F9A5E, 0xC4484E, 0x8467B5, 0x2A9D9A, 0xC99A1C, 0xCF6BA5, 0x7A5230,
    0x3B3F46, 0x9BB82F, 0x7FC4EE,
];

const MOST_PATTERNS: usize = 256;

thread_local! {
    /// By pattern, width and height. A large floor has hundreds of desks in a few sizes.
    static PATTERNS: RefCell<FxHashMap<(usize, i32, i32), Figure>> = RefCell::default();
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum DeskStatus {
    #[default]
    Ruled,
    /// No rule claims them.
    Free,
    Pinned,
    Flagged,
}

pub fn badge(scene: &mut Scene, at: Point, status: DeskStatus) {
    match status {
        DeskStatus::Ruled => {}
        DeskStatus::Flagged => icons::wrong_badge(scene, at, 7),
        DeskStatus::Free => {
            scene.round(Rect::around(at, 18, 12), 6, CARD);
            icons::arrow(scene, at.shifted(-4, 0), 3.5, Direction::Left, TEAL);
            icons::arrow(scene, at.shifted(4, 0), 3.5, Direction::Right, TEAL);
        }
        DeskStatus::Pinned => {
            scene.line(at, at.shifted(-5, 7), 2.0, INK);
            scene.disc(at.shifted(1, -1), 5, INK);
            scene.disc(at.shifted(1, -1), 4, GOLD);
        }
    }
}

pub fn no_entry(scene: &mut Scene, at: Point) {
    scene.disc(at, 8, CARD);
    scene.disc(at, 7, BAD);
    scene.rect(Rect::around(at, 10, 3), CARD);
}

pub fn shade_colour(shade: usize) -> Color {
    Color::hex(SHADES[shade % SHADES.len()])
}

/// A colour with a pattern. The first 12 differ in colour, and the first 84 in colour or pattern.
pub fn swatch(scene: &mut Scene, area: Rect, shade: usize) {
    scene.rect(area, shade_colour(shade));
    let pattern = shade % 7;
    if area.w.min(area.h) < 8 || pattern == 0 {
        return;
    }
    let figure = PATTERNS.with_borrow_mut(|known| {
        if known.len() >= MOST_PATTERNS {
            known.clear();
        }
        known
            .entry((pattern, area.w, area.h))
            .or_insert_with(|| pattern_of(pattern, Rect::new(0, 0, area.w, area.h)))
            .moved(area.origin())
    });
    let light = shade_colour(shade).lighter(75);
    if matches!(pattern, 4 | 6) {
        scene.stroke(figure, 2.0, light);
    } else {
        scene.fill(figure, light);
    }
}

/// Stripes or dots to be filled, or for 4 and 6 slanting lines to be stroked.
fn pattern_of(pattern: usize, area: Rect) -> Figure {
    let across = |pitch: usize| (2..area.w).step_by(pitch);
    let down = |pitch: usize| (2..area.h).step_by(pitch);
    let mut marks = Vec::new();
    if matches!(pattern, 2 | 5) {
        marks.extend(down(5).map(|y| Rect::new(0, y, area.w, 2)));
    }
    if matches!(pattern, 1 | 5) {
        marks.extend(across(6).map(|x| Rect::new(x, 0, 2, area.h)));
    }
    if pattern == 3 {
        marks.extend(down(6).flat_map(|y| across(7).map(move |x| Rect::new(x, y, 3, 3))));
    }
    let xy = |at: Point| (at.x as f32, at.y as f32);
    let mut pen = Pen::new();
    // A PDF has no clipping, so every mark is cut to the area here.
    for mark in marks.into_iter().map(|mark| mark.intersection(area)) {
        let corners = [(0, 0), (mark.w, 0), (mark.w, mark.h), (0, mark.h)];
        pen = pen.through(corners.map(|(x, y)| xy(mark.at(x, y)))).close();
    }
    let inner = area.inset(1);
    for sum in (4..inner.w + inner.h)
        .step_by(8)
        .filter(|_| matches!(pattern, 4 | 6))
    {
        let end = |x: i32| xy(inner.at(if pattern == 4 { x } else { inner.w - x }, sum - x));
        pen = pen.through([end((sum - inner.h).max(0)), end(sum.min(inner.w))]);
    }
    pen.at(Point::default())
}

//! The marks on a desk: how someone stands with the rules, and their colour and pattern.

use crate::scene::{Color, Direction, Point, Rect, Scene};
use crate::ui::icons;
use crate::ui::theme::{BAD, CARD, GOLD, INK, TEAL};

const SHADES: [u32; 12] = [
    0x4E79A7, 0xE1812C, 0x4F9A5E, 0xC4484E, 0x8467B5, 0x2A9D9A, 0xC99A1C, 0xCF6BA5, 0x7A5230,
    0x3B3F46, 0x9BB82F, 0x7FC4EE,
];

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
    let light = shade_colour(shade).lighter(75);
    scene.rect(area, shade_colour(shade));
    if area.w.min(area.h) < 8 {
        return;
    }
    let across = |pitch: usize| (area.x + 2..area.right()).step_by(pitch);
    let down = |pitch: usize| (area.y + 2..area.bottom()).step_by(pitch);
    let pattern = shade % 7;
    // A PDF has no clipping, so every mark is cut to the area here.
    let mut mark = |x: i32, y: i32, w: i32, h: i32| {
        _ = scene.rect(Rect::new(x, y, w, h).intersection(area), light)
    };
    for y in down(5).filter(|_| matches!(pattern, 2 | 5)) {
        mark(area.x, y, area.w, 2);
    }
    for x in across(6).filter(|_| matches!(pattern, 1 | 5)) {
        mark(x, area.y, 2, area.h);
    }
    for y in down(6).filter(|_| pattern == 3) {
        across(7).for_each(|x| mark(x, y, 3, 3));
    }
    let inner = area.inset(1);
    for sum in (4..inner.w + inner.h)
        .step_by(8)
        .filter(|_| matches!(pattern, 4 | 6))
    {
        let end = |x: i32| inner.at(if pattern == 4 { x } else { inner.w - x }, sum - x);
        scene.line(
            end((sum - inner.h).max(0)),
            end(sum.min(inner.w)),
            2.0,
            light,
        );
    }
}

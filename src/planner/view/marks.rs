//! The marks on a desk: how someone stands with the rules, and their colour and pattern.

use crate::scene::{Color, Direction, Figure, Point, Rect, Scene};
use crate::ui::icons;
use crate::ui::theme::{BAD, CARD, GOLD, INK, TEAL};

const SHADES: [u32; 8] = [
    0x4E79A7, 0xE1812C, 0x4F9A5E, 0xC4484E, 0x8467B5, 0x2A9D9A, 0xC99A1C, 0xCF6BA5,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeskStatus {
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

/// A colour with a pattern. The first 56 all differ.
pub fn swatch(scene: &mut Scene, area: Rect, shade: usize) {
    let light = shade_colour(shade).lighter(75);
    scene.rect(area, shade_colour(shade));
    if area.w.min(area.h) < 8 {
        return;
    }
    let across = |pitch: usize| (area.x + 2..area.right()).step_by(pitch);
    let down = |pitch: usize| (area.y + 2..area.bottom()).step_by(pitch);
    let pattern = shade % 7;
    scene.clipped(area, |scene| {
        if matches!(pattern, 1 | 5) {
            across(6).for_each(|x| _ = scene.rect(Rect::new(x, area.y, 2, area.h), light));
        }
        if matches!(pattern, 2 | 5) {
            down(5).for_each(|y| _ = scene.rect(Rect::new(area.x, y, area.w, 2), light));
        }
        if pattern == 3 {
            down(6)
                .for_each(|y| across(7).for_each(|x| _ = scene.rect(Rect::new(x, y, 3, 3), light)));
        }
        if matches!(pattern, 4 | 6) {
            let lean = if pattern == 4 { area.h } else { -area.h };
            for x in (area.x - area.h..area.right() + area.h).step_by(8) {
                scene.stroke(
                    Figure::line(Point::new(x, area.bottom()), Point::new(x + lean, area.y)),
                    2.0,
                    light,
                );
            }
        }
    });
}

//! A small picture of a room, with no names.

use crate::planner::ACCENT;
use crate::planner::view::OAK;
use crate::scene::{Rect, Scene};
use crate::ui::{View, art};

fn paint(scene: &mut Scene, area: Rect, desks: &[String]) {
    scene.round(area, 4, ACCENT.lighter(88));
    scene.round(
        Rect::around(area.at(area.w / 2, 5), area.w / 4, 4),
        2,
        ACCENT,
    );
    let room = area.part(8, 12, area.w - 16, area.h - 18);
    let (columns, rows) = (
        desks.iter().map(String::len).fold(1, usize::max) as i32,
        desks.len().max(1) as i32,
    );
    let (width, depth) = (
        room.w.min(28 * columns).min(2 * room.h * columns / rows),
        room.h.min(18 * rows),
    );
    let floor = Rect::around(
        room.centre(),
        width,
        depth.min(width * rows / columns).max(depth / 2),
    );
    let gap = i32::from(floor.w >= 4 * columns && floor.h >= 4 * rows)
        * if floor.w >= 12 * columns { 2 } else { 1 };
    for (signs, row) in desks.iter().zip(0..) {
        let (top, bottom, mut column) = (floor.h * row / rows, floor.h * (row + 1) / rows, 0);
        // Desks that are too small to tell apart are drawn as one bar.
        for run in signs
            .as_bytes()
            .chunk_by(|one, next| gap == 0 && one == next)
        {
            let (left, right) = (
                floor.w * column / columns,
                floor.w * (column + run.len() as i32) / columns,
            );
            column += run.len() as i32;
            if let Some(colour) = match run[0] {
                b'o' => Some(OAK.darker(25)),
                b'x' => Some(OAK.lighter(35)),
                _ => None,
            } {
                scene.rect(
                    floor.part(
                        left,
                        top,
                        (right - left - gap).max(1),
                        (bottom - top - gap).max(1),
                    ),
                    colour,
                );
            }
        }
    }
}

/// `desks` is written as a floor is, with `o` for a desk that is taken.
pub fn small_room<'a>(desks: impl AsRef<[String]> + 'a) -> View<'a> {
    art(0, 84, move |scene, _, area| {
        if area.overlaps(scene.visible()) {
            paint(scene, area, desks.as_ref());
        }
    })
}

pub fn poster(scene: &mut Scene, area: Rect) {
    paint(
        scene,
        area,
        &["oo.oo.oo", "oo.oo.oo", "oo.ox.oo", "oo.oo.xx"].map(str::to_owned),
    );
}

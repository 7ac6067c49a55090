//! Small marks, so that nothing is told by colour alone.

use crate::scene::{Color, Direction, Figure, Pen, Point, Rect, Scene};
use crate::ui::theme::{BAD, CARD, EDGE, GOLD, GOOD, INK};
use crate::ui::{Arrange, View, art};
use crate::words::msg;

pub fn tick(scene: &mut Scene, centre: Point, radius: f32, color: Color) {
    let mark = Figure::polyline(centre, radius, &[(-0.9, 0.05), (-0.3, 0.65), (0.9, -0.65)]);
    scene.stroke(mark, (radius * 0.45).max(1.75), color);
}

pub fn cross(scene: &mut Scene, centre: Point, radius: f32, color: Color) {
    let mark = Pen::scaled(radius * 0.7)
        .through([(-1.0, -1.0), (1.0, 1.0)])
        .through([(-1.0, 1.0), (1.0, -1.0)]);
    scene.stroke(mark.at(centre), (radius * 0.45).max(1.75), color);
}

/// A tick on a green disc.
pub fn right_badge(scene: &mut Scene, centre: Point, radius: i32) {
    scene.disc(centre, radius, GOOD);
    tick(scene, centre, radius as f32 / 2.0, Color::WHITE);
}

/// A cross on a red disc.
pub fn wrong_badge(scene: &mut Scene, centre: Point, radius: i32) {
    scene.disc(centre, radius, BAD);
    cross(scene, centre, radius as f32 / 2.0, Color::WHITE);
}

/// A solid arrowhead.
pub fn arrow(scene: &mut Scene, centre: Point, radius: f32, direction: Direction, color: Color) {
    let (x, y) = (direction.step().x as f32, direction.step().y as f32);
    let corners = [
        (x * 0.8, y * 0.8),
        (-0.6 * x - y, -0.6 * y + x),
        (-0.6 * x + y, -0.6 * y - x),
    ];
    scene.fill(Figure::polygon(centre, radius, &corners), color);
}

/// Three stars, of which `earned` are filled.
pub fn stars<'a>(radius: i32, earned: u8) -> View<'a> {
    let row = art(6 * radius + 12, 2 * radius + 2, move |scene, _, area| {
        let middle = Figure::star(area.centre(), radius as f32);
        for index in 0..3 {
            let star = middle.moved(Point::new((i32::from(index) - 1) * (radius * 2 + 5), 0));
            scene.fill(star.clone(), if index < earned { GOLD } else { CARD });
            scene.stroke(star, 1.5, if index < earned { INK } else { EDGE });
        }
    });
    row.described(msg!("ui-stars", earned, all = 3))
}

/// A tick or a cross on its disc.
pub fn badge<'a>(is_right: bool, radius: i32) -> View<'a> {
    let paint = if is_right { right_badge } else { wrong_badge };
    art(2 * radius, 2 * radius, move |scene, _, area| {
        paint(scene, area.centre(), radius)
    })
}

pub fn pause(scene: &mut Scene, centre: Point, color: Color) {
    for dx in [-6, 2] {
        scene.rect(Rect::new(centre.x + dx, centre.y - 7, 4, 14), color);
    }
}

pub fn pencil(scene: &mut Scene, centre: Point, color: Color) {
    let shaft = [(-4.5, 1.5), (3.5, -6.5), (6.5, -3.5), (-1.5, 4.5)];
    let tip = [(-5.25, 2.5), (-2.5, 5.25), (-6.5, 6.5)];
    scene.fill(Figure::polygon(centre, 1.0, &shaft), color);
    scene.fill(Figure::polygon(centre, 1.0, &tip), color);
}

/// A head and shoulders.
pub fn person(scene: &mut Scene, centre: Point, color: Color) {
    scene.disc(centre.shifted(0, -3), 3, color);
    scene.fill(
        Pen::new()
            .arc((0.0, 7.0), 6.0, 180.0, 360.0)
            .close()
            .at(centre),
        color,
    );
}

/// Three bulleted lines.
pub fn list(scene: &mut Scene, centre: Point, color: Color) {
    for dy in [-7, -1, 5] {
        scene.rect(Rect::new(centre.x - 9, centre.y + dy, 3, 2), color);
        scene.rect(Rect::new(centre.x - 3, centre.y + dy, 12, 2), color);
    }
}

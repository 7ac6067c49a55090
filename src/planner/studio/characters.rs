//! The people at their desks, the robot and the cat.

use crate::game::people::{Looks, Pose};
use crate::game::walker::Walker;
use crate::scene::{Color, Direction, Figure, Pen, Point, Rect, Scene};
use crate::ui::Ui;
use crate::ui::motion::swing;
use crate::ui::theme::{GOLD, INK};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Content,
    Worried,
}

/// Head and shoulders above a desk whose far edge is at `edge`.
pub fn bust(scene: &mut Scene, edge: Point, looks: Looks, mood: Mood) {
    let head = looks.head;
    let face = edge.shifted(0, -head - head / 2);
    let hair_style = (looks.shirt.0[0] / 8 + looks.skin.0[1]) % 4;
    if hair_style == 0 {
        scene.round(
            Rect::around(face.shifted(0, 2), 2 * head + 6, 2 * head + 6),
            head,
            looks.hair,
        );
    } else if hair_style == 1 {
        scene.disc(face.shifted(head - 1, 2 - head), head / 2, looks.hair);
    }
    scene.round(
        Rect::new(
            edge.x - 3 * head / 2 - 1,
            edge.y - head + 2,
            3 * head + 2,
            2 * head,
        ),
        head - 2,
        looks.shirt,
    );
    scene.disc(face.shifted(0, -1), head + 1, looks.hair);
    scene.ellipse(
        Rect::around(face.shifted(0, 2), 2 * head - 1, 2 * head - 3),
        looks.skin,
    );
    for side in [-1, 1] {
        scene.rect(
            Rect::around(
                face.shifted(side * (head * 2 / 5), 1),
                2,
                if head > 7 { 3 } else { 2 },
            ),
            INK,
        );
    }
    if head > 7 {
        let bend = if mood == Mood::Content { 2.5 } else { -2.0 };
        let mouth = Pen::new()
            .start((-3.0, 0.0))
            .curve((-1.5, bend), (1.5, bend), (3.0, 0.0));
        scene.stroke(
            mouth.at(face.shifted(0, if mood == Mood::Content { 5 } else { 7 })),
            1.25,
            INK,
        );
    }
}

/// `size` is half its width.
pub fn robot(scene: &mut Scene, at: Point, facing: Direction, size: i32) {
    let part = |x: i32, y: i32, w: i32, h: i32| {
        let scaled = |length: i32| length * size / 13;
        Rect::around(
            at.shifted(scaled(x), scaled(y)),
            scaled(w).max(2),
            scaled(h).max(2),
        )
    };
    let look = 2 * facing.step().x;
    scene.ellipse(part(0, 13, 28, 8), INK.with_alpha(40));
    scene.round(part(0, 10, 22, 8), size / 3, INK);
    scene.rect(part(0, -15, 2, 8), INK);
    scene.ellipse(part(0, -19, 7, 7), GOLD);
    scene.round(part(0, -2, 26, 22), size * 2 / 3, INK);
    scene.round(part(0, -2, 23, 19), size / 2, Color::WHITE);
    if facing == Direction::Up {
        for y in [-6, -2, 2] {
            scene.rect(part(0, y, 10, 2), Color::hex(0xB5C2C9));
        }
    } else {
        scene.round(part(look, -3, 17, 11), size / 3, Color::hex(0x23303A));
        for x in [-4, 4] {
            scene.round(part(x + look, -3, 3, 6), 1, Color::hex(0x6FF0E0));
        }
    }
}

pub fn cat(scene: &mut Scene, ui: &Ui, at: Point, walker: &Walker) {
    let pose = Pose {
        at,
        facing: walker.facing,
    };
    let fur = Color::hex(0xE08A3C);
    let flick = (swing(ui.ambient(walker.stride), 48) * 5.0) as i32;
    let tail = [
        pose.point(-9, 0),
        pose.point(-16, flick / 2),
        pose.point(-21, flick),
    ];
    scene.stroke(Figure::through(&tail), 3.5, fur.darker(15));
    scene.ellipse(pose.area(-1, 0, 14, 24), fur);
    for along in [-6, -1] {
        scene.rect(pose.area(along, 0, 10, 2), fur.darker(25));
    }
    for side in [-1, 1] {
        let ear = [
            pose.point(14, 2 * side),
            pose.point(13, 10 * side),
            pose.point(7, 4 * side),
        ];
        scene.fill(Figure::through(&ear), fur.darker(25));
    }
    scene.disc(pose.point(12, 0), 6, fur.lighter(12));
}

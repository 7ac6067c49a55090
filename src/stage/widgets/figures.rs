//! People and furniture seen from above, for the games that are played in a room.

use crate::stage::motion::swing;
use crate::stage::shape::polar;
use crate::stage::{Color, Direction, Point, Rect, Scene};

const SHIRTS: [u32; 7] = [
    0x4E79A7, 0xC85A54, 0x5E9B6B, 0x8E6BB0, 0x3E8E9B, 0xD0779B, 0x6B7280,
];
const HAIR: [u32; 5] = [0x2B211C, 0x6B3A26, 0xB9793B, 0xD8D2C8, 0x4A3328];
const SKIN: [u32; 4] = [0xF2C7A5, 0xD9A077, 0xA9714B, 0x7A4E33];

/// Places things relative to someone at `at` who faces a direction.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Point,
    pub facing: Direction,
}

impl Pose {
    pub fn point(self, ahead: i32, right: i32) -> Point {
        let step = self.facing.step();
        self.at.shifted(
            step.x * ahead - step.y * right,
            step.y * ahead + step.x * right,
        )
    }

    /// A box `wide` across the line of sight and `deep` along it.
    pub fn area(self, ahead: i32, right: i32, wide: i32, deep: i32) -> Rect {
        let (w, h) = if self.facing.step().x == 0 {
            (wide, deep)
        } else {
            (deep, wide)
        };
        Rect::around(self.point(ahead, right), w, h)
    }
}

#[derive(Clone, Copy)]
pub struct Looks {
    pub shirt: Color,
    pub hair: Color,
    pub skin: Color,
    /// The radius of the head, which sets the size of the rest.
    pub head: i32,
}

impl Looks {
    /// Any number gives some combination.
    pub fn numbered(number: usize) -> Self {
        let pick = |colors: &[u32]| Color::hex(colors[number % colors.len()]);
        Self {
            shirt: pick(&SHIRTS),
            hair: pick(&HAIR),
            skin: pick(&SKIN),
            head: 8,
        }
    }
}

/// Head, shoulders and hands. With a `stride` the arms swing; without, the hands rest in front.
pub fn person(scene: &mut Scene, pose: Pose, looks: Looks, stride: Option<i32>) {
    let head = looks.head;
    for side in [-1, 1] {
        let hand = match stride {
            Some(stride) => pose.point(
                (swing(stride, 36) * 7.0) as i32 * side,
                side * (2 * head - 2),
            ),
            None => pose.point(head + 4, side * (head + 1)),
        };
        scene.disc(hand, head / 2, looks.skin);
    }
    scene.round(pose.area(0, 0, 4 * head - 2, 2 * head), head, looks.shirt);
    scene.disc(pose.point(3, 0), head - 1, looks.skin);
    scene.disc(pose.point(-1, 0), head, looks.hair);
}

pub fn chair(scene: &mut Scene, pose: Pose, color: Color) {
    scene.round(pose.area(0, 0, 26, 26), 7, color);
    scene.round(pose.area(-13, 0, 28, 6), 3, color.darker(28));
}

pub fn plant(scene: &mut Scene, centre: Point) {
    scene.disc(centre, 12, Color::hex(0xB9673F));
    for leaf in 0..6 {
        let (x, y) = polar(10.0, leaf as f32 * 60.0 + 15.0);
        scene.disc(
            centre.shifted(x as i32, y as i32),
            7,
            Color::hex([0x4F8A56, 0x6BA368][leaf % 2]),
        );
    }
    scene.disc(centre, 6, Color::hex(0x8BBF7A));
}

pub fn cup(scene: &mut Scene, centre: Point) {
    scene.rect(Rect::new(centre.x + 4, centre.y - 1, 4, 3), Color::WHITE);
    scene.disc(centre, 5, Color::WHITE);
    scene.disc(centre, 3, Color::hex(0x5A3420));
}

/// An open laptop, `ahead` of whoever uses it.
pub fn laptop(scene: &mut Scene, pose: Pose, ahead: i32) {
    scene.round(pose.area(ahead, 0, 20, 14), 2, Color::hex(0xCDD2D8));
    scene.rect(pose.area(ahead, 0, 16, 6), Color::hex(0x7C848F));
    scene.rect(pose.area(ahead + 6, 0, 20, 4), Color::hex(0x2E3440));
}

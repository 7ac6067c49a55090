//! People and furniture seen from above, for the games that are played in a room.

use crate::scene::shape::polar;
use crate::scene::{Color, Direction, Point, Rect, Scene};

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

//! A person seen from the front: body, hair and face.

use crate::game::people::Looks;
use crate::scene::{Color, Figure, Pen, Point, Rect, Scene};
use crate::ui::motion::swing;
use crate::ui::theme::INK;

const TROUSERS: Color = Color::hex(0x3A3F52);
const BLUSH: Color = Color::hex(0xE8826E);
const FEATURES: Color = Color::hex(0x1F1410);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hair {
    Short,
    Long,
    Bun,
    Curls,
    Bald,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Eyes {
    Open,
    /// On a page, or shut in contentment.
    Lowered,
    Scowling,
    Worried,
    Drooping,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mouth {
    Smile,
    Flat,
    Frown,
    Open,
    Grin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Posture {
    Standing,
    /// With the ticks walked so far.
    Walking(i32),
    Sitting,
    Slumped,
    Cheering,
}

#[derive(Clone, Copy)]
pub struct Person {
    pub feet: Point,
    pub looks: Looks,
    pub hair: Hair,
    pub eyes: Eyes,
    pub mouth: Mouth,
    pub posture: Posture,
    pub is_small: bool,
    /// -1, 0 or 1: which way the face is turned.
    pub turn: i32,
}

impl Person {
    pub fn head(&self) -> Point {
        let drop = match self.posture {
            Posture::Walking(stride) => (swing(stride, 14) * 1.6) as i32,
            Posture::Slumped => 7,
            _ => 0,
        };
        self.feet
            .shifted(0, drop - 64 + 12 * i32::from(self.is_small))
    }

    pub fn draw(&self, scene: &mut Scene) {
        let head = self.head();
        self.hair_behind(scene, head);
        self.body(scene);
        scene.disc(head, 17, self.looks.skin);
        self.fringe(scene, head);
        self.face(scene, head.shifted(3 * self.turn, 3));
    }

    fn body(&self, scene: &mut Scene) {
        let (half, height) = if self.is_small { (12, 26) } else { (16, 38) };
        for side in [-1, 1] {
            let lift = match self.posture {
                Posture::Walking(stride) => ((swing(stride, 28) * 5.0) as i32 * side).max(0),
                _ => 0,
            };
            let foot = self.feet.shifted(side * 7, -lift);
            scene.round(Rect::new(foot.x - 5, foot.y - 18, 10, 17), 3, TROUSERS);
            scene.round(Rect::new(foot.x - 6, foot.y - 5, 12, 6), 3, INK);
        }
        let trunk = Rect::new(
            self.feet.x - half,
            self.feet.y - 13 - height,
            2 * half,
            height,
        );
        for side in [-1, 1] {
            let shoulder = Point::new(self.feet.x + side * (half - 3), trunk.y + 11);
            let hand = match self.posture {
                Posture::Cheering => shoulder.shifted(side * 16, -24),
                _ => shoulder.shifted(side * 7, height / 2 - 3),
            };
            scene.line(shoulder, hand, 8.0, self.looks.shirt.darker(14));
            scene.disc(hand, 4, self.looks.skin);
        }
        scene.round(trunk, 11, self.looks.shirt);
    }

    fn hair_behind(&self, scene: &mut Scene, head: Point) {
        let color = self.looks.hair;
        match self.hair {
            Hair::Short => {}
            Hair::Long => _ = scene.round(Rect::around(head.shifted(0, 2), 42, 44), 18, color),
            Hair::Bun => _ = scene.disc(head.shifted(0, -21), 8, color),
            Hair::Curls => {
                for (x, y) in [(-14, -4), (-9, -14), (0, -17), (9, -14), (14, -4)] {
                    scene.disc(head.shifted(x, y), 9, color);
                }
            }
            Hair::Bald => _ = scene.round(Rect::around(head.shifted(0, -2), 44, 16), 8, color),
        }
    }

    fn fringe(&self, scene: &mut Scene, head: Point) {
        if self.hair != Hair::Bald {
            let cap = Pen::new()
                .arc((0.0, 0.0), 18.0, 176.0, 364.0)
                .curve((12.0, -3.0), (9.0, -6.0), (6.0, -9.0))
                .curve((0.0, -4.0), (-10.0, -6.0), (-18.0, 1.0))
                .close();
            scene.fill(cap.at(head), self.looks.hair);
        }
    }

    fn face(&self, scene: &mut Scene, centre: Point) {
        for side in [-1, 1] {
            let eye = centre.shifted(side * 7, -1);
            let stroke = |scene: &mut Scene, from: (i32, i32), to: (i32, i32)| {
                scene.line(
                    eye.shifted(side * from.0, from.1),
                    eye.shifted(side * to.0, to.1),
                    1.75,
                    FEATURES,
                );
            };
            match self.eyes {
                Eyes::Lowered => {
                    _ = scene.stroke(
                        Pen::new().arc((0.0, -1.0), 3.0, 20.0, 160.0).at(eye),
                        1.75,
                        FEATURES,
                    )
                }
                _ => _ = scene.disc(eye, 2, FEATURES),
            }
            match self.eyes {
                Eyes::Scowling => stroke(scene, (-4, -3), (4, -6)),
                Eyes::Worried => stroke(scene, (-3, -6), (4, -3)),
                Eyes::Drooping => stroke(scene, (-3, -2), (4, -1)),
                Eyes::Open | Eyes::Lowered => {
                    _ = scene.disc(eye.shifted(side * 4, 6), 3, self.looks.skin.mix(BLUSH, 55))
                }
            }
        }
        let mouth = centre.shifted(0, 7);
        match self.mouth {
            Mouth::Smile => scene.stroke(
                Pen::new().arc((0.0, -3.0), 4.5, 35.0, 145.0).at(mouth),
                1.5,
                FEATURES,
            ),
            Mouth::Frown => scene.stroke(
                Pen::new().arc((0.0, 4.5), 4.5, 215.0, 325.0).at(mouth),
                1.5,
                FEATURES,
            ),
            Mouth::Flat => scene.line(mouth.shifted(-3, 1), mouth.shifted(3, 1), 1.5, FEATURES),
            Mouth::Open => scene.fill(Figure::ellipse(Rect::around(mouth, 8, 7)), FEATURES),
            Mouth::Grin => scene.fill(
                Pen::new()
                    .arc((0.0, -2.0), 5.5, 0.0, 180.0)
                    .close()
                    .at(mouth),
                FEATURES,
            ),
        };
    }
}

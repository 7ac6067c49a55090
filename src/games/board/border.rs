//! The four-colour border. Its top is the Start button and its bottom the New Game button.

use super::placing::INSIDE;
use crate::random::Seed;
use crate::scene::{Color, FRAME, Rect, Scene, Target};
use crate::ui::{Command, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pattern {
    Beads,
    Chequer,
    Rings,
    Keys,
    Morse,
    Scallops,
    Coins,
}

const PATTERNS: [Pattern; 7] = [
    Pattern::Beads,
    Pattern::Chequer,
    Pattern::Rings,
    Pattern::Keys,
    Pattern::Morse,
    Pattern::Scallops,
    Pattern::Coins,
];

/// The lightness of the ground and of the two ornament shades.
const SHADES: [[i32; 3]; 5] = [
    [27, 44, 68],
    [36, 62, 22],
    [45, 29, 76],
    [58, 80, 36],
    [72, 50, 32],
];

/// The least length of one repeat of a pattern. It is stretched so that each side holds whole repeats.
const REPEAT: i32 = 40;

pub const TOP: Rect = Rect::new(0, 0, FRAME.w, INSIDE.y);
pub const BOTTOM: Rect = Rect::new(0, INSIDE.bottom(), FRAME.w, FRAME.h - INSIDE.bottom());
const LEFT: Rect = Rect::new(0, INSIDE.y, INSIDE.x, INSIDE.h);
const RIGHT: Rect = Rect::new(INSIDE.right(), INSIDE.y, FRAME.w - INSIDE.right(), INSIDE.h);

/// Place, hue, saturation and target of each side: grey, green, red and blue.
const SIDES: [(Rect, i32, i32, Option<Command>); 4] = [
    (TOP, 0, 0, Some(Command::Start)),
    (LEFT, 142, 50, None),
    (RIGHT, 4, 68, None),
    (BOTTOM, 220, 64, Some(Command::NewGame)),
];

#[derive(Clone, Copy, Debug)]
pub struct Border {
    pattern: Pattern,
    shades: [i32; 3],
}

impl Border {
    /// The border belongs to the seed, so a friend who plays it sees the same one.
    pub fn of(seed: Seed) -> Self {
        let mut rng = seed.stream("border");
        Self {
            pattern: rng.pick(&PATTERNS),
            shades: rng.pick(&SHADES),
        }
    }

    /// The seeds that may follow `last`: those that change both the pattern and the shades.
    pub fn seeds_unlike(last: Seed) -> impl Iterator<Item = Seed> {
        let old = Self::of(last);
        last.successors().filter(move |&seed| {
            Self::of(seed).pattern != old.pattern && Self::of(seed).shades != old.shades
        })
    }

    pub fn draw(self, scene: &mut Scene, ui: &Ui) {
        for (band, hue, saturation, command) in SIDES {
            let target = command.map(Target::from);
            let state = |current: Option<Target>| i32::from(target.is_some() && current == target);
            let lift = 5 * state(ui.hover) - 11 * state(ui.pressed);
            let [ground, first, second] = self
                .shades
                .map(|lightness| Color::hsl(hue, saturation, lightness + lift));
            let lying = band.w > band.h;
            let (length, depth) = if lying {
                (band.w, band.h)
            } else {
                (band.h, band.w)
            };
            let repeat = length / (length / REPEAT);
            let key = (self.pattern, first, second);
            let side = scene.backdrop(key, band, ground, |scene, band| {
                for step in 0..length / REPEAT {
                    // A box by its centre along and across the band, so that one pattern serves all four sides.
                    let place = |along: i32, across: i32, long: i32, deep: i32| {
                        let (along, across) = (
                            step * repeat + along * repeat / REPEAT - long / 2,
                            across - deep / 2,
                        );
                        if lying {
                            band.part(along, across, long, deep)
                        } else {
                            band.part(across, along, deep, long)
                        }
                    };
                    let (this, other) = if step % 2 == 0 {
                        (first, second)
                    } else {
                        (second, first)
                    };
                    let (middle, wide) = (depth / 2, depth.min(REPEAT) - 8);
                    let (rectangle, circle) = match self.pattern {
                        Pattern::Beads => (
                            place(20, middle, repeat, 4),
                            place(20, middle, wide - 4, wide - 4),
                        ),
                        Pattern::Chequer => {
                            let near = if step % 2 == 0 {
                                depth / 4
                            } else {
                                depth * 3 / 4
                            };
                            (
                                place(20, near, repeat, middle),
                                place(20, depth - near, middle - 8, middle - 8),
                            )
                        }
                        Pattern::Rings => (place(0, middle, 4, 4), place(20, middle, wide, wide)),
                        Pattern::Keys => (
                            place(10, middle, 12, depth),
                            place(30, middle + (step % 3 - 1) * depth / 4, 12, 12),
                        ),
                        Pattern::Morse => (place(13, middle, 20, 10), place(33, middle, 10, 10)),
                        Pattern::Scallops => {
                            (place(0, depth / 5, 8, 8), place(20, depth, REPEAT, REPEAT))
                        }
                        Pattern::Coins => (
                            place(20, middle, wide, wide),
                            place(20, middle, wide - 10, wide - 10),
                        ),
                    };
                    scene.rect(rectangle, this);
                    scene.ellipse(circle, other);
                    if self.pattern == Pattern::Rings {
                        scene.ellipse(circle.inset(wide / 4), ground);
                    }
                }
            });
            side.target = target;
        }
    }
}

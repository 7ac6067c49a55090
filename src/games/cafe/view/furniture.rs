//! Chairs, sofas, tables, lamps and sockets, seen from the front. Each is placed by the sitter's feet.

use super::props;
use crate::games::cafe::venue::Furniture;
use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::ui::theme::{CARD, EDGE, GOLD, INK};

pub const WOOD: Color = Color::hex(0x9A6238);
const DARK_WOOD: Color = Color::hex(0x5B3A26);
pub const LAMPLIGHT: Color = Color::hex(0xFFF1B8);

fn part(feet: Point, left: i32, top: i32, w: i32, h: i32) -> Rect {
    Rect::new(feet.x + left, feet.y + top, w, h)
}

/// What the sitter hides.
pub fn behind(scene: &mut Scene, feet: Point, furniture: Furniture, cloth: Color) {
    let legs = |scene: &mut Scene, apart: i32, height: i32| {
        for x in [-apart - 2, apart - 2] {
            scene.rect(part(feet, x, -height, 4, height), DARK_WOOD);
        }
    };
    match furniture {
        Furniture::Table | Furniture::Shared => {
            legs(scene, 18, 60);
            scene.round(part(feet, -23, -66, 46, 32), 10, cloth);
            scene.round(part(feet, -22, -20, 44, 7), 3, cloth.darker(22));
        }
        Furniture::Sofa => {
            legs(scene, 38, 10);
            scene.round(part(feet, -42, -62, 84, 46), 14, cloth.darker(10));
            scene.round(part(feet, -40, -28, 80, 22), 6, cloth.lighter(16));
            scene.rect(part(feet, -1, -58, 2, 52), cloth.darker(24));
            for x in [-50, 34] {
                scene.round(part(feet, x, -42, 16, 36), 7, cloth);
            }
        }
        Furniture::Stool => {
            for side in [-1, 1] {
                scene.line(
                    feet.shifted(side * 10, -26),
                    feet.shifted(side * 17, -2),
                    4.0,
                    DARK_WOOD,
                );
            }
            scene.rect(part(feet, -14, -13, 28, 3), DARK_WOOD);
            scene.round(part(feet, -20, -35, 40, 12), 6, cloth);
        }
        Furniture::Booth => {
            scene.round(part(feet, -48, -92, 96, 92), 10, DARK_WOOD);
            scene.round(part(feet, -40, -84, 80, 70), 8, cloth.darker(14));
            for x in [-21, -1, 19] {
                scene.rect(part(feet, x, -84, 2, 60), cloth.darker(34));
            }
        }
    }
}

/// What hides the sitter. A shared table runs on toward its other seat, which is `reach` away.
pub fn in_front(scene: &mut Scene, feet: Point, furniture: Furniture, reach: i32) {
    let top = match furniture {
        Furniture::Sofa | Furniture::Stool => return,
        Furniture::Table | Furniture::Booth => part(feet, -38, -26, 76, 9),
        Furniture::Shared => {
            part(feet, -42, -26, 84, 9).union(part(feet, reach / 2 - 4, -26, 8, 9))
        }
    };
    if furniture == Furniture::Shared {
        scene.rect(
            part(feet, -34 * reach.signum() - 3, -18, 6, 24),
            WOOD.darker(22),
        );
    } else {
        scene.rect(part(feet, -3, -18, 6, 22), WOOD.darker(22));
        scene.round(part(feet, -15, 2, 30, 5), 2, WOOD.darker(22));
    }
    scene.round(top, 4, WOOD);
    scene.round(Rect { h: 4, ..top }, 2, WOOD.lighter(30));
}

pub fn lamp(scene: &mut Scene, feet: Point, is_lit: bool) {
    let shade = feet.shifted(56, -84);
    scene.rect(part(feet, 55, -80, 3, 78), INK);
    scene.round(part(feet, 48, -4, 17, 5), 2, INK);
    if is_lit {
        scene.disc(shade.shifted(0, 9), 6, Color::WHITE);
    }
    let cone = Figure::polygon(
        shade,
        1.0,
        &[(-7.0, -11.0), (8.0, -11.0), (15.0, 9.0), (-14.0, 9.0)],
    );
    scene.fill(cone.clone(), if is_lit { LAMPLIGHT } else { EDGE });
    scene.stroke(cone, 1.5, INK);
}

pub fn socket(scene: &mut Scene, feet: Point, is_live: bool) {
    let plate = Figure::round(part(feet, -58, -17, 22, 24), 5);
    scene.fill(plate.clone(), if is_live { CARD } else { EDGE });
    scene.stroke(plate, 1.5, INK);
    if is_live {
        props::bolt(scene, feet.shifted(-47, -5), 8.5, GOLD.darker(38));
    }
}

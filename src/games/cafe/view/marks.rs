//! The marks that rate a seat. Each has a shape of its own as well as a colour.

use crate::games::cafe::noise::Rating;
use crate::stage::theme::{BAD, GOOD, INK};
use crate::stage::{Color, Figure, Pen, Point, Rect, Scene};

/// A leaf on a green disc, a wave on a pale square, or a zigzag on a red diamond.
pub fn rating_badge(scene: &mut Scene, centre: Point, rating: Rating) {
    match rating {
        Rating::Quiet => {
            scene.disc(centre, 12, GOOD);
            let leaf = Pen::new()
                .start((-6.0, 6.0))
                .curve((-7.0, -3.0), (-1.0, -6.0), (6.0, -6.0))
                .curve((6.0, 1.0), (3.0, 7.0), (-6.0, 6.0));
            scene.fill(leaf.at(centre), Color::WHITE);
            scene.line(centre.shifted(-6, 6), centre.shifted(2, -2), 1.25, GOOD);
        }
        Rating::Usable => {
            scene.round(Rect::around(centre, 20, 20), 4, Color::hex(0xFFE08A));
            scene.stroke(
                Pen::new()
                    .start((-6.0, 1.0))
                    .curve((-2.0, -7.0), (2.0, 7.0), (6.0, -1.0))
                    .at(centre),
                2.0,
                INK,
            );
        }
        Rating::Noisy => {
            scene.fill(
                Figure::polygon(
                    centre,
                    14.0,
                    &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)],
                ),
                BAD,
            );
            let zigzag = [
                (-7.0, 0.0),
                (-4.0, -3.0),
                (-1.5, 5.0),
                (1.5, -5.0),
                (4.0, 3.0),
                (7.0, 0.0),
            ];
            scene.stroke(Figure::polyline(centre, 1.0, &zigzag), 1.75, Color::WHITE);
        }
    }
}

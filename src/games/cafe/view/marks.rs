//! The marks over the picture: how a seat suits, how long someone stays, and noise. None needs colour.

use crate::games::cafe::noise::Source;
use crate::games::cafe::task::Fit;
use crate::scene::shape::polar;
use crate::scene::{Color, Figure, Pen, Point, Rect, Scene};
use crate::ui::icons;
use crate::ui::theme::{CARD, EDGE, GOLD, HAIRLINE, INK};

const RIPPLE: Color = Color::hex(0xA5301C);
const DIAL_STEPS: i32 = 16;

/// Three rising bars.
pub fn bars(scene: &mut Scene, centre: Point, filled: i32, ink: Color, hollow: Color) {
    for bar in 0..3 {
        let height = 6 + 4 * bar;
        let area = Rect::new(centre.x - 10 + 7 * bar, centre.y + 7 - height, 5, height);
        scene.rect(area, if bar < filled { ink } else { hollow });
    }
}

/// The best seats are the darkest, so that the eye goes to them first.
pub fn fit_mark(scene: &mut Scene, centre: Point, fit: Fit) {
    let pill = Figure::round(Rect::around(centre, 36, 24), 12);
    if fit.percent >= Fit::GOOD {
        scene.fill(pill.clone(), INK);
        scene.stroke(pill, 1.5, CARD);
        bars(scene, centre, fit.bars(), CARD, CARD);
    } else {
        scene.fill(pill.clone(), CARD);
        scene.stroke(pill, 1.0, EDGE);
        match fit.bars() {
            0 => icons::cross(scene, centre, 5.0, EDGE.darker(25)),
            filled => bars(scene, centre, filled, INK, HAIRLINE),
        }
    }
}

/// A dial that empties as `left` of `whole` runs out.
pub fn dial(scene: &mut Scene, centre: Point, left: i32, whole: i32) {
    let steps = (DIAL_STEPS * left + whole - 1) / whole.max(1);
    let sweep = 360.0 * steps.clamp(1, DIAL_STEPS) as f32 / DIAL_STEPS as f32;
    scene.disc(centre, 10, EDGE);
    scene.disc(centre, 9, CARD);
    scene.fill(
        Pen::new()
            .start((0.0, 0.0))
            .arc((0.0, 0.0), 7.0, 270.0 - sweep, 270.0)
            .close()
            .at(centre),
        EDGE.darker(35),
    );
}

/// Rings that spread as far as the sound is felt, more and stronger the louder it is.
pub fn ripples(scene: &mut Scene, source: &Source, clock: i32) {
    let rings = source.loudness / 35;
    let span = source.reach * 3 / 5;
    for ring in 0..rings {
        let spread = (clock * 2 / 3 + span * (2 * ring + 1) / (2 * rings)) % span;
        let strength = (2 * source.loudness).min(210) * (span - spread) / span;
        // Even radii halve the number of shapes to cache.
        let ring = Figure::circle(source.at.shifted(0, -40), spread / 2 * 2 + 20);
        scene.stroke(ring, 2.5, RIPPLE.with_alpha(strength as u8));
    }
}

/// A dotted ring round what is about to be loud, as far as it will spoil reading.
pub fn warning_ring(scene: &mut Scene, source: &Source) {
    let radius = source.reach * (source.loudness - 25) / source.loudness;
    for dot in 0..90 {
        let (x, y) = polar(radius as f32, dot as f32 * 4.0);
        let at = source.at.shifted(x as i32, y as i32);
        scene.disc(at, 4, INK);
        scene.disc(at, 3, GOLD);
    }
}

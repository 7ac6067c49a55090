//! Where the keyboard's focus goes next. Targets that are scrolled out of view take their turn too.

use super::theme::INK;
use crate::scene::items::Drawing;
use crate::scene::shape::Shape;
use crate::scene::{Color, Direction, FRAME, Figure, Scene, Target};

/// The target after `focus` in the order of drawing, or with a negative step the one before.
pub fn cycled(scene: &Scene, focus: Option<Target>, step: isize) -> Option<Target> {
    let order: Vec<Target> = scene
        .stops()
        .into_iter()
        .map(|(target, _)| target)
        .collect();
    match order.iter().position(|&target| Some(target) == focus) {
        Some(place) => {
            Some(order[(place as isize + step).rem_euclid(order.len() as isize) as usize])
        }
        None if step > 0 => scene.default_target.or(order.first().copied()),
        None => order.last().copied(),
    }
}

/// The nearest target in a direction, or `None` if there is nothing that way.
pub fn toward(scene: &Scene, focus: Option<Target>, direction: Direction) -> Option<Target> {
    let stops = scene.stops();
    let centres = stops.iter().map(|&(target, area)| (target, area.centre()));
    match centres.clone().find(|&(target, _)| Some(target) == focus) {
        Some((_, from)) => direction.nearest(from, centres),
        None => {
            let middlemost = centres.min_by_key(|(_, centre)| centre.distance(FRAME.centre()));
            scene
                .default_target
                .or(middlemost.map(|(target, _)| target))
        }
    }
}

/// The ring is dark inside light, so that it shows on any ground.
pub fn draw_ring(scene: &mut Scene, focus: Option<Target>) {
    let Some(area) = focus.and_then(|focus| scene.area_of(focus)) else {
        return;
    };
    let is_ellipse = scene.items.iter().any(|item| {
        item.target == focus
            && item.bounds() == area
            && matches!(
                item.drawing,
                Drawing::Shape {
                    shape: Shape::Ellipse { .. },
                    ..
                }
            )
    });
    let outer = area.inset(-5).intersection(FRAME);
    for (ring, width, color) in [(outer, 5.0, Color::WHITE), (outer.inset(1), 3.0, INK)] {
        scene.stroke(
            if is_ellipse {
                Figure::ellipse(ring)
            } else {
                Figure::round(ring, 10)
            },
            width,
            color,
        );
    }
}

//! A finger is less exact than a mouse, so a near miss counts as a hit.

use super::{Point, Rect, Scene, Target};

/// How far a finger may land from a target, in pixels of the frame.
const REACH: i32 = 20;
/// The same, where it lands on a larger target that lies under the first, such as a floor or a card.
const REACH_OVER_A_TARGET: i32 = 8;

impl Scene {
    /// Where a finger at `point` is taken to be: on the nearest target within reach, or else where it is.
    pub(crate) fn touched(&self, point: Point) -> Point {
        let ground = self.hit(point).and_then(|target| self.area_of(target));
        let reach = if ground.is_some() {
            REACH_OVER_A_TARGET
        } else {
            REACH
        };
        let is_small_on = |ground: Rect, area: Rect| {
            ground.encloses(area) && 4 * area.w * area.h <= ground.w * ground.h
        };
        let near: Vec<Target> = self
            .targets()
            .into_iter()
            .filter(|&(_, area)| {
                area.inset(-reach).contains(point)
                    && ground.is_none_or(|ground| is_small_on(ground, area))
            })
            .map(|(target, _)| target)
            .collect();
        if near.is_empty() {
            return point;
        }
        let squared = |other: &Point| (other.x - point.x).pow(2) + (other.y - point.y).pow(2);
        let mut around: Vec<Point> = Rect::around(point, 2 * reach + 1, 2 * reach + 1)
            .points()
            .collect();
        around.retain(|other| squared(other) <= reach * reach);
        around.sort_by_key(squared);
        let is_hit = |other: &Point| {
            self.hit(*other)
                .is_some_and(|target| near.contains(&target))
        };
        around.into_iter().find(is_hit).unwrap_or(point)
    }
}

//! Someone who walks along a path, in a game seen from above.

use crate::scene::{Direction, Point, SECOND};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Positions are kept in sixteenths of a pixel, so that slow and slanting walks come out right.
const GRAIN: i32 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walker {
    fine: Point,
    path: VecDeque<Point>,
    pub facing: Direction,
    /// Ticks spent walking, which drive the swing of arms and feet.
    pub stride: i32,
}

fn refined(at: Point) -> Point {
    Point::new(at.x * GRAIN, at.y * GRAIN)
}

impl Walker {
    pub fn standing(at: Point, facing: Direction) -> Self {
        Self {
            fine: refined(at),
            path: VecDeque::new(),
            facing,
            stride: 0,
        }
    }

    pub fn at(&self) -> Point {
        Point::new(self.fine.x / GRAIN, self.fine.y / GRAIN)
    }

    pub fn is_walking(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn path(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.path.iter().copied()
    }

    pub fn follow(&mut self, path: impl IntoIterator<Item = Point>) {
        self.path = path.into_iter().collect();
    }

    /// Walks for one tick.
    pub fn advance(&mut self, pixels_a_second: i32) {
        let mut left = pixels_a_second * GRAIN / SECOND;
        self.stride = self.stride.saturating_add(self.is_walking().into()) % 3600;
        while let Some(next) = self.path.front().copied().map(refined) {
            let (gap, distance) = (next - self.fine, self.fine.distance(next));
            self.facing = Direction::of(gap)
                .filter(|_| distance > 2 * GRAIN)
                .unwrap_or(self.facing);
            if distance > left {
                self.fine = self
                    .fine
                    .shifted(gap.x * left / distance, gap.y * left / distance);
                return;
            }
            (self.fine, left) = (next, left - distance);
            self.path.pop_front();
        }
    }
}

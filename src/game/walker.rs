//! Someone who walks along a path, in a game seen from above.

use crate::scene::{Direction, Point, SECOND};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Positions are kept in sixteenths of a pixel, so that slow and slanting walks come out right.
const GRAIN: i32 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Walker {
    fine: Point,
    path: VecDeque<Point>,
    pub facing: Direction,
    /// Ticks spent walking, which drive the swing of arms and feet.
    pub stride: i32,
}

/// A walker in a save. `Point` is public, and so is kept free of serde.
#[derive(Serialize, Deserialize)]
struct Stored {
    fine: [i16; 2],
    path: Vec<[i16; 2]>,
    facing: Direction,
    stride: i16,
}

impl From<Walker> for Stored {
    fn from(walker: Walker) -> Self {
        let pair = |at: Point| [at.x as i16, at.y as i16];
        Self {
            fine: pair(walker.fine),
            path: walker.path().map(pair).collect(),
            facing: walker.facing,
            stride: walker.stride as i16,
        }
    }
}

impl From<Stored> for Walker {
    fn from(stored: Stored) -> Self {
        let point = |[x, y]: [i16; 2]| Point::new(x.into(), y.into());
        Self {
            fine: point(stored.fine),
            path: stored.path.into_iter().map(point).collect(),
            facing: stored.facing,
            stride: stored.stride.into(),
        }
    }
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
        self.stride = (self.stride + i32::from(self.is_walking())) % 3600;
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

//! The lobby and the studio: what blocks the way, the trigger area, the robot and the cat.

use crate::stage::walker::Walker;
use crate::stage::{Direction, Point, Rect, Rng, SECOND};
use pathfinding::prelude::astar;
use serde::{Deserialize, Serialize};

pub const STUDIO: Rect = Rect::new(0, 64, 800, 360);
pub const LOBBY: Rect = Rect::new(0, 424, 800, 176);
/// The chart is on while the middle of the robot is in here.
pub const TRIGGER: Rect = Rect::new(6, 70, 788, 338);
pub const WALLS: [Rect; 2] = [Rect::new(0, 412, 356, 12), Rect::new(444, 412, 356, 12)];
/// Three rows of desks are in view at a time.
pub const BENCHES: [Rect; 3] = [
    Rect::new(80, 76, 660, 76),
    Rect::new(80, 186, 660, 76),
    Rect::new(80, 296, 660, 76),
];
pub const RECEPTION: Rect = Rect::new(560, 448, 176, 72);
pub const SOFA: Rect = Rect::new(64, 436, 168, 48);
pub const LOW_TABLE: Rect = Rect::new(104, 520, 88, 40);
pub const PLANTS: [Point; 4] = [
    Point::new(332, 446),
    Point::new(468, 446),
    Point::new(26, 574),
    Point::new(774, 574),
];

const REACH: i32 = 13;
/// Ways are found over points this far apart.
const PITCH: i32 = 8;
/// A click behind the top row of desks is this far from anywhere to stand.
const FARTHEST_FROM_FLOOR: i32 = 112;
const ROBOT_PIXELS_A_TICK: i32 = 3;
const CAT_SPEED: i32 = 70;

pub fn is_clear(at: Point) -> bool {
    let body = Rect::around(at, 2 * REACH, 2 * REACH);
    let plants = PLANTS.map(|plant| Rect::around(plant, 28, 28));
    let mut obstacles = WALLS
        .iter()
        .chain(&BENCHES)
        .chain(&[RECEPTION, SOFA, LOW_TABLE])
        .chain(&plants);
    STUDIO.union(LOBBY).encloses(body) && !obstacles.any(|obstacle| obstacle.overlaps(body))
}

/// A way to the clear point nearest `to`.
fn path(from: Point, to: Point) -> Vec<Point> {
    let nearest = |at: Point, cells: i32| {
        let around = Rect::around(
            Point::new(at.x / PITCH, at.y / PITCH),
            2 * cells + 1,
            2 * cells + 1,
        )
        .points();
        around
            .map(|cell| Point::new(cell.x * PITCH, cell.y * PITCH))
            .filter(|&point| is_clear(point))
            .min_by_key(|point| point.distance(at))
    };
    let steps = |&at: &Point| {
        Rect::new(-1, -1, 3, 3).points().filter_map(move |step| {
            let next = at.shifted(step.x * PITCH, step.y * PITCH);
            let is_diagonal = step.x != 0 && step.y != 0;
            let is_open = is_clear(next)
                && (!is_diagonal
                    || is_clear(Point::new(at.x, next.y)) && is_clear(Point::new(next.x, at.y)));
            is_open.then_some((next, if is_diagonal { 12 } else { PITCH }))
        })
    };
    let found = nearest(from, 1)
        .zip(nearest(to, FARTHEST_FROM_FLOOR / PITCH))
        .and_then(|(start, goal)| astar(&start, steps, |at| at.distance(goal), |&at| at == goal));
    found.map_or_else(Vec::new, |(points, _)| points)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Robot(pub Walker);

impl Robot {
    pub fn in_the_lobby() -> Self {
        Self(Walker::standing(Point::new(400, 548), Direction::Up))
    }

    pub fn walk_to(&mut self, goal: Point) {
        self.0.follow(path(self.0.at(), goal));
    }

    /// One tick's step. Each axis is tried alone, so the robot slides along what it meets.
    pub fn push(&mut self, way: Point) {
        let pixels = if way.x != 0 && way.y != 0 {
            ROBOT_PIXELS_A_TICK - 1
        } else {
            ROBOT_PIXELS_A_TICK
        };
        let units = std::iter::repeat_n(
            [Point::new(way.x, 0), Point::new(0, way.y)],
            pixels as usize,
        )
        .flatten();
        let at = units.fold(self.0.at(), |at, unit| {
            if is_clear(at + unit) { at + unit } else { at }
        });
        self.0 = Walker::standing(at, Direction::of(way).unwrap_or(self.0.facing));
    }

    pub fn tick(&mut self) {
        self.0.advance(ROBOT_PIXELS_A_TICK * SECOND);
    }
}

/// It goes from one room to the other and back, with a rest in each.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cat {
    pub walker: Walker,
    rng: Rng,
    rest: i32,
}

impl Cat {
    pub fn new(rng: Rng) -> Self {
        Self {
            walker: Walker::standing(Point::new(288, 520), Direction::Right),
            rng,
            rest: 2 * SECOND,
        }
    }

    pub fn tick(&mut self) {
        self.walker.advance(CAT_SPEED);
        self.rest -= i32::from(!self.walker.is_walking());
        if self.rest <= 0 {
            let room = if STUDIO.contains(self.walker.at()) {
                Rect::new(320, 480, 160, 100)
            } else {
                Rect::new(200, 280, 400, 120)
            };
            let goal = room.at(self.rng.range(0..=room.w), self.rng.range(0..=room.h));
            self.walker.follow(path(self.walker.at(), goal));
            self.rest = self.rng.range(3 * SECOND..=7 * SECOND);
        }
    }
}

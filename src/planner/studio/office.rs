//! The lobby and the studio: what blocks the way, the trigger area, the robot and the cat.

use crate::game::walker::Walker;
use crate::planner::camera::Projection;
use crate::planner::grid::Grid;
use crate::random::Rng;
use crate::scene::{Direction, FRAME, Point, Rect, SECOND};
use pathfinding::prelude::{astar, bfs_reach};
use serde::{Deserialize, Serialize};

pub const STUDIO: Rect = Rect::new(0, 64, 800, 360);
pub const LOBBY: Rect = Rect::new(0, 424, 800, 176);
/// The chart is on while the middle of the robot is in here.
pub const TRIGGER: Rect = Rect::new(6, 70, 788, 338);
pub const WALLS: [Rect; 2] = [Rect::new(0, 412, 356, 12), Rect::new(444, 412, 356, 12)];
pub const INSIDE_THE_DOOR: Point = Point::new(400, 392);
pub const RECEPTION: Rect = Rect::new(560, 448, 176, 72);
pub const SOFA: Rect = Rect::new(64, 436, 168, 48);
pub const LOW_TABLE: Rect = Rect::new(104, 520, 88, 40);
pub const PLANTS: [Point; 4] = [
    Point::new(332, 446),
    Point::new(468, 446),
    Point::new(26, 574),
    Point::new(774, 574),
];

pub const REACH: i32 = 13;
/// Ways are found over points this far apart.
const PITCH: i32 = 8;
/// A click behind the top row of desks is this far from anywhere to stand.
const FARTHEST_FROM_FLOOR: i32 = 112;
const ROBOT_PIXELS_A_TICK: i32 = 3;
const CAT_SPEED: i32 = 70;

/// Where the middle of someone who walks may be.
#[derive(Default)]
pub struct Office {
    desks: Vec<Rect>,
    /// The robot is smaller among small desks, so that it fits their aisles.
    pub reach: i32,
    is_blocked: Vec<bool>,
}

impl Office {
    /// Does nothing if the desks stand as they did.
    pub fn furnish(&mut self, grid: &Grid) {
        let projection = Projection::whole(grid);
        let desks: Vec<Rect> = grid
            .blocks
            .iter()
            .map(|&block| projection.area(block))
            .collect();
        if desks == self.desks {
            return;
        }
        let aisle = projection.area(Rect::new(0, 0, grid.aisle.x, grid.aisle.y));
        self.reach = ((aisle.w.min(aisle.h) - PITCH) / 2).clamp(0, REACH);
        self.is_blocked = vec![false; (FRAME.w * FRAME.h) as usize];
        let plants = PLANTS.map(|plant| Rect::around(plant, 28, 28));
        let furniture = WALLS
            .into_iter()
            .chain([RECEPTION, SOFA, LOW_TABLE])
            .chain(plants);
        let obstacles = furniture
            .map(|area| area.inset(1 - REACH))
            .chain(desks.iter().map(|area| area.inset(1 - self.reach)));
        for area in obstacles {
            let area = Rect {
                w: area.w + 1,
                h: area.h + 1,
                ..area
            }
            .intersection(FRAME);
            for y in area.y..area.bottom() {
                self.is_blocked[(y * FRAME.w + area.x) as usize..][..area.w as usize].fill(true);
            }
        }
        self.desks = desks;
    }

    pub fn is_clear(&self, at: Point) -> bool {
        STUDIO
            .union(LOBBY)
            .encloses(Rect::around(at, 2 * REACH, 2 * REACH))
            && !self.is_blocked[(at.y * FRAME.w + at.x) as usize]
    }

    /// A way to the point nearest `to` that can be reached.
    fn path(&self, from: Point, to: Point) -> Vec<Point> {
        let nearest = |at: Point, cells: i32| {
            let around = Rect::around(
                Point::new(at.x / PITCH, at.y / PITCH),
                2 * cells + 1,
                2 * cells + 1,
            );
            let points = around
                .points()
                .map(|cell| Point::new(cell.x * PITCH, cell.y * PITCH));
            points
                .filter(|&point| self.is_clear(point))
                .min_by_key(|point| point.distance(at))
        };
        let steps = |&at: &Point| {
            Rect::new(-1, -1, 3, 3).points().filter_map(move |step| {
                let next = at.shifted(step.x * PITCH, step.y * PITCH);
                let is_diagonal = step.x != 0 && step.y != 0;
                let corners = [Point::new(at.x, next.y), Point::new(next.x, at.y)];
                let is_open =
                    self.is_clear(next) && corners.into_iter().all(|corner| self.is_clear(corner));
                is_open.then_some((next, if is_diagonal { 12 } else { PITCH }))
            })
        };
        let Some(start) = nearest(from, 1) else {
            return Vec::new();
        };
        let way_to = |goal: Point| astar(&start, steps, |at| at.distance(goal), |&at| at == goal);
        let found = nearest(to, FARTHEST_FROM_FLOOR / PITCH)
            .and_then(way_to)
            .or_else(|| {
                let reachable = bfs_reach(start, |at| steps(at).map(|(next, _)| next));
                way_to(reachable.min_by_key(|at| at.distance(to))?)
            });
        found.map_or_else(Vec::new, |(points, _)| points)
    }

    /// Puts someone by the door if desks have been moved into their way.
    pub fn clear_away(&self, walker: &mut Walker) {
        let is_free = |at: Point| {
            Rect::around(at, 9, 9)
                .points()
                .any(|near| self.is_clear(near))
        };
        if !is_free(walker.at()) {
            *walker = Walker::standing(INSIDE_THE_DOOR, Direction::Up);
        } else if !walker.path().all(is_free) {
            walker.follow([]);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Robot(pub Walker);

impl Robot {
    pub fn in_the_lobby() -> Self {
        Self(Walker::standing(Point::new(400, 548), Direction::Up))
    }

    pub fn walk_to(&mut self, office: &Office, goal: Point) {
        self.0.follow(office.path(self.0.at(), goal));
    }

    /// One tick's step. Each axis is tried alone, so the robot slides along what it meets.
    pub fn push(&mut self, office: &Office, way: Point) {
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
            if office.is_clear(at + unit) {
                at + unit
            } else {
                at
            }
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

    pub fn tick(&mut self, office: &Office) {
        self.walker.advance(CAT_SPEED);
        self.rest -= i32::from(!self.walker.is_walking());
        if self.rest <= 0 {
            let room = if STUDIO.contains(self.walker.at()) {
                Rect::new(320, 480, 160, 100)
            } else {
                Rect::new(200, 280, 400, 120)
            };
            let goal = room.at(self.rng.range(0..=room.w), self.rng.range(0..=room.h));
            self.walker.follow(office.path(self.walker.at(), goal));
            self.rest = self.rng.range(3 * SECOND..=7 * SECOND);
        }
    }
}

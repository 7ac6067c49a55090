//! How hard the run is just now. Steering sets the speed of the road, and picking the time that an item spends
//! in the zone. Each follows a weighted staircase of its own.

use serde::{Deserialize, Serialize};

/// Paces run from 0 to this.
pub const TOP_PACE: i32 = 100;

/// Road units a tick. The course is laid out to be fair at the top speed, and so it is at every lower one.
pub const TOP_SPEED: i32 = 100;
const LOWEST_SPEED: i32 = 45;
/// Ticks in the zone. The shortest leaves a 250 ms reaction a third to spare.
const SHORTEST_WINDOW: i32 = 20;
const LONGEST_WINDOW: i32 = 54;

/// A staircase rests where its steps balance: 80% × 2 up equals 20% × 8 down.
const STEP_UP: i32 = 2;
const STEP_DOWN: i32 = 8;
/// The floor rises by one for each stretch of this many road units: to the top in six to eight minutes.
const FLOOR_STRETCH: i64 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Picking,
    Steering,
}

#[derive(Serialize, Deserialize)]
pub struct Pacing {
    /// `None` holds both paces where they are.
    base_floor: Option<i32>,
    pub(super) travelled: i64,
    pub picking: i32,
    pub steering: i32,
    /// These two glide toward what the paces ask for, so nothing on screen jumps.
    pub speed: i32,
    pub zone: i32,
}

impl Pacing {
    pub fn adaptive(floor: i32) -> Self {
        Self {
            base_floor: Some(floor),
            ..Self::fixed(floor)
        }
    }

    pub fn fixed(pace: i32) -> Self {
        let speed = speed_at(pace);
        Self {
            base_floor: None,
            travelled: 0,
            picking: pace,
            steering: pace,
            speed,
            zone: speed * window_at(pace),
        }
    }

    pub fn floor(&self) -> i32 {
        self.base_floor.map_or(0, |base| {
            (i64::from(base) + self.travelled / FLOOR_STRETCH).min(TOP_PACE.into()) as i32
        })
    }

    pub fn record(&mut self, task: Task, was_right: bool) {
        let floor = self.floor();
        let pace = if task == Task::Picking {
            &mut self.picking
        } else {
            &mut self.steering
        };
        if self.base_floor.is_some() {
            *pace = (*pace + if was_right { STEP_UP } else { -STEP_DOWN }).clamp(floor, TOP_PACE);
        }
    }

    pub fn tick(&mut self, tick: i32) {
        self.travelled += i64::from(self.speed);
        self.picking = self.picking.max(self.floor());
        self.steering = self.steering.max(self.floor());
        if tick % 8 == 0 {
            self.speed += (speed_at(self.steering) - self.speed).signum();
        }
        self.zone += (self.speed * window_at(self.picking) - self.zone).clamp(-10, 10);
    }
}

fn speed_at(pace: i32) -> i32 {
    LOWEST_SPEED + (TOP_SPEED - LOWEST_SPEED) * pace / TOP_PACE
}

fn window_at(pace: i32) -> i32 {
    LONGEST_WINDOW - (LONGEST_WINDOW - SHORTEST_WINDOW) * pace / TOP_PACE
}

//! Eased motion, counted in ticks.

use serde::{Deserialize, Serialize};

/// A countdown that drives one short animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    left: i32,
    length: i32,
}

impl Timer {
    /// 150 ms: the length of a move that answers an input.
    pub const QUICK: Self = Self::new(9);

    pub const fn new(ticks: i32) -> Self {
        Self {
            left: ticks,
            length: ticks,
        }
    }

    /// Returns whether this tick was the last.
    pub fn tick(&mut self) -> bool {
        let last = self.left == 1;
        self.left = (self.left - 1).max(0);
        last
    }

    pub fn running(self) -> bool {
        self.left > 0
    }

    pub fn elapsed(self) -> i32 {
        self.length - self.left
    }

    /// From 0 to 1, fast at first and slowing to a stop.
    pub fn eased(self) -> f32 {
        let rest = self.left as f32 / self.length.max(1) as f32;
        1.0 - rest * rest * rest
    }
}

/// Swings smoothly between -1 and 1, once in `period` ticks.
pub fn swing(tick: i32, period: i32) -> f32 {
    libm::sinf(tick.rem_euclid(period) as f32 / period as f32 * std::f32::consts::TAU)
}

/// An animation that only adorns. Until its first tick it counts as over, so a script that never
/// waits sees the finished screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animation(Timer);

impl Animation {
    pub const fn new(ticks: i32) -> Self {
        Self(Timer::new(ticks))
    }

    pub fn wait(&mut self, ticks: u32) {
        self.0.left = self.0.left.saturating_sub_unsigned(ticks).max(0);
    }

    pub fn running(self) -> bool {
        self.0.running()
    }

    /// The ticks that it has run for, while it shows.
    pub fn age(self) -> Option<i32> {
        Some(self.0.elapsed()).filter(|&age| age > 0 && self.running())
    }
}

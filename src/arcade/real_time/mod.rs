//! Real time, for the hosts that have it. Times are measured from any fixed moment.

mod clock;
mod guard;

use super::Arcade;
use crate::ui::Input;
use crate::ui::input::Contact;
use clock::Clock;
use guard::Guard;
use std::time::Duration;

#[derive(Default)]
pub struct RealTime {
    clock: Clock,
    guard: Guard,
    /// Something has been pressed since the last tick.
    is_fresh: bool,
    is_moving: bool,
}

impl RealTime {
    /// How many ticks have fallen due since the last call.
    pub fn due(&mut self, now: Duration) -> u32 {
        let ticks = self.clock.due(now);
        self.is_fresh &= ticks == 0;
        ticks
    }

    /// Whether the arcade should be given this input.
    pub fn admits(&mut self, input: &Input, now: Duration) -> bool {
        let is_admitted = !self.guard.holds_back(input, now);
        self.is_fresh |= is_admitted
            && matches!(
                input,
                Input::Release(_) | Input::Down(_) | Input::Touch(Contact::Up, ..)
            );
        is_admitted
    }

    /// To be called after anything that the arcade has been given.
    pub fn follow(&mut self, arcade: &Arcade, now: Duration) {
        self.clock.set_running(arcade.animating(), now);
        self.is_moving = arcade.is_moving();
        self.guard.follow(arcade.has_play_ended(), now);
    }

    /// A moment that a press has begun shows its end until the first tick, so that frame is skipped.
    pub fn awaits_tick(&self) -> bool {
        self.is_fresh && self.is_moving
    }

    /// When to wake next, or `None` to sleep until there is input.
    pub fn next_wake(&self) -> Option<Duration> {
        self.clock.next_tick()
    }
}

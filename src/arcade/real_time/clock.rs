//! Turns real time into fixed ticks.

use crate::scene::SECOND;
use std::time::Duration;

/// A gap longer than this many ticks was a stall and not a slow frame, so the game does not catch it up.
const LONGEST_FRAME: u64 = 10;
const NANOS_A_SECOND: u128 = 1_000_000_000;

/// Times are measured from any fixed moment, so tests can make them up.
#[derive(Default)]
pub struct Clock {
    /// When ticking began, and how many ticks have been given since. `None` while nothing moves.
    running: Option<(Duration, u64)>,
}

impl Clock {
    pub fn set_running(&mut self, is_running: bool, now: Duration) {
        self.running = is_running.then(|| self.running.unwrap_or((now, 0)));
    }

    /// How many ticks have fallen due since the last call.
    pub fn due(&mut self, now: Duration) -> u32 {
        let Some((began, given)) = self.running else {
            return 0;
        };
        let total = (now.saturating_sub(began).as_nanos() * SECOND as u128 / NANOS_A_SECOND) as u64;
        let due = total.saturating_sub(given);
        self.running = Some(if due > LONGEST_FRAME {
            (now, 0)
        } else {
            (began, given + due)
        });
        if due > LONGEST_FRAME { 1 } else { due as u32 }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let (began, given) = self.running?;
        Some(
            began
                + Duration::from_nanos(
                    (u128::from(given + 1) * NANOS_A_SECOND).div_ceil(SECOND as u128) as u64,
                ),
        )
    }
}

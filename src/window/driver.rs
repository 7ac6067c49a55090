//! A session in real time. It knows no window, so it can be tested with a made-up clock.

use super::clock::Clock;
use crate::script::{Recorder, Session};
use crate::stage::Input;
use std::io;
use std::path::Path;
use std::time::Duration;

pub struct Driver {
    pub session: Session,
    clock: Clock,
    recorder: Option<Recorder>,
    recording_failure: Option<io::Error>,
}

impl Driver {
    pub fn new(session: Session, recorder: Option<Recorder>) -> Self {
        Self { session, clock: Clock::default(), recorder, recording_failure: None }
    }

    /// Runs the ticks that are due.
    pub fn advance(&mut self, now: Duration) {
        let ticks = self.clock.due(now);
        self.session.wait(ticks);
        self.record(|recorder| recorder.wait(ticks));
        self.follow_game(now);
    }

    /// Time is brought up to date first, so an input lands on the same tick at any frame rate.
    pub fn input(&mut self, now: Duration, input: Input) {
        self.advance(now);
        self.record(|recorder| recorder.input(input));
        self.session.input(input);
        self.follow_game(now);
    }

    pub fn drop_file(&mut self, now: Duration, path: &Path) {
        self.advance(now);
        self.record(|recorder| recorder.dropped(path));
        self.session.drop_file(path);
        self.follow_game(now);
    }

    /// When to wake next, or `None` to sleep until there is input.
    pub fn next_wake(&self) -> Option<Duration> {
        self.clock.next_tick()
    }

    /// Ends the recording, and says if any of it could not be written.
    pub fn finish(mut self) -> io::Result<()> {
        self.record(Recorder::flush);
        self.recording_failure.map_or(Ok(()), Err)
    }

    fn follow_game(&mut self, now: Duration) {
        let animating = self.session.arcade.animating();
        self.clock.set_running(animating, now);
        if !animating {
            self.record(Recorder::flush);
        }
    }

    /// A failed recording stops; the game goes on.
    fn record(&mut self, write: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let Some(Err(error)) = self.recorder.as_mut().map(write) {
            self.session.arcade.announce(format!("The recording has stopped: {error}"));
            (self.recorder, self.recording_failure) = (None, Some(error));
        }
    }
}

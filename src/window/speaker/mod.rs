//! Plays the mixer on a thread of its own, so that no sound server can delay a frame.

#[cfg(any(test, windows, target_os = "macos"))]
mod conversion;
#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;

#[cfg(any(windows, target_os = "macos"))]
use device::play;
#[cfg(not(any(windows, target_os = "macos")))]
use pulse::play;

use crate::scene::cue::Score;
use crate::sound::{Frame, Mixer};
use crate::ui::input::SpeakerState;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// After a failure, the first sound that comes this much later tries again.
const RETRY_DELAY: Duration = Duration::from_secs(5);

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
struct Shared {
    mixer: Mutex<Mixer>,
    woken: Condvar,
}

impl Shared {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn sleep_until_sound(&self) {
        drop(self.woken.wait_while(self.mixer(), |mixer| mixer.is_idle()));
    }

    /// Returns whether there was anything to hear.
    fn fill(&self, frames: &mut [Frame]) -> bool {
        let mut mixer = self.mixer();
        let is_sounding = !mixer.is_idle();
        mixer.fill(frames);
        is_sounding
    }
}

pub struct Speaker(Arc<Shared>);

impl Speaker {
    /// `report` hears of each change of state, on the speaker's thread.
    pub fn open(report: impl Fn(SpeakerState) + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let speaker = Self(Arc::clone(&shared));
        // With no thread to be had there is no sound, and play goes on.
        let _ = std::thread::Builder::new()
            .name("speaker".to_owned())
            .spawn(move || {
                let mut state = SpeakerState::Working;
                let mut change = |new: SpeakerState| {
                    if std::mem::replace(&mut state, new) != new {
                        report(new);
                    }
                };
                loop {
                    let Err(_) = play(&shared, || change(SpeakerState::Working));
                    change(SpeakerState::Missing);
                    std::thread::sleep(RETRY_DELAY);
                    // What could not be played is stale by now.
                    *shared.mixer() = Mixer::default();
                    shared.sleep_until_sound();
                }
            });
        speaker
    }

    pub fn follow(&self, score: &Score) {
        let mut mixer = self.0.mixer();
        mixer.follow(score);
        if !mixer.is_idle() {
            self.0.woken.notify_one();
        }
    }
}

//! How long presenting takes. It is measured and printed on exit only when `GLYPHCADE_TIMINGS` is set.

use std::time::{Duration, Instant};

pub struct Timings(Option<Vec<Duration>>);

impl Default for Timings {
    fn default() -> Self {
        Self(std::env::var_os("GLYPHCADE_TIMINGS").map(|_| Vec::new()))
    }
}

impl Timings {
    pub fn time<T>(&mut self, present: impl FnOnce() -> T) -> T {
        let Some(frames) = &mut self.0 else {
            return present();
        };
        let began = Instant::now();
        let result = present();
        frames.push(began.elapsed());
        if frames.len() == 1 {
            // The wall clock, so that whoever started the process can take one from the other.
            let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
            eprintln!("first frame at {} ms", now.as_millis());
        }
        result
    }

    pub fn report(&self) -> Option<String> {
        let mut frames = self.0.clone()?;
        frames.sort_unstable();
        Some(format!(
            "{} frames presented, in a median of {:.2?}",
            frames.len(),
            frames.get(frames.len() / 2)?
        ))
    }
}

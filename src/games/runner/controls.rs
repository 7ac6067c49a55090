//! A run and the player's input, with the count of three after a pause.

use super::career::Career;
use super::programme::Mode;
use super::rules::Run;
use super::{sounds, summary};
use crate::game::{Effects, Setup};
use crate::scene::{Cue, SECOND, Sound};
use crate::ui::motion::Timer;
use serde::{Deserialize, Serialize};

pub const COUNT_TICKS: i32 = 3 * SECOND;

/// The figure's glide to its lane. The rules take the new lane at once.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Swerve {
    /// How many lanes from its own the figure set out.
    pub offset: f32,
    pub timer: Timer,
}

#[derive(Serialize, Deserialize)]
pub struct Runner {
    pub run: Run,
    pub career: Career,
    pub swerve: Swerve,
    /// The ticks of the count that are left. The road stands still meanwhile.
    pub count: i32,
    /// Each by its place among those on offer, with the tick on which it was done.
    pub missions_done: Vec<(usize, i32)>,
}

impl Runner {
    pub fn new(setup: Setup, mode: Mode, career: Career) -> Self {
        Self {
            run: Run::new(setup, mode),
            career,
            swerve: Swerve::default(),
            count: 0,
            missions_done: Vec::new(),
        }
    }

    pub fn steer(&mut self, lane: usize, effects: &mut Effects) {
        let from = self.run.lane;
        self.run.steer(lane);
        if self.run.lane != from {
            self.glide_from(from);
            effects.play(sounds::in_lane(Sound::Slide, self.run.lane));
        } else if lane != from {
            effects.play(Sound::Refusal);
        }
    }

    fn glide_from(&mut self, lane: usize) {
        let offset = self.swerve.offset * (1.0 - self.swerve.timer.eased()) + lane as f32
            - self.run.lane as f32;
        self.swerve = Swerve {
            offset,
            timer: Timer::new(9),
        };
    }

    pub fn hit(&mut self, effects: &mut Effects) {
        if self.count == 0 {
            self.run.hit();
            sounds::play_verdicts(&mut self.run, effects);
        }
    }

    pub fn advance(&mut self, effects: &mut Effects) {
        self.swerve.timer.tick();
        if self.count > 0 {
            if self.count % SECOND == 0 {
                effects.play(Cue::from(Sound::Pick).raised(3 - self.count / SECOND));
            }
            self.count -= 1;
            return;
        }
        let (signs, lane) = (sounds::Audible::of(&self.run), self.run.lane);
        self.run.tick();
        if self.run.lane != lane {
            self.glide_from(lane);
        }
        sounds::play_verdicts(&mut self.run, effects);
        effects
            .cues
            .extend(signs.sound_since(&self.run).map(Cue::from));
        let missions = self.career.missions();
        let is_new = |place: &usize| self.missions_done.iter().all(|(done, _)| done != place);
        let done = (0..missions.len())
            .filter(is_new)
            .find(|&place| missions[place].is_done(&self.run.feats));
        if let Some(place) = done.filter(|_| self.run.mode == Mode::Endless) {
            self.missions_done.push((place, self.run.ticks));
            effects.play(Sound::Cleared);
        }
    }

    pub fn outcome(&self) -> crate::game::Outcome {
        let missions = if self.run.mode == Mode::Endless {
            self.career.missions()
        } else {
            Vec::new()
        };
        summary::outcome(&self.run, &missions)
    }
}

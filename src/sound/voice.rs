//! One note as it sounds.

use super::RATE;
use crate::random::Rng;
use crate::scene::Pan;
use std::f32::consts::{FRAC_PI_4, TAU};
use std::sync::LazyLock;

const FRAMES_A_MILLISECOND: u32 = RATE / 1000;
const MIDDLE_C: f32 = 261.626;
/// C major pentatonic, in semitones.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
const HUSH_FRAMES: f32 = (20 * FRAMES_A_MILLISECOND) as f32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timbre {
    /// A struck metal bar, which rings.
    Bell,
    /// A wooden bar, with a knock at the front.
    Wood,
    /// Swells slowly.
    Pad,
    /// Noise around the note's pitch.
    Breath,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: Timbre,
    /// Steps of the scale from middle C. Five make an octave.
    pub step: i32,
    pub after_ms: u32,
    pub length_ms: u32,
    pub gain: f32,
}

fn sine(turns: f32) -> f32 {
    const PARTS: usize = 1024;
    static TABLE: LazyLock<[f32; PARTS + 1]> =
        LazyLock::new(|| std::array::from_fn(|part| libm::sinf(part as f32 / PARTS as f32 * TAU)));
    let place = turns * PARTS as f32;
    let (part, between) = (place as usize % PARTS, place - place as usize as f32);
    TABLE[part] + (TABLE[part + 1] - TABLE[part]) * between
}

/// The gains of the left and right, whose power adds up to the same anywhere.
pub fn balance(pan: f32) -> [f32; 2] {
    let (right, left) = libm::sincosf((pan / 100.0 + 1.0) * FRAC_PI_4);
    [left, right]
}

pub struct Voice {
    timbre: Timbre,
    /// Negative until the note begins.
    age: i32,
    length: i32,
    phase: f32,
    turns_a_frame: f32,
    gains: [f32; 2],
    /// From 1 down to 0, once it has been hushed.
    fade: Option<f32>,
    noise: u32,
    /// The state of the filter that gives noise a pitch.
    band: f32,
    low: f32,
}

impl Voice {
    /// No two are quite alike, so that a cue bears hearing a hundred times.
    pub fn new(note: Note, pan: Pan, rng: &mut Rng) -> Self {
        let semitones = 12 * note.step.div_euclid(5) + SCALE[note.step.rem_euclid(5) as usize];
        let cents = 100 * semitones + rng.range(-5..=5);
        let gain = note.gain * rng.range(88..=100) as f32 / 100.0;
        Self {
            timbre: note.timbre,
            age: -((note.after_ms * FRAMES_A_MILLISECOND) as i32),
            length: (note.length_ms * FRAMES_A_MILLISECOND) as i32,
            phase: 0.0,
            turns_a_frame: MIDDLE_C * libm::exp2f(cents as f32 / 1200.0) / RATE as f32,
            gains: balance(pan.0.into()).map(|side| side * gain),
            fade: None,
            noise: rng.bits() as u32 | 1,
            band: 0.0,
            low: 0.0,
        }
    }

    pub fn hush(&mut self) {
        self.fade
            .get_or_insert(if self.age <= 0 { 0.0 } else { 1.0 });
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.length || self.fade == Some(0.0)
    }

    pub fn next(&mut self) -> [f32; 2] {
        if self.is_over() {
            return [0.0; 2];
        }
        self.age += 1;
        if self.age <= 0 {
            return [0.0; 2];
        }
        self.phase += self.turns_a_frame;
        self.phase -= self.phase as u32 as f32;
        if let Some(fade) = &mut self.fade {
            *fade = (*fade - 1.0 / HUSH_FRAMES).max(0.0);
        }
        let sample = self.wave() * self.envelope() * self.fade.unwrap_or(1.0);
        self.gains.map(|gain| sample * gain)
    }

    /// From 1 at the strike to 0 at the end.
    fn left(&self) -> f32 {
        1.0 - self.age as f32 / self.length as f32
    }

    fn envelope(&self) -> f32 {
        let attack = match self.timbre {
            Timbre::Bell | Timbre::Wood => 5 * FRAMES_A_MILLISECOND as i32,
            Timbre::Pad | Timbre::Breath => self.length / 4,
        };
        let risen = (self.age as f32 / attack as f32).min(1.0);
        let left = self.left();
        let decay = match self.timbre {
            Timbre::Bell | Timbre::Wood => left * left * left,
            Timbre::Pad | Timbre::Breath => left * left * (3.0 - 2.0 * left),
        };
        risen * risen * (3.0 - 2.0 * risen) * decay
    }

    /// Upper partials die away first, as they do in anything that is struck.
    fn wave(&mut self) -> f32 {
        let partial = |multiple: f32| sine(self.phase * multiple);
        let brightness = self.left() * self.left();
        match self.timbre {
            Timbre::Bell => partial(1.0) + brightness * (0.25 * partial(2.0) + 0.06 * partial(3.0)),
            Timbre::Wood => {
                partial(1.0) + brightness * (0.3 * partial(2.0) + 0.15 * brightness * partial(4.0))
            }
            Timbre::Pad => partial(1.0) + 0.2 * partial(2.0),
            Timbre::Breath => self.breath(),
        }
    }

    /// White noise through a resonant low-pass filter.
    fn breath(&mut self) -> f32 {
        const DAMPING: f32 = 0.5;
        self.noise = self
            .noise
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        let white = self.noise as i32 as f32 / i32::MAX as f32;
        let cutoff = TAU * self.turns_a_frame;
        self.low += cutoff * self.band;
        self.band += cutoff * (white - self.low - DAMPING * self.band);
        // A low filter passes less of the noise.
        0.6 * self.low / cutoff.sqrt()
    }
}

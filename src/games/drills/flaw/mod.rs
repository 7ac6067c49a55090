//! Spot the flaw: a well-made sheet, in which exactly one thing has been put wrong.

mod fault;
mod paint;
mod sheet;
mod templates;
#[cfg(test)]
mod tests;
pub mod view;

pub use fault::{Kind, shift};

use super::moves::Move;
use super::staircase::Size;
use crate::game::outcome::Lessons;
use crate::random::Rng;
use crate::scene::{Point, Rect};
use crate::ui::motion::Timer;
use crate::words::Message;
use fault::Fault;
use serde_json::{Value, json};
use sheet::Sheet;

/// Where the sheet lies on the frame.
const ORIGIN: Point = Point::new(28, 92);
/// The flaw stays this long under its guides before it slides.
const PAUSE_TICKS: i32 = 40;
const SLIDE_TICKS: i32 = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Found,
    Elsewhere(usize),
    GivenUp,
}

pub struct Hunt {
    sheet: Sheet,
    pub fault: Fault,
    size: Size,
    pub verdict: Option<Verdict>,
    /// Whether the flaw is put right, or on its way there.
    pub is_mended: bool,
    pause: Timer,
    slide: Timer,
}

impl Hunt {
    pub fn deal(rng: &mut Rng, kind: Kind, size: Size) -> Self {
        loop {
            let sheet = Sheet::deal(rng);
            let places = rng.shuffled(0..sheet.parts.len());
            if let Some(fault) = places
                .into_iter()
                .find_map(|place| Fault::in_part(&sheet, place, kind, size, rng))
            {
                return Self::new(sheet, fault, size);
            }
        }
    }

    fn new(sheet: Sheet, fault: Fault, size: Size) -> Self {
        Self {
            sheet,
            fault,
            size,
            verdict: None,
            is_mended: false,
            pause: Timer::default(),
            slide: Timer::default(),
        }
    }

    /// Returns whether the flaw was found, if this move ends the hunt.
    pub fn play(&mut self, played: Move) -> Option<bool> {
        let verdict = match played {
            Move::Compare if self.verdict.is_some() => {
                self.pause = Timer::default();
                self.turn();
                return None;
            }
            _ if self.verdict.is_some() => return None,
            Move::Accuse(part) if part == self.fault.part => Verdict::Found,
            Move::Accuse(part) if part < self.sheet.parts.len() => Verdict::Elsewhere(part),
            Move::GiveUp => Verdict::GivenUp,
            _ => return None,
        };
        self.verdict = Some(verdict);
        self.pause = Timer::new(PAUSE_TICKS);
        Some(verdict == Verdict::Found)
    }

    fn turn(&mut self) {
        self.is_mended = !self.is_mended;
        self.slide = Timer::new(SLIDE_TICKS);
    }

    pub fn tick(&mut self) {
        self.slide.tick();
        if self.pause.tick() {
            self.turn();
        }
    }

    pub fn is_moving(&self) -> bool {
        self.pause.running() || self.slide.running()
    }

    /// What can be pressed of a part. It follows the part as shown, and so tells nothing more than that does.
    fn zone(&self, place: usize) -> Rect {
        let part = &self.sheet.parts[place];
        let shown = if place == self.fault.part {
            self.fault.shown_bounds(part)
        } else {
            part.bounds
        };
        shown.inset(-8) + ORIGIN
    }

    pub fn explanation(&self) -> Message {
        self.fault.explanation(&self.sheet.parts[self.fault.part])
    }

    pub fn record(&self, lessons: &mut Lessons) {
        let kind = <&str>::from(self.fault.kind).to_owned();
        match self.verdict {
            Some(Verdict::Found) => lessons.known.push(kind),
            Some(_) => lessons.missed.push(kind),
            None => {}
        }
    }

    pub fn state(&self) -> Value {
        let Rect { x, y, w, h } = self.zone(self.fault.part);
        json!({ "kind": <&str>::from(self.fault.kind), "size": self.size, "x": x, "y": y, "w": w, "h": h })
    }
}

//! The second half of a double click must not land on whatever the first half brought into that place.

use super::Arcade;
use super::view::Place;
use crate::scene::{Point, SECOND, Target};

/// The usual limit of a double click on desktops.
const TICKS: i32 = SECOND / 2;

/// A click that a second one may still follow.
#[derive(Clone, Copy)]
pub struct FirstClick {
    at: Point,
    target: Target,
    place: Place,
    ticks_left: i32,
}

impl FirstClick {
    /// The same click after some ticks, unless it is then too old to matter.
    pub fn after(self, ticks: u32) -> Option<Self> {
        Some(Self {
            ticks_left: self.ticks_left.saturating_sub_unsigned(ticks),
            ..self
        })
        .filter(|click| click.ticks_left > 0)
    }
}

impl Arcade {
    pub(super) fn click(&mut self, target: Target, at: Point) {
        self.pointer.first_click = Some(FirstClick {
            at,
            target,
            place: self.place(),
            ticks_left: TICKS,
        });
        self.activate(target);
    }

    /// Whether a press is to be ignored. Pressing one button twice on one screen is not a slip, so that counts.
    pub(super) fn is_stray_second_click(&mut self, at: Point, wobble: i32) -> bool {
        let Some(first) = self.pointer.first_click.take() else {
            return false;
        };
        first.at.distance(at) <= wobble
            && (first.place != self.place() || self.scene().hit(first.at) != Some(first.target))
    }
}

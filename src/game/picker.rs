//! Joining two things, by a click on each or by a drag from one to the other.

use crate::scene::Target;
use crate::ui::Event;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gesture<T> {
    Pick(T),
    Drag(T, T),
}

impl<T> Gesture<T> {
    /// `thing_at` gives what a target stands for, if that can be picked just now.
    pub fn of(event: Event, thing_at: impl Fn(Target) -> Option<T>) -> Option<Self> {
        match event {
            Event::Activate(target) => thing_at(target).map(Self::Pick),
            // A drag that ends where it began was a click by an unsteady hand.
            Event::Drop { from, onto, .. } if onto == Some(from) => thing_at(from).map(Self::Pick),
            Event::Drop { from, onto, .. } => Some(Self::Drag(thing_at(from)?, thing_at(onto?)?)),
            _ => None,
        }
    }

    pub fn all(&self, is_allowed: impl Fn(&T) -> bool) -> bool {
        match self {
            Self::Pick(thing) => is_allowed(thing),
            Self::Drag(first, second) => is_allowed(first) && is_allowed(second),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Picker<T> {
    pub picked: Option<T>,
}

impl<T> Default for Picker<T> {
    fn default() -> Self {
        Self { picked: None }
    }
}

impl<T: Copy + PartialEq> Picker<T> {
    /// Returns the two things once both are chosen. Picking one again puts it down, and picking
    /// one that cannot join it takes that one up instead.
    pub fn follow(
        &mut self,
        gesture: Gesture<T>,
        may_join: impl Fn(T, T) -> bool,
    ) -> Option<[T; 2]> {
        let (first, second) = match gesture {
            Gesture::Pick(second) => (self.picked, second),
            Gesture::Drag(first, second) => (Some(first), second),
        };
        if let Some(first) = first.filter(|&first| first != second && may_join(first, second)) {
            self.picked = None;
            return Some([first, second]);
        }
        if let Gesture::Pick(thing) = gesture {
            self.picked = (first != Some(thing)).then_some(thing);
        }
        None
    }
}

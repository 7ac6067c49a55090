//! What the player can do in a drill. Saves hold these, so their names and meanings are frozen.

use crate::game::picker::Gesture;
use crate::games::typefaces::actions::{Action as Round, card_at};
use crate::scene::{Direction, Target, actions};
use crate::ui::{Control, Event};
use serde::{Deserialize, Serialize};

actions! {
    pub enum Action {
        /// Begins the drill of this name.
        Drill(&'static str) = "drill",
        GiveUp = "give-up",
        Done = "done",
        Compare = "compare",
        NudgeLeft = "nudge-left",
        NudgeRight = "nudge-right",
        Part(usize) = "part",
        Letter(usize) = "letter",
    }
}

pub fn letter_at(target: Target) -> Option<usize> {
    match target.action()? {
        Action::Letter(place) => Some(place),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Continue,
    GiveUp,
    Cards(Gesture<usize>),
    Study,
    /// This part of the sheet is said to have the flaw.
    Accuse(usize),
    /// The flaw comes back, or is put right again.
    Compare,
    Choose(usize),
    /// The letter so many places along is chosen.
    ChooseNext(i8),
    /// The chosen letter goes so many pixels to the right.
    Nudge(i8),
    Carry {
        letter: usize,
        dx: i16,
    },
    Done,
}

impl Move {
    pub fn of(event: Event) -> Option<Self> {
        if let Some(gesture) = Gesture::of(event, card_at) {
            return Some(Self::Cards(gesture));
        }
        Some(match (event, event.action(), event.action()) {
            (.., Some(Round::Continue)) => Self::Continue,
            (.., Some(Round::Study)) => Self::Study,
            (_, Some(Action::GiveUp), _) => Self::GiveUp,
            (_, Some(Action::Compare), _) => Self::Compare,
            (_, Some(Action::Part(part)), _) => Self::Accuse(part),
            (_, Some(Action::Letter(letter)), _) => Self::Choose(letter),
            (_, Some(Action::Done), _) | (Event::Control(Control::Action), ..) => Self::Done,
            (_, Some(Action::NudgeLeft), _)
            | (Event::Control(Control::Move(Direction::Left)), ..) => Self::Nudge(-1),
            (_, Some(Action::NudgeRight), _)
            | (Event::Control(Control::Move(Direction::Right)), ..) => Self::Nudge(1),
            (Event::Control(Control::Move(way)), ..) => Self::ChooseNext(way.step().y as i8),
            (Event::Drop { from, offset, .. }, ..) => Self::Carry {
                letter: letter_at(from)?,
                dx: offset.x as i16,
            },
            _ => return None,
        })
    }
}

//! What the player can do in a drill. Saves hold these, so their names and meanings are frozen.

use crate::game::picker::Gesture;
use crate::games::typefaces::targets::{CARDS, CONTINUE, STUDY};
use crate::scene::{Direction, Series, Target};
use crate::ui::{Control, Event};
use serde::{Deserialize, Serialize};

pub const GIVE_UP: Target = Target::named("give-up");
pub const DONE: Target = Target::named("done");
pub const COMPARE: Target = Target::named("compare");
pub const NUDGE_LEFT: Target = Target::named("nudge-left");
pub const NUDGE_RIGHT: Target = Target::named("nudge-right");
pub const PART: Series = Series("part");
pub const LETTER: Series = Series("letter");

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
        if let Some(gesture) = Gesture::of(event, |target| CARDS.number_of(target)) {
            return Some(Self::Cards(gesture));
        }
        Some(match event {
            Event::Activate(CONTINUE) => Self::Continue,
            Event::Activate(GIVE_UP) => Self::GiveUp,
            Event::Activate(STUDY) => Self::Study,
            Event::Activate(COMPARE) => Self::Compare,
            Event::Activate(DONE) | Event::Control(Control::Action) => Self::Done,
            Event::Activate(NUDGE_LEFT) | Event::Control(Control::Move(Direction::Left)) => {
                Self::Nudge(-1)
            }
            Event::Activate(NUDGE_RIGHT) | Event::Control(Control::Move(Direction::Right)) => {
                Self::Nudge(1)
            }
            Event::Control(Control::Move(Direction::Up)) => Self::ChooseNext(-1),
            Event::Control(Control::Move(Direction::Down)) => Self::ChooseNext(1),
            Event::Drop { from, offset, .. } => Self::Carry {
                letter: LETTER.number_of(from)?,
                dx: offset.x as i16,
            },
            Event::Activate(target) => match PART.number_of(target) {
                Some(part) => Self::Accuse(part),
                None => Self::Choose(LETTER.number_of(target)?),
            },
            _ => return None,
        })
    }
}

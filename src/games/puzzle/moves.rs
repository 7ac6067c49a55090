//! What the player can do in the puzzle. Saves hold these, so their names and meanings are frozen.

use crate::game::picker::Gesture;
use crate::games::typefaces::targets::{CARDS, CONTINUE, HINT, PEEK, SHOW, STUDY, TILE};
use crate::scene::{Direction, Point, Target};
use crate::ui::{Control, Event};
use serde::{Deserialize, Serialize};

/// A drag shorter than this was a click by an unsteady hand.
const SLIP: i32 = 12;

/// What can be drawn over a finished picture.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Layer {
    Grid,
    Hierarchy,
    Space,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Continue,
    Hint,
    Peek,
    /// A lesson takes the cards' place, until `Continue`.
    Study,
    Toggle(Layer),
    Undo,
    Redo,
    /// Whichever tile can go this way slides.
    Push(Direction),
    Slide(u8),
    /// A tile was dragged by so many pixels and let go.
    Carry {
        tile: u8,
        dx: i16,
        dy: i16,
    },
    Cards(Gesture<usize>),
}

impl Move {
    pub fn of(event: Event) -> Option<Self> {
        if let Some(gesture) = Gesture::of(event, |target| CARDS.number_of(target)) {
            return Some(Self::Cards(gesture));
        }
        if let Event::Activate(target) = event
            && let Some(layer) = SHOW.word_of(target)
        {
            return layer.parse().ok().map(Self::Toggle);
        }
        let tile = |target: Target| TILE.number_of(target).map(|tile| tile as u8);
        Some(match event {
            Event::Activate(CONTINUE) => Self::Continue,
            Event::Activate(HINT) => Self::Hint,
            Event::Activate(PEEK) => Self::Peek,
            Event::Activate(STUDY) => Self::Study,
            Event::Activate(Target::UNDO) => Self::Undo,
            Event::Activate(Target::REDO) => Self::Redo,
            Event::Control(Control::Move(way)) => Self::Push(way),
            Event::Drop { from, offset, .. } if offset.distance(Point::default()) >= SLIP => {
                Self::Carry {
                    tile: tile(from)?,
                    dx: offset.x as i16,
                    dy: offset.y as i16,
                }
            }
            Event::Activate(target) | Event::Drop { from: target, .. } => {
                Self::Slide(tile(target)?)
            }
            _ => return None,
        })
    }
}

//! What the player can do in the puzzle. Saves hold these, so their names and meanings are frozen.

use crate::game::picker::Gesture;
use crate::games::typefaces::actions::{Action, card_at};
use crate::scene::{Direction, Named, Point, Target, actions};
use crate::ui::{Command, Control, Event};
use serde::{Deserialize, Serialize};

actions! {
    pub enum TileAction {
        Tile(usize) = "tile",
        Peek = "peek",
        Show(Layer) = "show",
    }
}

impl Named for Layer {}

pub fn tile_at(target: Target) -> Option<u8> {
    match target.action()? {
        TileAction::Tile(tile) => Some(tile as u8),
        _ => None,
    }
}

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
        if let Some(gesture) = Gesture::of(event, card_at) {
            return Some(Self::Cards(gesture));
        }
        Some(
            match (event, event.action(), event.action(), event.action()) {
                (_, Some(Action::Continue), ..) => Self::Continue,
                (_, Some(Action::Hint), ..) => Self::Hint,
                (_, Some(Action::Study), ..) => Self::Study,
                (.., Some(TileAction::Peek), _) => Self::Peek,
                (.., Some(TileAction::Show(layer)), _) => Self::Toggle(layer),
                (.., Some(Command::Undo)) => Self::Undo,
                (.., Some(Command::Redo)) => Self::Redo,
                (Event::Control(Control::Move(way)), ..) => Self::Push(way),
                (Event::Drop { from, offset, .. }, ..)
                    if offset.distance(Point::default()) >= SLIP =>
                {
                    Self::Carry {
                        tile: tile_at(from)?,
                        dx: offset.x as i16,
                        dy: offset.y as i16,
                    }
                }
                (Event::Activate(target) | Event::Drop { from: target, .. }, ..) => {
                    Self::Slide(tile_at(target)?)
                }
                _ => return None,
            },
        )
    }
}

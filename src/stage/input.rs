//! What the player does: raw [`Input`] for the arcade, and the [`Event`]s that it makes of them for a game.

use super::{Point, Target};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub const fn step(self) -> Point {
        match self {
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
        }
    }

    /// The direction that an offset mostly points in.
    pub fn of(offset: Point) -> Option<Self> {
        let along = |way: &Self| way.step().x * offset.x + way.step().y * offset.y;
        Self::ALL.into_iter().max_by_key(along).filter(|way| along(way) > 0)
    }

    /// The nearest choice within 45 degrees of this direction, or failing that, anywhere ahead. Measuring along
    /// the axes means that a step toward any choice never leads further from it, so all can be reached.
    pub fn nearest<T>(self, from: Point, choices: impl IntoIterator<Item = (T, Point)>) -> Option<T> {
        let step = self.step();
        let ahead = choices.into_iter().filter_map(|(choice, at)| {
            let gap = at - from;
            let (along, aside) = (gap.x * step.x + gap.y * step.y, (gap.x * step.y + gap.y * step.x).abs());
            (along > 0).then_some((choice, (aside > along, along + aside, aside)))
        });
        ahead.min_by_key(|&(_, cost)| cost).map(|(choice, _)| choice)
    }
}

/// A key by its position, named as on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Arrow(Direction),
    Space,
    Enter,
    Escape,
    Tab,
    /// Shift with Tab.
    BackTab,
    F1,
    /// A capital letter or a digit.
    Char(char),
}

const KEY_NAMES: [(Key, &str); 10] = [
    (Key::Arrow(Direction::Left), "Left"),
    (Key::Arrow(Direction::Right), "Right"),
    (Key::Arrow(Direction::Up), "Up"),
    (Key::Arrow(Direction::Down), "Down"),
    (Key::Space, "Space"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Escape"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "BackTab"),
    (Key::F1, "F1"),
];

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => character.fmt(formatter),
            named => KEY_NAMES.iter().filter(|(key, _)| key == named).try_for_each(|(_, name)| name.fmt(formatter)),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a key; use Left, Right, Up, Down, Space, Enter, Escape, Tab, BackTab, F1, a letter or a digit")]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;
    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        match name.as_bytes() {
            [byte] if byte.is_ascii_alphanumeric() => Ok(Self::Char(byte.to_ascii_uppercase().into())),
            _ => (KEY_NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)))
                .map(|&(key, _)| key)
                .ok_or_else(|| UnknownKey(name.to_owned())),
        }
    }
}

/// One thing that the window or a script reports. Points are on the frame, or outside it in the bars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move(Point),
    Press(Point),
    Release(Point),
    Down(Key),
    Up(Key),
    Blur,
    Focus,
}

/// What a key means once the player's bindings are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move(Direction),
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A target was clicked, or pressed from the keyboard.
    Activate(Target),
    /// The pointer went down on a target.
    Press(Target, Point),
    /// A target that the game calls draggable was carried by `offset` and let go.
    Drop { from: Target, onto: Option<Target>, offset: Point },
    /// Sent only while the game is steering.
    Control(Control),
    /// A letter or digit that is bound to no control.
    Shortcut(char),
}

/// The sum of the directions being held: each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held(pub Point);

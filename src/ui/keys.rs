//! Keys and chords, and their names in scripts and settings.

use crate::plain::safe::quoted;
use crate::scene::Direction;
use std::fmt;
use std::str::FromStr;

/// The keys that type something, named as on a US keyboard.
pub const POSITIONS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[]\\;',./`";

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
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// One of [`POSITIONS`].
    Char(char),
}

const KEY_NAMES: [(Key, &str); 16] = [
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
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Char(position) = self {
            return position.fmt(formatter);
        }
        let named = KEY_NAMES.iter().find(|(key, _)| key == self);
        named.map_or("", |(_, name)| name).fmt(formatter)
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{} is not a key; use Left, Right, Up, Down, Space, Enter, Escape, Tab, BackTab, F1, Backspace, \
     Delete, Home, End, PageUp, PageDown, a letter, a digit, or a chord such as Ctrl+Z",
    quoted(.0)
)]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let position = name.to_ascii_uppercase().parse::<char>().ok();
        let position = position.filter(|&position| POSITIONS.contains(position));
        let named = KEY_NAMES
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name));
        let key = position.map(Self::Char).or(named.map(|&(key, _)| key));
        key.ok_or_else(|| UnknownKey(name.to_owned()))
    }
}

/// A key with Ctrl (Cmd on macOS), Shift or both. Its letter is the one that the layout gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub has_command: bool,
    pub has_shift: bool,
    pub key: Key,
}

impl Chord {
    /// The letter, if this is a command such as Ctrl+Z.
    pub fn command(self) -> Option<char> {
        match self.key {
            Key::Char(letter) if self.has_command => Some(letter),
            _ => None,
        }
    }
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self {
            has_command: false,
            has_shift: false,
            key,
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = if self.has_command { "Ctrl+" } else { "" };
        let shift = if self.has_shift { "Shift+" } else { "" };
        write!(formatter, "{command}{shift}{}", self.key)
    }
}

impl FromStr for Chord {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let unknown = || UnknownKey(name.to_owned());
        let mut parts = name.rsplit('+').map(str::trim);
        let key: Key = parts
            .next()
            .unwrap_or_default()
            .parse()
            .map_err(|_| unknown())?;
        let mut chord = Self::from(key);
        for modifier in parts {
            match modifier.to_ascii_lowercase().as_str() {
                "ctrl" | "cmd" => chord.has_command = true,
                "shift" => chord.has_shift = true,
                _ => return Err(unknown()),
            }
        }
        if chord.has_shift && key == Key::Tab {
            chord = Self {
                has_shift: false,
                key: Key::BackTab,
                ..chord
            };
        }
        Ok(chord)
    }
}

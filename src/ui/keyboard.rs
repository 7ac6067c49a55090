//! The player's keyboard: what its keys are bound to, and what is printed on them.

use super::Key;
use super::keys::POSITIONS;
use crate::scene::Direction;
use crate::words::msg;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

/// What a key means once the player's bindings are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move(Direction),
    Action,
}

impl Control {
    pub const ALL: [Self; 5] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Left),
        Self::Move(Direction::Down),
        Self::Move(Direction::Right),
        Self::Action,
    ];

    /// Its name in settings and targets.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move(direction) => direction.into(),
            Self::Action => "action",
        }
    }

    fn slot(self) -> usize {
        Self::ALL
            .iter()
            .position(|&known| known == self)
            .unwrap_or_default()
    }
}

/// A key for each of [`Control::ALL`], by position. No two are the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Key; Control::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self([
            Key::Char('W'),
            Key::Char('A'),
            Key::Char('S'),
            Key::Char('D'),
            Key::Space,
        ])
    }
}

impl Bindings {
    pub fn can_take(key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Space)
    }

    pub fn key(&self, control: Control) -> Key {
        self.0[control.slot()]
    }

    /// The arrows always move, whatever else is bound.
    pub fn control(&self, key: Key) -> Option<Control> {
        match key {
            Key::Arrow(direction) => Some(Control::Move(direction)),
            _ => Control::ALL
                .into_iter()
                .find(|&control| self.key(control) == key),
        }
    }

    /// If another control had the key the two swap, so that none is left without.
    pub fn bind(&mut self, control: Control, key: Key) {
        match self.0.iter().position(|&bound| bound == key) {
            Some(other) => self.0.swap(control.slot(), other),
            None => self.0[control.slot()] = key,
        }
    }
}

/// What is printed at each position where the keyboard differs from a US one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(BTreeMap<char, char>);

impl Layout {
    pub fn label(&self, position: char) -> char {
        self.0.get(&position).copied().unwrap_or(position)
    }

    pub fn set(&mut self, position: char, label: char) {
        if label == position {
            self.0.remove(&position);
        } else {
            self.0.insert(position, label);
        }
    }

    /// A position that is known to carry the label comes before one that is assumed to.
    fn position_of(&self, label: char) -> char {
        let known = self.0.iter().find(|&(_, &printed)| printed == label);
        known.map_or(label, |(&position, _)| position)
    }
}

/// As `Q=A A=Q`: each position with its label.
impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> = self
            .0
            .iter()
            .map(|(position, label)| format!("{position}={label}"))
            .collect();
        pairs.join(" ").fmt(formatter)
    }
}

pub struct NotALayout;

impl FromStr for Layout {
    type Err = NotALayout;

    fn from_str(text: &str) -> Result<Self, NotALayout> {
        let mut layout = Self::default();
        for pair in text.to_ascii_uppercase().split_whitespace() {
            match pair.chars().collect::<Vec<_>>()[..] {
                [position, '=', label] if POSITIONS.contains(position) => {
                    layout.set(position, label)
                }
                _ => return Err(NotALayout),
            }
        }
        Ok(layout)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortcutKey {
    /// Stands for a word, and so follows the layout.
    Letter(char),
    /// Chosen for where it lies, as Q and E are beside the steering keys.
    Position(char),
}

#[derive(Clone, Copy)]
pub struct Keyboard<'a> {
    pub bindings: &'a Bindings,
    pub layout: &'a Layout,
}

impl Keyboard<'_> {
    /// The name of a control's key, as it is printed.
    pub fn name_of(self, control: Control) -> String {
        match self.bindings.key(control) {
            Key::Char(position) => self.layout.label(position).to_string(),
            Key::Space => msg!("keys-space-bar").to_string(),
            named => named.to_string(),
        }
    }

    /// `None` if a binding has taken the key, since steering wins a clash.
    pub fn name_of_shortcut(self, key: ShortcutKey) -> Option<char> {
        let (position, label) = match key {
            ShortcutKey::Letter(label) => (self.layout.position_of(label), label),
            ShortcutKey::Position(position) => (position, self.layout.label(position)),
        };
        self.bindings
            .control(Key::Char(position))
            .is_none()
            .then_some(label)
    }

    pub fn is_shortcut(self, key: ShortcutKey, position: char) -> bool {
        match key {
            ShortcutKey::Letter(label) => self.layout.label(position) == label,
            ShortcutKey::Position(wanted) => position == wanted,
        }
    }
}

//! The system's key events as the arcade's input.
//!
//! Keys that type are reported by position, so that steering works on any layout and with Caps Lock.
//! Named keys, the keypad and chords are reported by what the layout makes of them.

use super::legends::{self, Legends};
use crate::scene::Direction;
use crate::ui::keys::POSITIONS;
use crate::ui::{Chord, Input, Key};
use winit::event::KeyEvent;
use winit::keyboard::{
    Key as Logical, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey,
};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// In the order of [`POSITIONS`].
#[rustfmt::skip]
const CODES: [KeyCode; POSITIONS.len()] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Comma, Period,
        Slash, Backquote,
    ]
};

pub fn positions() -> impl Iterator<Item = (KeyCode, char)> {
    CODES.into_iter().zip(POSITIONS.chars())
}

fn position_of(physical: PhysicalKey) -> Option<char> {
    positions()
        .find(|&(code, _)| physical == code)
        .map(|(_, position)| position)
}

fn named(key: NamedKey) -> Option<Key> {
    Some(match key {
        NamedKey::ArrowLeft => Key::Arrow(Direction::Left),
        NamedKey::ArrowRight => Key::Arrow(Direction::Right),
        NamedKey::ArrowUp => Key::Arrow(Direction::Up),
        NamedKey::ArrowDown => Key::Arrow(Direction::Down),
        NamedKey::Space => Key::Space,
        NamedKey::Enter => Key::Enter,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::F1 => Key::F1,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Home => Key::Home,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::End => Key::End,
        _ => return None,
    })
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    match &event.logical_key {
        Logical::Named(key) => named(*key),
        Logical::Character(typed) if event.location == KeyLocation::Numpad => typed
            .parse()
            .ok()
            .filter(char::is_ascii_digit)
            .map(Key::Char),
        _ => position_of(event.physical_key).map(Key::Char),
    }
}

#[derive(Default)]
pub struct Keys {
    pub modifiers: ModifiersState,
    legends: Legends,
    /// What each key was as it went down, since Shift or Num Lock may change before it comes up.
    held: Vec<(PhysicalKey, Key)>,
}

impl Keys {
    /// Asks the system for the layout, and gives the input that reports it if it has changed.
    pub fn refresh_layout(&mut self) -> Option<Input> {
        let legends = legends::ask_the_system()?;
        let has_changed = legends.layout != self.legends.layout;
        self.legends = legends;
        has_changed.then(|| Input::Layout(self.legends.layout.clone()))
    }

    pub fn inputs(&mut self, event: &KeyEvent, is_typing: bool) -> Vec<Input> {
        let held = self
            .held
            .iter()
            .position(|&(physical, _)| physical == event.physical_key);
        let held = held.map(|place| self.held.remove(place).1);
        if !event.state.is_pressed() {
            return held.map(Input::Up).into_iter().collect();
        }
        let mut inputs: Vec<Input> = self.learn(event).into_iter().collect();
        if let Some(text) = self.typed(event).filter(|_| is_typing) {
            inputs.push(Input::Type(text.to_owned()));
        } else if let Some(key) = key_of(event).filter(|_| !self.is_for_the_system()) {
            match self.chord(key, is_typing) {
                // Undo may repeat, but one press of Ctrl+S must not write a folder full of charts.
                Some(chord) if event.repeat && chord.command() == Some('S') => {}
                Some(chord) => inputs.push(Input::Chord(chord)),
                None if self.has_command() => {}
                None => {
                    let is_back_tab = key == Key::Tab && self.modifiers.shift_key();
                    let key = if is_back_tab { Key::BackTab } else { key };
                    inputs.extend(held.filter(|&held| held != key).map(Input::Up));
                    inputs.push(if event.repeat {
                        Input::Repeat(key)
                    } else {
                        Input::Down(key)
                    });
                    self.held.push((event.physical_key, key));
                    return inputs;
                }
            }
        }
        // A key that was steering when Ctrl joined it is let go.
        inputs.extend(held.map(Input::Up));
        inputs
    }

    fn learn(&mut self, event: &KeyEvent) -> Option<Input> {
        let position = position_of(event.physical_key)?;
        let Logical::Character(typed) = event.key_without_modifiers() else {
            return None;
        };
        let typed = typed.parse().ok()?;
        if !self.legends.learn(position, typed) {
            return None;
        }
        // One changed key means that the player has switched layouts. The key itself has the last word.
        self.refresh_layout();
        self.legends.learn(position, typed);
        Some(Input::Layout(self.legends.layout.clone()))
    }

    fn has_command(&self) -> bool {
        let command = if cfg!(target_os = "macos") {
            ModifiersState::SUPER
        } else {
            ModifiersState::CONTROL
        };
        self.modifiers - ModifiersState::SHIFT == command
    }

    fn is_for_the_system(&self) -> bool {
        !(self.modifiers - ModifiersState::SHIFT).is_empty() && !self.has_command()
    }

    fn typed<'a>(&self, event: &'a KeyEvent) -> Option<&'a str> {
        // Option types on macOS, and Windows reports AltGr as Ctrl with Alt.
        let alt_types = cfg!(target_os = "macos") || cfg!(windows) && self.modifiers.control_key();
        let is_text = (self.modifiers - ModifiersState::SHIFT).is_empty()
            || self.modifiers.alt_key() && alt_types;
        event
            .text
            .as_deref()
            .filter(|text| is_text && !text.contains(char::is_control))
    }

    fn chord(&self, key: Key, is_typing: bool) -> Option<Chord> {
        let has_shift = self.modifiers.shift_key();
        let selects = is_typing && has_shift && matches!(key, Key::Arrow(_) | Key::Home | Key::End);
        let key = match key {
            Key::Char(position) => Key::Char(
                Some(self.legends.layout.label(position)).filter(char::is_ascii_alphabetic)?,
            ),
            Key::Tab => return None,
            named => named,
        };
        (self.has_command() || selects).then_some(Chord {
            has_command: self.has_command(),
            has_shift,
            key,
        })
    }
}

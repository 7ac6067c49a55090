//! Physical keys to the arcade's keys. Position is used, and not the character that a key types, so WASD works on
//! any layout and with Caps Lock, and a key cannot go down as "G" and up as "g".

use crate::stage::{Direction, Key};
use winit::keyboard::KeyCode;

#[rustfmt::skip]
const CHARACTER_KEYS: [KeyCode; 36] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ]
};

pub fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::ArrowLeft => Key::Arrow(Direction::Left),
        KeyCode::ArrowRight => Key::Arrow(Direction::Right),
        KeyCode::ArrowUp => Key::Arrow(Direction::Up),
        KeyCode::ArrowDown => Key::Arrow(Direction::Down),
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::F1 => Key::F1,
        _ => {
            Key::Char(CHARACTER_KEYS.into_iter().zip(('A'..='Z').chain('0'..='9')).find(|&(known, _)| known == code)?.1)
        }
    })
}

//! The browser's events as the arcade's input.

use super::Page;
use crate::plain::UserFile;
use crate::scene::Point;
use crate::ui::input::{FingerId, SpeakerState, WindowSize};
use crate::ui::{Chord, Command, Input, Key};
use crate::words::msg;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl Page {
    pub fn pointer_moved(&mut self, x: i32, y: i32) {
        self.input(Input::Move(Point::new(x, y)));
    }

    pub fn pointer_pressed(&mut self, x: i32, y: i32) {
        self.input(Input::Press(Point::new(x, y)));
    }

    pub fn pointer_released(&mut self, x: i32, y: i32) {
        self.input(Input::Release(Point::new(x, y)));
    }

    /// `contact` is named as in a script.
    pub fn touch(&mut self, contact: &str, finger: u32, x: i32, y: i32) {
        if let Ok(contact) = contact.parse() {
            self.input(Input::Touch(
                contact,
                FingerId(finger.into()),
                Point::new(x, y),
            ));
        }
    }

    /// A fact about the device, named as in a script.
    pub fn learn(&mut self, fact: &str) {
        if let Ok(fact) = fact.parse() {
            self.input(Input::Device(fact));
        }
    }

    pub fn wheel(&mut self, notches: i8) {
        self.input(Input::Wheel(notches));
    }

    /// A key or a chord, named as in a script.
    pub fn key_down(&mut self, name: &str, is_repeat: bool) {
        match name.parse::<Chord>() {
            Ok(chord) if chord != chord.key.into() => self.input(Input::Chord(chord)),
            Ok(chord) if is_repeat => self.input(Input::Repeat(chord.key)),
            Ok(chord) => self.input(Input::Down(chord.key)),
            Err(_) => {}
        }
    }

    pub fn key_up(&mut self, name: &str) {
        if let Ok(key) = name.parse::<Key>() {
            self.input(Input::Up(key));
        }
    }

    pub fn label_key(&mut self, position: char, label: char) {
        if self.layout.label(position) != label {
            self.layout.set(position, label);
            self.input(Input::Layout(self.layout.clone()));
        }
    }

    pub fn is_typing(&mut self) -> bool {
        self.arcade.typing_area().is_some()
    }

    pub fn type_text(&mut self, text: String) {
        if self.arcade.takes_paste() {
            self.input(Input::Type(text));
        }
    }

    /// JSON: the text, anchor and caret of the browser's own text box.
    pub fn follow_box(&mut self, state: &str) {
        if let Ok(state) = serde_json::from_str(state) {
            self.arcade.follow_box(&state);
            self.settle();
        }
    }

    /// With its real line ends, where the box has signs.
    pub fn selected_text(&mut self) -> Option<String> {
        self.arcade.selected_text()
    }

    /// Whether Ctrl+Z belongs to the screen, and not to a text box.
    pub fn has_undo(&mut self) -> bool {
        self.arcade.scene().shows(Command::Undo.into())
    }

    pub fn aim(&mut self, target: String) {
        self.input(Input::Aim(target));
    }

    pub fn set_attended(&mut self, is_attended: bool) {
        self.input(if is_attended {
            Input::Focus
        } else {
            Input::Blur
        });
    }

    pub fn resized(&mut self, room: f64) {
        self.input(Input::Window(WindowSize::at(room)));
    }

    pub fn lose_speaker(&mut self) {
        self.input(Input::Speaker(SpeakerState::Missing));
    }

    /// Whether a file is worth reading. If it is not, the screen says why.
    pub fn wants_file(&mut self, name: &str, bytes: f64) -> bool {
        let problem = match self.arcade.file_wanted(name) {
            Ok((_, limit)) if bytes <= limit as f64 => return true,
            Ok((_, limit)) => msg!("store-too-large", path = name, limit = limit / 1_000_000),
            Err(problem) => problem.into(),
        };
        self.arcade.announce(problem);
        false
    }

    pub fn take_file(&mut self, name: String, bytes: Vec<u8>) {
        let wanted = self.arcade.file_wanted(&name);
        let loaded = wanted.and_then(|(kind, _)| self.arcade.load(&UserFile { name, bytes }, kind));
        if let Err(problem) = loaded {
            self.arcade.announce(problem);
        }
        self.settle();
    }
}

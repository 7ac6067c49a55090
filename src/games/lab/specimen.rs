//! The text in the Lab, the character that is being looked at, and what can be done to it.

use super::history::{Change, History};
use crate::game::Unreadable;
use crate::games::unicode::notation::utf8;
use crate::ui::field::{Contents, FieldError, TextField};
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub const MOST_CHARACTERS: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    field: Contents,
    chosen: usize,
    broken: Option<Vec<u8>>,
    #[serde(flatten)]
    history: History,
}

pub struct Specimen {
    pub field: TextField,
    /// The place of the character that is being looked at, counted in code points.
    pub chosen: usize,
    /// The same place in bytes, which would take long to find in every frame.
    offset: usize,
    /// Its bytes, while flipped bits have left them no character. The text keeps the last sound one.
    pub broken: Option<Vec<u8>>,
    history: History,
    /// The text as the history last saw it. Typing changes the field before it is reported.
    recorded: String,
}

impl Default for Specimen {
    fn default() -> Self {
        Self {
            field: TextField::verbatim(MOST_CHARACTERS),
            chosen: 0,
            offset: 0,
            broken: None,
            history: History::default(),
            recorded: String::new(),
        }
    }
}

impl Specimen {
    pub fn saved(&self) -> Saved {
        Saved {
            field: self.field.contents(),
            chosen: self.chosen,
            broken: self.broken.clone(),
            history: self.history.clone(),
        }
    }

    pub fn restored(saved: Saved) -> Result<Self, Unreadable> {
        let mut specimen = Self {
            history: saved.history,
            ..Self::default()
        };
        specimen.field.restore(saved.field).ok_or(Unreadable)?;
        specimen.recorded = specimen.text().to_owned();
        specimen.choose(saved.chosen);
        Unreadable::unless(
            saved
                .broken
                .as_ref()
                .is_none_or(|bytes| (1..=4).contains(&bytes.len())),
        )?;
        Ok(Self {
            broken: saved.broken,
            ..specimen
        })
    }

    pub fn text(&self) -> &str {
        self.field.text()
    }

    pub fn length(&self) -> usize {
        self.text().chars().count()
    }

    fn bytes_of_chosen(&self) -> Option<(Range<usize>, char)> {
        let character = self.text().get(self.offset..)?.chars().next()?;
        Some((self.offset..self.offset + character.len_utf8(), character))
    }

    pub fn character(&self) -> Option<char> {
        self.bytes_of_chosen().map(|(_, character)| character)
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        let sound = utf8(self.character()?);
        Some(self.broken.clone().unwrap_or(sound))
    }

    /// What a reader takes for one letter, around the chosen character.
    pub fn letter(&self) -> Option<&str> {
        let (bytes, _) = self.bytes_of_chosen()?;
        let stops = self.field.stops();
        let next = stops.partition_point(|&stop| stop <= bytes.start);
        Some(&self.text()[stops[next - 1]..stops[next]])
    }

    pub fn choose(&mut self, place: usize) {
        self.chosen = place.min(self.length().saturating_sub(1));
        let found = self.text().char_indices().nth(self.chosen);
        self.offset = found.map_or(0, |(offset, _)| offset);
        self.broken = None;
    }

    fn record(&mut self, change: Change) {
        if self.recorded != self.text() {
            let before = std::mem::replace(&mut self.recorded, self.field.text().to_owned());
            self.history.record(before, change);
        }
    }

    /// After the text or the caret has changed in the box.
    pub fn follow_edit(&mut self) {
        self.record(Change::between(&self.recorded, self.text()));
        self.choose(
            self.text()[..self.field.caret()]
                .chars()
                .count()
                .saturating_sub(1),
        );
    }

    fn replace(&mut self, bytes: Range<usize>, with: &str) -> Result<(), FieldError> {
        self.field.replace(bytes, with)?;
        self.record(Change::Other);
        self.choose(self.chosen);
        Ok(())
    }

    pub fn set_text(&mut self, text: &str) -> Result<(), FieldError> {
        self.replace(0..self.text().len(), text)
    }

    pub fn add(&mut self, character: char) -> Result<(), FieldError> {
        let end = self.text().len();
        self.replace(end..end, &character.to_string())?;
        self.choose(usize::MAX);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.broken.is_some() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn return_to(&mut self, text: Option<String>) -> Result<(), FieldError> {
        if let Some(text) = text {
            self.field.set_text(&text)?;
            self.recorded = text;
        }
        self.choose(self.chosen);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), FieldError> {
        let text = if self.broken.is_some() {
            None
        } else {
            self.history.undo(&self.recorded)
        };
        self.return_to(text)
    }

    pub fn redo(&mut self) -> Result<(), FieldError> {
        let text = self.history.redo(&self.recorded);
        self.return_to(text)
    }

    /// `bit` counts from the highest of the first byte.
    pub fn flip(&mut self, bit: usize) -> Result<(), FieldError> {
        let Some(((place, _), mut bytes)) = self
            .bytes_of_chosen()
            .zip(self.bytes())
            .filter(|(_, bytes)| bit < 8 * bytes.len())
        else {
            return Ok(());
        };
        bytes[bit / 8] ^= 0x80 >> (bit % 8);
        match String::from_utf8(bytes) {
            Ok(text) => self.replace(place, &text)?,
            Err(error) => self.broken = Some(error.into_bytes()),
        }
        Ok(())
    }

    /// Goes to the next or the previous code that is a character. Returns whether there is one.
    pub fn step(&mut self, is_upward: bool) -> bool {
        let Some((place, character)) = self.bytes_of_chosen() else {
            return false;
        };
        let next = if is_upward {
            (character..=char::MAX).nth(1)
        } else {
            ('\0'..character).next_back()
        };
        next.is_some_and(|next| self.replace(place, &next.to_string()).is_ok())
    }
}

//! One line of text that the player edits. The caret moves by grapheme, as a reader counts letters.

#[cfg(any(test, target_family = "wasm"))]
pub mod native;

use super::{Chord, Key};
use crate::scene::Direction;
use crate::words::messages;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// Kept, since finding them in a long text takes longer than drawing a frame.
    stops: Vec<usize>,
    /// The selection runs from the anchor to the caret. Both are byte offsets.
    anchor: usize,
    caret: usize,
    /// An input method's unfinished text, shown at the caret.
    draft: String,
    most_characters: usize,
    /// Line ends and other controls are kept, where the text itself is what is being studied.
    is_verbatim: bool,
}

/// What a save keeps of a field.
#[derive(Serialize, Deserialize)]
pub struct Contents {
    text: String,
    anchor: usize,
    caret: usize,
}

messages! {
    /// The text was not taken, and the field is as it was.
    pub enum FieldError {
        TooLong { limit: usize } = "ui-too-long",
    }
}

impl Contents {
    /// In characters.
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }
}

/// Line ends and tabs become spaces, and other controls are dropped.
pub fn as_one_line(typed: &str) -> String {
    let spaced = typed
        .trim_end_matches(['\r', '\n'])
        .replace(['\n', '\t'], " ");
    spaced.replace(char::is_control, "")
}

/// The text with a sign in place of each control.
pub fn visible(text: &str) -> String {
    let sign = |character: char| match character {
        '\n' => '↵',
        '\t' => '⇥',
        _ if character.is_control() => '◌',
        _ => character,
    };
    text.chars().map(sign).collect()
}

fn stops_in(text: &str) -> Vec<usize> {
    let starts = text.grapheme_indices(true).map(|(start, _)| start);
    starts.chain([text.len()]).collect()
}

impl TextField {
    /// It begins all selected, so that typing replaces it.
    pub fn new(text: String, most_characters: usize) -> Self {
        Self {
            anchor: 0,
            caret: text.len(),
            stops: stops_in(&text),
            text,
            draft: String::new(),
            most_characters,
            is_verbatim: false,
        }
    }

    pub fn verbatim(most_characters: usize) -> Self {
        Self {
            is_verbatim: true,
            ..Self::new(String::new(), most_characters)
        }
    }

    /// Replaces some bytes, which begin and end between characters, and puts the caret after them.
    pub fn replace(&mut self, bytes: Range<usize>, with: &str) -> Result<(), FieldError> {
        let kept = self.text.chars().count() - self.text[bytes.clone()].chars().count();
        if kept + with.chars().take(self.most_characters + 1).count() > self.most_characters {
            return Err(FieldError::TooLong {
                limit: self.most_characters,
            });
        }
        self.anchor = bytes.start;
        self.caret = bytes.end;
        self.replace_selection(with);
        Ok(())
    }

    pub fn set_text(&mut self, text: &str) -> Result<(), FieldError> {
        self.replace(0..self.text.len(), text)
    }

    pub fn contents(&self) -> Contents {
        Contents {
            text: self.text.clone(),
            anchor: self.anchor,
            caret: self.caret,
        }
    }

    /// `None` if the field could never have held this.
    pub fn restore(
        &mut self,
        Contents {
            text,
            anchor,
            caret,
        }: Contents,
    ) -> Option<()> {
        self.set_text(&text).ok()?;
        [anchor, caret]
            .iter()
            .all(|end| self.stops.contains(end))
            .then(|| (self.anchor, self.caret) = (anchor, caret))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn draft(&self) -> &str {
        &self.draft
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    /// Every offset at which the caret can stand.
    pub fn stops(&self) -> &[usize] {
        &self.stops
    }

    /// Replaces the selection.
    pub fn insert(&mut self, typed: &str) -> Result<(), FieldError> {
        self.draft.clear();
        let typed = if self.is_verbatim {
            typed.to_owned()
        } else {
            as_one_line(typed)
        };
        if typed.is_empty() {
            return Ok(());
        }
        self.replace(self.selection(), &typed)
    }

    pub fn compose(&mut self, draft: &str) {
        self.draft = as_one_line(draft)
            .chars()
            .take(self.most_characters)
            .collect();
    }

    pub fn delete_selection(&mut self) {
        self.replace_selection("");
    }

    pub fn select_all(&mut self) {
        self.anchor = 0;
        self.caret = self.text.len();
    }

    /// `stop` is one of [`TextField::stops`].
    pub fn place_caret(&mut self, stop: usize) {
        self.anchor = stop;
        self.caret = stop;
    }

    pub fn select_to(&mut self, stop: usize) {
        self.caret = stop;
    }

    /// Returns whether the key is one that edits text. Shift selects, and Ctrl goes by words.
    pub fn press(&mut self, chord: Chord) -> bool {
        let selection = self.selection();
        let collapses = !selection.is_empty() && !chord.has_shift;
        let destination = match chord.key {
            Key::Arrow(Direction::Left) if collapses => selection.start,
            Key::Arrow(Direction::Right) if collapses => selection.end,
            Key::Backspace | Key::Delete if !selection.is_empty() => self.caret,
            Key::Arrow(Direction::Left) | Key::Backspace => self.stop_before(chord),
            Key::Arrow(Direction::Right) | Key::Delete => self.stop_after(chord),
            Key::Home => 0,
            Key::End => self.text.len(),
            _ => return false,
        };
        self.caret = destination;
        if matches!(chord.key, Key::Backspace | Key::Delete) {
            self.delete_selection();
        } else if !chord.has_shift {
            self.anchor = destination;
        }
        true
    }

    fn stop_before(&self, chord: Chord) -> usize {
        let is_before = |&stop: &usize| stop < self.caret;
        let stop = if chord.has_command {
            self.text
                .unicode_word_indices()
                .map(|(start, _)| start)
                .rfind(is_before)
        } else {
            self.stops.iter().copied().rfind(is_before)
        };
        stop.unwrap_or(0)
    }

    fn stop_after(&self, chord: Chord) -> usize {
        let is_after = |&stop: &usize| stop > self.caret;
        let stop = if chord.has_command {
            self.text
                .unicode_word_indices()
                .map(|(start, word)| start + word.len())
                .find(is_after)
        } else {
            self.stops.iter().copied().find(is_after)
        };
        stop.unwrap_or(self.text.len())
    }

    fn replace_selection(&mut self, with: &str) {
        let selection = self.selection();
        let end = selection.start + with.len();
        self.text.replace_range(selection, with);
        self.stops = stops_in(&self.text);
        // The new text may have joined what follows it into one grapheme.
        let stop = self
            .stops
            .iter()
            .copied()
            .find(|&stop| stop >= end)
            .unwrap_or(end);
        self.place_caret(stop);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    fn after(text: &str, keys: &str) -> TextField {
        let mut field = TextField::new(text.to_owned(), 40);
        for key in keys.split(' ') {
            assert!(field.press(key.parse().unwrap()));
        }
        field
    }

    #[test]
    fn keys_move_select_and_delete_whole_letters_and_words() {
        assert_eq!(after("Jose\u{301}", "End Backspace").text(), "Jos");
        assert_eq!(after("👩‍👩‍👧 at home", "Home Delete").text(), " at home");
        assert_eq!(
            after("one two three", "End Ctrl+Left Ctrl+Backspace").text(),
            "one three"
        );
        assert_eq!(
            after("one two", "Left Right Shift+Right Ctrl+Shift+Right").selected(),
            "ne"
        );
        assert_eq!(after("one", "Delete").text(), "");
    }

    #[test]
    fn text_past_the_limit_changes_nothing_and_pasted_lines_become_one() {
        let mut field = TextField::new("old".to_owned(), 5);
        assert_eq!(
            field.insert("abcdef"),
            Err(FieldError::TooLong { limit: 5 })
        );
        assert_eq!(field.text(), "old");
        field.insert("a\r\nb\u{1B}\r\n").unwrap();
        assert_eq!(field.text(), "a b");
    }

    #[test]
    fn the_caret_never_stands_inside_a_letter() {
        let pieces = ["a", " ", "\u{301}", "🇸", "\u{200D}", "👩", "한"];
        let keys = [
            "Left",
            "Right",
            "Shift+Left",
            "Ctrl+Right",
            "Backspace",
            "Delete",
            "Home",
        ];
        let mut rng = Seed(1).stream("test");
        let mut field = TextField::new(String::new(), 12);
        for _ in 0..5000 {
            if rng.chance(50) {
                let _ = field.insert(rng.pick(&pieces));
            } else {
                field.press(rng.pick(&keys).parse().unwrap());
            }
            assert!(field.stops().contains(&field.caret()), "{field:?}");
        }
    }
}

//! Keeps a field in step with a browser's own text box, which does the editing.

use super::{FieldError, TextField, as_one_line, visible};
use serde::{Deserialize, Serialize};

/// What the box holds. It cannot hold a line end, so controls are [`visible`] signs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxState {
    pub text: String,
    /// In UTF-16 units, as browsers count.
    pub anchor: usize,
    pub caret: usize,
}

/// How many characters of `text` lie before this many UTF-16 units.
fn characters_before(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let is_before = |character: &char| {
        passed += character.len_utf16();
        passed <= units
    };
    text.chars().take_while(is_before).count()
}

impl TextField {
    pub fn box_state(&self) -> BoxState {
        let units = |offset: usize| self.text[..offset].encode_utf16().count();
        BoxState {
            text: visible(&self.text),
            anchor: units(self.anchor),
            caret: units(self.caret),
        }
    }

    /// Only the part that differs is replaced, so the controls behind the other signs are kept.
    pub fn follow_box(&mut self, state: &BoxState) -> Result<(), FieldError> {
        let old: Vec<char> = visible(&self.text).chars().collect();
        let new: Vec<char> = state.text.chars().collect();
        let [anchor, caret] =
            [state.anchor, state.caret].map(|units| characters_before(&state.text, units));
        if old != new {
            let is_same = |(old, new): &(&char, &char)| old == new;
            // An edit ends at the caret, which tells two equal signs apart.
            let end = old
                .iter()
                .rev()
                .zip(new[caret..].iter().rev())
                .take_while(is_same)
                .count();
            let (old, new) = (&old[..old.len() - end], &new[..new.len() - end]);
            let start = old.iter().zip(new).take_while(is_same).count();
            let typed = String::from_iter(&new[start..]);
            let typed = if self.is_verbatim {
                typed
            } else {
                as_one_line(&typed)
            };
            self.replace(self.offset_of(start)..self.offset_of(old.len()), &typed)?;
        }
        [self.anchor, self.caret] = [anchor, caret].map(|characters| {
            let offset = self.offset_of(characters);
            self.stops[self.stops.partition_point(|&stop| stop < offset)]
        });
        Ok(())
    }

    fn offset_of(&self, characters: usize) -> usize {
        let found = self.text.char_indices().nth(characters);
        found.map_or(self.text.len(), |(offset, _)| offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    fn follow(field: &mut TextField, text: &str, caret: usize) -> Result<(), FieldError> {
        field.follow_box(&BoxState {
            text: text.to_owned(),
            anchor: caret,
            caret,
        })
    }

    #[test]
    fn a_word_that_the_keyboard_corrects_is_replaced_and_not_doubled() {
        let mut field = TextField::new("Light thr".to_owned(), 10);
        follow(&mut field, "Light the", 9).unwrap();
        assert_eq!(
            follow(&mut field, "Light there", 11),
            Err(FieldError::TooLong { limit: 10 })
        );
        assert_eq!((field.text(), field.caret()), ("Light the", 9));
    }

    #[test]
    fn controls_outlive_an_edit_beside_them() {
        let mut field = TextField::verbatim(20);
        field.insert("😀\r\u{7}\nb").unwrap();
        follow(&mut field, "😀◌↵b", 2).unwrap();
        assert_eq!((field.text(), field.caret()), ("😀\u{7}\nb", 4));
    }

    #[test]
    fn the_field_always_holds_what_the_box_shows() {
        let pieces = ["a", "a", " ", "\u{301}", "👩", "한", "ب"];
        let mut rng = Seed(1).stream("test");
        let mut field = TextField::new(String::new(), 40);
        for _ in 0..2000 {
            let text: String = (0..rng.pick(&[0, 1, 2, 5]))
                .map(|_| rng.pick(&pieces))
                .collect();
            follow(&mut field, &text, rng.pick(&[0, 1, 2, 3, 99])).unwrap();
            assert_eq!(field.box_state().text, text);
            assert!(field.stops().contains(&field.caret()));
        }
    }
}

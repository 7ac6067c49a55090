//! Typing into the text field, and the screen that asks for a seed with it.

use super::menu::Menu;
use super::screens::SEED_BOX;
use super::targets::{DEAL_SEED, SEED_FIELD};
use super::{Arcade, Errand};
use crate::plain::safe::quoted;
use crate::stage::field::TextField;
use crate::stage::widgets::stop_at;
use crate::stage::{Chord, Key, Level, Point, Rect, Seed, Setup, Target};
use unicode_normalization::UnicodeNormalization;

/// Room for a whole command or message from a friend.
const MOST_CHARACTERS: usize = 200;

impl Arcade {
    /// Where text is being typed just now, for an input method to put its window beside.
    pub fn typing_area(&self) -> Option<Rect> {
        let is_typing =
            matches!(self.menus.last(), Some(Menu::Seed(_))) && self.focus == Some(SEED_FIELD);
        is_typing.then_some(SEED_BOX)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.typing_area()?;
        match self.menus.last_mut() {
            Some(Menu::Seed(field)) => Some(field),
            _ => None,
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(field) = self.field() {
            self.notice = field
                .insert(text)
                .err()
                .map(|too_long| too_long.to_string());
        }
    }

    pub(super) fn compose(&mut self, draft: &str) {
        if let Some(field) = self.field() {
            field.compose(draft);
        }
    }

    /// Returns whether the key belongs to a field that has the focus.
    pub(super) fn edit(&mut self, chord: Chord) -> bool {
        let Some(field) = self.field() else {
            return false;
        };
        let selected = field.selected().to_owned();
        match (chord.command(), chord.key) {
            (Some('A'), _) => field.select_all(),
            (Some('C'), _) => self.copy(selected),
            (Some('X'), _) => {
                field.delete_selection();
                self.copy(selected);
            }
            (Some('V'), _) => self.type_text(&self.copied.clone()),
            // What these keys type arrives as text.
            (None, Key::Char(_) | Key::Space) => {}
            (None, Key::Enter) => self.activate(DEAL_SEED),
            _ => return field.press(chord),
        }
        true
    }

    fn copy(&mut self, text: String) {
        if !text.is_empty() {
            self.copied.clone_from(&text);
            self.errands.push(Errand::Copy(text));
        }
    }

    pub(super) fn press_field(&mut self, at: Point) {
        self.focus = Some(SEED_FIELD);
        if let Some(field) = self.field() {
            field.place_caret(stop_at(field, SEED_BOX, at.x));
        }
    }

    pub(super) fn drag_in_field(&mut self, at: Point) {
        if let Some(field) = self.field() {
            field.select_to(stop_at(field, SEED_BOX, at.x));
        }
    }

    pub(super) fn ask_for_seed(&mut self) {
        let Some(deal) = &self.deal else { return };
        self.open_menu(Menu::Seed(TextField::new(
            deal.setup.seed.to_string(),
            MOST_CHARACTERS,
        )));
        self.focus = Some(SEED_FIELD);
    }

    pub(super) fn answer_seed(&mut self, target: Target) {
        let (DEAL_SEED, Some(Menu::Seed(field)), Some(deal)) =
            (target, self.menus.last(), &self.deal)
        else {
            return;
        };
        let named = field
            .text()
            .split_whitespace()
            .find_map(|word| self.shelf.find(word));
        let about = named.unwrap_or(deal.about);
        match read_wish(field.text(), about.top_level()) {
            Ok((seed, level)) => {
                let level = level.unwrap_or(deal.setup.level.min(about.top_level()));
                let setup = Setup {
                    seed,
                    level,
                    ..deal.setup
                };
                self.shelf.ask_for(about, seed);
                self.take_up(Some(self.dealt(about, setup)));
            }
            Err(problem) => self.announce(problem),
        }
    }
}

/// Reads a bare seed, a deal's label, or the command that the results screen shows.
fn read_wish(text: &str, top: Level) -> Result<(Seed, Option<Level>), String> {
    // An input method may give full-width digits.
    let text = text.nfkc().collect::<String>().to_lowercase();
    let words: Vec<&str> = text
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let after = |name: &str| {
        words
            .windows(2)
            .find(|pair| pair[0] == name)
            .map(|pair| pair[1])
    };
    let written = after("seed").unwrap_or(text.trim());
    let seed = written.parse().map_err(|_| {
        format!(
            "{} is not a seed. A seed is a whole number from 0 to {}.",
            quoted(written),
            u64::MAX
        )
    })?;
    let Some(written) = after("level") else {
        return Ok((Seed(seed), None));
    };
    match written.parse().map(Level) {
        Ok(level) if (Level::FIRST..=top).contains(&level) => Ok((Seed(seed), Some(level))),
        _ => Err(format!(
            "There is no level {}: the last is {top}.",
            quoted(written)
        )),
    }
}

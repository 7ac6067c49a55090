//! Typing into a text field, and the screen that asks for a seed with one.

use super::deal::Phase;
use super::menu::Menu;
use super::targets::{DEAL_SEED, SEED_FIELD};
use super::{Arcade, Errand};
use crate::plain::safe::quoted;
use crate::stage::field::TextField;
use crate::stage::widgets::stop_at;
use crate::stage::{Chord, Event, Key, Level, Point, Rect, Seed, Setup, Target};
use unicode_normalization::UnicodeNormalization;

/// Room for a whole command or message from a friend.
const MOST_CHARACTERS: usize = 200;

impl Arcade {
    /// The field on screen, whether or not it has the focus.
    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        match (self.menus.last_mut(), &mut self.deal) {
            _ if self.farewell.is_some() => None,
            (Some(Menu::Seed(field)), _) => Some((SEED_FIELD, field)),
            (None, Some(deal)) if deal.phase() == Phase::Playing => deal.game.field(),
            _ => None,
        }
    }

    pub(super) fn is_field(&mut self, target: Target) -> bool {
        self.field().is_some_and(|(field, _)| field == target)
    }

    pub(super) fn games_field(&mut self) -> Option<Target> {
        self.field()
            .map(|(target, _)| target)
            .filter(|&target| target != SEED_FIELD)
    }

    fn focused_field(&mut self) -> Option<&mut TextField> {
        let focus = self.focus?;
        self.field()
            .filter(|(target, _)| *target == focus)
            .map(|(_, field)| field)
    }

    /// Where text is being typed just now, for an input method to put its window beside.
    pub fn typing_area(&mut self) -> Option<Rect> {
        self.scene();
        self.focused_field()?;
        let focus = self.focus?;
        self.scene().area_of(focus)
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if self.paste_list(text) {
            return;
        }
        self.focus = self.games_field().or(self.focus);
        if let Some(field) = self.focused_field() {
            self.notice = field
                .insert(text)
                .err()
                .map(|too_long| too_long.to_string());
            self.send(Event::Edited);
        }
    }

    pub(super) fn compose(&mut self, draft: &str) {
        self.scene();
        if let Some(field) = self.focused_field() {
            field.compose(draft);
        }
    }

    /// Returns whether the key belongs to a field that has the focus.
    pub(super) fn edit(&mut self, chord: Chord) -> bool {
        let Some(field) = self.focused_field() else {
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
            (None, Key::Char(_) | Key::Space) => return true,
            (None, Key::Enter) => {
                self.submit();
                return true;
            }
            _ if field.press(chord) => self.notice = None,
            _ => return false,
        }
        self.send(Event::Edited);
        true
    }

    fn submit(&mut self) {
        if self.focus == Some(SEED_FIELD) {
            self.activate(DEAL_SEED);
        } else {
            self.notice = None;
            self.send(Event::Submit);
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        if !text.is_empty() {
            self.copied.clone_from(&text);
            self.errands.push(Errand::Copy(text));
        }
    }

    /// `place` moves the caret to the stop under the pointer.
    pub(super) fn point_in_field(
        &mut self,
        target: Target,
        at: Point,
        place: fn(&mut TextField, usize),
    ) {
        let Some(area) = self.scene().area_of(target) else {
            return;
        };
        self.focus = Some(target);
        if let Some(field) = self.focused_field() {
            place(field, stop_at(field, area, at.x));
            self.send(Event::Edited);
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

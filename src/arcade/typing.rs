//! Typing into a text field.

use super::deal::Phase;
use super::menu::Menu;
use super::targets::{CONFIRM, DEAL_SEED, NAME_FIELD, SEED_FIELD};
use super::{Arcade, Errand};
use crate::scene::{Point, Rect, Target};
use crate::ui::field::TextField;
#[cfg(target_family = "wasm")]
use crate::ui::field::native::BoxState;
use crate::ui::widgets::stop_at;
use crate::ui::{Chord, Event, Key};

impl Arcade {
    /// The field on screen, whether or not it has the focus.
    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        match (self.menus.last_mut(), &mut self.deal) {
            _ if self.farewell.is_some() => None,
            (Some(Menu::Seed(field)), _) => Some((SEED_FIELD, field)),
            (Some(Menu::Name(_, field)), _) => Some((NAME_FIELD, field)),
            (None, Some(deal)) if deal.phase() == Phase::Playing => deal.game.field(),
            _ => None,
        }
    }

    pub(super) fn is_field(&mut self, target: Target) -> bool {
        self.field().is_some_and(|(field, _)| field == target)
    }

    pub(super) fn games_field(&mut self) -> Option<Target> {
        let is_uncovered = self.menus.is_empty();
        self.field()
            .map(|(target, _)| target)
            .filter(|_| is_uncovered)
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
        if self.takes_seeds() && !text.trim().is_empty() {
            return self.paste_seed(text);
        }
        self.focus = self.field().map(|(target, _)| target).or(self.focus);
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
        match self.menus.last() {
            Some(Menu::Seed(_)) => self.activate(DEAL_SEED),
            Some(Menu::Name(..)) => self.activate(CONFIRM),
            _ => {
                self.notice = None;
                self.send(Event::Submit);
            }
        }
    }

    /// Whether a paste would go anywhere.
    pub fn takes_paste(&mut self) -> bool {
        self.typing_area().is_some() || self.takes_lists() || self.takes_seeds()
    }

    fn takes_seeds(&self) -> bool {
        self.uncovered_deal()
            .is_some_and(|deal| deal.phase() == Phase::Ready)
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
}

/// For a browser, whose own text box does the editing.
#[cfg(target_family = "wasm")]
impl Arcade {
    pub fn box_state(&mut self) -> Option<BoxState> {
        self.field().map(|(_, field)| field.box_state())
    }

    pub fn selected_text(&mut self) -> Option<String> {
        self.field().map(|(_, field)| field.selected().to_owned())
    }

    pub fn follow_box(&mut self, state: &BoxState) {
        let Some((_, field)) = self.field() else {
            return;
        };
        let is_edit = field.box_state().text != state.text;
        let followed = field.follow_box(state);
        if is_edit {
            self.notice = followed.err().map(|too_long| too_long.to_string());
        }
        self.send(Event::Edited);
        self.settle();
    }
}

//! A question with a list of answers, which typing narrows down.

use super::{Editor, Question, Sheet};
use crate::planner::error::PlannerError;
use crate::planner::targets::{CANCEL, CHOICE, DONE, NEXT_PAGE, PREVIOUS_PAGE, turned};
use crate::ui::Event;
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const CHOICES_ON_A_PAGE: usize = 36;

pub struct Listing {
    pub question: Question,
    pub choices: Vec<String>,
    /// Those that have the typed text in them.
    pub shown: Vec<usize>,
    pub chosen: BTreeSet<usize>,
    pub page: usize,
}

/// Without case or accents, so that "emile" finds Émile.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .collect()
}

impl Listing {
    pub fn narrow(&mut self, typed: &str) {
        let typed = folded(typed.trim());
        self.shown = (0..self.choices.len())
            .filter(|&index| typed.is_empty() || folded(&self.choices[index]).contains(&typed))
            .collect();
        self.page = 0;
    }

    pub fn pages(&self) -> usize {
        self.shown.len().div_ceil(CHOICES_ON_A_PAGE).max(1)
    }
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        let (choices, chosen) = self.choices(&question);
        let shown = (0..choices.len()).collect();
        self.listing = Some(Listing {
            question,
            choices,
            shown,
            chosen,
            page: 0,
        });
        self.set_text("");
    }

    pub(super) fn set_text(&mut self, text: &str) {
        self.field.select_all();
        self.field.delete_selection();
        // The field is as long as the longest name.
        let _ = self.field.insert(text);
    }

    pub(super) fn react_in_listing(&mut self, event: Event) -> Result<(), PlannerError> {
        let is_people = self.view_state.sheet == Sheet::People;
        let Some(listing) = &mut self.listing else {
            return Ok(());
        };
        let is_several = listing.question.takes_several();
        let choice = match event {
            // The text is then a new name, and no longer a search.
            Event::Edited if is_people && !listing.chosen.is_empty() => return Ok(()),
            Event::Edited => {
                listing.narrow(self.field.text());
                return Ok(());
            }
            Event::Activate(target @ (PREVIOUS_PAGE | NEXT_PAGE)) => {
                let pages = listing.pages();
                listing.page = turned(target, listing.page, pages);
                return Ok(());
            }
            _ if is_people => return self.react_in_people(event),
            Event::Activate(CANCEL) => {
                self.listing = None;
                return Ok(());
            }
            Event::Activate(DONE) => None,
            Event::Submit
                if self.field.text().is_empty() && is_several
                    || listing.question.takes_a_number() && event == Event::Submit =>
            {
                None
            }
            Event::Submit if !listing.shown.is_empty() => Some(listing.shown[0]),
            Event::Activate(target) if CHOICE.number_of(target).is_some() => {
                CHOICE.number_of(target)
            }
            _ => return Ok(()),
        };
        match choice {
            Some(index) if is_several => {
                if !listing.chosen.remove(&index) {
                    listing.chosen.insert(index);
                }
                if !self.field.text().is_empty() {
                    listing.narrow("");
                    self.set_text("");
                }
                Ok(())
            }
            _ => {
                let chosen = choice.map_or_else(
                    || Vec::from_iter(listing.chosen.iter().copied()),
                    |index| vec![index],
                );
                let labels: Vec<String> = chosen
                    .iter()
                    .map(|&index| listing.choices[index].clone())
                    .collect();
                let question = listing.question.clone();
                match self.answer(question, &chosen, &labels)? {
                    Some(next) => self.ask(next),
                    None => self.listing = None,
                }
                Ok(())
            }
        }
    }
}

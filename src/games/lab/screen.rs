//! The Lab's pages, and what each control does.

use super::actions::{Action, Page};
use super::encodings::Form;
use super::examples::examples;
use super::search::search;
use super::specimen::{self, Specimen};
use crate::game::{Effects, Unreadable};
use crate::scene::{Sound, Target};
use crate::ui::field::{Contents, FieldError, TextField};
use crate::ui::{Command, Event};
use crate::words::msg;
use serde::{Deserialize, Serialize};

pub const TILES: usize = 10;
pub const MOST_FOUND: usize = 12;
const LONGEST_QUERY: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    #[serde(rename = "bench")]
    specimen: specimen::Saved,
    page: Page,
    query: Contents,
}

pub struct LabScreen {
    pub specimen: Specimen,
    pub page: Page,
    pub query: TextField,
    pub found: Vec<char>,
}

impl Default for LabScreen {
    fn default() -> Self {
        Self {
            specimen: Specimen::default(),
            page: Page::default(),
            query: TextField::new(String::new(), LONGEST_QUERY),
            found: Vec::new(),
        }
    }
}

impl LabScreen {
    pub fn saved(&self) -> Saved {
        Saved {
            specimen: self.specimen.saved(),
            page: self.page,
            query: self.query.contents(),
        }
    }

    pub fn restored(saved: Saved) -> Result<Self, Unreadable> {
        let mut lab = Self {
            specimen: Specimen::restored(saved.specimen)?,
            page: saved.page,
            ..Self::default()
        };
        lab.query.restore(saved.query).ok_or(Unreadable)?;
        lab.found = search(lab.query.text(), MOST_FOUND);
        Ok(lab)
    }

    pub fn react(&mut self, event: Event, effects: &mut Effects) {
        let done = match event {
            Event::Edited if self.page == Page::Search => {
                return self.found = search(self.query.text(), MOST_FOUND);
            }
            Event::Edited => return self.specimen.follow_caret(),
            Event::Submit if self.page == Page::Search => {
                self.press(Action::Found(0).into(), effects)
            }
            Event::Submit => self
                .specimen
                .field
                .insert("\n")
                .map(|()| self.specimen.follow_caret()),
            Event::Activate(target) => self.press(target, effects),
            _ => Ok(()),
        };
        if let Err(too_long) = done {
            effects.notice = Some(too_long.into());
            effects.play(Sound::Refusal);
        }
    }

    fn press(&mut self, target: Target, effects: &mut Effects) -> Result<(), FieldError> {
        let specimen = &mut self.specimen;
        match (target.action(), target.action()) {
            (Some(Command::Undo), _) => specimen.undo()?,
            (Some(Command::PreviousPage), _) => {
                specimen.choose((specimen.chosen / TILES).saturating_sub(1) * TILES)
            }
            (Some(Command::NextPage), _) => specimen.choose((specimen.chosen / TILES + 1) * TILES),
            (_, Some(action)) => self.act(action, effects)?,
            _ => {}
        }
        Ok(())
    }

    fn act(&mut self, action: Action, effects: &mut Effects) -> Result<(), FieldError> {
        let specimen = &mut self.specimen;
        match action {
            Action::Clear => specimen.set_text("")?,
            Action::Text => self.page = Page::Bits,
            Action::Query => {}
            Action::Page(page) => self.page = page,
            Action::StepUp | Action::StepDown => {
                effects.play(if specimen.step(action == Action::StepUp) {
                    Sound::Slide
                } else {
                    Sound::Refusal
                })
            }
            Action::Character(place) => {
                specimen.choose(place);
                self.page = Page::Bits;
            }
            Action::Bit(bit) => {
                specimen.flip(bit)?;
                effects.play(if specimen.broken.is_some() {
                    Sound::Mistake
                } else {
                    Sound::Pick
                });
            }
            Action::Copy(form) => {
                effects.copied = Some(form.of(specimen.text()));
                effects.notice = Some(msg!("lab-copied", form = form.label()));
            }
            Action::Use(form) => {
                specimen.set_text(&form.of(specimen.text()))?;
                effects.play(if form == Form::Mended {
                    Sound::Match
                } else {
                    Sound::Slide
                });
            }
            Action::Found(place) => {
                if let Some(&character) = self.found.get(place) {
                    specimen.add(character)?;
                    effects.play(Sound::Pickup);
                }
            }
            Action::Example(place) => {
                let (text, _) = examples()[place];
                specimen.set_text(text)?;
                specimen.choose(usize::MAX);
                self.page = if Form::Mended.of(text) == text {
                    Page::Bits
                } else {
                    Page::Garbling
                };
                effects.play(Sound::Deal);
            }
        }
        Ok(())
    }
}

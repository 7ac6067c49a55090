//! Questions that are answered with one line of text.

use super::{Done, Editor, Overlay, Standing};
use crate::game::Effects;
use crate::planner::actions::InQuestion;
use crate::planner::error::PlannerError;
use crate::planning::roster::tidy;
use crate::planning::seating_plan::{LONGEST_TITLE, SeatingPlan};
use crate::scene::Point;
use crate::ui::Event;
use crate::ui::field::TextField;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    PlanName,
    RoomName,
    Heading,
    Title,
    /// The first label of the selected desks.
    Label,
    /// The name of an area between these corners.
    Area([Point; 2]),
}

impl Prompt {
    /// The question, what it is for, and the button that answers it.
    pub fn words(self) -> [Message; 3] {
        match self {
            Self::PlanName => [
                msg!("planner-name-plan"),
                msg!("planner-name-plan-help"),
                msg!("planner-rename"),
            ],
            Self::RoomName => [
                msg!("planner-name-room"),
                msg!("planner-name-room-help"),
                msg!("planner-save"),
            ],
            Self::Heading => [
                msg!("planner-name-column"),
                msg!("planner-name-column-help"),
                msg!("planner-add"),
            ],
            Self::Label => [
                msg!("planner-name-label"),
                msg!("planner-name-label-help"),
                msg!("planner-label-desks"),
            ],
            Self::Area(_) => [
                msg!("planner-name-area"),
                msg!("planner-name-area-help"),
                msg!("planner-add"),
            ],
            Self::Title => [
                msg!("planner-name-title"),
                msg!("planner-name-title-help"),
                msg!("planner-save"),
            ],
        }
    }
}

impl Editor {
    pub(super) fn prompt(&mut self, prompt: Prompt) -> Done {
        self.save_cell()?;
        let text = match prompt {
            Prompt::PlanName => self.plan.name.clone(),
            Prompt::RoomName => self
                .plan
                .saved_room()
                .map(|room| room.name.clone())
                .unwrap_or_default(),
            Prompt::Heading | Prompt::Label | Prompt::Area(_) => String::new(),
            Prompt::Title => self.job().title(),
        };
        self.field = TextField::new(text, LONGEST_TITLE);
        self.view.overlay = Some(Overlay::Prompt(prompt));
        Ok(())
    }

    pub fn rename(&mut self, typed: &str) -> Done {
        let name = Some(tidy(typed))
            .filter(|name| !name.is_empty())
            .ok_or(PlannerError::NoName)?;
        if name != self.plan.name {
            let name = self.stock.borrow().free_name(&name);
            self.commit(
                SeatingPlan {
                    name,
                    ..self.plan.clone()
                },
                None,
            )?;
        }
        self.standing = Standing::Named;
        Ok(())
    }

    pub(super) fn react_in_prompt(
        &mut self,
        event: Event,
        prompt: Prompt,
        effects: &mut Effects,
    ) -> Done {
        if event == Event::Submit || event.action() == Some(InQuestion::Confirm) {
            let typed = tidy(self.field.text());
            match prompt {
                Prompt::PlanName => self.rename(&typed)?,
                Prompt::RoomName => self.save_room(typed, effects)?,
                Prompt::Label => self.number_selection(&typed)?,
                Prompt::Area(corners) => self.name_area(corners, typed)?,
                Prompt::Heading => {
                    self.change(|plan| plan.add_column(&typed).map(drop))?;
                    self.show_column(self.plan.list.headings.len() - 1);
                }
                Prompt::Title => self.change_print(|options| {
                    options.title = Some(typed).filter(|title| !title.is_empty())
                })?,
            }
        } else if event.action() != Some(InQuestion::Cancel) {
            return Ok(());
        }
        self.close_overlay();
        Ok(())
    }
}

//! The planner's sheets, and going from one to another.

use super::room::RoomView;
use super::{Done, Editor, Standing};
use crate::game::Effects;
use crate::planner::actions::Step;
use crate::planner::draft::Draft;
use crate::planner::error::PlannerError;
use crate::planning::floor::MOST_DESKS;
use crate::planning::seating_plan::PlanError;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Sheet {
    People,
    Room,
    Rules,
    #[default]
    Chart,
    #[strum(serialize = "export")]
    Print,
    Present,
    History,
    Columns,
    Preview,
    /// To a script, this is the preview of a newer list.
    #[strum(serialize = "preview")]
    Changes,
}

/// How a plan was chosen in My plans.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Edit,
    Present,
}

impl Sheet {
    pub const STEPS: [(Self, Step); 5] = [
        (Self::People, Step::People),
        (Self::Room, Step::Room),
        (Self::Rules, Step::Rules),
        (Self::Chart, Step::Seating),
        (Self::Print, Step::Print),
    ];

    pub fn label(self) -> Message {
        match self {
            Self::People => msg!("planner-people"),
            Self::Room => msg!("planner-room"),
            Self::Rules => msg!("planner-rules"),
            Self::Chart => msg!("planner-seating"),
            Self::Print => msg!("planner-print"),
            Self::Present => msg!("planner-present"),
            Self::History => msg!("planner-history"),
            Self::Columns => msg!("planner-columns"),
            Self::Preview | Self::Changes => msg!("planner-check-list"),
        }
    }

    pub fn next_step(self) -> Self {
        let mut later = Self::STEPS
            .into_iter()
            .map(|(sheet, _)| sheet)
            .skip_while(|&sheet| sheet != self);
        later.nth(1).unwrap_or(self)
    }

    pub fn shows_draft(self) -> bool {
        matches!(self, Self::Columns | Self::Preview | Self::Changes)
    }

    pub fn shows_room(self) -> bool {
        matches!(self, Self::Chart | Self::Present | Self::History)
    }
}

impl Editor {
    /// Puts away whatever was being done on the last sheet.
    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        let view = &mut self.view;
        if view.sheet != sheet {
            (view.room, view.page, view.is_private, view.found) =
                (RoomView::default(), 0, false, None);
            self.derived.preview = None;
        }
        (
            view.sheet,
            view.overlay,
            view.picked,
            view.line,
            view.earlier,
        ) = (sheet, None, None, None, None);
        if sheet == Sheet::Present {
            // The class will still be looking when Present is closed.
            (view.colour_by, view.list) = (None, None);
        }
        view.table.stop_editing();
        self.set_text("");
        if sheet.shows_draft() && self.incoming.draft.is_none() {
            self.incoming_mut().draft = Some(Draft::of_plan(&self.plan));
        }
    }

    /// The planner's rooms have desks that stay where they are. What was done in the studio cannot be undone here.
    pub(super) fn leave_the_studio(&mut self) -> Done {
        if self.studio.is_none() && self.plan.rules.floor.is_some() {
            return Ok(());
        }
        let mut plan = self.plan.clone();
        if plan.list.lines.len() > MOST_DESKS {
            return Err(PlanError::TooManyPeople { limit: MOST_DESKS }.into());
        }

        plan.fix_desks_in_place()?;
        if self.standing == Standing::Unlisted {
            plan.name = self.stock.borrow().free_name(&plan.name);
        }
        *self = Self {
            standing: self.standing,
            view: self.view.clone(),
            ..Self::holding(&self.stock, plan, self.document().goal)?
        };
        Ok(())
    }

    pub fn reopen(&mut self, opening: Opening) {
        // A list that is too long for the planner stays in the studio.
        if self.leave_the_studio().is_ok() && self.incoming.pending.is_none() {
            if opening == Opening::Present {
                self.open_sheet(Sheet::Present);
            } else if self.has_people() && self.incoming.draft.is_none() {
                // A projector may be on, and the other steps show private columns and rules. Room tells of a change.
                self.open_sheet(if self.changed_room().is_some() {
                    Sheet::Room
                } else {
                    Sheet::Chart
                });
                (self.view.colour_by, self.view.list) = (None, None);
            }
        }
        self.settle();
    }

    pub(super) fn take_step(&mut self, step: Step, effects: &mut Effects) -> Done {
        let sheet = match step {
            Step::MyPlans => return Ok(()),
            Step::SavePlan => return self.export_plan(effects),
            Step::Next => self.view.sheet.next_step(),
            Step::People => Sheet::People,
            Step::Room => Sheet::Room,
            Step::Rules => Sheet::Rules,
            Step::Seating => Sheet::Chart,
            Step::Print => Sheet::Print,
            Step::Present => Sheet::Present,
            Step::History => Sheet::History,
            Step::Columns => Sheet::Columns,
            Step::CheckList => Sheet::Preview,
        };
        self.leave_the_studio()?;
        self.save_cell()?;
        // Going on from a first list, or from the plan's own, accepts it. A newer list's changes need an answer.
        if let Some(draft) = self.incoming.draft.clone().filter(|_| !sheet.shows_draft()) {
            if draft.file.is_some() && self.has_people()
                || !matches!(self.derived.outcome, Some(Ok(_)))
            {
                self.open_sheet(if self.derived.update.is_some() {
                    Sheet::Changes
                } else {
                    Sheet::Preview
                });
                return Err(PlannerError::ListNotChecked);
            }
            self.use_draft(&draft)?;
        }
        self.open_sheet(sheet);
        Ok(())
    }
}

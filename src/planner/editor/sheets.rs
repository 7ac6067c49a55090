//! The planner's sheets, and going from one to another.

use super::{Editor, Question, Room};
use crate::game::walker::Walker;
use crate::planner::error::PlannerError;
use crate::planner::office::INSIDE_THE_DOOR;
use crate::planner::targets::{CHART, COLUMNS, OPEN, PEOPLE, PREVIEW, ROOM, RULES};
use crate::scene::{Direction, Target};
use crate::ui::motion::Timer;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Sheet {
    #[default]
    Chart,
    People,
    Columns,
    Rules,
    Room,
    Preview,
}

impl Sheet {
    pub const TABS: [(Self, Target); 5] = [
        (Self::People, PEOPLE),
        (Self::Columns, COLUMNS),
        (Self::Rules, RULES),
        (Self::Room, ROOM),
        (Self::Chart, CHART),
    ];

    pub fn label(self) -> Message {
        match self {
            Self::People => msg!("planner-people"),
            Self::Columns => msg!("planner-columns"),
            Self::Rules => msg!("planner-rules"),
            Self::Room => msg!("planner-room"),
            Self::Chart => msg!("planner-chart"),
            Self::Preview => msg!("planner-check-list"),
        }
    }

    pub(super) fn behind(target: Target) -> Option<Self> {
        let tab = Self::TABS.into_iter().find(|&(.., own)| own == target);
        (tab.map(|(sheet, ..)| sheet)).or((target == PREVIEW).then_some(Self::Preview))
    }

    pub fn shows_draft(self) -> bool {
        matches!(self, Self::Columns | Self::Preview)
    }
}

impl Editor {
    /// Turns the chart on at once, for someone who has come to plan and not to walk.
    pub(super) fn step_inside(&mut self) {
        if !self.is_chart_on() {
            self.robot.0 = Walker::standing(INSIDE_THE_DOOR, Direction::Up);
            self.reveal = Some(Timer::default());
        }
    }

    pub fn turn_to(&mut self, sheet: Sheet) {
        self.shared
            .borrow_mut()
            .imports
            .draft
            .take_if(|draft| !draft.is_new);
        self.open_sheet(sheet);
    }

    /// Going on from the preview of a new list accepts it, so that the next sheet is about that list.
    pub(super) fn press_tab(&mut self, sheet: Sheet) -> Result<(), PlannerError> {
        let is_in_draft = self.view_state.sheet.shows_draft();
        if is_in_draft && sheet.shows_draft() {
            self.open_sheet(sheet);
            return Ok(());
        }
        let draft = self.shared.borrow().imports.draft.clone();
        let is_sound = matches!(self.derived.outcome, Some(Ok(_)));
        if let Some(draft) = draft.filter(|draft| is_in_draft && is_sound && draft.is_new) {
            self.use_draft(&draft)?;
        }
        self.turn_to(sheet);
        Ok(())
    }

    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        if sheet != self.view_state.sheet {
            self.step_inside();
        }
        self.view_state.sheet = sheet;
        self.view_state.page = 0;
        self.view_state.person = None;
        self.listing = None;
        self.picked = None;
        match sheet {
            Sheet::People => self.ask(Question::People),
            Sheet::Columns | Sheet::Preview => self.open_draft(),
            Sheet::Room => self.view_state.room = Room::default(),
            Sheet::Chart | Sheet::Rules => {}
        }
    }

    pub fn begin_at(&mut self, start: Target) {
        self.wake();
        let sheet = if start == OPEN {
            Some(Sheet::People)
        } else {
            Sheet::behind(start)
        };
        if let Some(sheet) = sheet {
            self.turn_to(sheet);
        }
    }
}

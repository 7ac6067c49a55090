//! The planner's sheets, and going from one to another.

use super::{Question, Room, Visit};
use crate::game::walker::Walker;
use crate::planner::office::INSIDE_THE_DOOR;
use crate::planner::targets::{CHART, COLUMNS, PEOPLE, PREVIEW, ROOM, RULES};
use crate::scene::{Direction, Target};
use crate::ui::motion::Timer;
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
    pub const TABS: [(Self, &str, Target); 5] = [
        (Self::People, "People", PEOPLE),
        (Self::Columns, "Columns", COLUMNS),
        (Self::Rules, "Rules", RULES),
        (Self::Room, "Room", ROOM),
        (Self::Chart, "Chart", CHART),
    ];

    pub(super) fn behind(target: Target) -> Option<Self> {
        let tab = Self::TABS.into_iter().find(|&(.., own)| own == target);
        (tab.map(|(sheet, ..)| sheet)).or((target == PREVIEW).then_some(Self::Preview))
    }

    pub fn shows_draft(self) -> bool {
        matches!(self, Self::Columns | Self::Preview)
    }
}

impl Visit {
    /// Turns the chart on at once, for someone who has come to plan and not to walk.
    pub(super) fn step_inside(&mut self) {
        if !self.is_chart_on() {
            self.robot.0 = Walker::standing(INSIDE_THE_DOOR, Direction::Up);
            self.reveal = Some(Timer::default());
        }
    }

    pub fn turn_to(&mut self, sheet: Sheet) {
        self.tray
            .borrow_mut()
            .inbox
            .draft
            .take_if(|draft| !draft.is_new);
        self.open_sheet(sheet);
    }

    /// Going on from the preview of a new list accepts it, so that the next sheet is about that list.
    pub(super) fn press_tab(&mut self, sheet: Sheet) -> Result<(), String> {
        let is_in_draft = self.attention.sheet.shows_draft();
        if is_in_draft && sheet.shows_draft() {
            self.open_sheet(sheet);
            return Ok(());
        }
        let draft = self.tray.borrow().inbox.draft.clone();
        let is_sound = matches!(self.derived.outcome, Some(Ok(_)));
        if let Some(draft) = draft.filter(|draft| is_in_draft && is_sound && draft.is_new) {
            self.use_draft(&draft)?;
        }
        self.turn_to(sheet);
        Ok(())
    }

    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        if sheet != self.attention.sheet {
            self.step_inside();
        }
        self.attention.sheet = sheet;
        self.attention.page = 0;
        self.attention.person = None;
        self.listing = None;
        self.picked = None;
        match sheet {
            Sheet::People => self.ask(Question::People),
            Sheet::Columns | Sheet::Preview => self.open_draft(),
            Sheet::Room => self.attention.room = Room::default(),
            Sheet::Chart | Sheet::Rules => {}
        }
    }

    pub fn begin_at(&mut self, start: Target) {
        self.wake();
        let sheet = if start == Target::OPEN {
            Some(Sheet::People)
        } else {
            Sheet::behind(start)
        };
        sheet.into_iter().for_each(|sheet| self.turn_to(sheet));
    }
}

//! The preview of a list: who will be seated, which lines are left out, and what is still in doubt.

use super::{Editor, Question, Sheet};
use crate::planner::error::PlannerError;
use crate::planner::imports::Draft;
use crate::planner::targets::{
    CANCEL, CHOOSE_SHEET, CHOOSE_TABLE, DONE, GRID, IS_PERSON, LEAVE_OUT, NEXT_PAGE, NOT_PERSON,
    PERSON, PREVIOUS_PAGE, SEAT_LINE, SHOW_REMARK, UNLOAD_RULES, turned,
};
use crate::planning::plan::{Doubt, Mismatch};
use crate::planning::roster::{Reason, Roster};
use crate::planning::rules::Rules;
use crate::scene::Target;
use crate::ui::Event;
use std::rc::Rc;

pub const PEOPLE_ON_A_PAGE: usize = 33;
pub const LEFT_OUT_ON_A_PAGE: usize = 5;

pub fn preview_pages(roster: &Roster) -> usize {
    let people = roster.lines.len().div_ceil(PEOPLE_ON_A_PAGE);
    people
        .max(roster.left_out.len().div_ceil(LEFT_OUT_ON_A_PAGE))
        .max(1)
}

/// Settles the first line that is in doubt, or all the repeats at once.
fn settle_doubt(roster: &mut Roster, is_person: bool) {
    let Some(first) = roster
        .left_out
        .iter()
        .find(|left| left.reason.is_question())
    else {
        return;
    };
    let (number, reason) = (first.line.number, first.reason);
    let is_meant = |own: Reason, line: usize| {
        own == reason && (reason == Reason::MaybeRepeat || line == number)
    };
    if is_person {
        return roster.bring_back(|left| is_meant(left.reason, left.line.number));
    }
    for left in &mut roster.left_out {
        if is_meant(left.reason, left.line.number) {
            left.reason = if reason == Reason::MaybeRepeat {
                Reason::Repeat
            } else {
                Reason::Chosen
            };
        }
    }
}

impl Editor {
    pub fn doubt(&self) -> Option<&Doubt> {
        match &self.derived.outcome {
            Some(Err(Mismatch::Doubt(doubt))) => Some(doubt),
            _ => None,
        }
    }

    /// Shows a list that has just been read, and asks its first question.
    pub(super) fn show_draft(&mut self) {
        self.open_sheet(Sheet::Preview);
        match self.doubt() {
            Some(Doubt::Sheet(_)) => self.ask(Question::Sheet),
            Some(Doubt::Table(_)) => self.ask(Question::Table),
            Some(Doubt::Names(_) | Doubt::Years(..) | Doubt::Dates(_)) => {
                self.open_sheet(Sheet::Columns)
            }
            _ => {}
        }
    }

    fn change_lines(&mut self, change: impl FnOnce(&mut Roster)) {
        let mut pages = 1;
        self.change_draft(|draft| {
            change(Rc::make_mut(&mut draft.roster));
            pages = preview_pages(&draft.roster);
        });
        self.view_state.person = None;
        self.view_state.page = self.view_state.page.min(pages - 1);
    }

    /// What the preview and the Columns sheet both offer. Returns whether the target was one of those.
    pub(super) fn react_to_draft(
        &mut self,
        target: Target,
        draft: &Draft,
    ) -> Result<bool, PlannerError> {
        match target {
            DONE => self.use_draft(draft)?,
            CANCEL => {
                self.shared.borrow_mut().imports.draft = None;
                self.turn_to(Sheet::Chart);
            }
            UNLOAD_RULES => self.change_draft(|draft| {
                draft.rules = Rules::none();
                draft.names.rules = None;
            }),
            CHOOSE_SHEET => self.ask(Question::Sheet),
            CHOOSE_TABLE => self.ask(Question::Table),
            GRID => {
                self.shared
                    .borrow_mut()
                    .imports
                    .read_again(self.document(), |hints| hints.is_grid ^= true)?;
                self.show_draft();
            }
            IS_PERSON | NOT_PERSON => {
                self.change_lines(|roster| settle_doubt(roster, target == IS_PERSON))
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn react_in_preview(&mut self, event: Event) -> Result<(), PlannerError> {
        let draft = self.shared.borrow().imports.draft.clone();
        let (Event::Activate(target), Some(draft)) = (event, draft) else {
            return Ok(());
        };
        if self.react_to_draft(target, &draft)? {
            return Ok(());
        }
        let chosen = self
            .view_state
            .person
            .filter(|&record| record < draft.roster.lines.len());
        match (target, chosen) {
            (PREVIOUS_PAGE | NEXT_PAGE, _) => {
                self.view_state.page =
                    turned(target, self.view_state.page, preview_pages(&draft.roster));
            }
            (LEAVE_OUT, Some(record)) => self.change_lines(|roster| {
                let mut records = 0..;
                roster.leave_out(Reason::Chosen, |_| records.next() == Some(record));
            }),
            (SHOW_REMARK, Some(record)) => self.change_draft(|draft| {
                Rc::make_mut(&mut draft.roster).lines[record].shows_remark ^= true;
            }),
            _ => {
                if let Some(record) = PERSON.number_of(target) {
                    self.view_state.person = Some(record).filter(|_| chosen != Some(record));
                } else if let Some(wanted) = SEAT_LINE
                    .number_of(target)
                    .and_then(|index| draft.roster.left_out.get(index))
                {
                    self.change_lines(|roster| roster.bring_back(|left| left == wanted));
                }
            }
        }
        Ok(())
    }
}

//! History: looking at a plan's earlier arrangements, and bringing one back.

use super::sheets::Sheet;
use super::{Done, Editor};
use crate::game::Effects;
use crate::planner::actions::InHistory;
use crate::planner::error::PlannerError;
use crate::ui::Event;
use crate::words::{dates, msg};

impl Editor {
    pub(super) fn react_in_history(&mut self, event: Event, effects: &mut Effects) -> Done {
        let today = self.today();
        match (event.action(), self.view.earlier) {
            _ if self.move_view(event) => {}
            // The present seating is number 0, and the newest earlier one is number 1.
            (Some(InHistory::View(number)), _) => {
                self.view.earlier = self
                    .plan
                    .earlier
                    .len()
                    .checked_sub(number)
                    .filter(|_| number > 0)
            }
            (Some(_), _) if self.arrangement.is_searching() => {
                return Err(PlannerError::StillSearching);
            }
            (Some(InHistory::Keep), _) if self.plan.seats.is_empty() => {
                return Err(PlannerError::NoPeople);
            }
            (Some(InHistory::Keep), _) if self.plan.is_arrangement_kept() => {
                return Err(PlannerError::AlreadyKept);
            }
            (Some(InHistory::Keep), _) => self.change(|plan| {
                plan.keep_arrangement(&plan.clone(), today);
                Ok(())
            })?,
            (Some(InHistory::Restore), Some(index)) => {
                let date = dates::with_year(self.plan.earlier[index].date);
                self.change(|plan| plan.restore(index, today))?;
                self.open_sheet(Sheet::Chart);
                effects.notice = self
                    .incoming
                    .pending
                    .is_none()
                    .then(|| msg!("planner-restored", date));
            }
            (Some(InHistory::MovesFrom), Some(index)) => self.change(|plan| {
                plan.moves_from = Some(index).filter(|_| plan.moves_from != Some(index));
                Ok(())
            })?,
            (Some(InHistory::Delete), Some(index)) => {
                self.change(|plan| {
                    plan.forget_arrangement(index);
                    Ok(())
                })?;
                self.view.earlier = None;
            }
            _ => {}
        }
        Ok(())
    }
}

//! Checking a list: who will be seated, which lines are left out, and which of its changes are accepted.

use super::questions::Question;
use super::sheets::Sheet;
use super::{Done, Editor};
use crate::game::Effects;
use crate::planner::actions::{InList, InQuestion, InRules};
use crate::planner::draft::Draft;
use crate::planning::plan::{Doubt, Mismatch};
use crate::planning::roster::{Reason, Roster};
use crate::planning::rules::Rules;
use crate::planning::seating_plan::{Change, Decisions};
use crate::ui::Event;
use std::rc::Rc;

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

    /// What was decided about a list's changes goes by its lines, so it does not outlast a change to them.
    pub(super) fn change_draft(&mut self, change: impl FnOnce(&mut Draft)) {
        if let Some(draft) = &mut self.incoming_mut().draft {
            change(draft);
            draft.decisions = Decisions {
                is_complete: draft.decisions.is_complete,
                ..Decisions::default()
            };
        }
    }

    fn change_lines(&mut self, change: impl FnOnce(&mut Roster)) {
        self.change_draft(|draft| change(Rc::make_mut(&mut draft.roster)));
        self.view.line = None;
    }

    fn decide(&mut self, action: InList) {
        let Some(update) = &self.derived.update else {
            return;
        };
        let (InList::Change(index) | InList::Strangers(index)) = action else {
            let is_complete = Some(!update.is_complete);
            return self.change_draft(|draft| draft.decisions.is_complete = is_complete);
        };
        let Some(&(change, _)) = update.changes.get(index) else {
            return;
        };
        let list = Rc::clone(&self.plan.list);
        let Some(Draft { decisions, .. }) = &mut self.incoming_mut().draft else {
            return;
        };
        match change {
            Change::Renamed { old, new, .. } if action == InList::Strangers(index) => decisions
                .strangers
                .extend(list.lines[old].key.map(|key| (key, new))),
            _ if decisions.reversed.remove(&change) => {}
            _ => _ = decisions.reversed.insert(change),
        }
    }

    fn finish_draft(&mut self, draft: Draft, is_update_meant: bool, effects: &mut Effects) -> Done {
        match &self.derived.update {
            Some(_) if self.view.sheet != Sheet::Changes => self.open_sheet(Sheet::Changes),
            Some(update) if update.is_other_group && !is_update_meant => {
                self.open_as_new_plan(draft, effects)
            }
            _ => {
                self.use_draft(&draft)?;
                self.open_sheet(if self.has_people() {
                    Sheet::Chart
                } else {
                    Sheet::People
                });
            }
        }
        Ok(())
    }

    pub(super) fn react_in_draft(&mut self, event: Event, effects: &mut Effects) -> Done {
        let Some(draft) = self.incoming.draft.clone() else {
            return Ok(());
        };
        let action = match (event.action(), event.action(), event.action()) {
            (Some(action), ..) => action,
            (_, Some(InQuestion::Done), _) => return self.finish_draft(draft, false, effects),
            (_, Some(InQuestion::Cancel), _) => {
                self.incoming_mut().draft = None;
                self.open_sheet(if self.has_people() {
                    Sheet::Chart
                } else {
                    Sheet::People
                });
                return Ok(());
            }
            (.., Some(InRules::RemoveAll)) => {
                self.change_draft(|draft| draft.rules = Rules::none());
                self.incoming_mut().waiting = None;
                return Ok(());
            }
            _ => return Ok(()),
        };
        let chosen = self
            .view
            .line
            .filter(|&record| record < draft.roster.lines.len());
        match (action, chosen) {
            (InList::Update, _) => self.finish_draft(draft, true, effects)?,
            (InList::SeparatePlan, _) => self.open_as_new_plan(draft, effects),
            (InList::Change(_) | InList::Strangers(_) | InList::Complete, _) => self.decide(action),
            (InList::Sheet, _) => self.ask(Question::Sheet),
            (InList::Table, _) => self.ask(Question::Table),
            (InList::Grid, _) => self.take_draft(draft.read_again(|hints| hints.is_grid ^= true)?),
            (InList::EveryClass, _) => {
                let column = if self.view.sheet == Sheet::Columns {
                    Some(self.view.column)
                } else {
                    self.derived.class_column
                };
                if let Some(column) = column {
                    self.make_a_plan_for_each_value(&draft, column, effects);
                }
            }
            (InList::IsPerson | InList::NotPerson, _) => {
                self.change_lines(|roster| settle_doubt(roster, action == InList::IsPerson))
            }
            (InList::Person(record), _) => {
                self.view.line = Some(record).filter(|_| chosen != Some(record))
            }
            (InList::Include(index), _) => {
                if let Some(wanted) = draft.roster.left_out.get(index) {
                    self.change_lines(|roster| roster.bring_back(|left| left == wanted));
                }
            }
            (InList::LeaveOut, Some(record)) => self.change_lines(|roster| {
                let mut records = 0..;
                roster.leave_out(Reason::Chosen, |_| records.next() == Some(record));
            }),
            (InList::ShowRemark, Some(record)) => self.change_draft(|draft| {
                Rc::make_mut(&mut draft.roster).lines[record].shows_remark ^= true
            }),
            _ => self.react_in_columns(action, &draft)?,
        }
        Ok(())
    }
}

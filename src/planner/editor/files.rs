//! Files that are opened, dropped or pasted while a plan is open. None of them replaces the plan.

use super::chart::PanelList;
use super::questions::Question;
use super::sheets::Sheet;
use super::{Done, Editor, Standing};
use crate::game::library::Filing;
use crate::game::{Arrival, Effects, FileKind};
use crate::plain::safe::quoted;
use crate::planner::draft::Draft;
use crate::planner::sentences::rules_are_waiting;
use crate::planning::file_error::FileError;
use crate::planning::files::{read_plan, read_rules, stem};
use crate::planning::floor::MOST_DESKS;
use crate::planning::plan::Doubt;
use crate::planning::rules::{Rules, Word};
use crate::planning::seating_plan::{Change, Losses, PlanError, Update};
use crate::planning::solver::Goal;
use crate::words::msg;
use std::rc::Rc;

impl Editor {
    pub(super) fn take_file(
        &mut self,
        Arrival {
            file, kind, hints, ..
        }: Arrival,
        effects: &mut Effects,
    ) -> Done {
        self.save_cell()?;
        if kind == FileKind::Rules {
            let rules = read_rules(file)?;
            self.leave_the_studio()?;
            self.incoming_mut().pending = None;
            return self.take_rules_file(&file.name, rules, effects);
        }
        if let Some(mut plan) = read_plan(file)? {
            if plan.name.is_empty() {
                plan.name = stem(&file.name).to_owned();
            }
            let editor = Self::from_file(&self.stock, plan, None)?;
            self.put_draft_away();
            effects.filings.push(Filing::KeepAndOpen(editor.snapshot()));
            return Ok(());
        }
        let is_example = self.standing == Standing::Unlisted && self.has_people();
        let draft = if self.has_people() && !is_example {
            Draft::read_like(&self.plan, file, hints)?
        } else {
            Draft::read(
                file,
                hints,
                self.incoming.waiting.as_ref().map(|(_, rules)| rules),
            )?
        };
        if is_example {
            *self = Self::blank(&self.stock);
        }
        self.leave_the_studio()?;
        // A saved chart has been seated already, so it needs no preview unless a line of it is left out.
        let is_whole_chart = draft.roster.columns.place.is_some()
            && draft.roster.left_out.is_empty()
            && draft.outcome().is_ok();
        match (is_whole_chart, self.has_people()) {
            (true, true) => self.open_as_new_plan(draft, effects),
            (true, false) => {
                self.use_draft(&draft)?;
                self.open_sheet(Sheet::Chart);
            }
            (false, _) => self.take_draft(draft),
        }
        Ok(())
    }

    pub(super) fn open_as_new_plan(&mut self, draft: Draft, effects: &mut Effects) {
        let snapshot = self.snapshot_of_class(draft);
        self.put_draft_away();
        effects.filings.push(Filing::KeepAndOpen(snapshot));
        effects.notice = Some(msg!(
            "planner-separate-plan-made",
            name = quoted(&self.plan.name)
        ));
    }

    fn take_rules_file(&mut self, name: &str, rules: Rules, effects: &mut Effects) -> Done {
        let is_only_a_room =
            rules.floor.is_some() && !rules.has_a_say() && rules.columns().next().is_none();
        if !self.has_people()
            && let Some(draft) = &mut self.incoming_mut().draft
        {
            draft.rules = rules;
        } else if !self.has_people() && !is_only_a_room {
            self.incoming_mut().waiting = Some((name.to_owned(), rules));
            effects.notice = Some(rules_are_waiting(name));
        } else {
            let mut next = self.plan.clone();
            next.take_rules(&rules)
                .map_err(|cause| FileError::Unreadable {
                    file: name.to_owned(),
                    cause: cause.into(),
                })?;
            let goal = if is_only_a_room {
                Goal::Around
            } else {
                Goal::Nearest
            };
            if next.rules.floor == self.plan.rules.floor {
                self.propose(next, Some(goal), &Losses::default())?;
            } else {
                self.replace_room(next, goal)?;
            }
            self.incoming_mut().draft = None;
            self.open_sheet(if self.has_people() {
                Sheet::Chart
            } else {
                Sheet::Room
            });
        }
        Ok(())
    }

    /// Shows a list that has just been read, and asks its first question.
    pub(super) fn take_draft(&mut self, draft: Draft) {
        let incoming = self.incoming_mut();
        (incoming.draft, incoming.pending) = (Some(draft), None);
        self.check_draft();
        self.view.column = 0;
        self.open_sheet(if self.derived.update.is_some() {
            Sheet::Changes
        } else {
            Sheet::Preview
        });
        match self.doubt() {
            Some(Doubt::Sheet(_)) => self.ask(Question::Sheet),
            Some(Doubt::Table(_)) => self.ask(Question::Table),
            Some(Doubt::Names(_) | Doubt::Years(..) | Doubt::Dates(_)) => {
                self.open_sheet(Sheet::Columns)
            }
            _ => {}
        }
    }

    /// Puts a checked list into the plan: as its first people, as changes to them, or as its own list read anew.
    pub(super) fn use_draft(&mut self, draft: &Draft) -> Done {
        draft.outcome()?;
        if draft.file.is_none() {
            self.change(|plan| {
                (plan.list, plan.rules.id, plan.rules.only) = (
                    Rc::clone(&draft.roster),
                    draft.rules.id.clone(),
                    draft.rules.only.clone(),
                );
                Ok(())
            })?;
        } else if self.has_people() {
            self.apply_update(draft)?;
        } else {
            let (mut next, goal) = self
                .plan
                .filled(Rc::clone(&draft.roster), draft.rules.clone())?;
            next.source = draft.source.clone();
            let name = Some(draft.plan_name())
                .filter(|name| !name.is_empty() && self.standing != Standing::Named);
            if let Some(name) = &name {
                next.name = self.stock.borrow().free_name(name);
            }
            self.commit(next, goal)?;
            if name.is_some() {
                self.standing = Standing::Named;
            }
            self.incoming_mut().waiting = None;
        }
        self.incoming_mut().draft = None;
        Ok(())
    }

    /// The user has seen each of these changes, so nothing more is asked.
    fn apply_update(&mut self, draft: &Draft) -> Done {
        let update = Update::between(
            &self.plan,
            &draft.roster,
            draft.rules.id.as_ref(),
            &draft.decisions,
        );
        if !update.changes.is_empty() {
            let mut next = self.plan.clone();
            update.apply(next.list_mut(), &draft.roster);
            if next.list.lines.len() > MOST_DESKS {
                return Err(PlanError::TooManyPeople { limit: MOST_DESKS }.into());
            }
            let is_seating_affected = update.changes.iter().any(|&(change, is_accepted)| {
                is_accepted && matches!(change, Change::Joins { .. } | Change::Leaves { .. })
            });
            if is_seating_affected {
                next.keep_arrangement(&self.plan, self.today());
            }
            let is_there = |Word(title): &Word| next.list.column_titled(title).is_some();
            let id = draft.rules.id.clone().filter(is_there);
            let only = draft
                .rules
                .only
                .clone()
                .filter(|only| only.when.as_ref().is_some_and(is_there));
            (next.rules.id, next.rules.only) = (id.or(next.rules.id), only.or(next.rules.only));
            next.settle_people(&self.plan);
            next.hand_on_desks(&self.plan)?;
            self.commit(next, Some(Goal::Around))?;
            self.view.list = is_seating_affected.then_some(PanelList::Moves);
        }
        Ok(())
    }
}

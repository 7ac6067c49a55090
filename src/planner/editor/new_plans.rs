//! How a plan begins: empty, from the files on My plans, in the studio, or as one of several classes.

use super::sheets::Sheet;
use super::{Done, Editor, Standing};
use crate::game::library::Filing;
use crate::game::{Effects, Snapshot};
use crate::plain::safe::quoted;
use crate::planner::PLANS;
use crate::planner::actions::{InPlans, Step};
use crate::planner::draft::Draft;
use crate::planner::error::PlannerError;
use crate::planner::stock::SharedStock;
use crate::planner::studio::{Cast, Studio};
use crate::planning::document::Document;
use crate::planning::roster::listed;
use crate::planning::seating_plan::{SeatingPlan, UndoHistory};
use crate::planning::solver::Goal;
use crate::scene::{Sound, Target};
use crate::ui::Command;
use crate::words::{Message, msg};
use std::rc::Rc;

impl Editor {
    pub(super) fn blank(stock: &SharedStock) -> Self {
        let plan = SeatingPlan::blank(stock.borrow().free_name(""), stock.borrow().today);
        let mut editor =
            Self::holding(stock, plan, None).expect("a plan with no people and no rules binds");
        editor.view.sheet = Sheet::People;
        editor
    }

    /// An empty plan for another class. It has this plan's room, if that was saved or was made for the new list.
    pub(super) fn blank_like_this(&self) -> Self {
        let mut plan = Self::blank(&self.stock).plan;
        if self.plan.saved_room().is_some() || !self.has_people() {
            plan.rules.take_room(&self.plan.rules);
            plan.room = self.plan.room.clone();
        }
        plan.print.paper = self.plan.print.paper;
        Self::holding(&self.stock, plan, None).unwrap_or_else(|_| Self::blank(&self.stock))
    }

    /// The files on My plans, or else the studio's own nine people.
    pub fn in_the_studio(stock: SharedStock) -> Self {
        let given = stock.borrow().given.plan.clone();
        let mut editor = given
            .and_then(|(plan, goal)| Self::holding(&stock, plan, goal).ok())
            .unwrap_or_else(|| {
                let Document { plan, chart, .. } = Document::studio();
                Self::holding(&stock, SeatingPlan::default().holding(&plan, &chart), None)
                    .expect("the studio's rules fit its people")
            });
        editor.studio = Some(Studio::new(Cast::Fictional));
        editor.settle();
        editor
    }

    /// A plan from a file, under a name that no other plan has.
    pub(super) fn from_file(
        stock: &SharedStock,
        mut plan: SeatingPlan,
        goal: Option<Goal>,
    ) -> Result<Self, PlannerError> {
        plan.name = stock.borrow().free_name(&plan.name);
        let mut editor = Self {
            standing: Standing::Named,
            ..Self::holding(stock, plan, goal)?
        };
        editor.leave_the_studio()?;
        Ok(editor)
    }

    fn rename_from_the_start(&mut self, name: String) {
        self.plan.name = name;
        self.plan.seated_on = Some(self.today());
        self.history = Rc::new(UndoHistory::of(&self.plan));
    }

    /// `start` is what was pressed on My plans. No start but `new-plan` leaves an empty plan in the list.
    pub(super) fn begin_at(&mut self, start: Target, effects: &mut Effects) -> Done {
        let given = std::mem::take(&mut self.stock.borrow_mut().given);
        if start == Command::Start {
            let own = given
                .list
                .as_ref()
                .map_or_else(|| self.plan.name.clone(), Draft::plan_name);
            if given.has_people() {
                (self.standing, self.studio) = (Standing::Named, Some(Studio::new(Cast::Real)));
                let name = self.stock.borrow().free_name(&own);
                self.rename_from_the_start(name);
            } else {
                self.rename_from_the_start(msg!("planner-example-name").to_string());
            }
            self.derived.is_stale = true;
            return Ok(());
        }
        let step = start.action::<Step>();
        *self = Self::blank(&self.stock);
        match (
            given.list.clone(),
            given.plan.clone().filter(|_| given.has_people()),
            step,
        ) {
            (Some(draft), _, Some(_)) => self.take_draft(draft),
            (None, Some((plan, goal)), Some(_)) => {
                *self = Self::from_file(&self.stock, plan, goal)?
            }
            (None, None, _) => self.incoming_mut().waiting = given.rules,
            _ => {}
        }
        if start == InPlans::New {
            self.standing = Standing::Unnamed;
        }
        step.map_or(Ok(()), |step| self.take_step(step, effects))
    }

    /// A plan for one list, ready to be kept. If the list has a question, the plan asks it when it is opened.
    pub(super) fn snapshot_of_class(&self, draft: Draft) -> Snapshot {
        let mut editor = self.blank_like_this();
        let name = self.stock.borrow().free_name(&draft.plan_name());
        editor.rename_from_the_start(name);
        editor.standing = Standing::Named;
        editor.take_draft(draft.clone());
        if editor.use_draft(&draft).is_ok() {
            editor.open_sheet(Sheet::Chart);
        }
        editor.settle();
        editor.snapshot()
    }

    /// Leaves the plan as it was before the list was opened.
    pub(super) fn put_draft_away(&mut self) {
        self.incoming_mut().draft = None;
        self.open_sheet(if self.has_people() {
            Sheet::Chart
        } else {
            Sheet::People
        });
        if !self.has_people()
            && self.standing == Standing::Unnamed
            && self.plan.earlier.is_empty()
            && !self.history.can_undo()
        {
            self.standing = Standing::Unlisted;
        }
    }

    fn keep_classes(
        &mut self,
        drafts: Vec<Draft>,
        trouble: Option<Message>,
        effects: &mut Effects,
    ) {
        let count = drafts.len();
        // The last plan to be kept is the one that Continue opens.
        let snapshots = Vec::from_iter(
            drafts
                .into_iter()
                .rev()
                .map(|draft| self.snapshot_of_class(draft)),
        );
        self.put_draft_away();
        effects.filings.push(Filing::Close);
        effects
            .filings
            .extend(snapshots.into_iter().map(|snapshot| Filing::Keep {
                collection: PLANS,
                snapshot,
                in_place_of: None,
            }));
        effects.notice = Message::sentences(
            [msg!("planner-made-plans", count)]
                .into_iter()
                .chain(trouble),
        );
        effects.play(Sound::Cleared);
    }

    pub(super) fn make_a_plan_for_each_value(
        &mut self,
        draft: &Draft,
        column: usize,
        effects: &mut Effects,
    ) {
        let classes = draft
            .roster
            .values_of(column)
            .into_iter()
            .map(|class| draft.of_class(column, class));
        self.keep_classes(classes.collect(), None, effects);
    }

    pub(super) fn make_a_plan_for_each_sheet(&mut self, draft: &Draft, effects: &mut Effects) {
        let (mut drafts, mut skipped) = (Vec::new(), Vec::new());
        for sheet in &draft.roster.origin.sheets.titles {
            match draft.read_again(|hints| (hints.sheet, hints.table) = (Some(sheet.clone()), None))
            {
                Ok(class)
                    if !class.roster.columns.name.is_empty()
                        || !class.roster.columns.rival_names.is_empty() =>
                {
                    drafts.push(class)
                }
                _ => skipped.push(quoted(sheet)),
            }
        }
        let trouble = (!skipped.is_empty())
            .then(|| msg!("planner-sheets-skipped", sheets = listed(skipped.iter())));
        self.keep_classes(drafts, trouble, effects);
    }
}

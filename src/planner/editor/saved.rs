//! An open plan in a save. The plan and its Undo are the attachment, so a press that changes neither writes little.

use super::questions::Question;
use super::{Editor, Incoming, Overlay, SEED, Sheet, Standing, ViewState};
use crate::game::{Attachment, Importance, Snapshot, Unreadable};
use crate::planner::error::PlannerError;
use crate::planner::migrate;
use crate::planner::sentences::people_count;
use crate::planner::stock::{Cover, SharedStock};
use crate::planner::studio::{Studio, Walkers};
use crate::planning::arrangement::Progress;
use crate::planning::roster::LONGEST_NAME;
use crate::planning::rules::RuleId;
use crate::planning::seating_plan::{LONGEST_TITLE, SeatingPlan, UndoHistory};
use crate::planning::solver::Goal;
use crate::ui::field::{Contents, TextField};
use crate::words::msg;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// More than any search takes.
const MOST_SLICES: u32 = 1_000_000;

#[derive(Serialize, Deserialize)]
struct Saved {
    cover: Cover,
    standing: Standing,
    view: ViewState,
    field: Contents,
    studio: Option<Walkers>,
    goal: Option<Goal>,
    progress: Progress,
    failure: Option<String>,
    #[serde(default)]
    conflict: Vec<RuleId>,
    exported: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Attached {
    history: Rc<UndoHistory>,
    incoming: Rc<Incoming>,
}

impl Editor {
    /// Whether it is in My plans. A list that is still being checked is worth keeping too.
    pub fn is_listed(&self) -> bool {
        self.standing != Standing::Unlisted
            || self
                .incoming
                .draft
                .as_ref()
                .is_some_and(|draft| draft.file.is_some())
    }

    pub fn snapshot(&self) -> Snapshot {
        let saved = Saved {
            cover: Cover::of(&self.plan),
            standing: self.standing,
            view: self.view.clone(),
            field: self.field.contents(),
            studio: self.studio.as_ref().map(|studio| studio.walkers.clone()),
            goal: self.document().goal,
            progress: self.arrangement.progress,
            failure: self.arrangement.failure.clone(),
            conflict: self.arrangement.conflict.clone(),
            exported: self.exported,
        };
        let summary = msg!(
            "planner-summary",
            name = self.plan.name,
            people = people_count(self.plan.list.lines.len())
        );
        let mut snapshot = Snapshot::new(
            &saved,
            Importance::of_play(self.is_listed() || self.history.can_undo()),
            summary,
        );
        snapshot.is_lasting = self.is_listed();
        let mut last = self.attachment.borrow_mut();
        last.take_if(|(Attached { history, incoming }, _)| {
            !Rc::ptr_eq(history, &self.history) || !Rc::ptr_eq(incoming, &self.incoming)
        });
        let (.., attachment) = last.get_or_insert_with(|| {
            let attached = Attached {
                history: Rc::clone(&self.history),
                incoming: Rc::clone(&self.incoming),
            };
            let bytes = serde_json::to_vec(&attached).expect("a plan is plain data");
            (attached, Attachment::new(bytes))
        });
        snapshot.attachment = Some(attachment.clone());
        snapshot
    }

    fn of_saved(
        stock: SharedStock,
        mut saved: Saved,
        Attached {
            history,
            mut incoming,
        }: Attached,
    ) -> Result<Self, Unreadable> {
        let plan = history.plan().ok_or(Unreadable)?;
        let bound = plan.checked().ok_or(Unreadable)?;
        let (plan, bound) = plan.counted_to(bound, stock.borrow().today);
        Unreadable::unless(
            saved.progress.slices < MOST_SLICES
                && (saved.studio.is_some() || bound.floor.is_some()),
        )?;
        // Changes to the columns that were never accepted are not worth the plan.
        if incoming
            .draft
            .as_ref()
            .is_some_and(|draft| !draft.roster.is_sound())
        {
            Rc::make_mut(&mut incoming).draft = None;
        }
        if incoming.draft.is_none() && saved.view.sheet.shows_draft() {
            saved.view.sheet = Sheet::People;
        }
        Unreadable::unless(
            incoming
                .pending
                .as_ref()
                .is_none_or(|pending| pending.plan.list.is_sound()),
        )?;
        let mut editor = Self {
            history,
            incoming,
            standing: saved.standing,
            view: saved.view.clone(),
            studio: saved.studio.map(Studio::of),
            exported: saved.exported,
            ..Self::new(stock, plan, bound, saved.goal, saved.progress)
        };
        editor.arrangement.failure = saved.failure;
        editor.arrangement.conflict = editor
            .plan
            .rules
            .ids()
            .filter(|rule| saved.conflict.contains(rule))
            .collect();
        let most = if matches!(editor.view.overlay, Some(Overlay::Prompt(_))) {
            LONGEST_TITLE
        } else {
            LONGEST_NAME
        };
        editor.field = TextField::new(String::new(), most.max(saved.field.length()));
        editor.field.restore(saved.field).ok_or(Unreadable)?;
        // The file itself is not saved, so the sheet, table or encoding that was on screen stands.
        editor.view.overlay.take_if(|overlay| {
            matches!(
                overlay,
                Overlay::Question(Question::Sheet | Question::Table | Question::Encoding, _)
            )
        });
        editor.settle();
        editor.view.camera = saved.view.camera;
        editor.list_choices();
        editor.settle();
        Ok(editor)
    }

    pub fn restored(stock: SharedStock, snapshot: &Snapshot) -> Result<Self, Unreadable> {
        let attachment = snapshot.attachment.as_ref().ok_or(Unreadable)?.bytes();
        if let Ok(saved) = snapshot.state() {
            return Self::of_saved(
                stock,
                saved,
                serde_json::from_slice(attachment).map_err(|_| Unreadable)?,
            );
        }
        let old = migrate::read(snapshot, attachment, stock.borrow().today).ok_or(Unreadable)?;
        let saved = Saved {
            cover: Cover::default(),
            standing: if snapshot.is_lasting {
                Standing::Named
            } else {
                Standing::Unlisted
            },
            view: old.view,
            field: TextField::new(String::new(), 0).contents(),
            studio: old.studio,
            goal: old.goal,
            progress: Progress::new(SEED),
            failure: None,
            conflict: Vec::new(),
            exported: old.is_exported.then(|| old.history.checksum()),
        };
        Self::of_saved(
            stock,
            saved,
            Attached {
                history: Rc::new(old.history),
                incoming: Rc::new(old.incoming),
            },
        )
    }

    /// A copy under another name, with nothing to undo.
    pub fn duplicate(&self) -> Result<Self, PlannerError> {
        let name = msg!("planner-copy-name", name = self.plan.name).to_string();
        Self::from_file(
            &self.stock,
            SeatingPlan {
                name,
                ..self.plan.clone()
            },
            self.document().goal,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_opens_whole_when_its_unaccepted_columns_are_damaged() {
        let stock = SharedStock::default();
        let mut editor = Editor::blank(&stock);
        editor.open_sheet(Sheet::Columns);
        let draft = editor.incoming_mut().draft.as_mut().unwrap();
        Rc::make_mut(&mut draft.roster).columns.exported.push(9);
        let restored = Editor::restored(stock, &editor.snapshot()).unwrap();
        assert!(restored.plan == editor.plan);
        assert!(restored.incoming.draft.is_none() && restored.view.sheet == Sheet::People);
    }
}

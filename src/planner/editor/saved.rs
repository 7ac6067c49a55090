//! The editor in a save. Its rosters are the attachment, held as they were read, so that a later
//! reader cannot renumber the people in a chart.

mod migrate;

use super::{Editor, LastSaved, Question, Remark, SEED, SharedState, ViewState};
use crate::game::{Attachment, Importance, Snapshot, Unreadable};
use crate::planner::imports::{Draft, Imports};
use crate::planner::office::{Cat, Robot};
use crate::planning::arrangement::{Arrangement, Edits, Progress};
use crate::planning::chart::{Chart, Desk, PersonId};
use crate::planning::document::{Before, Document, Names};
use crate::planning::plan::Plan;
use crate::planning::roster::{MOST_PEOPLE, Roster};
use crate::planning::rules::Rules;
use crate::planning::solver::Goal;
use crate::ui::field::Contents;
use crate::ui::motion::Timer;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::convert::Infallible;
use std::rc::Rc;

/// More than any search takes.
const MOST_SLICES: u32 = 10_000;

#[derive(Serialize, Deserialize)]
struct StoredPlan {
    names: Names,
    /// A place among the attachment's rosters.
    roster: usize,
    rules: Rules,
    before: Option<Rc<Before>>,
    goal: Option<Goal>,
}

#[derive(Serialize, Deserialize)]
struct StoredDocument {
    #[serde(rename = "papers")]
    plan: StoredPlan,
    chart: Chart,
}

/// All that the first revision's saves lack.
#[derive(Serialize, Deserialize)]
struct Planning {
    #[serde(rename = "papers")]
    plan: StoredPlan,
    /// What a new editor begins with.
    #[serde(default)]
    opened: Option<StoredDocument>,
    progress: Progress,
    failure: Option<String>,
    kept_plan: u32,
    is_exported: bool,
    #[serde(rename = "attention")]
    view_state: ViewState,
    listing: Option<(Question, BTreeSet<usize>, usize)>,
    field: Contents,
    draft: Option<(StoredPlan, bool)>,
    waiting: Option<(String, Rules)>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    chart: Chart,
    kept: Chart,
    edits: Edits<StoredDocument>,
    robot: Robot,
    cat: Cat,
    reveal: Option<Timer>,
    picked: Option<PersonId>,
    shown_problem: usize,
    remark: Option<Remark>,
    awake: Timer,
    planning: Option<Planning>,
}

#[derive(Default)]
struct Rosters(Vec<Rc<Roster>>);

impl Rosters {
    fn stored_plan(&mut self, names: &Names, roster: &Rc<Roster>, rules: Rules) -> StoredPlan {
        let known = self.0.iter().position(|known| Rc::ptr_eq(known, roster));
        self.0.extend(known.is_none().then(|| Rc::clone(roster)));
        StoredPlan {
            names: names.clone(),
            roster: known.unwrap_or(self.0.len() - 1),
            rules,
            before: None,
            goal: None,
        }
    }

    fn store(&mut self, document: &Document) -> StoredDocument {
        let stored = self.stored_plan(
            &document.names,
            &document.plan.roster,
            document.plan.settled_rules(),
        );
        StoredDocument {
            plan: StoredPlan {
                before: document.before.clone(),
                goal: document.goal,
                ..stored
            },
            chart: document.chart.clone(),
        }
    }

    fn roster(&self, stored: &StoredPlan) -> Result<Rc<Roster>, Unreadable> {
        let roster = self
            .0
            .get(stored.roster)
            .filter(|roster| roster.lines.len() <= MOST_PEOPLE + 1);
        roster.cloned().ok_or(Unreadable)
    }

    fn document(&self, stored: &StoredPlan, chart: &Chart) -> Result<Document, Unreadable> {
        let plan = Plan::new(self.roster(stored)?, stored.rules.clone(), Desk::default())
            .map_err(|_| Unreadable)?;
        Unreadable::unless(plan.fits(chart))?;
        Unreadable::unless(
            stored
                .before
                .as_ref()
                .is_none_or(|before| before.desks.len() == plan.people.len()),
        )?;
        Ok(Document {
            names: stored.names.clone(),
            plan: Rc::new(plan),
            chart: chart.clone(),
            before: stored.before.clone(),
            goal: stored.goal,
        })
    }
}

impl Editor {
    pub fn snapshot(&self, worth: Importance) -> Snapshot {
        let mut rosters = Rosters::default();
        let StoredDocument { plan, chart } = rosters.store(self.document());
        let Ok(edits) = self
            .arrangement
            .edits
            .convert(|document| Ok::<_, Infallible>(rosters.store(document)));
        let Imports { draft, waiting, .. } = &self.shared.borrow().imports;
        let planning = Planning {
            plan,
            opened: Some(rosters.store(&self.shared.borrow().opened)),
            progress: self.arrangement.progress,
            failure: self.arrangement.failure.clone(),
            kept_plan: self.kept.plan_mark,
            is_exported: self.kept.is_exported,
            view_state: self.view_state.clone(),
            listing: self.listing.as_ref().map(|listing| {
                (
                    listing.question.clone(),
                    listing.chosen.clone(),
                    listing.page,
                )
            }),
            field: self.field.contents(),
            draft: draft.as_ref().map(|draft| {
                (
                    rosters.stored_plan(&draft.names, &draft.roster, draft.rules.clone()),
                    draft.is_new,
                )
            }),
            waiting: waiting.clone(),
        };
        let saved = Saved {
            chart,
            kept: self.kept.chart.clone(),
            edits,
            robot: self.robot.clone(),
            cat: self.cat.clone(),
            reveal: self.reveal,
            picked: self.picked,
            shown_problem: self.shown_problem,
            remark: self.remark,
            awake: self.awake,
            planning: Some(planning),
        };
        let mut snapshot = Snapshot::new(&saved, worth, self.document().title());
        snapshot.is_lasting =
            self.document().names.roster.is_some() || worth > Importance::Untouched;
        snapshot.attachment = Some(self.attach(rosters.0));
        snapshot
    }

    fn attach(&self, rosters: Vec<Rc<Roster>>) -> Attachment {
        let mut last = self.attachment.borrow_mut();
        last.take_if(|(known, _)| {
            !known
                .iter()
                .map(Rc::as_ptr)
                .eq(rosters.iter().map(Rc::as_ptr))
        });
        let (_, attachment) = last.get_or_insert_with(|| {
            let bytes = serde_json::to_vec(&rosters).expect("a roster is plain data");
            (rosters, Attachment::new(bytes))
        });
        attachment.clone()
    }

    pub fn restored(snapshot: &Snapshot) -> Result<Self, Unreadable> {
        let saved: Saved = snapshot.state()?;
        let attachment = snapshot.attachment.as_ref().ok_or(Unreadable)?.bytes();
        let (rosters, document) = match &saved.planning {
            Some(planning) => {
                let rosters = Rosters(serde_json::from_slice(attachment).map_err(|_| Unreadable)?);
                let document = rosters.document(&planning.plan, &saved.chart)?;
                (rosters, document)
            }
            None => {
                let (names, roster, rules) = migrate::read(attachment).ok_or(Unreadable)?;
                let mut rosters = Rosters::default();
                let stored = rosters.stored_plan(&names, &Rc::new(roster), rules);
                let document = rosters.document(&stored, &saved.chart)?;
                (rosters, document)
            }
        };
        let edits = saved
            .edits
            .convert(|stored| rosters.document(&stored.plan, &stored.chart))?;
        let progress = saved.planning.as_ref().map_or(
            Progress {
                seed: SEED,
                slices: 0,
            },
            |planning| planning.progress,
        );
        let people = document.plan.people.len();
        Unreadable::unless(
            progress.slices < MOST_SLICES && saved.picked.is_none_or(|person| person.0 < people),
        )?;

        let opened = match saved
            .planning
            .as_ref()
            .and_then(|planning| planning.opened.as_ref())
        {
            Some(opened) => rosters.document(&opened.plan, &opened.chart)?,
            None => {
                let Plan { roster, rules, .. } = &*document.plan;
                Document::open(
                    document.names.clone(),
                    Rc::clone(roster),
                    rules.clone(),
                    None,
                )
                .map_err(|_| Unreadable)?
            }
        };
        let shared = SharedState {
            opened,
            current: document.clone(),
            imports: Imports::default(),
        };
        let mut editor = Self::of(
            Rc::new(RefCell::new(shared)),
            Arrangement::new(document, edits, progress),
        );
        editor.robot = saved.robot;
        editor.cat = saved.cat;
        editor.reveal = saved.reveal;
        editor.picked = saved.picked;
        editor.shown_problem = saved.shown_problem;
        editor.remark = saved.remark;
        editor.awake = saved.awake;
        editor.settle();
        editor.kept = LastSaved {
            chart: saved.kept,
            plan_mark: editor.derived.plan_mark,
            is_exported: false,
        };
        if let Some(planning) = saved.planning {
            editor.resume(planning, &rosters)?;
        }
        Ok(editor)
    }

    fn resume(&mut self, planning: Planning, rosters: &Rosters) -> Result<(), Unreadable> {
        Unreadable::unless(
            planning
                .view_state
                .found
                .is_none_or(|person| person.0 < self.plan().people.len()),
        )?;
        Unreadable::unless(!planning.view_state.sheet.shows_draft() || planning.draft.is_some())?;
        self.arrangement.failure = planning.failure;
        self.kept.plan_mark = planning.kept_plan;
        self.kept.is_exported = planning.is_exported;
        self.view_state = planning.view_state;
        self.shared.borrow_mut().imports.waiting = planning.waiting;
        if let Some((stored, is_new)) = planning.draft {
            let roster = rosters.roster(&stored)?;
            self.shared.borrow_mut().imports.draft = Some(Draft {
                names: stored.names,
                roster,
                rules: stored.rules,
                is_new,
            });
            self.change_draft(|_| {});
        }
        // The file itself is not saved, so the sheet or table that was on screen stands.
        let listing = planning
            .listing
            .filter(|(question, ..)| !matches!(question, Question::Sheet | Question::Table));
        if let Some((question, ..)) = &listing {
            self.ask(question.clone());
        }
        self.field.restore(planning.field).ok_or(Unreadable)?;
        if let (Some(listing), Some((question, chosen, page))) = (&mut self.listing, listing) {
            Unreadable::unless(
                chosen
                    .last()
                    .is_none_or(|&last| last < listing.choices.len()),
            )?;
            if question != Question::People || chosen.is_empty() {
                listing.narrow(self.field.text());
            }
            listing.chosen = chosen;
            listing.page = page.min(listing.pages() - 1);
        }
        self.refresh_lists();
        self.settle();
        Ok(())
    }
}

//! A visit in a save. Its rosters are the attachment, held as they were read, so that a later
//! reader cannot renumber the people in a chart.

mod first;

use super::{Attention, Kept, Question, Remark, Tray, Visit};
use crate::game::{Attachment, Snapshot, Unreadable, Worth};
use crate::planner::inbox::{Draft, Inbox};
use crate::planner::office::{Cat, Robot};
use crate::planning::arrangement::{Arrangement, Edits, Progress};
use crate::planning::chart::{Chart, Desk, PersonId};
use crate::planning::document::{Before, Document, Names};
use crate::planning::plan::Plan;
use crate::planning::roster::{MOST_PEOPLE, Roster};
use crate::planning::rules::Rules;
use crate::planning::solver::Goal;
use crate::random::Seed;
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
struct Papers {
    names: Names,
    /// A place among the attachment's rosters.
    roster: usize,
    rules: Rules,
    before: Option<Rc<Before>>,
    goal: Option<Goal>,
}

#[derive(Serialize, Deserialize)]
struct StoredDocument {
    papers: Papers,
    chart: Chart,
}

/// All that the first revision's saves lack.
#[derive(Serialize, Deserialize)]
struct Planning {
    papers: Papers,
    /// What a new visit begins with.
    #[serde(default)]
    opened: Option<StoredDocument>,
    progress: Progress,
    failure: Option<String>,
    kept_plan: u32,
    is_exported: bool,
    attention: Attention,
    listing: Option<(Question, BTreeSet<usize>, usize)>,
    field: Contents,
    draft: Option<(Papers, bool)>,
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
    fn papers(&mut self, names: &Names, roster: &Rc<Roster>, rules: Rules) -> Papers {
        let known = self.0.iter().position(|known| Rc::ptr_eq(known, roster));
        self.0.extend(known.is_none().then(|| Rc::clone(roster)));
        Papers {
            names: names.clone(),
            roster: known.unwrap_or(self.0.len() - 1),
            rules,
            before: None,
            goal: None,
        }
    }

    fn store(&mut self, document: &Document) -> StoredDocument {
        let papers = self.papers(
            &document.names,
            &document.plan.roster,
            document.plan.settled_rules(),
        );
        StoredDocument {
            papers: Papers {
                before: document.before.clone(),
                goal: document.goal,
                ..papers
            },
            chart: document.chart.clone(),
        }
    }

    fn roster(&self, papers: &Papers) -> Result<Rc<Roster>, Unreadable> {
        let roster = self
            .0
            .get(papers.roster)
            .filter(|roster| roster.lines.len() <= MOST_PEOPLE + 1);
        roster.cloned().ok_or(Unreadable)
    }

    fn document(&self, papers: &Papers, chart: &Chart) -> Result<Document, Unreadable> {
        let plan = Plan::new(self.roster(papers)?, papers.rules.clone(), Desk::default())
            .map_err(|_| Unreadable)?;
        Unreadable::unless(plan.fits(chart))?;
        Unreadable::unless(
            papers
                .before
                .as_ref()
                .is_none_or(|before| before.desks.len() == plan.people.len()),
        )?;
        Ok(Document {
            names: papers.names.clone(),
            plan: Rc::new(plan),
            chart: chart.clone(),
            before: papers.before.clone(),
            goal: papers.goal,
        })
    }
}

impl Visit {
    pub fn snapshot(&self, worth: Worth) -> Snapshot {
        let mut rosters = Rosters::default();
        let StoredDocument { papers, chart } = rosters.store(self.document());
        let Ok(edits) = self
            .arrangement
            .edits
            .convert(|document| Ok::<_, Infallible>(rosters.store(document)));
        let Inbox { draft, waiting, .. } = &self.tray.borrow().inbox;
        let planning = Planning {
            papers,
            opened: Some(rosters.store(&self.tray.borrow().opened)),
            progress: self.arrangement.progress,
            failure: self.arrangement.failure.clone(),
            kept_plan: self.kept.plan_mark,
            is_exported: self.kept.is_exported,
            attention: self.attention.clone(),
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
                    rosters.papers(&draft.names, &draft.roster, draft.rules.clone()),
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
        snapshot.is_lasting = self.document().names.roster.is_some() || worth > Worth::Untouched;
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

    pub fn restored(seed: Seed, snapshot: &Snapshot) -> Result<Self, Unreadable> {
        let saved: Saved = snapshot.state()?;
        let attachment = snapshot.attachment.as_ref().ok_or(Unreadable)?.bytes();
        let (rosters, document) = match &saved.planning {
            Some(planning) => {
                let rosters = Rosters(serde_json::from_slice(attachment).map_err(|_| Unreadable)?);
                let document = rosters.document(&planning.papers, &saved.chart)?;
                (rosters, document)
            }
            None => {
                let (names, roster, rules) = first::read(attachment).ok_or(Unreadable)?;
                let mut rosters = Rosters::default();
                let papers = rosters.papers(&names, &Rc::new(roster), rules);
                let document = rosters.document(&papers, &saved.chart)?;
                (rosters, document)
            }
        };
        let edits = saved
            .edits
            .convert(|stored| rosters.document(&stored.papers, &stored.chart))?;
        let progress = saved
            .planning
            .as_ref()
            .map_or(Progress { seed, slices: 0 }, |planning| planning.progress);
        let people = document.plan.people.len();
        Unreadable::unless(
            progress.slices < MOST_SLICES && saved.picked.is_none_or(|person| person.0 < people),
        )?;

        let opened = match saved
            .planning
            .as_ref()
            .and_then(|planning| planning.opened.as_ref())
        {
            Some(opened) => rosters.document(&opened.papers, &opened.chart)?,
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
        let tray = Tray {
            opened,
            current: document.clone(),
            inbox: Inbox::default(),
        };
        let mut visit = Self::of(
            seed,
            Rc::new(RefCell::new(tray)),
            Arrangement::new(document, edits, progress),
        );
        visit.robot = saved.robot;
        visit.cat = saved.cat;
        visit.reveal = saved.reveal;
        visit.picked = saved.picked;
        visit.shown_problem = saved.shown_problem;
        visit.remark = saved.remark;
        visit.awake = saved.awake;
        visit.settle();
        visit.kept = Kept {
            chart: saved.kept,
            plan_mark: visit.derived.plan_mark,
            is_exported: false,
        };
        if let Some(planning) = saved.planning {
            visit.resume(planning, &rosters)?;
        }
        Ok(visit)
    }

    fn resume(&mut self, planning: Planning, rosters: &Rosters) -> Result<(), Unreadable> {
        Unreadable::unless(
            planning
                .attention
                .found
                .is_none_or(|person| person.0 < self.plan().people.len()),
        )?;
        Unreadable::unless(!planning.attention.sheet.shows_draft() || planning.draft.is_some())?;
        self.arrangement.failure = planning.failure;
        self.kept.plan_mark = planning.kept_plan;
        self.kept.is_exported = planning.is_exported;
        self.attention = planning.attention;
        self.tray.borrow_mut().inbox.waiting = planning.waiting;
        if let Some((papers, is_new)) = planning.draft {
            let roster = rosters.roster(&papers)?;
            self.tray.borrow_mut().inbox.draft = Some(Draft {
                names: papers.names,
                roster,
                rules: papers.rules,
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
        self.field.restore(planning.field)?;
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

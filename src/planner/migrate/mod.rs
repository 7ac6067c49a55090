//! Saves of the first two revisions, in which a plan was a game with a robot, and had no name.

mod first;

use super::draft::Draft;
use super::editor::{Incoming, Sheet, ViewState};
use super::stock::Cover;
use super::studio::{Cast, Cat, Robot, Walkers};
use crate::game::Snapshot;
use crate::planning::chart::{Chart, Desk};
use crate::planning::document::{Before, Names};
use crate::planning::files::stem;
use crate::planning::floor::WIDEST;
use crate::planning::moving;
use crate::planning::plan::Plan;
use crate::planning::roster::{MOST_ROWS, PersonKey, Roster};
use crate::planning::rules::Rules;
use crate::planning::seating_plan::{
    Earlier, LONGEST_TITLE, PrintOptions, RoomOrigin, SeatingPlan, Spot, UndoHistory, Viewpoint,
};
use crate::planning::solver::Goal;
use crate::ui::motion::Timer;
use jiff::civil::Date;
use serde::Deserialize;
use std::rc::Rc;

/// Older steps of Undo are let go, as they are in any plan.
const MOST_STEPS: usize = 200;

#[derive(Clone, Deserialize)]
struct OldPlan {
    names: Names,
    roster: usize,
    rules: Rules,
    before: Option<Before>,
    goal: Option<Goal>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldEdit {
    Swap(Desk, Desk),
    Shift { from: Desk, to: Desk },
    Replace(Chart),
    Revise { papers: Box<OldPlan>, chart: Chart },
}

#[derive(Deserialize)]
struct OldEdits {
    undoable: Vec<OldEdit>,
    redoable: Vec<OldEdit>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldView {
    sheet: Sheet,
    colour_by: Option<String>,
    viewpoint: Viewpoint,
}

/// What the second revision added.
#[derive(Deserialize)]
struct OldPlanning {
    papers: OldPlan,
    is_exported: bool,
    attention: OldView,
    draft: Option<(OldPlan, bool)>,
    waiting: Option<(String, Rules)>,
}

#[derive(Deserialize)]
struct OldSave {
    chart: Chart,
    kept: Chart,
    edits: OldEdits,
    robot: Robot,
    cat: Cat,
    reveal: Option<Timer>,
    awake: Timer,
    planning: Option<OldPlanning>,
}

pub struct Migrated {
    pub history: UndoHistory,
    pub incoming: Incoming,
    pub view: ViewState,
    /// For the studio's own people, and for a list that is too long for a room.
    pub studio: Option<Walkers>,
    pub goal: Option<Goal>,
    pub is_exported: bool,
}

/// A summary began with the list's file.
fn name_of(snapshot: &Snapshot) -> String {
    let first = snapshot.summary.split(" · ").next().unwrap_or_default();
    stem(first).chars().take(LONGEST_TITLE).collect()
}

pub fn cover(snapshot: &Snapshot) -> Cover {
    let mut cover = Cover {
        name: name_of(snapshot),
        ..Cover::default()
    };
    if let Ok(OldSave {
        chart, planning, ..
    }) = snapshot.state()
    {
        let floor = planning
            .and_then(|planning| planning.papers.rules.floor)
            .unwrap_or_default();
        cover.people = chart.seated().count();
        for (row, people) in chart.places.iter().enumerate().take(MOST_ROWS) {
            let signs = floor
                .get(row)
                .cloned()
                .unwrap_or_else(|| "x".repeat(people.len().min(WIDEST)));
            let mut people = people.iter();
            let sign = |sign: char| {
                if sign == 'x' && people.next().is_some_and(Option::is_some) {
                    'o'
                } else {
                    sign
                }
            };
            cover.desks.push(signs.chars().map(sign).collect());
        }
    }
    cover
}

struct Reader {
    rosters: Vec<Rc<Roster>>,
    base: SeatingPlan,
    is_in_the_studio: bool,
    today: Date,
}

impl Reader {
    fn bind(&self, old: &OldPlan) -> Option<Plan> {
        let roster = self
            .rosters
            .get(old.roster)
            .filter(|roster| roster.is_sound())?;
        Plan::new(Rc::clone(roster), old.rules.clone(), Desk::default()).ok()
    }

    fn plan(&self, old: &OldPlan, chart: &Chart) -> Option<SeatingPlan> {
        let bound = self.bind(old).filter(|bound| bound.fits(chart))?;
        let mut plan = self.base.holding(&bound, chart);
        if !self.is_in_the_studio {
            plan.fix_desks_in_place().ok()?;
        }
        // Where people sat before a newer list becomes an earlier arrangement.
        if let Some((before, floor)) = old.before.as_ref().zip(plan.floor().ok()) {
            let last = plan.list.lines.len() as u32;
            let leavers = Vec::from_iter(before.leavers.iter().zip((last + 1..).map(PersonKey)));
            let stayers = bound
                .people
                .iter()
                .zip(&before.desks)
                .filter_map(|(person, desk)| plan.list.lines[person.record].key.zip(*desk));
            let desks = stayers.chain(leavers.iter().map(|&((_, desk), key)| (key, *desk)));
            let seats = desks
                .filter_map(|(key, desk)| Some((key, Spot::of(floor.cells[floor.seat(desk)?]))))
                .collect();
            plan.former = leavers
                .into_iter()
                .map(|((name, _), key)| (key, name.clone()))
                .collect();
            plan.earlier.push(Rc::new(Earlier {
                date: self.today,
                floor: floor.written(),
                seats,
            }));
        }
        Some(plan)
    }

    /// The plans that these edits lead to, from the last edit on, as long as they are of the user's own people.
    fn walk(&self, mut old: OldPlan, mut chart: Chart, edits: Vec<OldEdit>) -> Vec<SeatingPlan> {
        let is_own = old.names.roster.is_some();
        let apply = |edit: OldEdit| {
            match edit {
                OldEdit::Swap(first, second) if chart.has(first) && chart.has(second) => {
                    chart.swap(first, second)
                }
                OldEdit::Shift { from, to } if chart.has(from) && to.row < chart.places.len() => {
                    moving::shift(&mut chart, from, to)
                }
                OldEdit::Replace(other) => chart = other,
                OldEdit::Revise {
                    papers,
                    chart: other,
                } if papers.names.roster.is_some() == is_own => (old, chart) = (*papers, other),
                _ => return None,
            }
            self.plan(&old, &chart)
        };
        edits
            .into_iter()
            .rev()
            .take(MOST_STEPS)
            .map_while(apply)
            .collect()
    }
}

pub fn read(snapshot: &Snapshot, attachment: &[u8], today: Date) -> Option<Migrated> {
    let OldSave {
        chart,
        kept,
        edits,
        robot,
        cat,
        reveal,
        awake,
        planning,
    } = snapshot.state().ok()?;
    let (rosters, planning) = match planning {
        Some(planning) => (serde_json::from_slice(attachment).ok()?, planning),
        None => {
            let (names, roster, rules) = first::read(attachment)?;
            let papers = OldPlan {
                names,
                roster: 0,
                rules,
                before: None,
                goal: None,
            };
            (
                vec![Rc::new(roster)],
                OldPlanning {
                    papers,
                    is_exported: false,
                    attention: OldView::default(),
                    draft: None,
                    waiting: None,
                },
            )
        }
    };
    let OldPlanning {
        papers,
        is_exported,
        attention,
        draft,
        waiting,
    } = planning;
    let print = PrintOptions {
        viewpoint: attention.viewpoint,
        ..PrintOptions::default()
    };
    let is_example = papers.names.roster.is_none() && attention.sheet == Sheet::Chart;
    let mut reader = Reader {
        rosters,
        base: SeatingPlan {
            name: name_of(snapshot),
            room: RoomOrigin::Own,
            print,
            ..SeatingPlan::default()
        },
        is_in_the_studio: is_example,
        today,
    };
    reader.is_in_the_studio |= reader.plan(&papers, &chart).is_none();
    let plan = reader.plan(&papers, &chart)?;
    let [undone, redone] = [edits.undoable, edits.redoable]
        .map(|edits| reader.walk(papers.clone(), chart.clone(), edits));
    let mut plans = undone.iter().rev().chain([&plan]).chain(&redone);
    let mut history = UndoHistory::of(plans.next()?);
    plans.for_each(|plan| history.record(plan));
    // If the steps to redo are too large to keep, the plan itself matters more.
    if !redone.iter().all(|_| history.undo().is_some()) {
        history = UndoHistory::of(&plan);
    }
    let draft = draft
        .filter(|_| !reader.is_in_the_studio)
        .and_then(|(old, is_new)| {
            let own = Draft::of_plan(&plan);
            let roster = Rc::clone(reader.rosters.get(old.roster)?);
            Some(if is_new {
                Draft {
                    file: Some(old.names.roster.unwrap_or_default()),
                    roster,
                    rules: Rules::none(),
                    ..own
                }
            } else {
                own
            })
        });
    let sheet = Some(attention.sheet)
        .filter(|sheet| !reader.is_in_the_studio && (draft.is_some() || !sheet.shows_draft()))
        .unwrap_or_default();
    let cast = if papers.names.roster.is_none() {
        Cast::Fictional
    } else {
        Cast::Real
    };
    Some(Migrated {
        history,
        incoming: Incoming {
            draft,
            waiting,
            pending: None,
        },
        view: ViewState {
            sheet,
            colour_by: attention.colour_by,
            ..ViewState::default()
        },
        studio: reader.is_in_the_studio.then_some(Walkers {
            robot,
            cat,
            reveal,
            awake,
            cast,
        }),
        goal: papers.goal,
        is_exported: is_exported && kept == chart,
    })
}

//! The planner's state: the robot that turns the chart on, and the sheets on which the plan is edited.

mod answers;
mod columns;
mod export;
mod listing;
mod panel;
mod people;
mod preview;
mod questions;
mod room;
mod rules;
mod saved;
mod sheets;
mod studio;

pub use columns::{COLUMNS_ON_A_PAGE, Purpose};
pub use listing::{CHOICES_ON_A_PAGE, Listing};
pub use panel::{Colouring, PanelList};
pub use preview::{LEFT_OUT_ON_A_PAGE, PEOPLE_ON_A_PAGE, preview_pages};
pub use questions::{Question, RuleKind, column_label};
pub use room::{Room, Tool, desk_at_cell, extent};
pub use rules::RULES_ON_A_PAGE;
pub use sheets::Sheet;
pub use studio::Remark;

use super::camera::{Camera, DeskInView};
use super::error::PlannerError;
use super::grid::Grid;
use super::imports::{ImportSource, Imported, Imports};
use super::office::{Cat, Office, Robot};
use super::print::{self, Viewpoint};
use super::targets::{REDO, SAVE, SAVE_PLAN, UNDO};
use crate::game::{Attachment, Effects, FileKind};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::arrangement::{Arrangement, Edits, Progress};
use crate::planning::chart::{Chart, Desk, PersonId};
use crate::planning::document::Document;
use crate::planning::plan::{Mismatch, Plan};
use crate::planning::roster::{LONGEST_NAME, Roster};
use crate::random::Seed;
use crate::scene::{Point, SECOND, Sound, Target};
use crate::ui::Event;
use crate::ui::field::TextField;
use crate::ui::motion::Timer;
use crate::words::Message;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// Left alone for this long, the cat goes to sleep, and so can the program.
const AWAKE_TICKS: i32 = 120 * SECOND;
/// The view is much wider than it is deep.
const VIEW_SHAPE: usize = 2;

/// What the planner and its editor share, so that a dropped file can build on the current plan.
pub struct SharedState {
    /// As it came from its files. A new editor begins with it.
    pub opened: Document,
    pub current: Document,
    pub imports: Imports,
}

/// Which sheet, page and part of the room is on screen, and how it is shown.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewState {
    pub sheet: Sheet,
    /// Of the preview, or of the Columns or the Rules sheet.
    pub page: usize,
    pub column: usize,
    /// The line that is chosen in the preview.
    pub person: Option<usize>,
    pub room: Room,
    pub camera: Camera,
    pub list: PanelList,
    pub list_page: usize,
    pub colour_by: Option<String>,
    pub viewpoint: Viewpoint,
    pub found: Option<PersonId>,
}

/// The chart as it was opened or last saved.
#[derive(Clone)]
struct LastSaved {
    chart: Chart,
    plan_mark: u32,
    is_exported: bool,
}

/// All that follows from the document and the camera, kept so that a frame need not work it out.
#[derive(Default)]
pub struct Derived {
    changes: u64,
    plan: Option<Rc<Plan>>,
    plan_mark: u32,
    pub notes: Vec<Message>,
    pub grid: Grid,
    pub office: Office,
    pub pages: Vec<Camera>,
    pub desks: Vec<DeskInView>,
    /// Where whoever is held would break a rule.
    pub bad_desks: Vec<Desk>,
    pub colouring: Option<Colouring>,
    /// The lines of the list beside the door.
    pub lines: Vec<String>,
    /// The lines of the draft that would be seated.
    pub outcome: Option<Result<Vec<usize>, Mismatch>>,
}

pub struct Editor {
    pub shared: Rc<RefCell<SharedState>>,
    pub arrangement: Arrangement,
    pub view_state: ViewState,
    pub derived: Derived,
    /// The choices on screen, if a question is being asked.
    pub listing: Option<Listing>,
    pub field: TextField,
    pub robot: Robot,
    pub cat: Cat,
    pub picked: Option<PersonId>,
    pub shown_problem: usize,
    pub remark: Option<Remark>,
    /// `Some` while the chart is on.
    reveal: Option<Timer>,
    kept: LastSaved,
    /// The files being written hold the chart, and not the rules alone.
    is_exporting_chart: bool,
    /// Where the pointer went down.
    aim: Option<(Target, Point)>,
    awake: Timer,
    /// The rosters of the last save, which are written again only when they change.
    attachment: RefCell<Option<(Vec<Rc<Roster>>, Attachment)>>,
}

/// A checksum of the people and the rules.
fn mark_of(plan: &Plan) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(plan.settled_rules().to_json().as_bytes());
    for person in &plan.people {
        let line = &plan.roster.lines[person.record];
        hasher.update(plan.roster.written_name(line).as_bytes());
        hasher.update(if line.shows_remark { b"+" } else { b"" });
        hasher.update(
            &person
                .years
                .map_or(0, |years| years.0.to_bits())
                .to_le_bytes(),
        );
    }
    hasher.finalize()
}

/// Searches begin here, as those of `glyphcade seat` do, so a list always gets the same first seating.
const SEED: Seed = Seed(0);

impl Editor {
    pub fn new(shared: Rc<RefCell<SharedState>>) -> Self {
        let document = shared.borrow().opened.clone();
        let mut editor = Self::of(
            shared,
            Arrangement::new(
                document,
                Edits::default(),
                Progress {
                    seed: SEED,
                    slices: 0,
                },
            ),
        );
        editor.settle();
        editor.keep(false);
        editor
    }

    fn of(shared: Rc<RefCell<SharedState>>, arrangement: Arrangement) -> Self {
        Self {
            shared,
            arrangement,
            view_state: ViewState::default(),
            derived: Derived::default(),
            listing: None,
            field: TextField::new(String::new(), LONGEST_NAME),
            robot: Robot::in_the_lobby(),
            cat: Cat::new(SEED.stream("cat")),
            picked: None,
            shown_problem: 0,
            remark: None,
            reveal: None,
            kept: LastSaved {
                chart: Chart::default(),
                plan_mark: 0,
                is_exported: false,
            },
            is_exporting_chart: false,
            aim: None,
            awake: Timer::default(),
            attachment: RefCell::default(),
        }
    }

    pub fn document(&self) -> &Document {
        &self.arrangement.document
    }

    pub fn plan(&self) -> &Plan {
        &self.document().plan
    }

    fn keep(&mut self, is_exported: bool) {
        self.kept = LastSaved {
            chart: self.document().chart.clone(),
            plan_mark: self.derived.plan_mark,
            is_exported,
        };
    }

    pub fn differs_from_files(&self) -> bool {
        let is_opening = self.arrangement.is_searching() && !self.arrangement.can_undo();
        !is_opening
            && (self.document().chart != self.kept.chart
                || self.derived.plan_mark != self.kept.plan_mark)
    }

    pub fn is_exported(&self) -> bool {
        self.kept.is_exported && !self.differs_from_files()
    }

    pub fn wake(&mut self) {
        self.awake = Timer::new(AWAKE_TICKS);
    }

    pub fn is_in_the_studio(&self) -> bool {
        self.view_state.sheet == Sheet::Chart && self.listing.is_none()
    }

    pub fn is_awake(&self) -> bool {
        self.arrangement.is_searching()
            || self.is_in_the_studio() && (self.awake.running() || self.cat.walker.is_walking())
    }

    /// Brings all that is derived up to date.
    fn settle(&mut self) {
        if self.derived.changes != self.arrangement.changes {
            self.derived.changes = self.arrangement.changes;
            self.follow_document();
        }
        let projection = self.view_state.camera.projection(&self.derived.grid);
        self.derived.desks = projection.desks(&self.derived.grid);
        self.mark_bad_desks();
    }

    fn follow_document(&mut self) {
        let document = self.document().clone();
        let plan = &document.plan;
        let derived = &mut self.derived;
        let old = derived.plan.replace(Rc::clone(plan));
        let is_new_plan = old.as_ref().is_none_or(|old| !Rc::ptr_eq(old, plan));
        if is_new_plan {
            derived.plan_mark = mark_of(plan);
            derived.notes = document.notes();
            derived.notes.extend(print::font_warning(plan));
        }
        let size = std::mem::replace(
            &mut derived.grid,
            Grid::new(plan, &document.chart, VIEW_SHAPE),
        )
        .size;
        derived.office.furnish(&derived.grid);
        derived.office.clear_away(&mut self.robot.0);
        derived.office.clear_away(&mut self.cat.walker);
        derived.pages = Camera::pages(&derived.grid, plan.floor.is_some());
        let camera = &mut self.view_state.camera;
        if is_new_plan && size != derived.grid.size || camera.page >= derived.pages.len() {
            *camera = derived.pages.first().copied().unwrap_or_default();
        }
        if old.is_some_and(|old| {
            !Rc::ptr_eq(&old.roster, &plan.roster) || old.people.len() != plan.people.len()
        }) {
            self.picked = None;
            self.view_state.found = None;
        }
        self.shown_problem = self
            .shown_problem
            .min(self.arrangement.problems.len().saturating_sub(1));
        self.shared.borrow_mut().current = document;
        if self.arrangement.failure.is_some() {
            self.view_state.list = PanelList::Notes;
            self.view_state.list_page = 0;
        }
        self.refresh_lists();
    }

    /// Takes a new document, or says why there can be none.
    fn revise(&mut self, revised: Result<Document, Mismatch>) -> Result<(), PlannerError> {
        let document = revised.map_err(PlannerError::because)?;
        self.arrangement.revise(document);
        Ok(())
    }

    /// A file that was asked for, or a pasted list.
    pub fn take_file(
        &mut self,
        file: &UserFile,
        kind: FileKind,
        hints: &Hints,
    ) -> Result<(), PlannerError> {
        self.wake();
        let current = &self.arrangement.document;
        let taken = self.shared.borrow_mut().imports.take(
            current,
            file,
            kind,
            hints,
            ImportSource::Opened,
        )?;
        match taken {
            Imported::Document(document) => self.adopt(document),
            Imported::Draft => self.show_draft(),
            Imported::Waiting => self.turn_to(Sheet::Rules),
        }
        self.settle();
        Ok(())
    }

    fn adopt(&mut self, document: Document) {
        self.shared.borrow_mut().opened = document.clone();
        self.view_state.list = match &document.before {
            Some(before) if before.notes.is_empty() => PanelList::Moves,
            _ => PanelList::Notes,
        };
        self.arrangement.revise(document);
        self.step_inside();
        self.turn_to(Sheet::Chart);
    }

    pub fn react(&mut self, event: Event, effects: &mut Effects) {
        self.wake();
        self.remark = None;
        let tab = if let Event::Activate(target) = event {
            Sheet::behind(target)
        } else {
            None
        };
        let done = match (event, tab) {
            (_, Some(sheet)) => self.press_tab(sheet),
            (Event::Answer(answer), _) => {
                self.hear(answer);
                Ok(())
            }
            (Event::Activate(SAVE), _) => self.export_chart(effects),
            (Event::Activate(SAVE_PLAN), _) => self.save_plan(effects),
            (Event::Activate(target @ (UNDO | REDO)), _) => {
                self.step_through_edits(target);
                Ok(())
            }
            _ if self.listing.is_some() => self.react_in_listing(event),
            _ => match self.view_state.sheet {
                Sheet::Columns => self.react_in_columns(event),
                Sheet::Preview => self.react_in_preview(event),
                Sheet::Rules => self.react_in_rules(event, effects),
                Sheet::Room => self.react_in_room(event),
                Sheet::Chart | Sheet::People => self.react_in_studio(event),
            },
        };
        if let Err(refusal) = done {
            effects.notice = Some(refusal.into());
            effects.play(Sound::Refusal);
        }
        self.settle();
    }

    fn step_through_edits(&mut self, target: Target) {
        self.picked = None;
        self.remark = if target == UNDO {
            (!self.arrangement.undo()).then_some(Remark::NothingToUndo)
        } else {
            (!self.arrangement.redo()).then_some(Remark::NothingToRedo)
        };
        if self.view_state.sheet != Sheet::Chart {
            self.turn_to(self.view_state.sheet);
        }
    }
}

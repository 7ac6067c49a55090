//! An open plan. Every change to it goes through [`Editor::commit`], which checks it and makes it one step of Undo.

mod alphabets;
mod answers;
mod chart;
mod choices;
mod chooser;
mod columns;
mod derived;
mod earlier;
mod explaining;
mod files;
mod new_plans;
mod people;
mod preferences;
mod presenting;
mod preview;
mod printing;
mod prompts;
mod questions;
mod room;
mod rules;
mod saved;
mod saved_rooms;
mod screen;
mod selecting;
mod sheets;
pub use chart::PanelList;
pub use chooser::Choices;
pub use columns::Purpose;
pub use derived::{Derived, ListedPerson, PRESENT_VIEW, SEATING_VIEW};
pub use explaining::Explanation;
pub use people::{CELLS_IN_A_ROW, COLUMNS_IN_VIEW, TableCell, TableView};
pub use preferences::PreferenceKind;
pub use printing::plan_export;
pub use prompts::Prompt;
pub use questions::{Question, RuleKind, column_label};
pub use room::{DeskTool, RoomView, between, cell_of, extent, target_of};
pub use sheets::{Opening, Sheet};

use super::actions::{InPlans, InQuestion, Step};
use super::camera::Camera;
use super::draft::Draft;
use super::error::PlannerError;
use super::stock::SharedStock;
use super::studio::Studio;
use crate::game::library::Filing;
use crate::game::{Attachment, Effects};
use crate::planning::arrangement::{Arrangement, Progress};
use crate::planning::days::Day;
use crate::planning::document::Document;
use crate::planning::plan::Plan;
use crate::planning::roster::LONGEST_NAME;
use crate::planning::roster::PersonKey;
use crate::planning::rules::{Preference, Rules};
use crate::planning::seating_plan::{Losses, PlanError, SeatingPlan, UndoHistory};
use crate::planning::solver::Goal;
use crate::random::Seed;
use crate::scene::{Point, Target};
use crate::ui::field::TextField;
use crate::ui::{Answer, Command, Event};
use crate::words::msg;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

/// Searches begin here, as those of `glyphcade seat` do, so a list always gets the same first seating.
const SEED: Seed = Seed(0);
pub type Done = Result<(), PlannerError>;

/// What stands in front of the sheet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overlay {
    /// With the answers that are ticked.
    Question(Question, BTreeSet<usize>),
    Prompt(Prompt),
    /// With the room whose Delete has been pressed once.
    Rooms(Option<usize>),
    Explanation(Explanation),
}

/// What is on screen, and how it is shown. None of it is part of the plan.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewState {
    pub sheet: Sheet,
    pub overlay: Option<Overlay>,
    pub camera: Camera,
    pub list: Option<PanelList>,
    pub colour_by: Option<String>,
    /// The one day whose people are shown and printed.
    pub day: Option<Day>,
    pub picked: Option<PersonKey>,
    pub found: Option<PersonKey>,
    pub shown_problem: usize,
    pub table: TableView,
    pub room: RoomView,
    /// The column and the line that are chosen in a list that is being checked.
    pub column: usize,
    pub line: Option<usize>,
    /// The earlier arrangement that History shows, in place of the present one.
    pub earlier: Option<usize>,
    pub page: usize,
    pub is_private: bool,
    /// Those whom Present has picked since everyone last had a turn, and how many picks there have ever been.
    pub called_on: Vec<PersonKey>,
    pub picks: u64,
}

/// A change that would take something away, while the user is asked about it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pending {
    pub plan: SeatingPlan,
    goal: Option<Goal>,
}

/// What is on its way into the plan.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Incoming {
    pub draft: Option<Draft>,
    /// Rules for a plan that has no people yet, with the name of their file.
    pub waiting: Option<(String, Rules)>,
    pub pending: Option<Pending>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// The studio's people, or an empty plan that nobody asked for. It joins My plans once it is changed there.
    #[default]
    Unlisted,
    /// Its name was made up, so its first list may give it a better one.
    Unnamed,
    Named,
}

pub struct Editor {
    pub stock: SharedStock,
    pub plan: SeatingPlan,
    pub arrangement: Arrangement,
    pub history: Rc<UndoHistory>,
    pub incoming: Rc<Incoming>,
    pub view: ViewState,
    pub derived: Derived,
    pub field: TextField,
    /// `Some` while the chart is shown in the studio, with its robot.
    pub studio: Option<Studio>,
    pub standing: Standing,
    /// The checksum of the plan when it was last exported, and of the one whose files are being written.
    exported: Option<u32>,
    exporting: Option<u32>,
    /// Where the pointer went down.
    aim: Option<(Target, Point)>,
    /// The last save's attachment, which is written again only when what it holds has changed.
    attachment: RefCell<Option<(saved::Attached, Attachment)>>,
}

impl Editor {
    /// `bound` is what binding the plan gave.
    fn new(
        stock: SharedStock,
        mut plan: SeatingPlan,
        bound: Plan,
        goal: Option<Goal>,
        progress: Progress,
    ) -> Self {
        plan.list = Rc::clone(&bound.roster);
        let arrangement = Arrangement::new(plan.document(Rc::new(bound), goal), progress);
        plan.take_seats(&arrangement.document.plan, &arrangement.document.chart);
        let mut editor = Self {
            stock,
            history: Rc::new(UndoHistory::of(&plan)),
            plan,
            arrangement,
            incoming: Rc::default(),
            view: ViewState::default(),
            derived: Derived::default(),
            field: TextField::new(String::new(), LONGEST_NAME),
            studio: None,
            standing: Standing::Unlisted,
            exported: None,
            exporting: None,
            aim: None,
            attachment: RefCell::default(),
        };
        editor.note_moves();
        editor
    }

    /// A plan with nothing to undo, which is not in My plans yet.
    pub fn holding(
        stock: &SharedStock,
        mut plan: SeatingPlan,
        goal: Option<Goal>,
    ) -> Result<Self, PlannerError> {
        plan.seated_on.get_or_insert(stock.borrow().today);
        plan.count_years_to(stock.borrow().today);
        let bound = plan.bind()?;
        Ok(Self::new(
            Rc::clone(stock),
            plan,
            bound,
            goal,
            Progress::new(SEED),
        ))
    }

    pub fn document(&self) -> &Document {
        &self.arrangement.document
    }

    /// The people who are to be seated, and what the rules say of each.
    pub fn bound(&self) -> &Plan {
        &self.document().plan
    }

    pub fn has_people(&self) -> bool {
        !self.plan.list.lines.is_empty()
    }

    fn has_desks_for_all(&self) -> bool {
        let bound = self.bound();
        bound.rules.days.is_some()
            || bound
                .floor
                .as_ref()
                .is_none_or(|floor| floor.cells.len() >= bound.people.len())
    }

    pub fn is_exported(&self) -> bool {
        self.exported.is_some() && self.exported == Some(self.history.checksum())
    }

    pub fn today(&self) -> Date {
        self.stock.borrow().today
    }

    fn incoming_mut(&mut self) -> &mut Incoming {
        Rc::make_mut(&mut self.incoming)
    }

    fn set_text(&mut self, text: &str) {
        self.field = TextField::new(text.to_owned(), LONGEST_NAME.max(text.chars().count()));
    }

    fn note_moves(&mut self) {
        self.arrangement.document.before = self.plan.before(self.bound()).map(Rc::new);
        self.derived.is_stale = true;
    }

    /// Changes a copy of the plan, and takes that. Nobody moves, and whoever has no desk gets one.
    fn change(&mut self, edit: impl FnOnce(&mut SeatingPlan) -> Result<(), PlanError>) -> Done {
        self.change_losing(&Losses::default(), edit)
    }

    /// The same, where the user has asked for these losses.
    fn change_losing(
        &mut self,
        asked: &Losses,
        edit: impl FnOnce(&mut SeatingPlan) -> Result<(), PlanError>,
    ) -> Done {
        let mut next = self.plan.clone();
        edit(&mut next)?;
        if !Rc::ptr_eq(&next.list, &self.plan.list) {
            next.settle_people(&self.plan);
        }
        self.propose(next, Some(Goal::Around), asked)
    }

    /// Takes a changed plan, unless it would lose a person or a rule that the user did not ask to lose.
    fn propose(&mut self, plan: SeatingPlan, goal: Option<Goal>, asked: &Losses) -> Done {
        let losses = Losses::between(&self.plan, &plan);
        if losses.people.iter().all(|key| asked.people.contains(key))
            && losses.rules.iter().all(|id| asked.rules.contains(id))
            && losses
                .preferences
                .iter()
                .all(|index| asked.preferences.contains(index))
        {
            return self.commit(plan, goal).map(drop);
        }
        plan.bind()?;
        self.incoming_mut().pending = Some(Pending { plan, goal });
        Ok(())
    }

    /// Returns whether anything changed, or may yet.
    fn commit(&mut self, mut next: SeatingPlan, goal: Option<Goal>) -> Result<bool, PlannerError> {
        next.grow_room()?;
        let old = &self.document().plan;
        let is_bound = Rc::ptr_eq(&next.list, &self.plan.list) && next.rules == self.plan.rules;
        let bound = if is_bound {
            Rc::clone(old)
        } else {
            Rc::new(next.bind()?)
        };
        next.list = Rc::clone(&bound.roster);
        if goal == Some(Goal::Around) {
            next.spare_waiting_desks(&bound);
        }
        // A search that is under way goes on, unless this change asks for another.
        let goal = goal
            .filter(|&goal| goal != Goal::Around)
            .or(self.document().goal)
            .or(goal);
        // New neighbours are new since the seating that is being replaced, if that is about to be kept.
        if goal == Some(Goal::Afresh) && next.rules.prefer.contains(&Preference::NewNeighbours) {
            next.date_seats(&self.plan, self.today());
        }
        let arrangement = Arrangement::new(
            next.document(bound, goal),
            Progress::new(self.arrangement.progress.seed),
        );
        next.take_seats(&arrangement.document.plan, &arrangement.document.chart);
        if arrangement.is_searching() || next.seats != self.plan.seats {
            next.date_seats(&self.plan, self.today());
        }
        let has_changed = arrangement.is_searching() || next != self.plan;
        if has_changed {
            Rc::make_mut(&mut self.history).record(&next);
            if self.standing == Standing::Unlisted && self.studio.is_none() {
                self.standing = Standing::Unnamed;
            }
        }
        (self.plan, self.arrangement) = (next, arrangement);
        self.note_moves();
        Ok(has_changed)
    }

    /// Lets the search go on, or with `is_stopped` ends it. Its result belongs to the step that began it.
    fn search(&mut self, is_stopped: bool) {
        if !self.arrangement.is_searching() {
            return;
        }
        if is_stopped {
            self.arrangement.stop()
        } else {
            self.arrangement.search()
        }
        if !self.arrangement.is_searching() {
            self.plan.take_seats(
                &self.arrangement.document.plan,
                &self.arrangement.document.chart,
            );
            Rc::make_mut(&mut self.history).amend(&self.plan);
            self.note_moves();
        }
    }

    fn step_through_history(&mut self, command: Command) -> Done {
        self.search(true);
        let history = Rc::make_mut(&mut self.history);
        let (plan, bound) = match command {
            Command::Undo => history.undo().ok_or(PlannerError::NothingToUndo)?,
            _ => history.redo().ok_or(PlannerError::NothingToRedo)?,
        };
        let (plan, bound) = plan.counted_to(bound, self.today());
        self.arrangement = Arrangement::new(
            plan.document(Rc::new(bound), None),
            self.arrangement.progress,
        );
        self.plan = plan;
        self.note_moves();
        self.incoming_mut().draft = None;
        self.open_sheet(if self.view.sheet.shows_draft() {
            Sheet::People
        } else {
            self.view.sheet
        });
        Ok(())
    }

    fn answer_pending(&mut self, event: Event) -> Done {
        let Some(answer @ (InQuestion::Confirm | InQuestion::Cancel)) = event.action() else {
            return Ok(());
        };
        match self
            .incoming_mut()
            .pending
            .take()
            .filter(|_| answer == InQuestion::Confirm)
        {
            Some(Pending { plan, goal }) => self.commit(plan, goal).map(drop),
            None => Ok(()),
        }
    }

    fn react(&mut self, event: Event, effects: &mut Effects) -> Done {
        if let Event::Answer(answer) = event {
            self.exported = self
                .exporting
                .take()
                .filter(|_| answer == Answer::Exported)
                .or(self.exported);
            return Ok(());
        } else if event.action() == Some(Step::MyPlans) {
            self.save_cell()?;
            effects.filings.push(Filing::Close);
            return Ok(());
        } else if self.incoming.pending.is_some() {
            return self.answer_pending(event);
        }
        match self.view.overlay.clone() {
            Some(Overlay::Question(question, chosen)) => {
                return self.react_in_chooser(event, question, chosen, effects);
            }
            Some(Overlay::Prompt(prompt)) => return self.react_in_prompt(event, prompt, effects),
            Some(Overlay::Rooms(doomed)) => return self.react_in_rooms(event, doomed, effects),
            Some(Overlay::Explanation(_)) => return self.react_in_explanation(event),
            None => {}
        }
        match (event.action(), event.action(), event.action()) {
            (Some(command @ (Command::Undo | Command::Redo)), ..) => {
                self.step_through_history(command)
            }
            (Some(Command::Save), ..) => self.export_chart(effects),
            (_, Some(step), _) => self.take_step(step, effects),
            (.., Some(InPlans::Rename)) => self.prompt(Prompt::PlanName),
            _ => match self.view.sheet {
                Sheet::People => {
                    let was_seated = self.has_desks_for_all();
                    self.react_in_people(event)?;
                    if was_seated && !self.has_desks_for_all() {
                        effects.notice = Some(msg!("planner-needs-a-desk"));
                    }
                    Ok(())
                }
                Sheet::Room => self.react_in_room(event),
                Sheet::Rules => self.react_in_rules(event, effects),
                Sheet::Chart => self.react_on_chart(event, effects),
                Sheet::Print => self.react_in_print(event),
                Sheet::Present => self.react_in_present(event, effects),
                Sheet::History => self.react_in_history(event, effects),
                Sheet::Columns | Sheet::Preview | Sheet::Changes => {
                    self.react_in_draft(event, effects)
                }
            },
        }
    }
}

//! In the studio: the trigger that turns the chart on, and moving people on the chart.

use super::{Editor, Question, SEED};
use crate::planner::camera::{Projection, VIEW};
use crate::planner::error::PlannerError;
use crate::planner::office::{INSIDE_THE_DOOR, LOBBY, TRIGGER};
use crate::planner::targets::{
    COLOUR, FIND, FIX, LIST, MORE, NEXT_PAGE, NEXT_PROBLEM, PIN, PREVIOUS_PAGE, RESET, ROW,
    SHUFFLE, STOP, TO_LOBBY, TO_STUDIO, VIEWPOINT, ZOOM_IN, ZOOM_OUT, turned,
};
use crate::planning::chart::{Desk, PersonId};
use crate::planning::check::bad_desks;
use crate::planning::rules::Fixed;
use crate::planning::solver::Goal;
use crate::scene::{Point, Target};
use crate::ui::motion::Timer;
use crate::ui::{Control, Event};
use serde::{Deserialize, Serialize};

/// How long the rows take to fill, whatever the number of rules.
const REVEAL_TICKS: i32 = 100;

/// Why the last action did less than was asked.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    RowsHaveNoGaps,
    NothingToUndo,
    NothingToRedo,
    AlreadyComputed,
    NobodyPicked,
    NobodyToPin,
    RowIsFull,
    NothingBetter,
    NoOther,
    Searching,
}

impl Editor {
    pub fn is_chart_on(&self) -> bool {
        self.reveal.is_some()
    }

    /// How many rules have filled their rows. One more than all of them seats those whom none
    /// claims, and the next runs the check.
    pub fn rules_applied(&self) -> usize {
        let steps = self.plan().rules.rule.len() + 2;
        match self.reveal {
            Some(timer) if timer.running() => {
                1 + (steps - 1) * timer.elapsed() as usize / REVEAL_TICKS as usize
            }
            Some(_) => steps,
            None => 0,
        }
    }

    pub fn is_checked(&self) -> bool {
        self.reveal.is_some_and(|timer| !timer.running()) && !self.arrangement.is_searching()
    }

    /// Who is to be seen at a desk just now.
    pub fn seen_at(&self, desk: Desk) -> Option<PersonId> {
        let plan = self.plan();
        let turn_of = |person: PersonId| {
            plan.claims(person)
                .first()
                .copied()
                .unwrap_or(plan.rules.rule.len())
        };
        self.document()
            .chart
            .at(desk)
            .filter(|&person| turn_of(person) < self.rules_applied())
    }

    pub fn desk_at(&self, target: Target) -> Option<Desk> {
        Some(
            self.derived
                .desks
                .iter()
                .find(|shown| shown.target == Some(target))?
                .desk,
        )
    }

    pub fn person_at(&self, target: Target) -> Option<PersonId> {
        self.seen_at(self.desk_at(target)?)
    }

    pub fn projection(&self) -> Projection {
        self.view_state.camera.projection(&self.derived.grid)
    }

    pub(super) fn mark_bad_desks(&mut self) {
        let held = self
            .aim
            .and_then(|(target, _)| self.person_at(target))
            .filter(|_| self.picked.is_none())
            .or(self.picked);
        let choices = self
            .derived
            .desks
            .iter()
            .filter(|shown| shown.target.is_some())
            .map(|shown| shown.desk);
        let bad = held.map(|held| bad_desks(self.plan(), &self.document().chart, held, choices));
        self.derived.bad_desks = bad.unwrap_or_default();
    }

    /// Brings someone into view. One who has no desk is picked up, to be given one.
    pub(super) fn show_person(&mut self, person: PersonId) {
        self.view_state.found = Some(person);
        match self.document().chart.desk_of(person) {
            Some(desk) => self.view_state.camera.show(&self.derived.grid, desk),
            None => self.picked = Some(person),
        }
    }

    fn follow_trigger(&mut self) {
        let is_inside = TRIGGER.contains(self.robot.0.at());
        self.reveal = is_inside.then(|| self.reveal.unwrap_or(Timer::new(REVEAL_TICKS)));
        self.picked = self.picked.filter(|_| is_inside);
    }

    fn move_person(&mut self, person: PersonId, onto: Target) {
        if let Some(to) = self.desk_at(onto) {
            self.arrangement.put(person, to);
            self.remark = self
                .document()
                .chart
                .at(to)
                .is_none()
                .then_some(Remark::RowsHaveNoGaps);
        } else if let Some(row) = ROW.number_of(onto) {
            self.remark = (!self.arrangement.file_in(person, row - 1)).then_some(Remark::RowIsFull);
        }
        self.picked = None;
    }

    /// The first press finds the problem on show, if it is out of view.
    fn turn_to_problem(&mut self) {
        let camera = self.view_state.camera;
        for step in 0..2 {
            let problems = &self.arrangement.problems;
            self.shown_problem = (self.shown_problem + step) % problems.len().max(1);
            let person = problems
                .get(self.shown_problem)
                .and_then(|problem| problem.person());
            if let Some(desk) = person.and_then(|person| self.document().chart.desk_of(person)) {
                self.view_state.camera.show(&self.derived.grid, desk);
            }
            if self.view_state.camera != camera {
                break;
            }
        }
    }

    /// Fixes whoever is picked at their desk, or frees them.
    fn toggle_pin(&mut self) -> Result<(), PlannerError> {
        let picked = self.picked.take();
        let Some((person, desk)) =
            picked.and_then(|person| Some((person, self.document().chart.desk_of(person)?)))
        else {
            self.remark = Some(Remark::NobodyToPin);
            return Ok(());
        };
        let plan = self.plan();
        let mut rules = plan.settled_rules();
        match plan.pins_of(person).next() {
            Some(pin) => rules.remove(pin.rule),
            None => rules.fixed.push(Fixed {
                person: plan.reference(person),
                row: desk.row + 1,
                desk: desk.place + 1,
            }),
        }
        self.revise_rules(rules)
    }

    fn rearrange(&mut self, target: Target) {
        let arrangement = &mut self.arrangement;
        let (has_changed, otherwise) = match target {
            RESET => (
                arrangement.pursue(Goal::Afresh, SEED),
                Remark::AlreadyComputed,
            ),
            FIX => (
                arrangement.pursue(Goal::Nearest, arrangement.progress.seed),
                Remark::NothingBetter,
            ),
            _ => (arrangement.another(), Remark::NoOther),
        };
        self.picked = None;
        self.remark = (!has_changed).then_some(otherwise);
    }

    fn walk(&mut self, room: Target) {
        let aim = self
            .aim
            .take()
            .filter(|&(pressed, _)| pressed == room)
            .map(|(_, at)| at);
        let projection = self.projection();
        let goal = match aim {
            Some(at) if VIEW.contains(at) && self.is_chart_on() && !projection.has_targets() => {
                return self.view_state.camera.zoom_by(&self.derived.grid, 1, at);
            }
            Some(at) if VIEW.contains(at) => {
                Projection::whole(&self.derived.grid).point(projection.on_floor(at))
            }
            Some(at) => at,
            None if room == TO_STUDIO => INSIDE_THE_DOOR,
            None => LOBBY.centre(),
        };
        self.robot.walk_to(&self.derived.office, goal);
        self.picked = None;
    }

    fn press(&mut self, target: Target) -> Result<(), PlannerError> {
        let grid = &self.derived.grid;
        let view_state = &mut self.view_state;
        match target {
            PREVIOUS_PAGE | NEXT_PAGE => {
                view_state.camera.page =
                    turned(target, view_state.camera.page, self.derived.pages.len());
                view_state.camera = self
                    .derived
                    .pages
                    .get(view_state.camera.page)
                    .copied()
                    .unwrap_or_default();
            }
            ZOOM_IN => view_state.camera.zoom_by(grid, 1, VIEW.centre()),
            ZOOM_OUT => view_state.camera.zoom_by(grid, -1, VIEW.centre()),
            MORE => view_state.list_page += 1,
            VIEWPOINT => view_state.viewpoint = view_state.viewpoint.other(),
            FIND => self.ask(Question::Find),
            COLOUR => self.ask(Question::Colour),
            NEXT_PROBLEM => self.turn_to_problem(),
            STOP => self.arrangement.stop(),
            _ if LIST.word_of(target).is_some() => {
                if let Some(list) = LIST.word_of(target).and_then(|word| word.parse().ok()) {
                    self.show_list(list);
                }
            }
            _ if self.arrangement.is_searching() => self.remark = Some(Remark::Searching),
            RESET | FIX | SHUFFLE => self.rearrange(target),
            PIN => return self.toggle_pin(),
            _ => match (self.picked, self.person_at(target)) {
                (Some(person), _) => self.move_person(person, target),
                (None, Some(person)) => self.picked = Some(person),
                (None, None) => self.remark = Some(Remark::NobodyPicked),
            },
        }
        Ok(())
    }

    pub(super) fn react_in_studio(&mut self, event: Event) -> Result<(), PlannerError> {
        match event {
            Event::Press(target, at) => {
                self.aim = Some((target, at));
                return Ok(());
            }
            Event::Activate(room @ (TO_STUDIO | TO_LOBBY)) => self.walk(room),
            // A tap that is over within one tick still moves the robot.
            Event::Control(Control::Move(direction)) => {
                self.robot.push(&self.derived.office, direction.step());
                self.follow_trigger();
            }
            _ if !self.is_chart_on() => {}
            Event::Wheel(steps, at) => {
                self.view_state
                    .camera
                    .zoom_by(&self.derived.grid, steps as isize, at)
            }
            Event::Drop {
                from: TO_STUDIO,
                offset,
                ..
            } => self.view_state.camera = self.view_state.camera.panned(&self.derived.grid, offset),
            Event::Drop {
                from,
                onto: Some(onto),
                ..
            } if from != onto && !self.arrangement.is_searching() => {
                if let Some(person) = self.person_at(from) {
                    self.move_person(person, onto);
                }
            }
            Event::Activate(target)
            | Event::Drop {
                from: target,
                onto: Some(_),
                ..
            } => {
                self.aim = None;
                return self.press(target);
            }
            _ => {}
        }
        self.aim = None;
        Ok(())
    }

    /// One tick, with the robot pushed this way.
    pub fn advance(&mut self, way: Point) {
        if self.arrangement.is_searching() {
            self.arrangement.search();
            if !self.arrangement.is_searching() {
                self.settle();
                if !self.arrangement.can_undo() {
                    self.keep(false);
                }
            }
        }
        if !self.is_in_the_studio() {
            return;
        }
        self.awake.tick();
        if way != Point::default() {
            self.robot.push(&self.derived.office, way);
            self.wake();
        }
        self.robot.tick();
        self.cat.tick(&self.derived.office);
        self.follow_trigger();
        if let Some(timer) = &mut self.reveal {
            timer.tick();
        }
    }
}

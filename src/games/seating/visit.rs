//! A walk through the studio: the trigger that turns the chart on, and the manager's hands on it.

use super::arrangement::{Arrangement, Desk};
use super::export;
use super::office::{Cat, LOBBY, Robot, TRIGGER};
use super::pages::Pages;
use super::plan::{Chart, PersonId, Plan};
use super::targets::{NEXT_PAGE, NEXT_PROBLEM, PREVIOUS_PAGE, RESET, ROW, SAVE, TO_LOBBY, TO_STUDIO, UNDO};
use super::view;
use crate::stage::motion::Timer;
use crate::stage::{Control, Event, Export, Game, Held, Phase, Point, Request, SECOND, Scene, Setup, Target, Ui};
use serde_json::{Value, json};
use std::rc::Rc;

/// How long the rows take to fill, whatever the number of rules.
const REVEAL_TICKS: i32 = 100;
/// Left alone for this long, the cat goes to sleep, and so can the program.
const AWAKE_TICKS: i32 = 120 * SECOND;

pub struct Visit {
    pub setup: Setup,
    /// The names of the files in use, for the opening card and the bar.
    pub source: String,
    has_begun: bool,
    pub robot: Robot,
    pub cat: Cat,
    pub arrangement: Arrangement,
    pub pages: Pages,
    /// `Some` while the chart is on.
    reveal: Option<Timer>,
    pub picked: Option<PersonId>,
    pub shown_problem: usize,
    pub remark: Option<&'static str>,
    /// The chart as it was opened or last saved.
    kept: Chart,
    /// Where the pointer went down on the floor.
    aim: Option<(Target, Point)>,
    awake: Timer,
}

impl Visit {
    pub fn new(setup: Setup, plan: Rc<Plan>, source: String) -> Self {
        let arrangement = Arrangement::new(plan);
        Self {
            setup,
            source,
            has_begun: false,
            robot: Robot::in_the_lobby(),
            cat: Cat::new(setup.seed.stream("cat")),
            pages: Pages::new(&arrangement.chart),
            kept: arrangement.chart.clone(),
            arrangement,
            reveal: None,
            picked: None,
            shown_problem: 0,
            remark: None,
            aim: None,
            awake: Timer::default(),
        }
    }

    pub fn is_chart_on(&self) -> bool {
        self.reveal.is_some()
    }

    /// How many rules have filled their rows. One more than all of them seats those whom none claims, and the next
    /// runs the check.
    pub fn rules_applied(&self) -> usize {
        let steps = self.arrangement.plan.rules.rules.len() + 2;
        self.reveal.map_or(0, |timer| 1 + (steps - 1) * timer.elapsed() as usize / REVEAL_TICKS as usize)
    }

    pub fn is_checked(&self) -> bool {
        self.reveal.is_some_and(|timer| !timer.running())
    }

    /// Who is to be seen at a desk just now.
    pub fn seen_at(&self, desk: Desk) -> Option<PersonId> {
        let plan = &self.arrangement.plan;
        let turn_of = |person: PersonId| plan.claims(person).first().copied().unwrap_or(plan.rules.rules.len());
        self.arrangement.occupant(desk).filter(|&person| turn_of(person) < self.rules_applied())
    }

    pub fn desk_at(&self, target: Target) -> Option<Desk> {
        self.pages.desk_at(&self.arrangement.chart, target)
    }

    fn follow_trigger(&mut self) {
        self.reveal = TRIGGER.contains(self.robot.0.at()).then(|| self.reveal.unwrap_or(Timer::new(REVEAL_TICKS)));
        self.picked = self.picked.filter(|_| self.reveal.is_some());
    }

    fn move_person(&mut self, from: Desk, onto: Target) {
        match (self.desk_at(onto), ROW.number_of(onto)) {
            (Some(to), _) => {
                self.arrangement.put(from, to);
                self.remark =
                    self.arrangement.occupant(to).is_none().then_some("Rows fill from the left, with no gaps.");
            }
            (_, Some(row)) => self.arrangement.file_in(from, row - 1),
            _ => {}
        }
        self.picked = None;
    }

    fn turn_to_problem(&mut self, step: usize) {
        let problems = &self.arrangement.problems;
        self.shown_problem = (self.shown_problem + step) % problems.len().max(1);
        if let Some(desk) =
            problems.get(self.shown_problem).and_then(|problem| self.arrangement.desk_of(problem.person()?))
        {
            self.pages.show(&self.arrangement.chart, desk);
        }
    }

    fn edit(&mut self, event: Event) -> Option<Request> {
        let picked_desk = self.picked.and_then(|person| self.arrangement.desk_of(person));
        match event {
            Event::Activate(SAVE) | Event::Shortcut('P') => {
                let Arrangement { plan, chart, problems, .. } = &self.arrangement;
                let (csv, picture) = (export::csv(plan, chart, problems), view::wall_chart(plan, chart, problems));
                self.kept = chart.clone();
                return Some(Request::Export(Export { name: "seating-chart", csv, picture }));
            }
            Event::Activate(UNDO) | Event::Shortcut('U') => {
                (self.picked, self.remark) =
                    (None, (!self.arrangement.can_undo()).then_some("There is nothing to undo."));
                self.arrangement.undo();
            }
            Event::Activate(RESET) | Event::Shortcut('R') => {
                (self.picked, self.remark) =
                    (None, (!self.arrangement.reset()).then_some("This is the computed plan already."));
            }
            Event::Activate(PREVIOUS_PAGE) | Event::Shortcut('Q') => self.pages.turn(&self.arrangement.chart, -1),
            Event::Activate(NEXT_PAGE) | Event::Shortcut('E') => self.pages.turn(&self.arrangement.chart, 1),
            Event::Activate(NEXT_PROBLEM) => {
                // The first press finds the problem on show, if it is on another page.
                let page = self.pages.current;
                self.turn_to_problem(0);
                self.turn_to_problem(usize::from(self.pages.current == page));
            }
            Event::Drop { from, onto: Some(onto), .. } if from != onto => self.move_person(self.desk_at(from)?, onto),
            Event::Activate(target) | Event::Drop { onto: Some(target), .. } => {
                match (picked_desk, self.desk_at(target)) {
                    (Some(from), _) => self.move_person(from, target),
                    (None, Some(desk)) if self.seen_at(desk).is_some() => self.picked = self.seen_at(desk),
                    (None, _) => self.remark = Some("Pick someone first, then their new place."),
                }
            }
            _ => {}
        }
        self.pages.turn(&self.arrangement.chart, 0);
        self.shown_problem = self.shown_problem.min(self.arrangement.problems.len().saturating_sub(1));
        None
    }
}

impl Game for Visit {
    fn phase(&self) -> Phase {
        if self.has_begun { Phase::Playing } else { Phase::Ready }
    }

    fn handle(&mut self, event: Event) -> Option<Request> {
        (self.awake, self.remark) = (Timer::new(AWAKE_TICKS), None);
        match event {
            Event::Activate(Target::START) => self.has_begun = true,
            _ if !self.has_begun => {}
            Event::Press(target, at) => self.aim = Some((target, at)),
            Event::Activate(room @ (TO_STUDIO | TO_LOBBY)) => {
                let middle = if room == TO_STUDIO { Point::new(400, 392) } else { LOBBY.centre() };
                self.robot
                    .walk_to(self.aim.take().filter(|&(pressed, _)| pressed == room).map_or(middle, |(_, at)| at));
                self.picked = None;
            }
            // A tap that is over within one tick still moves the robot.
            Event::Control(Control::Move(direction)) => {
                self.robot.push(direction.step());
                self.follow_trigger();
            }
            _ if self.is_chart_on() => return self.edit(event),
            _ => {}
        }
        None
    }

    fn animating(&self) -> bool {
        self.has_begun && (self.awake.running() || self.cat.walker.is_walking())
    }

    fn tick(&mut self, Held(way): Held) -> Option<Request> {
        self.awake.tick();
        if way != Point::default() && self.steering() {
            self.robot.push(way);
            self.awake = Timer::new(AWAKE_TICKS);
        }
        self.robot.tick();
        self.cat.tick();
        self.follow_trigger();
        self.reveal.iter_mut().for_each(|timer| _ = timer.tick());
        None
    }

    /// While someone is picked up, the arrows choose their desk.
    fn steering(&self) -> bool {
        self.has_begun && self.picked.is_none()
    }

    fn has_unsaved_work(&self) -> bool {
        self.arrangement.chart != self.kept
    }

    fn draggable(&self, target: Target) -> bool {
        self.desk_at(target).and_then(|desk| self.seen_at(desk)).is_some()
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        if self.has_begun { view::play(scene, ui, self) } else { view::opening(scene, ui, self) }
    }

    fn state(&self) -> Value {
        let Arrangement { plan, chart, problems, .. } = &self.arrangement;
        let place = |at: Point| json!({ "x": at.x, "y": at.y });
        json!({
            "chart_visible": self.is_chart_on(), "rows": if self.is_chart_on() { plan.names(chart) } else { Vec::new() },
            "success": self.is_checked().then_some(problems.is_empty()), "page": self.pages.current + 1,
            "robot": place(self.robot.0.at()), "cat": place(self.cat.walker.at()),
        })
    }
}

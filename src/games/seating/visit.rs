//! A walk through the studio: the trigger that turns the chart on, and the manager's hands on it.

use super::arrangement::{Arrangement, Desk, Edits};
use super::office::{Cat, LOBBY, Robot, TRIGGER};
use super::pages::Pages;
use super::papers::Papers;
use super::plan::{Chart, PersonId};
use super::targets::{NEXT_PAGE, NEXT_PROBLEM, PREVIOUS_PAGE, RESET, ROW, TO_LOBBY, TO_STUDIO};
use crate::stage::motion::Timer;
use crate::stage::text::counted;
use crate::stage::{Answer, Control, Event, Point, SECOND, Seed, Target, Unreadable};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// How long the rows take to fill, whatever the number of rules.
const REVEAL_TICKS: i32 = 100;
/// Left alone for this long, the cat goes to sleep, and so can the program.
const AWAKE_TICKS: i32 = 120 * SECOND;

/// Why the last action did less than was asked.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    RowsHaveNoGaps,
    NothingToUndo,
    NothingToRedo,
    AlreadyComputed,
    NobodyPicked,
}

/// A visit in a save. Its papers are the attachment.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    chart: Chart,
    kept: Chart,
    edits: Edits,
    robot: Robot,
    cat: Cat,
    pages: Pages,
    reveal: Option<Timer>,
    picked: Option<PersonId>,
    shown_problem: usize,
    remark: Option<Remark>,
    awake: Timer,
}

pub struct Visit {
    pub papers: Rc<Papers>,
    pub robot: Robot,
    pub cat: Cat,
    pub arrangement: Arrangement,
    pub pages: Pages,
    /// `Some` while the chart is on.
    reveal: Option<Timer>,
    pub picked: Option<PersonId>,
    pub shown_problem: usize,
    pub remark: Option<Remark>,
    /// The chart as it was opened or last saved.
    kept: Chart,
    /// Where the pointer went down on the floor.
    aim: Option<(Target, Point)>,
    awake: Timer,
}

impl Visit {
    pub fn new(seed: Seed, papers: Rc<Papers>) -> Self {
        let arrangement = Arrangement::new(Rc::clone(&papers.plan));
        Self {
            papers,
            robot: Robot::in_the_lobby(),
            cat: Cat::new(seed.stream("cat")),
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

    pub fn saved(&self) -> Saved {
        Saved {
            chart: self.arrangement.chart.clone(),
            kept: self.kept.clone(),
            edits: self.arrangement.edits.clone(),
            robot: self.robot.clone(),
            cat: self.cat.clone(),
            pages: self.pages,
            reveal: self.reveal,
            picked: self.picked,
            shown_problem: self.shown_problem,
            remark: self.remark,
            awake: self.awake,
        }
    }

    pub fn restored(saved: Saved, papers: Rc<Papers>) -> Result<Self, Unreadable> {
        let arrangement = Arrangement::restored(Rc::clone(&papers.plan), saved.chart, saved.edits)?;
        Unreadable::unless(
            saved
                .picked
                .is_none_or(|person| arrangement.desk_of(person).is_some()),
        )?;
        Unreadable::unless(saved.pages.current < saved.pages.count(&arrangement.chart))?;
        Ok(Self {
            papers,
            robot: saved.robot,
            cat: saved.cat,
            arrangement,
            pages: saved.pages,
            reveal: saved.reveal,
            picked: saved.picked,
            shown_problem: saved.shown_problem,
            remark: saved.remark,
            kept: saved.kept,
            aim: None,
            awake: saved.awake,
        })
    }

    pub fn head_count(&self) -> String {
        format!(
            "{} · {}",
            self.papers.title(),
            counted(self.papers.plan.roster.people.len(), "name")
        )
    }

    pub fn differs_from_files(&self) -> bool {
        self.arrangement.chart != self.kept
    }

    pub fn is_chart_on(&self) -> bool {
        self.reveal.is_some()
    }

    /// How many rules have filled their rows. One more than all of them seats those whom none claims, and the next
    /// runs the check.
    pub fn rules_applied(&self) -> usize {
        let steps = self.arrangement.plan.rules.rules.len() + 2;
        self.reveal.map_or(0, |timer| {
            1 + (steps - 1) * timer.elapsed() as usize / REVEAL_TICKS as usize
        })
    }

    pub fn is_checked(&self) -> bool {
        self.reveal.is_some_and(|timer| !timer.running())
    }

    /// Who is to be seen at a desk just now.
    pub fn seen_at(&self, desk: Desk) -> Option<PersonId> {
        let plan = &self.arrangement.plan;
        let turn_of = |person: PersonId| {
            plan.claims(person)
                .first()
                .copied()
                .unwrap_or(plan.rules.rules.len())
        };
        self.arrangement
            .occupant(desk)
            .filter(|&person| turn_of(person) < self.rules_applied())
    }

    pub fn desk_at(&self, target: Target) -> Option<Desk> {
        self.pages.desk_at(&self.arrangement.chart, target)
    }

    fn follow_trigger(&mut self) {
        self.reveal = TRIGGER
            .contains(self.robot.0.at())
            .then(|| self.reveal.unwrap_or(Timer::new(REVEAL_TICKS)));
        self.picked = self.picked.filter(|_| self.reveal.is_some());
    }

    fn move_person(&mut self, from: Desk, onto: Target) {
        match (self.desk_at(onto), ROW.number_of(onto)) {
            (Some(to), _) => {
                self.arrangement.put(from, to);
                self.remark = self
                    .arrangement
                    .occupant(to)
                    .is_none()
                    .then_some(Remark::RowsHaveNoGaps);
            }
            (_, Some(row)) => self.arrangement.file_in(from, row - 1),
            _ => {}
        }
        self.picked = None;
    }

    fn turn_to_problem(&mut self, step: usize) {
        let problems = &self.arrangement.problems;
        self.shown_problem = (self.shown_problem + step) % problems.len().max(1);
        if let Some(desk) = problems
            .get(self.shown_problem)
            .and_then(|problem| self.arrangement.desk_of(problem.person()?))
        {
            self.pages.show(&self.arrangement.chart, desk);
        }
    }

    /// `change` says whether it could do anything.
    fn rearrange(&mut self, change: fn(&mut Arrangement) -> bool, otherwise: Remark) {
        self.picked = None;
        if !change(&mut self.arrangement) {
            self.remark = Some(otherwise);
        }
    }

    fn edit(&mut self, event: Event) {
        let picked_desk = self
            .picked
            .and_then(|person| self.arrangement.desk_of(person));
        match event {
            Event::Activate(Target::UNDO) => {
                self.rearrange(Arrangement::undo, Remark::NothingToUndo)
            }
            Event::Activate(Target::REDO) => {
                self.rearrange(Arrangement::redo, Remark::NothingToRedo)
            }
            Event::Activate(RESET) => self.rearrange(Arrangement::reset, Remark::AlreadyComputed),
            Event::Activate(PREVIOUS_PAGE) => self.pages.turn(&self.arrangement.chart, -1),
            Event::Activate(NEXT_PAGE) => self.pages.turn(&self.arrangement.chart, 1),
            Event::Activate(NEXT_PROBLEM) => {
                // The first press finds the problem on show, if it is on another page.
                let page = self.pages.current;
                self.turn_to_problem(0);
                self.turn_to_problem(usize::from(self.pages.current == page));
            }
            Event::Drop {
                from,
                onto: Some(onto),
                ..
            } if from != onto => {
                if let Some(desk) = self.desk_at(from) {
                    self.move_person(desk, onto);
                }
            }
            Event::Activate(target)
            | Event::Drop {
                onto: Some(target), ..
            } => match (picked_desk, self.desk_at(target)) {
                (Some(from), _) => self.move_person(from, target),
                (None, Some(desk)) if self.seen_at(desk).is_some() => {
                    self.picked = self.seen_at(desk)
                }
                (None, _) => self.remark = Some(Remark::NobodyPicked),
            },
            _ => {}
        }
        self.pages.turn(&self.arrangement.chart, 0);
        self.shown_problem = self
            .shown_problem
            .min(self.arrangement.problems.len().saturating_sub(1));
    }

    pub fn wake(&mut self) {
        self.awake = Timer::new(AWAKE_TICKS);
    }

    pub fn is_awake(&self) -> bool {
        self.awake.running() || self.cat.walker.is_walking()
    }

    pub fn react(&mut self, event: Event) {
        self.wake();
        self.remark = None;
        match event {
            // The chart counts as saved only once the host says that it is.
            Event::Answer(Answer::Exported) => self.kept = self.arrangement.chart.clone(),
            Event::Answer(Answer::ExportFailed) | Event::Activate(Target::SAVE) => {}
            Event::Press(target, at) => self.aim = Some((target, at)),
            Event::Activate(room @ (TO_STUDIO | TO_LOBBY)) => {
                let middle = if room == TO_STUDIO {
                    Point::new(400, 392)
                } else {
                    LOBBY.centre()
                };
                self.robot.walk_to(
                    self.aim
                        .take()
                        .filter(|&(pressed, _)| pressed == room)
                        .map_or(middle, |(_, at)| at),
                );
                self.picked = None;
            }
            // A tap that is over within one tick still moves the robot.
            Event::Control(Control::Move(direction)) => {
                self.robot.push(direction.step());
                self.follow_trigger();
            }
            _ if self.is_chart_on() => self.edit(event),
            _ => {}
        }
    }

    /// One tick, with the robot pushed this way.
    pub fn advance(&mut self, way: Point) {
        self.awake.tick();
        if way != Point::default() {
            self.robot.push(way);
            self.wake();
        }
        self.robot.tick();
        self.cat.tick();
        self.follow_trigger();
        if let Some(timer) = &mut self.reveal {
            timer.tick();
        }
    }
}

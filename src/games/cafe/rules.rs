//! A visit: the room as it is just now, the work that gets done in it, and how it ends.
//!
//! What the player can do is in `actions`.

mod actions;

pub use actions::HUSH_FOCUS;

use super::crowd::{Crowd, Surroundings};
use super::events::{self, Happening, Schedule};
use super::levels::{RECIPES, Recipe};
use super::noise::{Cause, Noise, Source};
use super::student::{Kit, Student, Treat};
use super::task::{Conditions, Drawback, Fit, Lighting, Task, Work};
use super::venue::{BACK_SEATS, Furniture, Light, Power, SEATS, SeatId, Venue, path};
use crate::game::walker::Walker;
use crate::game::{Level, Pace, Setup, Unreadable};
use crate::scene::{Direction, SECOND};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const WALKING_SPEED: i32 = 240;
/// The café has been open this long when the student comes in.
const WARM_UP_TICKS: i32 = 30 * SECOND;
const REMARK_TICKS: i32 = 3 * SECOND;
/// The sun crosses the windows in this long, and then begins again.
const SUN_TICKS: i32 = 160 * SECOND;
const EARSHOT: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Seat(SeatId),
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    Studying(SeatId),
    GoingTo(SeatId),
    /// On the way to the counter or in its queue, for so many ticks at the till with nothing to order.
    Queueing {
        dithered: i32,
    },
    /// At the hatch, for so many ticks.
    Collecting {
        waited: i32,
    },
    WalkingOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    OutOfFocus,
    OutOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Moved,
    Bought(Treat),
    Hushed,
    Provoked,
    Finished(Work),
}

/// What came of an action, where the picture alone does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    NoSeatThatWay,
    SeatTaken,
    BeatenToIt,
    TooDear(Treat),

    Undecided,
    NobodyToHush,
    JustHushed,
    Hushed,
    Provoked,
    BatteryFlat,
    TaskDone,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Visit {
    pub level: Level,
    pub crowd: Crowd,
    pub schedule: Schedule,
    /// Worked out again on every tick.
    #[serde(skip)]
    pub sources: Vec<Source>,
    pub student: Student,
    pub walker: Walker,
    pub errand: Errand,
    /// Where the student last sat. Their books hold it until they sit somewhere else.
    pub books: SeatId,
    /// Ordered, and not yet collected or paid for.
    pub order: Vec<Treat>,
    pub now: i32,
    /// `None` at a relaxed pace.
    pub deadline: Option<i32>,
    pub ending: Option<Ending>,
    pub hush_ready_at: i32,
    remark: Option<(Remark, i32)>,
    /// Focus once a second, and what the student did when.
    pub focus_trace: Vec<i32>,
    pub deeds: Vec<(i32, Deed)>,
    /// Points of fit lost to each drawback, summed over ticks.
    pub held_back: BTreeMap<Drawback, i64>,
    pub ticks_on_foot: i32,
}

impl Visit {
    pub fn new(setup: Setup, kit: Kit) -> Self {
        let recipe = setup.level.of(&RECIPES);
        let mut tasks: Vec<Task> = recipe
            .tasks
            .iter()
            .map(|&(work, seconds)| Task::new(work, seconds))
            .collect();
        if setup.level > Level::FIRST {
            tasks = setup.seed.stream("tasks").shuffled(tasks);
        }
        // The student begins on the stool by the counter.
        let seat = SeatId(0);
        let walker = Walker::standing(recipe.venue.seat(seat).at, Direction::Down);
        let mut crowd = Crowd::new(setup.seed.stream("crowd"), -WARM_UP_TICKS);
        for now in -WARM_UP_TICKS..0 {
            crowd.tick(&Surroundings {
                recipe,
                now,
                is_rush: false,
                student_at: walker.at(),
                students_seats: [Some(seat), None],
            });
        }
        let student = Student::new(kit, tasks);
        let mut visit = Self {
            level: setup.level,
            crowd,
            schedule: Schedule::new(setup.seed.stream("events")),
            sources: Vec::new(),
            focus_trace: vec![student.focus_percent()],
            student,
            walker,
            errand: Errand::Studying(seat),
            books: seat,
            order: Vec::new(),
            now: 0,
            deadline: (setup.pace == Pace::Normal).then_some(recipe.seconds * SECOND),
            ending: None,
            hush_ready_at: 0,
            remark: None,
            deeds: Vec::new(),
            held_back: BTreeMap::new(),
            ticks_on_foot: 0,
        };
        visit.listen();
        visit
    }

    pub fn single(setup: Setup) -> Self {
        Self::new(
            setup,
            Kit {
                money: setup.level.of(&RECIPES).money,
                ..Kit::default()
            },
        )
    }

    /// Checks a visit from a save, and works out what the save leaves out.
    pub fn resume(&mut self) -> Result<(), Unreadable> {
        let aim = if let Place::Seat(seat) = self.destination() {
            seat
        } else {
            self.books
        };
        let wanted = self
            .crowd
            .customers
            .iter()
            .filter_map(|customer| customer.wanted_seat());
        Unreadable::unless(wanted.chain([aim, self.books]).all(|seat| seat.0 < SEATS))?;
        Unreadable::unless(self.student.in_hand < self.student.tasks.len())?;
        self.listen();
        Ok(())
    }

    pub fn recipe(&self) -> &'static Recipe {
        self.level.of(&RECIPES)
    }

    pub fn venue(&self) -> Venue {
        self.recipe().venue
    }

    pub fn seat(&self) -> Option<SeatId> {
        if let Errand::Studying(seat) = self.errand {
            Some(seat)
        } else {
            None
        }
    }

    /// Where the student is or is going.
    pub fn destination(&self) -> Place {
        match self.errand {
            Errand::Studying(seat) | Errand::GoingTo(seat) => Place::Seat(seat),
            Errand::Queueing { .. } | Errand::Collecting { .. } | Errand::WalkingOut => {
                Place::Counter
            }
        }
    }

    pub fn count(&self, is_counted: impl Fn(Deed) -> bool) -> usize {
        self.deeds
            .iter()
            .filter(|&&(_, deed)| is_counted(deed))
            .count()
    }

    pub fn is_open(&self, seat: SeatId) -> bool {
        self.crowd.holder_of(seat).is_none()
    }

    pub fn happening(&self) -> Option<Happening> {
        self.schedule.current(self.now)
    }

    /// Headphones hide it.
    pub fn warning(&self) -> Option<(Happening, i32)> {
        self.schedule
            .coming(self.now)
            .filter(|_| !self.student.wears_headphones)
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
            .filter(|(_, at)| self.now < at + REMARK_TICKS)
            .map(|(remark, _)| remark)
    }

    /// How far along the back row the sun has come, in hundredths of a seat.
    pub fn sun(&self) -> i32 {
        100 * BACK_SEATS as i32 * (self.now % SUN_TICKS) / SUN_TICKS
    }

    pub fn lighting(&self, seat: SeatId) -> Lighting {
        match (self.venue().seat(seat).light, self.happening()) {
            (Light::Dim, _)
            | (Light::Window, Some(Happening::Cloud))
            | (Light::Lamp, Some(Happening::PowerCut)) => Lighting::Dim,
            (Light::Window, Some(Happening::Sunshine)) => Lighting::Sun,
            (Light::Window, _) if self.sun() / 100 == seat.0 as i32 => Lighting::Sun,
            (Light::Window | Light::Lamp, _) => Lighting::Good,
        }
    }

    pub fn has_power(&self, seat: SeatId) -> bool {
        self.venue().seat(seat).power == Power::Socket
            && self.happening() != Some(Happening::PowerCut)
    }

    pub fn noise(&self, seat: SeatId) -> Noise {
        let seat = self.venue().seat(seat);
        Noise::at(seat.at, &self.sources).muffled(if seat.furniture == Furniture::Booth {
            60
        } else {
            100
        })
    }

    /// Headphones are no help with a call.
    pub fn fit_with(&self, seat: SeatId, work: Work, headphones: bool) -> Fit {
        let at = self.venue().seat(seat).at;
        let listeners = self.crowd.customers.iter().filter(|customer| {
            customer.seat().is_some() && customer.walker.at().distance(at) < EARSHOT
        });
        work.fit(Conditions {
            furniture: self.venue().seat(seat).furniture,
            noise: self
                .noise(seat)
                .muffled(if headphones && work != Work::Call {
                    50
                } else {
                    100
                }),
            lighting: self.lighting(seat),
            has_power: self.has_power(seat),
            battery: Student::percent(self.student.battery),
            listeners: listeners.count() as i32,
            sitting: if self.seat() == Some(seat) {
                self.student.sitting
            } else {
                0
            },
        })
    }

    pub fn fit(&self, seat: SeatId, work: Work) -> Fit {
        self.fit_with(seat, work, self.student.wears_headphones)
    }

    /// How the work in hand is going, if the student is seated.
    pub fn felt(&self) -> Option<Fit> {
        Some(self.fit(self.seat()?, self.student.work()))
    }

    /// The noise of the student's own call. It is drawn and heard, and counts against them only by who overhears it.
    pub fn own_noise(&self) -> Option<Source> {
        let is_calling = self.seat().is_some() && self.student.work() == Work::Call;
        is_calling.then(|| Source {
            cause: Cause::Call,
            at: self.walker.at(),
            loudness: 80,
            reach: EARSHOT,
        })
    }

    /// Whether anything is still to be seen.
    pub fn is_live(&self) -> bool {
        self.ending.is_none() || self.errand == Errand::WalkingOut && self.walker.is_walking()
    }

    pub fn tick(&mut self) {
        self.walker.advance(WALKING_SPEED);
        if self.ending.is_some() {
            return;
        }
        let recipe = self.recipe();
        self.now += 1;
        self.schedule.tick(self.now, recipe.event_gap);
        self.crowd.tick(&Surroundings {
            recipe,
            now: self.now,
            is_rush: self.happening() == Some(Happening::Rush),
            student_at: self.walker.at(),
            students_seats: [Some(self.books), self.seat()],
        });
        self.run_errand();
        self.listen();
        self.work();
        if self.student.tasks.iter().all(Task::is_done) {
            self.ending = Some(Ending::Finished);
        } else if self.student.focus == 0 {
            self.ending = Some(Ending::OutOfFocus);
            self.errand = Errand::WalkingOut;
            self.walker
                .follow(path(self.walker.at(), recipe.venue.door()));
        } else if Some(self.now) == self.deadline {
            self.ending = Some(Ending::OutOfTime);
        }
        if self.now % SECOND == 0 || self.ending.is_some() {
            self.focus_trace.push(self.student.focus_percent());
        }
    }

    fn work(&mut self) {
        let (task, work, wore_headphones) = (
            self.student.in_hand,
            self.student.work(),
            self.student.wears_headphones,
        );
        let has_power = self.seat().is_some_and(|seat| self.has_power(seat));
        self.student
            .run_battery(self.seat().is_some() && work == Work::Typing, has_power);
        if wore_headphones && !self.student.wears_headphones {
            self.say(Remark::BatteryFlat);
        }
        let Some(fit) = self.felt() else {
            return self.ticks_on_foot += 1;
        };
        self.student.work_for_a_tick(fit, self.recipe().drain);
        if let Some(drawback) = fit.drawback {
            *self.held_back.entry(drawback).or_default() += i64::from(100 - fit.percent);
        }
        if self.student.tasks[task].is_done() {
            self.deeds.push((self.now, Deed::Finished(work)));
        }
    }

    fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, self.now));
    }

    fn listen(&mut self) {
        let (venue, happening) = (self.venue(), self.happening());
        let people = self
            .crowd
            .customers
            .iter()
            .filter_map(|customer| customer.source())
            .filter(|_| happening != Some(Happening::Lull));
        self.sources.clear();
        self.sources.extend(
            events::background(venue)
                .into_iter()
                .chain(happening.and_then(|happening| happening.source(venue)))
                .chain(people),
        );
    }
}

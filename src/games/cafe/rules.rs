//! A visit: the student's errands in the room, and how it ends.

use super::crowd::{Crowd, Patron, Surroundings};
use super::events::{Happening, Schedule};
use super::floor::{Floor, SeatId};
use super::levels::{RECIPES, Recipe};
use super::noise::{Cause, Distraction, Source};
use super::student::{FULL, Student, Treat};
use crate::stage::walker::Walker;
use crate::stage::{Direction, Pace, Point, SECOND, Setup, Unreadable};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const WALKING_SPEED: i32 = 170;
/// The café has been open this long when the student comes in.
const WARM_UP_TICKS: i32 = 30 * SECOND;
/// How long the barista waits for a student who has not made up their mind.
const PATIENCE_TICKS: i32 = 6 * SECOND;
const REMARK_TICKS: i32 = 3 * SECOND;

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
    /// On the way to the counter or in its queue. Afterwards the student goes back to `seat`.
    Buying {
        wish: Option<Treat>,
        seat: SeatId,
        dithered: i32,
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
}

#[derive(Serialize, Deserialize)]
pub struct Visit {
    pub recipe: &'static Recipe,
    pub floor: Floor,
    pub crowd: Crowd,
    pub schedule: Schedule,
    /// Worked out again on every tick.
    #[serde(skip)]
    pub sources: Vec<Source>,
    pub student: Student,
    pub walker: Walker,
    pub errand: Errand,
    pub now: i32,
    /// `None` at a relaxed pace.
    pub deadline: Option<i32>,
    pub ending: Option<Ending>,
    remark: Option<(String, i32)>,
    /// Focus once a second, and what the student did when.
    pub focus_trace: Vec<i32>,
    pub deeds: Vec<(i32, Deed)>,
    /// By the biggest cause at the time.
    pub focus_lost: BTreeMap<Cause, i64>,
    last_seat: SeatId,
}

impl Visit {
    pub fn new(setup: Setup) -> Self {
        let recipe = setup.level.of(&RECIPES);
        let floor = Floor::from(recipe.venue);
        let mut crowd = Crowd::new(setup.seed.stream("crowd"), recipe, -WARM_UP_TICKS);
        let seat = floor
            .seat_ids()
            .min_by_key(|&seat| floor.seat(seat).at.distance(floor.door))
            .unwrap_or(SeatId(0));
        let walker = Walker::standing(floor.seat(seat).at, floor.seat(seat).facing);
        for now in -WARM_UP_TICKS..0 {
            crowd.tick(&Surroundings {
                floor: &floor,
                now,
                is_rush: false,
                student_at: walker.at(),
                student_seat: Some(seat),
            });
        }
        let student = Student::new(recipe);
        let mut visit = Self {
            recipe,
            floor,
            crowd,
            schedule: Schedule::new(setup.seed.stream("events"), recipe.event_gap),
            sources: Vec::new(),
            focus_trace: vec![student.focus_percent()],
            student,
            walker,
            errand: Errand::Studying(seat),
            now: 0,
            deadline: (setup.pace == Pace::Normal).then_some(recipe.seconds * SECOND),
            ending: None,
            remark: None,
            deeds: Vec::new(),
            focus_lost: BTreeMap::new(),
            last_seat: seat,
        };
        visit.listen();
        visit
    }

    /// Checks a visit from a save, and works out what the save leaves out.
    pub fn resumed(mut self) -> Result<Self, Unreadable> {
        let aim = match self.errand {
            Errand::Studying(seat) | Errand::GoingTo(seat) | Errand::Buying { seat, .. } => seat,
            Errand::WalkingOut => return Err(Unreadable),
        };
        let wanted = self
            .crowd
            .customers
            .iter()
            .filter_map(|customer| customer.wanted_seat());
        let are_seats_real = wanted
            .chain([aim, self.last_seat])
            .all(|seat| seat.0 < self.floor.seats.len());
        Unreadable::unless(are_seats_real && self.ending.is_none())?;
        self.listen();
        Ok(self)
    }

    pub fn seat(&self) -> Option<SeatId> {
        if let Errand::Studying(seat) = self.errand {
            Some(seat)
        } else {
            None
        }
    }

    pub fn moves(&self) -> usize {
        self.deeds
            .iter()
            .filter(|(_, deed)| *deed == Deed::Moved)
            .count()
    }

    pub fn is_free(&self, seat: SeatId) -> bool {
        self.seat() != Some(seat) && self.crowd.holder_of(seat).is_none()
    }

    pub fn distraction(&self, seat: SeatId) -> Distraction {
        Distraction::at(self.floor.seat(seat).at, &self.sources)
    }

    /// What the student feels just now, if seated.
    pub fn felt(&self) -> Option<Distraction> {
        self.seat().map(|seat| self.distraction(seat))
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark
            .as_ref()
            .filter(|(_, at)| self.now < at + REMARK_TICKS)
            .map(|(words, _)| words.as_str())
    }

    fn say(&mut self, words: impl Into<String>) {
        self.remark = Some((words.into(), self.now));
    }

    pub fn position_of(&self, place: Place) -> Point {
        match place {
            Place::Seat(seat) => self.floor.seat(seat).at,
            Place::Counter => self.floor.queue[0],
        }
    }

    /// Where the student is or is going.
    pub fn destination(&self) -> Place {
        match self.errand {
            Errand::Studying(seat) | Errand::GoingTo(seat) => Place::Seat(seat),
            Errand::Buying { .. } | Errand::WalkingOut => Place::Counter,
        }
    }

    /// The next free seat, or the counter, in a direction.
    pub fn next_place(&self, from: Place, direction: Direction) -> Option<Place> {
        let seats = self
            .floor
            .seat_ids()
            .filter(|&seat| self.crowd.holder_of(seat).is_none())
            .map(Place::Seat);
        direction.nearest(
            self.position_of(from),
            seats
                .chain([Place::Counter])
                .map(|place| (place, self.position_of(place))),
        )
    }

    pub fn step(&mut self, direction: Direction) {
        match self.next_place(self.destination(), direction) {
            Some(place) => self.go(place),
            None => self.say("There is no free seat that way."),
        }
    }

    pub fn go(&mut self, place: Place) {
        match place {
            _ if place == self.destination() => {}
            Place::Seat(seat) if !self.is_free(seat) => self.say("That seat is taken."),
            Place::Seat(seat) => self.head_for(seat),
            Place::Counter => {
                self.errand = Errand::Buying {
                    wish: None,
                    seat: self.last_seat,
                    dithered: 0,
                };
                self.remark = None;
                self.walk_to(
                    self.floor.queue[self.crowd.queue.len().min(self.floor.queue.len() - 1)],
                );
            }
        }
    }

    /// Why a treat cannot be bought just now.
    pub fn objection(&self, treat: Treat) -> Option<String> {
        let (name, price, money) = (treat.name(), treat.price(), self.student.money);
        match self.student.boost(treat) {
            _ if money < price => Some(format!(
                "Not enough money: a {name} costs ${price}, and you have ${money}."
            )),
            0 => None,
            _ => Some(format!("You have not finished your last {name}.")),
        }
    }

    pub fn order(&mut self, treat: Treat) {
        if let Some(objection) = self.objection(treat) {
            return self.say(objection);
        }
        self.go(Place::Counter);
        if let Errand::Buying { wish, .. } = &mut self.errand {
            *wish = Some(treat);
        }
    }

    fn walk_to(&mut self, goal: Point) {
        self.walker.follow(self.floor.path(self.walker.at(), goal));
    }

    fn head_for(&mut self, seat: SeatId) {
        self.crowd.leave_queue(Patron::Student);
        self.errand = Errand::GoingTo(seat);
        self.remark = None;
        self.walk_to(self.floor.seat(seat).at);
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
        self.now += 1;
        self.schedule.tick(self.now);
        let is_rush = self.schedule.current(self.now) == Some(Happening::Rush);
        let (student_at, student_seat) = (self.walker.at(), self.seat());
        self.crowd.tick(&Surroundings {
            floor: &self.floor,
            now: self.now,
            is_rush,
            student_at,
            student_seat,
        });
        self.run_errand();
        self.listen();
        let (felt, focus_before) = (self.felt(), self.student.focus);
        self.student.tick(felt.map(|felt| felt.total));
        if let Some(cause) = felt
            .and_then(|felt| felt.biggest)
            .filter(|_| self.student.focus < focus_before)
        {
            *self.focus_lost.entry(cause).or_default() +=
                i64::from(focus_before - self.student.focus);
        }
        if self.student.focus == 0 {
            self.ending = Some(Ending::OutOfFocus);
        } else if self.student.progress == FULL {
            self.ending = Some(Ending::Finished);
        } else if Some(self.now) == self.deadline {
            self.ending = Some(Ending::OutOfTime);
        }
        if self.now % SECOND == 0 || self.ending.is_some() {
            self.focus_trace.push(self.student.focus_percent());
        }
        if self.ending == Some(Ending::OutOfFocus) {
            self.errand = Errand::WalkingOut;
            self.walk_to(self.floor.door);
        }
    }

    fn listen(&mut self) {
        let current = self.schedule.current(self.now);
        self.sources.clear();
        self.sources.extend(
            Happening::ALL
                .map(|happening| happening.source(&self.floor, current == Some(happening))),
        );
        self.sources.extend(
            self.crowd
                .customers
                .iter()
                .flat_map(|customer| customer.sources()),
        );
    }

    fn run_errand(&mut self) {
        match self.errand {
            Errand::GoingTo(seat) if !self.is_free(seat) => {
                let lost = self.floor.seat(seat).at;
                let free = self.floor.seat_ids().filter(|&other| self.is_free(other));
                if let Some(other) = free.min_by_key(|&other| {
                    (
                        self.distraction(other).rating(),
                        self.floor.seat(other).at.distance(lost),
                    )
                }) {
                    self.head_for(other);
                    self.say("Someone got there first. You head for the next best seat.");
                }
            }
            _ if self.walker.is_walking() => {}
            Errand::GoingTo(seat) => {
                self.errand = Errand::Studying(seat);
                self.walker.facing = self.floor.seat(seat).facing;
                if seat != self.last_seat {
                    self.deeds.push((self.now, Deed::Moved));
                }
                self.last_seat = seat;
            }
            Errand::Buying {
                wish,
                seat,
                dithered,
            } => self.wait_in_line(wish, seat, dithered),
            Errand::Studying(_) | Errand::WalkingOut => {}
        }
    }

    fn wait_in_line(&mut self, wish: Option<Treat>, seat: SeatId, dithered: i32) {
        self.walker.facing = Direction::Up;
        match (
            self.crowd.place_in_queue(Patron::Student, &self.floor),
            wish,
        ) {
            (None, _) => self.crowd.queue.push(Patron::Student),
            (Some(place), _) if place != self.walker.at() => self.walk_to(place),
            _ if self.crowd.queue[0] != Patron::Student => {}
            (_, Some(treat)) if self.crowd.serve() => {
                self.student.buy(treat);
                self.deeds.push((self.now, Deed::Bought(treat)));
                self.head_for(seat);
                self.say(format!("One {}. Back to work.", treat.name()));
            }
            (_, Some(_)) => {}
            (_, None) if dithered < PATIENCE_TICKS => {
                self.errand = Errand::Buying {
                    wish,
                    seat,
                    dithered: dithered + 1,
                }
            }
            (_, None) => {
                self.head_for(seat);
                self.say("You could not decide, and go back to your seat.");
            }
        }
    }
}

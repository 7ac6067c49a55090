//! A named plan, as its owner keeps it: people, a room, rules, seats and earlier arrangements.
//!
//! It is plain data, in which people are known by their keys. [`SeatingPlan::bind`] and [`SeatingPlan::document`]
//! turn it into what the solver and the checker work on.

mod desks;
mod earlier;
mod error;
mod history;
mod loss;
mod matching;
mod people;
mod printing;
mod room;
mod update;
pub use desks::{Cells, bounds_of};
pub use earlier::Earlier;
pub use error::PlanError;
pub use history::UndoHistory;
pub use loss::Losses;

pub use people::ListSource;
pub use printing::{PageKind, Paper, PrintOptions, Viewpoint};
pub use room::{RoomOrigin, SHORTEST_ROW, SavedRoom};
pub use update::{Change, Decisions, Update};

use super::chart::{Chart, Desk, PersonId};
use super::days::Days;
use super::document::{Document, Names};
use super::floor::{Floor, WIDEST};
use super::layouts::Layout;
use super::plan::{Mismatch, Plan};
use super::roster::{MOST_ROWS, Measure, PersonKey, Roster};
use super::rules::Rules;
use super::solver::Goal;
use crate::geometry::Point;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub const LONGEST_TITLE: usize = 60;

/// Far more keys than a plan can use, and far from the end of their type.
const MOST_KEYS: u32 = 1 << 30;

/// A row and a column of the room's grid, from 0. Unlike a desk's number, it stays the same when desks are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot(pub u32, pub u32);

impl Spot {
    pub fn of(cell: Point) -> Self {
        Self(cell.y as u32, cell.x as u32)
    }

    pub fn cell(self) -> Point {
        Point::new(self.1 as i32, self.0 as i32)
    }

    fn of_desk(plan: &Plan, desk: Desk) -> Option<Self> {
        match &plan.floor {
            Some(floor) => Some(Self::of(floor.cells[floor.seat(desk)?])),
            None => Some(Self(desk.row as u32, desk.place as u32)),
        }
    }

    fn desk(self, plan: &Plan) -> Option<Desk> {
        match &plan.floor {
            Some(floor) => floor.desk_at(self.cell()),
            None => Some(Desk {
                row: self.0 as usize,
                place: self.1 as usize,
            }),
        }
    }
}
pub type Seats = BTreeMap<PersonKey, Spot>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatingPlan {
    pub name: String,
    pub list: Rc<Roster>,
    pub source: ListSource,
    /// They include the room.
    pub rules: Rules,
    pub room: RoomOrigin,
    pub seats: Seats,
    /// Where those who are away or filtered out last sat. They get that desk back if it is free.
    pub kept_seats: Seats,
    /// The day on which the seats last changed.
    pub seated_on: Option<Date>,
    /// The oldest is first.
    pub earlier: Vec<Rc<Earlier>>,
    /// The names of those who have left, and are in an earlier arrangement.
    pub former: BTreeMap<PersonKey, String>,
    pub print: PrintOptions,
    /// The earlier arrangement that moves are listed from, if that is not the newest one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_from: Option<usize>,
}

impl SeatingPlan {
    /// Counts years of service up to this day, where the list has start dates.
    pub fn count_years_to(&mut self, today: Date) {
        let has_starts = self
            .list
            .columns
            .service
            .is_some_and(|service| service.measure == Measure::Start);
        if has_starts && self.list.today < today {
            Rc::make_mut(&mut self.list).today = today;
        }
    }

    /// The plan and its binding as of `today`. If the rules cannot take the new years, both stay as they are.
    pub fn counted_to(self, bound: Plan, today: Date) -> (Self, Plan) {
        let mut later = self.clone();
        later.count_years_to(today);
        let has_aged = later.list.today != self.list.today;
        match has_aged.then(|| later.checked()).flatten() {
            Some(bound) => (later, bound),
            None => (self, bound),
        }
    }

    /// A plan with a few desks and nobody in it.
    pub fn blank(name: String, today: Date) -> Self {
        let mut plan = Self {
            name,
            list: Rc::new(Roster::empty(today)),
            rules: Rules::none(),
            ..Self::default()
        };
        plan.rules.lay_out(
            &Layout::Rows
                .floor(0)
                .expect("an empty list needs only a small room"),
        );
        plan
    }

    /// The same plan with these people, rules and seats.
    pub fn holding(&self, plan: &Plan, chart: &Chart) -> Self {
        let mut next = Self {
            list: Rc::clone(&plan.roster),
            rules: plan.settled_rules(),
            ..self.clone()
        };
        next.settle_people(self);
        next.rules.identify(&next.list, &plan.people);
        next.take_seats(plan, chart);
        next
    }

    pub fn bind(&self) -> Result<Plan, Mismatch> {
        Plan::new(Rc::clone(&self.list), self.rules.clone(), Desk::default())
    }

    /// Binds a plan that was read from a file. `None` if its parts do not fit together.
    pub fn checked(&self) -> Option<Plan> {
        let keys: BTreeSet<PersonKey> =
            self.list.lines.iter().filter_map(|line| line.key).collect();
        let mut all_keys = self
            .list
            .all_lines()
            .filter_map(|line| line.key)
            .chain(self.former.keys().copied());
        let is_near = |spot: &Spot| {
            (spot.0 as usize) < MOST_ROWS && (spot.1 as usize) < WIDEST.max(keys.len())
        };
        let is_sound = self.list.is_sound()
            && keys.len() == self.list.lines.len()
            && all_keys.all(|key| key.0 < MOST_KEYS)
            && self.seats.keys().all(|key| keys.contains(key))
            && self
                .seats
                .values()
                .chain(self.kept_seats.values())
                .all(is_near)
            && self.earlier.iter().all(|earlier| {
                earlier.seats.values().all(is_near) && Floor::read(&earlier.floor).is_ok()
            });
        let plan = is_sound.then(|| self.bind().ok())??;
        let desks: Vec<Desk> = self
            .seats
            .values()
            .map(|spot| spot.desk(&plan))
            .collect::<Option<_>>()?;
        (self.rules.days.is_some() || BTreeSet::from_iter(&desks).len() == desks.len())
            .then_some(plan)
    }

    /// `plan` is what [`SeatingPlan::bind`] gave. With no goal, whoever has no desk stays without one.
    pub fn document(&self, plan: Rc<Plan>, goal: Option<Goal>) -> Document {
        let mut taken: BTreeMap<&Spot, Days> = BTreeMap::new();
        for (spot, days) in plan
            .everyone()
            .filter_map(|id| Some((self.seats.get(&plan.key_of(id)?)?, plan.days(id))))
        {
            taken
                .entry(spot)
                .and_modify(|own| *own = own.and(days))
                .or_insert(days);
        }
        let desk_of = |id: PersonId| {
            let key = plan.key_of(id)?;
            let kept = || {
                self.kept_seats.get(&key).filter(|spot| {
                    taken
                        .get(spot)
                        .is_none_or(|days| !days.overlap(plan.days(id)))
                })
            };
            self.seats.get(&key).or_else(kept)?.desk(&plan)
        };
        let desks = Vec::from_iter(plan.everyone().map(desk_of));
        let mut document =
            Document::starting_from(Names::default(), plan, &desks, goal.unwrap_or(Goal::Around));
        self.recall_neighbours(&mut document);
        let is_full = self.rules.days.is_none()
            && document.chart.places.iter().flatten().all(Option::is_some);
        document
            .goal
            .take_if(|own| goal.is_none() || *own == Goal::Around && is_full);
        document
    }

    /// Records where a chart has everyone. `plan` was bound from a list with the same lines as this one's.
    pub fn take_seats(&mut self, plan: &Plan, chart: &Chart) {
        let key_of = |id: PersonId| self.list.lines[plan.person(id).record].key;
        let seats = chart
            .seated()
            .filter_map(|(desk, id)| Some((key_of(id)?, Spot::of_desk(plan, desk)?)))
            .collect();
        self.kept_seats
            .extend(std::mem::replace(&mut self.seats, seats));
        let mut absent: BTreeSet<PersonKey> =
            self.list.all_lines().filter_map(|line| line.key).collect();
        for key in plan.everyone().filter_map(key_of) {
            absent.remove(&key);
        }
        self.kept_seats.retain(|key, _| absent.contains(key));
    }

    /// The name of someone who is in the plan, or who was.
    pub fn names(&self) -> BTreeMap<PersonKey, String> {
        let present = self
            .list
            .all_lines()
            .filter_map(|line| Some((line.key?, self.list.name(line))));
        self.former.clone().into_iter().chain(present).collect()
    }
}

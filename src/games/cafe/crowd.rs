//! The customers as a whole: who comes in, the queue, the choice of seats, and going home.
//!
//! Parties arrive on three timers: the usual trickle, noisy neighbours who seek out the student, and
//! the rush. Each person then goes through the states of `Activity`, deciding only while standing still.
//!
//! People walk through one another, though never through furniture, so nobody can be blocked for good.

use super::customer::{Activity, Customer, CustomerId, Kind, Party};
use super::floor::{Floor, SeatId, cell_of, centre_of};
use super::levels::Recipe;
use crate::stage::walker::Walker;
use crate::stage::{Direction, Point, Rect, Rng, SECOND};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

pub const SERVICE_TICKS: i32 = 70;
/// Nobody more is let in to sit once only this many seats would be left, so the student always has a choice.
const SPARE_SEATS: usize = 6;

const NOISY_PARTIES: [&[Kind]; 5] = [
    &[Kind::Talker; 2],
    &[Kind::Talker; 3],
    &[Kind::Caller],
    &[Kind::Typist],
    &[Kind::Child, Kind::Reader],
];
const RUSH_PARTIES: [&[Kind]; 4] = [
    &[Kind::TakeAway],
    &[Kind::TakeAway],
    &[Kind::TakeAway],
    &[Kind::Reader],
];
const QUIET_PARTIES: [&[Kind]; 3] = [&[Kind::Reader], &[Kind::Reader], &[Kind::TakeAway]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Patron {
    Student,
    Customer(CustomerId),
}

/// What the crowd needs to know of the world for one tick.
pub struct Surroundings<'a> {
    pub floor: &'a Floor,
    pub now: i32,
    pub is_rush: bool,
    pub student_at: Point,
    pub student_seat: Option<SeatId>,
}

#[derive(Serialize, Deserialize)]
pub struct Crowd {
    rng: Rng,
    recipe: &'static Recipe,
    pub customers: Vec<Customer>,
    pub queue: Vec<Patron>,
    /// People at the door, who come in one at a time: kind, party and whether they are neighbourly.
    outside: VecDeque<(Kind, Party, bool)>,
    served_for: i32,
    next_party_at: i32,
    next_neighbour_at: i32,
    door_free_at: i32,
    /// Numbers both parties and customers.
    count: u32,
}

impl Crowd {
    pub fn new(rng: Rng, recipe: &'static Recipe, now: i32) -> Self {
        Self {
            rng,
            recipe,
            customers: Vec::new(),
            queue: Vec::new(),
            outside: VecDeque::new(),
            served_for: 0,
            next_party_at: now,
            next_neighbour_at: 4 * SECOND,
            door_free_at: now,
            count: 0,
        }
    }

    pub fn holder_of(&self, seat: SeatId) -> Option<&Customer> {
        self.customers
            .iter()
            .find(|customer| customer.held_seat() == Some(seat))
    }

    /// Where someone in the queue should stand. If it is very long, the last few share a place.
    pub fn place_in_queue(&self, patron: Patron, floor: &Floor) -> Option<Point> {
        Some(
            floor.queue[self
                .queue
                .iter()
                .position(|&other| other == patron)?
                .min(floor.queue.len() - 1)],
        )
    }

    pub fn tick(&mut self, world: &Surroundings) {
        self.invite(world);
        self.admit(world);
        for index in 0..self.customers.len() {
            let customer = &mut self.customers[index];
            customer.walker.advance(customer.speed());
            self.decide(index, world);
        }
        self.customers.retain(|customer| {
            customer.activity != Activity::Leaving || customer.walker.is_walking()
        });
    }

    fn invite(&mut self, world: &Surroundings) {
        let is_neighbourly = world.now >= self.next_neighbour_at;
        let is_rushing = world.is_rush && self.outside.is_empty();
        if !is_neighbourly
            && !is_rushing
            && (world.now < self.next_party_at || !self.outside.is_empty())
        {
            return;
        }
        let parties: &[&[Kind]] = if is_neighbourly {
            &NOISY_PARTIES
        } else if is_rushing {
            &RUSH_PARTIES
        } else if self.rng.chance(25) {
            &NOISY_PARTIES
        } else {
            &QUIET_PARTIES
        };
        let party = self.rng.pick(parties);
        let staying = self.customers.iter().filter(|customer| {
            customer.kind != Kind::TakeAway && customer.activity != Activity::Leaving
        });
        // Neighbours may dip into the spare seats, or a full room would be the safest place of all.
        let spare = if is_neighbourly {
            SPARE_SEATS - 3
        } else {
            SPARE_SEATS
        };
        let has_room =
            staying.count() + self.outside.len() + party.len() + spare <= world.floor.seats.len();
        if is_neighbourly && !has_room {
            return;
        }
        self.count += 1;
        let kinds = if has_room { party } else { &[Kind::TakeAway] };
        self.outside.extend(
            kinds
                .iter()
                .map(|&kind| (kind, Party(self.count), is_neighbourly)),
        );
        let (next, gap) = match is_neighbourly {
            true => (
                &mut self.next_neighbour_at,
                self.recipe.neighbour_gap * SECOND,
            ),
            false => (&mut self.next_party_at, self.recipe.arrival_gap * SECOND),
        };
        *next = world.now + self.rng.range(gap * 3 / 4..=gap * 5 / 4);
    }

    fn admit(&mut self, world: &Surroundings) {
        if world.now < self.door_free_at || self.queue.len() > world.floor.queue.len() {
            return;
        }
        let Some((kind, party, is_neighbourly)) = self.outside.pop_front() else {
            return;
        };
        self.count += 1;
        self.door_free_at = world.now + SECOND * 2 / 3;
        let companion = self.customers.iter().find(|other| other.party == party);
        let leaves_at = companion.map_or(
            world.now + self.rng.range(36 * SECOND..=48 * SECOND),
            |other| other.leaves_at,
        );
        let id = CustomerId(self.count);
        let walker = Walker::standing(world.floor.door, Direction::Up);
        let looks = self.rng.index(1000);
        self.queue.push(Patron::Customer(id));
        self.customers.push(Customer {
            id,
            party,
            kind,
            walker,
            activity: Activity::Queueing,
            is_neighbourly,
            leaves_at,
            restless_at: 0,
            looks,
        });
    }

    fn decide(&mut self, index: usize, world: &Surroundings) {
        let (floor, customer) = (world.floor, &self.customers[index]);
        let (at, is_due) = (customer.walker.at(), world.now >= customer.leaves_at);
        let (activity, goal) = match customer.activity {
            Activity::Heading(seat) if world.student_seat == Some(seat) => {
                self.find_seat(index, world)
            }
            _ if customer.walker.is_walking() => return,
            Activity::Queueing => match self.place_in_queue(Patron::Customer(customer.id), floor) {
                Some(place) if place != at => (Activity::Queueing, place),
                _ if self.queue.first() == Some(&Patron::Customer(customer.id)) && self.serve() => {
                    self.find_seat(index, world)
                }
                _ => return self.customers[index].walker.facing = Direction::Up,
            },
            Activity::Seated(_) | Activity::Roaming(_) if is_due => (Activity::Leaving, floor.door),
            Activity::Seated(seat)
                if customer.kind.roams() && world.now >= customer.restless_at =>
            {
                self.customers[index].restless_at =
                    world.now + self.rng.range(8 * SECOND..=16 * SECOND);
                (Activity::Roaming(seat), self.spot_near(floor, seat))
            }
            Activity::Roaming(seat) if world.now < customer.restless_at => {
                (Activity::Roaming(seat), self.spot_near(floor, seat))
            }
            Activity::Roaming(seat) if at != floor.seat(seat).at => {
                (Activity::Roaming(seat), floor.seat(seat).at)
            }
            Activity::Heading(seat) | Activity::Roaming(seat) => {
                let customer = &mut self.customers[index];
                customer.activity = Activity::Seated(seat);
                customer.walker.facing = floor.seat(seat).facing;
                customer.restless_at = world.now + 3 * SECOND;
                return;
            }
            Activity::Seated(_) | Activity::Leaving => return,
        };
        let customer = &mut self.customers[index];
        customer.activity = activity;
        customer.walker.follow(floor.path(at, goal));
    }

    /// Serves the head of the queue for a tick, and returns whether that finished their order.
    pub fn serve(&mut self) -> bool {
        self.served_for += 1;
        let is_done = self.served_for >= SERVICE_TICKS;
        if is_done {
            self.leave_queue(self.queue[0]);
        }
        is_done
    }

    pub fn leave_queue(&mut self, patron: Patron) {
        if self.queue.first() == Some(&patron) {
            self.served_for = 0;
        }
        self.queue.retain(|&other| other != patron);
    }

    fn find_seat(&mut self, index: usize, world: &Surroundings) -> (Activity, Point) {
        let (floor, customer) = (world.floor, &self.customers[index]);
        let others = || {
            self.customers
                .iter()
                .filter(|other| other.id != customer.id)
        };
        let free = floor.seat_ids().filter(|&seat| {
            world.student_seat != Some(seat)
                && others().all(|other| other.wanted_seat() != Some(seat))
        });
        let companion = others()
            .filter(|other| other.party == customer.party)
            .find_map(Customer::wanted_seat);
        let seat = match companion
            .map(|seat| floor.seat(seat).at)
            .or(customer.is_neighbourly.then_some(world.student_at))
        {
            _ if customer.kind == Kind::TakeAway => None,
            Some(anchor) => free.min_by_key(|&seat| floor.seat(seat).at.distance(anchor)),
            None => self.rng.pick_any(free),
        };
        seat.map_or((Activity::Leaving, floor.door), |seat| {
            (Activity::Heading(seat), floor.seat(seat).at)
        })
    }

    fn spot_near(&mut self, floor: &Floor, seat: SeatId) -> Point {
        let around = Rect::around(cell_of(floor.seat(seat).at), 5, 3)
            .points()
            .filter(|&cell| floor.tile(cell).is_walkable());
        self.rng.pick_any(around).map_or(floor.door, centre_of)
    }
}

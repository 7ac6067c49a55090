//! The customers as a whole: who comes in, the queue, the choice of seats, and going home.
//!
//! They arrive on two timers: the usual trickle, and noisy neighbours who seek out the student. Each queues,
//! takes the free seat that they like best, and leaves when their time is up. People walk through one
//! another, so nobody can be blocked for good.

use super::customer::{Activity, Customer, CustomerId, Kind, Mood, Regular, Temper};
use super::levels::Recipe;
use super::venue::{SeatId, path};
use crate::game::walker::Walker;
use crate::random::Rng;
use crate::scene::{Direction, Point, SECOND};
use serde::{Deserialize, Serialize};

const SERVICE_TICKS: i32 = 50;
const SPEED: i32 = 130;
const LONGEST_QUEUE: usize = 4;
const NOISY_KINDS: [Kind; 6] = [
    Kind::Talker,
    Kind::Talker,
    Kind::Talker,
    Kind::Caller,
    Kind::Typist,
    Kind::Child,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Patron {
    Student,
    Customer(CustomerId),
}

/// What the crowd needs to know of the world for one tick.
pub struct Surroundings {
    pub recipe: &'static Recipe,
    pub now: i32,
    pub is_rush: bool,
    pub student_at: Point,
    /// The seats that the student or their books are in.
    pub students_seats: [Option<SeatId>; 2],
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Crowd {
    rng: Rng,
    pub customers: Vec<Customer>,
    pub queue: Vec<Patron>,
    served_for: i32,
    next_arrival_at: i32,
    next_neighbour_at: i32,
    count: u32,
}

impl Crowd {
    pub fn new(rng: Rng, now: i32) -> Self {
        Self {
            rng,
            customers: Vec::new(),
            queue: Vec::new(),
            served_for: 0,
            next_arrival_at: now,
            next_neighbour_at: 10 * SECOND,
            count: 0,
        }
    }

    pub fn holder_of(&self, seat: SeatId) -> Option<&Customer> {
        self.customers
            .iter()
            .find(|customer| customer.seat() == Some(seat))
    }

    pub fn place_in_queue(&self, patron: Patron) -> Option<usize> {
        self.queue.iter().position(|&other| other == patron)
    }

    pub fn tick(&mut self, world: &Surroundings) {
        self.admit(world);
        for index in 0..self.customers.len() {
            let customer = &mut self.customers[index];
            customer.walker.advance(SPEED);
            customer.sat += i32::from(customer.seat().is_some());
            customer.mood_left = (customer.mood_left - 1).max(0);
            if customer.mood_left == 0 {
                customer.mood = Mood::Usual;
            }
            self.decide(index, world);
        }
        self.customers.retain(|customer| {
            customer.activity != Activity::Leaving || customer.walker.is_walking()
        });
    }

    fn admit(&mut self, world: &Surroundings) {
        let recipe = world.recipe;
        let staying = self
            .customers
            .iter()
            .filter(|customer| {
                customer.kind != Kind::TakeAway && customer.activity != Activity::Leaving
            })
            .count();
        let is_neighbourly = world.now >= self.next_neighbour_at && staying < recipe.customers;
        // The last place is kept for a neighbour, or a full room would be the safest of all.
        let is_due = world.now >= self.next_arrival_at && staying + 1 < recipe.customers;
        let is_rushing = world.is_rush && world.now % (2 * SECOND) == 0;
        if self.queue.len() >= LONGEST_QUEUE || !(is_neighbourly || is_due || is_rushing) {
            return;
        }
        let mut after = |seconds: i32| {
            world.now
                + self
                    .rng
                    .range(seconds * SECOND * 3 / 4..=seconds * SECOND * 5 / 4)
        };
        let kind = if is_neighbourly {
            self.next_neighbour_at = after(recipe.neighbour_gap);
            self.rng.pick(&NOISY_KINDS)
        } else if is_due {
            self.next_arrival_at = after(recipe.arrival_gap);
            if self.rng.chance(recipe.noisy_share) {
                self.rng.pick(&NOISY_KINDS)
            } else {
                Kind::Reader
            }
        } else {
            Kind::TakeAway
        };
        self.let_in(kind, is_neighbourly, world);
    }

    fn let_in(&mut self, kind: Kind, is_neighbourly: bool, world: &Surroundings) {
        let is_out = |regular: &Regular| {
            self.customers
                .iter()
                .all(|customer| customer.regular != Some(*regular))
        };
        let regular = Regular::ALL
            .into_iter()
            .filter(is_out)
            .find(|regular| regular.habits().0 == kind);
        let regular = regular.filter(|_| !is_neighbourly && self.rng.chance(60));
        let stranger = (
            kind,
            if self.rng.chance(65) {
                Temper::Gentle
            } else {
                Temper::Prickly
            },
            self.rng.range(22..=44),
        );
        let (_, temper, seconds) = regular.map_or(stranger, Regular::habits);
        self.count += 1;
        let id = CustomerId(self.count);
        self.queue.push(Patron::Customer(id));
        self.customers.push(Customer {
            id,
            kind,
            temper,
            regular,
            walker: Walker::standing(world.recipe.venue.door(), Direction::Down),
            activity: Activity::Queueing,
            is_neighbourly,
            stay: seconds * SECOND,
            sat: 0,
            mood: Mood::Usual,
            mood_left: 0,
            looks: self.rng.index(1000),
        });
    }

    fn decide(&mut self, index: usize, world: &Surroundings) {
        let (venue, customer) = (world.recipe.venue, &self.customers[index]);
        let (at, patron) = (customer.walker.at(), Patron::Customer(customer.id));
        let (activity, goal) = match customer.activity {
            Activity::Heading(seat) if world.students_seats.contains(&Some(seat)) => {
                self.find_seat(index, world)
            }
            _ if customer.walker.is_walking() => return,
            Activity::Queueing => {
                let place = venue.queue(self.place_in_queue(patron).unwrap_or(0));
                if place != at {
                    (Activity::Queueing, place)
                } else if self.serve(patron) {
                    self.find_seat(index, world)
                } else {
                    return;
                }
            }
            Activity::Heading(seat) => {
                return self.customers[index].activity = Activity::Seated(seat);
            }
            Activity::Seated(_) if customer.sat >= customer.stay => {
                (Activity::Leaving, venue.door())
            }
            Activity::Seated(_) | Activity::Leaving => return,
        };
        let customer = &mut self.customers[index];
        customer.activity = activity;
        customer.walker.follow(path(at, goal));
    }

    /// Whoever reaches the queue first is ahead of those still on their way to it.
    pub fn join_queue(&mut self, patron: Patron, at_till: Point) {
        let is_far = |other: &Patron| {
            self.customers.iter().any(|customer| {
                Patron::Customer(customer.id) == *other
                    && customer.walker.at().distance(at_till) > 220
            })
        };
        let place = self
            .queue
            .iter()
            .position(is_far)
            .unwrap_or(self.queue.len());
        self.queue.insert(place, patron);
    }

    /// Serves `patron` for a tick if they are at the head of the queue. Returns whether that finished their order.
    pub fn serve(&mut self, patron: Patron) -> bool {
        if self.queue.first() != Some(&patron) {
            return false;
        }
        self.served_for += 1;
        let is_done = self.served_for >= SERVICE_TICKS;
        if is_done {
            self.leave_queue(patron);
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
        let (venue, customer) = (world.recipe.venue, &self.customers[index]);
        let is_free = |&seat: &SeatId| {
            !world.students_seats.contains(&Some(seat))
                && self
                    .customers
                    .iter()
                    .all(|other| other.wanted_seat() != Some(seat))
        };
        let free = self.rng.shuffled(SeatId::all().filter(is_free)).into_iter();
        let seat = match customer.kind {
            Kind::TakeAway => None,
            _ if customer.is_neighbourly => {
                free.min_by_key(|&seat| venue.seat(seat).at.distance(world.student_at))
            }
            _ => free.max_by_key(|&seat| customer.liking(venue.seat(seat))),
        };
        seat.map_or((Activity::Leaving, venue.door()), |seat| {
            (Activity::Heading(seat), venue.seat(seat).at)
        })
    }
}

//! The café's prose.

use crate::games::cafe::customer::{Customer, Kind, Regular, Temper};
use crate::games::cafe::events::Happening;
use crate::games::cafe::levels::RECIPES;
use crate::games::cafe::noise::Cause;
use crate::games::cafe::rules::{Ending, Remark, Visit};
use crate::games::cafe::task::{Drawback, Work};
use crate::games::cafe::venue::{Furniture, Light, Power, SeatId};
use crate::games::cafe::week::{Day, Evening, SHIFT_PAY};
use crate::scene::SECOND;
use crate::scene::text::{clock, counted};
use std::fmt;

/// From 1.
pub fn weekday(day: usize) -> &'static str {
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"][day.clamp(1, 5) - 1]
}

/// Its name, and what it wants in two words.
pub fn work(work: Work) -> (&'static str, &'static str) {
    match work {
        Work::Reading => ("Reading", "quiet, light"),
        Work::Typing => ("Typing", "socket, table"),
        Work::Cards => ("Flash cards", "bustle, briefly"),
        Work::Call => ("A call", "privacy"),
    }
}

pub fn needs(work: Work) -> &'static str {
    match work {
        Work::Reading => "Reading wants quiet and light.",
        Work::Typing => "Typing wants a table and charge, and shrugs off chatter.",
        Work::Cards => "Flash cards want a bustle, and go stale in one long sitting.",
        Work::Call => "A call wants nobody near, or a booth.",
    }
}

fn drawback(drawback: Drawback, loudest: Option<Cause>) -> &'static str {
    match (drawback, loudest) {
        (Drawback::Noise, Some(Cause::Counter)) => "the counter is loud",
        (Drawback::Noise, Some(Cause::Door)) => "the door keeps banging",
        (Drawback::Noise, Some(Cause::Music)) => "the music is loud",
        (Drawback::Noise, Some(Cause::Street)) => "the busker is loud",
        (Drawback::Noise, Some(Cause::Call)) => "someone is on the phone",
        (Drawback::Noise, Some(Cause::Typing)) => "someone is hammering at a laptop",
        (Drawback::Noise, Some(Cause::Child)) => "a child is yelling",
        (Drawback::Noise, Some(Cause::Chatter) | None) => "there is chatter",
        (Drawback::Dimness, _) => "it is too dim",
        (Drawback::Glare, _) => "the sun is on the screen",
        (Drawback::NoSocket, _) => "there is no power",
        (Drawback::FlatBattery, _) => "there is no power, and the battery is flat",
        (Drawback::NoTable, _) => "there is no table",
        (Drawback::TooStill, _) => "it is too still",
        (Drawback::TooSnug, _) => "it is too snug",
        (Drawback::SatTooLong, _) => "you have sat here too long",
        (Drawback::Overheard, _) => "you would be overheard",
        (Drawback::SharedTable, _) => "the table is shared",
    }
}

pub fn in_brief(drawback: Drawback) -> &'static str {
    match drawback {
        Drawback::Noise => "noise",
        Drawback::Dimness => "too dim",
        Drawback::Glare => "glare",
        Drawback::NoSocket => "no power",
        Drawback::FlatBattery => "flat battery",
        Drawback::NoTable => "no table",
        Drawback::TooStill => "too still",
        Drawback::TooSnug => "too snug",
        Drawback::SatTooLong => "gone stale",
        Drawback::Overheard | Drawback::SharedTable => "overheard",
    }
}

/// "62% for reading: there is chatter".
pub fn verdict(visit: &Visit, seat: SeatId, task: Work) -> String {
    let fit = visit.fit(seat, task);
    let reason = fit.drawback.map_or("just right", |worst| {
        drawback(worst, visit.noise(seat).loudest)
    });
    format!(
        "{}% for {}: {reason}",
        fit.percent,
        work(task).0.to_lowercase()
    )
}

fn customer(customer: &Customer) -> String {
    let who = match (customer.regular, customer.kind) {
        (Some(Regular::Professor), _) => {
            "The professor reads by a window, and is the best of neighbours"
        }
        (Some(Regular::Broker), _) => {
            "The broker takes the booth for short, loud calls, and hates a hush"
        }
        (Some(Regular::Knitter), _) => "The knitter chats from a sofa for ages, but stops if asked",
        (Some(Regular::Novelist), _) => "The novelist wants a socket, and types in bursts",
        (None, Kind::Reader | Kind::TakeAway) => "A reader, who makes no noise",
        (None, Kind::Talker) => "A talker, who never stops",
        (None, Kind::Caller) => "Someone on the phone, on and off",
        (None, Kind::Typist) => "A loud typist",
        (None, Kind::Child) => "A child, who yells every few seconds",
    };
    let temper = if customer.temper == Temper::Prickly && customer.regular.is_none() {
        ", and is prickly"
    } else {
        ""
    };
    format!(
        "{who}{temper}. Leaves in {} s.",
        (customer.stay - customer.sat) / SECOND + 1
    )
}

/// Written only when it is shown or spoken.
pub struct SeatLabel<'a> {
    pub visit: &'a Visit,
    pub seat: SeatId,
    pub work: Work,
}

impl fmt::Display for SeatLabel<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(holder) = self.visit.crowd.holder_of(self.seat) {
            return formatter.write_str(&customer(holder));
        }
        let seat = self.visit.venue().seat(self.seat);
        let furniture = match seat.furniture {
            Furniture::Table => "A table",
            Furniture::Sofa => "A sofa",
            Furniture::Shared => "The shared table",
            Furniture::Stool => "A stool",
            Furniture::Booth => "The booth",
        };
        let light = match seat.light {
            Light::Dim => "",
            Light::Lamp => " by a lamp",
            Light::Window => " by a window",
        };
        let power = if seat.power == Power::Socket {
            ", with a socket"
        } else {
            ""
        };
        write!(
            formatter,
            "{furniture}{light}{power}. {}.",
            verdict(self.visit, self.seat, self.work)
        )
    }
}

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::NoSeatThatWay => "There is no free seat that way.",
        Remark::SeatTaken => "That seat is taken.",
        Remark::BeatenToIt => "Someone got there first. You make for the next best.",
        Remark::TooDear(treat) => return format!("Not enough money for a {treat}."),
        Remark::Undecided => "You ordered nothing, and go back to your books.",
        Remark::NobodyToHush => "Nobody near you is making a noise.",
        Remark::JustHushed => "You have only just asked.",
        Remark::Hushed => "“Oh, sorry!” They go quiet for a while.",
        Remark::Provoked => "“I BEG your pardon?” They get louder.",
        Remark::BatteryFlat => "The battery is flat. A socket will charge it.",
        Remark::TaskDone => "That task is done.",
    }
    .to_owned()
}

/// Its warning, and what is said while it lasts.
pub fn happening(happening: Happening) -> (&'static str, &'static str) {
    match happening {
        Happening::Grinding => ("The grinder starts", "The grinder is going"),
        Happening::LoudMusic => ("The music goes up", "The music is up"),
        Happening::Rush => ("A rush at the door", "A rush: the queue is long"),
        Happening::Busker => ("A busker tunes up", "A busker is at the window"),
        Happening::Cloud => ("Clouds are coming", "Cloud: the windows are dim"),
        Happening::PowerCut => ("The lights flicker", "Power cut: no lamps or sockets"),
        Happening::Lull => ("A lull is coming", "A lull: nobody makes a sound"),
        Happening::Sunshine => ("The sky is clearing", "Sun at every window"),
        Happening::HappyHour => ("Happy hour begins", "Happy hour: treats are cheap"),
    }
}

/// What to try next, from what held the visit back most.
pub fn advice(visit: &Visit) -> String {
    if visit.ticks_on_foot > visit.now / 4 {
        return format!(
            "You were on your feet for {}. Ride out short noises, and let flow build.",
            clock(visit.ticks_on_foot)
        );
    }
    let worst = visit.held_back.iter().max_by_key(|&(_, lost)| lost);
    match worst.map(|(&drawback, _)| drawback) {
        None => "Nothing held you back. A coffee near the end would save more time.",
        Some(Drawback::Noise) => {
            "Noise cost you most. Move away, hush someone who smiles, or type while it lasts."
        }
        Some(Drawback::Dimness) => {
            "Dim light cost you most. Read by a window or a lamp, while one is free."
        }
        Some(Drawback::Glare) => {
            "The sun on your screen cost you most. Read there, and type in the shade."
        }
        Some(Drawback::NoSocket | Drawback::FlatBattery) => {
            "Typing without power cost you most. Type first, whenever a socket is free."
        }
        Some(Drawback::NoTable) => "Typing on a sofa cost you most. Keep sofas for reading.",
        Some(Drawback::TooStill | Drawback::TooSnug) => {
            "Flash cards dragged in the quiet. Take them up when your seat turns noisy."
        }
        Some(Drawback::SatTooLong) => {
            "Flash cards went stale. Do them in short sittings, between other tasks."
        }
        Some(Drawback::Overheard | Drawback::SharedTable) => {
            "Your call was overheard. Make it when the booth is free."
        }
    }
    .to_owned()
}

/// Its name, what it does, and how the story tells it.
pub fn evening(evening: Evening) -> (&'static str, String, &'static str) {
    let (name, effect, told) = match evening {
        Evening::EarlyNight => (
            "An early night",
            "Sleep off three quarters of your tiredness.",
            "Then an early night.",
        ),
        Evening::PowerBank => (
            "A power bank",
            "Your battery lasts twice as long, all week.",
            "You bought a power bank.",
        ),
        Evening::LoyaltyCard => (
            "A loyalty card",
            "Coffee and buns cost $1 less, all week.",
            "You got a loyalty card.",
        ),
        Evening::Cramming => (
            "Cram",
            "Get 12% ahead, or 6 marks in the exam. Tiredness +12.",
            "You crammed until late.",
        ),
        Evening::Shift => {
            return (
                "Work a shift",
                format!("Earn ${SHIFT_PAY}. Tiredness +8."),
                "You worked a shift.",
            );
        }
    };
    (name, effect.to_owned(), told)
}

/// `number` is from 1.
pub fn story(number: usize, day: &Day) -> String {
    let place = RECIPES[number - 1].venue.name();
    let what = match day.ending {
        Ending::Finished => format!("Done in {} at {place}", clock(day.seconds * SECOND)),
        Ending::OutOfFocus => format!("You walked out of {place} at {}%", day.progress),
        Ending::OutOfTime => format!("Time ran out at {place}, at {}%", day.progress),
    };
    let how = match *day {
        Day { quarrels: 1.., .. } => format!(", after {}", counted(day.quarrels, "quarrel")),
        Day { coffees: 1.., .. } => format!(", on {}", counted(day.coffees, "coffee")),
        Day { moves: 0, .. } => ", in one seat".to_owned(),
        _ => format!(", after {}", counted(day.moves, "move")),
    };
    format!(
        "{what}{how}. {}",
        day.evening.map_or("", |choice| evening(choice).2)
    )
}

//! Café Study: find a quiet seat, keep finding one, and finish before focus or time runs out.

mod crowd;
mod customer;
mod events;
mod floor;
mod levels;
mod noise;
mod rules;
mod student;
#[cfg(test)]
mod tests;
mod view;

use crate::stage::outcome::fields;
use crate::stage::{
    About, Cabinet, Control, Event, Game, Held, Outcome, Pace, Phase, Rect, Request, SECOND, Scene, Series, Setup,
    Target, Ui, theme,
};
use floor::SeatId;
use rules::{Ending, Place, Visit};
use serde_json::{Value, json};
use student::Treat;

const SEAT: Series = Series("seat");
const COUNTER: Target = Target::named("counter");
const DRINK: Target = Target::named("drink");
const SNACK: Target = Target::named("snack");

static ABOUT: About = About {
    name: "cafe",
    title: "Café Study",
    tagline: "Find the quiet seat, and finish before your focus runs out.",
    accent: theme::COFFEE,
    levels: &levels::DESCRIPTIONS,
    unscored: None,
    goal: "Bring your study to 100% before time or focus runs out. Noise drains focus and a quiet seat restores it. \
           No seat stays quiet for long, but every move costs time.",
    controls: &[
        ("Arrows", "Walk to the next free seat, or the counter"),
        ("Click", "Walk to any free seat"),
        ("1", "Fetch a coffee: faster study"),
        ("2", "Fetch a bun: steadier focus"),
    ],
    tips: &[
        "You study only while seated: faster with more focus, and at half speed until you have settled in.",
        "Ripples show where noise comes from. Point at a seat to see what disturbs it most.",
        "A coffee speeds study by half, but noise drains a quarter more. A bun gives back 20 focus and halves the drain. Each lasts 35 seconds of study.",
        "A gold ring warns of noise five seconds before it starts.",
    ],
};

pub struct CafeCabinet;

impl Cabinet for CafeCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Cafe { setup, visit: Visit::new(setup), has_begun: false, beat: 0 })
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }
}

struct Cafe {
    setup: Setup,
    visit: Visit,
    has_begun: bool,
    /// Counts ticks in threes. A relaxed visit skips one of each three.
    beat: u8,
}

/// The score so far, or the final one.
fn tally(visit: &Visit) -> Outcome {
    let (student, won) = (&visit.student, visit.ending == Some(Ending::Finished));
    let spare_seconds = (visit.recipe.seconds - visit.now / SECOND).max(0);
    let mut lines = vec![("Study done".to_owned(), 10 * student.progress_percent())];
    if won {
        let bonuses = [
            ("Finished", 500),
            ("Focus left", 5 * student.focus_percent()),
            ("Time left", 15 * spare_seconds),
            ("Money left", 10 * student.money),
        ];
        lines.extend(bonuses.map(|(label, points)| (label.to_owned(), points)));
    }
    Outcome {
        won,
        lines,
        stars: won.then(|| 1 + u8::from(spare_seconds >= 10) + u8::from(spare_seconds >= 25)),
        ..Outcome::default()
    }
}

fn outcome(visit: &Visit, ending: Ending) -> Outcome {
    let headline = match ending {
        Ending::Finished => "All done, and in time",
        Ending::OutOfFocus => "Your focus ran out",
        Ending::OutOfTime => "Out of time",
    };
    let moves = visit.moves();
    let details = json!({
        "seconds": visit.now / SECOND, "progress": visit.student.progress_percent(), "focus": visit.student.focus_percent(),
        "moves": moves, "purchases": visit.deeds.len() - moves,
    });
    Outcome { headline: headline.to_owned(), details: fields(details), ..tally(visit) }
}

impl Game for Cafe {
    fn phase(&self) -> Phase {
        match self.visit.ending {
            None if self.has_begun => Phase::Playing,
            None => Phase::Ready,
            Some(Ending::Finished) => Phase::Won,
            Some(Ending::OutOfFocus | Ending::OutOfTime) => Phase::Lost,
        }
    }

    fn handle(&mut self, event: Event) -> Option<Request> {
        let is_at_counter = self.visit.destination() == Place::Counter;
        match event {
            Event::Activate(Target::START) => self.has_begun = true,
            _ if self.phase() != Phase::Playing => {}
            Event::Activate(DRINK) | Event::Shortcut('1') => self.visit.order(Treat::Drink),
            Event::Activate(SNACK) | Event::Shortcut('2') => self.visit.order(Treat::Snack),
            Event::Control(Control::Action) if is_at_counter => self.visit.order(Treat::Drink),
            Event::Control(Control::Move(direction)) => self.visit.step(direction),
            Event::Activate(COUNTER) => self.visit.go(Place::Counter),
            Event::Activate(target) => self.visit.go(Place::Seat(SeatId(SEAT.number_of(target)?))),
            _ => {}
        }
        None
    }

    fn animating(&self) -> bool {
        self.has_begun && self.visit.is_live()
    }

    fn tick(&mut self, _: Held) -> Option<Request> {
        self.beat = (self.beat + 1) % 3;
        let was_open = self.visit.ending.is_none();
        if self.setup.pace == Pace::Normal || self.beat > 0 {
            self.visit.tick();
        }
        self.visit.ending.filter(|_| was_open).map(|ending| Request::Finish(outcome(&self.visit, ending)))
    }

    fn steering(&self) -> bool {
        self.phase() == Phase::Playing
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        if self.has_begun {
            view::play(scene, ui, self.setup, &self.visit, tally(&self.visit).score());
        } else {
            view::opening(scene, ui, self.setup);
        }
    }

    fn draw_report(&self, scene: &mut Scene, _: &Ui, area: Rect) {
        view::report(scene, area, &self.visit);
    }

    fn state(&self) -> Value {
        let (visit, student) = (&self.visit, &self.visit.student);
        let rating = |seat| {
            visit
                .crowd
                .holder_of(seat)
                .is_none()
                .then(|| format!("{:?}", visit.distraction(seat).rating()).to_lowercase())
        };
        json!({
            "score": tally(visit).score(), "focus": student.focus_percent(), "progress": student.progress_percent(),
            "money": student.money, "seat": visit.seat().map(|seat| seat.0), "seats": visit.floor.seat_ids().map(rating).collect::<Vec<_>>(),
            "customers": visit.crowd.customers.len(), "ticks_left": visit.deadline.map(|deadline| deadline - visit.now),
        })
    }
}

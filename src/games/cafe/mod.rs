//! Café Study: find a quiet seat, keep finding one, and finish before focus or time runs out.

mod crowd;
mod customer;
mod events;
mod floor;
mod levels;
mod noise;
mod rules;
mod sounds;
mod student;
mod targets;
#[cfg(test)]
mod tests;
mod view;

use crate::stage::outcome::fields;
use crate::stage::{
    About, Cabinet, Control, Effects, Event, Game, Held, Instruction, Loop, Outcome, Pace, Rect,
    Revision, SECOND, Scene, Setup, Snapshot, Sound, Target, Tempo, Ui, Unreadable, Worth, theme,
};
use floor::SeatId;
use rules::{Ending, Place, Visit};
use serde_json::{Value, json};
use student::Treat;
use targets::{COUNTER, DRINK, FETCH_DRINK, FETCH_SNACK, SEAT, SNACK};

static ABOUT: About = About {
    name: "cafe",
    title: "Café Study",
    tagline: "Find the quiet seat, and keep your focus.",
    accent: theme::COFFEE,
    revision: Revision::FIRST,
    tempo: Tempo::RealTime,
    starts: &[Target::START],
    files: &[],
    levels: &levels::DESCRIPTIONS,
    unscored: None,
    goal: "Bring your study to 100% before time or focus runs out. Noise drains focus and a quiet seat restores it. \
           No seat stays quiet for long, but every move costs time.",
    controls: &[
        Instruction::Fixed("Arrows", "Walk to the next free seat, or the counter"),
        Instruction::Fixed("Click", "Walk to any free seat"),
        Instruction::Shortcut(FETCH_DRINK),
        Instruction::Shortcut(FETCH_SNACK),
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
        Box::new(Cafe {
            setup,
            visit: Visit::new(setup),
            beat: 0,
        })
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let (visit, beat): (Visit, u8) = snapshot.state()?;
        Ok(Box::new(Cafe {
            setup,
            visit: visit.resumed()?,
            beat: beat % 3,
        }))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }
}

struct Cafe {
    setup: Setup,
    visit: Visit,

    /// Counts ticks in threes. A relaxed visit skips one of each three.
    beat: u8,
}

/// The score so far, or the final one.
fn tally(visit: &Visit) -> Outcome {
    let student = &visit.student;
    let won = visit.ending == Some(Ending::Finished);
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
        "seconds": visit.now / SECOND,
        "progress": visit.student.progress_percent(),
        "focus": visit.student.focus_percent(),
        "moves": moves,
        "purchases": visit.deeds.len() - moves,
    });
    Outcome {
        headline: headline.to_owned(),
        details: fields(details),
        ..tally(visit)
    }
}

impl Game for Cafe {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        let errand = self.visit.errand;
        let is_at_counter = self.visit.destination() == Place::Counter;
        match event {
            _ if self.visit.ending.is_some() => return,
            Event::Activate(DRINK) => self.visit.order(Treat::Drink),
            Event::Activate(SNACK) => self.visit.order(Treat::Snack),
            Event::Control(Control::Action) if is_at_counter => self.visit.order(Treat::Drink),
            Event::Control(Control::Move(direction)) => self.visit.step(direction),
            Event::Activate(COUNTER) => self.visit.go(Place::Counter),
            Event::Activate(target) => {
                if let Some(seat) = SEAT.number_of(target) {
                    self.visit.go(Place::Seat(SeatId(seat)));
                }
            }
            _ => return,
        }
        let sound = if self.visit.errand == errand {
            Sound::Refusal
        } else {
            Sound::Slide
        };
        effects.play(sound.at(self.visit.position_of(self.visit.destination()).x));
    }

    fn loops(&self) -> Vec<Loop> {
        sounds::loops(&self.visit)
    }

    fn animating(&self) -> bool {
        self.visit.is_live()
    }

    fn tick(&mut self, _: Held, effects: &mut Effects) {
        self.beat = (self.beat + 1) % 3;
        let was_open = self.visit.ending.is_none();
        if self.setup.pace == Pace::Normal || self.beat > 0 {
            let signs = sounds::Signs::of(&self.visit);
            self.visit.tick();
            effects.cues.extend(signs.cue_since(&self.visit));
        }
        if was_open && let Some(ending) = self.visit.ending {
            effects.finish(outcome(&self.visit, ending));
        }
    }

    fn steering(&self) -> bool {
        true
    }

    fn save(&self) -> Snapshot {
        let summary = format!("{}% studied", self.visit.student.progress_percent());
        let worth = Worth::of_play(self.visit.now >= 5 * SECOND);
        Snapshot::new(&(&self.visit, self.beat), worth, summary)
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::play(
            scene,
            ui,
            self.setup,
            &self.visit,
            tally(&self.visit).score(),
        );
    }

    fn draw_opening(&self, scene: &mut Scene, _: &Ui, room: Rect) {
        view::opening(scene, room);
    }

    fn draw_report(&self, scene: &mut Scene, _: &Ui, area: Rect) {
        view::report(scene, area, &self.visit);
    }

    fn state(&self) -> Value {
        let visit = &self.visit;
        let rating = |seat| {
            let is_open = visit.crowd.holder_of(seat).is_none();
            is_open.then(|| visit.distraction(seat).rating().to_string())
        };
        json!({
            "score": tally(visit).score(),
            "focus": visit.student.focus_percent(),
            "progress": visit.student.progress_percent(),
            "money": visit.student.money,
            "seat": visit.seat().map(|seat| seat.0),
            "seats": visit.floor.seat_ids().map(rating).collect::<Vec<_>>(),
            "customers": visit.crowd.customers.len(),
            "ticks_left": visit.deadline.map(|deadline| deadline - visit.now),
        })
    }
}

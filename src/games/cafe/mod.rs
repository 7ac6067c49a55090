//! Café Study: match each task to a seat, and finish before focus or time runs out.

mod crowd;
mod customer;
mod events;
mod levels;
mod noise;
mod review;
mod rules;
mod score;
mod sounds;
mod student;
mod targets;
mod task;
mod term;
#[cfg(test)]
mod tests;
mod venue;
mod view;
mod week;

use crate::game::daily::Rota;
use crate::game::review::Review;
use crate::game::{
    About, Cabinet, Effects, Game, History, Instruction, Revision, Setup, Snapshot, Tempo,
    Unreadable, Worth,
};
use crate::scene::{Loop, Rect, SECOND, Scene, Sound, Target};
use crate::ui::{Control, Event, Held, Ui, theme};
use rules::Place;
use serde_json::{Value, json};
use student::{Student, Treat};
use targets::{CHOICE, COUNTER, DRINK, FASTER, HEADPHONES, HUSH, SEAT, SNACK, TASK, WEEK};
use term::Term;
use venue::SeatId;

static ABOUT: About = About {
    name: "cafe",
    title: "Café Study",
    tagline: "Every seat is a trade. Get the work done.",
    accent: theme::COFFEE,
    revision: Revision(2),
    tempo: Tempo::RealTime,
    starts: &[Target::START, WEEK],
    files: &[],
    levels: &levels::DESCRIPTIONS,
    unscored: None,
    goal: "Finish every task before time or focus runs out. Each task wants a different seat, and a poor one drains focus. \
           Staying put builds flow, and moving loses it.",
    controls: &[
        Instruction::Fixed("Arrows", "Walk to a free seat, or click one"),
        Instruction::Shortcuts(&targets::TASK_KEYS, "Take up a task"),
        Instruction::Shortcuts(&targets::ORDERS, "Order a coffee, or a bun"),
        Instruction::Shortcuts(&targets::TOOLS, "Headphones, or hush a neighbour"),
        Instruction::Action("Hold to run time faster"),
        Instruction::Touch("Tap a seat", "Walk to it"),
        Instruction::Touch("Tap a task", "Start working on it"),
        Instruction::Touch(
            "Hold",
            "Read about a seat or a button, and slide away to leave it",
        ),
    ],
    tips: &[
        "Point at a seat, its sitter or a task, and the bar under the room explains it. A customer's dial shows how long they will stay.",
        "Full flow makes work half as fast again. Changing task costs a third of it, and a trip to the counter half.",
        "Headphones halve noise, but drain the battery and hide warnings. A hush quiets someone who smiles, and provokes someone who scowls.",
        "Coffee speeds work for 32 seconds, and then you crash for 10. A bun gives back 30 focus. Your books keep your seat.",
        "The professor, the broker, the knitter and the novelist are the same in every café.",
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
            term: Term::single(setup),
        })
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let mut term: Term = snapshot.state()?;
        term.resume()?;
        Ok(Box::new(Cafe { setup, term }))
    }

    fn rota(&self) -> Option<Rota> {
        Some(Rota {
            slot: 4,
            levels: [1, 2, 2, 3, 3, 4, 5],
        })
    }

    fn review(&self, history: &History, _: &History) -> Option<Review> {
        Some(review::review(history))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::opening::poster(scene, area);
    }
}

struct Cafe {
    setup: Setup,
    term: Term,
}

impl Cafe {
    /// Whether the visit could do what was asked, or `None` if the event asks nothing of it.
    fn act(&mut self, event: Event) -> Option<bool> {
        let visit = &mut self.term.visit;
        let is_at_counter = visit.destination() == Place::Counter;
        Some(match event {
            Event::Control(Control::Action) if is_at_counter && visit.order.is_empty() => {
                visit.order(Treat::Coffee)
            }
            Event::Control(Control::Move(direction)) => visit.step(direction),
            Event::Activate(DRINK) => visit.order(Treat::Coffee),
            Event::Activate(SNACK) => visit.order(Treat::Bun),
            Event::Activate(COUNTER) => visit.go(Place::Counter),
            Event::Activate(HEADPHONES) => visit.toggle_headphones(),
            Event::Activate(HUSH) => visit.hush(),
            Event::Activate(target) => match SEAT.number_of(target) {
                Some(seat) => visit.go(Place::Seat(SeatId(seat))),
                None => visit.take_up(TASK.number_of(target)?),
            },
            _ => return None,
        })
    }
}

impl Game for Cafe {
    fn begin(&mut self, start: Target, _: &History) {
        if start == WEEK {
            self.term = Term::exam_week(self.setup);
        }
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if let (Some(week), Event::Activate(target)) = (self.term.evening(), event) {
            let offers = week.offers(self.setup.seed);
            if let Some(&evening) = CHOICE
                .number_of(target)
                .and_then(|choice| offers.get(choice))
            {
                self.term.spend_evening(self.setup, evening, effects);
            }
        } else if event == Event::Activate(FASTER) {
            self.term.is_hurried = !self.term.is_hurried;
        } else if self.term.visit.ending.is_none() {
            let signs = sounds::Signs::of(&self.term.visit);
            match self.act(event) {
                Some(true) => effects.play(signs.cue_of_action(&self.term.visit)),
                Some(false) => effects.play(Sound::Refusal),
                None => {}
            }
        }
    }

    fn loops(&self) -> Vec<Loop> {
        if self.term.is_live() {
            sounds::loops(&self.term.visit)
        } else {
            Vec::new()
        }
    }

    fn animating(&self) -> bool {
        self.term.is_live()
    }

    fn tick(&mut self, held: Held, effects: &mut Effects) {
        self.term.tick(self.setup.pace, held.action, effects);
    }

    fn steering(&self) -> bool {
        self.term.is_live()
    }

    fn save(&self) -> Snapshot {
        let visit = &self.term.visit;
        let summary = match self.term.day() {
            Some(day) => format!("Week, day {day}"),
            None => format!("{}% studied", visit.student.progress_percent()),
        };
        let worth = Worth::of_play(visit.now >= 5 * SECOND || self.term.day() > Some(1));
        let mut snapshot = Snapshot::new(&self.term, worth, summary);
        snapshot.is_lasting = self.term.week.is_some() && worth > Worth::Untouched;
        snapshot
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        match self.term.evening() {
            Some(week) => view::evening::evening(scene, ui, self.setup.seed, week),
            None => view::play(scene, ui, self.setup, &self.term),
        }
    }

    fn draw_opening(&self, scene: &mut Scene, ui: &Ui, room: Rect) {
        view::opening::opening(scene, ui, room);
    }

    fn advice(&self) -> String {
        match &self.term.week {
            Some(week) => review::after_a_week(week),
            None => view::words::advice(&self.term.visit),
        }
    }

    fn draw_report(&self, scene: &mut Scene, _: &Ui, area: Rect) {
        match &self.term.week {
            Some(week) => view::report::of_week(scene, area, week),
            None => view::report::of_visit(scene, area, &self.term.visit),
        }
    }

    fn state(&self) -> Value {
        let visit = &self.term.visit;
        let student = &visit.student;
        let open = SeatId::all().map(|seat| visit.is_open(seat).then_some(seat));
        let ratings = open
            .clone()
            .map(|seat| Some(visit.noise(seat?).rating().to_string()));
        let fits = open.map(|seat| Some(visit.fit(seat?, student.work()).percent));
        let tasks = student
            .tasks
            .iter()
            .map(|task| json!({ "kind": task.work, "progress": task.percent() }));
        let evening = self.term.evening();
        json!({
            "score": score::tally(visit).score(),
            "focus": student.focus_percent(),
            "progress": student.progress_percent(),
            "flow": Student::percent(student.flow),
            "battery": Student::percent(student.battery),
            "headphones": student.wears_headphones,
            "money": evening.map_or(student.kit.money, |week| week.kit.money),
            "order": visit.order,
            "seat": visit.seat().map(|seat| seat.0),
            "seats": ratings.collect::<Vec<_>>(),
            "fit": fits.collect::<Vec<_>>(),
            "task": student.in_hand,
            "tasks": tasks.collect::<Vec<_>>(),
            "day": self.term.day(),
            "choices": evening.map(|week| week.offers(self.setup.seed)),
            "customers": visit.crowd.customers.len(),
            "ticks_left": visit.deadline.map(|deadline| deadline - visit.now),
        })
    }
}

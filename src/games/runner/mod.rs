//! NeuroRunner: five lanes, a rule that changes with each stage, and a question to keep in mind.

mod career;
mod course;
mod demand;
mod figures;
mod hands;
mod item;
mod lanes;
mod missions;
mod pace;
mod programme;
mod question;
mod review;
mod row;
mod rule;
mod rules;
mod sounds;
mod stages;
mod state;
mod summary;
mod sums;
mod tally;
mod targets;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::game::daily::Rota;
use crate::game::review::Review;
use crate::game::{
    About, Cabinet, Effects, Game, History, Instruction, Revision, Setup, Snapshot, Tempo,
    Unreadable, Worth,
};
use crate::scene::text::clock;
use crate::scene::{Direction, Loop, Rect, SECOND, Scene, Target};
use crate::ui::{Control, Event, Held, Ui, theme};
use career::Career;
use demand::Demand;
use hands::{COUNT_TICKS, Runner};
use programme::Mode;
use serde_json::Value;
use targets::{CHECK, END_RUN, HIT, LANE, PRACTICE, drill};
use view::report::Page;

const DISCLAIMER: &str = "This is a game. It does not diagnose, treat or measure any condition. The meter counts mistakes.";

static ABOUT: About = About {
    name: "runner",
    title: "NeuroRunner",
    tagline: "Run, pick and dodge, as the rules keep changing.",
    accent: theme::VIOLET,
    revision: Revision(2),
    tempo: Tempo::RealTime,
    starts: &targets::STARTS,
    files: &[],
    levels: &demand::DESCRIPTIONS,
    unscored: None,
    goal: "Each stage has a rule: hit the items that fit it, in the lit zone, and leave the rest. Dodge barriers, and keep \
        each question's answer for its gates. Faults drain the meter.",
    controls: &[
        Instruction::Fixed("←  →", "Change lane, or click one"),
        Instruction::Action("Hit the item in your lane's zone"),
        Instruction::Touch("Swipe", "Change lane, or tap the lane you want"),
        Instruction::Touch("Tap Hit", "Hit the item in your lane's zone"),
    ],
    tips: &[
        "A hit in the middle of the zone pays double. Clean play and right gates raise the multiplier, and a fault halves it.",
        "A miss costs 6 of the meter, a wrong item or a barrier 8, and a Hit on nothing 2. Wrong gates in a row cost 10, 18, 26 and so on.",
        "Four sparks make a shield, which takes one fault. The hard road at a fork pays double too.",
        "The meter recovers less with each stage. Each minute earns a star.",
        DISCLAIMER,
    ],
};

pub struct RunnerCabinet;

impl Cabinet for RunnerCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Sitting::waiting(setup))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let runner: Runner = snapshot.state()?;
        Unreadable::unless(runner.run.is_sound() && (0..=COUNT_TICKS).contains(&runner.count))?;
        Ok(Box::new(Sitting {
            runner,
            ..Sitting::waiting(setup)
        }))
    }

    fn rota(&self) -> Option<Rota> {
        Some(Rota {
            slot: 3,
            levels: [1, 1, 2, 3, 3, 4, 5],
        })
    }

    fn review(&self, history: &History, _: &History) -> Option<Review> {
        Some(review::review(history))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::opening::poster(scene, area);
    }
}

/// A run, with what comes before and after it.
struct Sitting {
    setup: Setup,
    has_practised: bool,
    runner: Runner,
    page: Page,
}

impl Sitting {
    fn waiting(setup: Setup) -> Self {
        Self {
            setup,
            has_practised: false,
            runner: Runner::new(setup, Mode::Endless, Career::default()),
            page: Page::Summary,
        }
    }

    fn end_if_over(&mut self, effects: &mut Effects) {
        match self.runner.run.mode {
            _ if !self.runner.run.is_over() => {}
            Mode::Endless => effects.finish(self.runner.outcome()),
            Mode::Check => {
                self.page = Page::ThisRun;
                effects.finish(self.runner.outcome());
            }
            Mode::Practice | Mode::Drill(_) => {
                *self = Self {
                    has_practised: true,
                    ..Self::waiting(self.setup)
                };
                effects.return_to_opening();
            }
        }
    }
}

impl Game for Sitting {
    fn begin(&mut self, start: Target, history: &History) {
        let mode = match Demand::ALL
            .into_iter()
            .find(|&demand| drill(demand) == start)
        {
            Some(demand) => Mode::Drill(demand),
            None if start == PRACTICE => Mode::Practice,
            None if start == CHECK => Mode::Check,
            None => Mode::Endless,
        };
        self.runner = Runner::new(self.setup, mode, Career::of(history));
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        let runner = &mut self.runner;
        match event {
            Event::Activate(target) if runner.run.is_over() => {
                return self.page = Page::of(target).unwrap_or(self.page);
            }
            _ if runner.run.is_over() => return,
            Event::Control(Control::Action) | Event::Activate(HIT) => runner.hit(effects),
            Event::Control(Control::Move(Direction::Left)) => {
                runner.steer(runner.run.lane.saturating_sub(1), effects)
            }
            Event::Control(Control::Move(Direction::Right)) => {
                runner.steer(runner.run.lane + 1, effects)
            }
            Event::Activate(END_RUN) => runner.run.end(),
            Event::Activate(target) => LANE
                .number_of(target)
                .into_iter()
                .for_each(|lane| runner.steer(lane, effects)),
            _ => {}
        }
        self.end_if_over(effects);
    }

    fn save(&self) -> Snapshot {
        let run = &self.runner.run;
        let summary = match run.mode {
            Mode::Endless => format!("Stage {}", run.stage.number),
            Mode::Practice | Mode::Drill(_) => "Practice".to_owned(),
            Mode::Check => format!("Check, {} in", clock(run.ticks)),
        };
        Snapshot::new(
            &self.runner,
            Worth::of_play(run.ticks >= 5 * SECOND),
            summary,
        )
    }

    fn acts_on_press(&self, target: Target) -> bool {
        target == HIT || LANE.number_of(target).is_some()
    }

    fn takes_swipe(&self, from: Option<Target>) -> bool {
        from != Some(HIT)
    }

    fn animating(&self) -> bool {
        !self.runner.run.is_over()
    }

    fn tick(&mut self, _: Held, effects: &mut Effects) {
        self.runner.advance(effects);
        self.end_if_over(effects);
    }

    fn loops(&self) -> Vec<Loop> {
        if self.runner.count > 0 {
            Vec::new()
        } else {
            sounds::loops(&self.runner.run)
        }
    }

    fn steering(&self) -> bool {
        self.animating()
    }

    fn pause_choice(&self) -> Option<(&'static str, Target)> {
        match self.runner.run.mode {
            Mode::Endless => Some(("End the run, and keep its score", END_RUN)),
            Mode::Practice | Mode::Drill(_) => Some(("End the practice", END_RUN)),
            Mode::Check => None,
        }
    }

    fn interrupt(&mut self) {
        self.runner.run.cut_trials();
        self.runner.count = COUNT_TICKS;
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::play(scene, ui, self.setup, &self.runner);
    }

    fn draw_opening(&self, scene: &mut Scene, ui: &Ui, room: Rect) {
        view::opening::opening(scene, ui, room, self.has_practised);
    }

    fn advice(&self) -> String {
        review::advice(&self.runner.run).to_owned()
    }

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        view::report::report(scene, ui, area, &self.runner, self.page);
    }

    fn state(&self) -> Value {
        state::state(&self.runner.run)
    }
}

//! NeuroRunner: five lanes, an item to collect, barriers to dodge and a sum to keep in mind.

mod course;
mod figures;
mod item;
mod lanes;
mod pace;
mod programme;
mod question;
mod rules;
mod sounds;
mod summary;
mod targets;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::stage::motion::Timer;
use crate::stage::text::clock;
use crate::stage::{
    About, Cabinet, Control, Direction, Effects, Event, Game, Held, Instruction, Loop, Rect,
    Revision, SECOND, Scene, Setup, Snapshot, Sound, Target, Tempo, Ui, Unreadable, Worth, theme,
};
use programme::Mode;
use rules::Run;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use targets::{CHECK, HIT, LANE, PRACTICE};
use view::report::Page;

const DISCLAIMER: &str = "This is a game. It does not diagnose, treat or measure any condition. The meter counts mistakes.";

static ABOUT: About = About {
    name: "runner",
    title: "NeuroRunner",
    tagline: "Collect one shape, dodge the rest, and keep a sum in mind.",
    accent: theme::VIOLET,
    revision: Revision::FIRST,
    tempo: Tempo::RealTime,
    starts: &[Target::START, PRACTICE, CHECK],
    files: &[],
    levels: &programme::DESCRIPTIONS,
    unscored: None,
    goal: "Take your item while it is in the lit zone, and let the look-alikes pass. Dodge the barriers. When a \
           question flashes up, keep its answer for the gates. Mistakes drain the meter, and at zero the run is over.",
    controls: &[
        Instruction::Fixed("←  →", "Change lane, or click one"),
        Instruction::Action("Hit: take the item in your lane's zone"),
    ],
    tips: &[
        "Both the shape and the pattern must match. Green sparks are extra points: just run over them.",
        "A miss costs 6 of the meter, a wrong item or a barrier 8, a wrong gate 10 and a Hit on nothing 2. Clean play wins it back.",
        "The road speeds up as you steer well, and the zone narrows as you pick well. Each minute earns a star.",
        DISCLAIMER,
    ],
};

pub struct RunnerCabinet;

impl Cabinet for RunnerCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Runner::waiting(setup))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let (run, swerve): (Run, Swerve) = snapshot.state()?;
        Unreadable::unless(run.is_sound())?;
        Ok(Box::new(Runner {
            run,
            swerve,
            ..Runner::waiting(setup)
        }))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }
}

/// The figure's glide to its lane. The rules take the new lane at once.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Swerve {
    from: f32,
    timer: Timer,
}

impl Swerve {
    fn resting(lane: usize) -> Self {
        Self {
            from: lane as f32,
            timer: Timer::default(),
        }
    }

    fn at(self, lane: usize, share: f32) -> f32 {
        self.from + (lane as f32 - self.from) * share
    }
}

struct Runner {
    setup: Setup,

    has_practised: bool,
    run: Run,
    swerve: Swerve,
    page: Page,
}

impl Runner {
    fn waiting(setup: Setup) -> Self {
        let run = Run::new(setup, Mode::Endless);
        let swerve = Swerve::resting(run.lane);
        Self {
            setup,
            has_practised: false,
            swerve,
            run,
            page: Page::ThisRun,
        }
    }

    fn steer(&mut self, lane: usize, effects: &mut Effects) {
        let from = self.run.lane;
        self.swerve = Swerve {
            from: self.swerve.at(self.run.lane, self.swerve.timer.eased()),
            timer: Timer::new(7),
        };
        self.run.steer(lane);
        if self.run.lane != from {
            effects.play(sounds::in_lane(Sound::Slide, self.run.lane));
        }
    }

    fn end_if_over(&mut self, effects: &mut Effects) {
        if !self.run.is_over() {
            return;
        }
        if self.run.mode == Mode::Practice {
            *self = Self {
                has_practised: true,
                ..Self::waiting(self.setup)
            };
            effects.return_to_opening();
        } else {
            effects.finish(summary::outcome(&self.run));
        }
    }
}

impl Game for Runner {
    fn begin(&mut self, start: Target) {
        let mode = match start {
            PRACTICE => Mode::Practice,
            CHECK => Mode::Check,
            _ => Mode::Endless,
        };
        self.run = Run::new(self.setup, mode);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        match event {
            Event::Activate(target) if self.run.is_over() => {
                self.page = Page::of(target).unwrap_or(self.page)
            }
            _ if self.run.is_over() => {}
            Event::Control(Control::Action) | Event::Activate(HIT) => {
                self.run.hit();
                sounds::play_verdicts(&mut self.run, effects);
                self.end_if_over(effects);
            }
            Event::Control(Control::Move(Direction::Left)) => {
                self.steer(self.run.lane.saturating_sub(1), effects)
            }
            Event::Control(Control::Move(Direction::Right)) => {
                self.steer(self.run.lane + 1, effects)
            }
            Event::Activate(target) => {
                if let Some(lane) = LANE.number_of(target) {
                    self.steer(lane, effects);
                }
            }
            _ => {}
        }
    }

    fn save(&self) -> Snapshot {
        let summary = match self.run.mode {
            Mode::Endless => format!("{} metres", summary::metres(&self.run)),
            Mode::Practice => format!("Practice, lesson {}", self.run.lesson() + 1),
            Mode::Check => format!("Check, {} in", clock(self.run.ticks)),
        };
        let worth = Worth::of_play(self.run.ticks >= 5 * SECOND);
        Snapshot::new(&(&self.run, self.swerve), worth, summary)
    }

    fn acts_on_press(&self, target: Target) -> bool {
        target == HIT || LANE.number_of(target).is_some()
    }

    fn animating(&self) -> bool {
        !self.run.is_over()
    }

    fn tick(&mut self, _: Held, effects: &mut Effects) {
        self.swerve.timer.tick();
        let (target, was_asking) = (self.run.target, self.run.question().is_some());
        self.run.tick();
        sounds::play_verdicts(&mut self.run, effects);
        if self.run.target != target || self.run.question().is_some() && !was_asking {
            effects.play(Sound::Hint);
        } else if sounds::is_alarm_due(&self.run) {
            effects.play(Sound::Warning);
        }
        self.end_if_over(effects);
    }

    fn loops(&self) -> Vec<Loop> {
        sounds::loops(&self.run)
    }

    fn steering(&self) -> bool {
        self.animating()
    }

    fn interrupt(&mut self) {
        self.run.cut_trials();
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        let shown_lane = self.swerve.at(self.run.lane, ui.eased(self.swerve.timer));
        view::play(scene, ui, self.setup, &self.run, shown_lane);
    }

    fn draw_opening(&self, scene: &mut Scene, ui: &Ui, room: Rect) {
        view::opening(scene, ui, room, self.has_practised);
    }

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        view::report::report(scene, ui, area, &self.run, self.page);
    }

    fn state(&self) -> Value {
        let run = &self.run;
        let rows = run
            .visible()
            .map(|(ahead, content)| json!({ "ahead": ahead, "lanes": view::describe(content) }));
        json!({
            "score": summary::score(run),
            "lane": run.lane,
            "meter": run.meter,
            "target": run.target.name(),
            "question": run.question(),
            "zone": run.pacing.zone,
            "road": rows.collect::<Vec<_>>(),
        })
    }
}

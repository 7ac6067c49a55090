//! NeuroRunner: five lanes, an item to collect, barriers to dodge and a sum to keep in mind.

mod course;
mod figures;
mod item;
mod lanes;
mod pace;
mod programme;
mod question;
mod rules;
mod summary;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::stage::motion::Timer;
use crate::stage::{
    About, Cabinet, Control, Direction, Event, Game, Held, Phase, Rect, Request, Scene, Series, Setup, Target, Ui,
    theme,
};
use programme::Mode;
use rules::Run;
use serde_json::{Value, json};
use view::report::Page;

const HIT: Target = Target::named("hit");
const LANE: Series = Series("lane");
const STARTS: [(Target, Mode); 3] = [
    (Target::START, Mode::Endless),
    (Target::named("practice"), Mode::Practice),
    (Target::named("check"), Mode::Check),
];

const DISCLAIMER: &str =
    "This is a game. It does not diagnose, treat or measure any condition. The meter counts mistakes.";

static ABOUT: About = About {
    name: "runner",
    title: "NeuroRunner",
    tagline: "Collect one shape, dodge the rest, and keep a sum in mind.",
    accent: theme::VIOLET,
    levels: &programme::DESCRIPTIONS,
    unscored: None,
    goal: "Take your item while it is in the lit zone, and let the look-alikes pass. Dodge the barriers. When a \
           question flashes up, keep its answer for the gates. Mistakes drain the meter, and at zero the run is over.",
    controls: &[("←  →", "Change lane, or click one"), ("{action}", "Hit: take the item in your lane's zone")],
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

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }
}

/// The figure's glide to its lane. The rules take the new lane at once.
#[derive(Clone, Copy)]
struct Swerve {
    from: f32,
    timer: Timer,
}

impl Swerve {
    fn resting(lane: usize) -> Self {
        Self { from: lane as f32, timer: Timer::default() }
    }

    fn at(self, lane: usize, share: f32) -> f32 {
        self.from + (lane as f32 - self.from) * share
    }
}

struct Runner {
    setup: Setup,
    has_begun: bool,
    has_practised: bool,
    run: Run,
    swerve: Swerve,
    page: Page,
}

impl Runner {
    fn waiting(setup: Setup) -> Self {
        let run = Run::new(setup, Mode::Endless);
        let swerve = Swerve::resting(run.lane);
        Self { setup, has_begun: false, has_practised: false, swerve, run, page: Page::ThisRun }
    }

    fn steer(&mut self, lane: usize) {
        self.swerve = Swerve { from: self.swerve.at(self.run.lane, self.swerve.timer.eased()), timer: Timer::new(7) };
        self.run.steer(lane);
    }

    fn ending(&mut self) -> Option<Request> {
        if self.run.is_over() && self.run.mode == Mode::Practice {
            *self = Self { has_practised: true, ..Self::waiting(self.setup) };
        }
        self.run.is_over().then(|| Request::Finish(summary::outcome(&self.run)))
    }
}

impl Game for Runner {
    fn phase(&self) -> Phase {
        match self.run.mode {
            _ if !self.has_begun => Phase::Ready,
            _ if !self.run.is_over() => Phase::Playing,
            Mode::Endless => Phase::Lost,
            Mode::Practice | Mode::Check => Phase::Won,
        }
    }

    fn handle(&mut self, event: Event) -> Option<Request> {
        match (self.phase(), event) {
            (Phase::Ready, Event::Activate(target)) => {
                let (_, mode) = STARTS.into_iter().find(|&(start, _)| start == target)?;
                (self.run, self.has_begun) = (Run::new(self.setup, mode), true);
            }
            (Phase::Playing, Event::Control(Control::Action) | Event::Activate(HIT)) => {
                self.run.hit();
                return self.ending();
            }
            (Phase::Playing, Event::Control(Control::Move(Direction::Left))) => {
                self.steer(self.run.lane.saturating_sub(1))
            }
            (Phase::Playing, Event::Control(Control::Move(Direction::Right))) => self.steer(self.run.lane + 1),
            (Phase::Playing, Event::Activate(target)) => self.steer(LANE.number_of(target)?),
            (Phase::Won | Phase::Lost, Event::Activate(target)) => self.page = Page::of(target)?,
            _ => {}
        }
        None
    }

    fn acts_on_press(&self, target: Target) -> bool {
        target == HIT || LANE.number_of(target).is_some()
    }

    fn animating(&self) -> bool {
        self.phase() == Phase::Playing
    }

    fn tick(&mut self, _: Held) -> Option<Request> {
        self.swerve.timer.tick();
        self.run.tick();
        self.ending()
    }

    fn steering(&self) -> bool {
        self.animating()
    }

    fn interrupt(&mut self) {
        self.run.cut_trials();
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        if self.has_begun {
            view::play(scene, ui, self.setup, &self.run, self.swerve.at(self.run.lane, ui.eased(self.swerve.timer)));
        } else {
            view::opening(scene, ui, self.setup, self.has_practised);
        }
    }

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        view::report::report(scene, ui, area, &self.run, self.page);
    }

    fn start_target(&self) -> Target {
        STARTS.into_iter().find(|&(_, mode)| mode == self.run.mode).map_or(Target::START, |(start, _)| start)
    }

    fn state(&self) -> Value {
        let run = &self.run;
        let rows = run.visible().map(|(ahead, content)| json!({ "ahead": ahead, "lanes": view::describe(content) }));
        json!({
            "score": summary::score(run), "lane": run.lane, "meter": run.meter, "target": run.target.name(),
            "question": run.question(), "zone": run.pacing.zone, "road": rows.collect::<Vec<_>>(),
        })
    }
}

//! Char & Codes, and the Challenge that is played on its board.

mod board;
mod border;
mod challenge;
mod furniture;
mod rules;
mod view;

pub use challenge::ChallengeCabinet;

use crate::stage::{
    About, Cabinet, Event, Game, Held, History, Phase, Rect, Request, Scene, Seed, Setup, Target, Ui, theme,
};
use border::Border;
use furniture::{MATCH, Waiting};
use rules::Round;
use serde_json::{Value, json};

static ABOUT: About = About {
    name: "codes",
    title: "Char & Codes",
    tagline: "Letters and numbers, dealt at random. Which belong together?",
    accent: theme::GREEN,
    levels: &["3 to 12 letters and codes", "8 to 18 letters and codes", "16 to 26 letters and codes"],
    unscored: Some("No clock and no score"),
    goal: "Every character is stored as a number: A is 65, B is 66, and so on to Z at 90. \
           Look for letters whose code was dealt too, then let the game match them.",
    controls: &[
        ("Top", "The grey border starts the game"),
        ("Bottom", "The blue border deals a new one"),
        ("Tab, arrows", "Move the focus"),
        ("Enter", "Press what has the focus"),
    ],
    tips: &[
        "A capital's code is 64 plus its place in the alphabet.",
        "Letters and codes are dealt apart, so sometimes nothing matches.",
        "After matching, point at an ellipse or a listed pair to see its code in Unicode, hexadecimal and binary.",
        "In the Challenge you do the matching yourself, for points.",
    ],
};

pub struct CodesCabinet;

impl Cabinet for CodesCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Codes { setup, stage: Stage::Waiting(Waiting::Calm) })
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn next_seed(&self, last: Setup, _: &History) -> Seed {
        Border::seeds_unlike(last.seed).next().unwrap_or(last.seed)
    }
}

enum Stage {
    Waiting(Waiting),
    Dealt(Round),
}

struct Codes {
    setup: Setup,
    stage: Stage,
}

impl Game for Codes {
    fn phase(&self) -> Phase {
        match self.stage {
            Stage::Waiting(_) => Phase::Ready,
            Stage::Dealt(_) => Phase::Playing,
        }
    }

    fn handle(&mut self, event: Event) -> Option<Request> {
        match (&mut self.stage, event) {
            (Stage::Waiting(_), Event::Activate(Target::START)) => self.stage = Stage::Dealt(Round::deal(self.setup)),
            (Stage::Waiting(waiting), Event::Activate(Target::NEW_GAME)) => *waiting = Waiting::PointingToStart,
            (Stage::Dealt(round), Event::Activate(MATCH)) => round.match_all(),
            _ => {}
        }
        None
    }

    fn claims(&self, target: Target) -> bool {
        target == Target::NEW_GAME && self.phase() == Phase::Ready
    }

    fn animating(&self) -> bool {
        false
    }

    fn tick(&mut self, _: Held) -> Option<Request> {
        None
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        match &self.stage {
            Stage::Waiting(waiting) => view::opening(scene, ui, self.setup, *waiting),
            Stage::Dealt(round) => view::round(scene, ui, self.setup, round),
        }
    }

    fn state(&self) -> Value {
        match &self.stage {
            Stage::Dealt(round) => json!({ "matched": round.matches().map(<[_]>::len) }),
            Stage::Waiting(_) => json!({ "matched": null }),
        }
    }
}

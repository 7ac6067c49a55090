//! Char & Codes, and the Challenge that is played on its board.

mod board;
mod border;
mod challenge;
mod furniture;
mod rules;
mod view;

pub use challenge::ChallengeCabinet;

use crate::stage::text::counted;
use crate::stage::widgets::{Opening, Places};
use crate::stage::{
    About, Cabinet, Cue, Effects, Event, Game, History, Instruction, Rect, Revision, Scene, Seed,
    Series, Setup, Snapshot, Sound, Target, Tempo, Ui, Unreadable, Worth, theme,
};
use board::Side;
use border::Border;
use furniture::MATCH;
use rules::Round;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

static ABOUT: About = About {
    name: "codes",
    title: "Char & Codes",
    tagline: "Letters and numbers, dealt at random. Which belong together?",
    accent: theme::GREEN,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[Target::START],
    files: &[],
    levels: &[
        "3 to 12 letters and codes",
        "8 to 18 letters and codes",
        "16 to 26 letters and codes",
    ],
    unscored: Some("No clock and no score"),
    goal: "Every character is stored as a number: A is 65, B is 66, and so on to Z at 90. \
           Look for letters whose code was dealt too, then let the game match them.",
    controls: &[
        Instruction::Fixed("Top", "The grey border starts the game"),
        Instruction::Fixed("Bottom", "The blue border deals a new one"),
        Instruction::Fixed("Tab, arrows", "Move the focus"),
        Instruction::Fixed("Enter", "Press what has the focus"),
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
        Box::new(Codes {
            setup,
            round: Round::deal(setup),
        })
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let mut round = Round::deal(setup);
        if snapshot.state::<Saved>()?.is_matched {
            round.match_all();
        }
        Ok(Box::new(Codes { setup, round }))
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        furniture::backdrop(
            scene,
            ui,
            &ABOUT,
            opening,
            ("Challenge", Series::PLAY.word("challenge")),
        )
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn next_seed(&self, last: Setup, _: &History) -> Seed {
        Border::seeds_unlike(last.seed).next().unwrap_or(last.seed)
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    is_matched: bool,
}

struct Codes {
    setup: Setup,
    round: Round,
}

impl Game for Codes {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if event == Event::Activate(MATCH) && self.round.matches().is_none() {
            self.round.match_all();
            effects.play(match self.round.board.pairs().len() {
                0 => Sound::Refusal.into(),
                pairs => Cue::from(Sound::Match).raised(pairs as i32 / 3),
            });
        }
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::round(scene, ui, self.setup, &self.round);
    }

    fn state(&self) -> Value {
        json!({ "matched": self.round.matches().map(<[_]>::len) })
    }

    fn save(&self) -> Snapshot {
        let matches = self.round.matches();
        let summary = match matches {
            Some(matches) => format!("{} matched", matches.len()),
            None => counted(self.round.board.side(Side::Letter).count(), "letter"),
        };
        let is_matched = matches.is_some();
        Snapshot::new(&Saved { is_matched }, Worth::of_play(is_matched), summary)
    }
}

//! Char & Codes, the Challenge that is played on its board, and the Lab.

mod classic;
mod rules;
mod view;

use crate::game::{
    About, Cabinet, Effects, Game, History, Instruction, Revision, Setup, Snapshot, Tempo,
    Unreadable,
};
use crate::games::board::border::Border;
use crate::random::Seed;
use crate::scene::{Rect, Scene, Target};
use crate::ui::widgets::{Opening, Places};
use crate::ui::{Event, Held, Ui, theme};
use classic::Classic;
use serde_json::{Value, json};

static ABOUT: About = About {
    name: "codes",
    title: "Char & Codes",
    tagline: "Which letters and codes belong together?",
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
        Instruction::Fixed("Click, click", "Mark a pair that you expect"),
        Instruction::Fixed("Tab, arrows", "Move the focus"),
        Instruction::Fixed("Enter", "Press what has the focus"),
        Instruction::Touch("Top", "The grey border starts the game"),
        Instruction::Touch("Bottom", "The blue border deals a new one"),
        Instruction::Touch("Tap, tap", "Mark a pair that you expect"),
    ],
    tips: &[
        "A capital's code is 64 plus its place in the alphabet.",
        "Letters and codes are dealt apart, so sometimes nothing matches.",
        "Marking pairs is up to you. Click a marked ellipse to take its mark away.",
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
        Box::new(Classic::deal(setup))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        Ok(Box::new(Classic::restored(setup, snapshot)?))
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        view::backdrop(scene, ui, opening)
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn next_seed(&self, last: Setup, _: &History) -> Seed {
        Border::seeds_unlike(last.seed).next().unwrap_or(last.seed)
    }
}

impl Game for Classic {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        self.react(event, effects);
    }

    fn draggable(&self, target: Target) -> bool {
        self.open_piece(target).is_some()
    }

    fn animating(&self) -> bool {
        self.arrival.running() || self.joining.running()
    }

    fn tick(&mut self, _: Held, effects: &mut Effects) {
        self.advance(effects);
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::round(scene, ui, self);
    }

    fn state(&self) -> Value {
        let matches = self.round.matches();
        json!({
            "matched": matches.map(<[_]>::len),
            "marked": self.round.marks.len(),
            "found": matches.map(|_| self.round.found()),
        })
    }

    fn save(&self) -> Snapshot {
        self.snapshot()
    }
}

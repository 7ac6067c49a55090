//! Drills: three short exercises that follow the player's eye by a staircase.

mod course;
mod flaw;
mod kern;
mod moves;
mod report;
mod review;
mod session;
mod staircase;
mod view;

use crate::game::review::Review;
use crate::game::{
    About, Cabinet, Game, History, Instruction, Revision, Setup, Shortcut, Snapshot, Tempo,
    Unreadable,
};
use crate::games::typefaces::book::{self, Book};
use crate::scene::{Rect, Scene, Target};
use crate::ui::widgets::{Link, Opening, Places, card_backdrop};
use crate::ui::{ShortcutKey, Ui, theme};
use course::Drill;
use session::Session;

pub const NAME: &str = "drills";

pub const PAIRS: Target = Drill::Pairs.target();

static ABOUT: About = About {
    name: NAME,
    title: "Drills",
    tagline: "Two minutes each on type, layout and spacing.",
    accent: theme::VERMILION,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[
        Target::START,
        Drill::Pairs.target(),
        Drill::Flaw.target(),
        Drill::Kern.target(),
    ],
    files: &[],
    levels: &["Follows your answers"],
    unscored: Some("Follows your answers"),
    goal: "Three exercises of two minutes. Each gets finer as you answer rightly and plainer as you miss, \
        and explains every answer. Start takes up the one that has waited longest.",
    controls: &[
        Instruction::Fixed("Click", "Pair two cards; point out the flaw"),
        Instruction::Fixed("Drag", "Move a letter in Kern"),
        Instruction::Fixed(
            "Arrows",
            "Kern: up and down choose a letter, left and right move it",
        ),
        Instruction::Fixed("Enter", "Hand in the word; go on"),
        Instruction::Shortcut(Shortcut {
            key: ShortcutKey::Letter('G'),
            target: moves::GIVE_UP,
            does: "Give up, and see the answer",
        }),
        Instruction::Touch("Tap", "Pair two cards, or point out the flaw"),
        Instruction::Touch("Drag", "Move a letter in Kern"),
    ],
    tips: &[
        "The clock waits while an answer is explained.",
        "Your threshold is where you get about three in four right. Each drill begins near your last one.",
        "Pairs deals only boards that their letters give away, and leans on the cues that you miss.",
        "A sheet has exactly one flaw. Press the part that has it.",
        "A word is right once you have taken out half of its error. Left untouched, it earns nothing.",
    ],
};

#[derive(Default)]
pub struct DrillsCabinet {
    book: Book,
}

impl Cabinet for DrillsCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Session::new(setup))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        Ok(Box::new(Session::replayed(setup, snapshot.state()?)?))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        report::poster(scene, area);
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        let mut places = card_backdrop(scene, ui, &ABOUT, opening, |scene, area| {
            self.poster(scene, area)
        });
        report::choices(scene, ui, places.room);
        let area = Rect::new(theme::MARGIN, 420, 196, 36);
        places.links.push(Link {
            label: book::TITLE,
            target: Target::MASTERY,
            area,
        });
        places
    }

    fn companion(&self) -> Option<&'static str> {
        Some("puzzle")
    }

    fn answer(&mut self, target: Target) -> bool {
        self.book.answer(target)
    }

    fn has_results(&self) -> bool {
        true
    }

    fn review(&self, history: &History, _: &History) -> Option<Review> {
        Some(review::review(history))
    }

    fn mastery_title(&self) -> &'static str {
        book::TITLE
    }

    fn draw_mastery(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        self.book.draw(scene, ui, area);
    }
}

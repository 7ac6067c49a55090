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
    About, Card, Category, Game, Instruction, Past, Scores, Screen, Setup, Shortcut, Snapshot,
    Unreadable,
};
use crate::games::typefaces::book::Book;
use crate::scene::{Rect, Scene, Target};
use crate::ui::{Command, Ui, View, theme};
use crate::words::{Message, msg};
use course::Drill;
use moves::Action;
use session::DrillScreen;
use std::sync::LazyLock;

pub const NAME: &str = "drills";

static ABOUT: LazyLock<About> = LazyLock::new(|| About {
    starts: vec![
        Command::Start.into(),
        Drill::Pairs.target(),
        Drill::Flaw.target(),
        Drill::Kern.target(),
    ],

    controls: vec![
        Instruction::Fixed(msg!("drills-control-click"), msg!("drills-control-choose")),
        Instruction::Fixed(
            msg!("drills-control-drag"),
            msg!("drills-control-drag-does"),
        ),
        Instruction::Fixed(
            msg!("drills-control-arrows"),
            msg!("drills-control-arrows-does"),
        ),
        Instruction::Fixed(
            msg!("drills-control-enter"),
            msg!("drills-control-enter-does"),
        ),
        Instruction::Shortcut(Shortcut::letter(
            'G',
            Action::GiveUp,
            msg!("drills-control-give-up"),
        )),
        Instruction::Touch(msg!("drills-control-tap"), msg!("drills-control-choose")),
        Instruction::Touch(
            msg!("drills-control-drag"),
            msg!("drills-control-drag-does"),
        ),
    ],
    tips: vec![
        msg!("drills-tip-clock"),
        msg!("drills-tip-limit"),
        msg!("drills-tip-pairs"),
        msg!("drills-tip-flaw"),
        msg!("drills-tip-kern", pass = kern::PASS),
    ],
    companion: Some("puzzle"),
    ..About::new(
        NAME,
        Category::Practice,
        theme::VERMILION,
        [
            msg!("drills-title"),
            msg!("drills-tagline"),
            msg!("drills-goal", minutes = session::MINUTES),
        ],
    )
});

#[derive(Default)]
pub struct Drills {
    book: Book,
}

impl Game for Drills {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Screen> {
        Box::new(DrillScreen::new(setup))
    }

    fn restore(
        &mut self,
        setup: Setup,
        snapshot: &Snapshot,
    ) -> Result<Box<dyn Screen>, Unreadable> {
        Ok(Box::new(DrillScreen::replayed(setup, snapshot.state()?)?))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        report::poster(scene, area);
    }

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        let choices = report::choices(card.past.own);
        card.draw(scene, ui, report::poster, Some(choices));
    }

    fn press(&mut self, target: Target) -> bool {
        self.book.press(target)
    }

    fn scores(&self) -> Option<&dyn Scores> {
        Some(self)
    }
}

impl Scores for Drills {
    fn review(&self, past: Past) -> Review {
        review::review(past.own)
    }

    fn collection<'a>(&'a self, past: Past<'a>) -> Option<(Message, View<'a>)> {
        Some(self.book.view(past))
    }
}

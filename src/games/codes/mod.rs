//! Char & Codes: letters and codes are dealt apart, and the game shows which belong together.

mod classic;
mod rules;
mod view;

use crate::game::{
    About, Card, Category, Effects, Game, History, Instruction, Screen, Setup, Snapshot, Status,
    Unreadable,
};
use crate::games::board::border::Border;
use crate::random::Seed;
use crate::scene::{Rect, Scene, actions};
use crate::ui::{Event, Ui, theme};
use crate::words::msg;
use classic::Classic;
use serde_json::{Value, json};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

static ABOUT: LazyLock<About> = LazyLock::new(|| {
    let words = [
        msg!("codes-title"),
        msg!("codes-tagline"),
        msg!("codes-goal"),
    ];
    let level = |counts: &RangeInclusive<i32>| {
        msg!("codes-level", least = counts.start(), most = counts.end())
    };
    About {
        levels: rules::COUNTS.iter().map(level).collect(),
        controls: vec![
            Instruction::Fixed(msg!("codes-top"), msg!("codes-top-does")),
            Instruction::Fixed(msg!("codes-bottom"), msg!("codes-bottom-does")),
            Instruction::Fixed(msg!("keys-two-clicks"), msg!("codes-mark")),
            Instruction::Fixed(msg!("keys-tab-arrows"), msg!("keys-move-focus")),
            Instruction::Fixed(msg!("keys-enter"), msg!("keys-press-focus")),
            Instruction::Touch(msg!("codes-top"), msg!("codes-top-does")),
            Instruction::Touch(msg!("codes-bottom"), msg!("codes-bottom-does")),
            Instruction::Touch(msg!("keys-two-taps"), msg!("codes-mark")),
        ],
        tips: vec![
            msg!("codes-tip-code"),
            msg!("codes-tip-no-match"),
            msg!("codes-tip-marks"),
            msg!("codes-tip-forms"),
            msg!("codes-tip-challenge"),
        ],
        ..About::new("codes", Category::Unscored, theme::GREEN, words)
    }
});

actions! {
    enum Action {
        Match = "match",
        Pair(char) = "pair",
    }
}

pub struct Codes;

impl Game for Codes {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn deal(&self, setup: Setup) -> Box<dyn Screen> {
        Box::new(Classic::deal(setup))
    }

    fn restore(
        &mut self,
        setup: Setup,
        snapshot: &Snapshot,
    ) -> Result<Box<dyn Screen>, Unreadable> {
        Ok(Box::new(Classic::restored(setup, snapshot)?))
    }

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        view::card(scene, ui, card);
    }

    fn next_seed(&self, last: Setup, _: &History) -> Seed {
        Border::seeds_unlike(last.seed).next().unwrap_or(last.seed)
    }
}

impl Screen for Classic {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        self.react(event, effects);
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::round(scene, ui, self);
    }

    fn status(&self) -> Status {
        Status::animating(self.arrival.running() || self.joining.running())
    }

    fn save(&self) -> Snapshot {
        self.snapshot()
    }

    fn state(&self) -> Value {
        let matches = self.round.matches();
        json!({ "matched": matches.map(<[_]>::len), "marked": self.round.marks.len(), "found": matches.map(|_| self.round.found()) })
    }
}

//! The smallest whole game, to copy when you add one. It is built and played by the tests, and is not on the shelf.

use crate::game::{
    About, Category, Effects, Game, Importance, Outcome, Screen, Setup, Snapshot, Unreadable,
};
use crate::scene::{FRAME, Rect, Scene, Sound, actions};
use crate::ui::theme::{self, DISPLAY, INK, PAPER};
use crate::ui::{Arrange, Event, PLAY_AREA, Ui, button, caption, column, grid, hud, lead, stat};
use crate::words::msg;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::LazyLock;

static ABOUT: LazyLock<About> = LazyLock::new(|| {
    let words = [
        msg!("example-title"),
        msg!("example-tagline"),
        msg!("example-goal"),
    ];
    About {
        levels: vec![msg!("example-easy"), msg!("example-hard")],
        ..About::new("example", Category::Scored, theme::TEAL, words)
    }
});

actions! {
    enum Action {
        Choose(usize) = "number",
    }
}

pub struct OddOneOut;

impl Game for OddOneOut {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        scene.rect(area, ABOUT.accent.lighter(80));
        scene.text("2 4 7 8", area.centre(), DISPLAY.centred());
    }

    /// Everything random comes from the seed, so the same setup always gives the same game.
    fn deal(&self, setup: Setup) -> Box<dyn Screen> {
        let mut rng = setup.seed.stream("example");
        let mut numbers: Vec<i32> = (0..4 * setup.level.0)
            .map(|_| 2 * rng.range(1..=49))
            .collect();
        let odd = rng.index(numbers.len());
        numbers[odd] += 1;
        Box::new(Round {
            numbers,
            mistakes: 0,
        })
    }

    fn restore(&mut self, _: Setup, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable> {
        Ok(Box::new(snapshot.state::<Round>()?))
    }
}

#[derive(Serialize, Deserialize)]
struct Round {
    numbers: Vec<i32>,
    mistakes: u8,
}

impl Screen for Round {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        let Some(Action::Choose(place)) = event.action() else {
            return;
        };
        if self.numbers[place] % 2 == 0 {
            self.mistakes = self.mistakes.saturating_add(1);
            return effects.play(Sound::Mistake);
        }
        let stars = 3_u8.saturating_sub(self.mistakes);
        let lines = vec![(msg!("example-points"), 100 * i32::from(stars))];
        effects.finish(Outcome {
            won: true,
            headline: msg!("example-found"),
            stars: Some(stars),
            lines,
            ..Outcome::default()
        });
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        scene.rect(FRAME, PAPER);
        let numbers = self
            .numbers
            .iter()
            .zip(0..)
            .map(|(number, place)| button(number.to_string(), Action::Choose(place)));
        column![lead(&ABOUT.goal), grid(4, 16, numbers).grow()]
            .gap(16)
            .show(scene, ui, PLAY_AREA);
        hud(
            scene,
            ui,
            &ABOUT.title,
            caption(&ABOUT.tagline),
            vec![stat(msg!("stat-mistakes"), self.mistakes, INK)],
        );
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(
            self,
            Importance::of_play(self.mistakes > 0),
            msg!("example-summary", count = self.mistakes),
        )
    }

    fn state(&self) -> serde_json::Value {
        json!(self)
    }
}

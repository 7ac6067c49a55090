//! One game of the puzzle: its two rounds in order, their clocks, and how it ends.

use super::artwork::Artwork;
use super::levels::{RECIPES, Recipe};
use super::pairs::view::CARDS;
use super::pairs::{self, Pairs};
use super::tiles::layout::TILE;
use super::tiles::{self, Sliding};
use super::{ABOUT, CONTINUE, HINT, report, score};
use crate::stage::outcome::{Lessons, fields};
use crate::stage::text::clock;
use crate::stage::theme::{CAPTION, INK, PAPER};
use crate::stage::widgets::{HUD_HEIGHT, Stat, deal_label, hud, opening_card};
use crate::stage::{
    Event, FRAME, Face, Figure, Game, Held, Image, Outcome, Pace, Phase, Rect, Request, SECOND, Scene, Setup, Target,
    Ui,
};
use serde_json::{Value, json};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Ready,
    Preview,
    Sliding,
    Admiring,
    Pairing,
    Over(Ending),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Won,
    OutOfTime,
    TooManyMistakes,
}

pub struct Puzzle {
    setup: Setup,
    recipe: &'static Recipe,
    stage: Stage,
    artwork: Artwork,
    samples: [Rc<Image>; 2],
    is_own_picture: bool,
    sliding: Sliding,
    pairs: Pairs,
    /// On the clock of the present stage. At a relaxed pace it never runs.
    ticks_left: i32,
    /// The seconds to spare in each round that has been cleared.
    spare_seconds: Vec<i32>,
}

impl Puzzle {
    pub fn new(setup: Setup, artwork: Artwork, samples: [Rc<Image>; 2], is_own_picture: bool) -> Self {
        let recipe = setup.level.of(&RECIPES);
        let (sliding, pairs) = (Sliding::deal(setup.seed, recipe), Pairs::deal(setup.seed, recipe));
        Face::preload(pairs.cards.iter().map(|card| card.face));
        let (stage, spare_seconds) = (Stage::Ready, Vec::new());
        Self { setup, recipe, stage, artwork, samples, is_own_picture, sliding, pairs, ticks_left: 0, spare_seconds }
    }

    fn is_timed(&self) -> bool {
        self.setup.pace == Pace::Normal
    }

    fn clock_runs(&self) -> bool {
        self.is_timed()
            && (matches!(self.stage, Stage::Preview | Stage::Sliding)
                || self.stage == Stage::Pairing && !self.pairs.is_reading)
    }

    fn round(&self) -> u8 {
        if self.spare_seconds.is_empty() || self.stage == Stage::Admiring { 1 } else { 2 }
    }

    fn enter(&mut self, stage: Stage, seconds: i32) {
        (self.stage, self.ticks_left) = (stage, seconds * SECOND);
    }

    /// A relaxed game is paid as if half of its time were left.
    fn bank_time(&mut self) {
        self.spare_seconds.push(self.ticks_left / SECOND / if self.is_timed() { 1 } else { 2 });
    }

    fn tally(&self) -> Outcome {
        Outcome { lines: score::lines(&self.sliding, &self.pairs, &self.spare_seconds), ..Outcome::default() }
    }

    fn finish(&mut self, ending: Ending) -> Option<Request> {
        self.stage = Stage::Over(ending);
        let (tally, tiles, won) = (self.tally(), &self.sliding.tiles, ending == Ending::Won);
        let headline = match ending {
            Ending::Won => "Both rounds cleared",
            Ending::OutOfTime => "Out of time",
            Ending::TooManyMistakes => "One mistake too many",
        };
        let missed = self.pairs.misses.iter().flatten().map(|lesson| lesson.cue.name().to_owned()).collect();
        let details = json!({
            "rounds": self.spare_seconds.len(), "moves": tiles.moves, "par": tiles.par, "pairs": self.pairs.found.len(),
            "mistakes": self.pairs.misses.len(), "hints": tiles.hints_taken + self.pairs.hints_taken, "own_picture": self.is_own_picture,
        });
        Some(Request::Finish(Outcome {
            won,
            headline: headline.to_owned(),
            stars: won.then(|| score::stars(tally.score(), self.recipe.target)),
            lessons: Lessons { missed, known: Vec::new() },
            details: fields(details),
            ..tally
        }))
    }

    fn handle_pairing(&mut self, event: Event) -> Option<Request> {
        match event {
            Event::Activate(HINT) | Event::Shortcut('H') => self.pairs.take_hint(),
            Event::Drop { from, onto: Some(onto), .. } if from != onto => {
                self.pairs.connect([CARDS.number_of(from)?, CARDS.number_of(onto)?])
            }
            Event::Activate(card) | Event::Drop { onto: Some(card), .. } => self.pairs.pick(CARDS.number_of(card)?),
            _ => {}
        }
        if self.pairs.is_cleared() {
            self.bank_time();
            return self.finish(Ending::Won);
        }
        if self.pairs.misses.len() as i32 > self.recipe.mistakes_allowed {
            self.finish(Ending::TooManyMistakes)
        } else {
            None
        }
    }

    fn draw_opening(&self, scene: &mut Scene, ui: &Ui) {
        let room =
            opening_card(scene, ui, &ABOUT, self.setup, |scene, area| report::poster(scene, area, &self.samples));
        if self.is_own_picture {
            let stamp = self.artwork.stamp();
            scene.image(room.origin(), stamp, stamp.area);
            scene.stroke(Figure::rect(stamp.area + room.origin()), 1.0, INK);
            scene.paragraph(
                "Your picture is loaded. Drop another on the window to change it.",
                room.at(176, 8),
                152,
                CAPTION,
            );
        } else {
            let note = "Every design is made anew from the seed. To use a picture of your own, drop a PNG or JPEG on this window.";
            scene.paragraph(note, room.at(0, 8), room.w, CAPTION);
        }
    }
}

impl Game for Puzzle {
    fn phase(&self) -> Phase {
        match self.stage {
            Stage::Ready => Phase::Ready,
            Stage::Over(Ending::Won) => Phase::Won,
            Stage::Over(_) => Phase::Lost,
            _ => Phase::Playing,
        }
    }

    fn handle(&mut self, event: Event) -> Option<Request> {
        match (self.stage, event) {
            (Stage::Ready, Event::Activate(Target::START)) => self.enter(Stage::Preview, self.recipe.preview_seconds),
            (Stage::Preview, Event::Activate(CONTINUE)) => self.enter(Stage::Sliding, self.recipe.tile_seconds),
            (Stage::Admiring, Event::Activate(CONTINUE)) => self.enter(Stage::Pairing, self.recipe.pair_seconds),
            (Stage::Sliding, _) => {
                self.sliding.handle(event);
                if self.sliding.tiles.board.is_solved() {
                    self.bank_time();
                    self.stage = Stage::Admiring;
                }
            }
            (Stage::Pairing, _) => return self.handle_pairing(event),
            _ => {}
        }
        None
    }

    fn animating(&self) -> bool {
        self.clock_runs()
            || (self.stage == Stage::Sliding && self.sliding.is_moving())
            || (self.stage == Stage::Pairing && self.pairs.reset.running())
    }

    fn tick(&mut self, _: Held) -> Option<Request> {
        self.sliding.tick();
        self.pairs.reset.tick();
        if !self.clock_runs() {
            return None;
        }
        self.ticks_left -= 1;
        match self.stage {
            Stage::Preview if self.ticks_left == 0 => self.enter(Stage::Sliding, self.recipe.tile_seconds),
            _ if self.ticks_left == 0 => return self.finish(Ending::OutOfTime),
            Stage::Pairing => self.pairs.spend_tick(),
            _ => {}
        }
        None
    }

    fn steering(&self) -> bool {
        self.stage == Stage::Sliding
    }

    fn draggable(&self, target: Target) -> bool {
        let slides = |tile: usize| self.sliding.tiles.board.run_to(tile as u8).is_some();
        TILE.number_of(target).is_some_and(slides)
            || CARDS.number_of(target).is_some_and(|place| self.pairs.is_open(place))
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        if self.stage == Stage::Ready {
            return self.draw_opening(scene, ui);
        }
        scene.rect(Rect { y: HUD_HEIGHT, ..FRAME }, PAPER);
        let countdown = self.is_timed().then_some((self.ticks_left, self.recipe.preview_seconds * SECOND));
        let spare_seconds = self.is_timed().then_some(self.ticks_left / SECOND);
        match self.stage {
            Stage::Preview => tiles::view::preview(scene, ui, &self.artwork, &self.sliding, countdown),
            Stage::Admiring => tiles::view::finished(scene, ui, &self.artwork, &self.sliding, spare_seconds),
            _ if self.round() == 1 => tiles::view::play(scene, ui, &self.artwork, &self.sliding),
            _ => pairs::view::play(scene, ui, &self.pairs, self.recipe.mistakes_allowed),
        }
        let time = if self.is_timed() { clock(self.ticks_left) } else { "–".to_owned() };
        let stats = [
            Stat::new(if self.stage == Stage::Preview { "Preview" } else { "Time" }, time)
                .urgent(self.stage != Stage::Preview && self.clock_runs() && self.ticks_left <= 15 * SECOND),
            Stat::new("Streak", if self.round() == 1 { self.sliding.tiles.streak } else { self.pairs.streak }),
            Stat::new("Score", self.tally().score()),
            Stat::new("Target", self.recipe.target),
        ];
        hud(scene, ui, ABOUT.title, &deal_label(self.setup), &stats);
    }

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        report::report(scene, area, self.recipe, &self.artwork, (self.round() == 2).then_some(&self.pairs), ui.history);
    }

    fn state(&self) -> Value {
        let (tiles, pairs) = (&self.sliding.tiles, &self.pairs);
        let cards: Vec<Value> =
            pairs.cards.iter().map(|card| json!({ "letter": card.letter, "family": card.face.name() })).collect();
        json!({
            "score": self.tally().score(), "round": self.round(), "tiles": tiles.board.tiles(), "cards": cards,
            "mistakes": pairs.misses.len(), "moves": tiles.moves, "par": tiles.par, "pairs": pairs.found.len(),
            "hint_tile": tiles.hint, "hint_cards": pairs.hint, "picked": pairs.picked,
            "ticks_left": self.is_timed().then_some(self.ticks_left),
        })
    }
}

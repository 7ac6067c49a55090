//! One game of the puzzle: its two rounds in order, their clocks, and how it ends.

use super::easel::Easel;
use super::moves::Move;
use super::tiles::critique::{self, Critique};
use super::tiles::{self, Sliding};
use super::{ABOUT, report, score};
use crate::game::outcome::{Lessons, fields};
use crate::game::snapshot::MoveLog;
use crate::game::{
    Chore, Effects, Game, History, Outcome, Pace, Request, Setup, Snapshot, Unreadable, Worth,
};
use crate::games::typefaces::levels::{RECIPES, Recipe};
use crate::games::typefaces::targets::{CARDS, TILE};
use crate::games::typefaces::{self, Pairs};
use crate::scene::text::{clock, counted};
use crate::scene::{FRAME, Rect, SECOND, Scene, Sound, Target};
use crate::ui::theme::PAPER;
use crate::ui::widgets::{HUD_HEIGHT, Stat, deal_label, hud};
use crate::ui::{Event, Held, Ui};
use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Preview,
    Sliding,
    Admiring,
    Pairing,
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Won,
    OutOfTime,
    TooManyMistakes,
}

/// The clock turns red here, and is heard.
const LAST_SECONDS: i32 = 15;

pub struct Puzzle {
    setup: Setup,
    recipe: &'static Recipe,
    step: Step,
    easel: Easel,
    /// Once round 1 is cleared.
    critique: Option<Critique>,
    log: MoveLog<Move>,
    sliding: Sliding,
    pairs: Pairs,
    /// On the clock of the present step. At a relaxed pace it never runs.
    ticks_left: i32,
    /// The seconds to spare in each round that has been cleared.
    spare_seconds: Vec<i32>,
}

impl Puzzle {
    pub fn new(setup: Setup, easel: Easel) -> Self {
        let recipe = setup.level.of(&RECIPES);
        Self {
            setup,
            recipe,
            step: Step::Preview,
            easel,
            critique: None,
            log: MoveLog::default(),
            sliding: Sliding::deal(setup.seed, recipe),
            pairs: Pairs::deal(setup.seed, recipe),
            ticks_left: 0,
            spare_seconds: Vec::new(),
        }
    }

    pub fn replayed(mut self, log: MoveLog<Move>) -> Result<Self, Unreadable> {
        self.begin(Target::START, History::EMPTY);
        log.replay_into(&mut self, Self::play);
        Unreadable::unless(self.step != Step::Over)?;
        Ok(Self { log, ..self })
    }

    fn is_timed(&self) -> bool {
        self.setup.pace == Pace::Normal
    }

    fn clock_runs(&self) -> bool {
        self.is_timed()
            && (matches!(self.step, Step::Preview | Step::Sliding)
                || self.step == Step::Pairing && !self.pairs.stops_the_clock())
    }

    fn round(&self) -> u8 {
        if self.spare_seconds.is_empty() || self.step == Step::Admiring {
            1
        } else {
            2
        }
    }

    fn enter(&mut self, step: Step, seconds: i32) {
        self.step = step;
        self.ticks_left = seconds * SECOND;
    }

    /// A relaxed game is paid as if half of its time were left.
    fn bank_time(&mut self) {
        self.spare_seconds
            .push(self.ticks_left / SECOND / if self.is_timed() { 1 } else { 2 });
    }

    fn tally(&self) -> Outcome {
        Outcome {
            lines: score::lines(&self.sliding, &self.pairs, &self.spare_seconds),
            ..Outcome::default()
        }
    }

    fn finish(&mut self, ending: Ending, effects: &mut Effects) {
        self.step = Step::Over;
        let tally = self.tally();
        let tiles = &self.sliding.tiles;
        let won = ending == Ending::Won;
        let headline = match ending {
            Ending::Won => "Both rounds cleared",
            Ending::OutOfTime => "Out of time",
            Ending::TooManyMistakes => "One mistake too many",
        };
        let mut lessons = Lessons::default();
        self.pairs.record(&mut lessons);
        let hinted = self.pairs.hinted.len();
        let details = json!({
            "rounds": self.spare_seconds.len(),
            "moves": tiles.moves,
            "par": tiles.par,
            "pairs": self.pairs.found.len(),
            "mistakes": self.pairs.misses.len(),
            "hints": tiles.hints_taken + hinted as i32,
            "own_picture": self.easel.photo().is_some(),
        });
        effects.finish(Outcome {
            won,
            headline: headline.to_owned(),
            stars: won.then(|| score::stars(tally.score(), self.recipe.target, hinted)),
            lessons,
            details: fields(details),
            ..tally
        });
    }

    fn shuffle(&mut self, effects: &mut Effects) {
        self.enter(Step::Sliding, self.recipe.tile_seconds);
        effects.play(Sound::Deal);
    }

    fn play(&mut self, played: Move, effects: &mut Effects) {
        match (self.step, played) {
            (Step::Preview, Move::Continue) => self.shuffle(effects),
            (Step::Admiring, Move::Continue) => {
                self.enter(Step::Pairing, self.recipe.pair_seconds);
                effects.play(Sound::Deal);
            }
            (Step::Sliding, _) => {
                self.sliding.play(played);
                effects.play(self.sliding.cue_for(played));
                if self.sliding.tiles.board.is_solved() {
                    self.bank_time();
                    self.step = Step::Admiring;
                    self.critique = Some(Critique::of(self.easel.artwork()));
                    effects.play(Sound::Cleared);
                }
            }
            (Step::Admiring, Move::Toggle(layer)) => {
                if let Some(critique) = &mut self.critique {
                    critique.toggle(layer);
                }
            }
            (Step::Pairing, Move::Study) => self.pairs.study(),
            (Step::Pairing, Move::Continue) if self.pairs.is_studying => self.pairs.stop_reading(),
            (Step::Pairing, Move::Hint) => {
                self.pairs.take_hint();
                effects.play(Sound::Hint);
            }
            (Step::Pairing, Move::Cards(gesture)) => {
                let played = self.pairs.play(gesture);
                effects.play(self.pairs.sound_of(played));
                if self.pairs.is_cleared() {
                    self.bank_time();
                    self.finish(Ending::Won, effects);
                } else if self.pairs.misses.len() as i32 > self.recipe.mistakes_allowed {
                    self.finish(Ending::TooManyMistakes, effects);
                }
            }
            _ => {}
        }
    }
}

impl Game for Puzzle {
    fn begin(&mut self, _: Target, _: &History) {
        self.enter(Step::Preview, self.recipe.preview_seconds);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if let Some(played) = Move::of(event) {
            self.log.push(played);
            self.play(played, effects);
        } else if event == Event::Activate(Target::SAVE) {
            effects.request(Request::from(critique::export(self.easel.artwork())));
        }
    }

    fn save(&self) -> Snapshot {
        let summary = match self.step {
            Step::Preview => "Not yet shuffled".to_owned(),
            Step::Sliding => counted(self.sliding.tiles.moves, "move"),
            Step::Admiring => "Round 1 cleared".to_owned(),
            Step::Pairing | Step::Over => {
                format!("Round 2, {}", counted(self.pairs.found.len(), "pair"))
            }
        };
        let mut snapshot = Snapshot::new(&self.log, Worth::of_play(!self.log.is_empty()), summary);
        snapshot.is_unseen = self.step == Step::Preview;
        snapshot.attachment = self.easel.photo().map(|photo| photo.attachment().clone());
        snapshot.missed = self
            .pairs
            .missed_cues()
            .map(|cue| cue.key().to_owned())
            .collect();
        snapshot
    }

    fn chores(&self) -> Vec<Chore> {
        self.pairs
            .cards
            .iter()
            .map(|card| Chore::Load(card.face))
            .collect()
    }

    fn animating(&self) -> bool {
        self.clock_runs()
            || (self.step == Step::Sliding && self.sliding.is_moving())
            || (self.step == Step::Preview && self.easel.is_at_work())
            || (self.step == Step::Pairing && self.pairs.is_moving())
    }

    fn tick(&mut self, _: Held, effects: &mut Effects) {
        self.log.tick();
        let clock_runs = self.clock_runs();
        self.easel.tick();
        self.sliding.tick();
        self.pairs.tick();
        if !clock_runs {
            return;
        }
        self.ticks_left -= 1;
        if self.step != Step::Preview
            && [LAST_SECONDS * SECOND, 5 * SECOND].contains(&self.ticks_left)
        {
            effects.play(Sound::Warning);
        }
        match self.step {
            Step::Preview if self.ticks_left == 0 => self.shuffle(effects),
            _ if self.ticks_left == 0 => self.finish(Ending::OutOfTime, effects),
            Step::Pairing => self.pairs.spend_tick(),
            _ => {}
        }
    }

    fn steering(&self) -> bool {
        self.step == Step::Sliding
    }

    fn takes_swipe(&self, _: Option<Target>) -> bool {
        true
    }

    fn draggable(&self, target: Target) -> bool {
        let slides = |tile: usize| self.sliding.tiles.board.run_to(tile as u8).is_some();
        TILE.number_of(target).is_some_and(slides)
            || CARDS
                .number_of(target)
                .is_some_and(|place| self.pairs.is_open(place))
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        scene.rect(
            Rect {
                y: HUD_HEIGHT,
                ..FRAME
            },
            PAPER,
        );
        let countdown = self
            .is_timed()
            .then_some((self.ticks_left, self.recipe.preview_seconds * SECOND));
        match (self.step, &self.critique) {
            (Step::Preview, _) => {
                let artwork = (!self.easel.is_blank()).then(|| self.easel.artwork());
                tiles::view::preview(scene, ui, artwork, &self.sliding, countdown)
            }
            (Step::Admiring, Some(critique)) => {
                critique.draw(scene, ui, self.easel.artwork(), &self.sliding)
            }
            _ if self.round() == 1 => {
                tiles::view::play(scene, ui, self.easel.artwork(), &self.sliding)
            }
            _ => typefaces::view::play(scene, ui, &self.pairs, self.recipe.mistakes_allowed),
        }
        let time = if self.is_timed() {
            clock(self.ticks_left)
        } else {
            "–".to_owned()
        };
        let stats = [
            Stat::new(
                if self.step == Step::Preview {
                    "Preview"
                } else if self.pairs.stops_the_clock() {
                    "Time waits"
                } else {
                    "Time"
                },
                time,
            )
            .urgent(
                self.step != Step::Preview
                    && self.clock_runs()
                    && self.ticks_left <= LAST_SECONDS * SECOND,
            ),
            Stat::new(
                "Streak",
                if self.round() == 1 {
                    self.sliding.tiles.streak
                } else {
                    self.pairs.streak
                },
            ),
            Stat::new("Score", self.tally().score()),
            Stat::new("Target", self.recipe.target),
        ];
        hud(scene, ui, ABOUT.title, &deal_label(self.setup), &stats);
    }

    fn advice(&self) -> String {
        let tiles = &self.sliding.tiles;
        if let Some(cue) = self.pairs.missed_cues().last() {
            return cue.advice();
        }
        let advice = if self.round() == 1 || tiles.moves > 2 * tiles.par {
            "Finish the top row first, then the left column, and leave them be. Place the last two tiles of a line together."
        } else if !self.pairs.is_cleared() {
            "Sort the cards into serif and sans first. That halves the search."
        } else if self.tally().score() < self.recipe.target {
            "Speed and streaks earn the last star. Plan a few moves while the picture is still whole."
        } else if self.setup.level == ABOUT.top_level() {
            "Your eye is in, at the last level. Try for fewer moves, or a picture of your own."
        } else {
            "Your eye is in. At the next level the typefaces are closer."
        };
        advice.to_owned()
    }

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        report::report(
            scene,
            area,
            self.recipe,
            self.easel.artwork(),
            (self.round() == 2).then_some(&self.pairs),
            ui,
        );
    }

    fn state(&self) -> Value {
        let tiles = &self.sliding.tiles;
        let mut state = fields(json!({
            "score": self.tally().score(),
            "round": self.round(),
            "tiles": tiles.board.tiles(),
            "moves": tiles.moves,
            "par": tiles.par,
            "hint_tile": tiles.hint,
            "ticks_left": self.is_timed().then_some(self.ticks_left),
        }));
        state.extend(self.pairs.state());
        state.into()
    }
}

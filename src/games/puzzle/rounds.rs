//! One game of the puzzle: its two rounds in order, their clocks, and how it ends.

use super::moves::Move;
use super::source::PictureSource;
use super::tiles::critique::{self, Critique};
use super::tiles::{self, Sliding};
use super::{ABOUT, report, score, solver};
use crate::game::card::setup_label;
use crate::game::outcome::{Lessons, fields};
use crate::game::snapshot::MoveLog;
use crate::game::{
    Effects, Importance, Outcome, Pace, Past, Preload, Report, Revision, Screen, Setup, Snapshot,
    Status, Steering, Unreadable,
};
use crate::games::typefaces::deal::first_draw;
use crate::games::typefaces::fairness::fair_deal;
use crate::games::typefaces::levels::{RECIPES, Recipe};
use crate::games::typefaces::points::free_moves;
use crate::games::typefaces::{self, Pairs};
use crate::scene::text::clock;
use crate::scene::{FRAME, Rect, SECOND, Scene, Sound, Target};
use crate::ui::theme::{BAD, INK, PAPER};
use crate::ui::{Command, Event, HUD_HEIGHT, Ui, caption, hud, stat};
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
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

/// What a result keeps of a game.
#[derive(Serialize)]
struct Results {
    rounds: usize,
    moves: i32,
    par: i32,
    pairs: usize,
    mistakes: usize,
    hints: i32,
    own_picture: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// The rules that dealt its cards.
    #[serde(default)]
    pub rules: Revision,
    #[serde(flatten)]
    log: MoveLog<Move>,
}

/// The clock turns red here, and is heard.
const LAST_SECONDS: i32 = 15;

pub struct Puzzle {
    setup: Setup,
    rules: Revision,
    recipe: &'static Recipe,
    step: Step,
    source: PictureSource,
    /// Once round 1 is cleared.
    critique: Option<Critique>,
    log: MoveLog<Move>,
    sliding: Sliding,
    pairs: Pairs,
    /// On the clock of the present step. At Relaxed speed it never runs.
    ticks_left: i32,
    /// The seconds to spare in each round that has been cleared.
    spare_seconds: Vec<i32>,
}

impl Puzzle {
    pub fn new(setup: Setup, rules: Revision, source: PictureSource) -> Self {
        let recipe = setup.level.of(&RECIPES);
        // A game that was saved under the first rules keeps the cards that it was dealt.
        let deal = if rules == Revision::FIRST {
            first_draw
        } else {
            fair_deal
        };
        Self {
            setup,
            rules,
            recipe,
            step: Step::Preview,
            source,
            critique: None,
            log: MoveLog::default(),
            sliding: Sliding::deal(setup.seed, recipe),
            pairs: Pairs::new(deal(setup.seed, recipe)),
            ticks_left: 0,
            spare_seconds: Vec::new(),
        }
    }

    pub fn replayed(mut self, Saved { log, .. }: Saved) -> Result<Self, Unreadable> {
        self.enter(Step::Preview, self.recipe.preview_seconds);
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
            Ending::Won => msg!("puzzle-won"),
            Ending::OutOfTime => msg!("puzzle-out-of-time"),
            Ending::TooManyMistakes => msg!("puzzle-too-many-mistakes"),
        };
        let mut lessons = Lessons::default();
        self.pairs.record(&mut lessons);
        let hinted = self.pairs.hinted.len();
        let details = Results {
            rounds: self.spare_seconds.len(),
            moves: tiles.moves,
            par: tiles.par,
            pairs: self.pairs.found.len(),
            mistakes: self.pairs.misses.len(),
            hints: tiles.hints_taken + hinted as i32,
            own_picture: self.source.photo().is_some(),
        };
        effects.finish(Outcome {
            won,
            headline,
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
                    self.critique = Some(Critique::of(self.source.artwork()));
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

    fn tick(&mut self, effects: &mut Effects) {
        self.log.tick();
        let clock_runs = self.clock_runs();
        self.source.tick();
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

    fn advice(&self) -> Message {
        let tiles = &self.sliding.tiles;
        if let Some(cue) = self.pairs.missed_cues().last() {
            return cue.advice();
        }
        if self.round() == 1 || tiles.moves > free_moves(tiles.par) {
            msg!("puzzle-advice-tiles")
        } else if !self.pairs.is_cleared() {
            msg!("puzzle-advice-serifs")
        } else if self.tally().score() < self.recipe.target {
            msg!("puzzle-advice-speed")
        } else if self.setup.level == ABOUT.top_level() {
            msg!("puzzle-advice-last-level")
        } else {
            msg!("puzzle-advice-next-level")
        }
    }
}

impl Screen for Puzzle {
    fn begin(&mut self, _: Target, _: Past) {
        self.enter(Step::Preview, self.recipe.preview_seconds);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if let Some(played) = Move::of(event) {
            self.log.push(played);
            self.play(played, effects);
        } else if event.action() == Some(Command::Save) {
            effects
                .exports
                .push(critique::export(self.source.artwork()));
        } else if event == Event::Prepare {
            effects
                .preloads
                .extend(self.pairs.cards.iter().map(|card| Preload::Load(card.face)));
            if self.sliding.tiles.board.side() == 4 {
                effects.preloads.push(Preload::Build(solver::prepare));
            }
        } else if let Event::Tick(_) = event {
            self.tick(effects);
        }
    }

    fn save(&self) -> Snapshot {
        let summary = match self.step {
            Step::Preview => msg!("puzzle-saved-preview"),
            Step::Sliding => msg!("puzzle-saved-sliding", moves = self.sliding.tiles.moves),
            Step::Admiring => msg!("puzzle-round-cleared"),
            Step::Pairing | Step::Over => {
                msg!("puzzle-saved-pairing", pairs = self.pairs.found.len())
            }
        };
        let mut snapshot = Snapshot::new(
            &Saved {
                rules: self.rules,
                log: self.log.clone(),
            },
            Importance::of_play(!self.log.is_empty()),
            summary,
        );
        snapshot.is_unseen = self.step == Step::Preview;
        snapshot.attachment = self.source.photo().map(|photo| photo.attachment().clone());
        snapshot.missed = self
            .pairs
            .missed_cues()
            .map(|cue| cue.key().to_owned())
            .collect();
        snapshot
    }

    fn status(&self) -> Status {
        let is_moving = self.clock_runs()
            || (self.step == Step::Sliding && self.sliding.is_moving())
            || (self.step == Step::Preview && self.source.is_at_work())
            || (self.step == Step::Pairing && self.pairs.is_moving());
        Status::animating(is_moving).steered_by(Steering::KeysAndSwipes, self.step == Step::Sliding)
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
                let artwork = (!self.source.is_blank()).then(|| self.source.artwork());
                tiles::view::preview(scene, ui, artwork, &self.sliding, countdown)
            }
            (Step::Admiring, Some(critique)) => {
                critique.draw(scene, ui, self.source.artwork(), &self.sliding)
            }
            _ if self.round() == 1 => {
                tiles::view::play(scene, ui, self.source.artwork(), &self.sliding)
            }
            _ => typefaces::view::play(scene, ui, &self.pairs, self.recipe.mistakes_allowed),
        }
        let time = if self.is_timed() {
            clock(self.ticks_left)
        } else {
            "–".to_owned()
        };
        let label = match self.step {
            Step::Preview => msg!("puzzle-stat-preview"),
            _ if self.pairs.stops_the_clock() => msg!("puzzle-stat-time-paused"),
            _ => msg!("puzzle-stat-time"),
        };
        let is_urgent = self.step != Step::Preview
            && self.clock_runs()
            && self.ticks_left <= LAST_SECONDS * SECOND;
        let stats = vec![
            stat(label, time, if is_urgent { BAD } else { INK }),
            stat(
                msg!("puzzle-stat-streak"),
                if self.round() == 1 {
                    self.sliding.tiles.streak
                } else {
                    self.pairs.streak
                },
                INK,
            ),
            stat(msg!("stat-score"), self.tally().score(), INK),
            stat(msg!("puzzle-stat-target"), self.recipe.target, INK),
        ];
        hud(
            scene,
            ui,
            &ABOUT.title,
            caption(setup_label(self.setup)),
            stats,
        );
    }

    fn report(&self, past: Past) -> Option<Report<'_>> {
        let details = report::report(
            self.recipe,
            self.source.artwork(),
            (self.round() == 2).then_some(&self.pairs),
            past,
        );
        Some(Report {
            advice: self.advice(),
            details,
        })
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

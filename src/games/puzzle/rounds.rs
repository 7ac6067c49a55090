//! One game of the puzzle: its two rounds in order, their clocks, and how it ends.

use super::artwork::Artwork;
use super::levels::{RECIPES, Recipe};
use super::moves::Move;
use super::pairs::{self, Pairs};
use super::targets::{CARDS, TILE};
use super::tiles::{self, Sliding};
use super::{ABOUT, report, score};
use crate::stage::outcome::{Lessons, fields};
use crate::stage::snapshot::{MoveLog, Replayed};
use crate::stage::text::{clock, counted};
use crate::stage::theme::{CAPTION, INK, PAPER};
use crate::stage::widgets::{HUD_HEIGHT, Stat, deal_label, hud};
use crate::stage::{
    Attachment, Cue, Effects, Event, FRAME, Face, Figure, Game, Held, History, Outcome, Pace, Rect,
    SECOND, Scene, Setup, Snapshot, Sound, Target, Ui, Unreadable, Worth,
};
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
    artwork: Artwork,
    /// The player's own picture, as a save keeps it.
    crop: Option<Attachment>,
    log: MoveLog<Move>,
    sliding: Sliding,
    pairs: Pairs,
    /// On the clock of the present step. At a relaxed pace it never runs.
    ticks_left: i32,
    /// The seconds to spare in each round that has been cleared.
    spare_seconds: Vec<i32>,
}

impl Puzzle {
    pub fn new(setup: Setup, artwork: Artwork, crop: Option<Attachment>) -> Self {
        let recipe = setup.level.of(&RECIPES);
        Self {
            setup,
            recipe,
            step: Step::Preview,
            artwork,
            crop,
            log: MoveLog::default(),
            sliding: Sliding::deal(setup.seed, recipe),
            pairs: Pairs::deal(setup.seed, recipe),
            ticks_left: 0,
            spare_seconds: Vec::new(),
        }
    }

    pub fn replayed(mut self, log: MoveLog<Move>) -> Result<Self, Unreadable> {
        let mute = &mut Effects::default();
        self.begin(Target::START, History::EMPTY);
        log.replay(|step| match step {
            Replayed::Move(played) => self.play(played, mute),
            Replayed::Wait(ticks) => {
                for _ in 0..ticks {
                    if !self.animating() {
                        break;
                    }
                    self.tick(Held::default(), mute);
                }
            }
        });
        Unreadable::unless(self.step != Step::Over)?;
        Ok(Self { log, ..self })
    }

    fn is_timed(&self) -> bool {
        self.setup.pace == Pace::Normal
    }

    fn clock_runs(&self) -> bool {
        self.is_timed()
            && (matches!(self.step, Step::Preview | Step::Sliding)
                || self.step == Step::Pairing && !self.pairs.is_reading)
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
        let missed = self
            .pairs
            .misses
            .iter()
            .flatten()
            .map(|lesson| lesson.cue.key().to_owned())
            .collect();
        let details = json!({
            "rounds": self.spare_seconds.len(),
            "moves": tiles.moves,
            "par": tiles.par,
            "pairs": self.pairs.found.len(),
            "mistakes": self.pairs.misses.len(),
            "hints": tiles.hints_taken + self.pairs.hints_taken,
            "own_picture": self.crop.is_some(),
        });
        effects.finish(Outcome {
            won,
            headline: headline.to_owned(),
            stars: won.then(|| score::stars(tally.score(), self.recipe.target)),
            lessons: Lessons {
                missed,
                known: Vec::new(),
            },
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
                    effects.play(Sound::Cleared);
                }
            }
            (Step::Pairing, Move::Hint) => {
                self.pairs.take_hint();
                effects.play(Sound::Hint);
            }
            (Step::Pairing, Move::Cards(gesture)) => {
                let (found, misses) = (self.pairs.found.len(), self.pairs.misses.len());
                self.pairs.play(gesture);
                if self.pairs.found.len() > found {
                    effects.play(Cue::from(Sound::Match).raised(self.pairs.streak - 1));
                } else if self.pairs.misses.len() > misses {
                    effects.play(Sound::Mistake);
                } else {
                    effects.play(Sound::Pick);
                }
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
    fn draw_opening(&self, scene: &mut Scene, _: &Ui, room: Rect) {
        if self.crop.is_some() {
            let stamp = self.artwork.stamp();
            scene.image(room.origin(), stamp, stamp.area());
            scene.stroke(Figure::rect(stamp.area() + room.origin()), 1.0, INK);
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

    fn begin(&mut self, _: Target, _: &History) {
        self.enter(Step::Preview, self.recipe.preview_seconds);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if let Some(played) = Move::of(event) {
            self.log.push(played);
            self.play(played, effects);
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
        snapshot.attachment.clone_from(&self.crop);
        snapshot
    }

    fn faces(&self) -> Vec<Face> {
        self.pairs.cards.iter().map(|card| card.face).collect()
    }

    fn animating(&self) -> bool {
        self.clock_runs()
            || (self.step == Step::Sliding && self.sliding.is_moving())
            || (self.step == Step::Pairing && self.pairs.reset.running())
    }

    fn tick(&mut self, _: Held, effects: &mut Effects) {
        self.log.tick();
        self.sliding.tick();
        self.pairs.reset.tick();
        if !self.clock_runs() {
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
        let spare_seconds = self.is_timed().then_some(self.ticks_left / SECOND);
        match self.step {
            Step::Preview => {
                tiles::view::preview(scene, ui, &self.artwork, &self.sliding, countdown)
            }
            Step::Admiring => {
                tiles::view::finished(scene, ui, &self.artwork, &self.sliding, spare_seconds)
            }
            _ if self.round() == 1 => tiles::view::play(scene, ui, &self.artwork, &self.sliding),
            _ => pairs::view::play(scene, ui, &self.pairs, self.recipe.mistakes_allowed),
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

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        report::report(
            scene,
            area,
            self.recipe,
            &self.artwork,
            (self.round() == 2).then_some(&self.pairs),
            ui.history,
        );
    }

    fn state(&self) -> Value {
        let tiles = &self.sliding.tiles;
        let pairs = &self.pairs;
        let cards: Vec<Value> = pairs
            .cards
            .iter()
            .map(|card| json!({ "letter": card.letter, "family": card.face.name() }))
            .collect();
        json!({
            "score": self.tally().score(),
            "round": self.round(),
            "tiles": tiles.board.tiles(),
            "cards": cards,
            "mistakes": pairs.misses.len(),
            "moves": tiles.moves,
            "par": tiles.par,
            "pairs": pairs.found.len(),
            "hint_tile": tiles.hint,
            "hint_cards": pairs.hint,
            "picked": pairs.picker.picked,
            "ticks_left": self.is_timed().then_some(self.ticks_left),
        })
    }
}

//! Round 1 as it is played: clicks, drags and keys become slides, and tiles glide into place.

use super::layout::cell_size;
use super::rules::{Run, Tiles};
use crate::games::puzzle::moves::Move;
use crate::games::typefaces::levels::Recipe;
use crate::random::Seed;
use crate::scene::{Cue, Point, SECOND, Sound};
use crate::ui::motion::Timer;
use crate::words::{Message, msg};

const PEEK_TICKS: i32 = 3 * SECOND;

/// Tiles on their way to rest from `offset` pixels away.
#[derive(Default)]
pub struct Glide {
    pub tiles: Vec<u8>,
    pub offset: Point,
    pub timer: Timer,
}

pub struct Sliding {
    pub tiles: Tiles,
    pub glide: Glide,
    /// `None` where the reference is always on show.
    pub peeks_left: Option<u8>,
    pub peek: Timer,
    /// Why the last action was refused.
    pub refusal: Option<Message>,
}

impl Sliding {
    pub fn deal(seed: Seed, recipe: &Recipe) -> Self {
        let tiles = Tiles::deal(seed, recipe);
        Self {
            tiles,
            glide: Glide::default(),
            peeks_left: recipe.peeks,
            peek: Timer::default(),
            refusal: None,
        }
    }

    pub fn tick(&mut self) {
        self.glide.timer.tick();
        self.peek.tick();
        self.tiles.think_ahead();
    }

    pub fn is_moving(&self) -> bool {
        self.glide.timer.running() || self.peek.running()
    }

    pub fn play(&mut self, played: Move) {
        let (run, refusal) = match played {
            Move::Hint => return self.hint(),
            Move::Peek => return self.start_peek(),
            Move::Undo => (self.tiles.undo(), msg!("puzzle-nothing-to-undo")),
            Move::Redo => (self.tiles.redo(), msg!("puzzle-nothing-to-redo")),
            Move::Push(way) => {
                let tile = self.tiles.board.tile_that_slides(way);
                (
                    tile.and_then(|tile| self.tiles.slide(tile)),
                    msg!("puzzle-no-tile-that-way"),
                )
            }
            Move::Carry { tile, dx, dy } => {
                return self.let_go(tile, Point::new(dx.into(), dy.into()));
            }
            Move::Slide(tile) => (self.tiles.slide(tile), msg!("puzzle-tile-stuck")),
            Move::Continue | Move::Study | Move::Toggle(_) | Move::Cards(_) => return,
        };
        self.refusal = run.is_none().then_some(refusal);
        if let Some(run) = run {
            self.begin_glide(run, -cell_size(&self.tiles.board));
        }
    }

    /// How a move that has just been played sounds. Slides climb for as long as they lead home.
    pub fn cue_for(&self, played: Move) -> Cue {
        match played {
            _ if self.refusal.is_some() => Sound::Refusal.into(),
            Move::Hint | Move::Peek => Sound::Hint.into(),
            _ => Cue::from(Sound::Slide).raised(self.tiles.streak),
        }
    }

    /// The run that a drag of `tile` carries, and how many pixels it has come toward the gap.
    pub fn carried(&self, tile: u8, offset: Point) -> Option<(Run, i32)> {
        let run = self.tiles.board.run_to(tile)?;
        let along = offset.x * run.0.step().x + offset.y * run.0.step().y;
        Some((run, along.clamp(0, cell_size(&self.tiles.board))))
    }

    fn let_go(&mut self, tile: u8, offset: Point) {
        let Some((run, along)) = self.carried(tile, offset) else {
            return;
        };
        let cell = cell_size(&self.tiles.board);
        let has_slid = along >= cell / 4 && self.tiles.slide(tile).is_some();
        self.refusal = None;
        self.begin_glide(run, if has_slid { along - cell } else { along });
    }

    fn begin_glide(&mut self, (way, tiles): Run, along: i32) {
        self.glide = Glide {
            tiles,
            offset: way.by(along),
            timer: Timer::QUICK,
        };
    }

    fn hint(&mut self) {
        self.refusal = None;
        self.tiles.take_hint();
    }

    fn start_peek(&mut self) {
        match &mut self.peeks_left {
            _ if self.peek.running() => {}
            Some(0) => self.refusal = Some(msg!("puzzle-no-peeks")),
            Some(left) => {
                *left -= 1;
                self.peek = Timer::new(PEEK_TICKS);
                self.refusal = None;
            }
            None => {}
        }
    }
}

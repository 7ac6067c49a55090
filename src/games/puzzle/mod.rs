//! Graphic Puzzle, a sliding composition and then typeface pairs, and the Drills that share its parts.

mod artwork;
mod board;
mod card;
mod easel;
mod moves;
mod photo;
mod poster;
mod report;
mod review;
mod rounds;
mod score;
mod solver;
mod tiles;

pub use board::{Board, BoardError};

use crate::game::daily::Rota;
use crate::game::review::Review;
use crate::game::{
    About, Cabinet, FileKind, Game, History, Instruction, Level, Revision, Setup, Shortcut,
    Snapshot, Tempo, Unreadable,
};
use crate::games::typefaces::book::{self, Book};
use crate::games::typefaces::targets::{HINT, PEEK};
use crate::games::typefaces::{self, levels};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::random::Seed;
use crate::scene::{Picture, Rect, Scene, Target};
use crate::ui::widgets::{Opening, Places, card_backdrop};
use crate::ui::{ShortcutKey, Ui, theme};
use easel::{Easel, Subject};
use photo::Photo;
use poster::Press;
use rounds::Puzzle;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

static ABOUT: About = About {
    name: "puzzle",
    title: "Graphic Puzzle",
    tagline: "Mend a poster, then pair letters by typeface.",
    accent: theme::VERMILION,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[Target::START],
    files: &[FileKind::Picture],
    levels: &levels::DESCRIPTIONS,
    unscored: None,
    goal: "Two rounds, each against the clock. First slide a shuffled design back into its picture. \
           Then find the four pairs of letters that share a typeface.",
    controls: &[
        Instruction::Fixed("Click, drag", "Slide tiles; connect two cards"),
        Instruction::Fixed("Arrows", "Slide a tile; move among the cards"),
        Instruction::Shortcut(Shortcut {
            key: ShortcutKey::Letter('H'),
            target: HINT,
            does: "Hint, for a price",
        }),
        Instruction::Shortcuts(
            &[
                Shortcut {
                    key: ShortcutKey::Letter('U'),
                    target: Target::UNDO,
                    does: "Undo",
                },
                Shortcut {
                    key: ShortcutKey::Letter('R'),
                    target: Target::REDO,
                    does: "Redo",
                },
                Shortcut {
                    key: ShortcutKey::Letter('P'),
                    target: PEEK,
                    does: "Peek",
                },
            ],
            "Undo, redo and peek",
        ),
        Instruction::Touch("Swipe", "Slide a tile into the gap"),
        Instruction::Touch("Tap", "Slide a tile, or connect two cards"),
    ],
    tips: &[
        "Par is the fewest moves that solve the board, counted a tile at a time. Up to twice par is free.",
        "Moves that bring the board nearer to solved build a streak, as do right pairs.",
        "A wrong pair costs 75, once, and lays each letter over its twin. The clock waits six seconds, or while you look longer.",
        "You lose when a clock runs out, or at one mistake more than the level allows.",
        "A hinted pair puts a star out of reach.",
    ],
};

/// The tiles to slide, in order, to solve a 3x3 or 4x4 board in the fewest moves. The board is given row by row
/// with 0 for the gap, and its goal is `1 2 … 0`.
///
/// # Errors
/// If the numbers are not a board, or the board cannot be solved.
pub fn solve(board: &[u8]) -> Result<Vec<u8>, BoardError> {
    Board::new(board).map(|board| solver::shortest(&board))
}

#[derive(Default)]
pub struct PuzzleCabinet {
    photo: Option<Rc<Photo>>,
    book: Book,
    samples: OnceCell<[Rc<Picture>; 2]>,
}

impl PuzzleCabinet {
    fn samples(&self) -> &[Rc<Picture>; 2] {
        self.samples
            .get_or_init(|| report::samples(&poster::sample()))
    }
}

fn puzzle(setup: Setup, photo: Option<Rc<Photo>>) -> Puzzle {
    let recipe = setup.level.of(&levels::RECIPES);
    let subject = match photo {
        Some(photo) => Subject::Photo(photo),
        None => Subject::Poster(Box::new(RefCell::new(Press::new(setup.seed, recipe)))),
    };
    Puzzle::new(setup, Easel::new(subject, recipe.side))
}

impl Cabinet for PuzzleCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(puzzle(setup, self.photo.clone()))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let photo = snapshot
            .attachment
            .clone()
            .map(Photo::from_save)
            .transpose()?
            .map(Rc::new);
        let puzzle = puzzle(setup, photo.clone()).replayed(snapshot.state()?)?;
        self.photo = photo;
        Ok(Box::new(puzzle))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        report::poster(scene, area, self.samples());
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        let places = card_backdrop(scene, ui, &ABOUT, opening, |scene, area| {
            match &self.photo {
                Some(photo) => card::framing(scene, area, photo),
                None => self.poster(scene, area),
            }
        });
        card::choices(scene, ui, places.room, self.photo.as_deref());
        places
    }

    fn companion(&self) -> Option<&'static str> {
        Some("drills")
    }

    fn answer(&mut self, target: Target) -> bool {
        if target == card::POSTERS {
            self.photo = None;
        } else if let Some((photo, nudge)) = self.photo.as_ref().zip(card::nudge_of(target)) {
            self.photo = Some(Rc::new(photo.recropped(nudge)));
        } else {
            return self.book.answer(target);
        }
        true
    }

    fn mastery_title(&self) -> &'static str {
        book::TITLE
    }

    fn draw_mastery(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        self.book.draw(scene, ui, area);
    }

    fn next_seed(&self, last: Setup, history: &History) -> Seed {
        let is_new = |seed| !history.mastery.has_seen(last.level, seed);
        typefaces::fairness::fairest_seed(last.seed, last.level.of(&levels::RECIPES), is_new)
    }

    /// These are the levels at which some seed of a day is wholly fair.
    fn rota(&self) -> Option<Rota> {
        Some(Rota {
            slot: 2,
            levels: [1, 1, 2, 3, 4, 5, 5],
        })
    }

    fn seed_of_the_day(&self, seeds: &[Seed], level: Level) -> Seed {
        typefaces::fairness::fairest_of(seeds.iter().copied(), level.of(&levels::RECIPES), |_| true)
            .unwrap_or(seeds[0])
    }

    fn put_files_aside(&mut self) {
        self.photo = None;
    }

    fn review(&self, history: &History, drills: &History) -> Option<Review> {
        Some(review::review(history, drills))
    }

    fn file_limit(&self) -> u64 {
        photo::LARGEST_FILE
    }

    fn load(&mut self, file: &UserFile, _: FileKind, _: &Hints) -> Result<(), String> {
        let photo = Photo::read(&file.bytes).map_err(|cause| format!("{}: {cause}", file.name))?;
        self.photo = Some(Rc::new(photo));
        Ok(())
    }
}

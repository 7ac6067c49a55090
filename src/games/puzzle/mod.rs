//! Graphic Puzzle: a sliding composition, then typeface pairs.

mod artwork;
mod board;
mod levels;
mod moves;
mod pairs;
mod photo;
mod points;
mod poster;
mod report;
mod rounds;
mod score;
mod solver;
mod targets;
mod tiles;

pub use board::{Board, BoardError};

use crate::stage::{
    About, Cabinet, FileKind, Game, Instruction, Picture, Rect, Revision, Scene, Setup, Shortcut,
    ShortcutKey, Snapshot, Target, Tempo, Unreadable, UserFile, theme,
};
use artwork::Artwork;
use photo::Photo;
use rounds::Puzzle;
use std::cell::OnceCell;
use std::rc::Rc;
use targets::{HINT, PEEK};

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
    ],
    tips: &[
        "Par is the fewest moves that solve the board, counted a tile at a time. Up to twice par is free.",
        "Moves that bring the board nearer to solved build a streak, as do right pairs.",
        "A wrong pair costs 75 and shows how the two faces differ. The clock waits while you read.",
        "You lose when a clock runs out, or at one mistake more than the level allows.",
        "Drop a PNG or JPEG on the window to play with your own picture.",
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
    photo: Option<Photo>,
    samples: OnceCell<[Rc<Picture>; 2]>,
}

impl PuzzleCabinet {
    fn samples(&self) -> &[Rc<Picture>; 2] {
        self.samples
            .get_or_init(|| report::samples(&poster::sample()))
    }
}

fn puzzle(setup: Setup, photo: Option<&Photo>) -> Puzzle {
    let recipe = setup.level.of(&levels::RECIPES);
    let lesson = "You put it together by following edges and colours from tile to tile, \
        which is how the eye reads any composition.";
    let artwork = match photo {
        Some(photo) => Artwork::new(
            Rc::clone(&photo.picture),
            recipe.side,
            "Your picture",
            lesson,
        ),
        None => poster::generate(setup.seed, recipe),
    };
    Puzzle::new(setup, artwork, photo.map(|photo| photo.crop.clone()))
}

impl Cabinet for PuzzleCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(puzzle(setup, self.photo.as_ref()))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let photo = snapshot
            .attachment
            .clone()
            .map(Photo::from_crop)
            .transpose()?;
        let puzzle = puzzle(setup, photo.as_ref()).replayed(snapshot.state()?)?;
        self.photo = photo;
        Ok(Box::new(puzzle))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        report::poster(scene, area, self.samples());
    }

    fn file_limit(&self) -> u64 {
        photo::LARGEST_FILE
    }

    fn load(&mut self, file: &UserFile, _: FileKind) -> Result<(), String> {
        let photo = Photo::read(&file.bytes).map_err(|cause| format!("{}: {cause}", file.name))?;
        self.photo = Some(photo);
        Ok(())
    }
}

//! Graphic Puzzle: a sliding composition, then typeface pairs.

mod artwork;
mod levels;
mod pairs;
mod photo;
mod poster;
mod report;
mod rounds;
mod score;
mod solver;
mod tiles;

pub use tiles::{Board, BoardError};

use crate::stage::game::FileKind;
use crate::stage::{About, Cabinet, Game, Image, Rect, Scene, Setup, Target, UserFile, theme};
use artwork::Artwork;
use std::cell::OnceCell;
use std::rc::Rc;

const HINT: Target = Target::named("hint");
const CONTINUE: Target = Target::named("continue");

static ABOUT: About = About {
    name: "puzzle",
    title: "Graphic Puzzle",
    tagline: "Slide a poster back together, then pair letters by typeface.",
    accent: theme::VERMILION,
    levels: &levels::DESCRIPTIONS,
    unscored: None,
    goal: "Two rounds, each against the clock. First slide a shuffled design back into its picture. \
           Then find the four pairs of letters that share a typeface.",
    controls: &[
        ("Click, drag", "Slide tiles; connect two cards"),
        ("Arrows", "Slide a tile; move among the cards"),
        ("H", "Hint, for a price"),
        ("U, R, P", "Undo, redo and peek"),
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
    photo: Option<Rc<Image>>,
    samples: OnceCell<[Rc<Image>; 2]>,
}

impl PuzzleCabinet {
    fn samples(&self) -> &[Rc<Image>; 2] {
        self.samples.get_or_init(|| report::samples(&poster::sample()))
    }
}

impl Cabinet for PuzzleCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        let recipe = setup.level.of(&levels::RECIPES);
        let lesson = "You put it together by following edges and colours from tile to tile, which is how the eye reads any composition.";
        let artwork = match &self.photo {
            Some(photo) => Artwork::new(Rc::clone(photo), recipe.side, "Your picture", lesson),
            None => poster::generate(setup.seed, recipe),
        };
        Box::new(rounds::Puzzle::new(setup, artwork, self.samples().clone(), self.photo.is_some()))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        report::poster(scene, area, self.samples());
    }

    fn file_limit(&self) -> Option<u64> {
        Some(photo::LARGEST_FILE)
    }

    fn load(&mut self, file: &UserFile, _: FileKind) -> Result<(), String> {
        self.photo = Some(Rc::new(photo::decode(&file.bytes).map_err(|cause| format!("{}: {cause}", file.name))?));
        Ok(())
    }
}

//! The rules of round 1: the game, slides, undo, hints and streaks.

use super::guide::Guide;
use crate::games::puzzle::board::Board;
use crate::games::puzzle::solver;
use crate::games::typefaces::levels::Recipe;
use crate::random::Seed;
use crate::scene::Direction;

const STREAK_STEP: i32 = 5;
const LONGEST_PAID_STREAK: i32 = 5;

/// Tiles that slid together, from the gap outwards, and the way that they went.
pub type Run = (Direction, Vec<u8>);

pub struct Tiles {
    pub board: Board,
    pub par: i32,
    /// Counted a tile at a time, as par is. Undo takes moves back.
    pub moves: i32,
    pub hint: Option<u8>,
    pub hints_taken: i32,
    pub streak: i32,
    pub streak_points: i32,
    guide: Guide,
    /// The nearest that the board has been to solved. Only getting nearer pays, so going to and fro does not.
    nearest: usize,
    /// For each slide, the tile that takes it back; and for each undone slide, the tile that makes it again.
    undoable: Vec<u8>,
    redoable: Vec<u8>,
}

impl Tiles {
    pub fn deal(seed: Seed, recipe: &Recipe) -> Self {
        let mut rng = seed.stream("tiles");
        let (board, route) = loop {
            let slides = recipe.least_par + 3 + rng.index(2);
            let board = Board::solved(recipe.side).wandered(&mut rng, slides);
            // A board can be many moves from solved and still look nearly right.
            if 4 * board.misplaced() < 3 * (recipe.side * recipe.side - 1) {
                continue;
            }
            let route = solver::shortest(&board);
            if (recipe.least_par..=recipe.least_par + 2).contains(&route.len()) {
                break (board, route);
            }
        };
        Self {
            board,
            par: route.len() as i32,
            moves: 0,
            hint: None,
            hints_taken: 0,
            streak: 0,
            streak_points: 0,
            nearest: route.len(),
            guide: Guide::new(route),
            undoable: Vec::new(),
            redoable: Vec::new(),
        }
    }

    /// Slides `tile` and those between it and the gap, if it is in line with the gap.
    pub fn slide(&mut self, tile: u8) -> Option<Run> {
        let run = self.shift(tile)?;
        self.moves += run.1.len() as i32;
        self.undoable.push(run.1[0]);
        self.redoable.clear();
        Some(run)
    }

    pub fn undo(&mut self) -> Option<Run> {
        let tile = self.undoable.pop()?;
        let run = self.shift(tile)?;
        self.moves -= run.1.len() as i32;
        self.redoable.push(run.1[0]);
        Some(run)
    }

    pub fn redo(&mut self) -> Option<Run> {
        let tile = self.redoable.pop()?;
        let later = std::mem::take(&mut self.redoable);
        let run = self.slide(tile);
        self.redoable = later;
        run
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redoable.is_empty()
    }

    /// Asking again while the hint is still showing costs nothing.
    pub fn take_hint(&mut self) {
        if self.hint.is_none() {
            self.hint = self.guide.hint(&self.board);
            self.hints_taken += 1;
        }
    }

    pub fn think_ahead(&mut self) {
        self.guide.think_ahead();
    }

    pub fn hint_is_shortest(&self) -> bool {
        self.guide.is_shortest()
    }

    fn shift(&mut self, tile: u8) -> Option<Run> {
        let run = self.board.run_to(tile)?;
        for &tile in &run.1 {
            let (before, was_hinted) = (self.guide.length(), self.hint.take() == Some(tile));
            self.board = self.board.after(tile)?;
            self.guide.follow(tile, &self.board);
            let left = self.guide.length();
            self.streak = if left < before && !was_hinted {
                self.streak + 1
            } else {
                0
            };
            if left < self.nearest {
                self.nearest = left;
                self.streak_points += STREAK_STEP * self.streak.min(LONGEST_PAID_STREAK);
            }
        }
        Some(run)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::typefaces::levels::RECIPES;

    #[test]
    fn every_deal_is_solvable_in_exactly_par_and_far_from_solved() {
        for recipe in &RECIPES {
            for seed in 0..100 {
                let tiles = Tiles::deal(Seed(seed), recipe);
                assert_eq!(Board::new(tiles.board.tiles()), Ok(tiles.board));
                assert_eq!(solver::shortest(&tiles.board).len() as i32, tiles.par);
                assert!(tiles.par >= 10 && tiles.board.misplaced() >= 6);
            }
        }
    }

    #[test]
    fn undo_and_redo_retrace_whole_runs() {
        let (mut tiles, mut rng) = (Tiles::deal(Seed(3), &RECIPES[5]), Seed(3).stream("test"));
        let mut trail = vec![(tiles.board, 0)];
        while trail.len() < 30 {
            if tiles.slide(rng.range(1..=15) as u8).is_some() {
                trail.push((tiles.board, tiles.moves));
            }
        }
        assert!(tiles.moves > 29, "some slides must be runs");
        for &expected in trail.iter().rev().skip(1) {
            assert!(tiles.undo().is_some() && (tiles.board, tiles.moves) == expected);
        }
        assert_eq!(tiles.undo(), None);
        for &expected in &trail[1..] {
            assert!(tiles.redo().is_some() && (tiles.board, tiles.moves) == expected);
        }
    }

    #[test]
    fn going_to_and_fro_earns_nothing() {
        let mut tiles = Tiles::deal(Seed(1), &RECIPES[0]);
        let good = solver::shortest(&tiles.board)[0];
        (0..21).for_each(|_| _ = tiles.slide(good));
        assert_eq!(tiles.streak_points, STREAK_STEP);
    }
}

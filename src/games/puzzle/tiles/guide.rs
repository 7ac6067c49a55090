//! Always knows a way from the present board to the goal, and whether it is a shortest one.
//!
//! A route is only ever replaced by a shorter one, so following hints cannot go round in circles.

use crate::games::puzzle::board::Board;
use crate::games::puzzle::solver::{self, Found, Moves, Search};

/// Nodes searched after each slide: about a millisecond.
const SLIDE_BUDGET: u64 = 40_000;
/// A hint's search is made in instalments while the tiles glide, so that no frame waits for it.
const INSTALMENTS: u32 = 8;
const INSTALMENT: u64 = 100_000;
const ANY_ROUTE_BUDGET: u64 = 150_000;

/// The search for the next hint. Nothing follows from it until a hint is asked for.
enum NextHint {
    Searching {
        search: Box<Search>,
        instalments_left: u32,
    },
    Done(Found),
}

pub struct Guide {
    route: Moves,
    is_shortest: bool,
    next_hint: NextHint,
}

impl Guide {
    pub fn new(shortest: Moves) -> Self {
        Self {
            route: shortest,
            is_shortest: true,
            next_hint: NextHint::Done(Found::OutOfBudget),
        }
    }

    pub fn length(&self) -> usize {
        self.route.len()
    }

    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// `tile` has slid, and made `board`.
    pub fn follow(&mut self, tile: u8, board: &Board) {
        if self.route.first() == Some(&tile) {
            self.route.remove(0);
        } else {
            self.route.insert(0, tile);
            self.is_shortest = false;
        }
        self.next_hint = NextHint::Done(Found::OutOfBudget);
        if self.is_shortest {
            return;
        }
        // The hardest 3x3 board takes under a millisecond, so those need no budget.
        let budget = if board.side() == 3 {
            u64::MAX
        } else {
            SLIDE_BUDGET
        };
        let mut search = Box::new(Search::shortest(board, self.route.len().saturating_sub(2)));
        match search.spend(budget) {
            Found::OutOfBudget => {
                self.next_hint = NextHint::Searching {
                    search,
                    instalments_left: INSTALMENTS,
                }
            }
            found => self.adopt(found),
        }
    }

    pub fn think_ahead(&mut self) {
        if let NextHint::Searching {
            search,
            instalments_left,
        } = &mut self.next_hint
        {
            *instalments_left -= 1;
            let found = search.spend(INSTALMENT);
            if found != Found::OutOfBudget || *instalments_left == 0 {
                self.next_hint = NextHint::Done(found);
            }
        }
    }

    pub fn hint(&mut self, board: &Board) -> Option<u8> {
        (0..INSTALMENTS).for_each(|_| self.think_ahead());
        if let NextHint::Done(found) = &mut self.next_hint {
            let found = std::mem::replace(found, Found::OutOfBudget);
            self.adopt(found);
        }
        if !self.is_shortest
            && let Found::Route(route) = solver::any_route(board, ANY_ROUTE_BUDGET)
            && route.len() < self.route.len()
        {
            self.route = route;
        }
        self.route.first().copied()
    }

    fn adopt(&mut self, found: Found) {
        match found {
            Found::Route(route) => *self = Self::new(route),
            Found::Nothing => self.is_shortest = true,
            Found::OutOfBudget => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;
    use crate::scene::Direction;

    /// A guide that has followed `slides` random slides away from the goal.
    fn scrambled(side: usize, seed: u64, slides: usize) -> (Board, Guide) {
        let (mut board, mut guide, mut rng) = (
            Board::solved(side),
            Guide::new(Vec::new()),
            Seed(seed).stream("test"),
        );
        let mut last = 0;
        for _ in 0..slides {
            let choices = Direction::ALL
                .into_iter()
                .filter_map(|way| board.tile_that_slides(way));
            last = rng.pick_any(choices.filter(|&tile| tile != last)).unwrap();
            board = board.after(last).unwrap();
            guide.follow(last, &board);
        }
        (board, guide)
    }

    #[test]
    fn a_hint_is_a_move_on_a_shortest_solution() {
        for seed in 0..60 {
            let (board, mut guide) = scrambled(3 + seed as usize % 2, seed, 41);
            let next = board.after(guide.hint(&board).unwrap()).unwrap();
            assert!(guide.is_shortest());
            assert_eq!(
                solver::shortest(&next).len() + 1,
                solver::shortest(&board).len(),
                "seed {seed}"
            );
        }
    }

    #[test]
    fn past_the_budget_hints_still_end_solved() {
        let mut past_the_budget = 0;
        for seed in 0..6 {
            let (mut board, mut guide) = scrambled(4, seed, 400);
            guide.hint(&board);
            past_the_budget += usize::from(!guide.is_shortest());
            assert!(guide.length() <= 120, "seed {seed}: {}", guide.length());
            while let Some(tile) = guide.hint(&board) {
                let before = guide.length();
                board = board.after(tile).unwrap();
                guide.follow(tile, &board);
                assert!(guide.length() < before);
            }
            assert!(board.is_solved());
        }
        assert!(past_the_budget > 0);
    }
}

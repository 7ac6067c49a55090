//! Shortest solutions, by iterative-deepening A*.
//!
//! A 3x3 board is guided by Manhattan distance alone. A 4x4 adds three disjoint pattern databases (6, 6 and 3
//! tiles), looked up for the board and for its reflection in the diagonal, and takes the larger sum.

mod patterns;
#[cfg(test)]
mod tests;

use super::board::Board;
use patterns::{BLOCK, ROW, ROW_OFFSET, steps};
use std::sync::LazyLock;

/// Two thirds of the keys are impossible, so the tables are built in compressed.
static DETOURS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let packed = include_bytes!(concat!(env!("OUT_DIR"), "/patterns.deflate"));
    miniz_oxide::inflate::decompress_to_vec(packed).expect("the build script compressed them")
});

/// Unpacks the tables, which takes about a frame.
pub fn prepare() {
    LazyLock::force(&DETOURS);
}

/// The tiles to slide, in order.
pub type Moves = Vec<u8>;

/// How a search with a budget ended. Budgets are counted in nodes, so every machine gives the same answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Found {
    Route(Moves),
    /// It is proved that there is no route as short as was asked for.
    Nothing,
    OutOfBudget,
}

pub fn shortest(board: &Board) -> Moves {
    match shortest_within(board, usize::MAX, u64::MAX) {
        Found::Route(moves) => moves,
        Found::Nothing | Found::OutOfBudget => {
            unreachable!("a Board is solvable, and the search has no limit")
        }
    }
}

/// A shortest route, if there is one of at most `most_moves`.
pub fn shortest_within(board: &Board, most_moves: usize, budget: u64) -> Found {
    Search::shortest(board, most_moves).spend(budget)
}

/// Some route, found quickly by trusting the estimate twice as much as the moves made.
pub fn any_route(board: &Board, budget: u64) -> Found {
    Search::new(board, 2, usize::MAX).spend(budget)
}

/// For the board and its reflection: which key a tile belongs to, and what it adds to that key from each cell.
static KEY_PARTS: [[(usize, [u32; 16]); 16]; 2] = {
    const fn reflect(view: usize, cell: u8) -> u8 {
        if view == 1 {
            cell % 4 * 4 + cell / 4
        } else {
            cell
        }
    }
    let mut parts = [[(0, [0; 16]); 16]; 2];
    let mut entry = 0;
    while entry < 2 * 15 * 16 {
        let (view, tile, cell) = (entry / 240, entry % 240 / 16 + 1, entry % 16);
        let home = reflect(view, tile as u8 - 1);
        let (pattern, homes, mirror): (usize, &[u8], u8) = match home {
            12.. => (2, &ROW, 0),
            _ if home % 4 < 2 => (0, &BLOCK, 0),
            _ => (1, &BLOCK, 3),
        };
        let mut place = 0;
        while homes[place] != home ^ mirror {
            place += 1;
        }
        parts[view][tile].0 = view * 3 + pattern;
        parts[view][tile].1[cell] = ((reflect(view, cell as u8) ^ mirror) as u32) << (4 * place);
        entry += 1;
    }
    parts
};

fn detours(tables: &[u8], key: u32) -> u8 {
    tables[key as usize / 4] >> (key % 4 * 2) & 3
}

/// The parts of the estimate. Each move updates them instead of starting over.
#[derive(Clone, Copy)]
struct Estimate {
    manhattan: u8,
    detours: [u8; 2],
}

/// A search that can stop when its budget is spent, and go on later from the very same node.
pub struct Search {
    side: u8,
    /// Empty for a 3x3 board.
    tables: &'static [u8],
    cells: [u8; 16],
    keys: [u32; 6],
    /// Each tile's distance from home, from each cell.
    distances: [[u8; 16]; 16],
    /// The cells beside each cell, and how many there are.
    neighbours: [([u8; 4], usize); 16],
    weight: usize,
    most_moves: usize,
    /// Every bound below this has been searched in vain.
    bound: usize,
    budget: u64,
    /// Which neighbour was being tried at each depth when the budget ran out, the deepest first.
    bookmark: Vec<usize>,
    /// Filled from the last move back, once the goal is reached.
    route: Moves,
}

impl Search {
    pub fn shortest(board: &Board, most_moves: usize) -> Self {
        Self::new(board, 1, most_moves)
    }

    fn new(board: &Board, weight: usize, most_moves: usize) -> Self {
        let (side, mut cells, mut keys) = (
            board.side() as u8,
            [0; 16],
            [0, 0, ROW_OFFSET, 0, 0, ROW_OFFSET],
        );
        cells[..board.tiles().len()].copy_from_slice(board.tiles());
        for (cell, &tile) in cells.iter().enumerate() {
            KEY_PARTS
                .iter()
                .map(|view| &view[usize::from(tile)])
                .for_each(|(key, part)| keys[*key] += part[cell]);
        }
        let distance = |tile: usize, cell: usize| {
            if tile == 0 {
                0
            } else {
                steps(side, cell as u8, tile as u8 - 1)
            }
        };
        let distances =
            std::array::from_fn(|tile| std::array::from_fn(|cell| distance(tile, cell)));
        let neighbours = std::array::from_fn(|cell| {
            let mut beside = (0..side * side).filter(|&other| steps(side, cell as u8, other) == 1);
            let count = beside.clone().count();
            (std::array::from_fn(|_| beside.next().unwrap_or(0)), count)
        });
        Self {
            side,
            tables: if side == 4 { &DETOURS } else { &[] },
            cells,
            keys,
            distances,
            neighbours,
            weight,
            most_moves,
            bound: 0,
            budget: u64::MAX,
            bookmark: Vec::new(),
            route: Vec::new(),
        }
    }

    /// It may be called again after [`Found::OutOfBudget`].
    pub fn spend(&mut self, budget: u64) -> Found {
        self.budget = budget;
        let manhattan = self
            .cells
            .iter()
            .enumerate()
            .map(|(cell, &tile)| self.distances[usize::from(tile)][cell])
            .sum();
        let sum = |keys: &[u32]| {
            if self.side == 4 {
                keys.iter().map(|&key| detours(self.tables, key)).sum()
            } else {
                0
            }
        };
        let estimate = Estimate {
            manhattan,
            detours: [sum(&self.keys[..3]), sum(&self.keys[3..])],
        };
        let gap = self
            .cells
            .iter()
            .position(|&tile| tile == 0)
            .unwrap_or_default();
        let least = usize::from(manhattan + 2 * estimate.detours[0].max(estimate.detours[1]));
        // Every route to the goal has the same parity, so the bound grows by two.
        for bound in (self.bound.max(least * self.weight)..=self.most_moves).step_by(2) {
            self.bound = bound;
            let is_found = match self.side {
                4 => self.descend::<true>(gap, usize::MAX, estimate, bound),
                _ => self.descend::<false>(gap, usize::MAX, estimate, bound),
            };
            if is_found {
                self.route.reverse();
                return Found::Route(std::mem::take(&mut self.route));
            } else if !self.bookmark.is_empty() {
                return Found::OutOfBudget;
            }
        }
        Found::Nothing
    }

    fn descend<const PATTERNS: bool>(
        &mut self,
        gap: usize,
        came_from: usize,
        estimate: Estimate,
        allowance: usize,
    ) -> bool {
        if estimate.manhattan == 0 {
            return true;
        }
        let (beside, count) = self.neighbours[gap];
        let first = self.bookmark.pop().unwrap_or(0);
        for (turn, &cell) in beside[..count].iter().enumerate().skip(first) {
            let from = usize::from(cell & 15);
            if from == came_from {
                continue;
            }
            // The way back to a bookmark has been paid for.
            if self.bookmark.is_empty() {
                if self.budget == 0 {
                    self.bookmark.push(turn);
                    return false;
                }
                self.budget -= 1;
            }
            let tile = usize::from(self.cells[from] & 15);
            let manhattan =
                estimate.manhattan + self.distances[tile][gap] - self.distances[tile][from];
            let is_too_far =
                |detours: u8| usize::from(manhattan + 2 * detours) * self.weight >= allowance;
            if is_too_far(0) {
                continue;
            }
            let (mut next, keys_before) = (
                Estimate {
                    manhattan,
                    ..estimate
                },
                self.keys,
            );
            let is_cut = PATTERNS
                && (0..2).any(|view| {
                    let (key, part) = &KEY_PARTS[view][tile];
                    let moved = keys_before[*key] + part[gap] - part[from];
                    next.detours[view] = estimate.detours[view] + detours(self.tables, moved)
                        - detours(self.tables, keys_before[*key]);
                    self.keys[*key] = moved;
                    usize::from(manhattan + 2 * next.detours[view]) * self.weight >= allowance
                });
            if !is_cut {
                self.cells.swap(gap, from);
                if self.descend::<PATTERNS>(from, gap, next, allowance - 1) {
                    self.route.push(tile as u8);
                    return true;
                }
                self.cells.swap(gap, from);
            }
            self.keys = keys_before;
            if !self.bookmark.is_empty() {
                self.bookmark.push(turn);
                return false;
            }
        }
        false
    }
}

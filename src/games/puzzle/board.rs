//! A solvable arrangement of a 3x3 or 4x4 sliding puzzle.

use crate::plain::safe::quoted;
use crate::random::Rng;
use crate::scene::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    side: usize,
    /// Row by row, with 0 for the gap. A 3x3 board uses the first nine.
    cells: [u8; 16],
}

/// Why some numbers are not a board that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are neither 9 nor 16 numbers.
    #[error("a board is 9 or 16 numbers, not {0}")]
    Count(usize),
    /// Something is not the number of a tile on a board of this size.
    #[error("{0} is not a tile: a 3x3 board has 0 to 8, and a 4x4 board 0 to 15")]
    NotATile(String),
    /// A tile appears twice.
    #[error("tile {0} is repeated")]
    Repeated(u8),
    /// No slides lead from this arrangement to the goal.
    #[error(
        "the board is unsolvable: it is an odd permutation of the goal, and slides make only even ones"
    )]
    Unsolvable,
}

impl std::str::FromStr for Board {
    type Err = BoardError;
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let words = text
            .split(|c: char| c.is_whitespace() || ",;/[]".contains(c))
            .filter(|word| !word.is_empty());
        let tiles = words.map(|word| word.parse().map_err(|_| BoardError::NotATile(quoted(word))));
        Self::new(&tiles.collect::<Result<Vec<u8>, _>>()?)
    }
}

impl Board {
    pub fn new(tiles: &[u8]) -> Result<Self, BoardError> {
        let side = [3, 4]
            .into_iter()
            .find(|side| side * side == tiles.len())
            .ok_or(BoardError::Count(tiles.len()))?;
        let mut inversions = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) >= tiles.len() {
                return Err(BoardError::NotATile(tile.to_string()));
            } else if tiles[..cell].contains(&tile) {
                return Err(BoardError::Repeated(tile));
            }
            inversions += tiles[..cell]
                .iter()
                .filter(|&&earlier| tile != 0 && earlier > tile)
                .count();
        }
        let board = Self {
            side,
            cells: std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0)),
        };
        // A vertical slide jumps `side - 1` tiles, and so changes the parity of the inversions by as much.
        let rows_to_go = side - 1 - board.cell_of(0) / side;
        if (inversions + rows_to_go * (side - 1)).is_multiple_of(2) {
            Ok(board)
        } else {
            Err(BoardError::Unsolvable)
        }
    }

    pub fn solved(side: usize) -> Self {
        Self {
            side,
            cells: std::array::from_fn(|cell| {
                if cell + 1 < side * side {
                    cell as u8 + 1
                } else {
                    0
                }
            }),
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn tiles(&self) -> &[u8] {
        &self.cells[..self.side * self.side]
    }

    pub fn is_solved(&self) -> bool {
        *self == Self::solved(self.side)
    }

    pub fn misplaced(&self) -> usize {
        self.tiles()
            .iter()
            .zip(1..)
            .filter(|&(&tile, home)| tile != 0 && tile != home)
            .count()
    }

    pub fn cell_of(&self, tile: u8) -> usize {
        self.tiles()
            .iter()
            .position(|&here| here == tile)
            .unwrap_or_default()
    }

    /// Column and row.
    pub fn place_of(&self, tile: u8) -> Point {
        let cell = self.cell_of(tile);
        Point::new((cell % self.side) as i32, (cell / self.side) as i32)
    }

    fn tile_at(&self, place: Point) -> Option<u8> {
        let range = 0..self.side as i32;
        (range.contains(&place.x) && range.contains(&place.y))
            .then(|| self.cells[place.y as usize * self.side + place.x as usize])
    }

    pub fn tile_that_slides(&self, way: Direction) -> Option<u8> {
        self.tile_at(self.place_of(0) - way.step())
    }

    /// If `tile` is in line with the gap: the way that it would slide, and the tiles from the gap out to it.
    pub fn run_to(&self, tile: u8) -> Option<(Direction, Vec<u8>)> {
        Direction::ALL.into_iter().find_map(|way| {
            let places = std::iter::successors(Some(self.place_of(0) - way.step()), |&place| {
                Some(place - way.step())
            });
            let line: Vec<u8> = places.map_while(|place| self.tile_at(place)).collect();
            Some((
                way,
                line[..=line.iter().position(|&other| other == tile)?].to_vec(),
            ))
        })
    }

    /// The board after `tile` slides, if it is beside the gap.
    pub fn after(&self, tile: u8) -> Option<Self> {
        let (offset, mut next) = (self.place_of(tile) - self.place_of(0), *self);
        next.cells.swap(self.cell_of(tile), self.cell_of(0));
        (offset.x.abs() + offset.y.abs() == 1 && self.tiles().contains(&tile)).then_some(next)
    }

    /// The board after random slides, none of which takes back the one before.
    pub fn wandered(self, rng: &mut Rng, slides: usize) -> Self {
        let (mut board, mut last) = (self, 0);
        for _ in 0..slides {
            let choices = Direction::ALL
                .into_iter()
                .filter_map(|way| board.tile_that_slides(way));
            last = rng
                .pick_any(choices.filter(|&tile| tile != last))
                .unwrap_or(last);
            board = board.after(last).unwrap_or(board);
        }
        board
    }
}

//! The floor plans, and ways across them. Positions are pixels within the room.

use crate::stage::{Direction, Point, Rect};
use pathfinding::prelude::astar;
use serde::{Deserialize, Serialize};

pub const TILE: i32 = 40;
pub const GRID: Rect = Rect::new(0, 0, 20, 11);

/// `#` wall, `S` speaker, `C` counter, `G` grinder, `b` behind the counter, `T` table, `o` seat, `P` plant,
/// `B` bookshelf, `D` door, `,` rug, and `1` to `4` the queue from the till back.
type Drawing = [&'static str; GRID.h as usize];

const CORNER_CAFE: Drawing = [
    "#############S######",
    "bbbbbC..oTo...oTo..P",
    "CGCCCC..............",
    "...1234.............",
    "..........o...oTTo..",
    ".oTo......T...oTTo..",
    "..........o.........",
    "..............,,,,,B",
    ".o....oTTo....,oTo,B",
    ".T....oTTo....,,,,,B",
    ".o..D.......P...oToP",
];

const READING_ROOM: Drawing = [
    "###S################",
    "P..oTo..CbbbbbC..oTo",
    "........CCCCCGC.....",
    ".o........1234......",
    ".T..oTTo..........o.",
    ".o..oTTo..........T.",
    "..........BBBBB...o.",
    "BBB...P...,oTo,.....",
    ",,,.......,,,,,.oTTo",
    "oTo..oTo........oTTo",
    ",,,.........D.......",
];

const STATION_BAR: Drawing = [
    "######S#############",
    "P.oTo....oTo..Cbbbbb",
    "..............CCCCGC",
    ".............4321...",
    "oTo..PP..oTTo.......",
    ".....PP..oTTo....o..",
    "D................T..",
    ".....,,,,,.......o..",
    "..o..,oTo,..o.......",
    "..T..,,,,,..T..oTTo.",
    "P.o..BBBBB..o..oTTo.",
];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    CornerCafe,
    ReadingRoom,
    StationBar,
}

impl Venue {
    fn drawing(self) -> &'static Drawing {
        match self {
            Self::CornerCafe => &CORNER_CAFE,
            Self::ReadingRoom => &READING_ROOM,
            Self::StationBar => &STATION_BAR,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Rug,
    Door,
    Queue(u8),
    Seat,
    Table,
    Counter,
    Grinder,
    Kitchen,
    Plant,
    Shelf,
    Wall,
    Speaker,
}

impl Tile {
    fn from_letter(letter: u8) -> Self {
        match letter {
            b'.' => Self::Floor,
            b',' => Self::Rug,
            b'D' => Self::Door,
            b'1'..=b'4' => Self::Queue(letter - b'1'),
            b'o' => Self::Seat,
            b'T' => Self::Table,
            b'C' => Self::Counter,
            b'G' => Self::Grinder,
            b'b' => Self::Kitchen,
            b'P' => Self::Plant,
            b'B' => Self::Shelf,
            b'S' => Self::Speaker,
            _ => Self::Wall,
        }
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Rug | Self::Door | Self::Queue(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub usize);

#[derive(Clone, Copy)]
pub struct Seat {
    pub at: Point,
    /// Toward its table.
    pub facing: Direction,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Venue", into = "Venue")]
pub struct Floor {
    venue: Venue,
    pub seats: Vec<Seat>,
    pub queue: Vec<Point>,
    pub door: Point,
    pub grinder: Point,
    pub speaker: Point,
}

pub fn centre_of(cell: Point) -> Point {
    Point::new(cell.x * TILE + TILE / 2, cell.y * TILE + TILE / 2)
}

pub fn cell_of(at: Point) -> Point {
    Point::new(at.x.div_euclid(TILE), at.y.div_euclid(TILE))
}

impl From<Floor> for Venue {
    fn from(floor: Floor) -> Self {
        floor.venue
    }
}

impl From<Venue> for Floor {
    fn from(venue: Venue) -> Self {
        let origin = Point::default();
        let bare = Self {
            venue,
            seats: Vec::new(),
            queue: Vec::new(),
            door: origin,
            grinder: origin,
            speaker: origin,
        };
        let place = |tile: Tile| bare.cells(tile).next().map(centre_of).unwrap_or_default();
        let seat = |cell: Point| {
            let facing = Direction::ALL
                .into_iter()
                .find(|way| bare.tile(cell + way.step()) == Tile::Table);
            Seat {
                at: centre_of(cell),
                facing: facing.unwrap_or(Direction::Up),
            }
        };
        Self {
            venue,
            seats: bare.cells(Tile::Seat).map(seat).collect(),
            queue: (0..4).map(|number| place(Tile::Queue(number))).collect(),
            door: place(Tile::Door),
            grinder: place(Tile::Grinder),
            speaker: place(Tile::Speaker),
        }
    }
}

impl Floor {
    pub fn tile(&self, cell: Point) -> Tile {
        if GRID.contains(cell) {
            Tile::from_letter(self.venue.drawing()[cell.y as usize].as_bytes()[cell.x as usize])
        } else {
            Tile::Wall
        }
    }

    pub fn cells(&self, tile: Tile) -> impl Iterator<Item = Point> {
        GRID.points().filter(move |&cell| self.tile(cell) == tile)
    }

    pub fn seat(&self, id: SeatId) -> Seat {
        self.seats[id.0]
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        (0..self.seats.len()).map(SeatId)
    }

    /// The centres to walk through, in order. Only the two ends may be seats, and no corner is cut.
    pub fn path(&self, from: Point, to: Point) -> Vec<Point> {
        let (start, goal) = (cell_of(from), cell_of(to));
        let is_open = |cell: Point| self.tile(cell).is_walkable();
        let steps = |&cell: &Point| {
            Rect::around(cell, 3, 3).points().filter_map(move |next| {
                let is_diagonal = next.x != cell.x && next.y != cell.y;
                let is_clear = !is_diagonal
                    || is_open(Point::new(next.x, cell.y)) && is_open(Point::new(cell.x, next.y));
                (is_clear && (is_open(next) || next == goal))
                    .then_some((next, if is_diagonal { 14 } else { 10 }))
            })
        };
        let found = astar(
            &start,
            steps,
            |cell| 10 * (cell.x - goal.x).abs().max((cell.y - goal.y).abs()),
            |&cell| cell == goal,
        );
        found.map_or_else(Vec::new, |(cells, _)| {
            cells.into_iter().map(centre_of).collect()
        })
    }
}

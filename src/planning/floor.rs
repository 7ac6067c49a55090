//! Desks on a grid with gaps, and which of them are next to which.

use super::chart::{Chart, Desk};
use super::roster::MOST_ROWS;
use crate::geometry::{Direction, Point, Rect};
use crate::words::{Message, messages, msg};
use pathfinding::prelude::connected_components;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

pub const MOST_DESKS: usize = 5000;
pub const WIDEST: usize = 200;

messages! {
    pub enum FloorError {
        TooLarge { rows: usize, width: usize } = "planning-room-too-large",
        UnknownSign { row: i32, sign: String } = "planning-room-unknown-sign",
        NoDesks = "planning-room-no-desks",
        TooManyDesks { limit: usize } = "planning-room-too-many-desks",
    }
}

/// A desk's number on its floor, row by row.
pub type Seat = usize;

/// For each seat.
type Neighbours = Rc<[Vec<Seat>]>;

thread_local! {
    /// Every edit of a plan reads its floor again, and finding the neighbours is most of the work of an edit.
    static LAST_READ: RefCell<Option<(Vec<String>, Floor)>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    /// Each desk's column and row on the grid.
    pub cells: Vec<Point>,
    pub rows: Vec<Range<Seat>>,
    /// Side by side, or front to back.
    beside: Neighbours,
    /// The same, and straight across the aisles to neighbouring islands.
    linked: Neighbours,
    /// Touching, if only at a corner.
    pub around: Neighbours,
    largest_island: usize,
}

fn parts(neighbours: &[Vec<Seat>], seats: &[Seat]) -> Vec<Vec<Seat>> {
    let within = |seat: &Seat| {
        let next = neighbours[*seat].iter().copied();
        next.filter(|other| seats.binary_search(other).is_ok())
            .collect::<Vec<_>>()
    };
    let mut parts: Vec<Vec<Seat>> = connected_components(seats, within)
        .into_iter()
        .map(Vec::from_iter)
        .collect();
    parts.iter_mut().for_each(|part| part.sort_unstable());
    parts.sort_by_key(|part| (std::cmp::Reverse(part.len()), part[0]));
    parts
}

impl Floor {
    /// A string a row, with `x` for a desk and `.` for a gap.
    pub fn read(rows: &[String]) -> Result<Self, FloorError> {
        LAST_READ.with_borrow_mut(|last| match last {
            Some((known, floor)) if known == rows => Ok(floor.clone()),
            _ => Ok(last.insert((rows.to_vec(), Self::parse(rows)?)).1.clone()),
        })
    }

    fn parse(rows: &[String]) -> Result<Self, FloorError> {
        if rows.len() > MOST_ROWS || rows.iter().any(|row| row.chars().count() > WIDEST) {
            return Err(FloorError::TooLarge {
                rows: MOST_ROWS,
                width: WIDEST,
            });
        }
        let mut cells = Vec::new();
        for (row, y) in rows.iter().zip(0..) {
            for (sign, x) in row.chars().zip(0..) {
                match sign {
                    'x' | 'X' => cells.push(Point::new(x, y)),
                    '.' | ' ' => {}

                    _ => {
                        return Err(FloorError::UnknownSign {
                            row: y + 1,
                            sign: format!("{sign:?}"),
                        });
                    }
                }
            }
        }
        Self::of_cells(cells, rows.len())
    }

    pub fn of_cells(mut cells: Vec<Point>, least_rows: usize) -> Result<Self, FloorError> {
        cells.sort_by_key(|cell| (cell.y, cell.x));
        let last = cells.last().ok_or(FloorError::NoDesks)?;
        if cells.len() > MOST_DESKS {
            return Err(FloorError::TooManyDesks { limit: MOST_DESKS });
        }
        let first_of = |row: usize| cells.partition_point(|cell| (cell.y as usize) < row);
        let rows = (0..least_rows.max(last.y as usize + 1))
            .map(|row| first_of(row)..first_of(row + 1))
            .collect();
        let seats: BTreeMap<Point, Seat> = cells.iter().copied().zip(0..).collect();
        let in_line = |reach: i32| -> Neighbours {
            let nearest = |cell: Point, way: Direction| {
                (1..=reach).find_map(|steps| seats.get(&(cell + way.by(steps))).copied())
            };
            cells
                .iter()
                .map(|&cell| {
                    Direction::ALL
                        .into_iter()
                        .filter_map(|way| nearest(cell, way))
                        .collect()
                })
                .collect()
        };
        let touching = |&cell: &Point| {
            let others = Rect::around(cell, 3, 3)
                .points()
                .filter(|&other| other != cell);
            others
                .filter_map(|other| seats.get(&other).copied())
                .collect()
        };
        let all: Vec<Seat> = (0..cells.len()).collect();
        let beside = in_line(1);
        // Islands are neighbours across the narrowest aisles that make one floor of them.
        let linked = (2..=5)
            .map(in_line)
            .find(|linked| parts(linked, &all).len() == 1);
        Ok(Self {
            largest_island: parts(&beside, &all)[0].len(),
            linked: linked.unwrap_or_else(|| in_line(2)),
            around: cells.iter().map(touching).collect(),
            beside,
            rows,
            cells,
        })
    }

    pub fn of_rows(lengths: &[usize]) -> Result<Self, FloorError> {
        let rows: Vec<String> = lengths
            .iter()
            .map(|&length| "x".repeat(length.min(WIDEST + 1)))
            .collect();
        Self::read(&rows)
    }

    pub fn written(&self) -> Vec<String> {
        let mut rows = vec![vec!['.'; self.width()]; self.rows.len()];
        for cell in &self.cells {
            rows[cell.y as usize][cell.x as usize] = 'x';
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    pub fn width(&self) -> usize {
        self.cells
            .iter()
            .map(|cell| cell.x as usize + 1)
            .max()
            .unwrap_or(0)
    }

    pub fn desk(&self, seat: Seat) -> Desk {
        let row = self.cells[seat].y as usize;
        Desk {
            row,
            place: seat - self.rows[row].start,
        }
    }

    pub fn seat(&self, desk: Desk) -> Option<Seat> {
        self.rows.get(desk.row)?.clone().nth(desk.place)
    }

    pub fn seat_at(&self, cell: Point) -> Option<Seat> {
        self.cells
            .binary_search_by_key(&(cell.y, cell.x), |cell| (cell.y, cell.x))
            .ok()
    }

    pub fn desk_at(&self, cell: Point) -> Option<Desk> {
        self.seat_at(cell).map(|seat| self.desk(seat))
    }

    pub fn empty_chart(&self) -> Chart {
        Chart(self.rows.iter().map(|row| vec![None; row.len()]).collect())
    }

    /// Which desks join up, for a group of this size.
    pub fn joins(&self, group: usize) -> &[Vec<Seat>] {
        if group > self.largest_island {
            &self.linked
        } else {
            &self.beside
        }
    }

    /// A group's desks in the parts that join up, largest first.
    pub fn parts_of(&self, mut seats: Vec<Seat>) -> Vec<Vec<Seat>> {
        seats.sort_unstable();
        parts(self.joins(seats.len()), &seats)
    }
}

/// A floor to start from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Rows,
    Pairs,
    Pods,
    Horseshoe,
}

impl Layout {
    pub fn label(self) -> Message {
        match self {
            Self::Rows => msg!("planning-layout-rows"),
            Self::Pairs => msg!("planning-layout-pairs"),
            Self::Pods => msg!("planning-layout-pods"),
            Self::Horseshoe => msg!("planning-layout-horseshoe"),
        }
    }

    /// The smallest of its kind with a desk for everyone.
    pub fn floor(self, people: usize) -> Result<Floor, FloorError> {
        let people = people.clamp(6, MOST_DESKS + 1);
        let across = (people * 3).div_ceil(2).isqrt().max(3);
        let repeated = |block: &str, count: usize| vec![block; count].join(".");
        let rows = match self {
            Self::Rows => vec!["x".repeat(across); people.div_ceil(across)],
            Self::Pairs => {
                let pairs = across.div_ceil(2);
                vec![repeated("xx", pairs); people.div_ceil(2 * pairs)]
            }
            Self::Pods => {
                let pods = across.div_ceil(3);
                let band = [repeated("xxx", pods), repeated("xxx", pods), String::new()];
                band.into_iter()
                    .cycle()
                    .take(3 * people.div_ceil(6 * pods) - 1)
                    .collect()
            }
            Self::Horseshoe => return Self::horseshoe(people),
        };
        Floor::read(&rows)
    }

    /// Open to the front. From 25 desks it is one horseshoe inside another, which leaves room for the names.
    fn horseshoe(people: usize) -> Result<Floor, FloorError> {
        let rings = people.isqrt().div_ceil(4) as i32;
        let cells_of = |size: i32| {
            let width = size + 4 * rings - 2;
            let depth = size * 2 / 3 + 2 * rings;
            let is_desk = move |cell: &Point| {
                let from_wall = cell.x.min(width - 1 - cell.x).min(depth - 1 - cell.y);
                from_wall % 2 == 0 && from_wall < 2 * rings
            };
            Rect::new(0, 0, width, depth)
                .points()
                .filter(is_desk)
                .collect::<Vec<_>>()
        };
        let cells = (1..).map(cells_of).find(|cells| cells.len() >= people);
        Floor::of_cells(cells.unwrap_or_default(), 0)
    }
}

//! Desks on a grid with gaps, and which of them are next to which.

use super::chart::{Chart, Desk};

use super::roster::MOST_ROWS;
use crate::geometry::{Direction, Point, Rect};
use crate::words::messages;
use pathfinding::prelude::connected_components;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

pub const MOST_DESKS: usize = 5000;
pub const WIDEST: usize = 200;
/// An island of up to so many desks is a table.
pub const LARGEST_TABLE: usize = 8;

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
    /// At one table, or touching, if only at a corner.
    pub neighbours: Neighbours,
    /// Desks that join up, largest first.
    pub islands: Rc<[Vec<Seat>]>,
    pub island_of: Rc<[usize]>,
    pub largest_island: usize,
    /// For each seat: its table, or a number of its own if it is at none.
    table_of: Rc<[u16]>,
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

        let all: Vec<Seat> = (0..cells.len()).collect();
        let beside = in_line(1);
        let islands = parts(&beside, &all);
        let (mut island_of, mut table_of) = (vec![0; cells.len()], vec![0; cells.len()]);
        for (index, island) in islands.iter().enumerate() {
            for &seat in island {
                island_of[seat] = index;
                table_of[seat] = if island.len() <= LARGEST_TABLE {
                    island[0]
                } else {
                    seat
                } as u16;
            }
        }
        let neighbours_of = |seat: Seat| {
            let touching = Rect::around(cells[seat], 3, 3)
                .points()
                .filter_map(|other| seats.get(&other));
            let table =
                Some(&islands[island_of[seat]]).filter(|island| island.len() <= LARGEST_TABLE);
            let all = BTreeSet::from_iter(touching.chain(table.into_iter().flatten()).copied());
            all.into_iter().filter(|&other| other != seat).collect()
        };
        // Islands are neighbours across the narrowest aisles that make one floor of them.
        let linked = (2..=5)
            .map(in_line)
            .find(|linked| parts(linked, &all).len() == 1);
        Ok(Self {
            largest_island: islands[0].len(),
            linked: linked.unwrap_or_else(|| in_line(2)),
            neighbours: (0..cells.len()).map(neighbours_of).collect(),
            islands: islands.into(),
            island_of: island_of.into(),
            table_of: table_of.into(),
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
        Chart::new(self.rows.iter().map(|row| vec![None; row.len()]).collect())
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
        seats.dedup();
        parts(self.joins(seats.len()), &seats)
    }

    /// The most of these desks that join up or face each other across an aisle, in order.
    pub fn largest_cluster(&self, mut seats: Vec<Seat>) -> Vec<Seat> {
        // Any desk of a table stands for all of it.
        let tables = Vec::from_iter(seats.iter().flat_map(|&seat| {
            self.neighbours[seat]
                .iter()
                .copied()
                .filter(move |&other| self.table_of[other] == self.table_of[seat])
        }));
        let own = BTreeSet::from_iter(seats.iter().copied());
        seats.extend(tables);
        seats.sort_unstable();
        seats.dedup();
        let clusters = parts(&self.linked, &seats)
            .into_iter()
            .map(|part| Vec::from_iter(part.into_iter().filter(|seat| own.contains(seat))));
        clusters.rev().max_by_key(Vec::len).unwrap_or_default()
    }

    /// Stops groups from reaching across walls.
    pub fn divide(&mut self, walls: &[Rect]) {
        if walls.is_empty() {
            return;
        }
        let spot = |seat: Seat| Rect::around(self.cells[seat], 1, 1);
        let open = |(seat, links): (Seat, &Vec<Seat>)| {
            let is_open = |&other: &Seat| {
                self.beside[seat].contains(&other)
                    || !walls
                        .iter()
                        .any(|wall| wall.overlaps(spot(seat).union(spot(other))))
            };
            links.iter().copied().filter(is_open).collect()
        };
        self.linked = self.linked.iter().enumerate().map(open).collect();
    }

    pub fn is_at_a_table(&self, seat: Seat) -> bool {
        self.islands[self.island_of[seat]].len() <= LARGEST_TABLE
    }

    pub fn is_all_tables(&self) -> bool {
        self.largest_island <= LARGEST_TABLE
    }

    /// How many places apart two desks are, along a row or from front to back, whichever is more. Gaps count.
    pub fn places_between(&self, one: Seat, other: Seat) -> i32 {
        let offset = self.cells[one] - self.cells[other];
        offset.x.abs().max(offset.y.abs())
    }

    /// For two different seats.
    pub fn are_neighbours(&self, one: Seat, other: Seat) -> bool {
        (self.table_of[one] == self.table_of[other]) | (self.places_between(one, other) < 2)
    }

    /// Whether people who must sit at least `distance` places apart do not.
    pub fn are_too_close(&self, one: Seat, other: Seat, distance: i32) -> bool {
        self.are_neighbours(one, other) || self.places_between(one, other) < distance
    }

    /// The sets of desks that a mix is about: each table, and elsewhere each two desks that are side by side.
    pub fn mixed_blocks(&self) -> Vec<Vec<Seat>> {
        let tables = self
            .islands
            .iter()
            .filter(|island| (2..=LARGEST_TABLE).contains(&island.len()))
            .cloned();
        let pairs = (1..self.cells.len()).filter(|&seat| {
            !self.is_at_a_table(seat) && self.cells[seat - 1].shifted(1, 0) == self.cells[seat]
        });
        tables
            .chain(pairs.map(|seat| vec![seat - 1, seat]))
            .collect()
    }

    /// People at a table or a bench that is two desks deep face each other, unless it is the room's only island.
    pub fn faces_back(&self, seat: Seat) -> bool {
        let island = &self.islands[self.island_of[seat]];
        let [top, bottom] = [island[0], island[island.len() - 1]].map(|seat| self.cells[seat].y);
        let is_double = bottom == top + 1 && island.len() >= 4 && self.islands.len() > 1;
        is_double && self.cells[seat].y == top
    }
}

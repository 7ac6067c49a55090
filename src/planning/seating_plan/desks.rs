//! Changing several desks at once: moving, copying and turning them, and giving them labels and features.

use super::error::PlanError;
use super::{RoomOrigin, SeatingPlan, Spot};
use crate::geometry::{Point, Rect};
use crate::planning::floor::{Floor, WIDEST};
use crate::planning::roster::MOST_ROWS;
use crate::planning::rules::Word;
use crate::planning::rules::fittings::{DeskDetails, Facing};
use std::collections::{BTreeMap, BTreeSet};

/// The places of some desks on the room's grid.
pub type Cells = BTreeSet<Point>;

const LARGEST_ROOM: Rect = Rect::new(0, 0, WIDEST as i32, MOST_ROWS as i32);

pub fn bounds_of(cells: &Cells) -> Rect {
    cells
        .iter()
        .map(|&cell| Rect::around(cell, 1, 1))
        .reduce(Rect::union)
        .unwrap_or_default()
}

/// Labels that follow on from a first one, such as "4.A01".
struct Series<'a> {
    start: &'a str,
    /// A capital that stands alone before the number. It changes with each table or row.
    letter: Option<u8>,
    number: u64,
    digits: usize,
}

impl<'a> Series<'a> {
    fn from(first: &'a str) -> Option<Self> {
        let start = first.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let lettered = start
            .strip_suffix(|sign: char| sign.is_ascii_uppercase())
            .filter(|rest| !rest.ends_with(char::is_alphabetic));
        Some(Self {
            start: lettered.unwrap_or(start),
            letter: lettered.and(start.bytes().last()),
            number: first[start.len()..].parse::<u32>().ok()?.into(),
            digits: first.len() - start.len(),
        })
    }

    /// After Z come AA, AB and so on.
    fn letters(index: usize) -> String {
        let before = if index < 26 {
            String::new()
        } else {
            Self::letters(index / 26 - 1)
        };
        format!("{before}{}", char::from(b'A' + (index % 26) as u8))
    }

    fn label(&self, block: usize, in_block: usize, in_all: usize) -> String {
        let letters = self
            .letter
            .map(|letter| Self::letters(usize::from(letter - b'A') + block));
        let number = self.number + if letters.is_some() { in_block } else { in_all } as u64;
        format!(
            "{}{}{number:0digits$}",
            self.start,
            letters.unwrap_or_default(),
            digits = self.digits
        )
    }
}

impl SeatingPlan {
    fn is_clear(&self, floor: &Floor, cell: Point) -> bool {
        LARGEST_ROOM.contains(cell)
            && floor.seat_at(cell).is_none()
            && !self
                .rules
                .fixture
                .iter()
                .any(|fixture| fixture.blocks(cell))
    }

    /// Changes the details of each of these desks. `change` is given its place.
    pub fn describe_desks(
        &mut self,
        cells: &Cells,
        mut change: impl FnMut(Point, &mut DeskDetails),
    ) -> Result<(), PlanError> {
        let floor = self.floor()?;
        let mut all = BTreeMap::from_iter(
            self.rules
                .desk
                .drain(..)
                .map(|details| (details.place(), details)),
        );
        for (cell, desk) in cells
            .iter()
            .filter_map(|&cell| Some((cell, floor.desk_at(cell)?)))
        {
            change(
                cell,
                all.entry(desk)
                    .or_insert_with(|| DeskDetails::default().at(desk)),
            );
        }
        self.rules.desk = all
            .into_values()
            .filter(|details| !details.is_plain())
            .collect();
        self.make_room_own();
        Ok(())
    }

    pub fn make_room_own(&mut self) {
        if self.room == RoomOrigin::Automatic {
            self.room = RoomOrigin::Own;
        }
    }

    pub fn add_desks(&mut self, area: Rect) -> Result<(), PlanError> {
        let floor = self.floor()?;
        let added = area.points().filter(|&cell| self.is_clear(&floor, cell));
        self.refit(floor.cells.iter().copied().chain(added).collect(), Some)
    }

    pub fn remove_desks(&mut self, cells: &Cells) -> Result<(), PlanError> {
        let mut rest = self.floor()?.cells;
        rest.retain(|cell| !cells.contains(cell));
        self.refit(rest, Some)
    }

    /// Takes desks elsewhere, with their people and labels. Returns their new places.
    pub fn move_desks(
        &mut self,
        cells: &Cells,
        to: impl Fn(Point) -> Point,
    ) -> Result<Cells, PlanError> {
        let (floor, moved) = (
            self.floor()?,
            Cells::from_iter(cells.iter().map(|&cell| to(cell))),
        );
        if !moved
            .iter()
            .all(|cell| cells.contains(cell) || self.is_clear(&floor, *cell))
        {
            return Err(PlanError::NoSpace);
        }
        let after = |cell: Point| {
            if cells.contains(&cell) {
                to(cell)
            } else {
                cell
            }
        };
        self.refit(
            floor.cells.iter().map(|&cell| after(cell)).collect(),
            |cell| Some(after(cell)),
        )?;
        Ok(moved)
    }

    /// A quarter turn clockwise, which keeps the front left corner where it is.
    pub fn turn_desks(&mut self, cells: &Cells) -> Result<Cells, PlanError> {
        let (floor, bounds) = (self.floor()?, bounds_of(cells));
        let usual = |floor: &Floor, cell: Point| {
            floor
                .seat_at(cell)
                .map_or(Facing::Front, |seat| Facing::usual(floor, seat))
        };
        self.describe_desks(cells, |cell, details| {
            details.faces = Some(details.faces.unwrap_or(usual(&floor, cell)).turned())
        })?;
        let turned = self.move_desks(cells, |cell| {
            bounds.at(bounds.bottom() - 1 - cell.y, cell.x - bounds.x)
        })?;
        let floor = self.floor()?;
        self.describe_desks(&turned, |cell, details| {
            _ = details.faces.take_if(|faces| *faces == usual(&floor, cell))
        })?;
        Ok(turned)
    }

    /// Puts a copy in the nearest space to the right or behind that has an aisle all round it. Labels are not copied.
    pub fn copy_desks(&mut self, cells: &Cells) -> Result<Cells, PlanError> {
        let (floor, bounds) = (self.floor()?, bounds_of(cells));
        let fits = |offset: &Point| {
            let around = (bounds + *offset).inset(-1);
            cells
                .iter()
                .all(|&cell| self.is_clear(&floor, cell + *offset))
                && !floor.cells.iter().any(|&cell| around.contains(cell))
        };
        let offsets = (1..WIDEST as i32)
            .flat_map(|gap| [Point::new(bounds.w + gap, 0), Point::new(0, bounds.h + gap)]);
        let offset = offsets.into_iter().find(fits).ok_or(PlanError::NoSpace)?;
        let copied = |details: &DeskDetails| {
            Some((
                floor.cells[floor.seat(details.place())?] + offset,
                (details.has.clone(), details.faces),
            ))
        };
        let mut originals = BTreeMap::from_iter(self.rules.desk.iter().filter_map(copied));
        let copies = Cells::from_iter(cells.iter().map(|&cell| cell + offset));
        self.refit(floor.cells.iter().chain(&copies).copied().collect(), Some)?;
        self.describe_desks(&copies, |cell, details| {
            (details.has, details.faces) = originals.remove(&cell).unwrap_or_default()
        })?;
        Ok(copies)
    }

    /// Labels desks table by table, or row by row where they are not at tables, counting up from `first`.
    pub fn number_desks(&mut self, cells: &Cells, first: &str) -> Result<(), PlanError> {
        let series = Series::from(first);
        if series.is_none() && cells.len() > 1 && !first.is_empty() {
            return Err(PlanError::NoNumber);
        }
        let floor = self.floor()?;
        let block_of = |seat: usize| {
            let island = &floor.islands[floor.island_of[seat]];
            let is_deep = floor.cells[island[0]].y != floor.cells[island[island.len() - 1]].y;
            if is_deep && floor.is_at_a_table(seat) {
                island[0]
            } else {
                floor.rows[floor.desk(seat).row].start
            }
        };
        let mut seats = Vec::from_iter(cells.iter().filter_map(|&cell| floor.seat_at(cell)));
        seats.sort_by_key(|&seat| (block_of(seat), seat));
        let mut labels = BTreeMap::new();
        for (block, seats) in seats
            .chunk_by(|&one, &next| block_of(one) == block_of(next))
            .enumerate()
        {
            for (in_block, &seat) in seats.iter().enumerate() {
                let label = series.as_ref().map_or_else(
                    || first.to_owned(),
                    |series| series.label(block, in_block, labels.len()),
                );
                labels.insert(floor.cells[seat], label);
            }
        }
        self.describe_desks(cells, |cell, details| {
            details.label = labels
                .remove(&cell)
                .filter(|label| !label.is_empty())
                .map(Word)
        })
    }

    /// Reads a column that has each person's desk. They go to the desk with that label. If there is none, their own desk
    /// gets the label, provided that it is among `cells`.
    pub fn label_desks_by(&mut self, cells: &Cells, column: usize) -> Result<(), PlanError> {
        let floor = self.floor()?;
        let labelled = |details: &DeskDetails| {
            Some((
                details.label.as_ref()?.0.to_lowercase(),
                floor.cells[floor.seat(details.place())?],
            ))
        };
        let mut known = BTreeMap::from_iter(self.rules.desk.iter().filter_map(labelled));
        let mut unlabelled = cells.clone();
        known.values().for_each(|cell| _ = unlabelled.remove(cell));
        let (mut labels, mut settled) = (BTreeMap::new(), BTreeMap::new());
        let list = std::rc::Rc::clone(&self.list);
        let people = list.lines.iter().filter_map(|line| {
            Some((
                line.key.filter(|key| self.seats.contains_key(key))?,
                line.cell(column),
            ))
        });
        for (key, label) in people.filter(|(_, label)| !label.is_empty()) {
            let own = self.seats[&key].cell();
            if !known.contains_key(&label.to_lowercase()) && unlabelled.remove(&own) {
                known.insert(label.to_lowercase(), own);
                labels.insert(own, Word(label.to_owned()));
            }
            settled.extend(
                known
                    .get(&label.to_lowercase())
                    .map(|&cell| (key, Spot::of(cell))),
            );
        }
        if settled.is_empty() {
            return Err(PlanError::NoLabels);
        }
        let taken = BTreeSet::from_iter(settled.values().copied());
        self.seats.retain(|_, spot| !taken.contains(spot));
        self.seats.extend(settled);
        self.describe_desks(&labels.keys().copied().collect(), |cell, details| {
            details.label = labels.remove(&cell)
        })
    }
}

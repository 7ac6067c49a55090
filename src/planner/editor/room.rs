//! The Room sheet: adding, moving and removing desks.

use super::Editor;
use crate::planner::error::PlannerError;
use crate::planner::grid::ACROSS;
use crate::planner::targets::{CELL, LAYOUT, SCROLL, TOOL};
use crate::planning::chart::Desk;
use crate::planning::document::Document;
use crate::planning::floor::{Floor, Layout, WIDEST};
use crate::planning::roster::MOST_ROWS;
use crate::planning::rules::{Lines, Rule};
use crate::planning::solver::Goal;
use crate::scene::{Direction, Point, Target};
use crate::ui::Event;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const SCROLL_STEP: i32 = 6;

#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    /// A click adds a desk or removes it.
    #[default]
    Place,
    /// A click picks up a desk or puts it down.
    Move,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Room {
    pub tool: Tool,
    /// The first column and row in view.
    pub corner: [i32; 2],
    /// The number of a cell's target.
    pub picked: Option<usize>,
}

/// A cell's target counts across a floor of the greatest width.
pub fn cell_of(target: Target) -> Option<Point> {
    CELL.number_of(target)
        .map(|number| Point::new((number % WIDEST) as i32, (number / WIDEST) as i32))
}

/// How many desks a plain row has when it becomes part of a floor.
fn length_of(document: &Document, row: usize) -> usize {
    let people = document.chart.0.get(row).map(Vec::len);
    people.map_or(0, |people| {
        people.max(document.plan.desks_in(row).unwrap_or(ACROSS))
    })
}

pub fn desk_at_cell(document: &Document, cell: Point) -> Option<Desk> {
    match &document.plan.floor {
        Some(floor) => floor.seat_at(cell).map(|seat| floor.desk(seat)),
        None => Some(Desk {
            row: cell.y as usize,
            place: cell.x as usize,
        })
        .filter(|desk| desk.place < length_of(document, desk.row)),
    }
}

/// The columns and rows that can be edited: those in use, and two more each way.
pub fn extent(document: &Document) -> Point {
    let rows = document.chart.0.len();
    let longest = || {
        (0..rows)
            .map(|row| length_of(document, row))
            .max()
            .unwrap_or(0)
    };
    let width = document
        .plan
        .floor
        .as_ref()
        .map_or_else(longest, Floor::width);
    Point::new(
        (width + 2).min(WIDEST) as i32,
        (rows + 2).min(MOST_ROWS) as i32,
    )
}

impl Editor {
    /// Puts the plan on a floor with these desks. `cell_after` says where each old one has gone.
    fn refit(
        &self,
        cells: Vec<Point>,
        cell_after: impl Fn(Desk) -> Option<Point>,
    ) -> Result<Document, PlannerError> {
        let plan = self.plan();
        let least_rows = plan
            .rules
            .rule
            .iter()
            .flat_map(Rule::rows)
            .max()
            .map_or(0, |row| row + 1);
        let floor = Floor::of_cells(cells, least_rows).map_err(PlannerError::because)?;
        let desk_of = |desk: Desk| Some(floor.desk(floor.seat_at(cell_after(desk)?)?));
        let mut rules = plan.settled_rules();
        rules.lines = Lines::default();
        rules.lay_out(&floor);
        rules.fixed.retain_mut(|fixed| {
            let desk = desk_of(Desk {
                row: fixed.row - 1,
                place: fixed.desk - 1,
            });
            desk.map(|desk| (fixed.row, fixed.desk) = (desk.row + 1, desk.place + 1))
                .is_some()
        });
        let document = self.document();
        document
            .revised(Rc::clone(&plan.roster), rules, Some, desk_of)
            .map_err(|mismatch| PlannerError::because(document.names.blame(&mismatch)))
    }

    /// Adds or removes the desk at `from`, or takes it to `to` with whoever sits at it.
    fn change_desk(&mut self, from: Point, to: Option<Point>) -> Result<(), PlannerError> {
        let document = self.document();
        let lengths: Vec<usize> = (0..document.chart.0.len())
            .map(|row| length_of(document, row))
            .collect();
        let old = document
            .plan
            .floor
            .clone()
            .map_or_else(|| Floor::of_rows(&lengths), Ok);
        let old = old.map_err(|cause| PlannerError::RowsCannotBeEdited {
            cause: cause.into(),
        })?;
        let after = |cell: Point| match to {
            _ if cell == from => to,
            Some(to) if cell == to => Some(from),
            _ => Some(cell),
        };
        let added = Some(from).filter(|&from| old.seat_at(from).is_none());
        let cells = old
            .cells
            .iter()
            .filter_map(|&cell| after(cell))
            .chain(added)
            .collect();
        let revised = self.refit(cells, |desk| after(old.cells[old.seat(desk)?]))?;
        self.arrangement.revise(revised);
        Ok(())
    }

    fn lay_out(&mut self, layout: Layout) -> Result<(), PlannerError> {
        let plan = self.plan();
        let spare = if plan.bonds.is_empty() {
            0
        } else {
            plan.people.len() / 8
        };
        let floor = layout
            .floor(plan.people.len() + spare)
            .map_err(PlannerError::because)?;
        let revised = self.refit(floor.cells.clone(), |desk| {
            Some(floor.cells[floor.seat(desk)?])
        })?;
        let fresh = Document::starting_from(revised.names, revised.plan, &[], Goal::Afresh);
        self.arrangement.revise(Document {
            before: revised.before,
            ..fresh
        });
        self.view_state.room = Room::default();
        Ok(())
    }

    fn press_cell(&mut self, target: Target, cell: Point) -> Result<(), PlannerError> {
        let has_desk = desk_at_cell(self.document(), cell).is_some();
        let room = &mut self.view_state.room;
        match (
            room.tool,
            room.picked
                .take()
                .and_then(|number| cell_of(CELL.number(number))),
        ) {
            (Tool::Place, _) => return self.change_desk(cell, None),
            (Tool::Move, Some(from)) if from != cell => return self.change_desk(from, Some(cell)),
            (Tool::Move, None) if has_desk => room.picked = CELL.number_of(target),
            (Tool::Move, None) => return Err(PlannerError::NoDeskPicked),
            (Tool::Move, Some(_)) => {}
        }
        Ok(())
    }

    pub(super) fn react_in_room(&mut self, event: Event) -> Result<(), PlannerError> {
        let target = match event {
            Event::Drop {
                from,
                onto: Some(onto),
                ..
            } if from != onto => {
                self.view_state.room.picked = None;
                return cell_of(from)
                    .zip(cell_of(onto))
                    .map_or(Ok(()), |(from, to)| self.change_desk(from, Some(to)));
            }
            Event::Activate(target)
            | Event::Drop {
                onto: Some(target), ..
            } => target,
            _ => return Ok(()),
        };
        let last = extent(self.document());
        let room = &mut self.view_state.room;
        if let Some(cell) = cell_of(target) {
            return self.press_cell(target, cell);
        } else if let Some(layout) = LAYOUT.word_of(target).and_then(|word| word.parse().ok()) {
            return self.lay_out(layout);
        } else if let Some(tool) = TOOL.word_of(target).and_then(|word| word.parse().ok()) {
            *room = Room {
                tool,
                picked: None,
                ..*room
            };
        } else if let Some(way) = Direction::ALL
            .into_iter()
            .find(|&way| SCROLL.word(way.into()) == target)
        {
            let corner = Point::new(room.corner[0], room.corner[1]) + way.by(SCROLL_STEP);
            room.corner = [
                corner.x.min(last.x - SCROLL_STEP).max(0),
                corner.y.min(last.y - SCROLL_STEP).max(0),
            ];
        }
        Ok(())
    }
}

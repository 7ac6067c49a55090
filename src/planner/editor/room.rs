//! The Room step: adding, moving and removing desks, and drawing walls, furniture and areas.

use super::prompts::Prompt;
use super::{Done, Editor, Overlay, Pending};
use crate::planner::actions::InRoom;
use crate::planner::error::PlannerError;
use crate::planning::floor::{Floor, WIDEST};
use crate::planning::layouts::Layout;
use crate::planning::roster::MOST_ROWS;
use crate::planning::rules::fittings::{Fixture, FixtureKind};
use crate::planning::rules::{RuleId, Word};
use crate::planning::seating_plan::{Cells, Losses, RoomOrigin, SeatingPlan};
use crate::planning::solver::Goal;
use crate::scene::{Named, Point, Rect, Target};
use crate::ui::Event;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

const SCROLL_STEP: i32 = 6;

/// How many desks a layout has while the plan has no people.
const USUAL_CLASS: usize = 30;

#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum DeskTool {
    /// A click adds a desk or removes it.
    #[default]
    Place,
    /// A click picks up a desk or puts it down.
    Move,
    Select,
    /// Draws walls, furniture and areas, or erases them.
    Draw,
}

impl Named for DeskTool {}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomView {
    pub tool: DeskTool,
    /// How many columns and rows are out of view to the left and the front.
    pub corner: Point,
    /// The desk that is being moved, or the first end of what is being drawn.
    pub picked: Option<Point>,
    pub selected: Cells,
    /// What is drawn. `None` erases.
    pub pen: Option<FixtureKind>,
}

impl Default for RoomView {
    fn default() -> Self {
        Self {
            tool: DeskTool::default(),
            corner: Point::default(),
            picked: None,
            selected: Cells::new(),
            pen: Some(FixtureKind::Wall),
        }
    }
}

/// A cell's target counts across a floor of the greatest width. The strips in front and to the left have their own.
pub fn target_of(cell: Point) -> Target {
    match (usize::try_from(cell.x), usize::try_from(cell.y)) {
        (Ok(x), Ok(y)) => InRoom::Cell(y * WIDEST + x),
        (_, Ok(y)) => InRoom::LeftEdge(y + 1),
        _ => InRoom::FrontEdge((cell.x + 1) as usize),
    }
    .into()
}

pub fn cell_of(target: Target) -> Option<Point> {
    match target.action()? {
        InRoom::Cell(number) => Some(Point::new(
            (number % WIDEST) as i32,
            (number / WIDEST) as i32,
        )),
        InRoom::FrontEdge(column) => Some(Point::new(column as i32 - 1, -1)),
        InRoom::LeftEdge(row) => Some(Point::new(-1, row as i32 - 1)),
        _ => None,
    }
}

pub fn between(one: Point, other: Point) -> Rect {
    Rect::around(one, 1, 1).union(Rect::around(other, 1, 1))
}

/// The cells that can be edited: those in use and two more each way, and a strip to the front and the left.
pub fn extent(floor: &Floor, fixtures: &[Fixture]) -> Rect {
    let desks = Rect::new(
        -1,
        -1,
        floor.width() as i32 + 3,
        floor.rows.len() as i32 + 3,
    );
    let all = fixtures.iter().map(Fixture::cells).fold(desks, Rect::union);
    all.intersection(Rect::new(-1, -1, WIDEST as i32 + 1, MOST_ROWS as i32 + 1))
}

impl Editor {
    /// Takes a plan with another room. It asks first if labels or furniture that are kept nowhere else would go.
    pub(super) fn replace_room(&mut self, next: SeatingPlan, goal: Goal) -> Done {
        let (rules, floor) = (&self.plan.rules, self.plan.floor()?);
        let is_ready_made = rules.desk.is_empty()
            && Layout::iter().any(|layout| layout.fixtures(&floor) == rules.fixture);
        self.view.room = RoomView {
            tool: self.view.room.tool,
            ..RoomView::default()
        };
        if is_ready_made || self.plan.saved_room().is_some_and(|room| room.is_in(rules)) {
            return self.propose(next, Some(goal), &Losses::default());
        }
        next.bind()?;
        self.incoming_mut().pending = Some(Pending {
            plan: next,
            goal: Some(goal),
        });
        Ok(())
    }

    /// People keep their order from the front, unless a rule or a preference needs them to move.
    fn lay_out(&mut self, layout: Layout) -> Done {
        let bound = self.bound();
        let people = if self.has_people() {
            bound.people.len()
        } else {
            USUAL_CLASS
        };
        let is_team = |rule: RuleId| matches!(rule, RuleId::Together(_));
        // A team's desks are found far more quickly from nothing than by moving few people.
        let has_teams = bound
            .bonds
            .iter()
            .any(|bond| is_team(bond.rule) && bond.members.len() > 2);
        let goal = if has_teams || !bound.wants.is_empty() {
            Goal::Afresh
        } else {
            Goal::Nearest
        };
        let floor = layout.floor(
            people
                + if bound.bonds.iter().any(|bond| bond.members.len() > 2) {
                    people / 8
                } else {
                    0
                },
        )?;
        let mut next = self.plan.clone();
        next.move_to(&floor)?;
        (next.room, next.rules.desk, next.rules.fixture) =
            (RoomOrigin::Own, Vec::new(), layout.fixtures(&floor));
        self.replace_room(next, goal)
    }

    pub(super) fn add_fixture(&mut self, fixture: Fixture) -> Done {
        self.change(|plan| {
            // Furniture takes the place of what it is drawn over, and nothing is there twice.
            let is_furniture =
                |one: &Fixture| matches!(one.kind, FixtureKind::Board | FixtureKind::Teacher);
            let is_replaced = |old: &Fixture| {
                is_furniture(old) && is_furniture(&fixture) && old.cells().overlaps(fixture.cells())
            };
            plan.rules
                .fixture
                .retain(|old| *old != fixture && !is_replaced(old));
            plan.rules.fixture.push(fixture);
            plan.make_room_own();
            Ok(())
        })
    }

    pub(super) fn name_area(&mut self, [one, other]: [Point; 2], name: String) -> Done {
        let name = Some(name)
            .filter(|name| !name.is_empty())
            .ok_or(PlannerError::NoName)?;
        self.add_fixture(Fixture {
            name: Some(Word(name)),
            ..Fixture::over(FixtureKind::Area, between(one, other))
        })
    }

    /// Erases what is on top.
    fn erase(&mut self, cell: Point) -> Done {
        let fixtures = self.plan.rules.fixture.iter().enumerate();
        let top = fixtures
            .filter(|(_, fixture)| fixture.cells().contains(cell))
            .max_by_key(|(_, fixture)| fixture.kind);
        let (index, _) = top.ok_or(PlannerError::NothingToErase)?;
        self.change(|plan| {
            plan.rules.fixture.remove(index);
            Ok(())
        })
    }

    fn draw(&mut self, from: Point, to: Point) -> Done {
        let offset = to - from;
        // Walls and boards are straight.
        let end = if offset.x.abs() >= offset.y.abs() {
            Point::new(to.x, from.y)
        } else {
            Point::new(from.x, to.y)
        };
        match self.view.room.pen {
            None => self.erase(from),
            Some(FixtureKind::Area) => self.prompt(Prompt::Area([from, to])),
            Some(FixtureKind::Teacher) => {
                self.add_fixture(Fixture::over(FixtureKind::Teacher, between(from, to)))
            }
            Some(kind) => self.add_fixture(Fixture::over(kind, between(from, end))),
        }
    }

    fn has_desk(&self, cell: Point) -> bool {
        self.bound()
            .floor
            .as_ref()
            .is_some_and(|floor| floor.seat_at(cell).is_some())
    }

    fn change_desk(&mut self, from: Point, to: Option<Point>) -> Done {
        if [from, to.unwrap_or(from)]
            .iter()
            .any(|cell| cell.x.min(cell.y) < 0)
        {
            return Err(PlannerError::EdgeOfRoom);
        }
        self.change(|plan| plan.change_desk(from, to))
    }

    fn press_cell(&mut self, cell: Point) -> Done {
        let has_desk = self.has_desk(cell);
        let room = &mut self.view.room;
        let is_one_cell = matches!(
            room.pen,
            None | Some(FixtureKind::Door | FixtureKind::Teacher)
        );
        match (room.tool, room.picked.take()) {
            (DeskTool::Place, _) => return self.change_desk(cell, None),
            (DeskTool::Select, _) => return self.select(cell, has_desk),
            (DeskTool::Draw, first) if is_one_cell || first.is_some() => {
                return self.draw(first.unwrap_or(cell), cell);
            }
            (DeskTool::Draw, _) => room.picked = Some(cell),
            (DeskTool::Move, Some(from)) if from != cell => {
                return self.change_desk(from, Some(cell));
            }
            (DeskTool::Move, None) if has_desk => room.picked = Some(cell),
            (DeskTool::Move, None) => return Err(PlannerError::NoDeskPicked),
            (DeskTool::Move, Some(_)) => {}
        }
        Ok(())
    }

    fn drag_across(&mut self, from: Point, to: Point) -> Done {
        self.view.room.picked = None;
        match self.view.room.tool {
            DeskTool::Draw => self.draw(from, to),
            DeskTool::Select if self.view.room.selected.contains(&from) => {
                self.shift_selection(to - from)
            }
            DeskTool::Select => {
                self.view.room.selected = self.desks_within(Some(between(from, to)));
                Ok(())
            }
            _ if self.has_desk(from) => self.change_desk(from, Some(to)),
            DeskTool::Place => self.change(|plan| plan.add_desks(between(from, to))),
            DeskTool::Move => Err(PlannerError::NoDeskPicked),
        }
    }

    pub(super) fn react_in_room(&mut self, event: Event) -> Done {
        let target = match event {
            Event::Drop {
                from,
                onto: Some(onto),
                ..
            } if from != onto => {
                return cell_of(from)
                    .zip(cell_of(onto))
                    .map_or(Ok(()), |(from, to)| self.drag_across(from, to));
            }
            Event::Activate(target)
            | Event::Drop {
                onto: Some(target), ..
            } => target,
            _ => return Ok(()),
        };
        let last = self
            .bound()
            .floor
            .as_ref()
            .map(|floor| extent(floor, &self.plan.rules.fixture))
            .unwrap_or_default();
        let room = &mut self.view.room;
        match (target.action(), cell_of(target)) {
            (_, Some(cell)) => self.press_cell(cell)?,
            (Some(InRoom::Layout(layout)), _) => self.lay_out(layout)?,
            (Some(InRoom::Tool(tool)), _) => {
                (room.tool, room.picked, room.selected) = (tool, None, Cells::new())
            }
            (Some(InRoom::Pen(kind)), _) => (room.pen, room.picked) = (Some(kind), None),
            (Some(InRoom::Erase), _) => (room.pen, room.picked) = (None, None),
            (Some(InRoom::Scroll(way)), _) => {
                let corner = room.corner + way.by(SCROLL_STEP);
                room.corner = Point::new(
                    corner.x.min(last.w - SCROLL_STEP).max(0),
                    corner.y.min(last.h - SCROLL_STEP).max(0),
                );
            }
            (Some(InRoom::Save), _) => self.prompt(Prompt::RoomName)?,
            (Some(InRoom::Saved), _) => self.view.overlay = Some(Overlay::Rooms(None)),
            (Some(InRoom::TakeChanges), _) => {
                if let Some(room) = self.changed_room() {
                    self.use_room(room)?;
                }
            }
            _ => target
                .action()
                .map_or(Ok(()), |action| self.act_on_selection(action))?,
        }
        Ok(())
    }
}

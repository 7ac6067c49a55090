//! The Room step: adding, moving and removing desks, and the rooms that are saved by name.

use super::prompts::Prompt;
use super::{Done, Editor, Overlay};
use crate::game::library::Filing;
use crate::game::{Effects, Importance, Snapshot};
use crate::plain::safe::quoted;
use crate::planner::ROOMS;
use crate::planner::actions::{InQuestion, InRoom};
use crate::planner::error::PlannerError;
use crate::planning::floor::Layout;
use crate::planning::floor::{Floor, WIDEST};
use crate::planning::roster::MOST_ROWS;
use crate::planning::rules::RuleId;
use crate::planning::seating_plan::{Losses, RoomOrigin, SavedRoom};
use crate::planning::solver::Goal;
use crate::scene::{Named, Point, Target};
use crate::ui::Event;
use crate::words::msg;
use serde::{Deserialize, Serialize};

const SCROLL_STEP: i32 = 6;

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
}

impl Named for DeskTool {}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct RoomView {
    pub tool: DeskTool,
    /// The first column and row in view.
    pub corner: Point,
    pub picked: Option<Point>,
}

/// A cell's target counts across a floor of the greatest width.
fn cell_of(target: Target) -> Option<Point> {
    let InRoom::Cell(number) = target.action()? else {
        return None;
    };
    Some(Point::new(
        (number % WIDEST) as i32,
        (number / WIDEST) as i32,
    ))
}

/// The columns and rows that can be edited: those in use, and two more each way.
pub fn extent(floor: &Floor) -> Point {
    Point::new(
        (floor.width() + 2).min(WIDEST) as i32,
        (floor.rows.len() + 2).min(MOST_ROWS) as i32,
    )
}

impl Editor {
    /// The saved room that this plan uses, if it has been changed from another plan.
    pub fn changed_room(&self) -> Option<SavedRoom> {
        let (own, stock) = (self.plan.saved_room()?, self.stock.borrow());
        let (saved, _) = stock.room_named(&own.name)?;
        (saved.floor != own.floor && Some(&saved.floor) != self.plan.rules.floor.as_ref())
            .then(|| saved.clone())
    }

    /// Other plans keep their desks until the user opens them and takes the changes.
    pub(super) fn save_room(&mut self, name: String, effects: &mut Effects) -> Done {
        let known = self.stock.borrow().room_named(&name).cloned();
        if name.is_empty() {
            return Err(PlannerError::NoName);
        }
        if known.as_ref().is_some_and(|(room, _)| {
            self.plan
                .saved_room()
                .is_none_or(|own| own.name.to_lowercase() != room.name.to_lowercase())
        }) {
            return Err(PlannerError::RoomNameTaken {
                name: quoted(&name),
            });
        }
        effects.notice = Some(msg!("planner-room-saved", name = quoted(&name)));
        let room = SavedRoom {
            name,
            floor: self.plan.floor()?.written(),
        };
        let mut snapshot = Snapshot::new(
            &room,
            Importance::Played,
            msg!("planner-cause", cause = room.name),
        );
        snapshot.is_lasting = true;
        effects.filings.push(Filing::Keep {
            collection: ROOMS,
            snapshot,
            in_place_of: known.map(|(_, id)| id),
        });
        self.change(|plan| {
            plan.room = RoomOrigin::Saved(room);
            Ok(())
        })
    }

    fn use_room(&mut self, room: SavedRoom) -> Done {
        self.view.room = RoomView::default();
        self.change(|plan| {
            plan.adopt_floor(&Floor::read(&room.floor)?)?;
            plan.room = RoomOrigin::Saved(room);
            Ok(())
        })
    }

    pub(super) fn react_in_rooms(
        &mut self,
        event: Event,
        doomed: Option<usize>,
        effects: &mut Effects,
    ) -> Done {
        let numbered = |number: usize| {
            self.stock
                .borrow()
                .rooms
                .get(number.checked_sub(1)?)
                .cloned()
        };
        match event.action() {
            Some(InRoom::Use(number)) => {
                if let Some((room, _)) = numbered(number) {
                    self.use_room(room)?;
                    self.close_overlay();
                }
            }
            Some(InRoom::Delete(number)) => {
                effects.filings.extend(
                    numbered(number)
                        .filter(|_| doomed == Some(number))
                        .map(|(_, id)| Filing::Delete(id)),
                );
                self.view.overlay = Some(Overlay::Rooms(
                    Some(number).filter(|_| doomed != Some(number)),
                ));
            }
            _ if event.action() == Some(InQuestion::Cancel) => self.close_overlay(),
            _ => {}
        }
        Ok(())
    }

    /// People keep their order from the front, unless a rule needs them to move.
    fn lay_out(&mut self, layout: Layout) -> Done {
        let bound = self.bound();
        let people = if self.has_people() {
            bound.people.len()
        } else {
            USUAL_CLASS
        };
        let floor = layout.floor(
            people
                + if bound.bonds.is_empty() {
                    0
                } else {
                    people / 8
                },
        )?;
        let mut next = self.plan.clone();
        next.move_to(&floor)?;
        next.room = RoomOrigin::Own;
        self.view.room = RoomView::default();
        // A team's desks are found far more quickly from nothing than by moving few people.
        let has_groups = self
            .bound()
            .bonds
            .iter()
            .any(|bond| matches!(bond.rule, RuleId::Together(_)) && bond.members.len() > 2);
        self.propose(
            next,
            Some(if has_groups {
                Goal::Afresh
            } else {
                Goal::Nearest
            }),
            &Losses::default(),
        )
    }

    fn press_cell(&mut self, cell: Point) -> Done {
        let has_desk = self
            .bound()
            .floor
            .as_ref()
            .is_some_and(|floor| floor.seat_at(cell).is_some());
        let room = &mut self.view.room;
        match (room.tool, room.picked.take()) {
            (DeskTool::Place, _) => return self.change(|plan| plan.change_desk(cell, None)),
            (DeskTool::Move, Some(from)) if from != cell => {
                return self.change(|plan| plan.change_desk(from, Some(cell)));
            }
            (DeskTool::Move, None) if has_desk => room.picked = Some(cell),
            (DeskTool::Move, None) => return Err(PlannerError::NoDeskPicked),
            (DeskTool::Move, Some(_)) => {}
        }
        Ok(())
    }

    pub(super) fn react_in_room(&mut self, event: Event) -> Done {
        let target = match event {
            Event::Drop {
                from,
                onto: Some(onto),
                ..
            } if from != onto => {
                self.view.room.picked = None;
                return cell_of(from)
                    .zip(cell_of(onto))
                    .map_or(Ok(()), |(from, to)| {
                        self.change(|plan| plan.change_desk(from, Some(to)))
                    });
            }
            Event::Activate(target)
            | Event::Drop {
                onto: Some(target), ..
            } => target,
            _ => return Ok(()),
        };
        let last = self.bound().floor.as_ref().map(extent).unwrap_or_default();
        let room = &mut self.view.room;
        match (target.action(), cell_of(target)) {
            (_, Some(cell)) => self.press_cell(cell)?,
            (Some(InRoom::Layout(layout)), _) => self.lay_out(layout)?,
            (Some(InRoom::Tool(tool)), _) => (room.tool, room.picked) = (tool, None),
            (Some(InRoom::Scroll(way)), _) => {
                let corner = room.corner + way.by(SCROLL_STEP);
                room.corner = Point::new(
                    corner.x.min(last.x - SCROLL_STEP).max(0),
                    corner.y.min(last.y - SCROLL_STEP).max(0),
                );
            }
            (Some(InRoom::Save), _) => self.prompt(Prompt::RoomName)?,
            (Some(InRoom::Saved), _) => self.view.overlay = Some(Overlay::Rooms(None)),
            (Some(InRoom::TakeChanges), _) => {
                if let Some(room) = self.changed_room() {
                    self.use_room(room)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// How many desks a layout has while the plan has no people.
const USUAL_CLASS: usize = 30;

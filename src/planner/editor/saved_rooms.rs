//! The rooms that are saved by name, so that several plans can use one.

use super::{Done, Editor, Overlay};
use crate::game::library::Filing;
use crate::game::{Effects, Importance, Snapshot};
use crate::plain::safe::quoted;
use crate::planner::ROOMS;
use crate::planner::actions::{InQuestion, InRoom};
use crate::planner::error::PlannerError;
use crate::planning::floor::Floor;
use crate::planning::seating_plan::{RoomOrigin, SavedRoom};
use crate::planning::solver::Goal;
use crate::ui::Event;
use crate::words::msg;

impl Editor {
    /// The saved room that this plan uses, if it has been changed from another plan.
    pub fn changed_room(&self) -> Option<SavedRoom> {
        let (own, stock) = (self.plan.saved_room()?, self.stock.borrow());
        let (saved, _) = stock.room_named(&own.name)?;
        (saved != own && !saved.is_in(&self.plan.rules)).then(|| saved.clone())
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
            desks: self.plan.rules.desk.clone(),
            fixtures: self.plan.rules.fixture.clone(),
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

    pub(super) fn use_room(&mut self, room: SavedRoom) -> Done {
        let mut next = self.plan.clone();
        next.adopt_room(&Floor::read(&room.floor)?, &room.desks, &room.fixtures)?;
        next.room = RoomOrigin::Saved(room);
        self.replace_room(next, Goal::Around)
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
}

//! What the planner knows beside the open plan: the other plans, the saved rooms, and files that wait for a plan.

use super::draft::Given;
use super::{ROOMS, migrate};
use crate::game::library::{DocumentId, Filed};
use crate::planning::floor::WIDEST;
use crate::planning::order;
use crate::planning::roster::tidy;
use crate::planning::seating_plan::{LONGEST_TITLE, SavedRoom, SeatingPlan, Spot};
use crate::ui::field::as_one_line;
use crate::words::msg;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// What My plans shows of a plan. It is saved apart from the plan, so that listing a plan does not read it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cover {
    pub name: String,
    pub people: usize,
    pub room: Option<String>,
    /// As a floor is written, with `o` for a desk that is taken.
    pub desks: Vec<String>,
}

impl Cover {
    pub fn of(plan: &SeatingPlan) -> Self {
        let mut rows = Vec::from_iter(
            plan.rules
                .floor
                .iter()
                .flatten()
                .map(|row| row.to_lowercase().into_bytes()),
        );
        for &Spot(row, column) in plan
            .seats
            .values()
            .filter(|spot| (spot.1 as usize) < WIDEST)
        {
            let (row, column) = (row as usize, column as usize);
            rows.resize(rows.len().max(row + 1), Vec::new());
            let length = rows[row].len().max(column + 1);
            rows[row].resize(length, b'x');
            rows[row][column] = b'o';
        }
        let desks = rows
            .iter()
            .map(|row| String::from_utf8_lossy(row).into_owned())
            .collect();
        Self {
            name: plan.name.clone(),
            people: plan.list.lines.len(),
            room: plan.saved_room().map(|room| room.name.clone()),
            desks,
        }
    }
}

#[derive(Default)]
pub struct Stock {
    /// In the order of their names. The open plan is not among them.
    pub plans: Vec<(Cover, Filed)>,
    pub rooms: Vec<(SavedRoom, DocumentId)>,
    pub today: Date,
    pub given: Given,
}
pub type SharedStock = Rc<RefCell<Stock>>;

/// Sorts by name, so that "Year 9" comes before "Year 10".
pub fn sort_by_name<T>(items: &mut Vec<T>, name: impl Fn(&T) -> &str) {
    let ranks = order::of_words(items.iter().map(&name));
    let mut ranked = Vec::from_iter(ranks.into_iter().zip(items.drain(..)));
    ranked.sort_by_key(|&(rank, _)| rank);
    items.extend(ranked.into_iter().map(|(_, item)| item));
}

impl Stock {
    pub fn take(&mut self, documents: Vec<Filed>, today: Date) {
        #[derive(Deserialize)]
        struct Covered {
            cover: Cover,
        }
        (self.plans, self.rooms, self.today) = (Vec::new(), Vec::new(), today);
        for filed in documents {
            if filed.collection == ROOMS {
                self.rooms
                    .extend(filed.snapshot.state().ok().map(|room| (room, filed.id)));
            } else {
                let cover = filed.snapshot.state().map_or_else(
                    |_| migrate::cover(&filed.snapshot),
                    |Covered { cover }| cover,
                );
                self.plans.push((cover, filed));
            }
        }
        sort_by_name(&mut self.plans, |(cover, _)| &cover.name);
        sort_by_name(&mut self.rooms, |(room, _)| &room.name);
    }

    pub fn room_named(&self, name: &str) -> Option<&(SavedRoom, DocumentId)> {
        self.rooms
            .iter()
            .find(|(room, _)| room.name.to_lowercase() == name.to_lowercase())
    }

    fn is_free(&self, name: &str) -> bool {
        self.plans.iter().all(|(cover, _)| cover.name != name)
    }

    /// The name itself, or with a number if another plan has it. With no name, it is "Plan 1" or the like.
    pub fn free_name(&self, wanted: &str) -> String {
        let wanted = String::from_iter(tidy(&as_one_line(wanted)).chars().take(LONGEST_TITLE));
        let numbered = |number: usize| match number {
            _ if wanted.is_empty() => msg!("planner-numbered-plan", number).to_string(),
            1 => wanted.clone(),
            _ => format!("{wanted} ({number})"),
        };
        (1..)
            .map(numbered)
            .find(|name| self.is_free(name))
            .unwrap_or_default()
    }
}

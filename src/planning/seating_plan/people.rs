//! Changing who is in a plan, and what its table says about them.

use super::error::PlanError;
use super::room::RoomOrigin;
use super::{SeatingPlan, Spot};
use crate::plain::safe::quoted;
use crate::planning::chart::Desk;
use crate::planning::days::Day;
use crate::planning::document::{Document, Names};
use crate::planning::floor::MOST_DESKS;
use crate::planning::layouts::Layout;
use crate::planning::moving;
use crate::planning::plan::Plan;
use crate::planning::quantity::Quantity;
use crate::planning::roster::{Line, Origin, PersonKey, Roster, tidy};
use crate::planning::rules::{Rules, Who, Word};
use crate::planning::solver::Goal;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;
use strum::IntoEnumIterator;

/// Which part of its file the list was, so that the same part of a newer file is read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListSource {
    pub sheet: Option<String>,
    /// A heading, and the value that this plan's people have under it.
    pub class: Option<(String, String)>,
}

impl SeatingPlan {
    pub fn list_mut(&mut self) -> &mut Roster {
        Rc::make_mut(&mut self.list)
    }

    /// After a change to the list of `old`, gives newcomers their keys and takes leavers out of the rules and seats.
    pub fn settle_people(&mut self, old: &Self) {
        let known = old
            .list
            .all_lines()
            .chain(self.list.all_lines())
            .filter_map(|line| line.key)
            .chain(self.former.keys().copied());
        let mut keys = (known.max().map_or(0, |last| last.0) + 1..).map(PersonKey);
        if self.list.lines.iter().any(|line| line.key.is_none())
            || self.list.origin != Origin::default()
        {
            let list = self.list_mut();
            list.origin = Origin::default();
            for line in &mut list.lines {
                line.key = line.key.or_else(|| keys.next());
            }
        }
        let present = FxHashSet::from_iter(self.list.all_lines().filter_map(|line| line.key));
        self.rules.rename(|who| {
            Some(who.clone())
                .filter(|who| !matches!(who, Who::Person { key } if !present.contains(key)))
        });
        self.seats.retain(|key, _| present.contains(key));
        self.kept_seats.retain(|key, _| present.contains(key));
        self.remember_names(old);
    }

    /// The same plan with its first list. It keeps its room, unless that was only a guess or the rules bring one.
    pub fn filled(
        &self,
        list: Rc<Roster>,
        mut rules: Rules,
    ) -> Result<(Self, Option<Goal>), PlanError> {
        if list.lines.len() > MOST_DESKS {
            return Err(PlanError::TooManyPeople { limit: MOST_DESKS });
        }
        let has_places = list.columns.place.is_some();
        let (has_room, has_rules) = (rules.has_room() || has_places, rules.has_a_say());
        let mut next = self.clone();
        rules.alphabetical = Some(rules.is_ordered());
        if has_room {
            next.room = RoomOrigin::Own;
        } else if self.room != RoomOrigin::Automatic {
            rules.take_room(&self.rules);
        } else if !has_rules {
            let people = Plan::new(Rc::clone(&list), rules.clone(), Desk::default())?
                .people
                .len();
            rules.lay_out(&Layout::Rows.floor(people)?);
        }
        let mut document = Document::open(Names::default(), list, rules, None)?;
        if !has_rules && !has_places {
            document.chart = moving::in_name_order(&document.plan);
            document.goal = None;
        }
        let mut next = next.holding(&document.plan, &document.chart);
        next.fix_desks_in_place()?;
        Ok((next, document.goal))
    }

    /// Gives the desks of those who have left `old` to joiners whom no rule binds.
    pub fn hand_on_desks(&mut self, old: &Self) -> Result<(), PlanError> {
        let freed = Vec::from_iter(
            old.seats
                .iter()
                .filter(|(key, _)| !self.seats.contains_key(key))
                .map(|(_, &spot)| spot),
        );
        if !freed.is_empty() {
            let (plan, known) = (
                self.bind()?,
                FxHashSet::from_iter(old.list.lines.iter().filter_map(|line| line.key)),
            );
            // A desk that someone else still uses, or that a preference has a say in, is left to the search.
            let is_open = plan.wants.is_empty() && plan.rules.days.is_none();
            let joiners = plan
                .everyone()
                .filter(|&id| is_open && plan.is_free(id))
                .filter_map(|id| plan.key_of(id))
                .filter(|key| !known.contains(key));
            self.seats.extend(joiners.zip(freed));
        }
        Ok(())
    }

    /// The desks of those who are away.
    pub fn waiting_desks(&self) -> impl Iterator<Item = (PersonKey, Spot)> {
        let away = self.list.lines.iter().filter(|line| line.is_away);
        away.filter_map(|line| Some((line.key?, *self.kept_seats.get(&line.key?)?)))
    }

    /// Seats newcomers whom no rule binds clear of those desks, as far as there are others. `plan` is this one, bound.
    pub fn spare_waiting_desks(&mut self, plan: &Plan) {
        let mut used = BTreeSet::from_iter(self.waiting_desks().map(|(_, spot)| spot));
        let Some(floor) = plan.floor.as_ref().filter(|_| !used.is_empty()) else {
            return;
        };
        used.extend(self.seats.values());
        let free = plan
            .everyone()
            .filter(|&id| plan.is_free(id))
            .filter_map(|id| plan.key_of(id));
        let newcomers = Vec::from_iter(
            free.filter(|key| !self.seats.contains_key(key) && !self.kept_seats.contains_key(key)),
        );
        let spare = floor
            .cells
            .iter()
            .copied()
            .map(Spot::of)
            .filter(|spot| !used.contains(spot));
        self.seats.extend(newcomers.into_iter().zip(spare));
    }

    /// How many desks are needed once those who are away are back. `plan` is this one, bound.
    pub fn desks_needed(&self, plan: &Plan) -> usize {
        let on = |day: Day| plan.everyone().filter(|&id| plan.days(id).has(day)).count();
        let busiest = if self.rules.days.is_some() {
            Day::iter().map(on).max().unwrap_or(0)
        } else {
            plan.people.len()
        };
        busiest + self.list.lines.iter().filter(|line| line.is_away).count()
    }

    pub fn add_person(&mut self, name: &str) -> Result<(), PlanError> {
        let name = Some(tidy(name))
            .filter(|name| !name.is_empty())
            .ok_or(PlanError::NoName)?;
        if self.list.lines.len() >= MOST_DESKS {
            return Err(PlanError::TooManyPeople { limit: MOST_DESKS });
        }
        // The filter would otherwise leave the newcomer out.
        let mut line = Line::default();
        let filtered = self
            .rules
            .only
            .as_ref()
            .and_then(|only| self.list.column_titled(&only.when.as_ref()?.0));
        let seated = self
            .seats
            .keys()
            .next()
            .and_then(|&key| self.list.record_of(key));
        if let Some((column, record)) = filtered.zip(seated) {
            line.copy_cell(column, &self.list.lines[record], column);
        }
        let list = self.list_mut();
        list.lines.push(line);
        list.rename(list.lines.len() - 1, &name);
        Ok(())
    }

    /// A newer list that still has their old name will find them.
    pub fn rename_person(&mut self, record: usize, name: &str) -> Result<(), PlanError> {
        let name = Some(tidy(name))
            .filter(|name| !name.is_empty())
            .ok_or(PlanError::NoName)?;
        let list = self.list_mut();
        let listed_as = list.written_name(&list.lines[record]);
        // What was typed includes any remark that is to stay.
        for column in (0..list.headings.len()).filter(|&column| {
            list.columns.name.contains(&column) || list.columns.preferred.contains(&Some(column))
        }) {
            list.lines[record].set(column, "");
        }
        list.rename(record, &name);
        list.lines[record].listed_as.get_or_insert(listed_as);
        Ok(())
    }

    /// Returns the new column.
    pub fn add_column(&mut self, heading: &str) -> Result<usize, PlanError> {
        let heading = Some(tidy(heading))
            .filter(|heading| !heading.is_empty())
            .ok_or(PlanError::NoName)?;
        if self.list.column_titled(&heading).is_some()
            || Quantity::named(&heading, &self.list).is_ok()
        {
            return Err(PlanError::HeadingTaken {
                heading: quoted(&heading),
            });
        }
        self.list_mut().headings.push(heading);
        Ok(self.list.headings.len() - 1)
    }

    pub fn remove_column(&mut self, column: usize) -> Result<(), PlanError> {
        let list = &*self.list;
        // A column with no heading is known by its number, which changes if an earlier one goes.
        let is_affected = |title: &Word| {
            list.column_titled(&title.0).is_some_and(|used| {
                used == column || used > column && list.headings[used].is_empty()
            })
        };
        if list.is_name_or_place(column)
            || list.columns.uses(column)
            || self.rules.columns().any(is_affected)
        {
            return Err(PlanError::ColumnInUse {
                heading: quoted(&list.title(column)),
            });
        }
        let list = self.list_mut();
        list.headings.remove(column);
        for line in list
            .lines
            .iter_mut()
            .chain(list.left_out.iter_mut().map(|left| &mut left.line))
        {
            line.remove_column(column);
        }
        let columns = &mut list.columns;
        columns.exported.retain(|&other| other != column);
        (columns.rival_names, columns.rival_service) = (Vec::new(), None);
        let used = (columns
            .name
            .iter_mut()
            .chain(columns.preferred.iter_mut().flatten()))
        .chain(columns.place.iter_mut().flatten())
        .chain(&mut columns.note)
        .chain(&mut columns.exported)
        .chain(
            columns
                .service
                .iter_mut()
                .map(|service| &mut service.column),
        );
        for used in used {
            *used -= usize::from(*used > column);
        }
        Ok(())
    }

    /// Whether the plan holds anything about its people that no list would give again.
    pub fn has_hand_edits(&self) -> bool {
        self.list.lines.iter().any(|line| {
            line.is_added_by_hand()
                || line.is_away
                || line.listed_as.is_some()
                || !line.edited.is_empty()
        })
    }
}

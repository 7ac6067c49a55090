//! In the Room step: selecting desks, and what can be done to them.

use super::prompts::Prompt;
use super::questions::Question;
use super::{Done, Editor};
use crate::planner::actions::InSelection;
use crate::planner::error::PlannerError;
use crate::planning::rules::Word;
use crate::planning::rules::fittings::{feature_key, features_in};
use crate::planning::seating_plan::{Cells, PlanError, SeatingPlan, bounds_of};
use crate::scene::{Point, Rect};
use crate::words::msg;
use std::collections::{BTreeMap, BTreeSet};

impl Editor {
    pub(super) fn desks_within(&self, area: Option<Rect>) -> Cells {
        let cells = self.bound().floor.iter().flat_map(|floor| &floor.cells);
        cells
            .copied()
            .filter(|&cell| area.is_none_or(|area| area.contains(cell)))
            .collect()
    }

    fn selection(&self) -> Result<Cells, PlannerError> {
        Some(self.view.room.selected.clone())
            .filter(|cells| !cells.is_empty())
            .ok_or(PlannerError::NoDeskSelected)
    }

    /// The selection follows the desks that `change` returns.
    fn change_selection(
        &mut self,
        change: impl FnOnce(&mut SeatingPlan, &Cells) -> Result<Cells, PlanError>,
    ) -> Done {
        let mut cells = self.selection()?;
        self.change(|plan| change(plan, &cells).map(|changed| cells = changed))?;
        self.view.room.selected = cells;
        Ok(())
    }

    pub(super) fn shift_selection(&mut self, offset: Point) -> Done {
        self.change_selection(|plan, cells| plan.move_desks(cells, |cell| cell + offset))
    }

    /// A desk joins the selection or leaves it. Any other place takes the selection's front left corner.
    pub(super) fn select(&mut self, cell: Point, has_desk: bool) -> Done {
        let selected = &mut self.view.room.selected;
        if !has_desk {
            return self.shift_selection(cell - bounds_of(&self.selection()?).origin());
        } else if !selected.remove(&cell) {
            selected.insert(cell);
        }
        Ok(())
    }

    pub(super) fn act_on_selection(&mut self, action: InSelection) -> Done {
        match action {
            InSelection::All if self.view.room.selected.is_empty() => {
                self.view.room.selected = self.desks_within(None)
            }
            InSelection::All => self.view.room.selected.clear(),
            InSelection::Copy => self.change_selection(SeatingPlan::copy_desks)?,
            InSelection::Turn => self.change_selection(SeatingPlan::turn_desks)?,
            InSelection::Remove => self
                .change_selection(|plan, cells| plan.remove_desks(cells).map(|()| cells.clone()))?,
            InSelection::Features => self.selection().map(|_| self.ask(Question::Features))?,
            InSelection::Label if self.selection().map(|_| self.other_columns().is_empty())? => {
                self.prompt(Prompt::Label)?
            }
            InSelection::Label => self.ask(Question::Labels),
        }
        Ok(())
    }

    pub(super) fn number_selection(&mut self, first: &str) -> Done {
        self.change_selection(|plan, cells| plan.number_desks(cells, first).map(|()| cells.clone()))
    }

    pub(super) fn label_selection_by(&mut self, column: usize) -> Done {
        self.change_selection(|plan, cells| {
            plan.label_desks_by(cells, column).map(|()| cells.clone())
        })
    }

    /// The usual three, and every other that a desk has or a person needs.
    pub(super) fn known_features(&self) -> Vec<String> {
        let (rules, list) = (&self.plan.rules, &self.plan.list);
        let usual = [
            msg!("planner-feature-standing"),
            msg!("planner-feature-two-screens"),
            msg!("planner-feature-step-free"),
        ]
        .map(|feature| feature.to_string());
        let column = rules
            .needs
            .as_ref()
            .and_then(|title| list.column_titled(&title.0));
        let needed = list
            .lines
            .iter()
            .flat_map(|line| features_in(column.map_or("", |column| line.cell(column))));
        let had = rules
            .desk
            .iter()
            .flat_map(|details| &details.has)
            .map(|feature| feature.0.as_str());
        let mut others = Vec::from_iter(had.chain(needed));
        others.sort_by_cached_key(|feature| feature_key(feature));
        let mut keys = BTreeSet::new();
        usual
            .iter()
            .map(String::as_str)
            .chain(others)
            .filter(|feature| keys.insert(feature_key(feature)))
            .map(str::to_owned)
            .collect()
    }

    /// Which of the known features every selected desk has.
    pub(super) fn shared_features(&self) -> BTreeSet<usize> {
        let (bound, selected) = (self.bound(), &self.view.room.selected);
        let details = selected
            .iter()
            .filter_map(|&cell| bound.details(bound.floor.as_ref()?.desk_at(cell)?));
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        details
            .flat_map(|details| &details.has)
            .for_each(|Word(feature)| *counts.entry(feature_key(feature)).or_default() += 1);
        let known = self.known_features().into_iter().enumerate();
        known
            .filter(|(_, feature)| counts.get(&feature_key(feature)) >= Some(&selected.len()))
            .map(|(index, _)| index)
            .collect()
    }

    /// A feature that only some of the desks have stays as it is, unless it is chosen.
    pub(super) fn give_features(&mut self, chosen: &[usize]) -> Done {
        let known = self.known_features();
        let replaced = BTreeSet::from_iter(
            self.shared_features()
                .iter()
                .chain(chosen)
                .map(|&index| feature_key(&known[index])),
        );
        self.change_selection(|plan, cells| {
            plan.describe_desks(cells, |_, details| {
                details
                    .has
                    .retain(|Word(feature)| !replaced.contains(&feature_key(feature)));
                details
                    .has
                    .extend(chosen.iter().map(|&index| Word(known[index].clone())));
            })?;
            Ok(cells.clone())
        })
    }
}

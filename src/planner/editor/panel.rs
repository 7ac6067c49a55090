//! The lists beside the door: rules, notes, moves and the key to the colours.

use super::Editor;
use crate::planning::chart::PersonId;
use crate::planning::order;
use crate::planning::quantity::Quantity;
use serde::{Deserialize, Serialize};

/// What the panel beside the door lists.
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
    strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PanelList {
    #[default]
    Rules,
    Notes,
    Moves,
    Colours,
}

/// People told apart by one of their columns.
pub struct Colouring {
    pub values: Vec<String>,
    /// For each person, which of those is theirs.
    pub shades: Vec<Option<usize>>,
}

impl Editor {
    fn colouring(&self) -> Option<Colouring> {
        let plan = self.plan();
        let quantity = Quantity::named(self.view_state.colour_by.as_ref()?, &plan.roster).ok()?;
        let lines: Vec<_> = plan.everyone().map(|id| plan.line(id)).collect();
        let ranks = order::of(
            quantity,
            &lines,
            &plan.roster,
            &plan.roster.columns,
            &plan.rules,
        );
        let mut people: Vec<PersonId> = plan
            .everyone()
            .filter(|&id| !plan.read(quantity, id).text.is_empty())
            .collect();
        people.sort_by_key(|id| ranks[id.0]);
        let mut colouring = Colouring {
            values: Vec::new(),
            shades: vec![None; plan.people.len()],
        };
        for alike in people.chunk_by(|one, next| ranks[one.0] == ranks[next.0]) {
            alike
                .iter()
                .for_each(|id| colouring.shades[id.0] = Some(colouring.values.len()));
            colouring
                .values
                .push(plan.read(quantity, alike[0]).text.into_owned());
        }
        Some(colouring)
    }

    pub fn has_list(&self, list: PanelList) -> bool {
        match list {
            PanelList::Rules => true,
            PanelList::Notes => {
                !self.derived.notes.is_empty() || self.arrangement.failure.is_some()
            }
            PanelList::Moves => self.document().before.is_some(),
            PanelList::Colours => self.derived.colouring.is_some(),
        }
    }

    pub(super) fn refresh_lists(&mut self) {
        self.derived.colouring = self.colouring();
        if !self.has_list(self.view_state.list) {
            self.view_state.list = PanelList::Rules;
        }
        let rules = &self.plan().rules;
        self.derived.lines = match self.view_state.list {
            PanelList::Rules => rules
                .ids()
                .map(|id| rules.list_entry(id).to_string())
                .collect(),
            PanelList::Notes => {
                let notes = self.derived.notes.iter().map(ToString::to_string);
                self.arrangement
                    .failure
                    .iter()
                    .map(ToString::to_string)
                    .chain(notes)
                    .collect()
            }
            PanelList::Moves => self
                .document()
                .moves()
                .iter()
                .map(|change| change.sentence().to_string())
                .collect(),
            PanelList::Colours => self
                .derived
                .colouring
                .iter()
                .flat_map(|colouring| colouring.values.clone())
                .collect(),
        };
    }

    pub(super) fn show_list(&mut self, list: PanelList) {
        self.view_state.list = list;
        self.view_state.list_page = 0;
        self.refresh_lists();
    }
}

//! The pages that explain a seating: how the preferences fared, why someone sits where they do, and which rules conflict.

use super::sheets::Sheet;
use super::{Done, Editor};
use crate::planner::actions::{InQuestion, InRules, OnChart};
use crate::planning::roster::PersonKey;
use crate::planning::seating_plan::Losses;
use crate::planning::solver::Goal;
use crate::ui::Event;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Explanation {
    Results,
    Why(PersonKey),
    Conflict,
}

impl Editor {
    pub(super) fn react_in_explanation(&mut self, event: Event) -> Done {
        match (event.action(), event.action(), event.action()) {
            (Some(InQuestion::Cancel), ..) => self.close_overlay(),
            (_, Some(OnChart::Shuffle), _) => {
                self.close_overlay();
                self.rearrange(OnChart::Shuffle)?;
            }
            (.., Some(InRules::Relax(number))) => {
                let rules = &self.plan.rules;
                if let Some(&rule) = self
                    .arrangement
                    .conflict
                    .iter()
                    .find(|&&rule| rules.number_of(rule) == number)
                {
                    let mut next = self.plan.clone();
                    next.rules.relax(rule);
                    // A new preference has a say only over those who may move.
                    let goal = if next.rules.prefer == rules.prefer {
                        Goal::Nearest
                    } else {
                        Goal::Afresh
                    };
                    self.open_sheet(Sheet::Chart);
                    self.view.list = None;
                    self.propose(
                        next,
                        Some(goal),
                        &Losses {
                            rules: vec![rule],
                            ..Losses::default()
                        },
                    )?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

//! Adding and ordering preferences, and the rules that read a column of needs or days.

use super::questions::Question;
use super::{Done, Editor};
use crate::planner::actions::InPreferences;
use crate::planner::error::PlannerError;
use crate::planning::rules::{Few, Near, Preference, RuleId, Word};
use crate::planning::seating_plan::Losses;
use crate::scene::Named;
use serde::{Deserialize, Serialize};

/// The distances that are offered for people who sit apart, after none.
pub const DISTANCES: [usize; 5] = [3, 4, 5, 7, 10];

#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum PreferenceKind {
    Mix,
    Neighbours,
    Wishes,
    Near,
}

impl Named for PreferenceKind {}

impl Editor {
    fn change_preferences(&mut self, change: impl FnOnce(&mut Vec<Preference>)) -> Done {
        let asked = Losses {
            preferences: Vec::from_iter(0..self.plan.rules.prefer.len()),
            ..Losses::default()
        };
        self.change_losing(&asked, |plan| {
            change(&mut plan.rules.prefer);
            Ok(())
        })
    }

    /// In place of the one at `slot`, or else last.
    fn put_preference(&mut self, slot: Option<usize>, preference: Preference) -> Done {
        if self
            .plan
            .rules
            .prefer
            .iter()
            .enumerate()
            .any(|(index, own)| *own == preference && Some(index) != slot)
        {
            return Err(PlannerError::SamePreference);
        }
        self.change_preferences(|all| match slot.and_then(|index| all.get_mut(index)) {
            Some(old) => *old = preference,
            None => all.push(preference),
        })
    }

    fn ask_about_preference(&mut self, kind: PreferenceKind, slot: Option<usize>) -> Done {
        match kind {
            _ if !self.has_people() => Err(PlannerError::NoPeople),
            PreferenceKind::Neighbours => self.put_preference(slot, Preference::NewNeighbours),
            PreferenceKind::Mix => self.ask_for_column(Question::Mix(slot)),
            PreferenceKind::Wishes => self.ask_for_column(Question::Wishes(slot)),
            PreferenceKind::Near => self.ask_for_column(Question::NearBy(slot)),
        }
    }

    pub(super) fn ask_for_column(&mut self, question: Question) -> Done {
        if self.other_columns().is_empty() {
            return Err(PlannerError::NeedsColumn);
        }
        self.ask(question);
        Ok(())
    }

    pub(super) fn react_to_preference(&mut self, action: InPreferences) -> Done {
        let count = self.plan.rules.prefer.len();
        match action {
            InPreferences::Add(kind) => self.ask_about_preference(kind, None),
            InPreferences::Edit(number) if (1..=count).contains(&number) => {
                let kind = match self.plan.rules.prefer[number - 1] {
                    Preference::Mix(_) => PreferenceKind::Mix,
                    Preference::NewNeighbours => PreferenceKind::Neighbours,
                    Preference::Wishes(_) => PreferenceKind::Wishes,
                    Preference::Near(_) => PreferenceKind::Near,
                };
                self.ask_about_preference(kind, Some(number - 1))
            }
            InPreferences::Raise(number) if (2..=count).contains(&number) => {
                self.change_preferences(|all| all.swap(number - 2, number - 1))
            }
            InPreferences::Remove(number) if (1..=count).contains(&number) => {
                self.change_preferences(|all| _ = all.remove(number - 1))
            }
            _ => Ok(()),
        }
    }

    /// `columns` are the headings of the chosen answers, where the answers are columns.
    pub(super) fn answer_about_preference(
        &mut self,
        question: Question,
        chosen: &[usize],
        columns: Vec<Word>,
    ) -> Done {
        let (mut rules, column) = (self.plan.rules.clone(), columns.first().cloned());
        match (question.clone(), column) {
            (Question::Needs, needs) => {
                rules.needs = needs;
                self.change_rules(rules, Some(RuleId::Needs))
            }
            (Question::Days, days) => {
                rules.days = days;
                self.change_rules(rules, Some(RuleId::Days))
            }
            (Question::Distance(index), _) if index < rules.apart.len() => {
                rules.apart[index].distance = chosen
                    .first()
                    .and_then(|choice| DISTANCES.get(choice.checked_sub(1)?))
                    .copied();
                self.change_rules(rules, Some(RuleId::Apart(index)))
            }
            (Question::Mix(slot), Some(column)) => {
                self.put_preference(slot, Preference::Mix(column))
            }
            (Question::Wishes(slot), Some(_)) => {
                self.put_preference(slot, Preference::Wishes(columns))
            }
            (Question::NearBy(slot), Some(column)) => {
                self.ask(Question::NearValues(slot, column));
                Ok(())
            }
            (Question::NearValues(slot, by), _) => {
                let values = self
                    .chosen_values(&question, chosen)
                    .as_ref()
                    .map_or(&[][..], Few::all)
                    .to_vec();
                self.put_preference(slot, Preference::Near(Near { by, values }))
            }
            _ => Ok(()),
        }
    }
}

//! A question with a list of answers, which typing narrows down.

use super::questions::Question;
use super::{Done, Editor, Overlay};
use crate::game::Effects;
use crate::planner::actions::{InList, InQuestion};
use crate::planner::error::PlannerError;
use crate::planning::folding::folded;
use crate::ui::Event;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Choices {
    /// An answer with no label is not offered, and keeps its number.
    pub labels: Vec<String>,
    /// Those that have the typed text in them.
    pub shown: Vec<usize>,
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        self.set_text("");
        self.view.overlay = Some(Overlay::Question(
            question.clone(),
            self.first_answers(&question),
        ));
        self.list_choices();
    }

    pub(super) fn list_choices(&mut self) {
        if let Some(Overlay::Question(question, _)) = &self.view.overlay {
            self.derived.choices.labels = self.labels(question);
            self.narrow();
        }
    }

    fn narrow(&mut self) {
        let (typed, choices) = (folded(self.field.text().trim()), &mut self.derived.choices);
        let is_shown = |label: &String| {
            !label.is_empty() && (typed.is_empty() || folded(label).contains(&typed))
        };
        choices.shown = (0..choices.labels.len())
            .filter(|&index| is_shown(&choices.labels[index]))
            .collect();
    }

    pub(super) fn close_overlay(&mut self) {
        self.view.overlay = None;
        self.view.table.stop_editing();
        self.set_text("");
    }

    pub(super) fn react_in_chooser(
        &mut self,
        event: Event,
        question: Question,
        mut chosen: BTreeSet<usize>,
        effects: &mut Effects,
    ) -> Done {
        let is_several = question.takes_several();
        let choice = match (event, event.action()) {
            (Event::Edited, _) => {
                self.narrow();
                return Ok(());
            }
            (_, Some(InQuestion::Cancel)) => {
                self.close_overlay();
                return Ok(());
            }
            (_, Some(InQuestion::Done)) => None,
            (_, Some(InQuestion::Choice(index))) => Some(index),
            (Event::Submit, _)
                if self.field.text().is_empty() && is_several || question.takes_a_number() =>
            {
                None
            }
            (Event::Submit, _) if !self.derived.choices.shown.is_empty() => {
                Some(self.derived.choices.shown[0])
            }
            _ => {
                if let Some(draft) = self
                    .incoming
                    .draft
                    .clone()
                    .filter(|_| event.action() == Some(InList::EverySheet))
                {
                    self.make_a_plan_for_each_sheet(&draft, effects);
                }
                return Ok(());
            }
        };
        if let Some(index) = choice.filter(|_| is_several) {
            if !chosen.remove(&index) {
                chosen.insert(index);
            }
            self.view.overlay = Some(Overlay::Question(question, chosen));
            self.set_text("");
            self.narrow();
            return Ok(());
        }
        let mut chosen = choice.map_or_else(|| Vec::from_iter(chosen), |index| vec![index]);
        chosen.retain(|&index| index < self.derived.choices.labels.len());
        if chosen.is_empty() && !question.takes_none() && !question.takes_a_number() {
            return Err(PlannerError::NothingChosen);
        }
        let asked = self.view.overlay.clone();
        self.answer(question, &chosen)?;
        // An answer may lead to another question.
        if self.view.overlay == asked {
            self.close_overlay();
        }
        Ok(())
    }
}

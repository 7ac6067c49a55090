//! The Rules sheet.

use super::questions::Slot;
use super::{Editor, Question, RuleKind};
use crate::game::{Effects, Export};
use crate::planner::error::PlannerError;
use crate::planner::targets::{
    ADD, EDIT, FIX, LANGUAGE, NEXT_PAGE, PREVIOUS_PAGE, REMOVE, SAVE_RULES, STUDIO_RULES,
    UNLOAD_RULES, turned,
};
use crate::planning::rules::{Lines, RuleId, Rules};
use crate::ui::Event;
use crate::words::msg;
use std::rc::Rc;

pub const RULES_ON_A_PAGE: usize = 9;

fn slot_of(id: RuleId) -> Slot {
    let (kind, index) = match id {
        RuleId::Order => (RuleKind::Order, 0),
        RuleId::Row(index) => (RuleKind::Rows, index),
        RuleId::Together(index) => (RuleKind::Together, index),
        RuleId::Apart(index) => (RuleKind::Apart, index),
        RuleId::Fixed(index) => (RuleKind::Fixed, index),
    };
    Slot {
        kind,
        index: Some(index),
    }
}

impl Editor {
    /// Nobody moves. The chart shows what the new rules make of it.
    pub(super) fn revise_rules(&mut self, rules: Rules) -> Result<(), PlannerError> {
        let rules = Rules {
            lines: Lines::default(),
            ..rules
        };
        self.revise(
            self.document()
                .revised(Rc::clone(&self.plan().roster), rules, Some, Some),
        )
    }

    /// Drops the rules that wait for a list, or else all that bind people. The room stays.
    fn unload_rules(&mut self) -> Result<(), PlannerError> {
        if self.shared.borrow_mut().imports.waiting.take().is_some() {
            return Ok(());
        }
        let Rules {
            rows,
            desks_per_row,
            floor,
            id,
            only,
            ..
        } = self.plan().settled_rules();
        let rules = Rules {
            rows,
            desks_per_row,
            floor,
            id,
            only,
            ..Rules::none()
        };
        let mut revised =
            self.document()
                .revised(Rc::clone(&self.plan().roster), rules, Some, Some);
        revised
            .iter_mut()
            .for_each(|document| document.names.rules = None);
        self.revise(revised)
    }

    pub(super) fn react_in_rules(
        &mut self,
        event: Event,
        effects: &mut Effects,
    ) -> Result<(), PlannerError> {
        let Event::Activate(target) = event else {
            return Ok(());
        };
        let mut rules = self.plan().settled_rules();
        let numbered = |number: Option<usize>| rules.ids().nth(number?.checked_sub(1)?);
        match target {
            PREVIOUS_PAGE | NEXT_PAGE => {
                self.view_state.page = turned(
                    target,
                    self.view_state.page,
                    rules.ids().count().div_ceil(RULES_ON_A_PAGE),
                );
            }
            STUDIO_RULES => {
                let studio = Rules::studio();
                rules.rule.retain(|rule| !studio.rule.contains(rule));
                rules.rule.extend(studio.rule);
                rules.alphabetical = studio.alphabetical;
                return self.revise_rules(rules);
            }
            LANGUAGE => self.ask(Question::Language),
            UNLOAD_RULES => return self.unload_rules(),
            SAVE_RULES => effects.exports.push(Export {
                name: "seating-rules".to_owned(),
                files: vec![("toml", rules.to_toml().into_bytes())],
                warning: Some(msg!("planner-rules-are-private")),
                ..Export::default()
            }),
            FIX => {
                self.turn_to(super::Sheet::Chart);
                return self.react_in_studio(event);
            }
            _ => {
                if let Some(kind) = ADD.word_of(target).and_then(|word| word.parse().ok()) {
                    self.ask(Question::about(Slot { kind, index: None }));
                } else if let Some(id) = numbered(EDIT.number_of(target)) {
                    self.ask(Question::about(slot_of(id)));
                } else if let Some(id) = numbered(REMOVE.number_of(target)) {
                    rules.remove(id);
                    return self.revise_rules(rules);
                }
            }
        }
        Ok(())
    }
}

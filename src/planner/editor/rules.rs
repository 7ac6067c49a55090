//! The Rules step.

use super::questions::{Question, RuleKind, Slot};
use super::sheets::Sheet;
use super::{Done, Editor};
use crate::game::{Effects, Export};
use crate::planner::actions::{InRules, OnChart};
use crate::planner::error::PlannerError;
use crate::planning::roster::{PersonKey, listed};
use crate::planning::rules::{Lines, RuleId, Rules, Who, Word};
use crate::planning::seating_plan::Losses;
use crate::ui::Event;
use crate::words::{Message, msg};
use std::collections::BTreeMap;

fn slot_of(id: RuleId) -> Slot {
    let (kind, index) = match id {
        RuleId::Order => (RuleKind::Order, 0),
        RuleId::Row(index) => (RuleKind::Rows, index),
        RuleId::Together(index) => (RuleKind::Together, index),
        RuleId::Apart(index) => (RuleKind::Apart, index),
        RuleId::Fixed(index) => (RuleKind::Fixed, index),
        RuleId::Needs => (RuleKind::Needs, 0),
        RuleId::Days => (RuleKind::Days, 0),
    };
    Slot {
        kind,
        index: Some(index),
    }
}

impl Editor {
    /// Nobody moves until Fix is pressed. `replaced` is the rule that the user is editing or removing.
    pub(super) fn change_rules(&mut self, rules: Rules, replaced: Option<RuleId>) -> Done {
        let rules = Rules {
            lines: Lines::default(),
            ..rules
        };
        self.change_losing(
            &Losses {
                rules: Vec::from_iter(replaced),
                ..Losses::default()
            },
            |plan| {
                plan.rules = rules;
                Ok(())
            },
        )
    }

    /// Those whom a rule lists, and who are away or filtered out.
    pub fn awaited_by(&self, rule: RuleId) -> Vec<PersonKey> {
        let keys = self.plan.rules.people_of(rule).iter().filter_map(|who| {
            if let Who::Person { key } = who {
                Some(*key)
            } else {
                None
            }
        });
        keys.filter(|&key| {
            self.derived
                .person(key)
                .is_none_or(|person| person.id.is_none())
        })
        .collect()
    }

    fn export_rules(&self, effects: &mut Effects) {
        let mut rules = self.plan.rules.clone();
        let namesakes: BTreeMap<PersonKey, String> =
            rules.spell_out(&self.plan.list).into_iter().collect();
        rules.rename(|who| match who {
            Who::Person { key } => Some(Who::Named(Word(namesakes.get(key)?.clone()))),
            Who::Named(_) => Some(who.clone()),
        });
        let unclear = (!namesakes.is_empty()).then(|| {
            msg!(
                "planner-rules-have-namesakes",
                names = listed(namesakes.values())
            )
        });
        let warning = Message::sentences(
            [msg!("planner-rules-are-private")]
                .into_iter()
                .chain(unclear),
        );
        effects.exports.push(Export {
            name: "seating-rules".to_owned(),
            files: vec![("toml", rules.to_toml().into_bytes())],
            warning,
            is_private: true,
            ..Export::default()
        });
    }

    pub(super) fn react_in_rules(&mut self, event: Event, effects: &mut Effects) -> Done {
        let Some(action) = event.action() else {
            if let Some(action) = event.action() {
                return self.react_to_preference(action);
            } else if matches!(event.action(), Some(OnChart::Fix | OnChart::Shuffle)) {
                self.open_sheet(Sheet::Chart);
                return self.react_on_chart(event, effects);
            }
            return Ok(());
        };
        let mut rules = self.plan.rules.clone();
        let numbered = |number: usize| self.plan.rules.ids().nth(number.checked_sub(1)?);
        match action {
            InRules::Add(_) if !self.has_people() => return Err(PlannerError::NoPeople),
            InRules::Add(kind @ (RuleKind::Needs | RuleKind::Days)) => {
                self.ask_for_column(Question::about(Slot { kind, index: None }))?
            }
            InRules::Distance(number) => {
                if let Some(RuleId::Apart(index)) = numbered(number) {
                    self.ask(Question::Distance(index));
                }
            }
            InRules::Relax(_) => {}
            InRules::Add(kind) => self.ask(Question::about(Slot { kind, index: None })),
            InRules::Edit(number) => {
                if let Some(id) = numbered(number) {
                    self.ask(Question::about(slot_of(id)));
                }
            }
            InRules::Remove(number) => {
                if let Some(id) = numbered(number) {
                    rules.remove(id);
                    self.change_rules(rules, Some(id))?;
                }
            }
            InRules::Language => self.ask(Question::Language),
            InRules::Save => self.export_rules(effects),
            InRules::Studio => {
                let studio = Rules::studio();
                rules.rule.retain(|rule| !studio.rule.contains(rule));
                rules.rule.extend(studio.rule);
                rules.alphabetical = studio.alphabetical;
                self.change_rules(rules, None)?;
            }
            InRules::RemoveAll if self.incoming.waiting.is_some() => {
                self.incoming_mut().waiting = None
            }
            InRules::RemoveAll => self.change_rules(rules.without_seating_rules(), None)?,
        }
        Ok(())
    }
}

//! What the answer to each question does.

use super::alphabets::{encodings, languages};
use super::chart::PanelList;
use super::prompts::Prompt;
use super::questions::{Question, RuleKind, Slot, Test};
use super::{Done, Editor};
use crate::planner::error::PlannerError;
use crate::planning::days::Day;
use crate::planning::roster::number;
use crate::planning::rules::{Few, Fixed, Group, Rule, RuleId, Rules, Who, Word};
use encoding_rs::Encoding;
use strum::IntoEnumIterator;

fn place<T>(list: &mut Vec<T>, slot: Slot, item: T) {
    match slot.index.and_then(|index| list.get_mut(index)) {
        Some(old) => *old = item,
        None => list.push(item),
    }
}

fn groups(rules: &mut Rules, slot: Slot) -> &mut Vec<Group> {
    if slot.kind == RuleKind::Together {
        &mut rules.together
    } else {
        &mut rules.apart
    }
}

impl Editor {
    pub(super) fn row_rule(&self, slot: Slot) -> Option<&Rule> {
        self.plan
            .rules
            .rule
            .get(slot.index?)
            .filter(|_| slot.kind == RuleKind::Rows)
    }

    /// The rule that is being replaced, if there is one.
    pub(super) fn replaced(&self, slot: Slot) -> Option<RuleId> {
        let id = match slot.kind {
            RuleKind::Order => RuleId::Order,
            RuleKind::Needs => RuleId::Needs,
            RuleKind::Days => RuleId::Days,
            RuleKind::Rows => RuleId::Row(slot.index?),
            RuleKind::Together => RuleId::Together(slot.index?),
            RuleKind::Apart => RuleId::Apart(slot.index?),
            RuleKind::Fixed => RuleId::Fixed(slot.index?),
        };
        self.plan.rules.ids().find(|&known| known == id)
    }

    /// Each of `chosen` is one of the question's answers.
    pub(super) fn answer(&mut self, question: Question, chosen: &[usize]) -> Done {
        let first = chosen.first().copied().unwrap_or(0);
        let title = first
            .checked_sub(1)
            .and_then(|index| self.titles(&question).into_iter().nth(index));
        let columns = Vec::from_iter(
            chosen
                .iter()
                .filter_map(|&index| self.other_columns().get(index).copied()),
        );
        let draft = self.incoming.draft.clone();
        match (&question, draft) {
            (Question::Find, _) => self.show_person(self.derived.listed[first].key)?,
            (Question::Colour, _) => {
                (self.view.list, self.view.colour_by) =
                    (title.as_ref().map(|_| PanelList::Colours), title)
            }
            (Question::PrintColour, _) if self.view.is_private => {
                self.change_print(|options| options.private_colour_by = title)?
            }
            (Question::PrintColour, _) => self.change_print(|options| options.colour_by = title)?,
            (Question::PrintColumns, _) => self.change(|plan| {
                plan.list_mut().columns.exported = columns;
                Ok(())
            })?,
            (Question::Marks, _) => {
                let marks = columns
                    .into_iter()
                    .map(|column| self.plan.list.title(column))
                    .collect();
                self.change_print(|options| options.marks = marks)?;
            }
            (Question::Only(column), _) => {
                let is = self.chosen_values(&question, chosen);
                self.change_draft(|draft| {
                    draft.rules.only = is.map(|is| Rule {
                        when: Some(column.clone()),
                        is: Some(is),
                        ..Rule::default()
                    })
                });
            }
            (Question::Encoding, Some(draft)) => {
                let again = draft.read_again(|hints| {
                    hints.encoding = Encoding::for_label(encodings()[first].1.as_bytes())
                })?;
                self.change_draft(|draft| *draft = again);
            }
            (Question::Sheet, Some(draft)) => {
                let sheet = self.derived.choices.labels[first].clone();
                self.take_draft(
                    draft.read_again(|hints| (hints.sheet, hints.table) = (Some(sheet), None))?,
                );
            }
            (Question::Table, Some(draft)) => {
                self.take_draft(draft.read_again(|hints| hints.table = Some(first + 1))?)
            }
            (Question::Day, _) => {
                (self.view.day, self.view.picked, self.derived.preview) = (
                    first
                        .checked_sub(1)
                        .and_then(|index| Day::iter().nth(index)),
                    None,
                    None,
                )
            }
            (Question::Features, _) => self.give_features(chosen)?,
            (Question::Labels, _) if first == 0 => self.prompt(Prompt::Label)?,
            (Question::Labels, _) => self.label_selection_by(self.other_columns()[first - 1])?,
            (
                Question::Needs
                | Question::Days
                | Question::Distance(_)
                | Question::Mix(_)
                | Question::Wishes(_)
                | Question::NearBy(_)
                | Question::NearValues(..),
                _,
            ) => {
                let titles = columns
                    .into_iter()
                    .map(|column| Word(self.plan.list.title(column)))
                    .collect();
                self.answer_about_preference(question, chosen, titles)?
            }
            _ => self.answer_about_rule(question, chosen, title.map(Word))?,
        }
        Ok(())
    }

    pub(super) fn chosen_values(&self, question: &Question, chosen: &[usize]) -> Option<Few<Word>> {
        let values = self.values_for(question);
        (!chosen.is_empty()).then(|| {
            Few::of(
                chosen
                    .iter()
                    .map(|&index| Word(values[index].clone()))
                    .collect(),
            )
        })
    }

    /// The rule that a test of a column gives, without its rows.
    fn tested(
        &self,
        question: &Question,
        chosen: &[usize],
        column: &Word,
        test: Test,
    ) -> Result<Rule, PlannerError> {
        let limit = || {
            number(chosen.first().map_or(self.field.text(), |&index| {
                &self.derived.choices.labels[index]
            }))
            .map(Some)
            .ok_or(PlannerError::NotANumber)
        };
        let mut rule = Rule {
            when: Some(column.clone()),
            ..Rule::default()
        };
        match test {
            Test::Is => rule.is = self.chosen_values(question, chosen),
            Test::IsNot => rule.is_not = self.chosen_values(question, chosen),
            Test::LessThan => rule.less_than = limit()?,
            Test::AtMost => rule.at_most = limit()?,
            Test::AtLeast => rule.at_least = limit()?,
            Test::MoreThan => rule.more_than = limit()?,
        }
        Ok(rule)
    }

    /// Asks the next question, or after the last one changes the rules. Nobody moves.
    fn answer_about_rule(
        &mut self,
        question: Question,
        chosen: &[usize],
        title: Option<Word>,
    ) -> Done {
        let first = chosen.first().copied().unwrap_or(0);
        let people = || {
            Vec::from_iter(chosen.iter().map(|&index| Who::Person {
                key: self.derived.listed[index].key,
            }))
        };
        let next = match (&question, &title) {
            (&Question::Basis(slot), _) if first == 0 => Some(Question::Members(slot)),
            (&Question::Basis(slot), None) => self
                .row_rule(slot)
                .map(|rule| Question::Rows(slot, Box::new(rule.clone()))),
            (&Question::Basis(slot), Some(column)) if slot.kind == RuleKind::Rows => {
                Some(Question::Test(slot, column.clone()))
            }
            (&Question::Members(slot), _) if slot.kind == RuleKind::Rows => Some(Question::Rows(
                slot,
                Box::new(Rule {
                    people: people(),
                    ..Rule::default()
                }),
            )),
            (Question::Members(_), _) if chosen.len() < 2 => {
                return Err(PlannerError::TooFewPeople);
            }
            (Question::Test(slot, column), _) => Test::iter()
                .nth(first)
                .map(|test| Question::Value(*slot, column.clone(), test)),
            (Question::Value(slot, column, test), _) => Some(Question::Rows(
                *slot,
                Box::new(self.tested(&question, chosen, column, *test)?),
            )),
            (&Question::Whom(slot), _) => {
                people().pop().map(|person| Question::Where(slot, person))
            }
            _ => None,
        };
        if let Some(next) = next {
            self.ask(next);
            return Ok(());
        }
        let mut rules = self.plan.rules.clone();
        // An edited rule keeps its distance.
        let distance = |slot: Slot| match self.replaced(slot) {
            Some(RuleId::Apart(index)) => self.plan.rules.apart[index].distance,
            _ => None,
        };
        let slot = match question {
            Question::Order => {
                (rules.alphabetical, rules.order_by) = (Some(title.is_some()), title);
                Some(Slot {
                    kind: RuleKind::Order,
                    index: None,
                })
            }
            Question::Language => {
                rules.language = first
                    .checked_sub(1)
                    .map(|index| languages()[index].1.to_owned());
                None
            }
            Question::Basis(slot) => {
                place(
                    groups(&mut rules, slot),
                    slot,
                    Group {
                        by: title,
                        people: Vec::new(),
                        distance: distance(slot),
                    },
                );
                Some(slot)
            }
            Question::Members(slot) => {
                place(
                    groups(&mut rules, slot),
                    slot,
                    Group {
                        by: None,
                        people: people(),
                        distance: distance(slot),
                    },
                );
                Some(slot)
            }
            Question::Rows(slot, rule) => {
                place(
                    &mut rules.rule,
                    slot,
                    Rule {
                        row: Some(Few::of(chosen.iter().map(|row| row + 1).collect())),
                        ..*rule
                    },
                );
                Some(slot)
            }
            Question::Where(slot, person) => {
                place(
                    &mut rules.fixed,
                    slot,
                    Fixed::at(person, self.all_desks()[first]),
                );
                Some(slot)
            }
            _ => None,
        };
        self.change_rules(rules, slot.and_then(|slot| self.replaced(slot)))
    }
}

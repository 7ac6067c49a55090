//! The answers that each question offers, and what they do.

use super::alphabets::{encodings, languages};
use super::chart::PanelList;
use super::questions::{Question, RuleKind, Slot, Test, column_label};
use super::{Done, Editor};
use crate::planner::error::PlannerError;
use crate::planning::chart::Desk;
use crate::planning::order;
use crate::planning::quantity::Quantity;
use crate::planning::roster::{Roster, number};
use crate::planning::rules::{Few, Fixed, Group, Rule, RuleId, Rules, Who, Word};
use crate::words::{Message, msg};
use encoding_rs::Encoding;
use std::collections::BTreeSet;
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

/// Each value that a column has, in order. An empty cell comes first.
fn values(roster: &Roster, rules: &Rules, column: &Word) -> Vec<String> {
    let Ok(quantity) = Quantity::named(&column.0, roster) else {
        return Vec::new();
    };
    let lines: Vec<_> = roster.lines.iter().collect();
    let ranks = order::of(quantity, &lines, roster, &roster.columns, rules);
    let mut values = Vec::from_iter(
        lines
            .iter()
            .map(|line| quantity.read(roster, &roster.columns, line).text)
            .zip(ranks),
    );
    values.sort_by_key(|(text, rank)| (!text.is_empty(), *rank));
    values.dedup_by_key(|(_, rank)| *rank);
    values
        .into_iter()
        .map(|(text, _)| text.into_owned())
        .collect()
}

impl Editor {
    fn row_rule(&self, slot: Slot) -> Option<&Rule> {
        self.plan
            .rules
            .rule
            .get(slot.index?)
            .filter(|_| slot.kind == RuleKind::Rows)
    }

    /// The rule that is being replaced, if there is one.
    fn replaced(&self, slot: Slot) -> Option<RuleId> {
        let id = match slot.kind {
            RuleKind::Order => RuleId::Order,
            RuleKind::Rows => RuleId::Row(slot.index?),
            RuleKind::Together => RuleId::Together(slot.index?),
            RuleKind::Apart => RuleId::Apart(slot.index?),
            RuleKind::Fixed => RuleId::Fixed(slot.index?),
        };
        self.plan.rules.ids().find(|&known| known == id)
    }

    /// What a question may be answered with: headings, and the words that a rules file has for years and names.
    fn titles(&self, question: &Question) -> Vec<String> {
        let mut titles = Quantity::titles(&self.plan.list);
        if *question != Question::Order
            && !matches!(question, Question::Basis(slot) if slot.kind == RuleKind::Rows)
        {
            // Nobody is grouped or coloured by their name. These two keep their numbers.
            titles
                .iter_mut()
                .filter(|title| ["name", "letters"].contains(&title.as_str()))
                .for_each(String::clear);
        }
        titles
    }

    /// The columns that could be printed beside a name.
    pub fn other_columns(&self) -> Vec<usize> {
        (0..self.plan.list.headings.len())
            .filter(|&column| !self.plan.list.is_name_or_place(column))
            .collect()
    }

    fn values_for(&self, question: &Question) -> Vec<String> {
        match (question, &self.incoming.draft) {
            (Question::Only(column), Some(draft)) => values(&draft.roster, &draft.rules, column),
            (Question::Value(_, column, _), _) => values(&self.plan.list, &self.plan.rules, column),
            _ => Vec::new(),
        }
    }

    fn all_desks(&self) -> Vec<Desk> {
        let floor = self.bound().floor.as_ref();
        floor
            .into_iter()
            .flat_map(|floor| (0..floor.cells.len()).map(|seat| floor.desk(seat)))
            .collect()
    }

    /// The answers that are ticked to begin with. A new rule has none.
    pub(super) fn first_answers(&self, question: &Question) -> BTreeSet<usize> {
        let ticked = |is_ticked: &dyn Fn(usize) -> bool| {
            self.other_columns()
                .into_iter()
                .enumerate()
                .filter(|&(_, column)| is_ticked(column))
                .map(|(index, _)| index)
                .collect()
        };
        match question {
            Question::Members(slot) => {
                let members = self
                    .replaced(*slot)
                    .map_or(&[][..], |id| self.plan.rules.people_of(id));
                (0..self.derived.listed.len())
                    .filter(|&index| {
                        members.contains(&Who::Person {
                            key: self.derived.listed[index].key,
                        })
                    })
                    .collect()
            }
            Question::Rows(slot, _) => self
                .row_rule(*slot)
                .into_iter()
                .flat_map(Rule::rows)
                .filter(|&row| self.bound().desks_in(row) != Some(0))
                .collect(),
            Question::PrintColumns => {
                ticked(&|column| self.plan.list.columns.exported.contains(&column))
            }
            Question::Marks => ticked(&|column| {
                self.plan
                    .print
                    .marks
                    .contains(&self.plan.list.title(column))
            }),
            _ => BTreeSet::new(),
        }
    }

    pub(super) fn labels(&self, question: &Question) -> Vec<String> {
        let led_by = |first: Message, label: &dyn Fn(String) -> String| {
            let titles = self.titles(question).into_iter().map(|title| {
                if title.is_empty() {
                    title
                } else {
                    label(column_label(&title))
                }
            });
            Vec::from_iter([first.to_string()].into_iter().chain(titles))
        };
        let origin = self
            .incoming
            .draft
            .as_ref()
            .map(|draft| &draft.roster.origin);
        match question {
            Question::Find | Question::Whom(_) | Question::Members(_) => self
                .derived
                .listed
                .iter()
                .map(|person| person.name.clone())
                .collect(),
            Question::Colour | Question::PrintColour => {
                led_by(msg!("planner-no-colours"), &|title| title)
            }
            Question::PrintColumns | Question::Marks => self
                .other_columns()
                .into_iter()
                .map(|column| self.plan.list.title(column))
                .collect(),
            Question::Order => led_by(msg!("planner-any-order"), &|title| title),
            Question::Language => [msg!("planner-standard-alphabet")]
                .into_iter()
                .chain(languages().map(|(name, _)| name))
                .map(|name| name.to_string())
                .collect(),
            Question::Encoding => encodings()
                .map(|(name, label)| msg!("planner-encoding-choice", label, name).to_string())
                .into(),
            Question::Sheet => origin
                .map(|origin| origin.sheets.titles.clone())
                .unwrap_or_default(),
            Question::Table => origin
                .map(|origin| origin.tables.titles.clone())
                .unwrap_or_default(),
            Question::Basis(slot) if slot.kind == RuleKind::Rows => {
                let mut labels = led_by(msg!("planner-choose-people"), &|column| {
                    msg!("planner-by-column", column).to_string()
                });
                labels.extend(
                    self.row_rule(*slot)
                        .map(|_| msg!("planner-same-people").to_string()),
                );
                labels
            }
            Question::Basis(_) => led_by(msg!("planner-choose-people"), &|column| {
                msg!("planner-same-column", column).to_string()
            }),
            Question::Test(..) => Test::iter().map(|test| test.label().to_string()).collect(),
            Question::Only(_) | Question::Value(..) => {
                let label = |value: String| {
                    if value.is_empty() && !question.takes_a_number() {
                        msg!("planner-empty-cell").to_string()
                    } else {
                        value
                    }
                };
                self.values_for(question).into_iter().map(label).collect()
            }
            Question::Rows(..) => {
                let label = |row: usize| {
                    (self.bound().desks_in(row) != Some(0))
                        .then(|| msg!("planner-row", row = row + 1).to_string())
                };
                (0..self.bound().rows)
                    .map(|row| label(row).unwrap_or_default())
                    .collect()
            }
            Question::Where(..) => self
                .all_desks()
                .into_iter()
                .map(|desk| desk.capitalised().to_string())
                .collect(),
        }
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
            _ => self.answer_about_rule(question, chosen, title.map(Word))?,
        }
        Ok(())
    }

    fn chosen_values(&self, question: &Question, chosen: &[usize]) -> Option<Few<Word>> {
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

//! The answers that each question offers, and what they do.

use super::questions::{Slot, Test, column_label};
use super::{Editor, PanelList, Question, RuleKind};
use crate::planner::error::PlannerError;
use crate::planning::chart::{Desk, PersonId};
use crate::planning::order;
use crate::planning::quantity::Quantity;
use crate::planning::roster::{Roster, number};
use crate::planning::rules::{Few, Fixed, Group, Rule, RuleId, Rules, Word};
use crate::words::{Message, msg};
use encoding_rs::Encoding;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

/// Those whose alphabets differ from the usual order. A rules file may name any other.
fn languages() -> [(Message, &'static str); 18] {
    [
        (msg!("planner-language-croatian"), "hr"),
        (msg!("planner-language-czech"), "cs"),
        (msg!("planner-language-danish"), "da"),
        (msg!("planner-language-estonian"), "et"),
        (msg!("planner-language-finnish"), "fi"),
        (
            msg!("planner-language-german-phone-book"),
            "de-u-co-phonebk",
        ),
        (msg!("planner-language-hungarian"), "hu"),
        (msg!("planner-language-icelandic"), "is"),
        (msg!("planner-language-latvian"), "lv"),
        (msg!("planner-language-lithuanian"), "lt"),
        (msg!("planner-language-norwegian"), "no"),
        (msg!("planner-language-polish"), "pl"),
        (msg!("planner-language-romanian"), "ro"),
        (msg!("planner-language-slovak"), "sk"),
        (msg!("planner-language-spanish"), "es"),
        (msg!("planner-language-swedish"), "sv"),
        (msg!("planner-language-turkish"), "tr"),
        (msg!("planner-language-vietnamese"), "vi"),
    ]
}

fn encodings() -> [(Message, &'static str); 14] {
    [
        (msg!("planner-encoding-western-european"), "windows-1252"),
        (msg!("planner-encoding-central-european"), "windows-1250"),
        (msg!("planner-encoding-cyrillic"), "windows-1251"),
        (msg!("planner-encoding-greek"), "windows-1253"),
        (msg!("planner-encoding-turkish"), "windows-1254"),
        (msg!("planner-encoding-hebrew"), "windows-1255"),
        (msg!("planner-encoding-arabic"), "windows-1256"),
        (msg!("planner-encoding-baltic"), "windows-1257"),
        (msg!("planner-encoding-vietnamese"), "windows-1258"),
        (msg!("planner-encoding-old-mac"), "macintosh"),
        (msg!("planner-encoding-japanese"), "Shift_JIS"),
        (msg!("planner-encoding-simplified-chinese"), "GBK"),
        (msg!("planner-encoding-traditional-chinese"), "Big5"),
        (msg!("planner-encoding-korean"), "EUC-KR"),
    ]
}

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

/// Stands among the answers for a cell with nothing in it, such as a leaving date that is not set.
fn empty_cell() -> String {
    msg!("planner-empty-cell").to_string()
}

/// Each value that a column has, in order.
fn values(roster: &Roster, rules: &Rules, column: &Word) -> Vec<String> {
    let Ok(quantity) = Quantity::named(&column.0, roster) else {
        return Vec::new();
    };
    let lines: Vec<_> = roster.lines.iter().collect();
    let ranks = order::of(quantity, &lines, roster, &roster.columns, rules);
    let mut values: Vec<_> = ranks
        .into_iter()
        .zip(
            lines
                .iter()
                .map(|line| quantity.read(roster, &roster.columns, line).text),
        )
        .collect();
    values.sort_by_key(|&(rank, _)| rank);
    values.dedup_by_key(|&mut (rank, _)| rank);
    let has_empty = values.iter().any(|(_, text)| text.is_empty());
    let filled = values
        .iter()
        .map(|(_, text)| text.to_string())
        .filter(|text| !text.is_empty());
    has_empty
        .then(empty_cell)
        .into_iter()
        .chain(filled)
        .collect()
}

impl Editor {
    fn row_rule(&self, slot: Slot) -> Option<&Rule> {
        self.plan()
            .rules
            .rule
            .get(slot.index?)
            .filter(|_| slot.kind == RuleKind::Rows)
    }

    fn members(&self, slot: Slot) -> Vec<PersonId> {
        let plan = self.plan();
        let Some(index) = slot.index else {
            return Vec::new();
        };
        let id = match slot.kind {
            RuleKind::Together => RuleId::Together(index),
            RuleKind::Apart => RuleId::Apart(index),
            _ => {
                return plan
                    .everyone()
                    .filter(|&id| plan.claims(id).contains(&index))
                    .collect();
            }
        };
        let mut bonds = plan.bonds.iter().filter(|bond| bond.rule == id);
        bonds
            .next()
            .filter(|_| bonds.next().is_none())
            .map_or_else(Vec::new, |bond| bond.members.clone())
    }

    fn desks(&self) -> Vec<Desk> {
        let chart = &self.document().chart;
        self.derived
            .grid
            .desks
            .iter()
            .map(|&(desk, _)| desk)
            .filter(|&desk| chart.has(desk))
            .collect()
    }

    /// The answers to offer, and those that are chosen to begin with.
    pub(super) fn choices(&self, question: &Question) -> (Vec<String>, BTreeSet<usize>) {
        let plan = self.plan();
        let titles = Quantity::titles(&plan.roster)
            .into_iter()
            .map(|title| column_label(&title));
        let led_by = |first: Message, rest: Vec<String>| [vec![first.to_string()], rest].concat();
        let mut chosen = BTreeSet::new();
        let choices = match question {
            Question::People | Question::Find | Question::Whom(_) | Question::Members(_) => {
                let people = plan.by_name();
                if let Question::Members(slot) = question {
                    let members = self.members(*slot);
                    chosen.extend(
                        (0..people.len())
                            .filter(|&index| members.binary_search(&people[index]).is_ok()),
                    );
                }
                people
                    .into_iter()
                    .map(|id| plan.distinct_name(id))
                    .collect()
            }
            Question::Colour => led_by(msg!("planner-no-colours"), titles.collect()),
            Question::Order => led_by(msg!("planner-any-order"), titles.collect()),
            Question::Language => led_by(
                msg!("planner-standard-alphabet"),
                languages().map(|(name, _)| name.to_string()).into(),
            ),
            Question::Encoding => encodings()
                .map(|(name, label)| msg!("planner-encoding-choice", label, name).to_string())
                .into(),
            Question::Sheet | Question::Table => {
                let shared = self.shared.borrow();
                shared
                    .imports
                    .draft
                    .as_ref()
                    .map_or_else(Vec::new, |draft| {
                        let origin = &draft.roster.origin;
                        if *question == Question::Sheet {
                            &origin.sheets
                        } else {
                            &origin.tables
                        }
                        .titles
                        .clone()
                    })
            }
            Question::Only(column) => {
                let shared = self.shared.borrow();
                shared
                    .imports
                    .draft
                    .as_ref()
                    .map_or_else(Vec::new, |draft| {
                        values(&draft.roster, &draft.rules, column)
                    })
            }
            Question::Basis(slot) if slot.kind == RuleKind::Rows => {
                let as_now = self
                    .row_rule(*slot)
                    .map(|rule| msg!("planner-same-people", people = rule.condition()).to_string());
                led_by(
                    msg!("planner-choose-people"),
                    titles
                        .map(|column| msg!("planner-by-column", column).to_string())
                        .chain(as_now)
                        .collect(),
                )
            }
            Question::Basis(_) => led_by(
                msg!("planner-choose-people"),
                titles
                    .map(|column| msg!("planner-same-column", column).to_string())
                    .collect(),
            ),
            Question::Test(..) => Test::iter().map(|test| test.label().to_string()).collect(),
            Question::Value(_, column, _) => {
                let mut values = values(&plan.roster, &plan.rules, column);
                let empty = empty_cell();
                values.retain(|value| *value != empty || !question.takes_a_number());
                values
            }
            Question::Rows(slot, _) => {
                let first_two = (0..plan.rows)
                    .filter(|&row| plan.desks_in(row) != Some(0))
                    .take(2);
                chosen = self
                    .row_rule(*slot)
                    .map_or_else(|| first_two.collect(), |rule| rule.rows().collect());
                (1..=plan.rows)
                    .map(|row| msg!("planner-row", row).to_string())
                    .collect()
            }
            Question::Where(..) => self
                .desks()
                .into_iter()
                .map(|desk| desk.capitalised().to_string())
                .collect(),
        };
        (choices, chosen)
    }

    /// Returns the next question, if there is one.
    pub(super) fn answer(
        &mut self,
        question: Question,
        chosen: &[usize],
        labels: &[String],
    ) -> Result<Option<Question>, PlannerError> {
        let plan = self.plan();
        let mut rules = plan.settled_rules();
        let first = chosen.first().copied().unwrap_or(0);
        let title = first
            .checked_sub(1)
            .and_then(|index| Quantity::titles(&plan.roster).into_iter().nth(index));
        let people = || {
            let by_name = plan.by_name();
            chosen
                .iter()
                .filter_map(|&index| by_name.get(index).copied())
                .collect::<Vec<_>>()
        };
        let references = || {
            people()
                .into_iter()
                .map(|id| plan.reference(id))
                .collect::<Vec<_>>()
        };
        let empty = empty_cell();
        let value = |label: &String| {
            Word(if *label == empty {
                String::new()
            } else {
                label.clone()
            })
        };
        let words =
            Some(Few::of(labels.iter().map(value).collect())).filter(|_| !labels.is_empty());
        match question {
            Question::Only(column) => {
                self.change_draft(|draft| {
                    draft.rules.only = words.map(|is| Rule {
                        when: Some(column),
                        is: Some(is),
                        ..Rule::default()
                    })
                });
                return Ok(None);
            }
            _ if chosen.is_empty() && !question.takes_a_number() => {
                return Err(PlannerError::NothingChosen);
            }
            Question::People | Question::Find => {
                for person in people() {
                    self.show_person(person);
                }
                return Ok(None);
            }
            Question::Colour => {
                self.view_state.colour_by = title;
                self.show_list(PanelList::Colours);
                return Ok(None);
            }
            Question::Encoding => {
                let encoding = Encoding::for_label(encodings()[first].1.as_bytes())
                    .unwrap_or(encoding_rs::WINDOWS_1252);
                self.shared
                    .borrow_mut()
                    .imports
                    .read_again(self.document(), |hints| hints.encoding = Some(encoding))?;
                self.change_draft(|_| {});
                return Ok(None);
            }
            Question::Sheet | Question::Table => {
                self.shared.borrow_mut().imports.read_again(
                    self.document(),
                    |hints| match question {
                        Question::Sheet => {
                            (hints.sheet, hints.table) = (labels.first().cloned(), None)
                        }
                        _ => hints.table = Some(first + 1),
                    },
                )?;
                self.show_draft();
                return Ok(self.listing.as_ref().map(|next| next.question.clone()));
            }
            Question::Order => {
                rules.alphabetical = Some(title.is_some());
                rules.order_by = title.map(Word);
            }
            Question::Language => {
                rules.language = first
                    .checked_sub(1)
                    .map(|index| languages()[index].1.to_owned())
            }
            Question::Basis(slot) => match title.map(Word) {
                _ if first == 0 => return Ok(Some(Question::Members(slot))),
                None => {
                    return Ok(self
                        .row_rule(slot)
                        .map(|rule| Question::Rows(slot, Box::new(rule.clone()))));
                }
                Some(column) if slot.kind == RuleKind::Rows => {
                    return Ok(Some(Question::Test(slot, column)));
                }
                by => place(
                    groups(&mut rules, slot),
                    slot,
                    Group {
                        by,
                        people: Vec::new(),
                    },
                ),
            },
            Question::Members(slot) if slot.kind == RuleKind::Rows => {
                return Ok(Some(Question::Rows(
                    slot,
                    Box::new(Rule {
                        people: references(),
                        ..Rule::default()
                    }),
                )));
            }
            Question::Members(_) if chosen.len() < 2 => {
                return Err(PlannerError::TooFewPeople);
            }
            Question::Members(slot) => place(
                groups(&mut rules, slot),
                slot,
                Group {
                    by: None,
                    people: references(),
                },
            ),
            Question::Test(slot, column) => {
                return Ok(Test::iter()
                    .nth(first)
                    .map(|test| Question::Value(slot, column, test)));
            }
            Question::Value(slot, column, test) => {
                let limit = || {
                    number(labels.first().map_or(self.field.text(), String::as_str))
                        .map(Some)
                        .ok_or(PlannerError::NotANumber)
                };
                let mut rule = Rule {
                    when: Some(column),
                    ..Rule::default()
                };
                match test {
                    Test::Is => rule.is = words,
                    Test::IsNot => rule.is_not = words,
                    Test::LessThan => rule.less_than = limit()?,
                    Test::AtMost => rule.at_most = limit()?,
                    Test::AtLeast => rule.at_least = limit()?,
                    Test::MoreThan => rule.more_than = limit()?,
                }
                return Ok(Some(Question::Rows(slot, Box::new(rule))));
            }
            Question::Rows(slot, rule) => {
                let row = Some(Few::of(chosen.iter().map(|row| row + 1).collect()));
                place(&mut rules.rule, slot, Rule { row, ..*rule });
            }
            Question::Whom(slot) => {
                return Ok(references()
                    .pop()
                    .map(|person| Question::Where(slot, person)));
            }
            Question::Where(slot, person) => {
                let desk = self.desks().get(first).copied().unwrap_or_default();
                place(
                    &mut rules.fixed,
                    slot,
                    Fixed {
                        person,
                        row: desk.row + 1,
                        desk: desk.place + 1,
                    },
                );
            }
        }
        self.revise_rules(rules).map(|()| None)
    }
}

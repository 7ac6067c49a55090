//! The answers that each question offers, and what they do.

use super::questions::{Slot, Test};
use super::{List, Question, RuleKind, Visit};
use crate::planning::chart::{Desk, PersonId};
use crate::planning::order;
use crate::planning::quantity::Quantity;
use crate::planning::roster::{Roster, number};
use crate::planning::rules::{Few, Fixed, Group, Rule, RuleId, Rules, Word};
use encoding_rs::Encoding;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

/// Those whose alphabets differ from the usual order. A rules file may name any other.
const LANGUAGES: [(&str, &str); 18] = [
    ("Croatian", "hr"),
    ("Czech", "cs"),
    ("Danish", "da"),
    ("Estonian", "et"),
    ("Finnish", "fi"),
    ("German phone book", "de-u-co-phonebk"),
    ("Hungarian", "hu"),
    ("Icelandic", "is"),
    ("Latvian", "lv"),
    ("Lithuanian", "lt"),
    ("Norwegian", "no"),
    ("Polish", "pl"),
    ("Romanian", "ro"),
    ("Slovak", "sk"),
    ("Spanish", "es"),
    ("Swedish", "sv"),
    ("Turkish", "tr"),
    ("Vietnamese", "vi"),
];
const ENCODINGS: [(&str, &str); 14] = [
    ("Western European", "windows-1252"),
    ("Central European", "windows-1250"),
    ("Cyrillic", "windows-1251"),
    ("Greek", "windows-1253"),
    ("Turkish", "windows-1254"),
    ("Hebrew", "windows-1255"),
    ("Arabic", "windows-1256"),
    ("Baltic", "windows-1257"),
    ("Vietnamese", "windows-1258"),
    ("Old Mac", "macintosh"),
    ("Japanese", "Shift_JIS"),
    ("Simplified Chinese", "GBK"),
    ("Traditional Chinese", "Big5"),
    ("Korean", "EUC-KR"),
];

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
const EMPTY: &str = "(empty)";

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
        .map(|(_, text)| &**text)
        .filter(|text| !text.is_empty());
    let all = has_empty.then_some(EMPTY).into_iter().chain(filled);
    all.map(str::to_owned).collect()
}

impl Visit {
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
        let titles = Quantity::titles(&plan.roster).into_iter();
        let led_by = |first: &str, rest: Vec<String>| [vec![first.to_owned()], rest].concat();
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
            Question::Colour => led_by("No colours", titles.collect()),
            Question::Order => led_by("Any order", titles.collect()),
            Question::Language => led_by(
                "The usual order",
                LANGUAGES.map(|(name, _)| name.to_owned()).into(),
            ),
            Question::Encoding => ENCODINGS
                .map(|(name, label)| format!("{name} ({label})"))
                .into(),
            Question::Sheet | Question::Table => {
                let tray = self.tray.borrow();
                tray.inbox.draft.as_ref().map_or_else(Vec::new, |draft| {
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
                let tray = self.tray.borrow();
                tray.inbox.draft.as_ref().map_or_else(Vec::new, |draft| {
                    values(&draft.roster, &draft.rules, column)
                })
            }
            Question::Basis(slot) if slot.kind == RuleKind::Rows => {
                let as_now = self
                    .row_rule(*slot)
                    .map(|rule| format!("As now: {}", rule.condition()));
                led_by(
                    "Chosen people…",
                    titles
                        .map(|title| format!("By {title}…"))
                        .chain(as_now)
                        .collect(),
                )
            }
            Question::Basis(_) => led_by(
                "Chosen people…",
                titles
                    .map(|title| format!("All with the same {title}"))
                    .collect(),
            ),
            Question::Test(..) => Test::iter().map(|test| format!("{test}…")).collect(),
            Question::Value(_, column, _) => {
                let mut values = values(&plan.roster, &plan.rules, column);
                values.retain(|value| value != EMPTY || !question.takes_a_number());
                values
            }
            Question::Rows(slot, _) => {
                let first_two = (0..plan.rows)
                    .filter(|&row| plan.desks_in(row) != Some(0))
                    .take(2);
                chosen = self
                    .row_rule(*slot)
                    .map_or_else(|| first_two.collect(), |rule| rule.rows().collect());
                (1..=plan.rows).map(|row| format!("Row {row}")).collect()
            }
            Question::Where(..) => self.desks().into_iter().map(Desk::capitalised).collect(),
        };
        (choices, chosen)
    }

    /// Returns the next question, if there is one.
    pub(super) fn answer(
        &mut self,
        question: Question,
        chosen: &[usize],
        labels: &[String],
    ) -> Result<Option<Question>, String> {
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
        let value = |label: &String| Word(if label == EMPTY { "" } else { label }.to_owned());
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
                return Err("Choose at least one first.".to_owned());
            }
            Question::People | Question::Find => {
                people()
                    .into_iter()
                    .for_each(|person| self.show_person(person));
                return Ok(None);
            }
            Question::Colour => {
                self.attention.colour_by = title;
                self.show_list(List::Colours);
                return Ok(None);
            }
            Question::Encoding => {
                let encoding = Encoding::for_label(ENCODINGS[first].1.as_bytes())
                    .unwrap_or(encoding_rs::WINDOWS_1252);
                self.tray
                    .borrow_mut()
                    .inbox
                    .read_again(self.document(), |hints| hints.encoding = Some(encoding))?;
                self.change_draft(|_| {});
                return Ok(None);
            }
            Question::Sheet | Question::Table => {
                self.tray.borrow_mut().inbox.read_again(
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
                    .map(|index| LANGUAGES[index].1.to_owned())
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
                return Err("Choose at least two people.".to_owned());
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
                        .ok_or("Choose or type a number, such as 3 or 0.5.")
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

//! The answers that each question offers.

use super::Editor;
use super::alphabets::{encodings, languages};
use super::preferences::DISTANCES;
use super::questions::{Question, RuleKind, Test, column_label};
use crate::planner::sentences::day_label;
use crate::planning::chart::Desk;
use crate::planning::days::Day;
use crate::planning::order;
use crate::planning::quantity::Quantity;
use crate::planning::roster::Roster;
use crate::planning::rules::fittings::Facing;
use crate::planning::rules::{Preference, Rule, Rules, Who, Word};
use crate::words::{Message, msg};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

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
    /// What a question may be answered with: headings, and the words that a rules file has for years and names.
    pub(super) fn titles(&self, question: &Question) -> Vec<String> {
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

    pub(super) fn values_for(&self, question: &Question) -> Vec<String> {
        match (question, &self.incoming.draft) {
            (Question::Only(column), Some(draft)) => values(&draft.roster, &draft.rules, column),
            (Question::Value(_, column, _), _) => values(&self.plan.list, &self.plan.rules, column),
            (Question::NearValues(_, column), _) => {
                values(&self.plan.list, &self.plan.rules, column)
                    .into_iter()
                    .filter(|value| !value.is_empty())
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn all_desks(&self) -> Vec<Desk> {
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
            Question::Features => self.shared_features(),
            Question::Wishes(slot) => {
                let old = slot
                    .and_then(|index| self.plan.rules.prefer.get(index))
                    .map_or(&[][..], Preference::columns);
                ticked(&|column| {
                    old.iter()
                        .any(|title| self.plan.list.column_titled(&title.0) == Some(column))
                })
            }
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
            Question::Features => self.known_features(),
            Question::Day => {
                let days = Day::iter().map(Some);
                [None]
                    .into_iter()
                    .chain(days)
                    .map(|day| day_label(day).to_string())
                    .collect()
            }
            Question::Distance(_) => {
                let far = DISTANCES.map(|distance| msg!("planner-distance-choice", distance));
                [msg!("planner-not-neighbours")]
                    .iter()
                    .chain(&far)
                    .map(Message::to_string)
                    .collect()
            }
            Question::Labels => {
                let columns = self.other_columns().into_iter().map(|column| {
                    msg!("planner-labels-from", column = self.plan.list.title(column))
                });
                [msg!("planner-labels-count-up")]
                    .into_iter()
                    .chain(columns)
                    .map(|label| label.to_string())
                    .collect()
            }
            Question::PrintColumns
            | Question::Marks
            | Question::Needs
            | Question::Days
            | Question::Mix(_)
            | Question::Wishes(_)
            | Question::NearBy(_) => self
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
            Question::Only(_) | Question::Value(..) | Question::NearValues(..) => {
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
                    let (bound, number) = (self.bound(), row + 1);
                    let desks = bound.desks_in(row);
                    let faces_away = desks.is_some_and(|desks| {
                        (0..desks).all(|place| bound.facing(Desk { row, place }) == Facing::Back)
                    });
                    let label = if faces_away {
                        msg!("planner-row-facing-away", row = number)
                    } else {
                        msg!("planner-row", row = number)
                    };
                    (desks != Some(0)).then(|| label.to_string())
                };
                (0..self.bound().rows)
                    .map(|row| label(row).unwrap_or_default())
                    .collect()
            }
            Question::Where(..) => self
                .all_desks()
                .into_iter()
                .map(|desk| self.bound().place(desk).capitalised().to_string())
                .collect(),
        }
    }
}

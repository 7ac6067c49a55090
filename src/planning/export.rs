//! A chart as text, JSON and CSV. These are made for sharing: they hold places, names and only the chosen columns.

use super::chart::{Chart, Desk, PersonId, Place};
use super::check::Problem;
use super::days::Day;
use super::document::{Document, Move};
use super::outcome::Outcome;
use super::plan::Plan;
use super::quantity::Quantity;
use super::roster::listed;
use super::roster::{Roster, RosterError, SAVED_COLUMNS, without_remark};
use super::rules::Preference;
use super::rules::fittings::LABEL_COLUMN;
use crate::plain::safe::{self, for_spreadsheet, for_terminal, json_for_terminal};
use crate::words::{msg, numbers};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A document, and how it stands with its rules.
pub struct Report<'a> {
    pub document: &'a Document,
    pub problems: &'a [Problem],
    /// Why the solver could do no better.
    pub failure: Option<&'a str>,
    pub outcomes: &'a [Outcome],
    /// With a day, only those who come in then are shown.
    pub day: Option<Day>,
}

/// The columns that the user has chosen to export.
#[derive(Default)]
pub struct Kept(Vec<Quantity>);

impl Kept {
    pub fn ticked(roster: &Roster) -> Self {
        Self(Vec::from_iter(
            roster
                .columns
                .exported
                .iter()
                .copied()
                .map(Quantity::Column),
        ))
    }

    /// "Years" need not be a heading, if they are counted from another column.
    pub fn named(titles: &[String], roster: &Roster) -> Result<Self, RosterError> {
        let find = |title: &String| match roster.asked_column(title) {
            Err(_) if Quantity::named(title, roster) == Ok(Quantity::Years) => Ok(Quantity::Years),
            column => column.map(Quantity::Column),
        };
        titles.iter().map(find).collect::<Result<_, _>>().map(Self)
    }

    /// Each with its heading, after the id. The name and the place are in every export already.
    fn headed(&self, plan: &Plan) -> Vec<(String, Quantity)> {
        let roster = &plan.roster;
        let id = plan
            .rules
            .id
            .as_ref()
            .and_then(|id| roster.column_titled(&id.0));
        let mut columns: Vec<(String, Quantity)> = Vec::new();
        for quantity in id
            .map(Quantity::Column)
            .into_iter()
            .chain(self.0.iter().copied())
        {
            let title = match quantity {
                Quantity::Column(column)
                    if roster.columns.name == [column]
                        || roster
                            .columns
                            .place
                            .is_some_and(|place| place.contains(&column)) =>
                {
                    continue;
                }
                _ if columns.iter().any(|&(_, other)| other == quantity) => continue,
                Quantity::Column(column) => roster.title(column),
                _ => SAVED_COLUMNS[3].to_owned(),
            };
            let is_taken = SAVED_COLUMNS[..3]
                .iter()
                .chain(plan.has_labels().then_some(&LABEL_COLUMN))
                .any(|own| own.eq_ignore_ascii_case(&title));
            columns.push((
                if is_taken {
                    format!("{title} in the list")
                } else {
                    title
                },
                quantity,
            ));
        }
        // With both of these headings, the file would be taken for a chart that has the studio's rules.
        if columns
            .iter()
            .any(|(title, _)| title.eq_ignore_ascii_case(SAVED_COLUMNS[3]))
        {
            for (title, _) in columns
                .iter_mut()
                .filter(|(title, _)| title.eq_ignore_ascii_case(SAVED_COLUMNS[4]))
            {
                "Note".clone_into(title);
            }
        }
        columns
    }
}

pub fn exported_cell(plan: &Plan, quantity: Quantity, id: PersonId) -> String {
    let columns = &plan.roster.columns;
    let text = plan.read(quantity, id).text;
    match quantity {
        Quantity::Column(column) if columns.note == Some(column) => {
            super::migrate::typed_note(&text)
        }
        Quantity::Column(column)
            if columns.name.contains(&column) || columns.preferred.contains(&Some(column)) =>
        {
            without_remark(&text).0
        }
        _ => text.into_owned(),
    }
}

fn place(plan: &Plan, Place { desk, label }: &Place) -> Value {
    let mut place = json!({ "row": desk.row + 1, "desk": desk.place + 1 });
    if plan.has_labels() {
        place["label"] = label.as_deref().into();
    }
    place
}

impl Report<'_> {
    pub fn shows(&self, id: PersonId) -> bool {
        self.day
            .is_none_or(|day| self.document.plan.days(id).has(day))
    }

    /// With only those who are shown.
    pub fn chart(&self) -> Chart {
        self.document.chart.keeping(|id| self.shows(id))
    }

    fn free_names(&self) -> Vec<&str> {
        let Document { plan, chart, .. } = self.document;
        chart
            .seated()
            .filter(|&(_, id)| plan.is_free(id))
            .map(|(_, id)| plan.name(id))
            .collect()
    }

    pub fn text(&self) -> String {
        let (plan, chart) = (&self.document.plan, self.chart());
        let shown = |name: &str| {
            if name.contains(',') {
                format!("\"{name}\"")
            } else {
                name.to_owned()
            }
        };
        let empty = msg!("planning-output-empty").to_string();
        let mut lines = Vec::new();
        for (people, row) in chart.places.iter().zip(1_usize..) {
            let used = people
                .iter()
                .rposition(Option::is_some)
                .map_or(0, |last| last + 1);
            let names = (0..used).map(|place| {
                let desk = Desk {
                    row: row - 1,
                    place,
                };
                let names = Vec::from_iter(chart.all_at(desk).map(|id| shown(plan.name(id))));
                let names = if names.is_empty() {
                    empty.clone()
                } else {
                    names.join(" / ")
                };
                match plan.label(desk) {
                    Some(label) => format!("{names} [{label}]"),
                    None => names,
                }
            });
            lines.push(msg!(
                "planning-output-row",
                row,
                names = Vec::from_iter(names).join(", ")
            ));
        }
        let free: Vec<String> = self.free_names().into_iter().map(shown).collect();
        if !free.is_empty() && plan.floor.is_none() {
            lines.push(msg!("planning-output-free", names = free.join(", ")));
        }
        lines.extend(self.document.moves().iter().map(Move::sentence));
        for (outcome, number) in self.outcomes.iter().zip(1_usize..) {
            let line = msg!(
                "planning-output-preference",
                number,
                summary = outcome.summary
            );
            let names = listed(outcome.missed.iter().map(|&id| plan.distinct_name(id)));
            lines.push(if outcome.missed.is_empty() {
                line
            } else {
                line.and(msg!("planning-missed-out", names))
            });
        }
        lines.extend(
            self.problems
                .iter()
                .map(|problem| msg!("planning-output-problem", problem = problem.sentence(plan))),
        );
        lines.extend(self.failure.map(|text| msg!("planning-text", text)));
        lines.extend(
            self.problems
                .is_empty()
                .then(|| msg!("planning-output-success")),
        );
        lines
            .iter()
            .map(|line| for_terminal(line.text().trim_end()).into_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Every line of the list that seats nobody.
    fn left_out(&self) -> Value {
        let plan = &self.document.plan;
        let roster = &plan.roster;
        let seated = BTreeSet::from_iter(plan.people.iter().map(|person| person.record));
        let filtered = (0..roster.lines.len()).filter(|record| !seated.contains(record));
        let filtered = filtered.map(|record| &roster.lines[record]);
        let filtered = filtered.map(|line| {
            let why = if line.is_away {
                msg!("planning-output-away")
            } else {
                msg!("planning-output-filtered")
            };
            (line.number, roster.name(line), why.to_string())
        });
        let others = (roster.left_out.iter()).map(|left| {
            (
                left.line.number,
                roster.public_label(left),
                left.reason.to_string(),
            )
        });
        let mut all = Vec::from_iter(others.chain(filtered));
        all.sort_by_key(|&(line, ..)| line);
        let entry = |(line, text, why)| json!({ "line": line, "text": text, "why": why });
        all.into_iter().map(entry).collect()
    }

    pub fn json(&self, kept: &Kept) -> String {
        let (Document { plan, before, .. }, chart) = (self.document, &self.chart());
        let columns = if kept.0.is_empty() {
            Vec::new()
        } else {
            kept.headed(plan)
        };
        let problem = |problem: &Problem| json!({ "name": problem.subject(plan), "reason": problem.reason(plan).to_string() });
        let desk = |(desk, id): (Desk, PersonId)| {
            let mut entry = place(plan, &plan.place(desk));
            entry["name"] = plan.name(id).into();
            for (title, quantity) in &columns {
                entry["columns"][title] = exported_cell(plan, *quantity, id).into();
            }
            entry
        };
        let mut whole = json!({
            "rows": plan.names(chart),
            "problems": Value::from_iter(self.problems.iter().map(problem)),
            "success": self.problems.is_empty(),
            "free": self.free_names(),
            "desks": Value::from_iter(chart.seated().map(desk)),
            "left_out": self.left_out(),
        });
        if before.is_some() {
            let moves = self.document.moves();
            let stayers = moves.iter().filter_map(|change| Some(json!({ "name": change.name, "from": place(plan, change.from.as_ref()?), "to": place(plan, change.to.as_ref()?) })));
            let joiners = moves.iter().filter(|change| change.from.is_none());
            let leavers = moves.iter().filter(|change| change.to.is_none());
            whole["moves"] = stayers.collect();
            whole["joiners"] = joiners.map(|change| change.name.as_str()).collect();
            whole["leavers"] = leavers.map(|change| change.name.as_str()).collect();
        }
        if !self.outcomes.is_empty() {
            let entry = |(preference, outcome): (&Preference, &Outcome)| {
                json!({
                  "kind": preference.key(),
                  "met": outcome.met,
                  "of": outcome.of,
                  "missed": Value::from_iter(outcome.missed.iter().map(|&id| plan.name(id))),
                  "summary": outcome.summary.to_string(),
                })
            };
            whole["preferences"] = plan
                .rules
                .prefer
                .iter()
                .zip(self.outcomes)
                .map(entry)
                .collect();
        }
        if let Some(failure) = self.failure {
            whole["conflict"] = failure.into();
        }
        json_for_terminal(whole.to_string())
    }

    /// It reads back as a list with these places. The byte-order mark tells Excel that it is UTF-8.
    pub fn csv(&self, kept: &Kept) -> Vec<u8> {
        let Document { plan, chart, .. } = self.document;
        let columns = kept.headed(plan);
        let guarded = |text: &str| for_spreadsheet(&for_terminal(text)).into_owned();
        let has_labels = plan.has_labels();
        let titles = columns
            .iter()
            .map(|(title, _)| title.as_str())
            .chain(has_labels.then_some(LABEL_COLUMN));
        let header = SAVED_COLUMNS.into_iter().take(3).chain(titles).map(guarded);
        let desks = chart.desks(plan.people.len());
        let unseated = plan.everyone().filter(|id| desks[id.0].is_none());
        let lines = chart
            .seated()
            .map(|(_, id)| id)
            .chain(unseated)
            .filter(|&id| self.shows(id))
            .map(|id| {
                let label = desks[id.0].and_then(|desk| plan.label(desk));
                let place = desks[id.0]
                    .map(|desk| [desk.row, desk.place].map(|index| (index + 1).to_string()));
                let cells = columns
                    .iter()
                    .map(|&(_, quantity)| guarded(&exported_cell(plan, quantity, id)));
                Vec::from_iter(
                    place
                        .unwrap_or_default()
                        .into_iter()
                        .chain([guarded(plan.name(id))])
                        .chain(cells)
                        .chain(has_labels.then(|| guarded(label.unwrap_or_default()))),
                )
            });
        let table = safe::csv(
            std::iter::once(header.collect()).chain(lines),
            numbers::cell_separator(),
        );
        ["\u{FEFF}".as_bytes(), &table].concat()
    }
}

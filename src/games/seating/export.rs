//! A chart as text, JSON and CSV.

use super::chart::{Desk, PersonId};
use super::check::Problem;
use super::document::Document;
use super::plan::Plan;
use super::rules::Rules;
use crate::plain::safe::{self, for_spreadsheet, for_terminal, json_for_terminal};
use crate::roster::{SAVED_COLUMNS, SAVED_RULES, SAVED_VALUES, may_be_thousands, number};
use serde_json::{Value, json};

const FREE: &str = "free to move";
/// Parts what a user typed in a chart's note from what the check wrote there.
const NOTE_JOINT: &str = " · ";

/// A document, and how it stands with its rules.
pub struct Report<'a> {
    pub document: &'a Document,
    pub problems: &'a [Problem],
    /// Why the solver could do no better.
    pub failure: Option<&'a str>,
}

fn place(desk: Desk) -> Value {
    json!({ "row": desk.row + 1, "desk": desk.place + 1 })
}

/// What is left of a saved chart's note without the words that the check wrote.
pub fn typed_note(plan: &Plan, id: PersonId) -> String {
    let note = plan
        .roster
        .columns
        .note
        .map_or("", |column| plan.line(id).cell(column));
    let typed = |part: &str| {
        let is_finding = part.starts_with("sits ") && part.contains(", against rule ");
        let rest = if is_finding {
            closing_of_citation(part).map_or("", |end| &part[end..])
        } else if part.starts_with("is claimed by rule ") {
            part.rsplit_once("and sits in row ")
                .map_or("", |(_, rest)| {
                    rest.trim_start_matches(|c: char| c.is_ascii_digit())
                })
        } else {
            part.strip_prefix(FREE)
                .or(part.strip_prefix("has no desk"))
                .unwrap_or(part)
        };
        let rest = if rest.len() < part.len() {
            rest.trim_start_matches([' ', ',', ';', '.', '-'])
        } else {
            rest
        };
        Some(rest.to_owned()).filter(|rest| !rest.is_empty())
    };
    note.split(NOTE_JOINT)
        .filter_map(typed)
        .collect::<Vec<_>>()
        .join(NOTE_JOINT)
}

/// Where the bracket after the last rule that is cited closes.
fn closing_of_citation(text: &str) -> Option<usize> {
    let start = text.rfind(" and rule ").or(text.find(", against rule "))?;
    let mut depth = 0;
    let end = text[start..].find(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        sign == ')' && depth == 0
    })?;
    Some(start + end + 1)
}

impl Report<'_> {
    fn free_names(&self) -> Vec<&str> {
        let Document { plan, chart, .. } = self.document;
        chart
            .seated()
            .filter(|&(_, id)| plan.is_free(id))
            .map(|(_, id)| plan.name(id))
            .collect()
    }

    pub fn text(&self) -> String {
        let Document { plan, chart, .. } = self.document;
        let shown = |name: &str| {
            if name.contains(',') {
                format!("\"{name}\"")
            } else {
                name.to_owned()
            }
        };
        let mut lines = Vec::new();
        for (people, row) in chart.0.iter().zip(1..) {
            let used = people
                .iter()
                .rposition(Option::is_some)
                .map_or(0, |last| last + 1);
            let names = people[..used]
                .iter()
                .map(|person| person.map_or("(empty)".to_owned(), |id| shown(plan.name(id))));
            lines.push(format!(
                "Row {row}: {}",
                names.collect::<Vec<_>>().join(", ")
            ));
        }
        let free: Vec<String> = self.free_names().into_iter().map(shown).collect();
        if !free.is_empty() && plan.floor.is_none() {
            lines.push(format!("Free to move: {}", free.join(", ")));
        }
        lines.extend(
            self.document
                .moves()
                .iter()
                .map(|change| format!("{} {}.", change.name, change.change())),
        );
        lines.extend(
            self.problems
                .iter()
                .map(|problem| format!("Problem: {}", problem.sentence(plan))),
        );
        lines.extend(self.failure.map(str::to_owned));
        lines.extend(self.problems.is_empty().then(|| "Success!".to_owned()));
        lines
            .iter()
            .map(|line| for_terminal(line.trim_end()))
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn json(&self) -> String {
        let Document {
            plan,
            chart,
            before,
            ..
        } = self.document;
        let problems = self.problems.iter().map(
            |problem| json!({ "name": problem.subject(plan), "reason": problem.reason(plan) }),
        );
        let desks = chart.seated().map(|(desk, id)| json!({ "row": desk.row + 1, "desk": desk.place + 1, "name": plan.name(id) }));
        let mut whole = json!({ "rows": plan.names(chart), "problems": [], "success": self.problems.is_empty(), "free": self.free_names() });
        whole["problems"] = problems.collect();
        whole["desks"] = desks.collect();
        if before.is_some() {
            let moves = self.document.moves();
            let stayers = moves.iter().filter_map(|change| Some(json!({ "name": change.name, "from": place(change.from?), "to": place(change.to?) })));
            whole["moves"] = stayers.collect();
            whole["joiners"] = moves
                .iter()
                .filter(|change| change.from.is_none())
                .map(|change| change.name.as_str())
                .collect();
            whole["leavers"] = moves
                .iter()
                .filter(|change| change.to.is_none())
                .map(|change| change.name.as_str())
                .collect();
        }
        if let Some(failure) = self.failure {
            whole["conflict"] = failure.into();
        }
        json_for_terminal(whole.to_string())
    }

    fn notes(&self) -> Vec<String> {
        let plan = &self.document.plan;
        let is_marked = |id| plan.floor.is_none() && plan.is_free(id);
        let mut notes: Vec<String> = plan
            .everyone()
            .map(|id| if is_marked(id) { FREE } else { "" }.to_owned())
            .collect();
        for problem in self.problems {
            problem
                .person()
                .into_iter()
                .for_each(|id| notes[id.0] = problem.reason(plan).replace(NOTE_JOINT, " "));
        }
        for (id, note) in plan.everyone().zip(&mut notes) {
            let typed = typed_note(plan, id);
            let joint = if typed.is_empty() || note.is_empty() {
                ""
            } else {
                NOTE_JOINT
            };
            note.insert_str(0, &(typed + joint));
        }
        notes
    }

    /// It reads back as a roster with this arrangement. The byte-order mark tells Excel that it is UTF-8.
    pub fn csv(&self) -> Vec<u8> {
        let Document { plan, chart, .. } = self.document;
        let roster = &plan.roster;
        let ruled: Vec<usize> = plan
            .rules
            .columns()
            .filter_map(|title| roster.column_titled(&title.0))
            .collect();
        let is_own = |column: usize| {
            SAVED_COLUMNS
                .iter()
                .any(|own| own.eq_ignore_ascii_case(&roster.title(column)))
        };
        // The text alone would not give a rule the number that a workbook's format hides.
        let hides_numbers = |column: usize| {
            roster.lines.iter().any(|line| {
                line.value(column) != number(line.cell(column))
                    || line.stored_number(column).is_some() && may_be_thousands(line.cell(column))
            })
        };
        let others: Vec<(usize, bool)> = (0..roster.headings.len())
            .filter(|&column| {
                !roster.is_spent(column) || ruled.contains(&column) && !is_own(column)
            })
            .map(|column| (column, ruled.contains(&column) && hides_numbers(column)))
            .collect();
        let cell = |text: &str| for_spreadsheet(&for_terminal(text)).into_owned();

        let mut header: Vec<String> = SAVED_COLUMNS.map(str::to_owned).into();
        for &(column, has_values) in &others {
            header.push(cell(&roster.title(column)));
            header.extend(has_values.then(|| cell(&(roster.title(column) + SAVED_VALUES))));
        }
        let rules = plan.settled_rules();
        header.extend(
            (rules != Rules::studio())
                .then(|| SAVED_RULES.to_owned() + &json_for_terminal(rules.to_json())),
        );

        let notes = self.notes();
        let desks = chart.desks(plan.people.len());
        let people = chart
            .seated()
            .map(|(_, id)| id)
            .chain(plan.everyone().filter(|id| desks[id.0].is_none()));
        let width = header.len();
        let lines = people.map(|id| {
            let figure =
                |number: Option<f64>| number.map(|number| number.to_string()).unwrap_or_default();
            let mut cells = vec![
                figure(desks[id.0].map(|desk| desk.row as f64 + 1.0)),
                figure(desks[id.0].map(|desk| desk.place as f64 + 1.0)),
                cell(plan.name(id)),
                figure(plan.person(id).years.map(|years| years.0)),
                cell(&notes[id.0]),
            ];
            for &(column, has_values) in &others {
                cells.push(cell(plan.line(id).cell(column)));
                cells
                    .extend(has_values.then(|| cell(&figure(plan.line(id).stored_number(column)))));
            }
            cells.resize(width, String::new());
            cells
        });
        [
            "\u{FEFF}".as_bytes(),
            &safe::csv(std::iter::once(header).chain(lines)),
        ]
        .concat()
    }
}

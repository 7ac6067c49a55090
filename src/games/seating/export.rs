//! A chart as text, JSON and CSV.

use super::check::Problem;
use super::plan::{Chart, Plan};
use crate::plain::safe::{self, for_spreadsheet, for_terminal, json_for_terminal};
use crate::roster::SAVED_COLUMNS;
use serde_json::json;

fn free_names<'a>(plan: &'a Plan, chart: &Chart) -> Vec<&'a str> {
    chart
        .0
        .iter()
        .flatten()
        .filter(|&&id| plan.is_free(id))
        .map(|&id| plan.person(id).name.as_str())
        .collect()
}

pub fn text(plan: &Plan, chart: &Chart, problems: &[Problem]) -> String {
    let list = |names: &[&str]| {
        names
            .iter()
            .map(|&name| {
                if name.contains(',') {
                    format!("\"{name}\"")
                } else {
                    name.to_owned()
                }
            })
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut lines: Vec<String> = plan
        .names(chart)
        .iter()
        .zip(1..)
        .map(|(names, row)| format!("Row {row}: {}", list(names)))
        .collect();
    let free = free_names(plan, chart);
    lines.extend((!free.is_empty()).then(|| format!("Free to move: {}", list(&free))));
    lines.extend(
        problems
            .iter()
            .map(|problem| format!("Problem: {}", problem.sentence(plan))),
    );
    lines.extend(problems.is_empty().then(|| "Success!".to_owned()));
    lines
        .iter()
        .map(|line| for_terminal(line.trim_end()))
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn json(plan: &Plan, chart: &Chart, problems: &[Problem]) -> String {
    let listed: Vec<_> = problems
        .iter()
        .map(|problem| json!({ "name": problem.subject(plan), "reason": problem.reason(plan) }))
        .collect();
    let whole = json!({ "rows": plan.names(chart), "problems": listed, "success": problems.is_empty(), "free": free_names(plan, chart) });
    json_for_terminal(whole.to_string())
}

/// It reads back as a roster with this arrangement. The byte-order mark tells Excel that it is UTF-8.
pub fn csv(plan: &Plan, chart: &Chart, problems: &[Problem]) -> Vec<u8> {
    let cell = |text: &str| for_spreadsheet(&for_terminal(text)).into_owned();
    let mut notes: Vec<String> = plan
        .everyone()
        .map(|id| if plan.is_free(id) { "free to move" } else { "" }.to_owned())
        .collect();
    for (problem, person) in problems
        .iter()
        .filter_map(|problem| Some((problem, problem.person()?)))
    {
        notes[person.0] = problem.reason(plan);
    }
    let others = &plan.roster.other_columns;
    let header = SAVED_COLUMNS
        .into_iter()
        .chain(others.iter().map(String::as_str))
        .map(cell)
        .collect();
    let places = chart.0.iter().zip(1..).flat_map(|(people, row)| {
        people
            .iter()
            .zip(1..)
            .map(move |(&id, desk): (_, usize)| (row, desk, id))
    });
    let lines = places.map(|(row, desk, id): (usize, _, _)| {
        let person = plan.person(id);
        let main = [
            row.to_string(),
            desk.to_string(),
            cell(&person.name),
            person.years.0.to_string(),
            cell(&notes[id.0]),
        ];
        main.into_iter()
            .chain((0..others.len()).map(|column| {
                person
                    .details
                    .get(column)
                    .map_or_else(String::new, |text| cell(text))
            }))
            .collect()
    });
    [
        "\u{FEFF}".as_bytes(),
        &safe::csv(std::iter::once(header).chain(lines)),
    ]
    .concat()
}

//! The class report as text, JSON and CSV.

use super::assignment::Task;
use super::hand_in::HandIn;
use super::report::{Pupil, Report, Standing, is_stuck};
use crate::game::teaching::Marked;
use crate::plain::safe::{self, for_spreadsheet, for_terminal, json_for_terminal};
use crate::words::{Message, msg, numbers};
use serde_json::{Map, Value, json};

pub fn text(report: &Report) -> String {
    let mut lines = vec![
        report.assignment.title().to_owned(),
        report.summary().to_string(),
        String::new(),
    ];
    let tasks = report.assignment.tasks().iter().zip(1..);
    lines.extend(tasks.map(|(task, number)| {
        format!(
            "{number}. {} ({})",
            task.in_full(),
            report.of_task(number - 1)
        )
    }));
    for group in report
        .by_need()
        .chunk_by(|&one, &other| report.pupils[one].standing == report.pupils[other].standing)
    {
        lines.extend([
            String::new(),
            report.pupils[group[0]].standing.name().to_string(),
        ]);
        for pupil in group.iter().map(|&place| &report.pupils[place]) {
            let marks = pupil.hand_in.as_ref().map(|hand_in| {
                msg!(
                    "classes-marks-of-pupil",
                    percent = hand_in.percent(),
                    finished = hand_in.finished(),
                    all = hand_in.marks.len(),
                    stars = hand_in.stars()
                )
            });
            let words = Message::sentences(marks.into_iter().chain(report.remarks(pupil)));
            lines.push(words.map_or(format!("  {}", pupil.name), |words| {
                format!("  {}: {words}", pupil.name)
            }));
        }
    }
    if !report.mistakes.is_empty() {
        lines.extend([String::new(), msg!("classes-commonest").to_string()]);
        lines.extend(
            report
                .mistakes
                .iter()
                .map(|tally| format!("  {} ({})", tally.mistake.words().0, tally.count())),
        );
    }
    if !report.rejected.is_empty() {
        lines.extend([String::new(), msg!("classes-not-counted").to_string()]);
        lines.extend(
            report
                .rejected
                .iter()
                .map(|rejected| format!("  {}: {}", rejected.place(), rejected.fault.sentence())),
        );
    }
    Vec::from_iter(lines.iter().map(|line| for_terminal(line))).join("\n")
}

pub fn json(report: &Report) -> String {
    let pupil = |pupil: &Pupil| {
        let task = |(task, marked): (&Task, &Marked)| json!({ "game": task.game().subject().name, "level": task.level, "score": marked.score, "stars": marked.stars, "percent": marked.percent, "finished": marked.is_finished, "stuck": is_stuck(marked), "right": marked.right, "wrong": marked.wrong.len() });
        let mistakes = pupil
            .mistakes()
            .into_iter()
            .map(|(mistake, times)| (<&str>::from(mistake).to_owned(), times.into()));
        json!({
                   "name": pupil.name,
                   "status": <&str>::from(pupil.standing),
        "percent": pupil.hand_in.as_ref().map(HandIn::percent),
                   "tasks": Vec::from_iter(report.assignment.tasks().iter().zip(pupil.marks()).map(task)),
                   "mistakes": Map::from_iter(mistakes),
                   "notes": Vec::from_iter(pupil.notes.iter().map(Message::text)),
               })
    };
    let (missing, present): (Vec<&Pupil>, Vec<&Pupil>) = report
        .pupils
        .iter()
        .partition(|pupil| pupil.standing == Standing::Missing);
    let mistakes = report.mistakes.iter().map(|tally| json!({ "kind": <&str>::from(tally.mistake), "pupils": tally.names.len(), "times": tally.times, "example": tally.example.text() }));
    let rejected = report.rejected.iter().map(|rejected| json!({ "file": rejected.file, "line": rejected.line, "name": rejected.name, "why": rejected.fault.sentence().text() }));
    let all: Value = json!({
        "title": report.assignment.title(),
        "pupils": Vec::from_iter(present.into_iter().map(pupil)),
        "missing": Vec::from_iter(missing.iter().map(|pupil| &pupil.name)),
        "mistakes": Vec::from_iter(mistakes),
        "rejected": Vec::from_iter(rejected),
    });
    json_for_terminal(all.to_string())
}

/// A row for each pupil, with a column for each kind of mistake that the class made. Excel needs the byte-order mark.
pub fn csv(report: &Report) -> Vec<u8> {
    let guarded = |text: &str| for_spreadsheet(&for_terminal(text)).into_owned();
    let mut headings = vec![
        msg!("classes-heading-name"),
        msg!("classes-heading-status"),
        msg!("classes-heading-finished"),
        msg!("classes-heading-percent"),
        msg!("classes-heading-stars"),
        msg!("classes-heading-score"),
    ];
    for (task, number) in report
        .assignment
        .tasks()
        .iter()
        .map(|task| task.name())
        .zip(1_usize..)
    {
        headings.extend([
            msg!("classes-heading-task-percent", number, task),
            msg!("classes-heading-task-stars", number, task),
            msg!("classes-heading-task-score", number, task),
        ]);
    }
    headings.extend(
        report
            .mistakes
            .iter()
            .map(|tally| tally.mistake.words().0)
            .chain([msg!("classes-heading-notes")]),
    );
    let row = |pupil: &Pupil| {
        let mut row = vec![guarded(&pupil.name), pupil.standing.name().to_string()];
        if let Some(hand_in) = &pupil.hand_in {
            let mistakes = pupil.mistakes();
            row.extend([
                hand_in.finished().to_string(),
                hand_in.percent().to_string(),
                hand_in.stars().to_string(),
                hand_in.score().to_string(),
            ]);
            for marked in &hand_in.marks {
                let cells = [
                    (marked.has_begun(), marked.percent.to_string()),
                    (marked.is_finished, marked.stars.to_string()),
                    (marked.has_begun(), marked.score.to_string()),
                ];
                row.extend(
                    cells.map(|(is_known, cell)| if is_known { cell } else { String::new() }),
                );
            }
            row.extend(
                report
                    .mistakes
                    .iter()
                    .map(|tally| mistakes.get(&tally.mistake).unwrap_or(&0).to_string()),
            );
        }
        row.resize(headings.len() - 1, String::new());
        row.push(
            report
                .remarks(pupil)
                .map(|remarks| guarded(&remarks.text()))
                .unwrap_or_default(),
        );
        row
    };
    let rows = [Vec::from_iter(headings.iter().map(Message::to_string))]
        .into_iter()
        .chain(report.pupils.iter().map(row));
    [
        "\u{FEFF}".as_bytes(),
        &safe::csv(rows, numbers::cell_separator()),
    ]
    .concat()
}

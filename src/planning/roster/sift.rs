//! Turns a table into a roster. Each line becomes a person, or is left out with a reason.

use super::filter::{is_comment, reasons};
use super::header::find_header;
use super::shape::SAMPLE;
use super::table::{Line, Sheet};
use super::years::number;
use super::{LeftOut, LineError, MOST_PEOPLE, Reason, Roster, RosterError, charts, repeats};
use crate::plain::hints::Hints;
use crate::words::msg;
use std::ops::Range;

pub fn roster(
    sheet: &mut Sheet,
    table: Range<usize>,
    hints: &Hints,
) -> Result<Roster, RosterError> {
    let visible = |sheet: &Sheet| {
        Vec::from_iter(
            sheet.lines[table.clone()]
                .iter()
                .filter(|line| !sheet.hidden_lines.contains(&line.number))
                .cloned(),
        )
    };
    let mut lines = visible(sheet);
    let found = find_header(&lines, hints).filter(|_| !hints.is_grid);
    let header = found.map(|header| header.at);
    let mut roster = Roster {
        today: hints.today,
        notes: sheet.notes.clone(),
        ..Roster::default()
    };
    roster.headings = header.map_or_else(Vec::new, |at| lines[at].cells.clone());
    let headed = roster.headings.len();
    let (above, below) = lines.split_at(header.map_or(0, |at| at + 1));
    let body = if below.is_empty() { above } else { below };
    // A form has numbered lines that nobody has filled in.
    let is_unused =
        |line: &Line| line.cells.len() == 1 && number(line.cell(0)).is_some() && headed > 1;
    let body = body
        .iter()
        .filter(|line| !is_comment(line) && line.cells != roster.headings && !is_unused(line));
    let (wide, lone): (Vec<&Line>, Vec<&Line>) =
        body.take(SAMPLE).partition(|line| !line.is_lone());
    let is_wide = wide.len() >= lone.len();
    roster.lines = wide
        .into_iter()
        .chain(lone.into_iter().filter(|_| !is_wide))
        .cloned()
        .collect();
    let width = roster
        .lines
        .iter()
        .map(|line| line.cells.len())
        .max()
        .ok_or(RosterError::Nobody)?;
    roster.headings.resize(width.max(headed), String::new());
    if hints.is_grid {
        return charts::grid(roster, lines);
    }
    roster.guess_columns(hints)?;

    // "Name" merged over two columns heads given and family names.
    let top = header.map_or(0, |at| lines[at].number);
    if let [first] = roster.columns.name[..]
        && !roster.columns.uses(first + 1)
        && sheet
            .merges
            .iter()
            .any(|merge| merge.lines.contains(&top) && merge.columns == (first..=first + 1))
    {
        roster.columns.name.push(first + 1);
    }
    if !sheet.merges.is_empty() {
        sheet.fill_down(|merge| {
            *merge.lines.start() > top
                && *merge.columns.start() < width
                && !roster.columns.uses(*merge.columns.start())
        })?;
        lines = visible(sheet);
    }

    let reasons = reasons(&roster, &lines, header, is_wide);
    let has_groups = reasons
        .iter()
        .skip_while(|reason| reason.is_some())
        .any(|&reason| reason == Some(Reason::Group));
    let group_column = lines
        .iter()
        .map(|line| line.cells.len())
        .fold(roster.headings.len(), usize::max);
    sheet.count(if has_groups {
        lines.len() * group_column.saturating_sub(width)
    } else {
        0
    })?;
    let mut group = String::new();
    roster.lines.clear();
    for (at, (mut line, reason)) in lines.into_iter().zip(reasons).enumerate() {
        // "Anna,2,5" under two headings is 2.5 years with its comma unquoted, or 2 and something else.
        if reason.is_none()
            && roster
                .columns
                .service
                .is_some_and(|service| service.column + 1 == headed)
            && number(line.cell(headed)).is_some()
        {
            return Err(LineError::ExtraCells.at(line.number));
        }
        if matches!(reason, Some(Reason::Group | Reason::Title))
            && (line.is_lone() || header.is_none())
        {
            group = Vec::from_iter(line.filled())
                .join(" ")
                .trim_end_matches(':')
                .to_owned();
        }
        match reason {
            _ if Some(at) == header => {}
            Some(Reason::Group) if !has_groups => roster.left_out.push(LeftOut {
                line,
                reason: Reason::Title,
            }),
            Some(reason) => roster.left_out.push(LeftOut { line, reason }),
            None => {
                if has_groups {
                    line.set(group_column, &group);
                }
                roster.lines.push(line);
            }
        }
    }
    if has_groups {
        let is_taken = roster.column_titled("Group").is_some();
        roster.headings.resize(group_column, String::new());
        roster
            .headings
            .push(if is_taken { "Group heading" } else { "Group" }.to_owned());
    }
    roster.widen();
    for (at, line) in sheet.lines.iter().enumerate() {
        let reason = if table.contains(&at) {
            Reason::Hidden
        } else {
            Reason::OtherTable
        };
        if !table.contains(&at) || sheet.hidden_lines.contains(&line.number) {
            roster.left_out.push(LeftOut {
                line: line.clone(),
                reason,
            });
        }
    }
    roster.left_out.sort_by_key(|left| left.line.number);
    if found.is_some_and(|header| !header.is_known) {
        let note = msg!("list-headings-guessed", line = top);
        roster.notes.push(note.to_string());
    }
    if roster.columns.place.is_some() {
        charts::unpack_saved(&mut roster);
    }
    repeats::find(&mut roster, hints.repeated);
    roster.columns.dates = hints.dates.or_else(|| roster.date_order());
    match roster.lines.len() {
        0 if hints.seated_lines.is_empty()
            && !roster.left_out.iter().any(|left| left.reason.is_question()) =>
        {
            Err(RosterError::Nobody)
        }
        0..=MOST_PEOPLE => Ok(roster),
        _ => Err(RosterError::TOO_LONG),
    }
}

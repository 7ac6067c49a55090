//! Turns a table into a roster, and notes each line that was not taken for a person.

use super::extent::{Extent, is_comment};
use super::table::{Line, Stored, Table};
use super::years::number;
use super::{
    Columns, MOST_PEOPLE, Roster, RosterError, SAVED_RULES, SAVED_VALUES, guess, listed,
    too_many_people, words,
};
use crate::plain::hints::Hints;
use crate::plain::safe::quoted;

pub fn roster(mut table: Table, hints: &Hints) -> Result<Roster, RosterError> {
    let Extent { header, body } = Extent::find(&table.lines, hints);
    let header = header.map(|at| table.lines[at].clone());
    let mut roster = Roster {
        today: hints.today,
        ..Roster::default()
    };
    roster.headings = header
        .as_ref()
        .map_or_else(Vec::new, |line| line.cells.clone());
    let headed = roster.headings.len();
    let is_rules = |heading: &String| {
        let parts = heading.split_at_checked(SAVED_RULES.len());
        parts.is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(SAVED_RULES) && rest.starts_with('{')
        })
    };
    if let Some(at) = roster.headings.iter().position(is_rules) {
        roster.saved_rules = Some(roster.headings[at][SAVED_RULES.len()..].to_owned());
        remove_column(&mut roster.headings, &mut table.lines[body.clone()], at);
    }
    let width = table.lines[body.clone()]
        .iter()
        .map(|line| line.cells.len())
        .max();
    roster
        .headings
        .resize(width.unwrap_or(0).max(roster.headings.len()), String::new());

    let is_listed = |line: &Line| {
        !is_comment(line)
            && header
                .as_ref()
                .is_none_or(|header| header.cells != line.cells)
    };
    let sample = table.lines[body.clone()]
        .iter()
        .filter(|line| is_listed(line));
    roster.lines = sample.take(guess::SAMPLE).cloned().collect();
    if roster.lines.is_empty() {
        return Err(RosterError::NoStaff);
    }
    roster.columns = guess::columns(&roster, hints).map_err(RosterError::Whole)?;

    // "Name" merged over two columns heads given and family names.
    if let (Some(header), &[first]) = (&header, &roster.columns.name[..])
        && !roster.columns.uses(first + 1)
        && table.merges.iter().any(|merge| {
            merge.lines.contains(&header.number) && merge.columns == (first..=first + 1)
        })
    {
        roster.columns.name.push(first + 1);
    }
    let width = roster.headings.len();
    table.fill_down(|column| column < width && !roster.columns.uses(column))?;

    roster.lines.clear();
    let mut skipped = Vec::new();
    for (at, line) in table.lines.into_iter().enumerate() {
        let is_plainly_nobody = if at < body.start {
            header.is_some() || line.filled().any(words::has_title_word) && width > 1
        } else {
            !is_listed(&line) || is_unused(&line, &roster.columns)
        };
        if is_plainly_nobody {
            continue;
        }
        if body.contains(&at) && !is_aside(&line, &roster, headed) {
            refuse_overrun(&line, &roster.columns, headed)?;
            roster.lines.push(line);
        } else {
            let first = line.filled().next().unwrap_or_default();
            skipped.push(format!("{} (line {})", quoted(first), line.number));
        }
    }
    if roster.lines.is_empty() {
        return Err(RosterError::NoStaff);
    } else if roster.lines.len() > MOST_PEOPLE {
        return Err(too_many_people());
    }
    roster.notes = table.notes;
    if !skipped.is_empty() {
        roster.notes.push(format!(
            "not taken for staff: {}",
            listed(skipped.into_iter())
        ));
    }
    if roster.columns.place.is_some() {
        restore_values(&mut roster);
    }
    roster.columns.settle_dates(&roster.lines, hints);
    Ok(roster)
}

fn remove_column(headings: &mut Vec<String>, lines: &mut [Line], column: usize) {
    headings.remove(column);
    for line in lines {
        if column < line.cells.len() {
            line.cells.remove(column);
        }
        for stored in line
            .stored
            .iter_mut()
            .filter(|stored| stored.column > column)
        {
            stored.column -= 1;
        }
    }
}

/// Puts the numbers that a saved chart keeps in columns of their own back behind their cells.
fn restore_values(roster: &mut Roster) {
    for column in (1..roster.headings.len()).rev() {
        let is_values = roster.headings[column].strip_suffix(SAVED_VALUES)
            == Some(&roster.headings[column - 1]);
        if !is_values || (column..roster.headings.len()).any(|later| roster.columns.uses(later)) {
            continue;
        }
        for line in &mut roster.lines {
            let number = line
                .value(column)
                .filter(|_| line.stored(column - 1).is_none());
            line.stored.retain(|stored| stored.column != column);
            line.stored.extend(number.map(|number| Stored {
                column: column - 1,
                number,
                day: None,
            }));
        }
        remove_column(&mut roster.headings, &mut roster.lines, column);
    }
}

/// A form's numbered but unused lines hold nothing to lose.
fn is_unused(line: &Line, columns: &Columns) -> bool {
    line.cells.len() == 1 && !columns.uses(0) && number(line.cell(0)).is_some()
}

/// A total, a group's heading, or a remark on a line with neither a name nor years.
fn is_aside(line: &Line, roster: &Roster, headed: usize) -> bool {
    let columns = &roster.columns;
    let name = roster.name(line);
    let has_service = columns
        .service
        .is_some_and(|service| !line.cell(service.column).is_empty());
    let is_remark = line.cells.len() <= headed && line.filled().count() <= headed.div_ceil(2);
    if !columns.name.is_empty() && name.is_empty() && !has_service && is_remark {
        return true;
    }
    // A total's figure may fall among the names.
    let label = if !name.contains(char::is_alphabetic) {
        line.filled().next().unwrap_or_default()
    } else {
        &name
    };
    let has_a_desk = columns
        .place
        .is_some_and(|[row, _]| number(line.cell(row)).is_some());
    !has_a_desk && (words::is_summary(label) || headed == 0 && words::is_place(label))
}

/// "Anna,2,5" under two headings is 2.5 years with its comma unquoted, or 2 and something else.
fn refuse_overrun(line: &Line, columns: &Columns, headed: usize) -> Result<(), RosterError> {
    let is_last = columns
        .service
        .is_some_and(|service| service.column + 1 == headed);
    if is_last && number(line.cell(headed)).is_some() {
        let cause = "there are more cells than headings; put quotes round a name or number that has a comma";
        return Err(RosterError::AtLine(line.number, cause.to_owned()));
    }
    Ok(())
}

//! An .xlsx, .xls, .xlsb or .ods workbook: the one visible sheet that holds a staff list.

use super::table::{Merge, Stored, Table, UNCALCULATED};
use super::{LARGEST_FILE, Roster, RosterError, sift};
use crate::plain::hints::Hints;
use crate::plain::safe::quoted;
use jiff::civil::Date;
use rxls::{Cell, DisplayCell, Sheet, SheetType, Workbook};
use std::io::{Cursor, Read};

fn broken(error: impl std::fmt::Display) -> RosterError {
    RosterError::Whole(format!("this cannot be read as a workbook: {error}"))
}

fn too_large() -> RosterError {
    let limit = LARGEST_FILE / 1_000_000;
    RosterError::Whole(format!(
        "the workbook unpacks to more than the limit of {limit} MB"
    ))
}

/// What holds for all the sheets of a workbook.
#[derive(Clone, Copy)]
struct Habits {
    counts_from_1904: bool,
    /// The program that wrote it left its formulas for a spreadsheet to work out.
    awaits_calculation: bool,
}

pub fn read(bytes: &[u8], hints: &Hints) -> Result<Roster, RosterError> {
    let awaits_calculation = bytes.starts_with(b"PK") && unpack(bytes)?;
    let workbook = Workbook::open(bytes).map_err(broken)?;
    if workbook.is_partial() {
        return Err(too_large());
    }
    let habits = Habits {
        counts_from_1904: workbook.has_1904_epoch(),
        awaits_calculation,
    };
    let is_shown = |sheet: &&Sheet| {
        !sheet.is_hidden() && !sheet.is_very_hidden() && sheet.sheet_type() == SheetType::WorkSheet
    };
    let mut found = Vec::new();
    let mut failure = RosterError::NoStaff;
    for sheet in workbook.sheets.iter().filter(is_shown) {
        match sift::roster(table(sheet, habits)?, hints) {
            Ok(roster) => found.push((quoted(&sheet.name), roster)),
            Err(RosterError::NoStaff) => {}
            Err(error) => failure = error,
        }
    }

    // A sheet with headed names wins over notes and summaries.
    let merit = |roster: &Roster| {
        let has_names = !roster.columns.name.is_empty();
        (
            has_names && roster.has_header(),
            has_names,
            roster.columns.service.is_some(),
        )
    };
    let sheets = found.len();
    let best = found.iter().map(|(_, roster)| merit(roster)).max();
    found.retain(|(_, roster)| Some(merit(roster)) == best);
    if let [(first, _), (second, _), ..] = &found[..] {
        return Err(RosterError::Whole(format!(
            "two sheets could be the staff list, {first} and {second}; hide or remove one"
        )));
    }
    let (name, mut roster) = found.pop().ok_or(failure)?;
    if sheets > 1 {
        roster.notes.push(format!("only the sheet {name} was read"));
    }
    Ok(roster)
}

/// The sizes that a zip file states can be false, so it is really unpacked. Returns whether it
/// asks to be calculated on opening.
fn unpack(bytes: &[u8]) -> Result<bool, RosterError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut left = LARGEST_FILE;
    let mut awaits_calculation = false;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        if part.size() > left {
            return Err(too_large());
        }
        let is_index = part.name().ends_with("workbook.xml");
        let mut contents = Vec::new();
        part.take(left + 1)
            .read_to_end(&mut contents)
            .map_err(broken)?;
        left = left
            .checked_sub(contents.len() as u64)
            .ok_or_else(too_large)?;
        if is_index {
            let index = String::from_utf8_lossy(&contents);
            awaits_calculation = ["1", "true"]
                .iter()
                .any(|yes| index.contains(&format!("fullCalcOnLoad=\"{yes}\"")));
        }
    }
    Ok(awaits_calculation)
}

fn table(sheet: &Sheet, mut habits: Habits) -> Result<Table, RosterError> {
    let all: Vec<DisplayCell> = sheet.display_cells().collect();
    // One formula with a real result shows that the zeros beside it are real too.
    habits.awaits_calculation &= all.iter().all(|cell| match cell.value {
        Cell::Formula { cached, .. } => is_placeholder(cached),
        _ => true,
    });
    let mut table = Table::default();
    table.merges.extend(
        sheet
            .merged_ranges()
            .iter()
            .map(|&(top, left, bottom, right)| Merge {
                lines: top as usize + 1..=bottom as usize + 1,
                columns: left.into()..=right.into(),
            }),
    );
    let mut hidden = 0;
    for row in all.chunk_by(|one, next| one.row == next.row) {
        if sheet.hidden_rows().contains(&row[0].row) {
            hidden += 1;
            continue;
        }
        let mut cells = Vec::new();
        let mut stored = Vec::new();
        for cell in row {
            let (text, behind) = contents(cell, habits);
            cells.resize(cell.col.into(), String::new());
            cells.push(text);
            stored.extend(behind);
        }
        table.push_stored(row[0].row as usize + 1, &cells, stored)?;
    }
    match hidden {
        0 => {}
        1 => table.notes.push("1 hidden row was left out".to_owned()),
        _ => table
            .notes
            .push(format!("{hidden} hidden rows were left out")),
    }
    Ok(table)
}

fn is_placeholder(result: &Cell) -> bool {
    match result {
        Cell::Number(number) | Cell::Date(number) => *number == 0.0,
        Cell::Text(text) => text.is_empty(),
        _ => false,
    }
}

/// A spreadsheet shows and compares fifteen digits.
fn to_fifteen_digits(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

fn contents(cell: &DisplayCell, habits: Habits) -> (String, Option<Stored>) {
    let value = match cell.value {
        Cell::Formula { .. } if habits.awaits_calculation => {
            return (UNCALCULATED.to_owned(), None);
        }
        Cell::Formula { cached, .. } => cached,
        value => value,
    };
    let stored = |number: f64, day| {
        let stored = Stored {
            column: cell.col.into(),
            number: to_fifteen_digits(number),
            day,
        };
        number.is_finite().then_some(stored)
    };
    match *value {
        Cell::Number(number) if cell.formatted == number.to_string() => {
            (to_fifteen_digits(number).to_string(), stored(number, None))
        }
        Cell::Number(number) => (cell.formatted.to_owned(), stored(number, None)),
        // The reader spells out the seconds of every built-in time format.
        Cell::Date(time) if time < 1.0 => {
            let short = cell
                .formatted
                .strip_suffix(":00")
                .filter(|rest| rest.contains(':'));
            (
                short.unwrap_or(cell.formatted).to_owned(),
                stored(time, None),
            )
        }
        Cell::Date(serial) => {
            let day =
                rxls::excel_serial_to_datetime(serial, habits.counts_from_1904).and_then(|at| {
                    Date::new(at.year.try_into().ok()?, at.month as i8, at.day as i8).ok()
                });
            (cell.formatted.to_owned(), stored(serial, day))
        }
        _ => (cell.formatted.to_owned(), None),
    }
}

//! An .xlsx workbook: the one visible sheet that holds a staff list.

use super::extent::Extent;
use super::table::{Merge, UNCALCULATED};
use super::{LARGEST_FILE, Roster, RosterError, Table, people};
use crate::plain::safe::quoted;
use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use std::io::{self, Cursor, Read};

/// A sheet's last column, XFD.
const LAST_COLUMN: u32 = 16_383;

fn broken(error: impl std::fmt::Display) -> RosterError {
    RosterError::Whole(format!("this cannot be read as an .xlsx workbook: {error}"))
}

fn too_large() -> RosterError {
    RosterError::Whole(format!(
        "the workbook unpacks to more than the limit of {} MB",
        LARGEST_FILE / 1_000_000
    ))
}

pub fn read(bytes: &[u8]) -> Result<Roster, RosterError> {
    refuse_if_too_large(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    let (mut headed, mut others, mut text_left) = (Vec::new(), Vec::new(), LARGEST_FILE as usize);
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let table = sheet(&mut workbook, &name, &mut text_left)?;
        let is_headed = Extent::find(&table.lines).is_ok_and(|extent| extent.header.is_some());
        let found = if is_headed { &mut headed } else { &mut others };
        if found.len() < 2 {
            found.extend(
                Some((name, people::read(table)))
                    .filter(|(_, roster)| roster != &Err(RosterError::NoStaff)),
            );
        }
    }
    // A sheet headed with names or years wins over a summary that only has words and numbers.
    let (mut found, passed_over) = if headed.is_empty() {
        (others, Vec::new())
    } else {
        (headed, others)
    };
    if let [(first, _), (second, _)] = &found[..] {
        let (first, second) = (quoted(first), quoted(second));
        return Err(RosterError::Whole(format!(
            "two sheets could be the staff list, {first} and {second}; hide or remove one"
        )));
    }
    let (name, roster) = found.pop().ok_or(RosterError::NoStaff)?;
    let mut roster = roster?;
    roster.notes.extend(
        (!passed_over.is_empty()).then(|| format!("only the sheet {} was read", quoted(&name))),
    );
    Ok(roster)
}

/// The sizes that a zip file states can be false, so it is really unpacked, into nothing.
fn refuse_if_too_large(bytes: &[u8]) -> Result<(), RosterError> {
    let (mut archive, mut left) = (
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?,
        LARGEST_FILE,
    );
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        let size = if part.size() > left {
            part.size()
        } else {
            io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(broken)?
        };
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Cells are streamed, because a range would reserve room for every cell up to the farthest one in use.
fn sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    text_left: &mut usize,
) -> Result<Table, RosterError> {
    let merges = workbook.merge_cells_by_sheet_name(name).map_err(broken)?;
    let mut reader = workbook.worksheet_cells_reader(name).map_err(broken)?;
    let (mut table, mut row, mut cells) = (Table::default(), 0, Vec::new());
    table.merges.extend(merges.iter().map(|merge| Merge {
        lines: merge.start.0 as usize + 1..=merge.end.0 as usize + 1,
        columns: merge.start.1 as usize..=merge.end.1 as usize,
    }));
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(broken)? {
        let text = match &cell.value {
            DataRef::Empty if cell.formula.is_some() => UNCALCULATED.to_owned(),
            DataRef::Empty => continue,
            DataRef::Int(number) => number.to_string(),
            DataRef::Float(number) => number.to_string(),
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                text.clone()
            }
            DataRef::Bool(truth) => truth.to_string(),
            DataRef::Error(error) => error.to_string(),
            DataRef::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year:04}-{month:02}-{day:02}")
            }
        };
        // One shared string can be used by any number of cells.
        *text_left = text_left.checked_sub(text.len()).ok_or_else(too_large)?;
        let (cell_row, column) = cell.pos;
        if cell_row != row {
            table.push(
                std::mem::replace(&mut row, cell_row) as usize + 1,
                &std::mem::take(&mut cells),
            )?;
        }
        let column = column.min(LAST_COLUMN) as usize;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
    table.push(row as usize + 1, &cells).map(|()| table)
}

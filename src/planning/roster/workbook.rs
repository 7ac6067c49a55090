//! The visible sheets of an .xlsx, .xls, .xlsb or .ods workbook.

use super::table::{Merge, Sheet, Stored, UNCALCULATED};
use super::{LARGEST_FILE, RosterError};
use jiff::civil::Date;
use rxls::{Cell, DisplayCell, SheetType, Workbook};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;

fn broken(error: impl std::fmt::Display) -> RosterError {
    RosterError::NotAWorkbook {
        cause: error.to_string(),
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    let repacked = bytes
        .starts_with(b"PK")
        .then(|| repack(bytes))
        .transpose()?;
    let (bytes, awaits_calculation) = repacked
        .as_ref()
        .map_or((bytes, false), |(bytes, awaits)| (bytes, *awaits));
    let workbook = Workbook::open(bytes).map_err(broken)?;
    if workbook.is_partial() {
        return Err(RosterError::LargeWorkbook);
    }
    let is_shown = |sheet: &&rxls::Sheet| {
        !sheet.is_hidden() && !sheet.is_very_hidden() && sheet.sheet_type() == SheetType::WorkSheet
    };
    let shown = workbook.sheets.iter().filter(is_shown);
    shown
        .map(|own| sheet(own, workbook.has_1904_epoch(), awaits_calculation))
        .collect()
}

/// The sizes that a zip file states can be false, so it is really unpacked. Also says whether the program that wrote it
/// left its formulas for a spreadsheet to work out.
fn repack(bytes: &[u8]) -> Result<(Vec<u8>, bool), RosterError> {
    let too_large = || RosterError::LargeUnpacked {
        limit: LARGEST_FILE / 1_000_000,
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let (mut left, mut awaits_calculation) = (LARGEST_FILE, false);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        let (name, mut contents) = (part.name().to_owned(), Vec::new());
        left.checked_sub(part.size()).ok_or_else(too_large)?;
        part.take(left + 1)
            .read_to_end(&mut contents)
            .map_err(broken)?;
        left = left
            .checked_sub(contents.len() as u64)
            .ok_or_else(too_large)?;
        if name.ends_with("workbook.xml") {
            let index = String::from_utf8_lossy(&contents);
            awaits_calculation =
                index.contains("fullCalcOnLoad=\"1\"") || index.contains("fullCalcOnLoad=\"true\"");
        } else if name == "content.xml" {
            // rxls joins the lines of an .ods cell with nothing between them.
            let text =
                String::from_utf8_lossy(&contents).replace("</text:p>", "<text:s/></text:p>");
            contents = without_empty_ends(&text).into();
        }
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        copy.start_file(name, stored).map_err(broken)?;
        copy.write_all(&contents).map_err(broken)?;
    }
    Ok((
        copy.finish().map_err(broken)?.into_inner(),
        awaits_calculation,
    ))
}

/// LibreOffice may end each sheet with one empty row that is repeated a million times, and rxls would visit them all.
fn without_empty_ends(content: &str) -> String {
    let cut = |table: &str| {
        let last_cell = table.rfind("</text:p>").max(table.rfind("office:value"));
        let (used, empty) = table.split_at(last_cell.unwrap_or(0));
        used.to_owned() + &empty.replace("table:number-rows-repeated", "table:once")
    };
    content.split_inclusive("</table:table>").map(cut).collect()
}

fn sheet(own: &rxls::Sheet, is_1904: bool, awaits_calculation: bool) -> Result<Sheet, RosterError> {
    let all: Vec<DisplayCell> = own.display_cells().collect();
    // One formula with a real result shows that the zeros beside it are real too.
    let has_result = |cell: &DisplayCell| match cell.value {
        Cell::Formula { cached, .. } => match &**cached {
            Cell::Number(number) | Cell::Date(number) => *number != 0.0,
            other => !matches!(other, Cell::Text(text) if text.is_empty()),
        },
        _ => false,
    };
    let awaits_calculation = awaits_calculation && !all.iter().any(has_result);
    let merge = |&(top, left, bottom, right): &(u32, u16, u32, u16)| Merge {
        lines: top as usize + 1..=bottom as usize + 1,
        columns: left.into()..=right.into(),
    };
    let mut sheet = Sheet {
        name: own.name.clone(),
        merges: own.merged_ranges().iter().map(merge).collect(),
        hidden_lines: own
            .hidden_rows()
            .iter()
            .map(|&row| row as usize + 1)
            .collect(),
        hidden_columns: own
            .hidden_columns()
            .iter()
            .map(|&column| column.into())
            .collect(),
        ..Sheet::default()
    };
    for row in all.chunk_by(|one, next| one.row == next.row) {
        let (mut cells, mut stored) = (Vec::new(), Vec::new());
        for cell in row {
            let (text, behind) = match cell.value {
                Cell::Formula { .. } if awaits_calculation => (UNCALCULATED.to_owned(), None),
                Cell::Formula { cached, .. } => contents(cell, cached, is_1904),
                value => contents(cell, value, is_1904),
            };
            cells.resize(cell.col.into(), String::new());
            cells.push(text);
            stored.extend(behind.filter(|behind| behind.number.is_finite()));
        }
        sheet.push(row[0].row as usize + 1, &cells, stored)?;
    }
    Ok(sheet)
}

/// An .xlsx file writes a control character as `_x000D_`, which rxls leaves as it is.
fn unescaped(text: &str) -> String {
    let mut parts = text.split("_x00");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let code = part.split_once('_').filter(|(code, _)| code.len() == 2);
        match code.and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((code, rest)) => format!("{done}{}{rest}", char::from(code)),
            None => format!("{done}_x00{part}"),
        }
    })
}

fn contents(cell: &DisplayCell, value: &Cell, is_1904: bool) -> (String, Option<Stored>) {
    let (&Cell::Number(exact) | &Cell::Date(exact)) = value else {
        return (unescaped(cell.formatted), None);
    };
    // A spreadsheet shows and compares fifteen digits.
    let number = format!("{exact:.14e}").parse().unwrap_or(exact);
    let (mut text, mut day) = (cell.formatted.to_owned(), None);
    let is_clock = text.contains(':')
        && text
            .bytes()
            .all(|byte| byte == b':' || byte.is_ascii_digit());
    match value {
        Cell::Number(_) if text == exact.to_string() => text = number.to_string(),
        // rxls starts the hours of a duration again at 24, and spells out the seconds of every built-in format.
        Cell::Date(..1000.0) if is_clock => {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
            let rest = rest
                .strip_suffix(":00")
                .filter(|rest| !rest.is_empty())
                .unwrap_or(rest);
            let hours = (number * 24.0 + 1e-6).floor();
            text = format!("{hours:0width$}{rest}", width = text.find(':').unwrap_or(1));
        }
        Cell::Date(1.0..) => {
            let at = rxls::excel_serial_to_datetime(exact, is_1904);
            day = at.and_then(|at| {
                Date::new(at.year.try_into().ok()?, at.month as i8, at.day as i8).ok()
            });
        }
        _ => {}
    }
    let column = cell.col.into();
    (
        text,
        Some(Stored {
            column,
            number,
            day,
        }),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_empty_rows_at_the_end_of_each_sheet_lose_their_repeats() {
        let row = |cell: &str| {
            format!(r#"<table:table-row table:number-rows-repeated="9">{cell}</table:table-row>"#)
        };
        let used = row("") + &row("<text:p>Al</text:p>") + &row(r#"<cell office:value="3"/>"#);
        let sheet = format!("{used}{}</table:table>", row(""));
        let cut = super::without_empty_ends(&sheet.repeat(2));
        assert_eq!(cut.matches(&used).count(), 2);
        assert_eq!(cut.matches("rows-repeated").count(), 6);
    }
}

//! Finds the tables in a file's sheets, and the one that holds the people.

use super::header::{Header, LOWEST_HEADER, find_header, has_gap_after};
use super::shape::MOST_COLUMNS;
use super::table::{Line, Sheet};
use super::typed::without_bullet;
use super::words::{self, Heading, heading};
use super::{Choice, Columns, Roster, RosterError, sift};
use crate::plain::hints::Hints;
use crate::plain::safe::quoted;
use crate::words::{List, msg};
use std::ops::Range;

const MOST_TABLES: usize = 50;

/// A table ends where an empty line is followed by other headings.
fn tables(lines: &[Line]) -> Vec<Range<usize>> {
    let (mut cuts, mut headings, mut start) = (vec![0], None, 0);
    for end in (1..=lines.len()).filter(|&end| end == lines.len() || has_gap_after(lines, end - 1))
    {
        let block = &lines[start..end.min(start + LOWEST_HEADER)];
        let header = (block.len() > 1 && !block.iter().all(Line::is_lone))
            .then(|| find_header(block, &Hints::default()))
            .flatten();
        let is_plain = |header: &Header| {
            header.at < 3
                && !block[header.at].is_lone()
                && (header.is_known
                    || words::is_label(block[header.at].cell(0))
                    || headings.is_none_or(|cells: &Vec<String>| {
                        cells.len() != block[header.at].cells.len()
                    }))
        };
        if let Some(own) = header
            .filter(is_plain)
            .map(|header| &block[header.at].cells)
        {
            cuts.extend(
                headings
                    .is_some_and(|cells| cells != own && cuts.len() < MOST_TABLES)
                    .then_some(start),
            );
            headings = Some(own);
        }
        start = end;
    }
    cuts.push(lines.len());
    cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
}

/// Puts the blocks of a list that is printed side by side, under the same headings, one below another.
fn unfold(sheet: &mut Sheet, hints: &Hints) {
    let Some(at) = find_header(&sheet.lines, hints).map(|header| header.at) else {
        return;
    };
    let cells = &sheet.lines[at].cells;
    let first = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    let repeats = |&width: &usize| {
        cells[first..].chunks(width).all(|block| {
            block.starts_with(&cells[first..=first]) && cells[first..].starts_with(block)
        })
    };
    let Some(width) = (1..(cells.len() - first).min(MOST_COLUMNS)).find(repeats) else {
        return;
    };
    for (index, line) in sheet.lines.split_off(at).into_iter().enumerate() {
        let blocks = line.cells.get(first..).unwrap_or_default().chunks(width);
        let blocks = blocks.filter(|block| block.iter().any(|cell| !cell.is_empty()));
        let wanted = if index == 0 { 1 } else { usize::MAX };
        sheet.lines.extend(
            blocks
                .take(wanted)
                .map(|block| Line::new(line.number, block.to_vec())),
        );
    }
    sheet.merges.clear();
}

/// What a table is called when the user must choose between several.
fn title_of(lines: &[Line], hints: &Hints) -> String {
    let first = &lines[find_header(lines, hints).map_or(0, |header| header.at.saturating_sub(1))];
    if first.is_lone() {
        without_bullet(&String::from_iter(first.filled())).to_owned()
    } else {
        msg!("list-table-from-line", line = first.number).to_string()
    }
}

/// A sheet or a table, with its title.
type Found = (String, Result<Roster, RosterError>);
/// The least merit of anything that looks like a list of people.
const LIKELY: u8 = 3;

/// A list with headed names wins over notes and summaries.
fn merit((_, read): &Found) -> u8 {
    let roster = match read {
        Ok(roster) => roster,
        Err(RosterError::Nobody) => return 0,
        Err(RosterError::NoColumn { .. }) => return 1,
        // It may be the list, and nobody should get another in its place.
        Err(_) => return LIKELY + 1,
    };
    let Columns {
        name, rival_names, ..
    } = &roster.columns;
    let mut titles = name
        .iter()
        .chain(rival_names)
        .map(|&column| heading(&roster.title(column)));
    match titles.next() {
        Some(heading) if heading.is_name() || heading == Heading::Person => LIKELY + 1,
        Some(_) if roster.lines.len() > 1 => LIKELY,
        _ => 2,
    }
}

/// The one asked for, or else the likeliest.
fn choose(found: Vec<Found>, asked: Option<usize>) -> Result<(Roster, Choice), RosterError> {
    let best = found.iter().map(merit).max();
    let mut likeliest = (0..found.len()).filter(|&at| Some(merit(&found[at])) == best);
    let first = likeliest
        .clone()
        .find(|&at| found[at].1.is_ok())
        .or(likeliest.clone().next());
    let taken = asked.or(first).ok_or(RosterError::Nobody)?;
    let is_open = asked.is_none() && likeliest.nth(1).is_some();
    let (titles, mut read): (_, Vec<_>) = found.into_iter().unzip();
    Ok((
        read.swap_remove(taken)?,
        Choice {
            titles,
            taken,
            is_open,
        },
    ))
}

fn best_table(mut sheet: Sheet, hints: &Hints) -> Result<Roster, RosterError> {
    let is_named = |column: usize| {
        sheet
            .lines
            .iter()
            .take(LOWEST_HEADER)
            .any(|line| hints.names(line.cell(column)))
    };
    let is_used = |column: &usize| {
        sheet
            .lines
            .iter()
            .any(|line| !line.cell(*column).is_empty())
    };
    let hidden = Vec::from_iter(
        sheet
            .hidden_columns
            .iter()
            .copied()
            .take(MOST_COLUMNS * 4)
            .filter(is_used),
    );
    let unwanted = Vec::from_iter(
        hidden
            .iter()
            .copied()
            .filter(|&column| !hints.has_hidden_columns && !is_named(column)),
    );
    for &column in unwanted.iter().rev() {
        sheet
            .lines
            .iter_mut()
            .for_each(|line| line.remove_column(column));
        sheet
            .merges
            .retain(|merge| *merge.columns.start() != column);
        for merge in &mut sheet.merges {
            let moved = |edge: usize| edge - usize::from(edge >= column);
            merge.columns = moved(*merge.columns.start())..=moved(*merge.columns.end());
        }
    }
    sheet.lines.retain(|line| line.filled().next().is_some());
    if !unwanted.is_empty() {
        let note = msg!("list-hidden-columns");
        sheet.notes.push(note.to_string());
    }

    unfold(&mut sheet, hints);
    let ranges = tables(&sheet.lines);
    let is_only_one = ranges.len() == 1;
    let mut found = Vec::new();
    for table in ranges {
        let title = if is_only_one {
            String::new()
        } else {
            title_of(&sheet.lines[table.clone()], hints)
        };
        found.push((title, sift::roster(&mut sheet, table, hints)));
    }
    if found.iter().any(|table| merit(table) >= LIKELY) {
        found.retain(|table| merit(table) >= LIKELY);
    }
    if hints
        .table
        .is_some_and(|table| !(1..=found.len()).contains(&table))
    {
        return Err(RosterError::NoTable {
            tables: found.len(),
        });
    }
    let (mut roster, tables) = choose(found, hints.table.map(|table| table - 1))?;
    (roster.origin.tables, roster.origin.hidden_columns) = (tables, hidden.len());
    Ok(roster)
}

pub fn best_sheet(mut sheets: Vec<Sheet>, hints: &Hints) -> Result<Roster, RosterError> {
    sheets.retain(|sheet| !sheet.lines.is_empty());
    let asked = hints.sheet.as_ref().map(|name| {
        let is_named =
            |sheet: &Sheet| sheet.name.trim().to_lowercase() == name.trim().to_lowercase();
        sheets.iter().position(is_named).ok_or_else(|| {
            let names = List::of(
                sheets
                    .iter()
                    .filter(|sheet| !sheet.name.is_empty())
                    .map(|sheet| quoted(&sheet.name)),
            );
            let sheet = quoted(name);
            if names.is_empty() {
                RosterError::NoSheets { sheet }
            } else {
                RosterError::NoSheet {
                    sheet,
                    sheets: names,
                }
            }
        })
    });
    let asked = asked.transpose()?;
    let found = sheets
        .into_iter()
        .map(|sheet| (sheet.name.clone(), best_table(sheet, hints)));
    let (mut roster, sheets) = choose(found.collect(), asked)?;
    if sheets.titles.len() > 1 && asked.is_none() && !sheets.is_open {
        let note = msg!(
            "list-one-sheet",
            sheet = quoted(&sheets.titles[sheets.taken])
        );
        roster.notes.push(note.to_string());
    }
    roster.origin.sheets = sheets;
    Ok(roster)
}

//! Turns the lines of a table into people, and notes whatever was passed over or taken on trust.

use super::extent::Extent;
use super::layout::Layout;
use super::table::{Line, Table, UNCALCULATED};
use super::years::{Unit, Years, number};
use super::{
    MOST_PEOPLE, MOST_ROWS, Person, Roster, RosterError, SavedPlace, too_many_people, words,
};
use crate::plain::safe::{for_terminal, quoted};

const LONGEST_NAME: usize = 200;
/// How many lines a message lists before it only counts them.
const MOST_LISTED: usize = 5;

pub fn read(mut table: Table) -> Result<Roster, RosterError> {
    let layout = Layout::find(Extent::find(&table.lines)?)?;
    let Layout {
        header,
        mut name,
        years,
        saved,
    } = layout;
    // "Name" merged over two columns heads given and family names.
    if let (Some(header), &[first]) = (header, &name[..])
        && first + 1 != years
        && table.merges.iter().any(|merge| {
            merge.lines.contains(&header.number) && merge.columns == (first..=first + 1)
        })
    {
        name.push(first + 1);
    }
    let header = header.cloned();
    let layout = Layout {
        header: header.as_ref(),
        name,
        years,
        saved,
    };
    let width = table
        .lines
        .iter()
        .map(|line| line.cells.len())
        .max()
        .unwrap_or(0);
    let mut others: Vec<usize> = (0..width).filter(|&column| !layout.uses(column)).collect();
    table.fill_down(&others)?;

    let extent = Extent::find(&table.lines)?;
    let width = extent
        .body()
        .chain(&header)
        .map(|line| line.cells.len())
        .max()
        .unwrap_or(0);
    others.retain(|&column| column < width);
    // A form's numbered but unused lines hold nothing to lose.
    let is_unused =
        |line: &Line| line.cells.len() == 1 && !layout.uses(0) && number(line.cell(0)).is_some();
    let (asides, lines): (Vec<&Line>, Vec<&Line>) = extent
        .body()
        .filter(|line| !is_unused(line))
        .partition(|line| is_nobody(line, &layout) || is_summary(line, &layout));
    let unit = layout.unit().unwrap_or(Unit::Years);
    let people = all_or_errors(
        lines
            .iter()
            .map(|line| person(line, &layout, unit, &others)),
    )?;
    if people.is_empty() {
        return Err(RosterError::NoStaff);
    } else if people.len() > MOST_PEOPLE {
        return Err(too_many_people());
    }
    let doubtful_titles = extent
        .titles
        .iter()
        .filter(|line| !line.filled().any(words::has_title_word));
    let skipped = skipped_note(
        &doubtful_titles
            .chain(asides)
            .chain(extent.footers)
            .collect::<Vec<_>>(),
    );
    Ok(Roster {
        people,
        main_columns: [layout.name[0], layout.years].map(|column| layout.title(column)),
        other_columns: others.iter().map(|&column| layout.title(column)).collect(),
        notes: years_note(&layout, &others)
            .into_iter()
            .chain(skipped)
            .collect(),
    })
}

/// A remark, or a value filled down too far, on a line with neither a name nor years.
fn is_nobody(line: &Line, layout: &Layout) -> bool {
    let has_room = |header: &Line| line.cells.len() <= header.cells.len();
    layout.header.is_some_and(has_room)
        && layout
            .name
            .iter()
            .chain([&layout.years])
            .all(|&column| line.cell(column).is_empty())
}

fn is_summary(line: &Line, layout: &Layout) -> bool {
    let name = layout
        .name
        .iter()
        .map(|&column| line.cell(column))
        .chain(line.filled())
        .find(|cell| !cell.is_empty());
    let has_a_desk = layout
        .saved
        .is_some_and(|saved| number(line.cell(saved.row)).is_some());
    !has_a_desk
        && name.is_some_and(|name| {
            words::is_summary(name) || layout.header.is_none() && words::is_place(name)
        })
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items
        .len()
        .checked_sub(MOST_LISTED + 1)
        .map(|more| format!("and {} more", more + 1));
    items
        .take(MOST_LISTED)
        .chain(more)
        .collect::<Vec<_>>()
        .join(", ")
}

fn skipped_note(lines: &[&Line]) -> Option<String> {
    let named = |line: &&Line| {
        format!(
            "{} (line {})",
            quoted(line.filled().next().unwrap_or_default()),
            line.number
        )
    };
    (!lines.is_empty()).then(|| format!("not taken for staff: {}", listed(lines.iter().map(named))))
}

fn years_note(layout: &Layout, others: &[usize]) -> Option<String> {
    let title = quoted(&layout.title(layout.years));
    match layout.unit() {
        Some(Unit::Months) => Some(format!("{title} was read as months of service")),
        None if layout.header.is_some() || !others.is_empty() => {
            Some(format!("{title} was read as years of service"))
        }
        _ => None,
    }
}

/// The first error, with the lines of the others, so that a file can be mended in one go.
fn all_or_errors(
    mut people: impl Iterator<Item = Result<Person, (usize, String)>>,
) -> Result<Vec<Person>, RosterError> {
    people
        .by_ref()
        .collect::<Result<_, _>>()
        .map_err(|(line, cause)| {
            let others: Vec<String> = people
                .filter_map(Result::err)
                .map(|(line, _)| format!("line {line}"))
                .collect();
            let also = if others.is_empty() {
                String::new()
            } else {
                format!(" (also wrong: {})", listed(others.into_iter()))
            };
            RosterError::AtLine(line, cause + &also)
        })
}

fn person(
    line: &Line,
    layout: &Layout,
    unit: Unit,
    others: &[usize],
) -> Result<Person, (usize, String)> {
    let at_line = |cause: String| (line.number, cause);
    let (name, years) = name_and_years(line, layout, unit).map_err(at_line)?;
    let kept = others
        .iter()
        .take_while(|&&column| column < line.cells.len());
    Ok(Person {
        name,
        years,
        line: line.number,
        details: kept.map(|&column| line.cell(column).to_owned()).collect(),
        saved_place: saved_place(line, layout).map_err(at_line)?,
    })
}

fn name_and_years(line: &Line, layout: &Layout, unit: Unit) -> Result<(String, Years), String> {
    let parts: Vec<&str> = layout
        .name
        .iter()
        .map(|&column| line.cell(column))
        .filter(|part| !part.is_empty())
        .collect();
    let (name, years) = (parts.join(" "), line.cell(layout.years));
    // "Anna,2,5" under two headings is 2.5 years with its comma unquoted, or 2 years and something else.
    let is_overrun = layout
        .header
        .is_some_and(|header| header.cells.len() == layout.years + 1)
        && number(line.cell(layout.years + 1)).is_some();
    if parts.contains(&UNCALCULATED) || years == UNCALCULATED {
        Err(
            "a formula has no saved value; open the workbook in a spreadsheet and save it again"
                .to_owned(),
        )
    } else if name.is_empty() {
        Err("the name is missing".to_owned())
    } else if for_terminal(&name).chars().count() > LONGEST_NAME {
        // Counted as it is exported, with control characters spelt out, so that a saved chart always opens.
        Err(format!(
            "the name is longer than the limit of {LONGEST_NAME} characters"
        ))
    } else if is_overrun {
        Err("there are more cells than headings; put quotes round a name or number that has a comma".to_owned())
    } else {
        let years =
            Years::parse(years, unit).map_err(|cause| format!("{} {cause}", quoted(&name)))?;
        Ok((name, years))
    }
}

fn saved_place(line: &Line, layout: &Layout) -> Result<Option<SavedPlace>, String> {
    let Some(saved) = layout.saved else {
        return Ok(None);
    };
    let place = |column: usize, most: usize| match (line.cell(column), number(line.cell(column))) {
        ("", _) => Ok(None),
        (_, Some(value)) if value.fract() == 0.0 && (1.0..=most as f64).contains(&value) => {
            Ok(Some(value as usize - 1))
        }
        (cell, _) => Err(format!(
            "{} must be a number from 1 to {most}, not {}",
            layout.title(column),
            quoted(cell)
        )),
    };
    let (row, desk) = (
        place(saved.row, MOST_ROWS)?,
        place(saved.desk, MOST_PEOPLE)?,
    );
    Ok(row.map(|row| SavedPlace { row, desk }))
}

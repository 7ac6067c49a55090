//! Works out where a table's people begin, and which columns hold their names and years.

use super::words::{self, Heading, heading};
use super::years::{is_plausible, quantity};
use super::{Line, RosterError, SAVED_COLUMNS, SPARE_LINES};
use crate::stage::text::safe::quoted;
use std::collections::HashSet;

/// How many people are looked at to tell what a column holds, and how many columns.
const SAMPLE: usize = 500;
const MOST_COLUMNS: usize = 256;

pub struct Layout<'a> {
    pub header: Option<&'a Line>,
    first: usize,
    /// One column, or given and family names.
    pub name: Vec<usize>,
    pub years: usize,
    pub is_saved_chart: bool,
}

fn is_text(cell: &str) -> bool {
    !cell.is_empty() && quantity(cell).is_none()
}

pub fn looks_like_a_person(line: &Line) -> bool {
    line.filled().any(is_plausible) && line.filled().any(is_text)
}

/// How many of the two main columns a line seems to be naming.
pub fn header_strength(line: &Line) -> usize {
    if line.filled().count() < 2 || line.filled().any(|cell| quantity(cell).is_some()) {
        return 0;
    }
    let headings: Vec<Heading> = line.filled().take(MOST_COLUMNS).map(heading).collect();
    let names = [Heading::Name, Heading::Given, Heading::Family, Heading::Person];
    usize::from(names.iter().any(|name| headings.contains(name))) + usize::from(headings.contains(&Heading::Years))
}

/// The header, if there is one, and the index of the first person.
fn find_start(lines: &[Line]) -> Result<(Option<&Line>, usize), RosterError> {
    let top = &lines[..lines.len().min(SPARE_LINES)];
    let first_person = top.iter().position(looks_like_a_person);
    // A title may have a figure beside it, so a plain header counts even below a line that looks like a person.
    let reach = first_person.map_or(top.len(), |first| top.len().min(first + 4));
    let plain = top[..reach].iter().rposition(|line| header_strength(line) == 2);
    let plain = plain.filter(|&at| {
        top[..at]
            .iter()
            .filter(|line| looks_like_a_person(line))
            .all(|line| line.filled().any(|cell| is_text(cell) && words::is_title(cell)))
    });
    let above = &top[..first_person.unwrap_or(top.len())];
    let is_header = |line: &Line| header_strength(line) > 0 && !line.filled().any(words::stands_for_a_figure);
    if let Some(at) =
        plain.or(above.iter().position(|line| header_strength(line) == 2)).or(above.iter().rposition(is_header))
    {
        return Ok((Some(&lines[at]), at + 1));
    }
    // With no header, whatever stands above the first person must be a title. Anything else is kept, to be reported.
    let is_title = |(index, line): (usize, &Line)| {
        let is_set_apart = lines[index + 1].number > line.number + 1;
        let first = line.filled().next().unwrap_or_default();
        if line.filled().count() == 1 { is_set_apart || words::is_title(first) } else { words::is_title(first) }
    };
    let first_person = first_person.ok_or(RosterError::NoStaff)?;
    Ok((None, above.iter().enumerate().position(|line| !is_title(line)).unwrap_or(first_person)))
}

impl<'a> Layout<'a> {
    pub fn find(lines: &'a [Line]) -> Result<Self, RosterError> {
        let (header, first) = find_start(lines)?;
        let is_saved_chart =
            header.is_some_and(|header| header.cells.iter().take(SAVED_COLUMNS.len()).eq(SAVED_COLUMNS));
        let mut layout = Self { header, first, name: vec![2], years: 3, is_saved_chart };
        let sample: Vec<&Line> = layout.body(lines).take(SAMPLE).collect();
        let Some(&first_line) = sample.first() else { return Err(RosterError::NoStaff) };
        if !is_saved_chart {
            let place = header.unwrap_or(first_line);
            layout.years = layout.years_column(&sample).map_err(|cause| place.error(cause))?;
            layout.name = layout.name_columns(&sample).map_err(|cause| place.error(cause))?;
        }
        Ok(layout)
    }

    /// The lines that hold people: not comments, the header again, or a total at the end.
    pub fn body(&self, lines: &'a [Line]) -> impl Iterator<Item = &'a Line> + Clone + use<'a> {
        let (header, body) = (self.header, &lines[self.first..]);
        let has_total =
            !self.is_saved_chart && body.last().is_some_and(|last| last.filled().next().is_some_and(words::is_total));
        body[..body.len() - usize::from(has_total)].iter().filter(move |line| {
            let is_comment = line.cells.len() == 1 && line.cell(0).starts_with('#');
            !is_comment && header.is_none_or(|header| header.cells != line.cells)
        })
    }

    pub fn uses(&self, column: usize) -> bool {
        column == self.years || self.name.contains(&column) || self.is_saved_chart && column < SAVED_COLUMNS.len()
    }

    pub fn title(&self, column: usize) -> String {
        let written = self.header.map(|header| header.cell(column)).filter(|title| !title.is_empty());
        written.map_or_else(|| format!("column {}", column + 1), str::to_owned)
    }

    fn columns(&self, sample: &[&Line], wanted: Heading) -> Vec<usize> {
        let width = sample.iter().chain(&self.header).map(|line| line.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
        (0..width)
            .filter(|&column| self.header.map_or(Heading::Unknown, |header| heading(header.cell(column))) == wanted)
            .collect()
    }

    fn only(&self, columns: &[usize], what: &str, heading: &str) -> Result<usize, String> {
        match *columns {
            [column] => Ok(column),
            [] => Err(format!("no column holds the {what}; head one \"{heading}\"")),
            [first, second, ..] => {
                let (first, second) = (quoted(&self.title(first)), quoted(&self.title(second)));
                Err(format!(
                    "two columns could be the {what}, {first} and {second}; keep one, or head only that one \"{heading}\""
                ))
            }
        }
    }

    fn years_column(&self, sample: &[&Line]) -> Result<usize, String> {
        let holding_years = |columns: &[usize]| keep_where_most(columns, sample, is_plausible);
        let (headed, unheaded) = (self.columns(sample, Heading::Years), self.columns(sample, Heading::Unknown));
        // A headed column is the years even when its cells are wrong, so that they are reported and not passed over.
        let choices =
            [holding_years(&headed), headed, holding_years(&unheaded), keep_where_any(&unheaded, sample, is_plausible)];
        self.only(&choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default(), "years", "Years")
    }

    fn name_columns(&self, sample: &[&Line]) -> Result<Vec<usize>, String> {
        let headed = |wanted| {
            self.columns(sample, wanted).into_iter().filter(|&column| column != self.years).collect::<Vec<_>>()
        };
        let [name, given, family] = [Heading::Name, Heading::Given, Heading::Family].map(headed);
        match (&name[..], &given[..], &family[..]) {
            ([], &[given], &[family]) | (&[given], [], &[family]) | (&[family], &[given], []) => {
                return Ok(vec![given, family]);
            }
            _ => {}
        }
        let is_wordy = |cell: &str| {
            is_text(cell) && cell.contains(char::is_alphabetic) && !cell[cell.ceil_char_boundary(1)..].contains('@')
        };
        let [person, mut unheaded] =
            [Heading::Person, Heading::Unknown].map(|wanted| keep_where_most(&headed(wanted), sample, is_wordy));
        // Teams and job titles repeat, and names hardly do.
        let is_varied = |&column: &usize| {
            4 * sample.iter().map(|line| line.cell(column)).collect::<HashSet<_>>().len() > 3 * sample.len()
        };
        if unheaded.iter().filter(|column| is_varied(column)).count() == 1 {
            unheaded.retain(is_varied);
        }
        let any_text = keep_where_any(&headed(Heading::Unknown), sample, is_text);
        let choices = [name, person, given, family, unheaded, any_text];
        self.only(&choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default(), "names", "Name")
            .map(|column| vec![column])
    }
}

fn keep_where_most(columns: &[usize], sample: &[&Line], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    columns
        .iter()
        .copied()
        .filter(|&column| 2 * sample.iter().filter(|line| fits(line.cell(column))).count() >= sample.len())
        .collect()
}

fn keep_where_any(columns: &[usize], sample: &[&Line], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    columns.iter().copied().filter(|&column| sample.iter().any(|line| fits(line.cell(column)))).collect()
}

//! Works out which lines of a table hold people, and which is its header.

use super::words::{self, Heading, heading};
use super::years::{is_plausible, quantity};
use super::{Line, MOST_COLUMNS, RosterError, SPARE_LINES};

#[derive(Clone, Copy)]
pub struct Extent<'a> {
    pub header: Option<&'a Line>,
    /// The lines above the people, in a list with no header to show where they begin.
    pub titles: &'a [Line],
    body: &'a [Line],
    pub footers: &'a [Line],
}

pub fn is_text(cell: &str) -> bool {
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
    let names = [
        Heading::Name,
        Heading::Given,
        Heading::Family,
        Heading::Person,
    ];
    let has_service = headings
        .iter()
        .any(|heading| matches!(heading, Heading::Service(_)));
    usize::from(names.iter().any(|name| headings.contains(name))) + usize::from(has_service)
}

/// The header, if there is one, and the index of the first person.
fn find_start(lines: &[Line]) -> Result<(Option<&Line>, usize), RosterError> {
    let top = &lines[..lines.len().min(SPARE_LINES)];
    let first_person = top.iter().position(looks_like_a_person);
    // A title may have a figure beside it, so a plain header counts even below a line that looks like a person.
    let reach = first_person.map_or(top.len(), |first| top.len().min(first + 4));
    let plain = top[..reach]
        .iter()
        .rposition(|line| header_strength(line) == 2);
    let plain = plain.filter(|&at| {
        top[..at]
            .iter()
            .filter(|line| looks_like_a_person(line))
            .all(|line| {
                line.filled()
                    .any(|cell| is_text(cell) && words::is_title(cell))
            })
    });
    let above = &top[..first_person.unwrap_or(top.len())];
    let is_header =
        |line: &Line| header_strength(line) > 0 && !line.filled().any(words::stands_for_a_figure);
    if let Some(at) = plain
        .or(above.iter().position(|line| header_strength(line) == 2))
        .or(above.iter().rposition(is_header))
    {
        return Ok((Some(&lines[at]), at + 1));
    }
    // With no header, whatever stands above the first person must be a title. Anything else is kept, to be reported.
    let first_person = first_person.ok_or(RosterError::NoStaff)?;
    let is_double_spaced = top.len() > first_person + 1
        && (first_person..top.len() - 1).all(|at| has_gap_after(lines, at));
    let is_title = |(index, line): (usize, &Line)| {
        let is_set_apart = !is_double_spaced && has_gap_after(lines, index);
        let first = line.filled().next().unwrap_or_default();
        if line.filled().count() == 1 {
            is_set_apart || words::is_title(first)
        } else {
            words::is_title(first)
        }
    };
    Ok((
        None,
        above
            .iter()
            .enumerate()
            .position(|line| !is_title(line))
            .unwrap_or(first_person),
    ))
}

fn has_gap_after(lines: &[Line], index: usize) -> bool {
    lines[index + 1].number > lines[index].number + 1
}

impl<'a> Extent<'a> {
    pub fn find(lines: &'a [Line]) -> Result<Self, RosterError> {
        let (header, first) = find_start(lines)?;
        let (above, below) = lines.split_at(first);
        // A footer says what it is, alone on its line, and stands apart from the last person.
        let is_wordy =
            |line: &&Line| line.filled().count() == 1 && line.filled().all(words::has_title_word);
        let end = below.len() - below.iter().rev().take_while(is_wordy).count();
        let has_footer = (1..below.len()).contains(&end) && has_gap_after(below, end - 1);
        let (body, footers) = below.split_at(if has_footer { end } else { below.len() });
        Ok(Self {
            header,
            titles: if header.is_some() { &[] } else { above },
            body,
            footers,
        })
    }

    /// The lines between title and footer, less comments and repeats of the header.
    pub fn body(self) -> impl Iterator<Item = &'a Line> + Clone {
        self.body.iter().filter(move |line| {
            let is_comment = line.cells.len() == 1 && line.cell(0).starts_with('#');
            !is_comment && self.header.is_none_or(|header| header.cells != line.cells)
        })
    }
}

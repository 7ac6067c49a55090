//! Works out which lines of a table hold people, and which is its header.

use super::table::is_error;
use super::words::{self, Heading, heading};
use super::years::{is_plausible, quantity};
use super::{Line, MOST_COLUMNS, SPARE_LINES, tidy};
use crate::plain::hints::Hints;
use std::cmp::Reverse;
use std::ops::Range;

/// How far down a header may stand in a list with no figures to show where its people begin.
const LOWEST_HEADER: usize = 10;

pub struct Extent {
    pub header: Option<usize>,
    /// Titles lie above it, and footers below.
    pub body: Range<usize>,
}

pub fn is_text(cell: &str) -> bool {
    !cell.is_empty() && quantity(cell).is_none()
}

pub fn looks_like_a_person(line: &Line) -> bool {
    line.filled().any(is_plausible) && line.filled().any(is_text)
}

/// A list copied from a chat or a wiki may also have its fences.
pub fn is_comment(line: &Line) -> bool {
    let text = line.cell(0);
    line.cells.len() == 1 && (text.starts_with('#') || text.starts_with("```")) && !is_error(text)
}

/// How plainly a line names columns. One word that could also be a job title gives only 1.
pub fn header_strength(line: &Line) -> usize {
    if line.filled().count() < 2 || line.filled().any(is_plausible) {
        return 0;
    }
    let weight = |cell: &str| match heading(cell) {
        _ if cell.starts_with(|c: char| c.is_ascii_digit()) => 0,
        Heading::Name | Heading::Given | Heading::Family => 2,
        Heading::Years | Heading::Months | Heading::Start => 2,
        Heading::Person | Heading::VagueYears | Heading::Neither => 1,
        Heading::Unknown => 0,
    };
    line.filled().take(MOST_COLUMNS).map(weight).sum()
}

fn find_header(top: &[Line], hints: &Hints) -> Option<usize> {
    let is_asked_for = |cell: &str| {
        hints
            .headings()
            .any(|asked| tidy(asked).to_lowercase() == cell.to_lowercase())
    };
    if let Some(at) = top.iter().position(|line| line.filled().any(is_asked_for)) {
        return Some(at);
    }
    // A title may have a figure beside it.
    let is_person = |line: &Line| {
        looks_like_a_person(line)
            && !line
                .filled()
                .filter(|cell| is_text(cell))
                .all(words::has_title_word)
    };
    let first_person = top.iter().position(is_person);
    let reach = first_person.unwrap_or(top.len().min(LOWEST_HEADER));
    let is_header = |line: &Line| match header_strength(line) {
        0 => false,
        1 => first_person.is_some() && !line.filled().any(words::stands_for_a_figure),
        _ => true,
    };
    let is_lone_heading = |line: &Line| {
        let is_names = |cell| {
            !words::is_count(cell)
                && matches!(
                    heading(cell),
                    Heading::Name | Heading::Person | Heading::Given | Heading::Family
                )
        };
        first_person.is_none() && line.filled().count() == 1 && line.filled().all(is_names)
    };
    let headers = (0..reach).filter(|&at| is_header(&top[at]));
    let strongest = headers.min_by_key(|&at| Reverse(header_strength(&top[at])));
    strongest.or_else(|| top[..reach].iter().position(is_lone_heading))
}

fn has_gap_after(lines: &[Line], index: usize) -> bool {
    lines
        .get(index + 1)
        .is_some_and(|next| next.number > lines[index].number + 1)
}

/// With no header, only what reads as a title is passed over. Anything else is kept, to be reported.
fn count_titles(top: &[Line]) -> usize {
    let has_figures = top.iter().any(looks_like_a_person);
    let is_double_spaced = top.len() > 2 && (1..top.len() - 1).all(|at| has_gap_after(top, at));
    let is_title = |at: usize| {
        let line = &top[at];
        let first = line.filled().next().unwrap_or_default();
        let is_set_apart =
            line.filled().count() == 1 && !is_double_spaced && has_gap_after(top, at);
        let says_so = if has_figures {
            words::is_title(first)
        } else {
            words::has_title_word(first)
        };
        !looks_like_a_person(line) && (is_set_apart || says_so)
    };
    (0..top.len()).take_while(|&at| is_title(at)).count()
}

impl Extent {
    pub fn find(lines: &[Line], hints: &Hints) -> Self {
        let top = &lines[..lines.len().min(SPARE_LINES)];
        let header = find_header(top, hints);
        let first = header.map_or_else(|| count_titles(top), |at| at + 1);
        // A footer says what it is, alone on its line, and stands apart from the last person.
        let is_wordy =
            |line: &&Line| line.filled().count() == 1 && line.filled().all(words::has_title_word);
        let last = lines.len() - lines[first..].iter().rev().take_while(is_wordy).count();
        let has_footer = last > first && has_gap_after(lines, last - 1);
        Self {
            header,
            body: first..if has_footer { last } else { lines.len() },
        }
    }
}

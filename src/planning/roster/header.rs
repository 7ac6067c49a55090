//! Finds the line that heads a table.

use super::shape::{MOST_COLUMNS, SAMPLE, is_full_name, likeness, profile};
use super::words::{self, Heading, heading};
use super::{Line, dates};
use crate::plain::hints::Hints;

/// How far down a heading line may stand, if only its shape shows what it is.
pub const LOWEST_HEADER: usize = 20;

#[derive(Clone, Copy)]
pub struct Header {
    pub at: usize,
    /// Its words say that it is one, and not only its shape.
    pub is_known: bool,
}

pub fn has_gap_after(lines: &[Line], at: usize) -> bool {
    let next = lines.get(at + 1);
    next.is_some_and(|next| next.number > lines[at].number + 1)
}

/// Sorting can put a line of known headings anywhere. One that is known only by its shape stands above the people.
pub fn find_header(lines: &[Line], hints: &Hints) -> Option<Header> {
    let mut best: Option<(usize, Header)> = None;
    let mut is_above_people = true;
    for (at, line) in lines.iter().enumerate().take(10 * SAMPLE) {
        let kind = |cell: &str| {
            if cell.starts_with(char::is_numeric) {
                Heading::Unknown
            } else {
                heading(cell)
            }
        };
        let kinds = Vec::from_iter(line.filled().take(MOST_COLUMNS).map(kind));
        let count = |fits: fn(Heading) -> bool| kinds.iter().filter(|&&kind| fits(kind)).count();
        let (names, persons) = (
            count(Heading::is_name),
            count(|kind| kind == Heading::Person),
        );
        let known = names + count(|kind| kind != Heading::Unknown);
        let is_asked_for = line.filled().any(|cell| hints.names(cell));
        is_above_people &= at < LOWEST_HEADER;
        if !is_above_people
            && !is_asked_for
            && (names == 0 && (persons == 0 || known < 2) || best.is_some())
        {
            continue;
        }
        let below = lines[at + 1..].iter().chain(&lines[..at]).take(SAMPLE / 4);
        let columns = profile(
            below.filter(|other| other.cells != line.cells && other.is_lone() == line.is_lone()),
        );
        let like = likeness(line, &columns, 0);
        let is_wide = 2 * kinds.len()
            > columns
                .iter()
                .filter(|column| !column.cells.is_empty())
                .count();
        let is_label = line
            .filled()
            .take(1)
            .any(|cell| words::has_title_word(cell) || cell.ends_with(':'));
        // "Oppilas" over full names, beside a word that its column of repeated values does not have.
        let stands_out = || {
            let mut cells = line.cells.iter().zip(&columns);
            cells.any(|(cell, column)| {
                !is_full_name(cell)
                    && column.is_varied()
                    && column.cells.iter().all(|name| is_full_name(name))
            }) && columns.iter().any(|column| !column.is_varied())
        };
        let is_known = if line.is_lone() {
            let is_one_block = || !(at + 1..lines.len()).any(|later| has_gap_after(lines, later));
            let is_title = |above: &Line| {
                above
                    .filled()
                    .any(|cell| words::has_title_word(cell) || cell.contains(char::is_numeric))
            };
            let is_below_titles =
                || at < 3 && (lines[..at].iter().all(is_title) || has_gap_after(lines, at - 1));
            let is_word = !line.filled().any(|cell| cell.contains(char::is_numeric));
            is_word
                && (names > 0 && (at < 3 || line.cell(0).to_lowercase().contains("name"))
                    || persons > 0
                        && is_below_titles()
                        && lines.iter().all(Line::is_lone)
                        && is_one_block())
        } else {
            let dates = line.filled().filter(|cell| dates::is_date(cell)).count();
            // "Friend 1" looks like the ids under it.
            let numbered = line.filled().zip(&kinds).filter(|&(cell, &kind)| {
                kind != Heading::Unknown && cell.ends_with(char::is_numeric)
            });
            names > 0 && 2 * like.agreeing.saturating_sub(dates + numbered.count()) < kinds.len()
                || known >= 2
                    && like.agreeing == 0
                    && (persons > 0 || like.differing > 0 || known == kinds.len())
        };
        let is_table = || {
            2 * lines
                .iter()
                .take(SAMPLE)
                .filter(|other| !other.is_lone())
                .count()
                > lines.len().min(5)
        };
        let is_shaped = is_above_people
            && is_table()
            && !line.is_lone()
            && is_wide
            && like.agreeing == 0
            && (like.differing > 0 || stands_out());
        let score = known + like.differing + kinds.len() + MOST_COLUMNS * usize::from(is_asked_for);
        if (is_known || is_shaped || is_asked_for)
            && !hints.seated_lines.contains(&line.number)
            && best.is_none_or(|(best, _)| score > best)
        {
            best = Some((
                score,
                Header {
                    at,
                    is_known: is_known || is_asked_for,
                },
            ));
        }
        is_above_people &= line.is_lone()
            || !is_wide
            || is_label
            || is_known
            || best.is_some_and(|(_, header)| header.at == at);
    }
    best.map(|(_, header)| header)
}

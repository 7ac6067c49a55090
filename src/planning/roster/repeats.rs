//! Finds lines that may be one person again.

use super::shape::{Shape, profile};
use super::{Line, Reason, Roster};
use crate::plain::hints::Repeated;
use rustc_hash::FxHashMap;

/// Namesakes are common, so a repeat is doubted only where the lines share an id or record events.
pub fn find(roster: &mut Roster, answer: Option<Repeated>) {
    let names = Vec::from_iter(
        roster
            .lines
            .iter()
            .map(|line| roster.written_name(line).to_lowercase()),
    );
    let mut firsts: FxHashMap<&str, &Line> = FxHashMap::default();
    let earlier = names
        .iter()
        .zip(&roster.lines)
        .map(|(name, line)| *firsts.entry(name).or_insert(line));
    let earlier = Vec::from_iter(earlier);
    if firsts.len() == names.len() {
        return;
    }
    let columns = profile(
        earlier
            .iter()
            .zip(&roster.lines)
            .filter(|(first, line)| std::ptr::eq(**first, *line))
            .map(|(_, line)| line),
    );
    let is_id = |at: usize| {
        let column = &columns[at];
        let is_code = column.shape != Some(Shape::Text)
            && column.most(|cell| {
                cell.len() > 2
                    && !cell.contains([':', '/', ' '])
                    && (cell.contains('@') || !cell.contains(['.', ',']))
            });
        is_code
            && !roster.columns.uses(at)
            && column.counts.len() == column.cells.len()
            && column.cells.len() > 1
    };
    let ids = Vec::from_iter((0..columns.len()).filter(|&at| is_id(at)));
    let is_log = columns.iter().any(|column| {
        column.most(|cell| cell.contains(':') && super::dates::is_date(cell)) && column.is_varied()
    });
    // A register has a line for each person on each day.
    let is_day = |cell: &str| cell.len() > 5 && super::dates::is_date(cell);
    let is_register = 2 * firsts.len() <= names.len()
        && ids.is_empty()
        && columns
            .iter()
            .any(|column| column.most(is_day) && !column.is_varied());
    let is_repeat = |((first, line), name): ((&&Line, &Line), &String)| {
        let shares = |&at: &usize| !line.cell(at).is_empty() && line.cell(at) == first.cell(at);
        let is_same = is_register
            || ids.iter().any(shares)
            || is_log
                && !ids
                    .iter()
                    .any(|&at| columns[at].shape == Some(Shape::Address));
        let is_same = answer.map_or(is_same && roster.columns.place.is_none(), |answer| {
            answer == Repeated::Once
        });
        !std::ptr::eq(*first, line) && !name.is_empty() && is_same
    };
    let mut repeats =
        Vec::from_iter(earlier.iter().zip(&roster.lines).zip(&names).map(is_repeat)).into_iter();
    roster.leave_out(Reason::MaybeRepeat, |_| repeats.next() == Some(true));
}

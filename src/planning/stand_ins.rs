//! A pasted list as a recording holds it. Recordings are sent with bug reports, so only headings and names are real.

use super::roster::{Line, Roster, without_remark};
use crate::plain::hints::Hints;
use rustc_hash::FxHashMap;

const UNREADABLE: &str = "\"A pasted text that was not a list\nis left out of this recording";

/// Cells that were alike get the same stand-in, so rules and colours by a column replay as they were.
pub fn masked(text: &str) -> String {
    let Ok(roster) = Roster::read(text.as_bytes(), &Hints::default()) else {
        return UNREADABLE.to_owned();
    };
    let is_name = |column: usize| roster.is_name_or_place(column);
    let mut stand_ins: FxHashMap<String, usize> = FxHashMap::default();
    let mut mask = |line: &Line| {
        let cells =
            line.cells
                .iter()
                .enumerate()
                .map(|(column, cell)| match without_remark(cell) {
                    _ if cell.is_empty() => String::new(),
                    (name, remark) if is_name(column) && remark.is_empty() => name,
                    (name, _) if is_name(column) => format!("{name} (note)"),
                    _ => {
                        let next = stand_ins.len() + 1;
                        format!("V{}", stand_ins.entry(cell.clone()).or_insert(next))
                    }
                });
        Vec::from_iter(cells).join("\t")
    };
    let mut lines = Vec::from_iter(roster.lines.iter().map(|line| (line.number, mask(line))));
    let is_unchanged = lines
        .iter()
        .zip(&roster.lines)
        .all(|((_, masked), line)| *masked == line.cells.join("\t"));
    let is_public = |left| roster.public_label(left) == left.line.cells.concat();
    if is_unchanged && roster.left_out.iter().all(is_public) && roster.origin.saved_rules.is_none()
    {
        return text.to_owned();
    }
    for left in &roster.left_out {
        let label = Some(roster.public_label(left)).filter(|label| !label.is_empty());
        let text = match label {
            _ if left.reason.is_question() => mask(&left.line),
            label => label.unwrap_or_else(|| "# A line is left out.".to_owned()),
        };
        lines.push((left.line.number, text));
    }
    let first_person = roster.lines.first().map_or(0, |line| line.number);
    lines.extend(
        roster
            .has_header()
            .then(|| (first_person.saturating_sub(1), roster.headings.join("\t"))),
    );
    lines.sort_by_key(|&(number, _)| number);
    String::from_iter(lines.into_iter().map(|(_, line)| line + "\n"))
}

//! Files that already say where people sit: a grid of names, and a chart that an earlier release saved.

use super::shape::profile;
use super::table::{Line, Stored};
use super::{LeftOut, Reason, Roster, RosterError, SAVED_COLUMNS, words};

/// Begins the heading that holds the rules of a chart that an earlier release saved.
const SAVED_RULES: &str = "seating rules {";
/// Ends the heading of such a chart's column that has the numbers behind the one before it.
const SAVED_VALUES: &str = " (value)";

/// Each cell is someone at a desk. A column with nobody in it is an aisle.
pub fn grid(mut roster: Roster, lines: Vec<Line>) -> Result<Roster, RosterError> {
    let is_label = |line: &Line| {
        line.filled()
            .all(|cell| words::is_group(cell) || line.is_lone() && words::has_title_word(cell))
    };
    let (labels, rows): (Vec<Line>, Vec<Line>) = lines.into_iter().partition(is_label);
    let used = Vec::from_iter(profile(&rows).iter().map(|column| !column.cells.is_empty()));
    let signs = String::from_iter(used.iter().map(|&is_used| if is_used { 'x' } else { '.' }));
    roster.origin.floor = Some(vec![signs; rows.len()]);
    roster.headings = Vec::from_iter(SAVED_COLUMNS[..3].iter().map(|&title| title.to_owned()));
    (roster.columns.place, roster.columns.name) = (Some([0, 1]), vec![2]);
    roster.lines.clear();
    for (line, row) in rows.iter().zip(1..) {
        let desks = line
            .cells
            .iter()
            .zip(&used)
            .filter(|(_, is_used)| **is_used);
        for ((name, _), desk) in desks.zip(1..).filter(|((name, _), _)| !name.is_empty()) {
            roster.lines.push(Line::new(
                line.number,
                vec![format!("{row}"), format!("{desk}"), name.clone()],
            ));
        }
    }
    let as_title = |line: Line| LeftOut {
        line: Line::new(
            line.number,
            vec![
                String::new(),
                String::new(),
                Vec::from_iter(line.filled()).join(", "),
            ],
        ),
        reason: Reason::Title,
    };
    roster.left_out = labels.into_iter().map(as_title).collect();
    Ok(roster)
}

/// Takes the rules out of the headings, and puts the numbers that have columns of their own back behind their cells.
pub fn unpack_saved(roster: &mut Roster) {
    for column in (1..roster.headings.len()).rev() {
        let heading = roster.headings[column].to_lowercase();
        let is_values =
            heading.strip_suffix(SAVED_VALUES) == Some(&roster.headings[column - 1].to_lowercase());
        if heading.starts_with(SAVED_RULES) {
            roster.origin.saved_rules = roster.headings[column]
                .get(SAVED_RULES.len() - 1..)
                .map(str::to_owned);
        } else if !is_values {
            continue;
        }
        if (column..roster.headings.len()).any(|later| roster.columns.uses(later)) {
            if !is_values {
                roster.headings[column].clear();
            }
            continue;
        }
        roster.headings.remove(column);
        for line in &mut roster.lines {
            let number = line
                .value(column)
                .filter(|_| is_values && line.stored(column - 1).is_none());
            line.remove_column(column);
            line.stored.extend(number.map(|number| Stored {
                column: column - 1,
                number,
                day: None,
            }));
        }
    }
}

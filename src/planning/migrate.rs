//! The rules and notes that earlier releases saved in a chart's CSV file or in a plan.

use super::roster::Roster;
use super::rules::{Rules, RulesError};

/// In a chart of an earlier release, this parts what a user typed as a note from what the check wrote there.
const NOTE_JOINT: &str = " · ";

/// A chart from an earlier release has a column of notes. It has its rules in a heading, unless they were the studio's.
pub fn rules_of_chart(roster: &Roster) -> Result<Option<Rules>, RulesError> {
    let columns = &roster.columns;
    match &roster.origin.saved_rules {
        Some(json) => Rules::from_json(json).map(Some),
        None if columns.place.is_none()
            || columns.note.is_none()
            || roster.column_titled("Years").is_none() =>
        {
            Ok(None)
        }
        None => Ok(Some(
            columns
                .service
                .map_or_else(Rules::default, |_| Rules::studio()),
        )),
    }
}

/// A note without what an earlier release's check wrote there, which cites rules and is out of date.
pub fn typed_note(note: &str) -> String {
    let typed = |part: &'_ str| {
        let rest = if part.starts_with("sits ") && part.contains(", against rule ") {
            closing_of_citation(part).map_or("", |end| &part[end..])
        } else if part.starts_with("is claimed by rule ") {
            let row = part.rsplit_once("and sits in row ").unwrap_or_default().1;
            row.trim_start_matches(|c: char| c.is_ascii_digit())
        } else if ["free to move", "has no desk"].contains(&part) {
            ""
        } else {
            return Some(part.to_owned());
        };
        Some(rest.trim_start_matches([' ', ',', ';', '.']).to_owned())
            .filter(|rest| !rest.is_empty())
    };
    Vec::from_iter(note.split(NOTE_JOINT).filter_map(typed)).join(NOTE_JOINT)
}

/// Where the bracket after the last rule that is cited closes.
fn closing_of_citation(text: &str) -> Option<usize> {
    let start = text.rfind(" and rule ").or(text.find(", against rule "))?;
    let mut depth = 0;
    let end = text[start..].find(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        sign == ')' && depth == 0
    })?;
    Some(start + end + 1)
}

/// Adds the capital and the full stop that notes saved by earlier releases lack. A whole sentence is unchanged.
pub fn sentence(note: &str) -> String {
    let mut letters = note.chars();
    let first = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
    let end = if note.ends_with(['.', '?', '!']) {
        ""
    } else {
        "."
    };
    format!("{first}{}{end}", letters.as_str())
}

/// Ends a stored note before its advice about a command-line flag, which is of no use on screen.
pub fn without_advice(note: &str) -> &str {
    note.split(", or with --").next().unwrap_or(note)
}

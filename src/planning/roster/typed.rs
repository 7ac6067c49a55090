//! A list as someone types it: "Anna – 2 years", "Bill: 2", "3. Charlie (6)", or several to a line.

use super::shape::MOST_COLUMNS;
use super::table::{Sheet, tidy};
use super::years::{is_plausible, quantity};
use super::{MOST_PEOPLE, RosterError, without_remark, words};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const SEPARATORS: [&str; 4] = [" – ", " — ", " - ", ": "];

pub fn read(text: &str) -> Result<Sheet, RosterError> {
    let lines = text.lines().map(with_gaps_marked).zip(1..);
    let lines = Vec::from_iter(
        lines
            .filter(|(line, _)| !line.is_empty())
            .take(2 * MOST_PEOPLE),
    );
    let count = |fits: fn(&str) -> bool| lines.iter().filter(|(line, _)| fits(line)).count();
    // Only then is "Di, 1 year" a slip of the pen, and not a line of CSV.
    let is_dashed = count(|line| has_separator(line) && entry(line).is_some())
        > count(|line| line.contains(", ") && !has_separator(line));
    // In "Guest 1" and "Guest 2" the figure is part of the name.
    let mut stems = lines.iter().filter_map(|(line, _)| Some(entry(line)?[0]));
    let is_series = count(has_separator) == 0
        && stems
            .next()
            .is_some_and(|first| stems.clone().count() > 0 && stems.all(|stem| stem == first));
    let is_numbered = 2 * count(|line| line.starts_with(char::is_numeric)) > lines.len();
    let mut sheet = Sheet::default();
    for (line, number) in &lines {
        let unnumbered = line.trim_start_matches(char::is_numeric).strip_prefix(' ');
        let line = without_bullet(unnumbered.filter(|_| is_numbered).unwrap_or(line));
        // Several names may share the only line, or one such as "Table 1: Al, Bo".
        let (head, rest) = line
            .split_once(": ")
            .filter(|(head, _)| words::is_group(head))
            .unwrap_or(("", line));
        let names = Vec::from_iter(rest.split(if rest.contains("; ") { "; " } else { ", " }));
        let is_run_on = names
            .iter()
            .all(|name| !without_remark(name).0.contains(char::is_numeric))
            && if head.is_empty() {
                lines.len() == 1 && (names.len() > 2 || rest.contains("; "))
            } else {
                names.len() > 1
            };
        let parts = line.split(';').flat_map(|part| part.split(", "));
        let parts = parts.filter(|part| !part.trim().is_empty());
        let entries = parts.map(entry).collect::<Option<Vec<_>>>();
        let people = match entries.or_else(|| Some(vec![entry(line)?])) {
            _ if is_run_on => [head]
                .into_iter()
                .chain(names)
                .map(|name| vec![name])
                .collect(),
            Some(entries) if !is_series => entries.into_iter().map(Vec::from).collect(),
            None if is_dashed && !has_separator(line) => vec![at_last_comma(line)],
            _ => vec![fields(line)],
        };
        for cells in people {
            sheet.push(*number, &cells, Vec::new())?;
        }
    }
    Ok(sheet)
}

/// A tab or a wide gap parts columns, as a dash does.
fn with_gaps_marked(line: &str) -> String {
    let parts = line
        .split('\t')
        .flat_map(|part| part.split("   "))
        .map(tidy);
    parts
        .filter(|part| !part.is_empty())
        .take(MOST_COLUMNS)
        .fold(String::new(), |line, part| {
            let is_parted = line.contains(char::is_alphabetic)
                && !line.ends_with([',', ':'])
                && !line.ends_with(DASHES)
                && !part.starts_with(DASHES);
            tidy(&[line, part].join(if is_parted { SEPARATORS[0] } else { " " }))
        })
}

fn has_separator(text: &str) -> bool {
    SEPARATORS.iter().any(|separator| text.contains(separator))
}

fn at_last_comma(line: &str) -> Vec<&str> {
    let halves = line
        .rsplit_once(", ")
        .filter(|(_, figure)| quantity(figure).is_some());
    halves.map_or_else(|| fields(line), |(name, figure)| vec![name, figure])
}

pub fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_number
        .strip_prefix(['.', ')'])
        .filter(|_| after_number.len() < line.len());
    numbered
        .or(line.strip_prefix(|sign| "-–*•·◦▪●○☐☑✓".contains(sign)))
        .and_then(|rest| rest.strip_prefix(' '))
        .unwrap_or(line)
}

/// A name and the figure that ends the text.
fn entry(text: &str) -> Option<[&str; 2]> {
    let text = text.trim().trim_end_matches([')', ',']);
    let before_unit = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let name = before_unit.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    // A dash that touches the figure and not the name is a minus sign.
    let name = name
        .strip_suffix(['-', '−'])
        .filter(|rest| rest.ends_with([' ', ':', '(']) || rest.ends_with(DASHES))
        .unwrap_or(name);
    let (figure, bare) = (
        &text[name.len()..],
        name.trim_end_matches(|c: char| " :=(".contains(c) || DASHES.contains(&c)),
    );
    // A comma beside the figure, or a second figure, means that this is a line of CSV or has more to it.
    let is_plain = bare.len() < name.len()
        && !bare.ends_with(',')
        && !figure.starts_with(',')
        && !bare.contains(|c: char| c.is_ascii_digit() || c == '"' && bare.starts_with('"'));
    let is_numbered_name = SEPARATORS.contains(&&name[bare.len()..]) && !bare.contains([',', ';']);
    let is_name = !bare.is_empty() && !has_separator(bare) && !words::ends_in_a_hedge(bare);
    // "Staff 2026" is a title.
    let is_parted = &name[bare.len()..] != " " || is_plausible(figure);
    ((is_plain || is_numbered_name) && is_name && is_parted && quantity(figure).is_some())
        .then_some([bare, figure])
}

/// Any other line, split at its separators: "Anna – Design – 2 years", or "Bill – soon" for the message to name him.
fn fields(line: &str) -> Vec<&str> {
    let whole = vec![line.trim_end_matches(DASHES)];
    SEPARATORS.iter().fold(whole, |parts, separator| {
        parts
            .iter()
            .flat_map(|part| part.split(separator))
            .collect()
    })
}

//! A list as someone types it: "Anna – 2 years", "Bill: 2", "3. Charlie (6)", or several to a line.

use super::table::{Table, tidy};
use super::years::quantity;
use super::{RosterError, words};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const SEPARATORS: [&str; 4] = [" – ", " — ", " - ", ": "];

pub fn read(text: &str) -> Result<Table, RosterError> {
    let lines = || {
        text.lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty())
    };
    // Only then is "Di, 1 year" a slip of the pen, and not a line of CSV.
    let dashed = lines()
        .filter(|(line, _)| has_separator(line) && entry(line).is_some())
        .count();
    let is_dashed = dashed
        > lines()
            .filter(|(line, _)| line.contains(", ") && !has_separator(line))
            .count();
    let mut table = Table::default();
    if let [(line, number)] = lines().take(2).collect::<Vec<_>>()[..]
        && line.matches(", ").count() > 1
        && !line.contains(|c: char| c.is_ascii_digit())
    {
        line.split(", ")
            .try_for_each(|name| table.push(number, &[name]))?;
        return Ok(table);
    }
    for (line, number) in lines() {
        let line = tidy(line);
        let line = without_bullet(&line);
        let parts = line
            .split([';'])
            .flat_map(|part| part.split(", "))
            .filter(|part| !part.trim().is_empty());
        match parts
            .map(entry)
            .collect::<Option<Vec<_>>>()
            .or_else(|| entry(line).map(|cells| vec![cells]))
        {
            Some(people) => people
                .iter()
                .try_for_each(|cells| table.push(number, cells))?,
            None if is_dashed && !has_separator(line) => {
                table.push(number, &at_last_comma(line))?
            }
            None => table.push(number, &fields(line))?,
        }
    }
    Ok(table)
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

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_number
        .strip_prefix(['.', ')'])
        .filter(|_| after_number.len() < line.len());
    numbered
        .or(line.strip_prefix(['-', '–', '*', '•']))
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
    ((is_plain || is_numbered_name) && is_name && quantity(figure).is_some())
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

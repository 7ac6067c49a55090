//! A list as someone types it: "Anna – 2 years", "Bill: 2", "3. Charlie (6)", or several to a line.

use super::years::quantity;
use super::{RosterError, Table, tidy};

const DASHES: [char; 4] = ['-', '–', '—', '−'];

pub fn read(text: &str) -> Result<Table, RosterError> {
    let mut table = Table::default();
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let line = tidy(line);
        let line = without_bullet(&line);
        let several: Option<Vec<[&str; 2]>> = line
            .split([';'])
            .flat_map(|part| part.split(", "))
            .filter(|part| !part.trim().is_empty())
            .map(entry)
            .collect();
        for cells in several.unwrap_or_else(|| vec![entry(line).unwrap_or_else(|| halves(line))]) {
            table.push(number, &cells)?;
        }
    }
    Ok(table)
}

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_number.strip_prefix(['.', ')']).filter(|_| after_number.len() < line.len());
    numbered.or(line.strip_prefix(['-', '–', '*', '•'])).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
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
    let (figure, bare) =
        (&text[name.len()..], name.trim_end_matches(|c: char| " :=(".contains(c) || DASHES.contains(&c)));
    // A comma beside the figure, or a second figure, means that this is a line of CSV or has more to it.
    let is_plain = bare.len() < name.len()
        && !bare.ends_with(',')
        && !figure.starts_with(',')
        && !bare.contains(|c: char| c.is_ascii_digit() || c == '"' && bare.starts_with('"'));
    let is_numbered_name = [" – ", " - ", " — ", ": "].contains(&&name[bare.len()..]) && !bare.contains([',', ';']);
    ((is_plain || is_numbered_name) && !bare.is_empty() && quantity(figure).is_some()).then_some([bare, figure])
}

/// A line with no figure, split at its separator if it has one, so that the message can name the person.
fn halves(line: &str) -> [&str; 2] {
    let split = [" – ", " — ", " - ", ": "].into_iter().find_map(|separator| line.rsplit_once(separator));
    split.map_or([line.trim_end_matches(DASHES), ""], |(name, rest)| [name, rest])
}

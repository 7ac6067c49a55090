//! What cells and columns look like, in any language.

use super::years::{number, quantity};
use super::{LONGEST_NAME, Line};
use rustc_hash::FxHashMap;

/// How many lines and columns are looked at to learn a table's shape.
pub const SAMPLE: usize = 200;
pub const MOST_COLUMNS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Letters only, as a name or a heading has.
    Text,
    /// A number, an amount, a date or a time.
    Figure,
    /// "7B", "E104", or one letter.
    Code,
    Address,
}

/// A name cell as the name and whatever was remarked after it: "Al Ek (nut allergy)", "Cy Ng *SEN" or "Di – asthma".
pub fn without_remark(cell: &str) -> (String, String) {
    let (mut name, mut remark, mut depth) = (String::new(), String::new(), 0_usize);
    let is_plain = cell.split(' ').all(|word| {
        !word.starts_with(char::is_lowercase) && word.chars().all(char::is_alphanumeric)
    });
    // The brackets of a formula are part of it.
    if is_plain || cell.starts_with(['=', '+', '-', '@']) {
        return (cell.to_owned(), remark);
    }
    for (at, letter) in cell.char_indices() {
        let rest = &cell[at..];
        // An address, or small words after a full name.
        let is_aside = at < LONGEST_NAME && (letter == ' ' || rest.starts_with(", ")) && {
            let words =
                rest[..rest.floor_char_boundary(LONGEST_NAME)].trim_start_matches([',', ' ']);
            let is_small = words.len() > 4
                && words.starts_with(char::is_lowercase)
                && !words.contains(char::is_uppercase);
            let capitals = name
                .split(' ')
                .filter(|word| word.starts_with(char::is_uppercase));
            words.split(' ').take(1).any(|word| word.contains('@'))
                || is_small && capitals.count() > 1
        };
        let ends_name = "*†#!;".contains(letter)
            || [" - ", " – ", " — ", ": "]
                .iter()
                .any(|sign| rest.starts_with(sign));
        if depth == 0
            && (ends_name || is_aside)
            && name.chars().take(LONGEST_NAME).any(char::is_alphabetic)
        {
            remark.extend([" ", rest]);
            break;
        }
        depth += usize::from("([{<（【".contains(letter));
        if depth == 0 { &mut name } else { &mut remark }.push(letter);
        depth = depth.saturating_sub(usize::from(")]}>）】".contains(letter)));
    }
    if remark.is_empty() || !name.contains(char::is_alphabetic) {
        return (cell.to_owned(), String::new());
    }
    (
        super::tidy(&name).replace(" ,", ","),
        remark.trim().to_owned(),
    )
}

/// A number that may have a currency or a percent sign, and its thousands grouped: "$1,200" or "1 200,50 €".
pub fn amount(cell: &str, decimal: char) -> Option<f64> {
    let is_unit = |c: char| !c.is_ascii_digit() && !"-−.,".contains(c);
    let (sign, rest) = cell
        .strip_prefix(['-', '−', '('])
        .map_or((1.0, cell), |rest| (-1.0, rest));
    let figure = rest.trim_matches(is_unit);
    let (whole, fraction) = figure.rsplit_once(decimal).unwrap_or((figure, ""));
    let mut groups = whole.split([',', '.', ' ', '\'', '’']);
    let digits = groups.next()?.to_owned()
        + &groups
            .map(|group| (group.len() == 3).then_some(group))
            .collect::<Option<String>>()?;
    let letters = rest.chars().filter(|c| c.is_alphabetic()).count();
    let value = number(&format!("{digits}.{fraction}")).filter(|_| letters <= 3)?;
    Some(sign * value)
}

pub fn shape(cell: &str) -> Shape {
    let bare = without_remark(cell).0;
    let has_digit = bare.contains(char::is_numeric);
    if bare.contains('@') && !bare.starts_with('@') && !bare.contains(' ') {
        Shape::Address
    } else if has_digit && (!bare.contains(char::is_alphabetic) || quantity(&bare).is_some()) {
        Shape::Figure
    } else if has_digit || bare.len() == 1 {
        Shape::Code
    } else {
        Shape::Text
    }
}

/// Two or more words, as a given name and a family name are.
pub fn is_full_name(cell: &str) -> bool {
    let bare = without_remark(cell).0;
    let last = bare.rsplit_once([' ', ',']).map(|(_, last)| last);
    last.is_some_and(|last| {
        !last.starts_with(char::is_lowercase) || !bare.contains(char::is_uppercase)
    })
}

/// A column, as the first of its lines show it.
#[derive(Default)]
pub struct Column<'a> {
    pub cells: Vec<&'a str>,
    /// What two thirds of its cells look like.
    pub shape: Option<Shape>,
    pub counts: FxHashMap<&'a str, usize>,
}

impl Column<'_> {
    pub fn most(&self, fits: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| fits(cell)).count() > self.cells.len()
    }

    /// Teams and job titles repeat, and names hardly do.
    pub fn is_varied(&self) -> bool {
        4 * self.counts.len() > 3 * self.cells.len()
    }
}

pub fn profile<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<Column<'a>> {
    let mut columns: Vec<Column> = Vec::new();
    for line in lines.into_iter().take(SAMPLE) {
        let width = line.cells.len().min(MOST_COLUMNS);
        columns.resize_with(columns.len().max(width), Column::default);
        let cells = columns.iter_mut().zip(&line.cells);
        for (column, cell) in cells.filter(|(_, cell)| !cell.is_empty()) {
            column.cells.push(cell);
            *column.counts.entry(cell).or_default() += 1;
        }
    }
    for column in &mut columns {
        let mut shapes = Vec::from_iter(column.cells.iter().map(|cell| shape(cell)));
        shapes.sort_unstable();
        let usual = shapes
            .chunk_by(Shape::eq)
            .find(|alike| 3 * alike.len() >= 2 * shapes.len());
        column.shape = usual.map(|alike| alike[0]);
    }
    columns
}

/// How a line compares with the columns of other lines.
#[derive(Default)]
pub struct Likeness {
    /// Cells that are values of their column's kind, or that their column repeats.
    pub agreeing: usize,
    /// Words, written as headings are, in a column of figures, codes or addresses.
    pub differing: usize,
}

/// `own` is 1 if the columns hold this line too.
pub fn likeness(line: &Line, columns: &[Column], own: usize) -> Likeness {
    let mut likeness = Likeness::default();
    let is_capitalised = line
        .filled()
        .any(|cell| cell.starts_with(char::is_uppercase));
    for (cell, column) in line
        .cells
        .iter()
        .zip(columns)
        .filter(|(cell, _)| !cell.is_empty())
    {
        let kind = shape(cell);
        let holds_values = column.shape.is_some_and(|usual| usual != Shape::Text);
        let is_remark = is_capitalised
            && cell.starts_with(char::is_lowercase)
            && !cell.contains(char::is_uppercase)
            || super::words::stands_for_a_value(cell);
        if column.counts.get(cell.as_str()) > Some(&own)
            || holds_values && (column.shape == Some(kind) || cell.starts_with(char::is_numeric))
        {
            likeness.agreeing += 1;
        } else if holds_values
            && !is_remark
            && cell.starts_with(|c: char| c.is_alphabetic() || c == '(')
        {
            likeness.differing += 1;
        }
    }
    likeness
}

//! Given names, with just enough of the surname to tell people apart.

use unicode_segmentation::UnicodeSegmentation;

/// These are no use without the surname.
const TITLES: [&str; 12] = [
    "mr", "mrs", "ms", "miss", "mx", "dr", "prof", "herr", "frau", "mme", "sr", "sra",
];

/// What someone is called on a desk.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Called {
    pub full: String,
    pub given: String,
    /// The start of the surname, or a namesake's number. It is empty if nobody else has this given name.
    pub addition: String,
}

impl Called {
    pub fn short(&self) -> String {
        format!("{} {}", self.given, self.addition)
            .trim_end()
            .to_owned()
    }
}

/// The given name and the surname of "Given Surname" or "Surname, Given".
fn halves(name: &str) -> (&str, &str) {
    let is_title =
        |word: &str| TITLES.contains(&word.trim_end_matches('.').to_lowercase().as_str());
    let is_initial = |word: &str| word.is_ascii() && word.trim_end_matches('.').len() == 1;
    match (name.split_once(", "), name.split_once(' ')) {
        (Some((surname, given)), _) if !is_initial(given) => (given, surname),
        (None, Some((given, surname))) if !is_title(given) && !is_initial(given) => {
            (given, surname)
        }
        _ => (name, ""),
    }
}

/// How many letters two surnames begin with in common.
fn in_common(one: &str, other: &str) -> usize {
    let pairs = one.graphemes(true).zip(other.graphemes(true));
    pairs
        .take_while(|(one, other)| one.to_lowercase() == other.to_lowercase())
        .count()
}

fn start_of(surname: &str, letters: usize) -> String {
    let start = String::from_iter(surname.graphemes(true).take(letters));
    // A full stop in place of the last letter would save nothing, and half of a number is another number.
    if surname.graphemes(true).count() <= letters + 1 || !start.ends_with(char::is_alphabetic) {
        surname.to_owned()
    } else {
        start + "."
    }
}

pub fn called<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Called> {
    called_with_given(names.map(|name| (name, "")))
}

/// Each name comes with the cell that holds its given names, such as "María José", or with nothing.
pub fn called_with_given<'a>(names: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Called> {
    let split = |(name, given): (&'a str, &'a str)| {
        let surname = name
            .strip_prefix(given)
            .and_then(|rest| rest.strip_prefix(' '))
            .filter(|_| given.contains(' '));
        (
            name,
            surname.map_or_else(|| halves(name), |surname| (given, surname)),
        )
    };
    let names = Vec::from_iter(names.map(split));
    let mut order = Vec::from_iter(names.iter().enumerate().map(
        |(place, (_, (given, surname)))| (given.to_lowercase(), surname.to_lowercase(), place),
    ));
    order.sort();
    let mut called = vec![Called::default(); names.len()];
    for sharing in order.chunk_by(|one, next| one.0 == next.0) {
        let surnames = Vec::from_iter(sharing.chunk_by(|one, next| one.1 == next.1));
        for (index, namesakes) in surnames.iter().enumerate() {
            let neighbours = [index.wrapping_sub(1), index + 1]
                .into_iter()
                .filter_map(|other| surnames.get(other));
            let needed = neighbours
                .map(|other| in_common(&namesakes[0].1, &other[0].1) + 1)
                .max();
            for (&(.., place), number) in namesakes.iter().zip(1..) {
                let (full, (given, surname)) = names[place];
                let start = needed
                    .map(|letters| start_of(surname, letters))
                    .unwrap_or_default();
                let number = if namesakes.len() > 1 {
                    format!(" ({number})")
                } else {
                    String::new()
                };
                called[place] = Called {
                    full: format!("{full}{number}"),
                    given: given.to_owned(),
                    addition: format!("{start}{number}").trim_start().to_owned(),
                };
            }
        }
    }
    called
}

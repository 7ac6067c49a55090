//! A list that holds several classes.

use super::Roster;
use rustc_hash::FxHashSet;

const CLASS_WORDS: [&str; 14] = [
    "class",
    "form",
    "section",
    "period",
    "homeroom",
    "tutor",
    "reg",
    "registration",
    "klasse",
    "klas",
    "classe",
    "clase",
    "grupo",
    "turma",
];

/// More values than this are not classes.
pub const MOST_CLASSES: usize = 200;

impl Roster {
    /// Each different value of a column once, whatever its capitals, in the order of the list.
    pub fn values_of(&self, column: usize) -> Vec<&str> {
        let mut seen = FxHashSet::default();
        let cells = self.lines.iter().map(|line| line.cell(column));
        cells
            .filter(|cell| seen.insert(cell.to_lowercase()))
            .collect()
    }

    /// Whether a column's values could each be a class.
    pub fn can_split_by(&self, column: usize) -> bool {
        let count = self.values_of(column).len();
        !self.is_name_or_place(column)
            && (2..=MOST_CLASSES).contains(&count)
            && count < self.lines.len()
    }

    /// The column that says which class each person is in, if there is more than one class.
    pub fn class_column(&self) -> Option<usize> {
        let is_class = |heading: &str| {
            let heading = heading.to_lowercase();
            heading == "group"
                || heading
                    .split(|letter: char| !letter.is_alphabetic())
                    .any(|word| CLASS_WORDS.contains(&word))
        };
        (0..self.headings.len())
            .find(|&column| is_class(&self.headings[column]) && self.can_split_by(column))
    }

    /// Only the people who have this value. It holds no line of any other class.
    pub fn part(&self, column: usize, value: &str) -> Self {
        let value = value.to_lowercase();
        let lines = self
            .lines
            .iter()
            .filter(|line| line.cell(column).to_lowercase() == value)
            .cloned()
            .collect();
        Self {
            headings: self.headings.clone(),
            lines,
            columns: self.columns.clone(),
            today: self.today,
            ..Self::default()
        }
    }
}

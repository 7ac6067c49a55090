//! What a reader is told beside the bytes of a file.

use encoding_rs::Encoding;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum DateOrder {
    Dmy,
    Mdy,
}

/// How many people a name stands for when it is on several lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Repeated {
    Once,
    Each,
}

/// Whatever is left out, the reader works out for itself.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub today: Date,
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
    /// Counted from 1, among the sheet's tables of people.
    pub table: Option<usize>,
    /// Every cell is a person, placed as their desk is.
    pub is_grid: bool,
    pub has_hidden_columns: bool,
    /// Several are joined, as given and family names are.
    pub name_columns: Vec<String>,
    pub years_column: Option<String>,
    pub start_column: Option<String>,
    /// The columns that go into exports.
    pub kept_columns: Vec<String>,
    pub dates: Option<DateOrder>,
    pub repeated: Option<Repeated>,
    pub seated_lines: Vec<usize>,
    pub skipped_lines: Vec<usize>,
    /// The lines whose remarks are shown with their names.
    pub remark_lines: Vec<usize>,
    pub has_studio_rules: bool,
}

impl Hints {
    pub fn on(today: Date) -> Self {
        Self {
            today,
            ..Self::default()
        }
    }

    /// Whether the user has called a column by this heading.
    pub fn names(&self, heading: &str) -> bool {
        let named = (self.name_columns.iter().chain(&self.kept_columns))
            .chain(&self.years_column)
            .chain(&self.start_column);
        named
            .into_iter()
            .any(|named| named.trim().to_lowercase() == heading.to_lowercase())
    }
}

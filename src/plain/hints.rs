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

/// Whatever is left out, the reader works out for itself.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub today: Date,
    pub encoding: Option<&'static Encoding>,
    /// Several are joined, as given and family names are.
    pub name_columns: Vec<String>,
    pub years_column: Option<String>,
    pub start_column: Option<String>,
    pub dates: Option<DateOrder>,
}

impl Hints {
    pub fn on(today: Date) -> Self {
        Self {
            today,
            ..Self::default()
        }
    }

    pub fn headings(&self) -> impl Iterator<Item = &String> {
        self.name_columns
            .iter()
            .chain(&self.years_column)
            .chain(&self.start_column)
    }
}

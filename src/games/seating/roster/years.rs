//! Years of service, as people write them.

use crate::stage::text::safe::quoted;

/// Nobody has served longer, so a larger number is a date or some other column.
const LONGEST_SERVICE: f64 = 100.0;
pub const UNITS: [&str; 13] =
    ["years", "year", "yrs", "yr", "y", "jahre", "jahr", "ans", "an", "años", "año", "anni", "jaar"];

/// Finite, and from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Years(pub f64);

/// A plain decimal number, with a point or a comma.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace('−', "-");
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    // `parse` alone would also take "inf", "NaN" and "1e9".
    digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.').then(|| text.parse().ok())?
}

/// A number that may have a word for years after it.
pub fn quantity(text: &str) -> Option<f64> {
    let figure = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '.' || c == ' ');
    let unit = text[figure.len()..].trim_matches(['.', ' ']).to_lowercase();
    let unit = unit.strip_suffix(" of service").unwrap_or(&unit);
    (unit.is_empty() || UNITS.contains(&unit)).then(|| number(figure))?
}

pub fn is_plausible(text: &str) -> bool {
    quantity(text).is_some_and(|value| value <= LONGEST_SERVICE)
}

impl Years {
    /// The error continues a sentence that begins with the person's name.
    pub fn parse(text: &str) -> Result<Self, String> {
        match quantity(text) {
            None if text.is_empty() => Err("has no years of service: they are missing".to_owned()),
            None => Err(format!("has {} for years, which is not a number", quoted(text))),
            Some(value) if value < 0.0 => Err(format!("has negative years: {}", quoted(text))),
            Some(value) if value > LONGEST_SERVICE => {
                Err(format!("has {} for years, past the limit of {LONGEST_SERVICE}", quoted(text)))
            }
            Some(value) => Ok(Self(value.abs())),
        }
    }
}

//! Years of service, as people write them.

use super::{LineError, Measure};
use serde::{Deserialize, Serialize};

/// Nobody has served longer, so a larger number is a date or some other column.
const LONGEST_SERVICE: f64 = 100.0;
const YEAR_WORDS: &str = "years year year(s) yrs yr y jahre jahr ans an años año anos anni jaar";
pub const MONTH_WORDS: &str =
    "months month month(s) mos mo mths mth m monate monat mois meses mes mesi maanden";
const DAY_WORDS: &str = "days day day(s) d";

/// Finite, and from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Years(pub f64);

/// A decimal number, with a point or a comma.
pub fn number(text: &str) -> Option<f64> {
    if let Ok(whole) = text.parse::<u32>() {
        return Some(whole.into());
    }
    let text = text.trim().replace(',', ".").replace('−', "-");
    // `parse` alone would also take "inf", "NaN" and a code such as "1e9". Spreadsheets sign their exponents.
    let is_plain = text
        .replace("E+", "")
        .replace("E-", "")
        .bytes()
        .all(|byte| b"0123456789.+-".contains(&byte));
    text.parse()
        .ok()
        .filter(|value: &f64| is_plain && value.is_finite())
}

/// Whether a number could as well be in thousands as have three decimals: "52,000" or "52.500".
pub fn may_be_thousands(text: &str) -> bool {
    text.trim_start_matches('-')
        .split_once([',', '.'])
        .is_some_and(|(before, after)| {
            let is_grouped =
                (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3;
            is_grouped && (text.contains(',') || after.ends_with('0'))
        })
}

/// A number, or a span such as "2 years", "2½ yrs" or "1 year, 6 months", in years.
pub fn quantity(text: &str) -> Option<f64> {
    number(text.trim_end_matches('.')).or_else(|| span(text))
}

fn span(text: &str) -> Option<f64> {
    if !text.starts_with(|c: char| c.is_numeric() || "-−+.".contains(c)) {
        return None;
    }
    let text = text
        .to_lowercase()
        .replace(" of service", "")
        .replace(" and ", " ")
        .replace(" ½", "½");
    let text = text
        .replace('½', ".5")
        .replace('¼', ".25")
        .replace('¾', ".75");
    let (mut rest, mut total) = (text.as_str(), 0.0);
    // Each unit comes once, largest first.
    let mut units = [(YEAR_WORDS, 1.0), (MONTH_WORDS, 12.0), (DAY_WORDS, 365.25)].into_iter();
    while let Some(figure_end) = rest.find(char::is_alphabetic) {
        let word_end = rest[figure_end..]
            .find(|c: char| c.is_ascii_digit())
            .map_or(rest.len(), |at| figure_end + at);
        let word = rest[figure_end..word_end].trim_end_matches([' ', ',', '.']);
        let (_, in_a_year) =
            units.find(|(words, _)| words.split(' ').any(|known| known == word))?;
        let value = number(&rest[..figure_end])?;
        total += if in_a_year == 1.0 {
            value
        } else {
            hundredths(value / in_a_year)
        };
        rest = &rest[word_end..];
    }
    match rest {
        "" => Some((total * 1e6).round() / 1e6),
        _ if rest.len() == text.len() => number(rest),
        _ => None,
    }
}

/// Rounded toward zero, so that nobody reaches a threshold early.
fn hundredths(years: f64) -> f64 {
    (years * 100.0).trunc() / 100.0
}

pub fn is_plausible(text: &str) -> bool {
    quantity(text).is_some_and(|value| value <= LONGEST_SERVICE)
}

impl Years {
    /// `name` gives the person's name for an error.
    pub fn parse(
        text: &str,
        stored: Option<f64>,
        measure: Measure,
        name: impl Fn() -> String,
    ) -> Result<Self, LineError> {
        // A workbook's format may round the number, or give it a unit.
        let unit = stored.and(text.rsplit_once(' ')).unwrap_or_default().1;
        let has_word = |list: &str| list.split(' ').any(|known| known == unit.to_lowercase());
        let value = match stored.or_else(|| number(text)) {
            Some(months) if measure == Measure::Months || has_word(MONTH_WORDS) => {
                Some(hundredths(months / 12.0))
            }
            Some(days) if has_word(DAY_WORDS) => Some(hundredths(days / 365.25)),
            bare => bare.or_else(|| quantity(text)),
        };
        match value {
            None => Err(LineError::YearsNotANumber { name: name() }),
            Some(..0.0) => Err(LineError::NegativeYears { name: name() }),
            Some(value @ ..=LONGEST_SERVICE) => Ok(Self(value.abs())),
            Some(_) => Err(LineError::TooManyYears {
                name: name(),
                limit: LONGEST_SERVICE as u32,
            }),
        }
    }
}

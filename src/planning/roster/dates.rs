//! Dates as people and their programs write them.

use super::words::words;
use crate::plain::hints::DateOrder;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use std::cmp::Ordering;

/// How each month's name begins, in the languages whose headings are known.
const MONTHS: [&str; 12] = [
    "jan ene gen",
    "feb fev",
    "mar maa mrt mrz",
    "apr avr abr",
    "may mai mei mag maj",
    "jun juin giu",
    "jul juil lug",
    "aug aou ago",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dez dic des",
];
/// A spreadsheet's count of days, from 1950 to 2100, which a CSV may hold in place of a date.
const SERIALS: std::ops::Range<i32> = 18_264..73_051;
/// Where only the form of a date matters, any day will do for today.
const ANY_DAY: Date = date(2025, 1, 1);

/// The last such word counts, since "mardi" and "martes" come before the month.
fn named_month(text: &str) -> Option<i32> {
    let month_of = |word: &String| {
        MONTHS
            .iter()
            .position(|month| month.split(' ').any(|start| word.starts_with(start)))
    };
    words(text)
        .iter()
        .rev()
        .find_map(month_of)
        .map(|index| index as i32 + 1)
}

fn without_time(text: &str) -> &str {
    match text.find(':') {
        Some(colon) => text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()),
        None => text,
    }
}

/// A month or a year alone stands for its first day.
pub fn parse(text: &str, order: DateOrder, today: Date) -> Option<Date> {
    let text = without_time(text).trim_end_matches(".0");
    let figures = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|figure| !figure.is_empty());
    let numbers: Vec<i32> = figures
        .map(|figure| figure.parse().ok())
        .collect::<Option<_>>()?;
    let is_bare = text.bytes().all(|byte| byte.is_ascii_digit());
    let is_day_first = order == DateOrder::Dmy || text.matches('.').count() >= 2;
    let (year, month, day) = match (&numbers[..], named_month(text)) {
        (&[year @ 1000..10_000, day], Some(month)) | (&[day, year], Some(month)) => {
            (year, month, day)
        }
        (&[year], Some(month)) => (year, month, 1),
        (&[year @ 1000..10_000, month, day], None) => (year, month, day),
        (&[day, month, year], None) if is_day_first => (year, month, day),
        (&[month, day, year], None) => (year, month, day),
        (&[year @ 1000..10_000, month] | &[month, year @ 1000..10_000], None) => (year, month, 1),
        (&[year @ 1900..2200], None) if is_bare => (year, 1, 1),
        (&[serial], None) if is_bare && SERIALS.contains(&serial) => {
            return date(1899, 12, 30).checked_add(serial.days()).ok();
        }
        (&[packed @ 19_000_000..22_000_000], None) if is_bare => {
            (packed / 10_000, packed / 100 % 100, packed % 100)
        }
        _ => return None,
    };
    let year = match year {
        0..100 if 2000 + year <= i32::from(today.year()) + 1 => 2000 + year,
        0..100 => 1900 + year,
        1900..2200 => year,
        _ => return None,
    };
    Date::new(year as i16, month.try_into().ok()?, day.try_into().ok()?).ok()
}

pub fn is_date(text: &str) -> bool {
    [DateOrder::Dmy, DateOrder::Mdy]
        .into_iter()
        .any(|order| parse(text, order, ANY_DAY).is_some())
}

/// The order in which more of these can be read.
pub fn order_of<'a>(cells: impl Iterator<Item = &'a str>) -> Option<DateOrder> {
    let fits = |cell, order| i32::from(parse(cell, order, ANY_DAY).is_some());
    let numeric = cells
        .filter(|cell| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(['/', '-']));
    let lead: i32 = numeric
        .map(|cell| fits(cell, DateOrder::Dmy) - fits(cell, DateOrder::Mdy))
        .sum();
    match lead.cmp(&0) {
        Ordering::Greater => Some(DateOrder::Dmy),
        Ordering::Less => Some(DateOrder::Mdy),
        Ordering::Equal => None,
    }
}

/// Someone who has yet to start has none.
pub fn completed_years(start: Date, today: Date) -> i16 {
    let is_before_anniversary = (today.month(), today.day()) < (start.month(), start.day());
    (today.year() - start.year() - i16::from(is_before_anniversary)).max(0)
}

//! Dates in words.

use crate::words::{Message, msg};
use jiff::civil::Date;

fn month(day: Date) -> Message {
    msg!("date-month", month = day.month())
}

pub fn day_and_month(date: Date) -> Message {
    msg!("date-day-and-month", day = date.day(), month = month(date))
}

pub fn with_weekday(date: Date) -> Message {
    let weekday = msg!("date-weekday", day = date.weekday().to_monday_one_offset());
    msg!("date-with-weekday", weekday, date = day_and_month(date))
}

pub fn in_full(date: Date) -> Message {
    msg!(
        "date-with-year",
        date = with_weekday(date),
        year = date.year()
    )
}

pub fn month_and_year(date: Date) -> Message {
    msg!("date-with-year", date = month(date), year = date.year())
}

pub fn with_year(date: Date) -> Message {
    msg!(
        "date-with-year",
        date = day_and_month(date),
        year = date.year()
    )
}

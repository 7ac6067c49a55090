//! Dates in words.

use crate::words::{Message, msg};
use jiff::civil::Date;

fn month(day: Date) -> Message {
    msg!("arcade-month", month = day.month())
}

pub fn day_and_month(date: Date) -> Message {
    msg!(
        "arcade-day-and-month",
        day = date.day(),
        month = month(date)
    )
}

pub fn with_weekday(date: Date) -> Message {
    let weekday = msg!(
        "arcade-weekday",
        day = date.weekday().to_monday_one_offset()
    );
    msg!("arcade-with-weekday", weekday, date = day_and_month(date))
}

pub fn in_full(date: Date) -> Message {
    msg!(
        "arcade-with-year",
        date = with_weekday(date),
        year = date.year()
    )
}

pub fn month_and_year(date: Date) -> Message {
    msg!("arcade-with-year", date = month(date), year = date.year())
}

//! Numbers as the language in use writes them. Digits are never grouped, because many numbers are codes to be typed.

use super::msg;

pub fn decimal(value: impl Into<f64>, places: usize) -> String {
    format!("{:.places$}", value.into()).replace('.', &msg!("number-decimal-mark").text())
}

/// What a spreadsheet expects between cells: a semicolon, wherever the comma is the decimal mark.
pub fn cell_separator() -> u8 {
    if msg!("number-decimal-mark").text() == "," {
        b';'
    } else {
        b','
    }
}

//! Why a list cannot be read.

use super::MOST_PEOPLE;
use crate::plain::encoding::NotText;
use crate::words::{List, Message, messages};

messages! {
    pub enum RosterError {
        Nobody = "list-nobody",
        TooLong { thousands: usize } = "list-too-long",
        TooManyCells { millions: usize } = "list-too-many-cells",
        Text { cause: NotText } = "planning-cause",
        NotCsv { cause: String } = "list-not-csv",
        NotAWorkbook { cause: String } = "list-not-a-workbook",
        LargeWorkbook = "list-large-workbook",
        LargeUnpacked { limit: u64 } = "list-large-unpacked",
        NoSheet { sheet: String, sheets: List } = "list-no-sheet",
        NoSheets { sheet: String } = "list-no-sheets",
        NoTable { tables: usize } = "list-no-table",
        NoColumn { column: String, columns: List } = "list-no-column",
        NoLine { line: usize } = "list-no-line",
        NotAChart = "list-not-a-chart",
        AtLine { line: usize, cause: LineError } = "planning-at-line",
        AtLines { line: usize, cause: LineError, count: usize, others: List } = "list-at-lines",
    }
}

impl RosterError {
    pub(super) const TOO_LONG: Self = Self::TooLong {
        thousands: MOST_PEOPLE / 1000,
    };
}

messages! {
    /// What is wrong on one line. It quotes names and headings, but no other cell except a spreadsheet's error code.
    pub enum LineError {
        OpenQuote = "list-open-quote",
        ExtraCells = "list-extra-cells",
        Uncalculated = "list-uncalculated",
        ErrorCell { code: String } = "list-error-cell",
        NoName = "list-no-name",
        LongName { limit: usize } = "list-long-name",
        NoYears { name: String } = "list-no-years",
        FailedYears { name: String, cause: Message } = "list-failed-years",
        NotDays { column: String, names: List } = "list-not-days",
        YearsNotANumber { name: String } = "list-years-not-a-number",
        NegativeYears { name: String } = "list-negative-years",
        TooManyYears { name: String, limit: u32 } = "list-too-many-years",
        StartNotADate { name: String } = "list-start-not-a-date",
        BadPlace { column: String, limit: usize } = "list-bad-place",
        NeededCell { column: String, cause: Message } = "list-needed-cell",
        NotANumber { column: String } = "list-not-a-number",
        UnclearNumber { column: String } = "list-unclear-number",
        RepeatedId { first: usize } = "list-repeated-id",
    }
}

impl LineError {
    pub fn at(self, line: usize) -> RosterError {
        RosterError::AtLine { line, cause: self }
    }
}

impl From<NotText> for RosterError {
    fn from(cause: NotText) -> Self {
        Self::Text { cause }
    }
}

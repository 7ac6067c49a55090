//! Why rules cannot be used.

use crate::plain::encoding::NotText;
use crate::planning::chart::Desk;
use crate::planning::floor::FloorError;

use crate::words::{List, Message, messages};

messages! {
    pub enum RulesError {
        AtLine { line: usize, cause: Message } = "planning-at-line",
        Text { cause: NotText } = "planning-cause",
        Floor { cause: FloorError } = "planning-cause",
        TooLarge { limit: u64 } = "planning-rules-too-large",
        Unreadable { cause: String } = "planning-rules-unreadable",
        UnknownKey { key: String, keys: List } = "planning-unknown-key",
        MissingKey { key: String } = "planning-missing-key",
        MisplacedKey { key: &'static str } = "planning-misplaced-key",
        NotANumber = "planning-not-a-number",
        NotWhole = "planning-not-whole",
        NotWholeNumbers = "planning-not-whole-numbers",
        SingleBrackets = "planning-single-brackets",
        NotAList = "planning-not-a-list",
        DamagedHeading { character: usize } = "planning-damaged-heading",
        TwoRooms = "planning-two-rooms",
        RowCount { limit: usize } = "planning-row-count",
        TooManyRowRules { limit: usize } = "planning-too-many-row-rules",
        TooManyRules { limit: usize } = "planning-too-many-rules",
        DeskCounts { limit: usize, rows: usize } = "planning-desk-counts",
        NotALanguage { language: String } = "planning-not-a-language",
        NotAFilter = "planning-not-a-filter",
        NoSuchRow { row: usize, rows: usize } = "planning-no-such-row",
        NoSuchDesk { desk: Desk } = "planning-no-such-desk",
        DeskZero = "planning-desk-zero",
        NeedsRow = "planning-needs-row",
        NeedsPeople = "planning-needs-people",
        NeedsGroup { key: &'static str } = "planning-needs-group",
        NeedsTest = "planning-needs-test",
        NotFinite = "planning-not-finite",
        EmptyRange = "planning-empty-range",
        NoYears = "planning-no-years",
        NoColumn { column: String, columns: List } = "planning-no-column",
        NotListed { name: String } = "planning-not-listed",
        SharedName { name: String } = "planning-shared-name",
        EmptyFilter = "planning-empty-filter",
        NotOnePreference = "planning-not-one-preference",
        TooManyPreferences { limit: usize } = "planning-too-many-preferences",
        BadDistance { limit: usize } = "planning-bad-distance",
        RepeatedDesk { desk: Desk } = "planning-repeated-desk",
        RepeatedLabel { label: String } = "planning-repeated-label",
        LabelLength { limit: usize } = "planning-label-length",
        TooManyFixtures { limit: usize } = "planning-too-many-fixtures",
        FixtureOutside = "planning-fixture-outside",
        FixtureOnDesk { desk: Desk } = "planning-fixture-on-desk",
        UnknownChoice { choices: List } = "planning-unknown-choice",
    }
}

impl RulesError {
    pub fn at(self, line: usize) -> Self {
        Self::AtLine {
            line,
            cause: self.into(),
        }
    }
}

impl From<NotText> for RulesError {
    fn from(cause: NotText) -> Self {
        Self::Text { cause }
    }
}

impl From<FloorError> for RulesError {
    fn from(cause: FloorError) -> Self {
        Self::Floor { cause }
    }
}

//! Why the planner refuses an action.

use crate::words::{Message, messages};

messages! {
    pub enum PlannerError {
        /// A file, a list, a rule or a room was refused, and `cause` says why.
        Planning { cause: Message } = "planner-cause",
        RulesDoNotFit { cause: Message } = "planner-rules-kept",
        RowsCannotBeEdited { cause: Message } = "planner-choose-a-layout",
        NothingChosen = "planner-nothing-chosen",
        TooFewPeople = "planner-too-few-people",
        NotANumber = "planner-not-a-number",
        NobodyChosen = "planner-nobody-chosen",
        NoName = "planner-no-name",
        ListIsFull { limit: usize } = "planner-list-is-full",
        NoDeskPicked = "planner-no-desk-picked",
        StillSearching = "planner-save-after-search",
    }
}

impl PlannerError {
    pub fn because(cause: impl Into<Message>) -> Self {
        Self::Planning {
            cause: cause.into(),
        }
    }
}

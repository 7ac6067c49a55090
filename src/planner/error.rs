//! Why the planner refuses an action.

use crate::planning::file_error::FileError;
use crate::planning::floor::FloorError;
use crate::planning::plan::Mismatch;
use crate::planning::seating_plan::PlanError;
use crate::words::{Message, messages};

messages! {
    pub enum PlannerError {
        /// A file, a list, a rule or a room was refused, and `cause` says why.
        Planning { cause: Message } = "planner-cause",
        NothingChosen = "planner-nothing-chosen",
        TooFewPeople = "planner-too-few-people",
        NotANumber = "planner-not-a-number",
        NoPeople = "planner-no-people-yet",
        NoName = "planner-no-name",
        NoDeskPicked = "planner-no-desk-picked",
        RoomNameTaken { name: String } = "planner-room-name-taken",
        StillSearching = "planner-still-searching",
        ListNotChecked = "planner-list-not-checked",
        NothingToUndo = "planner-nothing-to-undo",
        NothingToRedo = "planner-nothing-to-redo",
        NothingToReset = "planner-nothing-to-reset",
        NothingToFix = "planner-nothing-to-fix",
        NothingBetter = "planner-nothing-better",
        SameChart = "planner-same-chart",
        NobodyPicked = "planner-nobody-picked",
        NobodyToPin = "planner-nobody-to-pin",
        NotSeated = "planner-not-seated",
        RowIsFull = "planner-row-is-full",
        RowsHaveNoGaps = "planner-rows-have-no-gaps",
        AlreadyKept = "planner-already-kept",
        LastPage = "planner-last-page-kind",
        NoColumns = "planner-no-columns",
        NeedsColumn = "planner-needs-column",
        SamePreference = "planner-same-preference",
        NoDeskSelected = "planner-no-desk-selected",
        NothingToErase = "planner-nothing-to-erase",
        EdgeOfRoom = "planner-edge-of-room",
        Damaged = "planner-damaged-plan",
    }
}

impl PlannerError {
    pub fn because(cause: impl Into<Message>) -> Self {
        Self::Planning {
            cause: cause.into(),
        }
    }
}

impl From<PlanError> for PlannerError {
    fn from(error: PlanError) -> Self {
        Self::because(error)
    }
}

impl From<Mismatch> for PlannerError {
    fn from(error: Mismatch) -> Self {
        Self::because(error)
    }
}

impl From<FileError> for PlannerError {
    fn from(error: FileError) -> Self {
        Self::because(error)
    }
}

impl From<FloorError> for PlannerError {
    fn from(error: FloorError) -> Self {
        Self::because(error)
    }
}

//! Why a plan refuses a change.

use crate::planning::floor::FloorError;
use crate::planning::plan::Mismatch;
use crate::words::{Message, messages};

messages! {
    pub enum PlanError {
        Misfit { cause: Message } = "planning-cause",
        TooManyPeople { limit: usize } = "planning-plan-too-many",
        NoSpace = "planning-no-space",
        NoNumber = "planning-no-number",
        NoLabels = "planning-no-labels",
        NoName = "planning-type-a-name",
        HeadingTaken { heading: String } = "planning-heading-taken",
        ColumnInUse { heading: String } = "planning-column-in-use",
    }
}

impl From<Mismatch> for PlanError {
    fn from(mismatch: Mismatch) -> Self {
        Self::Misfit {
            cause: mismatch.into(),
        }
    }
}

impl From<FloorError> for PlanError {
    fn from(error: FloorError) -> Self {
        Self::Misfit {
            cause: error.into(),
        }
    }
}

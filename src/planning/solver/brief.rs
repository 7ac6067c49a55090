//! What a search is asked to do.

use crate::planning::chart::{Chart, PersonId};
use crate::planning::plan::Plan;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// What is to become of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Seat everyone anew.
    Afresh,
    /// Keep the rules, and move as few as possible.
    Nearest,
    /// Move nobody, and seat the rest as well as can be.
    Around,
}

/// What a search is given.
#[derive(Clone)]
pub struct Brief {
    pub plan: Rc<Plan>,
    pub chart: Chart,
    /// Those who were neighbours in an earlier seating.
    pub met: Rc<BTreeSet<[PersonId; 2]>>,
}

//! Version 1 of the plan file, which held a list, rules by name, and a chart.

use crate::planning::chart::{Chart, Desk};
use crate::planning::plan::Plan;
use crate::planning::roster::Roster;
use crate::planning::rules::Rules;
use crate::planning::seating_plan::SeatingPlan;
use serde::Deserialize;
use std::rc::Rc;

#[derive(Deserialize)]
struct FirstVersion {
    list: Rc<Roster>,
    rules: Rules,
    chart: Chart,
}

/// `None` if its parts do not fit together.
pub fn read(text: &str) -> Result<Option<SeatingPlan>, serde_json::Error> {
    let FirstVersion { list, rules, chart } = serde_json::from_str(text)?;
    let plan = list
        .is_sound()
        .then(|| Plan::new(list, rules, Desk::default()).ok())
        .flatten();
    Ok(plan
        .filter(|plan| plan.fits(&chart))
        .map(|plan| SeatingPlan::default().holding(&plan, &chart)))
}

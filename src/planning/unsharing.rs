//! Gives people who share a desk one each, where their own table has a desk to spare.

use super::chart::Chart;
use super::check::bad_desks;
use super::floor::Floor;
use super::moving;
use super::plan::Plan;

/// Nobody changes table, so every preference is met as well as before.
pub fn spread_out(plan: &Plan, chart: &mut Chart) {
    let Some(floor) = plan.floor.as_ref().filter(|_| chart.has_sharers()) else {
        return;
    };
    // One move may make another possible.
    while move_some(plan, floor, chart) {}
}

fn move_some(plan: &Plan, floor: &Floor, chart: &mut Chart) -> bool {
    let mut has_moved = false;
    for (desk, person) in Vec::from_iter(chart.seated()) {
        let Some(seat) = floor
            .seat(desk)
            .filter(|&seat| floor.is_at_a_table(seat) && chart.all_at(desk).count() > 1)
        else {
            continue;
        };
        let table = floor.islands[floor.island_of[seat]]
            .iter()
            .map(|&seat| floor.desk(seat));
        let empty = Vec::from_iter(table.filter(|&desk| chart.at(desk).is_none()));
        if !empty.is_empty() {
            let bad = bad_desks(plan, chart, person, empty.iter().copied());
            if let Some(&to) = empty.iter().find(|desk| !bad.contains(desk)) {
                moving::exchange(plan, chart, person, Some(desk), to);
                has_moved = true;
            }
        }
    }
    has_moved
}

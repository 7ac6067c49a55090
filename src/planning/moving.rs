//! Moving people with no search.

use super::chart::{Chart, Desk, PersonId};
use super::plan::Plan;
use super::rows;

/// Someone leaves a plain row, which closes up, and is put in at a place.
pub fn shift(chart: &mut Chart, from: Desk, to: Desk) {
    let person = chart.places[from.row].remove(from.place);
    let place = to.place.min(chart.places[to.row].len());
    chart.places[to.row].insert(place, person);
}

/// Takes someone from one desk to another. Whoever is there and cannot share it with them gets the desk that they leave,
/// and is returned.
pub fn exchange(
    plan: &Plan,
    chart: &mut Chart,
    person: PersonId,
    from: Option<Desk>,
    to: Desk,
) -> Vec<PersonId> {
    if from == Some(to) {
        return Vec::new();
    }
    let (sharers, ousted): (Vec<_>, Vec<_>) = chart
        .all_at(to)
        .partition(|&other| plan.can_share(person, other));
    chart.put(to, sharers.into_iter().chain([person]));
    if let Some(from) = from {
        let staying = chart.all_at(from).filter(|&other| other != person);
        chart.put(from, Vec::from_iter(staying.chain(ousted.iter().copied())));
    }
    ousted
}

/// Swaps or shares with whoever is at `to`. Past the end of a plain row, the person joins that end.
pub fn put(plan: &Plan, chart: &mut Chart, person: PersonId, to: Desk) {
    match chart.desk_of(person) {
        Some(from) if !chart.has(to) => shift(chart, from, to),
        from => _ = exchange(plan, chart, person, from, to),
    }
}

/// Moves someone to their place in a row's order, or on a floor to its first empty desk. Returns whether there was room.
pub fn file_in(plan: &Plan, chart: &mut Chart, person: PersonId, row: usize) -> bool {
    if plan.floor.is_some() {
        let place = chart.places[row].iter().position(Option::is_none);
        return place
            .map(|place| put(plan, chart, person, Desk { row, place }))
            .is_some();
    }
    let others: Vec<PersonId> = chart.row(row).filter(|&other| other != person).collect();
    let to = Desk {
        row,
        place: rows::place_for(plan, person, &others),
    };
    chart
        .desk_of(person)
        .map(|from| shift(chart, from, to))
        .is_some()
}

/// Everyone in alphabetical order, from the front, as far as there are desks.
pub fn in_name_order(plan: &Plan) -> Chart {
    let Some(floor) = &plan.floor else {
        return rows::afresh(plan, None);
    };
    let mut chart = floor.empty_chart();
    for (seat, person) in (0..floor.cells.len()).zip(plan.by_name()) {
        chart.put(floor.desk(seat), Some(person));
    }
    chart
}

mod balance;

use super::customer::Activity;
use super::floor::{SeatId, Tile, cell_of};
use super::noise::{Cause, Distraction, Source};
use super::rules::{Errand, Place, Visit};
use super::student::{FULL, SETTLING_TICKS, Student, Treat};
use crate::stage::{Direction, Point, SECOND, Seed, Setup};
use std::collections::{BTreeMap, BTreeSet};

/// Visits that cannot end, with a student who does things at random. `check` sees every tick.
fn roam(seeds: std::ops::Range<u64>, mut check: impl FnMut(u64, &Visit)) {
    for seed in seeds {
        let (mut visit, mut rng) = (
            Visit::new(Setup::new(seed, 1 + seed as u8 % 5)),
            Seed(seed).stream("test"),
        );
        visit.deadline = None;
        for _ in 0..300 * SECOND {
            (
                visit.student.focus,
                visit.student.progress,
                visit.student.money,
            ) = (FULL, 0, 9);
            match rng.range(0..=900) {
                0..=2 => visit.step(rng.pick(&Direction::ALL)),
                3 => visit.go(Place::Seat(SeatId(rng.index(visit.floor.seats.len())))),
                4 => visit.order(rng.pick(&[Treat::Drink, Treat::Snack])),
                _ => {}
            }
            visit.tick();
            check(seed, &visit);
        }
    }
}

#[test]
fn nobody_walks_through_furniture_shares_a_seat_or_gets_stuck() {
    let (mut arrivals, mut kinds, mut last_places) =
        (BTreeMap::new(), BTreeSet::new(), BTreeMap::new());
    roam(0..20, |seed, visit| {
        let customers = &visit.crowd.customers;
        let held: Vec<SeatId> = customers
            .iter()
            .filter_map(|customer| customer.held_seat())
            .chain(visit.seat())
            .collect();
        assert_eq!(
            held.iter().collect::<BTreeSet<_>>().len(),
            held.len(),
            "seed {seed}: two to a seat"
        );
        assert!(
            held.len() + 2 <= visit.floor.seats.len(),
            "seed {seed}: the student has no choice"
        );
        for walker in customers
            .iter()
            .map(|customer| &customer.walker)
            .chain([&visit.walker])
        {
            let is_clear = |at: Point| {
                visit.floor.tile(cell_of(at)).is_walkable()
                    || visit.floor.tile(cell_of(at)) == Tile::Seat
            };
            assert!(
                is_clear(walker.at()),
                "seed {seed}: someone is in the furniture at {:?}",
                walker.at()
            );
            assert!(
                walker
                    .path()
                    .skip(1)
                    .zip(walker.path().skip(2))
                    .all(|(step, _)| visit.floor.tile(cell_of(step)).is_walkable())
            );
        }
        for customer in customers {
            let (key, at) = ((seed, customer.id), customer.walker.at());
            kinds.insert(customer.kind);
            assert!(
                visit.now - *arrivals.entry(key).or_insert(visit.now) < 80 * SECOND,
                "seed {seed}: someone never leaves"
            );
            assert!(
                last_places
                    .insert(key, at)
                    .is_none_or(|last| last.distance(at) <= 3),
                "seed {seed}: someone jumped"
            );
            assert!(
                !matches!(customer.activity, Activity::Seated(seat) if visit.floor.seat(seat).at != at)
            );
        }
    });
    assert!(kinds.len() == 6 && arrivals.len() > 1000);
}

#[test]
fn arrows_alone_reach_every_free_seat_and_the_counter() {
    roam(0..15, |seed, visit| {
        if visit.now % 60 == 0 {
            let reached =
                pathfinding::prelude::bfs_reach(visit.position_of(visit.destination()), |&at| {
                    let from = visit
                        .floor
                        .seat_ids()
                        .map(Place::Seat)
                        .find(|&place| visit.position_of(place) == at)
                        .unwrap_or(Place::Counter);
                    Direction::ALL.into_iter().filter_map(move |way| {
                        Some(visit.position_of(visit.next_place(from, way)?))
                    })
                });
            let reached: Vec<Point> = reached.collect();
            let free = visit
                .floor
                .seat_ids()
                .filter(|&seat| visit.crowd.holder_of(seat).is_none());
            assert!(
                free.map(Place::Seat)
                    .chain([Place::Counter])
                    .all(|place| reached.contains(&visit.position_of(place))),
                "seed {seed} at tick {}",
                visit.now
            );
        }
    });
}

#[test]
fn a_seat_taken_on_the_way_sends_the_student_to_another_and_every_event_is_signalled() {
    let (mut diversions, mut warned_since, mut events) = (0, 0, 0);
    roam(0..10, |_, visit| {
        diversions += i32::from(
            visit
                .remark()
                .is_some_and(|remark| remark.contains("got there first")),
        );
        assert!(
            !matches!(visit.errand, Errand::GoingTo(seat) if !visit.is_free(seat) && visit.remark().is_none())
        );
        match visit.schedule.current(visit.now) {
            Some(_) if warned_since > 0 => {
                assert!(std::mem::take(&mut warned_since) >= 4 * SECOND);
                events += 1;
            }
            _ => warned_since += i32::from(visit.schedule.coming(visit.now).is_some()),
        }
    });
    assert!(diversions > 0 && events > 50);
}

#[test]
fn distraction_falls_off_with_distance_and_names_its_biggest_cause() {
    let source = |cause, x, loudness| Source {
        cause,
        at: Point::new(x, 0),
        loudness,
        reach: 200,
    };
    let sources = [
        source(Cause::Call, 0, 80),
        source(Cause::Chatter, 300, 30),
        source(Cause::Chatter, 300, 30),
    ];
    let felt = [0, 100, 180, 600]
        .map(|x| Distraction::at(Point::new(x, 0), &sources))
        .map(|felt| (felt.total, felt.biggest));
    assert_eq!(
        felt,
        [
            (80, Some(Cause::Call)),
            (40, Some(Cause::Call)),
            (32, Some(Cause::Chatter)),
            (0, None)
        ]
    );
}

#[test]
fn study_needs_a_seat_focus_and_settling_and_the_treats_differ() {
    let after = |prepare: fn(&mut Student), distraction: Option<i32>| {
        let mut student = Student::new(&super::levels::RECIPES[1]);
        student.settled = SETTLING_TICKS;
        prepare(&mut student);
        let focus = student.focus;
        student.tick(distraction);
        (student.progress, student.focus - focus)
    };
    let plain = after(|_| (), Some(60));
    assert!(plain.1 < 0 && after(|_| (), Some(5)).1 > 0 && after(|_| (), None).0 == 0);
    assert!(
        after(|student| student.focus /= 2, Some(60)).0 < plain.0
            && after(|student| student.settled = 0, Some(60)).0 < plain.0
    );
    let (drink, snack) = (
        after(|student| student.buy(Treat::Drink), Some(60)),
        after(|student| student.buy(Treat::Snack), Some(60)),
    );
    assert!(drink.0 > snack.0 && drink.1 < plain.1 && snack.1 == plain.1 / 2);
}

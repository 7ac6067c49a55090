mod balance;
mod players;

use super::customer::{Mood, Temper};
use super::events::Happening;
use super::levels::RECIPES;
use super::rules::{Deed, Ending, Place, Visit};
use super::student::{COFFEE_TICKS, FULL, Treat};
use super::task::{Fit, Work};
use super::venue::SeatId;
use super::week::{DAYS, Evening, Week};
use crate::game::Setup;
use crate::scene::{Direction, SECOND};
use players::{PLANNER, Style, play};

fn visit(seed: u64, level: u8) -> Visit {
    Visit::single(Setup::new(seed, level))
}

fn wait_for(visit: &mut Visit, is_time: impl Fn(&Visit) -> bool) {
    while !is_time(visit) {
        visit.student.focus = visit.student.focus.max(FULL / 2);
        visit.tick();
        assert!(visit.ending.is_none(), "it never came");
    }
}

#[test]
fn no_seat_of_an_empty_cafe_is_best_for_everything() {
    for level in 1..=RECIPES.len() as u8 {
        let mut visit = visit(1, level);
        visit.crowd.customers.clear();
        visit.resume().unwrap();
        let works = [Work::Reading, Work::Typing, Work::Cards, Work::Call];
        let suits = |seat: SeatId, work: Work| visit.fit(seat, work).percent >= Fit::GOOD;
        assert!(
            works
                .iter()
                .all(|&work| SeatId::all().any(|seat| suits(seat, work))),
            "level {level}"
        );
        assert!(
            SeatId::all().all(|seat| !works.iter().all(|&work| suits(seat, work))),
            "level {level}"
        );
    }
}

#[test]
fn left_and_then_right_returns_to_the_same_seat_and_the_arrows_reach_every_one() {
    for seed in 0..100 {
        let start = visit(seed, 1 + seed as u8 % 5);
        let mut reached = vec![start.destination()];
        for seat in SeatId::all().filter(|&seat| start.is_open(seat)) {
            for ways in [
                [Direction::Left, Direction::Right],
                [Direction::Right, Direction::Left],
            ] {
                let mut visit = start.clone();
                visit.go(Place::Seat(seat));
                reached.extend(
                    Direction::ALL
                        .into_iter()
                        .filter_map(|way| visit.next_place(way)),
                );
                for way in ways {
                    visit.step(way);
                }
                assert_eq!(visit.destination(), Place::Seat(seat), "seed {seed}");
            }
        }
        assert!(
            SeatId::all().all(|seat| !start.is_open(seat) || reached.contains(&Place::Seat(seat)))
                && reached.contains(&Place::Counter)
        );
    }
}

#[test]
fn nobody_shares_a_seat_the_books_hold_one_and_three_are_always_free() {
    for seed in 0..40 {
        let (mut visit, mut rng) = (visit(seed, 5), Setup::new(seed, 1).seed.stream("test"));
        while visit.ending.is_none() {
            if rng.chance(1) {
                visit.step(rng.pick(&Direction::ALL));
            }
            visit.tick();
            let mut taken: Vec<SeatId> = visit
                .crowd
                .customers
                .iter()
                .filter_map(|customer| customer.seat())
                .chain([visit.books])
                .collect();
            taken.sort();
            assert!(
                taken.len() <= 7 && taken.windows(2).all(|pair| pair[0] != pair[1]),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_second_order_joins_the_first_and_coffee_ends_in_a_crash() {
    let mut visit = visit(1, 1);
    assert!(visit.order(Treat::Coffee) && visit.order(Treat::Bun) && !visit.order(Treat::Bun));
    wait_for(&mut visit, |visit| visit.seat().is_some());
    assert_eq!(
        (visit.seat(), visit.student.kit.money),
        (Some(SeatId(0)), 1)
    );
    assert_eq!(visit.count(|deed| matches!(deed, Deed::Bought(_))), 2);
    let (fit, since) = (
        Fit {
            percent: 100,
            drawback: None,
        },
        visit.now,
    );
    let quick = visit.student.speed(fit);
    wait_for(&mut visit, |visit| visit.student.is_crashing());
    assert!(visit.now - since <= COFFEE_TICKS && visit.student.speed(fit) < quick / 2);
}

#[test]
fn flow_builds_in_a_good_seat_and_is_lost_by_moving() {
    let mut visit = visit(1, 1);
    let best = |visit: &Visit| {
        SeatId::all()
            .filter(|&seat| visit.is_open(seat) && seat != visit.books)
            .max_by_key(|&seat| visit.fit(seat, Work::Reading).percent)
    };
    visit.go(Place::Seat(best(&visit).unwrap()));
    wait_for(&mut visit, |visit| visit.student.flow > FULL / 3);
    visit.go(Place::Seat(best(&visit).unwrap()));
    wait_for(&mut visit, |visit| visit.seat().is_some());
    assert!(visit.student.flow < FULL / 100);
}

#[test]
fn a_hush_quiets_the_gentle_and_provokes_the_prickly() {
    let moods = (0..30).map(|seed| {
        let mut visit = visit(seed, 5);
        wait_for(&mut visit, |visit| visit.to_hush().is_some());
        let (temper, id, before) = (
            visit.to_hush().unwrap().temper,
            visit.to_hush().unwrap().id,
            visit.noise(SeatId(0)).total,
        );
        assert!(visit.hush() && !visit.hush());
        assert_eq!(
            visit.noise(SeatId(0)).total < before,
            temper == Temper::Gentle
        );
        visit
            .crowd
            .customers
            .iter()
            .find(|customer| customer.id == id)
            .unwrap()
            .mood
    });
    let moods: Vec<Mood> = moods.collect();
    assert!(moods.contains(&Mood::Hushed) && moods.contains(&Mood::Provoked));
}

#[test]
fn every_event_is_signalled_unless_headphones_hide_it_and_those_drain_the_battery() {
    let mut seen = Vec::new();
    for seed in 0..20 {
        let mut visit = visit(seed, 5);
        wait_for(&mut visit, |visit| visit.warning().is_some());
        let (coming, ticks) = visit.warning().unwrap();
        assert!(
            visit.happening().is_none()
                && ticks == 4 * SECOND
                && visit.toggle_headphones()
                && visit.warning().is_none()
        );
        wait_for(&mut visit, |visit| visit.happening() == Some(coming));
        seen.push(coming);
    }
    assert!(
        Happening::ALL
            .iter()
            .filter(|happening| seen.contains(happening))
            .count()
            >= 8
    );
    let mut visit = visit(1, 1);
    visit.toggle_headphones();
    wait_for(&mut visit, |visit| !visit.student.wears_headphones);
    assert!(visit.student.battery == 0 && visit.now < 25 * SECOND && !visit.toggle_headphones());
}

#[test]
fn a_week_carries_money_and_tiredness_and_grades_the_play() {
    let grade = |style: Style, seed: u64| {
        let (mut week, setup) = (Week::default(), Setup::new(seed, 1));
        for day in 0..DAYS {
            let mut visit = week.next_visit(setup);
            assert_eq!(
                (visit.venue(), visit.student.kit.money),
                (RECIPES[day].venue, week.kit.money)
            );
            assert_eq!(visit.student.focus_percent(), 85 - week.kit.tiredness);
            play(&mut visit, style, seed);
            week.close_day(&visit, visit.ending.unwrap_or(Ending::OutOfTime));
            let offers = week.offers(setup.seed);
            assert!(
                week.is_evening() && offers.len() == 3 && offers.contains(&Evening::EarlyNight)
            );
            week.spend_evening(offers[if day < 2 { 1 } else { 0 }]);
            assert!(week.kit.money >= 0);
        }
        week.grade()
    };
    for seed in 0..10 {
        assert!(
            grade(PLANNER, seed) <= 'B' && grade(Style::Still, seed) == 'F',
            "seed {seed}"
        );
    }
}

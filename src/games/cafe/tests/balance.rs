//! Scripted players, and how often each wins.

use crate::games::cafe::floor::SeatId;
use crate::games::cafe::levels::RECIPES;
use crate::games::cafe::noise::{CALM, Rating};
use crate::games::cafe::rules::{Ending, Place, Visit};
use crate::games::cafe::student::Treat;
use crate::stage::{SECOND, Seed, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    /// Reads the seat marks, the gold ring and who is sitting down, and acts a second later.
    Attentive,
    /// Goes to the seat that starts best and stays there.
    Still,
    /// Moves to any free seat every 5 to 30 seconds.
    Random,
    /// Stays in the seat that starts best, and buys whenever it can: only buns on even seeds, and either treat on odd.
    Buyer,
}

/// How bad a seat looks. It uses the three marks and positions on screen, never the numbers behind them.
fn looks(visit: &Visit, seat: SeatId) -> i32 {
    let at = visit.floor.seat(seat).at;
    let ring = visit
        .schedule
        .coming(visit.now)
        .map(|(happening, _)| happening.source(&visit.floor, true));
    let is_in_ring = ring.is_some_and(|ring| {
        ring.at.distance(at) < ring.reach * (ring.loudness - CALM) / ring.loudness
    });
    let loud = visit
        .crowd
        .customers
        .iter()
        .filter(|customer| customer.kind.noise().is_some() && customer.held_seat().is_some());
    let nearness: i32 = loud
        .map(|customer| (200 - customer.walker.at().distance(at)).max(0))
        .sum();
    1000 * visit.distraction(seat).rating() as i32
        + 600 * i32::from(is_in_ring)
        + 2 * nearness
        + at.distance(visit.walker.at())
}

fn free_seats(visit: &Visit) -> impl Iterator<Item = SeatId> {
    visit.floor.seat_ids().filter(|&seat| visit.is_free(seat))
}

fn attend(visit: &Visit, unhappy_for: &mut i32) -> Option<SeatId> {
    let rating = visit.distraction(visit.seat()?).rating();
    *unhappy_for = if rating == Rating::Quiet {
        0
    } else {
        *unhappy_for + rating as i32 * rating as i32
    };
    let best = free_seats(visit).min_by_key(|&seat| looks(visit, seat))?;
    (*unhappy_for >= 4 && visit.distraction(best).rating() < rating)
        .then(|| *unhappy_for = 0)
        .map(|()| best)
}

fn play(style: Style, seed: u64, level: u8) -> Visit {
    let (mut visit, mut rng) = (
        Visit::new(Setup::new(seed, level)),
        Seed(seed).stream("player"),
    );
    let best = free_seats(&visit).min_by_key(|&seat| visit.distraction(seat).total);
    let (mut decided, mut unhappy_for, mut next_move) = (
        best.filter(|_| matches!(style, Style::Still | Style::Buyer)),
        0,
        0,
    );
    while visit.ending.is_none() {
        if visit.now % SECOND == 0 {
            if let Some(seat) = decided.take() {
                visit.go(Place::Seat(seat));
            }
            let affordable = |treats: &[Treat]| {
                treats
                    .iter()
                    .copied()
                    .find(|&treat| visit.objection(treat).is_none() && visit.seat().is_some())
            };
            match style {
                Style::Attentive => match affordable(&[Treat::Snack])
                    .filter(|_| visit.student.focus_percent() < 35)
                {
                    Some(snack) => visit.order(snack),
                    None => decided = attend(&visit, &mut unhappy_for),
                },
                Style::Random if visit.now >= next_move => {
                    (decided, next_move) = (
                        rng.pick_any(free_seats(&visit)),
                        visit.now + rng.range(5..=30) * SECOND,
                    );
                }
                Style::Buyer
                    if visit.student.boost(Treat::Drink) + visit.student.boost(Treat::Snack)
                        == 0 =>
                {
                    affordable(&if seed.is_multiple_of(2) {
                        vec![Treat::Snack]
                    } else {
                        rng.shuffled([Treat::Drink, Treat::Snack])
                    })
                    .into_iter()
                    .for_each(|treat| visit.order(treat));
                }
                _ => {}
            }
        }
        visit.tick();
    }
    visit
}

/// Checks the promised rates over `seeds` seeds a level, and prints them as the table in the docs.
fn check_balance(seeds: u64) {
    let mut failures = Vec::new();
    for level in 1..=RECIPES.len() as u8 {
        let wins = [Style::Attentive, Style::Still, Style::Random, Style::Buyer].map(|style| {
            let won = (0..seeds)
                .map(|seed| play(style, seed, level))
                .filter(|visit| visit.ending == Some(Ending::Finished));
            won.map(|visit| visit.now / SECOND).collect::<Vec<_>>()
        });
        let [attentive, still, random, buyer] = wins
            .each_ref()
            .map(|won| won.len() as f64 * 100.0 / seeds as f64);
        let (shortest, longest) = (wins[0].iter().min().unwrap(), wins[0].iter().max().unwrap());
        println!(
            "| {level} | {attentive}% | {still}% | {random}% | {buyer}% | {shortest} to {longest} s |"
        );
        let is_fair =
            attentive >= if level == 1 { 95.0 } else { 70.0 } && (120..=180).contains(shortest);
        failures.extend(
            (!is_fair || level > 1 && still.max(random).max(buyer) > 20.0).then_some(level),
        );
    }
    assert!(
        failures.is_empty(),
        "levels {failures:?} are out of balance"
    );
}

#[test]
fn a_sample_of_seeds_is_in_balance() {
    check_balance(25);
}

#[test]
#[ignore = "slow: 4,000 visits"]
fn table() {
    check_balance(200);
}

//! Run with `--nocapture` for the table in the docs.

use super::players::{BEGINNER, FAULTLESS, GOOD, Limits, Scripted};
use crate::game::Setup;
use crate::games::runner::lanes::LANES;
use crate::games::runner::programme::Mode;
use crate::games::runner::rules::Run;
use crate::games::runner::summary::score;
use crate::random::Seed;
use crate::scene::SECOND;

const SEEDS: u64 = 100;

/// Seconds, stages and score: the median of each.
fn medians(level: u8, limits: Limits) -> [i32; 3] {
    let runs: Vec<[i32; 3]> = (0..SEEDS)
        .map(|seed| {
            let (mut run, mut player) = (
                Run::new(Setup::new(seed, level), Mode::Endless),
                Scripted::new(limits, seed),
            );
            while !run.is_over() {
                player.play(&mut run);
                run.tick();
            }
            [run.ticks / SECOND, run.stage.number, score(&run)]
        })
        .collect();
    std::array::from_fn(|figure| {
        let mut values: Vec<i32> = runs.iter().map(|run| run[figure]).collect();
        *values.select_nth_unstable(runs.len() / 2).1
    })
}

#[test]
fn a_good_player_lasts_minutes_and_needs_both_the_questions_and_the_rules() {
    for level in 1..=5 {
        let [seconds, stages, score] = medians(level, GOOD);
        let shares = [
            Limits {
                forgotten: 100,
                ..GOOD
            },
            Limits {
                keeps_first_rule: true,
                ..GOOD
            },
        ]
        .map(|limits| 100 * medians(level, limits)[2] / score);
        println!(
            "| {level} | {seconds} s | {stages} | {score} | {}% | {}% |",
            shares[0], shares[1]
        );
        assert!(
            (180..=540).contains(&seconds)
                && stages >= 5
                && shares.iter().all(|&share| share <= 50),
            "level {level}"
        );
    }
}

#[test]
fn the_hard_road_pays_faster_and_ends_sooner() {
    let [calm, hard] = [0, 100].map(|hard_roads| medians(3, Limits { hard_roads, ..GOOD }));
    println!("calm {calm:?}, hard {hard:?}");
    assert!(hard[0] < calm[0] && hard[2] * calm[0] > calm[2] * hard[0] * 5 / 4);
}

#[test]
fn a_beginner_lasts_ninety_seconds_at_level_1() {
    let [seconds, ..] = medians(1, BEGINNER);
    println!("beginner: {seconds} s");
    assert!(seconds >= 90);
}

#[test]
fn doing_nothing_or_mashing_loses_within_a_minute() {
    let mut longest = 0;
    for (level, seed) in (1..=5).flat_map(|level| (0..SEEDS).map(move |seed| (level, seed))) {
        for (hit_every, steer_every) in [
            (None, None),
            (Some(1), None),
            (Some(8), Some(9)),
            (Some(20), Some(40)),
        ] {
            let (mut run, mut rng) = (
                Run::new(Setup::new(seed, level), Mode::Endless),
                Seed(seed).stream("test"),
            );
            while !run.is_over() {
                if hit_every.is_some_and(|every| run.ticks % every == 0) {
                    run.hit();
                }
                if steer_every.is_some_and(|every| run.ticks % every == 0) {
                    run.steer(rng.index(LANES));
                }
                run.tick();
            }
            longest = longest.max(run.ticks / SECOND);
        }
    }
    println!("idle or mashing: out within {longest} s");
    assert!(longest < 60);
}

#[test]
fn a_faultless_player_is_never_forced_into_a_fault_at_any_changing_speed() {
    for (level, seed) in (1..=5).flat_map(|level| (0..SEEDS).map(move |seed| (level, seed))) {
        let (mut run, mut player) = (
            Run::new(Setup::new(seed, level), Mode::Endless),
            Scripted::new(FAULTLESS, seed),
        );
        let mut rng = Seed(seed).stream("test");
        while run.stage.number <= 6 {
            // Half of the runs climb to the top pace, and half are thrown about.
            if seed % 2 == 1 && run.ticks % 200 == 0 {
                run.pacing.steering = rng.pick(&[0, 100]);
                run.pacing.picking = rng.pick(&[0, 100]);
            }
            let since = run.stage_since;
            player.play(&mut run);
            run.tick();
            assert!(
                !run.unheard
                    .drain(..)
                    .any(|judged| judged.verdict.is_fault()),
                "level {level}, seed {seed}: {:?}",
                run.latest
            );
            assert!(
                run.stage_since == since
                    || (30 * SECOND..=45 * SECOND).contains(&(run.stage_since - since)),
                "{level} {seed}: {}",
                run.stage_since - since
            );
        }
    }
}

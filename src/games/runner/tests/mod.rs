mod players;

use super::course::{Content, Thing};
use super::lanes::LANES;
use super::programme::{Mode, RECIPES};
use super::question::Question;
use super::rules::{FULL_METER, Run};
use crate::stage::{Pace, SECOND, Seed, Setup};
use players::{Fallible, Faultless, is_true};
use std::collections::BTreeSet;

fn endless(seed: u64, level: u8) -> Run {
    Run::new(Setup::new(seed, level), Mode::Endless)
}

#[test]
fn questions_have_five_distinct_answers_and_one_truth_in_a_uniform_lane() {
    let (mut lanes, mut forms) = ([0; LANES], BTreeSet::new());
    for seed in 0..5000 {
        let question = Question::ask(
            &mut Seed(seed).stream("test"),
            RECIPES[seed as usize % 5].largest_number,
        );
        let truth = question.answers[question.right_lane];
        assert_eq!(
            BTreeSet::from(question.answers).len(),
            LANES,
            "{question:?}"
        );
        assert!(
            question
                .answers
                .iter()
                .all(|&answer| answer >= 0 && (answer - truth).abs() <= 9),
            "{question:?}"
        );
        assert!(
            question
                .answers
                .iter()
                .all(|&answer| is_true(&question.text, answer) == (answer == truth)),
            "{question:?}"
        );
        lanes[question.right_lane] += 1;
        forms.insert(question.text.replace(char::is_numeric, ""));
    }
    assert!(
        lanes.iter().all(|count| (900..1100).contains(count)),
        "{lanes:?}"
    );
    assert!(forms.len() >= 7);
}

#[test]
fn every_course_can_be_played_without_a_fault_at_any_changing_speed() {
    for seed in 0..150 {
        let (mut run, mut player, mut rng) = (
            endless(seed, 1 + seed as u8 % 5),
            Faultless::default(),
            Seed(seed).stream("test"),
        );
        let mut targets = vec![run.target];
        for tick in 0..240 * SECOND {
            // A third of the runs are held at the top, a third are thrown about, and a third adapt.
            match seed % 3 {
                0 => (run.pacing.steering, run.pacing.picking) = (100, 100),
                1 if tick % 200 == 0 => {
                    (run.pacing.steering, run.pacing.picking) =
                        (rng.pick(&[0, 100]), rng.pick(&[0, 100]))
                }
                _ => {}
            }
            player.play(&mut run);
            run.tick();
            assert_eq!(
                run.meter, FULL_METER,
                "seed {seed}, tick {tick}: {:?}",
                run.latest
            );
            for (_, content) in run.visible() {
                let Content::Things(things) = content else {
                    continue;
                };
                for thing in things.iter().flatten() {
                    let Thing::Item { kind, is_target } = *thing else {
                        continue;
                    };
                    let shared = u8::from(kind.form == run.target.form)
                        + u8::from(kind.pattern == run.target.pattern);
                    assert_eq!(
                        shared,
                        if is_target { 2 } else { 1 },
                        "an item is judged by the target on screen"
                    );
                }
            }
            targets.push(run.target);
            targets.dedup();
        }
        assert!(
            run.figures.both.hits > 30
                && run.figures.gates_right >= 5
                && run.figures.barrier_rows > 30
        );
        assert!(if seed % 5 < 2 {
            targets.len() == 1
        } else {
            seed % 5 < 4 || targets.len() > 4
        });
    }
}

#[test]
fn doing_nothing_or_mashing_loses_within_ninety_seconds() {
    for seed in 0..300 {
        for (hit_every, steer_every) in [
            (None, None),
            (Some(1), None),
            (Some(8), Some(9)),
            (Some(45), Some(40)),
        ] {
            let (mut run, mut rng) = (endless(seed, 1 + seed as u8 % 5), Seed(seed).stream("test"));
            while !run.is_over() {
                if hit_every.is_some_and(|every| run.ticks % every == 0) {
                    run.hit();
                }
                if steer_every.is_some_and(|every| run.ticks % every == 0) {
                    run.steer(rng.index(LANES));
                }
                run.tick();
                assert!(
                    run.ticks < 90 * SECOND,
                    "seed {seed}, hitting every {hit_every:?}"
                );
            }
        }
    }
}

/// Run with `--nocapture` for the table in the docs.
#[test]
fn the_staircases_settle_near_eighty_percent_for_three_skills() {
    let paces = [("slow", 34, 54), ("middling", 28, 46), ("quick", 22, 38)].map(
        |(skill, reaction, thinking)| {
            let (mut right, mut trials, mut paces) = ([0; 2], [0; 2], [0; 2]);
            for seed in 0..20 {
                let (mut run, mut player) =
                    (endless(seed, 1), Fallible::new(seed, reaction, thinking));
                for tick in 0..600 * SECOND {
                    // The floor and the meter are held off, so that the staircases alone set the pace.
                    (run.pacing.travelled, run.meter) = (0, FULL_METER);
                    if tick == 180 * SECOND {
                        run.figures = Default::default();
                    }
                    player.play(&mut run);
                    run.tick();
                }
                let (figures, picking) = (&run.figures, run.figures.both);
                right = [
                    right[0] + picking.hits,
                    right[1] + figures.barrier_rows - figures.barriers_hit,
                ];
                trials = [
                    trials[0] + picking.hits + picking.misses + picking.false_alarms,
                    trials[1] + figures.barrier_rows,
                ];
                paces = [(0, 2), (1, 1)].map(|(task, trace)| {
                    paces[task] + figures.trace[trace].iter().sum::<i32>() / 420
                });
            }
            let (accuracy, paces) = (
                [0, 1].map(|task| 100 * right[task] / trials[task]),
                paces.map(|sum| sum / 20),
            );
            println!(
                "| {skill} | {}% | {} | {}% | {} |",
                accuracy[0], paces[0], accuracy[1], paces[1]
            );
            assert!(
                accuracy.iter().all(|percent| (76..=84).contains(percent)),
                "{skill}: {accuracy:?}"
            );
            paces
        },
    );
    assert!(
        paces.is_sorted_by(|slower, quicker| slower[0] < quicker[0] && slower[1] < quicker[1]),
        "{paces:?}"
    );
}

#[test]
fn the_floor_rises_until_even_a_fallible_player_is_out() {
    let (mut run, mut player) = (endless(1, 1), Fallible::new(1, 22, 38));
    while !run.is_over() {
        player.play(&mut run);
        run.tick();
        assert!(run.pacing.steering >= run.pacing.floor() && run.ticks < 1200 * SECOND);
    }
    assert!(run.pacing.floor() > 10);
}

#[test]
fn the_check_lasts_three_minutes_at_one_pace_and_gives_a_cost() {
    for pace in [Pace::Normal, Pace::Relaxed] {
        let (mut run, mut player) = (
            Run::new(
                Setup {
                    pace,
                    ..Setup::new(4, 1)
                },
                Mode::Check,
            ),
            Faultless::default(),
        );
        while !run.is_over() {
            player.play(&mut run);
            run.tick();
        }
        let figures = &run.figures;
        assert!(run.ticks == 180 * SECOND && run.meter == FULL_METER && figures.gates == 0);
        assert_eq!(figures.trace[1].iter().collect::<BTreeSet<_>>().len(), 1);
        assert!(
            figures
                .multitasking_cost()
                .is_some_and(|cost| cost.abs() < 10.0),
            "{figures:?}"
        );
        assert_eq!(figures.reactions.iter().min(), Some(&15));
    }
}

#[test]
fn trials_cut_by_a_pause_are_left_out() {
    let mut run = endless(2, 1);
    while !run.is_over() {
        run.cut_trials();
        run.tick();
    }
    assert_eq!(
        (
            run.figures.picking(),
            run.figures.gates,
            run.figures.barrier_rows
        ),
        (Default::default(), 0, 0)
    );
}

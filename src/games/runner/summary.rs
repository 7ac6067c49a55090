//! A finished run as a result to be saved.

use super::figures::{mean_ms, spread_ms};
use super::missions::Mission;
use super::programme::Mode;
use super::rules::Run;
use crate::game::outcome::{Lessons, fields};

use crate::game::Outcome;
use crate::scene::SECOND;
use serde_json::json;

pub const UNITS_A_METRE: i64 = 400;
/// A saved trace has at most this many samples, evenly spaced over the run.
const SAVED_SAMPLES: usize = 40;

pub fn metres(run: &Run) -> i32 {
    (run.distance / UNITS_A_METRE) as i32
}

fn lines(run: &Run) -> [(&'static str, i32); 6] {
    let points = run.tally.points;
    [
        ("Items", points.items),
        ("Gates", points.gates),
        ("Sparks", points.sparks),
        ("Multiplier", points.multiplier),
        ("Hard roads", points.hard_roads),
        ("Distance", metres(run)),
    ]
}

pub fn score(run: &Run) -> i32 {
    lines(run).iter().map(|(_, points)| points).sum()
}

/// `missions` are those that were on offer.
pub fn outcome(run: &Run, missions: &[&Mission]) -> Outcome {
    let (figures, picking, is_check) =
        (&run.figures, run.figures.picking(), run.mode == Mode::Check);
    let rounded = |value: Option<f64>| value.map(|value| (value * 1000.0).round() / 1000.0);
    let thinned = |trace: &[i32]| {
        let count = trace.len().min(SAVED_SAMPLES);
        (0..count)
            .map(|index| trace[index * (trace.len() - 1) / (count - 1).max(1)])
            .collect::<Vec<_>>()
    };
    let mut details = fields(json!({
        "seconds": run.ticks / SECOND,
        "metres": metres(run),
        "hits": picking.hits,
        "misses": picking.misses,
        "false_alarms": picking.false_alarms,
        "correct_rejections": picking.rejections,
        "empty_presses": figures.empty_presses,
        "gates": figures.gates,
        "gates_right": figures.gates_right,
        "gate_percent": figures.gate_percent(),
        "obstacles": figures.barrier_rows,
        "obstacles_hit": figures.barriers_hit,
        "reaction_mean_ms": rounded(mean_ms(&figures.timings)),
        "reaction_sd_ms": rounded(spread_ms(&figures.timings)),
        "flash_reaction_ms": rounded(mean_ms(&figures.sudden)),
        "stages": run.stage.number,
        "top_multiplier": run.feats.top_multiplier,
        "costliest": run.tally.costliest().map(|(demand, _)| demand.key()),
        "d_prime": rounded(picking.d_prime()),
        "meter_trace": thinned(&figures.trace[0]),
        "steering_pace_trace": thinned(&figures.trace[1]),
        "picking_pace_trace": thinned(&figures.trace[2]),
    }));
    if is_check {
        details.extend(fields(json!({
            "d_prime_alone": rounded(figures.alone.d_prime()),
            "d_prime_both": rounded(figures.both.d_prime()),
            "multitasking_cost": rounded(figures.multitasking_cost()),
        })));
    }
    Outcome {
        verdict: None,
        won: is_check,
        headline: if is_check {
            "Check complete".to_owned()
        } else {
            match run.ticks / SECOND {
                seconds @ ..60 => format!("Stage {}, after {seconds} s", run.stage.number),
                seconds => format!(
                    "Stage {}, after {} min {} s",
                    run.stage.number,
                    seconds / 60,
                    seconds % 60
                ),
            }
        },
        lines: lines(run)
            .map(|(label, points)| (label.to_owned(), points))
            .into(),
        stars: (!is_check).then(|| (run.ticks / (60 * SECOND)).min(3) as u8),
        mode: is_check.then_some("check"),
        details,
        lessons: Lessons {
            known: missions
                .iter()
                .filter(|mission| mission.is_done(&run.feats))
                .map(|mission| mission.key.to_owned())
                .collect(),
            ..Lessons::default()
        },
    }
}

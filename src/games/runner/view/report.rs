//! The runner's part of the results screen: the figures of this run, and the same over time.

use super::{opening, words};
use crate::game::outcome::Record;
use crate::games::runner::figures::{mean_ms, spread_ms};
use crate::games::runner::hands::Runner;
use crate::games::runner::programme::Mode;
use crate::games::runner::rules::Run;
use crate::games::runner::targets::drill;
use crate::games::runner::{ABOUT, DISCLAIMER};
use crate::scene::{Point, Rect, Role, Scene, Target};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, INK, PAPER, SMALL, TEAL, VERMILION};
use crate::ui::widgets::{Look, Plot, button, ledger};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Summary,
    ThisRun,
    OverTime,
}

const PAGES: [(Page, &str, Target); 3] = [
    (Page::Summary, "Summary", Target::named("summary")),
    (Page::ThisRun, "This run", Target::named("this-run")),
    (Page::OverTime, "Over time", Target::named("over-time")),
];

impl Page {
    pub fn of(target: Target) -> Option<Self> {
        PAGES
            .into_iter()
            .find(|&(.., known)| known == target)
            .map(|(page, ..)| page)
    }
}

/// The saved figures that are charted over time: label, key and decimals.
const TRENDS: [(&str, &str, usize); 9] = [
    ("Hits", "hits", 0),
    ("Misses", "misses", 0),
    ("False alarms", "false_alarms", 0),
    ("Gates %", "gate_percent", 0),
    ("Crashes", "obstacles_hit", 0),
    ("Sensitivity", "d_prime", 2),
    ("Timing ms", "reaction_mean_ms", 0),
    ("Reaction", "flash_reaction_ms", 0),
    ("Check cost", "multitasking_cost", 0),
];

fn figure(value: Option<f64>, decimals: usize) -> String {
    // Adding zero turns a negative zero into a plain one.
    let rounded = |value: f64| {
        (value * [1.0, 10.0, 100.0][decimals]).round() / [1.0, 10.0, 100.0][decimals] + 0.0
    };
    value.map_or("–".to_owned(), |value| {
        format!("{:.decimals$}", rounded(value)).replace('-', "−")
    })
}

pub fn report(scene: &mut Scene, ui: &Ui, area: Rect, runner: &Runner, page: Page) {
    let pages = PAGES
        .into_iter()
        .filter(|&(page, ..)| page != Page::Summary || runner.run.mode == Mode::Endless);
    for ((choice, label, target), x) in pages.zip([0, 104, 208]) {
        button(
            scene,
            ui,
            area.part(x, -8, 96, 28),
            label,
            target,
            Look::chosen(choice == page, INK),
        );
        scene.name(
            target,
            Role::Choice {
                is_chosen: choice == page,
            },
            label,
        );
    }
    let body = area.part(0, 28, area.w, 268);
    match page {
        Page::Summary => summary(scene, ui, body, runner),
        Page::ThisRun => this_run(scene, body, &runner.run),
        Page::OverTime => over_time(scene, body, ui),
    }
    scene.paragraph(DISCLAIMER, area.at(0, area.h - 16), area.w, CAPTION);
}

fn milliseconds(value: Option<f64>) -> String {
    figure(value, 0) + if value.is_some() { " ms" } else { "" }
}

fn summary(scene: &mut Scene, ui: &Ui, area: Rect, runner: &Runner) {
    let run = &runner.run;
    let card = area.part(0, 4, area.w, 72);
    scene.round(card, 8, PAPER);
    match run.tally.costliest() {
        Some((demand, cost)) => {
            scene.text(
                &format!("Cost you most: {cost} of the meter"),
                card.at(14, 22),
                CAPTION,
            );
            scene.text(words::name(demand), card.at(14, 48), BODY.bold());
            button(
                scene,
                ui,
                card.part(card.w - 126, 16, 112, 40),
                "Practise it",
                drill(demand),
                Look::Filled(INK),
            );
        }
        None => {
            _ = scene.text(
                "Nothing cost you any meter.",
                card.centre(),
                BODY.bold().centred(),
            )
        }
    }
    opening::missions(
        scene,
        area.part(0, 90, area.w, 88),
        &runner.career,
        Some(&run.feats),
    );
    let (figures, picking) = (&run.figures, run.figures.picking());
    let left = [
        (
            "Items hit",
            format!("{} of {}", picking.hits, picking.hits + picking.misses),
        ),
        (
            "Gates right",
            format!("{} of {}", figures.gates_right, figures.gates),
        ),
        (
            "Top multiplier",
            format!("×{}", run.feats.top_multiplier.max(1)),
        ),
    ];
    let right = [
        ("False alarms", picking.false_alarms.to_string()),
        ("Timing", milliseconds(mean_ms(&figures.timings))),
        ("Reaction", milliseconds(mean_ms(&figures.sudden))),
    ];
    ledger(scene, area.part(0, 192, 184, 23), left);
    ledger(scene, area.part(200, 192, 184, 23), right);
}

fn this_run(scene: &mut Scene, area: Rect, run: &Run) {
    let (figures, picking) = (&run.figures, run.figures.picking());
    let counts = [
        ("Hits", picking.hits),
        ("Misses", picking.misses),
        ("False alarms", picking.false_alarms),
    ];
    let left = counts
        .map(|(label, count)| (label, count.to_string()))
        .into_iter()
        .chain([("d’ (sensitivity)", figure(picking.d_prime(), 2))]);

    let right = [
        (
            "Gates right",
            format!("{} of {}", figures.gates_right, figures.gates),
        ),
        (
            "Obstacles hit",
            format!("{} of {}", figures.barriers_hit, figures.barrier_rows),
        ),
        ("Timing, mean", milliseconds(mean_ms(&figures.timings))),
        ("Spread (SD)", milliseconds(spread_ms(&figures.timings))),
    ];
    ledger(scene, area.part(0, 0, 176, 22), left);
    ledger(scene, area.part(196, 0, 188, 22), right);
    scene.paragraph(
        "Timing runs from an item entering the zone, and reaction from a sudden flash, to the nearest tick (17 ms).",
        area.at(0, 102),
        area.w,
        CAPTION,
    );

    let mut chart = area.part(0, 164, area.w, 100);
    if run.mode == Mode::Check {
        let (alone, both) = (
            figure(figures.alone.d_prime(), 2),
            figure(figures.both.d_prime(), 2),
        );
        let cost = figures
            .multitasking_cost()
            .map_or("too little to go on".to_owned(), |cost| {
                figure(Some(cost), 0) + "%"
            });
        ledger(
            scene,
            area.part(0, 134, area.w, 22),
            [
                ("d’ alone, then steering", format!("{alone}, then {both}")),
                ("Multitasking cost", cost),
            ],
        );
        chart = area.part(0, 208, area.w, 56);
    }
    let plot = Plot {
        area: chart.part(30, 0, chart.w - 30, chart.h),
        count: figures.trace[0].len(),
        range: 0..=100,
    };
    plot.grid(scene);
    plot.scale(scene);
    let mut legend = Point::new(plot.area.x, chart.y - 14);
    let series = [
        ("Meter", 3.0, ABOUT.accent),
        ("Steering pace", 2.0, TEAL),
        ("Picking pace", 1.0, VERMILION),
    ];
    for (trace, (label, width, color)) in figures.trace.iter().zip(series) {
        plot.line(scene, trace, width, color);
        scene.line(legend, legend.shifted(16, 0), width, color);
        legend.x = scene
            .text(label, legend.shifted(22, 0), SMALL.color(color))
            .right()
            + 16;
    }
}

fn over_time(scene: &mut Scene, area: Rect, ui: &Ui) {
    for ((label, key, decimals), place) in TRENDS.into_iter().zip(0..) {
        let card = area.part(place % 3 * 130 - 2, place / 3 * 90, 126, 86);
        scene.round(card, 6, PAPER);
        let cell = card.part(6, 4, card.w - 12, card.h - 4);
        // A check is played at another pace, so its figures are not mixed with those of ordinary runs.
        let records: &[Record] = if key == "multitasking_cost" {
            &ui.history.recent_modes
        } else {
            &ui.history.recent
        };
        let values: Vec<f64> = records
            .iter()
            .filter_map(|record| record.details.get(key)?.as_f64())
            .collect();
        let latest = scene.text(
            &SMALL
                .bold()
                .fit(&figure(values.last().copied(), decimals), 48),
            cell.at(cell.w, 10),
            SMALL.bold().right(),
        );
        scene.text(
            &CAPTION.fit(label, cell.w - latest.w - 4),
            cell.at(0, 10),
            CAPTION,
        );
        let scaled: Vec<i32> = values.iter().map(|value| (value * 100.0) as i32).collect();
        let range =
            scaled.iter().copied().fold(0, i32::min)..=scaled.iter().copied().fold(1, i32::max);
        let plot = Plot {
            area: cell.part(3, 28, cell.w - 6, 46),
            count: scaled.len(),
            range,
        };
        plot.grid(scene);
        plot.dots(scene, &scaled, ABOUT.accent);
    }
}

//! The runner's part of the results screen: the figures of this run, and the same over time.

use super::{opening, words};
use crate::game::History;
use crate::game::outcome::Record;
use crate::games::runner::ABOUT;
use crate::games::runner::actions::Action;
use crate::games::runner::controls::Runner;
use crate::games::runner::figures::{mean_ms, spread_ms};
use crate::games::runner::programme::Mode;
use crate::games::runner::rules::Run;
use crate::games::runner::summary::Results;
use crate::scene::{Align, Color, SECOND, Tone};
use crate::ui::theme::{INK, PAPER, TEAL, VERMILION};
use crate::ui::{
    Arrange, Plot, Stack, View, art, button, caption, column, figures, grid, row, small, spacer,
    tabs, text,
};
use crate::words::{Message, msg, numbers};

/// `page` is the action of the open tab.
pub fn report<'a>(runner: &'a Runner, page: Action, history: &'a History) -> View<'a> {
    let summary_tab =
        (runner.run.mode == Mode::Endless).then(|| (Action::Summary, msg!("runner-page-summary")));
    let pages = summary_tab.into_iter().chain([
        (Action::Details, msg!("runner-page-details")),
        (Action::History, msg!("runner-page-history")),
    ]);
    let body = match page {
        Action::Details => details(&runner.run),
        Action::History => over_time(history),
        _ => summary(runner),
    };
    column![
        tabs(
            INK,
            pages.map(|(tab, label)| (button(label, tab), tab == page))
        ),
        body.grow(),
        caption(words::disclaimer())
    ]
    .view()
}

fn figure(value: Option<f64>, decimals: usize) -> String {
    let Some(value) = value else {
        return "–".to_owned();
    };
    let unit = f64::from(10_u32.pow(decimals as u32));
    let rounded = (value * unit).round() / unit;
    let sign = if rounded < 0.0 { "−" } else { "" };
    format!("{sign}{}", numbers::decimal(rounded.abs(), decimals))
}

fn milliseconds(value: Option<f64>) -> String {
    let time = figure(value, 0);
    if value.is_some() {
        msg!("runner-milliseconds", time).to_string()
    } else {
        time
    }
}

fn side_by_side<'a, const N: usize>(halves: [[(Message, String); N]; 2]) -> Stack<'a> {
    row![].gap(16).all(halves.map(|half| figures(half).grow()))
}

fn summary<'a>(runner: &Runner) -> Stack<'a> {
    let run = &runner.run;
    let costliest = match run.tally.costliest() {
        Some((demand, cost)) => row![
            column![
                caption(msg!("runner-costliest", cost)),
                text(words::name(demand)).bold()
            ]
            .gap(0)
            .grow(),
            button(msg!("runner-practise-it"), Action::Practise(demand.key()))
                .filled(INK)
                .middle()
        ],
        None => row![text(msg!("runner-no-losses")).bold()],
    };
    let (all, picking) = (&run.figures, run.figures.picking());
    let left = [
        (
            msg!("runner-figure-items"),
            words::out_of(picking.hits, picking.hits + picking.misses).to_string(),
        ),
        (
            msg!("runner-figure-gates"),
            words::out_of(all.gates_right, all.gates).to_string(),
        ),
    ];
    let right = [
        (
            msg!("runner-figure-wrong-hits"),
            picking.false_alarms.to_string(),
        ),
        (
            msg!("runner-figure-perfect"),
            run.feats.perfects.to_string(),
        ),
    ];
    let verdict = words::rating(run.feats.rating());
    let race = runner
        .rival
        .as_ref()
        .zip(runner.lead())
        .map(|(rival, lead)| small(words::race(rival.owner, lead)).bold());
    column![
        column![race, small(verdict)].gap(2),
        costliest.padded(12, 6).on(PAPER),
        opening::missions(&runner.career, Some(&run.feats)),
        side_by_side([left, right])
    ]
}

fn details(run: &Run) -> Stack<'_> {
    let (all, picking) = (&run.figures, run.figures.picking());
    let left = [
        (msg!("runner-figure-hits"), picking.hits.to_string()),
        (msg!("runner-figure-misses"), picking.misses.to_string()),
        (
            msg!("runner-figure-wrong-hits"),
            picking.false_alarms.to_string(),
        ),
        (msg!("runner-figure-accuracy"), figure(picking.d_prime(), 2)),
        (
            msg!("runner-figure-multiplier"),
            format!("×{}", run.feats.top_multiplier.max(1)),
        ),
    ];
    let right = [
        (
            msg!("runner-figure-gates"),
            words::out_of(all.gates_right, all.gates).to_string(),
        ),
        (
            msg!("runner-figure-crashes"),
            words::out_of(all.barriers_hit, all.barrier_rows).to_string(),
        ),
        (
            msg!("runner-figure-average-timing"),
            milliseconds(mean_ms(&all.timings)),
        ),
        (
            msg!("runner-figure-spread"),
            milliseconds(spread_ms(&all.timings)),
        ),
        (
            msg!("runner-figure-reaction"),
            milliseconds(mean_ms(&all.sudden)),
        ),
    ];
    let check = (run.mode == Mode::Check).then(|| {
        let (alone, both) = (
            figure(all.alone.d_prime(), 2),
            figure(all.both.d_prime(), 2),
        );
        let cost = all
            .multitasking_cost()
            .map_or(msg!("runner-no-change"), |cost| {
                msg!("runner-percent", percent = figure(Some(cost), 0))
            });
        figures([
            (
                msg!("runner-figure-parts"),
                msg!("runner-parts", alone, both),
            ),
            (msg!("runner-figure-change"), cost),
        ])
    });
    let inks = [(3.0, ABOUT.accent), (2.0, TEAL), (1.0, VERMILION)];
    let key = |(label, (width, color)): (Message, (f32, Color))| {
        row![
            art(16, 0, move |scene, _, area| _ = scene.line(
                area.at(0, area.h / 2),
                area.at(16, area.h / 2),
                width,
                color
            )),
            small(label).color(color)
        ]
    };
    let legend = row![]
        .all(
            [
                msg!("runner-energy"),
                msg!("runner-chart-speed"),
                msg!("runner-chart-difficulty"),
            ]
            .into_iter()
            .zip(inks)
            .map(key),
        )
        .wrapping(Align::Left);
    let chart = art(0, 52, move |scene, _, area| {
        let plot = Plot {
            area: area.part(32, 8, area.w - 34, area.h - 18),
            count: all.trace[0].len(),
            range: 0..=100,
        };
        plot.grid(scene);
        plot.scale(scene);
        for (trace, (width, color)) in all.trace.iter().zip(inks) {
            plot.line(scene, trace, width, color);
        }
    });
    column![
        side_by_side([left, right]),
        check,
        caption(msg!(
            "runner-timing-note",
            step = (1000 + SECOND / 2) / SECOND
        )),
        legend,
        chart.grow()
    ]
    .gap(4)
}

fn over_time<'a>(history: &History) -> Stack<'a> {
    let [runs, checks] = [&history.recent, &history.recent_modes]
        .map(|records| Vec::from_iter(records.iter().filter_map(Record::figures::<Results>)));
    let of_runs =
        |figure: fn(&Results) -> Option<f64>| Vec::from_iter(runs.iter().filter_map(figure));
    let trends = [
        (
            msg!("runner-figure-hits"),
            of_runs(|run| Some(run.hits.into())),
            0,
        ),
        (
            msg!("runner-figure-misses"),
            of_runs(|run| Some(run.misses.into())),
            0,
        ),
        (
            msg!("runner-figure-wrong-hits"),
            of_runs(|run| Some(run.false_alarms.into())),
            0,
        ),
        (
            msg!("runner-trend-gates"),
            of_runs(|run| run.gate_percent.map(f64::from)),
            0,
        ),
        (
            msg!("runner-figure-crashes"),
            of_runs(|run| Some(run.obstacles_hit.into())),
            0,
        ),
        (msg!("runner-trend-accuracy"), of_runs(|run| run.d_prime), 2),
        (
            msg!("runner-trend-timing"),
            of_runs(|run| run.reaction_mean_ms),
            0,
        ),
        (
            msg!("runner-figure-reaction"),
            of_runs(|run| run.flash_reaction_ms),
            0,
        ),
        // A check is played at another speed, so its figures are not mixed with those of ordinary runs.
        (
            msg!("runner-trend-check"),
            checks
                .iter()
                .filter_map(|run| run.check.as_ref()?.multitasking_cost)
                .collect(),
            0,
        ),
    ];
    let trend = |(label, values, decimals): (Message, Vec<f64>, usize)| {
        let top = row![
            caption(label),
            spacer(),
            small(figure(values.last().copied(), decimals)).bold()
        ]
        .gap(2)
        .wrapping(Align::Right);
        let scaled: Vec<i32> = values.iter().map(|value| (value * 100.0) as i32).collect();
        let chart = art(0, 44, move |scene, _, area| {
            let range =
                scaled.iter().copied().fold(0, i32::min)..=scaled.iter().copied().fold(1, i32::max);
            let plot = Plot {
                area: area.inset(4),
                count: scaled.len(),
                range,
            };
            plot.grid(scene);
            plot.dots(scene, &scaled, ABOUT.accent);
        });
        column![top.read_as(Tone::Text), chart.grow()]
            .gap(2)
            .padded(5, 4)
            .on(PAPER)
    };
    grid(3, 4, trends.map(trend))
}

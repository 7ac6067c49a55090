//! The screens of NeuroRunner.

mod dashboard;
mod examples;
mod figure;
pub mod opening;
pub mod report;
mod road;
mod scenery;
mod signs;
mod sprites;
pub mod words;

use super::ABOUT;
use super::actions::Action;
use super::controls::Runner;
use super::lanes::LANES;
use super::programme::{CHECK_HALF, Lesson, Mode};
use super::row::{Content, SIGN_VIEW};
use super::rules::{Happened, Run};
use super::summary::{self, UNITS_A_METRE};
use super::tally::LOW_METER;
use super::verdict::Verdict;
use crate::game::Setup;
use crate::game::card::setup_label;
use crate::scene::shape::polar;
use crate::scene::text::clock;
use crate::scene::{Color, FRAME, Figure, Handling, Point, Rect, Role, SECOND, Scene, Tone};
use crate::ui::motion::swing;
use crate::ui::theme::{BAD, CARD, GOLD, GOOD, INK, LEAD};
use crate::ui::{
    Arrange, HUD_HEIGHT, Motion, Ui, View, caption, column, hud, icons, row, small, stat, tag, text,
};
use crate::words::msg;
use figure::{Gait, Pose};
use road::Camera;
use scenery::Scenery;
use sprites::{DANGER, NIGHT, SPARK};

const CAMERA: Camera = Camera {
    area: Rect::new(0, HUD_HEIGHT, 800, 600 - HUD_HEIGHT),
    horizon: 172,
    line: 492,
    lane_width: 116.0,
};
/// The runner stands behind its line, so that it covers none of the zone.
const BEHIND: i64 = -1050;
const VERDICT_TICKS: i32 = 80;
const BURST_TICKS: i32 = 24;
const SCORE: Point = Point::new(664, 44);
/// A new stage's land sweeps in from the horizon for this long.
const SWEEP_TICKS: i32 = 30;

pub fn play(scene: &mut Scene, ui: &Ui, setup: Setup, runner: &Runner) {
    let run = &runner.run;
    let is_lively = ui.motion == Motion::Full;
    let travelled = if is_lively { run.distance } else { 0 };
    let recent = run
        .latest
        .filter(|latest| run.ticks < latest.at + VERDICT_TICKS);
    let scenery = Scenery::of_stage(run.stage.number, runner.career.unlocked());
    let foot = CAMERA.point(
        run.lane as f32 + runner.swerve.offset * (1.0 - ui.eased(runner.swerve.timer)),
        BEHIND,
    );
    let mut flag = 0..0;
    scene.clipped(CAMERA.area, |scene| {
        land(scene, runner, is_lively);
        CAMERA.zone(scene, run.pacing.zone.into(), run.lane);
        CAMERA.markings(scene, scenery, travelled);
        flag.start = scene.items.len();
        best_distance(scene, ui, runner);
        flag.end = scene.items.len();
        rows(scene, run, travelled);
        if is_lively {
            speed_lines(scene, run);
        }
        figure::runner(scene, foot, 1.0, pose(ui, runner, recent));
        if run.tally.has_shield() {
            scene.stroke(Figure::circle(foot.shifted(0, -32), 44), 3.0, SPARK);
        }
        if run.tally.meter <= LOW_METER && run.mode == Mode::Endless {
            alarm(scene, ui.ambient(run.ticks));
        }
    });
    scene.handle(Action::Hit, Handling::Press);
    for lane in 0..LANES {
        scene.handle(Action::Lane(lane), Handling::PressOrSwipe);
        scene.name(
            Action::Lane(lane),
            Role::Choice {
                is_chosen: lane == run.lane,
            },
            msg!("runner-lane", number = lane + 1),
        );
    }
    dashboard::dashboard(scene, ui, run);
    scene.passage(Tone::News, |scene| signs::signs(scene, ui, run, scenery));
    scene.passage(Tone::News, |scene| remarks(scene, ui, runner, recent, foot));
    hud(
        scene,
        ui,
        &ABOUT.title,
        caption(setup_label(setup)),
        stats(run),
    );
    if let Some(latest) = recent.filter(|_| is_lively) {
        burst(scene, latest, run.ticks - latest.at);
    }
    scene.give_way(flag);
}

fn stats<'a>(run: &Run) -> Vec<View<'a>> {
    let progress = match run.mode {
        Mode::Endless => stat(msg!("runner-stat-stage"), run.stage.number, INK),
        Mode::Drill(_) => stat(msg!("runner-practice"), msg!("runner-stat-one-stage"), INK),
        Mode::Practice => stat(
            msg!("runner-stat-lesson"),
            msg!(
                "runner-out-of",
                count = (run.lessons_passed + 1).min(Lesson::ALL.len()),
                all = Lesson::ALL.len()
            ),
            INK,
        ),
        Mode::Check => stat(
            msg!("runner-stat-time"),
            clock(2 * CHECK_HALF - run.ticks),
            INK,
        ),
    };
    vec![
        progress,
        stat(msg!("runner-stat-metres"), summary::metres(run), INK),
        stat(msg!("stat-score"), summary::score(run), INK),
    ]
}

fn land(scene: &mut Scene, runner: &Runner, is_lively: bool) {
    let (run, unlocked) = (&runner.run, runner.career.unlocked());
    let age = run.ticks - run.stage_since;
    let mut swept = CAMERA.area;
    if is_lively && run.stage.number > 1 && age < SWEEP_TICKS {
        CAMERA.land(
            scene,
            Scenery::of_stage(run.stage.number - 1, unlocked),
            true,
        );
        let reach = 430 * age * age / (SWEEP_TICKS * SWEEP_TICKS);
        swept = Rect::new(0, CAMERA.horizon - reach, swept.w, 2 * reach);
    }
    scene.clipped(swept, |scene| {
        CAMERA.land(scene, Scenery::of_stage(run.stage.number, unlocked), true)
    });
}

fn rows(scene: &mut Scene, run: &Run, travelled: i64) {
    if run.closure.length > 0 {
        CAMERA.closure(scene, -3000, run.closure, travelled);
    }
    // A closure is drawn once, from its mouth.
    let mut open_from = run.closure.length;
    for (ahead, content) in run.visible() {
        CAMERA.row_paint(scene, ahead, content);
        if let Content::Things(things) = content
            && things.closure.length > 0
            && ahead > open_from
        {
            CAMERA.closure(scene, ahead, things.closure, travelled);
            open_from = ahead + things.closure.length;
        }
    }
    run.visible()
        .rev()
        .for_each(|(ahead, content)| CAMERA.row(scene, ahead, content));
}

fn pose(ui: &Ui, runner: &Runner, recent: Option<Happened>) -> Pose {
    let run = &runner.run;
    let fresh = recent
        .filter(|latest| run.ticks < latest.at + 28)
        .map(|latest| latest.judged);
    let gait = match fresh {
        Some(judged) if judged.cost > 2 => Gait::Stumbling,
        Some(judged) if judged.verdict == Verdict::RightGate => Gait::Cheering,
        _ if run.stage.number > 1 && run.ticks < run.stage_since + 40 => Gait::Cheering,
        _ => Gait::Running,
    };
    let lean = -runner.swerve.offset.signum() * 4.0 * (1.0 - ui.eased(runner.swerve.timer)).sqrt();
    Pose {
        stride: ui.ambient((run.distance / 130 % 12) as i32),
        lean: (lean as i32).clamp(-3, 3),
        gait,
    }
}

/// More of them, and longer, as the road speeds up.
fn speed_lines(scene: &mut Scene, run: &Run) {
    const SPAN: i64 = 9000;
    let haste = run.pacing.haste();
    for line in 0..i64::from(haste / 12) {
        let ahead = (line * 3700 - run.distance * 2).rem_euclid(SPAN) - 2000;
        let side = 0.9 + (line % 3) as f32 * 0.35;
        let at = CAMERA.point(if line % 2 == 0 { -side } else { 4.0 + side }, ahead);
        let length = CAMERA.size(0.3 + haste as f32 / 200.0, ahead);
        scene.rect(Rect::around(at, length, 2), Color::WHITE.with_alpha(150));
    }
}

/// The edge of the picture beats red, once a second.
fn alarm(scene: &mut Scene, clock: i32) {
    let (area, width) = (CAMERA.area, 10 + (swing(clock, SECOND) * 4.0) as i32);
    for edge in [
        area.part(0, 0, width, area.h),
        area.part(area.w - width, 0, width, area.h),
        area.part(0, 0, area.w, width / 2),
        area.part(0, area.h - width / 2, area.w, width / 2),
    ] {
        scene.rect(edge, DANGER);
    }
}

fn best_distance(scene: &mut Scene, ui: &Ui, runner: &Runner) {
    let Some(metres) = runner
        .career
        .best_metres
        .filter(|_| runner.run.mode == Mode::Endless)
    else {
        return;
    };
    let ahead = i64::from(metres) * UNITS_A_METRE - runner.run.distance;
    if !(2500..SIGN_VIEW).contains(&ahead) {
        return;
    }
    let (flag, foot) = (
        tag(small(msg!("runner-best-distance", metres)).bold(), GOLD),
        CAMERA.point(4.9, ahead),
    );
    let area = flag.area_around(
        ui,
        foot.shifted(flag.width(ui) / 2, -CAMERA.size(0.8, ahead) - 12),
        FRAME.w,
        CAMERA.area,
    );
    scene.rect(Rect::new(foot.x, area.y, 3, foot.y - area.y), CARD);
    flag.draw(scene, ui, area);
}

/// A hit bursts where it was, and its points fly to the score.
fn burst(scene: &mut Scene, latest: Happened, age: i32) {
    if latest.judged.points == 0 || age >= BURST_TICKS {
        return;
    }
    let from = CAMERA.point(latest.lane as f32, 900).shifted(0, -24);
    let (color, rays) = match latest.judged.verdict {
        Verdict::Spark => (SPARK, 6),
        Verdict::Taken => (Color::WHITE, 6),
        _ => (GOLD, 12),
    };
    for ray in (0..rays).filter(|_| age < 14) {
        let (x, y) = polar(18.0 + 3.5 * age as f32, 360.0 * ray as f32 / rays as f32);
        scene.disc(from.shifted(x as i32, y as i32), 6 - age / 3, color);
    }
    let share = age as f32 / BURST_TICKS as f32;
    let coin = from.towards(SCORE, share * share);
    scene.disc(coin, 7, NIGHT);
    scene.disc(coin, 5, color);
}

/// Shows a view over the road, as large as it needs to be.
fn float(scene: &mut Scene, ui: &Ui, view: View, centre: Point, widest: i32) {
    let area = view.area_around(ui, centre, widest, CAMERA.area.inset(12));
    scene.clear_under(area);
    view.draw(scene, ui, area);
}

/// The latest verdict goes with the runner, where the player is looking.
fn remarks(scene: &mut Scene, ui: &Ui, runner: &Runner, recent: Option<Happened>, foot: Point) {
    if let Some(Happened { judged, .. }) = recent {
        let is_good = !judged.verdict.is_fault();
        let words = text(words::remark(judged))
            .bold()
            .color(if is_good { GOOD } else { BAD });
        float(
            scene,
            ui,
            row![icons::badge(is_good, 10), words].padded(8, 4).on(CARD),
            foot.shifted(0, 26),
            FRAME.w,
        );
    }
    let latest = runner
        .missions_done
        .last()
        .filter(|&&(_, since)| runner.run.ticks < since + 3 * SECOND);
    if let Some(mission) =
        latest.and_then(|&(place, _)| runner.career.missions().get(place).copied())
    {
        let words = column![
            small(msg!("runner-mission-complete")).bold().color(GOOD),
            small(mission.words())
        ];
        float(
            scene,
            ui,
            words.gap(0).padded(10, 8).on(CARD),
            Point::new(702, 190),
            172,
        );
    }
    if runner.count > 0 {
        let disc = Rect::around(Point::new(400, 200), 88, 88);
        scene.clear_under(disc);
        scene.ellipse(disc, CARD);
        scene.text(
            &((runner.count + SECOND - 1) / SECOND).to_string(),
            disc.centre(),
            LEAD.size(56).color(ABOUT.accent).centred(),
        );
    }
}

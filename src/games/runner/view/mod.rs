//! The screens of NeuroRunner.

pub mod report;
mod road;
mod sprites;

use super::course::{Content, Thing};
use super::item::{Form, Kind, Pattern};
use super::lanes::LANES;
use super::programme::{CHECK_HALF, LESSONS, Mode};
use super::rules::{FULL_METER, LOW_METER, Run};
use super::targets::{CHECK, HIT, LANE, PRACTICE};
use super::verdict::Verdict;
use super::{ABOUT, DISCLAIMER, summary};
use crate::stage::text::{clock, signed};
use crate::stage::theme::{BAD, BODY, CAPTION, CARD, GOLD, GOOD, INK, LEAD, SMALL};
use crate::stage::widgets::{HUD_HEIGHT, Look, Stat, button, deal_label, hud, icons, meter};
use crate::stage::{
    Color, Control, Figure, Motion, Point, Rect, Role, SECOND, Scene, Setup, Tone, Ui,
};
use road::{Camera, ZONE_EDGE};
use sprites::NIGHT;

const CAMERA: Camera = Camera {
    area: Rect::new(0, HUD_HEIGHT, 800, 600 - HUD_HEIGHT),
    horizon: 196,
    line: 520,
    lane_width: 104.0,
};
const BANNER: Rect = Rect::new(232, 76, 336, 84);
const VERDICT_TICKS: i32 = 75;

pub fn opening(scene: &mut Scene, ui: &Ui, room: Rect, has_practised: bool) {
    let is_new =
        !has_practised && ui.history.recent.is_empty() && ui.history.recent_modes.is_empty();
    let practice = if has_practised {
        "Practice done. Press Start for a real run."
    } else if is_new {
        "New here? Practice first: it brings in one rule at a time."
    } else {
        "Brings in one rule at a time. Nothing is saved."
    };
    let choices = [
        ("Practice", PRACTICE, is_new, practice),
        (
            "3-minute check",
            CHECK,
            false,
            "Picking alone, then while steering, at one pace.",
        ),
    ];
    for ((label, target, is_advised, note), y) in choices.into_iter().zip([0, 52]) {
        button(
            scene,
            ui,
            room.part(0, y, 136, 40),
            label,
            target,
            Look::chosen(is_advised, INK),
        );
        scene.paragraph(
            note,
            room.at(146, y + 11),
            186,
            if is_advised { SMALL } else { CAPTION },
        );
    }
    scene.paragraph(DISCLAIMER, room.at(0, 128), room.w, CAPTION);
}

pub fn poster(scene: &mut Scene, area: Rect) {
    let camera = Camera {
        area,
        horizon: area.y + area.h * 3 / 10,
        line: area.y + area.h * 9 / 10,
        lane_width: area.w as f32 / 6.5,
    };
    let item = |form, pattern| {
        Some(Thing::Item {
            kind: Kind { form, pattern },
            is_target: false,
        })
    };
    camera.sky(scene);
    camera.ground(scene, 300, 2200, 2, false);
    camera.row(
        scene,
        5200,
        &Content::Things([
            Some(Thing::Barrier),
            Some(Thing::Barrier),
            None,
            None,
            Some(Thing::Spark),
        ]),
        false,
    );
    camera.row(
        scene,
        900,
        &Content::Things([
            item(Form::Circle, Pattern::Hollow),
            None,
            None,
            item(Form::Star, Pattern::Solid),
            item(Form::Triangle, Pattern::Striped),
        ]),
        false,
    );
    sprites::runner(
        scene,
        camera.point(2.0, -200),
        area.w as f32 / 400.0,
        3,
        CARD,
    );
}

/// `shown_lane` is where the figure is, on its way to the lane that the rules have it in.
pub fn play(scene: &mut Scene, ui: &Ui, setup: Setup, run: &Run, shown_lane: f32) {
    let is_lively = ui.motion == Motion::Full;
    let travelled = if is_lively { run.distance } else { 0 };
    let recent = run
        .latest
        .filter(|&(_, at, _)| run.ticks < at + VERDICT_TICKS);
    scene.clipped(CAMERA.area, |scene| {
        CAMERA.sky(scene);
        CAMERA.ground(scene, travelled, run.pacing.zone.into(), run.lane, true);
        run.visible()
            .rev()
            .for_each(|(ahead, content)| CAMERA.row(scene, ahead, content, is_lively));
        let foot = CAMERA.point(shown_lane, -380);
        if let Some((verdict, at, lane)) =
            recent.filter(|&(_, at, _)| is_lively && run.ticks < at + 14)
        {
            let color = if verdict.cost() > 0 {
                Color::hex(0xFF6B57)
            } else {
                Color::hex(0x7DF0A0)
            };
            let reach = 30 + 4 * (run.ticks - at);
            scene.stroke(
                Figure::ellipse(Rect::around(
                    CAMERA.point(lane as f32, 150),
                    2 * reach,
                    reach * 2 / 3,
                )),
                4.0,
                color,
            );
        }
        let is_hurt = matches!(recent, Some((Verdict::Crashed, at, _)) if run.ticks < at + 30);
        sprites::runner(
            scene,
            foot,
            1.0,
            (travelled / 130 % 12) as i32,
            if is_hurt { Color::hex(0xFF6B57) } else { CARD },
        );
    });
    for lane in 0..LANES {
        scene.name(
            LANE.number(lane),
            Role::Choice {
                is_chosen: lane == run.lane,
            },
            format_args!("Lane {}", lane + 1),
        );
    }
    scene.passage(Tone::Text, |scene| gauge(scene, run));
    scene.passage(Tone::Text, |scene| target_card(scene, run));
    scene.silently(|scene| hit_button(scene, ui));
    scene.name(HIT, Role::Button, "Hit");
    scene.passage(Tone::News, |scene| banner(scene, ui, run));
    if let Some((verdict, ..)) = recent {
        scene.passage(Tone::News, |scene| verdict_pill(scene, verdict));
    }
    let progress = match run.mode {
        Mode::Endless => Stat::new("Metres", summary::metres(run)),
        Mode::Practice => Stat::new(
            "Lesson",
            format!("{} of {}", run.lesson() + 1, LESSONS.len()),
        ),
        Mode::Check => Stat::new("Time", clock(2 * CHECK_HALF - run.ticks)),
    };
    hud(
        scene,
        ui,
        ABOUT.title,
        &deal_label(setup),
        &[
            progress,
            Stat::new("Streak", run.streak),
            Stat::new("Score", summary::score(run)),
        ],
    );
}

fn gauge(scene: &mut Scene, run: &Run) {
    let card = Rect::new(16, 76, 200, 52);
    let color = if run.meter <= LOW_METER {
        BAD
    } else {
        ABOUT.accent
    };
    scene.round(card, 8, CARD);
    scene.text("Attentiveness", card.at(12, 16), SMALL);
    scene.text(
        &run.meter.to_string(),
        card.at(card.w - 12, 16),
        BODY.bold().color(color).right(),
    );
    meter(
        scene,
        card.part(12, 30, card.w - 24, 12),
        run.meter,
        FULL_METER,
        color,
    );
}

fn target_card(scene: &mut Scene, run: &Run) {
    let card = Rect::new(16, 356, 108, 128);
    scene.round(card, 8, NIGHT);
    scene.stroke(
        Figure::round(card, 8),
        2.0,
        if run.is_target_new() { GOLD } else { ZONE_EDGE },
    );
    scene.text(
        "Collect",
        card.at(card.w / 2, 16),
        SMALL.bold().color(CARD).centred(),
    );
    sprites::item(scene, run.target, card.at(card.w / 2, 58), 22);
    scene.paragraph(
        &run.target.name(),
        card.at(card.w / 2, 96),
        64,
        SMALL.color(CARD).centred(),
    );
}

fn hit_button(scene: &mut Scene, ui: &Ui) {
    let centre = Point::new(730, 424);
    let depth = if ui.pressed == Some(HIT) {
        24
    } else {
        10 * i32::from(ui.hover == Some(HIT))
    };
    scene.disc(centre, 54, ZONE_EDGE).target(HIT);
    scene.disc(centre, 50, ABOUT.accent.darker(depth));
    scene.text(
        "Hit",
        centre.shifted(0, -8),
        LEAD.size(28).color(Color::WHITE).centred(),
    );
    scene.text(
        &ui.keyboard.name_of(Control::Action),
        centre.shifted(0, 22),
        SMALL.color(Color::WHITE).centred(),
    );
}

fn banner(scene: &mut Scene, ui: &Ui, run: &Run) {
    let advice = match run.mode {
        Mode::Practice if run.has_end_in_sight() => {
            Some("That is everything. Next, press Start for a real run.")
        }
        Mode::Practice => Some(LESSONS[run.lesson()].0),
        Mode::Check if run.ticks < 9 * SECOND => {
            Some("Part 1: picking alone. Everything comes down your lane.")
        }
        Mode::Check if (-4 * SECOND..3 * SECOND).contains(&(run.ticks - CHECK_HALF)) => {
            Some("Part 2 begins: now steer as well.")
        }
        _ => None,
    };
    if let Some(question) = run.question() {
        scene.round(BANNER, 8, GOLD);
        scene.text(
            "Keep the answer for the gates",
            BANNER.at(BANNER.w / 2, 20),
            SMALL.centred(),
        );
        scene.text(
            question,
            BANNER.at(BANNER.w / 2, 54),
            LEAD.size(28).centred(),
        );
    } else if run.is_target_new() && run.mode != Mode::Practice {
        scene.round(BANNER, 8, NIGHT);
        scene.stroke(Figure::round(BANNER, 8), 3.0, GOLD);
        sprites::item(scene, run.target, BANNER.at(56, 44), 26);
        let lead = if run.has_target_changed() {
            "New target! Now collect every"
        } else {
            "This run, collect every"
        };
        scene.text(lead, BANNER.at(108, 28), SMALL.color(CARD));
        scene.text(&run.target.name(), BANNER.at(108, 54), LEAD.color(GOLD));
    } else if let Some(advice) = advice {
        let advice = advice.replace("{action}", &ui.keyboard.name_of(Control::Action));
        scene.round(BANNER, 8, CARD);
        scene.middled_paragraph(
            &advice,
            BANNER.centre(),
            BANNER.w - 32,
            BODY.bold().centred(),
        );
    }
}

fn verdict_pill(scene: &mut Scene, verdict: Verdict) {
    let is_fault = verdict.cost() > 0;
    let change = if is_fault {
        format!("meter {}", signed(-verdict.cost()))
    } else {
        signed(verdict.points())
    };
    let (words, style) = (
        format!("{}  ·  {change}", verdict.describe()),
        BODY.bold().color(if is_fault { BAD } else { GOOD }),
    );
    let pill = Rect::around(Point::new(400, 579), style.width(&words) + 50, 30);
    scene.round(pill, 15, CARD);
    (if is_fault {
        icons::wrong_badge
    } else {
        icons::right_badge
    })(scene, pill.at(16, 15), 10);
    scene.text(&words, pill.at(34, 15), style);
}

/// What a row shows in each lane, for programs that play.
pub fn describe(content: &Content) -> Vec<serde_json::Value> {
    let name = |thing: Thing| match thing {
        Thing::Item { kind, .. } => kind.name(),
        Thing::Barrier => "barrier".to_owned(),
        Thing::Spark => "spark".to_owned(),
    };
    match content {
        Content::Things(things) => things.iter().map(|thing| thing.map(name).into()).collect(),
        Content::Gate(question) => question.answers.map(Into::into).into(),
        Content::NewTarget(_) => Vec::new(),
    }
}

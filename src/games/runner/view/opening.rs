//! The runner's part of its opening card, its poster, and the list of missions.

use super::figure::{self, Gait, Pose};
use super::road::Camera;
use super::scenery::{SCENERIES, Scenery};
use crate::games::runner::DISCLAIMER;
use crate::games::runner::career::{Career, UNLOCKS};
use crate::games::runner::item::{Form, Kind, Pattern};
use crate::games::runner::missions::{Feats, MISSIONS};
use crate::games::runner::row::{Content, Thing, Things};
use crate::games::runner::targets::{CHECK, PRACTICE};
use crate::scene::text::counted;
use crate::scene::{Figure, Rect, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, EDGE, INK, MARGIN, SMALL};
use crate::ui::widgets::{Look, button, icons};

pub fn opening(scene: &mut Scene, ui: &Ui, room: Rect, has_practised: bool) {
    let is_new =
        !has_practised && ui.history.recent.is_empty() && ui.history.recent_modes.is_empty();
    let practice = if has_practised {
        "Practice over. Press Start for a real run."
    } else if is_new {
        "New here? Practice first: it brings in one thing at a time."
    } else {
        "Brings in one thing at a time. Nothing is saved."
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
    missions(
        scene,
        Rect::new(MARGIN, 300, 360, 88),
        &Career::of(ui.history),
        None,
    );
}

/// The missions on offer and, after a run, how far each came.
pub fn missions(scene: &mut Scene, area: Rect, career: &Career, feats: Option<&Feats>) {
    let missions = career.missions();
    let just_done = missions
        .iter()
        .filter(|mission| feats.is_some_and(|feats| mission.is_done(feats)))
        .count();
    let done = career.missions_done + just_done;
    let next = UNLOCKS
        .into_iter()
        .enumerate()
        .find(|&(_, needed)| needed > career.missions_done);
    let reward = match next {
        Some((place, needed)) if needed <= done => {
            format!("{} is unlocked!", Scenery::unlocked_as(place).name)
        }
        Some((place, needed)) => format!(
            "{} to {}",
            counted(needed - done, "mission"),
            Scenery::unlocked_as(place).name
        ),
        None => "All scenery is unlocked".to_owned(),
    };
    scene.text(
        &format!("Missions, {done} of {}", MISSIONS.len()),
        area.at(0, 8),
        SMALL.bold(),
    );
    scene.text(&reward, area.at(area.w, 8), CAPTION.right());
    for (mission, y) in missions.into_iter().zip((30..).step_by(22)) {
        if feats.is_some_and(|feats| mission.is_done(feats)) {
            icons::right_badge(scene, area.at(8, y), 8);
        } else {
            scene.stroke(Figure::circle(area.at(8, y), 7), 1.5, EDGE);
        }
        scene.passage(Tone::Text, |scene| {
            scene.text(mission.words, area.at(24, y), SMALL);
            if let Some(feats) = feats {
                scene.text(
                    &format!("{} of {}", mission.progress(feats), mission.goal),
                    area.at(area.w, y),
                    SMALL.bold().right(),
                );
            }
        });
    }
}

pub fn poster(scene: &mut Scene, area: Rect) {
    let camera = Camera {
        area,
        horizon: area.y + area.h * 3 / 10,
        line: area.y + area.h * 8 / 10,
        lane_width: area.w as f32 / 6.0,
    };
    let item = |form, pattern| {
        Some(Thing::Item {
            kind: Kind { form, pattern },
            is_target: false,
        })
    };
    let rows = [
        (
            9000,
            [
                Some(Thing::Barrier),
                Some(Thing::Barrier),
                None,
                Some(Thing::Barrier),
                Some(Thing::Spark),
            ],
        ),
        (
            1400,
            [
                item(Form::Circle, Pattern::Hollow),
                None,
                None,
                item(Form::Star, Pattern::Solid),
                item(Form::Triangle, Pattern::Striped),
            ],
        ),
    ];
    camera.land(scene, &SCENERIES[0], false);
    camera.zone(scene, 3000, 2);
    camera.markings(scene, &SCENERIES[0], 300);
    for (ahead, lanes) in rows {
        camera.row(
            scene,
            ahead,
            &Content::Things(Things {
                lanes,
                ..Things::default()
            }),
        );
    }
    figure::runner(
        scene,
        camera.point(2.0, -1400),
        area.w as f32 / 380.0,
        Pose {
            stride: 3,
            lean: 2,
            gait: Gait::Running,
        },
    );
}

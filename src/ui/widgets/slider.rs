//! A slider from 0 to 100.

use crate::scene::{Figure, Rect, Role, Scene, Target};
use crate::ui::Ui;
use crate::ui::theme::{CARD, EDGE, INK, SMALL};

const KNOB: i32 = 10;
const NOTCH: i32 = 5;

fn track(area: Rect) -> Rect {
    area.part(KNOB, area.h / 2 - 2, area.w - 2 * KNOB, 4)
}

/// `area` has the slider alone, on a card. Its figure goes to the right of it.
pub fn slider(scene: &mut Scene, ui: &Ui, area: Rect, label: &str, target: Target, percent: u8) {
    let track = track(area);
    let knob = track.at(track.w * i32::from(percent) / 100, 2);
    scene.rect(area, CARD).target(target);
    scene.round(track, 2, EDGE);
    scene.round(
        Rect {
            w: knob.x - track.x,
            ..track
        },
        2,
        INK,
    );
    scene.disc(
        knob,
        KNOB,
        if ui.hover == Some(target) { INK } else { CARD },
    );
    scene.stroke(Figure::circle(knob, KNOB), 2.0, INK);
    scene.silently(|scene| {
        scene.text(
            &format!("{percent}%"),
            area.at(area.w + 44, area.h / 2),
            SMALL.bold().right(),
        )
    });
    scene.name(target, Role::Slider { percent }, label);
}

/// What a press at `x` sets the slider in `area` to.
pub fn percent_at(area: Rect, x: i32) -> u8 {
    let track = track(area);
    let percent = ((x - track.x) * 100 / track.w).clamp(0, 100);
    ((percent + NOTCH / 2) / NOTCH * NOTCH) as u8
}

//! The four gauges over the room: work done, focus, flow and battery.

use super::interior::ROOM;
use super::words;
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::Visit;
use crate::games::cafe::sounds::LOW_FOCUS;
use crate::games::cafe::student::Student;
use crate::games::cafe::task::Fit;
use crate::scene::{Color, Direction, Rect, Scene, Tone};
use crate::ui::theme::{BAD, BLUE, GOOD, PAPER, VIOLET};
use crate::ui::{
    Arrange, HUD_HEIGHT, Ui, View, art, caption, column, icons, paint_meter, row, small, spacer,
};
use crate::words::{Message, msg};

const BAND: Rect = Rect::new(0, HUD_HEIGHT, ROOM.w, ROOM.y - HUD_HEIGHT);

/// A change of 0.6 focus a second, in the units of a tick.
const ARROW: i32 = 100;

/// Its note is left out where there is no room for it.
fn gauge<'a>(name: Message, percent: i32, color: Color, note: Option<View<'a>>) -> View<'a> {
    let label = msg!("cafe-gauge", name, percent).text();
    let plain = || small(label.clone()).bold();
    let words = row![plain(), note.map(Arrange::grow)]
        .gap(4)
        .or_if_too_tall(plain().fitting());
    let bar = art(0, 6, move |scene, _, area| {
        paint_meter(scene, area, percent, 100, color)
    });
    column![words.read_as(Tone::Text).grow(), bar].gap(0).view()
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let (student, felt) = (&visit.student, visit.felt());
    let note = |words: Message| caption(words).right().view();
    let tenths = felt.map_or(0, |fit| (student.speed(fit) + 5) / 10);
    let change = felt.map_or(0, |fit| student.focus_change(fit, visit.recipe().drain));
    let arrows = art(36, 0, move |scene, _, area| {
        let (way, color) = if change > 0 {
            (Direction::Up, GOOD)
        } else {
            (Direction::Down, BAD)
        };
        for arrow in 0..((change.abs() + ARROW - 1) / ARROW).min(3) {
            icons::arrow(
                scene,
                area.at(area.w - 6 - 12 * arrow, area.h / 2),
                6.0,
                way,
                color,
            );
        }
    });
    // The line under the room may be busy with whatever the pointer rests on.
    let drawback = felt
        .filter(|fit| fit.percent < Fit::GOOD)
        .and_then(|fit| fit.drawback);
    let drawback = drawback.map(|drawback| small(words::in_brief(drawback)).color(BAD).right());
    let coffee = if student.coffee > 0 {
        Some(msg!("cafe-boosted"))
    } else {
        student.is_crashing().then(|| msg!("cafe-sleepy"))
    };
    let is_plugged_in = visit.seat().is_some_and(|seat| visit.has_power(seat));
    let focus = if student.focus_percent() <= LOW_FOCUS {
        BAD
    } else {
        GOOD
    };
    let gauges = row![
        gauge(
            msg!("cafe-gauge-work"),
            student.progress_percent(),
            BLUE,
            Some(note(msg!(
                "cafe-speed",
                whole = tenths / 10,
                tenths = tenths % 10
            )))
        )
        .share(5),
        gauge(
            msg!("cafe-gauge-focus"),
            student.focus_percent(),
            focus,
            Some(row![spacer(), drawback, arrows.wide(36)].gap(2).view())
        )
        .share(7),
        gauge(
            msg!("cafe-gauge-flow"),
            Student::percent(student.flow),
            VIOLET,
            coffee.map(note)
        )
        .share(4),
        gauge(
            msg!("cafe-gauge-battery"),
            Student::percent(student.battery),
            ABOUT.accent,
            is_plugged_in.then(|| note(msg!("cafe-plugged-in")))
        )
        .share(5)
    ];
    scene.rect(BAND, PAPER);
    gauges
        .gap(16)
        .show(scene, ui, BAND.part(24, 2, BAND.w - 48, BAND.h - 8));
}

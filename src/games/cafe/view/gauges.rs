//! The four gauges over the room: study, focus, flow and battery.

use super::interior::ROOM;
use super::words;
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::Visit;
use crate::games::cafe::sounds::LOW_FOCUS;
use crate::games::cafe::student::Student;
use crate::games::cafe::task::Fit;
use crate::scene::{Color, Direction, Point, Rect, Scene, Tone};
use crate::ui::theme::{BAD, BLUE, CAPTION, GOOD, PAPER, SMALL, VIOLET};
use crate::ui::widgets::{HUD_HEIGHT, icons, meter};

const BAND: Rect = Rect::new(0, HUD_HEIGHT, ROOM.w, ROOM.y - HUD_HEIGHT);
const LEFTS: [i32; 5] = [24, 212, 438, 606, 800];
/// A change of 0.6 focus a second, in the units of a tick.
const ARROW: i32 = 100;

fn gauge(
    scene: &mut Scene,
    place: usize,
    (name, note): (&str, &str),
    percent: i32,
    color: Color,
) -> Point {
    let area = BAND.part(
        LEFTS[place],
        0,
        LEFTS[place + 1] - LEFTS[place] - 24,
        BAND.h,
    );
    scene.passage(Tone::Text, |scene| {
        scene.text(&format!("{name} {percent}%"), area.at(0, 13), SMALL.bold());
        scene.text(note, area.at(area.w, 13), CAPTION.right());
    });
    meter(scene, area.part(0, 24, area.w, 6), percent, 100, color);
    area.at(area.w - 6, 13)
}

pub fn draw(scene: &mut Scene, visit: &Visit) {
    let (student, felt) = (&visit.student, visit.felt());
    scene.rect(BAND, PAPER);
    let tenths = felt.map_or(0, |fit| (student.speed(fit) + 5) / 10);
    gauge(
        scene,
        0,
        ("Study", &format!("speed {}.{}×", tenths / 10, tenths % 10)),
        student.progress_percent(),
        BLUE,
    );

    let color = if student.focus_percent() <= LOW_FOCUS {
        BAD
    } else {
        GOOD
    };
    let corner = gauge(scene, 1, ("Focus", ""), student.focus_percent(), color);
    // The bar under the room may be busy with whatever the pointer rests on.
    if let Some(drawback) = felt
        .filter(|fit| fit.percent < Fit::GOOD)
        .and_then(|fit| fit.drawback)
    {
        scene.text(
            words::in_brief(drawback),
            corner.shifted(-34, 0),
            SMALL.color(BAD).right(),
        );
    }
    let change = felt.map_or(0, |fit| student.focus_change(fit, visit.recipe().drain));
    let (way, color) = if change > 0 {
        (Direction::Up, GOOD)
    } else {
        (Direction::Down, BAD)
    };
    for arrow in 0..((change.abs() + ARROW - 1) / ARROW).min(3) {
        icons::arrow(scene, corner.shifted(-13 * arrow, 0), 6.0, way, color);
    }

    let coffee = match student.coffee {
        1.. => "on coffee",
        _ if student.is_crashing() => "crashing",
        _ => "",
    };
    gauge(
        scene,
        2,
        ("Flow", coffee),
        Student::percent(student.flow),
        VIOLET,
    );
    let is_plugged_in = visit.seat().is_some_and(|seat| visit.has_power(seat));
    gauge(
        scene,
        3,
        ("Battery", if is_plugged_in { "plugged in" } else { "" }),
        Student::percent(student.battery),
        ABOUT.accent,
    );
}

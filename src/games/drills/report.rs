//! The drills on their opening card, on the shelf and on the results screen.

use super::course::{Course, Drill};
use super::staircase::Size;
use crate::scene::text::Lettering;
use crate::scene::{Color, Face, Figure, Point, Rect, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BLUE, BODY, CAPTION, GOOD, INK, SMALL, VERMILION};
use crate::ui::widgets::{Look, Plot, button, captioned_button, icons};
use strum::IntoEnumIterator;

const ORDER: [Drill; 3] = [Drill::Pairs, Drill::Flaw, Drill::Kern];

fn fineness(size: Size) -> i32 {
    100 - size.get()
}

fn plot(area: Rect, count: usize) -> Plot {
    Plot {
        area,
        count: count.max(2),
        range: 0..=99,
    }
}

pub fn choices(scene: &mut Scene, ui: &Ui, room: Rect) {
    for (drill, y) in ORDER.into_iter().zip((0..).step_by(56)) {
        let thresholds = drill.thresholds(ui.history);
        let caption = match (thresholds.last(), drill) {
            (Some(&size), _) => format!("Threshold: {}", drill.describe(size)),
            (None, Drill::Pairs) => "Match letters by their typeface".to_owned(),
            (None, Drill::Flaw) => "Find the one fault in a layout".to_owned(),
            (None, Drill::Kern) => "Space the letters of a word".to_owned(),
        };
        let width = if thresholds.len() > 1 {
            room.w - 76
        } else {
            room.w
        };
        captioned_button(
            scene,
            ui,
            room.part(0, y, width, 52),
            (drill.title(), &caption),
            drill.target(),
            Look::Plain,
        );
        if thresholds.len() > 1 {
            let values: Vec<i32> = thresholds.into_iter().map(fineness).collect();
            let trend = plot(room.part(width + 12, y + 4, 60, 44), values.len());
            trend.grid(scene);
            trend.line(scene, &values, 2.0, VERMILION);
        }
    }
}

/// A grid from glaring up to finest, under a title.
fn chart(scene: &mut Scene, area: Rect, title: &str, count: usize) -> Plot {
    scene.text(title, area.at(0, 6), SMALL.bold());
    let plot = plot(area.part(60, 26, area.w - 68, area.h - 32), count);
    plot.grid(scene);
    for (word, value) in [("glaring", 0), ("finest", 99)] {
        scene.silently(|scene| {
            scene.text(word, plot.point(0, value).shifted(-12, 0), CAPTION.right())
        });
    }
    plot
}

pub fn report(scene: &mut Scene, ui: &Ui, area: Rect, course: &Course) {
    let drill = course.brief.drill;
    let answers = &course.staircase.answers;
    let headline = match course.threshold() {
        Some(size) => format!("Your threshold: {}", drill.describe(size)),
        None => "No threshold this time".to_owned(),
    };
    scene.passage(Tone::News, |scene| {
        scene.text(&headline, area.at(0, 4), BODY.bold())
    });
    scene.text(
        "A threshold is where you get about three in four right.",
        area.at(0, 26),
        CAPTION,
    );

    let sitting = chart(
        scene,
        area.part(0, 46, area.w, 116),
        "These answers",
        answers.len(),
    );
    let values: Vec<i32> = answers.iter().map(|answer| fineness(answer.size)).collect();
    sitting.line(scene, &values, 1.5, INK);
    for (index, answer) in answers.iter().enumerate() {
        let at = sitting.point(index, values[index]);
        if answer.is_right {
            scene.disc(at, 4, GOOD);
        } else {
            icons::cross(scene, at, 6.0, BAD);
        }
    }

    let values: Vec<i32> = drill
        .thresholds(ui.history)
        .into_iter()
        .map(fineness)
        .collect();
    chart(
        scene,
        area.part(0, 172, area.w, 108),
        "Your threshold over time",
        values.len(),
    )
    .dots(scene, &values, VERMILION);

    let others = Drill::iter().filter(|&other| other != drill);
    for (other, x) in others.zip([0, area.w / 2 + 4]) {
        let label = format!("On to {}", other.title());
        button(
            scene,
            ui,
            area.part(x, area.h - 32, area.w / 2 - 4, 36),
            &label,
            other.target(),
            Look::Plain,
        );
    }
}

/// Two letters being kerned, between guides, with the gap between them shaded.
pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xFBE9C9));
    let cap_height = area.h * 11 / 20;
    let lettering = Lettering::new(Face::LibreBodoni, cap_height);
    let foot = area.centre().shifted(0, cap_height / 2);
    for y in [foot.y - cap_height, foot.y] {
        scene.rect(Rect::new(area.x, y, area.w, 1), BLUE.lighter(30));
    }
    let gap = [(-0.42, -1.0), (0.0, -1.0), (0.42, 0.0), (0.0, 0.0)];
    scene.fill(
        Figure::polygon(foot, cap_height as f32, &gap),
        VERMILION.lighter(45),
    );
    for (letter, side) in [('A', -1), ('V', 1)] {
        scene.fill(
            lettering.centred(letter, foot + Point::new(side * cap_height * 43 / 100, 0)),
            INK,
        );
    }
}

//! The café's part of the results screen: focus over a visit, or the story of a week.

use super::{props, words};
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::{Deed, Visit};
use crate::games::cafe::student::Treat;
use crate::games::cafe::week::Week;
use crate::scene::{Direction, Figure, Point, Rect, SECOND, Scene, Tone};
use crate::ui::theme::{BODY, CAPTION, DISPLAY, GOOD, HAIRLINE, INK, SMALL};
use crate::ui::widgets::{Plot, icons};

fn mark(scene: &mut Scene, at: Point, deed: Deed) {
    match deed {
        Deed::Moved => icons::arrow(scene, at, 5.0, Direction::Right, INK),
        Deed::Bought(treat) => props::treat(scene, at, treat),
        Deed::Hushed | Deed::Provoked => props::hush(scene, at, INK),
        Deed::Finished(_) => icons::tick(scene, at, 6.0, GOOD),
    }
}

pub fn of_visit(scene: &mut Scene, area: Rect, visit: &Visit) {
    scene.text("Focus over the visit", area.at(0, 8), BODY.bold());
    scene.text(
        &format!("{}% studied", visit.student.progress_percent()),
        area.at(area.w, 8),
        CAPTION.right(),
    );
    let plot = Plot {
        area: area.part(32, 48, area.w - 40, 216),
        count: visit.focus_trace.len(),
        range: 0..=100,
    };
    plot.grid(scene);
    plot.scale(scene);
    for (index, &(tick, deed)) in visit.deeds.iter().enumerate() {
        // The things of one order stand side by side.
        let earlier = visit.deeds[..index]
            .iter()
            .filter(|&&(other, _)| other == tick)
            .count() as i32;
        let foot = plot.point((tick / SECOND) as usize, 0);
        scene.rect(Rect::new(foot.x, plot.area.y, 1, plot.area.h), HAIRLINE);
        let is_task = matches!(deed, Deed::Finished(_));
        mark(
            scene,
            foot.shifted(20 * earlier, if is_task { -plot.area.h - 10 } else { 13 }),
            deed,
        );
    }
    plot.line(scene, &visit.focus_trace, 2.5, ABOUT.accent);

    let legend = [
        (Deed::Finished(visit.student.work()), "Task"),
        (Deed::Moved, "Move"),
        (Deed::Bought(Treat::Coffee), "Coffee"),
        (Deed::Bought(Treat::Bun), "Bun"),
        (Deed::Hushed, "Hush"),
    ];
    for ((deed, label), x) in legend.into_iter().zip([36, 102, 174, 256, 322]) {
        mark(scene, area.at(x, 312), deed);
        scene.silently(|scene| scene.text(label, area.at(x + 15, 312), SMALL));
    }
}

pub fn of_week(scene: &mut Scene, area: Rect, week: &Week) {
    let seal = area.at(area.w - 32, 26);
    scene.stroke(Figure::circle(seal, 32), 3.0, ABOUT.accent);
    scene.silently(|scene| {
        scene.text(
            &week.grade().to_string(),
            seal,
            DISPLAY.color(ABOUT.accent).centred(),
        )
    });
    scene.say(
        Tone::News,
        Rect::around(seal, 64, 64),
        format_args!("Grade {}", week.grade()),
    );
    scene.text("The story of the week", area.at(0, 26), BODY.bold());
    for (day, number) in week.days.iter().zip(1..) {
        let row = area.part(0, 16 + 52 * number as i32, area.w, 52);
        scene.rect(Rect { h: 1, ..row }, HAIRLINE);
        scene.passage(Tone::Text, |scene| {
            scene.text(
                &words::weekday(number)[..3],
                row.at(0, 17),
                SMALL.bold().color(ABOUT.accent),
            );
            scene.paragraph(
                &words::story(number, day),
                row.at(44, 17),
                row.w - 44,
                SMALL,
            );
        });
    }
}

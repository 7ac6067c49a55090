//! The café's part of the results screen: focus over a visit, or the story of a week.

use super::{props, words};
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::{Deed, Visit};
use crate::games::cafe::student::Treat;
use crate::games::cafe::week::Week;
use crate::scene::{Align, Direction, Figure, Point, Rect, SECOND, Scene, Tone};
use crate::ui::theme::{DISPLAY, GOOD, HAIRLINE, INK};
use crate::ui::{Arrange, Plot, View, art, caption, column, icons, row, small, table, text};
use crate::words::{Message, msg};

fn mark(scene: &mut Scene, at: Point, deed: Deed) {
    match deed {
        Deed::Moved => icons::arrow(scene, at, 5.0, Direction::Right, INK),
        Deed::Bought(treat) => props::treat(scene, at, treat),
        Deed::Hushed | Deed::Provoked => props::hush(scene, at, INK),
        Deed::Finished(_) => icons::tick(scene, at, 6.0, GOOD),
    }
}

fn chart(scene: &mut Scene, area: Rect, visit: &Visit) {
    let plot = Plot {
        area: area.part(32, 20, area.w - 44, area.h - 44),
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
}

pub fn of_visit(visit: &Visit) -> View<'_> {
    let legend = [
        (
            Deed::Finished(visit.student.work()),
            msg!("cafe-chart-task"),
        ),
        (Deed::Moved, msg!("cafe-chart-move")),
        (Deed::Bought(Treat::Coffee), msg!("cafe-chart-coffee")),
        (Deed::Bought(Treat::Bun), msg!("cafe-chart-bun")),
        (Deed::Hushed, msg!("cafe-chart-quiet")),
    ];
    let key = |(deed, label): (Deed, Message)| {
        row![
            art(20, 20, move |scene, _, area| mark(
                scene,
                area.centre(),
                deed
            )),
            small(label)
        ]
        .gap(4)
    };
    let top = row![
        text(msg!("cafe-chart-title")).bold().grow(),
        caption(msg!(
            "cafe-percent-done",
            percent = visit.student.progress_percent()
        ))
    ];
    column![
        top,
        art(0, 160, |scene, _, area| chart(scene, area, visit)).grow(),
        row![].all(legend.map(key)).wrapping(Align::Centre).silent()
    ]
    .view()
}

pub fn of_week(week: &Week) -> View<'_> {
    let seal = art(60, 60, |scene, _, area| {
        scene.stroke(Figure::circle(area.centre(), 30), 3.0, ABOUT.accent);
        scene.text(
            &week.grade().to_string(),
            area.centre(),
            DISPLAY.color(ABOUT.accent).centred(),
        );
    });
    let top = row![
        text(msg!("cafe-story-title")).bold().grow(),
        seal.described(msg!("cafe-grade", grade = week.grade()))
            .read_as(Tone::News)
    ];
    let day = |(day, number)| {
        vec![
            small(words::short_weekday(number))
                .bold()
                .color(ABOUT.accent)
                .view(),
            small(words::story(number, day)).view(),
        ]
    };
    column![top, table(1, week.days.iter().zip(1..).map(day))].view()
}

//! The drills on their opening card, on the shelf and on the results screen.

use super::course::{Course, Drill};
use super::staircase::Size;
use crate::game::History;
use crate::scene::text::Lettering;
use crate::scene::{Color, Face, Figure, Point, Rect, Scene, Tone};
use crate::ui::theme::{BAD, BLUE, GOOD, INK, VERMILION};
use crate::ui::{
    Arrange, Command, Plot, View, art, button, caption, column, icons, row, small, spacer, text,
};
use crate::words::{Message, msg};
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

pub fn choices<'a>(history: &History) -> View<'a> {
    let choice = |drill: Drill| {
        let thresholds = drill.thresholds(history);
        let detail = match (thresholds.last(), drill) {
            (Some(&size), _) => msg!("drills-limit", limit = drill.describe(size)),
            (None, Drill::Pairs) => msg!("drills-pairs-caption"),
            (None, Drill::Flaw) => msg!("drills-flaw-caption"),
            (None, Drill::Kern) => msg!("drills-kern-caption"),
        };
        let values: Vec<i32> = thresholds.into_iter().map(fineness).collect();
        let trend = (values.len() > 1).then(|| {
            art(60, 0, move |scene, _, area| {
                let trend = plot(area.inset(4), values.len());
                trend.grid(scene);
                trend.line(scene, &values, 2.0, VERMILION);
            })
        });
        row![
            button(drill.title(), drill.target())
                .detail(small(detail))
                .grow(),
            trend
        ]
    };
    column![]
        .all(ORDER.map(choice))
        .with(button(msg!("typefaces-book"), Command::Collection).small())
        .view()
}

/// A grid from the easiest questions up to the hardest, under a title. `draw` adds the samples.
fn chart<'a>(
    name: Message,
    values: Vec<i32>,
    draw: impl Fn(&mut Scene, &Plot, &[i32]) + 'a,
) -> View<'a> {
    let grid = art(0, 56, move |scene, _, area| {
        let plot = plot(area.inset(8), values.len());
        plot.grid(scene);
        draw(scene, &plot, &values);
    });
    let scale = column![
        caption(msg!("drills-chart-hard")).right(),
        spacer(),
        caption(msg!("drills-chart-easy")).right()
    ]
    .silent();
    column![small(name).bold(), row![scale.share(0), grid.grow()].grow()]
        .gap(2)
        .grow()
}

pub fn report<'a>(course: &'a Course, history: &History) -> View<'a> {
    let (drill, answers) = (course.brief.drill, &course.staircase.answers);
    let headline = course.threshold().map_or(msg!("drills-no-limit"), |size| {
        msg!("drills-limit", limit = drill.describe(size))
    });
    let today = chart(
        msg!("drills-chart-answers"),
        answers.iter().map(|answer| fineness(answer.size)).collect(),
        move |scene, plot, values| {
            plot.line(scene, values, 1.5, INK);
            for (index, answer) in answers.iter().enumerate() {
                let at = plot.point(index, values[index]);
                if answer.is_right {
                    scene.disc(at, 4, GOOD);
                } else {
                    icons::cross(scene, at, 6.0, BAD);
                }
            }
        },
    );
    let limits = drill
        .thresholds(history)
        .into_iter()
        .map(fineness)
        .collect();
    let others = Drill::iter().filter(|&other| other != drill).map(|other| {
        button(msg!("drills-play", drill = other.title()), other.target())
            .small()
            .grow()
    });
    column![
        text(headline).bold().read_as(Tone::News),
        caption(msg!("drills-limit-meaning")),
        today,
        chart(
            msg!("drills-chart-limits"),
            limits,
            |scene, plot, values| plot.dots(scene, values, VERMILION)
        ),
        row![].all(others)
    ]
    .gap(4)
    .view()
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

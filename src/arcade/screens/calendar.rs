//! A month, with a mark under each day for each of its deals that has been tried.

use super::Hall;
use crate::arcade::targets::DAY;
use crate::scene::{Color, Figure, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, CARD, EDGE, INK, PAPER, SMALL};
use crate::ui::widgets::{icon_button, panel};
use jiff::civil::Date;

const CELL: i32 = 44;

pub fn calendar(scene: &mut Scene, ui: &Ui, area: Rect, hall: Hall, chosen: Date) {
    panel(scene, area);
    let first = chosen.first_of_month();
    icon_button(
        scene,
        ui,
        area.part(16, 14, 40, 32),
        ("←", "The month before"),
        Target::PREVIOUS_PAGE,
    );
    let month = chosen.strftime("%B %Y").to_string();
    scene.passage(Tone::News, |scene| {
        scene.text(&month, area.at(area.w / 2, 30), BODY.bold().centred())
    });
    if chosen.last_of_month() < hall.today {
        icon_button(
            scene,
            ui,
            area.part(area.w - 56, 14, 40, 32),
            ("→", "The month after"),
            Target::NEXT_PAGE,
        );
    }
    for (name, column) in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
        .into_iter()
        .zip(0..)
    {
        scene.silently(|scene| {
            scene.text(
                name,
                area.at(16 + column * CELL + CELL / 2, 66),
                CAPTION.centred(),
            )
        });
    }
    let key = "A large dot is a deal whose first try is over.";
    scene.silently(|scene| scene.text(key, area.at(area.w / 2, area.h - 15), CAPTION.centred()));
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok())
        .take(first.days_in_month() as usize);
    for (day, place) in days.zip(i32::from(first.weekday().to_monday_zero_offset())..) {
        let cell = area
            .part(16 + place % 7 * CELL, 78 + place / 7 * CELL, CELL, CELL)
            .inset(2);
        if day > hall.today {
            scene.silently(|scene| {
                scene.text(
                    &day.day().to_string(),
                    cell.at(cell.w / 2, 15),
                    CAPTION.centred(),
                )
            });
        } else {
            playable_day(scene, ui, cell, hall, day, day == chosen);
        }
    }
}

fn playable_day(scene: &mut Scene, ui: &Ui, cell: Rect, hall: Hall, day: Date, is_chosen: bool) {
    let target = DAY.number(day.day() as usize);
    let (ground, ink) = if is_chosen {
        (INK, Color::WHITE)
    } else {
        (PAPER, INK)
    };
    scene.round(cell, 6, ground).target(target);
    if day == hall.today || ui.hover == Some(target) {
        scene.stroke(Figure::round(cell, 6), 2.0, INK);
    }
    let number = day.day().to_string();
    scene.silently(|scene| {
        scene.text(
            &number,
            cell.at(cell.w / 2, 15),
            SMALL.bold().color(ink).centred(),
        )
    });
    let daily = hall
        .shelf
        .cabinets()
        .filter(|cabinet| cabinet.rota().is_some());
    let mut tried = 0;
    for (about, x) in daily.map(|cabinet| cabinet.about()).zip((8..).step_by(8)) {
        if hall.profile.history(about.name).days.contains_key(&day) {
            scene.disc(
                cell.at(x, 30),
                3,
                if is_chosen { CARD } else { about.accent },
            );
            tried += 1;
        } else {
            scene.disc(cell.at(x, 30), 1, EDGE);
        }
    }
    let label = format_args!("{}: {tried} played", day.strftime("%A %-d %B"));
    scene.name(target, Role::Choice { is_chosen }, label);
}

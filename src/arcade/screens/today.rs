//! A day's deals, beside the calendar.

use super::{Hall, calendar, menus, page, shelf};
use crate::arcade::targets::{COPY_RESULT, TODAYS_DEAL};
use crate::arcade::today;
use crate::arcade::today::{Entry, Standing};
use crate::game::Pace;
use crate::game::daily::FirstTry;
use crate::scene::{Rect, Role, Scene};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, INK, MARGIN, SMALL};
use crate::ui::widgets::{Look, button, icons};
use jiff::civil::Date;

pub fn today(scene: &mut Scene, ui: &Ui, hall: Hall, day: Date) {
    let title = day.strftime(if day == hall.today {
        "Today, %A %-d %B"
    } else {
        "%A %-d %B %Y"
    });
    let caption =
        "The same deals for everyone, and easier early in the week. Your first try counts.";
    page(scene, INK, caption, &title.to_string());
    let entries = today::entries(hall.shelf, hall.profile, day);
    for (entry, place) in entries.iter().zip(0..) {
        card(
            scene,
            ui,
            Rect::new(MARGIN + place % 2 * 182, 124 + place / 2 * 188, 174, 180),
            entry,
        );
    }

    menus::footer(scene, ui, INK);
    let is_tried = |entry: &Entry| matches!(entry.standing, Standing::Tried(_));
    let look = Look::available(entries.iter().any(is_tried));
    button(
        scene,
        ui,
        Rect::new(248, 524, 148, 48),
        "Copy result",
        COPY_RESULT,
        look,
    );
    // Last, so that Tab reaches the buttons before the days.
    calendar::calendar(scene, ui, Rect::new(420, 124, 340, 368), hall, day);
    if let Some(entry) = entries.iter().find(|entry| !is_tried(entry)) {
        scene.default_target = Some(TODAYS_DEAL.word(entry.cabinet.about().name));
    }
}

fn card(scene: &mut Scene, ui: &Ui, area: Rect, entry: &Entry) {
    let about = entry.cabinet.about();
    let target = TODAYS_DEAL.word(about.name);
    shelf::card(scene, ui, area, entry.cabinet, target);
    let foot = area.part(10, 140, area.w - 20, 30);
    let is_relaxed = matches!(
        entry.standing,
        Standing::Tried(FirstTry {
            pace: Pace::Relaxed,
            ..
        })
    );
    let level = format!(
        "Level {}{}",
        entry.level,
        if is_relaxed { ", relaxed" } else { "" }
    );
    let words = scene.silently(|scene| {
        scene.text(&level, area.at(10, 126), CAPTION);
        let Standing::Tried(FirstTry { score, stars, .. }) = entry.standing else {
            let label = if matches!(entry.standing, Standing::Unplayed) {
                "Play"
            } else {
                "Carry on"
            };
            button(scene, ui, foot, label, target, Look::Filled(about.accent));
            return label.to_owned();
        };
        let Some(score) = score else {
            scene.text("First try given up", foot.at(0, 15), SMALL.bold());
            return "First try given up".to_owned();
        };
        icons::stars(scene, foot.at(10, 15), 10, stars);
        scene.fitted(
            &score.to_string(),
            foot.at(foot.w, 15),
            76,
            BODY.bold().color(about.accent).right(),
        );
        format!("{stars} of 3 stars, {score} points")
    });
    scene.name(
        target,
        Role::Button,
        format_args!("{}. {level}. {words}", about.title),
    );
}

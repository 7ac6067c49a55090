//! What lies under the room: the line that explains, the tasks and the things to do.

use super::interior::ROOM;
use super::{marks, props, status, words};
use crate::game::Shortcut;
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::Visit;
use crate::games::cafe::student::Treat;
use crate::games::cafe::targets::{FASTER, ORDERS, TASK_KEYS, TOOLS};
use crate::games::cafe::term::Term;
use crate::scene::{Color, Direction, FRAME, Figure, Rect, Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, CARD, EDGE, GOLD, HAIRLINE, INK, PAPER, RADIUS, SMALL};
use crate::ui::widgets::{Look, button, icons, key_cap, meter};

const DESK: Rect = Rect::new(0, ROOM.bottom(), FRAME.w, FRAME.h - ROOM.bottom());
const TASKS: Rect = DESK.part(16, 36, 480, 76);

pub fn draw(scene: &mut Scene, ui: &Ui, term: &Term) {
    let visit = &term.visit;
    scene.rect(DESK, PAPER);
    scene.rect(Rect { h: 1, ..DESK }, INK);
    let line = status::line(ui, visit);
    scene.passage(Tone::News, |scene| {
        scene.fitted(
            &line.words,
            DESK.at(16, 18),
            716,
            SMALL.bold().color(line.color),
        )
    });

    let pitch = TASKS.w / visit.student.tasks.len() as i32;
    for (index, shortcut) in TASK_KEYS.iter().enumerate().take(visit.student.tasks.len()) {
        task(
            scene,
            ui,
            TASKS.part(index as i32 * pitch, 0, pitch - 6, TASKS.h),
            visit,
            index,
            shortcut,
        );
    }
    tools(scene, ui, visit);

    let faster = DESK.part(744, 6, 40, 24);
    button(
        scene,
        ui,
        faster,
        "",
        FASTER,
        Look::chosen(term.is_hurried, INK),
    );
    for x in [15, 25] {
        icons::arrow(
            scene,
            faster.at(x, 12),
            6.0,
            Direction::Right,
            if term.is_hurried { CARD } else { INK },
        );
    }
    scene.name(
        FASTER,
        Role::Switch {
            is_on: term.is_hurried,
        },
        "Run time faster",
    );
    if let Some(area) = line.about.and_then(|target| scene.area_of(target)) {
        scene.stroke(Figure::round(area.inset(-3), RADIUS + 3), 3.0, GOLD);
    }
}

fn key(scene: &mut Scene, ui: &Ui, area: Rect, shortcut: &Shortcut) {
    if let Some(key) = ui
        .keyboard
        .name_of_shortcut(shortcut.key)
        .filter(|_| ui.device.has_keys)
    {
        scene.silently(|scene| key_cap(scene, area, &key.to_string()));
    }
}

fn task(scene: &mut Scene, ui: &Ui, area: Rect, visit: &Visit, index: usize, shortcut: &Shortcut) {
    let task = visit.student.tasks[index];
    let is_chosen = visit.student.in_hand == index && !task.is_done();
    button(
        scene,
        ui,
        area,
        "",
        shortcut.target,
        Look::available(!task.is_done()),
    );
    if is_chosen {
        scene.stroke(Figure::round(area, RADIUS), 3.0, ABOUT.accent);
    }
    let (name, wants) = words::work(task.work);
    props::of_work(scene, area.at(28, 18), task.work);
    scene.silently(|scene| {
        scene.text(name, area.at(9, 40), SMALL.bold());
        scene.text(
            if task.is_done() { "done" } else { wants },
            area.at(9, 56),
            CAPTION,
        );
    });
    meter(
        scene,
        area.part(9, 66, area.w - 18, 4),
        task.done,
        task.size,
        ABOUT.accent,
    );
    if task.is_done() {
        icons::right_badge(scene, area.at(area.w - 18, 18), 10);
    } else {
        key(scene, ui, area.part(area.w - 28, 8, 20, 20), shortcut);
        if let Some(seat) = visit.seat() {
            marks::bars(
                scene,
                area.at(area.w - 46, 18),
                visit.fit(seat, task.work).bars(),
                INK,
                HAIRLINE,
            );
        }
    }
    scene.name(
        shortcut.target,
        Role::Choice { is_chosen },
        format_args!("{name}, {}% done, wants {wants}", task.percent()),
    );
}

fn tools(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let tool =
        |scene: &mut Scene, area: Rect, shortcut: &Shortcut, label: &str, look: Look| -> Color {
            let ink = match look {
                Look::Filled(_) => Color::WHITE,
                Look::Plain => INK,
                Look::Idle => CAPTION.color,
            };
            button(scene, ui, area, "", shortcut.target, look);
            scene.silently(|scene| scene.text(label, area.at(32, 18), SMALL.bold().color(ink)));
            key(scene, ui, area.part(area.w - 25, 8, 18, 20), shortcut);
            scene.name(shortcut.target, look.role(), label);
            ink
        };
    for ((treat, name), (shortcut, y)) in [(Treat::Coffee, "Coffee"), (Treat::Bun, "Bun")]
        .into_iter()
        .zip(ORDERS.iter().zip([36, 76]))
    {
        let area = DESK.part(500, y, 132, 36);
        tool(
            scene,
            area,
            shortcut,
            &format!("{name} ${}", visit.price(treat)),
            Look::available(visit.can_afford(treat)),
        );
        props::treat(scene, area.at(16, 18), treat);
    }

    let area = DESK.part(638, 36, 146, 36);
    let is_on = visit.student.wears_headphones;
    let look = if is_on {
        Look::Filled(ABOUT.accent)
    } else {
        Look::available(visit.student.battery > 0)
    };
    let ink = tool(scene, area, &TOOLS[0], "Headphones", look);
    props::headphones(scene, area.at(17, 18), 7, ink);
    scene.name(TOOLS[0].target, Role::Switch { is_on }, "Headphones");

    let area = area.shifted(0, 40);
    let rest = visit.hush_rest_percent();
    let ink = tool(
        scene,
        area,
        &TOOLS[1],
        "Hush",
        Look::available(rest == 0 && visit.to_hush().is_some()),
    );
    props::hush(scene, area.at(17, 18), ink);
    if rest > 0 {
        meter(scene, area.part(72, 16, 42, 4), rest, 100, EDGE);
    }
}

//! What lies under the room: the line that explains, the tasks and the things to do.

use super::interior::ROOM;
use super::{marks, props, status, words};
use crate::games::cafe::ABOUT;
use crate::games::cafe::actions::Action;
use crate::games::cafe::rules::Visit;
use crate::games::cafe::student::Treat;
use crate::games::cafe::term::Term;
use crate::scene::{Color, Direction, FRAME, Figure, Point, Rect, Role, Scene, Tone};
use crate::ui::theme::{EDGE, GOLD, HAIRLINE, INK, MUTED, PAPER, RADIUS, SMALL};
use crate::ui::{
    Arrange, Look, Stack, Ui, View, art, caption, column, icon_button, icons, paint_meter, row,
    small,
};
use crate::words::{Message, msg};

pub fn draw(scene: &mut Scene, ui: &Ui, term: &Term) {
    let visit = &term.visit;
    // Large text takes a strip of the floor.
    let top = ROOM.bottom() - (ui.zoom - 100) * 2 / 3;
    let desk = Rect::new(0, top, FRAME.w, FRAME.h - top);
    scene.rect(desk, PAPER);
    scene.rect(Rect { h: 1, ..desk }, INK);
    let line = status::line(ui, visit);
    let is_on = term.is_hurried;
    let arrows = |scene: &mut Scene, at: Point, ink| {
        for dx in [-5, 5] {
            icons::arrow(scene, at.shifted(dx, 0), 6.0, Direction::Right, ink)
        }
    };
    let faster = icon_button(arrows, msg!("cafe-faster"), Action::Faster)
        .look(Look::chosen(is_on, INK))
        .role(Role::Switch { is_on });
    let words = small(&line.words)
        .bold()
        .color(line.color)
        .fitting()
        .read_as(Tone::News);
    let tasks = row![]
        .gap(6)
        .all((0..visit.student.tasks.len()).map(|index| task(ui, visit, index).grow()));
    let rows = column![
        row![words.grow(), faster.high(26).middle().wide(40)].high(36 * ui.zoom / 100),
        row![tasks.grow(), tools(ui, visit)].grow()
    ];
    rows.gap(2)
        .show(scene, ui, desk.part(12, 2, desk.w - 24, desk.h - 8));
    if let Some(area) = line.about.and_then(|action| scene.area_of(action.into())) {
        scene.stroke(Figure::round(area.inset(-3), RADIUS + 3), 3.0, GOLD);
    }
}

/// The key that presses an action, on a small cap.
fn key<'a>(ui: &Ui, action: Action) -> Option<View<'a>> {
    let shortcut = ABOUT
        .shortcuts()
        .find(|shortcut| shortcut.target == action)?;
    let key = ui
        .keyboard
        .name_of_shortcut(shortcut.key)
        .filter(|_| ui.device.has_keys)?;
    Some(
        art(18, 20, move |scene, _, area| {
            scene.round(Rect::around(area.centre(), 18, 20), 5, HAIRLINE.lighter(25));
            scene.text(
                key.encode_utf8(&mut [0; 4]),
                area.centre(),
                SMALL.bold().centred(),
            );
        })
        .wide(18),
    )
}

fn task<'a>(ui: &Ui, visit: &'a Visit, index: usize) -> View<'a> {
    let (task, action) = (visit.student.tasks[index], Action::Task(index));
    let is_chosen = visit.student.in_hand == index && !task.is_done();
    let (name, needs) = words::work(task.work);
    let picture = art(0, 28, move |scene, _, area| {
        props::of_work(scene, area.at(20, 14), task.work);
        if let Some(seat) = visit.seat().filter(|_| !task.is_done()) {
            marks::bars(
                scene,
                area.at(area.w - 11, 14),
                visit.fit(seat, task.work).bars(),
                INK,
                HAIRLINE,
            );
        }
    });
    let corner = if task.is_done() {
        Some(icons::badge(true, 10))
    } else {
        key(ui, action)
    };
    let note = caption(if task.is_done() {
        msg!("cafe-task-done")
    } else {
        needs
    });
    let label = || small(&name).bold();
    let words = column![label(), note]
        .gap(-2)
        .or_if_too_tall(label().fitting());
    let bar = art(0, 4, move |scene, _, area| {
        paint_meter(scene, area, task.done, task.size, ABOUT.accent)
    });
    column![row![picture.grow(), corner].gap(4), words.grow(), bar]
        .gap(0)
        .padded(6, 3)
        .silent()
        .behind(move |scene, ui, area| {
            Look::available(!task.is_done()).paint(scene, ui, area, action.into());
            if is_chosen {
                scene.stroke(Figure::round(area, RADIUS), 3.0, ABOUT.accent);
            }
            if scene.is_spoken() {
                scene.name(
                    action,
                    Role::Choice { is_chosen },
                    msg!("cafe-task-spoken", name, percent = task.percent())
                        .and(words::needs(task.work)),
                );
            }
        })
}

fn tool<'a>(
    ui: &Ui,
    action: Action,
    label: Message,
    (look, role): (Look, Role),
    picture: impl Fn(&mut Scene, Point, Color) + 'a,
) -> View<'a> {
    let ink = match look {
        Look::Filled(_) => Color::WHITE,
        Look::Plain => INK,
        Look::Idle => MUTED,
    };
    let picture = art(22, 0, move |scene, _, area| {
        picture(scene, area.centre(), ink)
    });
    let content = row![
        picture.wide(22),
        small(&label).bold().color(ink).fitting().grow(),
        key(ui, action)
    ]
    .gap(4)
    .padded(5, 0);
    content.silent().grow().behind(move |scene, ui, area| {
        look.paint(scene, ui, area, action.into());
        scene.name(action, role.clone(), &label);
    })
}

fn tools<'a>(ui: &Ui, visit: &Visit) -> Stack<'a> {
    let available = |is_available| {
        (
            Look::available(is_available),
            Look::available(is_available).role(),
        )
    };
    let order = |action, label, treat| {
        tool(
            ui,
            action,
            label,
            available(visit.can_afford(treat)),
            move |scene, at, _| props::treat(scene, at, treat),
        )
    };
    let coffee = order(
        Action::Coffee,
        msg!(
            "cafe-coffee-price",
            price = words::money(visit.price(Treat::Coffee))
        ),
        Treat::Coffee,
    );
    let bun = order(
        Action::Bun,
        msg!(
            "cafe-bun-price",
            price = words::money(visit.price(Treat::Bun))
        ),
        Treat::Bun,
    );
    let is_on = visit.student.wears_headphones;
    let look = if is_on {
        Look::Filled(ABOUT.accent)
    } else {
        Look::available(visit.student.battery > 0)
    };
    let headphones = tool(
        ui,
        Action::Headphones,
        msg!("cafe-headphones"),
        (look, Role::Switch { is_on }),
        |scene, at, ink| props::headphones(scene, at, 7, ink),
    );
    let rest = visit.hush_rest_percent();
    let hush = tool(
        ui,
        Action::Hush,
        msg!("cafe-ask-for-quiet"),
        available(rest == 0 && visit.to_hush().is_some()),
        move |scene, at, ink| {
            props::hush(scene, at, ink);
            if rest > 0 {
                paint_meter(
                    scene,
                    Rect::around(at.shifted(0, 12), 20, 4),
                    rest,
                    100,
                    EDGE,
                );
            }
        },
    );
    row![
        column![coffee, bun].gap(4),
        column![headphones, hush].gap(4)
    ]
    .gap(6)
}

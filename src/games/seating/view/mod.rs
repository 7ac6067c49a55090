//! The screens of Studio Seating.

mod plate;
mod rooms;
mod wall;

pub use wall::wall_chart;

use super::ABOUT;
use super::plan::PersonId;
use super::rules::{Rule, Rules};
use super::targets::{NEXT_PROBLEM, RESET};
use super::visit::{Remark, Visit};
use crate::stage::text::{counted, isolated};
use crate::stage::theme::{BAD, CAPTION, CARD, GOOD, INK, LEAD, SMALL};
use crate::stage::widgets::figures::{Looks, Pose};
use crate::stage::widgets::{Look, button, hud, icons, pager, panel};
use crate::stage::{Color, Direction, Point, Rect, Role, Scene, Target, Tone, Ui};
use plate::{Standing, plate};

const OWN_STAFF: &str = "To plan your own staff, drop a CSV, .xlsx or typed list of names and years on this window. \
    Drop a .toml file to change the rules.";

const RULES: Rect = Rect::new(8, 432, 300, 160);
const CHECK: Rect = Rect::new(492, 432, 300, 160);

/// In the order of their numbers.
fn rule_lines(rules: &Rules) -> Vec<String> {
    let order = rules
        .alphabetical
        .then(|| "alphabetical order in each row".to_owned());
    order
        .into_iter()
        .chain(rules.rules.iter().map(Rule::describe))
        .collect()
}

fn words_of(remark: Remark) -> &'static str {
    match remark {
        Remark::RowsHaveNoGaps => "Rows fill from the left, with no gaps.",
        Remark::NothingToUndo => "There is nothing to undo.",
        Remark::NothingToRedo => "There is nothing to redo.",
        Remark::AlreadyComputed => "This is the computed plan already.",
        Remark::NobodyPicked => "Pick someone first, then their new place.",
    }
}

pub fn opening(scene: &mut Scene, room: Rect, visit: &Visit) {
    scene.text(
        &SMALL.bold().fit(&visit.head_count(), room.w),
        room.at(0, 8),
        SMALL.bold(),
    );
    let notes = visit.arrangement.plan.notes();
    let (note, style) = if notes.is_empty() {
        (OWN_STAFF.to_owned(), CAPTION)
    } else {
        (
            format!("Please check: {}.", notes.join("; ")),
            SMALL.color(BAD),
        )
    };
    scene.lines(
        &note,
        &style.wrap_within(&note, room.w, 7),
        room.at(0, 34),
        style.leading(),
        style,
    );
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, rooms::LIT_FLOOR);
    let names: &[&str] = if area.h > 200 {
        &["Anna", "Bill", "Charlie", "Germaine"]
    } else {
        &["Anna", "Bill"]
    };
    let (width, top) = if area.h > 200 { (120, 24) } else { (84, 12) };
    for (name, index) in names.iter().zip(0..) {
        let left = if area.h > 200 {
            (area.w - 2 * width - 16) / 2
        } else {
            10
        };
        let desk = area.part(
            left + index % 2 * (width + left / 3),
            top + index / 2 * 96,
            width,
            76,
        );
        let place = rooms::desk(
            scene,
            desk,
            None,
            Some(Looks::numbered(index as usize * 3 + 1)),
            false,
        );
        plate(scene, place, name, Standing::Ruled, SMALL.bold());
    }
    let robot = if area.h > 200 {
        area.at(area.w / 2, 236)
    } else {
        area.at(208, 54)
    };
    rooms::robot(
        scene,
        Pose {
            at: robot,
            facing: if area.h > 200 {
                Direction::Up
            } else {
                Direction::Left
            },
        },
    );
}

pub fn play(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    rooms::studio(scene, ui, visit);
    rooms::lobby(scene, visit.is_chart_on());
    if !visit.is_chart_on() {
        rooms::lobby_furniture(scene);
        let sign = Rect::around(Point::new(400, 279), 420, 28);
        scene.round(sign, 14, INK);
        scene.text(
            "Walk across the dashed line to turn the chart on",
            sign.centre(),
            SMALL.bold().color(CARD).centred(),
        );
    }
    visit
        .robot
        .0
        .path()
        .last()
        .into_iter()
        .for_each(|goal| _ = scene.disc(goal, 4, ABOUT.accent));
    rooms::cat(scene, ui, &visit.cat.walker);
    rooms::robot(
        scene,
        Pose {
            at: visit.robot.0.at(),
            facing: visit.robot.0.facing,
        },
    );
    let carried = ui
        .drag
        .and_then(|drag| Some((visit.seen_at(visit.desk_at(drag.from)?)?, drag.pointer)));
    let pointed = ui
        .pointed()
        .and_then(|target| visit.seen_at(visit.desk_at(target)?));
    if visit.is_chart_on() {
        rules_panel(
            scene,
            visit,
            carried.map(|(person, _)| person).or(visit.picked),
            pointed,
        );
        check_panel(scene, ui, visit);
        // The keyboard begins at whoever is picked up, or else at the first person.
        let taken = visit
            .pages
            .desks(&visit.arrangement.chart)
            .filter(|&(desk, ..)| visit.seen_at(desk).is_some());
        scene.default_target = taken
            .min_by_key(|&(desk, ..)| visit.seen_at(desk) != visit.picked)
            .map(|(_, target, _)| target);
    }
    hud(
        scene,
        ui,
        ABOUT.title,
        &CAPTION.fit(&visit.head_count(), 440),
        &[],
    );
    let pages = visit.pages.count(&visit.arrangement.chart);
    if visit.is_chart_on() && pages > 1 {
        pager(
            scene,
            ui,
            Rect::new(488, 14, 232, 36),
            visit.pages.current,
            pages,
        );
    }
    if let Some((person, pointer)) = carried {
        let area = Rect::around(
            Point::new(pointer.x.clamp(56, 744), pointer.y.clamp(16, 584)),
            106,
            26,
        );
        scene.clear_under(area);
        plate(
            scene,
            area,
            &visit.arrangement.plan.person(person).name,
            Standing::Ruled,
            SMALL.bold().color(Color::WHITE),
        );
    }
}

fn write_within(scene: &mut Scene, text: &str, first: Point, lines: usize, color: Color) {
    scene.lines(
        text,
        &SMALL.wrap_within(text, RULES.w - 24, lines),
        first,
        17,
        SMALL.color(color),
    );
}

/// The rules, lit as they fill their rows, over a note on whoever is held or pointed at.
fn rules_panel(
    scene: &mut Scene,
    visit: &Visit,
    held: Option<PersonId>,
    pointed: Option<PersonId>,
) {
    const SHOWN: usize = 5;
    let plan = &visit.arrangement.plan;
    panel(scene, RULES);
    let lines = rule_lines(&plan.rules);
    let applied = visit.rules_applied() + usize::from(plan.rules.alphabetical);
    for ((index, line), y) in lines.iter().enumerate().take(SHOWN).zip((18..).step_by(19)) {
        let line = if index + 1 == SHOWN && lines.len() > SHOWN {
            &format!(
                "and {} after it: see the saved picture",
                lines.len() - SHOWN
            )
        } else {
            line
        };
        let (style, color) = if index < applied {
            (SMALL, ABOUT.accent)
        } else {
            (CAPTION, CAPTION.color)
        };
        scene.passage(Tone::Text, |scene| {
            scene.text(
                &format!("Rule {}", index + 1),
                RULES.at(12, y),
                SMALL.bold().color(color),
            );
            scene.fitted(line, RULES.at(62, y), RULES.w - 72, style);
        });
    }
    let about = |id: PersonId| {
        let person = plan.person(id);
        let standing = plan
            .claims(id)
            .first()
            .map_or("free to move".to_owned(), |&rule| {
                format!("by rule {}", plan.rules.number_of(rule))
            });
        format!(
            "{}: {}, {}; {standing}.",
            isolated(&SMALL.fit(&person.name, 330)),
            counted(person.years.0, "year"),
            counted(person.letters(), "letter")
        )
    };
    let (note, color) = match (visit.remark, held, pointed) {
        (Some(remark), ..) => (words_of(remark).to_owned(), BAD),
        (_, Some(id), _) => (
            format!(
                "Put {} on a desk, or on a row's label.",
                SMALL.fit(&plan.person(id).name, 200)
            ),
            INK,
        ),
        (_, _, Some(id)) => (about(id), INK),
        _ if plan.everyone().any(|id| plan.is_free(id)) => (
            "Drag or click people to move them. Two arrows mark who is free to move.".to_owned(),
            CAPTION.color,
        ),
        _ => (
            "Drag or click people to move them. Walk out to turn the chart off.".to_owned(),
            CAPTION.color,
        ),
    };
    let lines = if lines.len() < SHOWN { 3 } else { 2 };
    let first = RULES.at(12, 158 - 17 * lines as i32);
    scene.passage(Tone::News, |scene| {
        write_within(scene, &note, first, lines, color)
    });
}

fn verdict(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let (plan, problems) = (&visit.arrangement.plan, &visit.arrangement.problems);
    match problems.get(visit.shown_problem) {
        _ if !visit.is_checked() => {
            _ = scene.text(
                "Filling the rows…",
                CHECK.at(12, 24),
                LEAD.color(CAPTION.color),
            )
        }
        None => {
            icons::right_badge(scene, CHECK.at(30, 40), 16);
            scene.text("Success!", CHECK.at(56, 40), LEAD.size(28).color(GOOD));
            scene.text(
                "Everyone sits where the rules say.",
                CHECK.at(14, 82),
                SMALL,
            );
        }
        Some(problem) => {
            icons::wrong_badge(scene, CHECK.at(22, 22), 10);
            let heading = if problems.len() == 1 {
                "1 problem".to_owned()
            } else {
                format!("Problem {} of {}", visit.shown_problem + 1, problems.len())
            };
            scene.text(&heading, CHECK.at(40, 22), SMALL.bold().color(BAD));
            if problems.len() > 1 || visit.pages.count(&visit.arrangement.chart) > 1 {
                button(
                    scene,
                    ui,
                    CHECK.part(228, 9, 60, 26),
                    "Next",
                    NEXT_PROBLEM,
                    Look::Plain,
                );
                scene.name(NEXT_PROBLEM, Role::Button, "Next problem");
            }
            write_within(
                scene,
                &format!(
                    "{} {}.",
                    SMALL.fit(&problem.subject(plan), 200),
                    problem.reason(plan)
                ),
                CHECK.at(12, 48),
                4,
                INK,
            );
        }
    }
}

fn check_panel(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    panel(scene, CHECK);
    scene.passage(Tone::News, |scene| verdict(scene, ui, visit));
    let actions = [
        (
            "Undo",
            Target::UNDO,
            Look::available(visit.arrangement.can_undo()),
        ),
        (
            "Redo",
            Target::REDO,
            Look::available(visit.arrangement.can_redo()),
        ),
        ("Reset", RESET, Look::Plain),
        ("Save", Target::SAVE, Look::Filled(ABOUT.accent)),
    ];
    for ((label, target, look), x) in actions.into_iter().zip([12, 82, 152, 222]) {
        button(scene, ui, CHECK.part(x, 118, 66, 32), label, target, look);
    }
}

//! The studio with its desks, and the controls that move the view.

use super::desk::{Occupant, desk};
use super::marks::{DeskStatus, no_entry};
use super::placed::{button, icon_button};
use super::{characters, held, panels, rooms};
use crate::game::people::Looks;
use crate::planner::ABOUT;
use crate::planner::camera::{Camera, DeskInView, Projection, VIEW};
use crate::planner::editor::Editor;
use crate::planner::office::REACH;
use crate::planner::targets::{FIND, NEXT_PAGE, PREVIOUS_PAGE, ROW, TO_STUDIO, ZOOM_IN, ZOOM_OUT};
use crate::planning::chart::PersonId;
use crate::scene::{Figure, Point, Rect, Role, Scene, Tone};
use crate::ui::theme::{CARD, GOLD, INK, SMALL};
use crate::ui::{Look, Ui};
use crate::words::msg;

fn occupant<'a>(ui: &Ui, editor: &'a Editor, id: PersonId) -> Occupant<'a> {
    let plan = editor.plan();
    let status = if editor.is_checked() && editor.arrangement.flagged.contains(&id) {
        DeskStatus::Flagged
    } else if plan.pins_of(id).next().is_some() {
        DeskStatus::Pinned
    } else if plan.is_free(id) && !plan.rules.rule.is_empty() && plan.floor.is_none() {
        DeskStatus::Free
    } else {
        DeskStatus::Ruled
    };
    Occupant {
        name: plan.name(id),
        looks: Looks::numbered(id.0 * 3 + 1),
        status,
        shade: editor
            .derived
            .colouring
            .as_ref()
            .and_then(|colouring| colouring.shades[id.0]),
        is_lifted: held(ui, editor) == Some(id),
    }
}

fn desks(scene: &mut Scene, ui: &Ui, editor: &Editor, shown: &[DeskInView]) {
    let is_holding = held(ui, editor).is_some();
    for &DeskInView {
        desk: place,
        area,
        target,
    } in shown
    {
        let person = editor.seen_at(place);
        let occupant = person.map(|id| occupant(ui, editor, id));
        let target = target.filter(|_| editor.is_chart_on());
        desk(
            scene,
            area,
            target,
            occupant.map(|occupant| Occupant {
                name: if VIEW.encloses(area) {
                    occupant.name
                } else {
                    ""
                },
                ..occupant
            }),
        );
        let is_bad = is_holding && editor.derived.bad_desks.binary_search(&place).is_ok();
        if is_bad {
            no_entry(
                scene,
                if area.h >= 46 {
                    area.at(area.w * 3 / 4 - 4, area.h / 6)
                } else {
                    area.at(6, 6)
                },
            );
        }
        if person.is_some() && person == editor.view_state.found {
            scene.stroke(Figure::round(area, 6), 5.0, INK);
            scene.stroke(Figure::round(area.inset(1), 5), 3.0, GOLD);
        }
        let Some(target) = target else { continue };
        let name = occupant.map_or_else(
            || msg!("planner-empty").text(),
            |occupant| occupant.name.to_owned().into(),
        );
        let (row, desk) = (place.row + 1, place.place + 1);
        let spoken = match occupant.map(|occupant| (occupant.is_lifted, occupant.status)) {
            Some((true, _)) => msg!("planner-desk-picked", desk, name, row),
            _ if is_bad => msg!("planner-desk-would-break", desk, name, row),
            Some((_, DeskStatus::Free)) => msg!("planner-desk-free", desk, name, row),
            Some((_, DeskStatus::Pinned)) => msg!("planner-desk-pinned", desk, name, row),
            Some((_, DeskStatus::Flagged)) => msg!("planner-desk-breaks", desk, name, row),
            _ => msg!("planner-desk", desk, name, row),
        };
        scene.name(target, Role::Button, spoken);
        if ui.hover == Some(target) {
            scene.stroke(Figure::round(area, 6), 2.0, ABOUT.accent);
        }
    }
}

/// A button where a row is deep enough, and otherwise its number where there is room for that.
fn row_labels(scene: &mut Scene, ui: &Ui, editor: &Editor, projection: Projection) {
    let mut clear_from = VIEW.y;
    for (row, &band) in editor.derived.grid.rows.iter().enumerate() {
        let band = projection.area(band).intersection(VIEW);
        let middle = Point::new((band.x - 35).max(45), band.centre().y);
        if band.is_empty()
            || editor.document().chart.0[row].is_empty() && editor.plan().floor.is_some()
        {
            continue;
        } else if band.h >= 26 {
            let area = Rect::around(middle, 62, (band.h - 2).min(32));
            let look = Look::available(held(ui, editor).is_some());
            button(
                scene,
                ui,
                area,
                &msg!("planner-row", row = row + 1).text(),
                ROW.number(row + 1),
                look,
            );
            clear_from = area.bottom() + 8;
        } else if middle.y >= clear_from {
            scene.silently(|scene| {
                scene.text(&(row + 1).to_string(), middle.shifted(27, 0), SMALL.right())
            });
            clear_from = middle.y + 15;
        }
    }
}

fn view_controls(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let slot = |index: i32| Rect::new(756, 78 + 36 * index, 32, 32);
    icon_button(scene, ui, slot(0), ("", &msg!("planner-find").text()), FIND);
    scene.stroke(Figure::circle(slot(0).at(14, 14), 7), 2.0, INK);
    scene.line(slot(0).at(19, 19), slot(0).at(24, 24), 2.5, INK);
    if Camera::closest(&editor.derived.grid) > 0 {
        icon_button(
            scene,
            ui,
            slot(1),
            ("+", &msg!("planner-zoom-in").text()),
            ZOOM_IN,
        );
        icon_button(
            scene,
            ui,
            slot(2),
            ("−", &msg!("planner-zoom-out").text()),
            ZOOM_OUT,
        );
    }
    let pages = editor.derived.pages.len();
    if pages > 1 {
        icon_button(
            scene,
            ui,
            slot(3).shifted(0, 12),
            ("←", &msg!("planner-previous-page").text()),
            PREVIOUS_PAGE,
        );
        icon_button(
            scene,
            ui,
            slot(4).shifted(0, 12),
            ("→", &msg!("planner-next-page").text()),
            NEXT_PAGE,
        );
        let page = editor.view_state.camera.page + 1;
        let place = msg!("planner-page-short", page, pages).text();
        let place = Vec::from_iter(place.splitn(2, ' '));
        scene.silently(|scene| scene.lines("", &place, slot(5).at(14, 24), 16, SMALL.centred()));
        scene.say(Tone::News, slot(5), msg!("planner-page", page, pages));
    }
}

fn walkers(scene: &mut Scene, ui: &Ui, editor: &Editor, projection: Projection) {
    let whole = Projection::whole(&editor.derived.grid);
    let is_zoomed = editor.view_state.camera.zoom > 0;
    // Among the desks they walk the whole floor, of which a part may be in view.
    let seen = |at: Point| {
        if is_zoomed && VIEW.contains(at) {
            Some(projection.point(whole.on_floor(at))).filter(|&at| VIEW.contains(at))
        } else {
            Some(at)
        }
    };
    let walker = &editor.robot.0;
    if let Some(goal) = walker.path().last().and_then(seen) {
        scene.disc(goal, 4, ABOUT.accent);
    }
    if let Some(at) = seen(editor.cat.walker.at()) {
        characters::cat(scene, ui, at, &editor.cat.walker);
    }
    let size = if is_zoomed || !VIEW.contains(walker.at()) {
        REACH
    } else {
        editor.derived.office.reach.max(8)
    };
    if let Some(at) = seen(walker.at()) {
        characters::robot(scene, at, walker.facing, size);
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let is_on = editor.is_chart_on();
    let grid = &editor.derived.grid;
    rooms::studio(scene, is_on);
    let panned = ui.drag.filter(|drag| drag.from == TO_STUDIO).map(|drag| {
        let projection = editor
            .view_state
            .camera
            .panned(grid, drag.offset)
            .projection(grid);
        (projection, projection.desks(grid))
    });
    let (projection, shown) = panned.as_ref().map_or(
        (editor.projection(), &editor.derived.desks),
        |(projection, shown)| (*projection, shown),
    );
    if is_on {
        row_labels(scene, ui, editor, projection);
    }
    scene.clipped(VIEW.inset(-5), |scene| {
        grid.planters
            .iter()
            .for_each(|&planter| rooms::planter(scene, projection.area(planter)));
        desks(scene, ui, editor, shown);
    });
    rooms::lobby(scene, is_on);
    walkers(scene, ui, editor, projection);
    if !is_on {
        let sign = Rect::around(Point::new(400, 279), 420, 28);
        scene.round(sign, 14, INK);
        scene.text(
            &msg!("planner-walk-in").text(),
            sign.centre(),
            SMALL.bold().color(CARD).centred(),
        );
        return;
    }
    view_controls(scene, ui, editor);
    panels::draw(scene, ui, editor);
    // The keyboard begins at whoever is picked up, or else at the first person.
    let taken = shown
        .iter()
        .filter(|shown| shown.target.is_some() && editor.seen_at(shown.desk).is_some());
    scene.default_target = taken
        .min_by_key(|shown| editor.seen_at(shown.desk) != editor.picked)
        .and_then(|shown| shown.target);
}

/// The name that follows the pointer.
pub fn carried(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    if let Some((person, at)) = ui
        .drag
        .and_then(|drag| Some((editor.person_at(drag.from)?, drag.pointer)))
    {
        let area = Rect::around(
            Point::new(at.x.clamp(56, 744), at.y.clamp(16, 584)),
            106,
            26,
        );
        scene.clear_under(area);
        occupant(ui, editor, person).plate(scene, area);
    }
}

//! The studio with its desks, and the controls that move the view.

use super::desk::{Occupant, desk};
use super::marks::{Standing, no_entry};
use super::{cast, held, panels, rooms};
use crate::planner::ABOUT;
use crate::planner::camera::{Camera, DeskInView, Lens, VIEW};
use crate::planner::office::REACH;
use crate::planner::targets::{FIND, ROW, TO_STUDIO, ZOOM_IN, ZOOM_OUT};
use crate::planner::visit::Visit;
use crate::planning::chart::PersonId;
use crate::scene::{Figure, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{CARD, GOLD, INK, SMALL};
use crate::ui::widgets::figures::Looks;
use crate::ui::widgets::{Look, button, icon_button};

fn occupant<'a>(ui: &Ui, visit: &'a Visit, id: PersonId) -> Occupant<'a> {
    let plan = visit.plan();
    let standing = if visit.is_checked() && visit.arrangement.flagged.contains(&id) {
        Standing::Flagged
    } else if plan.pins_of(id).next().is_some() {
        Standing::Pinned
    } else if plan.is_free(id) && !plan.rules.rule.is_empty() && plan.floor.is_none() {
        Standing::Free
    } else {
        Standing::Ruled
    };
    Occupant {
        name: plan.name(id),
        looks: Looks::numbered(id.0 * 3 + 1),
        standing,
        shade: visit
            .derived
            .colouring
            .as_ref()
            .and_then(|colouring| colouring.shades[id.0]),
        is_lifted: held(ui, visit) == Some(id),
    }
}

fn desks(scene: &mut Scene, ui: &Ui, visit: &Visit, shown: &[DeskInView]) {
    let is_holding = held(ui, visit).is_some();
    for &DeskInView {
        desk: place,
        area,
        target,
    } in shown
    {
        let person = visit.seen_at(place);
        let occupant = person.map(|id| occupant(ui, visit, id));
        let target = target.filter(|_| visit.is_chart_on());
        let name = occupant.map_or("empty", |occupant| occupant.name);
        desk(
            scene,
            area,
            target,
            occupant.map(|occupant| Occupant {
                name: if VIEW.encloses(area) { name } else { "" },
                ..occupant
            }),
        );
        let is_bad = is_holding && visit.derived.bad_desks.binary_search(&place).is_ok();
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
        if person.is_some() && person == visit.attention.found {
            scene.stroke(Figure::round(area, 6), 5.0, INK);
            scene.stroke(Figure::round(area.inset(1), 5), 3.0, GOLD);
        }
        let Some(target) = target else { continue };
        let state = match occupant.map(|occupant| (occupant.is_lifted, occupant.standing)) {
            Some((true, _)) => ", picked",
            _ if is_bad => ", would break a rule",
            Some((_, Standing::Free)) => ", free to move",
            Some((_, Standing::Pinned)) => ", pinned",
            Some((_, Standing::Flagged)) => ", breaks a rule",
            _ => "",
        };
        scene.name(
            target,
            Role::Button,
            format_args!(
                "Row {}, desk {}: {name}{state}",
                place.row + 1,
                place.place + 1
            ),
        );
        if ui.hover == Some(target) {
            scene.stroke(Figure::round(area, 6), 2.0, ABOUT.accent);
        }
    }
}

/// A button where a row is deep enough, and otherwise its number where there is room for that.
fn row_labels(scene: &mut Scene, ui: &Ui, visit: &Visit, lens: Lens) {
    let mut clear_from = VIEW.y;
    for (row, &band) in visit.derived.grid.rows.iter().enumerate() {
        let band = lens.area(band).intersection(VIEW);
        let middle = Point::new((band.x - 35).max(45), band.centre().y);
        if band.is_empty()
            || visit.document().chart.0[row].is_empty() && visit.plan().floor.is_some()
        {
            continue;
        } else if band.h >= 26 {
            let area = Rect::around(middle, 62, (band.h - 2).min(32));
            let look = Look::available(held(ui, visit).is_some());
            button(
                scene,
                ui,
                area,
                &format!("Row {}", row + 1),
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

fn view_controls(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let slot = |index: i32| Rect::new(756, 78 + 36 * index, 32, 32);
    icon_button(scene, ui, slot(0), ("", "Find someone"), FIND);
    scene.stroke(Figure::circle(slot(0).at(14, 14), 7), 2.0, INK);
    scene.line(slot(0).at(19, 19), slot(0).at(24, 24), 2.5, INK);
    if Camera::closest(&visit.derived.grid) > 0 {
        icon_button(scene, ui, slot(1), ("+", "Zoom in"), ZOOM_IN);
        icon_button(scene, ui, slot(2), ("−", "Zoom out"), ZOOM_OUT);
    }
    let pages = visit.derived.pages.len();
    if pages > 1 {
        icon_button(
            scene,
            ui,
            slot(3).shifted(0, 12),
            ("←", "Previous page"),
            Target::PREVIOUS_PAGE,
        );
        icon_button(
            scene,
            ui,
            slot(4).shifted(0, 12),
            ("→", "Next page"),
            Target::NEXT_PAGE,
        );
        let page = visit.attention.camera.page + 1;
        let place = [page.to_string(), format!("of {pages}")];
        scene.silently(|scene| scene.lines("", &place, slot(5).at(14, 24), 16, SMALL.centred()));
        scene.say(Tone::News, slot(5), format_args!("Page {page} of {pages}"));
    }
}

fn walkers(scene: &mut Scene, ui: &Ui, visit: &Visit, lens: Lens) {
    let whole = Lens::whole(&visit.derived.grid);
    let is_zoomed = visit.attention.camera.zoom > 0;
    // Among the desks they walk the whole floor, of which a part may be in view.
    let seen = |at: Point| {
        if is_zoomed && VIEW.contains(at) {
            Some(lens.point(whole.on_floor(at))).filter(|&at| VIEW.contains(at))
        } else {
            Some(at)
        }
    };
    let walker = &visit.robot.0;
    walker
        .path()
        .last()
        .and_then(seen)
        .into_iter()
        .for_each(|goal| _ = scene.disc(goal, 4, ABOUT.accent));
    seen(visit.cat.walker.at())
        .into_iter()
        .for_each(|at| cast::cat(scene, ui, at, &visit.cat.walker));
    let size = if is_zoomed || !VIEW.contains(walker.at()) {
        REACH
    } else {
        visit.derived.office.reach.max(8)
    };
    seen(walker.at())
        .into_iter()
        .for_each(|at| cast::robot(scene, at, walker.facing, size));
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let is_on = visit.is_chart_on();
    let grid = &visit.derived.grid;
    rooms::studio(scene, is_on);
    let panned = ui.drag.filter(|drag| drag.from == TO_STUDIO).map(|drag| {
        let lens = visit.attention.camera.panned(grid, drag.offset).lens(grid);
        (
            lens,
            lens.desks(grid, &visit.document().chart, visit.plan().floor.is_some()),
        )
    });
    let (lens, shown) = panned
        .as_ref()
        .map_or((visit.lens(), &visit.derived.desks), |(lens, shown)| {
            (*lens, shown)
        });
    if is_on {
        row_labels(scene, ui, visit, lens);
    }
    scene.clipped(VIEW.inset(-5), |scene| {
        grid.planters
            .iter()
            .for_each(|&planter| rooms::planter(scene, lens.area(planter)));
        desks(scene, ui, visit, shown);
    });
    rooms::lobby(scene, is_on);
    walkers(scene, ui, visit, lens);
    if !is_on {
        let sign = Rect::around(Point::new(400, 279), 420, 28);
        scene.round(sign, 14, INK);
        scene.text(
            "Walk across the dashed line to turn the chart on",
            sign.centre(),
            SMALL.bold().color(CARD).centred(),
        );
        return;
    }
    view_controls(scene, ui, visit);
    panels::draw(scene, ui, visit);
    // The keyboard begins at whoever is picked up, or else at the first person.
    let taken = shown
        .iter()
        .filter(|shown| shown.target.is_some() && visit.seen_at(shown.desk).is_some());
    scene.default_target = taken
        .min_by_key(|shown| visit.seen_at(shown.desk) != visit.picked)
        .and_then(|shown| shown.target);
}

/// The name that follows the pointer.
pub fn carried(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    if let Some((person, at)) = ui
        .drag
        .and_then(|drag| Some((visit.person_at(drag.from)?, drag.pointer)))
    {
        let area = Rect::around(
            Point::new(at.x.clamp(56, 744), at.y.clamp(16, 584)),
            106,
            26,
        );
        scene.clear_under(area);
        occupant(ui, visit, person).plate(scene, area);
    }
}

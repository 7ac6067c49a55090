//! The buttons beside the room: one for each row, and those that move the view.

use super::floor::held;
use super::parts::{arrow_button, small_button};
use crate::planner::actions::OnChart;
use crate::planner::camera::{Camera, Projection};
use crate::planner::editor::Editor;
use crate::planner::sentences::viewpoint_phrase;
use crate::planning::seating_plan::Viewpoint;
use crate::scene::{Color, Direction, Figure, Point, Rect, Scene, Tone};
use crate::ui::theme::{CAPTION, SMALL};
use crate::ui::{Arrange, Command, Look, Ui, icon_button, icons};
use crate::words::{Message, msg};

/// A button where a row is deep enough, and otherwise its number where there is room for that.
pub fn row_labels(scene: &mut Scene, ui: &Ui, editor: &Editor, projection: Projection, width: i32) {
    let (grid, view) = (&editor.derived.grid, editor.derived.grid.stage.view);
    let (ui, mut last) = (&Ui { zoom: 100, ..*ui }, i32::MIN / 2);
    for (row, &band) in grid.rows.iter().enumerate().filter(|&(row, _)| {
        editor.bound().floor.is_none() || editor.bound().desks_in(row) != Some(0)
    }) {
        let band = projection.area(band).intersection(view);
        let (middle, row) = (
            Point::new(band.x.max(view.x) - width / 2 - 4, band.centre().y),
            row + 1,
        );
        if band.is_empty() || band.h < 26 && (middle.y - last).abs() < 22 {
            continue;
        }
        if band.h >= 26 {
            let label = if width > 40 {
                msg!("planner-row", row).to_string()
            } else {
                row.to_string()
            };
            let button = small_button(label, OnChart::Row(row))
                .shortened()
                .spoken(msg!("planner-row", row))
                .look(Look::available(held(ui, editor).is_some()));
            button.show(scene, ui, Rect::around(middle, width, (band.h - 2).min(30)));
        } else {
            scene.silently(|scene| {
                scene.text(
                    &row.to_string(),
                    middle.shifted(width / 2, 0),
                    CAPTION.right(),
                )
            });
        }
        last = middle.y;
    }
}

fn turn_icon(scene: &mut Scene, at: Point, color: Color) {
    for (side, way) in [(-4, Direction::Up), (4, Direction::Down)] {
        scene.rect(Rect::around(at.shifted(side, 0), 2, 12), color);
        icons::arrow(scene, at.shifted(side, 0) + way.by(5), 4.0, way, color);
    }
}

fn find_icon(scene: &mut Scene, at: Point, color: Color) {
    scene.stroke(Figure::circle(at.shifted(-2, -2), 7), 2.0, color);
    scene.line(at.shifted(3, 3), at.shifted(8, 8), 2.5, color);
}

/// A strip of buttons down from `corner`. With `can_change`, it also finds people and turns the room round.
pub fn view_controls(scene: &mut Scene, ui: &Ui, editor: &Editor, corner: Point, can_change: bool) {
    let (page, pages) = (editor.view.camera.page + 1, editor.derived.pages.len());
    let mut buttons = Vec::new();
    if can_change {
        buttons.push(icon_button(find_icon, msg!("planner-find"), OnChart::Find));
        buttons.push(icon_button(
            turn_icon,
            turn_label(editor.plan.print.viewpoint),
            OnChart::Viewpoint,
        ));
    }
    if Camera::closest(&editor.derived.grid) > 0 {
        buttons.extend([
            small_button("+", OnChart::ZoomIn).spoken(msg!("planner-zoom-in")),
            small_button("−", OnChart::ZoomOut).spoken(msg!("planner-zoom-out")),
        ]);
    }
    if pages > 1 {
        buttons.extend([
            arrow_button(
                Direction::Left,
                msg!("planner-previous-page"),
                Command::PreviousPage,
            ),
            arrow_button(
                Direction::Right,
                msg!("planner-next-page"),
                Command::NextPage,
            ),
        ]);
    }
    let mut slot = Rect::new(corner.x, corner.y, 30, 30);
    for button in buttons {
        button.show(scene, &Ui { zoom: 100, ..*ui }, slot);
        slot = slot.shifted(0, 34);
    }
    if pages > 1 {
        scene.silently(|scene| {
            scene.lines(
                "",
                &[page.to_string(), format!("/{pages}")],
                slot.at(15, 10),
                16,
                SMALL.centred(),
            )
        });
        scene.say(
            Tone::News,
            slot,
            msg!("planner-page-of", pages, number = page),
        );
    }
}

pub fn turn_label(viewpoint: Viewpoint) -> Message {
    msg!("planner-turn", view = viewpoint_phrase(viewpoint.other()))
}

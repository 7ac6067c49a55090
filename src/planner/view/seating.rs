//! The Seating step: the room, the buttons that rearrange it, and what is said about it.

use super::SHEET;
use super::controls::{row_labels, view_controls};
use super::floor::{self, carried};
use super::panels::{list_tabs, panel_list, pointed_at, verdict};
use super::parts::{gap, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{OnChart, Step};
use crate::planner::editor::{Editor, SEATING_VIEW, Sheet};
use crate::planner::sentences::day_label;
use crate::planning::seating_plan::Viewpoint;
use crate::scene::{FRAME, Point, Rect, Scene};
use crate::ui::theme::{BAD, INK};
use crate::ui::{Arrange, Button, Command, Look, Ui, View, grid, panel, row, spacer};
use crate::words::msg;

pub const TOOLBAR: Rect = Rect::new(SHEET.x, SHEET.y - 2, SHEET.w, 34);
pub const ROOM: Rect = Rect::new(SHEET.x, SEATING_VIEW.y - 24, SHEET.w, SEATING_VIEW.h + 28);
pub const PANELS: Rect = Rect::new(
    SHEET.x,
    ROOM.bottom() + 6,
    SHEET.w,
    FRAME.h - ROOM.bottom() - 12,
);
pub const CONTROLS: Point = Point::new(SEATING_VIEW.right() + 6, ROOM.y + 6);

pub fn rearranging<'a>(editor: &Editor) -> Vec<Button<'a>> {
    let has_problems = editor.is_checked() && !editor.arrangement.problems.is_empty();
    vec![
        if editor.plan.rules.prefer.is_empty() {
            small_button(msg!("planner-shuffle"), OnChart::Shuffle)
        } else {
            small_button(msg!("planner-arrange"), OnChart::Shuffle)
        },
        small_button(msg!("planner-fix"), OnChart::Fix).look(if has_problems {
            Look::Filled(BAD)
        } else {
            Look::Idle
        }),
    ]
}

pub fn pin_button<'a>(editor: &Editor) -> Button<'a> {
    let is_pinned = editor
        .picked()
        .is_some_and(|person| editor.bound().pins_of(person).next().is_some());
    small_button(
        if is_pinned {
            msg!("planner-unpin")
        } else {
            msg!("planner-pin")
        },
        OnChart::Pin,
    )
    .look(Look::available(editor.picked().is_some()))
}

pub fn colour_button<'a>() -> Button<'a> {
    small_button(msg!("planner-colour"), OnChart::Colour).spoken(msg!("planner-colour-spoken"))
}

pub fn day_button<'a>(editor: &Editor) -> Option<Button<'a>> {
    let day = day_label(editor.view.day);
    editor.plan.rules.days.as_ref().map(|_| {
        small_button(day.clone(), OnChart::Day)
            .look(Look::chosen(editor.view.day.is_some(), INK))
            .spoken(msg!("planner-day-spoken", day))
    })
}

pub fn export_button<'a>() -> Button<'a> {
    small_button(msg!("planner-export"), Command::Save).spoken(msg!("planner-export-spoken"))
}

pub fn on_panel(view: View<'_>) -> View<'_> {
    view.padded(10, 6)
        .behind(|scene, _, area| panel(scene, area))
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let tools = row![
        rearranging(editor),
        pin_button(editor),
        colour_button(),
        small_button(Sheet::History.label(), Step::History),
        gap(),
        small_button(msg!("planner-reset"), OnChart::Reset),
        spacer(),
        small_button(Sheet::Present.label(), Step::Present),
        export_button(),
        // The toolbar has no room for the name of the step, whose tab is just above.
        small_button(msg!("planner-next"), Step::Next)
            .filled(ACCENT)
            .spoken(msg!("planner-next-step", step = Sheet::Print.label()))
    ];
    tools.gap(6).fitting_across().show(scene, ui, TOOLBAR);
    let projection = floor::room(scene, ui, editor, ROOM);
    row_labels(scene, ui, editor, projection, 28);
    view_controls(scene, ui, editor, CONTROLS, true);
    if let Some(day) = day_button(editor) {
        // It stands beside the sign for the front, where there are no desks.
        let y = if editor.plan.print.viewpoint == Viewpoint::Back {
            ROOM.y
        } else {
            ROOM.bottom() - 24
        };
        day.shortened().show(
            scene,
            &Ui { zoom: 100, ..*ui },
            Rect::new(ROOM.x, y, 150, 24),
        );
    }
    let said = pointed_at(ui, editor).unwrap_or_else(|| panel_list(ui, editor));
    let mut tabs = list_tabs(editor);
    tabs.extend(editor.picked().map(|_| {
        small_button(msg!("planner-why"), OnChart::Why).spoken(msg!("planner-why-title"))
    }));
    let across = tabs.len().div_ceil(2);
    let tabs = grid(across, 4, tabs)
        .top()
        .fitting()
        .wide(across as i32 * 76);
    // The tabs come before the list, which is hidden while a desk has the focus, so that Tab reaches its scroll bar.
    row![
        on_panel(verdict(editor)).wide((PANELS.w - across as i32 * 76 - 12) * 4 / 9),
        on_panel(row![tabs, said.grow()].gap(8).view()).grow()
    ]
    .gap(6)
    .show(scene, ui, PANELS);
    carried(scene, ui, editor);
}

//! History: the seating of earlier days.

use super::controls::view_controls;
use super::floor;
use super::parts::{gap, small_button};
use super::seating::{CONTROLS, PANELS, ROOM, TOOLBAR, on_panel};
use crate::planner::ACCENT;
use crate::planner::actions::InHistory;
use crate::planner::editor::Editor;
use crate::scene::{Align, Scene, Tone};
use crate::ui::theme::INK;
use crate::ui::{Arrange, Look, Ui, caption, column, row, text, tick_box};
use crate::words::{dates, msg};

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let (earlier, shown) = (&editor.plan.earlier, editor.view.earlier);
    let heading = match shown {
        Some(index) => msg!(
            "planner-seating-of",
            date = dates::with_year(earlier[index].date)
        ),
        None => msg!("planner-seating-now"),
    };
    let buttons = match shown {
        Some(_) => row![
            small_button(msg!("planner-delete"), InHistory::Delete),
            gap(),
            small_button(msg!("planner-restore"), InHistory::Restore).filled(ACCENT)
        ],
        None => row![small_button(msg!("planner-keep"), InHistory::Keep).look(
            if editor.plan.is_arrangement_kept() {
                Look::Idle
            } else {
                Look::Filled(ACCENT)
            }
        )],
    };
    row![
        text(heading).bold().read_as(Tone::News).grow(),
        buttons.gap(6)
    ]
    .fitting_across()
    .show(scene, ui, TOOLBAR);
    floor::room(scene, ui, editor, ROOM);
    view_controls(scene, ui, editor, CONTROLS, false);
    let day = |(index, number): (usize, usize)| {
        small_button(
            dates::with_year(earlier[index].date),
            InHistory::View(number),
        )
        .choice(shown == Some(index), INK)
    };
    let days =
        row![small_button(msg!("planner-now"), InHistory::View(0)).choice(shown.is_none(), INK)]
            .all((0..earlier.len()).rev().zip(1..).map(day));
    let help = match shown {
        Some(_) => tick_box(
            msg!("planner-moves-from-here"),
            editor.plan.moves_from == shown,
            InHistory::MovesFrom,
        ),
        None => caption(msg!("planner-history-help")).view(),
    };
    on_panel(
        column![days.gap(4).wrapping(Align::Left), help]
            .gap(4)
            .scrolling("days"),
    )
    .show(scene, ui, PANELS);
}

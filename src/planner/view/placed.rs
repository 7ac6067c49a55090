//! The shared widgets at fixed coordinates, which is how the planner's screens are drawn.

use crate::planner::targets::{NEXT_PAGE, PREVIOUS_PAGE};
use crate::scene::{Rect, Role, Scene, Target, Tone};
use crate::ui::{self, Arrange, Look, Ui, row};
use crate::words::msg;

fn sized<'a>(button: ui::Button<'a>, area: Rect) -> ui::Button<'a> {
    if area.h < 36 { button.small() } else { button }
}

pub fn button(scene: &mut Scene, ui: &Ui, area: Rect, label: &str, target: Target, look: Look) {
    sized(ui::button(label, target), area)
        .look(look)
        .show(scene, ui, area);
}

/// A button that shows `sign`, or nothing so that an icon can be drawn on it, and is spoken as `label`.
pub fn icon_button(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    (sign, label): (&str, &str),
    target: Target,
) {
    button(scene, ui, area, sign, target, Look::Plain);
    scene.name(target, Role::Button, label);
}

pub fn captioned_button(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    (label, detail): (&str, &str),
    target: Target,
    look: Look,
) {
    ui::button(label, target)
        .small()
        .detail(ui::small(detail).shortened())
        .look(look)
        .show(scene, ui, area);
}

/// The buttons that turn pages, at the two ends of `area`. `current` counts from 0.
pub fn pager(scene: &mut Scene, ui: &Ui, area: Rect, current: usize, pages: usize) {
    scene.wrapping_turn = if current == 0 {
        Some(PREVIOUS_PAGE)
    } else {
        (current + 1 == pages).then_some(NEXT_PAGE)
    };
    let turn = |sign, spoken, target: Target| {
        sized(ui::button(sign, target), area)
            .spoken(spoken)
            .wide(40)
    };
    let place = ui::small(msg!("planner-page-of", pages, number = current + 1))
        .bold()
        .centred()
        .read_as(Tone::News);
    row![
        turn("←", msg!("planner-previous-page"), PREVIOUS_PAGE),
        place.grow(),
        turn("→", msg!("planner-next-page"), NEXT_PAGE)
    ]
    .gap(0)
    .show(scene, ui, area);
}

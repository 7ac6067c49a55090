//! The settings screen.

use super::{menus, page};
use crate::arcade::targets::{BIND, MOTION, PACE, RESET_KEYS};
use crate::progress::Settings;
use crate::stage::theme::{BODY, CAPTION, CARD, EDGE, GOOD, HAIRLINE, INK, MARGIN, RADIUS, SMALL};
use crate::stage::widgets::{Look, button, panel};
use crate::stage::{Control, Figure, Motion, Pace, Rect, Scene, Target, Ui};

pub fn settings(scene: &mut Scene, ui: &Ui, settings: &Settings, waiting: Option<Control>) {
    page(scene, INK, "For every game", "Settings");
    let pace = "No time limits, and slower real-time games. Results are marked as relaxed. A game under way keeps its pace.";
    let motion = "Things jump to their places, and scenery and ornaments stand still.";
    switch(
        scene,
        ui,
        Rect::new(MARGIN, 136, 352, 128),
        PACE,
        ("Relaxed pace", pace),
        settings.pace == Pace::Relaxed,
    );
    switch(
        scene,
        ui,
        Rect::new(MARGIN, 280, 352, 112),
        MOTION,
        ("Reduced motion", motion),
        settings.motion == Motion::Reduced,
    );

    let card = Rect::new(408, 136, 352, 348);
    panel(scene, card);
    scene.text("Keys", card.at(20, 32), BODY.bold());
    button(
        scene,
        ui,
        card.part(192, 18, 140, 28),
        "Reset keys",
        RESET_KEYS,
        Look::Plain,
    );
    for (control, y) in Control::ALL.into_iter().zip((68..).step_by(42)) {
        let name = control.name();
        let label = if control == Control::Action {
            "Action".to_owned()
        } else {
            format!("Move {name}")
        };
        let is_waiting = waiting == Some(control);
        let key = if is_waiting {
            "Press a key…".to_owned()
        } else {
            ui.keyboard.name_of(control)
        };
        scene.text(&label, card.at(20, y + 17), BODY);
        button(
            scene,
            ui,
            card.part(192, y, 140, 34),
            &key,
            BIND.word(name),
            Look::chosen(is_waiting, INK),
        );
    }
    let note = "The arrows and Enter always work. These keys go by their position, and win over a game’s own.";
    scene.paragraph(note, card.at(20, 296), card.w - 32, CAPTION);
    menus::footer(scene, ui, INK);
}

fn switch(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    target: Target,
    (title, meaning): (&str, &str),
    is_on: bool,
) {
    scene.round(area, RADIUS, CARD).target(target);
    scene.stroke(
        Figure::round(area, RADIUS),
        1.0,
        if ui.hover == Some(target) {
            INK
        } else {
            HAIRLINE
        },
    );
    scene.text(title, area.at(20, 32), BODY.bold());
    scene.paragraph(meaning, area.at(20, 66), area.w - 40, CAPTION);
    let track = area.part(area.w - 68, 19, 48, 26);
    scene.round(track, 13, if is_on { GOOD } else { EDGE });
    scene.disc(track.at(if is_on { 35 } else { 13 }, 13), 10, CARD);
    scene.text(
        if is_on { "On" } else { "Off" },
        track.at(-10, 13),
        SMALL.bold().right(),
    );
}

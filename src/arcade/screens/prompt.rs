//! The screens that ask for one line: a seed, or a player's name.

use super::{menus, page};
use crate::arcade::menu::Naming;
use crate::arcade::targets::{CONFIRM, DEAL_SEED, NAME_FIELD, SEED_FIELD};
use crate::game::About;
use crate::scene::{Color, Point, Rect, Scene, Target};
use crate::ui::Ui;
use crate::ui::field::TextField;
use crate::ui::theme::{BODY, CAPTION, INK, MARGIN};
use crate::ui::widgets::{Look, button, text_field};

const BOX: Rect = Rect::new(MARGIN, 232, 560, 56);

/// A field and its button, each with its label.
fn ask(
    scene: &mut Scene,
    ui: &Ui,
    field: &TextField,
    [(label, field_target), (answer, answer_target)]: [(&str, Target); 2],
    accent: Color,
) {
    scene.silently(|scene| scene.text(label, BOX.at(0, -18), BODY.bold()));
    text_field(scene, ui, BOX, label, field, field_target);
    let beside = BOX.part(BOX.w + 16, 0, 144, BOX.h);
    button(
        scene,
        ui,
        beside,
        answer,
        answer_target,
        Look::Filled(accent),
    );
    scene.default_target = Some(field_target);
}

pub fn seed(scene: &mut Scene, ui: &Ui, about: &About, field: &TextField, is_page: bool) {
    page(scene, about.accent, about.title, "Play a friend’s deal");
    let reason = "A seed and a level give the same deal on any computer. Type the seed, or paste the link or command from their results.";
    scene.paragraph(reason, Point::new(MARGIN, 138), 480, BODY);
    let parts = [("Seed", SEED_FIELD), ("Deal", DEAL_SEED)];
    ask(scene, ui, field, parts, about.accent);
    let example = if is_page {
        "For example, 4711".to_owned()
    } else {
        format!(
            "Such as 4711, or glyphcade {} --seed 4711 --level 2",
            about.name
        )
    };
    scene.text(&example, BOX.at(0, BOX.h + 22), CAPTION);
    menus::footer(scene, ui, about.accent);
}

pub fn name(scene: &mut Scene, ui: &Ui, naming: Naming, field: &TextField) {
    let (title, answer) = match naming {
        Naming::Newcomer => ("Who is playing?", "Add"),
        Naming::Current => ("Another name", "Rename"),
    };
    page(scene, INK, "Players", title);
    scene.text(
        "The name stays on this computer.",
        Point::new(MARGIN, 138),
        BODY,
    );
    ask(
        scene,
        ui,
        field,
        [("Name", NAME_FIELD), (answer, CONFIRM)],
        INK,
    );
    menus::footer(scene, ui, INK);
}

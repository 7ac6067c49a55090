//! The screen that asks for a seed.

use super::{menus, page};
use crate::arcade::targets::{DEAL_SEED, SEED_FIELD};
use crate::stage::field::TextField;
use crate::stage::theme::{BODY, CAPTION, MARGIN};
use crate::stage::widgets::{Look, button, text_field};
use crate::stage::{About, Point, Rect, Scene, Ui};

const SEED_BOX: Rect = Rect::new(MARGIN, 232, 560, 56);

pub fn seed(scene: &mut Scene, ui: &Ui, about: &About, field: &TextField) {
    page(scene, about.accent, about.title, "Play a friend’s deal");
    let reason = "A seed and a level give the same deal on any computer. Type the seed, or paste the link or command from their results.";
    scene.paragraph(reason, Point::new(MARGIN, 138), 480, BODY);
    scene.silently(|scene| scene.text("Seed", SEED_BOX.at(0, -18), BODY.bold()));
    text_field(scene, ui, SEED_BOX, "Seed", field, SEED_FIELD);
    let deal = SEED_BOX.part(SEED_BOX.w + 16, 0, 144, SEED_BOX.h);
    button(
        scene,
        ui,
        deal,
        "Deal",
        DEAL_SEED,
        Look::Filled(about.accent),
    );
    let example = format!(
        "Such as 4711, or glyphcade {} --seed 4711 --level 2",
        about.name
    );
    scene.text(&example, SEED_BOX.at(0, SEED_BOX.h + 22), CAPTION);
    menus::footer(scene, ui, about.accent);
    scene.default_target = Some(SEED_FIELD);
}

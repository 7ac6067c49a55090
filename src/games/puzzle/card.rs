//! The puzzle's own part of its opening card: the picture and its crop, the book and the drills.

use super::photo::{Nudge, Photo};
use crate::scene::{Color, Figure, Rect, Scene, Series, Target};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, INK};
use crate::ui::widgets::{Look, button, icon_button};
use strum::IntoEnumIterator;

pub const POSTERS: Target = Target::named("posters");
const CROP: Series = Series("crop");

pub fn nudge_of(target: Target) -> Option<Nudge> {
    CROP.word_of(target)?.parse().ok()
}

/// The whole picture, dimmed outside its crop.
pub fn framing(scene: &mut Scene, area: Rect, photo: &Photo) {
    let (preview, crop) = photo.preview();
    let whole = Rect::around(area.centre(), preview.area().w, preview.area().h);
    let crop = crop + whole.origin();
    scene.rect(area, INK);
    scene.image(whole.origin(), preview, preview.area());
    scene.rect(whole, INK.with_alpha(150));
    scene.clipped(crop, |scene| {
        _ = scene.image(whole.origin(), preview, preview.area())
    });
    scene.stroke(Figure::rect(crop), 2.0, Color::WHITE);
}

pub fn choices(scene: &mut Scene, ui: &Ui, room: Rect, photo: Option<&Photo>) {
    let half = |column: i32, y: i32| room.part(168 * column, y, 160, 36);
    let open = if photo.is_some() {
        "Open another…"
    } else {
        "Open a picture…"
    };
    button(scene, ui, half(0, 72), open, Target::OPEN, Look::Plain);
    button(
        scene,
        ui,
        half(0, 120),
        "Specimen book",
        Target::MASTERY,
        Look::Plain,
    );
    button(
        scene,
        ui,
        half(1, 120),
        "Drills",
        Series::PLAY.word("drills"),
        Look::Plain,
    );
    if photo.is_none() {
        let note = if ui.device.takes_drops {
            "Every design is made anew from the seed. Or play with a PNG, JPEG or WebP of your own: open it, or drop it on this window."
        } else {
            "Every design is made anew from the seed. You can also open a PNG, JPEG or WebP picture of your own."
        };
        scene.paragraph(note, room.at(0, 8), room.w, CAPTION);
        return;
    }
    button(
        scene,
        ui,
        half(1, 72),
        "Back to posters",
        POSTERS,
        Look::Plain,
    );
    scene.text(
        "Your picture is loaded. Choose its crop:",
        room.at(0, 6),
        CAPTION,
    );
    for (nudge, x) in Nudge::iter().zip((0..).step_by(56)) {
        let words = match nudge {
            Nudge::Left => ("←", "Move the crop left"),
            Nudge::Right => ("→", "Move the crop right"),
            Nudge::Up => ("↑", "Move the crop up"),
            Nudge::Down => ("↓", "Move the crop down"),
            Nudge::Closer => ("+", "Crop closer"),
            Nudge::Wider => ("−", "Crop wider"),
        };
        icon_button(
            scene,
            ui,
            room.part(x, 24, 48, 36),
            words,
            CROP.word(nudge.into()),
        );
    }
}

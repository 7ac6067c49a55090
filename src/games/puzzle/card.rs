//! The puzzle's own part of its opening card: the picture and its crop, the book and the drills.

use super::photo::{Nudge, Photo};
use crate::scene::{Color, Figure, Named, Rect, Scene, actions};
use crate::ui::theme::INK;
use crate::ui::{Arrange, Command, Ui, View, button, caption, column, row};
use crate::words::msg;
use strum::IntoEnumIterator;

actions! {
pub enum Choice {
Posters = "posters",
Crop(Nudge) = "crop",
}
}

impl Named for Nudge {}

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

pub fn choices<'a>(ui: &Ui, has_photo: bool) -> View<'a> {
    let crop = |nudge: Nudge| {
        let (icon, label) = match nudge {
            Nudge::Left => ("←", msg!("puzzle-crop-left")),
            Nudge::Right => ("→", msg!("puzzle-crop-right")),
            Nudge::Up => ("↑", msg!("puzzle-crop-up")),
            Nudge::Down => ("↓", msg!("puzzle-crop-down")),
            Nudge::Closer => ("+", msg!("puzzle-crop-closer")),
            Nudge::Wider => ("−", msg!("puzzle-crop-wider")),
        };
        button(icon, Choice::Crop(nudge))
            .small()
            .spoken(label)
            .grow()
    };
    let note = match has_photo {
        true => msg!("puzzle-crop"),
        false if ui.device.takes_drops => msg!("puzzle-posters-or-drop"),
        false => msg!("puzzle-posters-or-open"),
    };
    let open = button(
        if has_photo {
            msg!("puzzle-open-another")
        } else {
            msg!("puzzle-open")
        },
        Command::Open,
    )
    .small()
    .grow();
    let pictures = row![
        open,
        has_photo.then(|| button(msg!("puzzle-use-posters"), Choice::Posters)
            .small()
            .grow())
    ];
    let more = row![
        button(msg!("typefaces-book"), Command::Collection)
            .small()
            .grow(),
        button(msg!("puzzle-play-drills"), Command::Play("drills"))
            .small()
            .grow()
    ];
    column![
        caption(note),
        has_photo.then(|| row![].all(Nudge::iter().map(crop))),
        pictures,
        more
    ]
    .view()
}

//! The puzzle's part of the results screen, and its picture on the shelf.

use super::artwork::Artwork;
use crate::games::typefaces::levels::Recipe;
use crate::games::typefaces::{self, Misses, Pairs};
use crate::scene::{Color, Face, Figure, Picture, Point, Rect, Scene, TextStyle};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, CARD, HAIRLINE, INK, SMALL};
use std::rc::Rc;

/// `pairs` is `None` if the game ended in round 1.
pub fn report(
    scene: &mut Scene,
    area: Rect,
    recipe: &Recipe,
    artwork: &Artwork,
    pairs: Option<&Pairs>,
    ui: &Ui,
) {
    let right = area.part(184, -8, area.w - 176, 268);
    match pairs {
        Some(pairs) => {
            scene.text("The pairs", area.at(0, 10), BODY.bold());
            typefaces::view::answers(scene, area.part(0, 32, 180, 160), pairs);
            match pairs.misses.last() {
                Some(&lesson) => typefaces::overlay::lesson(scene, right, lesson),
                _ => {
                    let stamp = artwork.stamp();
                    let area = stamp.area() + area.at(area.w - stamp.area().w, 32);
                    scene.text(
                        &SMALL.bold().fit(artwork.principle.name, area.w),
                        area.at(0, -22),
                        SMALL.bold(),
                    );
                    scene.image(area.origin(), stamp, stamp.area());
                    scene.stroke(Figure::rect(area), 1.0, INK);
                }
            }
        }
        None => {
            scene.image(area.origin(), &artwork.thumbnail, artwork.thumbnail.area());
            scene.text(
                &SMALL.bold().fit(artwork.principle.name, 128),
                area.at(254, 8),
                SMALL.bold(),
            );
            scene.paragraph(artwork.principle.lesson, area.at(254, 32), 130, SMALL);
        }
    }
    scene.rect(area.part(0, 262, area.w, 1), HAIRLINE);
    let lately = Misses::default().and(ui.history).and(ui.companion);
    // A deal that was seen before leaves no misses in the history.
    let here = pairs
        .into_iter()
        .flat_map(Pairs::missed_cues)
        .fold(Misses::default(), Misses::with);
    let cues = lately.describe().or_else(|| here.describe());
    let cues = cues.as_deref().unwrap_or(match pairs {
        Some(pairs) if pairs.is_cleared() => "No cues missed lately.",
        Some(_) => "Not every pair was tried.",
        None => "The pairs come once the picture is whole.",
    });
    scene.paragraph(cues, area.at(0, 280), area.w, SMALL.bold());
    let stars = format!(
        "Three stars at {} points, with no pair hinted.",
        recipe.target
    );
    scene.text(&stars, area.at(0, 320), CAPTION);
}

/// The sample poster at the two sizes that it is shown in.
pub fn samples(poster: &Picture) -> [Rc<Picture>; 2] {
    [84, 186].map(|size| poster.reduced(size))
}

pub fn poster(scene: &mut Scene, area: Rect, samples: &[Rc<Picture>; 2]) {
    scene.rect(area, Color::hex(0xF7DFD2));
    let sample = &samples[usize::from(area.h > 200)];
    let (size, cell) = (sample.area().w, sample.area().w / 3);
    let tray = Rect::new(
        area.x + (area.w - size * 3 / 2) / 2 - 4,
        area.centre().y - size / 2,
        size,
        size,
    );
    scene.rect(tray.inset(-2), INK);
    let square = |index: i32| Rect::new(index % 3 * cell, index / 3 * cell, cell, cell).inset(1);
    for (home, place) in [0, 1, 2, 3, 7, 4, 6, 8].into_iter().enumerate() {
        scene.image(
            tray.origin() + square(place).origin(),
            sample,
            square(home as i32),
        );
    }
    for (letter, row) in [("g", 0), ("R", 1)] {
        let card = Rect::new(
            tray.right() + 12,
            tray.y - 2 + row * (size / 2 + 5),
            size / 2 - 1,
            size / 2 - 1,
        );
        scene.round(card, 6, CARD);
        scene.stroke(Figure::round(card, 6), 1.0, INK);
        let style = TextStyle::with_cap_height(Face::LibreBodoni, size * 2 / 9, INK);
        scene.text(
            letter,
            card.centre() + Point::new(0, (row - 1) * size / 14),
            style,
        );
    }
}

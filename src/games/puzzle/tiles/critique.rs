//! The finished picture, with its grid, hierarchy and empty space drawn over it.

use super::Sliding;
use super::view::{BOARD, SIDE, whole_picture};
use crate::game::Export;
use crate::games::puzzle::artwork::{Artwork, SIZE};
use crate::games::puzzle::moves::Layer;
use crate::games::typefaces::targets::{CONTINUE, SHOW};
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, GOLD, INK, TITLE, VERMILION};
use crate::ui::widgets::{Look, button, icons, ledger};
use strum::IntoEnumIterator;

/// Empty space is looked for in squares of this size.
const PATCH: i32 = 16;
/// A patch is even while its channels stay within this of its colour.
const EVEN: u8 = 10;
const CYAN: Color = Color::hex(0x19D3F0);

pub struct Critique {
    hidden: Vec<Layer>,
    empty: Vec<Rect>,
}

fn empty_patches(artwork: &Artwork) -> Vec<Rect> {
    let image = &artwork.picture.image;
    let is_empty = |patch: &Rect| {
        let ground = artwork
            .structure
            .ground
            .unwrap_or_else(|| image.average(*patch));
        let is_ground = |at: Point| {
            let color = image.color_at(at).0;
            color
                .iter()
                .zip(ground.0)
                .all(|(here, ground)| here.abs_diff(ground) <= EVEN)
        };
        patch.points().step_by(3).all(is_ground)
    };
    let places = Rect::new(0, 0, SIZE / PATCH, SIZE / PATCH).points();
    places
        .map(|place| Rect::new(place.x * PATCH, place.y * PATCH, PATCH, PATCH))
        .filter(is_empty)
        .collect()
}

/// The picture alone, to be painted large.
pub fn export(artwork: &Artwork) -> Export {
    let mut scene = Scene::sized(SIZE, SIZE);
    scene.image(Point::default(), &artwork.picture, artwork.picture.area());
    Export {
        name: "poster".to_owned(),
        picture: Some(Ok(scene)),
        is_large: true,
        ..Export::default()
    }
}

impl Critique {
    pub fn of(artwork: &Artwork) -> Self {
        Self {
            hidden: Vec::new(),
            empty: empty_patches(artwork),
        }
    }

    pub fn toggle(&mut self, layer: Layer) {
        if self.shows(layer) {
            self.hidden.push(layer);
        } else {
            self.hidden.retain(|&hidden| hidden != layer);
        }
    }

    fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    pub fn draw(&self, scene: &mut Scene, ui: &Ui, artwork: &Artwork, sliding: &Sliding) {
        whole_picture(scene, Some(artwork));
        scene.clipped(BOARD, |scene| self.overlay(scene, artwork));
        icons::right_badge(scene, SIDE.at(9, 8), 9);
        scene.passage(Tone::News, |scene| {
            scene.text("Round 1 cleared", SIDE.at(26, 8), CAPTION)
        });
        scene.text(artwork.principle.name, SIDE.at(0, 40), TITLE);
        scene.paragraph(artwork.principle.lesson, SIDE.at(0, 78), SIDE.w, BODY);
        let share = 100 * self.empty.len() as i32 * PATCH * PATCH / (SIZE * SIZE);
        let layers = Layer::iter()
            .filter(|&layer| layer != Layer::Hierarchy || !artwork.structure.order.is_empty());
        for (layer, y) in layers.zip((196..).step_by(32)) {
            let label = match layer {
                Layer::Grid => "Grid".to_owned(),
                Layer::Hierarchy => "Order of reading".to_owned(),
                Layer::Space => format!("Empty space: {share}%"),
            };
            self.switch(scene, ui, SIDE.part(0, y, SIDE.w, 28), layer, &label);
        }
        // Well away from where Hint will be, so that a double click does not buy one.
        button(
            scene,
            ui,
            SIDE.part(0, 304, SIDE.w, 48),
            "On to round 2",
            CONTINUE,
            Look::Filled(VERMILION),
        );
        button(
            scene,
            ui,
            SIDE.part(0, 360, SIDE.w, 32),
            "Save the picture, large",
            Target::SAVE,
            Look::Plain,
        );
        let tiles = &sliding.tiles;
        let rows = [
            ("Moves", tiles.moves),
            ("Par", tiles.par),
            ("Hints", tiles.hints_taken),
        ];
        ledger(
            scene,
            SIDE.part(0, 408, SIDE.w, 26),
            rows.map(|(label, count)| (label, count.to_string())),
        );
        scene.default_target = Some(CONTINUE);
    }

    fn switch(&self, scene: &mut Scene, ui: &Ui, area: Rect, layer: Layer, label: &str) {
        let (target, is_on) = (SHOW.word(layer.into()), self.shows(layer));
        button(scene, ui, area, label, target, Look::Plain);
        scene.name(target, Role::Switch { is_on }, label);
        let key = area.at(18, area.h / 2);
        match layer {
            Layer::Grid => rule(scene, &Figure::line(key.shifted(-8, 0), key.shifted(8, 0))),
            Layer::Hierarchy => badge(scene, key, 7),
            Layer::Space => {
                for corner in [(-4, -4), (4, -4), (-4, 4), (4, 4)] {
                    dot(scene, key.shifted(corner.0, corner.1));
                }
            }
        }
        if is_on {
            icons::tick(scene, area.at(area.w - 18, area.h / 2), 6.0, INK);
        }
    }

    fn overlay(&self, scene: &mut Scene, artwork: &Artwork) {
        for patch in self.empty.iter().filter(|_| self.shows(Layer::Space)) {
            dot(scene, patch.centre() + BOARD.origin());
        }
        for line in artwork
            .structure
            .grid
            .iter()
            .filter(|_| self.shows(Layer::Grid))
        {
            rule(scene, &line.moved(BOARD.origin()));
        }
        let order = artwork
            .structure
            .order
            .iter()
            .filter(|_| self.shows(Layer::Hierarchy));
        for (&spot, number) in order.zip(1..) {
            badge(scene, spot + BOARD.origin(), 14);
            scene.silently(|scene| {
                scene.text(
                    &format!("{number}"),
                    spot + BOARD.origin(),
                    BODY.bold().centred(),
                )
            });
        }
    }
}

/// Light on dark, so that it shows on any ink.
fn rule(scene: &mut Scene, line: &Figure) {
    scene.stroke(line.clone(), 3.0, INK.with_alpha(110));
    scene.stroke(line.clone(), 1.5, CYAN);
}

fn badge(scene: &mut Scene, centre: Point, radius: i32) {
    scene.disc(centre, radius + 2, INK);
    scene.disc(centre, radius, GOLD);
}

fn dot(scene: &mut Scene, centre: Point) {
    scene.disc(centre, 2, Color::hex(0xD6409F));
}

//! The window's icon: a G on a green ellipse, inside the four colours of the border.

use crate::raster;
use crate::stage::theme::{BLUE, EDGE, GREEN, INK, VERMILION};
use crate::stage::{Color, Face, Rect, Scene, TextStyle};
use winit::window::Icon;

pub fn icon() -> Option<Icon> {
    let mut scene = Scene::sized(64, 64);
    let whole = scene.area;
    scene.rect(whole, Color::WHITE);
    scene.rect(Rect::new(0, 0, 8, 64), GREEN);
    scene.rect(Rect::new(56, 0, 8, 64), VERMILION);
    scene.rect(Rect::new(0, 0, 64, 8), EDGE);
    scene.rect(Rect::new(0, 56, 64, 8), BLUE);
    scene.ellipse(
        Rect::around(whole.centre(), 44, 38),
        Color::hsl(132, 48, 68),
    );
    scene.text(
        "G",
        whole.centre(),
        TextStyle::with_cap_height(Face::UiBold, 22, INK),
    );
    let image = raster::render(&scene);
    Icon::from_rgba(image.rgba().to_vec(), image.width(), image.height()).ok()
}

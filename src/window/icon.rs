//! The program's icon: a G on a green ellipse, inside the four colours of the border.

use crate::raster;
use crate::scene::{Color, Face, Image, Rect, Scene, TextStyle};
use crate::ui::theme::{BLUE, EDGE, GREEN, INK, VERMILION};
use winit::window::Icon;

/// The sizes that desktops ask for.
pub const SIDES: [i32; 6] = [16, 32, 48, 64, 128, 256];

pub fn picture(side: i32) -> Image {
    let mut scene = Scene::sized(side, side);
    let whole = scene.area;
    let border = side / 8;
    scene.rect(whole, Color::WHITE);
    scene.rect(Rect::new(0, 0, border, side), GREEN);
    scene.rect(Rect::new(side - border, 0, border, side), VERMILION);
    scene.rect(Rect::new(0, 0, side, border), EDGE);
    scene.rect(Rect::new(0, side - border, side, border), BLUE);
    scene.ellipse(
        Rect::around(whole.centre(), side * 44 / 64, side * 38 / 64),
        Color::hsl(132, 48, 68),
    );
    scene.text(
        "G",
        whole.centre(),
        TextStyle::with_cap_height(Face::UiBold, side * 22 / 64, INK),
    );
    raster::render(&scene)
}

pub fn icon() -> Option<Icon> {
    let image = picture(64);
    Icon::from_rgba(image.rgba().to_vec(), image.width(), image.height()).ok()
}

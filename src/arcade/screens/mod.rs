//! The screens that belong to no one game.

mod menus;
mod overlays;
mod results;
mod settings;
mod shelf;

pub(super) use menus::{BACK, NEW_DEAL, QUIT, RESTART, RESUME, farewell, help, pause};
pub(super) use overlays::{focus_ring, notice};
pub(super) use results::{NEXT_LEVEL, results};
pub(super) use settings::{BIND, MOTION, PACE, RESET_KEYS, settings};
pub(super) use shelf::shelf;

use crate::stage::theme::{CAPTION, DISPLAY, MARGIN, PAPER};
use crate::stage::{Color, FRAME, Point, Rect, Scene};

/// Paper, a dash of the accent colour with a caption beside it, and a title.
fn page(scene: &mut Scene, accent: Color, caption: &str, title: &str) {
    scene.rect(FRAME, PAPER);
    scene.rect(Rect::new(MARGIN, 40, 48, 6), accent);
    scene.text(caption, Point::new(MARGIN + 60, 43), CAPTION);
    scene.text(title, Point::new(MARGIN, 84), DISPLAY);
}

//! The screens that belong to no one game.

mod calendar;
mod earlier;
mod give_up;
mod menus;
mod opening;
mod overlays;
mod players;
mod progress;
mod prompt;
mod results;
mod settings;
mod shelf;
mod today;
mod trend;

pub(super) use earlier::earlier_games;
pub(super) use give_up::give_up;
pub(super) use menus::{farewell, help, mastery, pause};
pub(super) use opening::{Left, opening};
pub(super) use overlays::{focus_ring, notice};
pub(super) use players::players;
pub(super) use prompt::{name, seed};
pub(super) use results::results;
pub(super) use settings::{picture_offer, settings};
pub(super) use shelf::shelf;

pub(super) use progress::progress;
pub(super) use today::today;

use super::Shelf;
use crate::game::About;
use crate::scene::{Color, FRAME, Point, Rect, Scene};
use crate::store::{Profile, Save};
use crate::ui::theme::{CAPTION, DISPLAY, MARGIN, PAPER};

/// What the screens that look over all games are drawn from.
#[derive(Clone, Copy)]
pub struct Hall<'a> {
    pub shelf: &'a Shelf,
    pub profile: &'a Profile,
    pub player: &'a str,
    pub today: jiff::civil::Date,
}

/// Paper, a dash of the accent colour with a caption beside it, and a title.
fn page(scene: &mut Scene, accent: Color, caption: &str, title: &str) {
    scene.rect(FRAME, PAPER);
    scene.rect(Rect::new(MARGIN, 40, 48, 6), accent);
    scene.text(caption, Point::new(MARGIN + 60, 43), CAPTION);
    scene.text(title, Point::new(MARGIN, 84), DISPLAY);
}

/// How far a saved game has come, in one line.
fn progress_of(about: &About, save: &Save) -> String {
    if about.levels.len() > 1 {
        format!("Level {} · {}", save.setup.level, save.snapshot.summary)
    } else {
        save.snapshot.summary.clone()
    }
}

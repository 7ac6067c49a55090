//! The screens that belong to no one game.

mod calendar;
mod card;
mod dialogs;
mod homework;
mod levels;
mod menus;
mod players;
mod progress;
mod results;
mod saved;
mod settings;
mod shelf;
mod today;
mod trend;

pub(super) use card::card;
pub(super) use dialogs::{game_number, give_up, name, notice};
pub(super) use homework::{hand_in, homework_list, pupil, tasks};
pub(super) use menus::{collection, farewell, glossary, help, pause};
pub(super) use players::players;
pub(super) use progress::progress;
pub(super) use results::results;
pub(super) use saved::saved_games;
pub(super) use settings::settings;
pub(super) use shelf::shelf;
pub(super) use today::today;

use super::actions::Shared;
use super::shelf::Shelf;
use crate::game::About;
use crate::scene::{Color, Scene};
use crate::store::{Profile, Save};
use crate::ui::{Arrange, Button, Stack, Text, Ui, button, caption, row, small};
use crate::words::{Message, msg};
use jiff::civil::Date;

/// What the screens that look over all games are drawn from.
#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub shelf: &'a Shelf,
    pub profile: &'a Profile,
    pub player: &'a str,
    pub today: Date,
}

/// The foot of a page: Back, any buttons of the page's own, and the keys that work everywhere.
fn footer<'a>(scene: &mut Scene, ui: &Ui, accent: Color, own: Option<Button<'a>>) -> Stack<'a> {
    scene.suggest(Shared::Back);
    row![
        button(msg!("arcade-back"), Shared::Back)
            .filled(accent)
            .wide(160),
        own,
        key_hint(ui).map(|hint| hint.right().grow())
    ]
    .gap(12)
}

fn key_hint<'a>(ui: &Ui) -> Option<Text<'a>> {
    ui.device.has_keys.then(|| caption(msg!("arcade-key-hint")))
}

fn saves_title(about: &About) -> Message {
    if about.has_library() {
        msg!("arcade-recent-work")
    } else {
        msg!("arcade-saved-games")
    }
}

fn has_level(about: &About, save: &Save) -> bool {
    about.shows_level(about.side_game(&save.start))
}

/// How far a saved game has come, in one line.
fn progress_of<'a>(about: &About, save: &'a Save) -> Text<'a> {
    let summary = &save.snapshot.summary;
    if has_level(about, save) {
        small(msg!(
            "arcade-save-progress",
            summary,
            level = save.setup.level
        ))
    } else {
        small(summary).shortened()
    }
}

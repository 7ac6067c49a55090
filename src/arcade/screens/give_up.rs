//! Asks before a try that is under way is given up, and says what would be lost.

use super::page;
use crate::arcade::giving_up::Loss;
use crate::arcade::targets::{CANCEL, CARRY_ON, CONFIRM};
use crate::game::About;
use crate::scene::{Point, Rect, Scene, Tone};
use crate::store::Save;
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, HAIRLINE, MARGIN};
use crate::ui::widgets::{Look, button, panel};

pub fn give_up(scene: &mut Scene, ui: &Ui, about: &About, loss: Loss, save: Option<&Save>) {
    page(scene, about.accent, about.title, "Give up this game?");
    let (standing, lost) = match loss {
        Loss::FirstTry(day) => (
            format!(
                "You are in the middle of your first try for {}.",
                day.strftime("%-d %B")
            ),
            "If you start again, that day is marked as given up. The new try is practice, and does not count for the day.",
        ),
        Loss::Stars => (
            "You are in the middle of this same game.".to_owned(),
            "You have seen it now. If you start again, the new try is practice: it earns no stars and no best score.",
        ),
    };
    let card = Rect::new(MARGIN, 132, 520, 152);
    panel(scene, card);
    scene.passage(Tone::News, |scene| {
        scene.text(&standing, card.at(20, 30), BODY.bold());
        if let Some(save) = save {
            scene.fitted(
                &super::progress_of(about, save),
                card.at(20, 54),
                card.w - 40,
                CAPTION,
            );
        }
        scene.paragraph(
            lost,
            Point::new(card.x + 20, card.y + 90),
            card.w - 40,
            BODY.color(BAD),
        );
    });
    // Start and Restart do not lie under this button, so a double click cannot press it.
    let away = Rect::new(564, 524, 196, 48);
    scene.rect(Rect::new(MARGIN, 504, 720, 1), HAIRLINE);
    button(
        scene,
        ui,
        Rect::new(MARGIN, 524, 196, 48),
        "Carry on my game",
        CARRY_ON,
        Look::Filled(about.accent),
    );
    button(
        scene,
        ui,
        Rect::new(248, 524, 104, 48),
        "Cancel",
        CANCEL,
        Look::Plain,
    );
    button(
        scene,
        ui,
        away,
        "Give up and start again",
        CONFIRM,
        Look::Plain,
    );
    scene.default_target = Some(CARRY_ON);
}

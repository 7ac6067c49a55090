//! Questions that stand over a screen, and the notice that any screen may show.

use super::progress_of;
use crate::arcade::actions::{InDialog, Shared};
use crate::arcade::giving_up::Loss;
use crate::arcade::menu::Naming;
use crate::game::About;
use crate::scene::{Rect, Scene, Target, Tone};
use crate::store::Save;
use crate::ui::field::TextField;
use crate::ui::theme::{BAD, CARD, GOLD, INK, MUTED};
use crate::ui::{
    Arrange, Button, Ui, art, button, column, dialog, row, small, spacer, text, text_field,
};
use crate::words::{Message, dates, msg};

/// A notice stops here, so that a very long name or link cannot push it off the frame.
const LONGEST_NOTICE: usize = 800;

pub fn cancel<'a>(action: impl Into<Target>) -> Button<'a> {
    button(msg!("arcade-cancel"), action)
}

pub fn give_up(scene: &mut Scene, ui: &Ui, about: &About, loss: Loss, save: Option<&Save>) {
    let (standing, lost) = match loss {
        Loss::FirstTry(date) => (
            msg!("arcade-give-up-day", day = dates::day_and_month(date)),
            msg!("arcade-give-up-day-loss"),
        ),
        Loss::Stars => (
            msg!("arcade-give-up-game"),
            msg!("arcade-give-up-game-loss"),
        ),
    };
    let words = column![
        text(standing).bold(),
        save.map(|save| progress_of(about, save).color(MUTED)),
        text(lost).color(BAD)
    ];
    let keep = button(msg!("arcade-continue-my-game"), Shared::Continue).filled(about.accent);
    let answers = row![
        keep,
        cancel(InDialog::Cancel),
        spacer(),
        button(msg!("arcade-give-up"), InDialog::Confirm)
    ];
    dialog(
        scene,
        ui,
        msg!("arcade-give-up-title"),
        column![words.read_as(Tone::News)],
        answers,
    );
    scene.suggest(Shared::Continue);
}

/// A dialog that asks for one line.
fn prompt(
    scene: &mut Scene,
    ui: &Ui,
    [question, reason, label]: [Message; 3],
    field: (&TextField, InDialog),
    answer: Button,
) {
    let body = column![
        text(reason),
        text(&label).bold().silent(),
        text_field(label, field.0, field.1)
    ];
    dialog(
        scene,
        ui,
        question,
        body,
        row![answer, cancel(Shared::Back)],
    );
}

pub fn game_number(scene: &mut Scene, ui: &Ui, about: &About, field: &TextField) {
    let words = [
        msg!("arcade-number-title"),
        msg!("arcade-number-reason"),
        msg!("arcade-number-label"),
    ];
    prompt(
        scene,
        ui,
        words,
        (field, InDialog::Number),
        button(msg!("arcade-number-open"), InDialog::OpenNumber).filled(about.accent),
    );
}

pub fn name(scene: &mut Scene, ui: &Ui, naming: Naming, field: &TextField) {
    let (question, answer) = match naming {
        Naming::Newcomer => (msg!("arcade-name-title"), msg!("arcade-name-add")),
        Naming::Current => (msg!("arcade-rename-title"), msg!("arcade-rename")),
    };
    let words = [
        question,
        msg!("arcade-name-reason"),
        msg!("arcade-name-label"),
    ];
    prompt(
        scene,
        ui,
        words,
        (field, InDialog::Name),
        button(answer, InDialog::Confirm).filled(INK),
    );
}

/// Clicks pass through it, so it never stands in the way of play. It lies under a game's bar, and over a page's title.
pub fn notice(scene: &mut Scene, ui: &Ui, notice: &Message, is_over_a_page: bool) {
    let mut words = notice.to_string();
    if let Some((end, _)) = words.char_indices().nth(LONGEST_NOTICE) {
        words.replace_range(end.., "…");
    }
    let mark = art(4, 0, |scene, _, area| _ = scene.round(area, 2, GOLD));
    let banner = row![mark, small(words).color(CARD).breaking_words().grow()]
        .gap(12)
        .padded(12, 10)
        .on(INK)
        .read_as(Tone::News);
    let area = Rect::new(
        100,
        scene
            .notice_top
            .unwrap_or(if is_over_a_page { 12 } else { 68 }),
        600,
        banner.height(ui, 600),
    );
    scene.clear_under(area);
    banner.draw(scene, ui, area);
}

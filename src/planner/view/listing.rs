//! A question and its answers, or the People sheet.

use super::{SHEET, Toolbar, chip, heading};
use crate::planner::ABOUT;
use crate::planner::editor::{CHOICES_ON_A_PAGE, Editor, Listing, Question, Sheet};
use crate::planner::targets::{
    ADD_PERSON, CANCEL, CHOICE, DONE, NEW_LIST, PREVIEW, REMOVE_PERSON, RENAME, SHOW, TEXT,
};
use crate::planner::view::placed::pager;
use crate::scene::{Color, Role, Scene};
use crate::ui::theme::{CAPTION, INK, SMALL};
use crate::ui::{Arrange, Look, Ui, icons, text_field};
use crate::words::msg;

const DOWN: i32 = 12;

fn choices(scene: &mut Scene, ui: &Ui, listing: &Listing) {
    let page = listing
        .shown
        .iter()
        .skip(listing.page * CHOICES_ON_A_PAGE)
        .take(CHOICES_ON_A_PAGE);
    for (&index, place) in page.zip(0..) {
        let area = SHEET.part(place / DOWN * 253, 96 + place % DOWN * 30, 246, 27);
        let target = CHOICE.number(index);
        let is_chosen = listing.chosen.contains(&index);
        let label = &listing.choices[index];
        chip(scene, ui, area, target, is_chosen);
        let ink = if is_chosen { Color::WHITE } else { INK };
        scene.silently(|scene| scene.fitted(label, area.at(10, 13), area.w - 38, SMALL.color(ink)));
        if is_chosen {
            icons::tick(scene, area.at(area.w - 16, 13), 6.0, ink);
        }
        scene.name(
            target,
            Role::Choice { is_chosen },
            msg!("planner-choose", label),
        );
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, listing: &Listing) {
    let question = &listing.question;
    heading(scene, &question.words());
    let has_chosen = !listing.chosen.is_empty();
    let is_people = *question == Question::People;
    let label = match question {
        Question::People if has_chosen => msg!("planner-type-new-name"),
        Question::People => msg!("planner-type-name"),
        _ if question.takes_a_number() => msg!("planner-type-number"),
        _ => msg!("planner-type-to-search"),
    };
    let hint = label.text();
    let field = SHEET.part(0, 44, 372, 40);
    text_field(label, &editor.field, TEXT).show(scene, ui, field);
    if editor.field.text().is_empty() && editor.field.draft().is_empty() {
        scene.silently(|scene| scene.text(&hint, field.at(22, 20), CAPTION));
    }
    if is_people {
        let mut bar = Toolbar::at(field.at(field.w + 10, 4), 32);
        bar.button(
            scene,
            ui,
            &msg!("planner-add"),
            ADD_PERSON,
            Look::available(!editor.field.text().is_empty()),
        );
        let look = Look::available(has_chosen);
        bar.button(scene, ui, &msg!("planner-rename"), RENAME, look);
        bar.wide_gap();
        bar.button(scene, ui, &msg!("planner-remove"), REMOVE_PERSON, look);
        bar.wide_gap();
        bar.button(scene, ui, &msg!("planner-show-person"), SHOW, look);
    }
    choices(scene, ui, listing);
    if listing.shown.is_empty() {
        let words = if is_people {
            msg!("planner-how-to-add")
        } else {
            msg!("planner-no-match")
        };
        scene.text(&words.text(), SHEET.at(0, 112), CAPTION);
    }

    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    if is_people {
        bar.button(scene, ui, &msg!("planner-new-list"), NEW_LIST, Look::Plain);
        bar.wide_gap();
        bar.button(scene, ui, &Sheet::Preview.label(), PREVIEW, Look::Plain);
        bar.undo(scene, ui, editor);
        if listing.pages() == 1 {
            scene.text(
                &msg!("planner-paste-replaces").text(),
                bar.next.shifted(6, 16),
                CAPTION,
            );
        }
    } else {
        if question.takes_several() || question.takes_a_number() {
            bar.button(
                scene,
                ui,
                &msg!("planner-done"),
                DONE,
                Look::Filled(ABOUT.accent),
            );
        }
        bar.button(scene, ui, &msg!("planner-cancel"), CANCEL, Look::Plain);
        if question.takes_several() {
            scene.text(
                &msg!("planner-chosen-count", count = listing.chosen.len()).text(),
                bar.next.shifted(6, 16),
                CAPTION,
            );
        }
    }
    if listing.pages() > 1 {
        pager(
            scene,
            ui,
            SHEET.part(SHEET.w - 224, SHEET.h - 32, 224, 32),
            listing.page,
            listing.pages(),
        );
    }
}

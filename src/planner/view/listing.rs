//! A question and its answers, or the People sheet.

use super::{SHEET, Toolbar, chip, heading};
use crate::planner::ABOUT;
use crate::planner::targets::{
    ADD_PERSON, CANCEL, CHOICE, DONE, NEW_LIST, PREVIEW, REMOVE_PERSON, RENAME, SHOW, TEXT,
};
use crate::planner::visit::{CHOICES_ON_A_PAGE, Listing, Question, Visit};
use crate::scene::{Color, Role, Scene};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, INK, SMALL};
use crate::ui::widgets::{Look, icons, pager, text_field};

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
            format_args!("Choose {label}"),
        );
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit, listing: &Listing) {
    let question = &listing.question;
    heading(scene, &question.words());
    let has_chosen = !listing.chosen.is_empty();
    let is_people = *question == Question::People;
    let label = match question {
        Question::People if has_chosen => "Type a new name",
        Question::People => "Type a name, to find it or add it",
        _ if question.takes_a_number() => "Choose a number, or type one",
        _ => "Type to narrow the list",
    };
    let field = SHEET.part(0, 44, 372, 40);
    text_field(scene, ui, field, label, &visit.field, TEXT);
    if visit.field.text().is_empty() && visit.field.draft().is_empty() {
        scene.silently(|scene| scene.text(label, field.at(22, 20), CAPTION));
    }
    if is_people {
        let mut bar = Toolbar::at(field.at(field.w + 10, 4), 32);
        bar.button(
            scene,
            ui,
            "Add",
            ADD_PERSON,
            Look::available(!visit.field.text().is_empty()),
        );
        for (label, target) in [
            ("Rename", RENAME),
            ("Remove", REMOVE_PERSON),
            ("Show on the chart", SHOW),
        ] {
            bar.button(scene, ui, label, target, Look::available(has_chosen));
        }
    }
    choices(scene, ui, listing);
    if listing.shown.is_empty() {
        let words = if is_people {
            "Type a name and press Enter to add it, or paste a whole list."
        } else {
            "Nothing in the list has those letters."
        };
        scene.text(words, SHEET.at(0, 112), CAPTION);
    }

    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    if is_people {
        bar.button(scene, ui, "Start a new list", NEW_LIST, Look::Plain);
        bar.button(scene, ui, "Check the list", PREVIEW, Look::Plain);
        bar.undo(scene, ui, visit);
        if listing.pages() == 1 {
            scene.text(
                "A pasted list takes the place of this one.",
                bar.next.shifted(6, 16),
                CAPTION,
            );
        }
    } else {
        if question.takes_several() || question.takes_a_number() {
            bar.button(scene, ui, "Done", DONE, Look::Filled(ABOUT.accent));
        }
        bar.button(scene, ui, "Cancel", CANCEL, Look::Plain);
        if question.takes_several() {
            scene.text(
                &format!("{} chosen", listing.chosen.len()),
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

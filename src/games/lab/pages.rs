//! The pages that are about the whole text.

use super::encodings::{Form, mended};
use super::session::{EXAMPLES, Lab};
use super::targets::{COPY, EXAMPLE, FOUND, QUERY, USE};
use crate::games::unicode::character::{code_point, glyph_style, name, sign};
use crate::scene::text::counted;
use crate::scene::{Point, Rect, Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, GOOD, HAIRLINE, LEAD, SMALL};
use crate::ui::widgets::{Look, button, icon_button, text_field};

/// More characters than a line has room for, in any form.
const PREVIEWED: usize = 120;

fn start_of(text: &str) -> &str {
    &text[..text
        .char_indices()
        .nth(PREVIEWED)
        .map_or(text.len(), |(at, _)| at)]
}

fn preview(scene: &mut Scene, at: Point, width: i32, text: &str) {
    let shown: String = start_of(text)
        .chars()
        .map(|character| {
            if character.is_control() {
                '◌'
            } else {
                character
            }
        })
        .collect();
    scene.fitted(&shown, at, width, BODY);
}

/// Copy at the right end of `row` and, for a form that is itself text, a button that takes it up.
fn actions(scene: &mut Scene, ui: &Ui, row: Rect, form: Form, adoption: Option<(&str, Look)>) {
    let area = Rect::new(row.right() - 64, row.centre().y - 13, 64, 26);
    if let Some((label, look)) = adoption {
        button(
            scene,
            ui,
            area.shifted(-70, 0),
            label,
            USE.word(form.into()),
            look,
        );
        scene.name(
            USE.word(form.into()),
            Role::Button,
            format_args!("{label}: {}", form.label()),
        );
    }
    icon_button(
        scene,
        ui,
        area,
        ("Copy", &format!("Copy: {}", form.label())),
        COPY.word(form.into()),
    );
}

pub fn forms(scene: &mut Scene, ui: &Ui, area: Rect, text: &str) {
    use Form::{Binary, CodePoints, Composed, Decimal, Decomposed, Names, Text, Utf8, Utf16};
    let forms = [
        Text, CodePoints, Decimal, Utf8, Utf16, Binary, Names, Composed, Decomposed,
    ];
    for (form, y) in forms.into_iter().zip((-2..).step_by(33)) {
        let row = area.part(0, y, area.w, 33);
        let is_text = matches!(form, Composed | Decomposed);
        let written = form.of(start_of(text));
        if form != Text {
            scene.rect(Rect { h: 1, ..row }, HAIRLINE);
        }
        scene.passage(Tone::Text, |scene| {
            scene.text(form.label(), row.at(0, 16), SMALL.bold());
            // These two look alike, and only their codes tell them apart.
            let shown = if is_text {
                CodePoints.of(&written)
            } else {
                written
            };
            preview(
                scene,
                row.at(120, 16),
                row.w - if is_text { 264 } else { 194 },
                &shown,
            );
        });
        actions(
            scene,
            ui,
            row,
            form,
            is_text.then_some(("Use", Look::Plain)),
        );
    }
}

pub fn garbling(scene: &mut Scene, ui: &Ui, area: Rect, text: &str) {
    let row = area.part(0, 0, area.w, 60);
    scene.passage(Tone::News, |scene| match mended(text) {
        Some(mended) => {
            scene.text(
                "This looks like UTF-8 that was read in the wrong encoding. Mended:",
                row.at(0, 10),
                SMALL.bold().color(GOOD),
            );
            preview(scene, row.at(0, 36), row.w - 144, &mended);
            actions(
                scene,
                ui,
                row.part(0, 12, row.w, 48),
                Form::Mended,
                Some(("Mend", Look::Filled(GOOD))),
            );
        }
        None => {
            let words = if text.contains('\u{FFFD}') {
                "Each \u{FFFD} stands for bytes that were thrown away, so it cannot be mended."
            } else if text.is_ascii() {
                "ASCII is the same in all of these encodings. Add an é or a € to see them differ."
            } else {
                "This text does not look garbled. Here is what the wrong encoding would make of it."
            };
            scene.text(words, row.at(0, 26), BODY);
        }
    });
    for (form, y) in [
        Form::AsWestern,
        Form::AsCyrillic,
        Form::AsMac,
        Form::FromWestern,
    ]
    .into_iter()
    .zip((62..).step_by(58))
    {
        let row = area.part(0, y, area.w, 58);
        scene.rect(Rect { h: 1, ..row }, HAIRLINE);
        scene.passage(Tone::Text, |scene| {
            scene.text(form.label(), row.at(0, 16), CAPTION);
            preview(scene, row.at(0, 39), row.w - 144, &form.of(start_of(text)));
        });
        actions(scene, ui, row, form, Some(("Use", Look::Plain)));
    }
}

pub fn search(scene: &mut Scene, ui: &Ui, area: Rect, lab: &Lab) {
    text_field(
        scene,
        ui,
        area.part(0, 0, 400, 40),
        "Search by name",
        &lab.query,
        QUERY,
    );
    let advice = match lab.found.len() {
        0 if lab.query.text().trim().len() < 2 => {
            "Type part of a name, such as arrow or euro, or a code such as U+00E9.".to_owned()
        }
        0 => "No character has such a name.".to_owned(),
        found => format!(
            "{} shown. Click one to add it.",
            counted(found, "character")
        ),
    };
    scene.passage(Tone::News, |scene| {
        scene.middled_paragraph(&advice, area.at(418, 20), 300, CAPTION)
    });
    for (place, &character) in lab.found.iter().enumerate() {
        let card = area.part(place as i32 % 3 * 242, 54 + place as i32 / 3 * 61, 236, 55);
        let (shown, name, code) = (sign(character), name(character), code_point(character));
        icon_button(
            scene,
            ui,
            card,
            ("", &format!("Add {name}, {code}")),
            FOUND.number(place),
        );
        scene.silently(|scene| {
            scene.text(&shown, card.at(26, 27), glyph_style(&shown, 26, 40));
            let words = format!("{code} {}", name.to_lowercase());
            let lines = SMALL.wrap_within(&words, card.w - 58, 3);
            scene.lines(
                &words,
                &lines,
                card.at(52, 35 - 8 * lines.len() as i32),
                16,
                SMALL,
            );
        });
    }
}

pub fn examples(scene: &mut Scene, ui: &Ui, area: Rect) {
    scene.text(
        "Type anything above, or begin with one of these.",
        area.at(0, 10),
        BODY,
    );
    for (place, (text, lesson)) in EXAMPLES.into_iter().enumerate() {
        let card = area.part(
            place as i32 % 3 * 244,
            36 + place as i32 / 3 * 134,
            232,
            122,
        );
        icon_button(scene, ui, card, ("", lesson), EXAMPLE.number(place));
        scene.silently(|scene| {
            scene.text(text, card.at(card.w / 2, 46), LEAD.size(36).centred());
            scene.text(lesson, card.at(card.w / 2, 96), SMALL.centred());
        });
    }
}

//! The pages that are about the whole text.

use super::actions::Action;
use super::encodings::{Form, mended};
use super::examples::examples;
use super::screen::LabScreen;
use crate::games::unicode::character::{code_point, glyph, name, sign};
use crate::scene::{Align, Tone};
use crate::ui::field::visible;
use crate::ui::theme::{GOOD, LEAD};
use crate::ui::{
    Arrange, Button, Stack, Text, View, button, caption, column, grid, row, rule, small, table,
    text, text_field, tile,
};
use crate::words::{Message, msg};

/// A longer text is shown only this far, and the page says so.
const MOST_SHOWN: usize = 200;

/// The part of the text that is shown, and a note if that is not all of it.
fn start_of<'a>(whole: &str) -> (&str, Option<Text<'a>>) {
    match whole.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => (
            &whole[..end],
            Some(caption(msg!("lab-only-the-start", count = MOST_SHOWN))),
        ),
        None => (whole, None),
    }
}

fn written<'a>(words: &str) -> Text<'a> {
    text(visible(words)).breaking_words()
}

/// Copy and, for a form that is itself text, a button that puts it in the box.
fn buttons<'a>(form: Form, adoption: Option<Button<'a>>) -> View<'a> {
    let copy = button(msg!("lab-copy"), Action::Copy(form))
        .spoken(msg!("lab-copy-form", form = form.label()));
    row![]
        .all(adoption.into_iter().chain([copy]).map(Button::small))
        .aligned(Align::Right)
        .middle()
}

fn adopt<'a>(form: Form) -> Button<'a> {
    button(msg!("lab-use"), Action::Use(form)).spoken(msg!("lab-use-form", form = form.label()))
}

pub fn forms<'a>(whole: &str) -> Stack<'a> {
    use Form::{Binary, CodePoints, Composed, Decimal, Decomposed, Names, Utf8, Utf16};
    let (start, note) = start_of(whole);
    let line = |form: Form| {
        let is_text = matches!(form, Composed | Decomposed);
        // These two look alike, and only their codes tell them apart.
        let shown = if is_text {
            CodePoints.of(&form.of(start))
        } else {
            form.of(start)
        };
        vec![
            small(form.label()).bold().view(),
            written(&shown).view(),
            buttons(form, is_text.then(|| adopt(form))),
        ]
    };
    column![
        note,
        table(
            1,
            [
                Form::Text,
                CodePoints,
                Decimal,
                Utf8,
                Utf16,
                Binary,
                Names,
                Composed,
                Decomposed
            ]
            .map(line)
        )
    ]
}

pub fn garbling<'a>(whole: &str) -> Stack<'a> {
    let (start, note) = start_of(whole);
    let verdict = match mended(whole) {
        Some(fixed) => {
            let words = column![
                small(msg!("lab-looks-garbled")).bold().color(GOOD),
                written(start_of(&fixed).0)
            ];
            row![
                words.gap(2).grow(),
                buttons(
                    Form::Mended,
                    Some(button(msg!("lab-fix"), Action::Use(Form::Mended)).filled(GOOD))
                )
            ]
            .view()
        }
        None if whole.contains('\u{FFFD}') => {
            text(msg!("lab-cannot-fix", sign = '\u{FFFD}')).view()
        }
        None if whole.is_ascii() => text(msg!("lab-all-ascii")).view(),
        None => text(msg!("lab-not-garbled")).view(),
    };
    let line = |form: Form| {
        vec![
            column![caption(form.label()), written(&form.of(start))]
                .gap(2)
                .padded(0, 3),
            buttons(form, Some(adopt(form))),
        ]
    };
    column![
        verdict.read_as(Tone::News),
        note,
        rule(),
        table(
            0,
            [
                Form::AsWestern,
                Form::AsCyrillic,
                Form::AsMac,
                Form::FromWestern
            ]
            .map(line)
        )
    ]
}

pub fn search(lab: &LabScreen) -> Stack<'_> {
    let advice = match lab.found.len() {
        0 if lab.query.text().trim().len() < 2 => msg!("lab-search-help"),
        0 => msg!("lab-none-found"),
        count => msg!("lab-found", count),
    };
    let result = |(place, &character): (usize, &char)| {
        let (name, code) = (name(character), code_point(character));
        let words = small(format!("{code} {}", name.to_lowercase())).breaking_words();
        tile(
            row![glyph(sign(character), 26, 40).wide(40), words.grow()].padded(6, 5),
            Action::Found(place),
            msg!("lab-add", code, name),
        )
    };
    let top = row![
        text_field(msg!("lab-search-label"), &lab.query, Action::Query).middle(),
        caption(advice).read_as(Tone::News).grow()
    ];
    column![
        top.gap(16),
        grid(3, 6, lab.found.iter().enumerate().map(result))
            .top()
            .scrolling("found")
    ]
}

pub fn choice_of_examples<'a>() -> Stack<'a> {
    let example = |(place, (sample, lesson)): (usize, (&'static str, Message))| {
        let words = column![
            text(sample)
                .style(LEAD.size(32).centred())
                .shrinking()
                .grow(),
            small(&lesson).centred()
        ];
        tile(words.padded(8, 12), Action::Example(place), lesson)
    };
    column![
        text(msg!("lab-choose-example")),
        grid(3, 12, examples().into_iter().enumerate().map(example)).grow()
    ]
}

//! The pages that are about the whole text.

use super::ABOUT;
use super::actions::Action;
use super::decoding::{Base, Meaning};
use super::encodings::Form;
use super::examples::examples;
use super::screen::LabScreen;
use crate::games::unicode::character::{code_point, glyph, name, sign};
use crate::scene::{Align, Tone};
use crate::ui::field::visible;
use crate::ui::tag;
use crate::ui::theme::{BAD, BODY};
use crate::ui::theme::{GOOD, LEAD};
use crate::ui::{
    Arrange, Button, Look, Stack, Text, View, button, caption, column, grid, row, rule, small,
    table, text, text_field,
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

/// The most kinds of change that are listed before a repair.
const MOST_CHANGES: usize = 8;

pub fn decoding(lab: &LabScreen) -> Stack<'_> {
    let bases = Base::ALL.map(|base| {
        button(base.name(), Action::Base(base)).small().choice(
            base == lab.base && !lab.codes.text().is_empty(),
            ABOUT.accent,
        )
    });
    let result = match &lab.decoded {
        Ok(decoded) if decoded.text.is_empty() => text(msg!("lab-decode-help")).read_as(Tone::Text),
        Ok(decoded) => {
            let meaning = match decoded.meaning {
                _ if decoded.text.is_ascii() => msg!("lab-read-as-ascii"),
                Meaning::Utf8Bytes => msg!("lab-read-as-utf8"),
                Meaning::Utf16Units => msg!("lab-read-as-utf16"),
                Meaning::CodePoints => msg!("lab-read-as-code-points"),
            };
            let (start, note) = start_of(&decoded.text);
            let other = lab.other_reading.as_ref().map(|(base, text)| {
                caption(msg!(
                    "lab-other-reading",
                    base = base.name(),
                    text = visible(start_of(text).0)
                ))
                .breaking_words()
            });
            let words = column![
                caption(meaning),
                written(start).style(BODY.size(28)),
                note,
                other
            ]
            .gap(2)
            .read_as(Tone::News);
            row![
                words.grow(),
                button(msg!("lab-use-decoded"), Action::UseDecoded)
                    .small()
                    .top()
            ]
            .view()
        }
        Err(why) => text(why).color(BAD).breaking_words().read_as(Tone::News),
    };
    column![
        text_field(msg!("lab-codes-label"), &lab.codes, Action::Codes).share(0),
        row![caption(msg!("lab-read-as"))]
            .all(bases)
            .wrapping(Align::Left),
        result.top().scrolling("decoded")
    ]
}

pub fn garbling(lab: &LabScreen) -> Stack<'_> {
    let whole = lab.specimen.text();
    let (start, note) = start_of(whole);
    let verdict = match lab.analysis.repair() {
        Some(repair) => {
            let change = |(garbled, character): &(String, char)| {
                tag(
                    small(format!("{} → {}", visible(garbled), sign(*character)))
                        .bold()
                        .breaking_words(),
                    GOOD.lighter(86),
                )
            };
            let more = repair.changes.len().saturating_sub(MOST_CHANGES);
            let changes = row![]
                .all(repair.changes.iter().take(MOST_CHANGES).map(change))
                .with((more > 0).then(|| caption(msg!("lab-more-changes", more))));
            let shown = |label: Message, words: &str| {
                vec![caption(label).view(), written(start_of(words).0).view()]
            };
            let words = column![
                small(msg!("lab-looks-garbled", encoding = repair.misread_as))
                    .bold()
                    .color(GOOD),
                table(
                    1,
                    [
                        shown(msg!("lab-before-fix"), whole),
                        shown(msg!("lab-after-fix"), &repair.text)
                    ]
                ),
                changes.gap(4).wrapping(Align::Left)
            ];
            row![
                words.gap(4).grow(),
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
        0 if lab.query.text().is_empty() => msg!("lab-search-help"),
        0 => msg!("lab-none-found"),
        count => msg!("lab-found", count),
    };
    let result = |(place, &character): (usize, &char)| {
        let (name, code) = (name(character), code_point(character));
        let words = column![
            small(format!("{} · {code}", u32::from(character))).bold(),
            small(name.to_lowercase()).breaking_words()
        ]
        .gap(0)
        .middle();
        Look::Plain.tile(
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
        Look::Plain.tile(words.padded(8, 12), Action::Example(place), lesson)
    };
    column![
        text(msg!("lab-choose-example")),
        grid(3, 12, examples().into_iter().enumerate().map(example)).grow()
    ]
}

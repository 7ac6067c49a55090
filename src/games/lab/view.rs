//! The Lab's screen: the text, a tile for each character, and the pages under them.

use super::actions::{Action, Page};
use super::screen::{LabScreen, TILES};
use super::specimen::Specimen;
use super::{ABOUT, anatomy, pages};
use crate::games::unicode::bits;
use crate::games::unicode::character::{code_point, glyph_style, name, sign};
use crate::games::unicode::notation::{hex, utf8};
use crate::scene::{Color, FRAME, Face, Figure, Rect, Role, Scene, TextStyle};
use crate::ui::theme::{CAPTION, CARD, EDGE, HAIRLINE, INK, LEAD, PAPER, SMALL};
use crate::ui::{
    Arrange, Command, Look, PLAY_AREA, Stack, Ui, View, art, button, caption, column, hud, row,
    spacer, stat, tabs, text_field,
};
use crate::words::msg;
use std::fmt;

pub fn lab(scene: &mut Scene, ui: &Ui, lab: &LabScreen) {
    let specimen = &lab.specimen;
    let mut field = text_field(msg!("lab-form-text"), &specimen.field, Action::Text);
    if lab.page == Page::Search {
        // Typing goes to the search, and a click here leads back to the text.
        field = field.drawn_by(|view, scene, ui, area| {
            view.draw(scene, &Ui { focus: None, ..*ui }, area);
            scene.name(Action::Text, Role::Button, msg!("lab-back-to-text"));
        });
    }
    let undo = button(msg!("ui-undo"), Command::Undo).look(Look::available(specimen.can_undo()));
    let clear =
        button(msg!("lab-clear"), Action::Clear).look(Look::available(specimen.length() > 0));
    let names = [
        (Page::Bits, msg!("lab-page-bits")),
        (Page::Forms, msg!("lab-page-forms")),
        (Page::Garbling, msg!("lab-page-garbling")),
        (Page::Search, msg!("lab-page-search")),
        (Page::Examples, msg!("lab-page-examples")),
    ];
    let pages = tabs(
        ABOUT.accent,
        names.map(|(page, label)| (button(label, Action::Page(page)), page == lab.page)),
    );
    let body = match lab.page {
        Page::Search => pages::search(lab).grow(),
        _ if lab.page == Page::Examples || specimen.length() == 0 => {
            pages::choice_of_examples().scrolling("examples")
        }
        Page::Forms => pages::forms(specimen.text()).scrolling("forms"),
        Page::Garbling => pages::garbling(specimen.text()).scrolling("garbling"),
        Page::Bits | Page::Examples => anatomy::character(specimen).unwrap_or(row![]).grow(),
    };
    scene.rect(FRAME, PAPER);
    column![
        row![field, undo, clear].gap(16),
        strip(specimen),
        pages,
        body.card()
    ]
    .show(scene, ui, PLAY_AREA.inset(-4));
    let counts = [
        (msg!("lab-characters"), specimen.field.stops().len() - 1),
        (msg!("lab-form-code-points"), specimen.length()),
        (msg!("lab-bytes"), specimen.text().len()),
    ];
    hud(
        scene,
        ui,
        &ABOUT.title,
        caption(msg!("lab-subtitle")),
        counts.map(|(label, count)| stat(label, count, INK)).into(),
    );
}

/// A tile for each character near the chosen one.
fn strip(specimen: &Specimen) -> Stack<'_> {
    let first = specimen.chosen / TILES * TILES;
    let mut characters = specimen.text().char_indices().skip(first);
    let tiles = row![].gap(4).all(
        (first..first + TILES).map(|place| tile_of(specimen, place, characters.next()).grow()),
    );
    let turn = |is_offered: bool, sign, spoken, command: Command| match is_offered {
        true => button(sign, command)
            .small()
            .spoken(spoken)
            .high(72)
            .top()
            .wide(32),
        false => spacer().wide(32),
    };
    let later = turn(
        characters.next().is_some(),
        "→",
        msg!("lab-later"),
        Command::NextPage,
    );
    row![
        turn(first > 0, "←", msg!("lab-earlier"), Command::PreviousPage),
        tiles.grow(),
        later
    ]
    .gap(4)
}

/// `character` comes with its offset in the text.
fn tile_of(specimen: &Specimen, place: usize, character: Option<(usize, char)>) -> View<'_> {
    art(0, 78, move |scene, ui, area| {
        let tile = Rect { h: 72, ..area };
        let Some((start, character)) = character else {
            scene.stroke(Figure::round(tile, 6), 1.0, HAIRLINE);
            return;
        };
        let (action, is_chosen) = (Action::Character(place), place == specimen.chosen);
        let (width, edge) = if is_chosen {
            (3.0, ABOUT.accent)
        } else {
            (1.0, if ui.is_over(action) { INK } else { EDGE })
        };
        scene.round(tile, 6, CARD).target(action);
        scene.stroke(Figure::round(tile, 6), width, edge);
        let (shown, code) = (sign(character), code_point(character));
        scene.silently(|scene| {
            scene.text(
                &shown,
                tile.at(tile.w / 2, 27),
                glyph_style(&shown, 26, tile.w - 12),
            );
            scene.text(
                if code.len() > 6 { &code[2..] } else { &code },
                tile.at(tile.w / 2, 59),
                CAPTION.centred(),
            );
        });
        scene.name(
            action,
            Role::Choice { is_chosen },
            fmt::from_fn(|formatter| write!(formatter, "{}, {code}", name(character))),
        );
        if specimen.field.stops().binary_search(&start).is_err() {
            let reach = if place.is_multiple_of(TILES) {
                16
            } else {
                tile.w + 4
            };
            scene.round(
                tile.part(6 - reach, tile.h + 3, tile.w + reach - 12, 4),
                2,
                ABOUT.accent,
            );
        }
    })
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xF6E0EC));
    let (size, cell) = if area.h > 200 { (120, 18) } else { (40, 10) };
    let bytes = utf8('é');
    let first = Rect::new(
        area.centre().x - 8 * cell - 2,
        area.bottom() - area.h / 4 - 6,
        cell,
        20,
    );
    scene.text(
        "é",
        area.at(area.w / 2 - size * 2 / 3, area.h / 3),
        TextStyle::new(Face::PlayfairDisplay, size as u16, INK).centred(),
    );
    let style = if area.h > 200 {
        LEAD.size(28)
    } else {
        SMALL.bold()
    };
    scene.text(
        &hex(&bytes),
        area.at(area.w / 2, area.h * 3 / 8),
        style.color(ABOUT.accent),
    );
    for (index, &byte) in bytes.iter().enumerate() {
        bits::paint(
            scene,
            first.shifted(index as i32 * (8 * cell + 4), 0),
            &bits::of_byte(byte, 1 - index),
            |_| None,
        );
    }
}

//! The Lab's screen: the text, a tile for each character, and the pages under them.

use super::rules::Bench;
use super::session::{Lab, Page, TILES};
use super::targets::{CHARACTER, CLEAR, PAGE, TEXT};
use super::{ABOUT, anatomy, pages};
use crate::games::unicode::bits;
use crate::games::unicode::character::{code_point, glyph_style, name, sign};
use crate::games::unicode::notation::{hex, utf8};
use crate::scene::{Color, FRAME, Face, Figure, Rect, Role, Scene, Target, TextStyle};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, CARD, EDGE, HAIRLINE, INK, LEAD, PAPER, SMALL};
use crate::ui::widgets::{Look, Stat, button, hud, icon_button, panel, text_field};

const FIELD: Rect = Rect::new(24, 78, 592, 44);
const STRIP: Rect = Rect::new(24, 134, 752, 72);
const BODY: Rect = Rect::new(24, 260, 752, 324);
const PAGES: [(Page, &str); 5] = [
    (Page::Bits, "Bits"),
    (Page::Forms, "Forms"),
    (Page::Garbling, "Garbling"),
    (Page::Search, "Search"),
    (Page::Examples, "Examples"),
];

pub fn lab(scene: &mut Scene, ui: &Ui, lab: &Lab) {
    let bench = &lab.bench;
    scene.rect(FRAME, PAPER);
    if lab.page == Page::Search {
        // Typing goes to the search, and a click here leads back to the text.
        scene.silently(|scene| {
            text_field(
                scene,
                &Ui { focus: None, ..*ui },
                FIELD,
                "",
                &bench.field,
                TEXT,
            )
        });
        scene.name(TEXT, Role::Button, "Back to the text");
    } else {
        text_field(scene, ui, FIELD, "Text", &bench.field, TEXT);
    }
    button(
        scene,
        ui,
        Rect::new(628, 78, 70, 44),
        "Undo",
        Target::UNDO,
        Look::available(bench.can_undo()),
    );
    button(
        scene,
        ui,
        Rect::new(706, 78, 70, 44),
        "Clear",
        CLEAR,
        Look::available(bench.length() > 0),
    );
    strip(scene, ui, bench);
    for ((page, label), x) in PAGES.into_iter().zip((BODY.x..).step_by(112)) {
        let (target, is_chosen) = (PAGE.word(page.into()), page == lab.page);
        button(
            scene,
            ui,
            Rect::new(x, 222, 104, 30),
            label,
            target,
            Look::chosen(is_chosen, ABOUT.accent),
        );
        scene.name(target, Role::Choice { is_chosen }, label);
    }
    panel(scene, BODY);
    let body = BODY.inset(16);
    match lab.page {
        Page::Search => pages::search(scene, ui, body, lab),
        _ if lab.page == Page::Examples || bench.length() == 0 => pages::examples(scene, ui, body),
        Page::Forms => pages::forms(scene, ui, body, bench.text()),
        Page::Garbling => pages::garbling(scene, ui, body, bench.text()),
        Page::Bits | Page::Examples => anatomy::character(scene, ui, body, bench),
    }
    let stats = [
        Stat::new("Graphemes", bench.field.stops().len() - 1),
        Stat::new("Code points", bench.length()),
        Stat::new("Bytes", bench.text().len()),
    ];
    hud(scene, ui, ABOUT.title, "Type or paste any text", &stats);
}

fn strip(scene: &mut Scene, ui: &Ui, bench: &Bench) {
    let first = bench.chosen / TILES * TILES;
    let is_joined = |start: usize| bench.field.stops().binary_search(&start).is_err();
    let mut characters = bench
        .text()
        .char_indices()
        .skip(first)
        .map(|(start, character)| (character, is_joined(start)));
    if first > 0 {
        icon_button(
            scene,
            ui,
            STRIP.part(0, 0, 32, STRIP.h),
            ("←", "Earlier characters"),
            Target::PREVIOUS_PAGE,
        );
    }
    for place in first..first + TILES {
        let tile = STRIP.part(38 + (place - first) as i32 * 68, 0, 64, STRIP.h);
        let Some((character, is_joined)) = characters.next() else {
            scene.stroke(Figure::round(tile, 6), 1.0, HAIRLINE);
            continue;
        };
        let (target, is_chosen) = (CHARACTER.number(place), place == bench.chosen);
        let (width, edge) = if is_chosen {
            (3.0, ABOUT.accent)
        } else {
            (1.0, if ui.hover == Some(target) { INK } else { EDGE })
        };
        scene.round(tile, 6, CARD).target(target);
        scene.stroke(Figure::round(tile, 6), width, edge);
        let shown = sign(character);
        let code = code_point(character);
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
        let label = std::fmt::from_fn(|formatter| write!(formatter, "{}, {code}", name(character)));
        scene.name(target, Role::Choice { is_chosen }, label);
        if is_joined {
            let reach = if place == first { 16 } else { 68 };
            scene.round(
                tile.part(6 - reach, tile.h + 4, tile.w + reach - 12, 4),
                2,
                ABOUT.accent,
            );
        }
    }
    if characters.next().is_some() {
        icon_button(
            scene,
            ui,
            STRIP.part(STRIP.w - 32, 0, 32, STRIP.h),
            ("→", "Later characters"),
            Target::NEXT_PAGE,
        );
    }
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
        bits::row(
            scene,
            first.shifted(index as i32 * (8 * cell + 4), 0),
            &bits::of_byte(byte, 1 - index),
            |_| None,
        );
    }
}

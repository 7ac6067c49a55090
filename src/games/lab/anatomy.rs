//! One character under the glass: its name, and its bits on their way into bytes.

use super::encodings::fault;
use super::rules::Bench;
use super::targets::{BIT, STEP_DOWN, STEP_UP};
use crate::games::unicode::bits;
use crate::games::unicode::character::{code_point, glyph_style, name, sign};
use crate::games::unicode::notation::hex;
use crate::scene::text::counted;
use crate::scene::{Figure, Point, Rect, Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, HAIRLINE, INK, SMALL};
use crate::ui::widgets::icon_button;
use unicode_normalization::UnicodeNormalization;

pub fn character(scene: &mut Scene, ui: &Ui, area: Rect, bench: &Bench) {
    let Some((character, bytes)) = bench.character().zip(bench.bytes()) else {
        return;
    };
    let fault = fault(&bytes);
    portrait(
        scene,
        ui,
        area.part(0, 0, 208, area.h),
        character,
        fault.is_some(),
    );
    scene.rect(area.part(220, 0, 1, area.h), HAIRLINE);
    let right = area.part(240, 0, area.w - 240, area.h);
    utf8(scene, ui, right.part(0, 58, right.w, 84), &bytes);
    if let Some(fault) = fault {
        scene.passage(Tone::News, |scene| {
            scene.text(
                "These bytes are not one character",
                right.at(0, 168),
                BODY.bold().color(BAD),
            );
            scene.paragraph(&fault, right.at(0, 194), right.w, BODY);
        });
        let shown: String = String::from_utf8_lossy(&bytes).chars().map(sign).collect();
        scene.paragraph(
            &format!("A program would show {shown}. Flip more bits, or undo."),
            right.at(0, 262),
            right.w,
            CAPTION,
        );
        return;
    }
    let carried = bits::of_character(character);
    scene.passage(Tone::Text, |scene| {
        scene.text(
            &format!("Code point: {} in decimal", u32::from(character)),
            right.at(0, 8),
            SMALL.bold(),
        );
        scene.say(Tone::Text, right, bits::spoken(&carried));
    });
    bits::row(scene, right.part(0, 22, 18, 24), &carried, |_| None);
    let units: Vec<String> = character
        .to_string()
        .encode_utf16()
        .map(|unit| format!("{unit:04X}"))
        .collect();
    let pairing = if units.len() > 1 {
        ", a surrogate pair"
    } else {
        ""
    };
    scene.text(
        &format!("UTF-16: {}{pairing}", units.join(" ")),
        right.at(0, 164),
        SMALL.bold(),
    );
    for (unit, x) in bits::of_utf16(character).iter().zip([0, 240]) {
        bits::row(scene, right.part(x, 178, 14, 24), unit, |_| None);
    }
    let remark = remark(character, bench.letter().unwrap_or_default());
    scene.lines(
        &remark,
        &SMALL.wrap_within(&remark, right.w, 3),
        right.at(0, 232),
        SMALL.leading(),
        SMALL,
    );
}

fn portrait(scene: &mut Scene, ui: &Ui, area: Rect, character: char, is_broken: bool) {
    let (shown, name, code) = if is_broken {
        (
            "\u{FFFD}".to_owned(),
            "No character".to_owned(),
            "–".to_owned(),
        )
    } else {
        (sign(character), name(character), code_point(character))
    };
    scene.clipped(Rect { h: 156, ..area }, |scene| {
        scene.silently(|scene| {
            scene.text(
                &shown,
                area.at(area.w / 2, 72),
                glyph_style(&shown, 96, area.w - 16),
            )
        });
    });
    let style = SMALL.bold().centred();
    scene.passage(Tone::News, |scene| {
        scene.lines(
            &name,
            &style.wrap_within(&name, area.w, 4),
            area.at(area.w / 2, 170),
            style.leading(),
            style,
        );
        scene.text(
            &code,
            area.at(area.w / 2, area.h - 18),
            BODY.bold().centred(),
        );
    });
    icon_button(
        scene,
        ui,
        area.part(0, area.h - 36, 44, 36),
        ("−1", "The code before"),
        STEP_DOWN,
    );
    icon_button(
        scene,
        ui,
        area.part(area.w - 44, area.h - 36, 44, 36),
        ("+1", "The code after"),
        STEP_UP,
    );
}

fn utf8(scene: &mut Scene, ui: &Ui, area: Rect, bytes: &[u8]) {
    let heading = scene.text(
        &format!("UTF-8: {}", hex(bytes)),
        area.at(0, 8),
        SMALL.bold(),
    );
    scene.text(
        "Click a bit to flip it",
        Point::new(heading.right() + 16, area.y + 8),
        CAPTION,
    );
    for (index, &byte) in bytes.iter().enumerate() {
        let first = area.part(index as i32 % 2 * 240, 22 + index as i32 / 2 * 34, 28, 28);
        let row = bits::of_byte(byte, bytes.len() - 1 - index);
        bits::row(scene, first, &row, |place| {
            Some(BIT.number(8 * index + place))
        });
        for (place, bit) in row.iter().enumerate() {
            let target = BIT.number(8 * index + place);
            let kind = if bit.byte.is_some() { "" } else { ", a marker" };
            scene.name(
                target,
                Role::Switch { is_on: bit.is_set },
                format_args!("Byte {}, bit {}{kind}", index + 1, place + 1),
            );
            if ui.hover == Some(target) {
                scene.stroke(
                    Figure::rect(first.shifted(first.w * place as i32, 0)),
                    2.0,
                    INK,
                );
            }
        }
    }
}

/// What is worth knowing of the letter that a character is part of.
fn remark(character: char, letter: &str) -> String {
    const MOST_COMPARED: usize = 12;
    let codes =
        |text: &mut dyn Iterator<Item = char>| text.map(code_point).collect::<Vec<_>>().join(" + ");
    let length = letter.chars().count();
    let parts = counted(length, "code point");
    if ('🇦'..='🇿').contains(&character) {
        "A flag has no code of its own. It is two of these letters, which spell its country's short name.".to_owned()
    } else if length > MOST_COMPARED {
        format!("A reader sees one letter here, made of {parts}.")
    } else if letter.contains('\u{200D}') {
        format!(
            "{letter} looks like one picture, and is {parts}. Each joiner, ZWJ, asks the font to draw its neighbours as one."
        )
    } else if length > 1 && letter.nfc().count() == 1 {
        format!(
            "This {letter} is {parts}: a letter and its accent. It can also be the single code {}, which looks the same.",
            codes(&mut letter.nfc())
        )
    } else if length > 1 {
        format!(
            "A reader sees one letter here, made of {parts}: {}.",
            codes(&mut letter.chars())
        )
    } else if letter.nfd().count() > 1 {
        format!(
            "This {letter} is one code point. It can also be written as {}, which looks the same.",
            codes(&mut letter.nfd())
        )
    } else if character.is_ascii() {
        "The first 128 characters are ASCII. In UTF-8 each is one byte, which begins with 0."
            .to_owned()
    } else {
        format!(
            "The first byte begins with {} ones, one for each byte. Every byte after it begins 10.",
            character.len_utf8()
        )
    }
}

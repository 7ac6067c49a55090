//! What to call a character, and what to show for one that has no shape.

use crate::scene::text::{is_bundled, is_invisible};
use crate::scene::{Face, TextStyle};
use crate::ui::{Arrange, View, art, theme};
use crate::words::{Message, msg};
use unicode_normalization::char::is_combining_mark;

/// Unicode gives controls no name. These are their usual short and long ones.
const CONTROLS: [(&str, &str); 32] = [
    ("NUL", "NULL"),
    ("SOH", "START OF HEADING"),
    ("STX", "START OF TEXT"),
    ("ETX", "END OF TEXT"),
    ("EOT", "END OF TRANSMISSION"),
    ("ENQ", "ENQUIRY"),
    ("ACK", "ACKNOWLEDGE"),
    ("BEL", "ALERT"),
    ("BS", "BACKSPACE"),
    ("TAB", "CHARACTER TABULATION"),
    ("LF", "LINE FEED"),
    ("VT", "LINE TABULATION"),
    ("FF", "FORM FEED"),
    ("CR", "CARRIAGE RETURN"),
    ("SO", "SHIFT OUT"),
    ("SI", "SHIFT IN"),
    ("DLE", "DATA LINK ESCAPE"),
    ("DC1", "DEVICE CONTROL ONE"),
    ("DC2", "DEVICE CONTROL TWO"),
    ("DC3", "DEVICE CONTROL THREE"),
    ("DC4", "DEVICE CONTROL FOUR"),
    ("NAK", "NEGATIVE ACKNOWLEDGE"),
    ("SYN", "SYNCHRONOUS IDLE"),
    ("ETB", "END OF TRANSMISSION BLOCK"),
    ("CAN", "CANCEL"),
    ("EM", "END OF MEDIUM"),
    ("SUB", "SUBSTITUTE"),
    ("ESC", "ESCAPE"),
    ("FS", "FILE SEPARATOR"),
    ("GS", "GROUP SEPARATOR"),
    ("RS", "RECORD SEPARATOR"),
    ("US", "UNIT SEPARATOR"),
];

pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// Its name in Unicode, or what kind of nameless code it is.
pub fn name(character: char) -> String {
    let nameless = match u32::from(character) {
        code @ ..0x20 => CONTROLS[code as usize].1,
        0x7F => "DELETE",
        0x80..0xA0 => "<control>",
        code if code & 0xFFFE == 0xFFFE || (0xFDD0..=0xFDEF).contains(&code) => "<noncharacter>",
        0xE000..=0xF8FF | 0xF_0000.. => "<private use>",
        _ => "<unassigned>",
    };
    unicode_names2::name(character).map_or_else(|| nameless.to_owned(), |name| name.to_string())
}

pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control() || is_invisible(character)
}

/// The character itself, or a few signs that stand for it.
pub fn sign(character: char) -> String {
    match character {
        ' ' => "␣".to_owned(),
        '\t' => "⇥".to_owned(),
        '\n' => "↵".to_owned(),
        '\0'..' ' => CONTROLS[character as usize].0.to_owned(),
        '\u{7F}' => "DEL".to_owned(),
        '\u{200D}' => "ZWJ".to_owned(),
        '\u{FEFF}' => "BOM".to_owned(),
        _ if character.is_control() => "C1".to_owned(),
        _ if is_blank(character) => name(character)
            .split([' ', '-'])
            .filter_map(|word| word.chars().next())
            .take(4)
            .collect(),
        _ if is_combining_mark(character) => format!("◌{character}"),
        _ => character.to_string(),
    }
}

/// For a sign: as large as `size`, or as keeps it within `width`.
pub fn glyph_style(sign: &str, size: u16, width: i32) -> TextStyle {
    let style = TextStyle::new(Face::Ui, size, theme::INK).centred();
    style.size((i32::from(size) * width / style.width(sign).max(width)).max(1) as u16)
}

/// A sign as a picture, in a box of this height.
pub fn glyph<'a>(sign: String, size: u16, height: i32) -> View<'a> {
    art(0, height, move |scene, _, area| {
        // A crowded screen may give it less than it asked for.
        let size = size.min((area.h.max(1) * 9 / 11) as u16);
        scene.text(&sign, area.centre(), glyph_style(&sign, size, area.w - 2));
    })
    .silent()
}

/// As [`sign`], for a game, which must look the same on every computer.
pub fn sure_sign(character: char) -> String {
    if is_blank(character) || is_bundled(character) {
        sign(character)
    } else {
        "◌".to_owned()
    }
}

/// For the middle of a sentence: "é", "space".
pub fn called(character: char) -> Message {
    match character {
        ' ' => msg!("codes-space"),
        '\t' => msg!("codes-tab"),
        '\n' => msg!("codes-new-line"),
        '\r' => msg!("codes-return"),
        _ if character.is_control() => msg!("codes-control"),
        _ if is_blank(character) || !is_bundled(character) => msg!("codes-unrelated"),
        _ if character.is_ascii_punctuation() => msg!("codes-quoted-sign", character),
        _ => msg!("codes-sign", sign = sign(character)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
}

impl Script {
    pub fn name(self) -> Message {
        match self {
            Self::Latin => msg!("codes-latin"),
            Self::Greek => msg!("codes-greek"),
            Self::Cyrillic => msg!("codes-cyrillic"),
        }
    }

    pub fn of(character: char) -> Option<Self> {
        match character {
            _ if !character.is_alphabetic() => None,
            ..='\u{24F}' => Some(Self::Latin),
            '\u{370}'..='\u{3FF}' => Some(Self::Greek),
            '\u{400}'..='\u{4FF}' => Some(Self::Cyrillic),
            _ => None,
        }
    }
}

pub fn other_case(character: char) -> Option<char> {
    let other: String = if character.is_lowercase() {
        character.to_uppercase().collect()
    } else {
        character.to_lowercase().collect()
    };
    other.parse().ok().filter(|&other| other != character)
}

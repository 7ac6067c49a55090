//! The ways of writing a character's code, and of reading one back.

use super::character::{code_point, is_blank};
use encoding_rs::WINDOWS_1252;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Decimal,
    Unicode,
    Binary,
    Utf8,
    /// Its UTF-8 bytes, read as Windows-1252.
    Garbled,
}

pub fn utf8(character: char) -> Vec<u8> {
    character.to_string().into_bytes()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes
        .iter()
        .map(|byte| format!("{byte:02X}"))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn as_windows_1252(bytes: &[u8]) -> String {
    WINDOWS_1252
        .decode_without_bom_handling(bytes)
        .0
        .into_owned()
}

/// The one character that these bytes are in UTF-8.
pub fn decoded(bytes: &[u8]) -> Option<char> {
    str::from_utf8(bytes).ok()?.parse().ok()
}

impl Notation {
    pub fn write(self, character: char) -> String {
        match self {
            Self::Decimal => u32::from(character).to_string(),
            Self::Unicode => code_point(character),
            Self::Binary => format!("{:08b}", u32::from(character)),
            Self::Utf8 | Self::Garbled => self.write_bytes(&utf8(character)),
        }
    }

    pub fn write_bytes(self, bytes: &[u8]) -> String {
        if self == Self::Garbled {
            as_windows_1252(bytes)
        } else {
            hex(bytes)
        }
    }

    /// Whether all of it can be seen. Windows-1252 leaves five bytes undefined, and two are blank.
    pub fn can_show(self, bytes: &[u8]) -> bool {
        self != Self::Garbled || !as_windows_1252(bytes).contains(is_blank)
    }
}

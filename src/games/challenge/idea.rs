//! The one idea that each level teaches.

use crate::game::Level;
use crate::games::unicode::notation::Notation;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Capitals,
    Cases,
    Digits,
    Hexadecimal,
    Binary,
    Punctuation,
    Scripts,
    Utf8,
    Garbling,
    Message,
}

impl Idea {
    pub const ALL: [Self; 10] = [
        Self::Capitals,
        Self::Cases,
        Self::Digits,
        Self::Hexadecimal,
        Self::Binary,
        Self::Punctuation,
        Self::Scripts,
        Self::Utf8,
        Self::Garbling,
        Self::Message,
    ];

    pub fn of(level: Level) -> Self {
        *level.of(&Self::ALL)
    }

    pub fn description(self) -> Message {
        match self {
            Self::Capitals => msg!("challenge-level-capitals"),
            Self::Cases => msg!("challenge-level-cases"),
            Self::Digits => msg!("challenge-level-digits"),
            Self::Hexadecimal => msg!("challenge-level-hexadecimal"),
            Self::Binary => msg!("challenge-level-binary"),
            Self::Punctuation => msg!("challenge-level-punctuation"),
            Self::Scripts => msg!("challenge-level-scripts"),
            Self::Utf8 => msg!("challenge-level-utf8"),
            Self::Garbling => msg!("challenge-level-garbling"),
            Self::Message => msg!("challenge-level-message"),
        }
    }

    pub fn notation(self) -> Notation {
        match self {
            Self::Capitals | Self::Cases | Self::Digits | Self::Punctuation | Self::Message => {
                Notation::Decimal
            }
            Self::Hexadecimal | Self::Scripts => Notation::Unicode,
            Self::Binary => Notation::Binary,
            Self::Utf8 => Notation::Utf8,
            Self::Garbling => Notation::Garbled,
        }
    }

    /// Whether its characters go past the letters and digits, and so need a chart.
    pub fn has_chart(self) -> bool {
        self as u8 >= Self::Punctuation as u8
    }

    /// How long the bonus for speed takes to run out.
    pub fn seconds_a_pair(self) -> i32 {
        match self {
            Self::Utf8 | Self::Garbling => 45,
            _ if self.has_chart() => 30,
            _ => 20,
        }
    }
}

//! The board that both games are played on: letters scattered over one section and codes over the next.

use crate::stage::{Rect, Rng};
use serde::{Deserialize, Serialize};

pub const INSIDE: Rect = Rect::new(32, 48, 736, 504);
pub const LETTER_SECTION: Rect = INSIDE.part(0, 0, 232, INSIDE.h);
pub const CODE_SECTION: Rect = INSIDE.part(232, 0, 232, INSIDE.h);
pub const SIDE_SECTION: Rect = INSIDE.part(464, 0, 272, INSIDE.h);

pub const SHADES: i32 = 5;
const GAP: i32 = 4;
const TRIES_FOR_A_PLACE: usize = 400;

/// An ASCII character, which is its own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Code(pub u8);

impl Code {
    pub fn character(self) -> char {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Decimal,
    Unicode,
    Binary,
}

impl Notation {
    pub fn write(self, Code(value): Code) -> String {
        match self {
            Self::Decimal => value.to_string(),
            Self::Unicode => format!("U+{value:04X}"),
            Self::Binary => format!("{value:08b}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Letter,
    Code,
}

/// One ellipse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub side: Side,
    pub code: Code,
    pub area: Rect,
    pub shade: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub notation: Notation,
    /// Letters, then codes, each from top to bottom: the order that Tab takes.
    pub tokens: Vec<Token>,
}

impl Board {
    pub fn lay_out(rng: &mut Rng, letters: &[Code], codes: &[Code], notation: Notation) -> Self {
        let (w, h) = if letters.len().max(codes.len()) > 12 {
            (46, 32)
        } else {
            (58, 40)
        };
        // Long codes can hardly stand side by side, so they are lower, or a column of ten would jam.
        let code_size = match notation {
            Notation::Decimal => (w, h),
            Notation::Unicode => (92, 36),
            Notation::Binary => (108, 32),
        };
        let mut tokens = Vec::new();
        for (side, values, section, size) in [
            (Side::Letter, letters, LETTER_SECTION, (w, h)),
            (Side::Code, codes, CODE_SECTION, code_size),
        ] {
            let places = scatter(rng, section.inset(8), size, values.len());
            tokens.extend(values.iter().zip(places).map(|(&code, area)| Token {
                side,
                code,
                area,
                shade: rng.range(0..=SHADES - 1),
            }));
        }
        Self { notation, tokens }
    }

    pub fn find(&self, side: Side, code: Code) -> Option<&Token> {
        self.tokens
            .iter()
            .find(|token| (token.side, token.code) == (side, code))
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = Code> {
        self.tokens
            .iter()
            .filter(move |token| token.side == side)
            .map(|token| token.code)
    }

    /// The letters whose code is on the board too, in order.
    pub fn pairs(&self) -> Vec<Code> {
        let mut pairs: Vec<Code> = self
            .side(Side::Letter)
            .filter(|&code| self.find(Side::Code, code).is_some())
            .collect();
        pairs.sort();
        pairs
    }
}

/// Random boxes that keep a gap between them, from top to bottom. Darts are thrown until one lands clear; the
/// fullest board covers well under the share at which that jams, so starting over is rare.
fn scatter(rng: &mut Rng, room: Rect, (w, h): (i32, i32), count: usize) -> Vec<Rect> {
    let mut placed: Vec<Rect> = Vec::new();
    while placed.len() < count {
        let mut darts = (0..TRIES_FOR_A_PLACE)
            .map(|_| room.part(rng.range(0..=room.w - w), rng.range(0..=room.h - h), w, h));
        match darts.find(|dart| placed.iter().all(|other| !other.overlaps(dart.inset(-GAP)))) {
            Some(place) => placed.push(place),
            None => placed.clear(),
        }
    }
    placed.sort_by_key(|place| (place.y, place.x));
    placed
}

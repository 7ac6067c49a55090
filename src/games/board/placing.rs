//! The board that both games are played on: letters scattered over one section and codes over the next.

use crate::games::unicode::notation::{Notation, utf8};
use crate::random::Rng;
use crate::scene::Rect;
use serde::{Deserialize, Serialize};

pub const INSIDE: Rect = Rect::new(32, 48, 736, 504);
pub const LETTER_SECTION: Rect = INSIDE.part(0, 0, 232, INSIDE.h);
pub const CODE_SECTION: Rect = INSIDE.part(232, 0, 232, INSIDE.h);
pub const SIDE_SECTION: Rect = INSIDE.part(464, 0, 272, INSIDE.h);

pub const SHADES: i32 = 5;
const GAP: i32 = 4;
const TRIES_FOR_A_PLACE: usize = 400;

/// In the later levels a reference takes the foot of the first two sections.
pub const REFERENCE: Rect = INSIDE.part(0, 320, 464, 184);

/// A code point or, past the last of those, the number of a decoy that encodes no character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Code(pub u32);

impl From<char> for Code {
    fn from(character: char) -> Self {
        Self(character.into())
    }
}

impl Code {
    const FIRST_DECOY: u32 = char::MAX as u32 + 1;

    pub fn decoy(number: usize) -> Self {
        Self(Self::FIRST_DECOY + number as u32)
    }

    pub fn decoy_number(self) -> Option<usize> {
        self.0
            .checked_sub(Self::FIRST_DECOY)
            .map(|number| number as usize)
    }

    pub fn character(self) -> char {
        char::from_u32(self.0).unwrap_or(char::REPLACEMENT_CHARACTER)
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
    /// The bytes of each decoy that encodes no character.
    pub decoys: Vec<Vec<u8>>,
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
            Notation::Binary | Notation::Utf8 | Notation::Garbled => (108, 32),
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
        Self {
            notation,
            tokens,
            decoys: Vec::new(),
        }
    }

    /// One ellipse to a line, above the reference. Each side has its own width.
    pub fn stack(rng: &mut Rng, sides: [(&[Code], i32); 2], notation: Notation) -> Self {
        const HEIGHT: i32 = 40;
        let mut tokens = Vec::new();
        for ((side, section), (codes, width)) in
            [(Side::Letter, LETTER_SECTION), (Side::Code, CODE_SECTION)]
                .into_iter()
                .zip(sides)
        {
            let room = Rect {
                h: REFERENCE.y - section.y,
                ..section
            }
            .inset(8);
            for (&code, line) in codes.iter().zip(0..) {
                let y = (room.h - HEIGHT) * line / (codes.len() as i32 - 1).max(1);
                let area = room.part(rng.range(0..=room.w - width), y, width, HEIGHT);
                tokens.push(Token {
                    side,
                    code,
                    area,
                    shade: rng.range(0..=SHADES - 1),
                });
            }
        }
        Self {
            notation,
            tokens,
            decoys: Vec::new(),
        }
    }

    pub fn bytes_of(&self, code: Code) -> Vec<u8> {
        let decoy = code
            .decoy_number()
            .and_then(|number| self.decoys.get(number).cloned());
        decoy.unwrap_or_else(|| utf8(code.character()))
    }

    /// What a code's ellipse shows.
    pub fn written(&self, code: Code) -> String {
        match code.decoy_number() {
            Some(_) => self.notation.write_bytes(&self.bytes_of(code)),
            None => self.notation.write(code.character()),
        }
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

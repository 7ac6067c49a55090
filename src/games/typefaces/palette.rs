//! Curated palettes.

use crate::random::Rng;
use crate::scene::Color;

/// A ground, an ink that text can be set in, and three more that sit well with both.
const PALETTES: [[u32; 5]; 10] = [
    [0xF3EBDA, 0x1D1B1A, 0xD93B26, 0xF0B429, 0x1F4E9E],
    [0xF6EFE4, 0x14303F, 0xE76F51, 0x2A9D8F, 0xE9C46A],
    [0x14213D, 0xF5EEDF, 0xF0563C, 0xFCB53B, 0x4FA3C7],
    [0xF7E3D7, 0x2B2350, 0xEA4C63, 0xF5A04C, 0x5B7FC9],
    [0xEDE9DC, 0x1E3A2B, 0xD9722B, 0x6F9E5B, 0xE8C547],
    [0x1C1B1F, 0xF2EDE4, 0xFF5C39, 0x36B3A0, 0xF2C94C],
    [0xF4D35E, 0x16233B, 0xE4452F, 0xFBF6E9, 0x2A7F9E],
    [0xE9EEF0, 0x101C2C, 0x2563D9, 0xF2704E, 0x8FC7D9],
    [0x3A1F33, 0xF9ECDD, 0xE9647B, 0xF2A65A, 0x6FB1A0],
    [0xFAF4E8, 0x3B2620, 0xB8432F, 0xDFA13D, 0x5C8A8A],
];

pub struct Palette {
    pub ground: Color,
    pub text: Color,
    /// Three colours. In a palette of few inks, some are tints.
    pub accents: [Color; 3],
}

impl Palette {
    pub fn pick(rng: &mut Rng, inks: usize) -> Self {
        let [ground, text, first, second, third] = rng.pick(&PALETTES).map(Color::hex);
        let second = if inks >= 3 {
            second
        } else {
            first.mix(ground, 50)
        };
        let third = if inks >= 4 {
            third
        } else {
            text.mix(ground, 45)
        };
        Self {
            ground,
            text,
            accents: [first, second, third],
        }
    }

    /// The accents and the text colour, round and round.
    pub fn ink(&self, index: usize) -> Color {
        self.accents.get(index % 4).copied().unwrap_or(self.text)
    }
}

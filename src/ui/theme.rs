//! The colours and type sizes that all screens share.

use crate::scene::{Color, Face, TextStyle};

pub const PAPER: Color = Color::hex(0xF6F1E7);
pub const CARD: Color = Color::hex(0xFFFDF8);
pub const INK: Color = Color::hex(0x1F1D1A);
pub const MUTED: Color = Color::hex(0x655F55);
/// For rules and tracks, which carry no meaning of their own.
pub const HAIRLINE: Color = Color::hex(0xDDD5C5);
/// For the edges of controls.
pub const EDGE: Color = Color::hex(0x8A8375);
pub const GOOD: Color = Color::hex(0x1B7046);
pub const BAD: Color = Color::hex(0xB52F27);
pub const GOLD: Color = Color::hex(0xF0B93A);

pub const GREEN: Color = GOOD;
pub const BLUE: Color = Color::hex(0x2454BE);
pub const VERMILION: Color = Color::hex(0xBF3C1B);
pub const VIOLET: Color = Color::hex(0x5A3EC0);
pub const COFFEE: Color = Color::hex(0x94501D);
pub const TEAL: Color = Color::hex(0x0E6C75);

pub const SMALL: TextStyle = TextStyle::new(Face::Ui, 13, INK);
pub const CAPTION: TextStyle = SMALL.color(MUTED);
pub const BODY: TextStyle = TextStyle::new(Face::Ui, 15, INK);
pub const LEAD: TextStyle = TextStyle::new(Face::UiBold, 20, INK);
pub const TITLE: TextStyle = TextStyle::new(Face::PlayfairDisplay, 28, INK);
pub const DISPLAY: TextStyle = TextStyle::new(Face::PlayfairDisplay, 44, INK);

pub const MARGIN: i32 = 40;
pub const RADIUS: i32 = 8;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_controls_have_enough_contrast() {
        for ground in [PAPER, CARD, Color::WHITE] {
            for ink in [INK, MUTED, GOOD, BAD, BLUE, VERMILION, VIOLET, COFFEE, TEAL] {
                assert!(ink.contrast(ground) >= 4.5, "{ink:?} on {ground:?}");
            }
            assert!(EDGE.contrast(ground) >= 3.0);
        }
    }
}

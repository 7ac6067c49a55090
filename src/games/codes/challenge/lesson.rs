//! How to work out a character's code.

use crate::games::codes::board::{Code, Notation};

/// "M is the 13th letter: 64 + 13 = 77".
pub fn sum(code: Code) -> String {
    let (character, value) = (code.character(), code.0);
    if character.is_ascii_digit() {
        return format!("{character} is a digit: 48 + {character} = {value}");
    }
    let place = value % 32;
    let ending = match place {
        1 | 21 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    format!(
        "{character} is the {place}{ending} letter: {} + {place} = {value}",
        value - place
    )
}

/// The step from decimal to the board's notation, if there is one.
pub fn conversion(code: Code, notation: Notation) -> Option<String> {
    let (value, written) = (code.0, notation.write(code));
    match notation {
        Notation::Decimal => None,
        Notation::Unicode => Some(format!(
            "{value} = {} × 16 + {}, so {written}",
            value / 16,
            value % 16
        )),
        Notation::Binary => {
            let bits: Vec<String> = (0..7)
                .rev()
                .map(|bit| value & 1 << bit)
                .filter(|&part| part > 0)
                .map(|part| part.to_string())
                .collect();
            Some(format!("{} is {written}", bits.join("+")))
        }
    }
}

/// Where each run of characters begins, for the crib beside the board.
pub fn landmarks(level: u8) -> &'static [Code] {
    &[Code(b'A'), Code(b'a'), Code(b'0')][..usize::from(level.clamp(1, 3))]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_show_their_working() {
        assert_eq!(sum(Code(b'M')), "M is the 13th letter: 64 + 13 = 77");
        assert_eq!(sum(Code(b'v')), "v is the 22nd letter: 96 + 22 = 118");
        assert_eq!(sum(Code(b'K')), "K is the 11th letter: 64 + 11 = 75");
        assert_eq!(sum(Code(b'7')), "7 is a digit: 48 + 7 = 55");
        assert_eq!(
            conversion(Code(b'M'), Notation::Unicode).unwrap(),
            "77 = 4 × 16 + 13, so U+004D"
        );
        assert_eq!(
            conversion(Code(b'M'), Notation::Binary).unwrap(),
            "64+8+4+1 is 01001101"
        );
    }
}

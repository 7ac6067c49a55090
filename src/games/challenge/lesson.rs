//! In words: how to work out a character's code, and what a wrong one really is.

use super::wider::{Slip, Written};
use crate::games::unicode::character::{Script, called, code_point};
use crate::games::unicode::notation::{Notation, hex, utf8};

const NO_BREAK: &str = "\u{A0}";

fn ordinal(place: u32) -> String {
    let ending = match place {
        1 | 21 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// A letter or digit of ASCII is counted on from the start of its run, in the notation itself.
fn counting(character: char, notation: Notation) -> String {
    let code = u32::from(character);
    let place = code % if character.is_ascii_digit() { 16 } else { 32 };
    let base = code - place;
    let what = if character.is_ascii_digit() {
        format!("{character} is a digit")
    } else {
        format!("{character} is the {} letter", ordinal(place))
    };
    match notation {
        Notation::Unicode if place < 10 => format!("{what}: {base:X} + {place} = {code:X}"),
        Notation::Unicode => {
            let sum = format!("{base:X} + {place:X} = {code:X}").replace(' ', NO_BREAK);
            format!("{what}, or {place:X} in hex: {sum}")
        }
        Notation::Binary => {
            let parts: Vec<String> = [16, 8, 4, 2, 1]
                .iter()
                .filter(|&&bit| place & bit != 0)
                .map(u32::to_string)
                .collect();
            let sum = if parts.len() > 1 {
                format!(", {}", parts.join(" + "))
            } else {
                String::new()
            };
            let bits = notation.write(character);
            let (run, rest) = bits.split_at(if character.is_ascii_digit() { 4 } else { 3 });
            format!("{what}{sum}: {run} then {rest}")
        }
        _ => format!("{what}: {base} + {place} = {code}"),
    }
}

/// "Greek α", or only the character if it is of no script.
pub fn with_script(character: char) -> String {
    match Script::of(character)
        .filter(|_| !character.is_ascii() || "ABEHKMOPTX".contains(character))
    {
        Some(script) => format!("{script} {}", called(character)),
        None => called(character),
    }
}

pub fn working(character: char, notation: Notation) -> String {
    let (code, name) = (u32::from(character), called(character));
    match notation {
        _ if character.is_ascii_alphanumeric() && notation != Notation::Utf8 => {
            counting(character, notation)
        }
        Notation::Decimal => format!(
            "The chart has {name} at {} + {} = {code}",
            code / 16 * 16,
            code % 16
        ),
        Notation::Binary => format!("{name} is {code}, or {}", notation.write(character)),
        Notation::Unicode => format!(
            "{} is in line {:03X}, column {:X}: {}",
            with_script(character),
            code / 16,
            code % 16,
            code_point(character)
        ),
        Notation::Utf8 => format!(
            "{name} is {}, which makes {}",
            code_point(character),
            hex(&utf8(character))
        ),
        Notation::Garbled => format!(
            "{name} is {}, which reads as {}",
            hex(&utf8(character)),
            notation.write(character)
        ),
    }
}

/// What the player took for the code of `letter`.
pub fn mistake(letter: char, picked: &Written, notation: Notation, slips: &[Slip]) -> String {
    let slip = slips
        .iter()
        .find(|slip| slip.applied(letter, notation).as_ref() == Some(picked));
    let code = u32::from(letter);
    let (written, owner) = match picked {
        Written::Character(other) if !other.is_ascii() => {
            (notation.write(*other), with_script(*other))
        }
        Written::Character(other) => (notation.write(*other), called(*other)),
        Written::NoCharacter(bytes) => (notation.write_bytes(bytes), "no character".to_owned()),
    };
    match slip {
        Some(Slip::WrongCase) => format!("{written} is the other case: {owner}."),
        Some(Slip::LookAlike) => format!("{written} only looks the same: it is another script's."),
        Some(Slip::DecimalForHex) => format!("{code} is its code in decimal, not in hexadecimal."),
        Some(Slip::HexForDecimal) => {
            format!("{written} is its code in hexadecimal, not in decimal.")
        }
        Some(Slip::CodePointForBytes) => {
            format!("{written} is its code point, with no marker bits.")
        }
        Some(Slip::BytesForCodePoint) => format!(
            "{} are its UTF-8 bytes, not its code point.",
            hex(&utf8(letter))
        ),
        Some(Slip::Latin1Byte) => format!("{code:02X} is its one byte in Latin-1, not in UTF-8."),
        Some(Slip::Backwards) => format!("{written} has its bytes backwards."),
        Some(Slip::WrongLine | Slip::OneAbove | Slip::OneBelow) | None => {
            format!("{written} belongs to {owner}.")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_show_their_working_in_the_notation_that_is_asked_for() {
        let cases = [
            ('M', Notation::Decimal, "M is the 13th letter: 64 + 13 = 77"),
            (
                'v',
                Notation::Decimal,
                "v is the 22nd letter: 96 + 22 = 118",
            ),
            ('K', Notation::Decimal, "K is the 11th letter: 64 + 11 = 75"),
            ('7', Notation::Decimal, "7 is a digit: 48 + 7 = 55"),
            (
                'N',
                Notation::Unicode,
                "N is the 14th letter, or E in hex: 40 + E = 4E",
            ),
            (
                'M',
                Notation::Binary,
                "M is the 13th letter, 8 + 4 + 1: 010 then 01101",
            ),
            ('\t', Notation::Decimal, "The chart has tab at 0 + 9 = 9"),
            (
                'λ',
                Notation::Unicode,
                "Greek λ is in line 03B, column B: U+03BB",
            ),
            ('é', Notation::Garbled, "é is C3 A9, which reads as Ã©"),
        ];
        for (character, notation, expected) in cases {
            assert_eq!(
                working(character, notation).replace(NO_BREAK, " "),
                expected
            );
        }
    }

    #[test]
    fn no_working_is_cut_short_in_the_results() {
        for character in crate::games::challenge::map::CHARACTERS.iter().copied() {
            let mut notations = vec![Notation::Unicode, Notation::Utf8];
            if character.is_ascii() {
                notations.extend([Notation::Decimal, Notation::Binary]);
            } else {
                notations.push(Notation::Garbled);
            }
            for notation in notations {
                let words = working(character, notation);
                assert!(crate::ui::theme::CAPTION.width(&words) <= 336, "{words}");
            }
        }
    }

    #[test]
    fn a_slip_is_named_only_for_the_letter_that_it_was_made_on() {
        let about = |letter| {
            mistake(
                letter,
                &Written::NoCharacter(vec![0xE9]),
                Notation::Utf8,
                &[Slip::Latin1Byte],
            )
        };
        assert_eq!(about('é'), "E9 is its one byte in Latin-1, not in UTF-8.");
        assert_eq!(about('ü'), "E9 belongs to no character.");
        let iota = mistake('γ', &Written::Character('Ι'), Notation::Utf8, &[]);
        assert_eq!(iota, "CE 99 belongs to Greek Ι.");
    }
}

//! Deals levels 6 to 9. Each decoy is the code that a learner's slip would give for a letter.

use super::idea::Idea;
use crate::games::board::placing::{Board, Code};
use crate::games::unicode::character::other_case;
use crate::games::unicode::notation::{Notation, decoded, utf8};
use crate::random::{Rng, Seed};

const LETTERS: usize = 7;

const BLANKS: &str = " \t\n\r";
const PUNCTUATION: &str = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
/// Latin, Greek and Cyrillic.
const LOOK_ALIKES: [&str; 10] = [
    "AΑА", "BΒВ", "EΕЕ", "HΗН", "KΚК", "MΜМ", "OΟО", "PΡР", "TΤТ", "XΧХ",
];
/// Each is within one line of the chart.
const LINES: [&str; 11] = [
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏ",
    "ÑÒÓÔÕÖØÙÚÛÜÝÞß",
    "àáâãäåæçèéêëìíîï",
    "ðñòóôõöøùúûüýþÿ",
    "ΓΔΘΛΞ",
    "ΠΣΦΨΩ",
    "αβγδεζηθικλμνξο",
    "πρστυφχψω",
    "БГДЖЗИЙЛП",
    "абвгдежзийклмноп",
    "рстуфхцчшщъыьэюя",
];
/// Each is within one block of 64 codes, which share every byte but the last. No two look alike.
const TWO_BYTES: [&str; 6] = [
    "àáâäåæçèéêëíîïñóôöøúüßÄÅÇÉÑÖÜ",
    "¡¢£¥§©«°±µ¶»½¿",
    "ΔΘΛΞΣΨΩαβγδζθλξ",
    "πσφψω",
    "БДЖЙЛЦЧШЮЯбджий",
    "цчшыюя",
];
const THREE_BYTES: [&str; 4] = ["€₩₹₽₱", "†‡•…‰", "←↑→↓", "∞√"];
const FOUR_BYTES: [&str; 4] = [
    "😀😂😉😊😎😢😴",
    "🐌🐍🐘🐙🐝🐟🐢🐧🐳🐸",
    "🍄🍇🍋🍌🍎🍒🍕🍩",
    "🚀🚁🚂🚌🚗🚲",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WrongCase,
    LookAlike,
    DecimalForHex,
    HexForDecimal,
    CodePointForBytes,
    BytesForCodePoint,
    Latin1Byte,
    Backwards,
    WrongLine,
    OneAbove,
    OneBelow,
}

/// What a slip writes down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    Character(char),
    NoCharacter(Vec<u8>),
}

impl Slip {
    /// The most telling first.
    pub fn at(idea: Idea) -> &'static [Self] {
        use Slip::*;
        match idea {
            Idea::Punctuation => &[HexForDecimal, WrongLine, OneAbove, OneBelow],
            Idea::Scripts => &[WrongCase, LookAlike, DecimalForHex, BytesForCodePoint],
            Idea::Utf8 => &[
                WrongCase,
                Latin1Byte,
                CodePointForBytes,
                DecimalForHex,
                OneAbove,
            ],
            Idea::Garbling => &[WrongCase, Latin1Byte, Backwards, OneAbove, OneBelow],
            _ => &[WrongCase, OneAbove, OneBelow],
        }
    }

    pub fn applied(self, letter: char, notation: Notation) -> Option<Written> {
        let code = u32::from(letter);
        let character = |code: u32| char::from_u32(code).map(Written::Character);
        let bytes = |bytes: Vec<u8>| {
            Some(decoded(&bytes).map_or(Written::NoCharacter(bytes), Written::Character))
        };
        let as_bytes =
            |code: u32| bytes(code.to_be_bytes()[if code > 0xFFFF { 1 } else { 2 }..].to_vec());
        let decimal_digits = u32::from_str_radix(&code.to_string(), 16).ok()?;
        let written = match self {
            Self::WrongCase => other_case(letter).map(Written::Character),
            Self::LookAlike => {
                let group = LOOK_ALIKES.iter().find(|group| group.contains(letter))?;
                group
                    .chars()
                    .cycle()
                    .skip_while(|&other| other != letter)
                    .nth(1)
                    .map(Written::Character)
            }
            Self::DecimalForHex if notation == Notation::Utf8 => as_bytes(decimal_digits),
            Self::DecimalForHex => character(decimal_digits),
            Self::HexForDecimal => character(format!("{code:X}").parse().ok()?),
            Self::CodePointForBytes => as_bytes(code),
            Self::BytesForCodePoint => {
                character(u16::from_be_bytes(utf8(letter).try_into().ok()?).into())
            }
            Self::Latin1Byte => bytes(vec![u8::try_from(code).ok()?]),
            Self::Backwards => bytes(utf8(letter).into_iter().rev().collect()),
            Self::WrongLine => character(code + 16).filter(|_| code < 111),
            Self::OneAbove => character(code + 1),
            Self::OneBelow => character(code - 1),
        };
        written.filter(|written| match written {
            Written::Character(other) => *other != letter && notation.can_show(&utf8(*other)),
            Written::NoCharacter(bytes) => notation.can_show(bytes),
        })
    }
}

impl Written {
    pub fn of(board: &Board, code: Code) -> Self {
        match code.decoy_number() {
            Some(_) => Self::NoCharacter(board.bytes_of(code)),
            None => Self::Character(code.character()),
        }
    }
}

/// Every character that a level can deal.
pub fn pool(idea: Idea) -> Vec<char> {
    let groups = match idea {
        Idea::Punctuation => vec![BLANKS, PUNCTUATION],
        Idea::Scripts => [&LOOK_ALIKES[..], &LINES].concat(),
        _ => [&TWO_BYTES[..], &THREE_BYTES, &FOUR_BYTES].concat(),
    };
    showable(idea, &groups)
}

fn showable(idea: Idea, groups: &[&str]) -> Vec<char> {
    let all = groups.iter().flat_map(|group| group.chars());
    all.filter(|&character| idea.notation().can_show(&utf8(character)))
        .collect()
}

/// `count` characters from as many of the groups as are given, so that the chart stays short.
fn draw(rng: &mut Rng, idea: Idea, groups: &[&str], from: usize, count: usize) -> Vec<char> {
    let usable = groups
        .iter()
        .copied()
        .filter(|group| !showable(idea, &[group]).is_empty());
    let chosen = rng.shuffled(usable);
    let mut characters = rng.shuffled(showable(idea, &chosen[..from]));
    characters.truncate(count);
    characters
}

/// The letters of a board, of which the first so many have their codes on it too.
fn choose(seed: Seed, idea: Idea) -> (Rng, Vec<char>, usize) {
    let mut rng = seed.stream("wider");
    let parts = match idea {
        Idea::Punctuation => vec![
            draw(&mut rng, idea, &[BLANKS], 1, 2),
            draw(&mut rng, idea, &[PUNCTUATION], 1, 5),
        ],
        Idea::Scripts => {
            // With only two of the three on the board, the third's code can be a decoy.
            let alike = rng.range(2..=3) as usize;
            vec![
                draw(&mut rng, idea, &LOOK_ALIKES, 1, alike),
                draw(&mut rng, idea, &LINES, 3, LETTERS - alike),
            ]
        }
        _ => vec![
            draw(&mut rng, idea, &TWO_BYTES[..1], 1, 3),
            draw(&mut rng, idea, &TWO_BYTES[1..], 1, 2),
            draw(&mut rng, idea, &THREE_BYTES, 1, 1),
            draw(&mut rng, idea, &FOUR_BYTES, 1, 1),
        ],
    };
    let letters = rng.shuffled(parts.concat());
    let pairs = rng.range(3..=5) as usize;
    (rng, letters, pairs)
}

pub fn pairs(seed: Seed, idea: Idea) -> Vec<Code> {
    let (_, letters, pairs) = choose(seed, idea);
    letters[..pairs]
        .iter()
        .map(|&letter| letter.into())
        .collect()
}

pub fn deal(seed: Seed, idea: Idea) -> Board {
    let notation = idea.notation();
    let (mut rng, letters, pairs) = choose(seed, idea);
    let mut written: Vec<Written> = letters[..pairs]
        .iter()
        .map(|&letter| Written::Character(letter))
        .collect();
    // Unpaired letters get their decoys first, so that nearly every letter seems to have a partner.
    for &letter in letters[pairs..].iter().chain(&letters) {
        let slips = Slip::at(idea)
            .iter()
            .filter_map(|slip| slip.applied(letter, notation));
        let is_pair = |decoy: &Written| {
            letters
                .iter()
                .any(|&letter| *decoy == Written::Character(letter))
        };
        let mut free =
            rng.shuffled(slips.filter(|decoy| !is_pair(decoy) && !written.contains(decoy)));
        written.extend(free.pop().filter(|_| written.len() < LETTERS));
    }
    let mut decoys = Vec::new();
    let codes = rng
        .shuffled(written)
        .into_iter()
        .map(|written| match written {
            Written::Character(character) => character.into(),
            Written::NoCharacter(bytes) => {
                decoys.push(bytes);
                Code::decoy(decoys.len() - 1)
            }
        });
    let codes: Vec<Code> = codes.collect();
    let letters = rng.shuffled(letters.into_iter().map(Code::from));
    let [letter_width, code_width] = match idea {
        Idea::Punctuation => [108, 64],
        Idea::Scripts => [112, 96],
        Idea::Utf8 => [128, 132],
        _ => [148, 88],
    };
    Board {
        decoys,
        ..Board::stack(
            &mut rng,
            [(&letters, letter_width), (&codes, code_width)],
            notation,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::placing::{REFERENCE, Side};
    use crate::games::unicode::character::{is_blank, sign};
    use crate::scene::Face;
    use crate::scene::text::is_bundled;
    use std::collections::BTreeSet;

    const IDEAS: [Idea; 4] = [Idea::Punctuation, Idea::Scripts, Idea::Utf8, Idea::Garbling];

    #[test]
    fn every_board_is_full_and_each_decoy_is_a_slip_of_the_kinds_that_learners_make() {
        let mut dealt = BTreeSet::new();
        for idea in IDEAS {
            let mut unused = Slip::at(idea).to_vec();
            for seed in 0..600 {
                let board = deal(Seed(seed), idea);
                let letters: BTreeSet<char> =
                    board.side(Side::Letter).map(Code::character).collect();
                let codes: BTreeSet<String> = board
                    .side(Side::Code)
                    .map(|code| board.written(code))
                    .collect();
                assert_eq!(
                    (letters.len(), codes.len()),
                    (LETTERS, LETTERS),
                    "{idea:?} {seed}"
                );
                assert_eq!(
                    board.pairs(),
                    Vec::from_iter(BTreeSet::from_iter(pairs(Seed(seed), idea)))
                );
                assert!(
                    codes.iter().flat_map(|code| code.chars()).all(is_bundled),
                    "{codes:?}"
                );
                assert!(
                    board
                        .tokens
                        .iter()
                        .all(|token| !token.area.overlaps(REFERENCE))
                );
                for decoy in board
                    .side(Side::Code)
                    .filter(|code| !board.pairs().contains(code))
                {
                    let gives_it = |slip: &Slip| {
                        letters.iter().any(|&letter| {
                            slip.applied(letter, board.notation) == Some(Written::of(&board, decoy))
                        })
                    };
                    assert!(Slip::at(idea).iter().any(gives_it), "{idea:?} {seed}");
                    unused.retain(|slip| !gives_it(slip));
                }
                dealt.extend(letters);
            }
            assert_eq!(unused, [], "{idea:?}");
        }
        assert!(dealt.len() >= 250, "{}", dealt.len());
        assert!(
            dealt
                .iter()
                .flat_map(|&letter| sign(letter).chars().collect::<Vec<_>>())
                .all(is_bundled)
        );
    }

    #[test]
    fn garbling_never_hides_a_byte() {
        assert!(pool(Idea::Utf8).contains(&'à') && !pool(Idea::Garbling).contains(&'à'));
        assert!(
            pool(Idea::Garbling)
                .iter()
                .all(|&letter| !Notation::Garbled.write(letter).contains(is_blank))
        );
    }

    #[test]
    fn where_no_script_is_named_no_two_characters_look_alike() {
        let outlines = pool(Idea::Utf8)
            .into_iter()
            .filter(|&letter| Face::UiBold.font().has_glyph(letter));
        let shapes: Vec<_> = outlines
            .map(|letter| (letter, Face::UiBold.font().rasterize(letter, 20.0)))
            .collect();
        for (index, (letter, (size, ink))) in shapes.iter().enumerate() {
            for (other, (other_size, other_ink)) in &shapes[..index] {
                let differing = ink
                    .iter()
                    .zip(other_ink)
                    .filter(|(a, b)| a.abs_diff(**b) > 64)
                    .count();
                assert!(
                    (size.width, size.height) != (other_size.width, other_size.height)
                        || differing > 4,
                    "{letter} and {other}"
                );
            }
        }
    }
}

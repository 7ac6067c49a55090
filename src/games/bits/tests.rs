//! Reading answers and recognising mistakes. `tests/arcade/bits.rs` checks the answers themselves.

use super::diagnosis::diagnose;
use super::question::{Encoding, Form, Given, Question, Unit};
use super::reply::{Reply, read};
use super::rules::Round;
use super::sprites::SPRITES;
use crate::game::Setup;
use crate::game::mistake::Mistake::{self, *};

fn write(character: char, form: Form, known: char, from: Form) -> Question {
    Question::Write {
        character,
        form,
        given: Some(Given {
            character: known,
            form: from,
        }),
    }
}

fn size(text: &str, encoding: Encoding, unit: Unit) -> Question {
    Question::Size {
        text: text.to_owned(),
        encoding,
        unit,
    }
}

fn utf8(character: char) -> Question {
    Question::Write {
        character,
        form: Form::Utf8,
        given: None,
    }
}

fn mistake(question: &Question, typed: &str) -> Option<Mistake> {
    let reply = read(question, typed).unwrap_or_else(|why| panic!("{typed}: {why}"));
    diagnose(question, reply).map(|(mistake, _)| mistake)
}

#[test]
fn a_right_answer_is_accepted_however_it_is_typed() {
    let reading = Question::Read {
        code: 75,
        given: Given {
            character: 'H',
            form: Form::Decimal,
        },
    };
    let cases: [(Question, &[&str]); 9] = [
        (
            write('K', Form::Binary, 'K', Form::Decimal),
            &[
                "01001011",
                "1001011",
                "0100 1011",
                " 0b01001011 ",
                "0 1 0 0 1 0 1 1",
                "01001011₂",
                "o1oo1o11",
                "0100_1011",
                "01001011b",
                "０１００１０１１",
                "K = 01001011.",
            ],
        ),
        (
            write('K', Form::Hex, 'K', Form::Decimal),
            &[
                "4B",
                "4b",
                "0x4B",
                "#4B",
                "4Bh",
                "U+004B",
                "4 B",
                "&4B",
                "$4b",
                "4B₁₆",
                "4B in hex",
            ],
        ),
        (
            write('K', Form::Decimal, 'H', Form::Decimal),
            &[
                "75",
                "075",
                "75.",
                "72 + 3 = 75",
                "K is 75",
                "it's 75",
                "\"75\"",
            ],
        ),
        (
            Question::Capacity { bits: 16 },
            &[
                "65536",
                "65,536",
                "65 536",
                "65.536",
                "2^16",
                "2¹⁶",
                "2**16 = 65536",
                "65536 characters",
                "65536 combinations",
            ],
        ),
        (
            Question::Bits { characters: 150 },
            &[
                "8",
                "8 bits",
                "8bits",
                "8-bit",
                "eight",
                "Eight bits",
                "1 byte",
                "1 octet",
                "huit bits",
                "es sind acht Bit",
                "son 8 bits",
            ],
        ),
        (
            size("Hi Zoë", Encoding::Utf8, Unit::Bytes),
            &[
                "7",
                "7 bytes",
                "7B",
                "5 + 2 = 7 bytes",
                "seven",
                "7 bytes (56 bits)",
            ],
        ),
        (
            size("Hi there", Encoding::Ascii7, Unit::Bits),
            &["56", "56 bits", "7 x 8 = 56", "56b"],
        ),
        (
            utf8('é'),
            &[
                "C3 A9",
                "c3a9",
                "0xC3 0xA9",
                "C3,A9",
                "\\xc3\\xa9",
                "%C3%A9",
                "11000011 10101001",
                "1100 0011 1010 1001",
            ],
        ),
        (reading, &["K", " K ", "'K'", "K.", "capital k", "it is K"]),
    ];
    for (question, answers) in cases {
        for typed in answers {
            assert_eq!(mistake(&question, typed), None, "{typed}");
        }
    }
}

#[test]
fn what_is_not_an_answer_is_refused_and_costs_nothing() {
    let binary = write('K', Form::Binary, 'K', Form::Decimal);
    for (question, typed) in [
        (&binary, ""),
        (&binary, "0102"),
        (&binary, "no idea"),
        (&Question::Capacity { bits: 3 }, "1 6"),
        (&Question::Capacity { bits: 3 }, "7.5"),
        (&utf8('é'), "C3 A"),
        (&utf8('é'), "é"),
        (&utf8('é'), "195 169"),
        (&Question::Capacity { bits: 3 }, "8 bytes"),
        (&binary, &"1".repeat(80)),
    ] {
        assert!(read(question, typed).is_err(), "{typed}");
    }
}

#[test]
fn a_wrong_answer_is_recognised_for_what_it_is() {
    let cases: [(Question, &[(&str, Mistake)]); 13] = [
        (
            utf8('z'),
            &[("00 7A", CodePointForBytes), ("U+007A", CodePointForBytes)],
        ),
        (
            write('q', Form::Binary, 'q', Form::Hex),
            &[("0111 1", WrongBit)],
        ),
        (
            write('K', Form::Decimal, 'H', Form::Decimal),
            &[
                ("107", WrongCase),
                ("74", OffByOne),
                ("76", OffByOne),
                ("69", WrongDirection),
                ("11", PlaceForCode),
                ("4B", WrongBase),
                ("200", Other),
                ("4294967295", Other),
            ],
        ),
        (
            write('5', Form::Decimal, '0', Form::Decimal),
            &[("5", DigitForCharacter)],
        ),
        (
            write('5', Form::Binary, '5', Form::Decimal),
            &[("00000101", DigitForCharacter)],
        ),
        (
            write('K', Form::Binary, 'K', Form::Decimal),
            &[
                ("01101011", WrongCase),
                ("11010010", WrongOrder),
                ("01000011", WrongBit),
                ("75", WrongBase),
            ],
        ),
        (
            write('K', Form::Hex, 'K', Form::Decimal),
            &[("75", WrongBase), ("B4", WrongOrder), ("4 11", WrongBase)],
        ),
        (
            Question::Capacity { bits: 7 },
            &[
                ("127", OffByOne),
                ("14", NotDoubling),
                ("49", NotDoubling),
                ("256", OffByOne),
            ],
        ),
        (
            Question::Bits { characters: 150 },
            &[("7", TooFewBits), ("9", OffByOne), ("75", NotDoubling)],
        ),
        (
            size("Hi there!", Encoding::Ascii8, Unit::Bytes),
            &[
                ("72", BitsForBytes),
                ("72 bits", BitsForBytes),
                ("9 bits", BitsForBytes),
                ("8", MissedSpaces),
                ("7", MissedSpaces),
                ("10", OffByOne),
            ],
        ),
        (
            size("Hi there!", Encoding::Ascii7, Unit::Bits),
            &[
                ("9", BitsForBytes),
                ("72", WrongCharacterSize),
                ("56", MissedSpaces),
                ("63 B", BitsForBytes),
            ],
        ),
        (
            size("Hi Zoë", Encoding::Utf8, Unit::Bytes),
            &[
                ("6", CharactersForBytes),
                ("12", WrongCharacterSize),
                ("56", BitsForBytes),
            ],
        ),
        (
            utf8('é'),
            &[
                ("E9", CodePointForBytes),
                ("00 E9", CodePointForBytes),
                ("C3 89", WrongCase),
                ("A9 C3", WrongOrder),
                ("E0 83 A9", WrongMarkers),
                ("C3 E9", WrongMarkers),
                ("C3 AA", OffByOne),
                ("00 C3 A9", WrongMarkers),
            ],
        ),
    ];
    for (question, answers) in cases {
        for &(typed, expected) in answers {
            assert_eq!(mistake(&question, typed), Some(expected), "{typed}");
        }
    }
}

#[test]
fn any_reply_can_be_marked_and_a_game_ends_within_twelve() {
    for (level, seed) in (1..=10).flat_map(|level| (0..100).map(move |seed| (level, seed))) {
        let setup = Setup::new(seed, level);
        let (mut round, mut rng) = (
            Round::new(
                setup,
                &["Zoë 5".to_owned(), "x".to_owned()][..seed as usize % 3],
            ),
            setup.seed.stream("test"),
        );
        while let Some(right) = round.question().map(Question::answer) {
            let value = [
                right,
                right,
                right,
                right,
                right + 1,
                right ^ 32,
                0,
                u32::MAX,
                rng.bits() as u32,
            ][rng.index(9)];
            round.reply(if rng.chance(3) {
                Reply::OtherUnit(value)
            } else {
                Reply::Value(value)
            });
        }
        let marked = round.marked();
        assert!(
            marked.is_finished
                && round.replies.len() <= 12
                && (marked.right == 8) != (marked.wrong.len() == 5)
        );
        assert_eq!(marked.stars, [3, 2, 2, 1, 1, 0][marked.wrong.len()]);
    }
}

#[test]
fn every_right_answer_lights_something() {
    assert!(SPRITES.iter().all(|sprite| !sprite.rows.contains(&0)));
}

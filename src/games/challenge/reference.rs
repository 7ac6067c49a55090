//! The reference that each level can be won from.

use super::idea::Idea;
use crate::games::board::placing::REFERENCE;
use crate::games::unicode::bits::{self, Bit};
use crate::games::unicode::character::{Script, called, code_point, is_blank, sign};
use crate::games::unicode::notation::{Notation, as_windows_1252, hex, utf8};
use crate::scene::{Color, Point, Rect, Scene, Tone};
use crate::ui::theme::{BLUE, CAPTION, EDGE, PAPER, SMALL};
use crate::ui::widgets::ledger;
use std::collections::BTreeSet;

const CELL: i32 = 22;

/// Sixteen characters of a chart.
struct Line {
    label: String,
    characters: Vec<Option<char>>,
}

fn line_from(first: u32, label: String) -> Line {
    let is_shown = |character: &char| {
        "\t\n\r ".contains(*character) || !is_blank(*character) && *character != '\u{3A2}'
    };
    Line {
        label,
        characters: (first..first + 16)
            .map(|code| char::from_u32(code).filter(is_shown))
            .collect(),
    }
}

/// A corner, and a way to write the number of a column.
type Heading<'a> = (&'a str, fn(u32) -> String);

fn chart(scene: &mut Scene, headings: &[Heading], lines: &[Line]) {
    let pitch = ((REFERENCE.h - 4) / (headings.len() + lines.len()) as i32).min(24);
    let left = REFERENCE.right() - 16 * CELL - 4;
    let mut rows = (0..).map(|row| {
        Rect::new(
            REFERENCE.x,
            REFERENCE.y + 3 + row * pitch,
            REFERENCE.w,
            pitch,
        )
    });
    let at = |row: Rect, column: usize| {
        Point::new(left + CELL * column as i32 + CELL / 2, row.centre().y)
    };
    for (&(corner, write), row) in headings.iter().zip(&mut rows) {
        scene.silently(|scene| {
            scene.text(
                corner,
                Point::new(left - 6, row.centre().y),
                CAPTION.right(),
            );
            for column in 0..16 {
                scene.text(
                    &write(column as u32),
                    at(row, column),
                    SMALL.bold().color(BLUE).centred(),
                );
            }
        });
    }
    for ((line, row), stripe) in lines.iter().zip(rows).zip(0..) {
        if stripe % 2 == 0 {
            scene.rect(row, Color::WHITE);
        }
        let present = || {
            line.characters
                .iter()
                .enumerate()
                .filter_map(|(column, character)| Some((column, (*character)?)))
        };
        scene.silently(|scene| {
            scene.text(
                &line.label,
                Point::new(left - 6, row.centre().y),
                SMALL.bold().color(BLUE).right(),
            );
            for (column, character) in present() {
                scene.text(&sign(character), at(row, column), SMALL.centred());
            }
        });
        let write = headings[0].1;
        let spoken = std::fmt::from_fn(|formatter| {
            present().try_for_each(|(column, character)| {
                write!(
                    formatter,
                    " Column {}: {}.",
                    write(column as u32),
                    called(character)
                )
            })
        });
        scene.say(
            Tone::Text,
            row,
            format_args!("Line {}.{spoken}", line.label),
        );
    }
}

fn decimal(column: u32) -> String {
    column.to_string()
}

fn hexadecimal(column: u32) -> String {
    format!("{column:X}")
}

/// The chart under the board of a later level. `letters` are those of the board.
pub fn below(scene: &mut Scene, idea: Idea, letters: &[char]) {
    scene.rect(REFERENCE, PAPER);
    scene.rect(Rect { h: 1, ..REFERENCE }, EDGE);
    match idea {
        Idea::Scripts => {
            let firsts: BTreeSet<u32> = letters
                .iter()
                .map(|&letter| u32::from(letter) & !0xF)
                .collect();
            let line = |&first: &u32| {
                let script = char::from_u32(first + 1)
                    .and_then(Script::of)
                    .unwrap_or(Script::Latin);
                line_from(first, format!("{script} {:03X}_", first / 16))
            };
            chart(
                scene,
                &[("Last digit", hexadecimal)],
                &firsts.iter().map(line).collect::<Vec<_>>(),
            );
        }
        Idea::Utf8 => utf8_rules(scene, letters),
        Idea::Garbling => {
            let line = |high: u8| {
                let characters = (0..16).map(|low| {
                    as_windows_1252(&[high << 4 | low])
                        .chars()
                        .find(|&character| !is_blank(character))
                });
                Line {
                    label: format!("{high:X}_"),
                    characters: characters.collect(),
                }
            };
            chart(
                scene,
                &[("Windows-1252", hexadecimal)],
                &(8..16).map(line).collect::<Vec<_>>(),
            );
        }
        Idea::Message => {
            let line =
                |high: u32| line_from(16 * high, format!("{} · {high}_ · {high:04b}", 16 * high));
            chart(
                scene,
                &[("Decimal: add", decimal), ("Hex or 4 bits", hexadecimal)],
                &(2..8).map(line).collect::<Vec<_>>(),
            );
        }
        _ => {
            let lines =
                [0, 32, 48, 64, 80, 96, 112].map(|first| line_from(first, first.to_string()));
            chart(scene, &[("Line + column", decimal)], &lines);
        }
    }
}

fn utf8_rules(scene: &mut Scene, letters: &[char]) {
    scene.text(
        "Marker bits, then the code point's own",
        REFERENCE.at(12, 14),
        CAPTION,
    );
    for ((label, sample), y) in [
        ("2 bytes", '\u{80}'),
        ("3 bytes", '\u{800}'),
        ("4 bytes", '\u{10000}'),
    ]
    .into_iter()
    .zip([26, 48, 70])
    {
        let bytes = utf8(sample);
        let mut first = REFERENCE.part(72, y, 11, 19);
        scene.passage(Tone::Text, |scene| {
            scene.text(label, REFERENCE.at(12, y + 9), SMALL.bold().color(BLUE));
            for (index, &byte) in bytes.iter().enumerate() {
                let all = bits::of_byte(byte, bytes.len() - 1 - index);
                let markers: Vec<Bit> = all
                    .iter()
                    .copied()
                    .filter(|bit| bit.byte.is_none())
                    .collect();
                scene.say(
                    Tone::Text,
                    first,
                    format_args!("{}and {} bits", bits::spoken(&markers), 8 - markers.len()),
                );
                first.x = bits::pattern(scene, first, &all) + 8;
            }
        });
    }
    scene.text(
        "Or count on, in the last byte, from",
        REFERENCE.at(12, 108),
        CAPTION,
    );
    let blocks: BTreeSet<char> = letters
        .iter()
        .filter_map(|&letter| char::from_u32(u32::from(letter) & !0x3F))
        .collect();
    let rows: Vec<(String, String)> = blocks
        .into_iter()
        .map(|first| (code_point(first), hex(&utf8(first))))
        .collect();
    for (pair, x) in rows.chunks(2).zip([12, 244]) {
        ledger(scene, REFERENCE.part(x, 120, 208, 26), pair.iter().cloned());
    }
}

/// The few lines beside the board of levels 1 to 5.
pub fn beside(scene: &mut Scene, area: Rect, idea: Idea) {
    let notation = idea.notation();
    let starts = match idea {
        Idea::Capitals => "A",
        Idea::Cases => "Aa",
        _ => "Aa0",
    };
    let hint = match notation {
        Notation::Unicode => "Count on: 9, A, B, C, D, E, F, 10",
        Notation::Binary => "Count on, with bits of 16 8 4 2 1",
        _ => "Count on from",
    };
    scene.text(hint, area.at(0, 8), CAPTION);
    for (start, x) in starts.chars().zip((0..).step_by(84)) {
        scene.round(area.part(x, 20, 80, 42), 6, PAPER);
        scene.passage(Tone::Text, |scene| {
            scene.text(&format!("{start} is"), area.at(x + 40, 32), SMALL.centred());
            scene.text(
                &notation.write(start),
                area.at(x + 40, 50),
                SMALL.bold().centred(),
            );
        });
    }
}

//! The screens of Char & Codes.

use super::ABOUT;
use super::board::{Code, Notation, Side, Token};
use super::furniture::{self, MATCH, Mark, SIDE};
use super::rules::Round;
use crate::stage::theme::{BODY, CAPTION, GOOD, INK, LEAD, PAPER, SMALL};
use crate::stage::widgets::Look;
use crate::stage::{Color, Figure, Rect, Role, Scene, Series, Setup, Target, Tone, Ui};

const PAIR: Series = Series("pair");
const PAIRS_IN_A_COLUMN: usize = 9;
const NOTE: Rect = SIDE.part(0, 334, SIDE.w, 72);

pub fn round(scene: &mut Scene, ui: &Ui, setup: Setup, round: &Round) {
    let board = &round.board;
    let matches = round.matches();
    let look = if matches.is_some() {
        Look::Idle
    } else {
        Look::Filled(ABOUT.accent)
    };
    furniture::sections(
        scene,
        ui,
        &ABOUT,
        setup,
        "click to match char to code",
        look,
    );
    let code_of = |target: Target| {
        board
            .token(target)
            .map(|token| token.code)
            .or(PAIR.char_of(target).map(|letter| Code(letter as u8)))
    };
    let pointed = matches.and(ui.pointed()).and_then(code_of);
    let is_matched = |code: Code| matches.is_some_and(|matches| matches.contains(&code));

    if let Some(code) = pointed {
        board.draw_link(scene, code, 2.5, INK);
    }
    for token in &board.tokens {
        let mark = if is_matched(token.code) {
            Mark::Matched
        } else {
            Mark::None
        };
        if pointed == Some(token.code) {
            scene.stroke(Figure::ellipse(token.area.inset(-3)), 3.0, INK);
        }
        furniture::token(scene, token, board.notation, mark, Some(token.target()));
    }
    match matches {
        None => {
            let prompt = "Which letters have their code on the board? Make your guess, then press the button below.";
            scene.paragraph(
                prompt,
                SIDE.at(SIDE.w / 2, 200),
                SIDE.w - 32,
                BODY.centred(),
            );
            note(scene, "A is 65, B is 66, and so on to Z at 90.");
            scene.default_target = Some(MATCH);
        }
        Some(matches) => {
            list_pairs(scene, matches, pointed);
            match pointed {
                Some(code) => scene.passage(Tone::News, |scene| show_forms(scene, code)),
                None => note(
                    scene,
                    "Point at an ellipse or a pair to see the other forms of its code.",
                ),
            }
        }
    }
}

fn list_pairs(scene: &mut Scene, matches: &[Code], pointed: Option<Code>) {
    if matches.is_empty() {
        scene.passage(Tone::News, |scene| {
            scene.text("No match", SIDE.at(SIDE.w / 2, 88), LEAD.centred());
            scene.paragraph(
                "None of these letters has its code on the board.",
                SIDE.at(SIDE.w / 2, 120),
                SIDE.w - 32,
                CAPTION.centred(),
            );
        });
        return;
    }
    let count = format!("{} Matched", matches.len());
    scene.passage(Tone::News, |scene| {
        scene.text(&count, SIDE.at(SIDE.w / 2, 88), LEAD.color(GOOD).centred())
    });
    let columns = matches.chunks(PAIRS_IN_A_COLUMN);
    let left = (SIDE.w - 80 * columns.len() as i32) / 2;
    for (column, x) in columns.zip((left..).step_by(80)) {
        for (&code, y) in column.iter().zip((108..).step_by(24)) {
            let (cell, target) = (SIDE.part(x, y, 80, 24), PAIR.char(code.character()));
            let (ground, ink) = if pointed == Some(code) {
                (INK, Color::WHITE)
            } else {
                (Color::WHITE, INK)
            };
            scene.rect(cell, ground).target(target);
            let pair = format!("{} {}", code.character(), code.0);
            scene.silently(|scene| scene.text(&pair, cell.at(58, 12), BODY.color(ink).right()));
            scene.name(target, Role::Button, format_args!("Pair {pair}"));
        }
    }
}

fn note(scene: &mut Scene, text: &str) {
    scene.round(NOTE, 8, PAPER);
    scene.middled_paragraph(text, NOTE.centre(), NOTE.w - 8, CAPTION.centred());
}

fn show_forms(scene: &mut Scene, code: Code) {
    scene.round(NOTE, 8, PAPER);
    scene.text(
        &code.character().to_string(),
        NOTE.at(32, 26),
        LEAD.size(28).centred(),
    );
    scene.text(&format!("= {}", code.0), NOTE.at(32, 56), SMALL.centred());
    let forms = [
        ("Unicode", Notation::Unicode.write(code)),
        ("Hexadecimal", format!("0x{:02X}", code.0)),
        ("Binary", Notation::Binary.write(code)),
    ];
    for ((label, form), y) in forms.into_iter().zip([16, 36, 56]) {
        scene.text(label, NOTE.at(72, y), CAPTION);
        scene.text(&form, NOTE.at(NOTE.w - 12, y), SMALL.bold().right());
    }
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xE6F1E3));
    let centre = area.centre();
    furniture::sample_pair(
        scene,
        centre.shifted(-60, 20),
        Code(b'I'),
        Notation::Decimal,
        Mark::Matched,
    );
    let strays = [
        (Side::Letter, b'K', -84, -18),
        (Side::Letter, b'R', -28, -24),
        (Side::Code, 66, 30, -22),
        (Side::Code, 88, 86, -8),
    ];
    for ((side, code, dx, dy), shade) in strays.into_iter().zip([0, 3, 1, 4]) {
        let token = Token {
            side,
            code: Code(code),
            area: Rect::around(centre.shifted(dx, dy), 46, 32),
            shade,
        };
        furniture::token(scene, &token, Notation::Decimal, Mark::None, None);
    }
}

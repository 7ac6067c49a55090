//! The board of the Challenge, and its report.

use super::idea::Idea;
use super::pairing::{Pairing, REACTION_TICKS};
use super::rules::{Attempt, Verdict};
use super::wider::{Slip, Written};
use super::{ABOUT, lesson, reference, side};
use crate::games::board::placing::{Code, Side, Token};
use crate::games::board::sections::{self, SIDE};
use crate::games::board::tokens::{self, Mark, Words};
use crate::games::unicode::character::{Script, called, code_point, is_blank, sign};
use crate::games::unicode::notation::{Notation, hex, utf8};
use crate::scene::text::signed;
use crate::scene::{Figure, Rect, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, GOLD, GOOD, INK, SMALL};
use crate::ui::widgets::{Look, meter};

pub fn play(scene: &mut Scene, ui: &Ui, game: &Pairing) {
    let (attempt, idea) = (&game.attempt, Idea::of(game.setup.level));
    sections::sections(
        scene,
        ui,
        &ABOUT,
        game.setup,
        "No pairs are left",
        Look::Filled(ABOUT.accent),
    );
    ellipses(scene, ui, game, idea);
    let figures = [
        ("Score", attempt.score().to_string()),
        ("Streak", attempt.streak().to_string()),
    ];
    side::figures(scene, figures, game.setup.pace, attempt.ticks);
    let (speed, most) = attempt.speed_points();
    scene.passage(Tone::Text, |scene| {
        scene.text("Speed bonus", SIDE.at(0, 127), CAPTION);
        meter(scene, SIDE.part(88, 123, 120, 8), speed, most, ABOUT.accent);
        scene.text(&signed(speed), SIDE.at(SIDE.w, 127), SMALL.bold().right());
    });
    let panel = if idea.has_chart() {
        side::PANEL
    } else {
        Rect {
            h: 198,
            ..side::PANEL
        }
    };
    scene.passage(Tone::News, |scene| feedback(scene, panel, attempt, idea));
    if idea.has_chart() {
        let letters: Vec<char> = attempt
            .board
            .side(Side::Letter)
            .map(Code::character)
            .collect();
        reference::below(scene, idea, &letters);
    } else {
        reference::beside(scene, SIDE.part(0, 344, SIDE.w, 62), idea);
    }
    react(scene, ui, game);
}

/// What a player must be told of a character to work out its code.
fn note(idea: Idea, character: char) -> Option<String> {
    match idea {
        Idea::Scripts => Script::of(character).map(|script| script.to_string()),
        Idea::Utf8 => Some(code_point(character)),
        Idea::Garbling => Some(hex(&utf8(character))),
        _ => is_blank(character).then(|| called(character)),
    }
}

fn ellipses(scene: &mut Scene, ui: &Ui, game: &Pairing, idea: Idea) {
    let (board, found) = (&game.attempt.board, game.attempt.found());
    for &code in &found {
        board.draw_link(scene, code, code, 1.5, GOOD.lighter(45));
    }
    // The keyboard begins on the board, and not on the border's buttons.
    let picked = game
        .picker
        .picked
        .and_then(|(side, code)| board.find(side, code));
    let unpaired = board
        .tokens
        .iter()
        .find(|token| !found.contains(&token.code));
    scene.default_target = picked.or(unpaired).map(Token::target);
    let just_wrong = match game.attempt.verdicts.last() {
        Some(&Verdict::Wrong { letter, code }) => vec![(Side::Letter, letter), (Side::Code, code)],
        _ => Vec::new(),
    };
    let held = board.draw_drag(scene, ui).or(game.picker.picked);
    for token in &board.tokens {
        let mark = match held {
            _ if found.contains(&token.code) => Mark::Matched,
            Some(held) if held == token.piece() => Mark::Chosen,
            None if just_wrong.contains(&token.piece()) => Mark::Wrong,
            _ => Mark::None,
        };
        let note = note(idea, token.code.character()).filter(|_| token.side == Side::Letter);
        token.draw(
            scene,
            &Words {
                note,
                ..board.words(token)
            },
            mark,
            Some(token.target()),
        );
        if mark == Mark::None && ui.hover == Some(token.target()) {
            scene.stroke(Figure::ellipse(token.area), 1.5, INK);
        }
    }
    board.draw_arrival(scene, ui, game.arrival);
}

/// Coins fly from a right pair to the score, and a wrong pair's line fades.
fn react(scene: &mut Scene, ui: &Ui, game: &Pairing) {
    let board = &game.attempt.board;
    let Some((age, &verdict)) = ui.age(game.reaction).zip(game.attempt.verdicts.last()) else {
        return;
    };
    match verdict {
        Verdict::Wrong { letter, code } => {
            let strength = 200 * (REACTION_TICKS - age) / REACTION_TICKS;
            board.draw_link(scene, letter, code, 2.5, BAD.with_alpha(strength as u8));
        }
        Verdict::Right { code, .. } => {
            let from = board.ends(code, code).map_or(side::SCORE, |[_, code]| code);
            for flown in [age, age - 3, age - 6]
                .into_iter()
                .filter(|flown| (0..REACTION_TICKS - 6).contains(flown))
            {
                let share = flown as f32 / (REACTION_TICKS - 6) as f32;
                let at = from.towards(side::SCORE, share * share);
                scene.disc(at, 7, INK);
                scene.disc(at, 6, GOLD);
            }
        }
    }
}

fn feedback(scene: &mut Scene, panel: Rect, attempt: &Attempt, idea: Idea) {
    let notation = attempt.board.notation;
    match attempt.verdicts.last() {
        None => side::prompt(
            scene,
            panel,
            "Pick a character, then its code. Not every one has a partner.",
        ),
        Some(
            &verdict @ Verdict::Right {
                code,
                speed,
                streak,
            },
        ) => {
            let letter = code.character();
            let pair = format!("{} is {}", called(letter), notation.write(letter));
            let parts = format!(
                "Pair +100, speed {}, streak {}",
                signed(speed),
                signed(streak)
            );
            side::right_answer(
                scene,
                panel,
                (&pair, verdict.points()),
                &parts,
                letter,
                notation,
            );
        }
        Some(&verdict @ Verdict::Wrong { letter, code }) => {
            let picks = (letter.character(), &Written::of(&attempt.board, code));
            side::wrong_answer(
                scene,
                panel,
                ("Not a pair", verdict.points()),
                picks,
                notation,
                Slip::at(idea),
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Standing {
    #[strum(to_string = "missed")]
    Missed,
    #[strum(to_string = "you chose otherwise")]
    Mistaken,
    #[strum(to_string = "found")]
    Found,
}

/// Characters with how they went and how their codes are worked out, for as many as there is room.
pub fn review(
    scene: &mut Scene,
    area: Rect,
    rows: impl Iterator<Item = (char, Notation, Standing)>,
) {
    let rows: Vec<_> = rows.collect();
    // With room to spare, the working gets a second line.
    let is_roomy = rows.len() as i32 * 62 <= area.h;
    let places = if is_roomy {
        (28..area.h - 12).step_by(62)
    } else {
        (20..area.h - 12).step_by(40)
    };
    for ((letter, notation, standing), y) in rows.into_iter().zip(places) {
        let (mark, color) = if standing == Standing::Found {
            (Mark::Matched, GOOD)
        } else {
            (Mark::Wrong, BAD)
        };
        tokens::sample(
            scene,
            Side::Letter,
            Rect::around(area.at(23, y), 46, 32),
            sign(letter),
            mark,
        );
        scene.passage(Tone::Text, |scene| {
            scene.text(
                &format!(
                    "{} is {}: {standing}",
                    called(letter),
                    notation.write(letter)
                ),
                area.at(56, y - 9),
                SMALL.bold().color(color),
            );
            let working = lesson::working(letter, notation);
            let lines = CAPTION.wrap_within(&working, area.w - 48, 1 + usize::from(is_roomy));
            scene.lines(
                &working,
                &lines,
                area.at(56, y + 9),
                CAPTION.leading(),
                CAPTION,
            );
        });
    }
}

/// The pairs that were left on the board, then those that went wrong, then those found.
pub fn report(scene: &mut Scene, area: Rect, attempt: &Attempt) {
    let mut rows: Vec<(Code, Standing)> = Vec::new();
    for (codes, standing) in [
        (attempt.unfound(), Standing::Missed),
        (attempt.mistaken(), Standing::Mistaken),
        (attempt.found(), Standing::Found),
    ] {
        let new: Vec<Code> = codes
            .into_iter()
            .filter(|code| rows.iter().all(|(listed, _)| listed != code))
            .collect();
        rows.extend(new.into_iter().map(|code| (code, standing)));
    }
    let is_clean = rows
        .iter()
        .all(|&(_, standing)| standing == Standing::Found);
    scene.text(
        if is_clean {
            "Every pair, without a slip"
        } else {
            "Worth another look"
        },
        area.at(0, 4),
        BODY.bold(),
    );
    let rows = rows
        .into_iter()
        .map(|(code, standing)| (code.character(), attempt.board.notation, standing));
    review(scene, area.part(0, 16, area.w, area.h), rows);
}

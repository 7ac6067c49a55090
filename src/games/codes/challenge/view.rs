//! The screens of the Challenge.

use super::rules::{Attempt, Verdict};
use super::{ABOUT, lesson};
use crate::games::codes::board::{Code, Notation, Side, Token};
use crate::games::codes::furniture::{self, Mark, SIDE};
use crate::stage::text::{clock, signed};
use crate::stage::theme::{BAD, BODY, CAPTION, GOOD, INK, LEAD, PAPER, SMALL};
use crate::stage::widgets::{Look, icons, ledger, meter};
use crate::stage::{Color, Figure, Pace, Rect, Scene, Setup, Tone, Ui};

const FEEDBACK: Rect = SIDE.part(0, 176, SIDE.w, 124);

pub fn play(scene: &mut Scene, ui: &Ui, setup: Setup, attempt: &Attempt, picked: Option<Token>) {
    furniture::sections(
        scene,
        ui,
        &ABOUT,
        setup,
        "No pairs are left",
        Look::Filled(ABOUT.accent),
    );
    tokens(scene, ui, attempt, picked);

    let time = if setup.pace == Pace::Relaxed {
        "–".to_owned()
    } else {
        clock(attempt.ticks / 60 * 60)
    };
    let figures = [
        ("Score", attempt.score().to_string()),
        ("Streak", attempt.streak().to_string()),
        ("Time", time),
    ];
    for ((label, figure), x) in figures.into_iter().zip([40, 124, 208]) {
        scene.passage(Tone::Text, |scene| {
            scene.text(label, SIDE.at(x, 90), CAPTION.centred());
            scene.text(&figure, SIDE.at(x, 113), LEAD.centred());
        });
    }
    let (speed, most) = attempt.speed_points();
    scene.passage(Tone::Text, |scene| {
        scene.text("Speed bonus", SIDE.at(0, 150), CAPTION);
        meter(scene, SIDE.part(88, 146, 120, 8), speed, most, ABOUT.accent);
        scene.text(&signed(speed), SIDE.at(SIDE.w, 150), SMALL.bold().right());
    });
    scene.passage(Tone::News, |scene| feedback(scene, attempt));
    scene.text("Count on from", SIDE.at(0, 320), CAPTION);
    let crib = lesson::landmarks(setup.level.0).iter().map(|&code| {
        (
            format!("{} is", code.character()),
            attempt.board.notation.write(code),
        )
    });
    ledger(scene, SIDE.part(0, 332, SIDE.w, 23), crib);
}

fn tokens(scene: &mut Scene, ui: &Ui, attempt: &Attempt, picked: Option<Token>) {
    let (board, found) = (&attempt.board, attempt.found());
    for &code in &found {
        board.draw_link(scene, code, 1.5, GOOD.lighter(45));
    }
    // The keyboard begins on the board, and not on the border's buttons.
    let unpaired = board
        .tokens
        .iter()
        .find(|token| !found.contains(&token.code));
    scene.default_target = picked.as_ref().or(unpaired).map(Token::target);
    let dragged = ui
        .drag
        .and_then(|drag| Some((board.token(drag.from)?, drag.pointer)));
    if let Some((token, pointer)) = dragged {
        scene.line(token.area.centre(), pointer, 2.5, INK);
    }
    let just_wrong = |token: &Token| match attempt.verdicts.last() {
        Some(&Verdict::Wrong { letter, code }) => {
            token.code
                == if token.side == Side::Letter {
                    letter
                } else {
                    code
                }
        }
        _ => false,
    };
    let held = dragged.map(|(token, _)| *token).or(picked);
    for token in &board.tokens {
        let mark = match held {
            _ if found.contains(&token.code) => Mark::Matched,
            Some(held) if held == *token => Mark::Chosen,
            None if just_wrong(token) => Mark::Wrong,
            _ => Mark::None,
        };
        furniture::token(scene, token, board.notation, mark, Some(token.target()));
        if mark == Mark::None && ui.hover == Some(token.target()) {
            scene.stroke(Figure::ellipse(token.area), 1.5, INK);
        }
    }
}

fn feedback(scene: &mut Scene, attempt: &Attempt) {
    let notation = attempt.board.notation;
    scene.round(FEEDBACK, 8, PAPER);
    let Some(&verdict) = attempt.verdicts.last() else {
        let prompt = "Pick a character, then its code. Not every one has a partner.";
        scene.paragraph(
            prompt,
            FEEDBACK.centre().shifted(0, -20),
            FEEDBACK.w - 48,
            BODY.centred(),
        );
        return;
    };
    let (headline, color, lines) = match verdict {
        Verdict::Right {
            code,
            speed,
            streak,
        } => {
            icons::right_badge(scene, FEEDBACK.at(20, 24), 10);
            let parts = format!(
                "Pair +100, speed {}, streak {}",
                signed(speed),
                signed(streak)
            );
            (
                format!("{} is {}", code.character(), notation.write(code)),
                GOOD,
                vec![parts],
            )
        }
        Verdict::Wrong { letter, code } => {
            icons::wrong_badge(scene, FEEDBACK.at(20, 24), 10);
            let mut lines = vec![lesson::sum(letter)];
            lines.extend(lesson::conversion(letter, notation));
            lines.push(format!(
                "{} belongs to {}.",
                notation.write(code),
                code.character()
            ));
            ("Not a pair".to_owned(), BAD, lines)
        }
    };
    scene.text(&headline, FEEDBACK.at(38, 24), BODY.bold().color(color));
    scene.text(
        &signed(verdict.points()),
        FEEDBACK.at(FEEDBACK.w - 10, 24),
        BODY.bold().color(color).right(),
    );
    lines.iter().fold(FEEDBACK.y + 56, |y, line| {
        scene.paragraph(
            line,
            FEEDBACK.at(10, y - FEEDBACK.y),
            FEEDBACK.w - 16,
            SMALL,
        ) + 4
    });
}

/// The pairs that were left on the board, then those that went wrong, then those found.
pub fn report(scene: &mut Scene, area: Rect, attempt: &Attempt) {
    const ROW: i32 = 42;
    let (unfound, mistaken, notation) = (
        attempt.unfound(),
        attempt.mistaken(),
        attempt.board.notation,
    );
    let mut rows: Vec<(Code, &str)> = unfound.iter().map(|&code| (code, "Missed")).collect();
    rows.extend(
        mistaken
            .iter()
            .filter(|code| !unfound.contains(code))
            .map(|&code| (code, "Mistaken")),
    );
    let heading = if rows.is_empty() {
        "Every pair, first time"
    } else {
        "Worth another look"
    };
    rows.extend(
        attempt
            .found()
            .into_iter()
            .filter(|code| !mistaken.contains(code))
            .map(|code| (code, "Found")),
    );
    scene.text(heading, area.at(0, 8), BODY.bold());
    for (&(code, verdict), y) in rows.iter().zip((48..area.h - 12).step_by(ROW as usize)) {
        let token = Token {
            side: Side::Letter,
            code,
            area: Rect::around(area.at(23, y), 46, 32),
            shade: 3,
        };
        let (mark, color) = if verdict == "Found" {
            (Mark::Matched, GOOD)
        } else {
            (Mark::Wrong, BAD)
        };
        furniture::token(scene, &token, notation, mark, None);
        scene.text(
            &format!("{verdict}: {} {}", code.character(), notation.write(code)),
            area.at(60, y - 9),
            SMALL.bold().color(color),
        );
        scene.text(&lesson::sum(code), area.at(60, y + 9), CAPTION);
    }
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xE2EAF8));
    furniture::sample_pair(
        scene,
        area.centre().shifted(-96, -21),
        Code(b'M'),
        Notation::Decimal,
        Mark::Matched,
    );
    furniture::sample_pair(
        scene,
        area.centre().shifted(-66, 21),
        Code(b'g'),
        Notation::Unicode,
        Mark::Chosen,
    );
    scene.text(
        "+140",
        area.centre().shifted(44, -21),
        LEAD.color(ABOUT.accent),
    );
}

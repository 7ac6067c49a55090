//! The screens of Char & Codes.

use super::ABOUT;
use super::classic::{Classic, JOIN_TICKS, sets_out};
use super::rules::Round;
use crate::games::board::placing::{Code, INSIDE, Side, Token};
use crate::games::board::sections::{self, MATCH, SIDE};
use crate::games::board::tokens::{self, Mark};
use crate::games::unicode::notation::Notation;
use crate::scene::text::{Align, counted};
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, Series, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, DISPLAY, GOOD, INK, LEAD, PAPER, SMALL};
use crate::ui::widgets::{Look, Opening, Places};

const PAIR: Series = Series("pair");
const PAIRS_IN_A_COLUMN: usize = 9;
const NOTE: Rect = SIDE.part(0, 334, SIDE.w, 72);

pub fn backdrop(scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
    sections::waiting_frame(scene, ui, opening, 70);
    let at = |y: i32| Point::new(INSIDE.centre().x, y);
    scene.text(ABOUT.title, at(160), DISPLAY.centred());
    scene.paragraph(ABOUT.goal, at(212), 560, BODY.centred());
    // Carry on stands in place of the samples.
    if !opening.is_resumable {
        for (letter, x) in [('A', 184), ('M', 344), ('Z', 504)] {
            tokens::sample_pair(
                scene,
                Point::new(x, 302),
                letter,
                Notation::Decimal,
                Mark::None,
            );
        }
    }
    Places {
        align: Align::Centre,
        deal_label: at(366),
        first_level: Rect::new(at(0).x - 58, 384, 36, 36),
        level_description: at(438),
        start: None,
        carry_on: Rect::around(at(302), 272, 48),
        links: sections::links(&[("Challenge", Series::PLAY.word("challenge"))], 480),
        player: sections::PLAYER,
        room: Rect::default(),
    }
}

pub fn round(scene: &mut Scene, ui: &Ui, game: &Classic) {
    let round = &game.round;
    let (board, matches) = (&round.board, round.matches());
    let look = if matches.is_some() {
        Look::Idle
    } else {
        Look::Filled(ABOUT.accent)
    };
    sections::sections(
        scene,
        ui,
        &ABOUT,
        game.setup,
        "click to match char to code",
        look,
    );

    let code_of = |target: Target| {
        board
            .token(target)
            .map(|token| token.code)
            .or(PAIR.char_of(target).map(Code::from))
    };
    let pointed = matches.and(ui.pointed()).and_then(code_of);
    let joined = ui.age(game.joining).map(|age| game.joined_at(age));
    let shown = matches.map(|matches| &matches[..joined.unwrap_or(matches.len())]);
    links(scene, ui, game, pointed);
    let held = board.draw_drag(scene, ui).or(game.picker.picked);
    for token in &board.tokens {
        let mark = if held == Some(token.piece()) {
            Mark::Chosen
        } else {
            mark_of(round, token, shown)
        };
        if pointed == Some(token.code) {
            scene.stroke(Figure::ellipse(token.area.inset(-3)), 3.0, INK);
        }
        token.draw(scene, &board.words(token), mark, Some(token.target()));
    }
    board.draw_arrival(scene, ui, game.arrival);

    let Some((matches, shown)) = matches.zip(shown) else {
        return before_matching(scene, round);
    };
    list_pairs(scene, matches, shown.len(), pointed);
    match pointed {
        Some(code) => scene.passage(Tone::News, |scene| show_forms(scene, code.character())),
        None if round.marks.is_empty() => note(
            scene,
            ui.device.keys_or_touch(
                "Point at an ellipse or a pair to see the other forms of its code.",
                "Touch and hold an ellipse or a pair to see the other forms of its code.",
            ),
        ),
        None => scene.passage(Tone::News, |scene| verdict(scene, round, matches.len())),
    }
}

fn mark_of(round: &Round, token: &Token, shown: Option<&[Code]>) -> Mark {
    let mark = round
        .marks
        .iter()
        .find(|mark| mark[usize::from(token.side == Side::Code)] == token.code);
    match (shown, mark) {
        (Some(shown), _) if shown.contains(&token.code) => Mark::Matched,
        (Some(_), Some([letter, code])) if letter != code => Mark::Wrong,
        (_, Some(_)) => Mark::Expected,
        (_, None) => Mark::None,
    }
}

fn links(scene: &mut Scene, ui: &Ui, game: &Classic, pointed: Option<Code>) {
    let (board, matches) = (&game.round.board, game.round.matches());
    for &[letter, code] in &game.round.marks {
        let color = match matches {
            None => INK,
            Some(_) if letter == code => GOOD,
            Some(_) => BAD,
        };
        board.draw_link(scene, letter, code, 1.5, color);
    }
    if let Some((age, matches)) = ui.age(game.joining).zip(matches) {
        for (pair, &code) in matches.iter().enumerate() {
            let along = age - sets_out(pair, matches.len());
            if let Some([from, to]) = board
                .ends(code, code)
                .filter(|_| (1..JOIN_TICKS + 3).contains(&along))
            {
                let head = from.towards(to, (along as f32 / JOIN_TICKS as f32).min(1.0));
                // One cached line under a moving clip, where a line for each length would fill the cache.
                let passed = Rect::new(from.x, INSIDE.y, head.x - from.x, INSIDE.h);
                scene.clipped(passed, |scene| {
                    board.draw_link(scene, code, code, 2.5, GOOD)
                });
                scene.disc(head, 5, GOOD);
            }
        }
    }
    if let Some(code) = pointed {
        board.draw_link(scene, code, code, 2.5, INK);
    }
}

fn before_matching(scene: &mut Scene, round: &Round) {
    let prompt =
        "Which letters have their code on the board? Make your guess, then press the button below.";
    let below = scene.paragraph(
        prompt,
        SIDE.at(SIDE.w / 2, 150),
        SIDE.w - 32,
        BODY.centred(),
    );
    let (marks, tone) = match round.marks.len() {
        0 => (
            "To mark a guess, click a letter and then its code.".to_owned(),
            Tone::Text,
        ),
        marks => (format!("{} marked.", counted(marks, "pair")), Tone::News),
    };
    let at = Point::new(SIDE.centre().x, below + 12);
    scene.passage(tone, |scene| {
        scene.paragraph(&marks, at, SIDE.w - 48, CAPTION.centred())
    });
    note(scene, "A is 65, B is 66, and so on to Z at 90.");
    scene.default_target = Some(MATCH);
}

fn verdict(scene: &mut Scene, round: &Round, pairs: usize) {
    let (found, wrong) = (round.found(), round.marks.len() - round.found());
    let remark = match wrong {
        0 if found == pairs => "All of them, and nothing else.".to_owned(),
        0 => "Every mark was right.".to_owned(),
        1 => "1 mark was not a pair.".to_owned(),
        _ => format!("{wrong} marks were not pairs."),
    };
    scene.round(NOTE, 8, PAPER);
    scene.text(
        &format!("You found {found} of {pairs}"),
        NOTE.at(NOTE.w / 2, 26),
        BODY.bold().centred(),
    );
    scene.text(&remark, NOTE.at(NOTE.w / 2, 48), CAPTION.centred());
}

/// The first `joined` pairs have arrived in the list.
fn list_pairs(scene: &mut Scene, matches: &[Code], joined: usize, pointed: Option<Code>) {
    if matches.is_empty() {
        return scene.passage(Tone::News, |scene| {
            scene.text("No match", SIDE.at(SIDE.w / 2, 88), LEAD.centred());
            scene.paragraph(
                "None of these letters has its code on the board.",
                SIDE.at(SIDE.w / 2, 120),
                SIDE.w - 32,
                CAPTION.centred(),
            );
        });
    }
    let count = scene.silently(|scene| {
        scene.text(
            &format!("{joined} Matched"),
            SIDE.at(SIDE.w / 2, 88),
            LEAD.color(GOOD).centred(),
        )
    });
    scene.say(Tone::News, count, format_args!("{} Matched", matches.len()));
    let left = (SIDE.w - 80 * matches.len().div_ceil(PAIRS_IN_A_COLUMN) as i32) / 2;
    for (place, &code) in matches.iter().enumerate() {
        let (column, line) = (
            (place / PAIRS_IN_A_COLUMN) as i32,
            (place % PAIRS_IN_A_COLUMN) as i32,
        );
        let (cell, target) = (
            SIDE.part(left + 80 * column, 108 + 24 * line, 80, 24),
            PAIR.char(code.character()),
        );
        let (ground, ink) = if pointed == Some(code) {
            (INK, Color::WHITE)
        } else {
            (Color::WHITE, INK)
        };
        let pair = format!("{} {}", code.character(), code.0);
        scene.rect(cell, ground).target(target);
        scene.name(target, Role::Button, format_args!("Pair {pair}"));
        if place < joined {
            scene.silently(|scene| scene.text(&pair, cell.at(58, 12), BODY.color(ink).right()));
        }
    }
}

fn note(scene: &mut Scene, text: &str) {
    scene.round(NOTE, 8, PAPER);
    scene.middled_paragraph(text, NOTE.centre(), NOTE.w - 8, CAPTION.centred());
}

fn show_forms(scene: &mut Scene, letter: char) {
    scene.round(NOTE, 8, PAPER);
    scene.text(
        &letter.to_string(),
        NOTE.at(32, 26),
        LEAD.size(28).centred(),
    );
    scene.text(
        &format!("= {}", u32::from(letter)),
        NOTE.at(32, 56),
        SMALL.centred(),
    );
    let forms = [
        ("Unicode", Notation::Unicode.write(letter)),
        ("Hexadecimal", format!("0x{:02X}", u32::from(letter))),
        ("Binary", Notation::Binary.write(letter)),
    ];
    for ((label, form), y) in forms.into_iter().zip([16, 36, 56]) {
        scene.text(label, NOTE.at(72, y), CAPTION);
        scene.text(&form, NOTE.at(NOTE.w - 12, y), SMALL.bold().right());
    }
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xE6F1E3));
    let centre = area.centre();
    tokens::sample_pair(
        scene,
        centre.shifted(-56, 20),
        'I',
        Notation::Decimal,
        Mark::Matched,
    );
    for (side, text, dx, dy) in [
        (Side::Letter, "K", -54, -18),
        (Side::Letter, "R", 0, -23),
        (Side::Code, "66", 54, -19),
    ] {
        tokens::sample(
            scene,
            side,
            Rect::around(centre.shifted(dx, dy), 46, 32),
            text.to_owned(),
            Mark::None,
        );
    }
}

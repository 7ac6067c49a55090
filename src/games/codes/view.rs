//! The screens of Char & Codes.

use super::classic::{Classic, JOIN_TICKS, sets_out};
use super::rules::Round;
use super::{ABOUT, Action};
use crate::game::Card;
use crate::games::board::placing::{Code, INSIDE, Side, Token};
use crate::games::board::sections::{menu_and_exit, opening, sections};
use crate::games::board::tokens::{self, Mark};
use crate::games::unicode::notation::Notation;
use crate::scene::text::Align;
use crate::scene::{Color, Figure, Handling, Rect, Role, Scene, Target, Tone};
use crate::ui::theme::{BAD, BODY, GOOD, INK, PAPER};
use crate::ui::{
    Arrange, Command, Look, Stack, Ui, View, art, button, caption, column, lead, row, small,
    spacer, text, title,
};
use crate::words::msg;

const PAIRS_IN_A_COLUMN: usize = 9;

pub fn card(scene: &mut Scene, ui: &Ui, card: Card) {
    let samples = row![]
        .all(['A', 'M', 'Z'].map(|letter| tokens::pair(letter, Notation::Decimal)))
        .gap(44);
    let words = column![
        title(&ABOUT.title, 44).centred(),
        text(&ABOUT.goal).centred().padded(48, 0),
        samples.wrapping(Align::Centre)
    ];
    opening(
        scene,
        ui,
        card,
        column![words.gap(20).middle().grow()],
        vec![button(msg!("challenge-title"), Command::Play("challenge"))],
    );
}

pub fn round(scene: &mut Scene, ui: &Ui, game: &Classic) {
    let round = &game.round;
    let (board, matches) = (&round.board, round.matches());
    let look = if matches.is_some() {
        Look::Idle
    } else {
        Look::Filled(ABOUT.accent)
    };
    let code_of = |target: Target| {
        board
            .token(target)
            .map(|token| token.code)
            .or(match target.action() {
                Some(Action::Pair(letter)) => Some(letter.into()),
                _ => None,
            })
    };
    let pointed = matches.and(ui.pointed()).and_then(code_of);
    let joined = ui.age(game.joining).map(|age| game.joined_at(age));
    let shown = matches.map(|matches| &matches[..joined.unwrap_or(matches.len())]);
    let body = match matches.zip(shown) {
        None => before_matching(round),
        Some((matches, shown)) => column![
            pairs(matches, shown.len(), pointed),
            spacer(),
            note(ui, round, pointed)
        ]
        .gap(2),
    };
    let side = column![
        body.scrolling("pairs"),
        menu_and_exit(),
        button(msg!("codes-match"), Action::Match).look(look)
    ];
    sections(scene, ui, &ABOUT, game.setup, side);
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
        if matches.is_none() {
            scene.handle(token.target(), Handling::Drag);
        }
    }
    board.draw_arrival(scene, ui, game.arrival);

    if matches.is_none() {
        scene.suggest(Action::Match);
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

fn on_paper<'a>(words: impl Into<View<'a>>) -> View<'a> {
    words.middle().padded(6, 6).on(PAPER)
}

fn before_matching<'a>(round: &Round) -> Stack<'a> {
    let prompt = text(msg!("codes-prompt")).centred();
    let marks = match round.marks.len() {
        0 => caption(msg!("codes-how-to-mark")).centred().view(),
        count => caption(msg!("codes-marked", count))
            .centred()
            .read_as(Tone::News),
    };
    column![
        column![prompt, marks].padded(12, 0).middle().grow(),
        on_paper(caption(msg!("codes-reminder")).centred())
    ]
}

/// The first `joined` pairs have arrived in the list.
fn pairs(matches: &[Code], joined: usize, pointed: Option<Code>) -> View<'_> {
    if matches.is_empty() {
        let why = caption(msg!("codes-no-match-why")).centred();
        return column![lead(msg!("codes-no-match")).centred(), why].read_as(Tone::News);
    }
    let count = lead(msg!("codes-matched", count = joined))
        .color(GOOD)
        .centred()
        .described(msg!("codes-matched", count = matches.len()));
    let list = art(
        0,
        24 * matches.len().min(PAIRS_IN_A_COLUMN) as i32,
        move |scene, ui, area| {
            let width = area.w / 3;
            let left = (area.w - width * matches.len().div_ceil(PAIRS_IN_A_COLUMN) as i32) / 2;
            for (place, &code) in matches.iter().enumerate() {
                let (column, line) = (
                    (place / PAIRS_IN_A_COLUMN) as i32,
                    (place % PAIRS_IN_A_COLUMN) as i32,
                );
                let (cell, action) = (
                    area.part(left + width * column, 24 * line, width, 24),
                    Action::Pair(code.character()),
                );
                let (ground, ink) = if pointed == Some(code) {
                    (INK, Color::WHITE)
                } else {
                    (Color::WHITE, INK)
                };
                let pair = format!("{} {}", code.character(), code.0);
                scene.rect(cell, ground).target(action);
                if scene.is_spoken() {
                    scene.name(action, Role::Button, msg!("codes-spoken-pair", pair));
                }
                if place < joined {
                    scene.silently(|scene| {
                        scene.text(
                            &pair,
                            cell.at(width - 21, 12),
                            ui.sized(BODY).color(ink).right(),
                        )
                    });
                }
            }
        },
    );
    column![count.read_as(Tone::News), list].gap(2).view()
}

/// Under the list: the other forms of the code that is pointed at, or else how the player's marks did.
fn note<'a>(ui: &Ui, round: &Round, pointed: Option<Code>) -> View<'a> {
    let (found, all) = (round.found(), round.matches().map_or(0, <[_]>::len));
    let words = match (pointed.map(Code::character), round.marks.len() - found) {
        (Some(letter), _) => {
            let code = u32::from(letter);
            let forms = [
                (msg!("codes-unicode"), Notation::Unicode.write(letter)),
                (msg!("codes-hexadecimal"), format!("0x{code:02X}")),
                (msg!("codes-binary"), Notation::Binary.write(letter)),
            ];
            let forms = column![].gap(0).all(
                forms.map(|(label, form)| row![caption(label).grow(), small(form).bold()].gap(2)),
            );
            row![
                column![
                    lead(letter.to_string()).centred().grow(),
                    small(format!("= {code}")).centred()
                ]
                .gap(0),
                forms.grow()
            ]
            .gap(12)
            .read_as(Tone::News)
        }
        _ if round.marks.is_empty() => caption(
            ui.device
                .keys_or_touch(msg!("codes-point-for-forms"), msg!("codes-hold-for-forms")),
        )
        .centred()
        .view(),
        (_, wrong) => {
            let remark = match wrong {
                0 if found == all => msg!("codes-all-found"),
                0 => msg!("codes-all-right"),
                _ => msg!("codes-wrong-marks", wrong),
            };
            column![
                text(msg!("codes-found", all, found)).bold().centred(),
                caption(remark).centred()
            ]
            .gap(0)
            .read_as(Tone::News)
        }
    };
    // Its height is fixed, so that pointing at a pair never moves the list.
    on_paper(words).high(66 * ui.zoom * ui.zoom / 10_000 + 6)
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xE6F1E3));
    let centre = area.centre();
    tokens::sample_pair(
        scene,
        centre.shifted(-56, 18),
        'I',
        Notation::Decimal,
        Mark::Matched,
    );
    for (side, text, dx, dy) in [
        (Side::Letter, "K", -54, -16),
        (Side::Letter, "R", 0, -18),
        (Side::Code, "66", 54, -17),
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

//! The word being spaced, and then the designer's spacing over it with the gaps as areas.

use super::{Letter, PASS, Word};
use crate::games::drills::moves::{Action, letter_at};
use crate::games::drills::view::next;
use crate::games::typefaces::note::verdict;
use crate::scene::text::{Lettering, signed};
use crate::scene::{Color, Direction, Figure, Handling, Pen, Point, Rect, Role, Scene, Tone};
use crate::ui::Widget;
use crate::ui::theme::{BLUE, CARD, EDGE, GOLD, HAIRLINE, INK, MUTED, SMALL, VERMILION};
use crate::ui::{
    Arrange, Stack, Ui, View, button, caption, column, icons, panel, row, small, text,
};
use crate::words::{Message, msg};

const PAGE: Rect = Rect::new(24, 80, 752, 400);
const FOOT: Rect = Rect::new(24, 488, 752, 100);
/// The eye does not count space deeper inside a letter than this, in percent of cap height.
const DEEPEST: i32 = 22;

fn shape(word: &Word, letter: Letter, origin: Point) -> Figure {
    word.lettering
        .trace(Pen::new(), letter.character, 0.0, 1.0)
        .at(origin.shifted(letter.x(), 0))
}

fn origin_at(word: &Word, baseline: i32) -> Point {
    Point::new(PAGE.centre().x - word.width / 2, baseline)
}

fn baseline(scene: &mut Scene, y: i32) {
    scene.rect(Rect::new(PAGE.x + 16, y, PAGE.w - 32, 1), HAIRLINE);
}

pub fn draw(scene: &mut Scene, ui: &Ui, word: &Word) {
    panel(scene, PAGE);
    if word.is_handed_in {
        answer(scene, ui, word);
    } else {
        question(scene, ui, word);
    }
}

fn question(scene: &mut Scene, ui: &Ui, word: &Word) {
    let origin = origin_at(word, PAGE.centre().y + word.lettering.cap_height / 2 - 16);
    let mut letters = word.letters.clone();
    let carried = ui
        .drag
        .and_then(|drag| Some((letter_at(drag.from)?, drag.offset.x)));
    let carried = carried.filter(|(place, _)| word.movable().contains(place));
    if let Some((place, dx)) = carried {
        letters[place].astray = word.astray_after(place, dx);
    }
    let chosen = carried.map_or(word.chosen, |(place, _)| place);
    for place in word.movable() {
        let [before, here, after] =
            [place - 1, place, place + 1].map(|place| letters[place].middle());
        let (left, right) = (
            before.midpoint(here).min(here - 12),
            here.midpoint(after).max(here + 12),
        );
        let target = Action::Letter(place);
        scene.handle(target, Handling::Drag);
        scene
            .rect(
                Rect::new(origin.x + left, origin.y - 140, right - left, 230),
                CARD,
            )
            .target(target);
        let label = msg!(
            "drills-kern-letter",
            number = place + 1,
            word = word.text,
            letter = letters[place].character
        );
        scene.name(
            target,
            Role::Choice {
                is_chosen: place == chosen,
            },
            label,
        );
    }
    baseline(scene, origin.y);
    for (place, &letter) in letters.iter().enumerate() {
        // All in one ink, since a lighter letter would seem to stand further off.
        scene.fill(shape(word, letter, origin), INK);
        let handle = origin.shifted(letter.middle(), 68);
        if place == chosen {
            scene.round(Rect::around(handle, 36, 20), 10, VERMILION);
            icons::arrow(
                scene,
                handle.shifted(-8, 0),
                4.0,
                Direction::Left,
                Color::WHITE,
            );
            icons::arrow(
                scene,
                handle.shifted(8, 0),
                4.0,
                Direction::Right,
                Color::WHITE,
            );
        } else if word.movable().contains(&place) {
            let is_pointed = ui.is_over(Action::Letter(place));
            scene.disc(handle, 5, if is_pointed { VERMILION } else { EDGE });
        }
    }
    caption(msg!("typefaces-named", name = word.lettering.face.name()))
        .right()
        .top()
        .show(scene, ui, PAGE.inset(12));
    let buttons = row![
        button(msg!("drills-give-up"), Action::GiveUp)
            .small()
            .padded(8, 0),
        button("←", Action::NudgeLeft).spoken(msg!("drills-kern-left")),
        button("→", Action::NudgeRight).spoken(msg!("drills-kern-right")),
        button(msg!("drills-kern-check"), Action::Done)
            .filled(VERMILION)
            .wide(128)
    ];
    foot(
        scene,
        ui,
        column![
            text(msg!("drills-kern-heading")).bold(),
            caption(msg!("drills-kern-task"))
        ]
        .gap(2)
        .view(),
        buttons,
    );
    scene.suggest(Action::Done);
}

fn foot(scene: &mut Scene, ui: &Ui, words: View, buttons: Stack) {
    let width = buttons.width(ui);
    row![
        words.middle().scrolling("foot"),
        buttons.middle().wide(width)
    ]
    .gap(12)
    .show(scene, ui, FOOT);
}

fn answer(scene: &mut Scene, ui: &Ui, word: &Word) {
    let at_home: Vec<Letter> = word
        .letters
        .iter()
        .map(|&letter| Letter {
            astray: 0,
            ..letter
        })
        .collect();
    let (upper, lower) = (origin_at(word, PAGE.y + 148), origin_at(word, PAGE.y + 354));
    let labels = [
        (6, small(msg!("drills-kern-yours")).bold()),
        (214, small(msg!("drills-kern-designers")).bold()),
    ];
    for (y, label) in labels {
        label.show(scene, ui, PAGE.part(16, y, PAGE.w - 32, 26));
    }
    for (letters, origin) in [(&word.letters, upper), (&at_home, lower)] {
        baseline(scene, origin.y);
        for (pair, tint) in letters.windows(2).zip([35, 60].into_iter().cycle()) {
            scene.fill(
                gap(word.lettering, [pair[0], pair[1]], origin),
                GOLD.lighter(tint),
            );
        }
    }
    for &letter in &word.letters {
        scene.fill(shape(word, letter, upper), MUTED.lighter(35));
        scene.fill(
            shape(
                word,
                Letter {
                    astray: 0,
                    ..letter
                },
                lower,
            ),
            INK,
        );
    }
    for &letter in &word.letters {
        let astray = (letter.astray as f32 * (1.0 - ui.eased(word.reveal))).round() as i32;
        scene.fill(
            shape(word, Letter { astray, ..letter }, upper),
            BLUE.with_alpha(150),
        );
    }
    let errors = word.gap_errors();
    scene.silently(|scene| {
        for (pair, &error) in at_home.windows(2).zip(&errors) {
            let at = upper.shifted(pair[0].middle().midpoint(pair[1].middle()), 52);
            scene.text(&signed(error), at, SMALL.centred());
        }
    });
    let words = match word.mended() {
        _ if !word.is_touched() => msg!("drills-kern-untouched"),
        0 => msg!("drills-kern-no-better"),
        mended if word.is_given_up => {
            msg!("drills-kern-given-up", percent = mended)
        }
        mended => msg!("drills-kern-fixed", percent = mended, pass = PASS),
    };
    let words = column![
        verdict(word.is_right(), words, String::new()),
        small(worst_gap(word, &errors))
    ];
    let buttons = row![next(scene).wide(128)];
    foot(scene, ui, words.gap(2).read_as(Tone::News), buttons);
}

fn worst_gap(word: &Word, errors: &[i32]) -> Message {
    match errors
        .iter()
        .enumerate()
        .max_by_key(|(_, error)| error.abs())
    {
        Some((place, &error)) if error != 0 => {
            let (pair, pixels) = (&word.text[place..place + 2], error.abs());
            let worst = if error > 0 {
                msg!("drills-kern-too-wide", pair, pixels)
            } else {
                msg!("drills-kern-too-narrow", pair, pixels)
            };
            worst.and(msg!("drills-kern-numbers"))
        }
        _ => msg!("drills-kern-perfect"),
    }
}

/// The white between two letters, from the baseline up to the shorter one's height.
fn gap(lettering: Lettering, [first, second]: [Letter; 2], origin: Point) -> Figure {
    let is_small = first.character.is_lowercase() || second.character.is_lowercase();
    let height = -lettering.extent(if is_small { 'x' } else { 'H' }).top;
    let depth = (lettering.cap_height * DEEPEST / 100) as f32;
    let levels: Vec<f32> = (0..=32)
        .map(|step| -0.5 - (height - 1.0) * step as f32 / 32.0)
        .collect();
    let shift = (second.x() - first.x()) as f32;
    let floor = lettering.extent(first.character).right - depth;
    let ceiling = lettering.extent(second.character).left + depth;
    let lefts = lettering
        .spans(first.character, &levels)
        .into_iter()
        .map(|span| span.map_or(floor, |(_, right)| right.max(floor)));
    let rights = lettering
        .spans(second.character, &levels)
        .into_iter()
        .map(|span| shift + span.map_or(ceiling, |(left, _)| left.min(ceiling)));
    let rows: Vec<(f32, f32, f32)> = lefts
        .zip(rights)
        .zip(levels)
        .map(|((left, right), y)| (left, right.max(left), y))
        .collect();
    let up = rows.iter().map(|&(left, _, y)| (left, y));
    let down = rows.iter().rev().map(|&(_, right, y)| (right, y));
    Pen::new()
        .through(up.chain(down))
        .close()
        .at(origin.shifted(first.x(), 0))
}

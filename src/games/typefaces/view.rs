//! The screen of a round of pairs, and its part of the results.

use super::actions::Action;
use super::levels::PAIRS;
use super::note::{SIDE, note, specimen};
use super::points::{PAIR_HINT_COST, WRONG_COST};
use super::rules::Pairs;
use super::table;
use crate::scene::Scene;
use crate::scene::text::signed;
use crate::ui::theme::{CAPTION, SMALL, VERMILION};
use crate::ui::{Arrange, Stack, Ui, View, button, column, figures, row, text};
use crate::words::msg;

pub fn play(scene: &mut Scene, ui: &Ui, pairs: &Pairs, mistakes_allowed: i32) {
    table::table(scene, ui, pairs);
    let counts = figures([
        (
            msg!("typefaces-pairs"),
            msg!(
                "typefaces-pairs-found",
                found = pairs.found.len(),
                all = PAIRS
            ),
        ),
        (
            msg!("typefaces-mistakes"),
            msg!(
                "typefaces-mistakes-made",
                made = pairs.misses.len(),
                allowed = mistakes_allowed
            ),
        ),
    ]);
    let buttons = if pairs.is_studying {
        scene.suggest(Action::Continue);
        row![
            button(msg!("typefaces-back-to-cards"), Action::Continue)
                .filled(VERMILION)
                .grow()
        ]
    } else {
        row![
            offer_study(pairs),
            button(msg!("typefaces-hint", cost = PAIR_HINT_COST), Action::Hint).grow()
        ]
    };
    let note = note(pairs, msg!("typefaces-round-two"), |points| {
        signed(points.unwrap_or(-WRONG_COST))
    });
    column![note, counts, buttons].gap(4).show(scene, ui, SIDE);
}

/// The button that opens a lesson, while there is one to look at.
pub fn offer_study<'a>(pairs: &Pairs) -> Option<View<'a>> {
    pairs
        .lesson()
        .filter(|_| !pairs.is_studying)
        .map(|_| button(msg!("typefaces-explain"), Action::Study).grow())
}

/// The four pairs, one under another.
pub fn answers(pairs: &Pairs) -> Stack<'_> {
    let line = |couple: [usize; 2]| {
        let [first, second] = couple.map(|place| pairs.cards[place]);
        let name = text(first.face.name()).style(if pairs.is_found(couple[0]) {
            SMALL
        } else {
            CAPTION
        });
        row![
            specimen(format!("{}{}", first.letter, second.letter), first.face, 20).wide(56),
            name.grow()
        ]
        .gap(4)
    };
    column![].gap(0).all(pairs.answers().map(line))
}

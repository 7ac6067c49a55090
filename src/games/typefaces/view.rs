//! The screen of round 2, and its part of the results.

use super::deal::PAIRS;
use super::note::{NOTE, note, specimen};
use super::points::{PAIR_HINT_COST, WRONG_COST};
use super::rules::Pairs;
use super::table::table;
use super::targets::{CONTINUE, HINT, STUDY};
use crate::scene::text::signed;
use crate::scene::{Rect, Scene};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, SMALL, VERMILION};
use crate::ui::widgets::{Look, button, ledger};

const BUTTONS: Rect = Rect::new(NOTE.x, 536, NOTE.w, 40);

pub fn play(scene: &mut Scene, ui: &Ui, pairs: &Pairs, mistakes_allowed: i32) {
    table(scene, ui, pairs);
    note(scene, pairs, "Round 2 of 2", |points| {
        signed(points.unwrap_or(-WRONG_COST))
    });
    let rows = [
        ("Pairs", format!("{} of {PAIRS}", pairs.found.len())),
        (
            "Mistakes",
            format!("{} of {mistakes_allowed} allowed", pairs.misses.len()),
        ),
    ];
    ledger(scene, NOTE.part(0, NOTE.h + 4, NOTE.w, 24), rows);
    let hint = format!("Hint (−{PAIR_HINT_COST})");
    if pairs.is_studying {
        button(
            scene,
            ui,
            BUTTONS,
            "Back to the cards",
            CONTINUE,
            Look::Filled(VERMILION),
        );
        scene.default_target = Some(CONTINUE);
    } else {
        let rest = offer_study(scene, ui, BUTTONS, pairs).unwrap_or(BUTTONS);
        button(scene, ui, rest, &hint, HINT, Look::Plain);
    }
}

/// While there is a lesson to look at, its button takes half of `row`. Returns the other half.
pub fn offer_study(scene: &mut Scene, ui: &Ui, row: Rect, pairs: &Pairs) -> Option<Rect> {
    pairs.lesson().filter(|_| !pairs.is_studying)?;
    let half = Rect {
        w: row.w / 2 - 4,
        ..row
    };
    button(scene, ui, half, "Look longer", STUDY, Look::Plain);
    Some(half.shifted(row.w - half.w, 0))
}

/// The four pairs, one under another.
pub fn answers(scene: &mut Scene, area: Rect, pairs: &Pairs) {
    for (couple, y) in pairs.answers().zip((20..).step_by(40)) {
        let [first, second] = couple.map(|place| pairs.cards[place]);
        specimen(
            scene,
            &format!("{}{}", first.letter, second.letter),
            area.at(28, y),
            first.face,
            20,
        );
        let style = if pairs.is_found(couple[0]) {
            SMALL
        } else {
            CAPTION
        };
        scene.text(first.face.name(), area.at(62, y), style);
    }
}

//! The screens of the Pairs drill and of Spot the flaw.

use super::flaw::{self, Hunt, Verdict};
use super::moves::{COMPARE, GIVE_UP};
use crate::games::typefaces::note::{NOTE, note, verdict};
use crate::games::typefaces::targets::CONTINUE;
use crate::games::typefaces::view::offer_study;
use crate::games::typefaces::{Pairs, table};
use crate::scene::{Point, Rect, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, LEAD, SMALL, TITLE, VERMILION};
use crate::ui::widgets::{Look, button, panel};
use strum::IntoEnumIterator;

const UPPER: Rect = Rect::new(NOTE.x, 484, NOTE.w, 40);
const LOWER: Rect = Rect::new(NOTE.x, 532, NOTE.w, 44);

fn continue_button(scene: &mut Scene, ui: &Ui, area: Rect, label: &str) {
    button(scene, ui, area, label, CONTINUE, Look::Filled(VERMILION));
    scene.default_target = Some(CONTINUE);
}

pub fn pairs(scene: &mut Scene, ui: &Ui, pairs: &Pairs) {
    table::table(scene, ui, pairs);
    note(scene, pairs, "Every board is fair", |_| String::new());
    if pairs.is_cleared() {
        return continue_button(scene, ui, LOWER, "Go on");
    }
    let (area, label) = match offer_study(scene, ui, UPPER, pairs) {
        Some(rest) => (rest, "Give up"),
        None => (UPPER, "Give up on one pair"),
    };
    button(scene, ui, area, label, GIVE_UP, Look::Plain);
    if pairs.is_explaining() {
        button(
            scene,
            ui,
            LOWER,
            "Back to the cards",
            CONTINUE,
            Look::chosen(pairs.is_studying, VERMILION),
        );
    }
    if pairs.is_studying {
        scene.default_target = Some(CONTINUE);
    }
}

pub fn flaw(scene: &mut Scene, ui: &Ui, hunt: &Hunt) {
    flaw::view::sheet(scene, ui, hunt);
    panel(scene, NOTE);
    let Some(judged) = hunt.verdict else {
        flaw_task(scene);
        return button(scene, ui, UPPER, "Give up", GIVE_UP, Look::Plain);
    };
    scene.passage(Tone::News, |scene| {
        let words = match judged {
            Verdict::Found => "Well seen",
            Verdict::Elsewhere(_) => "Not that part",
            Verdict::GivenUp => "Here it is",
        };
        verdict(scene, NOTE, judged == Verdict::Found, words, "");
        let kind = hunt.fault.kind;
        let width = NOTE.w - 28;
        let below = scene.paragraph(kind.label(), NOTE.at(14, 64), width, LEAD);
        let below = scene.paragraph(
            &hunt.explanation(),
            Point::new(NOTE.x + 14, below + 4),
            width,
            BODY,
        );
        scene.text(
            "How to look for it",
            Point::new(NOTE.x + 14, below + 20),
            SMALL.bold(),
        );
        scene.paragraph(
            kind.advice(),
            Point::new(NOTE.x + 14, below + 40),
            width,
            SMALL,
        );
    });

    let compare = if hunt.is_mended {
        "Bring the flaw back"
    } else {
        "Put it right"
    };
    button(
        scene,
        ui,
        NOTE.part(14, NOTE.h - 50, NOTE.w - 28, 36),
        compare,
        COMPARE,
        Look::Plain,
    );
    // Not where Give up was, so that a double click does not skip the answer.
    continue_button(scene, ui, LOWER, "Go on");
}

fn flaw_task(scene: &mut Scene) {
    scene.text("One flaw", NOTE.at(14, 34), TITLE);
    scene.paragraph(
        "Press the part of this sheet that is wrong.",
        NOTE.at(14, 76),
        NOTE.w - 28,
        BODY,
    );
    scene.text("It is one of these:", NOTE.at(14, 144), CAPTION);
    for (kind, y) in flaw::Kind::iter().zip((172..).step_by(26)) {
        scene.disc(NOTE.at(18, y), 3, VERMILION);
        scene.text(kind.label(), NOTE.at(30, y), SMALL);
    }
}

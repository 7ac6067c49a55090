//! The screens of the Pairs drill and of Spot the flaw.

use super::flaw::{self, Hunt, Verdict};
use super::moves::Action;
use crate::games::typefaces::actions::Action as Round;
use crate::games::typefaces::note::SIDE;
use crate::games::typefaces::note::{note, on_panel, verdict};
use crate::games::typefaces::view::offer_study;
use crate::games::typefaces::{Pairs, table};
use crate::scene::{Scene, Tone};
use crate::ui::theme::VERMILION;
use crate::ui::{
    Arrange, Button, Look, Ui, bullets, button, caption, column, lead, row, small, text, title,
};
use crate::words::msg;
use strum::IntoEnumIterator;

pub fn next<'a>(scene: &mut Scene) -> Button<'a> {
    scene.suggest(Round::Continue);
    button(msg!("drills-next"), Round::Continue).filled(VERMILION)
}

pub fn pairs(scene: &mut Scene, ui: &Ui, pairs: &Pairs) {
    table::table(scene, ui, pairs);
    let buttons = if pairs.is_cleared() {
        column![next(scene)]
    } else {
        let study = offer_study(pairs);
        let label = if study.is_some() {
            msg!("drills-give-up")
        } else {
            msg!("drills-give-up-pair")
        };
        let back = button(msg!("typefaces-back-to-cards"), Round::Continue)
            .look(Look::chosen(pairs.is_studying, VERMILION));
        column![
            pairs.is_explaining().then_some(back),
            row![study, button(label, Action::GiveUp).grow()].gap(16)
        ]
        .gap(16)
    };
    if pairs.is_studying {
        scene.suggest(Round::Continue);
    }
    column![
        note(pairs, msg!("drills-pairs-heading"), |_| String::new()),
        buttons
    ]
    .show(scene, ui, SIDE);
}

pub fn flaw(scene: &mut Scene, ui: &Ui, hunt: &Hunt) {
    flaw::view::sheet(scene, ui, hunt);
    let Some(judged) = hunt.verdict else {
        let kinds = bullets(
            VERMILION,
            flaw::Kind::iter().map(|kind| small(kind.label())),
        );
        let task = column![
            title(msg!("drills-flaw-heading"), 28),
            text(msg!("drills-flaw-task")),
            caption(msg!("drills-flaw-kinds")),
            kinds.gap(6)
        ];
        return column![
            on_panel(task),
            button(msg!("drills-give-up"), Action::GiveUp)
        ]
        .show(scene, ui, SIDE);
    };
    let words = match judged {
        Verdict::Found => msg!("drills-flaw-found"),
        Verdict::Elsewhere(_) => msg!("drills-flaw-elsewhere"),
        Verdict::GivenUp => msg!("drills-flaw-shown"),
    };
    let kind = hunt.fault.kind;
    let answer = column![
        verdict(judged == Verdict::Found, words, String::new()),
        lead(kind.label()),
        text(hunt.explanation()),
        small(msg!("drills-flaw-advice-heading")).bold(),
        small(kind.advice())
    ];
    let compare = button(
        if hunt.is_mended {
            msg!("drills-flaw-show")
        } else {
            msg!("drills-flaw-fix")
        },
        Action::Compare,
    );
    column![on_panel(answer).read_as(Tone::News), compare, next(scene)].show(scene, ui, SIDE);
}

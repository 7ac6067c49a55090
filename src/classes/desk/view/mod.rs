//! The teacher's screens: the list of assignments, and the frame around an open one.

mod report;
mod setting;
mod worksheets;

use super::actions::{Action, OnCard, Page};
use super::screen::Desk;
use super::stock::Stock;
use super::{ABOUT, ACCENT};
use crate::game::Card;
use crate::game::card::{framed, links};
use crate::scene::{Align, FRAME, Figure, Rect, Scene};
use crate::ui::theme::{BAD, CARD, EDGE, GOLD, HAIRLINE, INK, PAPER};
use crate::ui::{
    Arrange, Command, Look, PLAY_AREA, Stack, Ui, View, button, caption, column, dash, hud, icons,
    page, row, small, spacer, tabs, text, title,
};
use crate::words::{Message, msg};

/// A mark book with a pupil to a line.
pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, ACCENT.lighter(84));
    let sheet = Rect::around(
        area.centre(),
        (area.w - 48).min(280),
        (area.h - 24).min(240),
    );
    scene.round(sheet, 8, CARD);
    let pitch = sheet.h / 6;
    for (line, stars) in (0..6).zip([3, 2, 0, 3, 1, 2]) {
        let middle = sheet.at(0, pitch * line + pitch / 2);
        scene.round(
            Rect::new(
                middle.x + 16,
                middle.y - 4,
                48 + 17 * (line % 3) + 9 * (line % 2),
                8,
            ),
            4,
            if stars == 0 { INK } else { HAIRLINE },
        );
        if stars == 0 {
            icons::wrong_badge(scene, middle.shifted(sheet.w - 48, 0), (pitch / 3).min(10));
        }
        for star in 0..stars {
            let star = Figure::star(
                middle.shifted(sheet.w - 70 + 22 * star, 0),
                (pitch / 3).min(9) as f32,
            );
            scene.fill(star.clone(), GOLD);
            scene.stroke(star, 1.0, EDGE);
        }
    }
}

pub fn card(scene: &mut Scene, ui: &Ui, card: Card, stock: &Stock) {
    let top = column![
        row![dash(ACCENT), spacer(), card.player],
        title(&ABOUT.title, 36)
    ]
    .gap(0);
    let entries = stock.documents.iter().zip(1..).map(|(listed, number)| {
        let words = text(&listed.summary[..]).breaking_words().padded(12, 10);
        Look::Plain.tile(
            words,
            OnCard::Assignment(number),
            msg!("classes-open-assignment", summary = listed.summary),
        )
    });
    let right = match stock.documents.is_empty() {
        true => column![framed(poster).grow()],
        false => column![
            text(msg!("classes-my-assignments")).bold(),
            column![].all(entries).gap(6).scrolling("page")
        ],
    };
    let ways = column![
        text(&ABOUT.goal),
        button(msg!("classes-new-assignment"), Command::Start).filled(ACCENT),
        button(msg!("classes-open-hand-ins"), Command::Open),
        button(msg!("classes-worksheets-and-projector"), OnCard::Worksheets),
        caption(msg!("classes-tip-private"))
    ];

    let foot = row![card.saved, spacer(), links()].wrapping(Align::Left);
    page(
        scene,
        ui,
        top,
        row![ways.gap(12).scrolling("goal").share(4), right.share(5)].gap(32),
        foot,
    );
}

/// A button that asks to be pressed again, since what it does cannot be undone.
fn careful<'a>(desk: &Desk, label: Message, action: Action) -> View<'a> {
    match desk.doomed == Some(action) {
        true => button(msg!("classes-press-again"), action)
            .small()
            .filled(BAD)
            .view(),
        false => button(label, action).small().view(),
    }
}

fn steps<'a>(desk: &Desk) -> Stack<'a> {
    let (page, is_set) = (desk.page, desk.is_set());
    let tab = |label: Message, action: Action, is_open: bool| (button(label, action), is_open);
    let first = [
        tab(
            msg!("classes-tab-tasks"),
            Action::Page(Page::Tasks),
            page == Page::Tasks,
        ),
        tab(
            msg!("classes-tab-words"),
            Action::Page(Page::Words),
            page == Page::Words,
        ),
    ];
    let later = [
        (
            msg!("classes-tab-share"),
            Action::Page(Page::Share),
            page == Page::Share,
        ),
        (msg!("classes-tab-report"), Action::Report, page.is_report()),
    ];
    let later = later.map(|(label, action, is_open)| match is_set {
        true => tabs(ACCENT, [tab(label, action, is_open)]).view(),
        false => button(label, action).small().look(Look::Idle).view(),
    });
    let sheets = tabs(
        ACCENT,
        [tab(
            msg!("classes-tab-worksheets"),
            Action::Page(Page::Worksheets),
            page == Page::Worksheets,
        )],
    );
    tabs(ACCENT, first)
        .all(later)
        .with(sheets)
        .with(spacer())
        .with(button(msg!("classes-my-assignments"), Action::Close).small())
}

pub fn desk(scene: &mut Scene, ui: &Ui, desk: &Desk) {
    scene.rect(FRAME, PAPER);
    let body = match (desk.page, &desk.document.report) {
        (Page::Projector, _) => return worksheets::projector(scene, ui, &desk.projector),
        (Page::Qr, _) => return setting::large_qr(scene, ui, desk),
        (Page::Worksheets, _) => worksheets::choosing(desk),
        (Page::Words, _) => setting::words(desk),
        (Page::Share, Some(report)) => setting::sharing(desk, &report.assignment),
        (page, Some(report)) if page.is_report() => report::report(ui, desk, report),
        _ => setting::tasks(desk),
    };
    scene.notice_top = Some(8);
    column![steps(desk), body.card().grow()].show(scene, ui, PLAY_AREA.inset(-4));
    hud(
        scene,
        ui,
        &ABOUT.title,
        small(desk.document.title()).shortened(),
        Vec::new(),
    );
}

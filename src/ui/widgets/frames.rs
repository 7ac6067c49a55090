//! What frames a screen: pages, dialogs, panels, and the bar above a game.

use crate::scene::{Align, Color, FRAME, Figure, Rect, Scene, Tone};
use crate::ui::Widget;
use crate::ui::theme::{CARD, EDGE, HAIRLINE, MARGIN, PAPER, RADIUS};
use crate::ui::{
    Arrange, Command, Stack, Text, Ui, View, art, caption, column, icon_button, icons, lead, row,
    title,
};
use crate::words::{Message, msg};
use std::borrow::Cow;

pub const HUD_HEIGHT: i32 = 64;

/// The room of a game under its bar, less the margins.
pub const PLAY_AREA: Rect = Rect::new(24, HUD_HEIGHT + 16, FRAME.w - 48, FRAME.h - HUD_HEIGHT - 32);

/// The room of a page, less the margins.
pub const PAGE_AREA: Rect = Rect::new(MARGIN, 24, FRAME.w - 2 * MARGIN, FRAME.h - 48);

pub fn panel(scene: &mut Scene, area: Rect) {
    scene.round(area, RADIUS, CARD);
    scene.stroke(Figure::round(area, RADIUS), 1.0, HAIRLINE);
}

pub fn rule<'a>() -> View<'a> {
    art(0, 1, |scene, _, area| _ = scene.rect(area, HAIRLINE))
}

/// The stroke of a game's colour that stands above a title.
pub fn dash<'a>(accent: Color) -> View<'a> {
    art(48, 6, move |scene, _, area| {
        _ = scene.rect(area.part(0, (area.h - 6) / 2, 48, 6), accent)
    })
}

pub fn heading<'a>(accent: Color, above: Text<'a>, words: impl Into<Cow<'a, str>>) -> Stack<'a> {
    column![row![dash(accent), above.grow()].gap(12), title(words, 36)].gap(0)
}

/// A whole screen: a heading, a body that takes the room, and buttons under a line.
pub fn page<'a>(
    scene: &mut Scene,
    ui: &Ui,
    heading: impl Into<View<'a>>,
    body: impl Into<View<'a>>,
    buttons: impl Into<View<'a>>,
) {
    scene.rect(FRAME, PAPER);
    column![heading.into(), body.grow(), rule(), buttons.into()]
        .gap(12)
        .show(scene, ui, PAGE_AREA);
}

/// A question on a card, which hides the screen that asked it. A harmful answer belongs last, apart from the rest.
pub fn dialog<'a>(
    scene: &mut Scene,
    ui: &Ui,
    question: Message,
    body: Stack<'a>,
    answers: Stack<'a>,
) {
    scene.rect(FRAME, PAPER);
    let parts = column![
        title(question, 28),
        body.scrolling("dialog"),
        answers.wrapping(Align::Left)
    ];
    let card = parts.gap(20).padded(16, 16).card();
    card.middle().padded(64, 0).show(scene, ui, PAGE_AREA);
}

/// Text on a coloured ground that is only as large as the text needs.
pub fn tag<'a>(words: Text<'a>, ground: Color) -> View<'a> {
    words.centred().padded(8, 3).on(ground)
}

/// A figure under its label.
pub fn stat<'a>(label: Message, value: impl ToString, color: Color) -> View<'a> {
    column![caption(label), lead(value.to_string()).color(color)]
        .gap(0)
        .read_as(Tone::Text)
}

/// The bar above a game: its title, a line under that, figures and the pause button.
pub fn hud<'a>(
    scene: &mut Scene,
    ui: &Ui,
    name: &Message,
    subtitle: Text<'a>,
    stats: Vec<View<'a>>,
) {
    let bar = Rect {
        h: HUD_HEIGHT,
        ..FRAME
    };
    scene.rect(bar, PAPER);
    scene.rect(bar.part(0, bar.h - 1, bar.w, 1), EDGE.lighter(45));
    let both = column![title(name, 20), subtitle]
        .gap(0)
        .middle()
        .or_if_too_tall(title(name, 20).view());
    // The figures keep their width, and the title has what is left.
    let stats = row![stats].gap(20);
    let width = stats.width(ui);
    let words = row![both.grow(), stats.middle().wide(width)].gap(16);
    let pause = icon_button(icons::pause, msg!("ui-pause"), Command::Pause)
        .high(36)
        .middle()
        .wide(36);
    let first = words
        .drawn_by(|view, scene, ui, area| scene.read_first(|scene| view.draw(scene, ui, area)));
    row![first.grow(), pause]
        .gap(24)
        .padded(24, 2)
        .show(scene, ui, bar);
}

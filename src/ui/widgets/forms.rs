//! The rows of a form: switches, tick boxes, choices and sliders, each with its label.

use crate::scene::{Align, Color, Figure, Handling, Rect, Role, Target};
use crate::ui::theme::{CARD, EDGE, GOOD, INK, PAPER};
use crate::ui::{
    Arrange, Stack, Text, View, art, button, caption, column, icons, row, small, text,
};
use crate::words::{Message, msg};

const KNOB: i32 = 10;
const NOTCH: i32 = 5;

/// The whole row can be pressed. It must lie on a card.
fn pressable<'a>(content: Stack<'a>, target: Target, is_on: bool, label: Message) -> View<'a> {
    content.behind(move |scene, ui, area| {
        scene
            .rect(
                area,
                if ui.hover == Some(target) {
                    PAPER
                } else {
                    CARD
                },
            )
            .target(target);
        scene.name(target, Role::Switch { is_on }, &label);
    })
}

/// A setting that is on or off, with a sentence about what it does.
pub fn switch<'a>(
    label: Message,
    meaning: Message,
    is_on: bool,
    action: impl Into<Target>,
) -> View<'a> {
    let lever = art(44, 24, move |scene, _, area| {
        let track = Rect::around(area.centre(), 44, 24);
        scene.round(track, 12, if is_on { GOOD } else { EDGE });
        scene.disc(track.at(if is_on { 32 } else { 12 }, 12), 9, CARD);
    });
    let state = if is_on { msg!("ui-on") } else { msg!("ui-off") };
    let top = row![text(&label).bold().grow(), small(state).bold(), lever].silent();
    pressable(
        column![top, caption(meaning)].gap(2),
        action.into(),
        is_on,
        label,
    )
}

pub fn tick_box<'a>(label: Message, is_on: bool, action: impl Into<Target>) -> View<'a> {
    ticked(small(&label), label, is_on, action.into())
}

/// A tick box whose label holds the user's words, and stays on one line.
pub fn tick_line<'a>(label: Message, is_on: bool, action: impl Into<Target>) -> View<'a> {
    ticked(small(&label).shortened(), label, is_on, action.into())
}

fn ticked(words: Text<'_>, label: Message, is_on: bool, target: Target) -> View<'_> {
    let square = art(20, 24, move |scene, _, area| {
        let square = Rect::around(area.centre(), 18, 18);
        scene.round(square, 4, if is_on { INK } else { Color::WHITE });
        scene.stroke(Figure::round(square, 4), 1.0, INK);
        if is_on {
            icons::tick(scene, square.centre(), 5.0, Color::WHITE);
        }
    });
    pressable(row![square, words.silent().grow()], target, is_on, label)
}

/// A label, and a button for each option with whether it is the chosen one.
pub fn choices<'a, A: Into<Target>>(
    label: Message,
    options: impl IntoIterator<Item = (Message, A, bool)>,
) -> Stack<'a> {
    let option = |(option, action, is_chosen): (Message, A, bool)| {
        let spoken = msg!("ui-option", label, option);
        button(option, action)
            .small()
            .choice(is_chosen, INK)
            .spoken(spoken)
    };
    row![
        text(&label).bold().silent().grow(),
        row![].gap(4).all(options.into_iter().map(option))
    ]
    .wrapping(Align::Right)
}

fn track(area: Rect) -> Rect {
    area.part(KNOB, area.h / 2 - 2, area.w - 2 * KNOB, 4)
}

/// A slider from 0 to 100. It must lie on a card.
pub fn slider<'a>(label: Message, percent: u8, action: impl Into<Target>) -> Stack<'a> {
    let (target, name) = (action.into(), small(&label).silent());
    let groove = art(0, 28, move |scene, ui, area| {
        let track = track(area);
        let knob = track.at(track.w * i32::from(percent) / 100, 2);
        scene.rect(area, CARD).target(target);
        scene.round(track, 2, EDGE);
        scene.round(
            Rect {
                w: knob.x - track.x,
                ..track
            },
            2,
            INK,
        );
        scene.disc(
            knob,
            KNOB,
            if ui.hover == Some(target) { INK } else { CARD },
        );
        scene.stroke(Figure::circle(knob, KNOB), 2.0, INK);
        scene.name(target, Role::Slider { percent }, &label);
        scene.handle(target, Handling::Slide);
    });
    row![
        name.share(3),
        groove.share(4),
        small(msg!("ui-percent", percent))
            .bold()
            .right()
            .silent()
            .wide(48)
    ]
}

/// What a press at `x` sets the slider in `area` to.
pub fn percent_at(area: Rect, x: i32) -> u8 {
    let track = track(area);
    let percent = ((x - track.x) * 100 / track.w.max(1)).clamp(0, 100);
    ((percent + NOTCH / 2) / NOTCH * NOTCH) as u8
}

//! Small parts that several of the planner's screens have.

use crate::planner::ACCENT;
use crate::planner::actions::{InQuestion, Step};
use crate::planner::editor::Editor;
use crate::scene::{Color, Direction, Role, Target, Tone};
use crate::ui::theme::{BAD, GOOD, INK, MUTED};
use crate::ui::{
    Arrange, Button, Command, Icon, Look, View, art, button, caption, grid, icon_button, icons,
    long_list, row, small, spacer,
};
use crate::words::{Message, msg};
use std::borrow::Cow;

pub fn small_button<'a>(label: impl Into<Cow<'a, str>>, action: impl Into<Target>) -> Button<'a> {
    button(label, action).small()
}

pub fn cancel<'a>() -> Button<'a> {
    button(msg!("planner-cancel"), InQuestion::Cancel)
}

/// Keeps a button that removes something away from its neighbours.
pub fn gap<'a>() -> View<'a> {
    spacer().wide(4)
}

pub fn next_step<'a>(editor: &Editor) -> Button<'a> {
    small_button(
        msg!(
            "planner-next-step",
            step = editor.view.sheet.next_step().label()
        ),
        Step::Next,
    )
    .filled(ACCENT)
}

pub fn arrow_button<'a>(way: Direction, spoken: Message, action: impl Into<Target>) -> Button<'a> {
    let icon: Icon = match way {
        Direction::Left => |scene, at, color| icons::arrow(scene, at, 6.0, Direction::Left, color),
        Direction::Right => {
            |scene, at, color| icons::arrow(scene, at, 6.0, Direction::Right, color)
        }
        Direction::Up => |scene, at, color| icons::arrow(scene, at, 6.0, Direction::Up, color),
        Direction::Down => |scene, at, color| icons::arrow(scene, at, 6.0, Direction::Down, color),
    };
    icon_button(icon, spoken, action)
}

/// The buttons that turn pages. `current` counts from 0.
pub fn pager<'a>(current: usize, pages: usize) -> View<'a> {
    let place = small(msg!("planner-page-of", pages, number = current + 1))
        .bold()
        .centred()
        .read_as(Tone::News);
    let end = if current == 0 {
        Some(Command::PreviousPage)
    } else {
        (current + 1 == pages).then_some(Command::NextPage)
    };
    row![
        arrow_button(
            Direction::Left,
            msg!("planner-previous-page"),
            Command::PreviousPage
        )
        .wide(36),
        place,
        arrow_button(
            Direction::Right,
            msg!("planner-next-page"),
            Command::NextPage
        )
        .wide(36)
    ]
    .behind(move |scene, _, _| scene.wrapping_turn = end.map(Target::from))
}

/// One line of the user's own text that can be chosen from a list, with a short mark at its right.
pub fn chip<'a>(
    label: impl Into<Cow<'a, str>>,
    mark: Option<Message>,
    target: Target,
    is_chosen: bool,
    spoken: Message,
) -> View<'a> {
    let ink = |plain: Color| if is_chosen { Color::WHITE } else { plain };
    let tick = art(14, 0, move |scene, _, area| {
        if is_chosen {
            icons::tick(scene, area.centre(), 5.0, Color::WHITE)
        }
    });
    let words = row![
        small(label).color(ink(INK)).shortened().grow(),
        mark.map(|mark| caption(mark).color(ink(MUTED))),
        is_chosen.then_some(tick)
    ];
    words
        .gap(4)
        .padded(8, 5)
        .silent()
        .behind(move |scene, ui, area| {
            Look::chosen(is_chosen, ACCENT).paint(scene, ui, area, target);
            scene.name(target, Role::Choice { is_chosen }, &spoken);
        })
}

/// Chips in rows of `across`, of which only those in view are made.
pub fn chips<'a>(count: usize, across: usize, chip: impl Fn(usize) -> View<'a> + 'a) -> View<'a> {
    long_list(count.div_ceil(across), move |row| {
        grid(
            across,
            4,
            (row * across..count.min((row + 1) * across)).map(&chip),
        )
        .padded(0, 2)
    })
}

/// A sentence in the colour of good or bad news.
pub fn news<'a>(words: Message, is_good: bool) -> View<'a> {
    small(words)
        .bold()
        .color(if is_good { GOOD } else { BAD })
        .breaking_words()
        .read_as(Tone::News)
}

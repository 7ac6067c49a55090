//! Screens are laid out, not placed.
//!
//! A screen is a tree of [`View`]s that is built afresh for each frame. Each view can say how wide it would like to
//! be, and how tall it is at a given width. Rows and columns use those two answers to cut up their rectangle, and then
//! each view draws itself in its piece. That piece is also the box that its text must stay inside.

mod scroll;
mod stack;
mod wrappers;

pub use scroll::{Scrolls, headed_list};
pub use stack::{Stack, grid, shares};
pub use wrappers::Arrange;

use super::Ui;
use crate::scene::{Point, Rect, Scene, Tone};
use std::cell::Cell;

pub trait Widget {
    /// The width at which nothing has to wrap.
    fn width(&self, ui: &Ui) -> i32;

    fn height(&self, ui: &Ui, width: i32) -> i32;

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect);
}

/// How a view's text is read aloud.
#[derive(Clone, Copy)]
enum Speech {
    Plain,
    Silent,
    Passage(Tone),
}

/// A widget, with how it shares the room of its row or column.
pub struct View<'a> {
    widget: Box<dyn Widget + 'a>,
    /// Its part of the room that the others leave. With none, it takes only what it needs.
    share: i32,
    fixed_width: Option<i32>,
    fixed_height: Option<i32>,
    speech: Speech,
    /// The text size and width that it was last measured for, and its height then.
    measured: Cell<Option<([i32; 2], i32)>>,
}

impl<'a, W: Widget + 'a> From<W> for View<'a> {
    fn from(widget: W) -> Self {
        Self {
            widget: Box::new(widget),
            share: 0,
            fixed_width: None,
            fixed_height: None,
            speech: Speech::Plain,
            measured: Cell::default(),
        }
    }
}

impl View<'_> {
    pub fn width(&self, ui: &Ui) -> i32 {
        self.fixed_width.unwrap_or_else(|| self.widget.width(ui))
    }

    pub fn height(&self, ui: &Ui, width: i32) -> i32 {
        let key = [ui.zoom, width];
        let known = self
            .measured
            .get()
            .filter(|(known, _)| *known == key)
            .map(|(_, height)| height);
        let height = self
            .fixed_height
            .or(known)
            .unwrap_or_else(|| self.widget.height(ui, width));
        self.measured.set(Some((key, height)));
        height
    }

    pub fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let draw = |scene: &mut Scene| self.widget.draw(scene, ui, area);
        scene.boxed(area, |scene| match self.speech {
            Speech::Plain => draw(scene),
            Speech::Silent => scene.silently(draw),
            Speech::Passage(tone) => scene.passage(tone, draw),
        });
    }

    /// The area that it needs around `centre` if it may be `widest`, moved to lie inside `bounds`.
    pub fn area_around(&self, ui: &Ui, centre: Point, widest: i32, bounds: Rect) -> Rect {
        let width = self.width(ui).min(widest);
        Rect::around(centre, width, self.height(ui, width)).moved_into(bounds)
    }
}

struct Art<F>([i32; 2], F);

impl<F: Fn(&mut Scene, &Ui, Rect)> Widget for Art<F> {
    fn width(&self, _: &Ui) -> i32 {
        self.0[0]
    }

    fn height(&self, _: &Ui, _: i32) -> i32 {
        self.0[1]
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        self.1(scene, ui, area);
    }
}

/// Artwork that is drawn by coordinates. It asks for this size, and may be given more.
pub fn art<'a>(width: i32, height: i32, draw: impl Fn(&mut Scene, &Ui, Rect) + 'a) -> View<'a> {
    Art([width, height], draw).into()
}

/// Empty room that takes whatever the others leave.
pub fn spacer<'a>() -> View<'a> {
    art(0, 0, |_, _, _| {}).grow()
}

/// Views from top to bottom. Each item is a widget, or an `Option` or a `Vec` of them.
macro_rules! column {
    ($($item:expr),* $(,)?) => {
        $crate::ui::layout::Stack::column()$(.with($item))*
    };
}

/// Views from left to right, as in [`column`].
macro_rules! row {
    ($($item:expr),* $(,)?) => {
        $crate::ui::layout::Stack::row()$(.with($item))*
    };
}

pub(crate) use {column, row};

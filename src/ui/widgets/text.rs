//! Text that measures itself.

use crate::scene::text::Line;
use crate::scene::text::layout;
use crate::scene::{Color, Rect, Scene, TextStyle};
use crate::ui::theme::{BODY, CAPTION, LEAD, SMALL, TITLE};
use crate::ui::{Ui, Widget};
use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Overflow {
    Wrap,
    WrapAnywhere,
    Shorten,
    Shrink,
}

/// A label or a paragraph. It wraps to its width, and stands in the middle of its height.
pub struct Text<'a> {
    pub(super) words: Cow<'a, str>,
    style: TextStyle,
    overflow: Overflow,
    /// All of it on one line, at the size that was last asked for.
    whole: Cell<Option<Rc<Line>>>,
}

/// Body text.
pub fn text<'a>(words: impl Into<Cow<'a, str>>) -> Text<'a> {
    Text {
        words: words.into(),
        style: BODY,
        overflow: Overflow::Wrap,
        whole: Cell::default(),
    }
}

pub fn small<'a>(words: impl Into<Cow<'a, str>>) -> Text<'a> {
    text(words).style(SMALL)
}

pub fn caption<'a>(words: impl Into<Cow<'a, str>>) -> Text<'a> {
    text(words).style(CAPTION)
}

pub fn lead<'a>(words: impl Into<Cow<'a, str>>) -> Text<'a> {
    text(words).style(LEAD)
}

pub fn title<'a>(words: impl Into<Cow<'a, str>>, size: u16) -> Text<'a> {
    text(words).style(TITLE.size(size)).shrinking()
}

impl Text<'_> {
    pub fn words(&self) -> &str {
        &self.words
    }

    pub fn style(self, style: TextStyle) -> Self {
        Self { style, ..self }
    }

    pub fn bold(self) -> Self {
        Self {
            style: self.style.bold(),
            ..self
        }
    }

    pub fn color(self, color: Color) -> Self {
        Self {
            style: self.style.color(color),
            ..self
        }
    }

    pub fn centred(self) -> Self {
        Self {
            style: self.style.centred(),
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            style: self.style.right(),
            ..self
        }
    }

    /// For text that holds the user's own words or long codes, where a line may have to end inside a word.
    pub fn breaking_words(self) -> Self {
        Self {
            overflow: Overflow::WrapAnywhere,
            ..self
        }
    }

    /// For a name of the user's: it stays on one line and may lose its middle. A screen reader hears all of it.
    pub fn shortened(self) -> Self {
        Self {
            overflow: Overflow::Shorten,
            ..self
        }
    }

    /// For large type, which gets smaller before it wraps.
    pub fn shrinking(self) -> Self {
        Self {
            overflow: Overflow::Shrink,
            ..self
        }
    }

    fn on_one_line(&self, style: TextStyle) -> Rc<Line> {
        let known = self.whole.take().filter(|line| line.size == style.size);
        let line = known.unwrap_or_else(|| layout(&self.words, style.face, style.size));
        self.whole.set(Some(Rc::clone(&line)));
        line
    }

    /// The style to draw in, and the one line that holds all of the text if there is such a line.
    fn fit(&self, ui: &Ui, width: i32) -> (TextStyle, Option<Rc<Line>>) {
        let mut style = ui.sized(self.style);
        let mut line = self.on_one_line(style);
        if line.bounds.w > width && self.overflow == Overflow::Shrink {
            let fitting = i32::from(style.size) * (width - 2).max(0) / line.bounds.w;
            style.size = (fitting as u16)
                .max(self.style.size * 3 / 5)
                .max(SMALL.size);
            line = layout(&self.words, style.face, style.size);
        } else if line.bounds.w > width && self.overflow == Overflow::Wrap {
            // A long word of another language gets smaller before it is broken.
            while style.size > SMALL.size && style.wrapped(&self.words, width).breaks_a_word {
                style.size -= 1;
                line = layout(&self.words, style.face, style.size);
            }
        } else if line.bounds.w > width && self.overflow == Overflow::Shorten {
            return (
                style,
                Some(layout(
                    &style.fit_middle(&self.words, width),
                    style.face,
                    style.size,
                )),
            );
        }
        (style, Some(line).filter(|line| line.bounds.w <= width))
    }

    pub(super) fn paint(&self, scene: &mut Scene, ui: &Ui, area: Rect, color: Color) {
        let (style, single) = self.fit(ui, area.w);
        let wrapped = single.is_none().then(|| style.wrapped(&self.words, area.w));
        let lines = wrapped
            .as_ref()
            .map_or(single.as_slice(), |wrapped| &wrapped.lines);
        let is_cut = self.overflow != Overflow::WrapAnywhere
            && wrapped
                .as_ref()
                .is_some_and(|wrapped| wrapped.breaks_a_word);
        let pitch = style.leading();
        let first = (area.h - pitch * (lines.len() as i32 - 1)) / 2 - i32::from(style.size) / 20;
        for (line, place) in lines.iter().zip(0..) {
            let at = area.at(style.align.offset(area.w), first + place * pitch);
            scene.line_of_text(Rc::clone(line), at, style.color(color), is_cut);
        }
    }
}

impl Widget for Text<'_> {
    fn width(&self, ui: &Ui) -> i32 {
        self.on_one_line(ui.sized(self.style)).bounds.w
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        match self.fit(ui, width) {
            (style, Some(_)) => style.leading(),
            (style, None) => style.leading() * style.wrapped(&self.words, width).lines.len() as i32,
        }
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        self.paint(scene, ui, area, self.style.color);
        scene.say_line(self.style.face, area, &self.words);
    }
}

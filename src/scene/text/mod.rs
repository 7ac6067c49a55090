//! Text: styles, shaping, wrapping and fitting.

mod curves;
pub mod drawn;
mod faces;
mod layout;
mod memo;
mod outline;
mod setting;
mod shaping;
pub mod system;
#[cfg(test)]
mod tests;

pub use faces::Face;
pub use layout::{Glyph, Line, PHASES, as_shaped, layout};
pub use outline::Lettering;
pub use setting::{Feature, SetLine, Setting};
pub use shaping::{ShapedLine, Source, is_invisible};

use super::Color;
use memo::Memo;
use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

thread_local! {
    /// By face, size and width.
    static BREAKS: Memo<(Face, u16, i32), Wrapped> = Memo::default();
}

/// A text that has been broken into lines.
pub struct Wrapped {
    pub lines: Vec<Rc<Line>>,
    spans: Vec<Range<usize>>,
    pub breaks_a_word: bool,
}

/// Whether a character is drawn the same on every computer.
pub fn is_bundled(character: char) -> bool {
    [Face::Ui, Face::Emoji]
        .iter()
        .any(|face| face.font().has_glyph(character))
}

/// Whether a letter of the text would be drawn as a box.
pub fn lacks_font(text: &str) -> bool {
    let is_lacking = |character: char| {
        let needs_none = character.is_ascii() || character.is_control() || is_invisible(character);
        !needs_none
            && !is_bundled(character)
            && system::find(character).is_none()
            && !drawn::has(character)
    };
    text.chars().any(is_lacking)
}

pub fn forget_layouts() {
    layout::LINES.with(Memo::clear);
    BREAKS.with(Memo::clear);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How far left of its anchor a line of this width begins.
    pub fn offset(self, width: i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Centre => width / 2,
            Self::Right => width,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    pub face: Face,
    pub size: u16,
    pub color: Color,
    pub align: Align,
}

impl TextStyle {
    pub const fn new(face: Face, size: u16, color: Color) -> Self {
        Self {
            face,
            size,
            color,
            align: Align::Left,
        }
    }

    /// Centred text whose capitals are `height` pixels tall, whatever the face.
    pub fn with_cap_height(face: Face, height: i32, color: Color) -> Self {
        Self::new(
            face,
            (height as f32 / face.cap_share()).round() as u16,
            color,
        )
        .centred()
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn size(self, size: u16) -> Self {
        Self { size, ..self }
    }

    pub const fn bold(self) -> Self {
        Self {
            face: Face::UiBold,
            ..self
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// The distance between lines of a paragraph.
    pub fn leading(self) -> i32 {
        let size = i32::from(self.size);
        ((size * 7 + 2) / 5).min(size * 5 / 4 + 3)
    }

    pub fn width(self, text: &str) -> i32 {
        layout(text, self.face, self.size).bounds.w
    }

    /// Breaks text by the Unicode rules into lines no wider than `width`. A word too long for a line is broken too.
    pub fn wrapped(self, text: &str, width: i32) -> Rc<Wrapped> {
        let text = text.trim();
        BREAKS.with(|breaks| {
            breaks.get(text, (self.face, self.size, width), || {
                self.break_up(text, width)
            })
        })
    }

    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        self.wrapped(text, width)
            .spans
            .iter()
            .map(|span| &text.trim()[span.clone()])
            .collect()
    }

    fn break_up(self, text: &str, width: i32) -> Wrapped {
        let breaks: Vec<usize> = unicode_linebreak::linebreaks(text)
            .map(|(at, _)| at)
            .collect();
        let (mut spans, mut breaks_a_word) = (Vec::new(), false);
        let mut start = 0;
        while start < text.len() {
            let rest = &text[start..];
            let ahead = &breaks[breaks.partition_point(|&at| at <= start)..];
            // Shaping is slow, so the search begins where letters of the usual width would end the line.
            let usual = start + (width.max(0) as usize * 2 / usize::from(self.size.max(1)));
            let guess = ahead.partition_point(|&at| at <= usual);
            let fits = |&at: &usize| self.width(text[start..at].trim_end()) <= width;
            let length = match partition_near(ahead, guess, fits) {
                0 => self
                    .longest_start(rest, "", width)
                    .max(rest.graphemes(true).next().map_or(0, str::len)),
                fitting => ahead[fitting - 1] - start,
            };
            breaks_a_word |= !ahead.contains(&(start + length)) && !rest[length..].starts_with(' ');
            spans.push(start..start + rest[..length].trim_end().len());
            start = text.len() - rest[length..].trim_start().len();
        }
        let lines = spans
            .iter()
            .map(|span| layout(&text[span.clone()], self.face, self.size))
            .collect();
        Wrapped {
            lines,
            spans,
            breaks_a_word,
        }
    }

    /// The text itself if it fits in `width`, or else as much as does with an ellipsis.
    pub fn fit(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.width(text) <= width {
            return Cow::Borrowed(text);
        }
        Cow::Owned(format!(
            "{}…",
            text[..self.longest_start(text, "…", width)].trim_end()
        ))
    }

    /// As [`TextStyle::fit`], but it keeps the end, where two similar names often differ.
    pub fn fit_middle(self, text: &str, width: i32) -> String {
        let (start, end) = text.split_at(
            text.grapheme_indices(true)
                .nth_back(2)
                .map_or(0, |(at, _)| at),
        );
        format!("{}{end}", self.fit(start, width - self.width(end) - 1))
    }

    /// As [`TextStyle::wrap`], with whatever exceeds `most` lines cut short.
    pub fn wrap_within(self, text: &str, width: i32, most: usize) -> Vec<Cow<'_, str>> {
        let lines = self.wrap(text, width);
        let whole = if lines.len() <= most {
            lines.len()
        } else {
            most - 1
        };
        let mut kept: Vec<Cow<'_, str>> = lines[..whole].iter().map(|&line| line.into()).collect();
        if whole < lines.len() {
            // The lines are slices of the text, which need not have had a space at each break.
            let start = lines[whole].as_ptr().addr() - text.as_ptr().addr();
            kept.push(self.fit(text[start..].trim_end(), width));
        }
        kept
    }

    /// How many bytes of `text` fit in `width` with `ending` after them.
    fn longest_start(self, text: &str, ending: &str, width: i32) -> usize {
        let ends: Vec<usize> = text
            .grapheme_indices(true)
            .map(|(at, letter)| at + letter.len())
            .take(400)
            .collect();
        let count =
            ends.partition_point(|&end| self.width(&format!("{}{ending}", &text[..end])) <= width);
        count.checked_sub(1).map_or(0, |last| ends[last])
    }
}

/// As `partition_point`, with few tests when the answer is near `guess`.
fn partition_near<T>(all: &[T], guess: usize, holds: impl Fn(&T) -> bool) -> usize {
    let (mut low, mut high) = (0, all.len());
    let (mut place, mut step) = (guess.saturating_sub(1), 1);
    while (low..high).contains(&place) {
        if holds(&all[place]) {
            (low, place) = (place + 1, place + step);
        } else {
            (high, place) = (place, place.wrapping_sub(step));
        }
        step *= 2;
    }
    low + all[low..high].partition_point(holds)
}

/// A name for the middle of a sentence. One written from the right must not draw in what follows.
pub fn isolated(name: &str) -> Cow<'_, str> {
    if shaping::has_right_to_left(name) {
        format!("\u{2067}{name}\u{2069}").into()
    } else {
        name.into()
    }
}

/// Points with their sign: "+120", "−40", "0".
pub fn signed(points: i32) -> String {
    match points {
        ..0 => format!("−{}", points.unsigned_abs()),
        0 => "0".to_owned(),
        _ => format!("+{points}"),
    }
}

/// Ticks as minutes and seconds, rounded up so that "0:00" means that time is out.
pub fn clock(ticks: i32) -> String {
    let seconds = (ticks.max(0) + super::SECOND - 1) / super::SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

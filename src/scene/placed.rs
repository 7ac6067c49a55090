//! Several lines of text at fixed coordinates, for artwork and printed pages.

use super::items::Scene;
use super::speech::Tone;
use super::text::TextStyle;
use super::{Point, Rect};

impl Scene {
    /// Lines that were broken out of `whole`, which is spoken instead. Returns the y of the next.
    pub(crate) fn lines(
        &mut self,
        whole: &str,
        lines: &[impl AsRef<str>],
        at: Point,
        pitch: i32,
        style: TextStyle,
    ) -> i32 {
        let area = self.silently(|scene| {
            let places = lines.iter().zip(0..);
            places
                .map(|(line, index)| scene.text(line.as_ref(), at.shifted(0, index * pitch), style))
                .reduce(Rect::union)
        });
        self.say(Tone::Text, area.unwrap_or_default(), whole);
        at.y + pitch * lines.len() as i32
    }

    /// One line, cut short if it is wider than `width`, and spoken whole.
    pub(crate) fn fitted(&mut self, text: &str, at: Point, width: i32, style: TextStyle) {
        self.lines(text, &[style.fit(text, width)], at, 0, style);
    }

    /// Text wrapped to `width`, its first line at `at`. Returns the y of the line that would come next.
    pub(crate) fn paragraph(&mut self, text: &str, at: Point, width: i32, style: TextStyle) -> i32 {
        self.lines(text, &style.wrap(text, width), at, style.leading(), style)
    }

    /// As [`Scene::paragraph`], with the middle of all its lines at `at.y`.
    pub(crate) fn middled_paragraph(
        &mut self,
        text: &str,
        at: Point,
        width: i32,
        style: TextStyle,
    ) {
        let lines = style.wrap(text, width);
        let first = at.y - style.leading() / 2 * (lines.len() as i32 - 1);
        self.lines(
            text,
            &lines,
            Point::new(at.x, first),
            style.leading(),
            style,
        );
    }
}

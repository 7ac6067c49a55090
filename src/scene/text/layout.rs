//! Places the glyphs of one line on pixels. Layouts are remembered, since most frames repeat the
//! text of the last.

use super::Face;
use super::memo::Memo;
use super::shaping::{Shaped, ShapedLine, Source};
use crate::scene::{Point, Rect};
use std::cell::Cell;
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;

/// Small glyphs are placed to a third of a pixel, which keeps their spacing even.
pub const PHASES: i32 = 3;
const LARGEST_PHASED_SIZE: f32 = 48.0;

/// Everything that decides a glyph's coverage at one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub source: Source,
    pub index: u16,
    pub size: u16,
    pub phase: u8,
}

#[derive(Debug)]
pub struct Line {
    /// No other line on this thread has this number, so it can stand for the line in a cache.
    pub serial: u64,
    pub text: Box<str>,
    pub face: Face,
    pub size: u16,
    shaped: Vec<Shaped>,
    /// Each glyph with its offset from the left end of the baseline, at the frame's own scale.
    pub glyphs: Vec<(Point, Glyph)>,
    /// Relative to the left end of the baseline.
    pub bounds: Rect,
    pub cap_height: i32,
}

/// The rest follows from these three.
impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.face, self.size) == (&other.text, other.face, other.size)
    }
}

impl Eq for Line {}

impl Line {
    /// The glyphs with their offsets in a picture that is `scale` times as large.
    pub fn scaled_glyphs(&self, scale: f32) -> impl Iterator<Item = (Point, Glyph)> {
        let em = f32::from(self.size) * scale;
        self.shaped
            .iter()
            .map(move |shaped| on_pixels(shaped, self.size, em))
    }
}

#[inline]
fn on_pixels(shaped: &Shaped, size: u16, em: f32) -> (Point, Glyph) {
    // `round` would be a call into the C library for each glyph of each frame.
    let nearest = |value: f32| (value + 0.5f32.copysign(value)) as i32;
    let is_phased = em <= LARGEST_PHASED_SIZE && matches!(shaped.source, Source::Bundled(_));
    let thirds = if is_phased {
        nearest(shaped.x * em * PHASES as f32)
    } else {
        nearest(shaped.x * em) * PHASES
    };
    let glyph = Glyph {
        source: shaped.source,
        index: shaped.index,
        size,
        phase: thirds.rem_euclid(PHASES) as u8,
    };
    (
        Point::new(thirds.div_euclid(PHASES), nearest(shaped.y * em)),
        glyph,
    )
}

thread_local! {
    static LINES_MADE: Cell<u64> = Cell::default();
    pub(super) static LINES: Memo<(Face, u16), Line> = Memo::default();
}

pub fn layout(text: &str, face: Face, size: u16) -> Rc<Line> {
    LINES.with(|lines| lines.get(text, (face, size), || place(text, face, size)))
}

/// The interface's faces place no combining marks, so accents are composed first.
pub fn as_shaped(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    text.nfc()
        .map(|character| {
            if character.is_whitespace() {
                ' '
            } else {
                character
            }
        })
        .collect()
}

fn place(text: &str, face: Face, size: u16) -> Line {
    let ShapedLine {
        glyphs: shaped,
        width,
        ..
    } = ShapedLine::of(&as_shaped(text), face);
    let em = f32::from(size);
    let cap_height = (face.cap_share() * em).round() as i32;
    let ascent = cap_height + i32::from(size) / 12;
    let descent = (i32::from(size) + 3) / 4;
    Line {
        serial: LINES_MADE.replace(LINES_MADE.get() + 1),
        text: text.into(),
        face,
        size,
        glyphs: shaped
            .iter()
            .map(|shaped| on_pixels(shaped, size, em))
            .collect(),
        shaped,
        bounds: Rect::new(0, -ascent, (width * em).ceil() as i32, ascent + descent),
        cap_height,
    }
}

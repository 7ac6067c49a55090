//! Letters as paths, for screens that overlay, stretch or move them one by one.

use super::shaping::ShapedLine;
use super::{Face, curves};
use crate::scene::shape::{Segment, Style, Xy};
use crate::scene::{Figure, Pen, Point, hit};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::sync::OnceLock;

static FONTS: [OnceLock<FontRef<'static>>; Face::ALL.len()] = [const { OnceLock::new() }; _];

fn font(face: Face) -> &'static FontRef<'static> {
    FONTS[face as usize]
        .get_or_init(|| FontRef::new(face.file()).expect("the bundled fonts are valid"))
}

fn glyph(face: Face, letter: char) -> GlyphId {
    font(face).charmap().map(letter).unwrap_or_default()
}

/// A face at a size, given by the height of its capitals in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub face: Face,
    pub cap_height: i32,
    pixels_a_unit: f32,
}

/// Where a letter's ink lies, in pixels from the left end of its baseline, y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Extent {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn middle(self) -> f32 {
        self.left.midpoint(self.right)
    }
}

impl Lettering {
    pub fn new(face: Face, cap_height: i32) -> Self {
        let in_units = Self {
            face,
            cap_height,
            pixels_a_unit: 1.0,
        };
        Self {
            pixels_a_unit: cap_height as f32 / -in_units.extent('H').top,
            ..in_units
        }
    }

    pub fn extent(self, letter: char) -> Extent {
        let metrics = font(self.face).glyph_metrics(Size::unscaled(), LocationRef::default());
        let bounds = metrics.bounds(glyph(self.face, letter)).unwrap_or_default();
        Extent {
            left: bounds.x_min * self.pixels_a_unit,
            right: bounds.x_max * self.pixels_a_unit,
            top: -bounds.y_max * self.pixels_a_unit,
            bottom: -bounds.y_min * self.pixels_a_unit,
        }
    }

    /// Where each letter of an ASCII text begins, by the face's own spacing and kerning.
    pub fn set(self, text: &str) -> Vec<(char, f32)> {
        let em = f32::from(self.face.shaper().units_per_em()) * self.pixels_a_unit;
        let width = |text: &str| ShapedLine::of(text, self.face).width * em;
        // Two letters at a time, so that a ligature cannot take a letter's place from it.
        let mut x = 0.0;
        let place = |(at, letter): (usize, char)| {
            if at > 0 {
                x += width(&text[at - 1..=at]) - width(&text[at..=at]);
            }
            (letter, x)
        };
        text.char_indices().map(place).collect()
    }

    /// Adds a letter that begins at `x`, `stretch` times as wide as it was drawn.
    pub fn trace(self, pen: Pen, letter: char, x: f32, stretch: f32) -> Pen {
        let place = |point: Xy| {
            (
                x + point.0 * self.pixels_a_unit * stretch,
                -point.1 * self.pixels_a_unit,
            )
        };
        let segments = curves::of(
            font(self.face),
            glyph(self.face, letter),
            LocationRef::default(),
        );
        let placed = segments.into_iter().map(|segment| segment.map(place));
        placed.fold(pen, |pen, segment| match segment {
            Segment::Move(to) => pen.start(to),
            Segment::Line(to) => pen.line(to),
            Segment::Curve(first, second, to) => pen.curve(first, second, to),
            Segment::Close => pen.close(),
        })
    }

    /// The leftmost and rightmost ink of a letter at each of some heights, which are negative above the baseline.
    pub fn spans(self, letter: char, levels: &[f32]) -> Vec<Option<(f32, f32)>> {
        let figure = self
            .trace(Pen::new(), letter, 0.0, 1.0)
            .at(Point::default());
        let edges = hit::flatten(&figure.shape.outline(Style::Fill));
        let span = |&y: &f32| {
            let crossing = edges
                .iter()
                .filter(|(from, to)| (from.1 <= y) != (to.1 <= y));
            let xs = crossing
                .map(|(from, to)| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1));
            xs.clone().reduce(f32::min).zip(xs.reduce(f32::max))
        };
        levels.iter().map(span).collect()
    }

    /// One letter with the middle of its ink over `foot`, which is on the baseline.
    pub fn centred(self, letter: char, foot: Point) -> Figure {
        self.trace(Pen::new(), letter, -self.extent(letter).middle(), 1.0)
            .at(foot)
    }
}

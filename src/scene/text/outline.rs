//! Letters as paths, for screens that overlay, stretch or move them one by one.

use super::memo::Memo;
use super::shaping::ShapedLine;
use super::{Face, curves};
use crate::scene::shape::{Segment, Xy};
use crate::scene::{Figure, Pen, Point, hit};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::sync::OnceLock;

static FONTS: [OnceLock<FontRef<'static>>; Face::ALL.len()] = [const { OnceLock::new() }; _];

thread_local! {
    /// Of letters and pairs of letters, in ems.
    static WIDTHS: Memo<Face, f32> = Memo::default();
}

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

    /// At this many pixels to the em, as a font size is given.
    pub fn sized(face: Face, em: f32) -> Self {
        let pixels_a_unit = em / f32::from(face.shaper().units_per_em());
        let lettering = Self {
            face,
            cap_height: 0,
            pixels_a_unit,
        };
        Self {
            cap_height: -lettering.extent('H').top.round() as i32,
            ..lettering
        }
    }

    pub fn has(face: Face, letter: char) -> bool {
        glyph(face, letter) != GlyphId::NOTDEF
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
        let width = |text: &str| {
            let shape = || ShapedLine::of(text, self.face).width;
            *WIDTHS.with(|widths| widths.get(text, self.face, shape)) * em
        };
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
        let placed = |segment: Segment<Xy>| segment.map(|point| (x + point.0 * stretch, point.1));
        pen.along(self.outline(letter).into_iter().map(placed))
    }

    /// In pixels from the left end of the baseline, y downwards.
    pub fn outline(self, letter: char) -> Vec<Segment<Xy>> {
        self.outline_of(glyph(self.face, letter))
    }

    pub(super) fn outline_of(self, glyph: GlyphId) -> Vec<Segment<Xy>> {
        let scaled = |(x, y): Xy| (x * self.pixels_a_unit, -y * self.pixels_a_unit);
        let segments = curves::of(font(self.face), glyph, LocationRef::default());
        segments
            .into_iter()
            .map(|segment| segment.map(scaled))
            .collect()
    }

    /// Where each stroke of a letter begins and ends along a level line, which is negative above the baseline.
    pub fn strokes_across(self, letter: char, y: f32) -> Vec<(f32, f32)> {
        hit::strokes(self.outline(letter), y)
    }

    /// The same down an upright line.
    pub fn strokes_down(self, letter: char, x: f32) -> Vec<(f32, f32)> {
        let turned = self
            .outline(letter)
            .into_iter()
            .map(|segment| segment.map(|(x, y)| (y, x)));
        hit::strokes(turned.collect(), x)
    }

    /// One letter with the middle of its ink over `foot`, which is on the baseline.
    pub fn centred(self, letter: char, foot: Point) -> Figure {
        self.trace(Pen::new(), letter, -self.extent(letter).middle(), 1.0)
            .at(foot)
    }
}

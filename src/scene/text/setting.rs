//! A line of type as one outline, with the freedoms of a design program: any size, spacing, width and OpenType feature.

use super::memo::Memo;
use super::{Face, Lettering};
use crate::scene::shape::{Segment, Xy};
use crate::scene::{Figure, Pen, Point, Rect};
use harfrust::{Buffer, Direction, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use skrifa::GlyphId;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Feature {
    /// Figures stand on the baseline, as they do in all other text.
    #[default]
    Plain,
    SmallCapitals,
    NoKerning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    pub face: Face,
    /// In pixels to the em.
    pub size: f32,
    /// Extra room after each letter, in ems.
    pub tracking: f32,
    /// How many times as wide as it was drawn.
    pub stretch: f32,
    pub feature: Feature,
}

/// Its positions are from the left end of the baseline.
#[derive(Clone)]
pub struct SetLine {
    pub figure: Figure,
    pub ink: Rect,
    pub advance: f32,
}

/// A glyph's outline at one pixel to the em.
type UnitOutline = Rc<[Segment<Xy>]>;

type Key = (Face, Feature, [u32; 3]);

const MOST_WORDS: usize = 256;

thread_local! {
    /// Planning takes longer than shaping a line.
    static PLANS: RefCell<FxHashMap<(Face, Feature), ShapePlan>> = RefCell::default();
    static WIDTHS: Memo<Key, f32> = Memo::default();
static WORDS: Memo<(Key, i32), SetLine> = Memo::holding(MOST_WORDS);
/// A paragraph has the same few letters many times over.
    static OUTLINES: RefCell<FxHashMap<(Face, u32), UnitOutline>> = RefCell::default();
}

fn outline(face: Face, glyph: u32) -> UnitOutline {
    let read = || {
        Lettering::sized(face, 1.0)
            .outline_of(GlyphId::new(glyph))
            .into()
    };
    OUTLINES.with_borrow_mut(|known| Rc::clone(known.entry((face, glyph)).or_insert_with(read)))
}

impl Setting {
    pub fn new(face: Face, size: f32) -> Self {
        Self {
            face,
            size,
            tracking: 0.0,
            stretch: 1.0,
            feature: Feature::Plain,
        }
    }

    pub fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub fn with(self, feature: Feature) -> Self {
        Self { feature, ..self }
    }

    /// Each glyph with where it begins, and where the line ends.
    fn place(self, text: &str) -> (Vec<(u32, f32)>, f32) {
        let font = self.face.shaper();
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        let (tag, value) = match self.feature {
            Feature::Plain => (b"lnum", 1),
            Feature::SmallCapitals => (b"smcp", 1),
            Feature::NoKerning => (b"kern", 0),
        };
        let features = [harfrust::Feature::new(Tag::new(tag), value, ..)];
        let is_shaped = PLANS.with_borrow_mut(|plans| {
            let plan = plans.entry((self.face, self.feature));
            let plan = plan.or_insert_with(|| {
                ShapePlan::new(font, Direction::LeftToRight, None, None, &features)
            });
            let options = ShapeOptions::new().plan(Some(plan)).features(&features);
            harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_ok()
        });
        let scale = self.size * self.stretch / f32::from(font.units_per_em());
        let (mut glyphs, mut x) = (Vec::new(), 0.0);
        let shaped = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        for (glyph, place) in shaped.filter(|_| is_shaped) {
            glyphs.push((glyph.glyph_id, x + place.x_offset as f32 * scale));
            x += place.x_advance as f32 * scale + self.tracking * self.size;
        }
        (glyphs, x)
    }

    pub fn width(self, text: &str) -> f32 {
        self.place(text).1
    }

    /// At this size or a smaller one, so that the text is no wider than `width`.
    pub fn fitted(self, text: &str, width: i32) -> Self {
        let size = self.size * (width as f32 / self.width(text)).min(1.0);
        Self { size, ..self }
    }

    pub fn set(self, text: &str) -> SetLine {
        self.set_from(0.0, text)
    }

    fn set_from(self, start: f32, text: &str) -> SetLine {
        let (glyphs, advance) = self.place(text);
        let mut segments = Vec::new();
        for (glyph, left) in glyphs {
            let placed = |(x, y): Xy| (start + left + x * self.size * self.stretch, y * self.size);
            segments.extend(
                outline(self.face, glyph)
                    .iter()
                    .map(|segment| segment.map(placed)),
            );
        }
        let ends = segments.iter().filter_map(|segment| match *segment {
            Segment::Move(end) | Segment::Line(end) | Segment::Curve(_, _, end) => Some(end),
            Segment::Close => None,
        });
        let ink = ends
            .map(|(x, y)| Rect::new(x.round() as i32, y.round() as i32, 0, 0))
            .reduce(Rect::union);
        SetLine {
            figure: Pen::new().along(segments).at(Point::default()),
            ink: ink.unwrap_or_default(),
            advance,
        }
    }

    fn key(self) -> Key {
        (
            self.face,
            self.feature,
            [self.size, self.tracking, self.stretch].map(f32::to_bits),
        )
    }

    /// A word that begins at `x`, to the nearest half pixel, and the whole pixels by which it must still be moved.
    /// It is remembered, since a word is likely to be set again.
    pub fn word(self, word: &str, x: f32) -> (Rc<SetLine>, Point) {
        let halves = (2.0 * x).round() as i32;
        let set = || self.set_from(halves.rem_euclid(2) as f32 / 2.0, word);
        let line = WORDS.with(|words| words.get(word, (self.key(), halves.rem_euclid(2)), set));
        (line, Point::new(halves.div_euclid(2), 0))
    }

    /// Breaks text at its spaces into lines no wider than `width`.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        // The same words are tried at many widths.
        let width_of =
            |word: &str| *WIDTHS.with(|widths| widths.get(word, self.key(), || self.width(word)));
        let space = width_of(" ");
        let (mut lines, mut start, mut end, mut used) = (Vec::new(), 0, 0, -space);
        for word in text.split(' ') {
            let length = width_of(word);
            if used + space + length > width as f32 && end > start {
                lines.push(&text[start..end - 1]);
                (start, used) = (end, -space);
            }
            used += space + length;
            end += word.len() + 1;
        }
        lines.push(&text[start..]);
        lines
    }
}

//! A Scene spelled out in plain geometry, for painting it with another renderer.

use super::items::{Drawing, Item};
use super::shape::{Segment, Shape, Style};
use super::text::{PHASES, Source};
use super::{Image, Point, Rect, Scene};

/// One thing to paint. Positions are in pixels on the frame, and colours are straight RGBA.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Primitive<'a> {
    /// A filled rectangle.
    #[non_exhaustive]
    Rect { area: Rect, color: [u8; 4] },
    /// An outline, filled by the non-zero rule or stroked with round caps and joins.
    #[non_exhaustive]
    Path {
        segments: Vec<Segment<(f32, f32)>>,
        stroke_width: Option<f32>,
        color: [u8; 4],
    },
    /// A rectangle that shades from top to bottom.
    #[non_exhaustive]
    Gradient {
        area: Rect,
        top: [u8; 4],
        bottom: [u8; 4],
    },
    /// Glyph `index` of a bundled font file, `size` pixels to the em, with its origin at `x`, `y`.
    #[non_exhaustive]
    Glyph {
        font: &'static [u8],
        index: u16,
        size: f32,
        x: f32,
        y: f32,
        color: [u8; 4],
    },
    /// The `source` part of an image, copied to `area`.
    #[non_exhaustive]
    Image {
        image: &'a Image,
        source: Rect,
        area: Rect,
    },
}

impl Scene {
    /// What to paint, back to front, each with the rectangle that clips it if it reaches past one.
    /// Characters that no bundled font has are left out.
    pub fn primitives(&self) -> Vec<(Primitive<'_>, Option<Rect>)> {
        let mut all = Vec::new();
        for item in &self.items {
            self.list(item, Point::default(), self.area, &mut all);
        }
        all
    }

    fn list<'a>(
        &self,
        item: &'a Item,
        offset: Point,
        within: Rect,
        all: &mut Vec<(Primitive<'a>, Option<Rect>)>,
    ) {
        let (area, clip) = (
            item.bounds() + offset,
            (item.clip + offset).intersection(within),
        );
        if !area.overlaps(clip) {
            return;
        }
        if let Drawing::Backdrop(backdrop) = &item.drawing {
            for part in &backdrop.items {
                self.list(part, area.origin(), clip, all);
            }
        }
        let cut = !clip.encloses(area.intersection(self.area));
        all.extend(
            spell_out(item, offset)
                .into_iter()
                .map(|primitive| (primitive, cut.then_some(clip))),
        );
    }
}

fn spell_out(item: &Item, offset: Point) -> Vec<Primitive<'_>> {
    let (at, area) = (item.at + offset, item.bounds() + offset);
    let (left, top) = (at.x as f32, at.y as f32);
    match &item.drawing {
        Drawing::Shape {
            shape: Shape::Rect { .. },
            style: Style::Fill,
            color,
        } => {
            vec![Primitive::Rect {
                area,
                color: color.0,
            }]
        }
        Drawing::Shape {
            shape,
            style,
            color,
        } => {
            let outline = shape.outline(*style);
            let segments = outline
                .segments
                .iter()
                .map(|step| step.map(|(x, y)| (left + x, top + y)))
                .collect();
            vec![Primitive::Path {
                segments,
                stroke_width: outline.stroke_width,
                color: color.0,
            }]
        }
        Drawing::Backdrop(_) => Vec::new(),
        Drawing::Gradient { top, bottom, .. } => vec![Primitive::Gradient {
            area,
            top: top.0,
            bottom: bottom.0,
        }],
        Drawing::Image { picture, source } => vec![Primitive::Image {
            image: &picture.image,
            source: *source,
            area,
        }],
        Drawing::Text { line, color, .. } => (line.glyphs.iter())
            .filter_map(|&(offset, glyph)| {
                let Source::Bundled(face) = glyph.source else {
                    return None;
                };
                let x = left + offset.x as f32 + f32::from(glyph.phase) / PHASES as f32;
                let size = f32::from(glyph.size);
                Some(Primitive::Glyph {
                    font: face.file(),
                    index: glyph.index,
                    size,
                    x,
                    y: top + offset.y as f32,
                    color: color.0,
                })
            })
            .collect(),
    }
}

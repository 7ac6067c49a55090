//! A glyph's outline, as skrifa reads it from a font.

use crate::scene::shape::{Segment, Xy};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::{PathElement, PathStyle};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// In the font's own units, with y upwards. It is empty for a space, and for a glyph that is a picture.
pub fn of(font: &FontRef, glyph: GlyphId, instance: LocationRef) -> Vec<Segment<Xy>> {
    let mut elements: Vec<PathElement> = Vec::new();
    // The other style rounds the points that a font leaves implied.
    let settings =
        DrawSettings::unhinted(Size::unscaled(), instance).with_path_style(PathStyle::HarfBuzz);
    let outline = font.outline_glyphs().get(glyph);
    if outline.is_none_or(|outline| outline.draw(settings, &mut elements).is_err()) {
        return Vec::new();
    }
    let mut last = (0.0, 0.0);
    let as_segment = |element| {
        let segment = match element {
            PathElement::MoveTo { x, y } => Segment::Move((x, y)),
            PathElement::LineTo { x, y } => Segment::Line((x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                let handle = |end: Xy| ((end.0 + 2.0 * cx0) / 3.0, (end.1 + 2.0 * cy0) / 3.0);
                Segment::Curve(handle(last), handle((x, y)), (x, y))
            }
            PathElement::CurveTo {
                cx0,
                cy0,
                cx1,
                cy1,
                x,
                y,
            } => Segment::Curve((cx0, cy0), (cx1, cy1), (x, y)),
            PathElement::Close => Segment::Close,
        };
        if let Segment::Move(end) | Segment::Line(end) | Segment::Curve(_, _, end) = segment {
            last = end;
        }
        segment
    };
    elements.into_iter().map(as_segment).collect()
}

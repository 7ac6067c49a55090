//! Asks tiny-skia and fontdue how much of each pixel a shape or a glyph covers.

use super::mask::Mask;
use crate::stage::shape::{Segment, Shape, Style};
use crate::stage::text::{Glyph, PHASES, Source, system};
use crate::stage::{Face, Rect};
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Stroke, Transform};

/// The part of a shape inside `window`, which is relative to the shape's position.
pub fn of_shape(shape: &Shape, style: Style, window: Rect) -> Mask {
    let mut builder = PathBuilder::new();
    let outline = shape.outline(style);
    for segment in outline.segments {
        match segment {
            Segment::Move((x, y)) => builder.move_to(x, y),
            Segment::Line((x, y)) => builder.line_to(x, y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
            Segment::Close => builder.close(),
        }
    }
    let region = builder
        .finish()
        .and_then(|path| match outline.stroke_width {
            None => Some(path),
            Some(width) => path.stroke(
                &Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                },
                2.0,
            ),
        });
    let (Some(region), Some(mut canvas)) = (
        region,
        tiny_skia::Mask::new(window.w as u32, window.h as u32),
    ) else {
        return Mask::default();
    };
    canvas.fill_path(
        &region,
        FillRule::Winding,
        true,
        Transform::from_translate(-window.x as f32, -window.y as f32),
    );
    Mask::new(window, canvas.data())
}

pub fn of_glyph(glyph: Glyph) -> Mask {
    match glyph.source {
        Source::Bundled(face) => of_bundled(face, glyph),
        Source::System(font) => system::rasterize(font, glyph.index, glyph.size.into())
            .map_or_else(Mask::default, |(area, coverage)| Mask::new(area, &coverage)),
        Source::Missing => placeholder(glyph.size.into()),
    }
}

fn of_bundled(face: Face, glyph: Glyph) -> Mask {
    let place = |m: fontdue::Metrics| {
        Rect::new(
            m.xmin,
            -m.ymin - m.height as i32,
            m.width as i32,
            m.height as i32,
        )
    };
    if glyph.phase == 0 {
        let (metrics, coverage) = face
            .font()
            .rasterize_indexed(glyph.index, glyph.size.into());
        return Mask::new(place(metrics), &coverage);
    }
    // fontdue has no fractional origin, but it can give three samples a pixel, which are regrouped here.
    let (metrics, samples) = face
        .font()
        .rasterize_indexed_subpixel(glyph.index, glyph.size.into());
    let (inked, thirds) = (place(metrics), metrics.width as i32 * PHASES);
    let area = Rect {
        w: inked.w + 1,
        ..inked
    };
    let coverage = area.shifted(-area.x, -area.y).points().map(|pixel| {
        let first = pixel.x * PHASES - i32::from(glyph.phase);
        let within = first.max(0)..(first + PHASES).min(thirds);
        (within
            .map(|x| i32::from(samples[(pixel.y * thirds + x) as usize]))
            .sum::<i32>()
            / PHASES) as u8
    });
    Mask::new(area, &coverage.collect::<Vec<u8>>())
}

fn placeholder(size: i32) -> Mask {
    let area = Rect::new(size / 10, -size * 3 / 4, size * 11 / 20, size * 3 / 4);
    let hollow = area.inset((size / 12).max(1));
    Mask::new(
        area,
        &area
            .points()
            .map(|pixel| if hollow.contains(pixel) { 0 } else { 255 })
            .collect::<Vec<u8>>(),
    )
}

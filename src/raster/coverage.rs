//! Asks tiny-skia and fontdue how much of each pixel a shape or a glyph covers.

use super::Scale;
use super::mask::Mask;
use crate::scene::shape::{Segment, Shape, Style, Xy};
use crate::scene::text::{Glyph, PHASES, Source, system};
use crate::scene::{Face, Rect};
use std::cell::Cell;
use tiny_skia::{FillRule, IntSize, LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

const SMALLEST_SPARE: usize = 1 << 16;
const LARGEST_SPARE: usize = 1 << 21;

thread_local! {
    /// The last large canvas. Fresh memory costs more to fetch from the system than to fill.
    static SPARE: Cell<Vec<u8>> = Cell::default();
}

/// One byte for each pixel of `area`, row by row.
#[derive(Default)]
pub struct Coverage {
    area: Rect,
    shares: Vec<u8>,
}

impl Coverage {
    /// `stride` is the width of the frame that it will be painted on.
    pub fn into_mask(self, stride: i32) -> Mask {
        let mask = Mask::new(self.area, &self.shares, stride);
        if (SMALLEST_SPARE..=LARGEST_SPARE).contains(&self.shares.capacity()) {
            SPARE.set(self.shares);
        }
        mask
    }
}

/// The part of a shape inside `window`, which is relative to the shape's position.
pub fn of_shape(shape: &Shape, style: Style, scale: Scale, window: Rect) -> Coverage {
    let factor = scale.factor() as f32;
    let outline = shape.outline(style);
    let region = path_of(outline.segments).and_then(|path| match outline.stroke_width {
        None => Some(path),
        Some(width) => {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            path.stroke(&stroke, 2.0 * factor)
        }
    });
    filled(region, factor, window)
}

fn path_of(segments: impl IntoIterator<Item = Segment<Xy>>) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in segments {
        match segment {
            Segment::Move((x, y)) => builder.move_to(x, y),
            Segment::Line((x, y)) => builder.line_to(x, y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn blank(window: Rect) -> Option<tiny_skia::Mask> {
    let size = IntSize::from_wh(window.w.try_into().ok()?, window.h.try_into().ok()?)?;
    let mut shares = SPARE.take();
    shares.clear();
    shares.resize(window.w as usize * window.h as usize, 0);
    tiny_skia::Mask::from_vec(shares, size)
}

fn filled(region: Option<Path>, factor: f32, window: Rect) -> Coverage {
    let (Some(region), Some(mut canvas)) = (region, blank(window)) else {
        return Coverage::default();
    };
    let place =
        Transform::from_scale(factor, factor).post_translate(-window.x as f32, -window.y as f32);
    canvas.fill_path(&region, FillRule::Winding, true, place);
    Coverage {
        area: window,
        shares: canvas.take(),
    }
}

pub fn of_glyph(glyph: Glyph, scale: Scale) -> Coverage {
    let em = f32::from(glyph.size) * scale.factor() as f32;
    match glyph.source {
        Source::Bundled(face) => of_bundled(face, glyph, em),
        Source::System(font) => {
            let path = path_of(system::outline(font, glyph.index, em));
            let bounds = path.as_ref().and_then(|path| path.bounds().round_out());
            let window = bounds.map(|bounds| {
                Rect::new(
                    bounds.x(),
                    bounds.y(),
                    bounds.width() as i32,
                    bounds.height() as i32,
                )
            });
            filled(path, 1.0, window.unwrap_or_default())
        }
        Source::Drawn(run) => {
            let (area, shares) = run.draw(em);
            Coverage { area, shares }
        }
        Source::Missing => placeholder(em as i32),
    }
}

fn of_bundled(face: Face, glyph: Glyph, em: f32) -> Coverage {
    let place = |m: fontdue::Metrics| {
        Rect::new(
            m.xmin,
            -m.ymin - m.height as i32,
            m.width as i32,
            m.height as i32,
        )
    };
    if glyph.phase == 0 {
        let (metrics, shares) = face.font_for(em).rasterize_indexed(glyph.index, em);
        return Coverage {
            area: place(metrics),
            shares,
        };
    }
    // fontdue has no fractional origin, but it can give three samples a pixel, which are regrouped here.
    let (metrics, samples) = face
        .font_for(em)
        .rasterize_indexed_subpixel(glyph.index, em);
    let inked = place(metrics);
    let thirds = inked.w * PHASES;
    let area = Rect {
        w: inked.w + 1,
        ..inked
    };
    // It scales the outline by three but not the fraction of a pixel before it, so the samples lie
    // too far left by twice that fraction. This is the lag, in sixteenths of a sample.
    let lag = (32.0 * (metrics.bounds.xmin - metrics.xmin as f32)).round() as i32;
    let weights = [lag % 16, 16, 16, 16 - lag % 16];
    let shares = area.shifted(-area.x, -area.y).points().map(|pixel| {
        let first = pixel.x * PHASES - i32::from(glyph.phase) - lag / 16 - 1;
        let within = (first..)
            .zip(weights)
            .filter(|(x, _)| (0..thirds).contains(x));
        let sum: i32 = within
            .map(|(x, weight)| weight * i32::from(samples[(pixel.y * thirds + x) as usize]))
            .sum();
        (sum / (16 * PHASES)) as u8
    });
    Coverage {
        area,
        shares: shares.collect(),
    }
}

fn placeholder(size: i32) -> Coverage {
    let area = Rect::new(size / 10, -size * 3 / 4, size * 11 / 20, size * 3 / 4);
    let hollow = area.inset((size / 12).max(1));
    let shares = area
        .points()
        .map(|pixel| if hollow.contains(pixel) { 0 } else { 255 });
    Coverage {
        area,
        shares: shares.collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::text::layout;

    #[test]
    fn each_phase_moves_a_glyph_by_a_third_of_a_pixel() {
        for &(_, glyph) in &layout("Il|HomÎ1", Face::Ui, 13).glyphs {
            let middle = |phase: u8| {
                let Coverage { area, shares } =
                    of_bundled(Face::Ui, Glyph { phase, ..glyph }, 13.0);
                let ink: i32 = shares.iter().map(|&share| i32::from(share)).sum();
                let moment: i32 = area
                    .points()
                    .zip(shares)
                    .map(|(pixel, share)| pixel.x * i32::from(share))
                    .sum();
                moment as f32 / ink as f32
            };
            for phase in [1, 2] {
                let moved = middle(phase) - middle(0);
                assert!(
                    (moved - f32::from(phase) / 3.0).abs() < 0.12,
                    "glyph {}: {moved}",
                    glyph.index
                );
            }
        }
    }
}

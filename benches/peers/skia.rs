//! tiny-skia with a path for each shape in each frame, and glyphs cached as pixmaps.

use super::{Peer, Primitives};
use ab_glyph::Font;
use glyphcade::{Primitive, Rect, Segment};
use std::collections::HashMap;
use tiny_skia::{
    BlendMode, Color, ColorU8, FillRule, FilterQuality, GradientStop, LineCap, LineJoin,
    LinearGradient, Mask, Paint, PathBuilder, Pattern, Pixmap, PixmapMut, PixmapPaint, PixmapRef,
    Point, SpreadMode, Stroke, Transform,
};

/// Font, glyph, size, third of a pixel, and colour.
type GlyphKey = (*const u8, u16, u32, i32, [u8; 4]);

pub struct Skia {
    frame: Pixmap,
    glyphs: HashMap<GlyphKey, Option<(i32, i32, Pixmap)>>,
    /// By left edge, width and height.
    clips: HashMap<[i32; 3], Mask>,
}

fn to_rect(area: Rect) -> Option<tiny_skia::Rect> {
    tiny_skia::Rect::from_xywh(area.x as f32, area.y as f32, area.w as f32, area.h as f32)
}

fn to_color([red, green, blue, alpha]: [u8; 4]) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

fn rasterize(
    font: &[u8],
    index: u16,
    size: f32,
    third: i32,
    color: [u8; 4],
) -> Option<(i32, i32, Pixmap)> {
    let font = ab_glyph::FontRef::try_from_slice(font).ok()?;
    let scale = size * font.height_unscaled() / font.units_per_em()?;
    let origin = ab_glyph::point(third as f32 / 3.0, 0.0);
    let outline =
        font.outline_glyph(ab_glyph::GlyphId(index).with_scale_and_position(scale, origin))?;
    let bounds = outline.px_bounds();
    let width = bounds.width() as u32;
    let mut pixmap = Pixmap::new(width, bounds.height() as u32)?;
    outline.draw(|x, y, share| {
        let [red, green, blue, _] = color;
        pixmap.pixels_mut()[(y * width + x) as usize] =
            ColorU8::from_rgba(red, green, blue, (share * 255.0) as u8).premultiply();
    });
    Some((bounds.min.x as i32, bounds.min.y as i32, pixmap))
}

impl Skia {
    pub fn new() -> Self {
        Self {
            frame: Pixmap::new(800, 600).unwrap(),

            glyphs: HashMap::new(),
            clips: HashMap::new(),
        }
    }

    fn draw(&mut self, primitive: &Primitive, clip: Option<Rect>) -> Option<()> {
        // A clip mask is slow, so a clip's top and bottom are made by painting into those rows alone.
        let (top, height) = clip.map_or((0, 600), |clip| (clip.y, clip.h));
        let rows = &mut self.frame.data_mut()[top as usize * 3200..][..height as usize * 3200];
        let (mut canvas, shift) = (
            PixmapMut::from_bytes(rows, 800, height as u32)?,
            Transform::from_translate(0.0, -top as f32),
        );
        let mask = clip.filter(|clip| clip.w < 800).map(|clip| {
            &*self
                .clips
                .entry([clip.x, clip.w, clip.h])
                .or_insert_with(|| {
                    let mut mask = Mask::new(800, clip.h as u32).unwrap();
                    mask.data_mut()
                        .chunks_mut(800)
                        .for_each(|row| row[clip.x as usize..][..clip.w as usize].fill(255));
                    mask
                })
        });
        let mut paint = Paint {
            anti_alias: false,
            ..Paint::default()
        };
        let area = match primitive {
            Primitive::Rect { area, color, .. } => {
                paint.set_color(to_color(*color));
                area
            }
            Primitive::Gradient {
                area,
                top: first,
                bottom: last,
                ..
            } => {
                let [from, to] =
                    [area.y, area.y + area.h].map(|y| Point::from_xy(0.0, (y - top) as f32));
                let stops = vec![
                    GradientStop::new(0.0, to_color(*first)),
                    GradientStop::new(1.0, to_color(*last)),
                ];
                paint.shader =
                    LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())?;
                area
            }
            Primitive::Image {
                image,
                source,
                area,
                ..
            } => {
                let pixmap = PixmapRef::from_bytes(image.rgba(), image.width(), image.height())?;
                let place = Transform::from_translate(
                    (area.x - source.x) as f32,
                    (area.y - source.y - top) as f32,
                );
                (paint.shader, paint.blend_mode) = (
                    Pattern::new(pixmap, SpreadMode::Pad, FilterQuality::Nearest, 1.0, place),
                    BlendMode::Source,
                );
                area
            }
            Primitive::Path {
                segments,
                stroke_width,
                color,
                ..
            } => {
                let mut builder = PathBuilder::new();
                segments.iter().for_each(|&segment| match segment {
                    Segment::Move((x, y)) => builder.move_to(x, y),
                    Segment::Line((x, y)) => builder.line_to(x, y),
                    Segment::Curve(a, b, to) => builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
                    Segment::Close => builder.close(),
                });
                paint.set_color(to_color(*color));
                paint.anti_alias = true;
                match stroke_width.map(|width| Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                }) {
                    Some(stroke) => {
                        canvas.stroke_path(&builder.finish()?, &paint, &stroke, shift, mask)
                    }
                    None => {
                        canvas.fill_path(&builder.finish()?, &paint, FillRule::Winding, shift, mask)
                    }
                }
                return Some(());
            }
            &Primitive::Glyph {
                font,
                index,
                size,
                x,
                y,
                color,
                ..
            } => {
                let third = ((x - x.floor()) * 3.0).round() as i32;
                let glyph = self
                    .glyphs
                    .entry((font.as_ptr(), index, size.to_bits(), third, color))
                    .or_insert_with(|| rasterize(font, index, size, third, color));
                let (dx, dy, pixmap) = glyph.as_ref()?;
                canvas.draw_pixmap(
                    x.floor() as i32 + dx,
                    y as i32 + dy - top,
                    pixmap.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    mask,
                );
                return Some(());
            }
            other => panic!("the peer cannot paint {other:?}"),
        };
        let visible = to_rect(*area)?.intersect(&to_rect(clip.unwrap_or(*area))?)?;
        canvas.fill_rect(
            visible.transform(shift)?,
            &paint,
            Transform::identity(),
            None,
        );
        Some(())
    }
}

impl Peer for Skia {
    fn paint(&mut self, primitives: &Primitives) -> &[u8] {
        primitives
            .iter()
            .for_each(|(primitive, clip)| _ = self.draw(primitive, *clip));
        self.frame.data()
    }
}

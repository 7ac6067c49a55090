//! vello_cpu on one thread in its fast 8-bit mode, with glyph outlines and images cached.

use super::{Peer, Primitives};
use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};
use glyphcade::{Primitive, Segment};
use std::collections::HashMap;
use std::sync::Arc;
use vello_cpu::kurbo::{Affine, BezPath, Point, Rect, Stroke};
use vello_cpu::peniko::{Color, Gradient, ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Level, Pixmap, RasterizerSettings, RenderContext, RenderMode,
    RenderSettings, Resources,
};

pub struct Vello {
    context: RenderContext,
    resources: Resources,
    frame: Pixmap,
    /// One unit to the em, by font and glyph.
    outlines: HashMap<(*const u8, u16), BezPath>,
    images: HashMap<*const u8, Arc<Pixmap>>,
}

fn to_rect(area: glyphcade::Rect) -> Rect {
    Rect::new(
        area.x.into(),
        area.y.into(),
        (area.x + area.w).into(),
        (area.y + area.h).into(),
    )
}

fn to_color([red, green, blue, alpha]: [u8; 4]) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

fn outline(font: &[u8], index: u16) -> BezPath {
    let (font, mut path, mut last) = (FontRef::try_from_slice(font).unwrap(), BezPath::new(), None);
    let em = f64::from(font.units_per_em().unwrap());
    let at = |point: ab_glyph::Point| Point::new(f64::from(point.x) / em, -f64::from(point.y) / em);
    for curve in font
        .outline(GlyphId(index))
        .map(|outline| outline.curves)
        .unwrap_or_default()
    {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = curve;
        if last.replace(to) != Some(from) {
            path.move_to(at(from));
        }
        match curve {
            OutlineCurve::Line(..) => path.line_to(at(to)),
            OutlineCurve::Quad(_, handle, _) => path.quad_to(at(handle), at(to)),
            OutlineCurve::Cubic(_, a, b, _) => path.curve_to(at(a), at(b), at(to)),
        }
    }
    path
}

impl Vello {
    pub fn new() -> Self {
        let context = RenderContext::new_with(
            800,
            600,
            RenderSettings {
                level: Level::new(),
                num_threads: 0,
            },
        );
        Self {
            context,
            resources: Resources::new(),
            frame: Pixmap::new(800, 600),
            outlines: HashMap::new(),
            images: HashMap::new(),
        }
    }

    fn draw(&mut self, primitive: &Primitive) {
        let context = &mut self.context;
        match primitive {
            Primitive::Rect { area, color, .. } => {
                context.set_paint(to_color(*color));
                context.fill_rect(&to_rect(*area));
            }
            Primitive::Gradient {
                area, top, bottom, ..
            } => {
                let area = to_rect(*area);
                context.set_paint(
                    Gradient::new_linear((0.0, area.y0), (0.0, area.y1))
                        .with_stops([to_color(*top), to_color(*bottom)]),
                );
                context.fill_rect(&area);
            }
            Primitive::Image {
                image,
                source,
                area,
                ..
            } => {
                let pixmap = self.images.entry(image.rgba().as_ptr()).or_insert_with(|| {
                    let mut pixmap = Pixmap::new(image.width() as u16, image.height() as u16);
                    pixmap.data_as_u8_slice_mut().copy_from_slice(image.rgba());
                    pixmap.recompute_may_have_transparency();
                    Arc::new(pixmap)
                });
                let sampler = ImageSampler {
                    quality: ImageQuality::Low,
                    ..ImageSampler::default()
                };
                context.set_paint(Image {
                    image: ImageSource::Pixmap(Arc::clone(pixmap)),
                    sampler,
                });
                context.set_paint_transform(Affine::translate((
                    f64::from(area.x - source.x),
                    f64::from(area.y - source.y),
                )));
                context.fill_rect(&to_rect(*area));
                context.reset_paint_transform();
            }
            Primitive::Path {
                segments,
                stroke_width,
                color,
                ..
            } => {
                let mut path = BezPath::new();
                segments.iter().for_each(|&segment| match segment {
                    Segment::Move(to) => path.move_to(to),
                    Segment::Line(to) => path.line_to(to),
                    Segment::Curve(a, b, to) => path.curve_to(a, b, to),
                    Segment::Close => path.close_path(),
                });
                context.set_paint(to_color(*color));
                let Some(width) = stroke_width else {
                    return context.fill_path(&path);
                };
                context.set_stroke(Stroke::new(f64::from(*width)));
                context.stroke_path(&path);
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
                context.set_paint(to_color(color));
                context.set_transform(
                    Affine::scale(size.into()).then_translate((f64::from(x), f64::from(y)).into()),
                );
                context.fill_path(
                    self.outlines
                        .entry((font.as_ptr(), index))
                        .or_insert_with(|| outline(font, index)),
                );
                context.reset_transform();
            }
            other => panic!("the peer cannot paint {other:?}"),
        }
    }
}

impl Peer for Vello {
    fn paint(&mut self, primitives: &Primitives) -> &[u8] {
        self.context.reset();
        for run in primitives.chunk_by(|a, b| a.1 == b.1) {
            let clip = run[0].1;
            clip.iter()
                .for_each(|&clip| self.context.push_clip_rect(&to_rect(clip)));
            run.iter().for_each(|(primitive, _)| self.draw(primitive));
            clip.iter().for_each(|_| self.context.pop_clip());
        }
        self.context.flush();
        let settings = RasterizerSettings {
            render_mode: RenderMode::OptimizeSpeed,
            ..RasterizerSettings::default()
        };
        self.context
            .render_with(&mut self.frame, &mut self.resources, settings);
        self.frame.data_as_u8_slice()
    }
}

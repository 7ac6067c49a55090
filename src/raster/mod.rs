//! Scene to pixels, at any scale from 1 to 4.
//!
//! tiny-skia works out the coverage of each shape, and fontdue of each glyph, once: whole, at its own origin, and
//! without regard to colour. The glyphs of a line are joined into one mask. The masks are kept in a bounded cache, so a
//! frame is only row fills and blends, clipped as they are made. A backdrop's pixels are kept too. Every item is painted
//! every time; there is no damage tracking. The caches hold one scale at a time.

mod backdrops;
mod blend;
mod cache;
mod coverage;
mod ground;
mod mask;
mod pdf;
mod pictures;
mod scale;
#[cfg(test)]
mod tests;

pub(crate) use pdf::pdf;
pub(crate) use scale::Scale;

use crate::scene::backdrop;
use crate::scene::items::{Drawing, Item};
use crate::scene::shape::{Shape, Style};
use crate::scene::text::{self, Glyph, Line};
use crate::scene::{Color, Image, Point, Rect, Scene};
use backdrops::{Backdrops, Showing};
use cache::Cache;
use ground::Covers;
use image::ImageEncoder;
use mask::Joined;
use pictures::Enlargements;

/// A shape wider or taller than this on the frame is not cached: its visible part is worked out each time.
const LARGEST_CACHED: i32 = 2048;
const BAND_PIXELS: i32 = 1 << 21;
const SHAPE_BYTES: f64 = (6 << 20) as f64;
const GLYPH_BYTES: f64 = (2 << 20) as f64;
/// Taken from the other two.
const LINE_BYTES: usize = 2 << 20;
/// The most glyphs in a line that is kept whole.
const MOST_JOINED: usize = 200;
/// The largest picture that is exported. It takes 256 MB to paint.
pub(crate) const MOST_EXPORTED_PIXELS: f64 = 64e6;

/// Paints Scenes. Keep one between frames: its speed comes from its caches.
pub struct Renderer {
    frame: Image,
    scale: Scale,
    shapes: Cache<(Shape, Style)>,
    glyphs: Cache<Glyph>,
    /// Whole lines of text, by their serial numbers. Only a scale of 1 uses them.
    lines: Cache<u64>,
    enlargements: Enlargements,
    backdrops: Backdrops,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}

impl Renderer {
    /// A renderer with empty caches.
    pub fn new() -> Self {
        Self::for_frame(Rect::default(), Scale::ONE)
    }

    fn for_frame(area: Rect, scale: Scale) -> Self {
        // A mask is mostly its edges, which grow with the scale and not with its square.
        let growth = 2.0 * scale.factor() - 1.0;
        let lines = if scale == Scale::ONE { LINE_BYTES } else { 0 };
        Self {
            frame: Image::blank(area.w, area.h),
            scale,
            shapes: Cache::new((SHAPE_BYTES * growth) as usize - lines / 2),
            glyphs: Cache::new((GLYPH_BYTES * growth) as usize - lines / 2),
            lines: Cache::new(lines),
            enlargements: Enlargements::default(),
            backdrops: Backdrops::default(),
        }
    }

    /// Paints every item of `scene` and returns the frame.
    pub fn paint(&mut self, scene: &Scene) -> &Image {
        self.paint_at(scene, Scale::ONE)
    }

    /// Paints `scene` at `scale` times its size, with every outline, glyph and picture made anew at
    /// that size. The scale is held between 1 and 4, and changing it empties the caches.
    pub fn paint_scaled(&mut self, scene: &Scene, scale: f64) -> &Image {
        self.paint_at(scene, Scale::nearest(scale))
    }

    pub(crate) fn paint_at(&mut self, scene: &Scene, scale: Scale) -> &Image {
        let area = scale.rect(scene.area);
        if (area, scale) != (self.frame.area, self.scale) {
            // The old frame goes first, so that two large ones are never held at once.
            *self = Self::new();
            *self = Self::for_frame(area, scale);
        }
        let covers = Covers::of(&scene.items, scale);
        if scale == Scale::ONE {
            for (index, item) in scene.items.iter().enumerate() {
                self.paint_item(item, index, &covers);
            }
        } else {
            self.paint_in_bands(scene, &covers);
        }
        self.backdrops.sweep();
        &self.frame
    }

    /// Empties the caches of masks, backdrops and text layouts. What is painted stays the same.
    pub fn clear_caches(&mut self) {
        self.shapes.clear();
        self.glyphs.clear();
        self.lines.clear();
        self.enlargements = Enlargements::default();
        self.backdrops = Backdrops::default();
        backdrop::forget_all();
        text::forget_layouts();
    }

    /// The memory held by its masks and enlarged pictures. At a scale of 1 it never passes 8 MiB by more than one mask.
    pub fn cached_bytes(&self) -> usize {
        self.shapes.bytes() + self.glyphs.bytes() + self.lines.bytes() + self.enlargements.bytes()
    }

    fn paint_item(&mut self, item: &Item, index: usize, covers: &Covers) {
        let clip = item.clip;
        let bounds = item.bounds();
        let visible = bounds.intersection(clip);
        match &item.drawing {
            Drawing::Text { line, color, .. } => self.paint_line(line, item.at, clip, *color),
            _ if visible.is_empty() => {}
            Drawing::Shape {
                shape: Shape::Rect { .. },
                style: Style::Fill,
                color,
            } => covers.fill(&mut self.frame, index, visible, *color),
            Drawing::Shape {
                shape,
                style,
                color,
            } => self.paint_over(
                &(shape.clone(), *style),
                item.at,
                clip,
                *color,
                (covers, index),
            ),
            Drawing::Gradient { top, bottom, .. } => {
                blend::gradient(&mut self.frame, bounds, visible, *top, *bottom)
            }
            Drawing::Image { picture, source } => {
                let from = source.origin() + (visible.origin() - item.at);
                blend::copy(&mut self.frame, visible, &picture.image, from);
            }
            Drawing::Backdrop(backdrop) => {
                self.paint_backdrop((backdrop, item.at, visible), clip, |renderer, part| {
                    renderer.paint_item(part, 0, &Covers::default())
                })
            }
        }
    }

    /// A 4K frame does not fit the processor's cache, but a band of it does, so each pixel goes out to
    /// memory once however many items cover it.
    fn paint_in_bands(&mut self, scene: &Scene, covers: &Covers) {
        let whole = self.frame.area;
        let height = (BAND_PIXELS / whole.w.max(1)).max(1);
        let reach = |item: &Item| {
            let bounds = item.bounds();
            let margin = if matches!(item.drawing, Drawing::Text { .. }) {
                bounds.h
            } else {
                2
            };
            let reach = bounds.inset(-margin).intersection(item.clip);
            if reach.is_empty() {
                0..0
            } else {
                self.scale.length(reach.y)..self.scale.length(reach.bottom())
            }
        };
        let reaches: Vec<_> = scene.items.iter().map(reach).collect();
        for top in (0..whole.h).step_by(height as usize) {
            let band = Rect::new(0, top, whole.w, height);
            for (index, (item, reach)) in scene.items.iter().zip(&reaches).enumerate() {
                if reach.start < band.bottom() && reach.end > band.y {
                    self.paint_enlarged(item, index, covers, band);
                }
            }
        }
    }

    fn paint_enlarged(&mut self, item: &Item, index: usize, covers: &Covers, band: Rect) {
        let scale = self.scale;
        let at = scale.point(item.at);
        let clip = scale.rect(item.clip).intersection(band);
        let bounds = match item.drawing {
            Drawing::Shape {
                shape: Shape::Rect { .. },
                style: Style::Fill,
                ..
            } => scale.filled_rect(item.bounds()),
            _ => scale.rect(item.bounds()),
        };
        let visible = bounds.intersection(clip);
        match &item.drawing {
            Drawing::Text { line, color, .. } => {
                self.paint_glyphs(line.scaled_glyphs(scale.factor() as f32), at, clip, *color)
            }
            _ if visible.is_empty() => {}
            Drawing::Shape {
                shape: Shape::Rect { .. },
                style: Style::Fill,
                color,
            } => covers.fill(&mut self.frame, index, visible, *color),
            Drawing::Shape {
                shape,
                style,
                color,
            } => self.paint_over(
                &scale.shape(item.at, shape, *style),
                at,
                clip,
                *color,
                (covers, index),
            ),
            Drawing::Gradient { top, bottom, .. } => {
                blend::gradient(&mut self.frame, bounds, visible, *top, *bottom)
            }
            Drawing::Image { picture, source } => {
                let image = self.enlargements.get(picture, scale);
                let corner = scale.point(source.origin());
                let corner = Point::new(
                    corner.x.min(image.area.w - bounds.w),
                    corner.y.min(image.area.h - bounds.h),
                );
                blend::copy(
                    &mut self.frame,
                    visible,
                    image,
                    corner + (visible.origin() - at),
                );
            }
            Drawing::Backdrop(backdrop) => {
                self.paint_backdrop((backdrop, item.at, visible), item.clip, |renderer, part| {
                    renderer.paint_enlarged(part, 0, &Covers::default(), band)
                })
            }
        }
    }

    /// Copies its pixels if they were kept. Otherwise it paints the parts, and keeps the result.
    fn paint_backdrop(
        &mut self,
        showing: Showing,
        clip: Rect,
        paint_part: impl Fn(&mut Self, &Item),
    ) {
        if !self.backdrops.paint(&mut self.frame, showing) {
            let (backdrop, at, _) = showing;
            for part in backdrop
                .items
                .iter()
                .filter_map(|part| part.moved(at, clip))
            {
                paint_part(self, &part);
            }
            self.backdrops.keep(&self.frame, showing);
        }
    }

    /// Looking up a whole line is much quicker than looking up each of its glyphs.
    fn paint_line(&mut self, line: &Line, at: Point, clip: Rect, color: Color) {
        let stride = self.frame.area.w;
        let join = || {
            let mut joined = Joined::default();
            for &(offset, glyph) in &line.glyphs {
                let make = || coverage::of_glyph(glyph, self.scale).into_mask(stride);
                joined.add(self.glyphs.get(&glyph, make), offset);
            }
            joined.into_mask(stride)
        };
        let is_painted = line.bounds.w <= stride
            && line.glyphs.len() <= MOST_JOINED
            && self
                .lines
                .get(&line.serial, join)
                .paint_if_whole(&mut self.frame, at, clip, color);
        if !is_painted {
            self.paint_glyphs(line.glyphs.iter().copied(), at, clip, color);
        }
    }

    /// Swashes and accents reach past a line's box, so each glyph is clipped for itself.
    fn paint_glyphs(
        &mut self,
        glyphs: impl Iterator<Item = (Point, Glyph)>,
        at: Point,
        clip: Rect,
        color: Color,
    ) {
        let stride = self.frame.area.w;
        for (offset, glyph) in glyphs {
            let mask = self.glyphs.get(&glyph, || {
                coverage::of_glyph(glyph, self.scale).into_mask(stride)
            });
            mask.paint(&mut self.frame, at + offset, clip, color);
        }
    }

    /// Paints a shape. Of a large panel, it leaves out what the items after the one at `index` will hide.
    #[inline]
    fn paint_over(
        &mut self,
        key: &(Shape, Style),
        at: Point,
        clip: Rect,
        color: Color,
        (covers, index): (&Covers, usize),
    ) {
        let Some(middle) = ground::middle_of(&key.0, key.1, color) else {
            return self.paint_shape(key, at, clip, color);
        };
        let (corner, middle) = (middle.y, middle + at);
        let ends =
            [-corner, middle.h].map(|y| middle.part(0, y, middle.w, corner).intersection(clip));
        for end in ends.into_iter().filter(|end| !end.is_empty()) {
            self.paint_shape(key, at, end, color);
        }
        if middle.overlaps(clip) {
            covers.fill(&mut self.frame, index, middle.intersection(clip), color);
        }
    }

    fn paint_shape(&mut self, key: &(Shape, Style), at: Point, clip: Rect, color: Color) {
        // A shape that only catches clicks.
        if color.alpha() == 0 {
            return;
        }
        if let Some(mask) = self.shapes.find(key) {
            return mask.paint(&mut self.frame, at, clip, color);
        }
        let (shape, style) = key;
        let scale = self.scale.left_for(shape);
        let whole = scale.around(shape.bounds(*style));
        let stride = self.frame.area.w;
        let mask_of =
            |window: Rect| coverage::of_shape(shape, *style, scale, window).into_mask(stride);
        if whole.w.max(whole.h) > self.scale.length(LARGEST_CACHED) {
            mask_of(whole.intersection(clip.shifted(-at.x, -at.y))).paint(
                &mut self.frame,
                at,
                clip,
                color,
            );
        } else {
            self.shapes
                .get(key, || mask_of(whole))
                .paint(&mut self.frame, at, clip, color);
        }
    }
}

/// Paints a Scene once, with no cache to keep.
pub(crate) fn render(scene: &Scene) -> Image {
    render_scaled(scene, Scale::ONE)
}

pub(crate) fn render_scaled(scene: &Scene, scale: Scale) -> Image {
    let mut renderer = Renderer::new();
    renderer.paint_at(scene, scale);
    renderer.frame
}

/// The largest scale at which a Scene may be exported.
pub(crate) fn largest_export(scene: &Scene) -> Scale {
    let pixels = f64::from(scene.area.w) * f64::from(scene.area.h);
    Scale::nearest(((MOST_EXPORTED_PIXELS / pixels).sqrt() * 100.0).floor() / 100.0)
}

pub(crate) fn png(image: &Image) -> std::io::Result<Vec<u8>> {
    let mut file = Vec::new();
    image::codecs::png::PngEncoder::new(&mut file)
        .write_image(
            image.rgba(),
            image.width(),
            image.height(),
            image::ExtendedColorType::Rgba8,
        )
        .map_err(std::io::Error::other)?;
    Ok(file)
}

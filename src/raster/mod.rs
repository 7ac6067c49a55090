//! Scene to pixels.
//!
//! tiny-skia works out the coverage of each shape, and fontdue of each glyph, once: whole, at its own origin,
//! and without regard to colour. The masks are kept in a bounded cache, so a frame is only row fills and
//! blends, clipped as they are made. Every item is painted every time; there is no damage tracking.

mod blend;
mod cache;
mod coverage;
mod mask;
#[cfg(test)]
mod tests;

use crate::stage::scene::{Drawing, Item};
use crate::stage::shape::{Shape, Style};
use crate::stage::text::{self, Glyph};
use crate::stage::{Image, Scene};
use cache::Cache;
use image::ImageEncoder;

/// A shape wider or taller than this is not cached: only its visible part is worked out, each time.
const LARGEST_CACHED: i32 = 2048;

/// Paints Scenes. Keep one between frames: its speed comes from its caches.
pub struct Renderer {
    frame: Image,
    shapes: Cache<(Shape, Style)>,
    glyphs: Cache<Glyph>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}

impl Renderer {
    /// A renderer with empty caches.
    pub fn new() -> Self {
        Self {
            frame: Image::blank(0, 0),
            shapes: Cache::new(6 << 20),
            glyphs: Cache::new(2 << 20),
        }
    }

    /// Paints every item of `scene` and returns the frame.
    pub fn paint(&mut self, scene: &Scene) -> &Image {
        if self.frame.area != scene.area {
            self.frame = Image::blank(scene.area.w, scene.area.h);
        }
        scene.items.iter().for_each(|item| self.paint_item(item));
        &self.frame
    }

    /// Empties the caches of masks and of text layouts. What is painted stays the same.
    pub fn clear_caches(&mut self) {
        self.shapes.clear();
        self.glyphs.clear();
        text::forget_layouts();
    }

    /// The memory held by cached masks. It never passes 8 MiB by more than one mask.
    pub fn cached_bytes(&self) -> usize {
        self.shapes.bytes() + self.glyphs.bytes()
    }

    fn paint_item(&mut self, item: &Item) {
        let (frame, at, clip) = (&mut self.frame, item.at, item.clip);
        let bounds = item.bounds();
        let visible = bounds.intersection(clip);
        match &item.drawing {
            // Swashes and accents reach past a line's box, so each glyph is clipped for itself.
            Drawing::Text { line, color } => {
                for &(x, glyph) in &line.glyphs {
                    let mask = self.glyphs.get(&glyph, || coverage::of_glyph(glyph));
                    mask.paint(frame, at.shifted(x, 0), clip, *color);
                }
            }
            _ if visible.is_empty() => {}
            Drawing::Shape {
                shape: Shape::Rect { .. },
                style: Style::Fill,
                color,
            } => blend::rect(frame, visible, *color),
            Drawing::Shape {
                shape,
                style,
                color,
            } if bounds.w.max(bounds.h) > LARGEST_CACHED => {
                coverage::of_shape(shape, *style, visible.shifted(-at.x, -at.y))
                    .paint(frame, at, clip, *color);
            }
            Drawing::Shape {
                shape,
                style,
                color,
            } => {
                let whole = || coverage::of_shape(shape, *style, shape.bounds(*style));
                self.shapes
                    .get(&(shape.clone(), *style), whole)
                    .paint(frame, at, clip, *color);
            }
            Drawing::Gradient { top, bottom, .. } => {
                blend::gradient(frame, bounds, visible, *top, *bottom)
            }
            Drawing::Image { image, source } => {
                blend::copy(
                    frame,
                    visible,
                    image,
                    source.origin() + (visible.origin() - at),
                );
            }
        }
    }
}

/// Paints a Scene once, with no cache to keep.
pub(crate) fn render(scene: &Scene) -> Image {
    let mut renderer = Renderer::new();
    renderer.paint(scene);
    renderer.frame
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

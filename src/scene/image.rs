//! An opaque bitmap.

use super::{Color, Point, Rect};
use image::imageops::FilterType;
use image::{ImageBuffer, Rgba};

/// An opaque picture: a painted frame, or part of a Scene.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub(crate) area: Rect,
    /// Row by row. The bytes of each are red, green, blue and alpha in memory order.
    pub(crate) pixels: Vec<u32>,
}

impl Image {
    pub(crate) fn blank(w: i32, h: i32) -> Self {
        Self {
            area: Rect::new(0, 0, w, h),
            pixels: vec![u32::MAX; (w * h) as usize],
        }
    }

    pub(crate) fn from_fn(w: i32, h: i32, color_at: impl Fn(Point) -> Color) -> Self {
        let area = Rect::new(0, 0, w, h);
        Self {
            area,
            pixels: area
                .points()
                .map(|at| u32::from_ne_bytes(color_at(at).with_alpha(255).0))
                .collect(),
        }
    }

    pub(crate) fn color_at(&self, at: Point) -> Color {
        Color(self.pixels[(at.y * self.area.w + at.x) as usize].to_ne_bytes())
    }

    /// The mean colour of a part that lies inside the image.
    pub(crate) fn average(&self, part: Rect) -> Color {
        let mut sums = [0; 4];
        for y in part.y..part.bottom() {
            for pixel in &self.pixels[(y * self.area.w + part.x) as usize..][..part.w as usize] {
                sums.iter_mut()
                    .zip(pixel.to_ne_bytes())
                    .for_each(|(sum, value)| *sum += i32::from(value));
            }
        }
        let count = (part.w * part.h).max(1);
        Color(sums.map(|sum| ((sum + count / 2) / count) as u8))
    }

    /// A square image at a smaller size.
    pub(crate) fn reduced(&self, size: i32) -> Self {
        self.averaged(size, size)
    }

    /// The image at a smaller size, each pixel the mean of those that it covers. It is much quicker than resampling.
    pub(crate) fn averaged(&self, w: i32, h: i32) -> Self {
        let edges_of = |from: i32, to: i32| {
            Vec::from_iter((0..=to as usize).map(|index| index * from as usize / to as usize))
        };
        let (width, edges) = (self.area.w as usize, edges_of(self.area.w, w));
        let mut pixels = Vec::with_capacity((w * h) as usize);
        let mut columns = vec![[0u32; 4]; width];
        for rows in edges_of(self.area.h, h).windows(2) {
            // Whole rows are added up first, which the processor does many pixels at a time.
            columns.fill([0; 4]);
            for row in self.rgba()[4 * width * rows[0]..4 * width * rows[1]].chunks(4 * width) {
                for (sum, &value) in columns.as_flattened_mut().iter_mut().zip(row) {
                    *sum += u32::from(value);
                }
            }
            pixels.extend(edges.windows(2).map(|span| {
                let count = ((span[1] - span[0]) * (rows[1] - rows[0])).max(1) as u32;
                let add = |sums: [u32; 4], column: &[u32; 4]| {
                    std::array::from_fn(|channel| sums[channel] + column[channel])
                };
                let [red, green, blue, _] =
                    columns[span[0]..span[1]].iter().fold([count / 2; 4], add);
                u32::from_ne_bytes([
                    (red / count) as u8,
                    (green / count) as u8,
                    (blue / count) as u8,
                    255,
                ])
            }));
        }
        Self {
            area: Rect::new(0, 0, w, h),
            pixels,
        }
    }

    /// The image at any other size.
    pub(crate) fn resampled(&self, w: i32, h: i32) -> Self {
        // Halving first is quicker, and leaves no trace of fine stripes at the edges.
        if self.area.w == self.area.h && self.area.w >= 2 * w.max(h) {
            return self.reduced(self.area.w / 2).resampled(w, h);
        }
        let source = ImageBuffer::<Rgba<u8>, _>::from_raw(self.width(), self.height(), self.rgba());
        let source = source.expect("an image has a pixel for each place");
        let resized = image::imageops::resize(&source, w as u32, h as u32, FilterType::CatmullRom);
        Self::from_fn(w, h, |at| {
            Color(resized.get_pixel(at.x as u32, at.y as u32).0)
        })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.area.w as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.area.h as u32
    }

    /// Red, green, blue and alpha of each pixel, row by row.
    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Image({}x{})", self.area.w, self.area.h)
    }
}

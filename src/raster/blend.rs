//! Row fills, copies and the one blend that everything uses. All of it is integer arithmetic.

use crate::stage::{Color, Image, Point, Rect};

const EVEN_BYTES: u32 = 0x00FF_00FF;

/// A colour made ready to blend.
#[derive(Clone, Copy)]
pub struct Ink {
    solid: u32,
    /// The colour's opacity, from 0 to 256.
    pub opacity: u32,
}

/// Stretches 0..=255 to 0..=256, so that a shift can stand in for a division.
pub fn weight(coverage: u8) -> u32 {
    u32::from(coverage) + u32::from(coverage >> 7)
}

impl Ink {
    pub fn new(color: Color) -> Self {
        Self { solid: u32::from_ne_bytes(color.with_alpha(255).0), opacity: weight(color.alpha()) }
    }

    /// `weight` 256ths of this colour over a pixel, with all four channels in one multiplication.
    #[inline]
    pub fn over(self, pixel: u32, weight: u32) -> u32 {
        let spread = |value: u32| (u64::from(value) | u64::from(value) << 24) & 0x00FF_00FF_00FF_00FF;
        let (under, ink) = (spread(pixel), spread(self.solid));
        let mixed = ink.wrapping_sub(under).wrapping_mul(weight.into()).wrapping_add(under << 8) >> 8;
        let mixed = mixed & 0x00FF_00FF_00FF_00FF;
        (mixed | mixed >> 24) as u32
    }

    #[inline]
    pub fn fill(self, row: &mut [u32]) {
        if self.opacity == 256 {
            return row.fill(self.solid);
        }
        // The same sum as `over`, in a form that the compiler turns into vector code.
        let (even, odd) = ((self.solid & EVEN_BYTES) * self.opacity, (self.solid >> 8 & EVEN_BYTES) * self.opacity);
        let keep = 256 - self.opacity;
        for pixel in row {
            let low = ((*pixel & EVEN_BYTES) * keep + even) >> 8 & EVEN_BYTES;
            *pixel = low | ((*pixel >> 8 & EVEN_BYTES) * keep + odd) & !EVEN_BYTES;
        }
    }
}

fn rows(frame: &mut Image, area: Rect) -> impl Iterator<Item = &mut [u32]> {
    let stride = frame.area.w as usize;
    let band = &mut frame.pixels[area.y as usize * stride..area.bottom() as usize * stride];
    band.chunks_exact_mut(stride).map(move |row| &mut row[area.x as usize..area.right() as usize])
}

pub fn rect(frame: &mut Image, area: Rect, color: Color) {
    let ink = Ink::new(color);
    rows(frame, area).for_each(|row| ink.fill(row));
}

pub fn gradient(frame: &mut Image, whole: Rect, visible: Rect, top: Color, bottom: Color) {
    for (row, y) in rows(frame, visible).zip(visible.y - whole.y..) {
        Ink::new(top.between(bottom, 2 * y + 1, 2 * whole.h)).fill(row);
    }
}

pub fn copy(frame: &mut Image, area: Rect, image: &Image, from: Point) {
    for (row, y) in rows(frame, area).zip(from.y..) {
        row.copy_from_slice(&image.pixels[(y * image.area.w + from.x) as usize..][..row.len()]);
    }
}

//! Row fills, copies and the one blend that everything uses. All of it is integer arithmetic.

use crate::scene::{Color, Image, Point, Rect};
use bytemuck::cast;
use wide::{u8x16, u16x8};

/// The system copies with wider instructions than a portable fill may use, so long rows are copied from the first.
const SHORTEST_COPIED: usize = 64;

/// Four pixels, which is what one vector instruction holds on every platform.
pub type Quad = [u32; 4];

/// How much ink each pixel of a Quad takes, from 0 to 256, twice over: channels are blended two at a time.
#[derive(Clone, Copy)]
pub struct Weights([u16; 8]);

impl Weights {
    pub fn new(coverage: [u8; 4]) -> Self {
        Self(std::array::from_fn(|pair| weight(coverage[pair / 2])))
    }
}

/// Stretches 0..=255 to 0..=256, so that a shift can stand in for a division.
fn weight(coverage: u8) -> u16 {
    u16::from(coverage) + u16::from(coverage >> 7)
}

/// A colour made ready to blend.
#[derive(Clone, Copy)]
pub struct Ink {
    solid: u32,
    /// Four solid pixels.
    quad: u8x16,
    /// From 0 to 256.
    opacity: u16,
}

impl Ink {
    #[inline]
    pub fn new(color: Color) -> Self {
        let solid = u32::from_ne_bytes(color.with_alpha(255).0);
        Self {
            solid,
            // Below its highest level of optimisation, the compiler would write pixels that it knows one at a time.
            quad: std::hint::black_box(cast([solid; 4])),
            opacity: weight(color.alpha()),
        }
    }

    pub fn is_opaque(self) -> bool {
        self.opacity == 256
    }

    #[inline]
    pub fn blend(self, pixels: &mut Quad, weights: Weights) {
        if self.is_opaque() {
            self.blend_as::<true>(pixels, weights)
        } else {
            self.blend_as::<false>(pixels, weights)
        }
    }

    /// For a loop that has asked once whether the ink is opaque.
    #[inline]
    pub fn blend_as<const IS_OPAQUE: bool>(self, pixels: &mut Quad, Weights(weights): Weights) {
        let weights = u16x8::new(weights);
        self.mix(
            pixels,
            if IS_OPAQUE {
                weights
            } else {
                (weights * u16x8::splat(self.opacity)) >> 8u32
            },
        );
    }

    /// Most rows are short, and a call would cost as much as filling one.
    #[inline(always)]
    pub fn fill(self, row: &mut [u32]) {
        match row.len() {
            _ if self.opacity < 256 => self.tint(row),
            0 => {}
            length @ 1..4 => {
                (row[0], row[length / 2], row[length - 1]) = (self.solid, self.solid, self.solid)
            }
            4..8 => self.fill_ends::<1>(row),
            8..=16 => self.fill_ends::<2>(row),
            17..=32 => self.fill_ends::<4>(row),
            length => {
                for block in row.as_chunks_mut::<16>().0 {
                    self.fill_quads::<4>(block);
                }
                self.fill_quads::<4>(&mut row[length - 16..]);
            }
        }
    }

    #[inline(always)]
    fn fill_quads<const COUNT: usize>(self, row: &mut [u32]) {
        let quads = row[..4 * COUNT].as_chunks_mut::<4>().0;
        quads.fill_with(|| cast(self.quad));
    }

    /// Two blocks that overlap in the middle are quicker than a loop that counts out the pixels.
    #[inline(always)]
    fn fill_ends<const QUADS: usize>(self, row: &mut [u32]) {
        let last = row.len() - 4 * QUADS;
        self.fill_quads::<QUADS>(row);
        self.fill_quads::<QUADS>(&mut row[last..]);
    }

    #[inline(never)]
    fn tint(self, row: &mut [u32]) {
        let (quads, rest) = row.as_chunks_mut();
        quads
            .iter_mut()
            .for_each(|quad| self.mix(quad, u16x8::splat(self.opacity)));
        for pixel in rest {
            let mut quad = [*pixel; 4];
            self.mix(&mut quad, u16x8::splat(self.opacity));
            *pixel = quad[0];
        }
    }

    /// Even and odd bytes go separately, so that each has 16 bits to be multiplied in.
    #[inline]
    fn mix(self, pixels: &mut Quad, weights: u16x8) {
        let (under, ink, low): (u16x8, u16x8, _) =
            (cast(*pixels), cast(self.quad), u16x8::splat(0xFF));
        // Lanes wrap, so a negative change still gives the right sum.
        let even = ((ink & low) - (under & low)) * weights;
        let odd = ((ink >> 8u32) - (under >> 8u32)) * weights;
        let change: u8x16 = cast(even >> 8u32 | odd & !low);
        *pixels = cast(cast::<u16x8, u8x16>(under) + change);
    }
}

fn rows(frame: &mut Image, area: Rect) -> impl Iterator<Item = &mut [u32]> {
    let stride = frame.area.w as usize;
    let band = &mut frame.pixels[area.y as usize * stride..area.bottom() as usize * stride];
    band.chunks_exact_mut(stride)
        .map(move |row| &mut row[area.x as usize..area.right() as usize])
}

pub fn rect(frame: &mut Image, area: Rect, color: Color) {
    let ink = Ink::new(color);
    let (stride, width) = (frame.area.w as usize, area.w as usize);
    let first = area.y as usize * stride + area.x as usize;
    let starts = (0..area.h as usize).map(|y| first + y * stride);
    let pixels = &mut frame.pixels[..];
    // Every row has the same width, so the way to fill it is chosen once.
    match width {
        _ if ink.opacity < 256 => {
            starts.for_each(|start| ink.tint(&mut pixels[start..start + width]))
        }
        1 => starts.for_each(|start| pixels[start] = ink.solid),
        4..8 => starts.for_each(|start| ink.fill_ends::<1>(&mut pixels[start..start + width])),
        8..=16 => starts.for_each(|start| ink.fill_ends::<2>(&mut pixels[start..start + width])),
        17..=32 => starts.for_each(|start| ink.fill_ends::<4>(&mut pixels[start..start + width])),
        ..SHORTEST_COPIED => starts.for_each(|start| ink.fill(&mut pixels[start..start + width])),
        _ => {
            ink.fill(&mut pixels[first..first + width]);
            starts
                .skip(1)
                .for_each(|start| pixels.copy_within(first..first + width, start));
        }
    }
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

//! Resizes a frame: sharp at whole multiples, and bilinear between them.
//!
//! Gathering pixels along a row is the slow half, so each row of the source is widened once. A shown
//! row is then a mix of two widened ones, four pixels at a time. The benchmarks include this file.

use bytemuck::cast;
use wide::u16x8;

type Quad = [u32; 4];

/// Two neighbouring source pixels, and the weight of the second in 256ths.
#[derive(Clone, Copy)]
struct Sample {
    first: usize,
    weight: u16,
}

fn sample(index: usize, shown: usize, source: usize, is_sharp: bool) -> Sample {
    let centre = (2 * index.min(shown - 1) + 1) * source * 128 / shown;
    let position = if is_sharp {
        centre & !255
    } else {
        centre.saturating_sub(128)
    };
    Sample {
        first: position >> 8,
        weight: (position & 255) as u16,
    }
}

/// Even and odd bytes go separately, so that each has 16 bits to be multiplied in.
#[inline(always)]
fn mix(first: Quad, second: Quad, weights: u16x8) -> Quad {
    let first: u16x8 = cast(first);
    let second: u16x8 = cast(second);
    let low = u16x8::splat(0xFF);
    let rest = u16x8::splat(256) - weights;
    let even = (first & low) * rest + (second & low) * weights;
    let odd = (first >> 8u32) * rest + (second >> 8u32) * weights;
    cast(even >> 8u32 | odd & !low)
}

struct Widener<'a, F> {
    source: &'a [u32],
    convert: F,
    /// One row, with its last pixel twice.
    converted: Vec<u32>,
    columns: Vec<([u32; 4], u16x8)>,
}

impl<F: Fn(u32) -> u32> Widener<'_, F> {
    fn widen(&mut self, row: usize, into: &mut [Quad]) {
        let width = self.converted.len() - 1;
        let row = &self.source[(row * width).min(self.source.len() - width)..][..width];
        for (converted, &pixel) in self.converted.iter_mut().zip(row) {
            *converted = (self.convert)(pixel);
        }
        self.converted[width] = self.converted[width - 1];
        for (quad, (firsts, weights)) in into.iter_mut().zip(&self.columns) {
            let pair =
                |lane: usize| &self.converted[firsts[lane] as usize..firsts[lane] as usize + 2];
            let [a, b, c, d] = [pair(0), pair(1), pair(2), pair(3)];
            *quad = mix([a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]], *weights);
        }
    }
}

/// Fills `rows`, of which there are `height`, each `width` long.
pub fn resample<'a>(
    (source, source_width): (&[u32], usize),
    convert: impl Fn(u32) -> u32,
    (width, height): (usize, usize),
    rows: impl Iterator<Item = &'a mut [u32]>,
) {
    let source_height = source.len() / source_width;
    let is_sharp =
        width.is_multiple_of(source_width) && height == width / source_width * source_height;
    let column = |x: usize| {
        let samples: [Sample; 4] =
            std::array::from_fn(|lane| sample(x + lane, width, source_width, is_sharp));
        let weights = u16x8::new(std::array::from_fn(|half| samples[half / 2].weight));
        (samples.map(|sample| sample.first as u32), weights)
    };
    let columns: Vec<_> = (0..width).step_by(4).map(column).collect();
    let mut upper = vec![Quad::default(); columns.len()];
    let mut lower = upper.clone();
    let mut widener = Widener {
        source,
        convert,
        converted: vec![0; source_width + 1],
        columns,
    };
    let mut upper_row = None;
    for (y, row) in rows.enumerate() {
        let Sample { first, weight } = sample(y, height, source_height, is_sharp);
        if upper_row != Some(first) {
            if upper_row.map(|row| row + 1) == Some(first) {
                std::mem::swap(&mut upper, &mut lower);
            } else {
                widener.widen(first, &mut upper);
            }
            widener.widen(first + 1, &mut lower);
            upper_row = Some(first);
        }
        let weights = u16x8::splat(weight);
        let (quads, rest) = row.as_chunks_mut();
        for (quad, (&above, &below)) in quads.iter_mut().zip(upper.iter().zip(&lower)) {
            *quad = mix(above, below, weights);
        }
        let last = upper.len() - 1;
        rest.copy_from_slice(&mix(upper[last], lower[last], weights)[..rest.len()]);
    }
}

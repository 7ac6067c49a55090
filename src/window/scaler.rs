//! Copies the frame into a window's buffer on the CPU: sharp at whole multiples, and bilinear between them.

use super::viewport::Viewport;
use crate::stage::{Color, Image};

pub const BARS: Color = Color::BLACK;

/// softbuffer wants 0x00RRGGBB, but Weston shows black unless the top byte is set.
fn to_window(pixel: u32) -> u32 {
    let [red, green, blue, _] = pixel.to_ne_bytes();
    u32::from_be_bytes([0xFF, red, green, blue])
}

fn mix(first: u32, second: u32, weight: u32) -> u32 {
    let half = |shift: u32| {
        ((first >> shift & 0x00FF_00FF) * (256 - weight) + (second >> shift & 0x00FF_00FF) * weight)
            >> 8
            & 0x00FF_00FF
    };
    half(0) | half(8) << 8
}

/// For each shown pixel along one axis: the two source pixels, and the weight of the second in 256ths.
fn samples(shown: i32, source: i32, sharp: bool) -> Vec<(usize, usize, u32)> {
    let (shown, source) = (i64::from(shown), i64::from(source));
    let sample = |index: i64| {
        let centre = (2 * index + 1) * source * 128 / shown;
        let position = if sharp {
            centre & !255
        } else {
            (centre - 128).max(0)
        };
        (
            (position >> 8) as usize,
            ((position >> 8) + 1).min(source - 1) as usize,
            (position & 255) as u32,
        )
    };
    (0..shown).map(sample).collect()
}

/// Puts a frame that is already the size of the picture between the window's bars.
pub fn centre(frame: &Image, viewport: Viewport, buffer: &mut [u32], convert: impl Fn(u32) -> u32) {
    let picture = viewport.picture();
    let bar = convert(u32::from_ne_bytes(BARS.0));
    let mut rows = frame.pixels.chunks_exact(frame.area.w as usize);
    for (line, y) in buffer
        .chunks_exact_mut(viewport.window.width as usize)
        .zip(-picture.y..)
    {
        let row = if y < 0 {
            &[]
        } else {
            rows.next().unwrap_or_default()
        };
        let (left, rest) = line.split_at_mut(picture.x as usize);
        let (shown, right) = rest.split_at_mut(row.len());
        left.fill(bar);
        shown
            .iter_mut()
            .zip(row)
            .for_each(|(pixel, &painted)| *pixel = convert(painted));
        right.fill(bar);
    }
}

pub fn scale(frame: &Image, viewport: Viewport, buffer: &mut [u32]) {
    if viewport.fits(frame.area) {
        return centre(frame, viewport, buffer, to_window);
    }
    let (picture, sharp, stride) = (
        viewport.picture(),
        viewport.is_whole_multiple(frame.area),
        frame.area.w as usize,
    );
    let (columns, rows) = (
        samples(picture.w, frame.area.w, sharp),
        samples(picture.h, frame.area.h, sharp),
    );
    let bar = to_window(u32::from_ne_bytes(BARS.0));
    let mut between = vec![0; stride];
    for (line, y) in buffer
        .chunks_exact_mut(viewport.window.width as usize)
        .zip(-picture.y..)
    {
        let Some(&(upper, lower, weight)) = usize::try_from(y).ok().and_then(|y| rows.get(y))
        else {
            line.fill(bar);
            continue;
        };
        let (upper, lower) = (
            &frame.pixels[upper * stride..][..stride],
            &frame.pixels[lower * stride..][..stride],
        );
        between
            .iter_mut()
            .zip(upper.iter().zip(lower))
            .for_each(|(pixel, (&a, &b))| *pixel = to_window(mix(a, b, weight)));
        let (left, rest) = line.split_at_mut(picture.x as usize);
        let (shown, right) = rest.split_at_mut(picture.w as usize);
        left.fill(bar);
        right.fill(bar);
        shown
            .iter_mut()
            .zip(&columns)
            .for_each(|(pixel, &(a, b, weight))| *pixel = mix(between[a], between[b], weight));
    }
}

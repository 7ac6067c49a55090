//! Copies the frame into a window's buffer on the CPU, between its bars.

use super::resample::resample;
use super::viewport::Viewport;
use crate::scene::{Color, Image};

pub const BARS: Color = Color::BLACK;

/// softbuffer wants 0x00RRGGBB, but Weston shows black unless the top byte is set.
fn to_window(pixel: u32) -> u32 {
    let [red, green, blue, _] = pixel.to_ne_bytes();
    u32::from_be_bytes([0xFF, red, green, blue])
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
    let picture = viewport.picture();
    let stride = viewport.window.width as usize;
    let bar = to_window(u32::from_ne_bytes(BARS.0));
    let (above, rest) = buffer.split_at_mut(picture.y as usize * stride);
    let (beside, below) = rest.split_at_mut(picture.h as usize * stride);
    above.fill(bar);
    below.fill(bar);
    let rows = beside.chunks_exact_mut(stride).map(|line| {
        line[..picture.x as usize].fill(bar);
        line[picture.right() as usize..].fill(bar);
        &mut line[picture.x as usize..picture.right() as usize]
    });
    let source = (&*frame.pixels, frame.area.w as usize);
    resample(
        source,
        to_window,
        (picture.w as usize, picture.h as usize),
        rows,
    );
}

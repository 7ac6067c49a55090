//! Fits the mixer's sound to a device. Asked for another rate, macOS changes the hardware's or fails.

use crate::sound::{Frame, RATE};
use dasp_interpolate::linear::Linear;
use dasp_signal::Signal;

/// The mixer is asked for this many frames at a time, which is under three milliseconds.
const BATCH: usize = 128;

/// Returns what fills a buffer of a device that has this rate and this many channels.
pub fn to_device(
    rate: u32,
    channels: usize,
    mut mix: impl FnMut(&mut [Frame]) + Send,
) -> impl FnMut(&mut [f32]) + Send {
    let batches = std::iter::repeat_with(move || {
        let mut batch = [Frame::default(); BATCH];
        mix(&mut batch);
        batch
    });
    let frames = batches
        .flatten()
        .map(|frame| frame.map(|side| f32::from(side) / 32_768.0));
    let between = Linear::new([0.0; 2], [0.0; 2]);
    let mut signal =
        dasp_signal::from_iter(frames).from_hz_to_hz(between, RATE.into(), rate.into());
    move |samples| {
        for frame in samples.chunks_mut(channels.max(1)) {
            let [left, right] = signal.next();
            frame.fill(0.0);
            match frame {
                [first, second, ..] => (*first, *second) = (left, right),
                _ => frame.fill(left.midpoint(right)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_and_its_side_on_any_device() {
        for (rate, channels) in [(48_000, 2), (44_100, 2), (16_000, 1), (96_000, 6)] {
            let mut wave = (0..).map(|frame| if frame % 96 < 48 { 8000 } else { -8000 });
            let at_500_hertz =
                |frames: &mut [Frame]| frames.fill_with(|| [wave.next().unwrap(), 0]);
            let mut second = vec![1.0; rate as usize * channels];
            second
                .chunks_mut(441 * channels)
                .for_each(to_device(rate, channels, at_500_hertz));
            let left: Vec<f32> = second.iter().copied().step_by(channels).collect();
            let rises = left
                .windows(2)
                .filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0);
            assert_eq!(rises.count(), 500, "{rate}");
            let mut others = second.chunks(channels).flat_map(|frame| &frame[1..]);
            assert!(others.all(|&sample| sample == 0.0), "{channels}");
        }
    }
}

//! Sound through the default device of Windows or macOS, which convert from our rate to its own.

use super::{Failure, Shared};
use crate::sound::{Frame, RATE};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::convert::Infallible;
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// How often a playing stream is looked at, to stop it if it has gone silent.
const WATCH: Duration = Duration::from_millis(500);

/// Plays until something fails. The stream is opened anew after each silence, which also follows
/// the player to their headphones.
pub fn play(shared: &Arc<Shared>, on_connected: impl FnOnce()) -> Result<Infallible, Failure> {
    let mut on_connected = Some(on_connected);
    loop {
        let device = cpal::default_host()
            .default_output_device()
            .ok_or("no sound device")?;
        let config = cpal::StreamConfig {
            channels: 2,
            sample_rate: RATE,
            buffer_size: cpal::BufferSize::Default,
        };
        let (fail, failures) = mpsc::channel();
        let source = Arc::clone(shared);
        let mut frames: Vec<Frame> = Vec::new();
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            frames.resize(samples.len() / 2, Frame::default());
            source.fill(&mut frames);
            for (sample, &mixed) in samples.iter_mut().zip(frames.as_flattened()) {
                *sample = f32::from(mixed) / 32_768.0;
            }
        };
        let stream = device.build_output_stream(
            config,
            fill,
            move |error| _ = fail.send(error),
            Some(WATCH),
        )?;
        stream.pause()?;
        on_connected.take().into_iter().for_each(|report| report());
        shared.sleep_until_sound();
        stream.play()?;
        let mut was_idle = false;
        loop {
            match failures.recv_timeout(WATCH) {
                Ok(error) if error.kind() != cpal::ErrorKind::Xrun => return Err(error.into()),
                _ => {}
            }
            let is_idle = shared.mixer().is_idle();
            if is_idle && was_idle {
                break;
            }
            was_idle = is_idle;
        }
    }
}

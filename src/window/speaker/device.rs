//! Sound through the default device of Windows or macOS.

use super::{Failure, Shared, conversion};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::convert::Infallible;
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// How often a playing stream is looked at, to stop it if it has gone silent.
const WATCH: Duration = Duration::from_millis(500);

/// Plays until something fails. The stream is opened anew after each silence, and at once when
/// the player moves to another device, such as headphones.
pub fn play(shared: &Arc<Shared>, on_connected: impl FnOnce()) -> Result<Infallible, Failure> {
    let mut on_connected = Some(on_connected);
    loop {
        if on_connected.is_none() {
            shared.sleep_until_sound();
        }
        let device = cpal::default_host()
            .default_output_device()
            .ok_or("no sound device")?;
        let config = device.default_output_config()?.config();
        let (fail, failures) = mpsc::channel();
        let source = Arc::clone(shared);
        let mut fill =
            conversion::to_device(config.sample_rate, config.channels.into(), move |frames| {
                _ = source.fill(frames)
            });
        let stream = device.build_output_stream(
            config,
            move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| fill(samples),
            move |error| _ = fail.send(error),
            Some(WATCH),
        )?;
        if let Some(report) = on_connected.take() {
            report();
        }
        stream.play()?;
        let mut was_idle = false;
        loop {
            if let Ok(error) = failures.recv_timeout(WATCH) {
                match error.kind() {
                    // The stream goes on. On macOS it has followed the player by itself.
                    ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
                    ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable => break,
                    _ => return Err(error.into()),
                }
            }
            let is_idle = shared.mixer().is_idle();
            if is_idle && was_idle {
                break;
            }
            was_idle = is_idle;
        }
    }
}

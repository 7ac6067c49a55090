//! The real window: its event loop, real time, keys, letterboxing and the two presenters.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod app;
mod clipboard;
mod dialog;
mod display;
mod driver;
mod error;
pub mod icon;
mod keys;
mod legends;
mod presenter;
mod reader;
mod resample;
mod scaler;
mod screen;
mod speaker;
mod timings;
mod viewport;

pub use presenter::PresenterChoice;

use crate::desktop::{Error, Host};
use crate::script::Recorder;
use crate::ui::input::SpeakerState;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

pub struct Launch {
    pub presenter: PresenterChoice,
    /// Where the window's size is remembered.
    pub data_dir: Option<PathBuf>,
    pub warn: fn(&str),
}

/// What other threads tell the event loop.
enum AppEvent {
    Reader(accesskit_winit::WindowEvent),
    Speaker(SpeakerState),
    Dialog(dialog::Choice),
}

impl From<accesskit_winit::Event> for AppEvent {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Reader(event.window_event)
    }
}

/// Runs until the window is closed. `recorder` is called only once there is a display to record.
pub fn run(
    host: Host,
    launch: Launch,
    recorder: impl FnOnce() -> Result<Option<Recorder>, Error>,
) -> Result<(), Error> {
    let event_loop = display::connect(launch.warn)?;
    let mut app = app::App::new(
        driver::Driver::new(host, recorder()?),
        launch,
        event_loop.create_proxy(),
    );
    let ran = event_loop.run_app(&mut app);
    ran.map_err(|error| Error(format!("the window failed: {error}")))?;
    app.into_result()
}

/// Calls into a library that reports some failures by panicking, without the panic being printed.
fn quietly<T>(call: impl FnOnce() -> T) -> Option<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    panic::set_hook(hook);
    result.ok()
}

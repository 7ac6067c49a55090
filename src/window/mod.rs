//! The real window: its event loop, real time, keys, letterboxing and the two presenters.

mod app;
mod clock;
mod driver;
mod icon;
mod keys;
mod presenter;
mod scaler;
mod timings;
mod viewport;

pub use presenter::PresenterChoice;

use crate::script::{Error, Recorder, Session};
use std::panic::{self, AssertUnwindSafe};
use winit::event_loop::EventLoop;

const HEADLESS_HINT: &str = "To play without a window: glyphcade headless codes -e 'click start' -e 'shot frame.png'";
const X11_PACKAGES: &str = "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";

/// Runs until the window is closed. `recorder` is called only once there is a display to record.
pub fn run(
    session: Session,
    presenter: PresenterChoice,
    recorder: impl FnOnce() -> Result<Option<Recorder>, Error>,
    warn: fn(&str),
) -> Result<(), Error> {
    let event_loop = connect()?;
    let mut app = app::App::new(driver::Driver::new(session, recorder()?), presenter, warn);
    event_loop.run_app(&mut app).map_err(|error| Error(format!("the window failed: {error}")))?;
    app.finish()
}

fn connect() -> Result<EventLoop<()>, Error> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(Error(format!("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {HEADLESS_HINT}")));
    }
    // winit panics when libxkbcommon-x11 is missing, and returns an error for the other libraries.
    let cause = match quietly(EventLoop::new) {
        Some(Ok(event_loop)) => return Ok(event_loop),
        Some(Err(error)) if !error.to_string().to_lowercase().contains("librar") => {
            "cannot connect to the display".to_owned()
        }
        _ => format!("a system library is missing. On Debian or Ubuntu: apt install {X11_PACKAGES}"),
    };
    Err(Error(format!("{cause}. {HEADLESS_HINT}")))
}

/// Calls into a library that reports some failures by panicking, without the panic being printed.
fn quietly<T>(call: impl FnOnce() -> T) -> Option<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    panic::set_hook(hook);
    result.ok()
}

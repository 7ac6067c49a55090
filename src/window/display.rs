//! Connects to the desktop's display, or says why that cannot be done.

use super::error::WindowError;
use super::{AppEvent, quietly};
use crate::desktop::Error;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopBuilder};

const HEADLESS_HINT: &str =
    "To play without a window: glyphcade headless codes -e 'click start' -e 'shot frame.png'";

pub fn connect(warn: fn(&str)) -> Result<EventLoop<AppEvent>, Error> {
    let refuse = |cause: WindowError| Error(format!("{cause}. {HEADLESS_HINT}"));
    let mut builder = EventLoop::with_user_event();
    let display = choose_server(&mut builder, warn).map_err(refuse)?;
    // winit panics when libxkbcommon-x11 is missing, and returns an error for the other libraries.
    match quietly(|| builder.build()) {
        Some(Ok(event_loop)) => Ok(event_loop),
        Some(Err(error)) if !error.to_string().to_lowercase().contains("librar") => {
            Err(refuse(WindowError::NoConnection(display)))
        }
        _ => Err(refuse(WindowError::MissingLibrary)),
    }
}

/// Returns the display's name, for messages. winit allows one try, so Wayland is probed first.
#[cfg(all(unix, not(target_os = "macos")))]
fn choose_server(
    builder: &mut EventLoopBuilder<AppEvent>,
    warn: fn(&str),
) -> Result<String, WindowError> {
    use std::os::unix::net::UnixStream;
    use winit::platform::x11::EventLoopBuilderExtX11;

    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let described = |name: &str| {
        variable(name).map(|value| format!("the display ({name}={})", value.display()))
    };
    if let Some(inherited) = described("WAYLAND_SOCKET") {
        return Ok(inherited);
    }
    let x11 = described("DISPLAY");
    let (Some(socket), Some(wayland)) = (variable("WAYLAND_DISPLAY"), described("WAYLAND_DISPLAY"))
    else {
        return x11.ok_or(WindowError::NoDisplay);
    };
    let socket =
        std::path::PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(socket);
    match (UnixStream::connect(socket), x11) {
        (Ok(_), _) => Ok(wayland),
        (Err(error), None) => Err(WindowError::NoConnection(format!("{wayland}: {error}"))),
        (Err(error), Some(x11)) => {
            warn(&format!(
                "cannot connect to {wayland}: {error}. Using X11 instead"
            ));
            builder.with_x11();
            Ok(x11)
        }
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn choose_server(_: &mut EventLoopBuilder<AppEvent>, _: fn(&str)) -> Result<String, WindowError> {
    Ok("the display".to_owned())
}

/// winit 0.30 reports no dropped files on Wayland.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn reports_drops(event_loop: &ActiveEventLoop) -> bool {
    !winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(event_loop)
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub fn reports_drops(_: &ActiveEventLoop) -> bool {
    true
}

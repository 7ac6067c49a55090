//! Why a window cannot be opened or drawn in.

const X11_PACKAGES: &str = "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    #[cfg(all(unix, not(target_os = "macos")))]
    NoDisplay,
    #[error("cannot connect to {0}")]
    NoConnection(String),
    #[error("a system library is missing. On Debian or Ubuntu: apt install {X11_PACKAGES}")]
    MissingLibrary,
    #[error("cannot open a window: {0}")]
    CannotOpen(#[from] winit::error::OsError),
    #[error(
        "no graphics adapter can be used ({0}). Install mesa-vulkan-drivers, or use --presenter software"
    )]
    NoAdapter(DrawError),
    #[error("cannot draw in the window: {0}")]
    CannotDraw(#[from] DrawError),
    #[error("the recording is incomplete: {0}")]
    Recording(std::io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    /// After any of the others, the next frame may well succeed.
    #[error("the driver failed")]
    Driver,
    #[error(transparent)]
    Pixels(#[from] pixels::Error),
    #[error(transparent)]
    Texture(#[from] pixels::TextureError),
    #[error(transparent)]
    Software(#[from] softbuffer::SoftBufferError),
}

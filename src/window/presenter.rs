//! Shows a frame: through pixels on a graphics adapter, or through softbuffer with none.

use super::viewport::Viewport;
use super::{quietly, scaler};
use crate::stage::{FRAME, Image};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PresenterChoice {
    /// pixels where there is a graphics adapter, else software
    #[default]
    Auto,
    /// Vulkan, Metal, Direct3D or OpenGL, through the pixels crate
    Pixels,
    /// No graphics adapter, through the softbuffer crate
    Software,
}

pub enum Presenter {
    /// With the size that its surface has.
    Pixels(Box<Pixels<'static>>, Option<Viewport>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, String> {
        match choice {
            PresenterChoice::Auto => Self::pixels(window).or_else(|_| Self::software(window)),
            PresenterChoice::Software => Self::software(window),
            PresenterChoice::Pixels => Self::pixels(window).map_err(|cause| {
                format!("no graphics adapter can be used ({cause}). Install mesa-vulkan-drivers, or use --presenter software")
            }),
        }
    }

    fn pixels(window: &Arc<Window>) -> Result<Self, String> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        let built = quietly(|| PixelsBuilder::new(FRAME.w as u32, FRAME.h as u32, surface).build());
        let pixels = built.ok_or("the driver failed")?.map_err(|error| error.to_string())?;
        Ok(Self::Pixels(Box::new(pixels), None))
    }

    fn software(window: &Arc<Window>) -> Result<Self, String> {
        let context = softbuffer::Context::new(Arc::clone(window));
        let surface = context.and_then(|context| softbuffer::Surface::new(&context, Arc::clone(window)));
        surface.map(Self::Software).map_err(|error| format!("cannot draw in the window: {error}"))
    }

    pub fn present(&mut self, frame: &Image, viewport: Viewport) -> Result<(), String> {
        let size = viewport.window;
        match self {
            Self::Pixels(pixels, sized_for) => {
                if *sized_for != Some(viewport) {
                    // Fill is not exact at 1:1, and the other mode crops a small window. A mode takes effect on resizing.
                    let mode = if viewport.is_whole_multiple() { ScalingMode::PixelPerfect } else { ScalingMode::Fill };
                    pixels.set_scaling_mode(mode);
                    pixels.resize_surface(size.width, size.height).map_err(|error| error.to_string())?;
                    *sized_for = Some(viewport);
                }
                pixels.frame_mut().copy_from_slice(frame.rgba());
                pixels.render().map_err(|error| error.to_string())
            }
            Self::Software(surface) => {
                let side = |length: u32| NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN);
                let shown = surface.resize(side(size.width), side(size.height)).and_then(|()| {
                    let mut buffer = surface.buffer_mut()?;
                    scaler::scale(frame, viewport, &mut buffer);
                    buffer.present()
                });
                shown.map_err(|error| error.to_string())
            }
        }
    }
}

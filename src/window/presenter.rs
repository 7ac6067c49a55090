//! Shows a frame: through pixels on a graphics adapter, or through softbuffer with none.

use super::error::{DrawError, WindowError};
use super::viewport::Viewport;
use super::{quietly, scaler};
use crate::scene::{FRAME, Image, Rect};
use pixels::wgpu::{DeviceType, PowerPreference, RequestAdapterOptions};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PresenterChoice {
    /// pixels where there is a graphics card, else software
    #[default]
    Auto,
    /// Vulkan, Metal, Direct3D or OpenGL, through the pixels crate
    Pixels,
    /// No graphics adapter, through the softbuffer crate
    Software,
}

pub enum Presenter {
    /// With the window and the frame that it is sized for.
    Pixels(Box<Pixels<'static>>, Option<(Viewport, Rect)>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, WindowError> {
        match choice {
            PresenterChoice::Auto => {
                // Mesa's stand-in for a graphics card is several times slower than drawing directly.
                let on_a_card = Self::pixels(window)
                    .ok()
                    .filter(|presenter| !presenter.emulates_a_card());
                on_a_card.map_or_else(|| Self::software(window), Ok)
            }
            PresenterChoice::Software => Self::software(window),
            PresenterChoice::Pixels => Self::pixels(window).map_err(WindowError::NoAdapter),
        }
    }

    fn pixels(window: &Arc<Window>) -> Result<Self, DrawError> {
        let size = window.inner_size();
        let surface =
            SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        // One textured rectangle is no reason to wake a laptop's second card.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let options = RequestAdapterOptions {
            power_preference,
            ..RequestAdapterOptions::default()
        };
        let builder = PixelsBuilder::new(FRAME.w as u32, FRAME.h as u32, surface);
        let built = quietly(|| builder.request_adapter_options(options).build());
        let pixels = built.ok_or(DrawError::Driver)??;
        Ok(Self::Pixels(Box::new(pixels), None))
    }

    fn software(window: &Arc<Window>) -> Result<Self, WindowError> {
        let context = softbuffer::Context::new(Arc::clone(window));
        let surface =
            context.and_then(|context| softbuffer::Surface::new(&context, Arc::clone(window)));
        Ok(Self::Software(surface.map_err(DrawError::from)?))
    }

    fn emulates_a_card(&self) -> bool {
        matches!(self, Self::Pixels(pixels, _) if pixels.adapter().get_info().device_type == DeviceType::Cpu)
    }

    pub fn uses_adapter(&self) -> bool {
        matches!(self, Self::Pixels(..))
    }

    pub fn present(&mut self, frame: &Image, viewport: Viewport) -> Result<(), DrawError> {
        // wgpu panics when presenting or configuring a surface fails.
        let shown = quietly(|| self.show(frame, viewport));
        shown.ok_or(DrawError::Driver)?
    }

    fn show(&mut self, frame: &Image, viewport: Viewport) -> Result<(), DrawError> {
        let size = viewport.window;
        match self {
            Self::Pixels(pixels, sized_for) => {
                // A sharp frame may have an odd size, which pixels would centre between two pixels.
                let fills_window = frame.area != FRAME && viewport.fits(frame.area);
                if *sized_for != Some((viewport, frame.area)) {
                    // Fill is not exact at 1:1, and the other mode crops a small window. A mode takes effect on resizing.
                    let mode = if viewport.is_whole_multiple(frame.area) {
                        ScalingMode::PixelPerfect
                    } else {
                        ScalingMode::Fill
                    };
                    let (width, height) = if fills_window {
                        size.into()
                    } else {
                        (frame.width(), frame.height())
                    };
                    pixels.set_scaling_mode(mode);
                    if (pixels.texture().width(), pixels.texture().height()) != (width, height) {
                        pixels.resize_buffer(width, height)?;
                    }
                    pixels.resize_surface(size.width, size.height)?;
                    *sized_for = Some((viewport, frame.area));
                }
                if fills_window {
                    let buffer = bytemuck::try_cast_slice_mut(pixels.frame_mut())
                        .map_err(|_| DrawError::Driver)?;
                    scaler::centre(frame, viewport, buffer, |pixel| pixel);
                } else {
                    pixels.frame_mut().copy_from_slice(frame.rgba());
                }
                Ok(pixels.render()?)
            }
            Self::Software(surface) => {
                let side = |length: u32| NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN);
                surface.resize(side(size.width), side(size.height))?;
                let mut buffer = surface.buffer_mut()?;
                scaler::scale(frame, viewport, &mut buffer);
                Ok(buffer.present()?)
            }
        }
    }
}

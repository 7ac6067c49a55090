//! The window itself: its size, what it shows, and recovering when a frame cannot be shown.

use super::error::{DrawError, WindowError};
use super::presenter::{Presenter, PresenterChoice};
use super::reader::Reader;
use super::timings::Timings;
use super::viewport::{self, Viewport};
use super::{AppEvent, icon};
use crate::desktop::Host;
use crate::disk::placement::Placement;
use crate::raster::Scale;
use crate::scene::{Rect, Scene};
use crate::store::Sharpness;
use crate::ui::input::WindowSize;
use accesskit_winit::Adapter;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::monitor::MonitorHandle;
use winit::window::{CursorIcon, Fullscreen, Window};

/// Presenting fails now and then in a resize. This many failures in a row mean a lost adapter.
const MOST_FAILED_FRAMES: u32 = 30;

/// While an edge is dragged the classic frame is enlarged, since each new scale costs a cold redraw.
const SETTLING: Duration = Duration::from_millis(150);

pub struct Screen {
    // Declared first, so that it is dropped before the window that it draws on.
    presenter: Option<Presenter>,
    pub reader: Reader,
    window: Arc<Window>,
    shown: Option<(Scene, Scale)>,
    /// The size in pixels, and when it last changed if that was a moment ago.
    pixels: PhysicalSize<u32>,
    resized_at: Option<Instant>,
    reported_size: WindowSize,
    cursor: CursorIcon,
    typing_area: Option<Rect>,
    failed_frames: u32,
    remembered: Option<Placement>,
    /// The size that it was asked to open at, and its latest when not full screen.
    opening_size: LogicalSize<u32>,
    size: LogicalSize<u32>,
}

fn opening_size(
    scale_factor: f64,
    monitor: Option<&MonitorHandle>,
    remembered: Option<Placement>,
) -> LogicalSize<f64> {
    let wanted =
        remembered.map(|placement| LogicalSize::new(placement.width, placement.height).cast());
    viewport::opening_size(
        scale_factor,
        monitor.map(MonitorHandle::size).unwrap_or_default(),
        wanted,
    )
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        choice: PresenterChoice,
        remembered: Option<Placement>,
        proxy: EventLoopProxy<AppEvent>,
    ) -> Result<Self, WindowError> {
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let scale_factor = monitor.as_ref().map_or(1.0, MonitorHandle::scale_factor);
        let size = opening_size(scale_factor, monitor.as_ref(), remembered);
        let is_full_screen = remembered.is_some_and(|placement| placement.full_screen);
        let attributes = Window::default_attributes()
            .with_title("Glyphcade")
            .with_window_icon(icon::icon())
            .with_inner_size(size)
            // AccessKit can only be given a window that has not been seen yet.
            .with_visible(false)
            .with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        // This sets the Wayland application id as well as the X11 class.
        #[cfg(all(unix, not(target_os = "macos")))]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes,
            "glyphcade",
            "glyphcade",
        );
        let window = event_loop.create_window(attributes)?;
        let reader = Reader::new(Adapter::with_event_loop_proxy(event_loop, &window, proxy));
        window.set_visible(true);
        let window = Arc::new(window);
        Ok(Self {
            presenter: Some(Presenter::new(&window, choice)?),
            reader,
            pixels: window.inner_size(),
            resized_at: None,
            reported_size: WindowSize::default(),
            window,
            shown: None,
            cursor: CursorIcon::Default,
            typing_area: None,
            failed_frames: 0,
            remembered,
            opening_size: size.cast(),
            size: size.cast(),
        })
    }

    pub fn viewport(&self) -> Option<Viewport> {
        Viewport::new(self.window.inner_size())
    }

    /// Wayland rounds a monitor's scale up, and tells the true one only to a window that is open.
    pub fn correct_opening_size(&mut self, scale_factor: f64) {
        let monitor = self
            .window
            .current_monitor()
            .or_else(|| self.window.available_monitors().next());
        let size = opening_size(scale_factor, monitor.as_ref(), self.remembered);
        let is_untouched = self.size == self.opening_size && self.window.fullscreen().is_none();
        if is_untouched && size.cast() != self.opening_size {
            self.opening_size = size.cast();
            self.size = size.cast();
            let _ = self.window.request_inner_size(size);
        }
        self.forget_frame();
    }

    pub fn observe(&mut self, event: &WindowEvent) {
        self.reader.observe(&self.window, event);
    }

    /// Whether the window is large, if that has changed since this was last asked.
    pub fn new_size(&mut self) -> Option<WindowSize> {
        let size = Viewport::new(self.pixels)?.size();
        (std::mem::replace(&mut self.reported_size, size) != size).then_some(size)
    }

    fn scale(&self, host: &Host) -> Scale {
        let is_sharp = host.arcade.picture() == Sharpness::Sharp && self.resized_at.is_none();
        let viewport = Viewport::new(self.pixels).filter(|_| is_sharp);
        viewport.map_or(Scale::ONE, |viewport| Scale::nearest(viewport.scale()))
    }

    pub fn resized(&mut self, size: PhysicalSize<u32>) {
        if std::mem::replace(&mut self.pixels, size) != size {
            self.resized_at = Some(Instant::now());
        }
        if self.window.fullscreen().is_none() && Viewport::new(size).is_some() {
            self.size = size.to_logical(self.window.scale_factor());
        }
        self.forget_frame();
    }

    pub fn toggle_full_screen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window
            .set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    /// The placement to remember, if the player has changed it since this was last asked.
    pub fn new_placement(&mut self) -> Option<Placement> {
        let windowed = |size: LogicalSize<u32>| Placement {
            width: size.width,
            height: size.height,
            full_screen: false,
        };
        let placement = Placement {
            full_screen: self.window.fullscreen().is_some(),
            ..windowed(self.size)
        };
        if placement == self.remembered.unwrap_or(windowed(self.opening_size)) {
            return None;
        }
        self.remembered = Some(placement);
        self.remembered
    }

    pub fn forget_frame(&mut self) {
        self.shown = None;
    }

    /// After a failure Wayland sends no more redraws until a frame is shown, so the next try is timed.
    pub fn needs_retry(&self) -> bool {
        self.failed_frames > 0
    }

    pub fn needs_waking(&self) -> bool {
        self.needs_retry() || self.resized_at.is_some()
    }

    /// Brings the cursor, input method and screen reader up to date, and asks for any redraw needed.
    pub fn follow(&mut self, host: &mut Host) {
        self.resized_at.take_if(|at| at.elapsed() >= SETTLING);
        let scale = self.scale(host);
        let is_shown = matches!(&self.shown, Some(shown) if shown.1 == scale && shown.0 == *host.arcade.scene());
        if !is_shown && !self.needs_retry() {
            self.window.request_redraw();
        }
        if let Some(viewport) = Viewport::new(self.pixels) {
            self.reader.follow(&mut host.arcade, viewport);
        }
        let cursor = if host.arcade.is_over_target() {
            CursorIcon::Pointer
        } else {
            CursorIcon::Default
        };
        if cursor != self.cursor {
            self.cursor = cursor;
            self.window.set_cursor(cursor);
        }
        let typing_area = host
            .arcade
            .typing_area()
            .zip(self.viewport())
            .map(|(area, viewport)| viewport.to_window(area));
        if typing_area.is_some() != self.typing_area.is_some() {
            self.window.set_ime_allowed(typing_area.is_some());
        }
        if let Some(area) = typing_area.filter(|_| typing_area != self.typing_area) {
            self.window.set_ime_cursor_area(
                PhysicalPosition::new(area.x, area.y),
                PhysicalSize::new(area.w, area.h),
            );
        }
        self.typing_area = typing_area;
    }

    pub fn redraw(
        &mut self,
        host: &mut Host,
        timings: &mut Timings,
        warn: fn(&str),
    ) -> Result<(), WindowError> {
        let scale = self.scale(host);
        self.shown = Some((host.arcade.scene().clone(), scale));
        let (Some(viewport), Some(presenter)) = (self.viewport(), &mut self.presenter) else {
            self.failed_frames = 0;
            return Ok(());
        };
        let frame = host.frame(scale);
        self.window.pre_present_notify();
        match timings.time(|| presenter.present(frame, viewport)) {
            Ok(()) => self.failed_frames = 0,
            Err(failure)
                if !matches!(failure, DrawError::Driver)
                    && self.failed_frames < MOST_FAILED_FRAMES =>
            {
                self.failed_frames += 1
            }
            Err(failure) if presenter.uses_adapter() => {
                warn(&format!(
                    "the graphics adapter failed ({failure}), so the processor draws the window now"
                ));
                // The old surface must be gone before the window can have another.
                let broken = self.presenter.take();
                super::quietly(|| drop(broken));
                self.presenter = Some(Presenter::new(&self.window, PresenterChoice::Software)?);
                self.failed_frames = 1;
            }
            Err(failure) => return Err(failure.into()),
        }
        Ok(())
    }
}

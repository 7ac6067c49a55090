//! The event loop. It redraws only when the Scene has changed, and sleeps whenever nothing moves.

use super::driver::Driver;
use super::presenter::{Presenter, PresenterChoice};
use super::timings::Timings;
use super::viewport::{self, Viewport};
use super::{icon, keys};
use crate::script::Error;
use crate::stage::{FRAME, Input, Key, Point, Scene};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::{ElementState, KeyEvent, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::{CursorIcon, Fullscreen, Window, WindowAttributes, WindowId};

/// Presenting fails now and then in the middle of a resize. This many failures in a row mean a lost adapter.
const MOST_FAILED_FRAMES: u32 = 60;
const OFF_THE_FRAME: Point = Point::new(-1, -1);

struct Screen {
    // Declared first, so that it is dropped before the window that it draws on.
    presenter: Presenter,
    window: Arc<Window>,
    shown: Option<Scene>,
    cursor: CursorIcon,
    failed_frames: u32,
}

pub struct App {
    driver: Driver,
    choice: PresenterChoice,
    warn: fn(&str),
    began: Instant,
    screen: Option<Screen>,
    /// In the window's pixels, so that it stays true across a resize.
    pointer: Option<PhysicalPosition<f64>>,
    finger: Option<u64>,
    modifiers: ModifiersState,
    failure: Option<String>,
    timings: Timings,
}

impl App {
    pub fn new(driver: Driver, choice: PresenterChoice, warn: fn(&str)) -> Self {
        let (began, modifiers) = (Instant::now(), ModifiersState::empty());
        Self {
            driver,
            choice,
            warn,
            began,
            screen: None,
            pointer: None,
            finger: None,
            modifiers,
            failure: None,
            timings: Timings::default(),
        }
    }

    pub fn finish(self) -> Result<(), Error> {
        self.timings.report().iter().for_each(|report| (self.warn)(report));
        let recorded = self.driver.finish().map_err(|error| Error(format!("the recording is incomplete: {error}")));
        self.failure.map_or(recorded, |failure| Err(Error(failure)))
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn input(&mut self, input: Input) {
        self.driver.input(self.now(), input);
    }

    fn pointer_input(&mut self, kind: fn(Point) -> Input) {
        let viewport = self.screen.as_ref().and_then(|screen| Viewport::new(screen.window.inner_size()));
        self.input(kind(viewport.zip(self.pointer).map_or(OFF_THE_FRAME, |(viewport, at)| viewport.to_frame(at))));
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let is_for_the_system =
            self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER);
        match (event.state, keys::key_of(code)) {
            (ElementState::Pressed, _) if event.repeat || is_for_the_system => {}
            (ElementState::Pressed, None) if code == KeyCode::F11 => {
                if let Some(Screen { window, .. }) = &self.screen {
                    window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
                }
            }
            (ElementState::Pressed, Some(Key::Tab)) if self.modifiers.shift_key() => {
                // Shift may go up before Tab does, so this key is let go at once.
                self.input(Input::Down(Key::BackTab));
                self.input(Input::Up(Key::BackTab));
            }
            (ElementState::Pressed, Some(key)) => self.input(Input::Down(key)),
            (ElementState::Released, Some(key)) => self.input(Input::Up(key)),
            (_, None) => {}
        }
    }

    /// The first finger down acts as the pointer.
    fn touch(&mut self, touch: Touch) {
        if *self.finger.get_or_insert(touch.id) != touch.id {
            return;
        }
        self.pointer = (touch.phase != TouchPhase::Cancelled).then_some(touch.location);
        self.pointer_input(Input::Move);
        match touch.phase {
            TouchPhase::Started => self.pointer_input(Input::Press),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                self.pointer_input(Input::Release);
            }
        }
    }

    fn redraw(&mut self) -> Result<(), String> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        screen.shown = Some(self.driver.session.arcade.scene().clone());
        let Some(viewport) = Viewport::new(screen.window.inner_size()) else { return Ok(()) };
        let frame = self.driver.session.frame();
        screen.window.pre_present_notify();
        match self.timings.time(|| screen.presenter.present(frame, viewport)) {
            Ok(()) => screen.failed_frames = 0,
            Err(_) if screen.failed_frames < MOST_FAILED_FRAMES => {
                (screen.shown, screen.failed_frames) = (None, screen.failed_frames + 1)
            }
            Err(_) if self.choice == PresenterChoice::Auto => {
                self.choice = PresenterChoice::Software;
                (screen.presenter, screen.shown, screen.failed_frames) =
                    (Presenter::new(&screen.window, self.choice)?, None, 0);
            }
            Err(cause) => return Err(format!("cannot draw in the window: {cause}")),
        }
        Ok(())
    }

    fn open_screen(&self, event_loop: &ActiveEventLoop) -> Result<Screen, String> {
        let window = event_loop
            .create_window(attributes(event_loop))
            .map_err(|error| format!("cannot open a window: {error}"))?;
        let window = Arc::new(window);
        let presenter = Presenter::new(&window, self.choice)?;
        Ok(Screen { presenter, window, shown: None, cursor: CursorIcon::Default, failed_frames: 0 })
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: String) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

fn attributes(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let stretch = monitor.map_or(1.0, |monitor| {
        viewport::opening_scale(monitor.scale_factor(), monitor.size()) / monitor.scale_factor()
    });
    let attributes = Window::default_attributes()
        .with_title("Glyphcade")
        .with_window_icon(icon::icon())
        .with_inner_size(LogicalSize::new(f64::from(FRAME.w) * stretch, f64::from(FRAME.h) * stretch));
    // This sets the Wayland application id as well as the X11 class.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "glyphcade", "glyphcade");
    attributes
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match self.open_screen(event_loop) {
                Ok(screen) => self.screen = Some(screen),
                Err(failure) => self.fail(event_loop, failure),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                self.redraw().unwrap_or_else(|failure| self.fail(event_loop, failure));
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => {
                self.screen.iter_mut().for_each(|screen| screen.shown = None)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(position);
                self.pointer_input(Input::Move);
            }
            WindowEvent::CursorLeft { .. } => self.input(Input::Move(OFF_THE_FRAME)),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.pointer_input(if state.is_pressed() { Input::Press } else { Input::Release });
            }
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // X11 makes up presses for the keys that are down when the focus comes back.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::Focused(has_focus) => self.input(if has_focus { Input::Focus } else { Input::Blur }),
            WindowEvent::DroppedFile(path) => self.driver.drop_file(self.now(), &path),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.driver.advance(self.now());
        let session = &mut self.driver.session;
        session.take_warnings().iter().for_each(|warning| (self.warn)(warning));
        if session.is_closed() {
            return event_loop.exit();
        }
        if let Some(screen) = &mut self.screen {
            if screen.shown.as_ref() != Some(session.arcade.scene()) {
                screen.window.request_redraw();
            }
            let cursor = if session.arcade.is_over_target() { CursorIcon::Pointer } else { CursorIcon::Default };
            if std::mem::replace(&mut screen.cursor, cursor) != cursor {
                screen.window.set_cursor(cursor);
            }
        }
        event_loop.set_control_flow(
            self.driver.next_wake().map_or(ControlFlow::Wait, |at| ControlFlow::WaitUntil(self.began + at)),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the connection to the display is still open.
        self.screen = None;
    }
}

//! The event loop. It redraws only when the Scene has changed, and sleeps whenever nothing moves.

use super::clipboard::Clipboard;
use super::dialog::{self, Choice};
use super::driver::Driver;
use super::error::WindowError;
use super::keys::Keys;
use super::screen::Screen;
use super::speaker::Speaker;
use super::timings::Timings;
use super::{AppEvent, Launch, display};
use crate::desktop::Error;
use crate::disk::placement;
use crate::scene::Point;
use crate::ui::Input;
use crate::ui::device::Fact;
use crate::ui::input::{Contact, FingerId};
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::keyboard::NamedKey;
use winit::window::WindowId;

const PIXELS_A_NOTCH: f64 = 80.0;
const OFF_THE_FRAME: Point = Point::new(-1, -1);
const RETRY_DELAY: Duration = Duration::from_millis(16);
/// A change of scale after this is a move to another monitor, and not news about the first.
const OPENING: Duration = Duration::from_secs(3);

pub struct App {
    driver: Driver,
    launch: Launch,
    proxy: EventLoopProxy<AppEvent>,
    speaker: Speaker,
    began: Instant,
    screen: Option<Screen>,
    /// In the window's pixels, so that it stays true across a resize.
    pointer: Option<PhysicalPosition<f64>>,
    keys: Keys,
    clipboard: Clipboard,
    is_dialog_open: bool,
    /// Part of a notch of the wheel.
    scrolled: f64,
    failure: Option<WindowError>,
    timings: Timings,
}

impl App {
    pub fn new(driver: Driver, launch: Launch, proxy: EventLoopProxy<AppEvent>) -> Self {
        let messenger = proxy.clone();
        Self {
            driver,
            launch,
            proxy,
            speaker: Speaker::open(move |state| _ = messenger.send_event(AppEvent::Speaker(state))),
            began: Instant::now(),
            screen: None,
            pointer: None,
            keys: Keys::default(),
            clipboard: Clipboard::default(),
            is_dialog_open: false,
            scrolled: 0.0,
            failure: None,
            timings: Timings::default(),
        }
    }

    pub fn into_result(self) -> Result<(), Error> {
        self.failure
            .map_or(Ok(()), |failure| Err(Error(failure.to_string())))
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn input(&mut self, input: Input) {
        self.driver.input(self.now(), input);
        // A sound does not wait for the frame that goes with it.
        self.sound();
    }

    fn sound(&mut self) {
        self.speaker.follow(&self.driver.host.arcade.take_score());
    }

    fn on_the_frame(&self, at: Option<PhysicalPosition<f64>>) -> Point {
        let viewport = self.screen.as_ref().and_then(Screen::viewport);
        viewport
            .zip(at)
            .map_or(OFF_THE_FRAME, |(viewport, at)| viewport.to_frame(at))
    }

    fn pointer_input(&mut self, kind: fn(Point) -> Input) {
        self.input(kind(self.on_the_frame(self.pointer)));
    }

    /// A touchpad scrolls by pixels, which are gathered into notches.
    fn wheel(&mut self, delta: MouseScrollDelta) {
        self.scrolled += match delta {
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_A_NOTCH,
        };
        if self.scrolled.abs() >= 1.0 {
            let notches = std::mem::take(&mut self.scrolled).signum() as i8;
            self.input(Input::Wheel(notches));
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        if event.logical_key == NamedKey::F11 && event.state.is_pressed() && !event.repeat {
            self.screen.iter().for_each(Screen::toggle_full_screen);
        }
        // A letter goes to the field wherever the focus is, but Space presses a button that has the focus.
        let arcade = &mut self.driver.host.arcade;
        let is_typing = arcade.typing_area().is_some()
            || arcade.field_target().is_some() && event.logical_key != NamedKey::Space;
        for input in self.keys.inputs(event, is_typing) {
            let is_paste = matches!(input, Input::Chord(chord) if chord.command() == Some('V'))
                && self.driver.host.arcade.takes_paste();
            match is_paste.then(|| self.clipboard.paste()) {
                // Pasted text goes in as typed text, so that a recording holds it.
                Some(Ok(text)) => self.input(Input::Type(text)),
                Some(Err(problem)) => {
                    // What was copied in the arcade itself still pastes.
                    self.input(input);
                    self.driver.host.arcade.announce(problem);
                }
                None => self.input(input),
            }
        }
    }

    fn hand_over_copied(&mut self) {
        if let Some(text) = self.driver.host.take_copied()
            && let Err(problem) = self.clipboard.copy(&text)
        {
            self.driver.host.arcade.announce(problem);
        }
    }

    fn offer_dialog(&mut self) {
        if let Some(kinds) = self.driver.host.take_wanted_file()
            && !self.is_dialog_open
        {
            let proxy = self.proxy.clone();
            self.is_dialog_open = dialog::open(kinds, move |choice| {
                _ = proxy.send_event(AppEvent::Dialog(choice))
            });
        }
    }

    fn close_dialog(&mut self, choice: Choice) {
        self.is_dialog_open = false;
        match choice {
            Choice::File(path) => self.driver.drop_file(self.now(), &path),
            Choice::Cancelled => {}
            Choice::NoDialog => {
                let arcade = &mut self.driver.host.arcade;
                arcade.announce(dialog::missing(arcade.device()));
            }
        }
    }

    fn touch(&mut self, touch: Touch) {
        let contact = match touch.phase {
            TouchPhase::Started => Contact::Down,
            TouchPhase::Moved => Contact::Move,
            TouchPhase::Ended => Contact::Up,
            TouchPhase::Cancelled => Contact::Cancel,
        };
        self.input(Input::Touch(
            contact,
            FingerId(touch.id),
            self.on_the_frame(Some(touch.location)),
        ));
    }

    fn refresh_layout(&mut self) {
        if let Some(input) = self.keys.refresh_layout() {
            self.input(input);
        }
    }

    fn remember_placement(&mut self) {
        if let Some(folder) = &self.launch.data_dir
            && let Some(placement) = self.screen.as_mut().and_then(Screen::new_placement)
        {
            // A folder that cannot be written has been reported for things that matter more.
            let _ = placement::save(folder, placement);
        }
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(screen) = self.screen.as_mut().filter(|_| !event_loop.exiting())
            && let Err(failure) =
                screen.redraw(&mut self.driver.host, &mut self.timings, self.launch.warn)
        {
            self.fail(event_loop, failure);
        }
    }

    fn report_warnings(&mut self) {
        self.driver
            .host
            .take_warnings()
            .iter()
            .for_each(|warning| (self.launch.warn)(warning));
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: WindowError) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

impl ApplicationHandler<AppEvent> for App {
    fn user_event(&mut self, _: &ActiveEventLoop, message: AppEvent) {
        let inputs = match (message, &mut self.screen) {
            (AppEvent::Speaker(state), _) => vec![Input::Speaker(state)],
            (AppEvent::Reader(message), Some(screen)) => {
                screen.reader.hear(message, &mut self.driver.host.arcade)
            }
            (AppEvent::Reader(_), None) => Vec::new(),
            (AppEvent::Dialog(choice), _) => return self.close_dialog(choice),
        };
        for input in inputs {
            self.input(input);
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        let remembered = self.launch.data_dir.as_deref().and_then(placement::load);
        match Screen::open(
            event_loop,
            self.launch.presenter,
            remembered,
            self.proxy.clone(),
        ) {
            Ok(screen) => self.screen = Some(screen),
            Err(failure) => self.fail(event_loop, failure),
        }
        self.refresh_layout();
        if !display::reports_drops(event_loop) {
            self.input(Input::Device(Fact::NoDrops));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let is_opening = self.now() < OPENING;
        let Some(screen) = &mut self.screen else {
            return;
        };
        screen.observe(&event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(size) => screen.resized(size),
            WindowEvent::ScaleFactorChanged { scale_factor, .. } if is_opening => {
                screen.correct_opening_size(scale_factor)
            }
            WindowEvent::Occluded(false) => screen.forget_frame(),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(position);
                self.pointer_input(Input::Move);
            }
            WindowEvent::CursorLeft { .. } => self.input(Input::Move(OFF_THE_FRAME)),
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                self.pointer_input(if state.is_pressed() {
                    Input::Press
                } else {
                    Input::Release
                });
            }
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta),
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::ModifiersChanged(modifiers) => self.keys.modifiers = modifiers.state(),
            // X11 makes up presses for the keys that are down when the focus comes back.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(&event),
            WindowEvent::Ime(Ime::Preedit(draft, _)) => self.input(Input::Compose(draft)),
            WindowEvent::Ime(Ime::Commit(text)) => self.input(Input::Type(text)),
            WindowEvent::Focused(true) => {
                self.refresh_layout();
                self.input(Input::Focus);
            }
            WindowEvent::Focused(false) => {
                self.input(Input::Blur);
                self.remember_placement();
            }
            WindowEvent::DroppedFile(path) => self.driver.drop_file(self.now(), &path),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.driver.advance(self.now());
        if let Some(size) = self.screen.as_mut().and_then(Screen::new_size) {
            self.input(Input::Window(size));
        }
        self.sound();
        self.hand_over_copied();
        self.offer_dialog();
        self.report_warnings();
        if self.driver.host.arcade.is_closed() {
            return event_loop.exit();
        }
        if self.screen.as_ref().is_some_and(Screen::needs_retry) {
            self.redraw(event_loop);
        }
        let mut wake = self.driver.real_time.next_wake();
        let retry = self.now() + RETRY_DELAY;
        if let Some(screen) = self
            .screen
            .as_mut()
            .filter(|_| !self.driver.real_time.awaits_tick())
        {
            screen.follow(&mut self.driver.host);
            wake = wake.or(screen.needs_waking().then_some(retry));
        }
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, |at| {
            ControlFlow::WaitUntil(self.began + at)
        }));
    }

    /// Everything is finished here, because after Cmd+Q on macOS the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Err(error) = self.driver.finish() {
            self.failure.get_or_insert(WindowError::Recording(error));
        }
        self.remember_placement();
        self.report_warnings();
        self.timings
            .report()
            .iter()
            .for_each(|report| (self.launch.warn)(report));
        self.clipboard = Clipboard::default();
        // The surface must go while the connection to the display is still open.
        self.screen = None;
    }
}

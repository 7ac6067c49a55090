//! The running application: the shelf, the deal in hand, and the menus over them. It turns raw input
//! into events, answers the targets that all games share, and builds the one Scene on screen.
//!
//! It does no I/O. The time and chance come in as values, saved data goes through a `Store`, and
//! whatever else it needs goes out as an [`Errand`].

mod commands;
mod deal;
mod export;
mod files;
mod giving_up;
mod keyboard;
mod life;
mod link;
mod menu;
mod next;
#[cfg(target_family = "wasm")]
mod page;
mod players;
mod pointer;
mod preferences;
mod pulse;
mod saving;
mod screens;
mod seeds;
mod shelf;
mod sounding;
mod state;
mod targets;
mod today;
mod touch;
mod typing;
mod view;

pub use deal::Phase;
pub use export::exported;
pub use pulse::Pulse;
pub use shelf::Shelf;

use crate::game::{About, Chore, FileKind, Request};
use crate::random::Rng;
use crate::scene::{FRAME, SECOND, Scene, Sound, Target};
use crate::store::{Arrival, Moment, PlayerId, Players, Profile, Settings};
use crate::ui::input::{Contact, WindowSize};
use crate::ui::keyboard::Layout;
use crate::ui::motion::Timer;
use crate::ui::{Device, Event, Input};
use deal::Deal;
use jiff::civil::Date;
use keyboard::HeldKey;
use menu::Menu;
use pointer::Pointer;
use sounding::Sounding;

/// Something that only the arcade's host can do.
pub enum Errand {
    /// A game's request, to be met with [`Arcade::exported`].
    Request(Request),
    /// Do these ahead of the frame that needs them.
    Chores(Vec<Chore>),
    /// Let the player choose a file of one of these kinds, and load it as if it had been dropped.
    ChooseFile(&'static [FileKind]),
    /// Put this on the system's clipboard.
    Copy(String),
    /// Repeat a notice where a terminal can see it.
    Warn(String),
}

/// What a host gives the arcade to begin with.
pub struct Beginning {
    pub shelf: Shelf,
    pub players: Players,
    /// The current player's, unless the run is to begin from nothing.
    pub profile: Profile,
    pub chance: Rng,
    pub today: Date,
    /// `None` for the shelf.
    pub game: Option<&'static About>,
}

pub struct Arcade {
    shelf: Shelf,
    players: Players,
    /// Of the page, in a browser.
    address: Option<String>,
    profile: Profile,
    /// Those of earlier players that met a full disk, and still have something to write.
    unwritten: Vec<(PlayerId, Profile)>,
    /// An imported player who is here already, while the screen asks whether to merge them.
    arrival: Option<Arrival>,
    /// For fresh seeds and the names of saves. No deal draws on it.
    chance: Rng,
    now: Moment,
    today: Date,
    /// The next file to arrive is the one that Open asked for.
    is_file_asked_for: bool,
    /// `None` while the shelf is showing.
    deal: Option<Deal>,
    menus: Vec<Menu>,
    notice: Option<String>,
    farewell: Option<Timer>,
    pointer: Pointer,
    layout: Layout,
    held_keys: Vec<HeldKey>,
    focus: Option<Target>,
    /// What was last copied, for a host that has no clipboard.
    copied: String,
    ticks: u64,
    errands: Vec<Errand>,
    sounding: Sounding,
    window: WindowSize,
    device: Device,
    /// The Scene on screen, or `None` if something has happened since it was built.
    scene: Option<Scene>,
}

impl Arcade {
    /// Opens on a game's opening card, or on the shelf.
    pub fn new(beginning: Beginning) -> Self {
        let Beginning {
            shelf,
            players,
            profile,
            chance,
            today,
            game,
        } = beginning;
        let mut arcade = Self {
            shelf,
            players,
            address: None,
            profile,
            unwritten: Vec::new(),
            arrival: None,
            chance,
            now: Moment::default(),
            today,
            is_file_asked_for: false,
            deal: None,
            menus: Vec::new(),
            notice: None,
            farewell: None,
            pointer: Pointer::default(),
            layout: Layout::default(),
            held_keys: Vec::new(),
            focus: None,
            copied: String::new(),
            ticks: 0,
            errands: Vec::new(),
            sounding: Sounding::default(),
            window: WindowSize::default(),
            device: Device::default(),
            scene: None,
        };
        arcade.refresh_saves();
        if let Some(about) = game {
            arcade.open(about, None);
        }
        arcade.collect_notices();
        arcade
    }

    /// The time only dates results and saves. Games run on ticks.
    pub fn set_time(&mut self, now: Moment, today: Date) {
        self.now = now;
        if std::mem::replace(&mut self.today, today) != today {
            self.scene = None;
        }
    }

    pub fn input(&mut self, input: Input) {
        self.sounding.is_away &= !matches!(
            input,
            Input::Focus | Input::Press(_) | Input::Down(_) | Input::Touch(Contact::Down, ..)
        );
        match input {
            Input::Close => self.close(),
            _ if self.farewell.is_some() => return,
            Input::Move(at) => self.pointer_moved(at),
            Input::Press(at) => self.pointer_pressed(at),
            Input::Release(at) => self.pointer_released(at),
            Input::Touch(contact, finger, at) => self.touch(contact, finger, at),
            Input::Wheel(notches) => self.send(Event::Wheel(
                notches,
                self.pointer.at.unwrap_or(FRAME.centre()),
            )),
            Input::Down(key) => self.key_down(key),
            Input::Repeat(key) => self.key_repeated(key),
            Input::Up(key) => self.held_keys.retain(|held| held.key != key),
            Input::Chord(chord) => self.chord(chord),
            Input::Type(text) => self.type_text(&text),
            Input::Compose(draft) => self.compose(&draft),
            Input::Layout(layout) => self.layout = layout,
            Input::Aim(name) => self.aim(&name),
            Input::Window(size) => self.window = size,
            Input::Speaker(state) => self.sounding.speaker = state,
            Input::Device(fact) => self.device.learn(fact),
            Input::Blur => {
                self.let_go();
                self.pointer.fingers.clear();
                self.hush();
                self.sounding.is_away = true;
                if self.is_untimed_page() {
                    self.save_now();
                } else if self.phase() == Phase::Playing {
                    self.open_menu(Menu::Pause);
                }
                self.players.restore_card();
            }
            Input::Focus => {
                self.profile.refresh_histories();
                self.refresh_saves();
            }
        }
        self.settle();
    }

    /// Lets time pass.
    pub fn wait(&mut self, ticks: u32) {
        self.ticks += u64::from(ticks);
        for _ in 0..ticks {
            if !self.animating() {
                break;
            }
            self.scene = None;
            match &mut self.farewell {
                Some(farewell) => _ = farewell.tick(),
                None => {
                    self.tick_fingers();
                    self.tick_game();
                }
            }
        }
        self.save_if_due();
        self.collect_notices();
    }

    /// What follows any change from outside.
    fn settle(&mut self) {
        self.save_if_due();
        self.collect_notices();
        self.scene = None;
    }

    /// Whether time passing would change anything.
    pub fn animating(&self) -> bool {
        match self.farewell {
            Some(farewell) => farewell.running(),
            None => self.uncovered_deal().is_some_and(Deal::animating),
        }
    }

    /// The deal in hand, unless a menu covers it.
    fn uncovered_deal(&self) -> Option<&Deal> {
        self.deal.as_ref().filter(|_| self.menus.is_empty())
    }

    pub fn is_closed(&self) -> bool {
        self.farewell.is_some_and(|farewell| !farewell.running())
    }

    /// Whether play has ended, and its results or the opening card have taken the screen.
    pub fn has_play_ended(&self) -> bool {
        self.deal.as_ref().is_some_and(Deal::has_ended)
    }

    pub fn game_name(&self) -> &'static str {
        self.deal
            .as_ref()
            .map_or(Shelf::NAME, |deal| deal.about.name)
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn focus(&self) -> Option<Target> {
        self.focus
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    /// Shows a message until the player next presses something.
    pub fn announce(&mut self, notice: String) {
        self.notice = Some(notice);
        self.scene = None;
    }

    pub fn phase(&self) -> Phase {
        match self.deal.as_ref().map(Deal::phase) {
            _ if self.farewell.is_some() => Phase::Exiting,
            None => Phase::Ready,
            Some(Phase::Ready | Phase::Playing) if !self.menus.is_empty() => Phase::Paused,
            Some(phase) => phase,
        }
    }

    fn collect_notices(&mut self) {
        let notices = self.profile.take_notices();
        if !notices.is_empty() {
            self.announce(notices.join(" "));
            self.errands.extend(notices.into_iter().map(Errand::Warn));
        }
    }

    fn say_goodbye(&mut self) {
        self.save_now();
        self.hush();
        self.play(Sound::Goodbye);
        self.farewell = Some(Timer::new(SECOND));
        self.notice = None;
    }

    fn close(&mut self) {
        if self.farewell.is_none() {
            self.save_now();
        }
        self.farewell = Some(Timer::default());
        let earlier = self.unwritten.iter_mut().map(|(_, profile)| profile);
        for profile in earlier.chain([&mut self.profile]) {
            if let Err(cause) = profile.confirm_saves() {
                let warning = format!("The last game could not be saved. {cause}");
                self.errands.push(Errand::Warn(warning));
            }
        }
        self.players.restore_card();
    }

    /// Only some platforms report keys and buttons that go up while the window is away.
    fn let_go(&mut self) {
        self.held_keys.clear();
        self.pointer.let_go();
    }
}

//! The running application: the shelf, the current game, and the menus over them. It turns raw input
//! into events, answers the targets that all games share, and builds the one Scene on screen.
//!
//! It does no I/O. The time and chance come in as values, saved data goes through a `Store`, and
//! whatever else it needs goes out as an [`Request`].

mod actions;
mod commands;
mod current;
mod double_click;
mod error;
mod export;
mod files;
mod ghosts;
mod giving_up;
mod homework;
mod keyboard;
mod library;
mod life;
mod link;
mod menu;
mod next;
#[cfg(target_family = "wasm")]
mod page;
mod playback;
mod players;
mod pointer;
mod preferences;
mod real_time;
mod saving;
mod screens;
mod sharing;
mod shelf;
mod state;
#[cfg(test)]
mod tests;
mod today;
mod touch;
mod typing;
mod view;

pub use current::Phase;
pub use export::exported;
pub use real_time::RealTime;
pub use shelf::Shelf;

use crate::game::ghost::Ghost;
use crate::game::{About, Export, FileKind, Preload};
use crate::random::Rng;
use crate::scene::{SECOND, Scene, Sound, Target};
use crate::store::{ImportedPlayer, Moment, PlayerId, Players, Profile, SaveId, Settings};
use crate::ui::input::WindowSize;
use crate::ui::keyboard::Layout;
use crate::ui::layout::Scrolls;
use crate::ui::motion::Timer;
use crate::ui::{Device, Input};
use crate::words::{Language, Message, msg};
use current::CurrentGame;
use homework::Homework;
use jiff::civil::Date;
use keyboard::HeldKey;
use menu::Menu;
use playback::Playback;
use pointer::Pointer;
use view::Place;

/// Something that only the arcade's host can do.
pub enum Request {
    /// Save these files, and reply with [`Arcade::exported`].
    Export(Box<Export>),
    /// Do these ahead of the frame that needs them.
    Preloads(Vec<Preload>),
    /// Let the player choose a file of one of these kinds, and load it as if it had been dropped.
    ChooseFile(&'static [FileKind]),
    /// Put this on the system's clipboard.
    Copy(String),
    /// Repeat a notice where a terminal can see it.
    Warn(Message),
}

/// What a host gives the arcade to begin with.
pub struct Beginning {
    pub shelf: Shelf,
    pub players: Players,
    /// The current player's, unless the run is to begin from nothing.
    pub profile: Profile,
    pub chance: Rng,
    pub today: Date,
    pub usual_language: Language,
    pub asked_language: Option<Language>,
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
    imported: Option<ImportedPlayer>,
    /// For fresh seeds and the names of saves. No deal draws on it.
    chance: Rng,
    now: Moment,
    today: Date,
    /// The next file to arrive is the one that Open asked for.
    is_file_asked_for: bool,
    /// `None` while the shelf is showing.
    current: Option<CurrentGame>,
    /// The homework that was opened last.
    homework: Option<Homework>,
    /// The one that was opened last.
    friends_ghost: Option<Ghost>,
    menus: Vec<Menu>,
    notice: Option<Message>,
    farewell: Option<Timer>,
    pointer: Pointer,
    layout: Layout,
    held_keys: Vec<HeldKey>,
    focus: Option<Target>,
    /// What was last copied, for a host that has no clipboard.
    copied: String,
    ticks: u64,
    requests: Vec<Request>,
    playback: Playback,
    window: WindowSize,
    device: Device,
    /// The language of the system or the browser, which holds until the player chooses one.
    usual_language: Language,
    /// One that a flag, a link or a script has asked for. It comes before the player's setting.
    asked_language: Option<Language>,
    scrolls: Scrolls,
    /// The screen that those belong to.
    scrolled_place: Option<(Place, u64)>,
    /// The saves that the current tool's library was last told of, and the day.
    stocked: Option<(Vec<(SaveId, Moment)>, Date)>,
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
            usual_language,
            asked_language,
            game,
        } = beginning;
        let mut arcade = Self {
            shelf,
            players,
            address: None,
            profile,
            unwritten: Vec::new(),
            imported: None,
            chance,
            now: Moment::default(),
            today,
            is_file_asked_for: false,
            current: None,
            homework: None,
            friends_ghost: None,
            menus: Vec::new(),
            notice: None,
            farewell: None,
            pointer: Pointer::default(),
            layout: Layout::default(),
            held_keys: Vec::new(),
            focus: None,
            copied: String::new(),
            ticks: 0,
            requests: Vec::new(),
            playback: Playback::default(),
            window: WindowSize::default(),
            device: Device::default(),
            usual_language,
            asked_language,
            scrolls: Scrolls::default(),
            scrolled_place: None,
            stocked: None,
            scene: None,
        };
        arcade.language().take_up();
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
        self.language().take_up();
        self.playback.is_away &= !(input == Input::Focus || input.is_press());
        match input {
            Input::Close => self.close(),
            _ if self.farewell.is_some() => return,
            Input::Move(at) => self.pointer_moved(at),
            Input::Press(at) => self.mouse_pressed(at),
            Input::Release(at) => self.pointer_released(at),
            Input::Touch(contact, finger, at) => self.touch(contact, finger, at),
            Input::Wheel(notches) => self.wheel(notches),
            Input::Down(key) => self.key_down(key),
            Input::Repeat(key) => self.key_repeated(key),
            Input::Up(key) => self.held_keys.retain(|held| held.key != key),
            Input::Chord(chord) => self.chord(chord),
            Input::Type(text) => self.type_text(&text),
            Input::Compose(draft) => self.compose(&draft),
            Input::Layout(layout) => self.layout = layout,
            Input::Aim(name) => self.aim(&name),
            Input::Window(size) => self.window = size,
            Input::Speaker(state) => self.playback.speaker = state,
            Input::Device(fact) => self.device.learn(fact),
            Input::Language(language) => self.asked_language = Some(language),
            Input::Blur => {
                self.let_go();
                self.pointer.fingers.clear();
                self.hush();
                self.playback.is_away = true;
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
        self.language().take_up();
        self.ticks += u64::from(ticks);
        self.pointer.first_click = self
            .pointer
            .first_click
            .and_then(|click| click.after(ticks));
        for _ in 0..ticks {
            if !self.is_moving() {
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
        self.language().take_up();
        self.save_if_due();
        self.restock();
        self.collect_notices();
        self.scene = None;
    }

    /// Whether time passing would change anything.
    pub fn animating(&self) -> bool {
        self.is_moving() || self.pointer.first_click.is_some()
    }

    /// Whether it would change the screen.
    pub fn is_moving(&self) -> bool {
        match self.farewell {
            Some(farewell) => farewell.running(),
            None => self.uncovered_game().is_some_and(CurrentGame::animating),
        }
    }

    /// The current game, unless a menu covers it.
    fn uncovered_game(&self) -> Option<&CurrentGame> {
        self.current.as_ref().filter(|_| self.menus.is_empty())
    }

    pub fn is_closed(&self) -> bool {
        self.farewell.is_some_and(|farewell| !farewell.running())
    }

    /// Whether play has ended, and its results or the opening card have taken the screen.
    pub fn has_play_ended(&self) -> bool {
        self.current.as_ref().is_some_and(CurrentGame::has_ended)
    }

    pub fn game_name(&self) -> &'static str {
        self.current
            .as_ref()
            .map_or(Shelf::NAME, |current| current.about.name)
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

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Shows a message until the player next presses something.
    pub fn announce(&mut self, notice: impl Into<Message>) {
        self.notice = Some(notice.into());
        self.scene = None;
    }

    pub fn phase(&self) -> Phase {
        match self.current.as_ref().map(CurrentGame::phase) {
            _ if self.farewell.is_some() => Phase::Exiting,
            None => Phase::Ready,
            Some(Phase::Ready | Phase::Playing) if !self.menus.is_empty() => Phase::Paused,
            Some(phase) => phase,
        }
    }

    fn collect_notices(&mut self) {
        let notices = self.profile.take_notices();
        if let Some(all) = Message::sentences(notices.clone()) {
            self.announce(all);
            self.requests.extend(notices.into_iter().map(Request::Warn));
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
                let warning = msg!("arcade-last-not-saved", cause);
                self.requests.push(Request::Warn(warning));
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

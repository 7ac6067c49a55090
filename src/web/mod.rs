//! The arcade in a browser. The scripts in `site` pass on what the player does, and carry out
//! whatever comes back: they know nothing of any game.

mod input;
mod mirror;
mod requests;
mod typesetter;

use crate::arcade::{Arcade, Beginning, RealTime, Shelf};
use crate::game::Preload;
use crate::random::Seed;
use crate::raster::{Renderer, Scale};
use crate::scene::Scene;
use crate::scene::text::drawn;
use crate::sound::{Frame, Mixer};
use crate::store::{Memory, Moment, PlayerId, Players, Sharpness};
use crate::ui::Input;
use crate::ui::keyboard::Layout;
use crate::words::{Language, msg};
use jiff::civil::Date;
use std::sync::Arc;
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

/// The browser's storage, as the arcade sees it.
#[wasm_bindgen]
pub struct Storage(Arc<Memory>);

#[wasm_bindgen]
impl Storage {
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u64) -> Self {
        Self(Arc::new(Memory::written_by(entropy)))
    }

    /// A file that is stored already, or with no bytes one that another tab has removed.
    pub fn recall(&self, path: &str, bytes: Option<Vec<u8>>) {
        let stored = &mut self.0.entries().stored;
        match bytes {
            Some(bytes) => stored.insert(path.to_owned(), bytes),
            None => stored.remove(path),
        };
    }

    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.0.entries().stored.get(path).cloned()
    }

    pub fn take_changed(&self) -> Vec<String> {
        Vec::from_iter(std::mem::take(&mut self.0.entries().changed))
    }

    pub fn set_failure(&self, failure: Option<String>) {
        self.0.entries().failure = failure;
    }
}

#[wasm_bindgen]
pub struct Page {
    arcade: Arcade,
    real_time: RealTime,
    now: Duration,
    layout: Layout,
    mixer: Mixer,
    renderer: Renderer,
    shown: Option<(Scene, Scale)>,
    preloads: Vec<Preload>,
    outbox: requests::Outbox,
}

/// Where the pixels of a frame lie in the module's memory.
#[wasm_bindgen]
pub struct Painted {
    pub address: usize,
    pub width: u32,
    pub height: u32,
}

fn date(written: &str) -> Date {
    written.parse().unwrap_or_default()
}

#[wasm_bindgen]
impl Page {
    /// `player` is whoever this tab had before it was loaded again, and `language` is the browser's.
    #[wasm_bindgen(constructor)]
    pub fn new(
        storage: &Storage,
        entropy: u64,
        today: &str,
        player: Option<String>,
        language: &str,
    ) -> Self {
        drawn::supply(&typesetter::Canvas);
        let usual_language = Language::preferred([language]);
        // The first player is named in it.
        usual_language.take_up();
        let shelf = Shelf::new(None, None);
        let mut players = Players::open(storage.0.clone());
        if let Some(id) = player.and_then(|id| id.parse().ok()) {
            players.resume(PlayerId(id));
        }
        let arcade = Arcade::new(Beginning {
            game: Some(shelf.latest()),
            shelf,
            profile: players.profile(),
            players,
            chance: Seed(entropy).stream("chance"),
            today: date(today),
            usual_language,
            asked_language: None,
        });
        Self {
            arcade,
            real_time: RealTime::default(),
            now: Duration::ZERO,
            layout: Layout::default(),
            mixer: Mixer::default(),
            renderer: Renderer::new(),
            shown: None,
            preloads: Vec::new(),
            outbox: requests::Outbox::default(),
        }
    }

    pub fn follow_link(&mut self, link: &str) {
        self.arcade.follow_link(link);
        self.settle();
    }

    /// The address of what is on screen.
    pub fn link(&self) -> String {
        self.arcade.link().unwrap_or_default()
    }

    pub fn language(&self) -> String {
        self.arcade.language().tag().to_owned()
    }

    pub fn player(&self) -> String {
        self.arcade.player_id().0.to_string()
    }

    /// Runs the ticks that are due. Times are in milliseconds, since the page opened and since 1970.
    pub fn advance(&mut self, steady: f64, calendar: f64, today: &str) {
        self.now = Duration::from_micros((steady * 1000.0).round() as u64);
        self.arcade
            .set_time(Moment((calendar * 1000.0) as u64), date(today));
        self.arcade.wait(self.real_time.due(self.now));
        self.settle();
    }

    pub fn is_moving(&self) -> bool {
        self.real_time.next_wake().is_some()
    }

    pub fn is_at_rest(&self) -> bool {
        self.arcade.is_at_rest()
    }

    /// "plans" or "results", if the player has enough to be worth a copy.
    pub fn at_risk(&self) -> Option<String> {
        self.arcade
            .at_risk()
            .map(|at_risk| <&str>::from(at_risk).to_owned())
    }

    pub fn keep_a_copy(&mut self) {
        self.arcade.keep_a_copy();
        self.settle();
    }

    pub fn is_closed(&self) -> bool {
        self.arcade.is_closed()
    }

    pub fn come_back(&mut self) {
        self.arcade.come_back();
        self.settle();
    }

    /// Paints the screen if it has changed. `room` is how many times the frame fits in the window.
    pub fn paint(&mut self, room: f64) -> Option<Painted> {
        let is_sharp = self.arcade.picture() == Sharpness::Sharp;
        let scale = if is_sharp {
            Scale::nearest(room)
        } else {
            Scale::ONE
        };
        let scene = self.arcade.scene();
        let is_shown = matches!(&self.shown, Some(shown) if shown.1 == scale && shown.0 == *scene);
        if is_shown || self.real_time.awaits_tick() {
            return None;
        }
        self.shown = Some((scene.clone(), scale));
        let frame = self.renderer.paint_at(scene, scale);
        Some(Painted {
            address: frame.rgba().as_ptr().addr(),
            width: frame.width(),
            height: frame.height(),
        })
    }

    /// Builds and paints the screen from nothing, as the desktop's benchmark does.
    pub fn redraw(&mut self) {
        self.renderer.paint(&self.arcade.build_scene());
    }

    /// The next frames of sound, left and right by turns, or none if there is nothing to hear.
    pub fn sound(&mut self, frames: usize) -> Vec<i16> {
        let mut samples = vec![Frame::default(); if self.mixer.is_idle() { 0 } else { frames }];
        self.mixer.fill(&mut samples);
        samples.into_flattened()
    }

    /// Forgets sound that could not be played when it was due.
    pub fn drop_sound(&mut self) {
        self.mixer = Mixer::default();
    }

    /// Does one thing that the game will need later. Returns whether there was one.
    pub fn preload_one(&mut self) -> bool {
        self.preloads.pop().map(Preload::run).is_some()
    }

    pub fn announce(&mut self, notice: String) {
        self.arcade.announce(msg!("store-storage", cause = notice));
    }
}

impl Page {
    fn input(&mut self, input: Input) {
        if self.real_time.admits(&input, self.now) {
            self.arcade.input(input);
            self.settle();
        }
    }

    fn settle(&mut self) {
        self.carry_out_requests();
        self.mixer.follow(&self.arcade.take_score());
        self.real_time.follow(&self.arcade, self.now);
    }
}

//! The running application: the shelf, the game on the table, and the menus over them. It turns raw input
//! into events, answers the targets that all games share, and builds the one Scene that is on screen.

mod commands;
mod keyboard;
mod pointer;
mod screens;
mod shelf;

pub use shelf::Shelf;

use crate::progress::Profile;
use crate::stage::motion::Timer;
use crate::stage::outcome::Record;
use crate::stage::{
    About, Control, Export, Game, History, Input, Key, Level, Outcome, Phase, SECOND, Scene, Setup, Target, Ui,
};
use pointer::Pointer;
use serde_json::{Map, Value};

/// The game being played.
struct Table {
    about: &'static About,
    setup: Setup,
    game: Box<dyn Game>,
    finish: Option<Finish>,
}

struct Finish {
    outcome: Outcome,
    /// The best at this level and pace before this result.
    earlier_best: Option<i32>,
}

impl Table {
    /// The result, once the game has played out its ending.
    fn shown_result(&self) -> Option<&Finish> {
        self.finish.as_ref().filter(|_| !self.game.animating())
    }

    /// The level that the results screen offers: an easier one if results suggest it, or else the next.
    fn other_level(&self, history: &History) -> Level {
        let (level, top) = (self.setup.level, self.about.top_level());
        let suggested = history.suggested_level(top);
        let has_lost = self.finish.as_ref().is_some_and(|finish| !finish.outcome.won && finish.outcome.mode.is_none());
        if has_lost && suggested < level { suggested } else { level.up().min(top) }
    }
}

/// A screen that covers the game and stops its clock.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Menu {
    Pause,
    Help,
    /// With the control that is waiting for its new key.
    Settings(Option<Control>),
}

/// Something that only the arcade's host can do.
pub enum Errand {
    Export(Export),
    /// Repeat a notice where a terminal can see it.
    Warn(String),
}

pub struct Arcade {
    shelf: Shelf,
    profile: Profile,
    /// `None` while the shelf is showing.
    table: Option<Table>,
    menus: Vec<Menu>,
    notice: Option<String>,
    farewell: Option<Timer>,
    pointer: Pointer,
    held_keys: Vec<Key>,
    focus: Option<Target>,
    ticks: u64,
    errands: Vec<Errand>,
    /// The Scene on screen, or `None` if something has happened since it was built.
    scene: Option<Scene>,
}

impl Arcade {
    /// Opens on a game's opening card, or on the shelf.
    pub fn new(shelf: Shelf, profile: Profile, game: Option<&'static About>) -> Self {
        let mut arcade = Self {
            shelf,
            profile,
            table: None,
            menus: Vec::new(),
            notice: None,
            farewell: None,
            pointer: Pointer::default(),
            held_keys: Vec::new(),
            focus: None,
            ticks: 0,
            errands: Vec::new(),
            scene: None,
        };
        if let Some(about) = game {
            arcade.open(about, None);
        }
        arcade.collect_notices();
        arcade
    }

    pub fn input(&mut self, input: Input) {
        if self.farewell.is_some() {
            return;
        }
        match input {
            Input::Move(at) => self.pointer_moved(at),
            Input::Press(at) => self.pointer_pressed(at),
            Input::Release(at) => self.pointer_released(at),
            Input::Down(key) => self.key_down(key),
            Input::Up(key) => self.held_keys.retain(|&held| held != key),
            Input::Blur => {
                self.let_go();
                if self.phase() == Phase::Playing {
                    self.open_menu(Menu::Pause);
                }
            }
            Input::Focus => {}
        }
        self.scene = None;
    }

    /// Lets time pass.
    pub fn wait(&mut self, ticks: u32) {
        self.ticks += u64::from(ticks);
        for _ in 0..ticks {
            if !self.animating() {
                return;
            }
            self.scene = None;
            let held = self.held_directions();
            match (&mut self.farewell, &mut self.table) {
                (Some(farewell), _) => _ = farewell.tick(),
                (None, Some(table)) => {
                    let request = table.game.tick(held);
                    self.grant(request);
                }
                (None, None) => {}
            }
        }
    }

    /// Whether time passing would change anything.
    pub fn animating(&self) -> bool {
        match self.farewell {
            Some(farewell) => farewell.running(),
            None => self.menus.is_empty() && self.table.as_ref().is_some_and(|table| table.game.animating()),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.farewell.is_some_and(|farewell| !farewell.running())
    }

    pub fn game_name(&self) -> &'static str {
        self.table.as_ref().map_or(Shelf::NAME, |table| table.about.name)
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    /// Shows a message until the player next presses something.
    pub fn announce(&mut self, notice: String) {
        (self.notice, self.scene) = (Some(notice), None);
    }

    pub fn phase(&self) -> Phase {
        let Some(table) = &self.table else {
            return if self.farewell.is_some() { Phase::Exiting } else { Phase::Ready };
        };
        match table.game.phase() {
            _ if self.farewell.is_some() => Phase::Exiting,
            Phase::Ready | Phase::Playing if !self.menus.is_empty() => Phase::Paused,
            phase => phase,
        }
    }

    /// What scripts may read beside the Scene.
    pub fn state(&self) -> Map<String, Value> {
        let mut state = Map::from_iter([("phase".to_owned(), serde_json::json!(self.phase()))]);
        if let Some(Table { setup, game, finish, .. }) = &self.table {
            state.extend([("seed".to_owned(), setup.seed.0.into()), ("level".to_owned(), setup.level.0.into())]);
            state.extend(crate::stage::outcome::fields(game.state()));
            state.extend(finish.iter().map(|finish| ("score".to_owned(), finish.outcome.score().into())));
        }
        state.extend(self.focus.map(|target| ("focused".to_owned(), target.to_string().into())));
        state
    }

    /// The Scene on screen. What is hovered depends on the Scene, so a change there builds it a second time.
    pub fn scene(&mut self) -> &Scene {
        let scene = self.scene.take().unwrap_or_else(|| {
            let scene = self.build_scene();
            let hover = self.pointer.at.and_then(|at| scene.hit(at));
            let focus = self.focus.filter(|&focus| scene.items.iter().any(|item| item.target == Some(focus)));
            if (hover, focus) == (self.pointer.hover, self.focus) {
                return scene;
            }
            (self.pointer.hover, self.focus) = (hover, focus);
            self.build_scene()
        });
        self.scene.insert(scene)
    }

    pub fn is_over_target(&self) -> bool {
        self.pointer.hover.is_some()
    }

    /// Builds the Scene from nothing, for the hover and focus as they were last settled.
    pub fn build_scene(&self) -> Scene {
        let settings = self.profile.settings();
        let ui = Ui {
            hover: self.pointer.hover,
            pressed: self.pointer.pressed(),
            focus: self.focus,
            drag: self.pointer.drag(),
            motion: settings.motion,
            action_key: settings.key(Control::Action),
            history: self.profile.history(self.game_name()),
        };
        let mut scene = Scene::new();
        let table = self.table.as_ref();
        match (self.menus.last(), table) {
            _ if self.farewell.is_some() => screens::farewell(&mut scene),
            (Some(Menu::Pause), _) => screens::pause(&mut scene, &ui, table),
            (Some(Menu::Help), _) => screens::help(&mut scene, &ui, table.map_or(&shelf::ABOUT, |table| table.about)),
            (Some(Menu::Settings(waiting)), _) => screens::settings(&mut scene, &ui, settings, *waiting),
            (None, None) => screens::shelf(&mut scene, &ui, &self.shelf, &self.profile),
            (None, Some(table)) => match table.shown_result() {
                Some(finish) => screens::results(&mut scene, &ui, table, finish),
                None => table.game.draw(&mut scene, &ui),
            },
        }
        screens::focus_ring(&mut scene, self.focus);
        screens::notice(&mut scene, self.notice.as_deref());
        scene
    }

    fn save_result(&mut self, outcome: Outcome) {
        let Some(Table { about, setup, finish, .. }) = &mut self.table else { return };
        let earlier_best = self.profile.history(about.name).best(setup.level, setup.pace);
        // Formatting fails for a clock set before 1970.
        let now = std::time::SystemTime::now().max(std::time::UNIX_EPOCH);
        self.profile.add_result(Record {
            game: about.name.to_owned(),
            level: setup.level,
            seed: setup.seed,
            score: outcome.score(),
            won: outcome.won,
            pace: setup.pace,
            time: humantime::format_rfc3339_seconds(now).to_string(),
            mode: outcome.mode.map(str::to_owned),
            stars: outcome.stars,
            lessons: outcome.lessons.clone(),
            details: outcome.details.clone(),
        });
        *finish = Some(Finish { outcome, earlier_best });
        self.focus = None;
        self.collect_notices();
    }

    fn collect_notices(&mut self) {
        let notices = self.profile.take_notices();
        if !notices.is_empty() {
            self.announce(notices.join(" "));
            self.errands.extend(notices.into_iter().map(Errand::Warn));
        }
    }

    fn say_goodbye(&mut self) {
        (self.farewell, self.notice) = (Some(Timer::new(SECOND)), None);
    }

    /// Only some platforms report keys and buttons that go up while the window is away.
    fn let_go(&mut self) {
        self.held_keys.clear();
        self.pointer.let_go();
    }
}

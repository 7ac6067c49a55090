//! The contract between a game and the arcade. A game knows no clock, disk or window; it asks by [`Request`].

use super::motion::Timer;
use super::{Color, Event, Held, History, Key, Outcome, Point, Rect, Scene, Seed, Target};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u8);

impl Level {
    pub const FIRST: Self = Self(1);

    /// This level's row of a table with one row a level.
    pub fn of<T>(self, table: &[T]) -> &T {
        &table[usize::from(self.0).clamp(1, table.len()) - 1]
    }

    pub fn up(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn down(self) -> Self {
        Self(self.0.saturating_sub(1).max(1))
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Normal,
    /// No time limits, and slower real-time games.
    Relaxed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
    Exiting,
}

/// Everything that decides a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: Seed,
    pub level: Level,
    pub pace: Pace,
}

#[cfg(test)]
impl Setup {
    pub fn new(seed: u64, level: u8) -> Self {
        Self { seed: Seed(seed), level: Level(level), pace: Pace::Normal }
    }
}

/// A target being carried by the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub from: Target,
    pub offset: Point,
    pub pointer: Point,
}

/// What a screen needs to know beside the game's own state.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub hover: Option<Target>,
    /// The target that the pointer went down on, while it is still over it.
    pub pressed: Option<Target>,
    pub focus: Option<Target>,
    pub drag: Option<Drag>,
    pub motion: Motion,
    pub action_key: Key,
    pub history: &'a History,
}

impl Ui<'_> {
    /// The target that the player is attending to, by keyboard or pointer.
    pub fn pointed(&self) -> Option<Target> {
        self.focus.or(self.hover)
    }

    /// How far an animation has come. With reduced motion it is over at once.
    pub fn eased(&self, timer: Timer) -> f32 {
        if self.motion == Motion::Reduced { 1.0 } else { timer.eased() }
    }

    /// The clock for ornaments that loop. With reduced motion it stands still.
    pub fn ambient(&self, tick: i32) -> i32 {
        if self.motion == Motion::Reduced { 0 } else { tick }
    }
}

/// A picture and a table to be saved side by side under one name.
pub struct Export {
    pub name: &'static str,
    pub csv: Vec<u8>,
    /// The picture, or why there cannot be one.
    pub picture: Result<Scene, String>,
}

pub enum Request {
    /// Save this result. Its screen shows as soon as the game stops animating.
    Finish(Outcome),
    Export(Export),
}

/// One deal of a game, from its opening card to its end.
pub trait Game {
    fn phase(&self) -> Phase;

    fn handle(&mut self, event: Event) -> Option<Request>;

    /// Whether time matters just now. While it does not, [`Game::tick`] is not called and the process sleeps.
    fn animating(&self) -> bool;

    fn tick(&mut self, held: Held) -> Option<Request>;

    /// Paints the whole frame. Where targets lie must not depend on which is hovered.
    fn draw(&self, scene: &mut Scene, ui: &Ui);

    /// A JSON object of what scripts may read beside the phase.
    fn state(&self) -> Value;

    /// Whether the movement and action keys belong to the game, and not to the focus.
    fn steering(&self) -> bool {
        false
    }

    fn draggable(&self, _target: Target) -> bool {
        false
    }

    /// Whether a target acts as the pointer goes down, because a race cannot wait for the release.
    fn acts_on_press(&self, _target: Target) -> bool {
        false
    }

    /// Whether the game answers one of the arcade's own targets itself just now.
    fn claims(&self, _target: Target) -> bool {
        false
    }

    /// Whether leaving now would lose something that the player made.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The game is being paused.
    fn interrupt(&mut self) {}

    /// The game's own part of the results screen.
    fn draw_report(&self, _scene: &mut Scene, _ui: &Ui, _area: Rect) {}

    /// The target that starts the same kind of game again.
    fn start_target(&self) -> Target {
        Target::START
    }
}

/// A game's name and instructions.
pub struct About {
    /// Its name on the command line and in saved results.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub accent: Color,
    /// What each level brings, in a few words.
    pub levels: &'static [&'static str],
    /// What the shelf says in place of a best result. Games without one are scored.
    pub unscored: Option<&'static str>,
    pub goal: &'static str,
    /// Keys and what they do. `{action}` stands for the action key.
    pub controls: &'static [(&'static str, &'static str)],
    pub tips: &'static [&'static str],
}

impl About {
    pub fn top_level(&self) -> Level {
        Level(self.levels.len() as u8)
    }

    pub fn describe(&self, level: Level) -> &'static str {
        level.of::<&str>(self.levels)
    }
}

/// A file that the player chose or dropped on the window.
#[derive(Clone)]
pub struct UserFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// What the game is played with: a picture, or a roster.
    Content,
    Rules,
}

/// A game as it stands on the shelf: it outlives deals, and holds the player's own files.
pub trait Cabinet {
    fn about(&self) -> &'static About;

    fn deal(&self, setup: Setup) -> Box<dyn Game>;

    /// A picture of the game that fills `area`.
    fn poster(&self, scene: &mut Scene, area: Rect);

    /// The seed to play after `last`. The history is empty when deals must depend on the seed alone.
    fn next_seed(&self, last: Setup, _history: &History) -> Seed {
        last.seed.next()
    }

    /// The most bytes of a file that this game reads, if it reads any.
    fn file_limit(&self) -> Option<u64> {
        None
    }

    /// Takes a file for later deals, or says what is wrong with it and changes nothing.
    fn load(&mut self, file: &UserFile, _kind: FileKind) -> Result<(), String> {
        Err(format!("{}: this game reads no files", file.name))
    }
}

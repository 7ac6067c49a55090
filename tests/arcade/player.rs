//! A player who acts by script steps and sees only what `dump` shows.

use glyphcade::{Options, Session};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Area {
    /// A target's name, or a line of text.
    #[serde(alias = "text")]
    pub name: String,
    /// What a screen reader is told.
    #[serde(default)]
    pub role: String,
    #[serde(default)]
    pub label: String,
    pub state: Option<String>,
    /// The box that a line of text must stay inside: x, y, width and height.
    #[serde(rename = "box")]
    pub room: Option<[i32; 4]>,
    #[serde(default)]
    pub cut: bool,
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn centre(&self) -> (i32, i32) {
        (self.x + self.w / 2, self.y + self.h / 2)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Screen {
    pub game: String,
    pub texts: Vec<Area>,
    pub targets: Vec<Area>,
    pub passages: Vec<Area>,
    pub state: Value,
}

impl Screen {
    pub fn target(&self, name: &str) -> Option<&Area> {
        self.targets.iter().find(|target| target.name == name)
    }

    /// What follows `stem` in the names of the targets that begin with it.
    pub fn series(&self, stem: &str) -> Vec<String> {
        self.targets
            .iter()
            .filter_map(|target| target.name.strip_prefix(stem))
            .map(str::to_owned)
            .collect()
    }

    pub fn lines(&self) -> Vec<&str> {
        self.texts.iter().map(|text| text.name.as_str()).collect()
    }

    /// Whether the screen says this, even across a line break.
    pub fn says(&self, words: &str) -> bool {
        self.lines()
            .join(" ")
            .replace('\u{A0}', " ")
            .contains(words)
    }
}

pub struct Player {
    pub session: Session,
    /// The golden images that this player has written again.
    pub rewritten: Vec<String>,
    /// The contrast that every text must have.
    pub least_contrast: f64,
}

impl Player {
    pub fn new(game: &str, seed: u64, level: u8) -> Self {
        Self::with(Options::new(game).seed(seed).level(level))
    }

    pub fn with(options: Options) -> Self {
        Self {
            session: Session::open(options).unwrap(),
            rewritten: Vec::new(),
            least_contrast: 4.5,
        }
    }

    /// Runs steps that are separated by semicolons.
    #[track_caller]
    pub fn run(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(';') {
            if let Err(error) = self.session.run(step) {
                panic!("{step}: {error}");
            }
        }
        self
    }

    pub fn screen(&mut self) -> Screen {
        serde_json::from_str(&self.session.run("dump").unwrap().unwrap()).unwrap()
    }

    /// The cues since the last dump, between spaces.
    pub fn hears(&mut self) -> String {
        let dump: Value =
            serde_json::from_str(&self.session.run("dump").unwrap().unwrap()).unwrap();
        serde_json::from_value::<Vec<String>>(dump["sounds"].clone())
            .unwrap()
            .join(" ")
    }

    pub fn state(&mut self, key: &str) -> Value {
        self.screen().state[key].take()
    }

    #[track_caller]
    pub fn number(&mut self, key: &str) -> i64 {
        self.state(key).as_i64().unwrap()
    }

    pub fn phase(&mut self) -> Value {
        self.state("phase")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(
            screen.says(words),
            "{words:?} is not in {:?}",
            screen.lines()
        );
        self
    }

    pub fn pixel(&mut self, x: i32, y: i32) -> [u8; 3] {
        self.session.frame().rgba()[(y * 800 + x) as usize * 4..][..3]
            .try_into()
            .unwrap()
    }

    pub fn pixels(&mut self) -> Vec<u8> {
        self.session.frame().rgba().to_vec()
    }

    /// Moves the focus to a target with Tab, and presses it.
    #[track_caller]
    pub fn press_by_keyboard(&mut self, name: &str) -> &mut Self {
        // Some targets may be scrolled out of view.
        let stops = self.screen().targets.len() + 60;
        assert!(
            (0..=stops).any(|_| self.run("key Tab").state("focused") == name),
            "Tab never reaches {name}"
        );
        self.run("key Enter")
    }

    /// Opens the settings from the pause menu, presses a switch and goes back to the game.
    pub fn switch_on(&mut self, setting: &str) -> &mut Self {
        self.run(&format!(
            "key Escape; click settings; click {setting}; click back; click resume"
        ))
    }
}

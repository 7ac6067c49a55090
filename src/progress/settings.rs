//! `settings.toml`: pace, motion and key bindings. Each setting is one line, so a damaged file still gives up
//! the lines that are whole.

use super::files::{self, VERSION};
use crate::plain::encoding;
use crate::stage::game::Motion;
use crate::stage::{Control, Direction, Key, Pace};
use std::io;
use std::path::{Path, PathBuf};

/// Each control with its name in the file.
pub const CONTROLS: [(Control, &str); 5] = [
    (Control::Move(Direction::Up), "up"),
    (Control::Move(Direction::Left), "left"),
    (Control::Move(Direction::Down), "down"),
    (Control::Move(Direction::Right), "right"),
    (Control::Action, "action"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub pace: Pace,
    pub motion: Motion,
    /// In the order of [`CONTROLS`]. No two are the same.
    keys: [Key; 5],
}

impl Default for Settings {
    fn default() -> Self {
        let keys = [Key::Char('W'), Key::Char('A'), Key::Char('S'), Key::Char('D'), Key::Space];
        Self { pace: Pace::Normal, motion: Motion::Full, keys }
    }
}

fn slot(control: Control) -> usize {
    CONTROLS.iter().position(|&(known, _)| known == control).unwrap_or_default()
}

impl Settings {
    pub fn key(&self, control: Control) -> Key {
        self.keys[slot(control)]
    }

    /// The arrows always move, whatever else is bound.
    pub fn control(&self, key: Key) -> Option<Control> {
        match key {
            Key::Arrow(direction) => Some(Control::Move(direction)),
            _ => self.keys.iter().position(|&bound| bound == key).map(|slot| CONTROLS[slot].0),
        }
    }

    /// Returns whether the key can be bound. If another control had it the two swap, so none is left without.
    pub fn bind(&mut self, control: Control, key: Key) -> bool {
        match self.keys.iter().position(|&bound| bound == key) {
            _ if !matches!(key, Key::Char(_) | Key::Space) => return false,
            Some(other) => self.keys.swap(slot(control), other),
            None => self.keys[slot(control)] = key,
        }
        true
    }

    pub fn reset_keys(&mut self) {
        self.keys = Self::default().keys;
    }

    fn apply(&mut self, name: &str, value: toml::Value) -> Option<()> {
        match name {
            "pace" => self.pace = value.try_into().ok()?,
            "motion" => self.motion = value.try_into().ok()?,
            _ => {
                let (control, _) = CONTROLS.iter().find(|(_, known)| name.strip_prefix("key_") == Some(known))?;
                self.bind(*control, value.as_str()?.parse().ok()?).then_some(())?;
            }
        }
        Some(())
    }

    fn to_toml(&self) -> io::Result<String> {
        let word = |value: Result<toml::Value, toml::ser::Error>| value.map_err(io::Error::other);
        let (pace, motion) = (word(toml::Value::try_from(self.pace))?, word(toml::Value::try_from(self.motion))?);
        let keys: String =
            CONTROLS.iter().map(|&(control, name)| format!("key_{name} = \"{}\"\n", self.key(control))).collect();
        Ok(format!("version = {VERSION}\npace = {pace}\nmotion = {motion}\n{keys}"))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    Whole,
    Damaged { line: usize },
    Newer,
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join("settings.toml")
}

pub fn parse(bytes: &[u8]) -> (Settings, Condition) {
    let text = encoding::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    let (mut settings, mut first_damaged) = (Settings::default(), None);
    for (line, number) in text.lines().zip(1..) {
        let Ok(entries) = line.parse::<toml::Table>() else {
            first_damaged.get_or_insert(number);
            continue;
        };
        for (name, value) in entries {
            match value.as_integer() {
                Some(version) if name == "version" && version > VERSION => {
                    return (Settings::default(), Condition::Newer);
                }
                Some(_) if name == "version" => {}
                _ => first_damaged = first_damaged.or(settings.apply(&name, value).is_none().then_some(number)),
            }
        }
    }
    (settings, first_damaged.map_or(Condition::Whole, |line| Condition::Damaged { line }))
}

pub fn load(folder: &Path, notices: &mut Vec<String>) -> Settings {
    let path = path(folder);
    let (settings, problem) = match files::read_small(&path).map(|bytes| bytes.as_deref().map(parse)) {
        Ok(None) => (Settings::default(), None),
        Ok(Some((settings, Condition::Whole))) => (settings, None),
        Ok(Some((settings, Condition::Newer))) => (settings, Some(files::from_newer_version().to_string())),
        Ok(Some((settings, Condition::Damaged { line }))) => {
            (settings, Some(format!("line {line} is damaged. The file is kept and the rest of it is used.")))
        }
        Err(error) => (Settings::default(), Some(error.to_string())),
    };
    notices.extend(problem.map(|problem| format!("{}: {problem}", path.display())));
    settings
}

pub fn save(folder: &Path, settings: &Settings) -> io::Result<()> {
    let path = path(folder);
    std::fs::create_dir_all(folder)?;
    match files::read_small(&path)?.map(|bytes| parse(&bytes).1) {
        Some(Condition::Newer) => return Err(files::from_newer_version()),
        Some(Condition::Damaged { .. }) => _ = files::set_aside(&path)?,
        Some(Condition::Whole) | None => {}
    }
    files::replace(&path, settings.to_toml()?.as_bytes())
}

//! What a game says of itself: its name, levels, instructions and keys.

use super::{Level, Revision};
use crate::scene::{Color, Target};
use crate::ui::ShortcutKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// Saved after every move.
    TurnBased,
    /// Saved every few seconds, and carried on paused.
    RealTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Picture,
    Roster,
    Rules,
    /// All that one player has saved.
    Archive,
}

impl FileKind {
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["png", "jpg", "jpeg", "webp"],
            Self::Roster => &[
                "csv", "tsv", "txt", "xlsx", "xlsm", "xls", "xlsb", "ods", "htm", "html", "xml",
                "json",
            ],
            Self::Rules => &["toml"],
            Self::Archive => &["zip"],
        }
    }

    pub fn suits(self, name: &str) -> bool {
        let extension = name
            .rsplit_once('.')
            .map(|(_, extension)| extension.to_lowercase());
        extension.is_some_and(|extension| self.extensions().contains(&&*extension))
    }
}

/// A key that presses a target while that is on screen.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub key: ShortcutKey,
    pub target: Target,
    pub does: &'static str,
}

/// One line of a game's controls.
#[derive(Clone, Copy)]
pub enum Instruction {
    /// Keys or clicks that cannot be rebound, and what they do.
    Fixed(&'static str, &'static str),
    /// A gesture and what it does. These lines take the place of all others on a device with no keys.
    Touch(&'static str, &'static str),
    /// What the action key does.
    Action(&'static str),
    Shortcut(Shortcut),
    /// Shortcuts that share a line, and its words while the player's bindings leave all of them.
    Shortcuts(&'static [Shortcut], &'static str),
}

impl Instruction {
    pub fn shortcuts(&self) -> &[Shortcut] {
        match self {
            Self::Fixed(..) | Self::Touch(..) | Self::Action(_) => &[],
            Self::Shortcut(shortcut) => std::slice::from_ref(shortcut),
            Self::Shortcuts(shortcuts, _) => shortcuts,
        }
    }
}

pub struct About {
    /// Its name on the command line and in saved data.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub accent: Color,
    pub revision: Revision,
    pub tempo: Tempo,
    /// What each level brings, in a few words.
    pub levels: &'static [&'static str],
    /// What the shelf says in place of a best result. Games without one are scored.
    pub unscored: Option<&'static str>,
    /// The targets on the opening card that begin play.
    pub starts: &'static [Target],
    /// The files that it reads. A dropped file is taken for the first kind, unless it is rules.
    pub files: &'static [FileKind],
    pub goal: &'static str,
    /// A shortcut works because it is listed here, so none goes unmentioned.
    pub controls: &'static [Instruction],
    pub tips: &'static [&'static str],
}

impl About {
    pub fn top_level(&self) -> Level {
        Level(self.levels.len() as u8)
    }

    /// Whether knowing a deal beforehand would be an unfair help.
    pub fn counts_first_sight_only(&self) -> bool {
        self.tempo == Tempo::TurnBased && self.unscored.is_none()
    }

    pub fn describe(&self, level: Level) -> &'static str {
        level.of::<&str>(self.levels)
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = &Shortcut> {
        self.controls.iter().flat_map(Instruction::shortcuts)
    }
}

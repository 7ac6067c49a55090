//! What a game says of itself: its name, levels, instructions and keys.

use super::{Level, Revision};
use crate::scene::{Color, Target};
use crate::ui::{Command, ShortcutKey};
use crate::words::Message;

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
    /// Any text, such as a chat log.
    Text,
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
            Self::Text => &[
                "txt", "csv", "tsv", "md", "log", "eml", "json", "htm", "html", "xml", "docx",
                "zip",
            ],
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
#[derive(Clone)]
pub struct Shortcut {
    pub key: ShortcutKey,
    pub target: Target,
    pub does: Message,
}

impl Shortcut {
    pub fn letter(letter: char, action: impl Into<Target>, does: Message) -> Self {
        Self {
            key: ShortcutKey::Letter(letter),
            target: action.into(),
            does,
        }
    }

    pub fn position(position: char, action: impl Into<Target>, does: Message) -> Self {
        Self {
            key: ShortcutKey::Position(position),
            target: action.into(),
            does,
        }
    }
}

/// One line of a game's controls.
pub enum Instruction {
    /// Keys or clicks that cannot be rebound, and what they do.
    Fixed(Message, Message),
    /// A gesture and what it does. These lines take the place of all others on a device with no keys.
    Touch(Message, Message),
    /// What the action key does.
    Action(Message),
    Shortcut(Shortcut),
    /// Shortcuts that share a line, and its words while the player's bindings leave all of them.
    Shortcuts(Vec<Shortcut>, Message),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// It is worked with, not played.
    Tool,
    /// A game that has no result.
    Unscored,
    /// A game that has results, but no stars or best score.
    Practice,
    Scored,
}

/// A way to play that is not the game proper, such as exam week.
pub struct SideGame {
    pub start: Target,
    pub name: Message,
    /// Whether it is played at the level that the card shows.
    pub has_level: bool,
}

pub struct About {
    /// Its name on the command line and in saved data.
    pub name: &'static str,
    pub kind: Category,
    pub accent: Color,
    pub title: Message,
    pub tagline: Message,
    pub goal: Message,
    pub revision: Revision,
    pub tempo: Tempo,
    /// What each level brings, in a few words. It is empty if there are no levels to choose from.
    pub levels: Vec<Message>,
    /// Each level teaches something of its own, so passing a later one does not make up for an earlier one.
    pub has_topics: bool,
    /// The targets on the opening card that begin play.
    pub starts: Vec<Target>,
    /// Those of the starts that have a name of their own on results and saves.
    pub side_games: Vec<SideGame>,
    /// The files that it reads. A dropped file that suits none is taken for the first kind.
    pub files: &'static [FileKind],
    /// The collections of saves that its [`Library`](super::library::Library) holds. A tool's first has its own name.
    pub collections: &'static [&'static str],
    /// The game whose results tell of the same skills.
    pub companion: Option<&'static str>,
    /// A shortcut works because it is listed here, so none goes unmentioned.
    pub controls: Vec<Instruction>,
    pub tips: Vec<Message>,
    /// The terms behind [`Command::Glossary`], each with its meaning.
    pub glossary: Vec<(Message, Message)>,
}

impl About {
    /// What every entry on the shelf must say. The rest is filled in with `..About::new(…)`.
    pub fn new(
        name: &'static str,
        kind: Category,
        accent: Color,
        [title, tagline, goal]: [Message; 3],
    ) -> Self {
        Self {
            name,
            kind,
            accent,
            title,
            tagline,
            goal,
            revision: Revision::FIRST,
            tempo: Tempo::TurnBased,
            levels: Vec::new(),
            has_topics: false,
            starts: vec![Command::Start.into()],
            side_games: Vec::new(),
            files: &[],
            collections: &[],
            companion: None,
            controls: Vec::new(),
            tips: Vec::new(),
            glossary: Vec::new(),
        }
    }

    /// `start` is a target, or its name in a save.
    pub fn side_game(&self, start: impl ToString) -> Option<&SideGame> {
        let start = start.to_string();
        self.side_games
            .iter()
            .find(|side| side.start.to_string() == start)
    }

    /// Whether the level tells one game from another, in this side game or else in the main one.
    pub fn shows_level(&self, side: Option<&SideGame>) -> bool {
        self.has_levels() && side.is_none_or(|side| side.has_level)
    }

    pub fn has_levels(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn top_level(&self) -> Level {
        Level(self.levels.len().max(1) as u8)
    }

    pub fn is_scored(&self) -> bool {
        self.kind == Category::Scored
    }

    /// Whether it is a tool that opens on a list of its documents.
    pub fn has_library(&self) -> bool {
        self.kind == Category::Tool && !self.collections.is_empty()
    }

    /// Whether its saves hold lists of people, which are private.
    pub fn holds_lists(&self) -> bool {
        self.files.contains(&FileKind::Roster)
    }

    /// Whether knowing a game beforehand would be an unfair help.
    pub fn counts_first_sight_only(&self) -> bool {
        self.tempo == Tempo::TurnBased && self.is_scored()
    }

    pub fn describe(&self, level: Level) -> &Message {
        if self.has_levels() {
            level.of(&self.levels)
        } else {
            &self.tagline
        }
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = &Shortcut> {
        self.controls.iter().flat_map(Instruction::shortcuts)
    }
}

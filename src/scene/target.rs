//! Names for the things on screen that can be pressed. Scripts use the same names.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    stem: &'static str,
    suffix: Suffix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Suffix {
    None,
    Number(u32),
    Char(char),
    CodePoint(char),
    Word(&'static str),
}

impl Target {
    pub const START: Self = Self::named("start");
    // The arcade answers these wherever a game draws them.
    pub const PAUSE: Self = Self::named("pause");
    pub const HELP: Self = Self::named("help");
    pub const SETTINGS: Self = Self::named("settings");
    pub const ALL_GAMES: Self = Self::named("all-games");
    pub const NEW_GAME: Self = Self::named("new-game");
    pub const MASTERY: Self = Self::named("mastery");
    pub const EXIT: Self = Self::named("exit");
    /// Asks the host for one of the files that the game reads.
    pub const OPEN: Self = Self::named("open");
    pub const PREVIOUS_PAGE: Self = Self::named("previous-page");
    pub const NEXT_PAGE: Self = Self::named("next-page");

    // A game that draws these gets their chords too.
    pub const UNDO: Self = Self::named("undo");
    pub const REDO: Self = Self::named("redo");
    pub const SAVE: Self = Self::named("save");

    /// The page that a press leads to from `page`, round the ends. Only the two page buttons turn it.
    pub fn turned(self, page: usize, pages: usize) -> usize {
        let pages = pages.max(1);
        match self {
            Self::NEXT_PAGE => (page + 1) % pages,
            Self::PREVIOUS_PAGE => (page + pages - 1) % pages,
            _ => page,
        }
    }

    pub const fn named(name: &'static str) -> Self {
        Self {
            stem: name,
            suffix: Suffix::None,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.stem)?;
        match self.suffix {
            Suffix::None => Ok(()),
            Suffix::Number(number) => write!(formatter, "-{number}"),
            Suffix::Char(character) => write!(formatter, "-{character}"),
            Suffix::CodePoint(character) => write!(formatter, "-U+{:04X}", u32::from(character)),
            Suffix::Word(word) => write!(formatter, "-{word}"),
        }
    }
}

/// Targets that share a stem, such as `tile-1`, `tile-2` and so on.
#[derive(Clone, Copy, Debug)]
pub struct Series(pub &'static str);

impl Series {
    /// Chooses the level of the game on screen. The arcade answers it.
    pub const LEVEL: Self = Self("level");
    /// Opens a game by name. The arcade answers it.
    pub const PLAY: Self = Self("play");

    pub const fn number(self, number: usize) -> Target {
        Target {
            stem: self.0,
            suffix: Suffix::Number(number as u32),
        }
    }

    pub const fn char(self, character: char) -> Target {
        Target {
            stem: self.0,
            suffix: Suffix::Char(character),
        }
    }

    /// For a character that cannot be written in a name.
    pub const fn code_point(self, character: char) -> Target {
        Target {
            stem: self.0,
            suffix: Suffix::CodePoint(character),
        }
    }

    pub const fn word(self, word: &'static str) -> Target {
        Target {
            stem: self.0,
            suffix: Suffix::Word(word),
        }
    }

    pub fn number_of(self, target: Target) -> Option<usize> {
        match target.suffix {
            Suffix::Number(number) if target.stem == self.0 => Some(number as usize),
            _ => None,
        }
    }

    pub fn char_of(self, target: Target) -> Option<char> {
        match target.suffix {
            Suffix::Char(character) if target.stem == self.0 => Some(character),
            _ => None,
        }
    }

    pub fn word_of(self, target: Target) -> Option<&'static str> {
        match target.suffix {
            Suffix::Word(word) if target.stem == self.0 => Some(word),
            _ => None,
        }
    }
}

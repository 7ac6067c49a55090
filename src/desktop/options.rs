//! How a run begins.

use super::Error;
use crate::arcade::Shelf;
use crate::disk::user_files::Inputs;
use crate::disk::{DataFolder, Writing, language};
use crate::game::{About, FileKind, Level};
use crate::plain::hints::Hints;
use crate::plain::safe::quoted;
use crate::random::Seed;
use crate::raster::Scale;
use crate::store::{Memory, Players, Profile, Recall, Store};
use crate::words::Language;
use jiff::civil::Date;
use std::path::PathBuf;
use std::sync::Arc;

/// How a [`Session`](crate::Session) begins.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) game: String,
    pub(crate) seed: Option<u64>,
    pub(crate) level: Option<u8>,
    pub(crate) data_dir: Option<PathBuf>,
    /// By name, if it is not to be whoever was chosen last.
    pub(crate) player: Option<String>,
    pub(crate) recall: Recall,
    pub(crate) writing: Writing,
    pub(crate) export_dir: Option<PathBuf>,
    pub(crate) scale: Option<Scale>,
    /// Files for games to begin with.
    pub(crate) files: Vec<(FileKind, PathBuf)>,
    /// How those are to be read.
    pub(crate) hints: Hints,
    /// Today, if it is not to be the calendar's.
    pub(crate) date: Option<Date>,
    /// The code or link of an assignment to open.
    pub(crate) assignment: Option<String>,
    /// The code or link of a ghost to race.
    pub(crate) ghost: Option<String>,
    /// The language of the system, where the run follows it.
    pub(crate) usual_language: Language,
    pub(crate) asked_language: Option<Language>,
    /// Any other files that the run reads, such as its script.
    pub(crate) inputs: Inputs,
}

impl Options {
    /// `game` is a name from the command line, such as `codes` or `shelf`. Nothing is read from or
    /// saved to disk.
    pub fn new(game: &str) -> Self {
        Self {
            game: game.to_owned(),
            ..Self::default()
        }
    }

    /// Deals from this seed instead of a fresh one.
    pub fn seed(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    /// Opens at this level, counted from 1.
    pub fn level(self, level: u8) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Keeps settings, results and unfinished games in this folder.
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self {
            data_dir: Some(folder.into()),
            ..self
        }
    }

    /// Takes today to be this day, written as `2026-12-29`, whatever the calendar says.
    ///
    /// # Errors
    /// If there is no such day.
    pub fn date(self, date: &str) -> Result<Self, Error> {
        let parsed = date
            .parse()
            .map_err(|_| Error(format!("{} is not a date such as 2026-12-29", quoted(date))))?;
        Ok(Self {
            date: Some(parsed),
            ..self
        })
    }

    /// Shows the screens in this language, such as `de`, whatever the settings say.
    ///
    /// # Errors
    /// If there is no such language.
    pub fn language(self, language: &str) -> Result<Self, Error> {
        Ok(Self {
            asked_language: Some(language::named(language).map_err(Error::of)?),
            ..self
        })
    }

    /// Opens on the homework that has this code or link.
    pub fn assignment(self, code: &str) -> Self {
        Self {
            assignment: Some(code.to_owned()),
            ..self
        }
    }

    /// Saves exported charts in this folder.
    pub fn export_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self {
            export_dir: Some(folder.into()),
            ..self
        }
    }

    pub(super) fn shelf(&self) -> Shelf {
        // A seed alone must always mean the same game, so it does not take its level from results.
        let is_one_deal = self.seed.is_some() && self.game != Shelf::NAME;
        let level = self
            .level
            .map(Level)
            .or(is_one_deal.then_some(Level::FIRST));
        Shelf::new(self.seed.map(Seed), level)
    }

    pub(crate) fn players(&self) -> Result<Players, Error> {
        let mut players = Players::open(match self.data_dir.clone() {
            Some(root) => Arc::new(DataFolder {
                root,
                writing: self.writing,
            }),
            None => Arc::new(Memory::default()),
        });
        if let Some(name) = &self.player {
            players.prefer(name).map_err(Error::of)?;
        }
        Ok(players)
    }

    pub(super) fn players_and_profile(&self) -> Result<(Players, Profile), Error> {
        let players = self.players()?;
        let profile = Profile::open(Store::new(
            players.folder_of(players.current.id),
            self.recall,
        ));
        Ok(match self.recall {
            Recall::Everything => (players, profile),
            // A replay will have no other players, so the recording sees none.
            Recall::Nothing => (Players::open(Arc::new(Memory::default())), profile),
        })
    }

    /// The game to open, or `None` for the shelf.
    pub(super) fn checked_game(&self, shelf: &Shelf) -> Result<Option<&'static About>, Error> {
        let game = shelf.find(&self.game);
        if game.is_none() && self.game != Shelf::NAME {
            let names: Vec<&str> = shelf
                .abouts()
                .map(|about| about.name)
                .chain([Shelf::NAME])
                .collect();
            return Err(Error(format!(
                "there is no game {}; choose from {}",
                quoted(&self.game),
                names.join(", ")
            )));
        }
        let highest = shelf.abouts().map(About::top_level).max();
        let top = game
            .map(About::top_level)
            .or(highest)
            .unwrap_or(Level::FIRST);
        match self.level {
            Some(level) if !(1..=top.0).contains(&level) => {
                let range = if top == Level::FIRST {
                    "only level 1".to_owned()
                } else {
                    format!("levels 1 to {top}")
                };
                Err(Error(format!(
                    "there is no level {level}: {} has {range}",
                    self.game
                )))
            }
            _ => Ok(game),
        }
    }
}

//! A running arcade with its renderer. The window, scripts, tests and benchmarks all play through one.

use super::step::Place;
use super::{Error, Step, dump, files};
use crate::arcade::{Arcade, Errand, Shelf};
use crate::plain::safe::quoted;
use crate::progress::{Profile, Storage};
use crate::raster::{self, Renderer};
use crate::stage::game::FileKind;
use crate::stage::{About, Face, Image, Input, Level, Point, Scene, Seed};
use std::path::{Path, PathBuf};

/// How a [`Session`] begins.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) game: String,
    pub(crate) seed: Option<u64>,
    pub(crate) level: Option<u8>,
    pub(crate) storage: Storage,
    pub(crate) export_dir: Option<PathBuf>,
    pub(crate) files: Vec<GameFile>,
}

/// A file for a game to begin with.
#[derive(Clone, Debug)]
pub(crate) struct GameFile {
    pub game: &'static str,
    pub kind: FileKind,
    pub path: PathBuf,
}

impl Options {
    /// `game` is a name from the command line, such as `codes` or `shelf`. Nothing is read from or saved to disk.
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    /// Deals from this seed instead of a fresh one.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Opens at this level, counted from 1.
    pub fn level(self, level: u8) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Keeps settings and results in this folder.
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { storage: Storage::Folder(folder.into()), ..self }
    }

    /// Saves exported charts in this folder.
    pub fn export_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { export_dir: Some(folder.into()), ..self }
    }

    /// The game to open, or `None` for the shelf.
    fn checked_game(&self, shelf: &Shelf) -> Result<Option<&'static About>, Error> {
        let games = || shelf.cabinets().map(|cabinet| cabinet.about());
        let game = shelf.find(&self.game);
        if game.is_none() && self.game != Shelf::NAME {
            let names: Vec<&str> = games().map(|about| about.name).chain([Shelf::NAME]).collect();
            return Err(Error(format!("there is no game {}; choose from {}", quoted(&self.game), names.join(", "))));
        }
        let top = game.map(About::top_level).or(games().map(About::top_level).max()).unwrap_or(Level::FIRST);
        match self.level {
            Some(level) if !(1..=top.0).contains(&level) => {
                let range = if top == Level::FIRST { "only level 1".to_owned() } else { format!("levels 1 to {top}") };
                Err(Error(format!("there is no level {level}: {} has {range}", self.game)))
            }
            _ => Ok(game),
        }
    }
}

/// The arcade with no window, driven by script steps.
pub struct Session {
    pub(crate) arcade: Arcade,
    renderer: Renderer,
    export_dir: Option<PathBuf>,
    warnings: Vec<String>,
}

impl Session {
    /// Opens a game at its opening card.
    ///
    /// # Errors
    /// If there is no such game or level.
    pub fn open(options: Options) -> Result<Self, Error> {
        Face::preload([Face::PlayfairDisplay]);
        // A seed alone must always mean the same deal, so it does not take its level from earlier results.
        let level = options.level.or((options.seed.is_some() && options.game != Shelf::NAME).then_some(1));
        let mut shelf = Shelf::new(options.seed.map(Seed), level.map(Level));
        let game = options.checked_game(&shelf)?;
        for GameFile { game: name, kind, path } in &options.files {
            let about = shelf.find(name).ok_or_else(|| Error(format!("there is no game {name}")))?;
            let cabinet = shelf.cabinet(about);
            cabinet.load(&files::read_limited(path, cabinet.file_limit().unwrap_or(0))?, *kind).map_err(Error)?;
        }
        let arcade = Arcade::new(shelf, Profile::open(options.storage), game);
        let mut session =
            Self { arcade, renderer: Renderer::new(), export_dir: options.export_dir, warnings: Vec::new() };
        session.run_errands();
        Ok(session)
    }

    /// Runs one line of a script. `dump` gives its JSON; every other step gives `None`.
    ///
    /// # Errors
    /// If the line is not a step, names a target that is not on screen, or names a file that cannot be written.
    pub fn run(&mut self, line: &str) -> Result<Option<String>, Error> {
        let Some(step) = Step::parse(line)? else { return Ok(None) };
        match step {
            Step::Click(place) => self.point_and(&place, &[Input::Press, Input::Release])?,
            Step::Move(place) => self.point_and(&place, &[])?,
            Step::Press(place) => self.point_and(&place, &[Input::Press])?,
            Step::Release(place) => self.point_and(&place, &[Input::Release])?,
            Step::Key(key) => [Input::Down(key), Input::Up(key)].into_iter().for_each(|input| self.input(input)),
            Step::Down(key) => self.input(Input::Down(key)),
            Step::Up(key) => self.input(Input::Up(key)),
            Step::Wait(ticks) => self.wait(ticks),
            Step::Blur => self.input(Input::Blur),
            Step::Focus => self.input(Input::Focus),
            Step::Drop(path) => self.drop_file(&path),
            Step::Shot(path) => raster::png(self.frame())
                .and_then(|bytes| std::fs::write(&path, bytes))
                .map_err(|error| Error(format!("cannot write {}: {error}", path.display())))?,
            Step::Dump => return Ok(Some(dump::dump(&mut self.arcade))),
        }
        Ok(None)
    }

    /// Builds the Scene of the present screen from nothing, as the window does for every frame.
    pub fn scene(&mut self) -> Scene {
        self.arcade.scene();
        self.arcade.build_scene()
    }

    /// Paints the present screen.
    pub fn frame(&mut self) -> &Image {
        self.renderer.paint(self.arcade.scene())
    }

    /// Whether the player has left and the farewell is over.
    pub fn is_closed(&self) -> bool {
        self.arcade.is_closed()
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.arcade.input(input);
        self.run_errands();
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        self.arcade.wait(ticks);
        self.run_errands();
    }

    /// A file that cannot be used is reported on screen, and the game goes on as it was.
    pub(crate) fn drop_file(&mut self, path: &Path) {
        let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let kind = if is_toml { FileKind::Rules } else { FileKind::Content };
        let loaded = match self.arcade.file_limit() {
            Some(limit) => {
                files::read_limited(path, limit).and_then(|file| self.arcade.load(&file, kind).map_err(Error))
            }
            None => Err(Error("Drop a picture on Graphic Puzzle, or a staff list on Studio Seating.".to_owned())),
        };
        if let Err(Error(problem)) = loaded {
            self.warnings.push(problem.clone());
            self.arcade.announce(problem);
        }
    }

    /// Problems that were shown on screen and have not yet been written to a terminal.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn run_errands(&mut self) {
        for errand in self.arcade.take_errands() {
            match errand {
                Errand::Export(export) => self.arcade.announce(files::save_export(&export, self.export_dir.as_deref())),
                Errand::Warn(warning) => self.warnings.push(warning),
            }
        }
    }

    fn point_and(&mut self, place: &Place, then: &[fn(Point) -> Input]) -> Result<(), Error> {
        let at = match place {
            Place::Point(at) => *at,
            Place::Target(name) => self.locate(name)?,
        };
        self.input(Input::Move(at));
        then.iter().for_each(|action| self.input(action(at)));
        Ok(())
    }

    fn locate(&mut self, name: &str) -> Result<Point, Error> {
        let scene = self.arcade.scene();
        let targets = scene.targets();
        let Some((target, _)) = targets.iter().find(|(target, _)| target.to_string() == name) else {
            let names: Vec<String> = targets.iter().map(|(target, _)| target.to_string()).collect();
            let listed = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            return Err(Error(format!("there is no target {} on screen; there are: {listed}", quoted(name))));
        };
        scene.point_in(*target).ok_or_else(|| Error(format!("the target {} is covered by another", quoted(name))))
    }
}

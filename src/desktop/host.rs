//! Gives the arcade the time, chance and files, and runs its requests.

use super::{Error, Options};
use crate::arcade::{Arcade, Beginning, Request};
use crate::disk::export::{self, Part};
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, read_limited};
use crate::game::{Export, FileKind, Preload};
use crate::plain::hints::Hints;
use crate::random::{Rng, Seed};
use crate::raster::{Renderer, Scale};
use crate::scene::{Face, Image};
use crate::store::{Moment, Sharpness};
use crate::ui::Input;
use crate::words::Message;
use jiff::civil::Date;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

pub struct Host {
    pub arcade: Arcade,
    /// No output may replace one of these.
    pub inputs: Inputs,
    /// For shots and exports, if the command line gave one.
    pub scale: Option<Scale>,
    renderer: Renderer,
    date: Option<Date>,
    export_dir: Option<PathBuf>,
    warnings: Vec<String>,
    copied: Option<String>,
    wanted_file: Option<&'static [FileKind]>,
}

fn now() -> Moment {
    Moment(UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64)
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub fn fresh_chance() -> Rng {
    // Nothing secret hangs on it, so the time will do on a system with no entropy.
    Seed(getrandom::u64().unwrap_or_else(|_| now().0)).stream("chance")
}

impl Host {
    pub fn open(options: Options) -> Result<Self, Error> {
        fonts::install();
        // The notes on a list are written as it is read, which is before the player's settings are.
        options
            .asked_language
            .unwrap_or(options.usual_language)
            .take_up();
        in_background(vec![Preload::Load(Face::PlayfairDisplay)]);
        let mut shelf = options.shelf();
        let game = options.checked_game(&shelf)?;
        let mut inputs = options.inputs.clone();
        let hints = Hints {
            today: options.date.unwrap_or_else(today),
            ..options.hints.clone()
        };
        // Rules come first, since they decide what a roster must have.
        for (kind, path) in options.files.iter().rev() {
            let Some(reader) = shelf.reader_of(*kind) else {
                continue;
            };
            let file = read_limited(path, reader.limit()).map_err(Error::of)?;
            reader
                .load(&file, *kind, &hints)
                .map_err(|refused| Error::of(refused.why))?;
            inputs.add(path);
        }
        let (players, profile) = options.players_and_profile()?;
        let mut host = Self {
            arcade: Arcade::new(Beginning {
                shelf,
                players,
                profile,
                chance: fresh_chance(),
                today: hints.today,
                usual_language: options.usual_language,
                asked_language: options.asked_language,
                game,
            }),
            inputs,
            scale: options.scale,
            renderer: Renderer::new(),
            date: options.date,
            export_dir: options.export_dir,
            warnings: Vec::new(),
            copied: None,
            wanted_file: None,
        };
        if let Some(code) = &options.assignment {
            host.arcade.open_assignment(code).map_err(Error::of)?;
        }
        if let Some(code) = &options.ghost {
            host.arcade.open_ghost(code).map_err(Error::of)?;
        }
        host.carry_out_requests();
        Ok(host)
    }

    pub fn frame(&mut self, scale: Scale) -> &Image {
        self.renderer.paint_at(self.arcade.scene(), scale)
    }

    fn tell_time(&mut self) {
        self.arcade.set_time(now(), self.date.unwrap_or_else(today));
    }

    pub fn input(&mut self, input: Input) {
        self.tell_time();
        self.arcade.input(input);
        self.carry_out_requests();
    }

    pub fn wait(&mut self, ticks: u32) {
        self.tell_time();
        self.arcade.wait(ticks);
        self.carry_out_requests();
    }

    /// A file that cannot be used is reported on screen, and the game goes on as it was.
    pub fn drop_file(&mut self, path: &Path) {
        self.tell_time();
        self.inputs.add(path);
        let wanted = self.arcade.file_wanted(&path.to_string_lossy());
        let loaded = wanted
            .map_err(Message::from)
            .and_then(|(kind, limit)| Ok(self.arcade.load(&read_limited(path, limit)?, kind)?));
        if let Err(problem) = loaded {
            self.warnings.push(problem.to_string());
            self.arcade.announce(problem);
        }
        self.carry_out_requests();
    }

    /// Problems that were shown on screen and have not yet been written to a terminal.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Text that the player has copied, for a host that has a clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    /// The kinds of file that the player wants to choose from, for a host that has a dialog.
    pub fn take_wanted_file(&mut self) -> Option<&'static [FileKind]> {
        self.wanted_file.take()
    }

    fn carry_out_requests(&mut self) {
        // An answer may bring more requests.
        while let requests = self.arcade.take_requests()
            && !requests.is_empty()
        {
            for request in requests {
                match request {
                    Request::Export(export) => self.export(*export),
                    Request::Preloads(preloads) => in_background(preloads),
                    Request::ChooseFile(kinds) => self.wanted_file = Some(kinds),
                    Request::Copy(text) => self.copied = Some(text),
                    Request::Warn(warning) => self.warnings.push(warning.to_string()),
                }
            }
        }
    }

    fn export(&mut self, export: Export) {
        let (name, is_private) = (export.name.clone(), export.is_private);
        let made = crate::arcade::exported(
            export,
            self.scale,
            self.arcade.picture() == Sharpness::Sharp,
        );
        let parts: Vec<Part> = made
            .files
            .iter()
            .map(|(extension, bytes)| Part {
                extension,
                bytes,
                is_private,
            })
            .collect();
        let saved = export::save(&name, &parts, self.export_dir.as_deref());
        if saved.is_ok() {
            self.warnings
                .extend(made.warnings.iter().map(Message::to_string));
        }
        let report = |files: Message| made.warnings.iter().fold(files, Message::and);
        self.arcade
            .exported(saved.map(report).map_err(Message::from));
    }
}

/// However a run ends, its game is kept.
impl Drop for Host {
    fn drop(&mut self) {
        // A game that has panicked may be half way through a move, and its last save is sound.
        if !std::thread::panicking() {
            self.input(Input::Close);
        }
    }
}

fn in_background(mut preloads: Vec<Preload>) {
    preloads.retain(|preload| !preload.is_done());
    if !preloads.is_empty() {
        // If no thread can be had, each is done when it is needed.
        let _ =
            std::thread::Builder::new().spawn(move || preloads.into_iter().for_each(Preload::run));
    }
}

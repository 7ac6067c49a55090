//! Gives the arcade the time, chance and files, and runs its errands.

use super::{Error, Options};
use crate::arcade::{Arcade, Errand};
use crate::disk::export::{self, Part};
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, read_limited};
use crate::plain::hints::Hints;
use crate::progress::{Moment, Profile, Sharpness};
use crate::raster::{self, Renderer, Scale};
use crate::stage::{Answer, Export, Face, FileKind, Image, Input, Request, Rng, Seed};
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
        load_in_background(vec![Face::PlayfairDisplay]);
        let mut shelf = options.shelf();
        let game = options.checked_game(&shelf)?;
        let mut inputs = options.inputs.clone();
        let hints = Hints {
            today: options.date.unwrap_or_else(today),
            ..options.hints.clone()
        };
        // Rules come first, since they decide what a roster must have.
        for (kind, path) in options.files.iter().rev() {
            let Some(about) = shelf.reader_of(*kind) else {
                continue;
            };
            let cabinet = shelf.cabinet_mut(about);
            let file = read_limited(path, cabinet.file_limit()).map_err(Error)?;
            cabinet.load(&file, *kind, &hints).map_err(Error)?;
            inputs.add(path);
        }
        let mut host = Self {
            arcade: Arcade::new(shelf, Profile::open(options.store()), fresh_chance(), game),
            inputs,
            scale: options.scale,
            renderer: Renderer::new(),
            date: options.date,
            export_dir: options.export_dir,
            warnings: Vec::new(),
            copied: None,
            wanted_file: None,
        };
        host.run_errands();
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
        self.run_errands();
    }

    pub fn wait(&mut self, ticks: u32) {
        self.tell_time();
        self.arcade.wait(ticks);
        self.run_errands();
    }

    /// A file that cannot be used is reported on screen, and the game goes on as it was.
    pub fn drop_file(&mut self, path: &Path) {
        self.tell_time();
        self.inputs.add(path);
        let is_rules = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let loaded = match self.arcade.file_wanted(is_rules) {
            Some((kind, limit)) => {
                read_limited(path, limit).and_then(|file| self.arcade.load(&file, kind))
            }
            None => Err(
                "Drop a picture on Graphic Puzzle, or a staff list on Studio Seating.".to_owned(),
            ),
        };
        if let Err(problem) = loaded {
            self.warnings.push(problem.clone());
            self.arcade.announce(problem);
        }
        self.run_errands();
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

    fn run_errands(&mut self) {
        // An answer may bring more errands.
        while let errands = self.arcade.take_errands()
            && !errands.is_empty()
        {
            for errand in errands {
                match errand {
                    Errand::Request(Request::Export(export)) => self.export(export),
                    Errand::LoadFaces(faces) => load_in_background(faces),
                    Errand::ChooseFile(kinds) => self.wanted_file = Some(kinds),
                    Errand::Copy(text) => self.copied = Some(text),
                    Errand::Warn(warning) => self.warnings.push(warning),
                }
            }
        }
    }

    fn export(&mut self, export: Export) {
        let name = export.name;
        let mut made = raster::exported(
            export,
            self.scale,
            self.arcade.settings().picture == Sharpness::Sharp,
        );
        let parts: Vec<Part> = made
            .files
            .iter()
            .map(|(extension, bytes)| Part { extension, bytes })
            .collect();
        let (answer, notice) = match export::save(name, &parts, self.export_dir.as_deref()) {
            Ok(files) => {
                self.warnings.extend_from_slice(&made.warnings);
                made.warnings.insert(0, format!("Saved {files}"));
                (Answer::Exported, made.warnings.join(". "))
            }
            Err(cause) => (Answer::ExportFailed, format!("Nothing was saved. {cause}")),
        };
        self.arcade.answer(answer);
        self.arcade.announce(notice);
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

fn load_in_background(mut faces: Vec<Face>) {
    faces.retain(|face| !face.is_loaded());
    if !faces.is_empty() {
        // If no thread can be had, the faces load when they are drawn.
        let _ = std::thread::Builder::new()
            .spawn(move || faces.iter().for_each(|face| _ = face.font()));
    }
}

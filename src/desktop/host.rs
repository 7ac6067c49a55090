//! Gives the arcade the time, chance and files, and runs its errands.

use super::{Error, Options};
use crate::arcade::{Arcade, Errand};
use crate::disk::export::{self, Part};
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, read_limited};
use crate::progress::{Moment, Profile, Sharpness};
use crate::raster::{self, Renderer, Scale};
use crate::stage::{Answer, Export, Face, FileKind, Image, Input, Request, Rng, Seed};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

pub struct Host {
    pub arcade: Arcade,
    /// No output may replace one of these.
    pub inputs: Inputs,
    /// For shots and exports, if the command line gave one.
    pub scale: Option<Scale>,
    renderer: Renderer,
    export_dir: Option<PathBuf>,
    warnings: Vec<String>,
    copied: Option<String>,
    wanted_file: Option<&'static [FileKind]>,
}

fn now() -> Moment {
    Moment(UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64)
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
        for (kind, path) in &options.files {
            let Some(about) = shelf.reader_of(*kind) else {
                continue;
            };
            let cabinet = shelf.cabinet_mut(about);
            let file = read_limited(path, cabinet.file_limit()).map_err(Error)?;
            cabinet.load(&file, *kind).map_err(Error)?;
            inputs.add(path);
        }
        let mut host = Self {
            arcade: Arcade::new(shelf, Profile::open(options.store()), fresh_chance(), game),
            inputs,
            scale: options.scale,
            renderer: Renderer::new(),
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

    pub fn input(&mut self, input: Input) {
        self.arcade.set_time(now());
        self.arcade.input(input);
        self.run_errands();
    }

    pub fn wait(&mut self, ticks: u32) {
        self.arcade.set_time(now());
        self.arcade.wait(ticks);
        self.run_errands();
    }

    /// A file that cannot be used is reported on screen, and the game goes on as it was.
    pub fn drop_file(&mut self, path: &Path) {
        self.arcade.set_time(now());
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
                    Errand::Request(Request::Export(export)) => self.export(&export),
                    Errand::LoadFaces(faces) => load_in_background(faces),
                    Errand::ChooseFile(kinds) => self.wanted_file = Some(kinds),
                    Errand::Copy(text) => self.copied = Some(text),
                    Errand::Warn(warning) => self.warnings.push(warning),
                }
            }
        }
    }

    fn export(&mut self, export: &Export) {
        let usual = match self.arcade.settings().picture {
            _ if export.is_large => Scale::nearest(f64::MAX),
            Sharpness::Classic => Scale::ONE,
            Sharpness::Sharp => Scale::nearest(2.0),
        };
        let picture = match &export.picture {
            Ok(scene) => {
                let scale = self
                    .scale
                    .filter(|_| !export.is_large)
                    .unwrap_or(usual)
                    .min(raster::largest_export(scene));
                raster::png(&raster::render_scaled(scene, scale)).map_err(|error| error.to_string())
            }
            Err(why) => Err(why.clone()),
        };
        let files = export.files.iter();
        let mut parts: Vec<Part> = files
            .map(|(extension, bytes)| Part { extension, bytes })
            .collect();
        if let Ok(bytes) = &picture {
            parts.push(Part {
                extension: "png",
                bytes,
            });
        }
        let (answer, notice) = match (
            export::save(export.name, &parts, self.export_dir.as_deref()),
            &picture,
        ) {
            (Ok(files), Ok(_)) => (Answer::Exported, format!("Saved {files}")),
            (Ok(files), Err(why)) => (
                Answer::Exported,
                format!("Saved {files}. No picture: {why}"),
            ),
            (Err(cause), _) => (Answer::ExportFailed, format!("Nothing was saved. {cause}")),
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

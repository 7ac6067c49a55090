//! The commands and flags. Outside scripts rely on them: add freely, and never rename.

use crate::arcade::Shelf;
use crate::desktop::{Error, Options};
use crate::raster::Scale;
use crate::stage::FileKind;
use crate::window::PresenterChoice;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

fn games() -> String {
    let names: Vec<&str> = Shelf::new(None, None)
        .abouts()
        .map(|about| about.name)
        .collect();
    format!("{} or {}", names.join(", "), Shelf::NAME)
}

fn reader_of(kind: FileKind) -> &'static str {
    Shelf::new(None, None)
        .reader_of(kind)
        .map_or(Shelf::NAME, |about| about.name)
}

fn main_game() -> &'static str {
    Shelf::new(None, None).latest().name
}

#[derive(Parser)]
#[command(version, about)]
#[command(override_usage = "glyphcade [GAME] [OPTIONS]\n       glyphcade <COMMAND> [OPTIONS]")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// Where settings, results and unfinished games live [default: the platform's data folder; none for headless]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game by script, with no window
    Headless(Headless),
    /// Print saved results, oldest first
    Stats {
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Give a shortest solution of a sliding puzzle, as LENGTH: TILE TILE …
    Solve {
        /// 9 or 16 numbers, row by row, with 0 for the gap [default: one board a line from standard input]
        #[arg(allow_negative_numbers = true)]
        board: Vec<String>,
    },
    /// Work out a seating chart, with no window. Exits 1 if a rule is broken
    Seat(Seat),
    /// Print the licences of the bundled fonts
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Args, Default, PartialEq)]
pub struct Play {
    #[arg(help = format!("The game to open: {} [default: {}]", games(), main_game()))]
    pub game: Option<String>,
    #[command(flatten)]
    pub deal: Deal,
    /// How frames reach the window
    #[arg(long, value_enum, default_value_t)]
    pub presenter: PresenterChoice,
    /// Write the run as a headless script. It starts from default settings and no history
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Headless {
    #[arg(help = format!("The game to open: {}", games()))]
    pub game: String,
    #[command(flatten)]
    pub deal: Deal,
    /// A step, such as 'click start', 'key Left', 'wait 60', 'shot frame.png' or 'dump'. May be repeated
    #[arg(short = 'e', value_name = "STEP")]
    pub steps: Vec<String>,
    /// A file of steps, one a line, run after those of -e; or - for standard input
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Paint shots and saved charts this many times as large, from 1 to 4. Coordinates stay as they are
    #[arg(long, value_name = "X")]
    pub scale: Option<Scale>,
    /// Write all sound to a WAV file: a sixtieth of a second for each tick waited
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
}

#[derive(Args)]
pub struct Seat {
    /// A staff list: CSV, TSV, .xlsx or typed [default: the built-in studio]
    pub roster: Option<PathBuf>,
    /// Seating rules in TOML [default: the studio's]
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Also draw the chart as a picture
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Paint the picture this many times as large, from 1 to 4
    #[arg(long, value_name = "X", requires = "png")]
    pub scale: Option<Scale>,
}

/// What the window and headless have in common.
#[derive(Args, Default, PartialEq)]
pub struct Deal {
    /// The same seed and level give the same deal [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The level, from 1 [default: what your results suggest; 1 with --seed]
    #[arg(long, value_name = "N")]
    pub level: Option<u8>,
    /// Graphic Puzzle: your own PNG, JPEG or WebP
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,
    /// Studio Seating: a staff list (CSV, TSV, .xlsx or typed)
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Studio Seating: seating rules (TOML)
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Where saved charts and posters go [default: the current folder]
    #[arg(long, value_name = "DIR")]
    pub export_dir: Option<PathBuf>,
}

impl Deal {
    /// Each file given, with its flag.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, FileKind, &PathBuf)> {
        let flags = [
            ("--image", FileKind::Picture, &self.image),
            ("--roster", FileKind::Roster, &self.roster),
            ("--rules", FileKind::Rules, &self.rules),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, kind, path)| Some((flag, kind, path.as_ref()?)))
    }

    /// With no game named, a game's own option says which is meant.
    pub fn implied_game(&self) -> &'static str {
        self.files()
            .next()
            .map_or_else(main_game, |(_, kind, _)| reader_of(kind))
    }

    pub fn options(&self, game: &str) -> Result<Options, Error> {
        for (flag, kind, _) in self.files() {
            if game != reader_of(kind) && game != Shelf::NAME {
                return Err(Error(format!(
                    "{flag} belongs to {}, not to {game}",
                    reader_of(kind)
                )));
            }
        }
        let files = self
            .files()
            .map(|(_, kind, path)| (kind, path.clone()))
            .collect();
        Ok(Options {
            seed: self.seed,
            level: self.level,
            export_dir: self.export_dir.clone(),
            files,
            ..Options::new(game)
        })
    }
}

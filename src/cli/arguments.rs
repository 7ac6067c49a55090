//! The commands and flags. Outside scripts rely on them: add freely, and never rename.

use super::classes::{Assign, ClassReport, Worksheet};
use crate::arcade::Shelf;
use crate::desktop::{Error, Options};
use crate::disk::language;
use crate::game::FileKind;
use crate::plain::hints::{DateOrder, Hints, Repeated};
use crate::planning::days::Day;
use crate::planning::seating_plan::{Paper, Viewpoint};
use crate::raster::Scale;
use crate::window::PresenterChoice;
use crate::words::Language;
use clap::{Args, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;
use jiff::civil::Date;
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
        .abouts()
        .find(|about| about.files.contains(&kind))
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
    #[command(flatten)]
    pub data: Data,
    /// The language of screens and prints: en, es, fr, de, or a folder with a translation to try [default: the player's setting, or else the system's in a window and English elsewhere]
    #[arg(long, global = true, value_name = "LANG", value_parser = language::named, help_heading = None)]
    pub lang: Option<Language>,
}

/// Whose saved data a command uses.
#[derive(Args)]
#[command(next_help_heading = "Saved data")]
pub struct Data {
    /// The folder for settings, results and unfinished games [default: the platform's data folder; none for headless]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The player whose data is used [default: the player who was chosen last]
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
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
    /// Set homework, and print its code
    Assign(Assign),
    /// Mark the hand-ins in some files, and report on the class
    Report(ClassReport),
    /// Make a worksheet with an answer key
    Worksheet(Worksheet),
    /// Print the licences of the bundled fonts
    #[command(alias = "licenses")]
    Licences,
    /// Write the manual page, shell completions and icons, for a package
    #[command(hide = true)]
    Extras { folder: PathBuf },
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
    pub shared: GameOptions,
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
    pub shared: GameOptions,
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
    /// A list of people (a workbook, CSV or typed) or a plan file [default: the built-in studio]
    #[arg(value_name = "LIST|PLAN")]
    pub roster: Option<PathBuf>,
    /// Seating rules in TOML [default: a plan's own; a list has none]
    #[arg(long, value_name = "FILE", conflicts_with = "studio_rules")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Also put this column in the CSV or JSON. May be repeated
    #[arg(long, value_name = "HEADING")]
    pub keep: Vec<String>,
    /// Also save a private plan file, which holds every column and rule
    #[arg(long, value_name = "FILE")]
    pub plan: Option<PathBuf>,
    /// Also draw the chart as a picture
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Paint the picture this many times as large, from 1 to 4
    #[arg(long, value_name = "X", requires = "png")]
    pub scale: Option<Scale>,
    /// Also print the floor, an index, the moves and desk cards
    #[arg(long, value_name = "FILE")]
    pub pdf: Option<PathBuf>,
    /// Where the floor is seen from in the picture and the PDF
    #[arg(long, value_name = "back|front", default_value_t)]
    pub view: Viewpoint,
    /// The title of the picture and the PDF [default: a plan's own, or "Seating chart"]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The paper size of the PDF [default: a plan's own, or a4]
    #[arg(long, value_name = "a4|a3|letter|tabloid")]
    pub paper: Option<Paper>,
    /// A plan file to stay close to. Its rules apply, and the moves from it are listed
    #[arg(long, value_name = "PLAN")]
    pub previous: Option<PathBuf>,
    /// An earlier chart or plan, whose neighbours new_neighbours avoids. May be repeated
    #[arg(long, value_name = "CHART")]
    pub history: Vec<PathBuf>,
    /// Seat everyone anew, even if the plan or the list gives them desks
    #[arg(long, conflicts_with = "previous")]
    pub shuffle: bool,
    /// Show only those who come in on this day
    #[arg(long, value_name = "mon|tue|…", value_parser = day)]
    pub day: Option<Day>,
    /// Another number gives another chart for the same room
    #[arg(long, value_name = "N", default_value_t)]
    pub seed: u64,
    /// Today's date, for years of service and for printing [default: the calendar's]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    #[command(flatten)]
    pub reading: ListOptions,
}

fn day(name: &str) -> Result<Day, String> {
    Day::named(name).ok_or_else(|| "use the name of a day, such as mon or Tuesday".to_owned())
}

/// Takes the names that browsers know, and those that other programs commonly use.
fn encoding(name: &str) -> Result<&'static Encoding, String> {
    let lower = name.to_lowercase();
    let labels = [
        lower.clone(),
        lower.replace(['-', '_'], ""),
        lower.replace("-sig", "").replace("16-", "16"),
    ];
    let known = labels
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    known.ok_or_else(|| "use a name such as utf-8, utf-16le, windows-1254 or shift_jis".to_owned())
}

/// How a list is read, where the file itself does not say.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Reading a list of people")]
pub struct ListOptions {
    /// The list's encoding, such as windows-1254
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// The workbook's sheet that holds the list
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The sheet's table that holds the list, counted from 1
    #[arg(long, value_name = "NUMBER")]
    pub table: Option<usize>,
    /// Every cell is a person, placed as their desk is
    #[arg(long)]
    pub grid: bool,
    /// Read a workbook's hidden columns too
    #[arg(long)]
    pub hidden_columns: bool,
    /// The column of names. Give it twice for given and family names
    #[arg(long, value_name = "HEADING")]
    pub name_column: Vec<String>,
    /// The column of years of service
    #[arg(long, value_name = "HEADING")]
    pub years_column: Option<String>,
    /// The column of start dates, from which years are counted
    #[arg(long, value_name = "HEADING", conflicts_with = "years_column")]
    pub start_column: Option<String>,
    /// Whether the day or the month comes first in a date
    #[arg(long, value_name = "dmy|mdy")]
    pub dates: Option<DateOrder>,
    /// Whether a name that is on several lines is seated once, or for each line
    #[arg(long, value_name = "once|each")]
    pub repeated: Option<Repeated>,
    /// Seat whoever is on this line, though it was left out. May be repeated
    #[arg(long, value_name = "LINE")]
    pub seat_line: Vec<usize>,
    /// Leave this line out. May be repeated
    #[arg(long, value_name = "LINE")]
    pub skip_line: Vec<usize>,
    /// Print the remark on this line, such as "(7B)", with its name. May be repeated
    #[arg(long, value_name = "LINE")]
    pub show_remark: Vec<usize>,
    /// Seat the list by the studio's rules, which go by years of service and the length of a name
    #[arg(long)]
    pub studio_rules: bool,
}

impl ListOptions {
    pub fn hints(&self) -> Hints {
        Hints {
            encoding: self.encoding,
            name_columns: self.name_column.clone(),
            years_column: self.years_column.clone(),
            start_column: self.start_column.clone(),
            dates: self.dates,
            sheet: self.sheet.clone(),
            table: self.table,
            is_grid: self.grid,
            has_hidden_columns: self.hidden_columns,
            repeated: self.repeated,
            seated_lines: self.seat_line.clone(),
            skipped_lines: self.skip_line.clone(),
            remark_lines: self.show_remark.clone(),
            has_studio_rules: self.studio_rules,
            ..Hints::default()
        }
    }

    /// The flags that were given, as the words of a command line.
    pub fn words(&self) -> Vec<String> {
        fn given<T: ToString>(flag: &str, values: impl IntoIterator<Item = T>) -> Vec<String> {
            let pairs = values
                .into_iter()
                .map(|value| [flag.to_owned(), value.to_string()]);
            pairs.flatten().collect()
        }
        let switch = |flag: &str, is_on: bool| Vec::from_iter(is_on.then(|| flag.to_owned()));
        [
            given("--name-column", &self.name_column),
            given("--encoding", self.encoding.map(Encoding::name)),
            given("--sheet", &self.sheet),
            given("--table", self.table),
            given("--years-column", &self.years_column),
            given("--start-column", &self.start_column),
            given("--dates", self.dates),
            given("--repeated", self.repeated),
            given("--seat-line", &self.seat_line),
            given("--skip-line", &self.skip_line),
            given("--show-remark", &self.show_remark),
            switch("--grid", self.grid),
            switch("--hidden-columns", self.hidden_columns),
            switch("--studio-rules", self.studio_rules),
        ]
        .concat()
    }
}

/// What the window and headless have in common.
#[derive(Args, Default, PartialEq)]
pub struct GameOptions {
    /// The game number. The same number and level give the same game [default: a new number]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The level, from 1 [default: what your results suggest; 1 with --seed]
    #[arg(long, value_name = "N")]
    pub level: Option<u8>,
    /// Graphic Puzzle: your own PNG, JPEG or WebP
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,
    /// Seating Planner: a list of people (a workbook, CSV or typed) or a plan file
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Seating Planner: seating rules (TOML)
    #[arg(long, value_name = "FILE", conflicts_with = "studio_rules")]
    pub rules: Option<PathBuf>,
    /// Open the homework that has this code or link
    #[arg(long, value_name = "CODE")]
    pub assignment: Option<String>,
    /// NeuroRunner: race the ghost that has this code or link
    #[arg(long, value_name = "CODE", conflicts_with = "assignment")]
    pub ghost: Option<String>,
    /// Where saved charts and posters go [default: the current folder]
    #[arg(long, value_name = "DIR")]
    pub export_dir: Option<PathBuf>,
    /// Today's date [default: the calendar's]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    #[command(flatten)]
    pub reading: ListOptions,
}

impl GameOptions {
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
            hints: self.reading.hints(),
            date: self.date,
            assignment: self.assignment.clone(),
            ghost: self.ghost.clone(),
            ..Options::new(game)
        })
    }
}

//! `glyphcade assign`, `report` and `worksheet`: a teacher's work with no window.

use super::arguments::{Format, ListOptions};
use super::output::{self, Answer, Failure, bad, unwritten, write};
use crate::classes::assignment::{Assignment, Task, unused_words};
use crate::classes::class_list::{self, Member};
use crate::classes::collection::{self, Collection, LARGEST_FILE};
use crate::classes::qr::Qr;
use crate::classes::report::Report;
use crate::classes::{formats, own_words, print};
use crate::desktop::{fresh_chance, today};
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, OutputKind, PDF, PNG, read_limited};
use crate::plain::hints::Hints;
use crate::plain::safe::for_terminal;
use crate::plain::{UserFile, encoding};
use crate::planning::seating_plan::Paper;
use crate::random::Seed;
use crate::raster::{self, Scale};
use crate::scene::PrintedPage;
use crate::words::msg;
use clap::Args;

use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Assign {
    /// What the pupils see at the top of their homework
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: String,
    /// A level of challenge or bits, such as bits:3. Give up to ten, in the order of play
    #[arg(long, value_name = "GAME:LEVEL", required = true, num_args = 1.., value_delimiter = ',')]
    task: Vec<String>,
    /// Your own words for the questions, one on each line
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Another number gives other questions [default: a new number]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print a link to Glyphcade's web page at this address, in place of the code
    #[arg(long, value_name = "URL")]
    address: Option<String>,
    /// Also save the link's QR code as a PNG
    #[arg(long, value_name = "FILE", requires = "address")]
    qr: Option<PathBuf>,
}

#[derive(Args)]
pub struct ClassReport {
    /// The assignment's code or link
    code: String,
    /// Anything that holds hand-ins, such as a chat log or a form's export; or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// A list of the class, to see who is missing
    #[arg(long, value_name = "LIST")]
    class: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also print the report
    #[arg(long, value_name = "FILE")]
    pdf: Option<PathBuf>,
    /// The paper size of the PDF [default: a4]
    #[arg(long, value_name = "a4|letter")]
    paper: Option<Paper>,
    #[command(flatten)]
    reading: ListOptions,
}

#[derive(Args)]
pub struct Worksheet {
    /// challenge or bits
    game: String,
    #[arg(long, value_name = "N")]
    level: String,
    /// The sheet number. Another number gives other questions [default: a new number]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your own words for the questions, one on each line
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Where the worksheet and its answer key go
    #[arg(long, value_name = "FILE")]
    pdf: PathBuf,
    /// The paper size [default: a4]
    #[arg(long, value_name = "a4|letter")]
    paper: Option<Paper>,
}

fn seed(given: Option<u64>) -> Seed {
    given.map_or_else(|| Seed::drawn_from(&mut fresh_chance()), Seed)
}

fn words(path: Option<&Path>, tasks: &[Task], inputs: &mut Inputs) -> Result<Vec<String>, Failure> {
    let Some(path) = path else {
        return Ok(Vec::new());
    };
    let file = read_limited(path, own_words::LARGEST_FILE).map_err(bad)?;
    inputs.add(path);
    let in_file = |cause: String| bad(msg!("classes-cause-in-file", cause, file = file.name));
    let text = encoding::decode(&file.bytes).map_err(|error| in_file(error.to_string()))?;
    let words = own_words::added(&[], &text).map_err(|error| in_file(error.to_string()))?;
    if words.is_empty() {
        return Err(in_file(msg!("classes-file-has-no-words").to_string()));
    }
    if let Some(unused) = unused_words(tasks, &words) {
        output::warn(&unused.text());
    }
    Ok(words)
}

fn write_pdf(
    inputs: &Inputs,
    path: &Path,
    kind: OutputKind,
    title: &str,
    pages: &[PrintedPage],
) -> Result<(), Failure> {
    write(
        inputs,
        path,
        kind,
        &raster::pdf(title, pages).map_err(|cause| unwritten(path, cause))?,
    )
}

pub fn assign(arguments: &Assign) -> Result<Answer, Failure> {
    let tasks = arguments
        .task
        .iter()
        .map(|task| Task::written_as(task))
        .collect::<Result<Vec<_>, _>>()
        .map_err(bad)?;
    let mut inputs = Inputs::default();
    let words = words(arguments.words.as_deref(), &tasks, &mut inputs)?;
    let assignment =
        Assignment::new(&arguments.title, tasks, words, seed(arguments.seed)).map_err(bad)?;
    let line = arguments
        .address
        .as_ref()
        .map_or_else(|| assignment.code(), |address| assignment.link(address));
    if let Some(path) = &arguments.qr {
        let qr = Qr::of(&line).ok_or_else(|| unwritten(path, msg!("classes-long-link")))?;
        let picture = raster::png(&raster::render_scaled(&qr.picture(), Scale::ONE))
            .map_err(|cause| unwritten(path, cause))?;
        write(&inputs, path, PNG, &picture)?;
    }
    output::line(&for_terminal(&line))?;
    Ok(Answer::Yes)
}

fn hand_ins(path: &Path) -> Result<UserFile, Failure> {
    if path != Path::new("-") {
        return read_limited(path, LARGEST_FILE).map_err(bad);
    }
    let mut file = UserFile {
        name: msg!("classes-standard-input").to_string(),
        bytes: Vec::new(),
    };
    match std::io::stdin()
        .take(LARGEST_FILE + 1)
        .read_to_end(&mut file.bytes)
        .map_err(bad)? as u64
    {
        ..=LARGEST_FILE => Ok(file),
        _ => Err(bad(msg!(
            "store-too-large",
            path = file.name,
            limit = LARGEST_FILE / 1_000_000
        ))),
    }
}

fn class(path: &Path, reading: &ListOptions) -> Result<Vec<Member>, Failure> {
    let file = read_limited(path, LARGEST_FILE).map_err(bad)?;
    let list = class_list::read(
        &file,
        &Hints {
            today: today(),
            ..reading.hints()
        },
    )
    .map_err(bad)?;
    if let Some(doubt) = list.doubt {
        return Err(bad(msg!(
            "classes-cause-in-file",
            file = file.name,
            cause = doubt.question().and(doubt.flags())
        )));
    }
    list.notes
        .iter()
        .for_each(|note| output::warn(&msg!("planning-seat-note", note).text()));
    Ok(list.members)
}

pub fn report(arguments: &ClassReport) -> Result<Answer, Failure> {
    let assignment = Assignment::find_in(&arguments.code).map_err(bad)?;
    let (mut collection, mut inputs) = (Collection::default(), Inputs::default());
    let members = arguments
        .class
        .as_deref()
        .map(|path| class(path, &arguments.reading))
        .transpose()?;
    arguments
        .files
        .iter()
        .chain(&arguments.class)
        .for_each(|path| inputs.add(path));
    for path in &arguments.files {
        let file = hand_ins(path)?;
        let added = collection
            .add(&assignment, &collection::sources(&file).map_err(bad)?)
            .map_err(bad)?;
        if added.sentences().is_none() {
            output::warn(&msg!("classes-none-in-file", file = file.name).text());
        }
    }
    let report = Report::new(&assignment, &collection, &members.unwrap_or_default());
    if let Some(path) = &arguments.pdf {
        fonts::install();
        write_pdf(
            &inputs,
            path,
            OutputKind {
                is_private: true,
                ..PDF
            },
            assignment.title(),
            &print::report(&report, arguments.paper.unwrap_or_default()),
        )?;
    }
    match arguments.format {
        Format::Text => output::line(&formats::text(&report))?,
        Format::Json => output::line(&formats::json(&report))?,
        Format::Csv => {
            for rejected in &report.rejected {
                output::warn(
                    &msg!(
                        "classes-cause-in-file",
                        file = rejected.place(),
                        cause = rejected.fault.sentence()
                    )
                    .text(),
                );
            }
            output::bytes(&formats::csv(&report))?;
        }
    }
    Ok(Answer::Yes)
}

pub fn worksheet(arguments: &Worksheet) -> Result<Answer, Failure> {
    let (task, mut inputs) = (
        Task::named(&arguments.game, &arguments.level).map_err(bad)?,
        Inputs::default(),
    );
    let words = words(arguments.words.as_deref(), &[task], &mut inputs)?;
    fonts::install();
    let (title, pages) = print::worksheet(
        task,
        seed(arguments.seed),
        &words,
        arguments.paper.unwrap_or_default(),
    );
    write_pdf(&inputs, &arguments.pdf, PDF, &title, &pages)?;
    Ok(Answer::Yes)
}

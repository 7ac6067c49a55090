//! `glyphcade headless`: play by script.

use super::arguments::{Data, Headless};
use super::input;
use super::output::{self, Answer, Failure};
use crate::disk::user_files::read_limited;
use crate::plain::encoding;
use crate::script::{Session, Step};
use crate::words::Language;
use std::path::Path;

/// Over twenty hours of recorded pointer movement.
const MOST_LINES: usize = 5_000_000;
const LARGEST_SCRIPT: u64 = 100_000_000;

pub fn run(arguments: Headless, data: Data, language: Option<Language>) -> Result<Answer, Failure> {
    let mut options = arguments.shared.options(&arguments.game)?;
    options.data_dir = data.data_dir;
    options.player = data.player;
    options.asked_language = language;
    options.scale = arguments.scale;
    if let Some(script) = &arguments.script {
        options.inputs.add(script);
    }
    let from_stdin = arguments.script.as_deref() == Some(Path::new("-"));
    let script = arguments
        .script
        .as_deref()
        .filter(|_| !from_stdin)
        .map(read_script)
        .transpose()?;
    let mut session = Session::open(options)?;
    if let Some(path) = &arguments.wav {
        session.record_sound(path)?;
    }
    session
        .host
        .take_warnings()
        .iter()
        .for_each(|warning| output::warn(warning));

    run_lines(
        &mut session,
        "-e, step",
        arguments
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| Ok((number, step))),
    )?;
    if let Some((name, text)) = script {
        run_lines(
            &mut session,
            &format!("{name}, line"),
            text.lines()
                .zip(1..)
                .map(|(line, number)| Ok((number, line))),
        )?;
    } else if from_stdin {
        run_lines(&mut session, "standard input, line", input::lines())?;
    }
    session.finish_sound()?;
    Ok(Answer::Yes)
}

/// The whole file is checked first, so a slip near its end is not found after half of it has run.
fn read_script(path: &Path) -> Result<(String, String), Failure> {
    let file = read_limited(path, LARGEST_SCRIPT).map_err(crate::Error::of)?;
    let text = encoding::decode(&file.bytes)
        .map_err(|error| Failure::Bad(format!("{}: {error}", file.name)))?;
    if text.lines().count() > MOST_LINES {
        return Err(Failure::Bad(format!("{}: {}", file.name, too_long())));
    }
    for (line, number) in text.lines().zip(1..) {
        Step::parse(line)
            .map_err(|error| Failure::Bad(format!("{}, line {number}: {error}", file.name)))?;
    }
    Ok((file.name, text))
}

fn too_long() -> String {
    format!("the script is longer than the limit of {MOST_LINES} lines")
}

fn run_lines(
    session: &mut Session,
    source: &str,
    mut lines: impl Iterator<Item = Result<(usize, impl AsRef<str>), Failure>>,
) -> Result<(), Failure> {
    while !session.is_closed()
        && let Some((number, line)) = lines.next().transpose()?
    {
        let result = if number > MOST_LINES {
            Err(crate::Error(too_long()))
        } else {
            session.run(line.as_ref())
        };
        session
            .host
            .take_warnings()
            .iter()
            .for_each(|warning| output::warn(warning));
        if let Some(dump) =
            result.map_err(|error| Failure::Bad(format!("{source} {number}: {error}")))?
        {
            output::line(&dump)?;
        }
    }
    Ok(())
}

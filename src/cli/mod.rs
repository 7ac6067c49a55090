//! The command line: arguments, files and exit codes.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod arguments;
mod classes;
mod extras;
mod headless;
mod input;
mod output;
mod play;
mod seat;
mod solve;
mod stats;

use crate::scene::Face;
use arguments::{Arguments, Command};
use clap::Parser;
use output::{Answer, Failure};
use std::process::ExitCode;

/// Runs the `glyphcade` program with this process's arguments.
pub fn main() -> ExitCode {
    let Arguments {
        command,
        play,
        data,
        lang,
    } = Arguments::parse();
    lang.unwrap_or_default().take_up();
    let result = match command {
        None => play::run(play, data, lang),
        Some(_) if play != arguments::Play::default() => Err(Failure::Bad(
            "a command comes first, and its options after it".to_owned(),
        )),
        Some(Command::Headless(arguments)) => headless::run(arguments, data, lang),
        Some(Command::Stats { format }) => stats::run(format, data),
        Some(Command::Solve { board }) => solve::run(&board),
        Some(Command::Seat(arguments)) => seat::run(&arguments),
        Some(Command::Assign(arguments)) => classes::assign(&arguments),
        Some(Command::Report(arguments)) => classes::report(&arguments),
        Some(Command::Worksheet(arguments)) => classes::worksheet(&arguments),
        Some(Command::Licences) => print_licences(),
        Some(Command::Extras { folder }) => extras::run(&folder),
    };
    match result {
        Ok(Answer::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(Failure::Bad(message)) => {
            output::warn(&message);
            ExitCode::from(2)
        }
    }
}

fn print_licences() -> Result<Answer, Failure> {
    output::line(
        "Glyphcade is licensed MIT OR Apache-2.0. It includes these fonts, each under its own licence.",
    )?;
    for face in Face::FAMILIES.iter().chain([&Face::Emoji]) {
        let also = if *face == Face::Inter {
            " (and Inter UI, which is made from it)"
        } else {
            ""
        };
        output::line(&format!(
            "\n======== {}{also} ========\n\n{}",
            face.name(),
            face.licence().trim_end()
        ))?;
    }
    Ok(Answer::Yes)
}

//! `glyphcade [GAME]`: play in a window.

use super::arguments::{Data, Play};
use super::output::{self, Answer, Failure};
use crate::desktop::{Error, Host, Options, fresh_chance, today};
use crate::disk::user_files::Inputs;
use crate::disk::{self, Writing};
use crate::random::Seed;
use crate::script::{RECORDING, Recorder};
use crate::store::Recall;
use crate::window::{self, Launch};
use crate::words::Language;
use std::io;
use std::path::Path;

pub fn run(
    mut play: Play,
    data: Data,
    asked_language: Option<Language>,
) -> Result<Answer, Failure> {
    let game = play
        .game
        .clone()
        .unwrap_or_else(|| play.shared.implied_game().to_owned());
    let mut recall = Recall::Everything;
    if play.record.is_some() {
        play.shared
            .seed
            .get_or_insert_with(|| Seed::drawn_from(&mut fresh_chance()).0);
        recall = Recall::Nothing;
    }
    let data_dir = data.data_dir.or_else(disk::default_folder);
    if data_dir.is_none() {
        output::warn("there is no home folder, so nothing is being saved; use --data-dir");
    }
    let options = Options {
        data_dir: data_dir.clone(),
        player: data.player,
        recall,
        usual_language: Language::preferred(sys_locale::get_locales()),
        asked_language,
        writing: Writing::InBackground,
        ..play.shared.options(&game)?
    };
    let host = Host::open(options)?;
    let inputs = host.inputs.clone();
    if let Some(script) = &play.record {
        inputs
            .check_output(script, RECORDING)
            .map_err(|error| cannot_record(script, &error))?;
    }
    let recorder = || {
        play.record
            .as_deref()
            .map(|script| begin_recording(script, &inputs, &game, &play))
            .transpose()
    };
    window::run(
        host,
        Launch {
            presenter: play.presenter,
            data_dir,
            warn: output::warn,
        },
        recorder,
    )?;
    Ok(Answer::Yes)
}

fn cannot_record(script: &Path, error: &io::Error) -> Error {
    Error(format!("cannot record to {}: {error}", script.display()))
}

fn begin_recording(
    script: &Path,
    inputs: &Inputs,
    game: &str,
    play: &Play,
) -> Result<Recorder, Error> {
    let mut replay: Vec<String> = ["glyphcade", "headless", game].map(str::to_owned).into();
    let mut add = |flag: &str, value: String| replay.extend([flag.to_owned(), value]);
    if let Some(seed) = play.shared.seed {
        add("--seed", seed.to_string());
    }
    if let Some(level) = play.shared.level {
        add("--level", level.to_string());
    }
    if let Some(code) = &play.shared.assignment {
        add("--assignment", code.clone());
    }
    if let Some(code) = &play.shared.ghost {
        add("--ghost", code.clone());
    }
    for (flag, _, file) in play.shared.files() {
        add(flag, file.display().to_string());
    }
    add("--date", play.shared.date.unwrap_or_else(today).to_string());
    if Language::in_use() != Language::default() {
        add("--lang", Language::in_use().argument().to_owned());
    }
    replay.extend(play.shared.reading.words());
    replay.extend(["--script".to_owned(), script.display().to_string()]);
    // It takes the old recording's place once it has its first line, so that a run that is killed keeps its steps.
    let begun = inputs.create_output(script, RECORDING).and_then(|output| {
        let recorder = Recorder::new(Box::new(output.file().try_clone()?), &replay)?;
        output.finish().map(|()| recorder)
    });
    begun.map_err(|error| cannot_record(script, &error))
}

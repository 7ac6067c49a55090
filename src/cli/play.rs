//! `glyphcade [GAME]`: play in a window.

use super::arguments::Play;
use super::output::{self, Answer, Failure};
use crate::progress::{self, Storage};
use crate::script::{Error, Options, Recorder, Session};
use crate::stage::Seed;
use crate::window;
use std::fs::File;
use std::path::{Path, PathBuf};

pub fn run(mut play: Play, data_dir: Option<PathBuf>) -> Result<Answer, Failure> {
    // With no game named, a game's own option says which is meant.
    let game =
        play.game.clone().unwrap_or_else(|| play.deal.files().next().map_or("codes", |(_, file)| file.game).to_owned());
    if play.record.is_some() {
        play.deal.seed.get_or_insert_with(|| Seed::fresh().0);
    }
    let storage = match data_dir.or_else(progress::default_folder) {
        Some(folder) if play.record.is_some() => Storage::ResultsOnly(folder),
        Some(folder) => Storage::Folder(folder),
        None => {
            output::warn("there is no home folder, so nothing is being saved; use --data-dir");
            Storage::None
        }
    };
    let session = Session::open(Options { storage, ..play.deal.options(&game)? })?;
    let recorder = || play.record.as_deref().map(|script| begin_recording(script, &game, &play)).transpose();
    window::run(session, play.presenter, recorder, output::warn)?;
    Ok(Answer::Yes)
}

fn begin_recording(script: &Path, game: &str, play: &Play) -> Result<Recorder, Error> {
    let mut replay: Vec<String> = ["glyphcade", "headless", game].map(str::to_owned).into();
    let numbers = [("--seed", play.deal.seed), ("--level", play.deal.level.map(u64::from))];
    replay.extend(
        numbers.into_iter().filter_map(|(flag, number)| Some([flag.to_owned(), number?.to_string()])).flatten(),
    );
    let files = play.deal.files().map(|(flag, file)| (flag, file.path)).chain([("--script", script.to_owned())]);
    replay.extend(files.flat_map(|(flag, file)| [flag.to_owned(), file.display().to_string()]));
    File::create(script)
        .and_then(|file| Recorder::new(Box::new(file), &replay))
        .map_err(|error| Error(format!("cannot record to {}: {error}", script.display())))
}

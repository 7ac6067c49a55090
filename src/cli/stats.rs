//! `glyphcade stats`: saved results as text, JSON or CSV.

use super::arguments::{Data, Format};
use super::output::{self, Answer, Failure};
use crate::desktop::Options;
use crate::disk;
use crate::game::Pace;
use crate::game::outcome::Record;
use crate::plain::safe::{self, for_spreadsheet, for_terminal, json_for_terminal};
use crate::store::results;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

const COMMON_COLUMNS: [&str; 14] = [
    "game", "level", "seed", "score", "won", "pace", "time", "revision", "mode", "stars", "date",
    "missed", "known", "met",
];

pub fn run(format: Format, data: Data) -> Result<Answer, Failure> {
    let options = Options {
        data_dir: data.data_dir.or_else(disk::default_folder),
        player: data.player,
        ..Options::default()
    };
    match &options.data_dir {
        None => {
            return Err(Failure::Bad(
                "there is no home folder; use --data-dir".to_owned(),
            ));
        }
        Some(file) if file.is_file() => {
            return Err(Failure::Bad(format!(
                "{} is a file, and --data-dir takes a folder",
                file.display()
            )));
        }
        Some(_) => {}
    }
    let players = options.players()?;
    let (mut records, damage) =
        results::read_all(&players.folder_of(players.current.id)).map_err(crate::Error::of)?;
    // A merged player's results were added after later ones.
    records.sort_by(|one, next| one.time.cmp(&next.time));
    if let Some(damage) = damage {
        output::warn(&damage.text());
    }
    match format {
        Format::Text => output::line(&text(&records)),
        Format::Json => {
            let results: Vec<String> = records
                .iter()
                .map(|record| Value::Object(flattened(record)).to_string())
                .collect();
            output::line(&json_for_terminal(format!(
                "{{\"results\":[{}]}}",
                results.join(",")
            )))
        }
        Format::Csv => output::bytes(&csv(&records)),
    }?;
    Ok(Answer::Yes)
}

/// A result with the game's own figures beside the common ones.
fn flattened(record: &Record) -> Map<String, Value> {
    let mut fields = crate::game::outcome::fields(record);
    fields.shift_remove("details");
    fields.shift_remove("play");
    fields.shift_remove("ghost");
    for (name, value) in &record.details {
        fields.entry(name).or_insert_with(|| value.clone());
    }
    fields
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => for_spreadsheet(&for_terminal(text)).into_owned(),
        Value::Array(items) => cell(&items.iter().map(cell).collect::<Vec<_>>().join("; ").into()),
        other => for_terminal(&other.to_string()).into_owned(),
    }
}

fn csv(records: &[Record]) -> Vec<u8> {
    let own: BTreeSet<&str> = records
        .iter()
        .flat_map(|record| record.details.keys().map(String::as_str))
        .collect();
    let own = own
        .into_iter()
        .filter(|name| !COMMON_COLUMNS.contains(name));
    let columns: Vec<&str> = COMMON_COLUMNS.into_iter().chain(own).collect();
    let header = columns.iter().map(|&name| cell(&name.into())).collect();
    let rows = records.iter().map(flattened).map(|fields| {
        columns
            .iter()
            .map(|&name| fields.get(name).map(cell).unwrap_or_default())
            .collect()
    });
    safe::csv(std::iter::once(header).chain(rows), b',')
}

fn text(records: &[Record]) -> String {
    if records.is_empty() {
        return "No results yet.".to_owned();
    }
    let row = |[time, game, level, seed, score, notes]: [&str; 6]| {
        for_terminal(&format!(
            "{time:<20}  {game:<9}  {level:>5}  {seed:>7}  {score:>6}  {notes}"
        ))
        .into_owned()
    };
    let lines = records.iter().map(|record| {
        let mut notes = vec![
            record
                .mode
                .clone()
                .unwrap_or_else(|| if record.won { "won" } else { "lost" }.to_owned()),
        ];
        notes.extend((record.pace == Pace::Relaxed).then(|| "relaxed".to_owned()));
        let figures = record.details.iter().filter(|(_, value)| value.is_number());
        notes.extend(figures.map(|(name, value)| format!("{name}={value}")));
        row([
            &record.time,
            &record.game,
            &record.level.to_string(),
            &record.seed.to_string(),
            &record.score.to_string(),
            &notes.join(" "),
        ])
    });
    std::iter::once(row(["time", "game", "level", "seed", "score", "result"]))
        .chain(lines)
        .collect::<Vec<_>>()
        .join("\n")
}

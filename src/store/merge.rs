//! Adds an exported player's results and games to those of the same player here. Nothing is added twice.

use super::Save;
use super::archive::Bundle;
use super::names::{self, ATTACHMENT_EXTENSION, SAVE_EXTENSION};
use super::results::{self, Position};
use crate::game::outcome::{REPEAT, Record};
use std::collections::{HashMap, HashSet};

pub fn records_in(files: &Bundle) -> Vec<Record> {
    let text = files.get(names::RESULTS).map_or(&[][..], Vec::as_slice);
    let mut records = Vec::new();
    results::scan(text, &mut Position::default(), |record, _| {
        records.push(record)
    })
    .expect("memory can be read");
    records
}

/// What tells one result from another, even after a merge has marked it as practice.
fn identity(record: &Record) -> String {
    let Record {
        game,
        level,
        seed,
        score,
        time,
        play,
        ..
    } = record;
    format!("{game} {level} {seed} {score} {time} {play:?}")
}

pub fn shares_a_result(here: &Bundle, incoming: &[Record]) -> bool {
    let known = HashSet::<String>::from_iter(records_in(here).iter().map(identity));
    incoming
        .iter()
        .any(|record| known.contains(&identity(record)))
}

/// A game that was finished in both places counts once, and its second result is practice.
pub fn new_results(here: &Bundle, incoming: &Bundle) -> Vec<Record> {
    let own = records_in(here);
    let finished = HashSet::<u64>::from_iter(own.iter().filter_map(|record| record.play));
    // Two quick games can give the very same line, so lines are counted.
    let mut known: HashMap<String, usize> = HashMap::new();
    for record in &own {
        *known.entry(identity(record)).or_default() += 1;
    }
    let mut fresh = records_in(incoming);
    fresh.retain(|record| match known.get_mut(&identity(record)) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    });
    for record in &mut fresh {
        if record.play.is_some_and(|play| finished.contains(&play)) {
            (record.mode, record.stars) = (Some(REPEAT.to_owned()), None);
        }
    }
    fresh
}

fn saves(files: &Bundle) -> impl Iterator<Item = (&str, Option<Save>)> {
    let saves = files
        .iter()
        .filter(|(name, _)| name.starts_with(names::SAVES));
    saves.filter_map(|(name, bytes)| {
        Some((
            name.strip_suffix(SAVE_EXTENSION)?,
            Save::from_bytes(bytes).ok(),
        ))
    })
}

/// The files of the games that are neither finished here nor as far on. Each attachment comes before its save.
pub fn new_saves(here: &Bundle, incoming: &Bundle) -> Vec<String> {
    let finished =
        HashSet::<u64>::from_iter(records_in(here).iter().filter_map(|record| record.play));
    let own = Vec::from_iter(saves(here).filter_map(|(_, save)| save));
    let is_known = |save: &Save| {
        // Two states of one plan may each hold work, so only an older one of a game is passed over.
        let covers = |other: &Save| {
            other.play == save.play
                && (other.time == save.time || other.time > save.time && !save.snapshot.is_lasting)
        };
        finished.contains(&save.play) || own.iter().any(covers)
    };
    let wanted = saves(incoming).filter(|(_, save)| !save.as_ref().is_some_and(is_known));
    let files = wanted.flat_map(|(stem, _)| {
        [ATTACHMENT_EXTENSION, SAVE_EXTENSION].map(|extension| format!("{stem}{extension}"))
    });
    let is_later = |name: &String| {
        let time = |files: &Bundle| Some(Save::from_bytes(files.get(name)?).ok()?.time);
        !here.contains_key(name) || time(incoming) > time(here)
    };
    files
        .filter(|name| incoming.contains_key(name) && is_later(name))
        .collect()
}

use super::files::Files;
use super::memory::Memory;
use super::names::{self, PlayerId};
use super::players::Players;
use super::save::Moment;
use super::settings::Contrast;
use super::{Profile, StoreError, archive, results};
use crate::game::outcome::Record;
use crate::words::Message;
use std::io::{Cursor, Write};
use std::sync::Arc;

fn result(score: i32) -> Record {
    let line = format!(
        r#"{{"game":"challenge","level":1,"seed":{score},"score":{score},"won":true,"pace":"normal","time":""}}"#
    );
    serde_json::from_str(&line).unwrap()
}

fn scores(profile: &Profile) -> Vec<i32> {
    profile
        .history("challenge")
        .recent
        .iter()
        .map(|record| record.score)
        .collect()
}

fn import(players: &mut Players, archive: &[u8]) -> Result<(), StoreError> {
    let arrival = players.unpack(PlayerId(7), archive)?;
    players.import(&arrival, Moment(1))
}

fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn two_tabs_that_finish_a_game_at_once_keep_both_results() {
    let tabs = [1, 2].map(Memory::written_by).map(Arc::new);
    let mut profiles = tabs.clone().map(|tab| Players::open(tab).profile());
    profiles[0].add_result(result(10));
    profiles[1].add_result(result(20));
    tabs[0]
        .entries()
        .stored
        .extend(tabs[1].entries().stored.clone());
    profiles[0].refresh_histories();
    assert_eq!(scores(&profiles[0]), [10, 20]);
    profiles[0].add_result(result(30));
    assert_eq!(scores(&profiles[0]), [10, 20, 30]);
}

#[test]
fn storage_that_fails_is_reported_once_and_its_results_can_still_be_exported() {
    let memory = Arc::new(Memory::written_by(1));
    let mut players = Players::open(memory.clone());
    let mut profile = players.profile();
    memory.entries().failure = Some("It is full.".to_owned());
    profile.add_result(result(10));
    assert_eq!(
        Vec::from_iter(profile.take_notices().iter().map(Message::text)),
        ["Nothing is being saved. It is full."]
    );
    assert!(profile.take_notices().is_empty() && profile.confirm_saves().is_err());
    let exported = players.export(|_, _| true).unwrap();
    import(&mut players, &exported).unwrap();
    assert_eq!(players.current.name, "Player 1 (2)");
    assert_eq!(scores(&players.profile()), [10]);
}

#[test]
fn an_archive_may_have_been_zipped_again_by_a_file_manager() {
    let results = results::line(&result(5));
    for folder in ["", "Ada/", "My stuff\\Ada\\"] {
        let archive = zip(&[
            (&format!("{folder}results.jsonl"), &results),
            (&format!("{folder}player.toml"), "\u{FEFF}name = 'Ada'\r\n"),
            (&format!("{folder}saves/../../outside-1.jsonl"), ""),
            ("__MACOSX/Ada/._results.jsonl", ""),
        ]);
        assert_eq!(
            archive::unpack(&archive)
                .unwrap()
                .keys()
                .collect::<Vec<_>>(),
            ["player.toml", "results.jsonl"]
        );
        let mut players = Players::open(Arc::new(Memory::default()));
        import(&mut players, &archive).unwrap();
        assert_eq!(
            (&*players.current.name, scores(&players.profile())),
            ("Ada", vec![5])
        );
    }
}

#[test]
fn what_is_not_one_players_archive_is_refused_by_its_cause() {
    let whole = zip(&[("results.jsonl", "")]);
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "not a whole zip"),
        (zip(&[("notes.txt", "")]), "no player’s files"),
        (
            zip(&[("results.jsonl", ""), ("players/1/results.jsonl", "")]),
            "several players",
        ),
        (
            zip(&[("results.jsonl", "{\"version\":2}")]),
            "newer version",
        ),
    ] {
        let mut players = Players::open(Arc::new(Memory::default()));
        assert!(
            import(&mut players, &bytes)
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{cause}"
        );
        assert_eq!(players.all.len(), 1);
    }
}

#[test]
fn names_are_tidied_and_no_two_are_alike() {
    let mut players = Players::open(Arc::new(Memory::default()));
    players
        .add(PlayerId(7), "  Zoe\u{308}\t \"Z\" ", Moment(1))
        .unwrap();
    assert_eq!(players.current.name, "Zoë \"Z\"");
    for name in ["ZOË \"z\"", "player 1", " ", "\u{200B}"] {
        assert!(players.add(PlayerId(8), name, Moment(2)).is_err(), "{name}");
    }
    players.rename("zoë \"z\"").unwrap();
    assert_eq!(
        players
            .all
            .iter()
            .map(|player| &*player.name)
            .collect::<Vec<_>>(),
        ["Player 1", "zoë \"z\""]
    );
}

#[test]
fn damaged_settings_are_copied_aside_before_each_change() {
    let memory = Arc::new(Memory::default());
    for (text, copy) in [
        ("pace = ", "settings.toml.damaged-1"),
        ("[[", "settings.toml.damaged-2"),
    ] {
        memory.replace(names::SETTINGS, text.as_bytes()).unwrap();
        let mut profile = Players::open(memory.clone()).profile();
        profile.change_settings(|settings| settings.contrast = Contrast::High);
        assert_eq!(memory.entries().stored[copy], text.as_bytes());
    }
}

#[test]
fn the_first_format_of_a_browsers_storage_opens_whole() {
    let stored = include_str!("../../tests/fixtures/browser-v1.json");
    let memory = Arc::new(Memory::written_by(1));
    for (path, text) in
        serde_json::from_str::<std::collections::BTreeMap<String, String>>(stored).unwrap()
    {
        memory.entries().stored.insert(path, text.into());
    }
    let mut players = Players::open(memory);
    assert_eq!(
        (
            &*players.current.name,
            players.profile().history("runner").finished
        ),
        ("Ben", 1)
    );
    players.prefer("Ada").unwrap();
    let mut profile = players.profile();
    profile.refresh_saves();
    assert_eq!(
        (
            profile.settings().contrast,
            profile.history("challenge").days.len()
        ),
        (Contrast::High, 1)
    );
    for (game, matters) in [("cafe", true), ("seating", true), ("drills", false)] {
        let save = profile.saves(game)[0].clone();
        assert!(
            profile.whole_snapshot(&save).is_some() && profile.matters(&save) == matters,
            "{game}"
        );
    }
    assert!(profile.take_notices().is_empty());
}

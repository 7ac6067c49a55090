//! What a released version saved must open in every later one.

use crate::player::Player;
use crate::program::{Folder, fixture, glyphcade, started};
use glyphcade::Options;
use serde_json::json;

#[test]
fn version_1_data_opens_whole() {
    for files in [
        &["results.jsonl", "settings.toml"][..],
        &["results.jsonl", "settings.toml", "summary.json"],
    ] {
        let folder = Folder::new();
        files.iter().for_each(|name| {
            _ = folder.file(name, std::fs::read(fixture("data-v1").join(name)).unwrap())
        });
        let stats = glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]);
        let results = stats.json()["results"].take();
        let games: Vec<_> = results
            .as_array()
            .unwrap()
            .iter()
            .map(|result| &result["game"])
            .collect();
        assert!(
            stats.err.is_empty()
                && games
                    == [
                        "challenge",
                        "puzzle",
                        "runner",
                        "runner",
                        "cafe",
                        "challenge"
                    ]
        );
        assert!(
            results[3]["mode"] == "check"
                && results[5]["pace"] == "relaxed"
                && results[0]["missed"].is_array()
        );

        let mut player = Player::with(Options::new("shelf").data_dir(folder.path()));
        assert!(
            !player
                .sees(&format!("Best {}, older rules", results[2]["score"]))
                .screen()
                .says("damaged")
        );
        let settings = player.run("click settings").screen();
        assert!(settings.lines().contains(&"K") && !settings.lines().contains(&"Off"));
    }
}

#[test]
fn a_version_1_chart_opens_with_its_arrangement() {
    let run = glyphcade(&[
        "seat",
        fixture("chart-v1.csv").to_str().unwrap(),
        "--format",
        "json",
    ]);
    assert_eq!(run.json()["rows"], json!([["Émile", "Anna"], [], ["=Bo"]]));
}

#[test]
fn killing_copies_that_share_a_folder_loses_no_result_that_was_shown() {
    let folder = Folder::new();
    let play_and_kill = |games: usize| {
        let script = format!(
            "click start\n{}",
            "click match\ndump\nclick new-game\n".repeat(100)
        );
        let (mut child, mut dumps) = started("challenge", &folder, &script);
        let shown: Vec<_> = (&mut dumps)
            .take(games)
            .map(|dump| {
                serde_json::from_str::<serde_json::Value>(&dump.unwrap()).unwrap()["state"]["seed"]
                    .take()
            })
            .collect();
        child.kill().unwrap();
        child.wait().unwrap();
        shown
    };
    let shown = std::thread::scope(|scope| {
        [3, 7, 12]
            .map(|games| scope.spawn(move || play_and_kill(games)))
            .map(|copy| copy.join().unwrap())
    });
    let stats = glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]).json();
    assert!(shown.concat().iter().all(|seed| {
        stats["results"]
            .as_array()
            .unwrap()
            .iter()
            .any(|result| result["seed"] == *seed)
    }));
}

/// `saves-v1/states.json` has what each game's dump showed when it was left, and after more play.
#[test]
fn version_1_saves_open_as_they_were_left_and_play_on() {
    let folder = Folder::new();
    std::fs::create_dir(folder.join("saves")).unwrap();
    for entry in std::fs::read_dir(fixture("saves-v1/saves"))
        .unwrap()
        .map(Result::unwrap)
    {
        std::fs::copy(
            entry.path(),
            folder.join(&format!("saves/{}", entry.file_name().display())),
        )
        .unwrap();
    }
    let states: serde_json::Map<_, _> =
        serde_json::from_slice(&std::fs::read(fixture("saves-v1/states.json")).unwrap()).unwrap();
    assert_eq!(states.len(), 7);
    for (game, expected) in states {
        let mut player = Player::with(Options::new(&game).data_dir(folder.path()));
        for (steps, state) in expected.as_object().unwrap() {
            let shown = player.run(steps).screen().state;
            for (key, value) in state.as_object().unwrap() {
                assert_eq!(&shown[key], value, "{game}, after {steps}: {key}");
            }
        }
    }
}

#[test]
fn a_result_records_its_rules_revision() {
    let folder = Folder::new();
    Player::with(Options::new("challenge").data_dir(folder.path())).run("click start; click match");
    let stats = |format| glyphcade(&["stats", "--format", format, "--data-dir", folder.path()]);
    assert_eq!(stats("json").json()["results"][0]["revision"], 1);
    assert!(
        stats("csv")
            .out
            .lines()
            .next()
            .unwrap()
            .ends_with(",revision")
    );
}

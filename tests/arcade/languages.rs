//! Choosing a language, and what must stay the same in all of them.

use crate::homework::{TASKS, assign, hand_in, pass_task, pupil};
use crate::menus::games;
use crate::planning::class;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;
use serde_json::Value;

/// Every language in Settings but English, so that a new one is tested without being listed.
pub fn translations() -> Vec<String> {
    let mut tags = Player::new("shelf", 1, 1)
        .run("click settings")
        .screen()
        .series("language-");
    tags.retain(|tag| tag != "en");
    assert!(tags.len() >= 3, "{tags:?}");
    tags
}

#[test]
fn golden_images() {
    let mut player = Player::new("shelf", 1, 1);
    player
        .run("click settings; click language-de; move -1 -1")
        .looks_like("settings-de");
    player
        .run("click language-fr; click back; move -1 -1")
        .looks_like("shelf-fr");
}

#[test]
fn the_choice_is_kept_and_a_flag_or_a_link_comes_before_it() {
    let folder = Folder::new();
    let options = Options::new("shelf").data_dir(folder.path());
    Player::with(options.clone())
        .run("click settings; click language-de")
        .sees("Sprache")
        .sees("Kein Muttersprachler");
    let written = std::fs::read_to_string(folder.join("settings.toml")).unwrap();
    assert!(written.contains("language = \"de\""), "{written}");

    let mut player = Player::with(options.clone());
    player.run("click settings").sees("Sprache");
    player
        .run("link https://example.org/?game=shelf&lang=es-MX; click settings")
        .sees("Idioma");
    drop(player);

    let mut player = Player::with(options.language("fr").unwrap());
    player
        .run("click settings")
        .sees("Langue")
        .run("click language-en")
        .sees("Language");
    assert!(!player.screen().says("native speaker"));
}

#[test]
fn a_script_is_in_english_whatever_the_system_says() {
    let mut command = crate::program::command(&["headless", "codes", "-e", "dump"]);
    let output = command.env("LC_ALL", "de_DE.UTF-8").output().unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("All games")
    );
    glyphcade(&["headless", "codes", "--lang", "xx"]).refused("use de, en, es, fr");
}

#[test]
fn a_folder_of_messages_can_be_tried_with_no_build_and_a_mistake_in_it_is_named() {
    let folder = Folder::new();
    folder.file("common.ftl", "\u{FEFF}link-all-games = Tutti i giochi\r\n");
    let dump = || glyphcade(&["headless", "codes", "--lang", folder.path(), "-e", "dump"]);
    assert!(dump().out.contains("Tutti i giochi") && dump().out.contains("How to play"));
    folder.file("codes.ftl", "codes-title = Uno\ncodes-goal Due\n");
    dump().refused("codes.ftl, line 2");
}

/// A state without its sentences, which are the only part that may differ.
fn without_sentences(state: Value) -> Value {
    match state {
        Value::String(text) if text.contains(' ') => Value::Null,
        Value::Array(all) => all.into_iter().map(without_sentences).collect(),
        Value::Object(all) => all
            .into_iter()
            .map(|(key, value)| (key, without_sentences(value)))
            .collect(),
        other => other,
    }
}

#[test]
fn a_game_number_gives_the_same_game_in_every_language() {
    let translations = translations();
    for game in games() {
        let levels = Player::new(&game, 1, 1).screen().series("level-").len() as u8;
        for level in 1..=levels.max(1) {
            let states = |language: &str| {
                let mut player = Player::new(&game, 7, level);
                player.run(&format!("language {language}"));
                ["click start", "wait 400"]
                    .map(|step| without_sentences(player.run(step).screen().state))
            };
            let english = states("en");
            for language in &translations {
                assert_eq!(states(language), english, "{game} {level} in {language}");
            }
        }
    }
}

#[test]
fn a_hand_in_is_the_same_line_in_every_language_and_is_marked_in_any() {
    let (folder, code) = (Folder::new(), assign(TASKS, &[]));
    let line = |language: &str| {
        let mut player = pupil(&code, "Zoë Lind");
        hand_in(pass_task(pass_task(
            player.run(&format!("language {language}")),
        )))
    };
    let english = line("en");
    let file = folder.file("chat.txt", &english);
    for language in translations() {
        assert_eq!(line(&language), english);
        let report = glyphcade(&[
            "report", &code, &file, "--format", "json", "--lang", &language,
        ])
        .json();
        let marked = &report["pupils"][0];
        assert!(
            marked["status"] == "done" && marked["percent"] == 100,
            "{report}"
        );
    }
}

#[test]
fn a_chart_suits_the_countrys_spreadsheets_and_opens_in_any_language() {
    let folder = Folder::new();
    let list = folder.file("class.csv", class());
    let seated = glyphcade(&["seat", &list, "--format", "json"]).json();
    for language in translations() {
        let chart = glyphcade(&["seat", &list, "--format", "csv", "--lang", &language]).out;
        assert!(
            language != "de" || chart.starts_with("\u{FEFF}Row;Desk;Name\r\n"),
            "{chart}"
        );
        let again =
            glyphcade(&["seat", &folder.file("chart.csv", chart), "--format", "json"]).json();
        assert_eq!(again["rows"], seated["rows"]);
    }
}

#[test]
fn a_missing_file_is_explained_in_the_language() {
    glyphcade(&["seat", "no-such-list.csv", "--lang", "fr"]).refused("n’existe pas");
}

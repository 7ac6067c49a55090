//! Several players on one computer.

use crate::challenge::clear_board;
use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, fixture, glyphcade};
use glyphcade::Options;

fn open(folder: &Folder) -> Player {
    Player::with(
        Options::new("shelf")
            .data_dir(folder.path())
            .export_dir(folder.join("out")),
    )
}

pub fn with_released_data() -> Folder {
    let folder = Folder::new();
    for name in ["results.jsonl", "settings.toml", "summary.json"] {
        folder.file(name, std::fs::read(fixture("data-v1").join(name)).unwrap());
    }
    folder
}

fn results(folder: &Folder, player: &str) -> Vec<serde_json::Value> {
    let run = glyphcade(&[
        "stats",
        "--format",
        "json",
        "--data-dir",
        folder.path(),
        "--player",
        player,
    ]);
    run.json()["results"].as_array().unwrap().clone()
}

fn add<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    player.run(&format!(
        "click players; click add-player; type {name}; key Enter; click back"
    ))
}

#[test]
fn released_data_is_the_first_players_and_a_second_has_their_own() {
    let folder = with_released_data();
    let before = results(&folder, "Player 1");
    let mut player = open(&folder);
    player.run("click play-cafe; click start; key Escape; click all-games");
    assert!(
        add(&mut player, "Zoë")
            .screen()
            .series("carry-on")
            .is_empty()
    );
    player.run("click settings; click contrast-high; click back");
    clear_board(player.run("click challenge-1; click start"));
    drop(player);

    assert_eq!(results(&folder, "zoË").len(), 1);
    assert_eq!(results(&folder, "Player 1"), before);
    for name in ["results.jsonl", "settings.toml"] {
        assert_eq!(
            std::fs::read(folder.join(name)).unwrap(),
            std::fs::read(fixture("data-v1").join(name)).unwrap()
        );
    }
    let mut player = open(&folder);
    assert_eq!(player.state("player"), "Zoë");
    assert_eq!(
        player
            .run("click players; click player-1; click back")
            .screen()
            .series("carry-on-"),
        ["cafe"]
    );
    glyphcade(&["stats", "--data-dir", folder.path(), "--player", "Al"])
        .refused("Choose from Player 1, Zoë");
}

#[test]
fn reset_and_remove_ask_first_and_touch_nobody_else() {
    let folder = with_released_data();
    let other = folder.file("notes.txt", "mine");
    let mut player = open(&folder);
    clear_board(add(&mut player, "Al").run("click challenge-1; click start"));
    player.run("click all-games; click players; click player-2");
    for question in ["reset-player", "remove-player"] {
        let (x, y) = player.screen().target(question).unwrap().centre();
        player
            .run(&format!("click {x} {y}"))
            .sees("You cannot undo this");
        player.run(&format!("click {x} {y}; key Enter"));
        assert!(!results(&folder, "Player 1").is_empty());
        if player.screen().target("players").is_some() {
            player.run("click players");
        }
    }
    player
        .run("click reset-player; click confirm")
        .sees("have been deleted");
    assert!(
        results(&folder, "Player 1").is_empty()
            && std::fs::exists(folder.join("settings.toml")).unwrap()
    );
    assert_eq!(
        player
            .run("click remove-player; click confirm")
            .state("player"),
        "Al"
    );
    assert_eq!(
        open(&folder)
            .run("click players")
            .screen()
            .series("player-"),
        ["1"]
    );
    assert_eq!(results(&folder, "Al").len(), 1);
    assert_eq!(
        player
            .run("click remove-player; click confirm")
            .state("player"),
        "Player 1"
    );
    assert_eq!(std::fs::read_to_string(other).unwrap(), "mine");
}

#[test]
fn a_player_who_plays_on_after_another_copy_removed_them_keeps_their_name() {
    let folder = Folder::new();
    let mut player = open(&folder);
    add(&mut player, "Al");
    open(&folder).run("click players; click remove-player; click confirm");
    clear_board(player.run("click challenge-1; click start"));
    drop(player);
    assert_eq!(results(&folder, "Al").len(), 1);
}

#[test]
fn a_removed_first_players_result_does_not_go_to_the_new_player() {
    let folder = Folder::new();
    let mut stale = open(&folder);
    stale.run("click players; click rename-player; type Ada; key Enter; click back; click challenge-1; click start");
    open(&folder).run("click players; click remove-player; click confirm; click rename-player; type Ben; key Enter");
    clear_board(&mut stale);
    drop(stale);
    assert_eq!(
        [results(&folder, "Ada").len(), results(&folder, "Ben").len()],
        [1, 0]
    );
    assert_eq!(open(&folder).state("player"), "Ben");
}

#[test]
fn a_stale_copy_does_not_undo_a_rename() {
    for deed in [
        "click player-1",
        "click reset-player; click confirm",
        "click add-player; type Zed; key Enter",
    ] {
        let folder = with_released_data();
        let mut stale = open(&folder);
        stale.run("click players; click rename-player; type Ada; key Enter");
        open(&folder).run("click players; click rename-player; type Adele; key Enter");
        stale.run(deed);
        open(&folder).run("click players").sees("Adele");
    }
}

#[test]
fn a_player_who_is_here_already_is_merged_and_no_result_is_added_twice() {
    let [here, there] = [with_released_data(), with_released_data()];
    let before = results(&here, "Player 1").len();
    let mut traveller = open(&there);
    clear_board(traveller.run("click challenge-1; click start"));
    traveller.run(
        "click all-games; click play-cafe; click start; wait 600; key Escape; click all-games",
    );
    traveller.run("click players; click rename-player; type Ada; key Enter; click export-player");
    let import = format!("drop {}", there.join("out/glyphcade-Ada.zip"));

    let mut player = open(&here);
    inspect(player.run(&import)).looks_like("players-merge");
    player
        .run("click cancel")
        .run(&import)
        .run("click merge")
        .sees("1 new result");
    player.run("click back; click carry-on-cafe; click all-games");
    player.run(&import).run("click merge").sees("0 new results");
    assert_eq!(results(&here, "Player 1").len(), before + 1);
    assert_eq!(crate::carry_on::save_files(&here, "jsonl").len(), 1);
    assert_eq!(
        player.run(&import).run("click keep-both").state("player"),
        "Ada"
    );
}

#[test]
fn an_export_brings_results_settings_and_games_to_another_computer() {
    let [here, there] = [with_released_data(), Folder::new()];
    let mut player = open(&here);
    let rows = player
        .run("click play-seating; click start; click studio; wait 400; click desk-0; click desk-12")
        .state("rows");
    player.run(
        "key Escape; click all-games; click players; click rename-player; type Ada; key Enter",
    );
    player
        .run("click with-plans; click export-player")
        .sees("Saved glyphcade-Ada.zip");

    let mut player = open(&there);
    player
        .run(&format!("drop {}", here.join("out/glyphcade-Ada.zip")))
        .sees("has been imported");
    assert_eq!(
        player
            .run("click back; click carry-on-seating")
            .state("rows"),
        rows
    );
    assert_eq!(results(&there, "Ada"), results(&here, "Ada"));
    player.run("key Escape; click all-games");
    player
        .run(&format!("drop {}", there.file("cut.zip", "PK")))
        .sees("not a whole zip");
}

#[test]
fn the_first_formats_of_players_and_archives_open() {
    let folder = Folder::new();
    let mut player = Player::with(
        Options::new("shelf")
            .data_dir(folder.path())
            .date("2026-12-29")
            .unwrap(),
    );
    player.run(&format!("drop {}", fixture("player-v1.zip").display()));
    assert_eq!(player.state("player"), "Zoë");
    assert_eq!(
        player
            .run("click back; click next-page")
            .screen()
            .series("carry-on-"),
        ["cafe", "seating"]
    );
    assert_eq!(
        player.run("click today").state("result"),
        "Glyphcade, Tuesday 29 December 2026\n☆☆☆ Challenge 0"
    );
    assert_eq!(player.run("click today-cafe").state("date"), "2026-12-29");
    player.run("click all-games; click carry-on-seating");
    assert_eq!(
        player.state("rows"),
        serde_json::json!([["Al", "Cy"], ["Bo", "Di"]])
    );
}

#[test]
fn a_class_of_long_names_is_tidy() {
    let mut player = Player::new("shelf", 1, 1);
    inspect(player.run("click players")).run("click back");
    for number in 0..20 {
        add(&mut player, &format!("{number} {}", "W".repeat(37)));
    }
    inspect(inspect(&mut player).run("click progress")).run("click back; click players");
    inspect(inspect(&mut player).run("click next-page; click remove-player"));
    inspect(player.run("click cancel; click add-player"))
        .run("type player 1; key Enter")
        .sees("already a player");
}

#[test]
fn long_names_that_differ_at_their_ends_can_be_told_apart() {
    let mut player = Player::new("shelf", 1, 1);
    add(&mut player, "Zoë Müller-Wolfeschlegelsteinhausen (2)").run("click players");
    let screen = player.screen();
    assert_eq!(
        screen
            .lines()
            .iter()
            .filter(|line| line.ends_with("…(2)"))
            .count(),
        2
    );
}

#[test]
fn golden_images() {
    let mut player = Player::new("shelf", 1, 1);
    for name in ["Ada", "Émile", "Noor"] {
        add(&mut player, name);
    }
    player
        .run("click players; move -1 -1")
        .looks_like("players");
    player
        .run("click remove-player; move -1 -1")
        .looks_like("players-remove");
}

pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let folder = with_released_data();
    let mut player = open(&folder);
    player.run("click players; click rename-player; type Ada; key Enter; click back");
    prepare(&mut player);
    inspect(player.run("click players"));
    let import = format!("drop {}", folder.join("out/glyphcade-Ada.zip"));
    inspect(player.run("click export-player").run(&import));
    inspect(player.run("click merge"));
    inspect(player.run("click remove-player"));
    inspect(player.run("click cancel; click add-player; type ada; key Enter"));
}

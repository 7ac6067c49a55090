//! The shelf, pause, help, settings and results, which all games share.

use crate::challenge::clear_board;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;

/// Every game on the shelf, so that a new one is tested without being listed.
pub fn games() -> Vec<String> {
    let mut shelf = Player::new("shelf", 1, 1);
    let mut games = shelf.screen().series("play-");
    while shelf
        .screen()
        .target("next-page")
        .is_some_and(|arrow| arrow.state.is_none())
    {
        let mut more = shelf.run("click next-page").screen().series("play-");
        more.retain(|game| !games.contains(game));
        games.extend(more);
    }
    games
}

#[test]
fn golden_images() {
    let mut player = Player::with(Options::new("shelf").seed(1).date("2026-12-29").unwrap());
    clear_board(player.run("click challenge-2; click start"))
        .run("click all-games; move play-codes")
        .looks_like("shelf");
    player
        .run("click play-challenge; click start; key Escape; move -1 -1")
        .looks_like("pause");
    player.run("key F1").looks_like("help");
    player
        .run("key Escape; click settings; click reduced-motion; click bind-action")
        .looks_like("settings");
}

#[test]
fn the_shelf_opens_every_game_and_every_game_leads_back() {
    let mut player = Player::new("codes", 1, 1);
    assert_eq!(
        player.run("click play-challenge").screen().game,
        "challenge"
    );
    player.run("click all-games");
    let shown = games();
    assert_eq!(
        shown,
        [
            "classes",
            "seating",
            "codes",
            "challenge",
            "bits",
            "lab",
            "puzzle",
            "drills",
            "runner",
            "cafe",
            "studio"
        ]
    );
    for game in shown {
        let screen = player.run(&format!("click play-{game}")).screen();
        assert!(screen.game == game && screen.state["phase"] == "ready");
        assert_eq!(player.run("click start").phase(), "playing");
        assert_eq!(
            player.run("key Escape; click all-games").screen().game,
            "shelf"
        );
    }
    assert_eq!(player.run("click challenge-4").state("level"), 4);
}

#[test]
fn pause_help_and_blur_stop_every_clock_and_hide_the_game() {
    for game in &games() {
        let expected = Player::new(game, 3, 1)
            .run("click start; wait 100; move -1 -1")
            .pixels();
        for (away, back) in [
            ("key Escape", "key Escape"),
            ("key F1", "click back"),
            ("blur; focus", "click resume"),
        ] {
            let mut player = Player::new(game, 3, 1);
            let playing = player.run("click start; wait 40").screen();
            let paused = player.run(away).run("wait 5000").screen();
            assert_eq!(paused.state["phase"], "paused");
            assert!(
                paused
                    .targets
                    .iter()
                    .all(|target| playing.target(&target.name).is_none()),
                "{game}: {away}"
            );
            let count_of_three = if game == "runner" { 180 } else { 0 };
            player.run(back).run(&format!("wait {count_of_three}"));
            assert!(
                player.run("wait 60; move -1 -1").pixels() == expected,
                "{game}: {away}"
            );
        }
    }
}

#[test]
fn restarting_in_the_middle_of_things_leaves_nothing_behind() {
    for game in &games() {
        let mut fresh = Player::new(game, 3, 1);
        fresh.run("click start; wait 30; move -1 -1");
        let mut player = Player::new(game, 3, 1);
        player.run(
            "click start; wait 700; key Left; key Space; down Up; wait 3; press 200 300; key Escape; click restart",
        );
        assert!(
            player.run("wait 30; move -1 -1").pixels() == fresh.pixels(),
            "{game}"
        );
        let screen = player.run("key Escape; click new-deal").screen();
        assert!(screen.state["phase"] == "playing" && screen.state["seed"] != 3);
    }
}

#[test]
fn a_result_is_on_disk_when_its_screen_shows_and_sets_the_best_and_the_level() {
    let folder = Folder::new();
    let open = |game: &str| Player::with(Options::new(game).data_dir(folder.path()));
    let mut player = open("challenge");
    let (score, seed) = (
        clear_board(player.run("click start")).number("score"),
        player.number("seed"),
    );
    player.sees(&format!("--seed {seed} --level 1"));
    let saved = &glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]).json()["results"]
        [0];
    assert!(
        saved["game"] == "challenge"
            && saved["level"] == 1
            && saved["seed"] == seed
            && saved["score"] == score
    );
    assert_eq!(
        player.run("key Space").phase(),
        "won",
        "the action key must not skip the results"
    );
    player
        .run("click restart; click match")
        .sees(&format!("Your best score at this level is {score}"));
    open("shelf").sees(&format!("Your best score is {score}, at level 1"));
    assert_eq!(
        clear_board(player.run("click new-game"))
            .run("key Enter")
            .state("level"),
        2
    );
    assert_eq!(open("challenge").state("level"), 2);
}

#[test]
fn relaxed_results_are_marked_and_settings_are_kept() {
    let folder = Folder::new();
    let open = || Player::with(Options::new("challenge").seed(1).data_dir(folder.path()));
    open().switch_on("relaxed-pace");
    clear_board(open().run("click start")).sees("Relaxed speed");
    assert!(
        glyphcade(&["stats", "--data-dir", folder.path()])
            .out
            .contains("won relaxed")
    );
}

#[test]
fn a_reserved_key_cannot_be_bound() {
    let mut player = Player::with(Options::new("shelf"));
    player
        .run("click settings; click bind-left; key Tab")
        .sees("Tab is used for something else");
    assert!(player.run("key j").screen().lines().contains(&"J"));
    assert!(
        !player
            .run("click reset-keys")
            .screen()
            .lines()
            .contains(&"J")
    );
}

#[test]
fn with_nowhere_to_save_the_game_plays_and_says_so_once() {
    let folder = Folder::new();
    let mut player = Player::with(
        Options::new("challenge")
            .seed(1)
            .data_dir(folder.file("not-a-folder", "")),
    );
    player
        .run("click start; click match")
        .sees("Nothing is being saved");
    assert!(
        !player
            .run("click new-game; click match")
            .screen()
            .says("Nothing is being saved")
    );
}

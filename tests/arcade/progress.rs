//! What to do next: the shelf's lead, the Progress screen and the advice after a game.

use crate::challenge::{clear_board, pair_wrongly};
use crate::layout::inspect;
use crate::player::Player;
use crate::players::with_released_data;
use crate::program::Folder;
use glyphcade::Options;
use serde_json::json;

fn shelf() -> Player {
    Player::with(Options::new("shelf").seed(3).date("2026-12-29").unwrap())
}

fn lead(player: &mut Player) -> String {
    let label = player.screen().target("next-up").unwrap().label.clone();
    label.split(':').next().unwrap().to_owned()
}

#[test]
fn the_shelf_leads_from_a_first_game_to_the_days_deal_and_the_next_level() {
    let mut player = shelf();
    assert_eq!(lead(&mut player), "Start here");
    clear_board(player.run("click next-up; click start"))
        .run("click all-games")
        .sees("3 of 114 stars");
    assert!(
        player
            .screen()
            .target("challenge-1")
            .unwrap()
            .label
            .ends_with("You have 3 stars.")
    );
    assert_eq!(lead(&mut player), "Today’s game");
    clear_board(player.run("click next-up; click start")).run("click all-games");
    assert_eq!(lead(&mut player), "Next level");
    assert_eq!(player.run("click next-up").state("level"), 3);
    player.run(
        "click all-games; click play-cafe; click start; wait 600; key Escape; click all-games",
    );
    assert_eq!(lead(&mut player), "Continue");
    assert_eq!(player.run("click next-up").screen().game, "cafe");
}

#[test]
fn what_was_played_last_does_not_hang_on_the_clock() {
    let mut player = shelf();
    player.run("click runner-1; click start; wait 400; key Escape; click new-deal; key Escape; click end-run");
    assert_ne!(lead(player.run("click all-games")), "Continue");
    player.run("click challenge-1; click start; click match; click all-games; click progress");
    let tab = player
        .screen()
        .target("progress-challenge")
        .unwrap()
        .state
        .clone();
    assert_eq!(tab.as_deref(), Some("chosen"));
    player
        .run("click back; click runner-1; click start; key Escape; click end-run; click all-games");
    let tab = player
        .run("click progress")
        .screen()
        .target("progress-runner")
        .unwrap()
        .state
        .clone();
    assert_eq!(tab.as_deref(), Some("chosen"));
}

#[test]
fn each_game_has_a_page_whose_suggestion_starts() {
    let released = with_released_data();
    for options in [
        Options::new("shelf"),
        Options::new("shelf").data_dir(released.path()),
    ] {
        let mut player = Player::with(options);
        let games = player.run("click progress").screen().series("progress-");
        assert_eq!(
            games,
            ["challenge", "bits", "puzzle", "drills", "runner", "cafe"]
        );
        for game in games {
            player.run(&format!("click progress-{game}"));
            assert_eq!(player.run("click suggestion").screen().game, game);
            player.run("key Escape; click all-games; click progress");
        }
    }
}

#[test]
fn released_results_are_read() {
    let released = with_released_data();
    let mut player = Player::with(Options::new("shelf").data_dir(released.path()));
    player
        .run("click progress; click progress-challenge")
        .sees("you missed these: B, R, T, V and h");
    player
        .run("click progress-runner")
        .sees("(402)")
        .sees("352 metres");
}

#[test]
fn each_drill_has_a_line_of_its_own_limits() {
    let folder = Folder::new();
    let line = |(mode, limit): (&str, i32)| {
        let result = json!({
            "game": "drills", "level": 1, "seed": limit, "score": 100, "won": true,
            "pace": "normal", "time": "2026-12-29T09:00:00Z", "mode": mode, "details": { "threshold": limit },
        });
        format!("{result}\n")
    };
    let results = [("kern", 100), ("flaw", 100), ("kern", 1)];
    folder.file("results.jsonl", results.map(line).concat());
    let mut player = Player::with(Options::new("shelf").data_dir(folder.path()));
    inspect(player.run("click progress; click progress-drills"))
        .sees("From letters 20 pixels off to letters 3 pixels off")
        .sees("Now: flaws of about 18 pixels");
}

#[test]
fn a_weakness_in_the_runner_is_named_and_can_be_practised() {
    let mut player = shelf();
    player
        .run("click runner-1; click start; wait 9000; click all-games; click progress")
        .sees("What has cost you most");
    assert!(player.run("click suggestion").phase() == "playing");
    assert!(
        !inspect(player.run("wait 200"))
            .sees("Practice: ")
            .screen()
            .says("New: Sums")
    );
    player.run("key Escape").sees("End the practice");
}

#[test]
fn results_give_one_thing_to_try_and_keep_the_table_a_press_away() {
    let mut player = Player::new("challenge", 3, 2);
    pair_wrongly(player.run("click start"));
    assert!(
        !clear_board(&mut player)
            .sees("look almost right")
            .screen()
            .says("Right pairs in a row")
    );
    inspect(player.run("click points"))
        .sees("Right pairs in a row")
        .run("click copy-deal")
        .sees("Copied: glyphcade challenge --seed 3 --level 2");
}

#[test]
fn golden_images() {
    let mut player = shelf();
    for level in [1, 2, 2, 3, 4, 5] {
        player.run(&format!("click challenge-{level}; click start"));
        if level % 2 == 0 {
            pair_wrongly(&mut player);
        }
        clear_board(&mut player).run("click all-games");
    }
    player
        .run("click progress; move -1 -1")
        .looks_like("progress");
}

/// Shows each game's page before anything is played, and then with results.
pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let released = with_released_data();
    for options in [
        Options::new("shelf"),
        Options::new("shelf").data_dir(released.path()),
    ] {
        let mut player = Player::with(options);
        prepare(&mut player);
        for game in player.run("click progress").screen().series("progress-") {
            inspect(player.run(&format!("click progress-{game}")));
        }
    }
}

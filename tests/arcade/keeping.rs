//! Work that matters is not pushed out, given up unasked, counted twice or undone by another copy.

use crate::challenge::{clear_board, pair};
use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use crate::{drills, puzzle, runner};
use glyphcade::Options;
use serde_json::Value;

const TODAYS_LINK: &str = "click today; click today-challenge";

fn options(game: &str, folder: &Folder) -> Options {
    Options::new(game)
        .data_dir(folder.path())
        .date("2026-12-29")
        .unwrap()
}

fn open(game: &str, folder: &Folder) -> Player {
    Player::with(options(game, folder).seed(4))
}

fn results(folder: &Folder) -> Vec<Value> {
    let stats = glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]).json();
    stats["results"].as_array().unwrap().clone()
}

fn pair_one(player: &mut Player) -> &mut Player {
    let letter = crate::codes::pairs(&player.screen())
        .into_iter()
        .next()
        .unwrap();
    pair(player, letter);
    player
}

/// Whether any page of Earlier games says so.
fn is_listed(game: &str, folder: &Folder, words: &str) -> bool {
    let mut player = open(game, folder);
    player.run("click earlier-games");
    (0..8).any(|_| {
        player.screen().says(words)
            || player.screen().target("next-page").is_some()
                && player.run("click next-page").screen().says(words)
    })
}

#[test]
fn an_exam_week_a_days_game_and_a_plan_outlast_any_number_of_other_saves() {
    let folder = Folder::new();
    open("cafe", &folder).run("click week; wait 600");
    Player::with(options("shelf", &folder)).run("click today; click today-cafe; click start");
    open("seating", &folder).run(r#"paste "Al\nBo"; click done"#);
    for visit in 0..11 {
        open("cafe", &folder).run(&format!(
            "click start; wait 600{}",
            "; key Escape; click restart; wait 600".repeat(visit / 10 * 12)
        ));
        let list = folder.file(
            &format!("class-{visit}.csv"),
            format!("Name\nPupil {visit}"),
        );
        open("seating", &folder).run(&format!("drop {list}; click start"));
    }
    assert!(
        is_listed("cafe", &folder, "Exam week, day 1") && is_listed("cafe", &folder, "29 December")
    );
    assert!(is_listed("seating", &folder, "Plan 1") && is_listed("seating", &folder, "class-0"));
}

#[test]
fn enter_on_a_reloaded_card_carries_on_and_starting_again_asks() {
    for is_daily in [true, false] {
        let folder = Folder::new();
        let mut first = Player::with(options("shelf", &folder));
        pair_one(
            first
                .run(if is_daily {
                    TODAYS_LINK
                } else {
                    "click challenge-1"
                })
                .run("click start"),
        );
        let (seed, level) = (first.number("seed") as u64, first.number("level") as u8);
        drop(first);
        let reload = || Player::with(options("challenge", &folder).seed(seed).level(level));

        let mut player = reload();
        assert!(!inspect(&mut player).screen().says("only practice"));
        inspect(player.run("click start")).sees(if is_daily {
            "you give up this game for that day"
        } else {
            "no stars"
        });
        if is_daily {
            player.run("move -1 -1").looks_like("give-up");
        }
        assert_eq!(player.run("key Enter").number("pairs"), 1);
        drop(player);
        let mut player = reload();
        assert_eq!(player.run("key Enter").number("pairs"), 1);
        clear_board(&mut player);
        let [result] = &results(&folder)[..] else {
            panic!("there should be one result")
        };
        assert!(result["stars"] == 3 && result["date"].is_string() == is_daily);
    }
}

#[test]
fn a_practice_before_the_days_run_leaves_it_the_days() {
    let mut player = crate::today::on("2026-12-29");
    player.run("click today; click today-runner; click practice");
    runner::play_until(&mut player, |state| state["phase"] == "ready");
    player
        .run("click start; wait 300; key Escape; click end-run")
        .sees("Your score is in the calendar");
}

#[test]
fn a_photo_dropped_in_the_preview_still_earns_stars() {
    let folder = Folder::new();
    let photo = folder.join("mine.png");
    image::RgbImage::from_fn(600, 600, |x, y| image::Rgb([x as u8, y as u8, 0]))
        .save(&photo)
        .unwrap();
    let mut player = open("puzzle", &folder);
    player.run(&format!(
        "click start; wait 60; drop {photo}; key Enter; click continue"
    ));
    puzzle::solve_tiles(&mut player, 0)
        .sees("Your picture")
        .run("click continue");
    for couple in puzzle::couples(&mut player).0 {
        puzzle::connect(&mut player, couple);
    }
    assert!(results(&folder)[0]["stars"].as_u64() > Some(0));
}

#[test]
fn a_drill_whose_answers_were_shown_is_practice_when_it_is_restarted() {
    let finish = |before: &str| {
        let mut player = Player::new("drills", 4, 1);
        player.run(&format!(
            "click drill-flaw; {before}; key Escape; click restart"
        ));
        while player.phase() == "playing" {
            drills::press_flaw(&mut player).run("click continue");
        }
        player.screen().says("only practice")
    };
    assert!(finish("click give-up; click continue; click give-up") && !finish("wait 1"));
}

#[test]
fn a_game_that_two_copies_carried_on_counts_once() {
    let folder = Folder::new();
    open("runner", &folder).run("click start; wait 400");
    let mut copies = [(); 2].map(|()| {
        let mut copy = open("runner", &folder);
        copy.run("click carry-on");
        copy
    });
    copies[0].run("click end-run");
    copies[1]
        .run("click resume; wait 100; key Escape; click end-run")
        .sees("this try is only practice");
    let modes = Vec::from_iter(results(&folder).iter().map(|result| result["mode"].clone()));
    assert_eq!(modes, [Value::Null, "repeat".into()]);
}

#[test]
fn finishing_a_deal_keeps_another_copys_save_of_it() {
    let folder = Folder::new();
    let mut first = open("runner", &folder);
    let metres = first
        .run("click start; wait 400; key Escape")
        .state("metres");
    open("runner", &folder).run("click start; key Escape; click end-run");
    std::mem::forget(first);
    assert_eq!(
        open("runner", &folder)
            .run("click carry-on")
            .state("metres"),
        metres
    );
}

#[test]
fn an_older_copy_changes_only_the_setting_that_it_was_asked_to() {
    let folder = Folder::new();
    let mut older = open("shelf", &folder);
    open("shelf", &folder).run("click settings; click contrast-high; click relaxed-pace");
    older.run("key M");
    let settings = std::fs::read_to_string(folder.join("settings.toml")).unwrap();
    assert!(
        ["\"high\"", "\"relaxed\"", "\"muted\""]
            .iter()
            .all(|value| settings.contains(value)),
        "{settings}"
    );
}

#[test]
fn a_result_at_the_relaxed_pace_says_how_long_it_took() {
    for level in [1, 10] {
        let folder = Folder::new();
        let mut player = Player::with(options("challenge", &folder).seed(4).level(level));
        player
            .switch_on("relaxed-pace")
            .run("click start; wait 1920; click match");
        assert_eq!(results(&folder)[0]["seconds"], 32);
    }
    let folder = Folder::new();
    let mut player = open("cafe", &folder);
    player.switch_on("relaxed-pace").run("click start");
    let seconds = (1..2000)
        .find(|_| player.run("wait 60").phase() != "playing")
        .unwrap();
    assert!(
        results(&folder)[0]["seconds"]
            .as_u64()
            .unwrap()
            .abs_diff(seconds)
            <= 1
    );
}

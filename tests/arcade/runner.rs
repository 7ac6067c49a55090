use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;
use serde_json::Value;

/// Plays by clicks from what `dump` shows: takes targets and dodges barriers, but leaves the gates to chance.
pub fn play_until(player: &mut Player, stop: impl Fn(&Value) -> bool) -> &mut Player {
    for _ in 0..4000 {
        let state = player.screen().state;
        if stop(&state) {
            return player;
        }
        let lanes = state["road"][0]["lanes"]
            .as_array()
            .cloned()
            .unwrap_or_default();
        let target = lanes.iter().position(|thing| *thing == state["target"]);
        let free = lanes
            .iter()
            .position(Value::is_null)
            .filter(|_| lanes.contains(&"barrier".into()));
        if let Some(lane) = target.or(free).filter(|&lane| state["lane"] != lane) {
            player.run(&format!("click lane-{lane}"));
        }
        if target.is_some() && state["road"][0]["ahead"].as_i64() <= state["zone"].as_i64() {
            player.run("click hit");
        }
        player.run("wait 9");
    }
    panic!("the run never came to that");
}

pub fn gates_within(state: &Value, distance: i64) -> bool {
    state["road"]
        .as_array()
        .unwrap()
        .iter()
        .any(|row| row["lanes"][0].is_number() && row["ahead"].as_i64() < Some(distance))
}

#[test]
fn golden_images() {
    let mut player = Player::new("runner", 6, 3);
    player
        .looks_like("runner-opening")
        .run("click start; wait 100")
        .looks_like("runner-intro");
    play_until(&mut player, |state| state["question"].is_string()).looks_like("runner-question");
    play_until(&mut player, |state| gates_within(state, 7000)).looks_like("runner-gates");
    play_until(&mut player, |state| state["score"].as_i64() > Some(2500))
        .run("wait 9000")
        .looks_like("runner-results");
    player
        .run("click new-game; wait 9000; click new-game; wait 9000; click over-time")
        .looks_like("runner-over-time");
    let mut other = Player::new("runner", 6, 1);
    other
        .run("click practice; wait 1420")
        .looks_like("runner-practice")
        .run("wait 9000; click check");
    play_until(&mut other, |state| state["phase"] == "won").looks_like("runner-check");
}

#[test]
fn keys_and_clicks_change_lane_at_once_and_stop_at_the_kerb() {
    let mut player = Player::new("runner", 1, 1);
    assert_eq!(
        player
            .run("click start; key Left; key a; key Left")
            .number("lane"),
        0
    );
    assert_eq!(
        player
            .run("down Right; down Right; wait 60; up Right")
            .number("lane"),
        1
    );
    assert_eq!(player.run("press 600 520").number("lane"), 4);
    assert_eq!(player.run("key Left; release 600 520").number("lane"), 3);
}

#[test]
fn a_click_on_hit_is_one_press_and_a_remapped_key_takes_over() {
    let mut player = Player::new("runner", 1, 1);
    assert_eq!(
        player
            .run("click start; press hit; wait 20; release hit")
            .sees("Nothing in the zone")
            .number("meter"),
        98
    );
    player
        .run("key Escape; click settings; click bind-action; key K; click bind-left; key J; click back; click resume");
    assert_eq!(
        (
            player.run("key Space; key A").number("meter"),
            player.number("lane")
        ),
        (98, 2)
    );
    assert_eq!(
        (
            player.run("key K; key J").number("meter"),
            player.number("lane")
        ),
        (96, 1)
    );
}

#[test]
fn each_fault_shows_its_own_cause() {
    let mut seen = String::new();
    let mut player = Player::new("runner", 3, 2);
    player.run("click start");
    for _ in 0..900 {
        let screen = player.run("wait 12").screen();
        seen += &screen.lines().join("|");
        let (state, row) = (&screen.state, &screen.state["road"][0]);
        if state["phase"] == "lost" {
            player.run("click new-game");
        } else if row["lanes"][2]
            .as_str()
            .is_some_and(|thing| thing.contains(' '))
            && row["ahead"].as_i64() <= state["zone"].as_i64()
        {
            player.run("key Space");
        }
    }
    for cause in [
        "Missed your item",
        "Wrong item: a ",
        "Hit a barrier",
        "Wrong gate: it was ",
    ] {
        assert!(seen.contains(cause), "{cause}");
    }
}

#[test]
fn practice_is_advised_at_first_and_only_real_runs_are_saved_with_their_report() {
    let folder = Folder::new();
    let open = || Player::with(Options::new("runner").seed(2).data_dir(folder.path()));
    let mut player = open();
    assert_eq!(
        player
            .sees("New here?")
            .sees("does not diagnose")
            .run("click practice; wait 6000")
            .phase(),
        "ready"
    );
    play_until(player.sees("Practice done").run("click start"), |state| {
        state["score"].as_i64() > Some(600)
    })
    .run("wait 9000")
    .sees("nearest tick");
    assert!(!open().screen().says("New here?"));
    open()
        .run("click check; wait 10800")
        .sees("too little to go on");
    let stats = glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]).json();
    let [run, check] = stats["results"].as_array().unwrap().as_slice() else {
        panic!("{stats}")
    };
    for key in [
        "hits",
        "misses",
        "false_alarms",
        "gates",
        "obstacles_hit",
        "reaction_mean_ms",
        "reaction_sd_ms",
        "d_prime",
    ] {
        assert!(run[key].is_number(), "{key}");
    }
    assert!(
        check["mode"] == "check"
            && check["multitasking_cost"].is_null()
            && check["d_prime_alone"].is_number()
    );
}

#[test]
fn a_relaxed_run_is_slower_and_reduced_motion_stills_the_scenery() {
    let metres = |player: &mut Player| player.run("click start; wait 200").number("score");
    assert!(
        metres(Player::new("runner", 1, 1).switch_on("relaxed-pace"))
            < metres(&mut Player::new("runner", 1, 1))
    );
    let mut player = Player::new("runner", 1, 1);
    let roadside =
        |player: &mut Player| (300..600).map(|y| player.pixel(170, y)).collect::<Vec<_>>();
    let before = roadside(player.switch_on("reduced-motion").run("click start"));
    assert_eq!(roadside(player.run("wait 13")), before);
}

use crate::player::Player;
use serde_json::Value;

fn seat_rated(state: &Value, rating: &Value) -> Option<usize> {
    state["seats"]
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
        .position(|(seat, shown)| shown == rating && state["seat"] != seat)
}

/// Clicks a quiet seat whenever its own has turned noisy.
pub fn study_until(player: &mut Player, stop: impl Fn(&Value) -> bool) -> &mut Player {
    for _ in 0..400 {
        let state = player.screen().state;
        if stop(&state) {
            return player;
        }
        let is_disturbed = state["seat"]
            .as_u64()
            .is_some_and(|seat| state["seats"][seat as usize] != "quiet");
        if let Some(seat) = seat_rated(&state, &"quiet".into()).filter(|_| is_disturbed) {
            player.run(&format!("click seat-{seat}"));
        }
        player.run("wait 120");
    }
    panic!("the visit never came to that");
}

fn wait_for<'a>(player: &'a mut Player, words: &str) -> &'a mut Player {
    assert!(
        (0..2000).any(|_| player.run("wait 10").screen().says(words)),
        "{words:?} never shows"
    );
    player
}

#[test]
fn golden_images() {
    let mut player = Player::new("cafe", 3, 1);
    player
        .looks_like("cafe-opening")
        .run("click start; click drink");
    study_until(&mut player, |state| state["progress"].as_i64() > Some(10))
        .looks_like("cafe-corner");
    study_until(&mut player, |state| state["phase"] == "won").looks_like("cafe-won");
    let (mut station, mut reading_room) = (Player::new("cafe", 3, 3), Player::new("cafe", 3, 5));
    wait_for(station.run("click start"), "gold ring").looks_like("cafe-station-warning");
    wait_for(&mut station, "walk out")
        .looks_like("cafe-walking-out")
        .run("wait 600")
        .looks_like("cafe-lost");
    study_until(reading_room.run("click start"), |state| {
        state["customers"].as_i64() >= Some(14)
    })
    .looks_like("cafe-reading-room");
}

#[test]
fn study_stops_while_walking_and_arrows_choose_seats() {
    let mut player = Player::new("cafe", 1, 1);
    let first = player.run("click start; wait 300").state("seat");
    let progress = player
        .run("key Up; key Right; key Right")
        .number("progress");
    assert!(
        progress > 0
            && player.run("wait 40").state("seat").is_null()
            && player.number("progress") == progress
    );
    assert!(player.run("wait 400").state("seat").is_number() && player.state("seat") != first);
}

#[test]
fn buying_takes_a_trip_and_a_refusal_says_why() {
    let mut player = Player::new("cafe", 1, 5);
    assert_eq!(player.run("click start; key 1; wait 30").number("money"), 7);
    assert_eq!(wait_for(&mut player, "One coffee").number("money"), 3);
    player.run("click drink").sees("Not enough money");
    let taken = seat_rated(&player.screen().state, &Value::Null).unwrap();
    player
        .run(&format!("click seat-{taken}"))
        .sees("That seat is taken");
    assert_eq!(
        player
            .run("click counter; click snack; wait 900")
            .number("money"),
        0
    );
    wait_for(
        Player::new("cafe", 1, 1).run("click start; click snack"),
        "One bun",
    )
    .run("key 2")
    .sees("not finished your last bun");
}

#[test]
fn the_clock_ends_a_visit_unless_the_pace_is_relaxed() {
    // Hopping from seat to seat keeps focus up and study down.
    let hop = |player: &mut Player| {
        for _ in 0..70 {
            if player.phase() == "playing" {
                let state = player.screen().state;
                let seat = seat_rated(&state, &"quiet".into())
                    .or(seat_rated(&state, &"usable".into()))
                    .unwrap();
                player.run(&format!("click seat-{seat}; wait 160"));
            }
        }
    };
    let (mut timed, mut relaxed) = (Player::new("cafe", 2, 1), Player::new("cafe", 2, 1));
    hop(timed.run("click start"));
    hop(relaxed.switch_on("relaxed-pace").run("click start"));
    assert!(timed.sees("Out of time").phase() == "lost" && relaxed.phase() == "playing");
}

//! The game of the day, and its calendar.

use crate::challenge::clear_board;
use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;
use std::collections::BTreeSet;

const GAMES: [&str; 5] = ["challenge", "puzzle", "runner", "cafe", "drills"];

pub fn on(date: &str) -> Player {
    Player::with(Options::new("shelf").date(date).unwrap())
}

/// The seed and level of each game, on the day that is showing.
fn deals(player: &mut Player) -> [(i64, i64); 5] {
    GAMES.map(|game| {
        player.run(&format!("click today-{game}"));
        let deal = (player.number("seed"), player.number("level"));
        let day = player.state("date").as_str().unwrap()[8..]
            .parse::<u8>()
            .unwrap();
        player.run(&format!("click all-games; click today; click day-{day}"));
        deal
    })
}

#[test]
fn a_days_deals_are_fixed_by_its_date_and_never_come_twice() {
    let mut veteran = on("2026-12-31");
    veteran.run("click challenge-3; click start; click match; click all-games; click today");
    let month: Vec<_> = (1..=31)
        .map(|day| deals(veteran.run(&format!("click day-{day}"))))
        .collect();
    let seeds: BTreeSet<i64> = month.as_flattened().iter().map(|&(seed, _)| seed).collect();
    assert_eq!(seeds.len(), 31 * GAMES.len());
    assert_eq!(deals(on("2026-12-27").run("click today")), month[26]);
    // Past days must stay as they were. The 21st is a Monday.
    assert_eq!(
        month[26],
        [
            (202612271000, 10),
            (202612272122, 5),
            (202612273000, 5),
            (202612274000, 5),
            (202612275000, 1)
        ]
    );
    for game in 0..GAMES.len() {
        let levels: Vec<i64> = month[20..27].iter().map(|day| day[game].1).collect();
        assert!(levels.is_sorted() && levels[0] == 1, "{levels:?}");
    }
}

#[test]
fn the_first_try_counts_and_its_text_spoils_nothing() {
    let folder = Folder::new();
    let open = || {
        Player::with(
            Options::new("shelf")
                .data_dir(folder.path())
                .date("2026-12-29")
                .unwrap(),
        )
    };
    let mut player = open();
    let score = clear_board(player.run("click today; click today-challenge; click start"))
        .sees("Your score is in the calendar")
        .number("score");
    player
        .run("click restart; click match")
        .sees("Only your first try counts");
    player.run("click today; click today-runner; click start; wait 300; key Escape; click end-run");
    let run = player.number("score");
    player.run("click restart; wait 900; key Escape; click end-run");
    assert!(player.number("score") > run);

    let expected = format!(
        "Glyphcade, Tuesday 29 December 2026\n★★★ Challenge {score}\n☆☆☆ NeuroRunner {run}"
    );
    let mut player = open();
    player
        .sees("3 to play today")
        .run("click today; click copy-result; click back");
    assert_eq!(
        player
            .run("click play-lab; click start; key Ctrl+V")
            .state("text"),
        expected
    );
    let stats = glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]).json();
    assert_eq!(stats["results"][0]["date"], "2026-12-29");
}

#[test]
fn a_first_try_is_carried_on_and_cannot_be_taken_back() {
    for undoing in [
        "click restart; click confirm",
        "click all-games; click play-cafe; click earlier-games; click discard-1; click discard-1",
    ] {
        let mut player = on("2026-12-29");
        let left = player
            .run("click today; click today-cafe; click start; wait 600")
            .state("ticks_left");
        assert_eq!(
            player
                .run("key Escape; click all-games; click today; click today-cafe")
                .state("ticks_left"),
            left
        );
        player
            .sees("Start again gives it up")
            .run(undoing)
            .run("key Escape");
        player
            .run("click all-games; click today")
            .sees("You gave up your first try");
    }
}

#[test]
fn discarding_a_days_first_try_says_what_it_is_and_asks() {
    let mut player = on("2026-12-29");
    player.run("click today; click today-cafe; click start; key Escape; click all-games; click play-cafe; click earlier-games");
    inspect(player.sees("first try at the game for 29 December"));
    inspect(
        player
            .run("click discard-1")
            .sees("give up your try for 29 December"),
    );
    player.run("click back; click all-games; click today");
    assert!(!player.screen().says("You gave up"));
}

#[test]
fn a_deal_that_was_restarted_and_finished_is_not_offered_to_carry_on() {
    let mut player = on("2026-12-29");
    player.run("click today; click today-runner; click start; wait 600; key Escape; click restart; click confirm");
    player.run("wait 600; key Escape; click end-run; click all-games");
    assert!(player.screen().series("carry-on-").is_empty());
}

#[test]
fn of_two_copies_only_the_first_to_finish_is_told_that_it_counts() {
    let folder = Folder::new();
    let options = Options::new("shelf")
        .data_dir(folder.path())
        .date("2026-12-29")
        .unwrap();
    let mut copies = [(); 2].map(|()| Player::with(options.clone()));
    copies
        .iter_mut()
        .for_each(|copy| _ = copy.run("click today; click today-challenge; click start"));
    clear_board(&mut copies[0]).sees("Your score is in the calendar");
    clear_board(&mut copies[1]).sees("Only your first try counts");
}

#[test]
fn a_practice_is_no_try_and_a_friends_seed_is_one() {
    let mut player = on("2026-12-29");
    player.run(
        "click today; click today-runner; click practice; wait 60; key Escape; click all-games",
    );
    assert!(
        player
            .run("click today; click today-cafe; click week")
            .state("date")
            .is_null()
    );
    assert!(
        player
            .run("key Escape; click all-games; click today")
            .state("result")
            .is_null()
    );
    player.run("click back; click play-challenge; type seed 202612281000 level 1");
    assert_eq!(player.state("date"), "2026-12-28");
    assert!(player.run("type 202612311000").state("date").is_null());
    assert_eq!(
        player
            .run("type 202612301000; click level-9; click level-3")
            .state("date"),
        "2026-12-30"
    );
    assert_eq!(
        player
            .run("click start; click match; click today")
            .state("date"),
        "2026-12-29"
    );
}

#[test]
fn the_calendar_goes_back_and_never_past_today() {
    let mut player = on("2027-03-31");
    assert_eq!(
        player.run("click today; click previous-page").state("date"),
        "2027-02-28"
    );
    assert!(
        player
            .run("click next-page")
            .screen()
            .target("next-page")
            .is_none()
    );
    assert_eq!(
        on("2026-08-03").run("click today").screen().series("day-"),
        ["1", "2", "3"]
    );
    for date in ["2026-08-31", "2026-09-30", "9999-12-31", "0000-01-01"] {
        inspect(inspect(on(date).run("click today")).run("click previous-page"));
    }
}

#[test]
fn a_seed_can_be_pasted_on_any_opening_card() {
    // The Lab, the studio, the planner and Classes are tools, which have no game number.
    for game in crate::menus::games()
        .into_iter()
        .filter(|game| !["lab", "studio", "seating", "classes"].contains(&game.as_str()))
    {
        let mut player = Player::new(&game, 1, 1);
        assert_eq!(player.run("type 4711").state("seed"), 4711, "{game}");
        player.run("click enter-seed; type https://school.example/lab/?game=puzzle&seed=7&level=3; key Enter");
        let screen = player.screen();
        assert!(screen.game == "puzzle" && screen.state["seed"] == 7 && screen.state["level"] == 3);
    }
    Player::new("cafe", 1, 1)
        .run("type -5")
        .sees("is not a game number");
}

#[test]
fn golden_images() {
    let mut player = on("2026-12-29");
    for day in [14, 15, 21, 22, 28, 29] {
        player.run(&format!(
            "click today; click day-{day}; click today-challenge; click start"
        ));
        clear_board(&mut player).run("click all-games");
    }
    player.run("click today; click today-runner; click start; wait 600; key Escape; click end-run; move -1 -1");
    inspect(player.looks_like("today-results"));
    player.run("click today; click today-cafe; click start; wait 600; key Escape; click all-games; click today");
    inspect(player.run("move -1 -1").looks_like("today"));
}

/// Goes through a day that has a finished game, a given-up game and an unfinished one.
pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let mut player = on("2026-09-30");
    prepare(&mut player);
    inspect(clear_board(
        player.run("click today; click today-challenge; click start"),
    ));
    player.run("click today; click today-runner; click start; key Escape; click all-games");
    player.run("click today; click today-cafe; click start; wait 600; key Escape; click all-games");
    inspect(player.run("click play-cafe; click earlier-games; click discard-1"));
    inspect(player.run("click discard-1; key Escape; click all-games"));
    inspect(player.run("click today; click copy-result"));
    inspect(player.run("click today-runner"));
    inspect(player.run("click restart"));
}

//! Slips of the hand cost nothing: double clicks, near misses, and keys that go to the wrong place.

use crate::menus::games;
use crate::player::{Area, Player};
use crate::{cafe, drills, puzzle};

/// Brings two players to one screen. One then clicks `target`, and the other double-clicks it.
#[track_caller]
fn acts_once(game: &str, target: &str, reach: impl Fn(&mut Player)) {
    let [once, twice] = ["click", "double-click"].map(|step| {
        let mut player = Player::new(game, 3, 1);
        reach(&mut player);
        player.run(&format!("{step} {target}")).screen()
    });
    assert_eq!(once.state, twice.state, "{game}: {target}");
    assert_eq!(once.lines(), twice.lines(), "{game}: {target}");
}

#[test]
fn the_second_half_of_a_double_click_never_lands_on_the_next_screen() {
    acts_once("drills", "continue", |player| {
        drills::kern(player.run("click drill-kern"), 2).run("click done; wait 60");
    });
    acts_once("puzzle", "continue", |player| {
        puzzle::solve_tiles(player.run("click start; click continue"), 0).run("click continue");
        let (_, wrong) = puzzle::couples(player);
        puzzle::connect(player, wrong).run("click study");
    });
    acts_once("cafe", "choice-1", |player| {
        cafe::until_evening(player.run("click week"));
    });
    acts_once("shelf", "back", |player| _ = player.run("click settings"));
    for game in &games() {
        acts_once("shelf", &format!("play-{game}"), |_| {});
        acts_once(game, "back", |player| _ = player.run("click help"));
        for target in ["resume", "all-games", "settings"] {
            acts_once(game, target, |player| {
                _ = player.run("click start; key Escape")
            });
        }
    }
}

#[test]
fn a_later_click_counts_and_so_does_a_second_one_on_the_same_button() {
    let mut shelf = Player::new("shelf", 1, 1);
    let settings = shelf.run("click settings").screen();
    // This corner of Back is where the shelf has its button for the daily games.
    let back = settings.target("back").unwrap();
    let click = format!("click {} {}", back.x + back.w - 10, back.y + back.h - 6);
    let is_on_shelf = |player: &mut Player| player.screen().target("next-up").is_some();
    assert!(is_on_shelf(shelf.run(&click).run(&click)));
    shelf.run("click settings").run(&click).run("wait 30");
    assert!(!is_on_shelf(shelf.run(&click)));

    let mut lab = Player::new("lab", 1, 1);
    lab.run("click start; type A; double-click step-up");
    assert_eq!(lab.state("text"), "C");
}

fn gap(a: &Area, b: &Area) -> i32 {
    let across = (a.x - b.x - b.w).max(b.x - a.x - a.w);
    across.max((a.y - b.y - b.h).max(b.y - a.y - a.h))
}

#[test]
fn what_throws_work_away_stands_apart_from_what_is_pressed_often() {
    for (game, steps, often, seldom) in [
        ("challenge", "click start", "match", "new-game"),
        ("puzzle", "click start; key Escape", "resume", "new-deal"),
        ("puzzle", "click start; key Escape", "all-games", "restart"),
        (
            "seating",
            "click start; click studio; wait 300",
            "save",
            "reset",
        ),
    ] {
        let screen = Player::new(game, 1, 1).run(steps).screen();
        let [a, b] = [often, seldom].map(|name| screen.target(name).unwrap());
        assert!(gap(a, b) >= 16, "{a:?} and {b:?}");
    }
}

#[test]
fn a_field_takes_the_focus_and_keeps_it_when_its_text_is_refused() {
    let mut lab = Player::new("lab", 1, 1);
    assert_eq!(
        lab.run("click start; click page-search").state("focused"),
        "query"
    );
    let mut shelf = Player::new("shelf", 1, 1);
    shelf.run("click players; click add-player; type Player 1");
    let field = shelf.state("focused");
    assert!(field.is_string());
    assert_eq!(shelf.run("click confirm").state("focused"), field);
}

#[test]
fn space_still_goes_to_a_run_after_tab() {
    let [plain, tabbed] = ["", "key Tab; "].map(|tab| {
        let mut player = Player::new("runner", 1, 1);
        player.run(&format!("click start; wait 400; {tab}key Space; wait 60"));
        player.screen().state
    });
    assert_eq!(plain, tabbed);
}

#[test]
fn a_touch_screen_is_told_of_no_keys() {
    for game in games().iter().map(String::as_str).chain(["shelf"]) {
        let mut player = Player::new(game, 1, 1);
        player.run("device no-keys");
        let steps = [
            "wait 1",
            "key F1",
            "click back; key Escape",
            "click settings",
            "click back; click resume",
        ];
        let play = ["click start; wait 200"]
            .into_iter()
            .filter(|_| game != "shelf");
        for step in steps.into_iter().chain(play) {
            let words = player.run(step).screen().lines().join(" ");
            for key in [
                "Escape",
                "Enter",
                "F1",
                "Tab",
                "Space",
                "arrow key",
                "Arrow key",
                "Ctrl",
            ] {
                assert!(!words.contains(key), "{game}: {key} in {words}");
            }
        }
    }
}

#[test]
fn the_shelf_boasts_of_no_empty_score() {
    let mut player = Player::new("challenge", 1, 1);
    player.run("click start").sees("Finish");
    assert_eq!(player.run("click match").number("score"), 0);
    let shelf = player.run("click all-games").screen();
    let labels = shelf.targets.iter().map(|target| target.label.as_str());
    let mut words = labels.chain(shelf.lines());
    assert_eq!(words.find(|words| words.contains("best score")), None);
}

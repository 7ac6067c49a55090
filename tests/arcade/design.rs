//! Compare, Shape and Compose, the portfolio, the course, the daily drill and the typeface book.

use crate::drills::{drill, kern, press_flaw};
use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, fixture, glyphcade};
use crate::puzzle::{connect, couples};
use crate::saved_data::copy_folder;
use glyphcade::Options;
use serde_json::Value;
use std::collections::BTreeSet;

fn student(folder: &Folder, seed: u64) -> Player {
    Player::with(
        Options::new("drills")
            .seed(seed)
            .data_dir(folder.path())
            .export_dir(folder.join("out")),
    )
}

fn drag<'a>(player: &'a mut Player, target: &str, (dx, dy): (i32, i32)) -> &'a mut Player {
    let (x, y) = player.screen().target(target).unwrap().centre();
    player.run(&format!(
        "press {x} {y}; move {} {y}; release {} {}",
        x + 9,
        x + dx,
        y + dy
    ))
}

fn handles(player: &mut Player) -> Vec<[i32; 2]> {
    serde_json::from_value(player.state("shape")["astray"].take()).unwrap()
}

/// Drags each handle this percentage of the way to its place.
fn shape(player: &mut Player, percent: i32) -> &mut Player {
    for (handle, [dx, dy]) in handles(player).into_iter().enumerate() {
        drag(
            player,
            &format!("handle-{handle}"),
            (-dx * percent / 100, -dy * percent / 100),
        );
    }
    player
}

fn block(player: &mut Player, place: usize) -> [i32; 4] {
    let block = player.state("compose")["blocks"][place].take();
    ["x", "y", "w", "h"].map(|key| block[key].as_i64().unwrap() as i32)
}

/// Chooses a block and takes it to a place on the page, by keys alone.
fn put(player: &mut Player, place: usize, tools: &str, (x, y): (i32, i32)) {
    while player.state("compose")["chosen"] != place {
        player.run("key N");
    }
    let room = player.run(tools).state("compose")["page"][0]
        .as_i64()
        .unwrap() as i32
        - 2 * x;
    while block(player, place)[2] > room {
        player.run("key Q");
    }
    let [left, top, ..] = block(player, place);
    for (pixels, [back, on]) in [(x - left, ["Left", "Right"]), (y - top, ["Up", "Down"])] {
        player.run(
            &format!("key {};", if pixels < 0 { back } else { on })
                .repeat(pixels.unsigned_abs() as usize / 4),
        );
    }
}

/// A picture across the top, and the text under it from one left edge.
fn compose(player: &mut Player) -> &mut Player {
    let (first, height) = (
        player.state("compose")["first"].take(),
        player.state("compose")["page"][1].as_i64().unwrap() as i32,
    );
    let shape = "click make-shape;".repeat(match height {
        304 => 3,
        448 => 2,
        _ => 1,
    });
    put(player, 0, &(shape + &"key E;".repeat(23)), (0, 0));
    let (large, small) = ("key E; key E; key E; key E", "key Q; key Q");
    let tools = if first == "details" {
        [small, large]
    } else {
        [large, small]
    };
    let top = block(player, 0)[3] + 20;
    put(player, 1, tools[0], (24, top));
    let top = top + block(player, 1)[3] / 4 * 4 + 24;
    put(player, 2, "key Q; key Q", (24, top));
    player.run("key C; key C");
    // Large information needs two lines, except on a banner.
    let joining = if first == "details" && height != 304 {
        ""
    } else {
        "click make-shape;"
    };
    put(player, 3, &format!("{joining}{}", tools[1]), (24, top + 28));
    player
}

fn choose(player: &mut Player, is_right: bool) -> &mut Player {
    let better = player.state("comparison")["better"].as_i64().unwrap();
    player.run(&format!(
        "click version-{}",
        if is_right { better } else { 3 - better }
    ))
}

/// Answers the question on screen well, whatever its drill.
fn answer(player: &mut Player) -> &mut Player {
    match player.state("drill").as_str().unwrap() {
        "compare" => choose(player, true),
        "flaw" => press_flaw(player),
        "kern" => kern(player, 0).run("click done"),
        "shape" => shape(player, 90).run("click done"),
        "compose" => compose(player).run("click done"),
        _ => couples(player).0.into_iter().fold(player, connect),
    }
}

fn finish(player: &mut Player) -> &mut Player {
    while player.phase() == "playing" {
        answer(player).run("click continue");
    }
    player
}

pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let folder = Folder::new();
    let mut player = student(&folder, 5);
    prepare(&mut player);
    inspect(inspect(player.run("click portfolio")).run("click back; click course"));
    inspect(inspect(player.run("click sitting-10")).run("click continue"));
    inspect(finish(
        inspect(choose(&mut player, false)).run("click continue"),
    ));
    inspect(inspect(player.run("click sitting-11")).run("click continue"));
    player.run("key Escape; click all-games; click play-drills; click course; click sitting-15");
    inspect(inspect(&mut player).run("click continue"));
    inspect(inspect(player.run("key Down; click done")).run("click show-designers"));
    inspect(player.run("key Escape; click all-games; click play-drills; click drill-compose"));
    inspect(inspect(player.run("click done")).run("click revise"));
    inspect(inspect(compose(&mut player).run("click done")).run("click continue"));
    inspect(inspect(player.run("click all-games; click play-drills")).run("click portfolio"));
    inspect(player.run("click back; click mastery; click page-parts"));
    inspect(player.run("click page-word; type WWWWWWWWWWWWWWŴй"))
        .run("click page-about; click back");
    inspect(player.run("click all-games; click progress; click progress-drills"));
    inspect(player.run("click back; click today; click today-drills"));
    inspect(finish(player.run("click start")));
}

#[test]
fn golden_images() {
    let folder = Folder::new();
    let mut player = student(&folder, 3);
    player
        .run("click sitting-1")
        .looks_like("course-introduction")
        .run("click continue")
        .looks_like("compare");
    choose(&mut player, false)
        .looks_like("compare-answer")
        .run("click continue");
    finish(&mut player)
        .looks_like("course-results")
        .run("click all-games; click play-drills; click drill-shape");
    shape(player.looks_like("shape"), 60)
        .run("click done")
        .looks_like("shape-answer")
        .run("click continue");
    finish(&mut player).run("click drill-compose");
    compose(&mut player)
        .looks_like("compose")
        .run("key Right; key Right; click done")
        .looks_like("compose-critique")
        .run("click continue");
    for _ in 0..4 {
        finish(player.run("click new-game"));
    }
    player
        .run("click all-games; click play-drills; click portfolio")
        .looks_like("portfolio");
    player
        .run("click back; click mastery; click face-3; click page-parts")
        .looks_like("specimen-parts");
    player
        .run("click back; click all-games; click progress; click progress-drills")
        .looks_like("drills-progress");
}

#[test]
fn compare_asks_a_new_principle_each_time_and_neither_side_is_a_good_guess() {
    let mut firsts = 0;
    for seed in 0..4 {
        let (mut player, mut principles) = (drill("compare", seed), BTreeSet::new());
        while player.phase() == "playing" {
            principles.insert(player.state("comparison")["principle"].to_string());
            let bare = player.pixels();
            player.run("key 1").sees("Better:").sees("Worse:");
            assert!(
                player.pixels() != bare && player.pixels() != player.run("click compare").pixels()
            );
            player.run("click continue");
        }
        assert_eq!(principles.len(), 14);
        firsts += player.number("right");
    }
    assert!((18..=38).contains(&firsts), "{firsts}");
}

#[test]
fn a_better_curve_pays_more_and_can_be_drawn_by_keys_or_by_touch() {
    let results = [0, 40, 80, 100].map(|percent| {
        let mut player = drill("shape", 7);
        shape(&mut player, percent).run("click done");
        (player.number("quality"), player.number("score"))
    });
    assert!(results[0].0 <= 30 && results[3].0 >= 98, "{results:?}");
    assert!(
        results.is_sorted_by(|worse, better| worse.0 < better.0 && worse.1 < better.1),
        "{results:?}"
    );

    let mut player = drill("shape", 7);
    let dealt = handles(&mut player);
    let (x, y) = player.screen().target("handle-1").unwrap().centre();
    player.run(&format!(
        "touch down 1 {x} {y}; touch move 1 {} {}; touch up 1 {0} {1}",
        x - 30,
        y + 30
    ));
    assert_ne!(handles(&mut player), dealt);
    assert_eq!(handles(player.run("key Ctrl+Z; key N")), dealt);
    for [dx, dy] in dealt {
        for (pixels, keys) in [
            (dx, ["key Left;", "key Right;"]),
            (dy, ["key Up;", "key Down;"]),
        ] {
            player.run(&keys[usize::from(pixels < 0)].repeat(pixels.unsigned_abs() as usize));
        }
        player.run("key N");
    }
    assert_eq!(player.run("key Enter").number("quality"), 100);
}

#[test]
fn a_composition_is_criticised_revised_kept_and_exported() {
    let folder = Folder::new();
    let mut player = student(&folder, 2);
    player
        .run("click drill-compose; click done")
        .sees("It does not judge taste");
    assert!(player.number("quality") <= 30);
    let dealt = block(player.run("click revise"), 1);
    assert!(block(drag(&mut player, "corner", (60, 0)), 1)[2] > dealt[2] + 30);
    assert_eq!(
        block(drag(&mut player, "block-1", (0, 41)), 1)[1],
        dealt[1] + 40
    );
    assert_eq!(block(player.run("key Ctrl+Z; click undo"), 1), dealt);
    assert!(compose(&mut player).run("key Enter").number("quality") >= 90);
    let layers = ["alignment", "hierarchy", "margins", "contrast"].map(|measure| {
        player
            .run(&format!("click show-{measure}; move -1 -1"))
            .pixels()[4 * 800 * 84..]
            .chunks(3200)
            .flat_map(|row| row[..2080].to_vec())
            .collect::<Vec<u8>>()
    });
    assert_eq!(BTreeSet::from(layers).len(), 4);
    player
        .run("click continue")
        .sees("Your design is in your portfolio");
    assert_eq!(player.number("answers"), 1);
    drop(player);

    let mut player = student(&folder, 9);
    player
        .sees("Portfolio (1)")
        .run("click portfolio; click export");
    let mut files = Vec::from_iter(
        std::fs::read_dir(folder.join("out"))
            .unwrap()
            .map(|file| file.unwrap().path()),
    );
    files.sort();
    assert!(files.len() == 2 && std::fs::read(&files[0]).unwrap().starts_with(b"%PDF"));
    assert!(image::open(&files[1]).unwrap().width() >= 4 * 336);
    player.run("click delete-piece").sees("Delete it for good");
    student(&folder, 9).sees("Portfolio (1)");
    player
        .run("click delete-piece")
        .sees("Your portfolio is empty");
    student(&folder, 9).sees("Portfolio (0)");
}

#[test]
fn nothing_pushes_a_piece_out_of_the_portfolio_and_untouched_work_never_enters() {
    let folder = Folder::new();
    let mut player = student(&folder, 1);
    player.run("click drill-compose; click done; click continue");
    player.run(&"click new-game; key Left; click done; click continue;".repeat(30));
    student(&folder, 1).sees("Portfolio (30)");
}

/// The fixtures are as they were released, and are not to be made again.
#[test]
fn games_that_were_saved_under_either_rules_open_with_their_own_questions() {
    let first = reopen("design-v1");
    assert_ne!(
        Player::new("puzzle", 6, 6).state("cards"),
        first["puzzle"]["state"]["cards"]
    );
    reopen("design-v2");
    let folder = Folder::new();
    copy_folder(&fixture("design-v2/portfolio"), folder.path().as_ref());
    student(&folder, 1)
        .sees("Portfolio (1)")
        .run("click portfolio")
        .sees("out of 100");
}

/// Continues each save in a fixture, and returns the states that they had.
fn reopen(version: &str) -> Value {
    let states: Value =
        serde_json::from_slice(&std::fs::read(fixture(version).join("states.json")).unwrap())
            .unwrap();
    for (name, saved) in states.as_object().unwrap() {
        let folder = Folder::new();
        copy_folder(&fixture(version).join(name), folder.path().as_ref());
        // The second time, it has been saved again by this release.
        for _ in 0..2 {
            let mut player =
                Player::with(Options::new(saved["game"].as_str().unwrap()).data_dir(folder.path()));
            let state = player.run("click carry-on").screen().state;
            for (key, value) in saved["state"].as_object().unwrap() {
                assert_eq!(&state[key], value, "{name}: {key}");
            }
        }
    }
    states
}

#[test]
fn the_whole_course_can_be_taken_and_brings_back_what_was_missed() {
    let folder = Folder::new();
    let mut player = student(&folder, 1);
    player.run("key Enter; key Enter");
    finish(choose(&mut player, false).run("click continue"));
    let mut reviewed = Vec::new();
    for sitting in 2..=20 {
        assert_eq!(player.run("key Enter").number("sitting"), sitting);
        player.run("click continue");
        while player.phase() == "playing" {
            if player.screen().says("You missed one like this before") {
                reviewed.push((sitting, player.state("comparison")["principle"].take()));
            }
            let right = player.number("right");
            let state = answer(&mut player).run("click continue").screen().state;
            assert!(state["right"].as_i64() > Some(right), "{state}");
        }
    }
    assert!(
        reviewed
            .iter()
            .all(|(_, principle)| principle == "alignment"),
        "{reviewed:?}"
    );
    assert!(
        (3..=5).contains(&reviewed.len()) && reviewed[0].0 == 2,
        "{reviewed:?}"
    );
    student(&folder, 2)
        .sees("20 of 20 done")
        .sees("Portfolio (4)");
    player
        .run("click all-games; click progress; click progress-drills")
        .sees("to difficulty 9 of 10");
}

#[test]
fn the_daily_drill_is_the_same_for_everyone_and_counts_once() {
    let folder = Folder::new();
    finish(student(&folder, 1).run("click drill-flaw"));
    let open = |options: Options| {
        let mut player = Player::with(options.date("2026-12-29").unwrap());
        player.run("click today; click today-drills; click start");
        player
    };
    let (mut veteran, mut newcomer) = (
        open(Options::new("shelf").data_dir(folder.path())),
        open(Options::new("shelf")),
    );
    while veteran.phase() == "playing" {
        for key in ["comparison", "flaw", "kern", "shape"] {
            assert_eq!(veteran.state(key), newcomer.state(key));
        }
        answer(&mut veteran).run("click continue");
        newcomer.run("click give-up; click continue");
    }
    let score = veteran
        .sees("10 of 10 right")
        .sees("Your score is in the calendar")
        .number("score");
    finish(veteran.run("click restart")).sees("Only your first try counts");
    veteran.run("click today").sees(&score.to_string());
    let stats = glyphcade(&["stats", "--format", "json", "--data-dir", folder.path()]).json();
    assert!(stats["results"][1]["stars"] == 3 && stats["results"][2]["mode"] == "repeat");
}

#[test]
fn the_book_teaches_every_typeface_and_sets_the_students_own_word() {
    let mut player = Player::new("puzzle", 1, 1);
    player.run("click mastery");
    let pages = (0..24).map(|face| {
        player
            .run(&format!("click face-{face}"))
            .screen()
            .passages
            .into_iter()
            .find(|passage| passage.name.contains("made it"))
            .unwrap()
            .name
    });
    assert_eq!(BTreeSet::from_iter(pages).len(), 24);
    player
        .run("click page-parts; click part-counter")
        .sees("the space inside a letter");
    assert!(player.screen().target("part-serif").is_none());
    assert!(
        player
            .run("click face-0")
            .screen()
            .target("part-serif")
            .is_some()
    );
    let example = player.run("click page-word").pixels();
    assert!(player.run("type Zoë").sees("lacks ë").pixels() != example);
}

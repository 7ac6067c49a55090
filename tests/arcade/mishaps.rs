//! The real program, killed as it saves and on a disk that fills.

use crate::carry_on::without_phase;
use crate::player::Player;
use crate::program::{Folder, glyphcade, started};
use glyphcade::Options;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::io::Write;
use std::time::Duration;

fn result_count(folder: &str) -> usize {
    let run = glyphcade(&["stats", "--format", "json", "--data-dir", folder]);
    assert_eq!(run.err, "");
    run.json()["results"].as_array().unwrap().len()
}

/// Each round types a letter in the Lab, which saves, and finishes a run, which adds a result.
const ROUND: &str = "click carry-on-lab\ntype x\nkey Escape\nclick all-games\n\
    click runner-1\nclick start\nkey Escape\nclick end-run\nclick all-games\n";

#[test]
fn a_hundred_kills_during_saves_lose_no_result_and_no_whole_save() {
    let folder = Folder::new();
    let open = || Player::with(Options::new("lab").data_dir(folder.path()));
    open().run("click start; type x");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut results, mut letters) = (0, 1);
    for kill in 0..100 {
        // Nearly all of a round goes on saving, so that is where the kill lands.
        let script = format!("{ROUND}dump\n").repeat(20);
        let (mut child, mut dumps) = started("shelf", &folder, &script);
        dumps.next().unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(rng.random_range(0..30_000)));
        child.kill().unwrap();
        assert!(
            child.wait_with_output().unwrap().stderr.is_empty(),
            "kill {kill}"
        );
        let rounds = 1 + dumps.count();

        let found = result_count(folder.path());
        let text = open().run("click carry-on").state("text");
        let typed = text.as_str().unwrap().len();
        assert!(
            found >= results + rounds - 1 && found > results,
            "kill {kill}"
        );
        assert!(typed >= letters + found - results, "kill {kill}");
        (results, letters) = (found, typed);
    }
}

#[test]
#[ignore = "needs a small, empty disk in GLYPHCADE_SMALL_DISK"]
fn a_full_disk_loses_no_result_and_keeps_the_last_whole_save() {
    let disk = std::env::var("GLYPHCADE_SMALL_DISK").unwrap();
    let open = |game: &str| Player::with(Options::new(game).data_dir(&disk));
    let finish = "click start; key Escape; click end-run";
    open("runner").run(finish);
    let saved = open("cafe").run("click start; wait 600").screen().state;

    let pdf = format!("{disk}/wall.pdf");
    glyphcade(&["seat", "--pdf", &pdf]);
    let printed = std::fs::read(&pdf).unwrap();

    let filler = format!("{disk}/filler");
    let mut file = std::fs::File::create(&filler).unwrap();
    assert!(
        (0..10_000).any(|_| file.write_all(&[1; 4096]).is_err()),
        "the disk is not small"
    );
    drop(file);
    open("cafe")
        .run("click carry-on; click resume; wait 600; key Ctrl+S")
        .sees("could not be saved");
    let mut runner = open("runner");
    runner
        .run(finish)
        .run(&"; click new-game; key Escape; click end-run".repeat(20));
    assert!((1..22).contains(&result_count(&disk)));

    let mut planner = open("seating");
    planner.run(r#"paste "Al\nBo"; click done; key Escape; click all-games"#);
    glyphcade(&["seat", "--pdf", &pdf, "--view", "front"]).refused("cannot write");
    assert!(std::fs::read(&pdf).unwrap() == printed);

    std::fs::remove_file(filler).unwrap();
    runner.run("close");
    planner.run("close");
    assert_eq!(result_count(&disk), 22);
    assert_eq!(open("seating").run("click carry-on").seated(), ["Al", "Bo"]);
    assert_eq!(
        without_phase(open("cafe").run("click carry-on").screen().state),
        without_phase(saved)
    );
}

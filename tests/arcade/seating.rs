use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;
use serde_json::{Value, json};

const WALK_IN: &str = "down Up; wait 180; up Up";
const WALK_OUT: &str = "down Down; wait 180; up Down";

fn studio_rows() -> Value {
    json!([
        ["Anna", "Bill", "Ian"],
        ["Charlie", "Germaine", "Harmony"],
        ["Dave", "Eileen", "Frank"]
    ])
}

pub fn large_roster(count: usize) -> String {
    let given = [
        "Ada",
        "Émile",
        "Noor",
        "Li",
        "Maximilian-Alexander",
        "Zoë",
        "Bo",
        "Ines",
        "Tom",
        "Oksana",
        "Ravi",
    ];
    let family = ["", " Ek", " Wu", " Okafor", "", " Roy", " Papadopoulos"];
    (0..count)
        .map(|index| {
            format!(
                "{}{},{}\n",
                given[index % 11],
                family[index % 7],
                index * 5 % 13
            )
        })
        .collect()
}

pub fn inside_with(folder: &Folder, roster: &str) -> Player {
    let mut player = Player::with(Options::new("seating").seed(1).export_dir(folder.path()));
    player.run(&format!(
        "drop {}; drop {}; click start; {WALK_IN}",
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/src/planning/studio/rules.toml"
        ),
        folder.file("staff.csv", roster)
    ));
    player
}

#[test]
fn golden_images() {
    let mut player = Player::new("studio", 1, 1);
    player
        .looks_like("studio-opening")
        .run("click start")
        .looks_like("studio-outside")
        .run(WALK_IN)
        .looks_like("studio-inside");
    let folder = Folder::new();
    let mut conflict = inside_with(
        &folder,
        "Anna,2\nJonathan,1\nBob,5\nCharlie,6\nDave,30\nMaria del Carmen Fernández,5\nÉmile,9",
    );
    conflict.run("click desk-0").looks_like("studio-conflict");
}

#[test]
fn walking_in_turns_the_chart_on_rule_by_rule_and_walking_out_turns_it_off() {
    let mut player = Player::new("seating", 1, 1);
    let early = player.run("click start; down Up; wait 55; up Up").screen();
    assert!(early.says("Anna") && !early.says("Charlie") && !early.says("Success!"));
    for _ in 0..3 {
        let inside = player.run(WALK_IN).sees("Success!").screen();
        assert!(inside.state["chart_visible"] == true && inside.state["rows"] == studio_rows());
        assert_eq!(
            inside
                .lines()
                .iter()
                .filter(|&&line| line == "Anna")
                .count(),
            1
        );
        let outside = player.run(WALK_OUT).screen();
        assert!(
            outside.state["chart_visible"] == false
                && !outside.says("Anna")
                && !outside.says("Success!")
        );
    }
    assert_eq!(
        player.run("click 760 100; wait 400").state("chart_visible"),
        true
    );
    assert_eq!(
        player.run("click lobby; wait 400").state("chart_visible"),
        false
    );
    assert_eq!(
        player
            .run("down Right; wait 30; up Right")
            .run(WALK_IN)
            .state("chart_visible"),
        false,
        "the wall is in the way"
    );
}

#[test]
fn the_cat_comes_and_goes_to_no_effect() {
    for (steps, is_on) in [("wait 1", false), (WALK_IN, true)] {
        let mut player = Player::new("seating", 2, 1);
        player.run("click start").run(steps);
        let mut in_studio: Vec<bool> = (0..60)
            .map(|_| {
                let state = player.run("wait 60").screen().state;
                assert_eq!(state["chart_visible"], is_on);
                state["cat"]["y"].as_i64() < Some(400)
            })
            .collect();
        in_studio.dedup();
        assert!(in_studio.len() >= 4);
    }
}

#[test]
fn people_move_by_drag_clicks_and_keyboard_with_undo_and_reset() {
    let mut player = Player::new("seating", 1, 1);
    player
        .run("click start")
        .run(WALK_IN)
        .run("press desk-0; release desk-12")
        .sees("Dave sits in row 1, which breaks rule 4");
    assert_eq!(
        player.run("click undo").sees("Success!").state("rows"),
        studio_rows()
    );
    assert_eq!(
        player
            .run("click desk-0; click desk-4")
            .sees("Anna sits after Ian")
            .state("rows")[0],
        json!(["Bill", "Ian", "Anna"])
    );
    player
        .press_by_keyboard("desk-2")
        .run("key Down; key Enter");
    assert_eq!(
        player.state("rows")[1],
        json!(["Charlie", "Germaine", "Anna"])
    );
    assert_eq!(
        player
            .run("click desk-8; click row-3")
            .run(WALK_OUT)
            .run(WALK_IN)
            .state("rows")[2][0],
        "Anna"
    );
    assert_eq!(player.run("key R").state("rows"), studio_rows());
}

#[test]
fn saving_says_where_overwrites_nothing_and_opens_again() {
    let folder = Folder::new();
    let mut player = inside_with(&folder, "=Al,1\nBo,1\nDi,9");
    folder.file("seating-chart.png", "mine");
    let rows = player
        .run("click desk-0; click desk-12; click save")
        .sees("Saved seating-chart-2.csv, seating-chart-2.png and")
        .state("rows");
    assert_eq!(
        std::fs::read(folder.join("seating-chart.png")).unwrap(),
        b"mine"
    );
    assert!(image::open(folder.join("seating-chart-2.png")).is_ok());
    let reopen = format!("click open; drop {}", folder.join("seating-chart-2.csv"));
    assert_eq!(
        Player::new("seating", 1, 1).run(&reopen).state("rows"),
        rows
    );
}

#[test]
fn every_one_of_five_hundred_is_on_some_page_and_a_bad_drop_changes_nothing() {
    let folder = Folder::new();
    let mut player = inside_with(&folder, &large_roster(500));
    let mut plates = 0;
    while {
        let screen = player.screen();
        let is_taken = |label: &str| label.contains(", desk ") && !label.ends_with(": empty");
        plates += screen
            .targets
            .iter()
            .filter(|target| is_taken(&target.label))
            .count();
        player.run("key E").state("page") != 1
    } {}
    assert_eq!(plates, 500);
    let rows = player.state("rows");
    player
        .run(&format!(
            "drop {}",
            folder.file("bad.csv", "name,years\nAl,1\n#N/A,2")
        ))
        .sees("Line 3");
    assert_eq!(player.state("rows"), rows);
}

#[test]
fn seat_prints_a_chart_and_exits_by_the_check() {
    let folder = Folder::new();
    let run = glyphcade(&["seat", "--format", "json"]);
    assert!(
        run.code == 0
            && run.json()
                == json!({ "rows": studio_rows(), "problems": [], "success": true, "free": [], "left_out": [], "desks": run.json()["desks"] })
            && run.json()["desks"][8] == json!({ "row": 3, "desk": 3, "name": "Frank" })
    );
    let (roster, png) = (
        folder.file("staff.txt", "Jonathan – 1 year\nBob\u{1B}[2J – 5 years"),
        folder.join("chart.png"),
    );
    let run = glyphcade(&["seat", &roster, "--studio-rules", "--png", &png]);
    assert!(
        run.code == 1
            && !run.out.contains("Success!")
            && !run.out.contains('\u{1B}')
            && image::open(&png).is_ok()
    );
    glyphcade(&["seat", &roster, "--png", &roster]).refused("the file being read");
    glyphcade(&["seat", "--rules", &folder.file("rules.txt", "rose = 3")])
        .refused("rules.txt: Line 1: There is no setting \"rose\"");
    glyphcade(&["headless", "seating", "--rules", &folder.join("rules.txt")])
        .refused("There is no setting \"rose\"");
    glyphcade(&[
        "seat",
        &folder.file("many.csv", large_roster(2001)),
        "--png",
        &png,
    ])
    .refused("limit of 2000");
    std::fs::File::create(folder.join("huge.csv"))
        .unwrap()
        .set_len(50_000_001)
        .unwrap();
    glyphcade(&["seat", &folder.join("huge.csv")]).refused("limit of 50 MB");
}

#[test]
fn the_keyboard_starts_on_a_person_and_rows_have_no_gaps() {
    let mut player = Player::new("studio", 1, 1);
    assert_eq!(
        player
            .run("click start; click studio; wait 400; key Tab")
            .state("focused"),
        "desk-0"
    );
    player
        .run("click desk-2; click desk-5")
        .sees("each row fills from the left");
}

#[test]
fn a_failed_export_does_not_count_as_one() {
    let folder = Folder::new();
    let mut player = Player::with(
        Options::new("seating")
            .seed(1)
            .export_dir(folder.file("in-the-way", "")),
    );
    player.run("click start; click studio; wait 400; click desk-0; click desk-12; click save");
    assert_eq!(player.sees("Nothing was saved").state("exported"), false);
}

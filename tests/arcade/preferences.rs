//! Preferences on screen and on the command line, and the pages that explain a seating.

use crate::planning::{class, planner};
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The usual class, in which each pupil has named two others by their full names.
fn class_with_friends() -> String {
    let class = class().replace(" (nut allergy)", "");
    let names = Vec::from_iter(
        class
            .lines()
            .skip(1)
            .map(|line| line.split(',').next().unwrap()),
    );
    let line = |index: usize| {
        format!(
            "\n{},{},{},{}",
            names[index],
            ["Girl", "Boy"][index % 2],
            names[(index * 5 + 3) % 28],
            names[(index * index + 9) % 28]
        )
    };
    format!(
        "Name,Gender,Friend 1,Friend 2{}",
        String::from_iter((0..28).map(line))
    )
}

impl Player {
    pub fn waits_for_the_search(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self.state("searching") == false {
                return self;
            }
            self.run("wait 20");
        }
        panic!("the search does not end");
    }
}

pub fn class_with_preferences(player: &mut Player, folder: &Folder) {
    player
        .opens(&folder.file("7B.csv", class_with_friends()))
        .run("click room; click layout-classroom; click rules; click add-apart; click choice-0")
        .run("type Amelia; key Enter; type Oliver; key Enter; click done");
    player
        .run("click prefer-wishes; click choice-1; click choice-2; click done; click prefer-mix")
        .run("click choice-0; click raise-preference-2");
}

#[test]
fn preferences_are_added_in_order_and_the_result_says_who_missed_out_and_why() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    class_with_preferences(&mut player, &folder);
    player
        .sees("Each table has an even mix of Gender.")
        .sees("People sit with a friend whom they named in Friend 1 and Friend 2.")
        .looks_like("planner-preferences");
    player
        .run("click prefer-mix")
        .chooses("Choose Gender")
        .sees("has that preference already")
        .run("click cancel; click another");
    assert_eq!(player.state("searching"), true);
    let outcomes = player.waits_for_the_search().state("preferences");
    assert_eq!(
        (
            &outcomes[0]["kind"],
            &outcomes[0]["met"],
            player.state("success")
        ),
        (&json!("mix"), &outcomes[0]["of"], json!(true))
    );
    assert!(outcomes[1]["met"].as_u64() >= Some(20), "{outcomes}");
    player
        .looks_like("planner-classroom")
        .run("click results")
        .sees("It is not met for")
        .looks_like("planner-results");
    player
        .run("click cancel; click find; type Amelia; key Enter")
        .chooses("Amelia Hughes")
        .run("click why");
    player
        .sees("Amelia Hughes and Oliver Bennett sit apart.")
        .sees("The mix of Gender around them is even.");
    player.run("click cancel; click present");
    assert!(!player.screen().says("friend"));
}

#[test]
fn new_neighbours_are_new_since_the_seating_in_history() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    let pairs = |player: &mut Player| {
        let rows: Vec<Vec<String>> = serde_json::from_value(player.state("rows")).unwrap();
        BTreeSet::from_iter(
            rows.concat()
                .chunks(2)
                .map(|pair| BTreeSet::from_iter(pair.to_vec())),
        )
    };
    player
        .opens(&folder.file("rules.toml", "floor = ['xx.xx.xx']"))
        .opens(&folder.file("7B.csv", "Name\nAl\nBo\nCy\nDi\nEd\nFay"));
    let mut met = pairs(&mut player);
    player
        .run("click rules; click prefer-neighbours")
        .sees("There is no earlier seating");
    for count in [6, 9] {
        player
            .run("click chart; click history; click keep; click chart; click another")
            .waits_for_the_search();
        met.extend(pairs(&mut player));
        assert_eq!(
            (met.len(), &player.state("preferences")[0]["met"]),
            (count, &json!(6))
        );
    }
}

#[test]
fn a_conflict_offers_to_relax_one_of_its_rules() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("7B.csv", class()))
        .run("click room; click layout-classroom")
        .keeps_apart("Ben", "Evie");
    player
        .run("click add-apart")
        .chooses("same Set")
        .run("click mend")
        .waits_for_the_search();
    player
        .run("click conflict")
        .sees("It could become a preference")
        .looks_like("planner-conflict");
    assert_eq!(player.screen().series("relax"), ["-2"]);
    player.run("click relax-2").waits_for_the_search();
    assert_eq!(
        (
            player.state("success"),
            player.state("rules"),
            &player.state("preferences")[0]["kind"]
        ),
        (
            json!(true),
            json!(["Ben Cole and Evie Shaw sit apart."]),
            &json!("mix")
        )
    );
    player
        .run("click rules; click distance-1; click choice-3; click mend")
        .waits_for_the_search();
    assert_eq!(
        (player.state("success"), player.state("rules")),
        (
            json!(true),
            json!(["Ben Cole and Evie Shaw sit at least 5 places apart."])
        )
    );
}

#[test]
fn the_command_line_reads_earlier_charts_and_plans() {
    let folder = Folder::new();
    let list = folder.file("7B.csv", "Name\nAl\nBo\nCy\nDi");
    let rules = folder.file(
        "rules.toml",
        "floor = ['xx.xx']\n[[prefer]]\nnew_neighbours = true",
    );
    let [first, second] = [
        ("first.csv", "1,1,Al\n1,2,Bo\n1,3,Cy\n1,4,Di"),
        ("second.csv", "1,1,Al\n1,2,Cy\n1,3,Bo\n1,4,Di"),
    ]
    .map(|(name, lines)| folder.file(name, format!("Row,Desk,Name\n{lines}")));
    let partner_of_al = |chart: &Value| {
        chart["rows"][0][chart["rows"][0]
            .as_array()
            .unwrap()
            .iter()
            .position(|name| name == "Al")
            .unwrap()
            ^ 1]
        .clone()
    };
    let plan = folder.join("plan.json");
    let chart = glyphcade(&[
        "seat",
        &list,
        "--rules",
        &rules,
        "--history",
        &first,
        "--history",
        &second,
        "--plan",
        &plan,
        "--format",
        "json",
    ])
    .json();
    assert_eq!(
        (partner_of_al(&chart), &chart["preferences"][0]["met"]),
        (json!("Di"), &json!(4))
    );
    assert_eq!(
        partner_of_al(
            &glyphcade(&[
                "seat",
                &plan,
                "--shuffle",
                "--history",
                &first,
                "--format",
                "json"
            ])
            .json()
        ),
        "Cy"
    );
    assert!(
        glyphcade(&["seat", &list, "--history", &first])
            .err
            .contains("new_neighbours = true")
    );
    glyphcade(&[
        "seat",
        &list,
        "--rules",
        &rules,
        "--history",
        &folder.file("far.csv", "Row,Desk,Name\n3,1,Al"),
    ])
    .refused("no such desk");
    glyphcade(&["seat", &list, "--rules", &rules, "--day", "mon"]).refused("--day needs rules");
}

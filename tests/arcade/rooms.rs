//! Real rooms: walls and furniture, many desks at once, labels, features and shared desks.

use crate::layout::inspect;
use crate::planning::{office, planner};
use crate::player::Player;
use crate::preferences::class_with_preferences;
use crate::program::{Folder, fixture, glyphcade};
use serde_json::{Value, json};

/// An office of 44 at 36 desks, in which some work part of the week and four need a standing desk.
fn part_timers() -> String {
    let more = |index: usize| match index {
        0 => "Desk need,Office days".to_owned(),
        _ => format!(
            "{},{}",
            if index % 14 == 1 { "standing" } else { "" },
            ["", "Mon-Wed", "Thu/Fri", "Mon-Wed", "Thu/Fri"][index % 5]
        ),
    };
    String::from_iter(
        office(44)
            .lines()
            .enumerate()
            .map(|(index, line)| format!("{line},{}\n", more(index))),
    )
}

fn furnish_an_office(player: &mut Player, folder: &Folder) {
    player.run("click new-plan; click room; click layout-office");
    player.opens(&folder.file("staff.csv", part_timers()));
    player.run("click room; click tool-select; click select-all; click label-desks; click choice-0; type 4.A01; key Enter");
    player.run("click select-all; click cell-0; click cell-6; click cell-804; click cell-1200; click features; click choice-0; click done");
    player.run("click tool-draw; click draw-area; press cell-604; release cell-806; type Quiet zone; key Enter");
    player
        .run("click rules; click add-together")
        .run("type Team; key Enter")
        .run("click add-needs")
        .run("type Desk need; key Enter");
    player
        .run("click add-days")
        .run("type Office days; key Enter")
        .run("click another")
        .waits_for_the_search();
}

fn saved(player: &mut Player, folder: &Folder) -> Value {
    player.run("click save-plan");
    let path = folder.join("private-seating-plan.json");
    let file: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    std::fs::remove_file(path).unwrap();
    file["plan"]["rules"].clone()
}

#[test]
fn an_office_gets_labels_features_and_shared_desks_and_is_seen_by_day() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    furnish_an_office(&mut player, &folder);
    assert_eq!(
        (player.state("success"), player.seated().len()),
        (json!(true), 44)
    );
    player
        .looks_like("planner-office")
        .run("click day")
        .chooses("Choose Friday");
    assert_eq!(player.seated().len(), 26);
    player.run("click save");
    let csv = std::fs::read_to_string(folder.join("seating-chart.csv")).unwrap();
    assert_eq!(
        (
            csv.lines().count(),
            csv.matches(",4.").count(),
            csv.contains("standing")
        ),
        (27, 26, false)
    );
    player
        .run("click room; click tool-select; press cell-0; release cell-202")
        .sees("6 desks are selected")
        .looks_like("planner-office-room");
    player
        .run("click export")
        .looks_like("planner-office-print");
}

#[test]
fn pressing_a_shared_desk_picks_each_of_its_people() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("rules.toml", "floor = ['xx']\ndays = 'Days'"))
        .opens(&folder.file(
            "staff.csv",
            "Row,Desk,Name,Days\n1,1,Al,Mon\n1,1,Bo,Tue\n1,2,Cy,Mon",
        ));
    assert_eq!(player.run("click desk-0").state("picked"), "Al");
    assert_eq!(player.run("click desk-0").state("picked"), "Bo");
    assert_eq!(
        player.run("click desk-1").state("rows"),
        json!([["Al", "Bo", "Cy"]])
    );
    assert!(player.labelled("Bo and Cy").ends_with("-1"));
}

#[test]
fn selected_desks_are_copied_turned_and_moved_with_their_people_and_labels() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("rules.toml", "floor = ['xx']"))
        .opens(&folder.file("7B.csv", "Name\nAl\nBo"));
    player
        .run("click room; click tool-select; click turn-desks")
        .sees("Select some desks first");
    player
        .run("click select-all; click label-desks; type PC; key Enter")
        .sees("End the first label with a number");
    player.run("type 9; key Enter; click copy-desks");
    assert_eq!(player.state("floor"), json!(["xx.xx"]));
    assert_eq!(
        player
            .run("click select-all; press cell-0; release cell-1; click turn-desks")
            .state("floor"),
        json!(["x..xx", "x...."])
    );
    player.run("click cell-203").run("click cell-202");
    assert_eq!(player.state("floor"), json!(["...xx", "..x..", "..x.."]));
    player
        .run("press cell-202; release cell-3")
        .sees("There is no space");
    assert_eq!(player.state("rows"), json!([[], ["Al"], ["Bo"]]));
    assert_eq!(
        saved(&mut player, &folder)["desk"][1],
        json!({ "row": 3, "desk": 1, "label": "PC10", "faces": "right" })
    );
    player
        .run("click layout-rows")
        .sees("will not all be kept")
        .run("click cancel");
    assert_eq!(
        player
            .run("click tool-place; press cell-0; release cell-201")
            .state("floor"),
        json!(["xx.xx", "xxx..", "..x.."])
    );
}

#[test]
fn a_column_labels_the_desks_and_sends_people_to_the_desks_that_it_names() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player.opens(&folder.file(
        "rules.toml",
        "floor = ['xxx']\n[[desk]]\nrow = 1\ndesk = 3\nlabel = 'N3'",
    ));
    player.opens(&folder.file("staff.csv", "Name,Place\nAl,n3\nBo,N2\nCy,"));
    player
        .run("click room; click tool-select; click select-all; click label-desks")
        .chooses("The Place column");
    assert_eq!(
        (
            player.state("rows"),
            &saved(&mut player, &folder)["desk"][0]["label"]
        ),
        (json!([["Cy", "Bo", "Al"]]), &json!("N2"))
    );
}

#[test]
fn walls_are_drawn_and_erased_and_a_saved_room_keeps_them() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player.run("click new-plan; click room; click layout-pairs; click tool-draw; click cell-2; click cell-402; click draw-door; click left-edge-1");
    player
        .run("click draw-teacher; click cell-0")
        .sees("cannot stand in the same place as a desk");
    player.run(
        "click front-edge-1; click erase; click front-edge-1; click save-room; type Lab; key Enter",
    );
    let fixtures = json!([{ "kind": "wall", "row": 1, "column": 3, "rows": 3, "columns": 1 }, { "kind": "door", "row": 1, "column": 0, "rows": 1, "columns": 1 }]);
    player.run("click my-plans; click new-plan; click room; click saved-rooms; click use-room-1");
    player.opens(&folder.file("7B.csv", "Name\nAl\nBo"));
    assert_eq!(saved(&mut player, &folder)["fixture"], fixtures);
}

#[test]
fn a_plan_of_version_3_opens_whole() {
    let chart = glyphcade(&[
        "seat",
        fixture("plan-v3.json").to_str().unwrap(),
        "--format",
        "json",
    ])
    .json();
    assert_eq!(
        (&chart["success"], &chart["preferences"][0]["met"]),
        (&json!(true), &json!(1))
    );
    assert_eq!(
        chart["desks"][1],
        json!({ "row": 1, "desk": 1, "label": "4.A01", "name": "Bo Wu" })
    );
}

/// The screens of rooms, preferences and shared desks.
pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let folder = Folder::new();
    let visit = |player: &mut Player, steps: &str| {
        steps
            .split('|')
            .for_each(|steps| _ = inspect(player.run(steps)))
    };
    let [mut office, mut class] = [(); 2].map(|()| planner(&folder));
    prepare(&mut office);
    furnish_an_office(&mut office, &folder);
    visit(
        &mut office,
        "click desk-0|click why|click cancel; click day; click choice-1; click export|click rules|click prefer-near; click choice-1|click done; click room; click tool-draw|click tool-select; click select-all; click features|click cancel; click label-desks|click choice-0|click cancel; click layout-exam",
    );
    prepare(&mut class);
    class_with_preferences(&mut class, &folder);
    visit(
        &mut class,
        "click distance-1|click cancel; click another|click stop; click results|click cancel; click rules; click add-apart; click choice-3; click mend; click stop|click conflict",
    );
}

//! My plans: named plans that are kept, shared rooms, several classes at once, and earlier arrangements.

use crate::planning::{class, office};
use crate::player::Player;
use crate::program::glyphcade;
use crate::program::{Folder, fixture};
use crate::saved_data::copy_folder;
use glyphcade::Options;
use serde_json::{Value, json};

/// The planner on a day of September, with its saved data and exports in `folder`.
pub fn on_day(folder: &Folder, day: u8) -> Player {
    let options = Options::new("seating")
        .data_dir(folder.join("data"))
        .export_dir(folder.path());
    Player::with(options.date(&format!("2026-09-{day:02}")).unwrap())
}

fn school(classes: usize) -> String {
    let lines = (0..classes * 6).map(|index| {
        format!(
            "\nPupil {}{},Year {}",
            (b'A' + (index % 6) as u8) as char,
            "x".repeat(index / 6 % 3),
            index / 6 + 1
        )
    });
    String::from_iter(["Name,Class".to_owned()].into_iter().chain(lines))
}

#[test]
fn golden_images() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    player
        .looks_like("planner-no-plans")
        .opens(&folder.file("7B.csv", class()));
    player.run("click room; click layout-horseshoe; click save-room; type Room 12; key Enter; click my-plans; click open");
    player
        .run(&format!(
            "drop {}; click every-class; click -1 -1",
            folder.file("school.csv", school(4))
        ))
        .looks_like("planner-plans");
}

#[test]
fn another_class_opened_over_a_plan_becomes_a_plan_of_its_own_and_both_are_kept() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    player
        .opens(&folder.file("7B.csv", class()))
        .keeps_apart("Amelia", "Ben")
        .run("click chart; click colour")
        .chooses("Choose Set");
    let (rows, rules) = (player.state("rows"), player.state("rules"));
    player
        .run(&format!(
            "click open; drop {}",
            folder.file("Staff.csv", office(30))
        ))
        .sees("it looks like another class")
        .run("click done");
    assert_eq!(
        (
            player.state("plan"),
            player.state("rules"),
            player.seated().len()
        ),
        (json!("Staff"), json!([]), 30)
    );
    assert!(player.screen().target("list-colours").is_none());
    drop(player);
    let mut player = on_day(&folder, 4);
    assert_eq!(player.state("plans"), json!(["7B", "Staff"]));
    assert_eq!(player.run("click carry-on").state("plan"), "Staff");
    player.run("click my-plans; click plan-1");
    assert_eq!((player.state("rows"), player.state("rules")), (rows, rules));
}

#[test]
fn no_plan_is_deleted_however_many_visits_follow() {
    let folder = Folder::new();
    for visit in 1..=12 {
        on_day(&folder, visit).opens(&folder.file(&format!("Class {visit}.csv"), "Al\nBo"));
        on_day(&folder, visit).run("click start");
    }
    let names = Vec::from_iter((1..=12).map(|visit| format!("Class {visit}")));
    let mut player = on_day(&folder, 20);
    assert_eq!(player.state("plans"), json!(names));
    assert_eq!(player.run("click carry-on").state("plan"), "Class 12");
}

#[test]
fn whatever_is_pressed_on_my_plans_touches_no_other_plan() {
    let folder = Folder::new();
    let rows = on_day(&folder, 3)
        .opens(&folder.file("7B.csv", class()))
        .state("rows");
    for steps in [
        "click open",
        "click room; click layout-pods",
        "click people; type Al; key Enter",
        "click start; click room; click cell-0",
    ] {
        on_day(&folder, 3).run(steps).run("click my-plans");
        assert_eq!(
            on_day(&folder, 3).run("click plan-1").state("rows"),
            rows,
            "{steps}"
        );
    }
    assert_eq!(
        on_day(&folder, 3).state("plans"),
        json!(["7B", "Plan 1", "Plan 2", "Studio example"])
    );
}

#[test]
fn a_plan_has_no_deals() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    let menu = player
        .opens(&folder.file("7B.csv", class()))
        .run("click undo; key Escape")
        .screen();
    assert!(menu.target("restart").is_none() && menu.target("new-deal").is_none());
    assert_eq!(
        player.run("click my-plans; click plan-1").state("people"),
        json!([])
    );
    assert_eq!(player.run("click redo").seated().len(), 28);
}

#[test]
fn plans_are_renamed_duplicated_saved_as_files_and_deleted_with_undo() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    player
        .opens(&folder.file("7B.csv", class()))
        .keeps_apart("Amelia", "Ben");
    let (rows, rules) = (player.state("rows"), player.state("rules"));
    player.run("click my-plans; click options-1; click duplicate-plan; click options-2; click rename-plan; type Exam; key Enter");
    player
        .run("click options-1; click save-plan")
        .sees("private-seating-plan.json");
    assert_eq!(player.state("plans"), json!(["7B", "Exam"]));
    player
        .run("click options-1; click delete-plan; click delete-plan; click options-1; click delete-plan; click delete-plan")
        .sees("\"Exam\" was deleted");
    assert_eq!(player.state("plans"), json!([]));
    player
        .run("click undo; key Ctrl+Z")
        .opens(&folder.join("private-seating-plan.json"));
    drop(player);
    for number in 1..=3 {
        let state = on_day(&folder, 4)
            .run(&format!("click plan-{number}"))
            .screen()
            .state;
        assert_eq!(state["plans"], json!(["7B", "7B (2)", "Exam"]));
        assert_eq!((&state["rows"], &state["rules"]), (&rows, &rules));
    }
}

#[test]
fn a_saved_room_serves_many_plans_and_changes_none_unasked() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    player
        .opens(&folder.file("7B.csv", class()))
        .run("click room; click layout-pairs; click save-room; type Room 12; key Enter");
    let first = player.state("floor");
    drop(player);
    let mut player = on_day(&folder, 4);
    player
        .opens(&folder.file("8A.csv", office(20)))
        .run("click room; click save-room; type room 12; key Enter")
        .sees("already called");
    assert_eq!(
        player
            .run("click cancel; click saved-rooms; click use-room-1")
            .state("floor"),
        first
    );
    let second = player
        .run("click cell-1000; click save-room; key Enter")
        .state("floor");
    player
        .run("click my-plans")
        .sees("20 people · Room 12")
        .run("click plan-1")
        .sees("has been changed in another plan");
    let rows = player.state("rows");
    assert_eq!(player.state("floor"), first);
    assert_eq!(player.run("click update-room").state("floor"), second);
    assert_eq!(
        player.state("rows").as_array().unwrap()[..5],
        rows.as_array().unwrap()[..]
    );
    player
        .run("click saved-rooms; click delete-room-1")
        .sees("Press Delete again")
        .run("click delete-room-1")
        .sees("not saved a room");
    assert_eq!(player.state("floor"), second);
}

#[test]
fn a_workbook_makes_a_plan_for_each_sheet_and_each_plan_remembers_its_sheet() {
    let folder = Folder::new();
    let workbook = |more: &str| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for (class, pupils) in [("7A", ["Al Ng", "Bo Wu"]), ("7B", ["Cy Oz", "Di Ek"])] {
            let sheet = workbook.add_worksheet().set_name(class).unwrap();
            sheet
                .write_column(0, 0, ["Name", pupils[0], pupils[1], more])
                .unwrap();
        }
        folder.file("classes.xlsx", workbook.save_to_buffer().unwrap())
    };
    let mut player = on_day(&folder, 3);
    player.run(&format!(
        "click new-plan; drop {}; click every-sheet",
        workbook("")
    ));
    assert_eq!(player.state("plans"), json!(["7A", "7B"]));
    assert_eq!(
        player
            .run("click plan-2")
            .opens(&workbook("Ed Roy"))
            .seated(),
        ["Cy Oz", "Di Ek", "Ed Roy"]
    );
}

#[test]
fn a_class_column_makes_a_hundred_plans_and_each_takes_only_its_class_from_a_newer_list() {
    let folder = Folder::new();
    on_day(&folder, 3).run(&format!(
        "click open; drop {}; click every-class",
        folder.file("school.csv", school(100))
    ));
    let mut player = on_day(&folder, 4);
    assert_eq!(player.state("plans").as_array().unwrap().len(), 100);
    assert_eq!(player.run("click plan-100").state("plan"), "Year 100");
    player.opens(&folder.file(
        "newer.csv",
        school(100) + "\nUna Berg,Year 100\nZed Ito,Year 7",
    ));
    assert!(player.seated().len() == 7 && player.seated().contains(&"Una Berg".to_owned()));
}

#[test]
fn earlier_arrangements_are_dated_viewed_and_restored() {
    let folder = Folder::new();
    let first = on_day(&folder, 3)
        .opens(&folder.file("7B.csv", class()))
        .run("click another")
        .state("rows");
    let second = on_day(&folder, 10)
        .run("click carry-on; click another; click another")
        .state("rows");
    let mut player = on_day(&folder, 24);
    player
        .run("click carry-on; click people; type zoe")
        .chooses("Choose Zoë")
        .run("click remove-person; click room; click layout-pairs");
    assert_eq!(player.state("earlier"), json!(["2026-09-10", "2026-09-03"]));
    let present = player.state("rows");
    player
        .run("click chart; click history; click earlier-2")
        .sees("seating of 3 September 2026")
        .sees("Zoë");
    assert_eq!(player.state("rows"), present);
    let without_her = |rows: &Value| {
        rows.to_string()
            .replace("\"Zoë Lind\",", "")
            .replace(",\"Zoë Lind\"", "")
    };
    assert_eq!(
        player.run("click restore").state("rows").to_string(),
        without_her(&first)
    );
    assert_eq!(
        player
            .run("click history; click earlier-2; click restore")
            .state("rows")
            .to_string(),
        without_her(&second)
    );
    assert_eq!(player.run("click undo; click undo").state("rows"), present);
}

#[test]
fn plans_of_earlier_releases_are_listed_and_open_whole() {
    for (data, name, people) in [
        ("saves-v1", "staff", "4 people"),
        ("folder-v1", "Pasted list", "4 people"),
    ] {
        let folder = Folder::new();
        copy_folder(&fixture(data), folder.join("data").as_ref());
        let mut player = on_day(&folder, 3);
        assert_eq!(
            player
                .run("click players; click player-1; click back")
                .sees(people)
                .state("plans"),
            json!([name])
        );
        let rows = player.run("click plan-1").state("rows");
        assert_eq!(player.seated().len(), 4);
        assert_eq!(
            player
                .run("click my-plans; click plan-1; click undo; click redo")
                .state("rows"),
            rows
        );
    }
}

#[test]
fn the_second_plan_file_and_the_third_save_open_whole() {
    let folder = Folder::new();
    copy_folder(&fixture("plans-v3"), folder.join("data").as_ref());
    let mut player = on_day(&folder, 3);
    let saved = player.run("click plan-1").screen().state;
    assert_eq!(
        player
            .run("click undo; click room; click saved-rooms")
            .sees("Room 12")
            .state("people")
            .as_array()
            .unwrap()
            .len(),
        4
    );
    let opened = on_day(&Folder::new(), 3)
        .opens(fixture("plan-v2.json").to_str().unwrap())
        .screen()
        .state;
    for state in [saved, opened] {
        assert_eq!(
            state["people"],
            json!(["Al Ek", "Bo Wu", "Ms Diaz", "Sam Lee (1)", "Sam Lee (2)"])
        );
        assert_eq!(state["rules"], json!(["Al Ek and Sam Lee (2) sit apart."]));
        assert_eq!(
            (&state["earlier"], &state["floor"]),
            (&json!(["2026-09-03"]), &json!(["xx.xx", "xx.xx"]))
        );
    }
}

#[test]
fn the_command_line_keeps_what_was_done_to_a_plan_on_screen() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    player
        .opens(&folder.file("7B.csv", "Name\nAl Ek\nSam Lee\nSam Lee\nBo Wu"))
        .keeps_apart("Al Ek", "Sam Lee (2)");
    player.run("click people; type Ms Diaz; key Enter; click field-1; type Needs a lamp; key Enter; click cancel; click save-plan");
    let (plan, newer) = (
        folder.join("private-seating-plan.json"),
        folder.file("newer.csv", "Name\nAl Ek\nSam Lee\nSam Lee\nUna Berg"),
    );
    let run = glyphcade(&[
        "seat",
        &newer,
        "--previous",
        &plan,
        "--plan",
        &plan,
        "--format",
        "json",
    ])
    .json();
    assert_eq!(
        (&run["joiners"], &run["leavers"]),
        (&json!(["Una Berg"]), &json!(["Bo Wu"]))
    );
    let mut reopened = on_day(&Folder::new(), 4);
    reopened
        .opens(&plan)
        .run("click people")
        .sees("Needs a lamp")
        .sees("Ms Diaz");
    assert_eq!(
        (reopened.state("plan"), reopened.state("rules")),
        (json!("7B"), player.state("rules"))
    );
}

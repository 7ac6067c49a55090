//! A list is looked over, and its questions are answered, before anyone is seated.

use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use serde_json::json;

const CLASS: &str = "Class 7B\n\nName,Set,Mark\nPoints Possible,,20\nAl Ng (nut allergy),A,12\nBea Oz,A,15\n\
    Sam Lee (tall),B,9\nSam Lee (new),B,17\nÉmile Roux,A,11\nAverage,,12.8";
const ATTENDANCE: &str = "Meeting\nTitle,Maths\n\n1. Participants\nName,Email\nAl Ng,a@example.org\nBea Oz,b@example.org\n\n\
    2. Activities\nName,Time\nAl Ng,2026-10-05 09:00\nBea Oz,2026-10-05 09:01\nBea Oz,2026-10-05 09:20";
const GRID: &str = "Board,,,\nAl,Bea,,Cy\nDi,,,Fay";
const UNKNOWN_HEADING: &str = "Nemandi\nÁsa Jóns\nEgill Páls\nUna Ara";

fn previewing(file: &str) -> Player {
    let mut player = Player::new("seating", 1, 1);
    player.run(&format!("click open; drop {file}"));
    player
}

fn classes(folder: &Folder) -> String {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (class, pupil) in [("7A", "Al Ng"), ("7B", "Bea Oz"), ("7C", "Cy Wu")] {
        let sheet = workbook.add_worksheet().set_name(class).unwrap();
        sheet.write_column(0, 0, ["Name", pupil]).unwrap();
    }
    folder.file("classes.xlsx", workbook.save_to_buffer().unwrap())
}

#[test]
fn golden_images() {
    let folder = Folder::new();
    let class = folder.file("7b.csv", CLASS);
    let mut player = previewing(&class);
    inspect(player.run("click person-0; move -1 -1")).looks_like("planner-preview");
    inspect(player.run(&format!(
        "click cancel; click my-plans; drop {class}; move -1 -1"
    )))
    .looks_like("planner-dropped");
    let lines = (0..80).map(|index| {
        format!(
            "Maximilian-Alexander Papadopoulos {},2026-10-05 09:{:02}\n",
            index % 70,
            index % 60
        )
    });
    let log = folder.file(
        "log.csv",
        format!("Name,Joined\n{}", String::from_iter(lines)),
    );
    inspect(player.run(&format!("click open; drop {log}; move -1 -1"))).sees("Is that one person");
}

#[test]
fn nobody_is_seated_before_the_preview_and_its_lines_can_be_changed() {
    let folder = Folder::new();
    let mut player = previewing(&folder.file("7b.csv", CLASS));
    player
        .sees("5 people will be seated")
        .sees("3 lines are left out")
        .sees("Line 4: Points Possible");
    assert!(!player.seated().contains(&"Bea Oz".to_owned()));
    player
        .run("click person-3; click show-remark; click person-1; click leave-out")
        .sees("You left it out");
    player.run("click seat-line-3; key Enter");
    assert_eq!(
        player.seated(),
        ["Al Ng", "Average", "Sam Lee", "Sam Lee (new)", "Émile Roux"]
    );

    let first_row = player.state("rows")[0].clone();
    player.run("click people; click preview; click person-4; click leave-out; click seat-line-2; click done");
    assert_eq!(
        player.seated(),
        ["Al Ng", "Bea Oz", "Sam Lee", "Sam Lee (new)", "Émile Roux"]
    );
    assert_eq!(player.state("rows")[0][0], first_row[0]);
}

#[test]
fn cancel_keeps_the_plan_and_another_tab_goes_on_with_the_new_list() {
    let folder = Folder::new();
    let class = folder.file("7b.csv", CLASS);
    assert_eq!(previewing(&class).run("click cancel").seated().len(), 0);
    assert_eq!(previewing(&class).run("click room").seated().len(), 5);
}

#[test]
fn each_question_is_asked_on_screen() {
    let folder = Folder::new();
    let mut player = previewing(&classes(&folder));
    player
        .sees("Which sheet holds the list?")
        .run("click choice-1")
        .sees("Sheet: 7B");
    assert_eq!(
        player
            .run("click sheet; click choice-2; click done")
            .seated(),
        ["Cy Wu"]
    );

    let mut dropped = Player::new("seating", 1, 1);
    dropped.run(&format!("drop {}", classes(&folder)));
    assert_eq!(
        dropped.run("click choice-0; click done").seated(),
        ["Al Ng"]
    );

    for (answer, people) in [("not-person", 2), ("is-person", 3)] {
        let mut player = previewing(&folder.file("meeting.csv", ATTENDANCE));
        player
            .sees("Which table")
            .run("click choice-1; click done")
            .sees("Is that one person, or 2 different people?");
        assert_eq!(
            player
                .run(&format!("click {answer}; click done"))
                .seated()
                .len(),
            people
        );
    }
    let mut player = previewing(&folder.file("list.txt", UNKNOWN_HEADING));
    inspect(player.sees("a person or a heading?"));
    assert_eq!(player.run("click not-person; click done").seated().len(), 3);

    let mut player = previewing(&folder.file("grid.csv", GRID));
    inspect(&mut player).run("click grid; click done");
    assert_eq!(player.state("floor"), json!(["xx.x", "xx.x"]));
    assert_eq!(
        player.state("rows"),
        json!([["Al", "Bea", "Cy"], ["Di", "Fay"]])
    );
}

#[test]
fn each_question_on_the_command_line_names_the_flag_that_answers_it() {
    let folder = Folder::new();
    let seat = |file: &str, more: &[&str]| {
        glyphcade(&[&["seat", file, "--format", "json"], more].concat())
    };
    let workbook = classes(&folder);
    seat(&workbook, &[]).refused("\"7A\", \"7B\" and \"7C\". Answer with --sheet NAME");
    seat(&workbook, &["--sheet", "8A"]).refused("There is no sheet \"8A\"");
    assert_eq!(
        seat(&workbook, &["--sheet", "7b"]).json()["rows"][0],
        json!(["Bea Oz"])
    );

    let meeting = folder.file("meeting.csv", ATTENDANCE);
    seat(&meeting, &[]).refused("table 2 (\"Activities\"). Answer with --table NUMBER");
    seat(&meeting, &["--table", "3"]).refused("from 1 to 2");
    seat(&meeting, &["--table", "2"]).refused("--repeated once");
    assert_eq!(
        seat(&meeting, &["--table", "2", "--repeated", "once"]).json()["free"],
        json!(["Al Ng", "Bea Oz"])
    );

    let grid = folder.file("grid.csv", GRID);
    seat(&grid, &[]).refused("--grid");
    assert_eq!(
        seat(&grid, &["--grid"]).json()["desks"][4],
        json!({ "row": 2, "desk": 3, "name": "Fay" })
    );

    let class = folder.file("7b.csv", CLASS);
    let chart = seat(&class, &["--seat-line", "10", "--skip-line", "6"]).json();
    assert_eq!(
        chart["left_out"],
        json!([
            { "line": 1, "text": "Class 7B", "why": "It looks like a title." },
            { "line": 4, "text": "Points Possible", "why": "It does not look like a real person." },
            { "line": 6, "text": "Bea Oz", "why": "You left it out." },
        ])
    );
    seat(&class, &["--seat-line", "2"]).refused("Line 2 is empty");
}

/// Shows the questions about tables, grids, headings and sheets.
pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let folder = Folder::new();
    let mut player = Player::new("seating", 1, 1);
    prepare(&mut player);
    for file in [
        folder.file("attendance.csv", ATTENDANCE),
        folder.file("grid.csv", GRID),
        folder.file("list.txt", UNKNOWN_HEADING),
        classes(&folder),
    ] {
        inspect(player.run(&format!("click open; drop {file}"))).run("click cancel");
    }
}

//! `glyphcade seat` on lists as offices save them.

use crate::program::{Folder, Run, fixture, glyphcade};
use serde_json::json;

fn seat(name: &str, more: &[&str]) -> Run {
    let file = fixture("rosters").join(name);
    glyphcade(
        &[
            &["seat", file.to_str().unwrap(), "--date", "2026-12-25"],
            more,
        ]
        .concat(),
    )
}

/// Each person's cells from their name on, without the note, in order of name.
fn people(name: &str, more: &[&str]) -> String {
    let run = seat(name, &[&["--format", "csv"], more].concat());
    assert!(run.code < 2, "{name}: {}", run.err);
    let mut reader = csv::Reader::from_reader(run.out.as_bytes());
    let cells = |record: csv::StringRecord| {
        let kept = record
            .iter()
            .enumerate()
            .filter(|&(column, cell)| ![0, 1, 4].contains(&column) && !cell.is_empty());
        kept.map(|(_, cell)| cell).collect::<Vec<_>>().join(" ")
    };
    let mut people: Vec<String> = reader
        .records()
        .map(|record| cells(record.unwrap()))
        .collect();
    people.sort();
    people.join("; ")
}

#[test]
fn each_awkward_list_gives_the_right_people_and_says_what_it_took_on_trust() {
    let formats = "Al 1.5 80% 00042 09:30; Bea 10 100% 00007 08:00";
    let converted = &formats.replace("09:30", "9:30").replace("08:00", "8:00");
    for (name, expected, note) in [
        (
            "names-only.txt",
            "Ada; Bea; Kit; Maximilian; Rui; Tom",
            "no years",
        ),
        (
            "ambiguous-dates.csv",
            "Al 1 03/04/2025; Bea 12 05/06/2014",
            "\"Started\" was read as",
        ),
        (
            "several-years.csv",
            "Al 1 17 30 1 0; Bea 12 18 44 2 1; Cosimina 5 19 39 5 4",
            "YearsAtCompany",
        ),
        ("part-time.csv", "Al F; Bea P", "no years"),
        (
            "stray-quotes.csv",
            "Al 2 likes window Bea,9,ok Cy,1,screen 27; Di 1 ok",
            "lines 2 to 4",
        ),
        (
            "guardians.csv",
            "Al Ng 1 Al Ng Pat Ng; Bea Oz 2 Bea Oz Sam Oz",
            "",
        ),
        ("empty-column.csv", "Al Ng 1 Al Ng; Bea Oz 12 Bea Oz", ""),
        (
            "school-year.csv",
            "Al 1 9; Bea 12 7",
            "\"Years\" was read as",
        ),
        ("formats.xlsx", formats, ""),
        ("formats.xls", converted, ""),
        ("formats.ods", converted, ""),
        ("float-noise.xlsx", "Bea 8", ""),
        ("filtered.xlsx", "Al 1 Active; Cy 2 Active", "1 hidden row"),
        ("filtered.xls", "Al 1 Active; Cy 2 Active", "1 hidden row"),
        ("filtered.ods", "Al 1 Active; Cy 2 Active", "1 hidden row"),
        ("staff.ods", "Al 1; Bea 9", ""),
        ("staff.xlsb", "Al 1; Bea 9", ""),
    ] {
        assert_eq!(people(name, &[]), expected, "{name}");
        let notes = seat(name, &[]).err;
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{name}: {notes}"
        );
    }
    let started = people("start-dates.csv", &[]);
    assert!(
        ["Al Ng 1 ", "Bea Oz 12 ", "Cosima Ruiz 5 "]
            .iter()
            .all(|person| started.contains(person))
    );
    assert!(
        seat("names-only.txt", &[])
            .out
            .starts_with("Row 1: Ada, Maximilian\nRow 2: Bea, Rui\nRow 3: Kit, Tom\n")
    );
    assert!(seat("float-noise.xlsx", &[]).out.contains("Row 3: Bea"));
}

#[test]
fn what_cannot_be_known_is_asked_and_flags_answer() {
    seat("no-names.csv", &[]).refused("--name-column");
    seat("uncalculated.xlsx", &[]).refused("never calculated");
    seat("error-cells.xlsx", &[]).refused("line 3: a cell holds the spreadsheet error #N/A");
    seat("guardians.csv", &["--name-column", "Pupil"]).refused("there is no column \"Pupil\"");
    seat("turkish-1254.csv", &["--encoding", "klingon"]).refused("windows-1254");
    let guessed = seat("turkish-1254.csv", &[]).err;
    assert!(
        ["windows-1252", "Ayþe", "--encoding"]
            .iter()
            .all(|words| guessed.contains(words))
    );
    assert_eq!(
        people("turkish-1254.csv", &["--encoding", "cp1254"]),
        "Ayşe 1; Çağla 9"
    );
    assert!(people("guardians.csv", &["--name-column", "parent name"]).starts_with("Pat Ng 1"));
    assert!(people("school-year.csv", &["--years-column", "Year"]).starts_with("Al 9"));
    assert!(people("uncalculated.xlsx", &["--start-column", "Joined"]).starts_with("Al 1 "));
}

#[test]
fn a_floor_keeps_its_gaps_and_rules_compare_what_a_workbook_stores() {
    let folder = Folder::new();
    let rules = |text: &str| folder.file("rules.toml", text);
    let gaps = seat(
        "gaps.csv",
        &["--format", "json", "--rules", &rules("floor = ['xx.xxx']")],
    )
    .json();
    assert_eq!(
        (&gaps["rows"], &gaps["desks"][1]),
        (
            &json!([["Al", "Bea"]]),
            &json!({ "row": 1, "desk": 5, "name": "Bea" })
        )
    );
    let by_surname = seat(
        "surnames.csv",
        &["--rules", &rules("rows = 1\norder_by = 'Last name'")],
    );
    assert!(
        by_surname
            .out
            .starts_with("Row 1: Zoe Abt, Bo May, Al Zorn")
    );

    let part_time = rules("rows = 2\n[[rule]]\nrow = 2\nwhen = 'FTE'\nless_than = 0.9");
    let saved = folder.file(
        "chart.csv",
        seat("formats.xlsx", &["--rules", &part_time, "--format", "csv"]).out,
    );
    assert_eq!(
        glyphcade(&["seat", &saved]).out,
        "Row 1: Bea\nRow 2: Al\nFree to move: Bea\nSuccess!\n"
    );
    assert_eq!(
        glyphcade(&["seat", &saved, "--format", "csv"]).out,
        std::fs::read_to_string(saved).unwrap()
    );
}

#[test]
fn a_chart_of_the_second_format_opens_with_its_floor_and_rules() {
    let run = glyphcade(&["seat", fixture("chart-v2.csv").to_str().unwrap()]);
    let expected = "Row 1: Al, (empty), (empty), Cy\nRow 2: Bo, (empty), Di\nProblem: Di sits away from Cy, against rule 1";
    assert!(
        run.code == 1 && run.out.starts_with(expected),
        "{}",
        run.out
    );
}

#[test]
fn a_chart_whose_rules_were_put_in_capitals_is_not_read_without_them() {
    let chart = std::fs::read_to_string(fixture("chart-v2.csv")).unwrap();
    let folder = Folder::new();
    glyphcade(&["seat", &folder.file("chart.csv", chart.to_uppercase())])
        .refused("its last heading");
}

#[test]
fn previous_lists_the_moves_and_an_id_follows_a_change_of_name() {
    let folder = Folder::new();
    let rules = folder.file(
        "rules.toml",
        "floor = ['xx.xx']\nid = 'No'\n[[together]]\nby = 'Team'",
    );
    let chart = folder.file(
        "chart.csv",
        "Row,Desk,Name,No,Team\n1,1,Al,1,A\n1,2,Bo,2,\n1,3,Cy,3,\n1,4,Di,4,",
    );
    let roster = folder.file("staff.csv", "No,Name,Team\n1,Al,A\n2,Bo,\n3,Cyrus,\n5,Ed,A");
    let pdf = folder.join("wall.pdf");
    let run = glyphcade(&[
        "seat",
        &roster,
        "--rules",
        &rules,
        "--previous",
        &chart,
        "--format",
        "json",
        "--pdf",
        &pdf,
    ])
    .json();
    assert_eq!(
        run["moves"],
        json!([{ "name": "Bo", "from": { "row": 1, "desk": 2 }, "to": { "row": 1, "desk": 4 } }])
    );
    assert_eq!(
        (&run["joiners"], &run["leavers"]),
        (&json!(["Ed"]), &json!(["Di"]))
    );
    assert!(std::fs::read(&pdf).unwrap().starts_with(b"%PDF"));
    glyphcade(&["seat", &roster, "--previous", &roster]).refused("not a saved chart");
    glyphcade(&["seat", &roster, "--pdf", &roster]).refused("the file being read");
}

#[test]
fn rules_follow_an_id_to_the_next_list_and_name_whom_they_lose() {
    let folder = Folder::new();
    let rules = "floor = ['xxxx']\nid = 'No'\n[[fixed]]\nperson = 'Al Ek'\nrow = 1\ndesk = 4";
    let rules = folder.file("rules.toml", rules);
    let chart = folder.file("chart.csv", "Row,Desk,Name,No\n1,1,Al Ek,7\n1,2,Bo,8");
    let seat = |list: &str| {
        let roster = folder.file("staff.csv", format!("No,Name\n008,Bo\n{list}"));
        glyphcade(&[
            "seat",
            &roster,
            "--rules",
            &rules,
            "--previous",
            &chart,
            "--format",
            "csv",
        ])
    };
    assert!(seat("007,Al Ek-Wu").out.contains("1,4,Al Ek-Wu,"));
    let with_namesake = seat("009,Al Ek\n007,Al Ek").out;
    let pinned = with_namesake.lines().find(|line| line.starts_with("1,4,"));
    assert!(pinned.unwrap().contains("007"), "{with_namesake}");
    assert!(
        seat("009,Cy")
            .err
            .contains("taken out of the rules: \"Al Ek\"")
    );
}

#[test]
fn a_remark_in_a_name_is_pointed_out_before_it_is_printed() {
    let folder = Folder::new();
    let list = folder.file(
        "class.txt",
        "Al Ek (nut allergy)\nBo Wu\nCy Ng *SEN\nDi Roy",
    );
    let notes = glyphcade(&["seat", &list]).err;
    assert!(
        notes.contains("as they stand: \"Al Ek (nut allergy)\", \"Cy Ng *SEN\""),
        "{notes}"
    );
}

#[test]
fn a_name_with_no_font_gets_a_warning() {
    let folder = Folder::new();
    let run = glyphcade(&[
        "seat",
        &folder.file("staff.txt", "Al\nBo \u{10FFF0}"),
        "--pdf",
        &folder.join("wall.pdf"),
    ]);
    assert!(
        run.code == 0
            && run
                .err
                .contains("no font on this computer has the letters of \"Bo ")
    );
}

#[test]
#[ignore = "needs pdftotext"]
fn the_pdf_has_real_text_and_only_names_and_desks() {
    let folder = Folder::new();
    let roster = folder.file("staff.csv", "Name,Salary\nZoë Griffith,91000\nBo Ek,52000");
    let rules = folder.file(
        "rules.toml",
        "floor = ['x.x']\n[[apart]]\npeople = ['Zoë Griffith', 'Bo Ek']",
    );
    let floor_seen_from = |view: &str| {
        let pdf = folder.join("wall.pdf");
        glyphcade(&[
            "seat", &roster, "--rules", &rules, "--pdf", &pdf, "--view", view,
        ]);
        let text = std::process::Command::new("pdftotext")
            .args(["-layout", &pdf, "-"])
            .output()
            .unwrap()
            .stdout;
        let text = String::from_utf8(text).unwrap();
        assert_eq!(
            text.matches("Zoë Griffith").count(),
            3,
            "on the floor, in the index and on a card:\n{text}"
        );
        assert!(
            !text.contains("91000") && !text.contains("apart") && text.contains("Row 1, desk 2")
        );
        (
            text.find("Front") < text.find("Door"),
            text.find("Zoë") < text.find("Bo Ek"),
        )
    };
    let (is_front_on_top, is_she_left) = floor_seen_from("back");
    assert!(is_front_on_top);
    assert_eq!(floor_seen_from("front"), (false, !is_she_left));
}

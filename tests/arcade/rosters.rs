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

/// Each person's name, and their cells in these columns, in order of name.
fn people(name: &str, columns: &[&str], more: &[&str]) -> String {
    let kept = Vec::from_iter(columns.iter().flat_map(|&column| ["--keep", column]));
    let run = seat(
        name,
        &[&["--format", "csv", "--studio-rules"], &kept[..], more].concat(),
    );
    assert!(run.code < 2, "{name}: {}", run.err);
    let mut reader = csv::Reader::from_reader(run.out.as_bytes());
    let cells = |record: csv::StringRecord| {
        Vec::from_iter(record.iter().skip(2).filter(|cell| !cell.is_empty())).join(" ")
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
    let formatted = "Years FTE Badge Arrives";
    for (name, columns, expected, note) in [
        (
            "names-only.txt",
            "",
            "Ada; Bea; Kit; Maximilian; Rui; Tom",
            "",
        ),
        (
            "ambiguous-dates.csv",
            "Years Started",
            "Al 1 03/04/2025; Bea 12 05/06/2014",
            "read from the column \"Started\"",
        ),
        (
            "several-years.csv",
            "Years Age",
            "Al 1 30; Bea 12 44; Cosimina 5 39",
            "YearsAtCompany",
        ),
        ("part-time.csv", "", "Al; Bea", ""),
        (
            "stray-quotes.csv",
            "Years Note",
            "Al 2 likes window Bea,9,ok Cy,1,screen 27; Di 1 ok",
            "lines 2 to 4",
        ),
        ("guardians.csv", "Years", "Al Ng 1; Bea Oz 2", ""),
        ("empty-column.csv", "Years", "Al Ng 1; Bea Oz 12", ""),
        (
            "school-year.csv",
            "Years Year",
            "Al 1 9; Bea 12 7",
            "read from the column \"Years\"",
        ),
        ("formats.xlsx", formatted, formats, ""),
        ("formats.xls", formatted, converted, ""),
        ("formats.ods", formatted, converted, ""),
        ("float-noise.xlsx", "Years", "Bea 8", ""),
        (
            "filtered.xlsx",
            "Years Status",
            "Al 1 Active; Cy 2 Active",
            "a hidden row",
        ),
        (
            "filtered.xls",
            "Years Status",
            "Al 1 Active; Cy 2 Active",
            "a hidden row",
        ),
        (
            "filtered.ods",
            "Years Status",
            "Al 1 Active; Cy 2 Active",
            "a hidden row",
        ),
        ("staff.ods", "Years", "Al 1; Bea 9", ""),
        ("staff.xlsb", "Years", "Al 1; Bea 9", ""),
    ] {
        assert_eq!(
            people(name, &Vec::from_iter(columns.split_whitespace()), &[]),
            expected,
            "{name}"
        );
        let notes = seat(name, &["--studio-rules"]).err;
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{name}: {notes}"
        );
    }
    assert_eq!(
        people("start-dates.csv", &["Years"], &[]),
        "Al Ng 1; Bea Oz 12; Cosima Ruiz 5"
    );
    assert!(
        seat("names-only.txt", &[])
            .out
            .starts_with("Row 1: Ada, Maximilian\nRow 2: Bea, Rui\nRow 3: Kit, Tom\n")
    );
    assert!(
        seat("float-noise.xlsx", &["--studio-rules"])
            .out
            .contains("Row 3: Bea")
    );
}

#[test]
fn what_cannot_be_known_is_asked_and_flags_answer() {
    seat("no-names.csv", &[]).refused("--name-column");
    seat("uncalculated.xlsx", &["--studio-rules"]).refused("never calculated");
    seat("error-cells.xlsx", &[]).refused("Line 3: A cell holds the spreadsheet error #N/A");
    seat("guardians.csv", &["--name-column", "Pupil"]).refused("There is no column \"Pupil\"");
    seat("turkish-1254.csv", &["--encoding", "klingon"]).refused("windows-1254");
    let guessed = seat("turkish-1254.csv", &[]).err;
    assert!(
        ["windows-1252", "Ayþe", "--encoding"]
            .iter()
            .all(|words| guessed.contains(words))
    );
    assert_eq!(
        people("turkish-1254.csv", &["Years"], &["--encoding", "cp1254"]),
        "Ayşe 1; Çağla 9"
    );
    assert!(
        people(
            "guardians.csv",
            &["Years"],
            &["--name-column", "parent name"]
        )
        .starts_with("Pat Ng 1")
    );
    assert!(
        seat(
            "school-year.csv",
            &["--studio-rules", "--years-column", "Year"]
        )
        .out
        .contains("Row 3: Al")
    );
    assert!(
        seat(
            "uncalculated.xlsx",
            &["--studio-rules", "--start-column", "Joined"]
        )
        .out
        .starts_with("Row 1: Al\n")
    );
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
    let saved = folder.join("plan.json");
    seat("formats.xlsx", &["--rules", &part_time, "--plan", &saved]);
    assert_eq!(
        glyphcade(&["seat", &saved]).out,
        "Row 1: Bea\nRow 2: Al\nFree to move: Bea\nSuccess!\n"
    );
    let before = std::fs::read(&saved).unwrap();
    assert_eq!(glyphcade(&["seat", &saved, "--plan", &saved]).code, 0);
    assert!(std::fs::read(&saved).unwrap() == before);
    glyphcade(&["seat", &saved, "--plan", &part_time]).refused("not a plan file");
    glyphcade(&["seat", &saved, "--sheet", "7B"]).refused("this is a plan file");
    let released = "Row,Desk,Name,Years,Seating note,FTE,FTE (value),\"Seating rules {\"\"rule\"\":[{\"\"row\"\":2,\"\"when\"\":\"\"FTE\"\",\"\"less_than\"\":0.9}]}\"\n1,1,Al,,,80%,0.8,";
    assert!(
        glyphcade(&["seat", &folder.file("chart.csv", released)])
            .out
            .contains("Al sits in row 1, which breaks rule 2")
    );
}

#[test]
fn a_chart_of_the_second_format_opens_with_its_floor_and_rules() {
    let run = glyphcade(&["seat", fixture("chart-v2.csv").to_str().unwrap()]);
    let expected = "Row 1: Al, (empty), (empty), Cy\nRow 2: Bo, (empty), Di\nProblem: Di sits away from Cy, which breaks rule 1";
    assert!(
        run.code == 1 && run.out.starts_with(expected),
        "{}",
        run.out
    );
}

#[test]
fn a_chart_whose_headings_changed_case_opens_with_its_rules() {
    let chart = std::fs::read_to_string(fixture("chart-v2.csv")).unwrap();
    let folder = Folder::new();
    let seat = |text: &str| glyphcade(&["seat", &folder.file("chart.csv", text)]);
    let (headings, people) = chart.split_once('\n').unwrap();
    for changed in [headings.to_uppercase(), headings.to_lowercase()] {
        assert_eq!(seat(&format!("{changed}\n{people}")).out, seat(&chart).out);
    }
    seat(&chart.replace("floor", "flo\"\"or")).refused("its last heading");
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
    glyphcade(&["seat", &roster, "--previous", &roster])
        .refused("not a plan file or an exported chart");
    glyphcade(&["seat", &roster, "--previous", &chart]).refused("holds no rules and no room");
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
fn numbers_and_dates_beside_the_names_give_a_list_no_rules() {
    let folder = Folder::new();
    for list in [
        "Student,Essay\nAl,18.00\nBo,",
        "Nr,氏名\n1,青木\n2,井上",
        "Name,Years\nJonathan,1\nBo,many",
        "nombre,fecha_ingreso\nMarisol,2025-09-01\nHugo,2025-09-01",
    ] {
        let run = glyphcade(&["seat", &folder.file("list.csv", list), "--format", "json"]);
        assert!(
            run.code == 0 && run.json()["free"].as_array().unwrap().len() == 2,
            "{list}"
        );
    }
}

#[test]
fn a_workbooks_line_ends_durations_and_merges_are_read_as_a_spreadsheet_shows_them() {
    use rust_xlsxwriter::{Format, Workbook};
    let folder = Folder::new();
    let csv = |file: &str| {
        glyphcade(&[
            "seat", file, "--format", "csv", "--keep", "Team", "--keep", "Hours",
        ])
        .out
    };
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Name", "Team", "Hours"]).unwrap();
    sheet
        .write_column(1, 0, ["Gone Away", "Anna\r\nLee\r"])
        .unwrap();
    sheet
        .merge_range(1, 1, 2, 1, "Customer\r\nSupport", &Format::new())
        .unwrap();
    sheet
        .write_with_format(2, 2, 1.5, &Format::new().set_num_format("[h]:mm:ss"))
        .unwrap();
    sheet.set_row_hidden(1).unwrap();
    let expected = "\u{FEFF}Row,Desk,Name,Team,Hours\r\n1,1,Anna Lee,Customer Support,36:00\r\n";
    assert_eq!(
        csv(&folder.file("list.xlsx", workbook.save_to_buffer().unwrap())),
        expected
    );
    assert_eq!(
        csv(fixture("rosters/wrapped.ods").to_str().unwrap()),
        expected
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
                .contains("No font on this computer has all the letters of \"Bo ")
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
            text.find("Front").unwrap() < text.find("Row 1").unwrap(),
            text.find("Zoë") < text.find("Bo Ek"),
        )
    };
    let (is_front_on_top, is_she_left) = floor_seen_from("back");
    assert!(is_front_on_top);
    assert_eq!(floor_seen_from("front"), (false, !is_she_left));
}

//! Nothing private reaches a file that is made for sharing, or a message.

use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;
use std::io::Read;

const MARKER: &str = "QZXMARK";

/// Every cell but the headings and the names has the marker, as have a remark, a hidden row and a hidden column.
fn marked_list(folder: &Folder, marker: &str) -> String {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let rows = [
        ["Name", "Team", "Pay", "Medical", "Secret"],
        [
            "Al Ek (QZXMARK)",
            "QZXMARK red",
            "QZXMARK1",
            "QZXMARK",
            "QZXMARK",
        ],
        [
            "Bo Wu *QZXMARK",
            "QZXMARK red",
            "QZXMARK2",
            "QZXMARK",
            "QZXMARK",
        ],
        [
            "Cy Ng",
            "QZXMARK blue",
            "QZXMARK3",
            "QZXMARK too",
            "QZXMARK",
        ],
        [
            "QZXMARK Leaver",
            "QZXMARK blue",
            "QZXMARK4",
            "QZXMARK",
            "QZXMARK",
        ],
        ["", "", "", "QZXMARK aside", ""],
    ];
    let sheet = workbook
        .add_worksheet()
        .write_row_matrix(
            0,
            0,
            rows.map(|row| row.map(|cell| cell.replace(MARKER, marker))),
        )
        .unwrap();
    sheet
        .set_row_hidden(4)
        .unwrap()
        .set_column_hidden(4)
        .unwrap();
    folder.file("staff.xlsx", workbook.save_to_buffer().unwrap())
}

/// They cannot all be kept, so that problems and a conflict are reported too.
const RULES: &str = "floor = ['xx', 'xx']\nonly = { when = 'Pay', is_not = 'QZXMARK9' }\n\
    [[rule]]\nrow = 1\nwhen = 'Medical'\nis = ['QZXMARK', 'QZXMARK too']\n\
    [[rule]]\nrow = 2\nwhen = 'Team'\nis = 'QZXMARK green'\n\
    [[together]]\nby = 'Team'\n[[apart]]\npeople = ['Al Ek (QZXMARK)', 'Cy Ng']";

fn has_marker(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes)
        .to_uppercase()
        .contains(MARKER)
}

/// The parts of a zip, or else the file itself.
fn contents(path: &str) -> Vec<u8> {
    let bytes = std::fs::read(path).unwrap();
    let Ok(mut archive) = zip::ZipArchive::new(std::io::Cursor::new(&bytes)) else {
        return bytes;
    };
    let mut all = Vec::new();
    for index in 0..archive.len() {
        archive
            .by_index(index)
            .unwrap()
            .read_to_end(&mut all)
            .unwrap();
    }
    all
}

#[test]
fn a_marker_in_every_private_cell_and_rule_reaches_no_output() {
    let folder = Folder::new();
    let (list, rules) = (
        marked_list(&folder, MARKER),
        folder.file("rules.toml", RULES),
    );
    let [plan, png, pdf] = ["plan.json", "wall.png", "wall.pdf"].map(|name| folder.join(name));
    let seat = |more: &[&str]| glyphcade(&[&["seat"], more].concat());
    let mut runs = vec![seat(&[
        &list, "--rules", &rules, "--plan", &plan, "--png", &png, "--pdf", &pdf,
    ])];
    let newer = folder.file(
        "newer.csv",
        "Name,Team,Pay,Medical\nBo Wu,QZXMARK,QZXMARK,QZXMARK\nCy Ng,QZXMARK,QZXMARK,QZXMARK",
    );
    for format in ["text", "json", "csv"] {
        runs.push(seat(&[&list, "--rules", &rules, "--format", format]));
        runs.push(seat(&[&plan, "--format", format]));
        runs.push(seat(&[&newer, "--previous", &plan, "--format", format]));
    }
    assert!(
        runs.iter()
            .all(|run| run.code < 2 && run.out.contains("Cy Ng"))
    );
    for faulty in [
        "id = 'Team'",
        "only = { when = 'Pay', is = 'QZXMARK9' }",
        "[[rule]]\nrow = 1\nwhen = 'Pay'\nat_least = 3",
    ] {
        runs.push(seat(&[
            &list,
            "--rules",
            &folder.file("faulty.toml", faulty),
        ]));
        runs.last().unwrap().refused("Line ");
    }
    runs.push(seat(&[&list, "--years-column", "Pay", "--studio-rules"]));
    for run in runs {
        assert!(
            !has_marker((run.out.clone() + &run.err).as_bytes()),
            "{}{}",
            run.out,
            run.err
        );
    }

    // A picture and a PDF pack their text, so they are compared with those of a list that has other secrets.
    let other = Folder::new();
    let [other_plan, other_png, other_pdf] =
        ["plan.json", "wall.png", "wall.pdf"].map(|name| other.join(name));
    let other_rules = other.file("rules.toml", RULES.replace(MARKER, "VWOTHER"));
    seat(&[
        &marked_list(&other, "VWOTHER"),
        "--rules",
        &other_rules,
        "--plan",
        &other_plan,
        "--png",
        &other_png,
        "--pdf",
        &other_pdf,
    ]);
    assert!(contents(&png) == contents(&other_png) && contents(&pdf) == contents(&other_pdf));

    let out = |name: &str| contents(&folder.join(&format!("out/{name}")));
    let options = Options::new("seating").export_dir(folder.join("out"));
    let mut player = Player::with(options.data_dir(folder.join("data")));
    player.run(&format!(
        "click open; drop {plan}; wait 600; click save; click save-plan"
    ));
    player
        .run("key Escape; click all-games; click players; click export-player")
        .sees("plans were left out");
    assert!(!has_marker(&out("seating-chart.csv")) && !has_marker(&out("glyphcade-Player-1.zip")));
    Player::with(Options::new("seating").export_dir(folder.join("out"))).run(&format!(
        "click open; drop {other_plan}; wait 600; click save"
    ));
    assert!(["png", "pdf"].iter().all(
        |kind| out(&format!("seating-chart.{kind}")) == out(&format!("seating-chart-2.{kind}"))
    ));

    player.run("click with-plans; click export-player");
    assert!(
        has_marker(&out("glyphcade-Player-1-2.zip"))
            && has_marker(&out("private-seating-plan.json"))
    );
}

#[test]
fn an_export_holds_the_id_and_the_columns_that_were_chosen() {
    let folder = Folder::new();
    let list = folder.file(
        "staff.csv",
        "No,First name,Last name,Team,Pay\n7,Al,Ek (late),=Red,100",
    );
    let rules = folder.file("rules.toml", "id = 'No'");
    let seat = |more: &[&str]| glyphcade(&[&["seat", &list, "--rules", &rules], more].concat());
    assert_eq!(
        seat(&["--format", "csv"]).out,
        "\u{FEFF}Row,Desk,Name,No\r\n1,1,Al Ek,7\r\n"
    );
    assert_eq!(
        seat(&["--format", "csv", "--keep", "team", "--keep", "Last name"]).out,
        "\u{FEFF}Row,Desk,Name,No,Team,Last name\r\n1,1,Al Ek,7,'=Red,Ek\r\n"
    );
    assert_eq!(
        seat(&["--format", "json", "--keep", "Pay"]).json()["desks"][0]["columns"]["Pay"],
        "100"
    );
    assert!(seat(&["--show-remark", "2"]).out.contains("Al Ek (late)"));
    seat(&["--keep", "Age"]).refused("There is no column \"Age\"");

    let mut player = Player::with(Options::new("seating").export_dir(folder.path()));
    player.run(&format!("click open; drop {list}; click columns; click column-3; click as-export; click done; click save"));
    player.sees("also include Team");
    let csv = std::fs::read_to_string(folder.join("seating-chart.csv")).unwrap();
    assert_eq!(csv, "\u{FEFF}Row,Desk,Name,Team\r\n1,1,Al Ek,'=Red\r\n");
}

#[test]
fn a_hidden_column_is_left_out_until_it_is_asked_for() {
    let folder = Folder::new();
    let (list, plan) = (marked_list(&folder, MARKER), folder.join("plan.json"));
    let holds_it = |more: &[&str]| {
        glyphcade(&[&["seat", &list, "--plan", &plan], more].concat());
        std::fs::read_to_string(&plan).unwrap().contains("Secret")
    };
    assert_eq!(
        [&[][..], &["--hidden-columns"], &["--keep", "Secret"]].map(holds_it),
        [false, true, true]
    );
    let mut player = Player::new("seating", 1, 1);
    player.run(&format!("click open; drop {list}; click columns"));
    assert!(!player.screen().says("Secret"));
    player.run("click hidden-columns").sees("Secret");
}

#[test]
fn an_exported_player_holds_a_photo_only_if_it_is_ticked() {
    let folder = Folder::new();
    let photo = folder.join("mine.png");
    image::RgbImage::from_fn(600, 600, |x, y| image::Rgb([x as u8, y as u8, 0]))
        .save(&photo)
        .unwrap();
    let mut player = Player::with(Options::new("puzzle").export_dir(folder.path()));
    player.run(&format!(
        "click start; click continue; drop {photo}; click start; click confirm; key Escape; click all-games"
    ));
    player.run("click players; click export-player; click with-photos; click export-player");
    let files = ["glyphcade-Player-1.zip", "glyphcade-Player-1-2.zip"].map(|name| {
        let archive =
            zip::ZipArchive::new(std::fs::File::open(folder.join(name)).unwrap()).unwrap();
        archive
            .file_names()
            .filter(|name| name.starts_with("saves/"))
            .count()
    });
    assert_eq!(files, [1, 3]);
}

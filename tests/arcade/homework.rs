//! A pupil's homework, from the teacher's code to the hand-in, and the report on it from the command line.

use crate::bits;
use crate::challenge::{clear_board, pair_wrongly};
use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, fixture, glyphcade};
use glyphcade::Options;
use serde_json::{Value, json};

pub fn assign(tasks: &str, more: &[&str]) -> String {
    let run = glyphcade(
        &[
            &[
                "assign",
                "--title",
                "Week 3: binary",
                "--seed",
                "7",
                "--task",
                tasks,
            ],
            more,
        ]
        .concat(),
    );
    assert_eq!((run.code, run.out.lines().count()), (0, 1), "{}", run.err);
    run.out.trim().to_owned()
}

fn named(options: Options, code: &str, name: &str) -> Player {
    let mut player = Player::with(options.assignment(code));
    player.session.run(&format!("type {name}")).unwrap();
    player.run("click confirm");
    player
}

pub fn pupil(code: &str, name: &str) -> Player {
    named(Options::new("shelf"), code, name)
}

pub fn pass_task(player: &mut Player) -> &mut Player {
    match player
        .run("click next-task; click start")
        .screen()
        .game
        .as_str()
    {
        "bits" => bits::win(player),
        _ => clear_board(player),
    }
}

pub fn hand_in(player: &mut Player) -> String {
    if player.state("hand_in").is_null() {
        player.run("key Escape; click my-tasks; click hand-in");
    }
    player.state("hand_in").as_str().unwrap().to_owned()
}

pub const ODD_NAME: &str = "=Zoë, \"O’Brien\"";
pub const TASKS: &str = "challenge:2,bits:4";

/// One who is done, one who is stuck on the wrong case, and one who has not finished.
pub fn three_hand_ins(code: &str, stuck: &str) -> [String; 3] {
    let done = hand_in(pass_task(pass_task(&mut pupil(code, "ada lovelace"))));
    let mut stuck = pupil(code, stuck);
    pass_task(&mut stuck).run("click next-task; click start");
    while stuck.phase() == "playing" {
        let letter = stuck.state("question")["character"]
            .as_str()
            .unwrap()
            .as_bytes()[0];
        stuck.run(&format!("type {}; key Enter; click continue", letter ^ 32));
    }
    let mut slow = pupil(code, "Kwame");
    pair_wrongly(slow.run("click next-task; click start"));
    [done, hand_in(&mut stuck), hand_in(&mut slow)]
}

fn report(code: &str, files: &[&str]) -> Value {
    glyphcade(&[&["report", code, "--format", "json"], files].concat()).json()
}

#[test]
fn every_level_is_marked_as_it_was_scored_and_the_line_stays_short() {
    let folder = Folder::new();
    let words = folder.file("words.txt", "Zoë\nHello, world!\nπ = 3.14\nx\n");
    for game in ["challenge", "bits"] {
        let code = assign(
            &Vec::from_iter((1..=10).map(|level| format!("{game}:{level}"))).join(","),
            &["--words", &words],
        );
        let (mut player, mut scores) = (
            pupil(&code, &"Wolfeschlegelsteinhausen ".repeat(3)[..60]),
            Vec::new(),
        );
        for level in 1..=10 {
            assert!(player.state("hand_in").is_null());
            player.run("click next-task; click start");
            for slip in 0..[0, 1, 4, 40][level % 4] {
                match game {
                    "bits" if slip >= 4 => {}
                    "bits"
                        if player.screen().target("answer").is_none()
                            || player.state("question")["kind"] == "read" =>
                    {
                        _ = player.run("click give-up; click continue")
                    }
                    "bits" => _ = player.run("type 11111111; key Enter; click continue"),
                    _ if level == 10 => {
                        _ = player.run(&format!("key Ctrl+A; type é{slip}; key Enter"))
                    }
                    _ => _ = pair_wrongly(&mut player),
                }
            }
            scores.push(
                if game == "bits" {
                    bits::win(&mut player)
                } else {
                    clear_board(&mut player)
                }
                .state("score"),
            );
        }
        let line = hand_in(&mut player);
        assert!(line.len() <= 1000, "{}", line.len());
        let marked = report(&code, &[&folder.file("lines.txt", line)]);
        assert_eq!(
            Vec::from_iter(
                marked["pupils"][0]["tasks"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|task| task["score"].clone())
            ),
            scores
        );
    }
}

#[test]
fn advice_after_a_task_is_about_mistakes_and_never_sends_the_pupil_elsewhere() {
    let mut player = pupil(&assign("challenge:1,bits:1,challenge:2", &[]), "Ada");
    for _ in 0..2 {
        assert!(!pass_task(&mut player).screen().says("Next time"));
    }
    pair_wrongly(player.run("click next-task; click start"));
    clear_board(&mut player).sees("Next time");
}

#[test]
fn a_name_decides_the_games_and_the_teachers_words_are_in_them() {
    let folder = Folder::new();
    let code = assign(
        "challenge:3,challenge:10,bits:6",
        &["--words", &folder.file("words.txt", "Great Fire")],
    );
    let board = |name| {
        pupil(&code, name)
            .run("click next-task; click start")
            .screen()
            .series("letter-")
    };
    assert_eq!(board("Zoë Hall"), board(" zoe  HALL"));
    assert_ne!(board("Zoë Hall"), board("Bo Hall"));
    assert_eq!(
        pupil(&code, "Bo")
            .run("click task-2; click start")
            .state("codes"),
        json!(b"Great Fire")
    );
    assert_eq!(
        pupil(&code, "Bo")
            .run("click task-3; click start")
            .state("question")["text"],
        "Great Fire"
    );
}

#[test]
fn work_is_continued_in_a_later_run_and_a_task_cannot_be_started_again() {
    let (folder, code) = (Folder::new(), assign("bits:2,challenge:1", &[]));
    let options = || Options::new("shelf").data_dir(folder.path());
    named(options(), &code, "Ada")
        .run("click next-task; click start; click give-up; click continue; type 1");
    assert_eq!(
        named(options(), &code, "Bo")
            .run("click next-task; click start")
            .number("answers"),
        0
    );
    let mut ada = named(options(), &code, "ADA");
    assert_eq!(
        (
            ada.run("click next-task; click start").number("answers"),
            ada.state("text")
        ),
        (1, json!("1"))
    );
    let paused = ada.run("key Escape").screen();
    assert!(paused.target("restart").is_none() && !paused.says("Game number"));
    bits::win(ada.run("click resume; key Backspace"));
    pair_wrongly(ada.run("click next-task; click start"));
    assert_eq!(
        ada.run("click new-game; click next-task; click start")
            .number("mistakes"),
        1
    );
    drop(ada);
    let mut later = Player::with(options());
    later
        .run("click homework")
        .sees("Ada, 1 of 2 tasks finished")
        .run("click continue-homework-1");
    let line = hand_in(pass_task(&mut later));
    later.run(
        "click copy-hand-in; click next-task; key Escape; key Escape; click homework; key Ctrl+V",
    );
    later.sees("That is a hand-in");
    let tasks = report(&code, &[&folder.file("line.txt", line)])["pupils"][0]["tasks"].take();
    assert_eq!([&tasks[0]["stars"], &tasks[1]["stars"]], [2, 2]);
}

#[test]
fn tasks_that_were_done_in_two_windows_are_all_kept() {
    let (folder, code) = (Folder::new(), assign(TASKS, &[]));
    let open = || named(Options::new("shelf").data_dir(folder.path()), &code, "Ada");
    let (mut first, mut second) = (open(), open());
    pass_task(&mut first);
    second.run("click task-2; click start; click give-up");
    drop((first, second));
    let mut later = open();
    assert_eq!(later.number("tasks_finished"), 1);
    assert_eq!(
        later.run("click next-task; click start").number("answers"),
        1
    );
}

#[test]
fn a_link_opens_the_homework_and_the_address_keeps_it() {
    let link = assign(TASKS, &["--address", "https://school.example/games/"]);
    let mut player = Player::new("codes", 1, 1);
    player
        .run(&format!("link {link}.; click confirm"))
        .sees("Type your name first");
    let address = player
        .run("type Ada; key Enter; click next-task")
        .state("link");
    assert_eq!(address, link.replace('#', "?game=shelf#"));
    Player::new("codes", 1, 1)
        .run(&format!("link {}", &link[..60]))
        .sees("cut short");
    for game in ["shelf", "codes", "lab"] {
        let opened = Player::new(game, 1, 1)
            .run(&format!("type Do this: {link}"))
            .state("assignment");
        assert_eq!(opened.is_null(), game == "lab");
    }
}

#[test]
fn the_report_says_who_is_done_stuck_and_missing_and_names_stay_text() {
    let (folder, code) = (Folder::new(), assign(TASKS, &[]));
    let [done, stuck, unfinished] = three_hand_ins(&code, ODD_NAME);
    let edited =
        hand_in(pass_task(pass_task(&mut pupil(&code, "Sam Lee")))).replacen("Lee-", "Lee-1", 1);
    let chat = folder.file(
        "chat.txt",
        format!("[9:01] Ada: {done}\n[9:02] Sam: {edited}\n[9:03] Kwame: sorry {unfinished}"),
    );
    let mut form = rust_xlsxwriter::Workbook::new();
    form.add_worksheet().write(3, 2, &stuck).unwrap();
    let form = folder.file("form.xlsx", form.save_to_buffer().unwrap());
    let class = folder.file(
        "9B.csv",
        "Surname,First name,SEN\nLovelace,Ada,secret\nLee,Sam,\nMensah,Kwame,\n",
    );
    let files = [chat.as_str(), &form, "--class", &class];
    let marked = report(&code, &files);
    let pupils = Vec::from_iter(marked["pupils"].as_array().unwrap().iter().map(|pupil| {
        format!(
            "{} {}",
            pupil["name"].as_str().unwrap(),
            pupil["status"].as_str().unwrap()
        )
    }));
    assert_eq!(
        pupils,
        [
            "=Zoë, \"O’Brien\" stuck",
            "Ada Lovelace done",
            "Kwame Mensah unfinished"
        ]
    );
    assert_eq!(
        (&marked["missing"], &marked["pupils"][0]["mistakes"]),
        (&json!(["Sam Lee"]), &json!({"wrong-case": 5}))
    );
    assert_eq!(
        (
            &marked["rejected"][0]["name"],
            &marked["rejected"][0]["line"]
        ),
        (&json!("Sam Lee"), &json!(2))
    );
    let pdf = folder.join("report.pdf");
    let csv = glyphcade(
        &[
            &["report", &code, "--format", "csv", "--pdf", &pdf],
            &files[..],
        ]
        .concat(),
    );
    assert!(
        csv.out.contains("\r\n\"'=Zoë, \"\"O’Brien\"\"\",Stuck,2,")
            && csv.err.contains("score has been changed")
            && !csv.out.contains("secret")
    );
    assert!(std::fs::read(&pdf).unwrap().starts_with(b"%PDF"));
    assert!(
        glyphcade(&["report", &code, &form])
            .out
            .contains("Stuck on Bits & Bytes 4.")
    );
    glyphcade(&["report", &code, &chat, "--pdf", &chat]).refused("being read");
}

#[test]
fn what_cannot_be_set_or_read_is_refused_with_its_cause() {
    let folder = Folder::new();
    let assigning =
        |more: &[&str]| glyphcade(&[&["assign", "--title", "T", "--task"], more].concat());
    assigning(&["cafe:1"]).refused("challenge and bits");
    assigning(&["bits:11"]).refused("levels 1 to 10");
    assigning(&["bits"]).refused("as in bits:3");
    assigning(&["bits:1"; 11]).refused("up to 10 tasks");
    assigning(&["bits:1", "--words", &folder.file("w.txt", "x".repeat(25))]).refused("up to 24");
    glyphcade(&["report", "hello", "-"]).refused("not an assignment");
    glyphcade(&[
        "headless",
        "shelf",
        "--assignment",
        &assign(TASKS, &[])[..20],
    ])
    .refused("cut short");
    glyphcade(&[
        "report",
        &assign(TASKS, &[]),
        &folder.file("many.txt", "GCH1-x-STOP\n".repeat(10_001)),
    ])
    .refused("limit of 10000");
}

#[test]
fn the_qr_code_holds_the_link() {
    let folder = Folder::new();
    let words = folder.file(
        "w.txt",
        String::from_iter((0..50).map(|number| format!("{number} is a number\n"))),
    );
    let link = assign(
        TASKS,
        &[
            "--words",
            &words,
            "--address",
            "school.example",
            "--qr",
            &folder.join("qr.png"),
        ],
    );
    assert_eq!(
        scanned(&image::open(folder.join("qr.png")).unwrap().into_luma8()),
        link
    );
}

pub fn scanned(picture: &image::GrayImage) -> String {
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(
        picture.width() as usize,
        picture.height() as usize,
        |x, y| picture.get_pixel(x as u32, y as u32).0[0],
    );
    picture.detect_grids()[0].decode().unwrap().1
}

/// The fixture is as it was released, and is not to be made again.
#[test]
fn released_assignments_hand_ins_and_saves_still_open() {
    let lines = fixture("homework-v1/hand-ins.txt");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(fixture("homework-v1/marks.json")).unwrap()).unwrap();
    for (code, expected) in expected.as_object().unwrap() {
        let marked = report(code, &[lines.to_str().unwrap()]);
        let pupils = marked["pupils"]
            .as_array()
            .unwrap()
            .iter()
            .map(|pupil| json!([pupil["name"], pupil["tasks"]]));
        assert_eq!(&Value::from_iter(pupils), expected);
    }
    let folder = Folder::new();
    std::fs::create_dir(folder.join("saves")).unwrap();
    for save in std::fs::read_dir(fixture("homework-v1/saves"))
        .unwrap()
        .map(Result::unwrap)
    {
        std::fs::copy(
            save.path(),
            folder.join(&format!("saves/{}", save.file_name().display())),
        )
        .unwrap();
    }
    let mut player = Player::with(Options::new("shelf").data_dir(folder.path()));
    assert_eq!(
        player
            .run("click homework; click continue-homework-1; click next-task; click start")
            .number("answers"),
        2
    );
    assert_eq!(
        player
            .run("key Escape; click all-games; click carry-on-bits")
            .number("answers"),
        1
    );
    assert_eq!(
        player
            .run("key Escape; click all-games; click carry-on-classes")
            .state("pupils")
            .as_array()
            .unwrap()
            .len(),
        3
    );
}

#[test]
fn golden_images() {
    // The code for challenge:2,bits:4,bits:6 is written out, because a test under qemu cannot start `assign`.
    let code = "GCA1-9ZCz8WuDEy4jULWiZE2qRoVTfGyewEi7Hv4Gp2-STOP";
    let mut player = Player::with(Options::new("shelf").assignment(code));
    player
        .run("type Ada Lovelace")
        .looks_like("homework-name")
        .run("key Enter");
    pass_task(&mut player)
        .run("move -1 -1")
        .looks_like("homework-results");
    player
        .run("click next-task; click start; click give-up; key Escape; click my-tasks; move -1 -1")
        .looks_like("homework-tasks");
    player
        .run("click hand-in; move -1 -1")
        .looks_like("homework-hand-in");
}

/// With the longest title and name, and the most tasks.
pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let long = "Wolfeschlegelsteinhausen ".repeat(4);
    let tasks =
        "challenge:10,bits:7,bits:8,bits:4,bits:6,bits:5,bits:3,bits:2,challenge:5,challenge:8";
    let code = glyphcade(&["assign", "--title", &long, "--seed", "1", "--task", tasks]).out;
    let mut player = Player::new("shelf", 1, 1);
    prepare(&mut player);
    inspect(player.run("click homework")).run(&format!("type {}", code.trim()));
    inspect(
        inspect(player.run(&format!("type {}; key Enter", &long[..60]))).run("click next-task"),
    );
    inspect(inspect(player.run("click start; type x; key Enter")).run("click match"));
    inspect(inspect(player.run("click next-task")).run("click start; key Escape"));
    inspect(player.run("click my-tasks; click hand-in"));
    inspect(player.run("click back; click change-name"));
    inspect(player.run("click back; click homework; click delete-homework-1"));
}

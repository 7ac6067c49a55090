//! The built program: its arguments, scripts, output and exit codes.

use crate::program::{Folder, command, glyphcade, with_input};
use std::io::{BufRead, BufReader, Write};

#[test]
fn headless_dumps_and_shoots() {
    let folder = Folder::new();
    let shot = format!("shot {}", folder.join("a frame.png"));
    let run = glyphcade(&[
        "headless",
        "codes",
        "--seed",
        "7",
        "-e",
        "click start",
        "-e",
        "wait 5",
        "-e",
        &shot,
        "-e",
        "dump",
    ]);
    let dump = run.json();
    assert!(
        run.code == 0
            && dump["game"] == "codes"
            && dump["tick"] == 5
            && dump["state"]["phase"] == "playing"
    );
    assert_eq!(
        image::image_dimensions(folder.join("a frame.png")).unwrap(),
        (800, 600)
    );
}

#[test]
fn without_a_seed_each_run_draws_one_and_shows_it() {
    let runs = [(); 3].map(|()| glyphcade(&["headless", "codes", "-e", "dump"]));
    assert!(runs.iter().all(|run| {
        run.out
            .contains(&format!("Game number {}", run.json()["state"]["seed"]))
    }));
    assert!(runs.iter().any(|run| run.out != runs[0].out));
}

#[test]
fn a_program_can_play_through_standard_input() {
    let mut child = command(&["headless", "codes", "--script", "-"])
        .spawn()
        .unwrap();
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for (steps, phase) in [
        ("# hello\n\ndump", "ready"),
        ("click start\ndump", "playing"),
        ("click exit\ndump", "exiting"),
    ] {
        writeln!(input, "{steps}").unwrap();
        assert!(output.next().unwrap().unwrap().contains(phase));
    }
    writeln!(input, "wait 60").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_script_saved_by_any_editor_runs() {
    let folder = Folder::new();
    let utf16: Vec<u8> = "\u{FEFF}click start\r\ndump\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        utf16,
        b"\xEF\xBB\xBFclick start\r\ndump".to_vec(),
        b"# caf\xE9\rclick start\rdump\r".to_vec(),
    ] {
        let run = glyphcade(&[
            "headless",
            "codes",
            "--script",
            &folder.file("steps.txt", bytes),
        ]);
        assert_eq!(run.json()["state"]["phase"], "playing");
    }
}

#[test]
fn standard_input_takes_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let piped =
            |lines: &[&str]| with_input(&["headless", "codes", "--script", "-"], &lines.join(end));
        assert_eq!(
            piped(&["# note", "click start", "dump"]).json()["state"]["phase"],
            "playing"
        );
        piped(&["click start", "", "jump"]).refused("line 3");
    }
}

#[test]
fn bad_input_exits_2_and_names_its_cause() {
    let folder = Folder::new();
    let script = folder.file("steps.txt", "dump\n\nfly away\n");
    glyphcade(&["headless", "codes", "--script", &script])
        .refused("steps.txt, line 3: \"fly\" is not a step");
    glyphcade(&["headless", "codes", "--script", &folder.join("absent")]).refused("absent");
    glyphcade(&["headless", "codes", "-e", "click match"]).refused("there are: start, new-game");
    glyphcade(&["headless", "codes", "-e", &format!("shot {script}/x.png")])
        .refused("cannot write");
    glyphcade(&["headless", "chess"]).refused("no game \"chess\"");
    glyphcade(&["headless", "codes", "--level", "4"]).refused("levels 1 to 3");
    glyphcade(&["headless", "codes", "--roster", &script]).refused("--roster belongs to seating");
    with_input(
        &["headless", "codes", "--script", "-"],
        "dump\nkey \u{1B}[2J",
    )
    .refused("line 2: \"\\u{1b}[2J\" is not a key");
}

#[test]
fn scripts_past_a_limit_are_refused() {
    let folder = Folder::new();
    glyphcade(&["headless", "codes", "-e", "wait 99999999999"]).refused("limit of 1000000");
    glyphcade(&[
        "headless",
        "codes",
        "--script",
        &folder.file("long", "\n".repeat(5_000_001)),
    ])
    .refused("limit of 5000000 lines");
    with_input(
        &["headless", "codes", "--script", "-"],
        &"x".repeat(100_000),
    )
    .refused("limit of 4096 bytes");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_there_is_one_plain_message() {
    let run = glyphcade(&["--data-dir", Folder::new().path()]);
    run.refused("glyphcade headless");
    assert_eq!(run.err.lines().count(), 1);
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let mut child = command(&["headless", "codes", "--script", "-"])
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"dump\ndump\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_fonts_licences_can_be_printed() {
    let run = glyphcade(&["licences"]);
    assert_eq!(
        run.out
            .lines()
            .filter(|line| line.starts_with("======== "))
            .count(),
        25
    );
    assert!(run.out.contains("SIL OPEN FONT LICENSE") && run.out.contains("Apache License"));
}

#[test]
fn stats_keep_saved_text_as_text_and_report_damage() {
    let folder = Folder::new();
    let stats =
        |format: &str| glyphcade(&["stats", "--format", format, "--data-dir", folder.path()]);
    assert_eq!(
        (stats("json").out.as_str(), stats("text").out.as_str()),
        ("{\"results\":[]}\n", "No results yet.\n")
    );
    let line = r#"{"game":"=1+1\u001b[2J","level":1,"seed":7,"score":4,"won":true,"pace":"normal","time":"t","details":{"lag":-2}}"#;
    folder.file("results.jsonl", format!("{line}\nbroken\n"));
    assert!(
        stats("csv")
            .out
            .ends_with("known,met,lag\r\n'=1+1\\u{1b}[2J,1,7,4,true,normal,t,1,,,,,,,-2\r\n")
    );
    let text = stats("text");
    assert!(text.code == 0 && !text.out.contains('\u{1B}') && text.err.contains("from line 2"));
    folder.file("results.jsonl", "{\"version\":9}\n");
    stats("json").refused("newer version");
}

#[test]
fn no_output_replaces_an_input_or_a_file_of_another_kind() {
    let folder = Folder::new();
    let staff = folder.file("staff.csv", "Name,Years\nAl,1\n");
    let picture = folder.join("mine.png");
    image::RgbImage::new(9, 9).save(&picture).unwrap();
    let alias = folder.join("alias.png");
    std::fs::hard_link(&picture, &alias).unwrap();
    let contents = || [&staff, &picture].map(|file| std::fs::read(file).unwrap());
    let before = contents();

    glyphcade(&["--record", &staff, "--data-dir", folder.path()]).refused("not a script");
    glyphcade(&[
        "--record",
        &picture,
        "--image",
        &picture,
        "--data-dir",
        folder.path(),
    ])
    .refused("being read");
    glyphcade(&["seat", "--png", &staff]).refused("not a PNG");
    glyphcade(&["headless", "codes", "-e", &format!("shot {staff}")]).refused("not a PNG");
    let shot = format!("shot {alias}");
    glyphcade(&["headless", "puzzle", "--image", &picture, "-e", &shot]).refused("being read");
    glyphcade(&[
        "headless",
        "puzzle",
        "-e",
        &format!("drop {picture}"),
        "-e",
        &shot,
    ])
    .refused("being read");
    assert!(contents() == before);

    let again = format!("shot {}", folder.file("empty", ""));
    assert_eq!(
        glyphcade(&["headless", "codes", "-e", &again, "-e", &again]).code,
        0
    );
}

#[test]
fn close_ends_the_script() {
    let run = glyphcade(&["headless", "codes", "-e", "close", "-e", "dump"]);
    assert!(run.code == 0 && run.out.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_stale_wayland_display_is_named() {
    let folder = Folder::new();
    let mut program = command(&["--data-dir", folder.path()]);
    let output = program
        .env("WAYLAND_DISPLAY", "gone-0")
        .env("XDG_RUNTIME_DIR", folder.path())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("WAYLAND_DISPLAY=gone-0")
    );
}

//! The real window with other keyboards, the clipboard, and from one run to the next.

use super::{Desktop, eventually};
use crate::carry_on::save_files;
use crate::player::Player;
use crate::program::Folder;
use std::io::Write;
use std::process::{Command, Stdio};

/// A puzzle at a relaxed pace, so that no clock runs, with its tiles shuffled.
fn sliding(layout: &[&str]) -> (Desktop, Player) {
    let desktop = Desktop::with_layout(layout, &["puzzle", "--seed", "1"], &[]);
    let mut twin = Player::new("puzzle", 1, 1);
    for name in ["settings", "relaxed-pace", "back", "start", "continue"] {
        desktop.click_both(&mut twin, name);
    }
    desktop.shows(&mut twin);
    (desktop, twin)
}

#[test]
#[ignore = "needs Xvfb"]
fn words_chords_and_escape_follow_the_layout_and_steering_stays_by_position() {
    // Keys are given by their X11 codes: 25 is W's place, 38 A's, 43 H's, 44 J's and 52 Z's.
    let dvorak = (
        &["us", "-variant", "dvorak", "-option", "caps:swapescape"][..],
        "44",
        "61",
        "66",
    );
    let french = (&["fr"][..], "43", "25", "Escape");
    let russian = (&["ru"][..], "43", "52", "Escape");
    for (layout, hint, undo, escape) in [dvorak, french, russian] {
        let (desktop, mut twin) = sliding(layout);
        desktop.xdotool(&format!(
            "key 25 key 38 key 39 key 40 keydown 37 key {undo} keyup 37 key {hint}"
        ));
        desktop.shows(twin.run("key W; key A; key S; key D; key Ctrl+Z; key H; wait 60"));
        desktop.xdotool(&format!("key {escape}"));
        desktop.shows(twin.run("key Escape"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_are_named_by_the_layout_before_any_is_pressed() {
    let desktop = Desktop::with_layout(&["fr"], &["shelf"], &[]);
    let mut twin = Player::new("shelf", 1, 1);
    desktop.click_both(twin.run("layout W=Z A=Q"), "settings");
    desktop.shows(&mut twin);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_works_and_a_held_key_repeats_in_a_menu() {
    let (desktop, mut twin) = sliding(&["us"]);
    desktop.xdotool("key 80 key 83 key 88 key 85");
    desktop.shows(twin.run("key Up; key Left; key Down; key Right; wait 60"));
    desktop.xdotool("key Escape keydown Down");
    desktop.shows(twin.run("key Escape").run(&"key Down;".repeat(9)));
    desktop.xdotool("keyup Down key Up key KP_Enter");
    desktop.click_both(twin.run("key Up; key Enter"), "bind-action");
    desktop.xdotool("key Num_Lock key 87");
    desktop.shows(twin.run("key 1"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_field_takes_dead_keys_and_the_clipboard_and_a_recording_holds_both() {
    let folder = Folder::new();
    let script = folder.join("run.txt");
    let arguments = ["cafe", "--seed", "1", "--record", &script];
    let mut desktop = Desktop::with_layout(&["de"], &arguments, &[("LANG", "C.UTF-8")]);
    let xclip = |mode: &str| {
        let mut xclip = Command::new("xclip");
        xclip
            .args([mode, "-selection", "clipboard"])
            .env("DISPLAY", &desktop.display);
        xclip
    };
    let mut twin = Player::new("cafe", 1, 1);
    // The card names a key that a German keyboard prints differently.
    desktop.shows(twin.run("layout Y=Z Z=Y"));
    desktop.click_both(&mut twin, "enter-seed");
    desktop.shows(&mut twin);
    desktop.xdotool("key 21 key e key 47 key space key 7 key shift+Home key ctrl+c");
    desktop.shows(twin.run("type éö 7; key Shift+Home"));
    eventually("the text is on the clipboard", || {
        xclip("-o").output().unwrap().stdout == "éö 7".as_bytes()
    });

    // With -quiet it stays in the foreground, where it can be stopped.
    let owner = xclip("-quiet")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
    let mut owner = super::Owned(owner.unwrap());
    owner
        .0
        .stdin
        .take()
        .unwrap()
        .write_all(b"seed 4711 level 3\n")
        .unwrap();
    eventually("the clipboard changes hands", || {
        xclip("-o").output().unwrap().stdout.starts_with(b"seed")
    });
    desktop.xdotool("key ctrl+v key Return");
    desktop.shows(twin.run("type seed 4711 level 3; key Enter"));
    desktop.xdotool("key ctrl+q");
    assert_eq!(desktop.exit_code(), Some(0));

    let mut replay = Player::new("cafe", 1, 1);
    std::fs::read_to_string(&script)
        .unwrap()
        .lines()
        .for_each(|line| _ = replay.session.run(line).unwrap());
    assert_eq!((replay.number("seed"), replay.number("level")), (4711, 3));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_is_remembered_and_a_killed_game_is_carried_on() {
    let mut desktop = Desktop::open(&["--seed", "12"], &[]);
    let mut twin = Player::new("codes", 12, 1);
    desktop.shows(&mut twin);
    desktop.click_both(&mut twin, "start");
    desktop.click_both(&mut twin, "match");
    eventually("the move is saved", || {
        let is_matched = |file| {
            std::fs::read_to_string(file)
                .unwrap()
                .contains("\"is_matched\":true")
        };
        save_files(&desktop.data, "jsonl").iter().any(is_matched)
    });
    desktop.game.0.kill().unwrap();

    desktop.reopen(&[]);
    desktop.click((444, 431));
    desktop.shows(twin.run("move 444 431"));
    desktop.resize(1000, 700);
    desktop.xdotool("key ctrl+q");
    desktop.reopen(&[]);
    assert!(
        desktop
            .xdotool("getwindowgeometry WINDOW")
            .contains("1000x700")
    );
    desktop.xdotool("key F11 key ctrl+q");
    desktop.exit_code();
    assert!(
        std::fs::read_to_string(desktop.data.join("window.toml"))
            .unwrap()
            .contains("full_screen = true")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_wayland_display_gives_way_to_x11_and_auto_passes_over_an_emulated_card() {
    let desktop = Desktop::open(&["--seed", "12"], &[("WAYLAND_DISPLAY", "gone-0")]);
    desktop.shows(&mut Player::new("codes", 12, 1));
    let tasks = std::fs::read_dir(format!("/proc/{}/task", desktop.game.0.id())).unwrap();
    let mut names =
        tasks.filter_map(|task| std::fs::read_to_string(task.ok()?.path().join("comm")).ok());
    assert!(!names.any(|name| name.starts_with("llvmpipe")));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_failure_inside_wgpu_falls_back_to_software_with_the_game_intact() {
    let desktop = Desktop::open(&["--seed", "12", "--presenter", "pixels"], &[]);
    let mut twin = Player::new("codes", 12, 1);
    desktop.click_both(&mut twin, "start");
    desktop.shows(&mut twin);
    // No adapter has textures this wide.
    desktop.xdotool("mousemove 1900 1400 windowsize --sync WINDOW 20000 100 sleep 2");
    desktop.resize(800, 600);
    desktop.click_both(&mut twin, "match");
    desktop.shows(&mut twin);
}

#[test]
#[ignore = "needs Xvfb"]
fn open_takes_the_picture_that_the_dialog_names() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let picture = folder.join("sky.png");
    image::RgbImage::from_pixel(90, 60, image::Rgb([90, 160, 250]))
        .save(&picture)
        .unwrap();
    let zenity = folder.file("zenity", format!("#!/bin/sh\necho '{picture}'\n"));
    std::fs::set_permissions(zenity, std::fs::Permissions::from_mode(0o755)).unwrap();
    let no_portal = format!("unix:path={}", folder.join("no-bus"));
    let environment = [
        ("PATH", folder.path()),
        ("DBUS_SESSION_BUS_ADDRESS", &no_portal),
    ];
    let desktop = Desktop::open(&["puzzle", "--seed", "1"], &environment);
    let mut twin = Player::new("puzzle", 1, 1);
    desktop.click_both(&mut twin, "open");
    desktop.shows(twin.run(&format!("drop {picture}")));
}

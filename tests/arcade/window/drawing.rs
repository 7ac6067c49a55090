//! What the window shows, at any size and on either system, and that it sleeps and replays.

use super::{Desktop, PRESENTERS, System, eventually};
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use std::time::Duration;

/// A window on each system with each presenter, showing Char & Codes.
fn every_way() -> impl Iterator<Item = (Desktop, Player)> {
    let ways = [System::X11, System::Wayland]
        .into_iter()
        .flat_map(|system| PRESENTERS.map(|presenter| (system, presenter)));
    ways.map(|(system, presenter)| {
        (
            Desktop::on(system, &["--seed", "12", "--presenter", presenter]),
            Player::new("codes", 12, 1),
        )
    })
}
#[test]
#[ignore = "needs Xvfb"]
fn a_game_clicked_through_equals_the_headless_frames_and_exit_ends_it() {
    for (mut desktop, mut twin) in every_way() {
        desktop.shows(&mut twin);
        assert!(
            desktop.compositor.is_some() || desktop.xdotool("getwindowname WINDOW") == "Glyphcade"
        );
        desktop.plays_as(&mut twin);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_land_in_a_window_of_another_shape_and_not_in_its_bars() {
    for (desktop, mut twin) in every_way() {
        desktop.shows(&mut twin);
        desktop.resize(1600, 900);
        desktop.click((100, 20));
        desktop.resize(400, 900);
        desktop.click((200, 150));
        desktop.xdotool("mousemove 1900 1400");
        desktop.resize(800, 600);
        desktop.shows(&mut twin);

        desktop.resize(400, 900);
        desktop.click((200, 310));
        desktop.resize(1600, 900);
        let (x, y) = twin
            .run("click start")
            .screen()
            .target("match")
            .unwrap()
            .centre();
        desktop.click((200 + x * 3 / 2, y * 3 / 2));
        desktop.resize(800, 600);
        // Weston keeps its pointer inside a window that shrinks, so it is given a known place.
        desktop.xdotool("mousemove --window WINDOW 760 60");
        desktop.shows(twin.run("click match; move 760 60"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn it_survives_a_hundred_quick_resizes_and_being_hidden() {
    for (desktop, mut twin) in every_way() {
        desktop.shows(&mut twin);
        for step in 0..100 {
            desktop.xdotool(&format!(
                "windowsize WINDOW {} {}",
                1 + step * 397 % 1500,
                1 + step * 211 % 1100
            ));
        }
        desktop.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
        desktop.resize(800, 600);
        desktop.click_both(&mut twin, "start");
        desktop.shows(&mut twin);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_dense_screen_it_opens_twice_as_large_and_sharp() {
    for presenter in PRESENTERS {
        let desktop = Desktop::open(
            &["--seed", "12", "--presenter", presenter],
            &[("WINIT_X11_SCALE_FACTOR", "2")],
        );
        desktop.click((800, 40));
        let frame = Player::new("codes", 12, 1).run("click 400 20").pixels();
        let doubled: Vec<u8> = (0..1600 * 1200)
            .flat_map(|at| &frame[(at / 3200 * 800 + at % 1600 / 2) * 4..][..4])
            .copied()
            .collect();
        eventually("each pixel is doubled", || {
            desktop.screenshot().1 == doubled
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_graphics_adapter_it_falls_back_by_itself() {
    let no_drivers = [
        ("VK_ICD_FILENAMES", "none"),
        ("VK_DRIVER_FILES", "none"),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "none"),
    ];
    Desktop::open(&["--seed", "12"], &no_drivers).shows(&mut Player::new("codes", 12, 1));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_window_never_wakes() {
    idles(System::X11);
    idles(System::Wayland);
}

fn idles(system: System) {
    let desktop = Desktop::on(system, &["--seed", "12", "--presenter", "software"]);
    desktop.shows(&mut Player::new("codes", 12, 1));
    let wakes = || {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", desktop.game.0.id())).unwrap();
        status
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .collect::<String>()
    };
    eventually("two seconds pass without the process running", || {
        let before = wakes();
        std::thread::sleep(Duration::from_secs(2));
        wakes() == before
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recorded_run_replays_to_the_same_frame() {
    replays(System::X11);
    replays(System::Wayland);
}

fn replays(system: System) {
    let folder = Folder::new();
    let (script, shot) = (folder.join("run.txt"), folder.join("end.png"));
    let desktop = Desktop::on(
        system,
        &["runner", "--presenter", "software", "--record", &script],
    );
    desktop.xdotool(
        "sleep 1 key Return sleep 3 key Left sleep 0.4 key space sleep 0.7 key d key d sleep 0.3 key Escape sleep 0.5",
    );
    desktop.xdotool("key Escape sleep 0.5 key space");
    // The run ends by itself, on a results screen that stands still and whose figures depend on every tick.
    let replayed = || {
        let recorded = std::fs::read_to_string(&script).unwrap();
        let mut words: Vec<&str> = recorded
            .lines()
            .next()
            .unwrap()
            .split(' ')
            .skip(2)
            .collect();
        let copy = folder.file("copy.txt", format!("{recorded}shot {shot}\ndump\n"));
        assert_eq!(words.pop(), Some(script.as_str()));
        words.push(&copy);
        glyphcade(&words).json()["state"]["phase"] == "lost"
    };
    eventually("the run ends", || {
        std::thread::sleep(Duration::from_secs(1));
        replayed()
    });
    let frame = image::open(&shot).unwrap().into_rgba8().into_raw();
    eventually("the window equals the replay", || {
        desktop.screenshot().1 == frame
    });
}

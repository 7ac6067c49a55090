//! The real window, under a private Xvfb and driven by xdotool. `.ci/run` installs those and runs these.
//! For Wayland, Weston runs inside Xvfb and gives the game the whole of its own window.

use crate::player::Player;
use crate::program::{Folder, command, glyphcade};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

mod everyday;
mod senses;
mod sway;
mod wine;

const PRESENTERS: [&str; 2] = ["pixels", "software"];

#[derive(Clone, Copy, PartialEq)]
enum System {
    X11,
    Wayland,
}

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

/// A process that is stopped when the test ends, however it ends.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    game: Owned,
    compositor: Option<Owned>,
    _server: Owned,
    display: String,
    window: String,
    data: Folder,
}

#[track_caller]
fn eventually(what: &str, mut check: impl FnMut() -> bool) {
    let mut tries = (0..600).map(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(tries.any(|()| check()), "never happened: {what}");
}

fn launch(display: &str, data: &Folder, arguments: &[&str], environment: &[(&str, &str)]) -> Owned {
    let mut game = command(arguments);
    game.args(["--data-dir", data.path()])
        .env("DISPLAY", display)
        .env("XDG_RUNTIME_DIR", data.path());
    Owned(
        game.envs(environment.iter().copied())
            .stderr(Stdio::inherit())
            .spawn()
            .unwrap(),
    )
}

impl Desktop {
    fn open(arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        Self::with_layout(&["us"], arguments, environment)
    }

    fn on(system: System, arguments: &[&str]) -> Self {
        if system == System::X11 {
            return Self::open(arguments, &[]);
        }
        let (server, display) = Self::serve(&["us"]);
        let data = Folder::new();
        let mut weston = Command::new("weston");
        weston.args([
            "--backend=x11-backend.so",
            "--shell=kiosk-shell.so",
            "--no-config",
            "--socket=weston",
        ]);
        weston.args(["--width=800", "--height=600", "--idle-time=0"]);
        weston
            .env("DISPLAY", &display)
            .env("XDG_RUNTIME_DIR", data.path())
            .env_remove("WAYLAND_DISPLAY");
        let weston = Owned(
            weston
                .stderr(Stdio::null())
                .spawn()
                .expect("Weston is installed"),
        );
        eventually("Weston listens", || {
            std::fs::exists(data.join("weston")).unwrap()
        });
        // With no cursor theme, Weston draws no pointer over the frame.
        let game = launch(
            "",
            &data,
            arguments,
            &[("WAYLAND_DISPLAY", "weston"), ("XCURSOR_PATH", data.path())],
        );
        let mut desktop = Self {
            game,
            compositor: Some(weston),
            _server: server,
            display,
            window: String::new(),
            data,
        };
        desktop.find_window();
        desktop
    }

    /// Starts an X server, and returns its display. `layout` is what `setxkbmap` is told.
    fn serve(layout: &[&str]) -> (Owned, String) {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1920x1440x24",
            "-dpi",
            "96",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Owned(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let set_layout = Command::new("setxkbmap")
            .args(layout)
            .env("DISPLAY", &display)
            .status();
        assert!(set_layout.expect("setxkbmap is installed").success());
        (server, display)
    }

    fn with_layout(layout: &[&str], arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        let (server, display) = Self::serve(layout);
        let data = Folder::new();
        let game = launch(&display, &data, arguments, environment);
        let mut desktop = Self {
            game,
            compositor: None,
            _server: server,
            display,
            window: String::new(),
            data,
        };
        desktop.find_window();
        desktop
    }

    /// Starts the program again on the same display and data, once it has ended.
    fn reopen(&mut self, arguments: &[&str]) {
        self.exit_code();
        self.game = launch(&self.display, &self.data, arguments, &[]);
        self.find_window();
    }

    fn find_window(&mut self) {
        eventually("the window opens", || {
            let class = if self.compositor.is_some() {
                "weston"
            } else {
                "glyphcade"
            };
            self.window = self.xdotool(&format!("search --onlyvisible --class {class}"));
            !self.window.is_empty()
        });
        // With no window manager, keys arrive only once the focus is given by hand.
        self.xdotool("mousemove 1900 1400 windowfocus --sync WINDOW");
    }

    fn xdotool(&self, words: &str) -> String {
        let words = words.replace("WINDOW", &self.window);
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.expect("xdotool is installed").stdout)
            .unwrap()
            .trim()
            .to_owned()
    }

    fn click(&self, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1"));
    }

    /// The window's width and its pixels as RGBA.
    fn screenshot(&self) -> (usize, Vec<u8>) {
        let dump = Command::new("xwd")
            .args(["-silent", "-nobdrs", "-id", &self.window])
            .env("DISPLAY", &self.display)
            .output();
        let dump = dump.expect("xwd is installed").stdout;
        let field =
            |index: usize| u32::from_be_bytes(dump[index * 4..][..4].try_into().unwrap()) as usize;
        let (header, width, row_bytes, colours) = (field(0), field(4), field(12), field(19));
        let pixels = dump[header + colours * 12..]
            .chunks(row_bytes)
            .flat_map(|row| row.chunks(field(11) / 8).take(width));
        (
            width,
            pixels
                .flat_map(|bgr| [bgr[2], bgr[1], bgr[0], 255])
                .collect(),
        )
    }

    #[track_caller]
    fn shows(&self, player: &mut Player) {
        let expected = player.pixels();
        eventually("the window equals the headless frame", || {
            self.screenshot().1 == expected
        });
    }

    fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowsize --sync WINDOW {width} {height}"));
        eventually("the picture is centred in the new size", || {
            let (shown_width, pixels) = self.screenshot();
            let is_black = |x: usize, y: usize| pixels[(y * width + x) * 4..][..3] == [0; 3];
            // A compositor centres the old picture meanwhile, so its very corners are looked at.
            let left = width.saturating_sub(height * 4 / 3) / 2;
            let top = height.saturating_sub(width * 3 / 4) / 2;
            let has_bars = (left, top) != (0, 0);
            shown_width == width
                && pixels.len() == width * height * 4
                && is_black(left.saturating_sub(2), top.saturating_sub(2)) == has_bars
                && is_black(width - 1, height - 1) == has_bars
                && !is_black(left + 2, top + 2)
                && !is_black(width - left - 3, height - top - 3)
        });
    }

    /// Clicks a target in the window, and the same pixel in the headless twin.
    fn click_both(&self, twin: &mut Player, name: &str) {
        // The window has no sound server, and its settings say so.
        twin.run("speaker missing");
        let (x, y) = twin.screen().target(name).unwrap().centre();
        self.click((x, y));
        twin.run(&format!("click {x} {y}"));
    }

    /// Plays Char & Codes by mouse and keys beside its twin, and leaves by Exit.
    fn plays_as(&mut self, twin: &mut Player) {
        self.shows(twin);
        for name in ["start", "match", "new-game"] {
            self.click_both(twin, name);
            self.shows(twin);
        }
        self.xdotool("key Tab key Tab key shift+Tab key Caps_Lock key w key Caps_Lock");
        self.shows(twin.run("key Tab; key Tab; key BackTab; key W"));
        self.click_both(twin, "exit");
        assert_eq!(self.exit_code(), Some(0));
    }

    fn exit_code(&mut self) -> Option<i32> {
        eventually("the program ends", || {
            self.game.0.try_wait().unwrap().is_some()
        });
        self.game.0.wait().unwrap().code()
    }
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

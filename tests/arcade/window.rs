//! The real window, under a private Xvfb and driven by xdotool. `.ci/run` installs those and runs these.
//! For Wayland, Weston runs inside Xvfb and gives the game the whole of its own window.

use crate::player::Player;
use crate::program::{Folder, command};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

mod drawing;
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

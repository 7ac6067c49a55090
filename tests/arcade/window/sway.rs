//! The clipboard under sway, which has no X server for the game to fall back on.

use super::{Desktop, Owned, eventually, launch};
use crate::player::Player;
use crate::program::Folder;
use std::process::{Command, Stdio};

const SOCKET: &str = "wayland-1";

fn under_sway(arguments: &[&str]) -> Desktop {
    let (server, display) = Desktop::serve(&["us"]);
    let data = Folder::new();
    let config =
        "xwayland disable\ndefault_border none\nswaybg_command -\noutput * resolution 800x600\n";
    std::fs::write(data.join("sway"), config).unwrap();
    // sway runs only as an ordinary user.
    let mut sway = Command::new("unshare");
    sway.args([
        "--map-user=1000",
        "--map-group=1000",
        "sway",
        "--config",
        &data.join("sway"),
    ])
    .envs([("DISPLAY", &*display), ("XDG_RUNTIME_DIR", data.path())])
    .envs([("WLR_BACKENDS", "x11"), ("WLR_RENDERER", "pixman")])
    .env_remove("WAYLAND_DISPLAY");
    let sway = Owned(
        sway.stderr(Stdio::null())
            .spawn()
            .expect("sway is installed"),
    );
    eventually("sway listens", || {
        std::fs::exists(data.join(SOCKET)).unwrap()
    });
    let mut desktop = Desktop {
        game: launch("", &data, arguments, &[("WAYLAND_DISPLAY", SOCKET)]),
        compositor: Some(sway),
        _server: server,
        display,
        window: String::new(),
        data,
    };
    // Its window has no name. Neither has the root, which is listed first.
    eventually("sway's window opens", || {
        let found = desktop.xdotool("search --onlyvisible --name ^$");
        desktop.window = found.lines().nth(1).unwrap_or_default().to_owned();
        !desktop.window.is_empty()
    });
    desktop.xdotool("mousemove 1900 1400 windowfocus --sync WINDOW");
    desktop
}

#[test]
#[ignore = "needs Xvfb and sway"]
fn paste_and_copy_reach_other_wayland_programs_and_no_screen_asks_for_a_drop() {
    let desktop = under_sway(&["puzzle", "--seed", "1", "--presenter", "software"]);
    let tool = |name: &str| {
        let mut tool = Command::new(name);
        tool.envs([
            ("XDG_RUNTIME_DIR", desktop.data.path()),
            ("WAYLAND_DISPLAY", SOCKET),
        ]);
        tool
    };
    let holds = |text: &str| {
        eventually("the text is on the clipboard", || {
            tool("wl-paste").arg("-n").output().unwrap().stdout == text.as_bytes()
        });
    };
    let mut twin = Player::new("puzzle", 1, 1);
    desktop.shows(twin.run("device no-drops"));
    assert!(!twin.screen().says("drop"));

    let _owner = Owned(
        tool("wl-copy")
            .args(["--foreground", "seed 4711 level 3"])
            .spawn()
            .unwrap(),
    );
    holds("seed 4711 level 3");
    desktop.xdotool("key ctrl+v");
    desktop.shows(twin.run("type seed 4711 level 3"));
    while twin.state("focused") != "enter-seed" {
        desktop.xdotool("key Tab");
        twin.run("key Tab");
    }
    desktop.xdotool("key Return key ctrl+c");
    holds("4711");
}

//! The real window with a sharp picture, a real sound server and a real screen-reader client.

use super::{Desktop, Owned, PRESENTERS, eventually};
use crate::player::Player;
use crate::program::Folder;
use glyphcade::Renderer;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};

#[test]
#[ignore = "needs Xvfb"]
fn sharp_is_painted_at_the_size_of_the_window_and_takes_the_same_clicks() {
    for presenter in PRESENTERS {
        let desktop = Desktop::open(&["shelf", "--seed", "12", "--presenter", presenter], &[]);
        let mut twin = Player::new("shelf", 12, 1);
        for name in ["settings", "picture-sharp", "back", "play-codes"] {
            desktop.click_both(&mut twin, name);
        }
        desktop.shows(&mut twin);
        // The picture is 1335 by 1001, with bars of 82 and 83 beside it.
        desktop.resize(1500, 1001);
        desktop.click((750, 30));
        let scene = twin.run("click 400 18").session.scene();
        let sharp = Renderer::new().paint_scaled(&scene, 1001.0 / 600.0).clone();
        eventually("the window shows the sharp frame", || {
            let (_, pixels) = desktop.screenshot();
            let rows = pixels
                .chunks(1500 * 4)
                .map(|row| &row[82 * 4..][..1335 * 4]);
            rows.eq(sharp.rgba().chunks(1335 * 4))
        });
    }
}

fn with_server_in(folder: &Folder) -> Desktop {
    let server = format!("unix:{}", folder.join("native"));
    let environment = [("PULSE_SERVER", server.as_str()), ("HOME", folder.path())];
    Desktop::open(&["shelf", "--presenter", "software"], &environment)
}

fn real_time(program: &str, folder: &Folder) -> Command {
    let mut command = Command::new(program);
    command
        .env("HOME", folder.path())
        .env("XDG_RUNTIME_DIR", folder.path());
    command
        .env("PULSE_SERVER", format!("unix:{}", folder.join("native")))
        .stderr(Stdio::null());
    command
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_real_server_hears_a_press_rests_afterwards_and_may_end() {
    let folder = Folder::new();
    let protocol = format!(
        "module-native-protocol-unix socket={}",
        folder.join("native")
    );
    let mut server = real_time("pulseaudio", &folder);
    server.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "--realtime=no",
        "-L",
        &protocol,
    ]);
    let server = Owned(
        server
            .args(["-L", "module-null-sink sink_name=t rate=48000 norewinds=1"])
            .spawn()
            .expect("pulseaudio is installed"),
    );
    let streams = || {
        real_time("pactl", &folder)
            .args(["list", "sink-inputs"])
            .env("LC_ALL", "C")
            .output()
            .unwrap()
    };
    eventually("the server starts", || streams().status.success());
    let heard = folder.join("heard");
    let _recorder = Owned(
        real_time("parec", &folder)
            .args(["-d", "t.monitor", "--raw", "--latency-msec=30", &heard])
            .spawn()
            .unwrap(),
    );

    let (desktop, mut twin) = (with_server_in(&folder), Player::new("shelf", 1, 1));
    let is_resting = || String::from_utf8_lossy(&streams().stdout).contains("Corked: yes");
    eventually("the game connects", is_resting);
    desktop.click_both(&mut twin, "settings");
    desktop.shows(twin.run("speaker working"));
    eventually("the press is heard", || {
        std::fs::read(&heard)
            .unwrap_or_default()
            .iter()
            .any(|&byte| byte != 0)
    });
    eventually("the stream rests", is_resting);

    drop(server);
    desktop.click_both(&mut twin, "relaxed-pace");
    desktop.shows(twin.sees("No speaker was found"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hung_server_delays_nothing_and_is_noted() {
    let folder = Folder::new();
    let _never_answers = UnixListener::bind(folder.join("native")).unwrap();
    let (mut desktop, mut twin) = (with_server_in(&folder), Player::new("shelf", 1, 1));
    desktop.click_both(&mut twin, "settings");
    desktop.shows(twin.sees("No speaker was found"));
    desktop.xdotool("key ctrl+q");
    assert_eq!(desktop.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn a_screen_reader_finishes_char_and_codes() {
    let folder = Folder::new();
    let client = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screen_reader.py");
    let mut session = Command::new("xvfb-run");
    session
        .args(["-a", "dbus-run-session", "--", "/usr/bin/python3"])
        .arg(client);
    session.args([env!("CARGO_BIN_EXE_glyphcade"), folder.path()]);
    session
        .env("GSETTINGS_BACKEND", "memory")
        .env("XDG_RUNTIME_DIR", folder.path())
        .env("HOME", folder.path());
    let status = session
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("AT_SPI_BUS_ADDRESS")
        .status();
    assert!(status.expect("xvfb-run is installed").success());
}

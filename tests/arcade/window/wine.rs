//! The Windows program's window, under Wine. `scripts/platforms windows` builds it and runs this.

use super::{Desktop, Owned, eventually};
use crate::player::Player;
use crate::program::Folder;
use std::process::Command;

#[test]
#[ignore = "needs Wine, and the Windows program in GLYPHCADE_EXE"]
fn a_game_clicked_through_equals_the_headless_frames_and_exit_ends_it() {
    let program = std::env::var("GLYPHCADE_EXE").expect("GLYPHCADE_EXE names the program");
    let (server, display) = Desktop::serve(&["us"]);
    let data = Folder::new();
    let mut wine = Command::new("wine");
    wine.args([&program, "--seed", "12", "--data-dir", data.path()])
        .env("DISPLAY", &display);
    let game = Owned(wine.spawn().expect("Wine is installed"));
    let mut desktop = Desktop {
        game,
        compositor: None,
        _server: server,
        display,
        window: String::new(),
        data,
    };
    eventually("the window opens", || {
        desktop.window = desktop.xdotool("search --onlyvisible --name ^Glyphcade$");
        !desktop.window.is_empty()
    });
    desktop.xdotool("mousemove 1900 1400 windowfocus --sync WINDOW");

    desktop.plays_as(&mut Player::new("codes", 12, 1));
}

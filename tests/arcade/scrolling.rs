//! Large text, and the lists that scroll when they do not fit.

use crate::player::Player;
use crate::program::Folder;
use glyphcade::Options;

const LAST: &str = "cafe-5";

fn long_shelf() -> Player {
    let mut shelf = Player::new("shelf", 1, 1);
    shelf.in_large_text().run("move -1 -1");
    assert_eq!(shelf.screen().target(LAST), None);
    shelf
}

#[test]
fn golden_images() {
    long_shelf()
        .looks_like("shelf-large-text")
        .run("click settings; move -1 -1")
        .looks_like("settings-large-text");
}

#[test]
fn a_list_scrolls_by_wheel_finger_keys_arrows_and_bar() {
    let bar = long_shelf()
        .screen()
        .target("scroll-bar-page")
        .unwrap()
        .clone();
    let (x, y) = bar.centre();
    for steps in [
        "move 400 400; wheel -30".to_owned(),
        "touch down 1 400 550; touch move 1 400 300; touch move 1 400 20; touch up 1 400 20"
            .to_owned(),
        "key PageDown; key PageDown; key PageDown".to_owned(),
        "click next-page; click next-page; click next-page".to_owned(),
        format!("press {x} {y}; move {x} 599; release {x} 599"),
        format!("focus {LAST}"),
    ] {
        let mut shelf = long_shelf();
        let screen = shelf.run(&steps).screen();
        assert_eq!(screen.game, "shelf", "{steps} pressed something");
        assert!(screen.target(LAST).is_some(), "{steps}");
        let top = shelf
            .run("key PageUp; key PageUp; key PageUp; key PageUp")
            .screen();
        assert_eq!(top.target(LAST), None);
    }
}

#[test]
fn the_keyboard_and_scripts_reach_what_is_out_of_view() {
    assert_eq!(long_shelf().press_by_keyboard(LAST).screen().game, "cafe");
    assert_eq!(
        long_shelf().run(&format!("click {LAST}")).screen().game,
        "cafe"
    );
}

#[test]
fn large_text_is_a_quarter_larger_and_is_remembered() {
    let folder = Folder::new();
    let open = || Player::with(Options::new("shelf").data_dir(folder.path()));
    let width = |player: &mut Player| {
        let texts = player.screen().texts;
        texts.iter().find(|text| text.name == "Settings").unwrap().w
    };
    let mut first = open();
    let normal = width(&mut first);
    first.in_large_text().run("close");
    drop(first);
    let large = width(&mut open());
    assert!(
        (120..=130).contains(&(100 * large / normal)),
        "{normal} to {large}"
    );
}

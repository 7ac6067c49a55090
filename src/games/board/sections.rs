//! The drawing that Char & Codes and the Challenge share: border, opening screen and sections.

use super::border::{self, Border};
use super::placing::{CODE_SECTION, INSIDE, SIDE_SECTION};
use crate::game::{About, Setup};
use crate::scene::{Color, Direction, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, HAIRLINE, INK, MUTED, TITLE};
use crate::ui::widgets::{Link, Look, Opening, button, deal_label, icons};

pub const MATCH: Target = Target::named("match");
/// The right section, less its margins.
pub const SIDE: Rect = SIDE_SECTION.part(12, 0, SIDE_SECTION.w - 24, SIDE_SECTION.h);

fn frame(scene: &mut Scene, ui: &Ui, setup: Setup, start_label: &str) {
    scene.rect(INSIDE, Color::WHITE);
    Border::of(setup.seed).draw(scene, ui);
    for (band, label, ground, target) in [
        (
            border::TOP,
            start_label,
            Color::hex(0x333333),
            Target::START,
        ),
        (
            border::BOTTOM,
            "New Game",
            Color::hex(0x14306E),
            Target::NEW_GAME,
        ),
    ] {
        let style = BODY.bold().color(Color::WHITE).centred();
        let plate = Rect::around(band.centre(), (style.width(label) + 48).max(160), 34);
        scene.round(plate.inset(-2), 19, Color::WHITE);
        scene.round(plate, 17, ground);
        scene.silently(|scene| scene.text(label, band.centre(), style));
        scene.name(target, Role::Button, label);
    }
}

/// The border of an opening screen, and the words that point to its Start. `y` is the arrow's.
/// Where the opening card names the player.
pub const PLAYER: Rect = Rect::new(596, 56, 164, 26);

pub fn waiting_frame(scene: &mut Scene, ui: &Ui, opening: Opening, y: i32) {
    frame(scene, ui, opening.setup, "Start");
    let at = |y: i32| Point::new(INSIDE.centre().x, y);
    let (prompt, color, size, tone) = if opening.is_nudged {
        (
            ui.device.keys_or_touch(
                "Nothing is dealt yet: click Start, up here, first",
                "Nothing is dealt yet: tap Start, up here, first",
            ),
            BAD,
            12.0,
            Tone::News,
        )
    } else {
        (
            if opening.is_under_way {
                ui.device.keys_or_touch(
                    "Press Enter to carry on the game that you left",
                    "Tap Carry on for the game that you left",
                )
            } else {
                ui.device.keys_or_touch(
                    "Click the grey top border, or press Enter, to start",
                    "Tap the grey top border to start",
                )
            },
            INK,
            8.0,
            Tone::Text,
        )
    };
    if opening.is_nudged || !opening.is_under_way {
        icons::arrow(scene, at(y), size, Direction::Up, color);
    }
    scene.passage(tone, |scene| {
        scene.text(prompt, at(y + 22), BODY.bold().color(color).centred())
    });
}

/// A centred row of buttons: a game's own, and then those of both.
pub fn links(own: &[(&'static str, Target)], y: i32) -> Vec<Link> {
    let all = [
        own,
        &[
            ("All games", Target::ALL_GAMES),
            ("How to play", Target::HELP),
            ("Exit", Target::EXIT),
        ],
    ]
    .concat();
    let left = INSIDE.centre().x - 70 * all.len() as i32 + 4;
    let places = all.into_iter().zip((left..).step_by(140));
    places
        .map(|((label, target), x)| Link {
            label,
            target,
            area: Rect::new(x, y, 132, 40),
        })
        .collect()
}

/// The border, the three sections, and the right one's title and buttons.
pub fn sections(
    scene: &mut Scene,
    ui: &Ui,
    about: &About,
    setup: Setup,
    match_label: &str,
    match_look: Look,
) {
    let refusing = ui.pointed() == Some(Target::START);
    frame(
        scene,
        ui,
        setup,
        if refusing {
            "Started: New Game, below, deals again"
        } else {
            "Start"
        },
    );
    for section in [CODE_SECTION, SIDE_SECTION] {
        scene.rect(section.part(0, 0, 1, section.h), MUTED.mix(HAIRLINE, 60));
    }
    scene.text(about.title, SIDE.at(SIDE.w / 2, 28), TITLE.centred());
    scene.text(
        &deal_label(setup),
        SIDE.at(SIDE.w / 2, 57),
        CAPTION.centred(),
    );
    button(
        scene,
        ui,
        SIDE.part(0, 450, SIDE.w, 44),
        match_label,
        MATCH,
        match_look,
    );
    button(
        scene,
        ui,
        SIDE.part(0, 414, 120, 28),
        "Menu",
        Target::PAUSE,
        Look::Plain,
    );
    button(
        scene,
        ui,
        SIDE.part(128, 414, 120, 28),
        "Exit",
        Target::EXIT,
        Look::Plain,
    );
}

//! Pause, help and the farewell. Each is opaque, so that a paused player has nothing to study.

use super::page;
use crate::arcade::deal::Deal;
use crate::arcade::shelf;
use crate::arcade::targets::{BACK, EARLIER_GAMES, NEW_DEAL, QUIT, RESTART, RESUME};
use crate::game::{About, Cabinet};
use crate::scene::{Color, FRAME, Point, Rect, Scene, Target, TextStyle};
use crate::ui::Ui;
use crate::ui::theme::{
    BAD, BODY, CAPTION, CARD, DISPLAY, GOLD, HAIRLINE, INK, LEAD, MARGIN, PAPER, SMALL,
};
use crate::ui::widgets::{Look, button, controls, deal_label, panel};

const SHARED_KEYS: &str = "Escape goes back · F1 is help · F11 is full screen";

pub fn pause(scene: &mut Scene, ui: &Ui, deal: Option<&Deal>, has_earlier_games: bool) {
    let about = deal.map_or(&shelf::ABOUT, |deal| deal.about);
    let at = |y: i32| Point::new(FRAME.w / 2, y);
    scene.rect(FRAME, PAPER);
    scene.rect(Rect::around(at(56), 48, 6), about.accent);
    scene.text(
        if deal.is_some() { "Paused" } else { "Menu" },
        at(98),
        DISPLAY.centred(),
    );
    let (subtitle, style) = match deal {
        Some(deal) if deal.game.has_unsaved_work() => {
            let warning = "Your changes are kept here, but are not saved to a file yet. To do that, resume and press Save plan.";
            (warning.to_owned(), SMALL.bold().color(BAD))
        }
        Some(deal) if deal.save_id().is_some() && deal.is_first_try(ui.history) => {
            let warning = "This is a day’s deal. It is kept if you leave, but Restart gives up your first try.";
            (warning.to_owned(), SMALL.bold())
        }
        Some(deal) if about.levels.len() > 1 => (
            format!("{} · {}", about.title, deal_label(deal.setup)),
            CAPTION,
        ),
        _ => (about.title.to_owned(), CAPTION),
    };
    scene.text(&subtitle, at(142), style.centred());
    let choices = [
        ("Resume", RESUME),
        ("Restart this deal", RESTART),
        ("New deal", NEW_DEAL),
        ("How to play", Target::HELP),
        ("Settings", Target::SETTINGS),
        ("All games", Target::ALL_GAMES),
        ("Quit", QUIT),
    ];
    let mut offered = choices.to_vec();
    offered.retain(|(_, target)| {
        deal.is_some() || ![RESTART, NEW_DEAL, Target::ALL_GAMES].contains(target)
    });
    offered.splice(1..1, deal.and_then(Deal::pause_choice));
    let pitch = if offered.len() > choices.len() {
        46
    } else {
        52
    };
    for ((label, target), y) in offered.into_iter().zip((196..).step_by(pitch)) {
        button(
            scene,
            ui,
            Rect::around(at(y), 264, pitch as i32 - 8),
            label,
            target,
            Look::chosen(target == RESUME, about.accent),
        );
    }
    if has_earlier_games {
        button(
            scene,
            ui,
            Rect::new(628, 40, 132, 32),
            "Earlier games",
            EARLIER_GAMES,
            Look::Plain,
        );
    }
    scene.text(
        ui.device.keys_or_touch(SHARED_KEYS, ""),
        at(566),
        CAPTION.centred(),
    );
    scene.default_target = Some(RESUME);
}

pub fn help(scene: &mut Scene, ui: &Ui, about: &About) {
    page(scene, about.accent, about.title, "How to play");
    let below_goal = scene.paragraph(about.goal, Point::new(MARGIN, 138), 344, BODY);
    controls(scene, ui, about, Point::new(MARGIN, below_goal + 8), 344);
    let card = Rect::new(416, 40, 344, 444);
    panel(scene, card);
    scene.text("Good to know", card.at(20, 30), BODY.bold());
    let height = |style: TextStyle| {
        about
            .tips
            .iter()
            .map(|tip| style.wrap(tip, card.w - 56).len() as i32 * style.leading() + 10)
            .sum::<i32>()
    };
    let style = if height(BODY) <= card.h - 60 {
        BODY
    } else {
        SMALL
    };
    about.tips.iter().fold(card.y + 62, |y, tip| {
        scene.disc(Point::new(card.x + 23, y), 3, about.accent);
        scene.paragraph(tip, Point::new(card.x + 36, y), card.w - 56, style) + 10
    });
    footer(scene, ui, about.accent);
}

pub fn mastery(scene: &mut Scene, ui: &Ui, cabinet: &dyn Cabinet) {
    let about = cabinet.about();
    page(scene, about.accent, about.title, cabinet.mastery_title());
    cabinet.draw_mastery(scene, ui, Rect::new(MARGIN, 124, 720, 368));
    footer(scene, ui, about.accent);
}

/// A rule, the Back button and the keys that work everywhere.
pub fn footer(scene: &mut Scene, ui: &Ui, accent: Color) {
    scene.rect(Rect::new(MARGIN, 504, 720, 1), HAIRLINE);
    button(
        scene,
        ui,
        Rect::new(MARGIN, 524, 196, 48),
        "Back",
        BACK,
        Look::Filled(accent),
    );
    scene.text(
        ui.device.keys_or_touch(SHARED_KEYS, ""),
        Point::new(760, 548),
        CAPTION.right(),
    );
    scene.default_target = Some(BACK);
}

pub fn farewell(scene: &mut Scene) {
    scene.gradient(FRAME, Color::hex(0x1B2340), Color::hex(0x4A2F52));
    for (letter, index) in "GOODBYE".chars().zip(0..) {
        let centre = Point::new(160 + 80 * index, 232 + (index - 3) * (index - 3) * 4);
        scene.ellipse(
            Rect::around(centre, 64, 44),
            Color::hsl(118 + 5 * index, 48, 68),
        );
        scene.silently(|scene| {
            scene.text(&letter.to_string(), centre, LEAD.color(INK).centred());
            scene.text(
                &u32::from(letter).to_string(),
                centre.shifted(0, 42),
                BODY.bold().color(GOLD).centred(),
            );
        });
    }
    scene.text(
        "Thanks for playing",
        Point::new(400, 380),
        DISPLAY.color(CARD).centred(),
    );
}

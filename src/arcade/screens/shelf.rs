//! The shelf: a card for each game.

use crate::arcade::targets::CARRY_ON_GAME;
use crate::arcade::{Shelf, shelf};
use crate::progress::{Profile, Save};
use crate::stage::theme::{CAPTION, CARD, EDGE, INK, MARGIN, PAPER, SMALL, TITLE};
use crate::stage::widgets::{Look, button, captioned_button, level_picker};
use crate::stage::{
    About, Cabinet, FRAME, Figure, History, Level, Pace, Point, Rect, Role, Scene, Series, Target,
    Ui,
};

pub fn shelf(scene: &mut Scene, ui: &Ui, shelf: &Shelf, profile: &Profile) {
    scene.rect(FRAME, PAPER);
    let title = scene.text(shelf::ABOUT.title, Point::new(MARGIN, 42), TITLE);
    if shelf.pages() > 1 {
        button(
            scene,
            ui,
            Rect::new(352, 26, 124, 32),
            "More games →",
            Target::NEXT_PAGE,
            Look::Plain,
        );
    } else {
        scene.text(
            shelf::ABOUT.tagline,
            Point::new(title.right() + 16, 47),
            CAPTION,
        );
    }
    for (cabinet, place) in shelf.in_view().zip(0..) {
        let about = cabinet.about();
        let area = Rect::new(MARGIN + place % 4 * 182, 76 + place / 4 * 256, 174, 248);
        let history = profile.history(about.name);
        let left = profile.saves(about.name).first().copied();
        card(scene, ui, area, cabinet, left);
        let best = best_result(about, history, left.is_some());
        standing(
            scene,
            ui,
            area,
            about,
            &best,
            shelf.usual_level(about, history),
        );
    }
    button(
        scene,
        ui,
        Rect::new(484, 26, 100, 32),
        "Quick play",
        Target::START,
        Look::Filled(INK),
    );
    button(
        scene,
        ui,
        Rect::new(592, 26, 88, 32),
        "Settings",
        Target::SETTINGS,
        Look::Plain,
    );
    button(
        scene,
        ui,
        Rect::new(688, 26, 72, 32),
        "Exit",
        Target::EXIT,
        Look::Plain,
    );
    scene.default_target = Some(Series::PLAY.word(shelf.latest().name));
}

fn card(scene: &mut Scene, ui: &Ui, area: Rect, cabinet: &dyn Cabinet, left: Option<&Save>) {
    let about = cabinet.about();
    let target = Series::PLAY.word(about.name);
    let picture = Rect { h: 88, ..area };
    scene
        .rect(
            area,
            if ui.pressed == Some(target) {
                PAPER
            } else {
                CARD
            },
        )
        .target(target);
    scene.name(target, Role::Button, about.title);
    scene.clipped(picture, |scene| {
        scene.silently(|scene| cabinet.poster(scene, picture))
    });
    let (width, edge) = if ui.hover == Some(target) {
        (3.0, about.accent)
    } else {
        (1.0, EDGE)
    };
    scene.stroke(Figure::rect(area), width, edge);
    scene.silently(|scene| scene.text(about.title, area.at(10, 106), TITLE.size(20)));
    match left {
        Some(save) => {
            let words = ("Carry on", &*super::progress_of(about, save));
            captioned_button(
                scene,
                ui,
                area.part(10, 121, 154, 40),
                words,
                CARRY_ON_GAME.word(about.name),
                Look::Filled(INK),
            );
        }
        None => _ = scene.paragraph(about.tagline, area.at(10, 131), area.w - 16, CAPTION),
    }
}

fn best_result(about: &About, history: &History, is_under_way: bool) -> String {
    match (about.unscored, history.best_overall()) {
        (Some(instead), _) => instead.to_owned(),
        (None, None) if is_under_way => "No result yet".to_owned(),
        (None, None) => "Not played yet".to_owned(),
        (None, Some(best)) if best.revision != about.revision => {
            format!("Best {}, older rules", best.score)
        }
        (None, Some(best)) => {
            let pace = if best.pace == Pace::Relaxed {
                ", relaxed"
            } else {
                ""
            };
            format!("Best {}, level {}{pace}", best.score, best.level)
        }
    }
}

/// The foot of a card: the best result, and the levels.
fn standing(scene: &mut Scene, ui: &Ui, area: Rect, about: &About, best: &str, level: Level) {
    scene.fitted(
        best,
        area.at(10, 172),
        area.w - 16,
        SMALL.bold().color(about.accent),
    );
    if about.levels.len() > 1 {
        level_picker(
            scene,
            ui,
            (area.part(10, 186, 28, 25), area.w - 20),
            Series(about.name),
            about,
            level,
        );
    } else {
        button(
            scene,
            ui,
            area.part(10, 186, 90, 25),
            "Open",
            Series(about.name).number(1),
            Look::Filled(about.accent),
        );
        scene.name(
            Series(about.name).number(1),
            Role::Button,
            format_args!("Open {}", about.title),
        );
    }
}

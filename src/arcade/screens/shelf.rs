//! The shelf: what to do next, and a card for each game.

use super::Hall;
use crate::arcade::next::{self, Lead};
use crate::arcade::shelf;
use crate::arcade::targets::{CARRY_ON_GAME, NEXT_UP, PLAYERS, PROGRESS, TODAY};
use crate::arcade::today::{self, Standing};
use crate::game::{About, Cabinet, History, Pace};
use crate::scene::text::counted;
use crate::scene::{FRAME, Figure, Point, Rect, Role, Scene, Series, Target};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, CARD, EDGE, INK, MARGIN, PAPER, SMALL, TITLE};
use crate::ui::widgets::{Look, button, captioned_button, level_picker};

const POSTER_HEIGHT: i32 = 88;

pub fn shelf(scene: &mut Scene, ui: &Ui, hall: Hall) {
    scene.rect(FRAME, PAPER);
    header(scene, ui, hall);
    next_steps(scene, ui, hall);
    for (cabinet, place) in hall.shelf.in_view().zip(0..) {
        let area = Rect::new(MARGIN + place % 4 * 182, 124 + place / 4 * 236, 174, 228);
        card(
            scene,
            ui,
            area,
            cabinet,
            Series::PLAY.word(cabinet.about().name),
        );
        standing(scene, ui, area, hall, cabinet.about());
    }
    scene.default_target = Some(Series::PLAY.word(hall.shelf.latest().name));
}

fn header(scene: &mut Scene, ui: &Ui, hall: Hall) {
    scene.text(shelf::ABOUT.title, Point::new(MARGIN, 32), TITLE);
    let place = |x: i32, width: i32| Rect::new(x, 18, width, 32);
    if hall.shelf.pages() > 1 {
        button(
            scene,
            ui,
            place(220, 124),
            "More games →",
            Target::NEXT_PAGE,
            Look::Plain,
        );
    }
    button(
        scene,
        ui,
        place(404, 100),
        "Quick play",
        Target::START,
        Look::Plain,
    );
    scene.name(
        Target::START,
        Role::Button,
        format_args!("Quick play: {}", hall.shelf.latest().title),
    );
    button(
        scene,
        ui,
        place(512, 104),
        &SMALL.bold().fit(hall.player, 92),
        PLAYERS,
        Look::Plain,
    );
    scene.name(
        PLAYERS,
        Role::Button,
        format_args!("Players: {} is playing", hall.player),
    );
    button(
        scene,
        ui,
        place(624, 76),
        "Settings",
        Target::SETTINGS,
        Look::Plain,
    );
    button(scene, ui, place(708, 52), "Exit", Target::EXIT, Look::Plain);
}

fn next_steps(scene: &mut Scene, ui: &Ui, hall: Hall) {
    let (about, lead) = next::lead(hall.shelf, hall.profile, hall.today);
    let at = |level| format!("Level {level} · {}", about.describe(level));
    let (deed, caption) = match lead {
        Lead::CarryOn(save) if save.date == Some(hall.today) => {
            ("Carry on today’s deal", super::progress_of(about, save))
        }
        Lead::CarryOn(save) => ("Carry on", super::progress_of(about, save)),
        Lead::FirstGame => ("Begin here", about.tagline.to_owned()),
        Lead::Today(level) => ("Today’s deal", at(level)),
        Lead::NextLevel(level) => ("Next level", at(level)),
        Lead::Again(level) => ("Play again", at(level)),
    };
    let label = format!("{deed}: {}", about.title);
    captioned_button(
        scene,
        ui,
        Rect::new(MARGIN, 62, 356, 52),
        (&label, &caption),
        NEXT_UP,
        Look::Filled(about.accent),
    );

    let deals = today::entries(hall.shelf, hall.profile, hall.today);
    let caption = match deals
        .iter()
        .filter(|deal| !matches!(deal.standing, Standing::Tried(_)))
        .count()
    {
        0 => "More tomorrow".to_owned(),
        left => format!("{} to play", counted(left, "deal")),
    };
    captioned_button(
        scene,
        ui,
        Rect::new(404, 62, 174, 52),
        ("Today", &caption),
        TODAY,
        Look::Plain,
    );

    let scored = || hall.shelf.abouts().filter(|about| about.unscored.is_none());
    let earned: u32 = scored()
        .map(|about| hall.profile.history(about.name).stars(about.top_level()))
        .sum();
    let all: usize = scored().map(|about| 3 * about.levels.len()).sum();
    let caption = format!("{earned} of {all} stars");
    captioned_button(
        scene,
        ui,
        Rect::new(586, 62, 174, 52),
        ("Progress", &caption),
        PROGRESS,
        Look::Plain,
    );
}

/// A game's picture and title, on a card that can be pressed.
pub(super) fn card(scene: &mut Scene, ui: &Ui, area: Rect, cabinet: &dyn Cabinet, target: Target) {
    let about = cabinet.about();
    let picture = Rect {
        h: POSTER_HEIGHT,
        ..area
    };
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
    scene.silently(|scene| scene.text(about.title, area.at(10, 103), TITLE.size(20)));
}

/// Under the title: a game to carry on, or else the best result or what the game is. Then its levels.
fn standing(scene: &mut Scene, ui: &Ui, area: Rect, hall: Hall, about: &'static About) {
    let history = hall.profile.history(about.name);
    let emphasis = SMALL.bold().color(about.accent);
    if let Some(save) = hall.profile.saves(about.name).first() {
        let label = match about.levels.len() {
            ..=1 => "Carry on".to_owned(),
            _ => format!("Carry on, level {}", save.setup.level),
        };
        let words = (&*label, &*save.snapshot.summary);
        captioned_button(
            scene,
            ui,
            area.part(10, 117, 154, 38),
            words,
            CARRY_ON_GAME.word(about.name),
            Look::Filled(INK),
        );
    } else if let Some(best) = best_result(about, history) {
        scene.fitted(&best, area.at(10, 127), area.w - 16, emphasis);
        scene.fitted(
            &format!("{} played", counted(history.finished, "game")),
            area.at(10, 145),
            area.w - 16,
            CAPTION,
        );
    } else {
        scene.paragraph(about.tagline, area.at(10, 127), area.w - 16, CAPTION);
    }

    let series = Series(about.name);
    if about.levels.len() > 1 {
        let level = hall.shelf.usual_level(about, history);
        level_picker(
            scene,
            ui,
            (area.part(10, 159, 28, 30), area.w - 20),
            series,
            (about, history),
            level,
        );
    } else {
        button(
            scene,
            ui,
            area.part(10, 159, 90, 30),
            "Open",
            series.number(1),
            Look::Filled(about.accent),
        );
        scene.name(
            series.number(1),
            Role::Button,
            format_args!("Open {}", about.title),
        );
    }
    if let Some(note) = about.unscored {
        scene.fitted(note, area.at(10, 207), area.w - 16, emphasis);
    } else if about.levels.len() <= 5 {
        let level = hall.shelf.usual_level(about, history);
        scene.fitted(
            &format!("Level {level} is next"),
            area.at(10, 207),
            area.w - 16,
            emphasis,
        );
    }
}

fn best_result(about: &About, history: &History) -> Option<String> {
    let best = history.best_overall()?;
    let pace = if best.pace == Pace::Relaxed {
        ", relaxed"
    } else {
        ""
    };
    Some(if best.revision == about.revision {
        format!("Best {}, level {}{pace}", best.score, best.level)
    } else {
        format!("Best {}, older rules", best.score)
    })
}

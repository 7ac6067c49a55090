//! The players of this computer.

use super::{menus, page};
use crate::arcade::menu::{Asked, PlayerList};
use crate::arcade::targets::{
    ADD_PLAYER, CANCEL, CONFIRM, EXPORT_PLAYER, IMPORT_PLAYER, KEEP_BOTH, MERGE, PLAYER,
    REMOVE_PLAYER, RENAME_PLAYER, RESET_PLAYER, WITH_PHOTOS, WITH_PLANS,
};
use crate::store::{Arrival, Erasure, Players};

use crate::scene::text::isolated;
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, TextStyle, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, INK, LEAD, MARGIN, SMALL};
use crate::ui::widgets::{Look, button, icons, pager, panel};
use unicode_segmentation::UnicodeSegmentation;

const CARD: Rect = Rect::new(432, 124, 328, 368);

/// It keeps its end, where the names of a player and of an imported copy differ.
fn shortened(name: &str, style: TextStyle, width: i32) -> String {
    let end = name.grapheme_indices(true).nth_back(2);
    match end.map(|(at, _)| name.split_at(at)) {
        Some((start, end)) if style.width(name) > width => {
            format!("{}{end}", style.fit(start, width - style.width(end)))
        }
        _ => style.fit(name, width).into_owned(),
    }
}

pub fn players(
    scene: &mut Scene,
    ui: &Ui,
    players: &Players,
    arrival: Option<&Arrival>,
    list: PlayerList,
) {
    page(
        scene,
        INK,
        "Each has their own settings, games and results",
        "Players",
    );
    let pages = PlayerList::pages(players.all.len());
    let current = list.page.min(pages - 1);
    let shown = players
        .all
        .iter()
        .zip(1..)
        .skip(current * PlayerList::PER_PAGE);
    for ((player, number), place) in shown.zip(0..PlayerList::PER_PAGE as i32) {
        let area = Rect::new(MARGIN + place % 2 * 188, 124 + place / 2 * 44, 180, 36);
        let is_chosen = player.id == players.current.id;
        let target = PLAYER.number(number);
        button(
            scene,
            ui,
            area,
            &shortened(&player.name, BODY.bold(), area.w - 16),
            target,
            Look::chosen(is_chosen, INK),
        );
        scene.name(
            target,
            Role::Choice { is_chosen },
            format_args!("Play as {}", player.name),
        );
    }
    if pages > 1 {
        pager(scene, ui, Rect::new(216, 68, 192, 36), current, pages);
    }
    button(
        scene,
        ui,
        Rect::new(MARGIN, 452, 180, 40),
        "Add a player",
        ADD_PLAYER,
        Look::Plain,
    );
    button(
        scene,
        ui,
        Rect::new(MARGIN + 188, 452, 180, 40),
        "Import a player",
        IMPORT_PLAYER,
        Look::Plain,
    );

    panel(scene, CARD);
    scene.passage(Tone::News, |scene| {
        scene.text("Playing now", CARD.at(20, 28), CAPTION);
        let name = shortened(&players.current.name, LEAD, CARD.w - 40);
        scene.text(&name, CARD.at(20, 56), LEAD);
    });
    match (list.asked, arrival) {
        (Some(Asked::Erase(erasure)), _) => question(scene, ui, &players.current.name, erasure),
        (Some(Asked::Merge), Some(arrival)) => merge_question(scene, ui, arrival),
        _ => deeds(scene, ui, list),
    }
    menus::footer(scene, ui, INK);
}

fn deeds(scene: &mut Scene, ui: &Ui, list: PlayerList) {
    let deeds = [
        ("Rename", RENAME_PLAYER, "Everything else stays as it is."),
        (
            "Export",
            EXPORT_PLAYER,
            "Saves a zip of results and games. Tick to add more.",
        ),
        (
            "Reset",
            RESET_PLAYER,
            "Erases results and games, and keeps the settings.",
        ),
        (
            "Remove",
            REMOVE_PLAYER,
            "Erases the player, with all that is theirs.",
        ),
    ];
    for ((label, target, meaning), y) in deeds.into_iter().zip([82, 134, 240, 300]) {
        let area = CARD.part(20, y, 96, 44);
        button(scene, ui, area, label, target, Look::Plain);
        scene.middled_paragraph(meaning, area.at(area.w + 16, area.h / 2), 184, CAPTION);
    }
    let ticks = [
        (
            "Include seating plans and their lists",
            WITH_PLANS,
            list.with_plans,
        ),
        (
            "Include photos from Graphic Puzzle",
            WITH_PHOTOS,
            list.with_photos,
        ),
    ];
    for ((label, target, is_on), y) in ticks.into_iter().zip([182, 207]) {
        let area = CARD.part(20, y, CARD.w - 40, 24);
        scene.rect(area, crate::ui::theme::CARD).target(target);
        let square = area.part(1, 3, 18, 18);
        scene.round(square, 4, if is_on { INK } else { Color::WHITE });
        scene.stroke(
            Figure::round(square, 4),
            if ui.hover == Some(target) { 2.0 } else { 1.0 },
            INK,
        );
        if is_on {
            icons::tick(scene, square.centre(), 5.0, Color::WHITE);
        }
        scene.silently(|scene| scene.text(label, area.at(28, 12), SMALL));
        scene.name(target, Role::Switch { is_on }, label);
    }
}

fn merge_question(scene: &mut Scene, ui: &Ui, Arrival { player, twin, .. }: &Arrival) {
    let short = |name: &str| isolated(&shortened(name, BODY.bold(), 180)).to_string();
    let asked = match twin.as_ref().filter(|twin| !twin.is_called(&player.name)) {
        Some(twin) => format!(
            "{} has some of the same results as {}. Are they one player?",
            short(&player.name),
            short(&twin.name)
        ),
        None => format!(
            "{} is already here. Is this the same player?",
            short(&player.name)
        ),
    };
    let meaning = "Merge adds the new results and games, and adds nothing twice. Keep both makes a second player.";
    scene.passage(Tone::News, |scene| {
        let below = scene.paragraph(&asked, CARD.at(20, 100), CARD.w - 40, BODY.bold());
        scene.paragraph(
            meaning,
            Point::new(CARD.x + 20, below + 8),
            CARD.w - 40,
            SMALL,
        );
    });
    button(
        scene,
        ui,
        CARD.part(20, 248, 288, 44),
        "Merge",
        MERGE,
        Look::Filled(INK),
    );
    button(
        scene,
        ui,
        CARD.part(20, 300, 136, 44),
        "Cancel",
        CANCEL,
        Look::Plain,
    );
    button(
        scene,
        ui,
        CARD.part(172, 300, 136, 44),
        "Keep both",
        KEEP_BOTH,
        Look::Plain,
    );
}

/// Its answer lies where no button of the card did, so a double click cannot give it.
fn question(scene: &mut Scene, ui: &Ui, name: &str, erasure: Erasure) {
    let name = isolated(name);
    let (asked, answer) = match erasure {
        Erasure::Progress => (
            format!("Erase every result, unfinished game and seating plan of {name}?"),
            "Yes, reset",
        ),
        Erasure::Everything => (
            format!("Remove {name}, with every result, unfinished game, seating plan and setting?"),
            "Yes, remove",
        ),
    };
    scene.passage(Tone::News, |scene| {
        let below = scene.paragraph(&asked, CARD.at(20, 104), CARD.w - 40, BODY.bold());
        let warning = "This cannot be undone. To keep a copy, export the player first.";
        scene.paragraph(
            warning,
            Point::new(CARD.x + 20, below + 8),
            CARD.w - 40,
            SMALL.color(BAD),
        );
    });
    button(
        scene,
        ui,
        CARD.part(20, 300, 136, 44),
        "Cancel",
        CANCEL,
        Look::Plain,
    );
    button(
        scene,
        ui,
        CARD.part(172, 300, 136, 44),
        answer,
        CONFIRM,
        Look::Filled(BAD),
    );
}

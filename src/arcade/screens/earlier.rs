//! The unfinished games that can be brought back.

use super::{menus, page};
use crate::arcade::menu::SaveList;
use crate::arcade::targets::{BRING_BACK, DISCARD};
use crate::game::{About, Worth};
use crate::scene::{Point, Rect, Role, Scene, Tone};
use crate::store::{Profile, Save};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, MARGIN, SMALL};
use crate::ui::widgets::{Look, button, paced_deal_label, pager, panel};

pub fn earlier_games(
    scene: &mut Scene,
    ui: &Ui,
    about: &About,
    profile: &Profile,
    saves: &[&Save],
    list: SaveList,
) {
    page(scene, about.accent, about.title, "Earlier games");
    let note = if saves.is_empty() {
        "No unfinished games are kept."
    } else {
        "Unfinished games, the latest first."
    };
    scene.text(note, Point::new(MARGIN, 130), CAPTION);
    let pages = SaveList::pages(saves.len());
    let current = list.page.min(pages - 1);
    let shown = saves
        .iter()
        .zip(1..)
        .skip(current * SaveList::PER_PAGE)
        .take(SaveList::PER_PAGE);
    for ((save, number), y) in shown.zip((152..).step_by(68)) {
        let area = Rect::new(MARGIN, y, 720, 60);
        let is_doomed = list.doomed == Some(save.id);
        let tone = if is_doomed { Tone::News } else { Tone::Text };
        scene.passage(tone, |scene| {
            describe(
                scene,
                area,
                about,
                save,
                profile.is_first_try(save),
                is_doomed,
            )
        });
        button(
            scene,
            ui,
            area.part(468, 12, 128, 36),
            "Bring back",
            BRING_BACK.number(number),
            Look::Filled(about.accent),
        );
        button(
            scene,
            ui,
            area.part(604, 12, 104, 36),
            "Discard",
            DISCARD.number(number),
            Look::chosen(is_doomed, BAD),
        );
        for (series, deed) in [(BRING_BACK, "Bring back"), (DISCARD, "Discard")] {
            scene.name(
                series.number(number),
                Role::Button,
                format_args!("{deed}: {}", save.snapshot.summary),
            );
        }
    }
    if pages > 1 {
        pager(scene, ui, Rect::new(568, 68, 192, 36), current, pages);
    }
    menus::footer(scene, ui, about.accent);
}

fn describe(
    scene: &mut Scene,
    area: Rect,
    about: &About,
    save: &Save,
    is_first_try: bool,
    is_doomed: bool,
) {
    const WIDTH: i32 = 440;
    panel(scene, area);
    scene.fitted(&save.snapshot.summary, area.at(16, 20), WIDTH, BODY.bold());
    let day = save
        .date
        .filter(|_| is_first_try)
        .map(|day| day.strftime("%-d %B").to_string());
    let (detail, style) = if is_doomed {
        let warning = match &day {
            Some(day) => format!("Press Discard again to give up your try for {day}."),
            None if about.unscored.is_some() => {
                "Press Discard again to delete this plan for good.".to_owned()
            }
            None => "Press Discard again to lose this whole week.".to_owned(),
        };
        (warning, SMALL.bold().color(BAD))
    } else if let Some(day) = day {
        let words = format!("This is your first try at the day’s game for {day}.");
        (words, SMALL.color(about.accent))
    } else if save.snapshot.worth == Worth::UnsavedWork {
        (
            "Has changes that are in no file yet".to_owned(),
            SMALL.color(about.accent),
        )
    } else if about.levels.len() > 1 {
        (paced_deal_label(save.setup), CAPTION)
    } else {
        ("As it was opened or last saved".to_owned(), CAPTION)
    };
    scene.fitted(&detail, area.at(16, 41), WIDTH, style);
}

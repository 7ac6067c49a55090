//! The screen that every game waits on: its level, Start, and Carry on if a game was left.

use crate::arcade::deal::{Deal, Life, Waiting};
use crate::arcade::targets::{CARRY_ON, EARLIER_GAMES, ENTER_SEED, PLAYERS};
use crate::game::{About, Cabinet};
use crate::scene::text::isolated;
use crate::scene::{FRAME, Point, Rect, Role, Scene, Series, Target, TextStyle};
use crate::store::Save;
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, INK, SMALL};
use crate::ui::widgets::{
    Look, Opening, Places, button, captioned_button, deal_label, icon_button, icons, level_picker,
    paced_deal_label,
};

/// The unfinished game that the card offers.
#[derive(Clone, Copy)]
pub enum Left<'a> {
    /// A try at the deal on the card, which is then what Enter carries on.
    ThisDeal(&'a Save),
    Other(&'a Save),
}

pub fn opening(
    scene: &mut Scene,
    ui: &Ui,
    cabinet: &dyn Cabinet,
    deal: &Deal,
    left: Option<Left>,
    player: &str,
) {
    let about = deal.about;
    let is_under_way = matches!(left, Some(Left::ThisDeal(_)));
    let opening = Opening {
        setup: deal.setup,
        is_nudged: matches!(deal.life, Life::Opening(Waiting::Nudged)),
        is_resumable: left.is_some(),
        is_under_way,
    };
    let places = cabinet.backdrop(scene, ui, opening);
    choice_of_deal(scene, ui, deal, &places, left);
    if let Some(area) = places.start {
        button(
            scene,
            ui,
            area,
            if is_under_way { "Start again" } else { "Start" },
            Target::START,
            Look::chosen(!is_under_way, about.accent),
        );
    }
    if let Some(Left::ThisDeal(save) | Left::Other(save)) = left {
        carry_on(scene, ui, places.carry_on, about, save);
    }
    for link in &places.links {
        button(scene, ui, link.area, link.label, link.target, Look::Plain);
    }
    deal.game.draw_opening(scene, ui, places.room);
    player_button(scene, ui, places.player, player);
    scene.default_target = Some(if is_under_way {
        CARRY_ON
    } else {
        Target::START
    });
}

fn player_button(scene: &mut Scene, ui: &Ui, room: Rect, name: &str) {
    const AROUND_THE_LABEL: i32 = 38;
    let (style, widest) = (SMALL.bold(), room.w - AROUND_THE_LABEL);
    let whole = format!("Playing as {}", isolated(name));
    let label = if style.width(&whole) <= widest {
        whole.as_str().into()
    } else {
        style.fit(name, widest)
    };
    let width = style.width(&label) + AROUND_THE_LABEL;
    let area = room.part(room.w - width, 0, width, room.h);
    button(scene, ui, area, "", PLAYERS, Look::Plain);
    icons::person(scene, area.at(15, area.h / 2), INK);
    scene.silently(|scene| scene.text(&label, area.at(28, area.h / 2), style));
    scene.name(
        PLAYERS,
        Role::Button,
        format_args!("{whole}. Change player"),
    );
}

fn choice_of_deal(scene: &mut Scene, ui: &Ui, deal: &Deal, places: &Places, left: Option<Left>) {
    let Deal { about, setup, .. } = *deal;
    let aligned = |style: TextStyle| TextStyle {
        align: places.align,
        ..style
    };
    let is_under_way = matches!(left, Some(Left::ThisDeal(save)) if !save.is_repeat);
    let has_levels = about.levels.len() > 1;
    let mut label = match deal.date {
        Some(day) if is_under_way && !ui.history.days.contains_key(&day) => {
            format!("Your first try for {} is under way", day.strftime("%-d %B"))
        }
        Some(day) if deal.is_first_try(ui.history) => format!(
            "The deal of {}. Your first try counts",
            day.strftime("%-d %B")
        ),
        Some(day) => format!("The deal of {}, for practice", day.strftime("%-d %B")),
        None if !has_levels => format!("Seed {}", setup.seed),
        None if about.unscored.is_none() => paced_deal_label(setup),
        None => deal_label(setup),
    };
    if deal.is_repeat && deal.date.is_none() {
        label += if is_under_way {
            " · A restart earns no stars"
        } else {
            " · Seen before"
        };
    }
    if has_levels {
        level_picker(
            scene,
            ui,
            (places.first_level, FRAME.w),
            Series::LEVEL,
            (about, ui.history),
            setup.level,
        );
        scene.text(
            about.describe(setup.level),
            places.level_description,
            aligned(SMALL),
        );
    }
    let label = scene.text(&label, places.deal_label, aligned(CAPTION));
    let pencil = Rect::around(Point::new(label.right() + 20, places.deal_label.y), 24, 24);
    icon_button(scene, ui, pencil, ("", "Type a seed"), ENTER_SEED);
    icons::pencil(scene, pencil.centre(), INK);
}

fn carry_on(scene: &mut Scene, ui: &Ui, area: Rect, about: &About, save: &Save) {
    let list = area.part(area.w - 40, 0, 40, area.h);
    let main = Rect {
        w: area.w - 48,
        ..area
    };
    captioned_button(
        scene,
        ui,
        main,
        ("Carry on", &super::progress_of(about, save)),
        CARRY_ON,
        Look::Filled(INK),
    );
    icon_button(scene, ui, list, ("", "Earlier games"), EARLIER_GAMES);
    icons::list(scene, list.centre(), INK);
}

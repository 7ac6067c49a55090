//! The buttons of a game's levels, each with the stars that it has earned.

use crate::game::card::level_line;
use crate::game::{About, History, Level};
use crate::scene::{Align, Color, Figure, Point, Rect, Role, Scene, Target};
use crate::ui::theme::{BODY, EDGE, GOLD, SMALL};
use crate::ui::{Look, Stack, Ui, art, row};
use crate::words::msg;

/// `size` is that of one button with normal text.
pub fn level_buttons<'a>(
    ui: &Ui,
    about: &'a About,
    history: &History,
    chosen: Level,
    size: Point,
    target: impl Fn(Level) -> Target,
) -> Stack<'a> {
    let level_button = |level: Level| {
        let (target, stars, is_chosen) = (
            target(level),
            history.mastery.stars_at(level),
            level == chosen,
        );
        art(size.x, size.y * ui.zoom / 100, move |scene, ui, area| {
            let ink = Look::chosen(is_chosen, about.accent).paint(scene, ui, area, target);
            let style = ui
                .sized(if size.x < 36 { SMALL } else { BODY })
                .bold()
                .color(ink)
                .centred();
            let at = area
                .centre()
                .shifted(0, if about.is_scored() { -5 } else { 0 });
            scene.silently(|scene| scene.text(&level.to_string(), at, style));
            if about.is_scored() {
                paint_stars(scene, area, stars, is_chosen.then_some(about.accent));
            }
            if scene.is_spoken() {
                let (game, level) = (&about.title, level_line(about, level));
                let label = if stars == 0 {
                    msg!("arcade-level-button", game, level)
                } else {
                    msg!("arcade-level-button-stars", game, level, stars)
                };
                scene.name(target, Role::Choice { is_chosen }, label);
            }
        })
    };
    row![]
        .all((1..=about.top_level().0).map(Level).map(level_button))
        .gap(size.x / 9)
        .wrapping(Align::Left)
}

fn paint_stars(scene: &mut Scene, area: Rect, stars: u8, ground: Option<Color>) {
    let pitch = area.w * 2 / 7;
    let (earned, empty) = match ground {
        Some(accent) => (GOLD.lighter(25), accent.lighter(45)),
        None => (GOLD.darker(32), EDGE.lighter(35)),
    };
    for index in 0..3 {
        let at = area.at(
            area.w / 2 + (i32::from(index) - 1) * pitch,
            area.h - pitch + 1,
        );
        if index < stars {
            scene.fill(Figure::star(at, pitch as f32 * 0.58), earned);
        } else {
            scene.disc(at, 1, empty);
        }
    }
}
